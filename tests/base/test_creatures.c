/* The base game's species and templates. */
#include "base/range.h"

typedef struct {
    float health, speed;
} figures;

/* The mean health and top speed of a few, each alone in a world where the players have `xp`. */
static figures measure(fixture *f, const char *creature, float xp)
{
    enum {
        SAMPLES = 8
    };
    figures mean = {0};
    for (f->setup.seed = 1; f->setup.seed <= SAMPLES; f->setup.seed++) {
        range_restart(f);
        range_earn(f, xp);
        md_body_id id = range_spawn(f, creature, 1000.0f);
        float step = 0.0f;
        for (int tick = 0; tick < 30; tick++) {
            fixture_run(f, 1);
            step = md_max(step, md_length(fixture_body(f, id).step));
        }
        mean.health += fixture_body(f, id).max_health / SAMPLES;
        mean.speed += step * MD_TICK_RATE / SAMPLES;
    }
    return mean;
}

static void test_C1_the_species_rank_by_health_and_speed(void **state)
{
    (void)state;
    static const float stages[] = {0, 2000, 30000};
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(stages); i++) {
        figures spider = measure(&f, "spider", stages[i]);
        figures zombie = measure(&f, "zombie", stages[i]);
        figures lizard = measure(&f, "lizard", stages[i]);
        figures trooper = measure(&f, "trooper", stages[i]);
        expect_between("a zombie's health", zombie.health, spider.health + 1, lizard.health - 1);
        expect_between("a lizard's health", lizard.health, zombie.health + 1, trooper.health - 1);
        expect_between("a lizard's speed", lizard.speed, zombie.speed + 1, spider.speed - 1);
    }
    fixture_destroy(&f);
}

static void test_C1_aliens_fly_and_shoot_troopers_shoot_and_the_rest_bite(void **state)
{
    (void)state;
    static const struct {
        const char *id;
        bool flies, shoots;
    } cases[] = {
        {"zombie", false, false}, {"lizard", false, false}, {"spider", false, false},
        {"alien", true, true},    {"trooper", false, true},
    };
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_restart(&f);
        md_body_id id = range_spawn(&f, cases[i].id, 400.0f);
        assert_true(fixture_run_until(&f, MD_EVENT_BITE, 40 * MD_TICK_RATE) > 0);
        expect_equal(cases[i].id, fixture_body(&f, id).z > 0.0f, cases[i].flies);
        expect_equal(cases[i].id, fixture_count(&f, MD_EVENT_FIRE, id) > 0, cases[i].shoots);
    }
    fixture_destroy(&f);
}

static void test_C11_the_two_ranged_kinds(void **state)
{
    (void)state;
    static const struct {
        const char *creature, *projectile;
        int least, most; /* ticks between shots */
    } cases[] = {{"shock_queen", "shock_bolt", 60, 60}, {"spitter", "spit", 24, 42}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_with("patch.creature '%s' { speed = 0 }", cases[i].creature);
        md_body_id shooter = range_spawn(&f, cases[i].creature, 300.0f);
        assert_true(fixture_run_until(&f, MD_EVENT_FIRE, 120) > 0);
        for (int shot = 0; shot < 5; shot++)
            expect_between(cases[i].creature, fixture_run_until(&f, MD_EVENT_FIRE, 120),
                           cases[i].least, cases[i].most);
        md_ref projectile = fixture_event(&f, MD_EVENT_FIRE, shooter, 0).ref;
        assert_string_equal(f.defs->projectiles[projectile].id, cases[i].projectile);
        fixture_destroy(&f);
    }
}

static void test_C11_the_shock_bolt_is_plasma_and_every_shooter_has_a_sound(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_equal("type",
                 f.defs->projectiles[fixture_ref(&f, MD_KIND_PROJECTILE, "shock_bolt")].type,
                 fixture_ref(&f, MD_KIND_DAMAGE_TYPE, "plasma"));
    static const char *const shooters[] = {"alien", "trooper", "spitter", "shock_queen"};
    for (size_t i = 0; i < MD_COUNT(shooters); i++) {
        md_ref shooter = fixture_ref(&f, MD_KIND_CREATURE, shooters[i]);
        expect_equal(shooters[i], f.defs->creatures[shooter].ranged.sound != 0, true);
    }
    fixture_destroy(&f);
}

