/* What `mod check` warns of, and what `mod dump --why` tells. */
#include "mod/mod_files.h"
#include "mod/why.h"

#include <stdlib.h>
#include <string.h>

/* `want` is the start of each warning, in order, with | after it. */
static void expect_warnings(md_mod_list mods, const char *want)
{
    md_errors errors = {0};
    mods.advise = true;
    md_defs_destroy(md_mods_load(&mods, &errors));
    const char *rest = want;
    bool right = !errors.errors;
    for (uint32_t i = 0; i < errors.kept && right; i++) {
        size_t length = strcspn(rest, "|");
        right = length > 0 && strncmp(errors.items[i].message, rest, length) == 0;
        rest += length + right;
    }
    if (!right || *rest) {
        md_errors_print(&errors, stderr);
        fail_msg("wanted: %s", want);
    }
    md_errors_free(&errors);
}

#define GAME "body 'b' {} creature 'p' { body = 'b' } mode 'm' { player = 'p' } "
#define GUN(fields) "projectile 's' {} weapon 'w' { projectile = 's', " fields " } "
#define AT_START(action) "patch.mode 'm' { on = { start = { " action " } } } "

static void test_content_that_can_never_appear_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {GAME GUN("") "perk 'k' {} item 'i' { weight = var.time }", ""},
        {GAME "creature 'c' { body = 'b' }", "creature \"c\" can never appear|"},
        {GAME "creature 'c' { body = 'b' }" AT_START("group { spawn { creature = 'c' } }"), ""},
        {GAME "creature 'c' { body = 'b', on = { death = spawn { creature = 'c' } } }",
         "creature \"c\"|"},
        {GAME GUN("secret = true"), "projectile \"s\"|weapon \"w\"|"},
        {GAME GUN("locked = true") "patch.mode 'm' { weapons = 'w' }", ""},
        {GAME "item 'i' {}", "item \"i\"|"},
        {GAME "status 's' {} patch.body 'b' { immune = 's' }" AT_START(
             "revoke { status = 's', when = has(self, 's') }"),
         "status \"s\"|"},
        {GAME "perk 'a' { requires = 'z' } perk 'z' {}", ""},
        {GAME "perk 'a' { requires = 'z' } perk 'z' { locked = true }", "perk \"a\"|perk \"z\"|"},
        {GAME "perk 'a' { weight = 0 }" AT_START("grant { status = 'a' }"), ""},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_warnings((md_mod_list){.source = cases[i][0]}, cases[i][1]);
}

static void test_a_mod_may_retire_the_content_of_those_that_it_builds_on(void **state)
{
    (void)state;
    write_mod("game", "", GAME GUN(""));
    write_mod("a", "", "item 'i' { weight = 1 } patch.weapon 'w' { secret = true }");
    write_mod("b", "\"a\"", "patch.item 'i' { weight = 0 } item 'j' {}");
    write_mod("c", "", "patch.item 'i' { limit = 1 } item 'k' {}");
    expect_warnings(MODS("game", "a"), "");
    expect_warnings(MODS("game", "a", "b"), "item \"j\"|");
    expect_warnings(MODS("game", "a", "b", "c"), "item \"j\"|item \"k\"|");
}

#define PATCH(fields) "patch.weapon 'w' { " fields " }"
#define RULE(edit) PATCH("on = { reload = " edit " }")

static void test_mods_that_undo_each_other_get_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {PATCH("clip = 1"), PATCH("clip = 2"),
         "weapon \"w\": clip is also set by mod \"a\", at a/main.lua:1|"},
        {PATCH("clip = 1"), PATCH("pool = 2"), ""},
        {PATCH("look = { shake = 1 }"), PATCH("look = { flash = 1 }"), ""},
        {PATCH("look = { shake = 1 }"), PATCH("look = { shake = unset }"),
         "weapon \"w\": look.shake|"},
        {PATCH("on = { fire = append { refill {} } }"),
         PATCH("on = { fire = append { refill {} } }"), ""},
        {PATCH("on = { fire = append { refill {} } }"), PATCH("on = { fire = {} }"),
         "weapon \"w\": on.fire|"},
        {PATCH("clip = unset"), PATCH("clip = 2"),
         "weapon \"w\": clip is unset by mod \"a\", at a/main.lua:1|"},
        {PATCH("look = unset"), PATCH("look = { shake = 1 }"),
         "weapon \"w\": look.shake is unset|"},
        {PATCH("look = { shake = unset }"), PATCH("look = { flash = 1 }"), ""},
        {PATCH("clip = unset"), PATCH("clip = unset"), ""},
        {PATCH("heat = unset"), PATCH("pool = 2"), ""},
        {RULE("change(1, { amount = 2 })"), RULE("change(heal {}, { amount = 3 })"),
         "weapon \"w\": on.reload.1.amount is also set|"},
        {RULE("change(1, { amount = 2 })"), RULE("change(1, { when = 0 })"), ""},
        {RULE("change(1, { amount = 2 })"), RULE("without { 1 }"), "weapon \"w\": on.reload.1 |"},
        {RULE("change(1, { when = unset })"), RULE("{}"), "weapon \"w\": on.reload is unset|"},
        {RULE("without { 1 }"), RULE("append { refill {} }"), ""},
        {RULE("without { 1 }"), RULE("{}"), "weapon \"w\": on.reload is also set|"},
        {"", PATCH("clip = 1") PATCH("clip = 2"), ""},
    };
    write_mod("game", "", GUN("clip = 5, on = { reload = heal { amount = 1 } }"));
    write_mod("between", "\"a\"", "");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        write_mod("a", "", cases[i][0]);
        write_mod("b", "", cases[i][1]);
        expect_warnings(MODS("game", "a", "b"), cases[i][2]);
        write_mod("b", "\"between\"", cases[i][1]);
        expect_warnings(MODS("game", "b", "between", "a"), "");
    }
}

