/* What mods need of each other, and the order that follows from it. */
#include "core/nearest.h"
#include "mod/plan.h"
#include "mod/version.h"

#include <stdlib.h>
#include <string.h>

static const char *version_shown(const md_package *package)
{
    return package->info.version[0] ? package->info.version : "none";
}

static void check_twin(const md_load_plan *plan, const md_package *package, md_errors *errors)
{
    const md_package *twin = md_package_named(plan, package->info.id);
    if (twin == package)
        return;
    md_error_at(errors, package->id_origin,
                "the mod at %.160s has the id \"%s\" too (version %s there, %s here)", twin->path,
                package->info.id, version_shown(twin), version_shown(package));
    md_error_fix(errors, "Load only one of them, or change this id.");
}

static void check_need(const md_load_plan *plan, const md_package *package, const md_need *need,
                       md_errors *errors)
{
    const md_package *found = md_package_named(plan, need->id);
    if (!found && !need->optional) {
        md_nearest nearest = {.typed = need->id};
        for (uint32_t i = 0; i < plan->count; i++)
            if (&plan->packages[i] != package)
                md_nearest_offer(&nearest, plan->packages[i].info.id);
        md_error_at(errors, need->origin, "mod \"%s\" depends on \"%s\", which was not found",
                    package->info.id, need->id);
        md_error_fix(errors, "Put that mod in your mods folder, or name it with --mod PATH.");
        if (nearest.best && nearest.edits <= MD_SLIP_EDITS && nearest.edits < strlen(need->id) / 2)
            md_error_guess(errors, nearest.best, true);
    } else if (found && !md_range_holds(need->range, found->info.version)) {
        md_error_at(errors, need->origin,
                    "mod \"%s\" needs \"%s\" %.80s, but the version at %.120s is %s",
                    package->info.id, need->id, need->range, found->path, version_shown(found));
        md_error_fix(errors, "Get a version that fits, or widen the range here if it works.");
    }
}

typedef struct {
    const md_load_plan *given;
    md_load_plan sorted;
    md_arena *arena;
    md_errors *errors;
    /* The mods that wait, each for the next, and by which of its needs. */
    struct {
        const md_package *package;
        const md_need *need;
    } chain[MD_MAX_MODS];
    uint32_t depth;
} sorter;

static void report_circle(const sorter *s, uint32_t start)
{
    md_bytes circle = {0};
    md_bytes_print(&circle, "\"%s\"", s->chain[start].package->info.id);
    for (uint32_t i = start; i < s->depth; i++)
        md_bytes_print(&circle, "%s needs \"%s\"", i > start ? ", which" : "",
                       s->chain[i].need->id);
    md_error_at(s->errors, s->chain[start].need->origin, "dependencies lead in a circle: %s",
                (const char *)circle.data);
    md_error_fix(s->errors, "Take one of them out, or move what the mods share into another.");
    free(circle.data);
}

/* All that it needs has been placed. The first mod is the game, which every other changes. */
static void append(sorter *s, const md_package *package)
{
    bool *after = md_arena_alloc(s->arena, s->given->count, sizeof *after);
    after[0] = after[s->sorted.count] = true;
    for (uint32_t i = 0; i < package->needs.count; i++) {
        const md_package *needed = md_package_named(&s->sorted, package->needs.items[i].id);
        for (uint32_t place = 0; needed && place <= needed->place; place++)
            after[place] |= needed->builds_on[place];
    }
    md_package *placed = &s->sorted.packages[s->sorted.count];
    *placed = *package;
    placed->place = s->sorted.count++;
    placed->builds_on = after;
}

static bool place(sorter *s, const md_package *package)
{
    if (!package || md_package_named(&s->sorted, package->info.id))
        return true;
    for (uint32_t i = 0; i < s->depth; i++) {
        if (s->chain[i].package == package) {
            report_circle(s, i);
            return false;
        }
    }
    uint32_t link = s->depth++;
    s->chain[link].package = package;
    for (uint32_t i = 0; i < package->needs.count; i++) {
        s->chain[link].need = &package->needs.items[i];
        if (!place(s, md_package_named(s->given, package->needs.items[i].id)))
            return false;
    }
    s->depth--;
    append(s, package);
    return true;
}

bool md_load_plan_order(md_load_plan *plan, md_arena *arena, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    for (const md_package *each = plan->packages; each < plan->packages + plan->count; each++) {
        check_twin(plan, each, errors);
        for (uint32_t i = 0; i < each->needs.count; i++)
            check_need(plan, each, &each->needs.items[i], errors);
    }
    if (errors->errors != earlier_errors)
        return false;
    sorter s = {.given = plan,
                .sorted = {.packages = md_arena_alloc(arena, plan->count, sizeof(md_package))},
                .arena = arena,
                .errors = errors};
    for (uint32_t i = 0; i < plan->count; i++)
        if (!place(&s, &plan->packages[i]))
            return false;
    *plan = s.sorted;
    return true;
}
