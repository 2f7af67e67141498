/* Rules H1 to H3, I2 and S3: walls, heights, lifts and liquids. */
#include "support/fixture.h"

static const char flyer[] =
    "body 'bat' { radius = 10, hover = 30, factions = { 'evil' } }"
    "creature 'bat' { body = 'bat', speed = 120, bite = 1, steering = 'charge' }";
static const char levers[] = "script 'raise' { operate { area = 'lift' } }"
                             "script 'lower' { operate { area = 'lift', to = 'close' } }";

static md_body_view hero(const fixture *f)
{
    return fixture_body(f, fixture_player(f, 0));
}

static void test_H1_a_walker_climbs_a_small_step_and_no_more(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double height, x, z;
    } cases[] = {{"a step", 20, 100, 20}, {"a hair more", 20.5, 70, 0}, {"a pit", -300, 100, -300}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on("@.--", "patch.tile 'step' { floor = %g }", cases[i].height);
        fixture_walk(&f, 1, 0, 40);
        fixture_run(&f, 60);
        expect_near(cases[i].name, hero(&f).position.x, cases[i].x);
        expect_near(cases[i].name, hero(&f).z, cases[i].z);
        expect_near(cases[i].name, hero(&f).floor, cases[i].z);
        fixture_destroy(&f);
    }
}

static void test_H1_stairs_lead_up_a_ledge_and_gravity_brings_a_walker_down_from_it(void **state)
{
    (void)state;
    fixture f = fixture_on("@-2=..", "tile 'second' { floor = 40 } sign('2', { tile = 'second' })");
    fixture_walk(&f, 1, 0, 69);
    expect_near("on top", hero(&f).z, 60);
    fixture_walk(&f, 1, 0, 10);
    expect_within("after 10 ticks of falling", hero(&f).z, 60 - 900.0 / 3600 * 55, 0.01);
    fixture_run(&f, 12);
    expect_equal("landed", hero(&f).z, 0);
    fixture_walk(&f, -1, 0, 30);
    expect_near("no way back", hero(&f).position.x, 170);
    fixture_destroy(&f);
}

static void test_H1_a_flyer_crosses_ledges_and_liquids_above_the_floor(void **state)
{
    (void)state;
    fixture f =
        fixture_on("@.~~.====..",
                   "%s patch.liquid 'water' { speed = 0, damage = { per_second = 60 } }", flyer);
    md_body_id bat = fixture_spawn_facing(&f, "bat", (md_vec){420, 20}, MD_TAU / 2);
    float highest = 0;
    for (int tick = 0; tick < 200; tick++) {
        fixture_run(&f, 1);
        md_body_view body = fixture_body(&f, bat);
        assert_true(body.z > body.floor);
        highest = md_max(highest, body.z);
    }
    expect_near("over the ledge", highest, 90);
    expect_near("beyond it", fixture_body(&f, bat).z, 30);
    expect_near("harm from the liquid", fixture_damage_taken(&f, bat), 0);
    assert_true(fixture_count(&f, MD_EVENT_BITE, bat) > 0);
    fixture_destroy(&f);
}

static void test_H1_no_speed_size_push_or_flight_takes_a_body_through_a_wall(void **state)
{
    (void)state;
    static const char *const bodies[] = {"radius = 1", "radius = 18", "radius = 200",
                                         "hover = 400"};
    for (size_t i = 0; i < MD_COUNT(bodies); i++) {
        fixture f = fixture_on(
            "@#..........\n"
            "##..........\n"
            "............\n"
            "............\n"
            "............\n"
            "............\n"
            "............\n"
            "............\n"
            "............\n"
            "............\n"
            "..........##\n"
            "..........#.",
            "patch.body 'hero' { %s } patch.body 'monster' { %s } patch.creature 'hero' { speed = "
            "1200 }"
            "patch.creature 'dummy' { speed = 1200 }"
            "script 'shove' { push { to = { who = 'bodies', at = 'origin' }, amount = -1000 } }",
            bodies[i], bodies[i]);
        md_body_id dummy = fixture_spawn(&f, "dummy", 460, 460);
        for (int tick = 0; tick < 30; tick++) {
            fixture_act(&f, "shove", 0, 0);
            fixture_walk(&f, 1, tick % 3 - 1, 1);
            expect_between(bodies[i], md_max(hero(&f).position.x, hero(&f).position.y), 0, 40);
            md_vec at = fixture_body(&f, dummy).position;
            expect_between(bodies[i], md_min(at.x, at.y), 440, 480);
        }
        fixture_destroy(&f);
    }
}

