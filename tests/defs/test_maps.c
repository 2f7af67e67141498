/* Maps and their legends, and the other definitions that levels bring. */
#include "defs/bytes.h"
#include "mod/loading.h"

#include <stdlib.h>
#include <string.h>

/* All on line 1. */
#define PARTS                                                                                      \
    "tile 'floor' {} tile 'wall' { wall = true } body 'b' {} creature 'c' { body = 'b' } "         \
    "item 'coin' {} item 'red' { kind = 'key' } item 'blue' { kind = 'key' } area 'pad' {} "       \
    "area 'door' { kind = 'door' } area 'red_door' { kind = 'door', key = 'red' } "                \
    "area 'blue_door' { kind = 'door', key = 'blue' } projectile 'p' {} "                          \
    "weapon 'gun' { projectile = 'p' } faction 'f' { hostile = 'g' } faction 'g' { hostile = 'f' " \
    "} "
#define SIGNS                                                                             \
    "['.'] = 'floor', ['#'] = 'wall', ['é'] = { area = 'pad' }, o = { item = 'coin' }, " \
    "S = { start = true }, r = { item = 'red' }, b = { item = 'blue' }, "                 \
    "R = { area = 'red_door' }, B = { area = 'blue_door' }"
/* The map begins on line 2. */
#define MAP(text) PARTS "level 'l' { legend = { " SIGNS " },\nmap = " text " }"
/* The further entries begin on line 2. */
#define LEGEND(entries) \
    PARTS "level 'l' { map = '.', legend = { { sign = '.', tile = 'floor' },\n" entries " } }"

static const md_level_def *level_of(const md_defs *defs)
{
    return &defs->levels[md_defs_find(defs, MD_KIND_LEVEL, "l")];
}

static const md_legend_entry *entry_at(const md_level_def *level, uint32_t column, uint32_t row)
{
    return &level->legend.items[level->cells[row * level->width + column]];
}

static void test_a_map_becomes_cells_whatever_its_blanks_and_line_ends(void **state)
{
    (void)state;
    static const char *const ways[] = {
        MAP("[[\n\n  #é.  \n\t.o#\n  \n]]"),
        MAP("[==[#é.\r\n.o#]==]"),
        MAP("'\\r\\n#é.\\r\\n.o#\\r\\n'"),
    };
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        md_defs *defs = load_lua(ways[i]);
        const md_level_def *level = level_of(defs);
        expect_equal("width", level->width, 3);
        expect_equal("height", level->height, 2);
        assert_true(defs->tiles[entry_at(level, 2, 1)->tile].wall);
        assert_string_equal(defs->areas[entry_at(level, 1, 0)->area].id, "pad");
        assert_string_equal(defs->items[entry_at(level, 1, 1)->item].id, "coin");
        assert_string_equal(defs->tiles[entry_at(level, 1, 1)->tile].id, "floor");
        md_defs_destroy(defs);
    }
}

static void test_a_short_legend_stands_for_the_list(void **state)
{
    (void)state;
    static const char *const list =
        PARTS "level 'l' { map = '.#z', legend = { { sign = '.', tile = 'floor' }, "
              "{ sign = '#', tile = 'wall' }, { sign = 'z', creature = 'c' } } }";
    expect_same_defs(list, PARTS "level 'l' { map = '.#z', legend = { z = { creature = 'c' }, "
                                 "['#'] = 'wall', ['.'] = 'floor' } }");
    expect_same_defs(list, PARTS "level 'l' { map = '.#z', legend = { ['.'] = 'floor' } } "
                                 "patch.level 'l' { legend = append { ['#'] = 'wall', "
                                 "z = { creature = 'c' } } }");
    expect_same_defs(list, PARTS "level 'l' { map = '.#z', legend = { { sign = '.', tile = 'floor' "
                                 "}, ['#'] = 'wall', z = { creature = 'c' } } }");
}

static void test_a_large_map_survives_the_byte_format(void **state)
{
    (void)state;
    md_defs *defs = load_lua(MAP("(('.'):rep(999) .. '#\\n'):rep(300)"));
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    md_errors errors = {0};
    md_defs *again = md_defs_from_bytes(bytes.data, bytes.size, &errors);
    assert_non_null(again);
    expect_equal("width", level_of(again)->width, 1000);
    expect_equal("height", level_of(again)->height, 300);
    assert_memory_equal(level_of(again)->cells, level_of(defs)->cells, 300000);
    md_defs_destroy(again);
    md_defs_destroy(defs);
    free(bytes.data);
}

