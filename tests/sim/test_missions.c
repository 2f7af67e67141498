/* Rules M7 to M11: sleepers, journeys, and the party. */
#include "support/fixture.h"

static const char cast[] =
    "creature 'runner' { body = 'monster', health = 99, speed = 120, bite = 1, steering = 'charge' "
    "}"
    "creature 'den' { body = 'monster',"
    "  spawner = { creature = 'dummy', first = 0.1, interval = 99 } }"
    "creature 'ally' { body = 'hero', speed = 120 } item 'key' { kind = 'key' }"
    "area 'gate' { kind = 'door', automatic = false, seconds = 0.1 }"
    "for character, entry in pairs { r = { creature = 'runner' }, n = { creature = 'den' },"
    "  R = { creature = 'runner', awake = true }, a = { creature = 'ally' }, k = { item = 'key' },"
    "  G = { area = 'gate' }, d = { creature = 'dummy' } } do sign(character, entry) end "
    "script 'open' { operate { area = 'gate' } }"
    "script 'shut' { operate { area = 'gate', to = 'close' } }"
    "script 'prick' { damage { to = 'other', amount = 1 } }"
    "script 'alarm' { wake { to = 'creatures' } } script 'raise' { revive { to = 'fallen' } } ";

static md_body_view the(const fixture *f, const char *creature)
{
    md_body_id id = 0;
    assert_true(fixture_census(f, creature, &id, 1) > 0);
    return fixture_body(f, id);
}

static md_vec place_of(const fixture *f, uint32_t player)
{
    return fixture_body(f, fixture_player(f, player)).position;
}

static fixture dormitory(const char *map)
{
    fixture f =
        fixture_on(map, "%s patch.level 'here' { sleep = { sight = 200, hearing = 400 } }", cast);
    fixture_run(&f, 60);
    return f;
}

static void test_M7_a_sleeper_stands_until_it_sees_a_player_near(void **state)
{
    (void)state;
    fixture f = dormitory("@.......rn");
    expect_point("asleep", the(&f, "runner").position, 340, 20);
    expect_equal("bred", fixture_census(&f, "dummy", NULL, 0), 0);
    fixture_place(&f, fixture_player(&f, 0), 190, 20);
    fixture_run(&f, 120);
    assert_true(fixture_damage_taken(&f, fixture_player(&f, 0)) > 0);
    expect_equal("bred once awake", fixture_census(&f, "dummy", NULL, 0), 1);
    fixture_destroy(&f);
}

static void test_M7_a_shot_is_heard_round_a_corner_but_not_through_a_shut_door(void **state)
{
    (void)state;
    fixture f = dormitory("@#rGn\n"
                          "...##");
    assert_true(the(&f, "runner").asleep);
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 20);
    assert_false(the(&f, "runner").asleep);
    assert_true(the(&f, "den").asleep);
    fixture_destroy(&f);
}

static void test_M7_a_wound_or_an_alarm_wakes_and_a_sign_can_be_exempt(void **state)
{
    (void)state;
    fixture f = dormitory("@#r.n");
    fixture_act(&f, "prick", 0, the(&f, "runner").id);
    fixture_run(&f, 17);
    assert_false(the(&f, "runner").asleep);
    assert_true(the(&f, "den").asleep);
    fixture_act(&f, "alarm", 0, 0);
    assert_false(the(&f, "den").asleep);
    fixture_destroy(&f);
    f = dormitory("@#R");
    assert_false(the(&f, "runner").asleep);
    fixture_destroy(&f);
}

static fixture traveller(const char *map, const char *creature, const char *journey)
{
    return fixture_on(map,
                      "%s status 'trip' { journey = { %s } }"
                      "patch.creature '%s' { on = { start = grant { status = 'trip' } } }",
                      cast, journey, creature);
}

static void test_M8_a_traveller_finds_an_area_however_far_and_waits_at_a_shut_gate(void **state)
{
    (void)state;
    fixture f = traveller("@a...#.........#...................#PPP\n"
                          ".....#...###...#....###########....#PPP\n"
                          ".........#.....G....#...............PPP",
                          "ally", "area = 'plate'");
    fixture_run(&f, 120);
    expect_point("with no way", the(&f, "ally").position, 60, 20);
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 25 * MD_TICK_RATE);
    expect_between("from the middle", md_distance(the(&f, "ally").position, (md_vec){1500, 60}), 0,
                   30);
    expect_point("at rest", the(&f, "ally").step, 0, 0);
    fixture_destroy(&f);
}

static void test_M8_a_leash_holds_a_traveller_near_the_players(void **state)
{
    (void)state;
    fixture f = traveller("@a..............P", "ally", "area = 'plate', leash = 200");
    fixture_run(&f, 400);
    expect_between("waiting", the(&f, "ally").position.x, 220, 260);
    fixture_place(&f, fixture_player(&f, 0), 400, 20);
    fixture_run(&f, 400);
    expect_between("farther on", the(&f, "ally").position.x, 600, 640);
    fixture_destroy(&f);
}

