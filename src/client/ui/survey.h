/* The cells of a mission's level that a map may show, so that it gives no secret away. */
#ifndef MD_CLIENT_UI_SURVEY_H
#define MD_CLIENT_UI_SURVEY_H

#include "sim/view.h"

/* Starts as {0}, with nothing seen. */
typedef struct {
    uint8_t seen[MD_MAX_MAP_SIDE][MD_MAX_MAP_SIDE / 8];
} md_survey;

/* Adds what the players can see. Call it at the start of a run and after every tick. */
void md_survey_observe(md_survey *survey, const md_world *world);
/* For a briefing: all that lies on the way from the start, short of the secrets. */
void md_survey_plan(md_survey *survey, const md_defs *defs, md_ref ref);

static inline bool md_surveyed(const md_survey *survey, md_spot at)
{
    return (uint32_t)at.column < MD_MAX_MAP_SIDE && (uint32_t)at.line < MD_MAX_MAP_SIDE &&
           (survey->seen[at.line][at.column / 8] >> at.column % 8 & 1);
}

static inline const md_legend_entry *md_entry_at_spot(const md_level_def *level, md_spot at)
{
    return &level->legend.items[level->cells[(size_t)at.line * level->width + (size_t)at.column]];
}

#endif
