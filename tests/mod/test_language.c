/* The words that mods are written in. */
#include "mod/loading.h"

#include <string.h>

#define STATUS(fields) "status 'a' {} status 'b' {} status 's' { " fields " } "
#define PATCH(fields) "patch.status 's' { " fields " }"
#define HEAL(amount) "status 's' { on = { start =\nheal { amount = " amount " } } }"

static void test_a_patch_merges_records_and_replaces_the_rest(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {STATUS("seconds = 1, stacks = 2") PATCH("seconds = 3"), STATUS("seconds = 3, stacks = 2")},
        {STATUS("stats = { speed = 2, size = 2 }") PATCH("stats = { size = 3, dodge = 1 }"),
         STATUS("stats = { speed = 2, size = 3, dodge = 1 }")},
        {STATUS("on = { start = refill {}, kill = refill {} }") PATCH("on = { kill = {} }"),
         STATUS("on = { start = refill {} }")},
        {STATUS("immune = { 'a' }") PATCH("immune = { 'b' }"), STATUS("immune = 'b'")},
        {STATUS("immune = 'a'") PATCH("immune = append { 'b' }"), STATUS("immune = { 'a', 'b' }")},
        {STATUS("") PATCH("on = { kill = append { refill {} } }"),
         STATUS("on = { kill = refill {} }")},
        {STATUS("immune = { 'a', 'b' }") PATCH("immune = without { 'a' }"), STATUS("immune = 'b'")},
        {STATUS("immune = { 'a', 'b', 's' }") PATCH("immune = without { 1, 2 }"),
         STATUS("immune = 's'")},
        {STATUS("on = { kill = { { refill {}, equip {} }, drop {} } }")
             PATCH("on = { kill = without { 2 } }"),
         STATUS("on = { kill = { refill {}, drop {} } }")},
        {STATUS("seconds = 1, stats = { speed = 2, size = 2 }")
             PATCH("seconds = unset, stats = { size = unset }"),
         STATUS("stats = { speed = 2 }")},
        {STATUS("seconds = 1") "remove.status 's' status 's' {}", STATUS("")},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_same_defs(cases[i][0], cases[i][1]);
}

#define KILL(actions) "on = { kill = " actions " }"
#define TIMERS "every = { { seconds = 1, refill {} }, { seconds = 2, heal { amount = 3 } } }"

static void test_a_patch_changes_or_drops_one_item_of_a_list(void **state)
{
    (void)state;
    /* The fields, the patch, and what they come to. */
    static const char *const cases[][3] = {
        {"immune = { 'a', 'b' }", "immune = change('a', 's')", "immune = { 's', 'b' }"},
        {TIMERS, "every = change(2, { seconds = 5 })",
         "every = { { seconds = 1, refill {} }, { seconds = 5, heal { amount = 3 } } }"},
        {TIMERS, "every = change({ seconds = 1 }, { actions = append { equip {} } })",
         "every = { { seconds = 1, refill {}, equip {} }, { seconds = 2, heal { amount = 3 } } }"},
        {TIMERS, "every = without { { seconds = 2 } }", "every = { { seconds = 1, refill {} } }"},
        {TIMERS, "every = change(heal {}, { amount = 9, to = { radius = 4 } })",
         "every = { { seconds = 1, refill {} },"
         "{ seconds = 2, heal { amount = 9, to = { radius = 4 } } } }"},
        {KILL("heal { amount = 1, when = var.xp }"), KILL("change(1, { when = unset })"),
         KILL("heal { amount = 1 }")},
        {KILL("{ { refill {}, equip {} }, drop {} }"), KILL("change(2, heal { amount = 1 })"),
         KILL("{ refill {}, heal { amount = 1 }, drop {} }")},
        {KILL("{ refill {}, drop {} }"), KILL("change(refill {}, { equip {}, refill {} })"),
         KILL("{ equip {}, refill {}, drop {} }")},
        {KILL("group { otherwise = grant { status = 'a' } }"),
         KILL("change(grant { status = 'a' }, refill {})"),
         KILL("group { otherwise = refill {} }")},
        {KILL("{ choose { grant { status = 'a' }, grant { status = 'b' } }, drop {}, refill {} }"),
         KILL("without { grant { status = 'b' }, 2 }"),
         KILL("{ choose { grant { status = 'a' } }, refill {} }")},
        {KILL("{ revoke { status = 'a' }, grant { status = 'a' }, grant { status = 'a' } }"),
         KILL("without { grant { status = 'a' } }"),
         KILL("{ revoke { status = 'a' }, grant { status = 'a' } }")},
        {KILL("{ heal { amount = var.xp }, heal { amount = var.time } }"),
         KILL("without { heal { amount = var.time } }"), KILL("heal { amount = var.xp }")},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char patched[512], plain[512];
        snprintf(patched, sizeof patched, STATUS("%s") PATCH("%s"), cases[i][0], cases[i][1]);
        snprintf(plain, sizeof plain, STATUS("%s"), cases[i][2]);
        expect_same_defs(patched, plain);
    }
}

