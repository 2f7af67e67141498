#include "client/app/shelf.h"

#include "core/maths.h"
#include "mod/version.h"

#include <string.h>

void md_shelf_free(md_mod_shelf *shelf)
{
    for (uint32_t i = 0; i < shelf->count; i++)
        md_errors_free(&shelf->mods[i].errors);
    md_arena_destroy(shelf->arena);
    shelf->arena = NULL;
    shelf->count = shelf->example_count = 0;
}

/* Of two equal versions a folder wins, since that is the one being worked on; else the first. */
static bool beats(const md_shelved_mod *a, const md_shelved_mod *b)
{
    int order = md_version_compare(a->info.version, b->info.version);
    if (order == 0)
        order = a->info.is_folder - b->info.is_folder;
    return order ? order > 0 : a < b;
}

/* The copy of that mod to use, or null. */
static const md_mod_info *best_copy(const md_mod_shelf *shelf, md_mod_infos given, const char *id)
{
    for (uint32_t i = 0; i < given.count; i++)
        if (strcmp(given.items[i].id, id) == 0)
            return &given.items[i];
    const md_shelved_mod *best = NULL;
    for (const md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++)
        if (mod->readable && strcmp(mod->info.id, id) == 0 && (!best || beats(mod, best)))
            best = mod;
    return best ? &best->info : NULL;
}

static void set_aside_twins(md_mod_shelf *shelf, md_mod_infos given)
{
    for (md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++) {
        const md_mod_info *best = mod->readable ? best_copy(shelf, given, mod->info.id) : NULL;
        mod->set_aside = best && best != &mod->info;
        if (!mod->set_aside || strcmp(best->path, mod->info.path) == 0)
            continue;
        md_warning_at(&mod->errors, (md_origin){mod->info.path, 0},
                      "another copy is used in place of this: %s", best->path);
        md_error_fix(&mod->errors, "Remove the one that you do not want.");
    }
}

void md_shelf_scan(md_mod_shelf *shelf, const char *folder, md_mod_infos given)
{
    md_shelf_free(shelf);
    shelf->arena = md_arena_create();
    md_texts paths = md_mods_in_folder(folder, shelf->arena);
    for (uint32_t i = 0; i < paths.count && i < MD_MAX_SHELVED; i++) {
        const char *path = paths.items[i], *name = path + strlen(folder) + 1;
        md_shelved_mod *mod = &shelf->mods[shelf->count++];
        *mod = (md_shelved_mod){.info = {.path = path,
                                         .id = "",
                                         .name = name,
                                         .version = "",
                                         .author = "",
                                         .description = ""}};
        mod->readable = md_mod_read_info(path, shelf->arena, &mod->info, &mod->errors);
    }
    set_aside_twins(shelf, given);
}

void md_shelf_add_examples(md_mod_shelf *shelf, const char *folder, md_mod_infos given)
{
    md_texts paths = md_mods_in_folder(folder, shelf->arena);
    md_errors ignored = {0}; /* what is no mod there is no fault of the player's */
    for (uint32_t i = 0; i < paths.count && shelf->count < MD_MAX_SHELVED; i++) {
        md_mod_info info;
        if (!md_mod_read_info(paths.items[i], shelf->arena, &info, &ignored) ||
            best_copy(shelf, given, info.id))
            continue;
        shelf->mods[shelf->count++] = (md_shelved_mod){.info = info, .readable = true};
        shelf->example_count++;
    }
    md_errors_free(&ignored);
}

bool md_shelf_is_stale(const md_mod_shelf *shelf, const char *folder)
{
    md_arena *arena = md_arena_create();
    md_texts paths = md_mods_in_folder(folder, arena);
    uint32_t own_count = shelf->count - shelf->example_count;
    bool stale = md_min_u32(paths.count, MD_MAX_SHELVED) != own_count;
    for (uint32_t i = 0; i < own_count && !stale; i++)
        stale = strcmp(paths.items[i], shelf->mods[i].info.path) != 0;
    md_arena_destroy(arena);
    return stale;
}

/* Marks the copy in use of each of those mods, unless it has failed, and of all that they need. */
static void mark_needed(const md_mod_shelf *shelf, md_texts ids, bool *wanted)
{
    for (uint32_t i = 0; i < shelf->count; i++) {
        const md_shelved_mod *mod = &shelf->mods[i];
        for (uint32_t j = 0; j < ids.count && !mod->set_aside && !mod->errors.errors; j++) {
            if (!wanted[i] && strcmp(mod->info.id, ids.items[j]) == 0) {
                wanted[i] = true;
                mark_needed(shelf, mod->info.depends, wanted);
            }
        }
    }
}

