/* The base game's guns. */
#include "base/range.h"

#include <stdio.h>

static void test_W3_the_shotgun_fires_8_shots_of_8_pellets(void **state)
{
    (void)state;
    fixture f = range_open();
    range_equip(&f, "shotgun");
    expect_equal("rounds", range_gunner(&f).rounds, 8);
    expect_equal("pool", f.defs->weapons[range_gunner(&f).weapon].pool, 80);
    range_fire(&f, 1);
    expect_equal("pellets", md_view_shot_count(f.world), 8);
    range_fire(&f, 35);
    expect_equal("shots before 0.6 s", range_gunner(&f).shots, 1);
    range_fire(&f, 1);
    expect_equal("shots at 0.6 s", range_gunner(&f).shots, 2);
    range_fire(&f, 8 * 36);
    expect_equal("shots in a clip", range_gunner(&f).shots, 8);
    assert_true(range_gunner(&f).reloading);
    fixture_destroy(&f);
}

static void test_W5_the_pistol_and_the_shotguns_have_ammo_of_their_own(void **state)
{
    (void)state;
    fixture f = range_open();
    const md_weapon_def *weapons = f.defs->weapons;
    md_ref pistol = fixture_ref(&f, MD_KIND_WEAPON, "pistol");
    md_ref shotgun = fixture_ref(&f, MD_KIND_WEAPON, "shotgun");
    md_ref sawed_off = fixture_ref(&f, MD_KIND_WEAPON, "sawed_off_shotgun");
    md_ref automatic = fixture_ref(&f, MD_KIND_WEAPON, "auto_shotgun");
    for (uint32_t gun = 1; gun < f.defs->count[MD_KIND_WEAPON]; gun++) {
        const md_weapon_def *weapon = &weapons[gun];
        expect_equal(weapon->id, weapon->ammo == weapons[pistol].ammo, gun == pistol);
        expect_equal(weapon->id, weapon->ammo == weapons[shotgun].ammo,
                     gun == shotgun || gun == sawed_off || gun == automatic);
    }
    expect_equal("shells", f.defs->ammo[weapons[shotgun].ammo].capacity, 80);
    fixture_destroy(&f);
}

static void test_W5_survival_has_one_gun_and_bottomless_reserves(void **state)
{
    (void)state;
    fixture f = range_open();
    range_equip(&f, "shotgun");
    for (int32_t slot = 0; slot < 2; slot++) {
        fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, slot);
        expect_equal("gun", range_gunner(&f).weapon, fixture_ref(&f, MD_KIND_WEAPON, "shotgun"));
    }
    range_fire(&f, 100 * MD_TICK_RATE);
    assert_true(range_gunner(&f).shots > 8 + 80);
    assert_true(range_gunner(&f).reserve < 0.0f);
    fixture_destroy(&f);
}

static void test_D1_players_shots_pass_through_players(void **state)
{
    (void)state;
    fixture f = range_open();
    f.setup.players = 2;
    range_restart(&f);
    fixture_place(&f, fixture_player(&f, 1), RANGE_X + 80.0f, RANGE_Y);
    assert_true(range_hit(&f, range_spawn(&f, "dummy", 200.0f)) > 0.0f);
    expect_equal("the friend's wounds", fixture_damage_taken(&f, fixture_player(&f, 1)), 0);
    fixture_destroy(&f);
}

static void test_D1_creatures_shots_hit_creatures(void **state)
{
    (void)state;
    fixture f = range_with("patch.creature 'trooper' { speed = 0 }");
    md_body_id cover = range_spawn(&f, "dummy", 240.0f);
    range_spawn(&f, "trooper", 300.0f);
    fixture_run(&f, 6 * MD_TICK_RATE);
    assert_true(fixture_damage_taken(&f, cover) > 0.0f);
    expect_equal("the player's wounds", fixture_damage_taken(&f, range_player(&f)), 0);
    fixture_destroy(&f);
}

