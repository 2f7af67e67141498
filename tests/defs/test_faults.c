/* What the builder says about bad definitions. */
#include "mod/loading.h"

#include <string.h>

#define WEAPON(fields) "projectile 'p' {}\nweapon 'flare' { projectile = 'p',\n" fields " }"
#define CREATURE(fields) "body 'b' {}\ncreature 'c' { body = 'b',\n" fields " }"
#define MODE "body 'b' {} creature 'c' { body = 'b' } mode 'm' { player = 'c' }\n"
#define RULE(action) "status 's' { memory = { 'heat' },\non = { start = {\n" action " } } }"

static void test_a_wrong_value_gives_its_line_path_and_fix(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {WEAPON("clip = 0"), 3, "weapon \"flare\": clip is 0", "whole number from 1 to 10000"},
        {WEAPON("clip = 1.5"), 3, "clip is 1.5", "whole number"},
        {WEAPON("clip = '12'"), 3, "clip is the text \"12\"", "whole number"},
        {WEAPON("clip = var.xp"), 3, "clip is a formula", "whole number"},
        {WEAPON("clip = 0 / 0"), 3, "clip is NaN", "whole number"},
        {WEAPON("reload = 0 / 0"), 3, "reload is NaN", "from 0 to 100 (s)"},
        {WEAPON("reload = 1e300"), 3, "reload is 1e+300", "from 0 to 100"},
        {WEAPON("pellet_speed = -math.huge"), 3, "pellet_speed is -inf", "number or formula"},
        {WEAPON("pellet_speed = var.xp + 0 / 0"), 3, "has NaN in its formula", "finite"},
        {WEAPON("locked = 1"), 3, "locked is 1", "true or false"},
        {WEAPON("name = {}"), 3, "name is an empty table", "text"},
        {WEAPON("name = 'caf\\xe9'"), 3, "not valid UTF-8", "UTF-8"},
        {WEAPON("name = ('x'):rep(5000)"), 3, "5000 bytes long", "4096"},
        {WEAPON("on = 3"), 3, "on is 3", "table"},
        {WEAPON("on = { fire = { 'boom' } }"), 3, "on.fire.1 is the text", "action"},
        {WEAPON("12"), 3, "holds 12 without a field name", "field = value"},
        {WEAPON("clip = append { 1 }"), 3, "only a patch can use", ""},
        {"status 's' {\nstats = { dodge = 2 } }", 2, "stats.dodge is 2", "from 0 to 1"},
        {"status 's' {\nstats = { 2 } }", 2, "stats is a list", "stat = number"},
        {"status 's' {\nmemory = { 'a', 'b', 'c', 'd', 'e' } }", 2, "has 5 items", "4 at most"},
        {"\nweapon 'w' {}", 2, "projectile is missing", "id of some projectile"},
        {RULE("heal {}"), 3, "on.start.1.amount is missing", "Health to give"},
        {"local points = {} for i = 1, 16 do points[i] = { x = i } end "
         "local part = { copies = 16, mirror = true, points = points }\nrig 'it' { part, part }",
         2, "rig \"it\": it has 1024 solids", "mirror images"},
        {"ammo 'Big Shells' {}", 1, "not snake_case", "small letters"},
        {"for i = 1, 32 do\nammo('a' .. i) end", 2, "too many", "31 at most"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_a_wrong_name_gives_the_nearest_right_one(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"status 'embers' { damage = {\nper_secnod = 1 } }", 2,
         "status \"embers\": unknown field \"damage.per_secnod\"", "\"per_second\""},
        {"status 's' { stats = {\nsped = 1 } }", 2, "\"stats.sped\"", "\"speed\""},
        {"damage_type 'fire' status 's' { taken = {\nfier = 1 } }", 2, "\"fier\"", "\"fire\""},
        {"ammo 'shells' " WEAPON("ammo = 'shels'"), 3, "the ammo \"shels\"", "\"shells\""},
        {WEAPON("ammo = 'shells'"), 3, "does not exist", "Define it"},
        {"ammo 'darts' " WEAPON("ammo = 'shells'"), 3, "does not exist", "Define it"},
        {CREATURE("steering = 'flnak'"), 3, "cannot be \"flnak\"", "\"flank\""},
        {RULE("refill { to = 'atacker' }"), 3, "on.start.1.to", "\"attacker\""},
        {RULE("heal { amount = var.tiem }"), 3, "var.tiem", "\"time\""},
        {"variable 'wave' " RULE("heal { amount = var.wvae }"), 3, "var.wvae", "\"wave\""},
        {RULE("heal { amount = self.helth }"), 3, "self.helth", "\"health\""},
        {RULE("heal { amount = mem.haet }"), 3, "memory \"haet\"", "\"heat\""},
        {RULE("set { memory = 'haet', value = 1 }"), 3, "memory \"haet\"", "\"heat\""},
        {RULE("heal { amount = wearers('z') }"), 3, "the status \"z\"", "\"s\""},
        {WEAPON("pellet_speed = mem.heat"), 3, "does not exist here", "use a variable"},
        {"perk 'p' { memory = 'm',\nweight = mem.m }", 2, "does not exist here", "use a variable"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_fields_must_agree_with_each_other(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {RULE("set { value = 1 }"), 3, "sets nothing", "exactly one"},
        {"variable 'v' " RULE("set { variable = 'v', memory = 'heat', value = 1 }"), 3, "both", ""},
        {RULE("choose {}"), 3, "nothing to choose", ""},
        {MODE RULE("grant { status = 'm' }"), 4, "status names a mode", "status or a perk"},
        {MODE "item 'i' { world_statuses = 'm' }", 2, "names a mode", ""},
        {MODE "perk 'm' {}", 2, "the mode at inline.lua:1 has the same id", "Rename"},
        {"status 'x' {}\nperk 'x' {}", 1, "the perk at inline.lua:2 has the same id", "Rename"},
        {"variable 'time' {}", 1, "built in", "another id"},
        {"perk 'a' {\nrequires = 'b' } perk 'b' { requires = 'a' }", 2, "leads back", "circle"},
        {"faction 'f' { hostile = 'g',\nfriendly = 'g' } faction 'g' { hostile = 'f' }", 2,
         "so does `hostile`", ""},
        {"item 'i' { kind = 'ammo' }", 1, "ammo names nothing", "class"},
        {"status 's' {\nmemory = { 'a', 'a' } }", 2, "twice", ""},
        {CREATURE("health = self.speed"), 3, "health reads self.speed", "before it"},
        {CREATURE("size = 1 + self.size"), 3, "size reads self.size", "before it"},
        {"status 's' { stats = {\nspeed = random(1, 2) } }", 2, "cannot use `random`", "`set`"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_sizes_are_bounded(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"local f = var.xp for i = 1, 300 do f = f + i end " CREATURE("size = f"), 3, "too large",
         "512"},
        {"local f = var.xp for i = 1, 40 do f = i + f end " CREATURE("size = f"), 3, "too large",
         "32"},
        {"local a = refill {} for i = 1, 30 do a = group { a } end " RULE("a"), 1, "too deeply",
         ""},
        {"local a = refill {} for i = 1, 16 do a = group { a, a } end " RULE("a"), 1, "32 MB", ""},
        {"for i = 1, 7 do faction('f' .. i, { friendly = 'f1' }) end for n = 1, 64 do local set = "
         "{}"
         "for i = 1, 7 do set[#set + 1] = n >> (i - 1) & 1 == 1 and 'f' .. i or nil end\n"
         "body('b' .. n, { factions = set }) end",
         2, "one combination too many", "63"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_one_load_reports_every_fault(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_mod_list mods = {.source = WEAPON("clip = 0,\nrelaod = 1") "\nitem 'i' { ammo = 'x' }"
                                                                  "\npatch.perk 'y' {}"};
    assert_null(md_mods_load(&mods, &errors));
    uint32_t lines = 0;
    for (uint32_t i = 0; i < errors.kept; i++)
        lines |= 1u << errors.items[i].line;
    expect_equal("errors", errors.errors, 4);
    expect_equal("their lines", lines, 1 << 3 | 1 << 4 | 1 << 5 | 1 << 6);
    md_errors_free(&errors);
}

static void test_F3_a_faction_without_stances_loads_with_a_warning(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&(md_mod_list){.source = "faction 'meek' {}"}, &errors);
    assert_non_null(defs);
    expect_equal("warnings", errors.warnings, 1);
    assert_non_null(strstr(errors.items[0].message, "\"meek\" has no stances"));
    md_defs_destroy(defs);
    md_errors_free(&errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_wrong_value_gives_its_line_path_and_fix),
        cmocka_unit_test(test_a_wrong_name_gives_the_nearest_right_one),
        cmocka_unit_test(test_fields_must_agree_with_each_other),
        cmocka_unit_test(test_sizes_are_bounded),
        cmocka_unit_test(test_one_load_reports_every_fault),
        cmocka_unit_test(test_F3_a_faction_without_stances_loads_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
