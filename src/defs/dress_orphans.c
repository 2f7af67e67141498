/* Stand-ins for what the wardrobe lacks. */
#include "defs/dresser.h"

#include "core/maths.h"
#include "defs/likeness.h"

#include <string.h>

/* A model does not grow with its body type's radius, so that comes first. */
#define SIZE_WEIGHT 12.0f
#define LAST_RESORT 100.0f /* a ring marks a friend */
#define UNFIT 1000.0f

/* What an orphan takes from its nearest kin. The rest is better at its default than guessed. */
static const char *const heirlooms[MD_KIND_COUNT][3] = {
    [MD_KIND_AREA] = {"sound"},
    [MD_KIND_ARMOUR] = {"look"},
    [MD_KIND_BODY] = {"look", "sounds"},
    [MD_KIND_ITEM] = {"look", "sound"},
    [MD_KIND_LIQUID] = {"look", "sound"},
    [MD_KIND_MODE] = {"look", "sounds"},
    [MD_KIND_PROJECTILE] = {"look", "wall_sound", "perk_sound"},
    [MD_KIND_WEAPON] = {"look", "fire_sound", "reload_sound"},
};

static bool walks(const md_defs *defs, md_ref body)
{
    for (md_ref ref = 1; ref < defs->count[MD_KIND_CREATURE]; ref++) {
        const md_creature_def *creature = &defs->creatures[ref];
        if (creature->body == body && !md_formula_is_zero(&creature->speed))
            return true;
    }
    return false;
}

static uint32_t sort_of_body(const md_defs *defs, md_ref body)
{
    enum {
        PLAYER,
        PROP,
        WALKER,
        STRUCTURE
    };
    for (md_ref mode = 1; mode < defs->count[MD_KIND_MODE]; mode++)
        if (defs->creatures[defs->modes[mode].player].body == body)
            return PLAYER;
    return defs->bodies[body].prop ? PROP : walks(defs, body) ? WALKER : STRUCTURE;
}

/* Those of different sorts must not be taken for each other. */
static uint32_t sort_of(const md_defs *defs, md_kind kind, md_ref ref)
{
    switch (kind) {
    case MD_KIND_BODY:
        return sort_of_body(defs, ref);
    case MD_KIND_ITEM:
        return defs->items[ref].kind;
    case MD_KIND_LIQUID:
        return md_formula_is_zero(&defs->liquids[ref].damage.per_second);
    default:
        return 0;
    }
}

static bool looks_like_a_shot(md_shot_shape shape)
{
    return shape != MD_SHOT_BLAZE && shape != MD_SHOT_WARNING && shape != MD_SHOT_HIDDEN;
}

/* What counts against a kin of the right sort, beyond how it plays. */
static float misfit(const md_dresser *dresser, md_kind kind, md_ref ref, md_ref kin)
{
    const md_defs *wardrobe = dresser->wardrobe;
    if (kind == MD_KIND_PROJECTILE)
        return looks_like_a_shot(wardrobe->projectiles[kin].look.shape) ? 0.0f : UNFIT;
    if (kind != MD_KIND_BODY)
        return 0.0f;
    const md_body_def *own = &dresser->defs->bodies[ref], *other = &wardrobe->bodies[kin];
    if (!other->look.rig)
        return UNFIT;
    float size = md_abs(own->radius - other->radius) / md_max(own->radius, other->radius);
    return SIZE_WEIGHT * size + (other->look.ring > 0.0f ? LAST_RESORT : 0.0f);
}

/* 0 if none fits. */
static md_ref nearest_kin(const md_dresser *dresser, md_kind kind, md_ref ref)
{
    md_specimen own = {dresser->defs, md_defs_row(dresser->defs, kind, ref)};
    uint32_t sort = sort_of(dresser->defs, kind, ref);
    md_ref best = 0;
    float least = UNFIT;
    for (md_ref kin = 1; kin < dresser->wardrobe->count[kind]; kin++) {
        md_specimen other = {dresser->wardrobe, md_defs_row(dresser->wardrobe, kind, kin)};
        float gap =
            misfit(dresser, kind, ref, kin) + md_unlikeness(md_kinds[kind].record, own, other);
        if (gap < least && sort_of(dresser->wardrobe, kind, kin) == sort) {
            best = kin;
            least = gap;
        }
    }
    return best;
}

/* Takes back what says who the kin is, and not just how it looks. */
static void disown(const md_dresser *dresser, md_kind kind, void *row)
{
    if (kind == MD_KIND_MODE) {
        md_mode_look *look = &((md_mode_def *)row)->look, kin = *look;
        *look = dresser->defs->modes[0].look;
        look->terrain = kin.terrain;
        look->pull_back = kin.pull_back;
        look->minimap = kin.minimap;
    } else if (kind == MD_KIND_WEAPON) {
        ((md_weapon_def *)row)->look.shot = dresser->defs->weapons[0].look.shot;
    } else if (kind == MD_KIND_ITEM && ((md_item_def *)row)->kind == MD_ITEM_POWERUP) {
        ((md_item_def *)row)->look = dresser->defs->items[0].look;
    }
}

