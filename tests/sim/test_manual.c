/* Holds docs/rules.md to its word: each rule that it lists has a test named for it. */
#include "support/expect.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LONGEST_LINE 2048

static bool file_holds(const char *path, const char *text)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char line[LONGEST_LINE];
    bool found = false;
    while (!found && fgets(line, sizeof line, file))
        found = strstr(line, text) != NULL;
    assert_int_equal(fclose(file), 0);
    return found;
}

static bool is_tested(const glob_t *sources, const char *id)
{
    char prefix[32];
    (void)snprintf(prefix, sizeof prefix, "test_%s_", id);
    for (size_t i = 0; i < sources->gl_pathc; i++)
        if (file_holds(sources->gl_pathv[i], prefix))
            return true;
    return false;
}

static void test_every_rule_in_the_manual_has_a_test(void **state)
{
    (void)state;
    glob_t sources;
    assert_int_equal(chdir(MD_SOURCE_DIR), 0);
    assert_int_equal(glob("tests/*/test_*.c", 0, NULL, &sources), 0);
    FILE *manual = fopen("docs/rules.md", "r");
    assert_non_null(manual);
    char line[LONGEST_LINE], id[8];
    int rules = 0;
    while (fgets(line, sizeof line, manual)) {
        if (sscanf(line, "- **%7[A-Z0-9]**", id) != 1)
            continue;
        if (!is_tested(&sources, id))
            fail_msg("no test is named for rule %s", id);
        rules++;
    }
    assert_int_equal(fclose(manual), 0);
    globfree(&sources);
    assert_true(rules > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_rule_in_the_manual_has_a_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
