/* The bot at each kind of objective, and at what stands between it and them. */
#include "bot/bot.h"
#include "support/fixture.h"

#define SECONDS MD_TICK_RATE

/* Signs: X a place, * a gem, k a key, z an idle enemy, Z one that attacks, t a target that is no
 * enemy, T one that bursts, o a barrel, c a crate, w a ward, h a pillar, + health. */
static const char things[] =
    "local function goals(list) patch.level 'here' { objectives = list } end "
    "local function goal(kind, fields) fields.kind, fields.text = kind, kind return fields end "
    "area 'place' {} sign('X', { area = 'place' }) local reach = goal('reach', { area = 'place' }) "
    "item 'gem' {} sign('*', { item = 'gem' }) "
    "item 'key' { kind = 'key' } sign('k', { item = 'key' }) "
    "item 'salve' { kind = 'health', amount = 60 } sign('+', { item = 'salve' }) "
    "creature 'idler' { body = 'monster', health = 30 } sign('z', { creature = 'idler' }) "
    "creature 'biter' { body = 'monster', health = 30, speed = 50, bite = 10, steering = 'charge' }"
    "sign('Z', { creature = 'biter' }) "
    "body 'thing' { prop = true, radius = 16 } "
    "local burst = { death = { blast { radius = 100, amount = 90, hurts = 'bodies' } } } "
    "creature 'target' { body = 'thing', health = 60 } sign('t', { creature = 'target' }) "
    "creature 'tank' { body = 'thing', health = 60, on = burst } sign('T', { creature = 'tank' }) "
    "creature 'barrel' { body = 'thing', health = 10, on = burst } "
    "sign('o', { creature = 'barrel' }) "
    "creature 'crate' { body = 'thing', health = 30, drops = { drop { item = 'key' } } } "
    "sign('c', { creature = 'crate' }) "
    "creature 'pillar' { body = 'thing', health = 1e6 } sign('h', { creature = 'pillar' }) "
    "body 'neutral' { radius = 14 } "
    "creature 'ward' { body = 'neutral', health = 10, speed = 60 } "
    "sign('w', { creature = 'ward' }) "
    "local function travels(journey) status 'going' { journey = journey } "
    "  patch.creature 'ward' { on = { start = { grant { status = 'going' } } } } "
    "  goals { goal('escort', { creature = 'ward', area = 'place' }) } end "
    "local function opened_by(id, trigger, fields) patch.area 'door' { automatic = false } "
    "  patch.area(id) { on = { [trigger] = { operate(fields or { area = 'door' }) } } } end ";

typedef struct {
    const char *name, *map, *lua;
} mission;

static fixture open_mission(const char *map, const char *lua)
{
    return fixture_on(map, "%s %s", things, lua);
}

/* With new bots, until the ticks pass or the run ends. */
static md_outcome play_with(fixture *f, uint32_t players, int ticks)
{
    md_bot *bots[MD_MAX_PLAYERS];
    for (uint32_t i = 0; i < players; i++) {
        bots[i] = md_bot_create(MD_BOT_DEFAULT, i, f->setup.seed);
        assert_non_null(bots[i]);
    }
    for (int tick = 0; tick < ticks && md_view_run(f->world).outcome == MD_RUNNING; tick++) {
        for (uint32_t i = 0; i < players; i++)
            f->input[i] = md_bot_play(bots[i], f->world);
        fixture_run(f, 1);
    }
    for (uint32_t i = 0; i < players; i++)
        md_bot_destroy(bots[i]);
    return md_view_run(f->world).outcome;
}

static float harm_to(const fixture *f)
{
    return fixture_damage_taken(f, fixture_player(f, 0));
}

static void win_unharmed(const mission *missions, size_t count, int seconds)
{
    for (size_t i = 0; i < count; i++) {
        fixture f = open_mission(missions[i].map, missions[i].lua);
        expect_equal(missions[i].name, play_with(&f, 1, seconds * SECONDS), MD_WON);
        expect_equal(missions[i].name, harm_to(&f), 0);
        fixture_destroy(&f);
    }
}

