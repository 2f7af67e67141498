#include "client/app/shelf.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

void md_shelf_free(md_mod_shelf *shelf)
{
    for (uint32_t i = 0; i < shelf->count; i++)
        md_errors_free(&shelf->mods[i].errors);
    md_arena_destroy(shelf->arena);
    shelf->arena = NULL;
    shelf->count = 0;
}

static bool could_be_a_mod(const char *path, const char *name)
{
    struct stat status;
    const char *ending = strrchr(name, '.');
    if (name[0] == '.' || stat(path, &status) != 0)
        return false;
    return S_ISDIR(status.st_mode) ||
           (S_ISREG(status.st_mode) && ending && strcasecmp(ending, ".zip") == 0);
}

static void shelve(md_mod_shelf *shelf, const char *folder, const char *name)
{
    const char *path = md_arena_format(shelf->arena, "%s/%s", folder, name);
    if (shelf->count == MD_MAX_SHELVED || !could_be_a_mod(path, name))
        return;
    md_shelved_mod *mod = &shelf->mods[shelf->count++];
    name = path + strlen(folder) + 1;
    *mod = (md_shelved_mod){
        .info = {
            .path = path, .id = "", .name = name, .version = "", .author = "", .description = ""}};
    mod->readable = md_mod_read_info(path, shelf->arena, &mod->info, &mod->errors);
}

void md_shelf_scan(md_mod_shelf *shelf, const char *folder)
{
    md_shelf_free(shelf);
    shelf->arena = md_arena_create();
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        shelve(shelf, folder, entries[i]->d_name);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

bool md_shelf_is_stale(const md_mod_shelf *shelf, const char *folder)
{
    md_mod_shelf *now = calloc(1, sizeof *now);
    if (!now)
        md_out_of_memory();
    md_shelf_scan(now, folder);
    bool stale = now->count != shelf->count;
    for (uint32_t i = 0; i < now->count && !stale; i++)
        stale = strcmp(now->mods[i].info.path, shelf->mods[i].info.path) != 0;
    md_shelf_free(now);
    free(now);
    return stale;
}

static bool is_about(const md_error *error, const md_shelved_mod *mod)
{
    size_t length = strlen(mod->info.path);
    return error->file && strncmp(error->file, mod->info.path, length) == 0 &&
           (error->file[length] == '/' || error->file[length] == '\0');
}

/* Loads the mods that are marked as loaded. */
static md_defs *load_marked(const md_mod_shelf *shelf, const md_mod_list *always, md_errors *errors)
{
    const char **paths =
        md_arena_alloc(shelf->arena, always->path_count + shelf->count, sizeof *paths);
    md_mod_list list = {.paths = paths, .source = always->source};
    for (uint32_t i = 0; i < always->path_count; i++)
        paths[list.path_count++] = always->paths[i];
    for (uint32_t i = 0; i < shelf->count; i++)
        if (shelf->mods[i].loaded)
            paths[list.path_count++] = shelf->mods[i].info.path;
    return list.path_count > always->path_count ? md_mods_load(&list, errors) : NULL;
}

static void note(md_shelved_mod *mod, const md_error *error)
{
    md_origin origin = {error->file, error->line};
    (error->warning ? md_warning_at : md_error_at)(&mod->errors, origin, "%s", error->message);
    md_error_fix(&mod->errors, "%s", error->fix);
}

/* Unmarks the mods whose files have errors. If no file of theirs is named, as when one takes away
 * what the base needs, the last to be marked bears the blame. */
static void drop_culprits(md_mod_shelf *shelf, const md_errors *errors)
{
    md_shelved_mod *last = NULL;
    bool found = false;
    for (md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++) {
        if (!mod->loaded)
            continue;
        last = mod;
        for (uint32_t i = 0; i < errors->kept; i++)
            if (!errors->items[i].warning && is_about(&errors->items[i], mod))
                note(mod, &errors->items[i]);
        mod->loaded = !mod->errors.errors;
        found |= !mod->loaded;
    }
    if (found || !last)
        return;
    last->loaded = false;
    for (uint32_t i = 0; i < errors->kept; i++)
        note(last, &errors->items[i]);
}

static void keep_warnings(md_mod_shelf *shelf, const md_errors *errors)
{
    for (md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++)
        for (uint32_t i = 0; i < errors->kept; i++)
            if (is_about(&errors->items[i], mod))
                note(mod, &errors->items[i]);
}

md_defs *md_shelf_load(md_mod_shelf *shelf, const md_mod_list *always, const md_settings *settings)
{
    for (md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++) {
        mod->loaded = mod->readable && md_settings_mod_is_on(settings, mod->info.id);
        if (mod->readable)
            md_errors_free(&mod->errors);
    }
    for (;;) {
        md_errors errors = {0};
        md_defs *defs = load_marked(shelf, always, &errors);
        bool failed = !defs && errors.errors;
        (failed ? drop_culprits : keep_warnings)(shelf, &errors);
        md_errors_free(&errors);
        if (!failed)
            return defs;
    }
}
