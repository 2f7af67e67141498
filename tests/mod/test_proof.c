/* What `mod check` proves about levels, and what it says when it cannot. */
#include "mod/loading.h"

#include <string.h>

/* All on line 1. */
#define PARTS                                                                                      \
    "tile 'floor' {} tile 'wall' { wall = true } tile 'step' { floor = 18 } "                      \
    "tile 'deck' { floor = 36 } tile 'pit' { floor = -40 } "                                       \
    "body 'b' {} body 'wings' { hover = 30 } variable 'power' {} "                                 \
    "creature 'walker' { body = 'b', speed = 50 } creature 'post' { body = 'b', speed = 0 } "      \
    "item 'red' { kind = 'key' } item 'blue' { kind = 'key' } item 'charm' {} area 'pad' {} "      \
    "area 'red_door' { kind = 'door', key = 'red' } "                                              \
    "area 'blue_door' { kind = 'door', key = 'blue' } "                                            \
    "area 'gate' { kind = 'door', automatic = false } area 'lift' { kind = 'lift', height = 36 } " \
    "area 'switch' { on = { press = operate { area = 'gate' } } } "                                \
    "area 'exit' { on = { enter = end_level {} } } "
#define SIGNS                                                                                     \
    "['.'] = 'floor', ['#'] = 'wall', ['-'] = 'step', ['='] = 'deck', _ = 'pit', "                \
    "S = { start = true }, r = { item = 'red' }, b = { item = 'blue' }, c = { item = 'charm' }, " \
    "R = { area = 'red_door' }, B = { area = 'blue_door' }, G = { area = 'gate' }, "              \
    "L = { area = 'lift' }, X = { area = 'exit' }, p = { area = 'pad' }, "                        \
    "P = { tile = 'wall', area = 'pad' }, T = { tile = 'wall', area = 'switch' }, "               \
    "w = { creature = 'walker' }, o = { creature = 'post' }, "                                    \
    "W = { tile = 'deck', creature = 'walker' }, O = { tile = 'deck', creature = 'post' }, "      \
    "k = { tile = 'deck', item = 'red' }, x = { tile = 'pit', area = 'exit' }, "                  \
    "q = { tile = 'pit', area = 'red_door' }"
/* The map begins on line 2. */
#define MAP(rows) PARTS "level 'l' { legend = { " SIGNS " }, map = [[\n" rows "]] } "

#define DROPS_KEY(id) "patch.creature '" id "' { on = { death = drop { item = 'red' } } } "
#define AT_START(action) "patch.level 'l' { on = { start = " action " } } "
#define PAD(action) "patch.area 'pad' { on = { enter = " action " } } "
#define NEEDS_POWER \
    "patch.area 'exit' { on = { enter = end_level { when = all(var.power, chance(0.5)) } } } "

static md_errors prove(md_mod_list mods)
{
    md_errors errors = {0};
    mods.prove = true;
    md_defs *defs = md_mods_load(&mods, &errors);
    assert_true(!defs == (errors.errors > 0));
    md_defs_destroy(defs);
    return errors;
}

static void expect_sound(const char *const *levels, size_t count)
{
    size_t sound = 0;
    for (size_t i = 0; i < count; i++) {
        md_errors errors = prove((md_mod_list){.source = levels[i]});
        if (errors.kept)
            print_error("%s\n", strstr(levels[i], "[["));
        md_errors_print(&errors, stderr);
        sound += errors.kept == 0;
        md_errors_free(&errors);
    }
    expect_equal("levels proved", sound, count);
}

/* Each is the first thing said. The levels still load for play. */
static void expect_findings(const refusal *cases, size_t count, bool warning)
{
    size_t found = 0;
    for (const refusal *want = cases; want < cases + count; want++) {
        expect_lua_passes(want->lua);
        md_errors errors = prove((md_mod_list){.source = want->lua});
        const md_error *first = errors.items;
        if (errors.kept && first->warning == warning && first->line == want->line &&
            strstr(first->message, want->message) && strstr(first->fix, want->fix)) {
            found++;
        } else {
            print_error("%s\nshould give %u: %s / %s\n", strstr(want->lua, "[["), want->line,
                        want->message, want->fix);
            md_errors_print(&errors, stderr);
        }
        md_errors_free(&errors);
    }
    expect_equal("cases told in the right words", found, count);
}

static void test_levels_that_can_be_finished_pass(void **state)
{
    (void)state;
    static const char *const levels[] = {
        MAP("rB.S.b.RRX"),
        MAP("XRS.-=k"),
        MAP("XRSLk"),
        MAP("XRSLk\n##T##") "patch.area 'lift' { automatic = false, wait = 3 } "
                            "patch.area 'switch' { on = { press = operate { area = 'lift' } } }",
        MAP("TSGX"),
        MAP("wSRX") DROPS_KEY("walker"),
        MAP("WSRX") DROPS_KEY("walker"),
        MAP("oSRX") DROPS_KEY("post"),
        MAP("OSGX") "patch.creature 'post' { on = { death = operate { area = 'gate' } } }",
        MAP("pSRX") DROPS_KEY("walker") AT_START("spawn { creature = 'walker', area = 'pad' }"),
        MAP("pSGX") PAD(
            "grant { to = 'world', status = 'siege' }") "status 'siege' { seconds = 9, on = { "
                                                        "finish = operate { area = 'gate' } } }",
        MAP("kcSRX") "status 'bat' { body = 'wings' } patch.item 'charm' { statuses = 'bat' }",
        MAP("pSX") NEEDS_POWER PAD("set { variable = 'power', value = 1 }"),
        MAP("S.x"),
        MAP("S..\n.#."),
    };
    expect_sound(levels, MD_COUNT(levels));
}