static void test_D4_one_hit_in_twenty_is_a_headshot_for_double(void **state)
{
    (void)state;
    static const char *const species[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    for (size_t i = 0; i < MD_COUNT(species); i++) {
        fixture f = range_with("creature 'sitter' { body = '%s', health = 1e5 }\n"
                               "patch.projectile 'pellet' { damage = 1, push = 0 }\n"
                               "patch.weapon 'shotgun' { pellets = 50, spread = 0, heat = 0,"
                               " interval = 0, cost = 0 }",
                               species[i]);
        range_equip(&f, "shotgun");
        md_body_id sitter = range_spawn(&f, "sitter", 60.0f);
        range_fire(&f, 80);
        fixture_run(&f, 5);
        uint32_t headshots = 0;
        for (size_t e = 0; e < f.logged; e++)
            headshots += f.log[e].kind == MD_EVENT_HURT && (f.log[e].flags & MD_EVENT_WEAK_SPOT);
        expect_within(species[i], headshots, 4000 * 0.05, 50);
        expect_equal(species[i], fixture_damage_taken(&f, sitter), 4000 + headshots);
        fixture_destroy(&f);
    }
}

typedef struct {
    const char *weapon;
    float flight, want;
    float stood_still;
    const char *perks[4];
} shot_case;

/* Crimsonland's results. Those with perks on plasma and ion shots are left out: here these are not
 * bullets. */
static const shot_case shot_cases[] = {
    {"pistol", 100, 126.35f, 0, {NULL}},
    {"pistol", 200, 67.925f, 0, {NULL}},
    {"assault_rifle", 60, 57.0f, 0, {NULL}},
    {"assault_rifle", 200, 23.75f, 0, {NULL}},
    {"shotgun", 400, 18.05f, 0, {NULL}},
    {"shotgun", 60, 66.5f, 0, {NULL}},
    {"sawed_off_shotgun", 400, 18.05f, 0, {NULL}},
    {"sawed_off_shotgun", 512, 16.18f, 0, {NULL}},
    {"submachine_gun", 250, 20.9f, 0, {NULL}},
    {"submachine_gun", 49, 66.5f, 0, {NULL}},
    {"minigun", 75, 165.3f, 0, {NULL}},
    {"minigun", 700, 26.193f, 0, {NULL}},
    {"plasma_rifle", 250, 66.5f, 0, {NULL}},
    {"plasma_rifle", 10, 294.5f, 0, {NULL}},
    {"plasma_minigun", 60, 109.25f, 0, {NULL}},
    {"plasma_minigun", 250, 33.44f, 0, {NULL}},
    {"ion_rifle", 200, 52.25f, 0, {NULL}},
    {"ion_rifle", 75, 123.5f, 0, {NULL}},
    {"ion_cannon", 200, 247.475f, 0, {NULL}},
    {"ion_cannon", 60, 802.75f, 0, {NULL}},
    {"plasma_shotgun", 75, 89.3f, 0, {NULL}},
    {"plasma_shotgun", 700, 18.05f, 0, {NULL}},
    {"pulse_gun", 512, 15.066f, 0, {NULL}},
    {"pulse_gun", 300, 19.0f, 0, {NULL}},
    {"auto_shotgun", 10, 77.9f, 0, {NULL}},
    {"auto_shotgun", 150, 32.3f, 0, {NULL}},
    {"ion_minigun", 50, 89.3f, 0, {NULL}},
    {"ion_minigun", 150, 36.1f, 0, {NULL}},
    {"plasma_cannon", 50, 1605.499f, 0, {NULL}},
    {"plasma_cannon", 300, 275.5f, 0, {NULL}},
    {"prism_gun", 75, 237.5f, 0, {NULL}},
    {"prism_gun", 1000, 26.6f, 0, {NULL}},
    {"ion_shotgun", 10, 89.3f, 0, {NULL}},
    {"ion_shotgun", 100, 49.4f, 0, {NULL}},
    {"shotgun", 106, 58.47f, 0, {"polished_bore"}},
    {"shotgun", 67, 151.362f, 30, {"dug_in"}},
    {"shotgun", 71, 138.405f, 0, {"heavy_rounds", "anatomist"}},
    {"assault_rifle", 222, 187.638f, 30, {"heavy_rounds", "anatomist", "polished_bore", "dug_in"}},
    {"pistol", 250, 226.76f, 4, {"heavy_rounds", "anatomist", "polished_bore", "dug_in"}},
};

static void test_W1_shots_do_their_damage_at_each_range(void **state)
{
    (void)state;
    fixture f = range_with("for _, kind in ipairs { '', 'sawed_off_', 'auto_', 'plasma_', 'ion_' }"
                           " do patch.weapon(kind .. 'shotgun') { spread = 0 } end");
    for (size_t i = 0; i < MD_COUNT(shot_cases); i++) {
        const shot_case *c = &shot_cases[i];
        range_restart(&f);
        range_equip(&f, c->weapon);
        for (size_t p = 0; p < MD_COUNT(c->perks) && c->perks[p]; p++)
            range_perk(&f, c->perks[p]);
        md_body_id dummy = range_target(&f, "dummy", c->flight);
        /* The time stood still is that of the hit, and the pistol's shot flies for 7 ticks. */
        fixture_run(&f, c->stood_still < 30.0f ? (int)(c->stood_still * MD_TICK_RATE) - 7 : 1800);
        char what[64];
        snprintf(what, sizeof what, "%s at %.0f", c->weapon, (double)c->flight);
        expect_within(what, range_hit(&f, dummy), c->want, 0.02);
    }
    fixture_destroy(&f);
}

static void test_W1_piercing_shots_spend_their_pool(void **state)
{
    (void)state;
    /* The second in line takes what is left of the pool, less 1. */
    static const struct {
        const char *weapon, *projectile;
        float flight, pool, health, want, want_second;
    } cases[] = {
        {"gauss_gun", "gauss_slug", 316, 300, 5000, 299, 0},
        {"gauss_gun", "gauss_slug", 170, 300, 350, 299, 247},
        {"gauss_gun", "gauss_slug", 410, 120, 900, 119, 0},
        {"saw_thrower", "saw_blade", 276, 50, 60, 49, 37},
        {"saw_thrower", "saw_blade", 112, 1, 900, 289.411f, 0},
        {"saw_thrower", "saw_blade", 58, 1, 900, 550.017f, 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_with("patch.projectile '%s' { pierce = %g }\n"
                               "patch.creature 'straw' { health = %g }",
                               cases[i].projectile, (double)cases[i].pool, (double)cases[i].health);
        range_equip(&f, cases[i].weapon);
        md_body_id first = range_target(&f, "straw", cases[i].flight);
        md_body_id second = range_target(&f, "dummy", cases[i].flight + 60.0f);
        expect_within("first", range_hit(&f, first), cases[i].want, 0.02);
        expect_within("second", fixture_damage_taken(&f, second), cases[i].want_second, 0.02);
        fixture_destroy(&f);
    }
}

static void test_every_gun_hurts_what_it_is_aimed_at(void **state)
{
    (void)state;
    fixture f = range_open();
    for (uint32_t gun = 1; gun < f.defs->count[MD_KIND_WEAPON]; gun++) {
        const char *id = f.defs->weapons[gun].id;
        range_restart(&f);
        range_equip(&f, id);
        expect_between(id, range_hit(&f, range_target(&f, "dummy", 60.0f)), 10, 1500);
    }
    fixture_destroy(&f);
}

static void test_rockets_and_ions_hurt_bystanders_but_not_the_player(void **state)
{
    (void)state;
    static const char *const guns[] = {"rocket_launcher", "ion_rifle", "ion_cannon"};
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(guns); i++) {
        range_restart(&f);
        range_equip(&f, guns[i]);
        md_body_id bystander = fixture_spawn(&f, "dummy", RANGE_X + 70.0f, RANGE_Y + 50.0f);
        range_hit(&f, range_spawn(&f, "dummy", 70.0f));
        expect_between(guns[i], fixture_damage_taken(&f, bystander), 25, 233);
        expect_equal(guns[i], fixture_damage_taken(&f, range_player(&f)), 0);
    }
    fixture_destroy(&f);
}

static void test_homing_rockets_turn_toward_an_enemy(void **state)
{
    (void)state;
    fixture f = range_open();
    range_equip(&f, "homing_rockets");
    assert_true(range_hit(&f, fixture_spawn(&f, "dummy", RANGE_X + 300, RANGE_Y + 150)) >= 80.0f);
    fixture_destroy(&f);
}

static void test_the_shrink_ray_kills_on_the_third_hit(void **state)
{
    (void)state;
    fixture f = range_open();
    range_equip(&f, "shrink_ray");
    md_body_id dummy = range_spawn(&f, "dummy", 100.0f);
    range_hit(&f, dummy);
    expect_near("size after one", fixture_body(&f, dummy).size, 50 * 0.65);
    range_hit(&f, dummy);
    expect_near("size after two", fixture_body(&f, dummy).size, 50 * 0.65 * 0.65);
    range_hit(&f, dummy);
    assert_false(fixture_alive(&f, dummy));
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_W3_the_shotgun_fires_8_shots_of_8_pellets),
        cmocka_unit_test(test_W5_the_pistol_and_the_shotguns_have_ammo_of_their_own),
        cmocka_unit_test(test_W5_survival_has_one_gun_and_bottomless_reserves),
        cmocka_unit_test(test_D1_players_shots_pass_through_players),
        cmocka_unit_test(test_D1_creatures_shots_hit_creatures),
        cmocka_unit_test(test_D4_one_hit_in_twenty_is_a_headshot_for_double),
        cmocka_unit_test(test_W1_shots_do_their_damage_at_each_range),
        cmocka_unit_test(test_W1_piercing_shots_spend_their_pool),
        cmocka_unit_test(test_every_gun_hurts_what_it_is_aimed_at),
        cmocka_unit_test(test_rockets_and_ions_hurt_bystanders_but_not_the_player),
        cmocka_unit_test(test_homing_rockets_turn_toward_an_enemy),
        cmocka_unit_test(test_the_shrink_ray_kills_on_the_third_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
