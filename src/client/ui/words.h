/* Names and numbers as a player reads them. */
#ifndef MD_CLIENT_UI_WORDS_H
#define MD_CLIENT_UI_WORDS_H

#include "sim/view.h"

typedef struct {
    char text[16];
} md_figure;

/* "12,345". */
md_figure md_figure_count(uint32_t count);
/* "06:42", or "1:06:42". */
md_figure md_figure_time(uint32_t ticks);
/* A level's par, likewise. */
md_figure md_figure_par(const md_level_def *level);
/* As a count, but of any size: "12 billion". */
md_figure md_figure_amount(double amount);
/* To three figures or so: "0.25", "66.5", "1,140". */
md_figure md_figure_number(float number);
/* A count or a time, as the mode asks. */
md_figure md_figure_points(const md_defs *defs, md_ref mode, uint32_t score);
/* The same, of a run. */
md_figure md_figure_score(const md_run_view *run);

/* What players call a definition: its name, or else its id. "" if `cause` names nothing. */
const char *md_name_of(const md_defs *defs, md_cause cause);
/* The same, or `id` itself if the definitions have none by it. */
const char *md_name_by_id(const md_defs *defs, md_kind kind, const char *id);

/* The level that was chosen for a run: 0 on its mode's own map, unless that is a mission. */
md_ref md_chosen_level(const md_run_view *run);
/* That level's name, or else the mode's. */
const char *md_run_name(const md_run_view *run);

/* What an item stands for: the gun that it holds, if any, or else itself. */
static inline md_cause md_item_cause(md_ref item, md_ref weapon)
{
    return weapon ? (md_cause){MD_KIND_WEAPON, weapon} : (md_cause){MD_KIND_ITEM, item};
}

#endif
