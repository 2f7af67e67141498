/* What walls do to shots, sight and paths: rules D1, C5, C11 and C14. */
#include "support/fixture.h"

static const char runner[] =
    "patch.creature 'hero' { health = 1e6 } patch.mode 'bare' { crowd = { push = 0.1, brake = 1.5 "
    "} }"
    "creature 'runner' { body = 'monster', speed = 120, bite = 1, steering = 'charge' }"
    "script 'open' { operate { area = 'door' } } patch.area 'door' { automatic = false }";

static float gap_to_player(const fixture *f, md_body_id id)
{
    return md_distance(fixture_body(f, id).position,
                       fixture_body(f, fixture_player(f, 0)).position);
}

static void test_D1_a_shot_stops_at_a_wall_or_a_shut_door_at_any_speed(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        int speed, radius;
        bool open, hits;
    } cases[] = {{"@..#..", 600, 1, false, false},  {"@..#..", 20000, 1, false, false},
                 {"@..#..", 600, 50, false, false}, {"@..D..", 600, 1, false, false},
                 {"@..D..", 600, 1, true, true},    {"@~=L..", 600, 1, false, true}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on(cases[i].map,
                               "%s patch.projectile 'slug' { speed = %d, radius = %d, on = { "
                               "finish = store('a', var.x) } }",
                               runner, cases[i].speed, cases[i].radius);
        md_body_id dummy = fixture_spawn(&f, "dummy", 172, 20);
        if (cases[i].open)
            fixture_act(&f, "open", 0, 0);
        fixture_run(&f, 30);
        fixture_shoot(&f, 200, 20);
        fixture_run(&f, 20);
        expect_equal(cases[i].map, fixture_damage_taken(&f, dummy), cases[i].hits ? 10 : 0);
        expect_equal("wall impacts", fixture_count(&f, MD_EVENT_WALL_IMPACT, ANYBODY),
                     !cases[i].hits);
        expect_within("where it finished", fixture_variable(&f, "a"), cases[i].hits ? 0 : 119, 1);
        expect_equal("in flight", md_view_shot_count(f.world), 0);
        fixture_destroy(&f);
    }
}

static void
test_D1_no_muzzle_reaches_through_a_wall_and_no_shot_slips_between_two_corners(void **state)
{
    (void)state;
    fixture f = fixture_on("@#.\n"
                           "#..\n"
                           "...",
                           "patch.mode 'bare' { handling = { muzzle = 70 } }");
    md_body_id dummies[] = {fixture_spawn(&f, "dummy", 100, 20),
                            fixture_spawn(&f, "dummy", 100, 100)};
    for (size_t i = 0; i < MD_COUNT(dummies); i++) {
        md_vec at = fixture_body(&f, dummies[i]).position;
        fixture_shoot(&f, at.x, at.y);
        fixture_run(&f, 20);
        expect_equal("damage", fixture_damage_taken(&f, dummies[i]), 0);
    }
    expect_equal("wall impacts", fixture_count(&f, MD_EVENT_WALL_IMPACT, ANYBODY), 2);
    fixture_destroy(&f);
}

static void test_D1_a_lobbed_shot_ends_at_the_aim_point_or_rests_against_a_wall(void **state)
{
    (void)state;
    static const struct {
        float aim, end;
    } cases[] = {{96, 96}, {230, 159}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on("@...#.", "patch.projectile 'slug' { lobbed = true, seconds = 1, on "
                                         "= { finish = store('a', var.x) } }");
        fixture_shoot(&f, cases[i].aim, 20);
        fixture_run(&f, 58);
        expect_equal("before its time", fixture_variable(&f, "a"), 0);
        fixture_run(&f, 1);
        expect_within("end", fixture_variable(&f, "a"), cases[i].end, 1);
        fixture_destroy(&f);
    }
}

static void test_D1_a_wall_shelters_from_blasts_bites_and_pickups(void **state)
{
    (void)state;
    fixture f =
        fixture_on("...\n"
                   "@#.\n"
                   "...",
                   "patch.body 'monster' { reach = 200 } patch.creature 'dummy' { bite = 1 }"
                   "item 'coin' { radius = 200 } script 'boom' { blast { radius = 500, amount = 9, "
                   "falloff = 0 } }");
    md_body_id hidden = fixture_spawn(&f, "dummy", 100, 60),
               exposed = fixture_spawn(&f, "dummy", 20, 100);
    fixture_drop(&f, "coin", 85, 60);
    fixture_act(&f, "boom", fixture_player(&f, 0), 0);
    fixture_run(&f, 1);
    expect_equal("blast", fixture_damage_taken(&f, hidden), 0);
    expect_equal("blast in the open", fixture_damage_taken(&f, exposed), 9);
    expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, hidden), 0);
    expect_equal("bites in the open", fixture_count(&f, MD_EVENT_BITE, exposed), 1);
    expect_equal("coins", fixture_lying(&f, "coin"), 1);
    fixture_destroy(&f);
}

