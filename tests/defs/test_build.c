/* What good definitions become. */
#include "mod/loading.h"

#define GUN "projectile 'p' {} "
#define MODE "body 'b' {} creature 'c' { body = 'b' } "

static void test_rows_are_sorted_and_row_0_holds_the_defaults(void **state)
{
    (void)state;
    md_defs *defs = load_lua(GUN "weapon 'zip' { projectile = 'p', clip = 3 }"
                                 "weapon 'axe' { projectile = 'p', name = 'Топор' }");
    expect_equal("rows", defs->count[MD_KIND_WEAPON], 3);
    expect_equal("axe", md_defs_find(defs, MD_KIND_WEAPON, "axe"), 1);
    expect_equal("zip", md_defs_find(defs, MD_KIND_WEAPON, "zip"), 2);
    expect_equal("no such id", md_defs_find(defs, MD_KIND_WEAPON, "bow"), 0);
    assert_string_equal(md_defs_id(defs, MD_KIND_WEAPON, 0), "");
    assert_string_equal(md_defs_nearest(defs, MD_KIND_WEAPON, "zap"), "zip");
    assert_null(md_defs_nearest(defs, MD_KIND_PERK, "zap"));
    assert_string_equal(defs->weapons[1].name, "Топор");
    assert_string_equal(defs->weapons[2].name, "");
    expect_equal("written", defs->weapons[2].clip, 3);
    expect_equal("left out", defs->weapons[1].clip, 10);
    expect_equal("row 0", defs->weapons[0].clip, 10);
    expect_equal("row 0, nested", defs->modes[0].limits.creatures, 1024);
    md_defs_destroy(defs);
}

static void test_perks_and_modes_are_copied_into_the_status_table(void **state)
{
    (void)state;
    md_defs *defs =
        load_lua(MODE "status 'b' { stacks = 3 } mode 'a' { player = 'c' }"
                      "perk 'c' { stats = { speed = 2, pinned = true }, memory = 'x' }");
    expect_equal("rows", defs->count[MD_KIND_STATUS], 4);
    expect_equal("the mode's row", defs->modes[1].worn, 1);
    expect_equal("the perk's row", defs->perks[1].worn, 3);
    expect_equal("the mode's kind", defs->statuses[1].owner_kind, MD_KIND_MODE);
    expect_equal("a status owns itself", defs->statuses[2].owner, 2);
    const md_status_def *copy = &defs->statuses[3];
    assert_true(copy->owner_kind == MD_KIND_PERK && copy->owner == 1 && copy->stacks == 1);
    expect_equal("mask", copy->stat_mask, 1 << MD_STAT_SPEED | 1 << MD_STAT_PINNED);
    expect_equal("sorted by key", copy->stats.items[0].key, MD_STAT_SPEED);
    expect_equal("a stat's range", copy->stats.items[0].value.high,
                 md_stat_infos[MD_STAT_SPEED].high);
    expect_equal("true", copy->stats.items[1].value.constant, 1);
    assert_string_equal(copy->memory.items[0], "x");
    md_defs_destroy(defs);
}

static void test_sides_and_capacities_are_derived(void **state)
{
    (void)state;
    md_defs *defs =
        load_lua(GUN "faction 'a' { hostile = 'b' } faction 'b' { hostile = 'a' }"
                     "body 'x' { factions = { 'b', 'a' } } body 'y' {}"
                     "status 's' { factions = { 'a', 'b' } } perk 't' { factions = 'b' }"
                     "ammo 'n' {} for i, pool in ipairs { 5, 70, 9 } do "
                     "weapon('w' .. i, { projectile = 'p', ammo = 'n', pool = pool }) end");
    expect_equal("sides", defs->side_count, 3);
    expect_equal("both", defs->sides[defs->bodies[1].side], 1 << 1 | 1 << 2);
    expect_equal("none", defs->bodies[2].side, 0);
    expect_equal("shared", defs->statuses[1].side, defs->bodies[1].side);
    expect_equal("a perk's", defs->sides[defs->statuses[2].side], 1 << 2);
    expect_equal("capacity", defs->ammo[1].capacity, 70);
    md_defs_destroy(defs);
}

static void test_a_formula_becomes_postfix_code_in_the_order_written(void **state)
{
    (void)state;
    static const md_op want[] = {
        {MD_OP_NUMBER, 0, 0, 40.0f},  {MD_OP_VAR, 0, MD_VAR_XP, 0.0f},
        {MD_OP_VARIABLE, 0, 1, 0.0f}, {MD_OP_MIN, 0, 0, 0.0f},
        {MD_OP_MEMORY, 0, 1, 0.0f},   {MD_OP_MIN, 0, 0, 0.0f},
        {MD_OP_SUBTRACT, 0, 0, 0.0f}, {MD_OP_HAS, MD_SUBJECT_OTHER, 1, 0.0f},
        {MD_OP_NUMBER, 0, 0, 1.0f},   {MD_OP_PROPERTY, MD_SUBJECT_IT, MD_PROPERTY_SIZE, 0.0f},
        {MD_OP_WHEN, 0, 0, 0.0f},     {MD_OP_POWER, 0, 0, 0.0f},
    };
    md_defs *defs = load_lua("variable 'v' {} status 's' { memory = { 'a', 'b' }, damage = {"
                             "per_second = (40 - min(var.xp, var.v, mem.b))"
                             "^ when(has(other, 's'), true, it.size) } }");
    md_formula formula = defs->statuses[1].damage.per_second;
    assert_int_equal(formula.count, MD_COUNT(want));
    assert_memory_equal(formula.ops, want, sizeof want);
    md_defs_destroy(defs);
}

static void test_an_action_starts_from_its_own_verbs_defaults(void **state)
{
    (void)state;
    md_defs *defs =
        load_lua(GUN "status 's' { memory = 'm', on = { start = {"
                     "fire { projectile = 'p' }, set { memory = 'm', value = 2 } } } }");
    const md_action *actions = defs->statuses[1].on[MD_ON_START].items;
    expect_equal("toward", actions[0].to.who, MD_WHO_NOBODY);
    expect_equal("speed", actions[0].amount.constant, 1);
    expect_equal("no memory", actions[0].memory, -1);
    expect_equal("memory", actions[1].memory, 0);
    expect_equal("a field that set lacks", actions[1].count.constant, 0);
    md_defs_destroy(defs);
}

static void test_shorthands_mean_the_same_as_the_long_forms(void **state)
{
    (void)state;
    expect_same_defs("status 's' { immune = 's', on = { start = refill { to = 'other' } } }",
                     "status 's' { immune = { 's' },"
                     "on = { start = { refill { to = { who = 'other' } } } } }");
    expect_same_defs(
        "status 's' { every = { seconds = 1, { refill {}, { refill() } }, {} } }",
        "status 's' { every = { { seconds = 1, actions = { refill {}, refill {} } } } }");
    expect_same_defs("variable 'v' status 's' { on = { start = refill { to = self } } }",
                     "variable 'v' {} status 's' { on = { start = refill { to = 'self' } } }");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rows_are_sorted_and_row_0_holds_the_defaults),
        cmocka_unit_test(test_perks_and_modes_are_copied_into_the_status_table),
        cmocka_unit_test(test_sides_and_capacities_are_derived),
        cmocka_unit_test(test_a_formula_becomes_postfix_code_in_the_order_written),
        cmocka_unit_test(test_an_action_starts_from_its_own_verbs_defaults),
        cmocka_unit_test(test_shorthands_mean_the_same_as_the_long_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
