/* The parts of Survival: levels, the spawner, milestones, drops and the secret handouts. */
#include "base/range.h"

#include <stdio.h>

/* The range, with one of Survival's parts put back. */
static fixture range_wearing(const char *part, const char *lua)
{
    return range_with("patch.mode 'survival' { on = { start = {"
                      " grant { to = 'world', status = '%s' } } } }\n%s",
                      part, lua);
}

static void test_X1_levels_come_at_50_times_the_triangular_numbers(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_equal("the first level", md_view_run(f.world).level, 1);
    for (uint32_t level = 2; level <= 40; level++) {
        uint32_t threshold = 50 * level * (level + 1) / 2;
        range_earn(&f, (float)(threshold - 1 - range_xp(&f)));
        expect_equal("one short", md_view_run(f.world).level, level - 1);
        range_earn(&f, 1.0f);
        expect_equal("at the threshold", md_view_run(f.world).level, level);
    }
    fixture_destroy(&f);
}

/* Crimsonland's running totals, for one player and for two. */
static const struct {
    uint32_t seconds;
    double spawned[2];
} spawn_counts[] = {
    {1, {2, 4}},          {5, {11, 21}},        {10, {21, 41}},        {30, {61, 122}},
    {45, {93, 185}},      {90, {190, 379}},     {120, {258, 515}},     {180, {402, 803}},
    {240, {558, 1116}},   {360, {919, 1837}},   {420, {1130, 2260}},   {540, {1647, 3293}},
    {600, {1974, 3948}},  {720, {2889, 5779}},  {780, {3615, 7230}},   {840, {4848, 9698}},
    {870, {6069, 11497}}, {905, {8359, 13788}}, {930, {17148, 22577}}, {1020, {135023, 140452}},
};

static void test_the_steady_spawner_keeps_to_its_schedule(void **state)
{
    (void)state;
    fixture f = range_wearing("steady_spawner",
                              "patch.mode 'survival' { every = { { damage { to = 'creatures',"
                              " amount = 1e6, no_experience = true, no_drop = true } } } }");
    for (f.setup.players = 1; f.setup.players <= 2; f.setup.players++) {
        range_restart(&f);
        uint32_t seconds = 0;
        for (size_t i = 0; i < MD_COUNT(spawn_counts); i++) {
            for (; seconds < spawn_counts[i].seconds; seconds++) {
                fixture_run(&f, MD_TICK_RATE);
                fixture_forget(&f);
            }
            char what[48];
            snprintf(what, sizeof what, "%u players at %u s", f.setup.players, seconds);
            double want = spawn_counts[i].spawned[f.setup.players - 1];
            expect_within(what, md_view_run(f.world).spawned, want, want > 500 ? 0.002 * want : 1);
        }
    }
    fixture_destroy(&f);
}

static void test_milestones_come_once_even_when_levels_are_skipped(void **state)
{
    (void)state;
    fixture f = range_wearing("milestones", "");
    range_earn(&f, 749.0f);
    expect_equal("captains at level 4", fixture_census(&f, "ring_captain", NULL, 0), 0);
    range_earn(&f, 2000.0f);
    fixture_run(&f, 10);
    expect_equal("captains at level 9", fixture_census(&f, "ring_captain", NULL, 0), 2);
    expect_equal("giants", fixture_census(&f, "giant", NULL, 0), 1);
    expect_equal("crawlers", fixture_census(&f, "crawler", NULL, 0), 0);
    fixture_destroy(&f);
}

enum {
    FROZEN = 1,
    SHIELDED = 2,
    CHAIN_RUNNING = 4,
    FIRE_BULLETS_LYING = 8,
    OLD_FAITHFUL = 16,
    BORROWED_TIME = 32
};

static const char *const bonuses[] = {
    "points",          "terror",       "weapon",      "overdrive", "nuke",   "double_experience",
    "chain_lightning", "plasma_burst", "slow_motion", "shield",    "freeze", "medikit",
    "speed",           "fire_bullets",
};

