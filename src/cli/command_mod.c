/* `madder mod check`, `dump`, `reference` and `annotations`. */
#include "cli/command_mod.h"

#include "art/drawing.h"
#include "art/synth.h"
#include "defs/fields.h"
#include "mod/dump.h"
#include "mod/reference.h"
#include "scenario/annotations.h"

#include <stdlib.h>

static uint32_t count_definitions(const md_defs *defs)
{
    uint32_t count = 0;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        for (md_ref ref = 1; ref < defs->count[kind]; ref++)
            count += !md_defs_is_copy(defs, kind, ref);
    return count;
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

md_cli_verdict md_cli_check_mods(const md_options *options, md_errors *errors)
{
    md_cli_mods mods;
    bool found = md_cli_find_mods(&mods, options, errors);
    mods.list.prove = mods.list.advise = true;
    md_defs *defs = found ? md_mods_load(&mods.list, errors) : NULL;
    if (!defs)
        return (md_cli_verdict){0};
    uint32_t bad_files = check_files(defs, errors);
    md_cli_verdict verdict = {.ok = !bad_files,
                              .loaded = true,
                              .definitions = count_definitions(defs),
                              .bad_files = bad_files};
    md_defs_destroy(defs);
    return verdict;
}

static void print_problems(md_cli_verdict verdict, const md_errors *errors)
{
    md_cli_tell(errors);
    if (!verdict.loaded)
        fprintf(stderr, "%u error%s; nothing was loaded.\n", errors->errors,
                md_plural(errors->errors));
}

md_exit md_cli_mod_check(const md_options *options)
{
    md_errors errors = {0};
    md_cli_verdict verdict = md_cli_check_mods(options, &errors);
    print_problems(verdict, &errors);
    if (options->json) {
        md_cli_begin_answer();
        printf("\"definitions\": %u", verdict.definitions);
    } else if (verdict.bad_files) {
        fprintf(stderr, "%u file%s cannot be used. The mod plays, with stand-ins.\n",
                verdict.bad_files, md_plural(verdict.bad_files));
    } else if (verdict.ok) {
        printf("OK: %u definitions, %u warning%s.\n", verdict.definitions, errors.warnings,
               md_plural(errors.warnings));
    }
    md_errors_free(&errors);
    return verdict.ok ? MD_EXIT_OK : MD_EXIT_FAILED;
}

md_exit md_cli_mod_dump(const md_options *options)
{
    if (options->why)
        return md_cli_mod_why(options);
    md_errors errors = {0};
    md_defs *defs = md_cli_load_mods(options, &errors);
    md_cli_verdict verdict = {.loaded = defs != NULL};
    if (defs)
        check_files(defs, &errors);
    print_problems(verdict, &errors);
    if (defs) {
        md_dump_json(defs, stdout);
        md_cli_forgo_answer();
    }
    md_defs_destroy(defs);
    md_errors_free(&errors);
    return verdict.loaded ? MD_EXIT_OK : MD_EXIT_FAILED;
}

md_exit md_cli_mod_reference(const md_options *options)
{
    (void)options;
    md_reference_print(stdout);
    return MD_EXIT_OK;
}

md_exit md_cli_mod_annotations(const md_options *options)
{
    (void)options;
    md_bytes text = md_annotations();
    fwrite(text.data, 1, text.size, stdout);
    free(text.data);
    return MD_EXIT_OK;
}
