/* Rules S: effects that last. How they combine is in test_folds.c. */
#include "support/fixture.h"

static void test_S1_an_instance_stores_its_definition_strength_source_and_time(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "status 'hex' { seconds = 9, on = { start = note('a', 1), finish = note('a', 2) } }"
        "script 'hex' { grant { to = 'other', status = 'hex', seconds = 2, strength = 3 } }");
    md_body_id witch = fixture_spawn(&f, "dummy", 300, 300);
    md_body_id wearers[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
    for (size_t i = 0; i < MD_COUNT(wearers); i++) {
        fixture_act(&f, "hex", witch, wearers[i]);
        fixture_run(&f, 30);
        md_status_view hex = fixture_status(&f, wearers[i], "hex");
        expect_equal("strength", hex.strength, 3);
        expect_equal("source", hex.source, witch);
        expect_near("left", hex.left, 1.5);
        expect_equal("ticks to its end", fixture_run_until(&f, MD_EVENT_STATUS_END, 999), 90);
        expect_equal("instances", fixture_wears(&f, wearers[i], "hex"), 0);
    }
    expect_equal("rules", fixture_variable(&f, "a"), 1212);
    fixture_destroy(&f);
}

static void test_S2_status_damage_is_per_second(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int ticks;
        float want;
    } cases[] = {{"half way", 60, 30}, {"at its end", 120, 60}, {"long after", 600, 60}};
    fixture f = fixture_with("status 'ache' { seconds = 2, damage = { per_second = 20 } }"
                             "script 'ache' { grant { status = 'ache', strength = 1.5 } }");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_body_id wearers[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
        fixture_act(&f, "ache", wearers[0], 0);
        fixture_act(&f, "ache", wearers[1], 0);
        fixture_run(&f, cases[i].ticks);
        expect_near(cases[i].name, fixture_damage_taken(&f, wearers[0]), cases[i].want);
        expect_near(cases[i].name, fixture_damage_taken(&f, wearers[1]), cases[i].want);
    }
    fixture_destroy(&f);
}

static void
test_S2_status_damage_is_its_sources_is_no_bite_and_skips_dodge_and_weak_spots(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.body 'monster' { weak_spots = { { factor = 9 } } }"
        "status 'nimble' { stats = { dodge = 1 }, on = { bitten = tally('a'), hurt = tally('a') } }"
        "status 'strong' { stats = { damage_dealt = 2 }, on = { kill = tally('b') } }"
        "status 'ache' { damage = { per_second = 300 } }"
        "script 'ache' { grant { to = 'other', status = 'ache' } }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    fixture_grant(&f, dummy, "nimble");
    fixture_grant(&f, player, "strong");
    fixture_act(&f, "ache", player, dummy);
    fixture_run(&f, 60);
    expect_near("damage", fixture_damage_taken(&f, dummy), 600);
    fixture_run(&f, 60);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, dummy, 0).other, player);
    expect_equal("bitten and hurt rules", fixture_variable(&f, "a"), 0);
    expect_equal("kill rules", fixture_variable(&f, "b"), 1);
    expect_equal("hurt events", fixture_count(&f, MD_EVENT_HURT, dummy), 0);
    fixture_destroy(&f);
}

static void test_S4_immunity_refuses_the_instance_outright(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'pox' { on = { start = tally('a') } }"
                             "status 'jab' { immune = { 'pox' } }"
                             "patch.body 'monster' { immune = { 'pox' } }");
    md_body_id wearers[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
    fixture_grant(&f, wearers[0], "jab");
    for (size_t i = 0; i < MD_COUNT(wearers); i++) {
        fixture_grant(&f, wearers[i], "pox");
        expect_equal("instances", fixture_wears(&f, wearers[i], "pox"), 0);
    }
    expect_equal("start rules", fixture_variable(&f, "a"), 0);
    fixture_destroy(&f);
}

static void test_S5_no_status_outlives_its_wearer(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { limits = { creatures = 1 } }"
                     "status 'curse' { stats = { size = 2 }, on = { finish = tally('a') } }"
                     "patch.creature 'dummy' { on = { death = grant { status = 'curse' } } }"
                     "script 'count' { store('b', wearers('curse')) }");
    md_body_id wearers[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
    for (size_t i = 0; i < MD_COUNT(wearers); i++) {
        fixture_grant(&f, wearers[i], "curse");
        fixture_act(&f, "slay", 0, wearers[i]);
    }
    fixture_run(&f, 1);
    fixture_grant(&f, wearers[0], "curse");
    md_body_id heir = fixture_spawn(&f, "dummy", 500, 500);
    fixture_run(&f, 1);
    fixture_act(&f, "count", 0, 0);
    expect_equal("instances", fixture_variable(&f, "b"), 0);
    expect_equal("finish rules", fixture_variable(&f, "a"), 0);
    expect_near("size of the slot's next body", fixture_body(&f, heir).size, 50);
    fixture_destroy(&f);
}