static void test_a_patch_leaves_alone_what_shared_its_table(void **state)
{
    (void)state;
    expect_same_defs("local t = { stats = { speed = 2 } } status 'a' (t) status 'b' (t)"
                     "patch.status 'a' { stats = { speed = 3 } }",
                     "status 'a' { stats = { speed = 3 } } status 'b' { stats = { speed = 2 } }");
    expect_same_defs("local t, list = {}, {} for i = 1, 2 do t.amount = i list[i] = heal(t) end "
                     "status 's' { on = { kill = list } }",
                     "status 's' { on = { kill = { heal { amount = 1 }, heal { amount = 2 } } } }");
}

static void test_misused_words_are_explained(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"ammo 'a' {}\nammo 'a' {}", 2, "already defined, at inline.lua:1", "patch.ammo \"a\""},
        {"ammo 'shells' {}\npatch.ammo 'shels' {}", 2, "no ammo \"shels\" to patch", "\"shells\""},
        {"remove.ammo 'a'", 1, "to remove", "depends"},
        {"ammo 'shells' {}\npatch.ammo 'darts' {}", 2, "to patch", "depends"},
        {"ammo 'shells' {}\npatch.ammo 'darts' {}", 2, "to patch", "nearest name is \"shells\""},
        {"patch 'shells' {}", 1, "`patch` needs a kind", "patch.weapon \"my_id\""},
        {"ammo 'shells' {}\npatch.ammo 'shells'\npatch.ammo 'shells' {}", 2, "no table of fields",
         "{ field"},
        {"remove 'shells'", 1, "`remove` needs a kind", "remove.weapon \"my_id\""},
        {"patch.wepon 'a' {}", 1, "unknown kind \"wepon\"", "\"weapon\""},
        {"\nwaepon 'a' {}", 2, "unknown name \"waepon\"", "\"weapon\""},
        {"status 's' { affects = creatures_only }", 1, "unknown name", "needs quotes"},
        {"local x = math.min(self.health, 2)", 1, "on a formula", "use min and max"},
        {"status 's' { immune = { [2] = 's' } }", 1, "has a hole", "change(2, {"},
        {"weapon 'w' { projectile = projectile 'p' {}, damage = 4 }", 1, "unknown field",
         "of the projectile"},
        {"local x = math.flor(1)", 1, "\"flor\"", "\"floor\""},
        {"ammo { name = 'x' }", 1, "needs an id", "ammo \"my_id\""},
        {"ammo 'a' 'b'", 1, "needs a table", "field = value"},
        {"refill(1)", 1, "takes one table", "refill { ... }"},
        {"status 's' { on = {\nstart = refill } }", 2, "cannot hold a function", "braces"},
        {"status 's' { immune = { 's', nil, 's' } }", 1, "has a hole", "nil"},
        {"status 's' { seconds = 1,\nseconds = 2 }", 2, "written twice", "line 1"},
        {"local t = {} t.on = t status 's' (t)", 1, "too deeply", "holds itself"},
        {"ammo 'a' { name = 'a\\0b' }", 1, "zero byte", ""},
        {"ammo 'a' {\nname = 'x'\nname = 'y' }", 3, "'}' expected", "missing comma"},
        {"\nammo “a” {}", 2, "syntax error", "curly quotes"},
        {"\nerror('100%s %n')", 2, "100%s %n", ""},
        {"\nerror({})", 2, "with a table", ""},
        {STATUS("") PATCH("\nseconds = append { 1 }"), 2, "finds no list", "plain value"},
        {STATUS("immune = 'a'") PATCH("\nimmune = without { 'b' }"), 2, "finds no item", "\"a\""},
        {STATUS(TIMERS) PATCH("\nevery = change(3, {})"), 2, "finds no item for 3", "1 to 2"},
        {STATUS(TIMERS) PATCH("\nevery = change(heal { amount = 4 }, {})"), 2, "the action `heal`",
         "written in the item"},
        {STATUS("") PATCH("\nevery = change(1, {})"), 2, "finds no item", "is empty"},
        {STATUS(TIMERS) PATCH("every = change(1, {\nsecnds = 1 })"), 2, "every.1.secnds",
         "\"seconds\""},
        {STATUS(TIMERS) PATCH("\nevery = change { seconds = 1 }"), 2, "`change` takes",
         "change(2,"},
        {STATUS(TIMERS) PATCH("\nevery = change(1, unset)"), 2, "`change` takes", "`without`"},
        {STATUS(TIMERS) PATCH("\nevery = without { seconds = 1 }"), 2, "has named fields",
         "without { { seconds = ... } }"},
        {"status 's' { on = { kill = refill {} } } local deep = refill {}\n"
         "for i = 1, 300 do deep = group { deep } end for i = 1, 9 do\n"
         "patch.status 's' { on = { kill = change(refill {}, deep) } } end",
         3, "finds no item", ""},
        {STATUS("") PATCH("\nsecnds = unset"), 2, "no such field", "\"seconds\""},
        {STATUS("immune = 'a'") "\nremove.status 'a'", 1, "does not exist", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_lua_logic_on_a_formula_names_the_right_form(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {HEAL("var.xp > 1"), 2, "`<` or `>`", "above(a, b)"},
        {HEAL("1 <= var.xp"), 2, "`<=` or `>=`", "at_most(a, b)"},
        {HEAL("var.xp == var.time"), 2, "`==`", "equal(a, b)"},
        {HEAL("var.xp == 1"), 2, "cannot test a formula", "equal(a, b)"},
        {HEAL("not self.firing"), 2, "cannot test a formula", "no(a)"},
        {HEAL("self.firing and 1 or 2"), 2, "cannot test a formula", "when(test, a, b)"},
        {HEAL("self.firing or self.reloading"), 2, "`or` cannot test", "any(a, b)"},
        {HEAL("has(self, 's') or 1"), 2, "`or` cannot test", "any(a, b)"},
        {HEAL("self.firing & 1"), 2, "`&`", "all(a, b)"},
        {"\nif above(var.xp, 1) then ammo 'a' end", 2, "cannot test a formula", "when("},
        {"\nif above(1, 2) then ammo 'a' end", 2, "cannot test a formula", "when("},
        {HEAL("has('s')"), 2, "wrong arguments", "has(self, \"status\")"},
        {HEAL("clamp(var.xp, 1)"), 2, "wrong arguments", "clamp(a, b, c)"},
        {HEAL("var.xp + nil"), 2, "`+` was given nil", "number"},
        {HEAL("self + 1"), 2, "`+` was given", "number"},
        {HEAL("math.random(3)"), 2, "runs once", "dice(a, b)"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_lua_logic_may_still_choose_between_formulas(void **state)
{
    (void)state;
    expect_same_defs("local big = true " HEAL("big and var.xp or var.time"), HEAL("var.xp"));
    expect_same_defs("local o = { f = var.xp } " HEAL("o.f or var.time"), HEAL("var.xp"));
}

static void test_a_dropped_formula_is_warned_of(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_defs *defs = md_mods_load(
        &(md_mod_list){.source = "local firing = self.firing\nif firing then ammo 'a' end"},
        &errors);
    assert_true(defs && errors.warnings == 1 && errors.items[0].line == 1);
    md_defs_destroy(defs);
    md_errors_free(&errors);
}

static void test_functions_of_plain_numbers_give_plain_numbers(void **state)
{
    (void)state;
    expect_lua_passes("assert(min(3, 1, 2) == 1 and clamp(9, 0, 5) == 5 and when(false, 1, 2) == 2)"
                      "assert('n' .. floor(2.5) == 'n2' and sqrt(-1) == 0)");
}

static void test_an_error_is_on_the_line_of_its_field(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"status 's' {\n-- seconds = {\nname = [[seconds = {\n]], --[=[ } ]=]\nseconds = -1 }", 5,
         "seconds is -1", ""},
        {"status 's' { seconds = 1,\nevery = { { seconds = 1 },\n{ seconds = -1 } } }", 3,
         "every.2.seconds", ""},
        {"status 's' { immune = {\n's',\n'x' } }", 3, "immune.2", ""},
        {"local function ache(n)\nreturn { per_second = n } end\nstatus 's' { damage = ache(-1) }",
         2, "per_second is -1", ""},
        {"status 's' { name = (function() local a, stacks = 1, 'x' return stacks end)(),\nstacks = "
         "0 }",
         2, "stacks is 0", ""},
        {"status 's' { seconds = 1 }\n\npatch.status 's' {\nseconds = -1 }", 4, "seconds is -1",
         ""},
        {"\xef\xbb\xbfstatus 's' {\r\nname = '\\'}',\rseconds = -1 }", 3, "seconds is -1", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_noting_lines_does_not_change_what_lua_means(void **state)
{
    (void)state;
    expect_lua_passes(
        "local function f(t) return function(u) return t[1] + u[1] end end\n"
        "assert(f { 1 } { 2 } == 3 and #{ 1, 2 } == 2 and ({ 4 })[1] == 4)\n"
        "local t = { 1 }\n(function() t = 5 end)() assert(t == 5)\n"
        "assert((function(...) return #{ ... } end)(1, 2, 3) == 3)\n"
        "assert('{^}' == \"{\" .. '^' .. [==[}]==])\n"
        "assert(2 ^ 3 ^ 2 == 512 and -2 ^ 2 == -4 and 2 ^ -1 == 0.5 and '2' ^ 2 == 4)\n"
        "assert((2 ^ 2) ^ (1 + 2 ^ 0) == 16 and 3 ^ 20 == 3486784401) -- {");
}

static void test_placeholders_show_the_numbers_that_apply(void **state)
{
    (void)state;
    md_defs *defs = load_lua(
        "status 'shield' { seconds = 7, name = 'Shield' } perk 'p' {"
        "text = '{stats.speed} {stats.speed|change} {stats.speed|more} {stats.heat|less} "
        "{stats.heat|change} {stats.heat|faster} {stats.dodge|percent} {on.bitten.1.amount} "
        "{status:shield.name} {status:shield.seconds} {weight} {{x}}',"
        "stats = { speed = 9, heat = 0.8, dodge = 1 / 3 }, on = { bitten = damage { amount = 25 } "
        "} }"
        "patch.perk 'p' { stats = { speed = 1.25 } }");
    assert_string_equal(defs->perks[1].text, "1.25 +25% 25% 20% -20% 25% 33% 25 Shield 7 1 {x}");
    md_defs_destroy(defs);

    static const refusal cases[] = {
        {"perk 'p' {\ntext = '{wieght}' }", 2, "finds no \"wieght\"", "\"weight\""},
        {"perk 'p' {\ntext = '{weight|percnt}' }", 2, "\"percnt\"", "\"percent\""},
        {"perk 'p' {\ntext = '{perk:q.weight}' }", 2, "finds no \"q\"", "\"p\""},
        {"perk 'p' {\ntext = '{prek:p.weight}' }", 2, "finds no \"prek\"", "\"perk\""},
        {"perk 'p' {\ntext = '{on.pick.0}' }", 2, "finds no \"0\"", "mod dump"},
        {"for i = 1, 99 do item('i' .. i) {\ntext = ('{limit}'):rep(500) } end", 2, "too many", ""},
        {"perk 'p' {\ntext = '{weight' }", 2, "never closed", "{{"},
        {"perk 'p' {\ntext = '{weight}', weight = var.xp }", 2, "is a formula", "plain number"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_patch_merges_records_and_replaces_the_rest),
        cmocka_unit_test(test_a_patch_changes_or_drops_one_item_of_a_list),
        cmocka_unit_test(test_a_patch_leaves_alone_what_shared_its_table),
        cmocka_unit_test(test_misused_words_are_explained),
        cmocka_unit_test(test_lua_logic_on_a_formula_names_the_right_form),
        cmocka_unit_test(test_lua_logic_may_still_choose_between_formulas),
        cmocka_unit_test(test_a_dropped_formula_is_warned_of),
        cmocka_unit_test(test_functions_of_plain_numbers_give_plain_numbers),
        cmocka_unit_test(test_an_error_is_on_the_line_of_its_field),
        cmocka_unit_test(test_noting_lines_does_not_change_what_lua_means),
        cmocka_unit_test(test_placeholders_show_the_numbers_that_apply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