static void test_C5_the_templates_use_all_nine_steering_modes(void **state)
{
    (void)state;
    fixture f = range_open();
    uint32_t used = 0;
    for (uint32_t creature = 1; creature < f.defs->count[MD_KIND_CREATURE]; creature++)
        used |= 1u << f.defs->creatures[creature].steering;
    expect_equal("modes", used, (1u << MD_STEERING_COUNT) - 1);
    fixture_destroy(&f);
}

static void test_C2_formations_arrive_whole_and_the_bound_die_with_their_leader(void **state)
{
    (void)state;
    static const struct {
        const char *leader;
        uint32_t followers, survivors;
    } cases[] = {
        {"ring_captain", 8, 8}, {"phantom_caller", 5, 0},  {"chain_head", 4, 4},
        {"loop_head", 10, 10},  {"phalanx_master", 27, 0}, {"swarm_master", 27, 0},
    };
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_restart(&f);
        md_body_id leader = range_spawn(&f, cases[i].leader, 800.0f);
        fixture_run(&f, 60);
        expect_equal(cases[i].leader, md_view_run(f.world).alive, 1 + cases[i].followers);
        range_wound(&f, leader, 1e6f);
        fixture_run(&f, 30);
        expect_equal(cases[i].leader, md_view_run(f.world).alive, cases[i].survivors);
    }
    fixture_destroy(&f);
}

static void test_C12_dens_breed(void **state)
{
    (void)state;
    static const char *const dens[][2] = {
        {"spider_den", "spiderling"}, {"lizard_den", "skink"}, {"alien_den", "alien"}};
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(dens); i++) {
        range_restart(&f);
        range_spawn(&f, dens[i][0], 1000.0f);
        fixture_run(&f, 7 * MD_TICK_RATE);
        expect_between(dens[i][0], fixture_census(&f, dens[i][1], NULL, 0), 2, 8);
    }
    fixture_destroy(&f);
}

static void
test_C13_each_species_has_a_rig_and_a_gait_and_ranged_spiders_another_strip(void **state)
{
    (void)state;
    static const char *const species[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(species); i++) {
        const md_body_look *look = &f.defs->bodies[fixture_ref(&f, MD_KIND_BODY, species[i])].look;
        expect_equal(species[i], look->rig != 0 && look->rate > 0.0f, true);
    }
    const md_creature_def *spitter =
        &f.defs->creatures[fixture_ref(&f, MD_KIND_CREATURE, "spitter")];
    expect_equal("a spider's strip", f.defs->bodies[spitter->body].look.strip, MD_STRIP_PING_PONG);
    expect_equal("a spitter's strip", spitter->look.strip, MD_STRIP_LONG);
    fixture_destroy(&f);
}

static void test_K7_a_splitter_makes_127_bodies_in_all(void **state)
{
    (void)state;
    fixture f = range_open();
    range_spawn(&f, "splitter", 800.0f);
    md_body_id next = 0;
    while (fixture_census(&f, "splitter", &next, 1) > 0) {
        range_wound(&f, next, 1e6f);
        fixture_run(&f, 1);
    }
    expect_equal("kills", md_view_run(f.world).kills, 127);
    fixture_destroy(&f);
}

static void test_X1_an_ordinary_kill_pays_at_least_4(void **state)
{
    (void)state;
    static const char *const ordinary[] = {"zombie",  "lizard", "spider", "alien",
                                           "trooper", "husk",   "skink",  "spiderling"};
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(ordinary); i++) {
        range_restart(&f);
        expect_between(ordinary[i], range_kill(&f, ordinary[i]), 4, 12);
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C1_the_species_rank_by_health_and_speed),
        cmocka_unit_test(test_C1_aliens_fly_and_shoot_troopers_shoot_and_the_rest_bite),
        cmocka_unit_test(test_C11_the_two_ranged_kinds),
        cmocka_unit_test(test_C11_the_shock_bolt_is_plasma_and_every_shooter_has_a_sound),
        cmocka_unit_test(test_C5_the_templates_use_all_nine_steering_modes),
        cmocka_unit_test(test_C2_formations_arrive_whole_and_the_bound_die_with_their_leader),
        cmocka_unit_test(test_C12_dens_breed),
        cmocka_unit_test(
            test_C13_each_species_has_a_rig_and_a_gait_and_ranged_spiders_another_strip),
        cmocka_unit_test(test_K7_a_splitter_makes_127_bodies_in_all),
        cmocka_unit_test(test_X1_an_ordinary_kill_pays_at_least_4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
