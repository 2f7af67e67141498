/* The base game's perks, each measured in play. */
#include "base/range.h"

#include <string.h>

static void test_P2_the_player_walks_100_units_a_second(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_within("speed", range_walk(&f, 60), 100, 0.01);
    fixture_destroy(&f);
}

static void test_P3_angry_reloader_hurries_only_during_a_reload(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "angry_reloader");
    expect_within("before", range_walk(&f, 30), 100, 0.01);
    range_reload(&f);
    expect_within("reloading", range_walk(&f, 20), 125, 0.01);
    range_bonus(&f, "speed");
    expect_within("with Speed too", range_walk(&f, 20), 187.5, 0.01);
    fixture_destroy(&f);
}

static void test_P3_angry_reloader_throws_one_ring_half_way(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'plasma_spark' { speed = 50 }\n"
                           "patch.projectile 'pistol_round' { seconds = 0.1 }");
    range_perk(&f, "angry_reloader");
    range_reload(&f);
    fixture_run(&f, 33);
    expect_equal("before half way", md_view_shot_count(f.world), 0);
    fixture_run(&f, 5);
    expect_equal("after", md_view_shot_count(f.world), 7 + 4);
    fixture_run(&f, 60);
    expect_equal("at the end", md_view_shot_count(f.world), 7 + 4);
    fixture_destroy(&f);
}

static void test_P6_stationary_reloader_is_three_times_as_fast_at_rest(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int8_t move;
        int ticks;
    } cases[] = {{"walking", MD_AXIS_FULL, 72}, {"standing", 0, 24}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_open();
        range_perk(&f, "stationary_reloader");
        f.input[0].move_y = cases[i].move;
        range_reload(&f);
        expect_within(cases[i].name, fixture_run_until(&f, MD_EVENT_RELOADED, 100), cases[i].ticks,
                      1);
        fixture_destroy(&f);
    }
}

static void test_K3_perks_and_double_experience_raise_the_reward(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_equal("plain", range_kill(&f, "straw"), 9);
    range_perk(&f, "bloody_mess");
    expect_equal("the whole part of 11.7", range_kill(&f, "straw"), 11);
    range_bonus(&f, "double_experience");
    expect_equal("paid twice", range_kill(&f, "straw"), 22);
    range_perk(&f, "lean_mean_xp_machine");
    expect_equal("and a further amount", range_kill(&f, "straw"), 23);
    fixture_destroy(&f);
}

static void test_perks_set_the_stats_on_their_cards(void **state)
{
    (void)state;
    static const struct {
        const char *perk;
        md_stat stat;
        float want;
    } cases[] = {
        {"sharpshooter", MD_STAT_HEAT, 0},
        {"quick_trigger", MD_STAT_INTERVAL, 0.88f},
        {"fast_loader", MD_STAT_RELOAD_TIME, 0.7f},
        {"deep_clips", MD_STAT_CLIP, 1.25f},
        {"old_faithful", MD_STAT_CLIP_EXTRA, 2},
        {"sure_footed", MD_STAT_KNOCK_BACK, 0},
        {"make_it_last", MD_STAT_POWERUP_TIME, 1.5f},
        {"open_mind", MD_STAT_OFFER_EXTRA, 1},
        {"polished_bore", MD_STAT_SHOT_SPEED, 2},
        {"thick_skin", MD_STAT_DAMAGE_TAKEN, 2 / 3.0f},
    };
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_restart(&f);
        range_perk(&f, cases[i].perk);
        fixture_run(&f, 1);
        expect_near(cases[i].perk, md_view_stat(f.world, range_player(&f), cases[i].stat),
                    cases[i].want);
    }
    fixture_destroy(&f);
}

static void test_every_card_shows_its_numbers(void **state)
{
    (void)state;
    fixture f = range_with("patch.perk 'heavy_rounds' { dealt = { bullet = 7 } }");
    for (uint32_t perk = 1; perk < f.defs->count[MD_KIND_PERK]; perk++) {
        assert_true(strlen(f.defs->perks[perk].text) > 10);
        assert_null(strchr(f.defs->perks[perk].text, '{'));
    }
    assert_string_equal(f.defs->perks[fixture_ref(&f, MD_KIND_PERK, "heavy_rounds")].text,
                        "Bullets do 7 times the damage.");
    fixture_destroy(&f);
}

