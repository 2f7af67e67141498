/* What the menus offer to play. It all comes from the definitions, so a mod's modes are there too.
 */
#ifndef MD_CLIENT_APP_OFFERS_H
#define MD_CLIENT_APP_OFFERS_H

#include "defs/defs.h"
#include "profile/daily.h"

#define MD_MAX_OFFERS 256

typedef struct {
    md_ref mode;
    md_ref level;      /* 0 for the mode's own */
    md_day day;        /* of the daily run; otherwise empty */
    md_ref difficulty; /* 0 for the mode's own */
    bool own_words;    /* a typed mode, with the player's word list */
} md_offer;

typedef struct {
    md_offer items[MD_MAX_OFFERS];
    uint32_t count;
} md_offers;

/* The modes that stand by themselves, in their order, with the daily run after the first. */
void md_offer_modes(md_offers *offers, const md_defs *defs, md_day today);
/* The ways to play a mode: itself, its other levels, and the modes that stand under it. */
void md_offer_variants(md_offers *offers, const md_defs *defs, md_ref mode);

static inline bool md_is_typed(const md_defs *defs, md_ref mode)
{
    return defs->modes[mode].typing.words.count > 0;
}

/* Each returns 0 if there is no such mode. */
md_ref md_tutorial_mode(const md_defs *defs);
md_ref md_daily_mode(const md_defs *defs);

/* One of the daily mode's levels, chosen by the seed. Its mode is 0 if there is no daily mode. */
md_offer md_offer_by_seed(const md_defs *defs, uint64_t seed);
/* The level that it is played on, or 0. */
md_ref md_offer_map(const md_defs *defs, md_offer offer);

#endif