static void test_H1_a_body_slides_along_a_wall_and_a_wide_one_fits_a_gap_of_one_cell(void **state)
{
    (void)state;
    fixture f = fixture_on(".....\n"
                           ".@#..\n"
                           "..#..\n"
                           ".....\n"
                           "..#..\n"
                           "..#..",
                           "patch.body 'hero' { radius = 30 }");
    fixture_walk(&f, 1, 1, 20);
    expect_point("sliding", hero(&f).position, 62, 60 + 20 * 1.41421);
    fixture_walk(&f, 0, 1, 26);
    fixture_walk(&f, 1, 0, 50);
    expect_near("through", hero(&f).position.x, 162);
    fixture_destroy(&f);
}

static void test_H1_bites_and_pickups_need_about_equal_heights_and_shots_do_not(void **state)
{
    (void)state;
    static const struct {
        double height;
        bool reaches;
    } cases[] = {{20, true}, {21, false}, {-20, true}, {-21, false}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on("...\n"
                               "@=.\n"
                               "...",
                               "patch.tile 'ledge' { floor = %g } item 'coin' {}"
                               "patch.creature 'dummy' { bite = 1 }",
                               cases[i].height);
        fixture_place(&f, fixture_player(&f, 0), 30, 60);
        md_body_id dummy = fixture_spawn(&f, "dummy", 50, 60);
        fixture_drop(&f, "coin", 45, 60);
        fixture_shoot(&f, 100, 60);
        expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, dummy), cases[i].reaches);
        expect_equal("pickups", fixture_count(&f, MD_EVENT_PICKUP, ANYBODY), cases[i].reaches);
        expect_near("shot", fixture_damage_taken(&f, dummy), 10);
        fixture_destroy(&f);
    }
}

static void test_H1_what_is_put_in_a_wall_lands_on_the_nearest_open_floor(void **state)
{
    (void)state;
    fixture f = fixture_on("@####\n"
                           "###=#\n"
                           "#####",
                           "item 'coin' {}");
    md_body_view dummy = fixture_body(&f, fixture_spawn(&f, "dummy", 110, 70));
    expect_point("body", dummy.position, 140, 60);
    expect_equal("its height", dummy.z, 60);
    fixture_drop(&f, "coin", 165, 85);
    expect_point("item", fixture_item(&f, "coin", 0).position, 140, 60);
    expect_equal("its height", fixture_item(&f, "coin", 0).z, 60);
    fixture_destroy(&f);
}

static void test_P2_a_prop_blocks_a_player_who_slides_round_it(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "body 'crate' { radius = 20, prop = true } creature 'crate' { body = 'crate' }");
    md_body_id crate = fixture_spawn(&f, "crate", 1050, 1000);
    fixture_walk(&f, 1, 0, 30);
    expect_point("head on", hero(&f).position, 1020, 1000);
    fixture_walk(&f, 0, 1, 4);
    for (int tick = 0; tick < 60; tick++) {
        fixture_walk(&f, 1, 0, 1);
        assert_true(md_distance(hero(&f).position, fixture_body(&f, crate).position) > 29.99f);
    }
    assert_true(hero(&f).position.x > 1080);
    fixture_destroy(&f);
}

static void test_H2_a_lift_carries_players_creatures_and_props_up_and_down(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "LLL@", "%s body 'crate' { prop = true } creature 'crate' { body = 'crate' }", levers);
    md_body_id riders[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 60, 20),
                           fixture_spawn(&f, "crate", 100, 20)};
    md_body_id bystander = fixture_spawn(&f, "dummy", 140, 20);
    fixture_place(&f, riders[0], 20, 20);
    fixture_run(&f, 5);
    for (int tick = 0; tick < 120; tick++) {
        if (tick % 60 == 0)
            fixture_act(&f, tick ? "lower" : "raise", 0, 0);
        fixture_run(&f, 1);
        int height = tick < 60 ? tick + 1 : 119 - tick;
        expect_within("floor", md_view_cell(f.world, 1, 0).floor, height, 0.001);
        for (size_t i = 0; i < MD_COUNT(riders); i++)
            expect_within("rider", fixture_body(&f, riders[i]).z, height, 0.001);
    }
    expect_equal("bystander", fixture_body(&f, bystander).z, 0);
    fixture_destroy(&f);
}