static void test_dug_in_charges_at_rest_and_a_step_resets_it(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'pistol_round' { damage = 100 }");
    range_perk(&f, "dug_in");
    md_body_id dummy = range_target(&f, "dummy", 5.0f);
    fixture_run(&f, 10 * MD_TICK_RATE);
    expect_within("after 10 s", range_hit(&f, dummy), 150, 0.3);
    fixture_run(&f, 40 * MD_TICK_RATE);
    expect_near("at its cap", range_hit(&f, dummy), 250);
    range_walk(&f, 1);
    expect_within("after a step", range_hit(&f, dummy), 100, 0.3);
    fixture_destroy(&f);
}

static void test_patient_zero_infects_the_weak_who_pass_it_on(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "patient_zero");
    md_body_id near = range_spawn(&f, "straw", 40.0f);
    md_body_id next = range_spawn(&f, "straw", 80.0f);
    md_body_id far = range_spawn(&f, "straw", 200.0f);
    md_body_id strong = range_spawn(&f, "dummy", -40.0f);
    fixture_run(&f, 15);
    expect_equal("the nearest flees", md_view_stat(f.world, near, MD_STAT_FLEES), 1);
    expect_equal("the next, at first", fixture_wears(&f, next, "plague"), 0);
    fixture_run(&f, 60);
    expect_near("15 each half second", fixture_damage_taken(&f, near), 30);
    expect_equal("the next, later", fixture_wears(&f, next, "plague"), 1);
    fixture_run(&f, 5 * MD_TICK_RATE);
    expect_equal("deaths", fixture_variable(&f, "plague_deaths"), 2);
    expect_equal("the far one", fixture_damage_taken(&f, far), 0);
    expect_equal("the strong one", fixture_damage_taken(&f, strong), 0);
    fixture_destroy(&f);
}

static void test_patient_zero_fades_at_50_deaths_and_stops_spreading_at_60(void **state)
{
    (void)state;
    static const struct {
        int deaths;
        bool caught, spread;
    } cases[] = {{49, true, true}, {50, false, true}, {60, false, false}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_with("patch.variable 'plague_deaths' { initial = %d }", cases[i].deaths);
        range_perk(&f, "patient_zero");
        md_body_id near = range_spawn(&f, "straw", 40.0f);
        fixture_grant(&f, range_spawn(&f, "straw", 300.0f), "plague");
        md_body_id neighbour = range_spawn(&f, "straw", 340.0f);
        fixture_run(&f, 40);
        expect_equal("from the player", fixture_wears(&f, near, "plague"), cases[i].caught);
        expect_equal("from a victim", fixture_wears(&f, neighbour, "plague"), cases[i].spread);
        fixture_destroy(&f);
    }
}

static void test_far_grasp_needs_an_unbroken_aim(void **state)
{
    (void)state;
    fixture f = range_with("item 'bait' { on = { pickup = {"
                           " drop { item = 'speed', at = 'self', x = 300 } } } }");
    range_perk(&f, "far_grasp");
    fixture_act(&f, "bait", range_player(&f), 0);
    md_vec item = md_view_item(f.world, 0).position;
    fixture_aim(&f, 0, item.x + 22.0f, item.y);
    fixture_run(&f, 30);
    fixture_aim(&f, 0, item.x + 26.0f, item.y);
    fixture_run(&f, 60);
    expect_equal("still lying", md_view_item_count(f.world), 1);
    fixture_aim(&f, 0, item.x + 22.0f, item.y);
    expect_within("ticks", fixture_run_until(&f, MD_EVENT_PICKUP, 60), 0.65 * MD_TICK_RATE, 1);
    expect_equal("its effect", fixture_wears(&f, range_player(&f), "speed"), 1);
    fixture_destroy(&f);
}

static void test_bullets_on_credit_fire_in_a_reload_while_experience_lasts(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "bullets_on_credit");
    range_equip(&f, "assault_rifle");
    range_earn(&f, 30.0f);
    range_reload(&f);
    expect_equal("an ordinary shot is free", range_xp(&f), 30);
    range_fire(&f, 8);
    expect_equal("one on credit", range_xp(&f), 30 - 13);
    range_fire(&f, 50);
    expect_equal("experience", range_xp(&f), 0);
    expect_equal("shots", range_gunner(&f).shots, 1 + 3);
    fixture_destroy(&f);
}

