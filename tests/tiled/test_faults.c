/* Tiled maps that cannot be used, and what is said about each. */
#include "support/fixture.h"
#include "tiled/drawn.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TILE(id, class, value)                                              \
    "<tile id='" #id                                                        \
    "' type='" class "'><properties><property name='" class "' "            \
                                                            "value='" value \
                                                            "'/></properties></tile>"
#define TILESET                                                                          \
    "<tileset firstgid='1' name='set'>" TILE(0, "tile", "floor") TILE(1, "tile", "wall") \
        TILE(2, "creature", "rat") TILE(3, "creature", "rta") "</tileset>"
#define GRID "tilewidth='10' tileheight='10' "
#define HEAD(attributes) "<map orientation='orthogonal' " GRID attributes ">" TILESET
#define LAYER(name, attributes, data) \
    "<layer name='" name "' width='2' height='2' " attributes ">" data "</layer>"
#define CSV(gids) "<data encoding='csv'>" gids "</data>"
#define PACKED(compression, text) \
    "<data encoding='base64' compression='" compression "'>" text "</data>"
/* Of 2 by 2 tiles, with a wall at the bottom right. What is added begins on line 2. */
#define MAP(more) \
    HEAD("width='2' height='2'") LAYER("Ground", "", CSV("1,1,1,2")) "\n" more "</map>"
#define TILES(data) MAP(LAYER("Top", "", data))
#define OBJECT(attributes, body)                                                        \
    MAP("<objectgroup name='Things'>\n<object id='7' x='15' y='5' " attributes ">" body \
        "</object>"                                                                     \
        "</objectgroup>")
#define PROPERTY(attributes) "<properties><property " attributes "/></properties>"
#define FROM(source) \
    MAP("<tileset firstgid='9' source='" source "'/>" LAYER("Top", "", CSV("0,0,9,0")))
#define CHUNKS(chunks)                                                     \
    HEAD("infinite='1'")                                                   \
    "\n<layer name='Top'><data encoding='csv'>" chunks "</data></layer></" \
    "map>"
#define CHUNK(x, gid) "<chunk x='" #x "' y='-3' width='1' height='1'>" #gid "</chunk>"
#define JSON(layers)                                                                      \
    "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 1, \"height\": 1,\n" \
    "\"tilewidth\": 8, \"tileheight\": 8, \"layers\": [" layers "]}"

/* 30,000 and 3,000,000 zeros. */
#define ZLIB_ZEROS "eNrtwTEBAAAAwqD1T20JT6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4GdTAAAQ=="
#define ZSTD_ZEROS                                                                                 \
    "KLUv/QRoTAAACAABAPz/"                                                                         \
    "ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIA" \
    "EAACABAAAgAQAAIAEAACABAAAzYOAAPJr9Y="

/* `lua` is the map's text here. */
static void expect_maps_refused(const refusal *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        scratch_write(IN_MOD("maps/m.tmx"), cases[i].lua);
        expect_refused_in(drawn_level("maps/m.tmx"), "maps/m.tmx", cases[i]);
    }
}

static void test_a_map_of_another_shape_or_too_large_is_refused(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"\n<map orientation='isometric'/>", 2, "the map is isometric", "Orthogonal"},
        {"<map orientation='hexagonal'/>", 1, "the map is hexagonal", "Orthogonal"},
        {"{\"type\": \"map\", \"orientation\": \"staggered\"}", 0, "the map is staggered", ""},
        {HEAD("width='513' height='2'") "</map>", 1, "513 by 2 tiles is more than the limit of 512",
         "Resize"},
        {HEAD("width='99999999' height='99999999'") "</map>", 1, "limit of 512", ""},
        {HEAD("width='1e30' height='2'") "</map>", 1, "\"width\" is no number", ""},
        {HEAD("width='2' height='-2'") "</map>", 1, "it has no tiles", ""},
        {CHUNKS(""), 1, "it has no tiles", ""},
        {CHUNKS(CHUNK(-300, 1) CHUNK(300, 1)), 2, "layer \"Top\", tile 300, -3: 601 by 1", ""},
        {CHUNKS("<chunk width='9999' height='9999'/>"), 2, "limit of 512", ""},
        {MAP("<layer name='Top' width='9999' height='9999'/>"), 2, "limit of 512", ""},
    };
    expect_maps_refused(cases, MD_COUNT(cases));
}

