#include "client/app/install.h"

#include "client/screens/screens.h"
#include "mod/package.h"
#include "mod/version.h"
#include "profile/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define REPLACED "replaced_mods" /* in the data folder */
#define STAMP ".announced"       /* in the mods folder. Only its time matters */

/* One zip on its way in. */
typedef struct {
    md_app *app;
    md_arena *arena;
    md_mod_shelf shelf; /* as the folder is now */
    md_mod_info info;
    md_bytes bytes;
    md_errors errors;
} arrival;

static const char *title_of(const md_mod_info *info, md_arena *arena)
{
    return md_arena_format(arena, "%.100s%s%s", info->name, *info->version ? " " : "",
                           info->version);
}

static bool is_copy(const arrival *a, const md_shelved_mod *mod)
{
    return mod->readable && strcmp(mod->info.id, a->info.id) == 0;
}

/* A folder is somebody's work, so it is never moved; and it wins unless the zip is newer. */
static bool would_be_used(arrival *a)
{
    for (uint32_t i = 0; i < a->shelf.count; i++) {
        const md_shelved_mod *mod = &a->shelf.mods[i];
        if (!is_copy(a, mod) || !mod->info.is_folder ||
            md_version_compare(mod->info.version, a->info.version) < 0)
            continue;
        md_error_at(&a->errors, (md_origin){mod->info.path, 0},
                    "you have %s as a folder, and the zip is no newer",
                    title_of(&mod->info, a->arena));
        md_error_fix(&a->errors, "To use the zip, move this folder away and drop the zip again.");
        return false;
    }
    return true;
}

/* Gives false. */
static bool fail(arrival *a, const char *path, const char *what, int error)
{
    md_error_at(&a->errors, (md_origin){path, 0}, "cannot %s: %s", what, md_file_trouble(error));
    md_error_fix(&a->errors, "Put that right, and drop the zip again.");
    return false;
}

static bool examine(arrival *a, const char *path)
{
    md_mod_infos given = a->app->desc.defs->mods;
    md_shelf_scan(&a->shelf, a->app->mods_folder.text, given);
    if (!md_mod_read_info(path, a->arena, &a->info, &a->errors) || !would_be_used(a) ||
        !md_shelf_can_load(&a->shelf, given, &a->info, &a->errors))
        return false;
    int error = md_file_read(path, (size_t)MD_MAX_PACKAGE_MEGABYTES << 20, &a->bytes);
    return !error || fail(a, path, "read this zip", error);
}

/* A path in that folder that nothing has yet. */
static const char *free_path(const char *folder, const md_mod_info *info, md_arena *arena)
{
    const char *stem = md_arena_format(arena, "%s/%s%s%s", folder, info->id,
                                       *info->version ? "-" : "", info->version);
    const char *path = md_arena_format(arena, "%s.zip", stem);
    for (uint32_t number = 2; lstat(path, &(struct stat){0}) == 0; number++)
        path = md_arena_format(arena, "%s (%u).zip", stem, number);
    md_create_folders_for(path);
    return path;
}

/* The zip on the shelf that has the very same bytes, or null. */
static const md_shelved_mod *find_twin(const arrival *a)
{
    const md_shelved_mod *twin = NULL;
    for (uint32_t i = 0; i < a->shelf.count && !twin; i++) {
        const md_shelved_mod *mod = &a->shelf.mods[i];
        md_bytes other = {0};
        if (is_copy(a, mod) && md_file_read(mod->info.path, a->bytes.size, &other) == 0 &&
            other.size == a->bytes.size && memcmp(other.data, a->bytes.data, other.size) == 0)
            twin = mod;
        free(other.data);
    }
    return twin;
}

