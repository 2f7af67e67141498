/* The fields that follow from others, worked out once so that no tick has to. */
#include "defs/build.h"

#include "core/maths.h"

#include <assert.h>

static_assert(MD_STAT_COUNT <= 64, "a status's stat_mask has a bit for each stat");

static void *writable(const md_builder *builder, md_kind kind, uint32_t ref)
{
    return md_defs_row(builder->defs, kind, (md_ref)ref);
}

static uint8_t side_of(md_builder *builder, md_kind kind, uint32_t ref, md_refs factions)
{
    md_defs *defs = builder->defs;
    uint32_t set = 0;
    for (uint32_t i = 0; i < factions.count; i++)
        set |= 1u << factions.items[i];
    for (uint32_t side = 0; side < defs->side_count; side++)
        if (defs->sides[side] == set)
            return (uint8_t)side;
    if (defs->side_count < MD_MAX_SIDES) {
        defs->sides[defs->side_count] = set;
        return (uint8_t)defs->side_count++;
    }
    builder->kind = kind;
    builder->ref = (md_ref)ref;
    md_build_error(builder, (md_site){builder->sources[kind][ref], NULL},
                   "its `factions` are one combination too many");
    md_error_fix(builder->errors, "Bodies and statuses can name %d different sets of factions.",
                 MD_MAX_SIDES - 1);
    return 0;
}

static void derive_status(md_builder *builder, md_kind kind, uint32_t ref)
{
    md_status_def *status = writable(builder, kind, ref);
    status->owner_kind = kind;
    status->owner = (md_ref)ref;
    status->side = side_of(builder, kind, ref, status->factions);
    for (uint32_t i = 0; i < status->stats.count; i++)
        status->stat_mask |= (uint64_t)1 << status->stats.items[i].key;
}

/* Fills the row that the status table keeps for a perk or mode, and returns it. */
static md_ref copy_status(md_builder *builder, md_kind kind, uint32_t ref)
{
    derive_status(builder, kind, ref);
    md_status_def *status = writable(builder, kind, ref);
    status->stacks = 1;
    md_ref worn = md_defs_find(builder->defs, MD_KIND_STATUS, status->id);
    if (worn)
        *(md_status_def *)writable(builder, MD_KIND_STATUS, worn) = *status;
    return worn;
}

void md_build_derived(md_builder *builder)
{
    md_defs *defs = builder->defs;
    defs->side_count = 1;
    for (uint32_t ref = 0; ref < defs->count[MD_KIND_BODY]; ref++) {
        md_body_def *body = writable(builder, MD_KIND_BODY, ref);
        body->side = side_of(builder, MD_KIND_BODY, ref, body->factions);
    }
    for (uint32_t ref = 0; ref < defs->count[MD_KIND_STATUS]; ref++)
        if (defs->statuses[ref].owner_kind == MD_KIND_STATUS)
            derive_status(builder, MD_KIND_STATUS, ref);
    for (uint32_t ref = 0; ref < defs->count[MD_KIND_PERK]; ref++) {
        md_perk_def *perk = writable(builder, MD_KIND_PERK, ref);
        perk->worn = copy_status(builder, MD_KIND_PERK, ref);
    }
    for (uint32_t ref = 0; ref < defs->count[MD_KIND_MODE]; ref++) {
        md_mode_def *mode = writable(builder, MD_KIND_MODE, ref);
        mode->worn = copy_status(builder, MD_KIND_MODE, ref);
    }
    for (uint32_t ref = 1; ref < defs->count[MD_KIND_WEAPON]; ref++) {
        const md_weapon_def *weapon = &defs->weapons[ref];
        md_ammo_def *ammo = writable(builder, MD_KIND_AMMO, weapon->ammo);
        if (weapon->ammo)
            ammo->capacity = md_max(ammo->capacity, (float)weapon->pool);
    }
}