/* The value, "default" if it is, and each step as LINE=VALUE, newest first; or the error. */
static md_bytes explain(md_mod_list mods, const char *path)
{
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_why *why = md_why_create(path, (md_origin){0}, arena, &errors);
    mods.why = why;
    md_defs *defs = why ? load_mods(mods) : NULL;
    md_why_answer answer = {0};
    md_bytes text = {0};
    if (defs && md_why_answer_for(why, defs, &answer, &errors))
        md_bytes_print(&text, "%s%s", answer.value, answer.is_default ? " default" : "");
    for (const md_why_step *step = answer.last; step; step = step->earlier)
        md_bytes_print(&text, " %u=%s", step->origin.line, step->value ? step->value : "gone");
    for (uint32_t i = 0; i < errors.kept; i++)
        md_bytes_print(&text, "%s %s", errors.items[i].message, errors.items[i].fix);
    md_defs_destroy(defs);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    return text;
}

static void expect_explained(md_mod_list mods, const char *path, const char *want)
{
    md_bytes told = explain(mods, path);
    assert_string_equal((const char *)told.data, want);
    free(told.data);
}

static void test_why_tells_every_line_that_set_a_value(void **state)
{
    (void)state;
    static const char lua[] = "status 's' { seconds = 1, stats = { speed = 2 },\n"
                              "  numbers = { n = 3 }, immune = { 'a', 'b' },\n"
                              "  every = { { seconds = 4,\n"
                              "    { heal { to = 'self', amount = own.n } } } } }\n"
                              "patch.status 's' { seconds = 5, numbers = { n = 6 } }\n"
                              "patch.status 's' { seconds = 5, immune = without { 'a' } }\n"
                              "patch.status 's' { stats = unset, on = { hit = refill {} } }\n"
                              "status 'a' { seconds = 8 } status 'b' {} perk 'k' {}\n"
                              "remove.status 'a'";
    static const char *const cases[][2] = {
        {"status.s.seconds", "5 6=5 5=5 1=1"},
        {"status.s.stats.speed", "null 7=gone 1=2"},
        {"status.s.numbers.n", "6 5=6 2=3"},
        {"status.s.immune", "[\"b\"] 6=[\"b\"] 2=[\"a\", \"b\"]"},
        {"status.s.every[1].actions[1].amount", "6 4=\"own.n\""},
        {"status.s.every.1.actions.1.to.who", "\"self\" 4=\"self\""},
        {"status.s.every.1.actions.1.to.radius", "0 default"},
        {"status.s.on.hit.1.verb", "\"refill\" 7=\"refill\""},
        {"status.a.seconds", "null 9=gone 8=8"},
        {"status.s.secnods", "status \"s\" has no \"secnods\" Did you mean \"seconds\"?"},
        {"status.s.every.0",
         "status \"s\" has no \"0\" in every That list has 1 item, and they count from 1."},
        {"status.k.seconds", "unknown status \"k\" It is a perk."},
        {"statsu.s.seconds", "unknown kind \"statsu\" Did you mean \"status\"?"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_explained((md_mod_list){.source = lua}, cases[i][0], cases[i][1]);
}

static void test_why_names_the_line_that_copied_changed_or_moved_a_value(void **state)
{
    (void)state;
    write_mod("game", "",
              "status 's' { on = { kill = { heal { amount = 1 }, heal { amount = 2 } } } }");
    write_mod("a", "",
              "\nstatus 't' (read.status 's')\n"
              "patch.status 't' { on = { kill = change(2, {\namount = 7 }) } }\n"
              "patch.status 's' { on = { kill = without { 1 } } }");
    expect_explained(MODS("game", "a"), "status.t.on.kill.1.amount", "1 2=1");
    expect_explained(MODS("game", "a"), "status.t.on.kill.2.amount", "7 4=7 2=2");
    expect_explained(MODS("game", "a"), "status.s.on.kill.1.amount", "2 5=2 1=1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_content_that_can_never_appear_gets_a_warning),
        FOLDER_TEST(test_a_mod_may_retire_the_content_of_those_that_it_builds_on),
        FOLDER_TEST(test_mods_that_undo_each_other_get_a_warning),
        cmocka_unit_test(test_why_tells_every_line_that_set_a_value),
        FOLDER_TEST(test_why_names_the_line_that_copied_changed_or_moved_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