static void test_it_meets_each_kind_of_objective(void **state)
{
    (void)state;
    static const mission missions[] = {
        {"reach", "X.......................................@...", "goals { reach }"},
        {"collect", "*....................@.....................*",
         "goals { goal('collect', { item = 'gem' }) }"},
        {"press", "S....................@.....................S",
         "patch.area 'switch' { on = { press = { puff {} } } } "
         "goals { goal('press', { area = 'switch' }) }"},
        {"clear",
         "z#.......................................#z\n.....................@.....................",
         "goals { goal('clear', {}) }"},
        {"destroy", "@...........................#t\n..............................",
         "goals { goal('destroy', { creature = 'target' }) }"},
        {"hold", "@..........XX\n...........XX",
         "goals { goal('hold', { area = 'place', seconds = 25 }) }"},
        {"survive", "@...........Z\n.............", "goals { goal('survive', { seconds = 8 }) }"},
        {"a ward that follows", "w@..........#..........X...\n.......................X...",
         "travels { follow = 70 }"},
        {"a ward that waits for it", "w@.........................................X",
         "travels { area = 'place', leash = 150 }"},
        {"a ward at a door", "w@............D..........X",
         "travels { area = 'place', leash = 150 }"},
        {"a ward at a gate", "S..........w@....D....X",
         "opened_by('switch', 'press') travels { area = 'place', leash = 150 }"},
    };
    win_unharmed(missions, MD_COUNT(missions), 40);
}

static void test_it_gets_a_line_of_fire(void **state)
{
    (void)state;
    static const mission missions[] = {
        {"on a ledge", "@.......................===z==", "goals { goal('clear', {}) }"},
        {"past a pillar", "@..h..t\n.......\n.......",
         "goals { goal('destroy', { creature = 'target' }) }"},
        {"from outside a blast", ".......@T", "goals { goal('destroy', { creature = 'tank' }) }"},
        {"past a ward", ".......\n@..w..z\n.......",
         "patch.creature 'ward' { speed = 0 } "
         "goals { goal('protect', { creature = 'ward' }), goal('clear', { alongside = true }) }"},
        {"past a barrel by a ward", "....w....\n@...o...z\n.........\n.........",
         "patch.creature 'ward' { speed = 0 } "
         "goals { goal('protect', { creature = 'ward' }), goal('clear', { alongside = true }) }"},
        {"once a switch has lowered its shield", "S.......................@....t",
         "status 'shield' { stats = { shielded = 1 } } "
         "patch.creature 'target' { on = { start = { grant { status = 'shield' } } } } "
         "patch.area 'switch' { on = { press = { "
         "  revoke { to = { who = 'bodies' }, status = 'shield' } } } } "
         "goals { goal('destroy', { creature = 'target' }) }"},
        {"with its jaws", "@..#...t\n........",
         "status 'jaws' { stats = { melee_only = 1, bite = 20 } } "
         "patch.level 'here' { kit = { statuses = { 'jaws' } } } "
         "patch.creature 'target' { body = 'monster' } "
         "goals { goal('destroy', { creature = 'target' }) }"},
    };
    win_unharmed(missions, MD_COUNT(missions), 40);
}

