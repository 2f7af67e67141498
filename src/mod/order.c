/* The order in which mods load. */
#include "mod/package.h"

#include <string.h>

static const md_package *find(const md_package *packages, uint32_t count, const char *id)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(packages[i].info.id, id) == 0)
            return &packages[i];
    return NULL;
}

/* The first of its dependencies that is not among those packages, or null. */
static const char *unmet(const md_package *package, const md_package *packages, uint32_t count)
{
    for (uint32_t i = 0; i < package->info.depends.count; i++)
        if (!find(packages, count, package->info.depends.items[i]))
            return package->info.depends.items[i];
    return NULL;
}

static bool check_ids(const md_package *packages, uint32_t count, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    for (uint32_t i = 0; i < count; i++) {
        const md_package *package = &packages[i];
        const md_package *twin = find(packages, i, package->info.id);
        if (twin) {
            md_error_at(errors, package->id_origin, "the mod at %s has the id \"%s\" too",
                        twin->path, package->info.id);
            md_error_fix(errors, "Load only one of them, or change this id.");
        }
        const char *missing = unmet(package, packages, count);
        if (missing) {
            md_error_at(errors, package->depends_origin,
                        "mod \"%s\" depends on \"%s\", which is not loaded", package->info.id,
                        missing);
            md_error_fix(errors, "Add that mod with --mod PATH, or correct its id here.");
        }
    }
    return errors->errors == earlier_errors;
}

bool md_packages_order(md_package *packages, uint32_t count, md_errors *errors)
{
    if (!check_ids(packages, count, errors))
        return false;
    for (uint32_t placed = 0; placed < count; placed++) {
        uint32_t ready = placed;
        while (ready < count && unmet(&packages[ready], packages, placed))
            ready++;
        if (ready == count) {
            const md_package *stuck = &packages[placed];
            md_error_at(errors, stuck->depends_origin,
                        "mod \"%s\" waits for \"%s\", and their dependencies lead in a circle",
                        stuck->info.id, unmet(stuck, packages, placed));
            md_error_fix(errors, "Take one mod of the circle out of another's \"depends\".");
            return false;
        }
        md_package next = packages[ready];
        memmove(&packages[placed + 1], &packages[placed], (ready - placed) * sizeof next);
        packages[placed] = next;
    }
    return true;
}