static void test_M8_a_follower_comes_round_walls_and_keeps_its_distance(void **state)
{
    (void)state;
    fixture f = traveller("@.....#.a\n"
                          "......#..\n"
                          ".........",
                          "ally", "follow = 100");
    fixture_run(&f, 400);
    expect_between("apart", md_distance(the(&f, "ally").position, place_of(&f, 0)), 60, 100);
    fixture_destroy(&f);
}

static void test_M8_only_a_traveller_that_fights_turns_aside(void **state)
{
    (void)state;
    static const char map[] = "r.........P\n"
                              "...........\n"
                              "....@......";
    for (int fights = 0; fights < 2; fights++) {
        fixture f =
            traveller(map, "runner", fights ? "area = 'plate', fights = true" : "area = 'plate'");
        fixture_run(&f, 300);
        expect_equal("bitten", fixture_damage_taken(&f, fixture_player(&f, 0)) > 0, fights);
        expect_equal("arrived", the(&f, "runner").position.x > 390, !fights);
        fixture_destroy(&f);
    }
}

static fixture party(const char *map, const char *lua)
{
    fixture f = fixture_on(map, "%s patch.mode 'bare' { together = true, shared_keys = true } %s",
                           cast, lua);
    f.setup.players = 2;
    fixture_restart(&f);
    return f;
}

static void test_M9_a_gate_that_shuts_brings_the_rest_to_whoever_set_it_off(void **state)
{
    (void)state;
    fixture f = party("@@.G..P", "patch.area 'plate' { on = { enter ="
                                 "  operate { area = 'gate', to = 'close' } } }");
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 20);
    fixture_place(&f, fixture_player(&f, 1), 260, 20);
    fixture_run(&f, 20);
    expect_point("the straggler", place_of(&f, 0), 260, 20);
    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    expect_point("a newcomer", place_of(&f, 2), 260, 20);
    fixture_destroy(&f);
}

static void test_M9_a_gate_that_cuts_nobody_off_moves_nobody(void **state)
{
    (void)state;
    fixture f = party("@.G.@\n"
                      ".....",
                      "");
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 20);
    fixture_act(&f, "shut", 0, 0);
    fixture_run(&f, 20);
    expect_point("the second", place_of(&f, 1), 180, 20);
    fixture_destroy(&f);
}

static void test_M9_a_lift_that_leaves_for_good_takes_everyone(void **state)
{
    (void)state;
    static const char *const rules[] = {
        "",
        "patch.mode 'bare' { every = { { first = 0.8, seconds = 99,"
        "  operate { area = 'lift', to = 'stop' } } } }",
        "patch.mode 'bare' { every = { { first = 0.8, seconds = 99,"
        "  operate { area = 'lift', to = 'stop' } }, { first = 0.9, seconds = 99,"
        "  operate { area = 'lift' } } } }",
    };
    for (size_t i = 0; i < MD_COUNT(rules); i++) {
        fixture f =
            fixture_on("@@..L=",
                       "patch.mode 'bare' { together = true } %s patch.level 'here' { objectives ="
                       "{ { kind = 'reach', area = 'lift', on = { finish = operate { area = 'lift' "
                       "} } }, { kind = 'survive', seconds = 9 } } }",
                       rules[i]);
        f.setup.players = 2;
        fixture_restart(&f);
        fixture_place(&f, fixture_player(&f, 1), 180, 20);
        fixture_run(&f, 70);
        expect_point("the one left below", place_of(&f, 0), 180, 20);
        expect_equal("their height", md_view_body_at(f.world, 0).z, md_view_body_at(f.world, 1).z);
        fixture_destroy(&f);
    }
}

static void test_M9_nobody_is_revived_in_a_sealed_room(void **state)
{
    (void)state;
    fixture f = party("@..#..@", "");
    fixture_act(&f, "slay", 0, fixture_player(&f, 1));
    fixture_run(&f, 1);
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 1);
    assert_true(fixture_alive(&f, fixture_player(&f, 1)));
    expect_point("beside the other", place_of(&f, 1), 20, 20);
    fixture_destroy(&f);
}

static void test_M9_the_fallen_are_brought_within_help_with_what_they_dropped(void **state)
{
    (void)state;
    static const char *const maps[] = {"@..#..@", "@...=.@", "@.....@"};
    for (size_t i = 0; i < MD_COUNT(maps); i++) {
        fixture f = party(maps[i], "item 'kit' {} patch.mode 'bare' { rescue = { seconds = 1 } }"
                                   "patch.creature 'hero' { drops = drop { item = 'kit' } }");
        bool cut_off = i < 2;
        fixture_act(&f, "slay", 0, fixture_player(&f, 1));
        fixture_run(&f, 130);
        expect_equal(maps[i], fixture_alive(&f, fixture_player(&f, 1)), cut_off);
        expect_equal("left behind", fixture_lying(&f, "kit"), !cut_off);
        fixture_destroy(&f);
    }
}

