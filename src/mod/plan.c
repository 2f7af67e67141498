#include "mod/plan.h"

#include "mod/names.h"
#include "mod/version.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

md_package *md_package_at(const md_load_plan *plan, const char *path)
{
    for (uint32_t i = 0; i < plan->count; i++)
        if (is_same_file(plan->packages[i].path, path))
            return &plan->packages[i];
    return NULL;
}

md_package *md_package_named(const md_load_plan *plan, const char *id)
{
    for (uint32_t i = 0; i < plan->count; i++)
        if (strcmp(plan->packages[i].info.id, id) == 0)
            return &plan->packages[i];
    return NULL;
}

static bool read_package(md_package *package, const char *path, md_arena *arena, md_errors *errors)
{
    return md_package_open(package, path, arena, errors) &&
           md_manifest_read(package, arena, errors);
}

bool md_mod_read_info(const char *path, md_arena *arena, md_mod_info *info, md_errors *errors)
{
    md_package package;
    bool read = read_package(&package, path, arena, errors);
    if (read)
        *info = package.info;
    md_package_close(&package);
    return read;
}

static bool could_be_a_mod(const char *path, const char *name)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return name[0] != '.' &&
           (S_ISDIR(status.st_mode) ? !md_name_is_litter(name) || md_name_ends_with(name, ".zip")
                                    : S_ISREG(status.st_mode) && md_name_ends_with(name, ".zip"));
}

md_texts md_mods_in_folder(const char *folder, md_arena *arena)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    const char **paths = md_arena_alloc(arena, count > 0 ? (size_t)count : 0, sizeof *paths);
    uint32_t kept = 0;
    for (int i = 0; i < count; i++) {
        const char *path = md_arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        if (could_be_a_mod(path, entries[i]->d_name))
            paths[kept++] = path;
        free(entries[i]);
    }
    free(entries);
    return (md_texts){paths, kept};
}

/* A mod that is named twice is loaded once. */
static bool add_package(md_load_plan *plan, const char *path, md_arena *arena, md_errors *errors)
{
    if (md_package_at(plan, path))
        return true;
    if (plan->count < MD_MAX_MODS)
        return read_package(&plan->packages[plan->count++], path, arena, errors);
    md_error_at(errors, (md_origin){path, 0}, "this is one mod too many");
    md_error_fix(errors, "Load %d at most.", MD_MAX_MODS);
    return false;
}

/* The best copy so far of a mod that is needed. */
typedef struct {
    const md_load_plan *plan;
    const char *id;
    const char *path, *version;
    bool suits;
    const char *namesake; /* named like it, but not readable as a mod */
} search;

static bool suits_all(const search *s, const char *version)
{
    for (const md_package *each = s->plan->packages; each < s->plan->packages + s->plan->count;
         each++)
        for (uint32_t i = 0; i < each->needs.count; i++)
            if (strcmp(each->needs.items[i].id, s->id) == 0 &&
                !md_range_holds(each->needs.items[i].range, version))
                return false;
    return true;
}

static void consider(search *s, const char *path, md_arena *arena)
{
    md_arena *scratch = md_arena_create();
    md_errors ignored = {0};
    md_mod_info info;
    if (!md_mod_read_info(path, scratch, &info, &ignored)) {
        if (strcmp(strrchr(path, '/') + 1, s->id) == 0)
            s->namesake = path;
    } else if (strcmp(info.id, s->id) == 0) {
        bool suits = suits_all(s, info.version);
        if (!s->path ||
            (suits != s->suits ? suits : md_version_compare(info.version, s->version) > 0)) {
            s->path = path;
            s->version = md_arena_format(arena, "%s", info.version);
            s->suits = suits;
        }
    }
    md_errors_free(&ignored);
    md_arena_destroy(scratch);
}

static const char *folder_round(const char *path, md_arena *arena)
{
    const char *slash = strrchr(path, '/');
    if ((slash ? slash[1] : path[0]) == '.')
        return md_arena_format(arena, "%s/..", path);
    return slash ? md_arena_text(arena, path, slash == path ? 1 : (size_t)(slash - path)) : ".";
}

/* The newest copy that suits all who need it. Failing that it is one that does not, so that the
 * error can say what is wrong with it; or null. */
static const char *look_for(const md_load_plan *plan, const char *id, const char *const folders[2],
                            md_arena *arena)
{
    search s = {.plan = plan, .id = id};
    for (int i = 0; i < 2; i++) {
        md_texts paths = md_mods_in_folder(folders[i], arena);
        for (uint32_t j = 0; j < paths.count; j++)
            consider(&s, paths.items[j], arena);
    }
    return s.path ? s.path : s.namesake;
}

static bool add_needed(md_load_plan *plan, const char *mods_folder, md_arena *arena,
                       md_errors *errors)
{
    for (const md_package *each = plan->packages; each < plan->packages + plan->count; each++) {
        const char *const folders[2] = {folder_round(each->path, arena), mods_folder};
        for (uint32_t i = 0; i < each->needs.count; i++) {
            const md_need *need = &each->needs.items[i];
            if (need->optional || md_package_named(plan, need->id))
                continue;
            const char *path = look_for(plan, need->id, folders, arena);
            if (path && !add_package(plan, path, arena, errors))
                return false;
        }
    }
    return true;
}

bool md_load_plan_make(md_load_plan *plan, const md_mod_list *mods, md_arena *arena,
                       md_errors *errors)
{
    *plan = (md_load_plan){.packages = md_arena_alloc(arena, MD_MAX_MODS, sizeof(md_package))};
    bool all_read = true;
    for (uint32_t i = 0; i < mods->path_count; i++)
        all_read &= add_package(plan, mods->paths[i], arena, errors);
    return all_read && (!mods->mods_folder || add_needed(plan, mods->mods_folder, arena, errors)) &&
           md_load_plan_order(plan, arena, errors);
}

void md_load_plan_close(md_load_plan *plan)
{
    for (uint32_t i = 0; i < plan->count; i++)
        md_package_close(&plan->packages[i]);
}
