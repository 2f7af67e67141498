/* What the stats do that no numbered rule covers. */
#include "support/fixture.h"

static const char hydra[] =
    "creature 'hydra' { body = 'monster', bite = 1, speed = 60, steering = 'charge',"
    "  ranged = { projectile = 'slug', interval = 0.5, min_range = 0 },"
    "  spawner = { creature = 'dummy', first = 0.1 } }";

/* The first player wears a status with these fields, and has had a tick to feel it. */
static fixture wearing(const char *fields, const char *lua)
{
    fixture f = fixture_with("status 'knack' { %s } %s", fields, lua);
    fixture_grant(&f, fixture_player(&f, 0), "knack");
    fixture_run(&f, 1);
    return f;
}

static void test_disarmed_and_melee_only_take_attacks_away(void **state)
{
    (void)state;
    static const struct {
        const char *stats;
        bool bites, shoots, spawns;
    } cases[] = {
        {"pinned = 1", true, true, true},
        {"melee_only = 1", true, false, true},
        {"disarmed = 1", false, false, false},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("status 'knack' { stats = { %s } } %s", cases[i].stats, hydra);
        md_body_id ids[] = {fixture_spawn(&f, "hydra", 978, 1000), fixture_player(&f, 0)};
        fixture_forget(&f);
        fixture_grant(&f, ids[0], "knack");
        fixture_grant(&f, ids[1], "knack");
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 40);
        expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, ids[0]) > 0, cases[i].bites);
        expect_equal("shoots", fixture_count(&f, MD_EVENT_FIRE, ids[0]), cases[i].shoots);
        expect_equal("the player shoots", fixture_count(&f, MD_EVENT_FIRE, ids[1]),
                     cases[i].shoots);
        expect_equal("spawns", fixture_count(&f, MD_EVENT_SPAWN, ANYBODY), cases[i].spawns);
        fixture_destroy(&f);
    }
}

static void test_a_creature_that_flees_runs_from_its_target(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'fear' { stats = { flees = 1 } } %s", hydra);
    md_body_id id = fixture_spawn_facing(&f, "hydra", (md_vec){800, 1000}, MD_PI);
    fixture_grant(&f, id, "fear");
    fixture_run(&f, 60);
    expect_point("position", fixture_body(&f, id).position, 740, 1000);
    fixture_destroy(&f);
}

static void test_interval_and_shot_speed_apply_to_players_and_creatures(void **state)
{
    (void)state;
    fixture f = wearing("stats = { interval = 0.5, shot_speed = 0.25 }", hydra);
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 1);
    expect_equal("the player's interval", fixture_run_until(&f, MD_EVENT_FIRE, 99), 3);
    expect_near("the player's shot", md_view_shot(f.world, 0).speed, 150);

    fixture_restart(&f);
    fixture_grant(&f, fixture_spawn(&f, "hydra", 700, 1000), "knack");
    fixture_run_until(&f, MD_EVENT_FIRE, 99);
    expect_near("a creature's shot", md_view_shot(f.world, 0).speed, 150);
    expect_equal("a creature's interval", fixture_run_until(&f, MD_EVENT_FIRE, 99), 15);
    fixture_destroy(&f);
}

static void test_the_clip_is_scaled_rounded_down_and_then_added_to(void **state)
{
    (void)state;
    static const struct {
        const char *fields;
        uint32_t want;
    } cases[] = {
        {"stats = { clip = 1.5 }", 7},       {"stats = { clip = 1.1 }", 6},
        {"stats = { clip = 0.5 }", 2},       {"stats = { clip = 2, clip_extra = 3 }", 13},
        {"stats = { clip_extra = -99 }", 1},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = wearing(cases[i].fields, "");
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_WEAPON, "gun");
        expect_equal(cases[i].fields, md_view_player(f.world, 0).clip, cases[i].want);
        expect_equal(cases[i].fields, md_view_player(f.world, 0).rounds, cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_ammo_use_heat_and_the_choice_of_projectile_change_a_shot(void **state)
{
    (void)state;
    fixture f = wearing("stats = { ammo_use = 0.5, heat = 0.25 }, projectile = 'flame'",
                        "projectile 'flame' {} patch.weapon 'gun' { heat = 0.4 }");
    fixture_shoot(&f, 0, 0);
    expect_near("rounds", md_view_player(f.world, 0).rounds, 4.5);
    expect_near("heat", md_view_player(f.world, 0).heat, 0.1);
    expect_equal("projectile", md_view_shot(f.world, 0).projectile,
                 fixture_ref(&f, MD_KIND_PROJECTILE, "flame"));
    fixture_destroy(&f);
}

static void test_knock_back_scales_pushes_and_the_heat_of_bites(void **state)
{
    (void)state;
    fixture f = wearing("stats = { knock_back = 0.25 }",
                        "patch.mode 'bare' { handling = { from_bites = 0.01 } }"
                        "creature 'biter' { body = 'monster', bite = 20, on = { bite ="
                        "  push { to = { who = 'players', at = 'self' }, amount = 80 } } }");
    fixture_spawn(&f, "biter", 988, 984);
    fixture_run(&f, 1);
    expect_near("heat", md_view_player(f.world, 0).heat, 0.05);
    fixture_run(&f, 60);
    expect_point("pushed", fixture_body(&f, fixture_player(&f, 0)).position, 1012, 1016);
    fixture_destroy(&f);
}

static void test_a_shield_lets_the_damage_of_its_wearers_statuses_through(void **state)
{
    (void)state;
    fixture f = wearing("stats = { shielded = 1 }, damage = { per_second = 60 }", "");
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 1);
    fixture_destroy(&f);
}

static void test_a_stat_that_reads_the_most_health_follows_a_pickup_that_raises_it(void **state)
{
    (void)state;
    fixture f =
        wearing("stats = { size = self.max_health / 100 }", "item 'tonic' { max_health = 100 }");
    md_body_id player = fixture_player(&f, 0);
    expect_near("before", fixture_body(&f, player).radius, 10);
    fixture_serve(&f, player, "tonic");
    expect_near("after", fixture_body(&f, player).radius, 20);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_disarmed_and_melee_only_take_attacks_away),
        cmocka_unit_test(test_a_stat_that_reads_the_most_health_follows_a_pickup_that_raises_it),
        cmocka_unit_test(test_a_creature_that_flees_runs_from_its_target),
        cmocka_unit_test(test_interval_and_shot_speed_apply_to_players_and_creatures),
        cmocka_unit_test(test_the_clip_is_scaled_rounded_down_and_then_added_to),
        cmocka_unit_test(test_ammo_use_heat_and_the_choice_of_projectile_change_a_shot),
        cmocka_unit_test(test_knock_back_scales_pushes_and_the_heat_of_bites),
        cmocka_unit_test(test_a_shield_lets_the_damage_of_its_wearers_statuses_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
