#include "run/request.h"

#include "defs/fields.h"

#include <string.h>

typedef struct {
    const md_defs *defs;
    md_origin origin;
    md_errors *errors;
} resolver;

static md_ref resolve(const resolver *r, md_kind kind, const char *id)
{
    md_ref found = md_defs_find(r->defs, kind, id);
    if (found)
        return found;
    const char *nearest = md_defs_nearest(r->defs, kind, id);
    md_error_at(r->errors, r->origin, "unknown %s \"%s\"", md_kind_name(kind), id);
    if (nearest)
        md_error_guess(r->errors, nearest, true);
    return 0;
}

static md_ref resolve_mode(const resolver *r, const char *id, md_ref level)
{
    if (!id && r->defs->levels[level].mode)
        return r->defs->levels[level].mode;
    return resolve(r, MD_KIND_MODE, id ? id : MD_DEFAULT_MODE);
}

/* A lone id is tried in this order, so an item wins over the status that it grants. */
static const md_kind gift_kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK, MD_KIND_ITEM, MD_KIND_STATUS};

static md_cause resolve_gift(const resolver *r, const char *typed)
{
    const md_defs *defs = r->defs;
    bool with_kind = strchr(typed, '.') != NULL;
    char best[256] = "";
    uint32_t fewest_edits = UINT32_MAX;
    for (size_t i = 0; i < MD_COUNT(gift_kinds); i++) {
        md_kind kind = gift_kinds[i];
        for (uint32_t row = 1; row < defs->count[kind]; row++) {
            md_cause gift = {(uint16_t)kind, (md_ref)row};
            if (md_defs_is_copy(defs, kind, gift.ref))
                continue;
            char full[sizeof best];
            snprintf(full, sizeof full, "%s.%s", md_kind_name(kind),
                     md_defs_id(defs, kind, gift.ref));
            const char *name = with_kind ? full : md_defs_id(defs, kind, gift.ref);
            if (strcmp(typed, name) == 0)
                return gift;
            md_nearest nearest = {.typed = typed};
            md_nearest_offer(&nearest, name);
            if (nearest.edits < fewest_edits) {
                fewest_edits = nearest.edits;
                snprintf(best, sizeof best, "%s", name);
            }
        }
    }
    md_error_at(r->errors, r->origin, "no weapon, perk, item or status is \"%s\"", typed);
    if (best[0])
        md_error_guess(r->errors, best, true);
    return (md_cause){0};
}

static void check_players(const resolver *r, const md_mode_def *mode, uint32_t players)
{
    if (players <= (uint32_t)mode->players)
        return;
    md_error_at(r->errors, r->origin, "mode \"%s\" has room for %d player%s", mode->status.id,
                mode->players, md_plural((uint64_t)mode->players));
    md_error_fix(r->errors, "Ask for fewer players, or choose another mode.");
}

static md_ref resolve_difficulty(const resolver *r, const md_mode_def *mode, const char *id)
{
    md_ref found = resolve(r, MD_KIND_DIFFICULTY, id);
    if (md_lists(mode->difficulties, found))
        return found;
    if (found) {
        md_error_at(r->errors, r->origin, "mode \"%s\" has no difficulty \"%s\"", mode->status.id,
                    id);
        md_error_fix(r->errors, "Leave out the difficulty, or name a level that is a mission.");
    }
    return 0;
}

md_setup md_request_resolve(const md_request *request, const md_defs *defs, md_cause *gifts,
                            md_errors *errors)
{
    const resolver r = {defs, request->origin, errors};
    md_ref level = request->level ? resolve(&r, MD_KIND_LEVEL, request->level) : 0;
    md_setup setup = {
        .mode = resolve_mode(&r, request->mode, level),
        .level = level,
        .seed = request->seed,
        .players = request->players,
        .invulnerable = request->invulnerable,
        .all_unlocked = true,
        .gifts = {gifts, request->gift_count},
    };
    for (uint32_t i = 0; i < request->gift_count; i++)
        gifts[i] = resolve_gift(&r, request->gifts[i]);
    if (!setup.mode)
        return setup;
    const md_mode_def *mode = &defs->modes[setup.mode];
    check_players(&r, mode, request->players);
    if (request->difficulty)
        setup.difficulty = resolve_difficulty(&r, mode, request->difficulty);
    return setup;
}