static void test_a_key_behind_its_own_door_is_an_error(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MAP("S.R.\n..Rr"), 3,
         "level \"l\": map row 2, column 4: the key \"red\" is out of reach: it lies behind its "
         "own door, \"red_door\" at row 2, column 3",
         "Move the key"},
        {MAP("SbB.Rrr"), 2, "column 6: the key \"red\"", ""},
        {MAP("rB.S.Rb"), 2, "the door \"red_door\" at row 1, column 6 needs the key \"red\"", ""},
        {MAP("rR..."), 2, "behind its own door", ""},
        /* Rules that exist, but not in this level, are no help. */
        {MAP("SRr") DROPS_KEY("walker") PAD("operate { area = 'red_door' }"), 2, "own door", ""},
        {MAP("SRwX") DROPS_KEY("walker"), 2, "needs the key \"red\"", "players' side"},
        {MAP("SRpX") AT_START("drop { item = 'red', area = 'pad' }"), 2, "needs the key", ""},
        {MAP("SR.X") AT_START("drop { item = 'red', at = 'origin', x = 100, y = 20 }"), 2,
         "needs the key", ""},
    };
    expect_findings(cases, MD_COUNT(cases), false);
}

static void test_what_keeps_players_from_the_end_is_named(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MAP("S#X"), 2, "cannot be finished, for \"exit\" is out of reach: walls shut", "Open"},
        {MAP("S#\n#X"), 3, "walls shut it in", ""},
        {MAP("SRX"), 2, "needs the key \"red\"", "no such key"},
        {MAP("SGX"), 2, "\"gate\" at row 1, column 2 is opened by no rule", "Add a switch"},
        {MAP("SGX\n##T"), 3, "the switch \"switch\" is out of reach: the door \"gate\"", "Move"},
        {MAP("TSGX") "patch.area 'switch' { key = 'red' }", 2, "without its key", ""},
        {MAP("XRSk"), 2, "the step up to row 1, column 4 is 36 high, and players climb 20", "lift"},
        {MAP("XRSLk") "patch.area 'lift' { automatic = false }", 2, "moves the lift \"lift\"", ""},
        {MAP("XRSLk") "patch.area 'lift' { height = 10 }", 2, "is 26 high", ""},
        {MAP("OSRX") DROPS_KEY("post"), 2, "needs the key", ""},
        {MAP("p#SX") NEEDS_POWER PAD("set { variable = 'power', value = 1 }"), 2,
         "the rule cannot run", "`when`"},
        {MAP("TSGX") "patch.area 'switch' { on = { press = operate { area = 'gate', "
                     "to = 'close' } } }",
         2, "opened by no rule", ""},
        {MAP("S#p")
             PAD("grant { to = 'world', status = 'siege' }") "status 'siege' { seconds = 9, on = { "
                                                             "finish = end_level {} } }",
         1, "the `end_level` of status \"siege\" never runs", ""},
    };
    expect_findings(cases, MD_COUNT(cases), false);
}

#define GOALS(list) "patch.level 'l' { objectives = { " list " } } "
#define OPENS "on = { finish = operate { area = 'gate' } }"
#define AT_WAR                                                             \
    "faction 'us' { hostile = 'them' } faction 'them' { hostile = 'us' } " \
    "body 'man' { factions = 'us' } creature 'hero' { body = 'man' } "     \
    "patch.body 'b' { factions = 'them' } mode 'm' { player = 'hero' } "   \
    "patch.level 'l' { mode = 'm' } "