/* Crimsonland's chances for a random drop, in the order of `bonuses`. */
static const struct {
    unsigned conditions;
    double shares[MD_COUNT(bonuses)];
} share_cases[] = {
    {0,
     {0.097015, 0.000117, 0.081973, 0.074627, 0.074627, 0.074627, 0.074627, 0.074627, 0.074627,
      0.074627, 0.074627, 0.074627, 0.074627, 0.074627}},
    {FROZEN,
     {0.104839, 0.000126, 0.088584, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645,
      0.080645, 0, 0.080645, 0.080645, 0.080645}},
    {SHIELDED,
     {0.104839, 0.000126, 0.088584, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645, 0,
      0.080645, 0.080645, 0.080645, 0.080645}},
    {FIRE_BULLETS_LYING,
     {0.105678, 0.000127, 0, 0.08129, 0.08129, 0.08129, 0.08129, 0.08129, 0.08129, 0.08129, 0.08129,
      0.08129, 0.08129, 0.08129}},
    {BORROWED_TIME,
     {0.104839, 0.000126, 0.088584, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645, 0.080645,
      0.080645, 0.080645, 0, 0.080645, 0.080645}},
    {FROZEN | SHIELDED,
     {0.114035, 0.000137, 0.096354, 0.087719, 0.087719, 0.087719, 0.087719, 0.087719, 0.087719, 0,
      0, 0.087719, 0.087719, 0.087719}},
    {CHAIN_RUNNING | OLD_FAITHFUL,
     {0.115028, 0.000138, 0, 0.088483, 0.088483, 0.088483, 0, 0.088483, 0.088483, 0.088483,
      0.088483, 0.088483, 0.088483, 0.088483}},
    {FROZEN | SHIELDED | CHAIN_RUNNING | FIRE_BULLETS_LYING | OLD_FAITHFUL | BORROWED_TIME,
     {0.156597, 0.000188, 0, 0.120459, 0.120459, 0.120459, 0, 0.120459, 0.120459, 0, 0, 0, 0.120459,
      0.120459}},
    {SHIELDED | FIRE_BULLETS_LYING,
     {0.115028, 0.000138, 0, 0.088483, 0.088483, 0.088483, 0.088483, 0.088483, 0.088483, 0,
      0.088483, 0.088483, 0.088483, 0.088483}},
    {SHIELDED | BORROWED_TIME,
     {0.114035, 0.000137, 0.096354, 0.087719, 0.087719, 0.087719, 0.087719, 0.087719, 0.087719, 0,
      0.087719, 0, 0.087719, 0.087719}},
};

/* Only Crimsonland's bonuses drop, each is gone within a tick, and every condition lasts. */
static const char lottery[] =
    "for _, id in ipairs { 'points', 'terror', 'weapon', 'overdrive', 'nuke', 'double_experience',"
    " 'chain_lightning', 'plasma_burst', 'slow_motion', 'shield', 'freeze', 'medikit', 'speed',"
    " 'fire_bullets' } do patch.item(id) { lifetime = 0.01, limit = 0 } end\n"
    "for _, id in ipairs { 'rage', 'stasis', 'paralysis', 'feral', 'war_machine', 'grenades',"
    " 'light_armour', 'heavy_armour', 'field_kit' } do patch.item(id) { weight = 0 } end\n"
    "patch.status 'freeze' { seconds = 0 }\n"
    "patch.status 'shield' { seconds = 0 }\n"
    "patch.projectile 'chain_bolt' { speed = 0, seconds = 600 }\n"
    "item 'chain' { on = { pickup = { fire { projectile = 'chain_bolt' } } } }\n"
    "item 'litter' { on = { pickup = { drop { item = 'fire_bullets', at = 'self', x = 600 } } } }\n"
    "item 'draw' { on = { pickup = { drop { at = 'self', x = 300 } } } }\n";

static void arrange(fixture *f, unsigned conditions)
{
    f->setup.invulnerable = true;
    range_restart(f);
    if (conditions & FROZEN)
        range_bonus(f, "freeze");
    if (conditions & SHIELDED)
        range_bonus(f, "shield");
    if (conditions & CHAIN_RUNNING)
        fixture_act(f, "chain", range_player(f), 0);
    if (conditions & OLD_FAITHFUL)
        range_perk(f, "old_faithful");
    if (conditions & BORROWED_TIME)
        range_perk(f, "borrowed_time");
}

static md_ref draw_bonus(fixture *f, unsigned conditions)
{
    if (conditions & FIRE_BULLETS_LYING)
        fixture_act(f, "litter", range_player(f), 0);
    fixture_forget(f);
    fixture_act(f, "draw", range_player(f), 0);
    md_ref drawn = fixture_event(f, MD_EVENT_DROP, ANYBODY, 0).ref;
    fixture_run(f, 1);
    return drawn;
}

static void test_K4_bonuses_are_drawn_by_weight_unless_suppressed(void **state)
{
    (void)state;
    enum {
        DRAWS = 30000
    };
    fixture f = range_with("%s", lottery);
    for (size_t i = 0; i < MD_COUNT(share_cases); i++) {
        arrange(&f, share_cases[i].conditions);
        uint32_t drawn[128] = {0};
        assert_true(f.defs->count[MD_KIND_ITEM] <= MD_COUNT(drawn));
        for (int draw = 0; draw < DRAWS; draw++)
            drawn[draw_bonus(&f, share_cases[i].conditions)]++;
        for (size_t b = 0; b < MD_COUNT(bonuses); b++) {
            float want = (float)share_cases[i].shares[b];
            float deviation = md_sqrt(want * (1.0f - want) / DRAWS);
            double share = drawn[fixture_ref(&f, MD_KIND_ITEM, bonuses[b])] / (double)DRAWS;
            expect_within(bonuses[b], share, want, 4.0f * deviation);
        }
    }
    fixture_destroy(&f);
}