static void test_H2_a_raised_lift_is_a_ledge_and_leads_on_to_one(void **state)
{
    (void)state;
    fixture f = fixture_on("@L==", "%s", levers);
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 60);
    fixture_walk(&f, 1, 0, 20);
    expect_near("below it", hero(&f).position.x, 30);
    fixture_act(&f, "lower", 0, 0);
    fixture_walk(&f, 1, 0, 90);
    expect_near("on it", hero(&f).position.x, 70);
    fixture_act(&f, "raise", 0, 0);
    fixture_walk(&f, 1, 0, 90);
    expect_near("beyond it", hero(&f).position.x, 150);
    expect_near("height", hero(&f).z, 60);
    fixture_destroy(&f);
}

static void test_H2_a_stopped_lift_stands_until_it_is_sent_on(void **state)
{
    (void)state;
    fixture f =
        fixture_on("@L", "%s script 'halt' { operate { area = 'lift', to = 'stop' } }", levers);
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 30);
    fixture_act(&f, "halt", 0, 0);
    float halfway = md_view_cell(f.world, 1, 0).floor;
    expect_within("on its way", halfway, 30, 2);
    fixture_run(&f, 120);
    expect_equal("standing", md_view_cell(f.world, 1, 0).floor, halfway);
    expect_equal("step", md_view_fixture(f.world, 1).step, 0);
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 31);
    expect_near("at the top", md_view_cell(f.world, 1, 0).floor, 60);
    fixture_destroy(&f);
}

static void test_H2_an_automatic_lift_waits_at_each_end(void **state)
{
    (void)state;
    fixture f = fixture_on("@L", "patch.area 'lift' { automatic = true, wait = 0.5 }");
    static const struct {
        int ticks;
        double floor;
    } stages[] = {{30, 0}, {30, 30}, {30, 60}, {30, 60}, {60, 0}, {30, 0}, {1, 1}};
    for (size_t i = 0; i < MD_COUNT(stages); i++) {
        fixture_run(&f, stages[i].ticks);
        expect_within("floor", md_view_cell(f.world, 1, 0).floor, stages[i].floor, 0.001);
    }
    fixture_destroy(&f);
}

static void test_P5_lifts_and_doors_run_on_scaled_time(void **state)
{
    (void)state;
    fixture f = fixture_on("@...LD",
                           "%s status 'slow' { stats = { time_scale = 0.25 } }"
                           "script 'open' { operate { area = 'door' } }",
                           levers);
    fixture_grant(&f, fixture_player(&f, 0), "slow");
    fixture_act(&f, "raise", 0, 0);
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 60);
    expect_within("lift", md_view_fixture(f.world, 1).openness, 0.25, 0.001);
    expect_within("door", md_view_fixture(f.world, 2).openness, 0.5, 0.001);
    fixture_destroy(&f);
}

static void test_I2_an_item_rides_a_lift(void **state)
{
    (void)state;
    fixture f = fixture_on("@..\n"
                           "..L\n"
                           "...",
                           "%s item 'coin' {}", levers);
    fixture_drop(&f, "coin", 85, 60);
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 60);
    expect_near("up", fixture_item(&f, "coin", 0).z, 60);
    fixture_act(&f, "lower", 0, 0);
    fixture_run(&f, 1);
    expect_near("keeping to the floor", fixture_item(&f, "coin", 0).z, 59);
    fixture_destroy(&f);
}

static void test_I2_an_item_falls_from_where_it_was_dropped(void **state)
{
    (void)state;
    fixture f = fixture_with("%s item 'coin' {} script 'lay' { drop { item = 'coin' } }", flyer);
    fixture_act(&f, "lay", fixture_spawn(&f, "bat", 300, 300), 0);
    expect_near("let go", fixture_item(&f, "coin", 0).z, 30);
    fixture_run(&f, 10);
    expect_near("falling", fixture_item(&f, "coin", 0).z, 30 - 900.0 / 3600 * 55);
    fixture_run(&f, 10);
    expect_equal("landed", fixture_item(&f, "coin", 0).z, 0);
    fixture_destroy(&f);
}