static void test_C5_a_wall_hides_a_hostile_creature_but_a_player_is_always_found(void **state)
{
    (void)state;
    fixture f = fixture_on("@#....D..", "%s creature 'ally' { body = 'hero' }", runner);
    md_body_id dummy = fixture_spawn(&f, "dummy", 220, 20),
               ally = fixture_spawn(&f, "ally", 300, 20);
    fixture_run(&f, 16);
    expect_equal("door shut", fixture_body(&f, dummy).target, fixture_player(&f, 0));
    expect_equal("the ally's target", fixture_body(&f, ally).target, 0);
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 30 + 16);
    expect_equal("door open", fixture_body(&f, dummy).target, ally);
    fixture_destroy(&f);
}

static void test_C11_a_ranged_creature_needs_a_line_of_sight(void **state)
{
    (void)state;
    fixture f = fixture_on("@..D..",
                           "%s patch.creature 'dummy' { ranged = { projectile = 'slug', interval = "
                           "0.1, aimed = true } }",
                           runner);
    md_body_id dummy = fixture_spawn(&f, "dummy", 220, 20);
    fixture_run(&f, 60);
    fixture_act(&f, "open", 0, 0);
    expect_equal("ticks to its first shot", fixture_run_until(&f, MD_EVENT_FIRE, 60), 31);
    expect_equal("shots", fixture_count(&f, MD_EVENT_FIRE, dummy), 1);
    fixture_destroy(&f);
}

static void
test_C14_a_creature_of_any_steering_size_and_speed_finds_its_way_out_of_a_trap_and_through_a_maze(
    void **state)
{
    (void)state;
    static const char *const variants[] = {"",
                                           "steering = 'flank'",
                                           "steering = 'wide_flank'",
                                           "steering = 'tight_flank'",
                                           "size = 10",
                                           "size = 150",
                                           "speed = 40",
                                           "speed = 400",
                                           "speed = 1200",
                                           "turn_rate = 3",
                                           "body = 'bat'",
                                           "stop_and_go = { run = 0.5, stop = 0.2 }"};
    for (size_t i = 0; i < MD_COUNT(variants); i++) {
        fixture f = fixture_on(
            "################\n"
            "#....#.........#\n"
            "#.##.#.######..#\n"
            "#.@#.#.#.......#\n"
            "####.#.#.......#\n"
            "#....#.######..#\n"
            "#.####.........#\n"
            "#......#########\n"
            "################",
            "%s body 'bat' { hover = 30, factions = { 'evil' } } patch.creature 'runner' { %s }",
            runner, variants[i]);
        fixture_spawn_facing(&f, "runner", (md_vec){340, 140}, MD_TAU / 2);
        if (!fixture_run_until(&f, MD_EVENT_BITE, 60 * 70))
            fail_msg("with { %s } it never arrives", variants[i]);
        fixture_destroy(&f);
    }
}

static void
test_C14_a_crowd_on_the_far_side_of_a_wall_walks_round_and_does_not_pile_up(void **state)
{
    (void)state;
    fixture f = fixture_on("....................\n"
                           "....................\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "...@......#.........\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "..........#.........\n"
                           "....................\n"
                           "....................",
                           "%s patch.creature 'runner' { steering = 'flank' }"
                           "script 'fill' { spawn { creature = 'runner', count = 100, at = "
                           "'origin', x = random(460, 700), y = random(120, 400) } }",
                           runner);
    fixture_act(&f, "fill", 0, 0);
    fixture_run(&f, 60 * 25);
    md_body_id crowd[100];
    expect_equal("crowd", fixture_census(&f, "runner", crowd, 100), 100);
    for (size_t i = 0; i < MD_COUNT(crowd); i++)
        expect_between("x", fixture_body(&f, crowd[i]).position.x, 0, 400);
    fixture_destroy(&f);
}

static void test_C14_a_walker_goes_by_the_stairs_or_rides_a_lift(void **state)
{
    (void)state;
    static const char *const maps[] = {"^==....\n"
                                       "===....\n"
                                       "===....\n"
                                       "2-.....",
                                       "^==....\n"
                                       "===....\n"
                                       "===....\n"
                                       "L......"};
    for (size_t i = 0; i < MD_COUNT(maps); i++) {
        fixture f = fixture_on(
            maps[i],
            "%s sign('^', { tile = 'ledge', start = true }) tile 'second' { floor = 40 }"
            "sign('2', { tile = 'second' }) patch.area 'lift' { automatic = true, wait = 1 }",
            runner);
        fixture_spawn(&f, "runner", 220, 20);
        if (!fixture_run_until(&f, MD_EVENT_BITE, 60 * 15))
            fail_msg("it never arrives on\n%s", maps[i]);
        fixture_destroy(&f);
    }
}

