/* `madder mod check`, `dump` and `reference`. */
#include "cli/cli.h"

#include "art/drawing.h"
#include "art/synth.h"
#include "defs/fields.h"
#include "mod/dump.h"
#include "mod/reference.h"

/* Zero if there are no definitions. */
static uint32_t count_definitions(const md_defs *defs)
{
    uint32_t count = 0;
    for (md_kind kind = 1; defs && kind < MD_KIND_COUNT; kind++)
        for (md_ref ref = 1; ref < defs->count[kind]; ref++)
            count += !md_defs_is_copy(defs, kind, ref);
    return count;
}

static void print_json_verdict(bool ok, const md_defs *defs, const md_errors *errors)
{
    printf("{\"ok\": %s, \"definitions\": %u, ", ok ? "true" : "false", count_definitions(defs));
    md_json_print_errors(errors, stdout);
    puts("}");
}

static uint32_t is_unread(const md_file *file)
{
    return file->name[0] && !file->bytes;
}

/* Warns of the images and sounds that the game would replace by stand-ins, and counts them. */
static uint32_t check_files(const md_defs *defs, md_errors *errors)
{
    uint32_t before = errors->warnings;
    md_drawings_check(defs, errors);
    md_sounds_check(defs, errors);
    uint32_t count = errors->warnings - before;
    for (uint32_t i = 1; i < defs->count[MD_KIND_RIG]; i++)
        count += is_unread(&defs->rigs[i].sheet.image) + is_unread(&defs->rigs[i].sheet.normals);
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++)
        count += is_unread(&defs->sounds[i].file);
    return count;
}

static md_defs *load_and_report(const md_options *options, bool prove, uint32_t *bad_files,
                                md_errors *errors)
{
    md_cli_mods mods;
    bool found = md_cli_find_mods(&mods, options, errors);
    mods.list.prove = prove;
    md_defs *defs = found ? md_mods_load(&mods.list, errors) : NULL;
    *bad_files = defs ? check_files(defs, errors) : 0;
    md_errors_print(errors, stderr);
    if (!defs)
        fprintf(stderr, "%u error%s; nothing was loaded.\n", errors->errors,
                md_plural(errors->errors));
    return defs;
}

static md_exit finish(bool ok, md_defs *defs, md_errors *errors)
{
    md_defs_destroy(defs);
    md_errors_free(errors);
    return ok ? MD_EXIT_OK : MD_EXIT_FAILED;
}

md_exit md_cli_mod_check(const md_options *options)
{
    md_errors errors = {0};
    uint32_t bad_files = 0;
    md_defs *defs = load_and_report(options, true, &bad_files, &errors);
    bool ok = defs && !bad_files;
    if (options->json)
        print_json_verdict(ok, defs, &errors);
    else if (bad_files)
        fprintf(stderr, "%u file%s cannot be used. The mod plays, with stand-ins.\n", bad_files,
                md_plural(bad_files));
    else if (ok)
        printf("OK: %u definitions, %u warning%s.\n", count_definitions(defs), errors.warnings,
               md_plural(errors.warnings));
    return finish(ok, defs, &errors);
}

md_exit md_cli_mod_dump(const md_options *options)
{
    md_errors errors = {0};
    uint32_t bad_files = 0;
    md_defs *defs = load_and_report(options, false, &bad_files, &errors);
    if (defs)
        md_dump_json(defs, stdout);
    else if (options->json)
        print_json_verdict(false, defs, &errors);
    return finish(defs != NULL, defs, &errors);
}

md_exit md_cli_mod_reference(const md_options *options)
{
    (void)options;
    md_reference_print(stdout);
    return MD_EXIT_OK;
}
