#include "mod/dump.h"
#include "mod/loading.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *dump_of(const char *lua)
{
    md_defs *defs = load_lua(lua);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    md_dump_json(defs, out);
    fclose(out);
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    md_defs_destroy(defs);
    assert_non_null(json);
    return json;
}

static void test_the_dump_has_every_field_by_kind_and_id(void **state)
{
    (void)state;
    json_t *dump =
        dump_of("projectile 'p' {} perk 'k' {} weapon 'w' { projectile = 'p', heat = 0.3,"
                "name = '\"é\"', on = { fire = heal { amount = 2 } } }");
    int clip = 0;
    int locked = 1;
    double heat = 0.0;
    const char *name = NULL;
    const char *verb = NULL;
    assert_int_equal(json_unpack(dump, "{s:{s:{s:i, s:b, s:f, s:s, s:n, s:{s:[{s:s}]}}}, s:{!}}",
                                 "weapon", "w", "clip", &clip, "locked", &locked, "heat", &heat,
                                 "name", &name, "ammo", "on", "fire", "verb", &verb, "status"),
                     0);
    assert_true(clip == 10 && !locked && heat == 0.3);
    assert_string_equal(name, "\"é\"");
    assert_string_equal(verb, "heal");
    json_decref(dump);
}

static void test_formulas_are_dumped_as_they_would_be_written(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "40 + var.xp / 44 + random(0, 15)",
        "var.xp - (var.time - 0.1) * (2 + self.size) % 3",
        "var.xp / (var.time // 2)",
        "(-var.xp) ^ (var.time ^ 2) - -1",
        "-(-var.xp) * -(1 + it.x)",
        "(-2) ^ var.xp",
        "when(has(other, \"k\"), wearers(\"k\"), 1e-07)",
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char lua[256];
        snprintf(lua, sizeof lua, "perk 'k' { weight = %s }", cases[i]);
        json_t *dump = dump_of(lua);
        const char *text = "";
        json_unpack(dump, "{s:{s:{s:s}}}", "perk", "k", "weight", &text);
        assert_string_equal(text, cases[i]);
        json_decref(dump);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_dump_has_every_field_by_kind_and_id),
        cmocka_unit_test(test_formulas_are_dumped_as_they_would_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