static void test_H3_a_liquid_slows_those_who_stand_in_it(void **state)
{
    (void)state;
    fixture f =
        fixture_on("@~...\n"
                   "~~~~~",
                   "patch.liquid 'water' { speed = 0.5 } patch.creature 'dummy' { speed = 60 }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 100, 60);
    fixture_walk(&f, 1, 0, 10);
    expect_near("creature", md_length(fixture_body(&f, dummy).step), 0.5);
    expect_equal("liquid", hero(&f).liquid, fixture_ref(&f, MD_KIND_LIQUID, "water"));
    fixture_walk(&f, 1, 0, 40);
    expect_near("wading", hero(&f).position.x, 80);
    fixture_walk(&f, 1, 0, 10);
    expect_near("out again", hero(&f).position.x, 100);
    expect_equal("liquid", hero(&f).liquid, 0);
    expect_equal("splashes", fixture_count(&f, MD_EVENT_SPLASH, fixture_player(&f, 0)), 1);
    fixture_destroy(&f);
}

static void test_H3_a_liquid_hurts_through_the_door(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@~~~~",
        "damage_type 'acid' {}"
        "patch.liquid 'water' { damage = { per_second = 60, type = 'acid' } }"
        "status 'oiled' { taken = { acid = 0.25 } } status 'shell' { stats = { shielded = 1 } }");
    md_body_id plain = fixture_spawn(&f, "dummy", 100, 20);
    md_body_id oiled = fixture_spawn(&f, "dummy", 140, 20);
    md_body_id shielded = fixture_spawn(&f, "dummy", 180, 20);
    fixture_grant(&f, oiled, "oiled");
    fixture_grant(&f, shielded, "shell");
    fixture_place(&f, fixture_player(&f, 0), 60, 20);
    fixture_run(&f, 120);
    expect_near("plain", fixture_damage_taken(&f, plain), 120);
    expect_near("resistant", fixture_damage_taken(&f, oiled), 30);
    expect_near("shielded", fixture_damage_taken(&f, shielded), 0);
    expect_equal("the player's killer", md_view_player(f.world, 0).killed_by.kind, MD_KIND_LIQUID);
    fixture_destroy(&f);
}

static void test_H3_a_liquid_grants_its_status_which_runs_out_on_dry_land(void **state)
{
    (void)state;
    fixture f =
        fixture_on("@~", "status 'wet' { seconds = 0.5 } patch.liquid 'water' { status = 'wet' }");
    md_body_id player = fixture_player(&f, 0);
    fixture_walk(&f, 1, 0, 9);
    expect_equal("on the bank", fixture_wears(&f, player, "wet"), 0);
    fixture_walk(&f, 1, 0, 100);
    fixture_place(&f, player, 20, 20);
    fixture_run(&f, 28);
    expect_equal("dripping", fixture_wears(&f, player, "wet"), 1);
    fixture_run(&f, 3);
    expect_equal("dry", fixture_wears(&f, player, "wet"), 0);
    expect_equal("starts", fixture_count(&f, MD_EVENT_STATUS_START, player), 1);
    fixture_destroy(&f);
}

static void test_S3_only_the_liquids_that_a_status_lists_end_it(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@~o~~",
        "%s liquid 'oil' {} tile 'slick' { liquid = 'oil' } sign('o', { tile = 'slick' })"
        "status 'burn' { stacks = 2, doused_by = { 'water' }, on = { finish = tally('a') } } "
        "status 'itch' {}"
        "patch.creature 'bat' { speed = 0 }",
        flyer);
    md_body_id player = fixture_player(&f, 0);
    md_body_id bodies[] = {player, fixture_spawn(&f, "dummy", 140, 20),
                           fixture_spawn(&f, "dummy", 100, 20), fixture_spawn(&f, "bat", 180, 20)};
    for (size_t i = 0; i < MD_COUNT(bodies); i++) {
        fixture_grant(&f, bodies[i], "burn");
        fixture_grant(&f, bodies[i], "burn");
        fixture_grant(&f, bodies[i], "itch");
    }
    fixture_walk(&f, 1, 0, 9);
    expect_equal("on the bank", fixture_wears(&f, player, "burn"), 2);
    fixture_walk(&f, 1, 0, 1);
    expect_equal("on entry", fixture_wears(&f, player, "burn"), 0);
    expect_equal("another status", fixture_wears(&f, player, "itch"), 1);
    expect_equal("a creature", fixture_wears(&f, bodies[1], "burn"), 0);
    expect_equal("in another liquid", fixture_wears(&f, bodies[2], "burn"), 2);
    expect_equal("above it", fixture_wears(&f, bodies[3], "burn"), 2);
    expect_equal("finish rules", fixture_variable(&f, "a"), 4);
    fixture_destroy(&f);
}