static void test_it_finds_the_way_on(void **state)
{
    (void)state;
    static const mission missions[] = {
        {"a key in a crate", "c.......................@.D.X",
         "patch.area 'door' { key = 'key' } goals { reach }"},
        {"a door that soon shuts", "*.S@...........D.X",
         "opened_by('switch', 'press') patch.area 'door' { wait = 4 } goals { reach }"},
        {"a switch to press twice", "S@.D.X",
         "patch.area 'door' { automatic = false } patch.area 'switch' { on = { press = { tally "
         "'a', "
         "  operate { area = 'door', when = at_least(var.a, 2) } } } } goals { reach }"},
        {"the same before an area to hold", "S@.D.X",
         "patch.area 'door' { automatic = false } patch.area 'switch' { on = { press = { tally "
         "'a', "
         "  operate { area = 'door', when = at_least(var.a, 2) } } } } "
         "goals { goal('hold', { area = 'place', seconds = 2 }) }"},
        {"a plate to tread twice", "P@.D.X",
         "patch.area 'door' { automatic = false } patch.area 'plate' { on = { enter = { tally 'a', "
         "  operate { area = 'door', when = at_least(var.a, 2) } } } } goals { reach }"},
        {"a gate that an objective opens", "*.......................................@.D.X",
         "patch.area 'door' { automatic = false } goals { goal('collect', { item = 'gem', "
         "  on = { finish = { operate { area = 'door' } } } }), reach }"},
        {"a lift to call down", "##SS####\n@..V==.X",
         "patch.area 'lift' { height = 0 } sign('V', { tile = 'ledge', area = 'lift' }) "
         "patch.area 'switch' { on = { press = { operate { area = 'lift', to = 'toggle' } } } } "
         "goals { reach }"},
        {"levers to pull in turn, and again", "S...@...R",
         "area 'right' { on = { press = { store('a', 2) } } } sign('R', { area = 'right', tile = "
         "'wall' }) "
         "patch.area 'switch' { on = { press = { store('a', 1) } } } "
         "local function pull(id, n) return goal('press', { area = id, when = equal(var.a, n) }) "
         "end "
         "goals { pull('right', 2), pull('switch', 1), pull('right', 2) }"},
        {"gems that keep dropping", "..@.................X",
         "goals { reach } "
         "patch.mode 'bare' { every = { { seconds = 0.5, drop { item = 'gem', at = 'origin', x = "
         "random(10, 200), y = 20 } } } }"},
        {"a pit with a gem in it", "*.=^======================X",
         "sign('^', { tile = 'ledge', start = true }) goals { reach }"},
        {"a key to fetch before a drop", "K=======================^=..D.X",
         "sign('^', { tile = 'ledge', start = true }) sign('K', { tile = 'ledge', item = 'key' }) "
         "patch.area 'door' { key = 'key' } goals { reach }"},
        {"a pillar in the short way", "@.h.X\n.###.\n.....", "goals { reach }"},
        {"an ambush to leave alone", "P@...X",
         "patch.area 'plate' { on = { enter = { damage { to = 'self', amount = 5 } } } } goals { "
         "reach }"},
    };
    win_unharmed(missions, MD_COUNT(missions), 40);
}

static void test_it_defends_a_ward_from_what_keeps_coming(void **state)
{
    (void)state;
    fixture f = open_mission(
        "@.....#.................V\n......#..................\n..........w..............",
        "area 'vent' {} sign('V', { area = 'vent' }) patch.creature 'ward' { speed = 0, body = "
        "'ally' } "
        "body 'ally' { radius = 14, factions = { 'good' } } "
        "patch.mode 'bare' { every = { { seconds = 3, spawn { creature = 'biter', area = 'vent' } "
        "} } } "
        "goals { goal('protect', { creature = 'ward', seconds = 30 }) }");
    assert_int_equal(play_with(&f, 1, 31 * SECONDS), MD_WON);
    assert_true(md_view_run(f.world).kills >= 8);
    expect_between("x", fixture_body(&f, fixture_player(&f, 0)).position.x, 240, 600);
    fixture_destroy(&f);
}

static const char yard[] = "...............\n...............\n...............\n"
                           "...............\n.......@....z..\n...............\n"
                           "...............\n...............\n...............";

