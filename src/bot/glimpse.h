/* One look at the screen: all that the bot learns of the world beyond its own body and belongings.
 * Seen from above, walls hide nothing. */
#ifndef MD_BOT_GLIMPSE_H
#define MD_BOT_GLIMPSE_H

#include "bot/calls.h"

#define MD_LOOK_TICKS 6       /* between two glimpses */
#define MD_GLIMPSE_SECTORS 8  /* sector N lies round the angle N * tau / 8 */
#define MD_GLIMPSE_CROWD 400u /* a sector with this many enemies is as full as can be */
#define MD_GLIMPSE_COLUMNS 33 /* the most cells that the screen overlaps */
#define MD_GLIMPSE_LINES 19

/* What a cell looks like. */
typedef struct {
    md_cell_view cell;
    md_ref area;
    bool opening, moving, spent; /* of its fixture */
} md_seen_ground;

typedef struct {
    uint32_t tick;
    md_vec centre;        /* of the screen */
    md_sightings enemies; /* in the open, or about to come round a corner */
    md_sightings lurkers; /* the other enemies, behind walls */
    md_sightings props, shots, fellows;
    md_sightings pickups; /* those that it would take, and places that call it */
    /* These four are empty unless it is on a mission. */
    md_sightings bystanders; /* who are no enemies, and whom its shots would hit */
    md_sightings blows;      /* the circles in which one is about to land */
    md_sightings supplies;   /* health and rounds, wanted now or not */
    md_calls calls;
    uint32_t crowd[MD_GLIMPSE_SECTORS]; /* enemies on screen, by the way in which they lie */
    md_spot corner;                     /* the top left of `ground` */
    int32_t columns, lines;             /* both 0 where there is no map */
    md_seen_ground ground[MD_GLIMPSE_LINES][MD_GLIMPSE_COLUMNS];
} md_glimpse;

/* What a living player sees on a 1280x720 screen, centred on them and kept inside the world. */
void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_situation *now);
/* Whether any of a square is on the screen; with a negative `half_side`, whether all of it is. */
bool md_glimpse_covers(const md_glimpse *glimpse, md_vec middle, float half_side);
/* Whether a point would be on the screen, were the player to stand at `from`. */
bool md_glimpse_would_cover(const md_situation *now, md_vec from, md_vec point);

static inline md_spot md_spot_at(md_vec point)
{
    /* The truncation is a floor for every point in the world and in the cells round it. */
    return (md_spot){md_to_int(point.x / MD_CELL + 1.0f) - 1,
                     md_to_int(point.y / MD_CELL + 1.0f) - 1};
}

static inline bool md_same_spot(md_spot a, md_spot b)
{
    return a.column == b.column && a.line == b.line;
}

#endif