static void test_M10_a_shared_key_outlasts_its_finder_and_goes_to_newcomers(void **state)
{
    (void)state;
    fixture f = party("@@.k", "patch.creature 'hero' { drops = drop { possession = 'keys' } }");
    md_ref key = fixture_ref(&f, MD_KIND_ITEM, "key");
    fixture_place(&f, fixture_player(&f, 1), 140, 20);
    fixture_run(&f, 1);
    fixture_act(&f, "slay", 0, fixture_player(&f, 1));
    fixture_run(&f, 1);
    fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
    fixture_command(&f, 3, MD_COMMAND_JOIN, 0);
    expect_equal("dropped", fixture_lying(&f, "key"), 0);
    expect_equal("the partner's", md_view_player(f.world, 0).keys[0], key);
    expect_equal("the newcomer's", md_view_player(f.world, 3).keys[0], key);
    fixture_destroy(&f);
}

static void test_M11_every_player_gets_the_levels_kit(void **state)
{
    (void)state;
    fixture f =
        party("@@..", "weapon 'rifle' { projectile = 'slug' } perk 'keen' {} status 'fit' {}"
                      "item 'charm' { pack = 3 } patch.level 'here' { kit = {"
                      "  weapons = 'rifle', perks = 'keen', statuses = 'fit',"
                      "  items = { 'charm', 'charm' } } }");
    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    for (uint32_t i = 0; i < 3; i++) {
        md_player_view player = md_view_player(f.world, i);
        expect_equal("gun", player.weapon, fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
        expect_equal("charms", player.pack[0].count, 2);
        expect_equal("perk", fixture_wears(&f, player.body, "keen"), 1);
        expect_equal("status", fixture_wears(&f, player.body, "fit"), 1);
    }
    fixture_destroy(&f);
}

static void test_C14_a_crowd_behind_a_wall_walks_round_and_does_not_pile_up(void **state)
{
    (void)state;
    enum {
        CROWD = 150
    };
    fixture f = fixture_on("..................\n..................\n.........#........\n"
                           ".........#........\n.........#........\n.........#........\n"
                           ".........#.....@..\n.........#........\n.........#........\n"
                           ".........#........\n.........#........\n.........#........",
                           "%s patch.mode 'bare' { crowd = { push = 0.1, brake = 1.5 } }", cast);
    f.setup.invulnerable = true;
    fixture_restart(&f);
    md_body_id crowd[CROWD];
    for (uint32_t i = 0; i < CROWD; i++)
        crowd[i] = fixture_spawn(&f, "runner", 100 + 24 * (float)(i % 10), 120 + 2.3f * (float)i);
    /* They queue at the gap, and the queue never stops moving. */
    for (uint32_t behind = CROWD; behind > 0;) {
        uint32_t before = behind;
        fixture_run(&f, 5 * MD_TICK_RATE);
        behind = 0;
        for (uint32_t i = 0; i < CROWD; i++)
            behind += fixture_body(&f, crowd[i]).position.x < 400;
        expect_between("still behind the wall", behind, 0, before - md_min_u32(before, 10));
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_M7_a_sleeper_stands_until_it_sees_a_player_near),
        cmocka_unit_test(test_M7_a_shot_is_heard_round_a_corner_but_not_through_a_shut_door),
        cmocka_unit_test(test_M7_a_wound_or_an_alarm_wakes_and_a_sign_can_be_exempt),
        cmocka_unit_test(test_M8_a_traveller_finds_an_area_however_far_and_waits_at_a_shut_gate),
        cmocka_unit_test(test_M8_a_leash_holds_a_traveller_near_the_players),
        cmocka_unit_test(test_M8_a_follower_comes_round_walls_and_keeps_its_distance),
        cmocka_unit_test(test_M8_only_a_traveller_that_fights_turns_aside),
        cmocka_unit_test(test_M9_a_gate_that_shuts_brings_the_rest_to_whoever_set_it_off),
        cmocka_unit_test(test_M9_a_gate_that_cuts_nobody_off_moves_nobody),
        cmocka_unit_test(test_M9_a_lift_that_leaves_for_good_takes_everyone),
        cmocka_unit_test(test_M9_nobody_is_revived_in_a_sealed_room),
        cmocka_unit_test(test_M9_the_fallen_are_brought_within_help_with_what_they_dropped),
        cmocka_unit_test(test_M10_a_shared_key_outlasts_its_finder_and_goes_to_newcomers),
        cmocka_unit_test(test_M11_every_player_gets_the_levels_kit),
        cmocka_unit_test(test_C14_a_crowd_behind_a_wall_walks_round_and_does_not_pile_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