/* `extra` may be null. It takes the place of a given mod with its id, unless that is the game. */
static md_mod_list list_of(const md_mod_shelf *shelf, md_mod_infos given, const bool *wanted,
                           const md_mod_info *extra)
{
    const char **paths =
        md_arena_alloc(shelf->arena, given.count + shelf->count + 1, sizeof *paths);
    md_mod_list list = {.paths = paths};
    for (uint32_t i = 0; i < given.count; i++)
        if (i == 0 || !extra || strcmp(given.items[i].id, extra->id) != 0)
            paths[list.path_count++] = given.items[i].path;
    for (uint32_t i = 0; i < shelf->count; i++)
        if (wanted[i])
            paths[list.path_count++] = shelf->mods[i].info.path;
    if (extra)
        paths[list.path_count++] = extra->path;
    return list;
}

bool md_shelf_can_load(const md_mod_shelf *shelf, md_mod_infos given, const md_mod_info *mod,
                       md_errors *errors)
{
    bool wanted[MD_MAX_SHELVED] = {0};
    mark_needed(shelf, mod->depends, wanted);
    md_mod_list list = list_of(shelf, given, wanted, mod);
    md_defs *defs = md_mods_load(&list, errors);
    bool loads = defs != NULL;
    md_defs_destroy(defs);
    return loads;
}

static bool is_about(const md_error *error, const md_shelved_mod *mod)
{
    size_t length = strlen(mod->info.path);
    return error->file && strncmp(error->file, mod->info.path, length) == 0 &&
           (error->file[length] == '/' || error->file[length] == '\0');
}

md_mod_list md_shelf_choose(md_mod_shelf *shelf, md_mod_infos given, const md_settings *settings)
{
    bool wanted[MD_MAX_SHELVED] = {0};
    for (uint32_t i = 0; i < shelf->count; i++) {
        const char *id = shelf->mods[i].info.id;
        if (shelf->mods[i].readable && md_settings_mod_is_on(settings, id))
            mark_needed(shelf, (md_texts){&id, 1}, wanted);
    }
    for (uint32_t i = 0; i < shelf->count; i++)
        shelf->mods[i].loaded = wanted[i];
    return list_of(shelf, given, wanted, NULL);
}

/* Loads those that are on and have not failed, with what they need. */
static md_defs *load_sound_ones(md_mod_shelf *shelf, md_mod_infos given, const char *source,
                                const md_settings *settings, md_errors *errors)
{
    md_mod_list list = md_shelf_choose(shelf, given, settings);
    list.source = source;
    return list.path_count > given.count ? md_mods_load(&list, errors) : NULL;
}

static void note(md_shelved_mod *mod, const md_error *error)
{
    md_origin origin = {error->file, error->line};
    (error->warning ? md_warning_at : md_error_at)(&mod->errors, origin, "%s", error->message);
    md_error_fix(&mod->errors, "%s", error->fix);
}

/* Gives the errors to the mods whose files have them. If no file of theirs is named, as when one
 * takes away what the base needs, the last to be loaded bears the blame. */
static void blame(md_mod_shelf *shelf, const md_errors *errors)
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
        found |= mod->errors.errors > 0;
    }
    if (found || !last)
        return;
    for (uint32_t i = 0; i < errors->kept; i++)
        note(last, &errors->items[i]);
    if (!last->errors.errors) /* warnings have crowded them out */
        md_error_at(&last->errors, (md_origin){last->info.path, 0}, "this mod did not load");
}

static void keep_warnings(md_mod_shelf *shelf, const md_errors *errors)
{
    for (md_shelved_mod *mod = shelf->mods; mod < shelf->mods + shelf->count; mod++)
        for (uint32_t i = 0; i < errors->kept; i++)
            if (is_about(&errors->items[i], mod))
                note(mod, &errors->items[i]);
}

md_defs *md_shelf_load(md_mod_shelf *shelf, md_mod_infos given, const char *source,
                       const md_settings *settings)
{
    for (;;) {
        md_errors errors = {0};
        md_defs *defs = load_sound_ones(shelf, given, source, settings, &errors);
        bool failed = !defs && errors.errors;
        (failed ? blame : keep_warnings)(shelf, &errors);
        md_errors_free(&errors);
        if (!failed)
            return defs;
    }
}
