/* Where the creatures are that the players cannot see: just off the screen, and all over the map.
 * It looks at no more than MD_RADAR_SAMPLES of them in a tick, however many there are. */
#ifndef MD_CLIENT_UI_RADAR_H
#define MD_CLIENT_UI_RADAR_H

#include "client/render/scene.h"

#define MD_RADAR_SAMPLES 4096
#define MD_RADAR_SECTORS 12
#define MD_MAP_SIDE 64 /* cells, along the longer side of the world */

/* The nearest enemy that is off the screen, in one direction in which none is on it. */
typedef struct {
    md_vec way;    /* from the middle of the screen: a unit vector */
    float urgency; /* 1 at the screen's edge, and 0 if there is none near */
} md_threat;

typedef struct {
    md_threat threats[MD_RADAR_SECTORS];
    /* A mode that shows a map has this in place of the threats. */
    uint32_t columns, lines;
    float cell; /* its side, in units */
    bool walls[MD_MAP_SIDE][MD_MAP_SIDE];
    float crowd[MD_MAP_SIDE][MD_MAP_SIDE]; /* creatures in each cell, as a running mean */
} md_radar;

void md_radar_reset(md_radar *radar, const md_world *world);
/* Call after every tick. Threats are the enemies of `player` outside `view` that are after
 * some player. */
void md_radar_observe(md_radar *radar, const md_world *world, const md_scene_view *view,
                      md_body_id player);

#endif