static void
test_C14_a_creature_that_can_neither_see_nor_reach_its_target_waits_for_the_door(void **state)
{
    (void)state;
    fixture f = fixture_on("@..#....\n"
                           "...#....\n"
                           "...D....",
                           "%s", runner);
    md_body_id id = fixture_spawn(&f, "runner", 260, 20);
    fixture_run(&f, 120);
    expect_point("waiting", fixture_body(&f, id).position, 260, 20);
    fixture_act(&f, "open", 0, 0);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_BITE, 300), 0);
    fixture_destroy(&f);
}

static void test_C14_a_creature_follows_a_target_that_moves_behind_another_wall(void **state)
{
    (void)state;
    fixture f = fixture_on("@..#....#...\n"
                           "...#....#...\n"
                           "............",
                           "%s", runner);
    md_body_id id = fixture_spawn(&f, "runner", 240, 20);
    fixture_run(&f, 40);
    assert_true(fixture_body(&f, id).detour);
    fixture_place(&f, fixture_player(&f, 0), 440, 20);
    fixture_run(&f, 240);
    expect_between("gap", gap_to_player(&f, id), 0, 30);
    assert_false(fixture_body(&f, id).detour);
    fixture_destroy(&f);
}

static void test_C14_a_creature_from_outside_finds_its_way_past_a_wall_on_the_edge(void **state)
{
    (void)state;
    fixture f = fixture_on("..#######..\n"
                           "...........\n"
                           "...........\n"
                           ".....@.....",
                           "%s", runner);
    fixture_spawn_facing(&f, "runner", (md_vec){220, -40}, MD_TAU / 4);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_BITE, 600), 0);
    fixture_destroy(&f);
}

static void test_C14_followers_come_round_a_wall_after_their_leader(void **state)
{
    (void)state;
    fixture f =
        fixture_on("@....#.......\n"
                   ".....#.......\n"
                   ".....#.......\n"
                   ".....#.......\n"
                   ".............",
                   "%s creature 'guard' { body = 'monster', speed = 120, steering = 'escort' }"
                   "patch.creature 'runner' { followers = { { creature = 'guard', count = 3, x = "
                   "60, y = 30 * var.index } } }",
                   runner);
    fixture_spawn(&f, "runner", 300, 20);
    fixture_run(&f, 600);
    md_body_id guards[3];
    expect_equal("guards", fixture_census(&f, "guard", guards, 3), 3);
    for (size_t i = 0; i < MD_COUNT(guards); i++)
        expect_between("gap", gap_to_player(&f, guards[i]), 0, 150);
    fixture_destroy(&f);
}

static void test_C14_a_creature_finds_its_way_round_a_wall_to_another_creature(void **state)
{
    (void)state;
    fixture f = fixture_on("@#...#...\n"
                           "##...#...\n"
                           "##.......",
                           "%s patch.body 'monster' { grudge = 1 }"
                           "script 'poke' { damage { to = 'other', amount = 1 } }",
                           runner);
    md_body_id hunter = fixture_spawn(&f, "runner", 140, 20),
               culprit = fixture_spawn(&f, "dummy", 300, 20);
    fixture_act(&f, "poke", culprit, hunter);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_BITE, 300), 0);
    expect_equal("victim", fixture_event(&f, MD_EVENT_BITE, hunter, 0).other, culprit);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_D1_a_shot_stops_at_a_wall_or_a_shut_door_at_any_speed),
        cmocka_unit_test(
            test_D1_no_muzzle_reaches_through_a_wall_and_no_shot_slips_between_two_corners),
        cmocka_unit_test(test_D1_a_lobbed_shot_ends_at_the_aim_point_or_rests_against_a_wall),
        cmocka_unit_test(test_D1_a_wall_shelters_from_blasts_bites_and_pickups),
        cmocka_unit_test(test_C5_a_wall_hides_a_hostile_creature_but_a_player_is_always_found),
        cmocka_unit_test(test_C11_a_ranged_creature_needs_a_line_of_sight),
        cmocka_unit_test(
            test_C14_a_creature_of_any_steering_size_and_speed_finds_its_way_out_of_a_trap_and_through_a_maze),
        cmocka_unit_test(
            test_C14_a_crowd_on_the_far_side_of_a_wall_walks_round_and_does_not_pile_up),
        cmocka_unit_test(test_C14_a_walker_goes_by_the_stairs_or_rides_a_lift),
        cmocka_unit_test(
            test_C14_a_creature_that_can_neither_see_nor_reach_its_target_waits_for_the_door),
        cmocka_unit_test(test_C14_a_creature_follows_a_target_that_moves_behind_another_wall),
        cmocka_unit_test(test_C14_a_creature_from_outside_finds_its_way_past_a_wall_on_the_edge),
        cmocka_unit_test(test_C14_followers_come_round_a_wall_after_their_leader),
        cmocka_unit_test(test_C14_a_creature_finds_its_way_round_a_wall_to_another_creature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
