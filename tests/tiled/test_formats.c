/* Maps that Tiled saved, in every format and encoding, and what ships for it. */
#include "defs/bytes.h"
#include "support/fixture.h"
#include "tiled/drawn.h"

#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLES MD_SOURCE_DIR "/tests/tiled/maps"
#define EXAMPLES "/usr/share/doc/tiled/examples"

/* What maps/sample.tmx shows, worked out by hand. */
#define TYPED                                                                              \
    "local function at(sign, entry) entry.sign, entry.tile = sign, entry.tile or 'floor' " \
    "return entry end level 'l' { map = [[\n"                                              \
    "!!!!!!!!\n"                                                                           \
    "!\"#$%&'!\n"                                                                          \
    "!())*%+!\n"                                                                           \
    "!,,-)))!\n"                                                                           \
    "!,---,,!\n"                                                                           \
    "!!!!!!!!\n"                                                                           \
    "]], legend = { at('!', { tile = 'wall' }), at('\"', { start = true }), "              \
    "at('#', { creature = 'rat' }), at('$', { creature = 'rat', heading = math.pi }), "    \
    "at('%', { creature = 'rat', heading = math.pi / 2 }), "                               \
    "at('&', { item = 'gun', weapon = 'sling' }), "                                        \
    "at(\"'\", { creature = 'rat', heading = 1.5, awake = true }), "                       \
    "at('(', { area = 'door' }), at(')', { area = 'pad' }), at('*', { item = 'coin' }), "  \
    "at('+', { creature = 'rat', heading = 1.5 }), at(',', { tile = 'pool' }), at('-', {}) } }"

static md_bytes bytes_of(md_mod_list mods)
{
    md_defs *defs = load_mods(mods);
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs_destroy(defs);
    return bytes;
}

static void expect_as_typed(const char *map)
{
    md_bytes typed = bytes_of(drawn_mod(TYPED));
    md_bytes drawn = bytes_of(drawn_level(map));
    bool same = typed.size == drawn.size && memcmp(typed.data, drawn.data, typed.size) == 0;
    free(typed.data);
    free(drawn.data);
    if (!same)
        fail_msg("%s gives other definitions", map);
}

static void expect_all_saved_as_typed(void)
{
    glob_t found;
    assert_int_equal(glob(scratch_path(IN_MOD("saved_*")).text, 0, NULL, &found), 0);
    expect_equal("maps", found.gl_pathc, 25);
    for (size_t i = 0; i < found.gl_pathc; i++)
        expect_as_typed(strrchr(found.gl_pathv[i], '/') + 1);
    globfree(&found);
}

static void test_every_format_and_encoding_gives_the_definitions_of_the_typed_map(void **state)
{
    (void)state;
    drawn_copy(SAMPLES);
    expect_as_typed("sample.tmx");
    expect_all_saved_as_typed();
}

static void test_so_does_all_that_the_installed_editor_saves(void **state)
{
    (void)state;
    if (!fixture_sweep_size(0, 1))
        skip();
    drawn_copy(SAMPLES);
    md_path mod = scratch_path(DRAWN_MOD);
    assert_int_equal(process_run("rm", WORDS("find", mod.text, "-name", "saved_*", "-delete")), 0);
    assert_int_equal(process_run("tiled", WORDS("sh", SAMPLES "/../resave.sh", mod.text)), 0);
    expect_all_saved_as_typed();
}

/* Rewrites a file of the mod with each `from` made `to`, and a byte-order mark. */
static void respell(const char *name, const char *from, const char *to)
{
    static char text[1 << 15];
    char *end = stpcpy(text, "\xef\xbb\xbf");
    const char *old = scratch_text(name);
    old += strncmp(old, text, 3) == 0 ? 3 : 0;
    assert_non_null(strstr(old, from));
    for (const char *next; (next = strstr(old, from)); old = next + strlen(from))
        end = stpcpy(stpncpy(end, old, (size_t)(next - old)), to);
    stpcpy(end, old);
    scratch_write(name, text);
}

static void test_files_from_windows_and_from_other_versions_read_the_same(void **state)
{
    (void)state;
    drawn_copy(SAMPLES);
    respell(IN_MOD("saved_finite_csv.tmx"), "\n", "\r\n");
    respell(IN_MOD("saved_finite_csv.tmx"), "parts/", ".\\parts\\..\\parts\\");
    respell(IN_MOD("saved_finite_csv.tmx"), "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\"><map ");
    respell(IN_MOD("saved_finite_zlib.tmj"), "\n", "\r\n");
    respell(IN_MOD("saved_finite_zlib.tmj"), "parts\\/", "parts\\\\");
    respell(IN_MOD("parts/things.tsx"), " type=", " class=");
    respell(IN_MOD("parts/sentry.tx"), "things.tsx", "..\\parts\\things.tsx");
    expect_as_typed("saved_finite_csv.tmx");
    expect_as_typed("saved_finite_zlib.tmj");
}