static void test_damaged_tiles_are_refused(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {TILES(PACKED("zlib", ZLIB_ZEROS)), 2, "layer \"Top\": it holds more than its 4 tiles", ""},
        {TILES(PACKED("zstd", ZSTD_ZEROS)), 2, "more than its 4 tiles", ""},
        {TILES(PACKED("zlib", "eJxjYAA=")), 2, "damaged", "save it again"},
        {TILES(PACKED("zstd", "AAAA")), 2, "damaged", ""},
        {TILES(PACKED("", "AAAA!")), 2, "damaged", ""},
        {TILES(PACKED("", "AAAAAA==")), 2, "it holds 1 of its 4 tiles", ""},
        {TILES(PACKED("lzma", "")), 2, "\"base64 lzma\", which is not known", "CSV"},
        {TILES(CSV("1,1,1")), 2, "3 of its 4", ""},
        {TILES(CSV("1,1,1,1,1")), 2, "more than", ""},
        {TILES(CSV("1,-1,1,1")), 2, "damaged", ""},
        {TILES(CSV("1;1;1;1")), 2, "damaged", ""},
        {TILES(CSV("1,4294967297,1,1")), 2, "damaged", ""},
        {TILES("<data><tile/><tile gid='x'/><tile/><tile/></data>"), 2, "damaged", ""},
        {MAP(LAYER("Top", "offsetx='4'", CSV("1,1,1,1"))), 2, "4, 0 pixels is off the grid", ""},
        {MAP(LAYER("Top", "offsety='10'", CSV("0,0,0,1"))), 2, "tile 1, 2: this is outside", ""},
        {JSON("{\"type\": \"tilelayer\", \"width\": 1, \"height\": 1, \"data\": [1.5]}"), 0,
         "damaged", ""},
        {JSON("{\"type\": \"mesh\"}"), 0, "\"mesh\", is unknown", ""},
    };
    expect_maps_refused(cases, MD_COUNT(cases));
}

static void test_what_is_not_understood_is_named_with_its_layer_and_position(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {OBJECT("type='npc'", ""), 3,
         "layer \"Things\", object 7, tile 1, 0: the class \"npc\" is unknown", "creature, item"},
        {OBJECT("type='creture'", ""), 3, "unknown", "Did you mean \"creature\"?"},
        {OBJECT("name='rat'", ""), 3, "it has no class", ""},
        {OBJECT("type='item'", ""), 3, "no property \"item\"", "Name"},
        {OBJECT("type='start'", PROPERTY("name='hedding' value='1'")), 3, "\"hedding\"",
         "\"heading\""},
        {OBJECT("type='start'", PROPERTY("name='heading' value='1'")), 3, "with no creature", ""},
        {OBJECT("gid='3'", PROPERTY("name='heading' value='east'")), 3, "is no number", ""},
        {OBJECT("gid='3'", PROPERTY("name='awake' value='yes'")), 3, "is no bool", ""},
        {OBJECT("type='area' name='pad'", "<polyline points='0,0 1,1'/>"), 3, "polyline", ""},
        {OBJECT("type='area' name='pad'", "<polygon points='0,0 1'/>"), 3, "3 to 1024 points", ""},
        {OBJECT("type='start' width='90'", ""), 3, "tile 6, 0: this is outside the map", ""},
        {OBJECT("type='item' name='con'", ""), 3,
         "level \"l\": layer \"Things\", object 7, tile 1, 0: item names the item \"con\"",
         "\"coin\""},
        {TILES(CSV("0,0,4,0")), 2, "layer \"Top\", tile 0, 1: creature names the creature",
         "\"rat\""},
        {TILES(CSV("0,0,0,3")), 2, "layer \"Top\", tile 1, 1: this puts a creature in a wall",
         "paint a floor"},
        {TILES(CSV("0,8,0,0")), 2, "tile 1, 0: this tile of the tileset \"set\" has no class",
         "ignore"},
        {MAP(LAYER("A", "", CSV("3,0,0,0")) LAYER("B", "", CSV("3,0,0,0"))), 2,
         "layer \"B\", tile 0, 0: this cell has its creature already, from layer \"A\"", ""},
        {CHUNKS(CHUNK(-4, 1) CHUNK(-2, 1)), 0, "tile -3, -3 has neither floor nor wall", "Paint"},
        {JSON("{\"type\": \"objectgroup\", \"name\": \"Mobs\", \"objects\": [{\"id\": 3, "
              "\"class\": \"npc\", \"x\": 1, \"y\": 2}]}"),
         0, "layer \"Mobs\", object 3, tile 0, 0: the class \"npc\"", ""},
    };
    expect_maps_refused(cases, MD_COUNT(cases));
}