static void test_K4_the_gate_favours_the_pistol_and_the_scavenger(void **state)
{
    (void)state;
    static const struct {
        const char *weapon, *perk;
        double chance;
    } cases[] = {
        {"shotgun", "fast_loader", 1 / 9.0},
        {"shotgun", "scavenger", 1 - (8 / 9.0) * (9 / 10.0)},
        {"pistol", "fast_loader", 1 - (1 / 4.0) * (8 / 9.0) * (4 / 5.0)},
    };
    enum {
        KILLS = 3000
    };
    char lua[2048];
    snprintf(lua, sizeof lua, "%s%s", lottery,
             "patch.mode 'survival' { on = { start = {} } }\n"
             "creature 'straw' { body = 'zombie' }");
    fixture f = fixture_base("survival", lua);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_restart(&f);
        range_equip(&f, cases[i].weapon);
        range_perk(&f, cases[i].perk);
        for (int kill = 0; kill < KILLS; kill++) {
            range_kill(&f, "straw");
            fixture_run(&f, 1);
        }
        double share = fixture_count(&f, MD_EVENT_DROP, ANYBODY) / (double)KILLS;
        expect_within(cases[i].weapon, share, cases[i].chance, 0.025);
    }
    fixture_destroy(&f);
}

static void test_K4_a_template_forces_a_bonus_with_its_own_duration(void **state)
{
    (void)state;
    fixture f = range_open();
    range_kill(&f, "gilded_lizard");
    md_vec item = md_view_item(f.world, 0).position;
    fixture_place(&f, range_player(&f), item.x, item.y);
    assert_true(fixture_run_until(&f, MD_EVENT_PICKUP, 10) > 0);
    expect_near("seconds", fixture_status(&f, 0, "double_experience").total, 15);
    fixture_destroy(&f);
}

static bool holds(const fixture *f, const char *weapon)
{
    return range_gunner(f).weapon == fixture_ref(f, MD_KIND_WEAPON, weapon);
}

static void test_K6_a_pacifist_gets_the_shrink_ray_at_64_seconds(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        uint32_t players;
        int shots, kills;
        float wound;
        bool given;
    } cases[] = {
        {"a pacifist", 1, 0, 2, 0, true},    {"who fired", 1, 1, 0, 0, false},
        {"who was hurt", 1, 0, 0, 1, false}, {"after three deaths", 1, 0, 3, 0, false},
        {"in company", 2, 0, 0, 0, false},
    };
    fixture f = range_wearing("secret_handouts", "");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        f.setup.players = cases[i].players;
        range_restart(&f);
        range_fire(&f, cases[i].shots);
        range_wound(&f, range_player(&f), cases[i].wound);
        for (int kill = 0; kill < cases[i].kills; kill++)
            range_kill(&f, "straw");
        fixture_run(&f, 63 * MD_TICK_RATE);
        assert_true(holds(&f, "pistol"));
        fixture_run(&f, 2 * MD_TICK_RATE);
        expect_equal(cases[i].name, holds(&f, "shrink_ray"), cases[i].given);
        range_equip(&f, "pistol");
        fixture_run(&f, 65 * MD_TICK_RATE);
        expect_equal("a second time", holds(&f, "shrink_ray"), false);
    }
    fixture_destroy(&f);
}

static void test_K6_a_mourner_gets_the_saw_thrower_amid_three_graves(void **state)
{
    (void)state;
    static const md_vec graves[] = {{700, 300}, {1000, 300}, {850, 750}, {850, 450}};
    static const struct {
        const char *name;
        size_t deaths;
        int shots_since;
        float health, off_centre;
        bool given;
    } cases[] = {
        {"a mourner", 3, 0, 14, 15, true},         {"too far off", 3, 0, 14, 17, false},
        {"too healthy", 3, 0, 15, 0, false},       {"who fired since", 3, 1, 14, 0, false},
        {"after four deaths", 4, 0, 14, 0, false},
    };
    fixture f = range_wearing("secret_handouts", "");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_restart(&f);
        range_fire(&f, 1);
        for (size_t g = 0; g < cases[i].deaths; g++)
            range_wound(&f, fixture_spawn(&f, "straw", graves[g].x, graves[g].y), 1e6f);
        fixture_run(&f, 60);
        range_fire(&f, cases[i].shots_since);
        range_wound(&f, range_player(&f), 100.0f - cases[i].health);
        fixture_place(&f, range_player(&f), 850.0f + cases[i].off_centre, 450.0f);
        fixture_run(&f, 2);
        expect_equal(cases[i].name, holds(&f, "saw_thrower"), cases[i].given);
        range_equip(&f, "pistol");
        fixture_run(&f, 2);
        expect_equal("a second time", holds(&f, "saw_thrower"), false);
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_X1_levels_come_at_50_times_the_triangular_numbers),
        cmocka_unit_test(test_the_steady_spawner_keeps_to_its_schedule),
        cmocka_unit_test(test_milestones_come_once_even_when_levels_are_skipped),
        cmocka_unit_test(test_K4_bonuses_are_drawn_by_weight_unless_suppressed),
        cmocka_unit_test(test_K4_the_gate_favours_the_pistol_and_the_scavenger),
        cmocka_unit_test(test_K4_a_template_forces_a_bonus_with_its_own_duration),
        cmocka_unit_test(test_K6_a_pacifist_gets_the_shrink_ray_at_64_seconds),
        cmocka_unit_test(test_K6_a_mourner_gets_the_saw_thrower_amid_three_graves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
