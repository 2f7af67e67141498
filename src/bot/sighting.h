/* Something that the bot has noticed, and short lists of such things. */
#ifndef MD_BOT_SIGHTING_H
#define MD_BOT_SIGHTING_H

#include "bot/situation.h"

#define MD_MOST_SIGHTINGS 24 /* things of one sort that it can keep in mind */

typedef struct {
    uint32_t name; /* a body's id, or a shot's or an item's serial */
    float distance;
    md_vec position, velocity;
    float radius;
    float worth;   /* of an item; negative for one to keep clear of */
    float blast;   /* how far a body's death reaches */
    float seconds; /* until a blow lands, or an item is back */
    md_ref type;   /* a body's type, or an item's definition */
    bool prop;
    bool hidden; /* behind a wall; noted only on a mission */
    bool sturdy; /* shots are wasted on it, or it must not be shot */
    bool prized; /* its death is worth more than a kill: it holds something, or breeds */
} md_sighting;

/* The nearest first, and then by name, so that the order of the view's rows cannot matter. */
typedef struct {
    md_sighting items[MD_MOST_SIGHTINGS];
    uint32_t count;
} md_sightings;

md_sighting md_sight(const md_situation *now, uint32_t name, md_vec position, float radius);
md_sighting md_sight_body(const md_world *world, const md_situation *now, const md_body_view *body);
/* When there is no room, the farthest is forgotten. */
void md_keep_in_mind(md_sightings *kept, md_sighting seen);
/* Null if there are none. */
const md_sighting *md_sighting_nearest(const md_sightings *sightings, md_vec point);
/* Those within a circle, in bodies like its own. */
float md_bulk_round(const md_situation *now, const md_sightings *bodies, md_vec centre,
                    float radius);

static inline bool md_any_within(const md_sightings *sightings, float distance)
{
    return sightings->count > 0 && sightings->items[0].distance <= distance;
}

/* Where it will be that long after it was seen, if it keeps going. */
static inline md_vec md_sighting_after(const md_sighting *sighting, float seconds)
{
    return md_add(sighting->position, md_scale(sighting->velocity, seconds));
}

/* How far a circle can go from a point, along a unit vector, before it meets the thing. At most
 * `length`. */
float md_room_before(const md_sighting *thing, md_vec from, md_vec way, float radius, float length);

#endif
