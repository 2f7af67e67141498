/* The map of a level: on the HUD, in the pause, in a briefing and on a card. */
#ifndef MD_CLIENT_UI_LEVEL_MAP_H
#define MD_CLIENT_UI_LEVEL_MAP_H

#include "client/ui/survey.h"
#include "client/ui/theme.h"

typedef struct {
    const md_defs *defs;
    md_ref level;
    const md_survey *survey;
    const md_world *world; /* adds open doors, keys, objectives and players. May be null */
    bool colour_blind;
    /* If `cell` is not 0 it is drawn at that many points to a cell, round `focus` as far as the
     * level's edges allow. Otherwise all of it is fitted in. */
    float cell;
    md_vec focus;
    /* If not 0 it is a sketch, which needs no survey: walls and liquids on ground of this colour.
     */
    md_rgba ground;
} md_level_map;

void md_draw_level_map(md_canvas *canvas, md_rect within, const md_level_map *map);

#endif