static void test_it_steps_out_of_a_warning_circle(void **state)
{
    (void)state;
#define BLOW \
    "on = { finish = { blast { radius = 110, amount = 9, hurts = 'players' }, tally 'a' } } } "
#define HABIT(action)                                     \
    "status 'habit' { every = { { seconds = 3, " action   \
    " } } } goals { goal('survive', { seconds = 12 }) } " \
    "patch.creature 'idler' { health = 1e6, on = { start = { grant { status = 'habit' } } } } "
    static const char *const attacks[] = {
        "projectile 'mark' { speed = 0, seconds = 1.6, ghost = true, " BLOW HABIT(
            "group { to = 'players', fire { projectile = 'mark', at = 'it' } }"),
        "status 'wind_up' { seconds = 1.6, " BLOW HABIT(
            "grant { status = 'wind_up' }") "patch.status 'wind_up' { on = { finish = { blast { at "
                                            "= 'self', radius = 240, amount = 9, "
                                            "  hurts = 'players' }, tally 'a' } } }",
    };
    for (size_t i = 0; i < MD_COUNT(attacks); i++) {
        fixture f = open_mission(yard, attacks[i]);
        assert_int_equal(play_with(&f, 1, 13 * SECONDS), MD_WON);
        assert_true(fixture_variable(&f, "a") >= 3.0f);
        expect_equal("harm", harm_to(&f), 0);
        fixture_destroy(&f);
    }
}

static void test_it_sets_off_a_barrel_in_a_crowd_unless_the_chain_would_reach_it(void **state)
{
    (void)state;
    static const char lua[] =
        "patch.creature 'hero' { speed = 0 } patch.creature 'idler' { health = 1e6 } "
        "goals { goal('survive', { seconds = 3 }) }";
    fixture f = open_mission("......zz\n@.....oz\n......zz", lua);
    play_with(&f, 1, 3 * SECONDS);
    expect_equal("barrels", fixture_census(&f, "barrel", NULL, 0), 0);
    fixture_destroy(&f);

    f = open_mission("......zz\n@.....oz\n......zz\n.o.o.o..", lua);
    play_with(&f, 1, 3 * SECONDS);
    expect_equal("barrels in a chain", fixture_census(&f, "barrel", NULL, 0), 4);
    fixture_destroy(&f);
}

static void test_it_keeps_scarce_rounds_from_a_crate(void **state)
{
    (void)state;
    fixture f = open_mission(
        "@....c..D.X",
        "ammo 'scarce' {} ammo 'plenty' { endless = true } patch.weapon 'gun' { ammo = 'plenty' } "
        "patch.mode 'bare' { guns = 2, bottomless = false } "
        "weapon 'cannon' { projectile = 'slug', ammo = 'scarce', clip = 3, pool = 30, pellets = 9 "
        "} "
        "patch.level 'here' { kit = { weapons = { 'cannon' } } } "
        "patch.area 'door' { key = 'key' } goals { reach }");
    assert_int_equal(play_with(&f, 1, 20 * SECONDS), MD_WON);
    uint32_t shots = fixture_count(&f, MD_EVENT_FIRE, fixture_player(&f, 0));
    assert_true(shots > 0);
    for (uint32_t i = 0; i < shots; i++)
        assert_int_equal(fixture_event(&f, MD_EVENT_FIRE, fixture_player(&f, 0), i).cause.ref,
                         fixture_ref(&f, MD_KIND_WEAPON, "gun"));
    fixture_destroy(&f);
}

static void test_it_goes_back_for_health_that_it_passed_by(void **state)
{
    (void)state;
    fixture f = open_mission("+@.......................PX",
                             "patch.area 'plate' { once = true, on = { enter = { "
                             "  damage { to = 'self', amount = 70 } } } } "
                             "goals { reach, goal('survive', { seconds = 15 }) }");
    assert_int_equal(play_with(&f, 1, 60 * SECONDS), MD_WON);
    expect_equal("harm", harm_to(&f), 10);
    fixture_destroy(&f);
}