static void test_a_mod_reads_nothing_outside_itself(void **state)
{
    (void)state;
    scratch_write("outside.tsx", TILESET);
    scratch_write(IN_MOD("inside.tsx"), TILESET);
    assert_int_equal(symlink("../outside.tsx", scratch_path(IN_MOD("link.tsx")).text), 0);
    static const refusal cases[] = {
        {FROM("inside.tsx"), 2,
         "layer \"Top\", tile 0, 1: the tileset \"maps/inside.tsx\" is missing from the mod",
         "Put"},
        {FROM("../../outside.tsx"), 2, "\"../../outside.tsx\" is outside the mod", "Copy it"},
        {FROM("..\\a\\..\\..\\outside.tsx"), 2, "outside the mod", ""},
        {FROM("/inside.tsx"), 2, "outside the mod", ""},
        {FROM("C:\\inside.tsx"), 2, "outside the mod", ""},
        {FROM("../link.tsx"), 2, "is missing", "links"},
        {FROM("m.tmx"), 2, "\"maps/m.tmx\" is no tileset", ""},
        {OBJECT("template='../../outside.tsx'", ""), 3, "the template", ""},
        {OBJECT("template='gone.tx'", ""), 3, "object 7, tile 1, 0: the template \"maps/gone.tx\"",
         ""},
    };
    expect_maps_refused(cases, MD_COUNT(cases));
    scratch_write(IN_MOD("maps/m.tmx"), FROM("../inside.tsx"));
    md_defs_destroy(load_mods(drawn_level("maps/m.tmx")));

    md_defs_destroy(load_mods(drawn_level("maps/M.tmx")));
    expect_refused_in(drawn_level("maps/n.tmx"), "main.lua",
                      (refusal){NULL, 2, "has no file", "\"maps/m.tmx\""});
    expect_refused_in(drawn_level("../outside.tmx"), "main.lua",
                      (refusal){NULL, 2, "has no file", ""});
    expect_refused_in(drawn_mod("level 'l' { map = 'maps/m.tmx', legend = { a = 'floor' } }"),
                      "main.lua", (refusal){NULL, 2, "takes no `legend`", ""});
    expect_refusals(&(refusal){"level 'l' { map = 'm.tmx' }", 1, "inline Lua has no files", ""}, 1);
}

static char *repeated(const char *head, const char *part, size_t count, const char *tail)
{
    char *text = malloc(strlen(head) + strlen(part) * count + strlen(tail) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, part);
    stpcpy(end, tail);
    return text;
}