static void test_all_or_nothing_makes_one_bite_in_ten_fatal(void **state)
{
    (void)state;
    fixture f = range_open();
    uint32_t bites = 0;
    for (f.setup.seed = 1; f.setup.seed <= 100; f.setup.seed++) {
        range_restart(&f);
        range_perk(&f, "all_or_nothing");
        range_spawn(&f, "biter", 35.0f);
        for (; range_gunner(&f).alive; bites++) {
            expect_equal("wounds", fixture_damage_taken(&f, range_player(&f)), 0);
            assert_true(fixture_run_until(&f, MD_EVENT_BITE, 60) > 0);
            fixture_run(&f, 1);
        }
    }
    expect_within("bites in a life", bites / 100.0, 10, 3);
    fixture_destroy(&f);
}

static void test_all_or_nothing_cannot_kill_through_a_shield(void **state)
{
    (void)state;
    fixture f = range_with("patch.status 'shield' { seconds = 0 }");
    range_perk(&f, "all_or_nothing");
    range_bonus(&f, "shield");
    range_spawn(&f, "biter", 35.0f);
    fixture_run(&f, 60 * MD_TICK_RATE);
    assert_true(fixture_count(&f, MD_EVENT_BLOCK, range_player(&f)) > 100);
    assert_true(range_gunner(&f).alive);
    fixture_destroy(&f);
}

static void test_borrowed_time_heals_ignores_bites_and_kills_in_30_seconds(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "regeneration");
    range_wound(&f, range_player(&f), 70.0f);
    range_perk(&f, "borrowed_time");
    expect_equal("wounds", fixture_damage_taken(&f, range_player(&f)), 0);
    range_spawn(&f, "biter", 35.0f);
    expect_within("ticks to live", fixture_run_until(&f, MD_EVENT_DEATH, 2000), 1800, 2);
    assert_true(fixture_count(&f, MD_EVENT_BITE, ANYBODY) > 50);
    fixture_destroy(&f);
}

static double share_dodged(fixture *f)
{
    fixture_forget(f);
    fixture_run(f, 200 * MD_TICK_RATE);
    double dodged = fixture_count(f, MD_EVENT_BLOCK, range_player(f));
    return dodged / (dodged + fixture_count(f, MD_EVENT_HURT, range_player(f)));
}

static void test_untouchable_replaces_the_dodge_of_sidestep(void **state)
{
    (void)state;
    fixture f = range_with("patch.creature 'player' { health = 1e5 }");
    for (int i = 0; i < 4; i++) {
        md_vec at = md_scale(md_direction((float)i * MD_PI / 2.0f), 36.0f);
        fixture_spawn(&f, "biter", RANGE_X + at.x, RANGE_Y + at.y);
    }
    range_perk(&f, "sidestep");
    expect_within("Sidestep", share_dodged(&f), 1 / 5.0, 0.035);
    range_perk(&f, "untouchable");
    expect_within("both", share_dodged(&f), 1 / 3.0, 0.04);
    fixture_destroy(&f);
}

static void test_perks_answer_a_bite(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "barbed_armour");
    range_perk(&f, "red_mist");
    range_perk(&f, "tough_reloader");
    range_reload(&f);
    md_body_id biter = range_spawn(&f, "biter", -35.0f);
    assert_true(fixture_run_until(&f, MD_EVENT_BITE, 60) > 0);
    expect_near("Tough Reloader", fixture_damage_taken(&f, range_player(&f)), 3);
    expect_near("Barbed Armour", fixture_damage_taken(&f, biter), 25);
    expect_equal("Red Mist", fixture_wears(&f, range_player(&f), "rage"), 1);
    fixture_destroy(&f);
}

static void test_special_rounds_give_their_statuses(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'rifle_round' { damage = 1 }");
    range_perk(&f, "venom_rounds");
    range_perk(&f, "hex_rounds");
    range_equip(&f, "assault_rifle");
    md_body_id dummy = range_spawn(&f, "dummy", 50.0f);
    range_fire(&f, 10 * MD_TICK_RATE);
    expect_equal("Venom Rounds", fixture_wears(&f, dummy, "poison"), 1);
    expect_equal("Hex Rounds", fixture_wears(&f, dummy, "zombified"), 1);
    fixture_destroy(&f);
}