static void test_S5_a_revived_player_wears_their_perks_anew_without_picking_them_again(void **state)
{
    (void)state;
    fixture f = fixture_with("perk 'fleet' { stats = { speed = 2 }, on = { pick = tally('a') } }"
                             "status 'curse' {} script 'raise' { revive { to = 'fallen' } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_give(&f, player, MD_KIND_PERK, "fleet");
    fixture_grant(&f, player, "curse");
    fixture_act(&f, "slay", 0, player);
    fixture_run(&f, 1);
    expect_equal("worn in death", fixture_wears(&f, player, "fleet"), 0);
    fixture_act(&f, "raise", 0, 0);
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_run(&f, 2);
    expect_near("health", fixture_body(&f, player).health, 100);
    expect_point("step", fixture_body(&f, player).step, 4, 0);
    expect_equal("other statuses", fixture_wears(&f, player, "curse"), 0);
    expect_equal("pick rules", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

static void test_S7_a_status_swaps_the_body_type_but_not_the_factions(void **state)
{
    (void)state;
    fixture f = fixture_with("body 'frog' { radius = 3 } status 'hex' { body = 'frog' }");
    md_ref frog = fixture_ref(&f, MD_KIND_BODY, "frog");
    md_body_id wearers[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
    fixture_grant(&f, wearers[0], "hex");
    fixture_grant(&f, wearers[1], "hex");
    fixture_run(&f, 1);
    assert_true(md_view_hostile(f.world, wearers[0], wearers[1]));
    for (size_t i = 0; i < MD_COUNT(wearers); i++) {
        expect_near("radius", fixture_body(&f, wearers[i]).radius, 3);
        fixture_act(&f, "slay", 0, wearers[i]);
        fixture_run(&f, 1);
        expect_equal("corpse", fixture_event(&f, MD_EVENT_DEATH, wearers[i], 0).ref, frog);
    }
    fixture_destroy(&f);
}

static void test_S10_a_pinned_body_neither_walks_nor_turns_nor_is_pushed(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'stuck' { stats = { pinned = true } }"
                             "creature 'runner' { body = 'monster', speed = 60 }"
                             "script 'gust' { push { to = 'bodies', amount = 50 } }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id runner = fixture_spawn_facing(&f, "runner", (md_vec){500, 500}, 3);
    fixture_act(&f, "gust", 0, 0);
    fixture_grant(&f, player, "stuck");
    fixture_grant(&f, runner, "stuck");
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_run(&f, 10);
    fixture_act(&f, "gust", 0, 0);
    fixture_run(&f, 10);
    expect_point("player", fixture_body(&f, player).position, 1000, 1000);
    expect_point("runner", fixture_body(&f, runner).position, 500, 500);
    expect_angle("heading", fixture_body(&f, runner).heading, 3);
    assert_true(fixture_body(&f, runner).pinned);
    fixture_destroy(&f);
}

static void test_S10_a_second_flag_says_whether_a_pinned_body_falls(void **state)
{
    (void)state;
    fixture f =
        fixture_with("status 'numb' { stats = { pinned = true } }"
                     "status 'held' { stats = { pinned = true, weightless = true } }"
                     "body 'moth' { hover = 60 } creature 'moth' { body = 'moth', speed = 9 }");
    md_body_id numb = fixture_spawn(&f, "moth", 300, 300);
    md_body_id held = fixture_spawn(&f, "moth", 500, 300);
    fixture_run(&f, 60);
    fixture_grant(&f, numb, "numb");
    fixture_grant(&f, held, "held");
    fixture_run(&f, 60);
    expect_equal("with weight", fixture_body(&f, numb).z, 0);
    expect_near("without", fixture_body(&f, held).z, 60);
    fixture_destroy(&f);
}

static void test_S11_the_worlds_and_a_factions_statuses_apply_to_every_matching_body(void **state)
{
    (void)state;
    static const struct {
        const char *affects, *faction;
        bool player, enemy, pet;
    } cases[] = {
        {"all", "nil", true, true, true},        {"players", "nil", true, false, false},
        {"creatures", "nil", false, true, true}, {"enemies", "nil", false, true, false},
        {"all", "'good'", true, false, true},    {"creatures", "'good'", false, false, true},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "creature 'pet' { body = 'hero' }"
            "status 'fog' { seconds = 1, affects = '%s', stats = { size = 2 },"
            "  damage = { per_second = 6 } }"
            "script 'fog' { grant { to = { who = 'world', faction = %s }, status = 'fog' } }",
            cases[i].affects, cases[i].faction);
        md_body_id early = fixture_spawn(&f, "dummy", 300, 300);
        fixture_act(&f, "fog", 0, 0);
        fixture_run(&f, 30);
        md_body_id ids[] = {fixture_player(&f, 0), early, fixture_spawn(&f, "dummy", 500, 300),
                            fixture_spawn(&f, "pet", 700, 300)};
        bool matches[] = {cases[i].player, cases[i].enemy, cases[i].enemy, cases[i].pet};
        fixture_run(&f, 1);
        for (size_t n = 0; n < MD_COUNT(ids); n++)
            expect_near(cases[i].affects, fixture_body(&f, ids[n]).radius, matches[n] ? 20 : 10);
        fixture_run(&f, 40);
        for (size_t n = 0; n < MD_COUNT(ids); n++) {
            expect_near("afterwards", fixture_body(&f, ids[n]).radius, 10);
            expect_near("damage", fixture_damage_taken(&f, ids[n]), matches[n] * (n < 2 ? 6 : 3));
        }
        fixture_destroy(&f);
    }
}

static void test_S11_immunity_keeps_off_what_the_world_wears(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'fog' { stats = { size = 2 } }"
                             "status 'lamp' { seconds = 1, immune = { 'fog' } }"
                             "patch.body 'hero' { immune = { 'fog' } }"
                             "script 'fog' { grant { to = 'world', status = 'fog' } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "fog", 0, 0);
    fixture_grant(&f, dummy, "lamp");
    fixture_run(&f, 30);
    expect_near("immune by type", fixture_body(&f, fixture_player(&f, 0)).radius, 10);
    expect_near("immune by a status", fixture_body(&f, dummy).radius, 10);
    fixture_run(&f, 31);
    expect_near("once that has ended", fixture_body(&f, dummy).radius, 20);
    fixture_destroy(&f);
}

static void test_S2_damage_may_be_a_formula_and_stops_within_a_tick(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'ache' { seconds = 0.025,"
                             "  damage = { per_second = self.max_health / 2 } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    fixture_grant(&f, dummy, "ache");
    fixture_run(&f, 5);
    expect_near("damage", fixture_damage_taken(&f, dummy), 12.5);
    fixture_destroy(&f);
}

static void test_S11_a_factions_status_follows_a_body_that_changes_sides(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'banner' { stats = { size = 2 } }"
                             "status 'charmed' { seconds = 1, factions = { 'good' } }"
                             "script 'raise' { grant { to = { who = 'world', faction = 'good' },"
                             "  status = 'banner' } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "raise", 0, 0);
    fixture_grant(&f, dummy, "charmed");
    fixture_run(&f, 30);
    expect_near("as a member", fixture_body(&f, dummy).radius, 20);
    fixture_run(&f, 31);
    expect_near("afterwards", fixture_body(&f, dummy).radius, 10);
    fixture_destroy(&f);
}

static void test_S7_a_swap_changes_weak_spots_but_neither_immunities_nor_drops(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "damage_type 'fire' {} status 'itch' {} item 'coin' {}"
        "patch.body 'monster' { immune = { 'itch' }, taken = { fire = 0 } }"
        "patch.creature 'dummy' { drops = drop { item = 'coin' } }"
        "body 'frog' { weak_spots = { { factor = 3 } } } status 'hex' { body = 'frog' }"
        "script 'scorch' { damage { amount = 7, type = 'fire' } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1040, 1000);
    fixture_grant(&f, dummy, "hex");
    fixture_grant(&f, dummy, "itch");
    fixture_act(&f, "scorch", dummy, 0);
    fixture_shoot(&f, 1040, 1000);
    expect_near("the shot alone, on a weak spot", fixture_damage_taken(&f, dummy), 30);
    expect_equal("a status that it refuses", fixture_wears(&f, dummy, "itch"), 0);
    fixture_act(&f, "slay", 0, dummy);
    fixture_run(&f, 1);
    expect_equal("drops", fixture_lying(&f, "coin"), 1);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_S1_an_instance_stores_its_definition_strength_source_and_time),
        cmocka_unit_test(test_S2_status_damage_is_per_second),
        cmocka_unit_test(
            test_S2_status_damage_is_its_sources_is_no_bite_and_skips_dodge_and_weak_spots),
        cmocka_unit_test(test_S4_immunity_refuses_the_instance_outright),
        cmocka_unit_test(test_S5_no_status_outlives_its_wearer),
        cmocka_unit_test(
            test_S5_a_revived_player_wears_their_perks_anew_without_picking_them_again),
        cmocka_unit_test(test_S7_a_status_swaps_the_body_type_but_not_the_factions),
        cmocka_unit_test(test_S10_a_pinned_body_neither_walks_nor_turns_nor_is_pushed),
        cmocka_unit_test(test_S10_a_second_flag_says_whether_a_pinned_body_falls),
        cmocka_unit_test(test_S11_the_worlds_and_a_factions_statuses_apply_to_every_matching_body),
        cmocka_unit_test(test_S11_immunity_keeps_off_what_the_world_wears),
        cmocka_unit_test(test_S2_damage_may_be_a_formula_and_stops_within_a_tick),
        cmocka_unit_test(test_S11_a_factions_status_follows_a_body_that_changes_sides),
        cmocka_unit_test(test_S7_a_swap_changes_weak_spots_but_neither_immunities_nor_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