static void test_it_takes_a_long_wade_only_as_a_last_resort(void **state)
{
    (void)state;
    static const char map[] = "S@.~~~~~~~~~~~~~~~~.X\n##.################.#\n##D.................#";
    static const char lua[] =
        "patch.liquid 'water' { damage = { per_second = 5 } } goals { reach } "
        "patch.area 'door' { automatic = false } "
        "patch.area 'switch' { on = { press = { tally 'a', "
        "  operate { area = 'door', when = at_least(var.a, 2) } } } }";
    fixture f = open_mission(map, lua);
    assert_int_equal(play_with(&f, 1, 40 * SECONDS), MD_WON);
    expect_equal("harm with a dry way", harm_to(&f), 0);
    fixture_destroy(&f);

    f = open_mission("S@.~~~~~~~~~~~~~~~~.X", lua);
    assert_int_equal(play_with(&f, 1, 40 * SECONDS), MD_WON);
    fixture_destroy(&f);
}

static fixture open_for_two(const char *map, const char *lua)
{
    fixture f = open_mission(map, lua);
    f.setup.players = 2;
    fixture_restart(&f);
    return f;
}

static void test_it_goes_to_help_a_fallen_partner_up(void **state)
{
    (void)state;
    fixture f = open_for_two("@.........#..................................\n"
                             ".............................................",
                             "patch.mode 'bare' { rescue = { seconds = 3, radius = 70 } } "
                             "goals { goal('survive', { seconds = 60 }) }");
    md_body_id partner = fixture_player(&f, 1);
    fixture_place(&f, partner, 1700, 40);
    fixture_act(&f, "slay", 0, partner);
    fixture_run(&f, 2);
    assert_false(md_view_player(f.world, 1).alive);
    play_with(&f, 2, 25 * SECONDS);
    assert_true(md_view_player(f.world, 1).alive);
    fixture_destroy(&f);
}

static void test_it_leaves_a_partner_who_lies_among_the_invulnerable(void **state)
{
    (void)state;
    fixture f =
        open_for_two("X...@........z",
                     "patch.mode 'bare' { rescue = { seconds = 3, radius = 70 } } "
                     "status 'shield' { stats = { shielded = 1 } } goals { reach } "
                     "patch.creature 'idler' { on = { start = { grant { status = 'shield' } } } }");
    fixture_place(&f, fixture_player(&f, 1), 500, 20);
    fixture_act(&f, "slay", 0, fixture_player(&f, 1));
    assert_int_equal(play_with(&f, 2, 3 * SECONDS), MD_WON);
    assert_false(md_view_player(f.world, 1).alive);
    fixture_destroy(&f);
}

static void test_two_do_not_undo_each_other_at_a_switch(void **state)
{
    (void)state;
    fixture f =
        open_for_two("S..@..D.X", "opened_by('switch', 'press', { area = 'door', to = 'toggle' }) "
                                  "goals { reach }");
    assert_int_equal(play_with(&f, 2, 10 * SECONDS), MD_WON);
    expect_equal("presses", fixture_count(&f, MD_EVENT_PRESS, ANYBODY), 1);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_meets_each_kind_of_objective),
        cmocka_unit_test(test_it_gets_a_line_of_fire),
        cmocka_unit_test(test_it_finds_the_way_on),
        cmocka_unit_test(test_it_defends_a_ward_from_what_keeps_coming),
        cmocka_unit_test(test_it_steps_out_of_a_warning_circle),
        cmocka_unit_test(test_it_sets_off_a_barrel_in_a_crowd_unless_the_chain_would_reach_it),
        cmocka_unit_test(test_it_keeps_scarce_rounds_from_a_crate),
        cmocka_unit_test(test_it_goes_back_for_health_that_it_passed_by),
        cmocka_unit_test(test_it_takes_a_long_wade_only_as_a_last_resort),
        cmocka_unit_test(test_it_goes_to_help_a_fallen_partner_up),
        cmocka_unit_test(test_it_leaves_a_partner_who_lies_among_the_invulnerable),
        cmocka_unit_test(test_two_do_not_undo_each_other_at_a_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
