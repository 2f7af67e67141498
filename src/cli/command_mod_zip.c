/* `madder mod zip`. */
#include "cli/command_mod.h"

#include "cli/json.h"
#include "mod/pack.h"

#include <string.h>
#include <sys/stat.h>

/* Only an earlier zip of the same mod is written over. */
static bool may_write(const char *out, const md_package *package, md_arena *arena,
                      md_errors *errors)
{
    struct stat status;
    if (stat(out, &status) != 0)
        return true;
    md_errors ignored = {0};
    md_mod_info old;
    bool same = S_ISREG(status.st_mode) && md_mod_read_info(out, arena, &old, &ignored) &&
                strcmp(old.id, package->info.id) == 0;
    md_errors_free(&ignored);
    if (!same) {
        md_error_at(errors, (md_origin){out, 0}, "this is there already, and is no zip of \"%s\"",
                    package->info.id);
        md_error_fix(errors, "Name another file with --out.");
    }
    return same;
}

static const char *name_for(const md_mod_info *info, md_arena *arena)
{
    return md_arena_format(arena, "%s%s%s.zip", info->id, *info->version ? "-" : "", info->version);
}

static void print_json(const char *out, const md_package *package)
{
    md_cli_begin_answer();
    fputs("\"out\": ", stdout);
    md_json_print_text(out, stdout);
    printf(", \"id\": \"%s\"", package->info.id);
    md_json_print_member("version", package->info.version, stdout);
    fputs(", \"files\": [", stdout);
    for (uint32_t i = 0; i < package->files.count; i++) {
        fputs(i ? ", " : "", stdout);
        md_json_print_text(package->files.items[i].name, stdout);
    }
    putchar(']');
}

/* Gives the zip's path, or null. */
static const char *pack(const md_options *options, md_package *package, md_arena *arena,
                        md_errors *errors)
{
    if (!md_cli_check_mods(options, errors).ok ||
        !md_package_open(package, options->mod_path, arena, errors) ||
        !md_manifest_read(package, arena, errors))
        return NULL;
    const char *out = options->out ? options->out : name_for(&package->info, arena);
    return may_write(out, package, arena, errors) && md_package_pack(package, out, errors) ? out
                                                                                           : NULL;
}

md_exit md_cli_mod_zip(const md_options *options)
{
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_package package = {0};
    const char *out = pack(options, &package, arena, &errors);
    md_cli_tell(&errors);
    if (out && options->json)
        print_json(out, &package);
    else if (out)
        printf("Packed %u files into %s. To install it, drop it on the game's window.\n",
               package.files.count, out);
    else
        fputs("Nothing was packed.\n", stderr);
    md_package_close(&package);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    return out ? MD_EXIT_OK : MD_EXIT_FAILED;
}