static void test_a_file_that_is_no_map_or_has_no_end_is_refused(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"", 1, "cannot read this map", "Tiled"},
        {"<map>\n<layer></map>", 2, "mismatched tag", ""},
        {"{\n\"type\": }", 2, "cannot read this map", ""},
        {TILESET, 0, "is no map", ""},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP(""), 1, "entities", ""},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM 'main.lua'>]>" MAP("&a;"), 1, "not expanded", ""},
    };
    expect_maps_refused(cases, MD_COUNT(cases));

    const refusal large[] = {
        {repeated("<map>", " ", 8 << 20, "</map>"), 0, "more than 8 MB", ""},
        {repeated("<map>", "<group>", 99, ""), 1, "nested too deeply", ""},
        {repeated("<map>", "<group/>", 100000, "</map>"), 1, "too many elements", ""},
        {repeated("{\"a\": [", "{},", 100000, "0]}"), 0, "more than 100000 elements", ""},
        {repeated(HEAD("width='512' height='512'") "<objectgroup>",
                  "<object type='tile' name='floor' width='9999' height='9999'/>", 33,
                  "</objectgroup></map>"),
         1, "tiles in all", "fewer"},
    };
    expect_maps_refused(large, MD_COUNT(large));
    for (size_t i = 0; i < MD_COUNT(large); i++)
        free((char *)large[i].lua);
}

static void test_the_proof_counts_tiles_as_the_editor_does(void **state)
{
    (void)state;
    scratch_write(
        IN_MOD("m.tmx"),
        HEAD("infinite='1'") "<layer><data encoding='csv'>" CHUNK(-2, 1) CHUNK(-1, 2)
            CHUNK(0, 1) "</data></layer><objectgroup><object type='start' x='-15' y='-25'/>"
                        "<object type='item' name='key' x='5' y='-25'/></objectgroup></map>");
    md_mod_list mods = drawn_mod("item 'key' { kind = 'key' } level 'l' { map = 'm.tmx' }");
    mods.prove = true;
    expect_refused_in(mods, "m.tmx",
                      (refusal){NULL, 0, "map tile 0, -3: the key \"key\" is out", ""});
}

/* Every sample with each of many bytes changed loads, or is refused with a fix. */
static void test_no_damage_to_a_file_does_worse_than_an_error(void **state)
{
    (void)state;
    drawn_copy(MD_SOURCE_DIR "/tests/tiled/maps");
    static const char *const samples[] = {IN_MOD("saved_infinite_zstd.tmx"), IN_MOD("sample.tmx"),
                                          IN_MOD("saved_embedded.tmj")};
    static const char changes[] = "09-.e x";
    for (size_t i = 0; i < MD_COUNT(samples); i++) {
        char *text = strdup(scratch_text(samples[i]));
        assert_non_null(text);
        for (size_t at = 0, size = strlen(text); at < size;
             at += fixture_sweep_size((uint32_t)size / 100, 3)) {
            char was = text[at];
            text[at] = changes[at % strlen(changes)];
            scratch_write(IN_MOD("m.tmx"), text);
            text[at] = was;
            md_mod_list mods = drawn_level("m.tmx");
            md_errors errors = {0};
            md_defs *defs = md_mods_load(&mods, &errors);
            assert_true(defs || (errors.errors > 0 && errors.items[0].fix[0]));
            md_defs_destroy(defs);
            md_errors_free(&errors);
        }
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_map_of_another_shape_or_too_large_is_refused),
        SCRATCH_TEST(test_damaged_tiles_are_refused),
        SCRATCH_TEST(test_what_is_not_understood_is_named_with_its_layer_and_position),
        SCRATCH_TEST(test_a_mod_reads_nothing_outside_itself),
        SCRATCH_TEST(test_a_file_that_is_no_map_or_has_no_end_is_refused),
        SCRATCH_TEST(test_the_proof_counts_tiles_as_the_editor_does),
        SCRATCH_TEST(test_no_damage_to_a_file_does_worse_than_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