static void test_a_level_places_its_players_creatures_and_items_and_starts_its_rules(void **state)
{
    (void)state;
    fixture f = fixture_on(
        ".@.z\n"
        "i..@",
        "item 'coin' { lifetime = 0.1 } status 'dusk' {}"
        "sign('z', { creature = 'dummy', heading = 2, tile = 'step' }) sign('i', { item = 'coin' })"
        "patch.level 'here' { statuses = { 'dusk' }, on = { start = store('a', var.alive) } }");
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id dummy = 0;
    expect_equal("creatures", fixture_census(&f, "dummy", &dummy, 1), 1);
    expect_point("creature", fixture_body(&f, dummy).position, 140, 20);
    expect_angle("its heading", fixture_body(&f, dummy).heading, 2);
    fixture_run(&f, 30);
    expect_point("size", md_view_run(f.world).size, 160, 80);
    expect_point("first player", hero(&f).position, 60, 20);
    expect_point("second player", fixture_body(&f, fixture_player(&f, 1)).position, 140, 60);
    expect_point("item, which does not fade", fixture_item(&f, "coin", 0).position, 20, 60);
    expect_equal("status", fixture_wears(&f, 0, "dusk"), 1);
    expect_equal("rule", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

static void test_a_level_that_repeats_covers_the_modes_size(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "tile 'floor' {} tile 'wall' { wall = true } patch.mode 'bare' { level = 'rocks' }"
        "level 'rocks' { repeats = true, map = '...\\n.#.', legend = { ['.'] = 'floor', ['#'] = "
        "'wall' } }");
    expect_point("size", md_view_run(f.world).size, 2000, 2000);
    for (int32_t i = 0; i < 51 * 51; i++) {
        int32_t column = i % 51, line = i / 51;
        expect_equal("solid", md_view_cell(f.world, column, line).solid,
                     column % 3 == 1 && line % 2 == 1 && column < 50 && line < 50);
    }
    assert_true(md_distance(hero(&f).position, (md_vec){1020, 1020}) >= 20);
    fixture_destroy(&f);
}

static void test_S10_a_lift_raises_a_weightless_body_and_leaves_it_hanging(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@L", "%s status 'stasis' { seconds = 3, stats = { pinned = 1, weightless = 1 } }", levers);
    md_body_id dummy = fixture_spawn(&f, "dummy", 60, 20);
    fixture_grant(&f, dummy, "stasis");
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 60);
    fixture_act(&f, "lower", 0, 0);
    fixture_run(&f, 100);
    expect_equal("hanging", fixture_body(&f, dummy).z, 60);
    fixture_run(&f, 60);
    expect_equal("fallen", fixture_body(&f, dummy).z, 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_H1_a_walker_climbs_a_small_step_and_no_more),
        cmocka_unit_test(test_H1_stairs_lead_up_a_ledge_and_gravity_brings_a_walker_down_from_it),
        cmocka_unit_test(test_H1_a_flyer_crosses_ledges_and_liquids_above_the_floor),
        cmocka_unit_test(test_H1_no_speed_size_push_or_flight_takes_a_body_through_a_wall),
        cmocka_unit_test(test_H1_a_body_slides_along_a_wall_and_a_wide_one_fits_a_gap_of_one_cell),
        cmocka_unit_test(test_H1_bites_and_pickups_need_about_equal_heights_and_shots_do_not),
        cmocka_unit_test(test_H1_what_is_put_in_a_wall_lands_on_the_nearest_open_floor),
        cmocka_unit_test(test_P2_a_prop_blocks_a_player_who_slides_round_it),
        cmocka_unit_test(test_H2_a_lift_carries_players_creatures_and_props_up_and_down),
        cmocka_unit_test(test_H2_a_raised_lift_is_a_ledge_and_leads_on_to_one),
        cmocka_unit_test(test_H2_a_stopped_lift_stands_until_it_is_sent_on),
        cmocka_unit_test(test_H2_an_automatic_lift_waits_at_each_end),
        cmocka_unit_test(test_P5_lifts_and_doors_run_on_scaled_time),
        cmocka_unit_test(test_I2_an_item_rides_a_lift),
        cmocka_unit_test(test_I2_an_item_falls_from_where_it_was_dropped),
        cmocka_unit_test(test_H3_a_liquid_slows_those_who_stand_in_it),
        cmocka_unit_test(test_H3_a_liquid_hurts_through_the_door),
        cmocka_unit_test(test_H3_a_liquid_grants_its_status_which_runs_out_on_dry_land),
        cmocka_unit_test(test_S3_only_the_liquids_that_a_status_lists_end_it),
        cmocka_unit_test(test_a_level_places_its_players_creatures_and_items_and_starts_its_rules),
        cmocka_unit_test(test_a_level_that_repeats_covers_the_modes_size),
        cmocka_unit_test(test_S10_a_lift_raises_a_weightless_body_and_leaves_it_hanging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
