/* One look at the screen: all that the bot knows of the world beyond its own body and gun. */
#ifndef MD_BOT_GLIMPSE_H
#define MD_BOT_GLIMPSE_H

#include "sim/view.h"

#define MD_GLIMPSE_MOST 24    /* things of one sort that it can keep in mind */
#define MD_GLIMPSE_SECTORS 8  /* sector N lies round the angle N * tau / 8 */
#define MD_GLIMPSE_CROWD 400u /* a sector with this many enemies is as full as can be */

typedef struct {
    uint32_t name; /* a body's id, or a shot's or an item's serial */
    float distance;
    md_vec position, velocity;
    float radius;
    float worth; /* of an item; negative for one to keep clear of */
} md_sighting;

/* The nearest first, and then by name, so that the order of the view's rows cannot matter. */
typedef struct {
    md_sighting items[MD_GLIMPSE_MOST];
    uint32_t count;
} md_sightings;

typedef struct {
    uint32_t tick;
    md_sightings enemies, shots, pickups;
    uint32_t crowd[MD_GLIMPSE_SECTORS]; /* enemies on screen, by the way in which they lie */
} md_glimpse;

/* What a living player sees on a 1280x720 screen, centred on them and kept inside the world. */
void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_player_view *player);

/* Where it will be that long after the glimpse, if it keeps going. */
static inline md_vec md_sighting_after(const md_sighting *sighting, float seconds)
{
    return md_add(sighting->position, md_scale(sighting->velocity, seconds));
}

#endif
