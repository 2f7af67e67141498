/* What the player has chosen about the picture. None of it reaches the simulation. */
#ifndef MD_CLIENT_RENDER_OPTIONS_H
#define MD_CLIENT_RENDER_OPTIONS_H

#include "defs/defs.h"

typedef enum {
    MD_QUALITY_LOW, /* for software renderers */
    MD_QUALITY_MEDIUM,
    MD_QUALITY_HIGH,
    MD_QUALITY_COUNT
} md_quality;

typedef enum {
    MD_GORE_OFF,  /* no blood and no gibs */
    MD_GORE_LESS, /* a little blood, and no gibs */
    MD_GORE_FULL,
    MD_GORE_COUNT
} md_gore;

typedef struct {
    md_gore gore;
    float flashes; /* 0 to 1: how much of a hit flash, muzzle flash or blast's light is shown */
    bool colour_blind;
} md_scene_options;

#define MD_SCENE_DEFAULTS ((md_scene_options){.gore = MD_GORE_FULL, .flashes = 1.0f})

/* The colour of a player, counted from 0, on the field, the HUD and the menus. The second palette
 * differs in lightness and along blue to yellow, which the common colour blindnesses keep. */
static inline md_colour md_player_colour(uint32_t player, bool colour_blind)
{
    static const md_colour palettes[2][4] = {
        {0x4cc8ff, 0xffd23c, 0x5cf08c, 0xc49cff},
        {0x56b4ff, 0xf5e642, 0xffffff, 0xe8740c},
    };
    return palettes[colour_blind][player % MD_COUNT(palettes[0])];
}

#endif
