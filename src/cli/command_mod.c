/* `madder mod check`, `dump` and `reference`. */
#include "cli/cli.h"

#include "defs/fields.h"
#include "mod/dump.h"
#include "mod/reference.h"

static void print_json_entries(const md_errors *errors, bool warnings)
{
    const char *comma = "";
    for (uint32_t i = 0; i < errors->kept; i++) {
        const md_error *error = &errors->items[i];
        if (error->warning != warnings)
            continue;
        printf("%s{\"file\": ", comma);
        md_json_print_text(error->file ? error->file : "", stdout);
        printf(", \"line\": %u, \"message\": ", error->line);
        md_json_print_text(error->message, stdout);
        fputs(", \"fix\": ", stdout);
        md_json_print_text(error->fix, stdout);
        fputs("}", stdout);
        comma = ", ";
    }
}

/* Zero if there are no definitions. */
static uint32_t count_definitions(const md_defs *defs)
{
    uint32_t count = 0;
    for (md_kind kind = 1; defs && kind < MD_KIND_COUNT; kind++)
        for (md_ref ref = 1; ref < defs->count[kind]; ref++)
            count += !md_defs_is_copy(defs, kind, ref);
    return count;
}

static void print_json_verdict(const md_defs *defs, const md_errors *errors)
{
    printf("{\"ok\": %s, \"definitions\": %u, \"errors\": [", defs ? "true" : "false",
           count_definitions(defs));
    print_json_entries(errors, false);
    fputs("], \"warnings\": [", stdout);
    print_json_entries(errors, true);
    puts("]}");
}

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

static md_defs *load_and_report(const md_options *options, md_errors *errors)
{
    md_defs *defs = md_cli_load_mods(options, errors);
    md_errors_print(errors, stderr);
    if (!defs)
        fprintf(stderr, "%u error%s; nothing was loaded.\n", errors->errors,
                plural(errors->errors));
    return defs;
}

static md_exit finish(md_defs *defs, md_errors *errors)
{
    md_exit status = defs ? MD_EXIT_OK : MD_EXIT_FAILED;
    md_defs_destroy(defs);
    md_errors_free(errors);
    return status;
}

md_exit md_cli_mod_check(const md_options *options)
{
    md_errors errors = {0};
    md_defs *defs = load_and_report(options, &errors);
    if (options->json)
        print_json_verdict(defs, &errors);
    else if (defs)
        printf("OK: %u definitions, %u warning%s.\n", count_definitions(defs), errors.warnings,
               plural(errors.warnings));
    return finish(defs, &errors);
}

md_exit md_cli_mod_dump(const md_options *options)
{
    md_errors errors = {0};
    md_defs *defs = load_and_report(options, &errors);
    if (defs)
        md_dump_json(defs, stdout);
    else if (options->json)
        print_json_verdict(defs, &errors);
    return finish(defs, &errors);
}

md_exit md_cli_mod_reference(const md_options *options)
{
    (void)options;
    md_reference_print(stdout);
    return MD_EXIT_OK;
}
