/* The command line always loads the base mod, so only this can show that Drover needs none. */
#include "scenario/scenario.h"
#include "support/expect.h"

#include <stdio.h>

static void count_pass(const md_test_result *result, void *context)
{
    md_errors_print(result->errors, stderr);
    *(uint32_t *)context += result->errors->kept == 0;
}

static void test_drover_is_played_and_won_with_no_base_mod(void **state)
{
    (void)state;
    const char *drover = MD_SOURCE_DIR "/mods/examples/drover";
    md_mod_list alone = {.paths = &drover, .path_count = 1, .prove = true, .advise = true};
    md_errors errors = {0};
    uint32_t passed = 0;
    md_scenarios_run(&alone, drover, (md_test_observer){count_pass, &passed}, &errors);
    md_errors_print(&errors, stderr);
    expect_equal("errors and warnings", errors.kept, 0);
    expect_equal("tests passed", passed, 4);
    md_errors_free(&errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_drover_is_played_and_won_with_no_base_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
