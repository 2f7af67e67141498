#include "client/app/offers.h"

#include <string.h>

static void add(md_offers *offers, md_offer offer)
{
    if (offers->count < MD_MAX_OFFERS)
        offers->items[offers->count++] = offer;
}

/* One that stands under a mode which is not offered by itself would otherwise be lost. */
static md_ref parent_of(const md_defs *defs, md_ref mode)
{
    md_ref parent = defs->modes[mode].look.under;
    return defs->modes[parent].hidden || defs->modes[parent].look.under ? 0 : parent;
}

/* Adds the modes under `parent`, by their order and then by id. */
static void add_modes(md_offers *offers, const md_defs *defs, md_ref parent)
{
    uint32_t first = offers->count;
    for (uint32_t row = 1; row < defs->count[MD_KIND_MODE] && offers->count < MD_MAX_OFFERS;
         row++) {
        if (defs->modes[row].hidden || parent_of(defs, (md_ref)row) != parent)
            continue;
        int32_t order = defs->modes[row].look.order;
        uint32_t at = offers->count++;
        for (; at > first && defs->modes[offers->items[at - 1].mode].look.order > order; at--)
            offers->items[at] = offers->items[at - 1];
        offers->items[at] = (md_offer){.mode = (md_ref)row};
    }
}

static void add_levels(md_offers *offers, const md_defs *defs, md_ref mode)
{
    add(offers, (md_offer){.mode = mode});
    for (uint32_t row = 1; row < defs->count[MD_KIND_LEVEL]; row++)
        if (defs->levels[row].mode == mode && row != defs->modes[mode].level)
            add(offers, (md_offer){.mode = mode, .level = (md_ref)row});
}

void md_offer_modes(md_offers *offers, const md_defs *defs, md_day today)
{
    offers->count = 0;
    add_modes(offers, defs, 0);
    md_offer daily = md_offer_by_seed(defs, md_daily_seed(today));
    if (!daily.mode || !today.text[0] || offers->count == MD_MAX_OFFERS)
        return;
    daily.day = today;
    uint32_t at = offers->count > 0;
    memmove(&offers->items[at + 1], &offers->items[at], (offers->count++ - at) * sizeof daily);
    offers->items[at] = daily;
}

void md_offer_variants(md_offers *offers, const md_defs *defs, md_ref mode)
{
    offers->count = 0;
    add_levels(offers, defs, mode);
    add_modes(offers, defs, mode);
}

md_ref md_tutorial_mode(const md_defs *defs)
{
    for (uint32_t row = 1; row < defs->count[MD_KIND_MODE]; row++)
        if (defs->modes[row].look.tutorial)
            return (md_ref)row;
    return 0;
}

md_ref md_daily_mode(const md_defs *defs)
{
    for (uint32_t row = 1; row < defs->count[MD_KIND_MODE]; row++)
        if (defs->modes[row].look.daily)
            return (md_ref)row;
    return 0;
}

md_offer md_offer_by_seed(const md_defs *defs, uint64_t seed)
{
    md_ref mode = md_daily_mode(defs);
    if (!mode)
        return (md_offer){0};
    md_offers levels = {0};
    add_levels(&levels, defs, mode);
    return levels.items[seed % levels.count];
}

md_ref md_offer_map(const md_defs *defs, md_offer offer)
{
    return offer.level ? offer.level : defs->modes[offer.mode].level;
}