static void inherit(md_dresser *dresser, md_kind kind, md_ref ref)
{
    md_ref kin = nearest_kin(dresser, kind, ref);
    char *row = md_defs_row(dresser->defs, kind, ref);
    for (size_t i = 0; i < MD_COUNT(heirlooms[kind]) && heirlooms[kind][i]; i++) {
        md_field_walk walk = md_field_named(md_kinds[kind].record, heirlooms[kind][i]);
        md_lend_look(dresser, walk.field, row + walk.offset,
                     md_defs_row(dresser->wardrobe, kind, kin) + walk.offset);
    }
    disown(dresser, kind, row);
}

/* "flare_gun" becomes "Flare Gun". */
static const char *name_from(const md_dresser *dresser, const char *id)
{
    char *name = md_arena_copy(dresser->defs->arena, id);
    for (char *at = name; *at; at++) {
        if (*at == '_')
            *at = ' ';
        else if ((at == name || at[-1] == ' ') && *at >= 'a' && *at <= 'z')
            *at = (char)(*at - 'a' + 'A');
    }
    return name;
}

void md_dress_orphan(md_dresser *dresser, md_kind kind, md_ref ref)
{
    md_field_walk name = md_field_named(md_kinds[kind].record, "name");
    /* A status with a name is shown, and most are a rule's own business. */
    if (name.field && kind != MD_KIND_STATUS)
        *(const char **)(md_defs_row(dresser->defs, kind, ref) + name.offset) =
            name_from(dresser, md_defs_id(dresser->defs, kind, ref));
    if (heirlooms[kind][0])
        inherit(dresser, kind, ref);
}

static void note_if_blast(md_dresser *dresser, const md_action *action)
{
    if (action->verb != MD_DO_BLAST || !action->effect)
        return;
    for (uint32_t i = 0; i < dresser->blast_count; i++)
        if (dresser->blasts[i]->effect == action->effect)
            return;
    if (dresser->blast_count < MD_COUNT(dresser->blasts))
        dresser->blasts[dresser->blast_count++] = action;
}

static void find_blasts_in(md_dresser *dresser, const md_record *record, const char *at)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        const md_field *field = walk.field;
        if (field->type != MD_FIELD_RECORD && field->type != MD_FIELD_ACTION)
            continue;
        md_any_list list = md_field_values(field, at + walk.offset);
        for (uint32_t i = 0; i < list.count; i++) {
            const char *item = (const char *)list.items + i * md_field_size(field);
            const md_record *parts = field->record;
            if (field->type == MD_FIELD_ACTION) {
                note_if_blast(dresser, (const md_action *)item);
                parts = &md_verbs[((const md_action *)item)->verb];
            }
            find_blasts_in(dresser, parts, item);
        }
    }
}

void md_find_blasts(md_dresser *dresser)
{
    const md_defs *wardrobe = dresser->wardrobe;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        for (md_ref ref = 1; !md_kinds[kind].look && ref < wardrobe->count[kind]; ref++)
            find_blasts_in(dresser, md_kinds[kind].record, md_defs_row(wardrobe, kind, ref));
}

void md_dress_orphan_blast(const md_dresser *dresser, md_action *action)
{
    md_specimen own = {dresser->defs, (const char *)action};
    float least = UNFIT;
    for (uint32_t i = 0; i < dresser->blast_count; i++) {
        md_specimen other = {dresser->wardrobe, (const char *)dresser->blasts[i]};
        float gap = md_unlikeness(&md_verbs[MD_DO_BLAST], own, other);
        if (gap < least) {
            action->effect = dresser->blasts[i]->effect;
            least = gap;
        }
    }
}

static void name_statuses(const md_dresser *dresser, md_refs statuses)
{
    for (uint32_t i = 0; i < statuses.count; i++) {
        md_status_def *status =
            (md_status_def *)md_defs_row(dresser->defs, MD_KIND_STATUS, statuses.items[i]);
        if (!*status->name && !md_defs_find(dresser->wardrobe, MD_KIND_STATUS, status->id))
            status->name = name_from(dresser, status->id);
    }
}

/* Such as "Destroy: Nest". */
static const char *goal_text(const md_dresser *dresser, const md_goal_def *goal)
{
    const md_defs *defs = dresser->defs;
    const char *verb = name_from(dresser, md_goal_kind_words[goal->kind].name);
    const char *id = goal->creature ? defs->creatures[goal->creature].id
                     : goal->item   ? defs->items[goal->item].id
                                    : defs->areas[goal->area].id;
    return *id ? md_arena_format(defs->arena, "%s: %s", verb, name_from(dresser, id)) : verb;
}

static void name_goals(const md_dresser *dresser, const md_level_def *level)
{
    if (md_defs_find(dresser->wardrobe, MD_KIND_LEVEL, level->id))
        return;
    for (uint32_t i = 0; i < level->objectives.count; i++) {
        md_goal_def *goal = (md_goal_def *)&level->objectives.items[i];
        goal->text = goal_text(dresser, goal);
    }
}

void md_name_orphans(md_dresser *dresser)
{
    const md_defs *defs = dresser->defs;
    for (md_ref item = 1; item < defs->count[MD_KIND_ITEM]; item++) {
        name_statuses(dresser, defs->items[item].statuses);
        name_statuses(dresser, defs->items[item].world_statuses);
    }
    for (md_ref level = 1; level < defs->count[MD_KIND_LEVEL]; level++)
        name_goals(dresser, &defs->levels[level]);
}