static void test_a_template_can_be_json(void **state)
{
    (void)state;
    drawn_copy(SAMPLES);
    scratch_write(IN_MOD("parts/sentry.tj"),
                  "{\"type\": \"template\", \"tileset\": {\"firstgid\": 3, \"source\": "
                  "\"saved_things.tsj\"}, \"object\": {\"gid\": 3, \"width\": 16, \"height\": 16, "
                  "\"properties\": [{\"name\": \"awake\", \"value\": true}, "
                  "{\"name\": \"heading\", \"value\": 1.5}]}}");
    respell(IN_MOD("sample.tmx"), "sentry.tx", "sentry.tj");
    expect_as_typed("sample.tmx");
}

static void test_a_patch_can_swap_a_typed_map_for_a_drawn_one(void **state)
{
    (void)state;
    drawn_copy(SAMPLES);
    md_defs *defs = load_mods(drawn_mod("level 'l' { map = '.', legend = { ['.'] = 'floor' } } "
                                        "patch.level 'l' { map = 'sample.tmx' }"));
    expect_equal("width", defs->levels[1].width, 8);
    expect_equal("signs", defs->levels[1].legend.count, 13);
    md_defs_destroy(defs);
}

static void test_the_starter_map_can_be_finished_and_the_tileset_names_what_exists(void **state)
{
    (void)state;
    drawn_copy(BASE_MOD "/tiled");
    char map[4096], *end = stpcpy(map, "<map orientation='orthogonal' tilewidth='9' tileheight='9' "
                                       "infinite='1'><tileset firstgid='1' source='madder.tsx'/>"
                                       "<properties><property name='tile' value='floor'/>"
                                       "</properties><layer><data encoding='csv'>");
    char gids[2048] = "";
    uint32_t count = 0;
    const char *tileset = scratch_text(IN_MOD("madder.tsx"));
    for (const char *at = tileset; (at = strstr(at, "<tile id=\"")); at++, count++)
        sprintf(gids + strlen(gids), ",%ld", strtol(at + strlen("<tile id=\""), NULL, 10) + 1);
    sprintf(end, "<chunk width='%u' height='1'>%s</chunk></data></layer></map>", count, gids + 1);
    scratch_write(IN_MOD("all.tmx"), map);

    md_path mod = scratch_path(DRAWN_MOD);
    md_mod_list mods = {(const char *[]){BASE_MOD, mod.text}, .path_count = 2, .prove = true};
    md_defs *defs = load_mods(mods);
    assert_true(defs->levels[md_defs_find(defs, MD_KIND_LEVEL, "starter")].objectives.count > 0);
    md_defs_destroy(defs);

    mods.prove = false;
    scratch_write(IN_MOD("main.lua"), "level 'all' { map = 'all.tmx' }");
    defs = load_mods(mods);
    assert_true(count > 150);
    expect_equal("signs", defs->levels[md_defs_find(defs, MD_KIND_LEVEL, "all")].legend.count,
                 count);
    md_defs_destroy(defs);
}

static uint32_t examples_tried;

static int try_example(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)walk;
    const char *ending = strrchr(path, '.');
    if (type != FTW_F || !ending || (strcmp(ending, ".tmx") != 0 && strcmp(ending, ".json") != 0) ||
        strstr(path, "mod.json"))
        return 0;
    const char *name = path + strlen(scratch_path(DRAWN_MOD).text) + 1;
    md_mod_list mods = drawn_level(name);
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&mods, &errors);
    const md_error *error = errors.items;
    print_message("%s: %s\n", name, defs ? "loads" : error->message);
    /* They are pictures, whose tiles have none of our classes. None is damaged. */
    assert_true(defs || (errors.errors == 1 && strstr(error->file, name) && error->fix[0]));
    assert_true(defs || strstr(error->message, "class") || strstr(error->message, "are squares") ||
                strstr(error->message, "off the grid") ||
                strstr(error->message, "before Tiled 1.2"));
    md_defs_destroy(defs);
    md_errors_free(&errors);
    examples_tried++;
    return 0;
}

static void test_each_example_of_the_editor_loads_or_is_refused_with_the_reason(void **state)
{
    (void)state;
    if (!fixture_sweep_size(0, 1))
        skip();
    drawn_copy(EXAMPLES);
    md_path mod = scratch_path(DRAWN_MOD);
    assert_int_equal(process_run("gunzip", WORDS("gunzip", "-r", mod.text)), 0);
    assert_int_equal(nftw(mod.text, try_example, 8, FTW_PHYS), 0);
    assert_true(examples_tried >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_format_and_encoding_gives_the_definitions_of_the_typed_map),
        SCRATCH_TEST(test_so_does_all_that_the_installed_editor_saves),
        SCRATCH_TEST(test_files_from_windows_and_from_other_versions_read_the_same),
        SCRATCH_TEST(test_a_template_can_be_json),
        SCRATCH_TEST(test_a_patch_can_swap_a_typed_map_for_a_drawn_one),
        SCRATCH_TEST(test_the_starter_map_can_be_finished_and_the_tileset_names_what_exists),
        SCRATCH_TEST(test_each_example_of_the_editor_loads_or_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
