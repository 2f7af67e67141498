/* `madder mod test`. */
#include "cli/cli.h"

#include "cli/json.h"
#include "scenario/scenario.h"

typedef struct {
    bool json;
    uint32_t passed, failed;
} tally;

static void print_json_result(const md_test_result *result, bool first)
{
    fputs(first ? "{\"name\": " : ", {\"name\": ", stdout);
    if (result->name)
        md_json_print_text(result->name, stdout);
    else
        fputs("null", stdout);
    fputs(", \"file\": ", stdout);
    md_json_print_text(result->origin.file, stdout);
    printf(", \"line\": %u, \"ok\": %s, ", result->origin.line,
           md_json_bool(!result->errors->errors));
    md_json_print_errors(result->errors, stdout);
    fputs("}", stdout);
}

static void print_result(const md_test_result *result)
{
    const char *verdict = result->errors->errors ? "FAILED" : "ok    ";
    if (!result->name)
        printf("%s %s did not load\n", verdict, result->origin.file);
    else if (result->errors->kept)
        printf("%s %s (%s:%u)\n", verdict, result->name, result->origin.file, result->origin.line);
    else
        printf("%s %s\n", verdict, result->name);
    fflush(stdout);
    md_errors_print(result->errors, stderr);
}

static void report(const md_test_result *result, void *context)
{
    tally *count = context;
    if (count->json)
        print_json_result(result, count->passed + count->failed == 0);
    else
        print_result(result);
    *(result->errors->errors ? &count->failed : &count->passed) += 1;
}

md_exit md_cli_mod_test(const md_options *options)
{
    tally count = {.json = options->json};
    md_errors errors = {0};
    md_cli_mods mods;
    if (count.json) {
        md_cli_begin_answer();
        fputs("\"tests\": [", stdout);
    }
    if (md_cli_find_mods(&mods, options, &errors))
        md_scenarios_run(&mods.list, options->mod_path ? options->mod_path : mods.base,
                         (md_test_observer){report, &count}, &errors);
    md_cli_tell(&errors);
    bool ok = errors.errors == 0 && count.failed == 0;
    if (count.json)
        printf("], \"passed\": %u, \"failed\": %u", count.passed, count.failed);
    else if (errors.errors == 0)
        printf("%u passed, %u failed.\n", count.passed, count.failed);
    md_errors_free(&errors);
    return ok ? MD_EXIT_OK : MD_EXIT_FAILED;
}
