/* One look at the screen: all that the bot learns of the world beyond its own body and belongings.
 * Seen from above, walls hide nothing. */
#ifndef MD_BOT_GLIMPSE_H
#define MD_BOT_GLIMPSE_H

#include "bot/situation.h"

#define MD_GLIMPSE_MOST 24    /* things of one sort that it can keep in mind */
#define MD_GLIMPSE_SECTORS 8  /* sector N lies round the angle N * tau / 8 */
#define MD_GLIMPSE_CROWD 400u /* a sector with this many enemies is as full as can be */
#define MD_GLIMPSE_COLUMNS 33 /* the most cells that the screen overlaps */
#define MD_GLIMPSE_LINES 19

typedef struct {
    uint32_t name; /* a body's id, or a shot's or an item's serial */
    float distance;
    md_vec position, velocity;
    float radius;
    float worth; /* of an item; negative for one to keep clear of */
    float blast; /* how far a prop's death reaches */
} md_sighting;

/* The nearest first, and then by name, so that the order of the view's rows cannot matter. */
typedef struct {
    md_sighting items[MD_GLIMPSE_MOST];
    uint32_t count;
} md_sightings;

/* What a cell looks like. */
typedef struct {
    md_cell_view cell;
    md_ref area;
    bool opening, moving, spent; /* of its fixture */
} md_ground;

typedef struct {
    uint32_t tick;
    md_vec centre;        /* of the screen */
    md_sightings enemies; /* in the open, or about to come round a corner */
    md_sightings lurkers; /* the other enemies, behind walls */
    md_sightings props, shots, fellows;
    md_sightings pickups;               /* those that it would take, and places that call it */
    uint32_t crowd[MD_GLIMPSE_SECTORS]; /* enemies on screen, by the way in which they lie */
    md_spot corner;                     /* the top left of `ground` */
    int32_t columns, lines;             /* both 0 where there is no map */
    md_ground ground[MD_GLIMPSE_LINES][MD_GLIMPSE_COLUMNS];
} md_glimpse;

/* What a living player sees on a 1280x720 screen, centred on them and kept inside the world. */
void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_situation *now);
/* Whether any of a square is on the screen; with a negative `half_side`, whether all of it is. */
bool md_glimpse_covers(const md_glimpse *glimpse, md_vec middle, float half_side);

/* Where it will be that long after the glimpse, if it keeps going. */
static inline md_vec md_sighting_after(const md_sighting *sighting, float seconds)
{
    return md_add(sighting->position, md_scale(sighting->velocity, seconds));
}

/* How far a circle can go from a point, along a unit vector, before it meets the thing. At most
 * `length`. */
float md_room_before(const md_sighting *thing, md_vec from, md_vec way, float radius, float length);

static inline md_spot md_spot_at(md_vec point)
{
    /* The truncation is a floor for every point in the world and in the cells round it. */
    return (md_spot){md_to_int(point.x / MD_CELL + 1.0f) - 1,
                     md_to_int(point.y / MD_CELL + 1.0f) - 1};
}

#endif