static void retire_others(arrival *a, const md_shelved_mod *kept)
{
    md_path folder = md_user_file(MD_FOLDER_DATA, REPLACED);
    for (uint32_t i = 0; i < a->shelf.count; i++) {
        const md_shelved_mod *mod = &a->shelf.mods[i];
        if (mod == kept || !is_copy(a, mod) || mod->info.is_folder)
            continue;
        if (rename(mod->info.path, free_path(folder.text, &mod->info, a->arena)) != 0)
            fail(a, mod->info.path, "move this copy out of the way", errno);
        else
            md_toast(&a->app->toasts, "%s is kept in " REPLACED ", beside your mods folder.",
                     title_of(&mod->info, a->arena));
    }
}

static md_path stamp_path(const md_app *app)
{
    md_path path = app->mods_folder;
    return md_path_append(&path, STAMP) ? path : (md_path){""};
}

/* If this fails the player is only told again. */
static void mark_announced(const md_app *app)
{
    md_file_replace(stamp_path(app).text, "", 0);
}

/* The new copy is whole on the disk before any old one is touched. */
static void take_in(arrival *a)
{
    md_app *app = a->app;
    const md_shelved_mod *twin = find_twin(a);
    const char *path =
        twin ? twin->info.path : free_path(app->mods_folder.text, &a->info, a->arena);
    int error = twin ? 0 : md_file_replace(path, a->bytes.data, a->bytes.size);
    if (error) {
        fail(a, path, "write this file", error);
        return;
    }
    bool on = md_settings_switch_mod(&app->settings, a->info.id, true);
    md_toast(&app->toasts, "%s is installed%s", title_of(&a->info, a->arena),
             on ? " and switched on." : ". Too many mods are on to switch it on.");
    retire_others(a, twin);
    mark_announced(app);
    md_app_save_settings(app);
    app->reload_wanted = true;
}

void md_app_install_mod(md_app *app, const char *path)
{
    if (!app->mods_folder.text[0]) {
        md_toast(&app->toasts, "There is no mods folder to put that in.");
        return;
    }
    md_arena *arena = md_arena_create();
    arrival *a = md_arena_alloc(arena, 1, sizeof *a);
    a->app = app;
    a->arena = arena;
    if (examine(a, path))
        take_in(a);
    else
        md_toast(&app->toasts, "%.100s was not installed.", md_file_name_of(path));
    if (a->errors.errors)
        md_app_show_notices(app, a->errors);
    else
        md_errors_free(&a->errors); /* the Mods screen shows its warnings */
    free(a->bytes.data);
    md_shelf_free(&a->shelf);
    md_arena_destroy(arena);
}

/* Copying or moving a file sets its time of change, whatever time it brings along. */
static bool came_after(const char *path, struct timespec then)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return false;
    return status.st_ctim.tv_sec != then.tv_sec ? status.st_ctim.tv_sec > then.tv_sec
                                                : status.st_ctim.tv_nsec > then.tv_nsec;
}

static void announce(md_app *app, const md_shelved_mod *mod)
{
    const char *news = "is in your mods folder. Switch it on under Mods.";
    if (!mod->readable || mod->set_aside)
        news = "cannot be used. The Mods screen says why.";
    else if (mod->loaded)
        news = "is installed and loaded.";
    md_toast(&app->toasts, "%s %s", title_of(&mod->info, app->shelf.arena), news);
}

void md_app_announce_mods(md_app *app)
{
    struct stat stamp;
    struct timespec then =
        stat(stamp_path(app).text, &stamp) == 0 ? stamp.st_mtim : (struct timespec){0};
    bool any = false;
    for (uint32_t i = 0; i < app->shelf.count; i++) {
        const md_shelved_mod *mod = &app->shelf.mods[i];
        if (!came_after(mod->info.path, then))
            continue;
        any = true;
        /* One that is on and broken has been spoken of already. */
        if (!mod->readable || !mod->errors.errors)
            announce(app, mod);
    }
    if (any)
        mark_announced(app);
}

void md_app_look_for_mods(md_app *app)
{
    const md_screen *screen = app->top ? app->top->screen : NULL;
    if (app->mods_tried && (screen == &md_screen_title || screen == &md_screen_mods))
        app->reload_wanted |= md_shelf_is_stale(&app->shelf, app->mods_folder.text);
}