static void test_firebug_strengthens_fire_alone(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'flame' { damage = 10 }");
    range_perk(&f, "firebug");
    md_body_id dummy = range_target(&f, "dummy", 50.0f);
    expect_within("a bullet", range_hit(&f, dummy), 243.2, 0.02);
    range_equip(&f, "flamethrower");
    expect_near("a flame", range_hit(&f, dummy), 15);
    fixture_destroy(&f);
}

static void test_regeneration_and_its_sequel_add_up(void **state)
{
    (void)state;
    fixture f = range_open();
    range_wound(&f, range_player(&f), 50.0f);
    range_perk(&f, "regeneration");
    fixture_run(&f, 10 * MD_TICK_RATE + 5);
    expect_near("alone", fixture_damage_taken(&f, range_player(&f)), 45);
    range_perk(&f, "greater_regeneration");
    fixture_run(&f, 10 * MD_TICK_RATE + 5);
    expect_near("together", fixture_damage_taken(&f, range_player(&f)), 35);
    fixture_destroy(&f);
}

static void test_second_wind_builds_up_and_is_lost_at_rest(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "second_wind");
    range_walk(&f, 60);
    expect_within("after a second", range_walk(&f, 30), 140, 0.01);
    fixture_run(&f, 5);
    expect_within("after a rest", range_walk(&f, 1), 100, 0.01);
    fixture_destroy(&f);
}

static void test_perks_that_act_by_themselves(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "fallout");
    range_perk(&f, "cold_stare");
    range_perk(&f, "short_fuse");
    range_perk(&f, "windfall");
    md_body_id near = range_spawn(&f, "dummy", -60.0f);
    md_body_id watched = range_spawn(&f, "dummy", 1000.0f);
    fixture_run(&f, MD_TICK_RATE + 5);
    expect_between("Fallout", fixture_damage_taken(&f, near), 30, 60);
    expect_equal("Cold Stare", md_view_stat(f.world, watched, MD_STAT_PINNED), 1);
    expect_equal("Windfall", range_xp(&f), 139);
    fixture_run(&f, MD_TICK_RATE - 4);
    expect_equal("Short Fuse", md_view_shot_count(f.world), 8);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_P2_the_player_walks_100_units_a_second),
        cmocka_unit_test(test_P3_angry_reloader_hurries_only_during_a_reload),
        cmocka_unit_test(test_P3_angry_reloader_throws_one_ring_half_way),
        cmocka_unit_test(test_P6_stationary_reloader_is_three_times_as_fast_at_rest),
        cmocka_unit_test(test_K3_perks_and_double_experience_raise_the_reward),
        cmocka_unit_test(test_perks_set_the_stats_on_their_cards),
        cmocka_unit_test(test_every_card_shows_its_numbers),
        cmocka_unit_test(test_dug_in_charges_at_rest_and_a_step_resets_it),
        cmocka_unit_test(test_patient_zero_infects_the_weak_who_pass_it_on),
        cmocka_unit_test(test_patient_zero_fades_at_50_deaths_and_stops_spreading_at_60),
        cmocka_unit_test(test_far_grasp_needs_an_unbroken_aim),
        cmocka_unit_test(test_bullets_on_credit_fire_in_a_reload_while_experience_lasts),
        cmocka_unit_test(test_all_or_nothing_makes_one_bite_in_ten_fatal),
        cmocka_unit_test(test_all_or_nothing_cannot_kill_through_a_shield),
        cmocka_unit_test(test_borrowed_time_heals_ignores_bites_and_kills_in_30_seconds),
        cmocka_unit_test(test_untouchable_replaces_the_dodge_of_sidestep),
        cmocka_unit_test(test_perks_answer_a_bite),
        cmocka_unit_test(test_special_rounds_give_their_statuses),
        cmocka_unit_test(test_firebug_strengthens_fire_alone),
        cmocka_unit_test(test_regeneration_and_its_sequel_add_up),
        cmocka_unit_test(test_second_wind_builds_up_and_is_lost_at_rest),
        cmocka_unit_test(test_perks_that_act_by_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
