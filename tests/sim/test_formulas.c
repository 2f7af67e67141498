/* Every word and operation of formulas, worked out during play. */
#include "support/fixture.h"

typedef struct {
    const char *formula;
    float want;
} formula_case;

/* `n(3)` is a 3 that the loader cannot fold away. */
static const char scene[] =
    "local function n(x) return var.c + x end "
    "patch.mode 'bare' { height = 3000, next_level = 10 * var.level, limits = { creatures = 77 } }"
    "ammo 'lead' {} ammo 'cells' {} weapon 'rifle' { projectile = 'slug' }"
    "patch.weapon 'gun' { ammo = 'lead', pellets = 3, heat = 0.125, reload = 2 }"
    "creature 'ogre' { body = 'monster', size = 60, health = 90, speed = 33, bite = 4, reward = 25,"
    "  steering = 'hold' }"
    "status 'hex' { stacks = 2, stats = { size = 2, speed = 2 } } item 'rock' {}"
    "script 'arrange' { damage { to = 'other', amount = 20 }, drop { item = 'rock' , x = 99},"
    "  group { count = 2, grant { to = 'other', status = 'hex' } } }";

/* Self is the player, half a second after a shot and the start of a reload. Other is an ogre. */
static void expect_formulas(const formula_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fixture f = fixture_with("%s script 's' { store('a', %s) }", scene, cases[i].formula);
        md_body_id player = fixture_player(&f, 0), ogre = fixture_spawn(&f, "ogre", 700, 1100);
        fixture_act(&f, "slay", player, fixture_spawn(&f, "ogre", 100, 100));
        fixture_act(&f, "arrange", player, ogre);
        fixture_shoot(&f, 2000, 1500);
        f.input[0].buttons = MD_BUTTON_RELOAD | MD_BUTTON_FIRE;
        fixture_run(&f, 31);
        fixture_act(&f, "s", player, ogre);
        expect_near(cases[i].formula, fixture_variable(&f, "a"), cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_operations_give_what_their_help_says(void **state)
{
    (void)state;
    static const formula_case cases[] = {
        {"-n(3)", -3},
        {"n(7) + 2", 9},
        {"n(7) - 2", 5},
        {"2 - n(7)", -5},
        {"n(7) * 2", 14},
        {"n(7) / 2", 3.5f},
        {"n(-7) // 2", -4},
        {"n(-7) % 3", 2},
        {"n(7) % -3", -2},
        {"n(2) ^ 10", 1024},
        {"n(-2) ^ 3", -8},
        {"n(9) ^ 0.5", 3},
        {"abs(n(-3))", 3},
        {"floor(n(-2.5))", -3},
        {"sqrt(n(16))", 4},
        {"sin(n(1))", 0.84147f},
        {"cos(n(1))", 0.5403f},
        {"no(n(0))", 1},
        {"no(n(-2))", 0},
        {"min(n(3), 2, 5)", 2},
        {"max(n(3), 2, 5)", 5},
        {"above(n(2), 2)", 0},
        {"above(n(3), 2)", 1},
        {"below(n(2), 2)", 0},
        {"below(n(1), 2)", 1},
        {"at_least(n(2), 2)", 1},
        {"at_least(n(1), 2)", 0},
        {"at_most(n(2), 2)", 1},
        {"at_most(n(3), 2)", 0},
        {"equal(n(2), 2)", 1},
        {"equal(n(2), 3)", 0},
        {"all(n(2), 3, -1)", 1},
        {"all(n(2), 3, 0)", 0},
        {"any(n(0), 0, 5)", 1},
        {"any(n(0), 0)", 0},
        {"clamp(n(9), 1, 5)", 5},
        {"clamp(n(-9), 1, 5)", 1},
        {"when(n(-1), 4, 5)", 4},
        {"when(n(0), 4, 5)", 5},
    };
    expect_formulas(cases, MD_COUNT(cases));
}

static void test_the_runs_values_can_be_read(void **state)
{
    (void)state;
    static const formula_case cases[] = {
        {"var.time", 32.0f / 60}, {"60 * var.dt", 1},   {"var.xp", 25},       {"var.level", 3},
        {"var.kills", 1},         {"var.alive", 1},     {"var.capacity", 77}, {"var.players", 1},
        {"var.width", 2000},      {"var.height", 3000}, {"var.x", 1000},      {"var.y", 1500},
    };
    expect_formulas(cases, MD_COUNT(cases));
}

static void test_bodies_properties_can_be_read(void **state)
{
    (void)state;
    static const formula_case cases[] = {
        {"other.size", 60},         {"other.health", 70},     {"other.max_health", 90},
        {"other.speed", 33},        {"other.bite", 4},        {"other.reward", 25},
        {"other.x", 700},           {"other.y", 1100},        {"other.distance", 500},
        {"other.is_player", 0},     {"other.is_creature", 1}, {"other.rounds", 0},
        {"self.is_player", 1},      {"self.is_creature", 0},  {"it.health", 100},
        {"self.still", 32.0f / 60}, {"self.firing", 1},       {"self.reloading", 1},
        {"self.reloaded", 0.25f},   {"self.reload_time", 2},  {"self.rounds", 4},
        {"self.clip", 5},           {"self.pellets", 3},      {"self.interval", 0.1f},
        {"self.shot_heat", 0.125f},
    };
    expect_formulas(cases, MD_COUNT(cases));
}

static void test_questions_about_definitions_are_answered(void **state)
{
    (void)state;
    static const formula_case cases[] = {
        {"has(other, 'hex')", 1},    {"has(self, 'hex')", 0},      {"holds(self, 'gun')", 1},
        {"holds(self, 'rifle')", 0}, {"holds(other, 'gun')", 0},   {"uses(self, 'lead')", 1},
        {"uses(self, 'cells')", 0},  {"is(other, 'monster')", 1},  {"is(self, 'monster')", 0},
        {"member(self, 'good')", 1}, {"member(other, 'good')", 0}, {"wearers('hex')", 2},
        {"lying('rock')", 1},        {"flying('slug')", 3},
    };
    expect_formulas(cases, MD_COUNT(cases));
}

static void test_a_rule_can_read_its_event_its_status_and_its_projectile(void **state)
{
    (void)state;
    static const formula_case cases[] = {
        {"var.amount", 10},  {"damage_is('fire')", 1}, {"damage_is('ice')", 0},
        {"var.strength", 3}, {"floor(var.left)", 6},   {"var.c", 0.5f},
        {"var.b", 9.5f},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f =
            fixture_with("damage_type 'fire' {} damage_type 'ice' {}"
                         "patch.projectile 'slug' { type = 'fire', on = { tick = group { when = "
                         "below(var.age, 0.51),"
                         "  store('c', var.age), store('b', var.left) } } }"
                         "status 'spy' { on = { hurt = store('a', %s) } }"
                         "script 's' { grant { status = 'spy', seconds = 7, strength = 3 } }",
                         cases[i].formula);
        fixture_act(&f, "s", fixture_spawn(&f, "dummy", 1400, 1000), 0);
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 60);
        expect_near(cases[i].formula, fixture_variable(&f, "a"), cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_random_functions_draw_anew_each_time_and_evenly(void **state)
{
    (void)state;
    static const formula_case means[] = {
        {"chance(0.3)", 0.3f},
        {"chance(0)", 0},
        {"chance(1)", 1},
        {"random(2, 3)", 2.5f},
        {"below(random(2, 3), 2.25)", 0.25f},
        {"equal(dice(1, 4), 1)", 0.25f},
        {"equal(dice(1, 4), 4)", 0.25f},
        {"dice(1, 4) % 1", 0},
        {"equal(dice(1, 4), dice(1, 4))", 0.25f},
    };
    for (size_t i = 0; i < MD_COUNT(means); i++) {
        fixture f = fixture_with("patch.mode 'bare' { every = { { seconds = 0,"
                                 "  group { count = 50, store('a', var.a + %s) } } } }",
                                 means[i].formula);
        fixture_run(&f, 50);
        expect_within(means[i].formula, fixture_variable(&f, "a") / 2500, means[i].want, 0.03);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_operations_give_what_their_help_says),
        cmocka_unit_test(test_the_runs_values_can_be_read),
        cmocka_unit_test(test_bodies_properties_can_be_read),
        cmocka_unit_test(test_questions_about_definitions_are_answered),
        cmocka_unit_test(test_a_rule_can_read_its_event_its_status_and_its_projectile),
        cmocka_unit_test(test_random_functions_draw_anew_each_time_and_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