static void test_objectives_must_be_within_reach_in_their_order(void **state)
{
    (void)state;
    static const char *const levels[] = {
        MAP("oSGp") GOALS("{ kind = 'destroy', creature = 'post', " OPENS " }, "
                          "{ kind = 'reach', area = 'pad' }"),
        MAP("cSGp") GOALS("{ kind = 'reach', area = 'pad' }, "
                          "{ kind = 'collect', item = 'charm', alongside = true, " OPENS " }"),
        MAP("cSc#c") GOALS("{ kind = 'collect', item = 'charm', count = 2 }"),
        MAP("S.p") GOALS("{ kind = 'destroy', creature = 'walker', count = 9, "
                         "on = { start = spawn { creature = 'walker', area = 'pad' } } }"),
        MAP("SRp") GOALS("{ kind = 'hold', area = 'pad', seconds = 5 }") //
        "patch.level 'l' { kit = { items = 'red' } }",
        MAP("wS#o") AT_WAR GOALS("{ kind = 'clear', awake = true }") //
        "patch.level 'l' { sleep = { sight = 99 } } "
        "patch.creature 'post' { spawner = { creature = 'walker' } }",
        MAP("wSO") AT_WAR GOALS("{ kind = 'clear' }"),
    };
    expect_sound(levels, MD_COUNT(levels));

    static const refusal cases[] = {
        {MAP("oSGp") GOALS("{ kind = 'reach', area = 'pad' }, "
                           "{ kind = 'destroy', creature = 'post', " OPENS " }"),
         2, "what objective 1 (reach) needs is out of reach: the door \"gate\"", "Move"},
        {MAP("oS#o") GOALS("{ kind = 'destroy', creature = 'post' }"), 2,
         "column 4: what objective 1 (destroy) needs is out of reach: walls", ""},
        {MAP("wS#w") AT_WAR GOALS("{ kind = 'clear' }"), 2, "column 4: what objective 1", ""},
        {MAP("oS#p") AT_WAR AT_START("spawn { creature = 'walker', area = 'pad' }")
             GOALS("{ kind = 'clear' }"),
         2, "objective 1 (clear)", "where players can come"},
        {MAP("cSc#c") GOALS("{ kind = 'collect', item = 'charm' }"), 2, "column 5: what", ""},
        {MAP("cS") GOALS("{ kind = 'collect', item = 'charm', count = 2 }"), 2,
         "objective 1 (collect) needs more of \"charm\" than comes within reach", "Place more"},
        {MAP("S#p") GOALS("{ kind = 'destroy', creature = 'walker', "
                          "on = { start = spawn { creature = 'walker', area = 'pad' } } }"),
         2, "needs more of \"walker\"", ""},
        {MAP("TS#T") GOALS("{ kind = 'press', area = 'switch' }"), 2, "column 4: the switch", ""},
        {MAP("wSGp") GOALS("{ kind = 'escort', creature = 'walker', area = 'pad' }"), 2,
         "objective 1 (escort)", ""},
        {MAP("S.") GOALS("{ kind = 'survive', seconds = 5, when = var.power }"), 2,
         "the `when` of objective 1 stays 0", ""},
    };
    expect_findings(cases, MD_COUNT(cases), false);
}

static void test_a_spawn_point_in_a_wall_is_an_error(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MAP("S.p\n..P") AT_START("spawn { creature = 'walker', area = 'pad' }"), 3,
         "map row 2, column 3: level \"l\" spawns or drops in the area \"pad\", which is in a wall",
         "no wall"},
        {MAP("S.#") AT_START("spawn { creature = 'walker', at = 'origin', x = 100, y = 20 }"), 1,
         "row 1, column 3: level \"l\" spawns or drops at x = 100, y = 20", "40 units"},
        {MAP("Sw#") "\npatch.level 'l' { statuses = 'waves' } status 'waves' { every = { { seconds "
                    "= 1, choose { drop { item = 'charm', at = 'origin', x = 90 } } } } }",
         3, "status \"waves\" spawns or drops at x = 90", ""},
        {MAP(".#."), 2, "players start here", "`start = true`"},
    };
    expect_findings(cases, MD_COUNT(cases), false);
}

static void test_what_may_go_wrong_is_a_warning(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MAP("_SX"), 2, "column 1: a player who drops here from row 1, column 2 can be stranded",
         "steps or a lift"},
        {MAP("S._"), 2, "with no way back", ""},
        /* Who jumps without the key cannot go back for it. */
        {MAP("r.S_qx"), 2, "column 4: a player who drops here", ""},
        {MAP("SX#T"), 2, "the switch \"switch\" is out of reach", ""},
        {MAP("SX#p") "patch.area 'pad' { secret = true }", 2, "the secret \"pad\" is out", ""},
        {MAP("SX#c") GOALS("{ kind = 'collect', item = 'charm', optional = true }, "
                           "{ kind = 'reach', area = 'exit' }"),
         2, "what objective 1 (collect) needs", ""},
        {MAP("SX#S"), 2, "from the first player's start, this one is out of reach", ""},
        {MAP("SX") AT_START("spawn { creature = 'walker', area = 'pad' }"), 1,
         "\"pad\", which is not on the map", ""},
    };
    expect_findings(cases, MD_COUNT(cases), true);
    /* Here the key is on the only way to the ledge. */
    expect_sound((const char *[]){MAP("Sr._qx")}, 1);
}

static void test_every_level_of_the_base_game_is_proved(void **state)
{
    (void)state;
    md_errors errors = prove((md_mod_list){.paths = (const char *[]){BASE_MOD}, .path_count = 1});
    md_errors_print(&errors, stderr);
    expect_equal("errors and warnings", errors.kept, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_levels_that_can_be_finished_pass),
        cmocka_unit_test(test_a_key_behind_its_own_door_is_an_error),
        cmocka_unit_test(test_what_keeps_players_from_the_end_is_named),
        cmocka_unit_test(test_objectives_must_be_within_reach_in_their_order),
        cmocka_unit_test(test_a_spawn_point_in_a_wall_is_an_error),
        cmocka_unit_test(test_what_may_go_wrong_is_a_warning),
        cmocka_unit_test(test_every_level_of_the_base_game_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