static void test_a_fault_in_a_map_gives_the_line_of_its_row(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MAP("[[\n...\n..\n...]]"), 4,
         "level \"l\": map row 2 has 2 cells, where other rows have 3", "equally long"},
        {MAP("[[\n\n\n....\n...\n...]]"), 5, "row 1 has 4 cells", ""},
        {MAP("[[...\n\n...]]"), 3, "row 2 has 0 cells", ""},
        {MAP("[[\r\n...\r\n.é?\r\n]]"), 4, "row 2, column 3: \"?\" is not in the legend", "legend"},
        {MAP("[[\n. .]]"), 3, "column 2: \" \" (U+0020)", ""},
        {MAP("[[\n.е.]]"), 3, "(U+0435)", ""},
        {"local rows = [[\n..\n.]]\n" MAP("rows"), 3, "row 2 has 1 cell,", ""},
        {MAP("'..\\n' .. '..\\n' .. '.'"), 2, "row 3 has 1 cell", ""},
        {MAP("[[\n \n]]"), 2, "its map is empty", "rows of signs"},
        {MAP("'##'"), 2, "all walls", ""},
        {MAP("('.'):rep(1025)"), 2, "row 1 is too long", "1024 cells"},
        {MAP("('.\\n'):rep(1025)"), 2, "row 1025 is one too many", "1024 cells"},
        {MAP("(('o'):rep(100) .. '\\n'):rep(21)"), 2, "row 21, column 49: this item", "2048"},
        {MAP("(('é.'):rep(50) .. '\\n' .. ('.é'):rep(50) .. '\\n'):rep(11)"), 2,
         "row 21, column 49: this patch", "share a side"},
        {MAP("12"), 2, "map is 12", "text"},
    };
    expect_refusals(cases, MD_COUNT(cases));
    expect_lua_passes(MAP("('.\\n'):rep(1024) .. '\\n \\n'"));
    expect_lua_passes(MAP("(('é'):rep(100) .. '\\n'):rep(100)"));
}

static void test_a_fault_in_a_legend_gives_the_line_of_its_entry(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {LEGEND("{ sign = '.' }"), 2, "level \"l\": the sign \".\" is in the legend twice", "join"},
        {LEGEND("{ sign = 'ab' }"), 2, "not one visible character", ""},
        {LEGEND("{ sign = '' }"), 2, "not one visible character", ""},
        {LEGEND("[' '] = 'floor'"), 2, "not one visible character", ""},
        {LEGEND("a = 'floor',\n['#'] = 'wal'"), 3, "the tile \"wal\"", "\"wall\""},
        {LEGEND("['#'] = 'wall',\n['#'] = 'floor'"), 3, "written twice", "line 2"},
        {LEGEND("z = { sign = 'y' }"), 2, "second `sign`", ""},
        {LEGEND("z = { tile = 'wall', creature = 'c' }"), 2, "creature in a wall", "no wall"},
        {LEGEND("z = { tile = 'wall', item = 'coin' }"), 2, "item in a wall", ""},
        {LEGEND("z = { tile = 'wall', start = true }"), 2, "starts the players in a wall", ""},
        {LEGEND("z = { tile = 'wall', area = 'door' }"), 2, "door or lift in a wall", ""},
        {LEGEND("z = { area = 'door', start = true }"), 2, "in a shut door", ""},
        {LEGEND("z = { item = 'coin', weapon = 'gun' }"), 2, "no item to hold it", ""},
        {LEGEND("z = { item = 'coin' }") " patch.level 'l' { repeats = true }", 2,
         "only tiles repeat", "on.start"},
        {PARTS "level 'l' { map = '#', legend = { ['#'] = 'wall',\nz = { creature = 'c' } } }", 2,
         "has no tile", "add the sign \".\""},
        {PARTS "level 'l' { map = '.',\nlegend = {} }", 1, "not in the legend", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
    expect_lua_passes(LEGEND("z = { tile = 'wall', area = 'pad' }"));
}

static void test_what_a_definition_names_must_exist_and_suit_it(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {PARTS "status 'wolf' {\nbody = 'bb' }", 2,
         "status \"wolf\": body names the body \"bb\", which does not exist", "\"b\""},
        {"liquid 'water' {} status 'burning' { doused_by = { 'water',\n'watr' } }", 2,
         "status \"burning\": doused_by.2 names the liquid \"watr\"", "\"water\""},
        {"status 'burning' {\ndoused_by = 'water' }", 2, "liquid \"water\"", "Define it"},
        {PARTS "area 'a' {\nkey = 'coin' }", 2, "area \"a\": key names an item that is no key", ""},
        {PARTS "mode 'm' { player = 'c',\ngun_item = 'coin' }", 2, "cannot hold a gun", "weapon"},
        {PARTS "mode 'm' { player = 'c',\ngrenade = 'gun' }", 2, "no class of ammo", "`ammo`"},
        {PARTS "mode 'm' { player = 'c' } liquid 'q' {\nstatus = 'm' }", 2, "names a mode", ""},
        {MAP("'.',\nstatuses = 'm'") " mode 'm' { player = 'c' }", 3, "names a mode", ""},
        {"item 'i' { kind = 'key',\npack = 2 }", 2, "pack has no effect", "powerup"},
        {"armour 'a' {} item 'i' {\narmour = 'a' }", 2, "armour has no effect", "kind"},
        {PARTS "patch.creature 'c' { drops = drop { item = 'coin',\npossession = 'gun' } }", 2,
         "cannot go with an `item`", "one `drop` for each"},
        {PARTS "status 's' { on = { start = stance { of = 'f', becomes = 'hostile',\ntoward = 'f' "
               "} } }",
         2, "whose stance it sets", "share a faction"},
        {"faction 'f' {\nhostile = 'f' }", 2, "names the faction itself", "share a faction"},
        {PARTS
         "patch.creature 'c' {\nranged = { weapon = 'gun', min_range = 900, max_range = 9 } }",
         2, "never fires", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_map_becomes_cells_whatever_its_blanks_and_line_ends),
        cmocka_unit_test(test_a_short_legend_stands_for_the_list),
        cmocka_unit_test(test_a_large_map_survives_the_byte_format),
        cmocka_unit_test(test_a_fault_in_a_map_gives_the_line_of_its_row),
        cmocka_unit_test(test_a_fault_in_a_legend_gives_the_line_of_its_entry),
        cmocka_unit_test(test_what_a_definition_names_must_exist_and_suit_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
