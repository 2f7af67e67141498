/* Whether a state is sound: safe to step, hash and view, whoever made it. Play can only reach sound
 * states, so one that is not is refused.
 *
 * A check returns null, or what is wrong. It reads the state and the definitions, and none of the
 * indices that follow from them. It follows no index that it has not checked, and relies on nothing
 * but that each table holds as many entries as the state says. Limits are well beyond what the
 * schema allows: they are to keep arithmetic finite, and do not judge whether play was fair. */
#ifndef MD_SIM_CHECKS_CHECKS_H
#define MD_SIM_CHECKS_CHECKS_H

#include "sim/internal.h"

/* The whole of it, for a world between ticks. */
const char *md_check_state(const md_world *world);

/* Its parts. All rely on the tables having their first entries: the players' bodies, and the
 * blanks. Those of the statuses and the dying rely on that of the bodies. */
const char *md_check_bodies(const md_world *world);
const char *md_check_dying(const md_world *world);
const char *md_check_statuses(const md_world *world);
const char *md_check_players(const md_world *world);
const char *md_check_things(const md_world *world);
const char *md_check_armour(const md_world *world, md_ref armour, float points);
const char *md_check_gun(const md_world *world, const md_gun *gun);
const char *md_check_hit(const md_world *world, const md_hit *hit);

#define MD_REQUIRE(condition, fault) \
    if (!(condition))                \
    return (fault)

/* Returns what another check finds, if anything. */
#define MD_CHECK(call)                       \
    for (const char *found = (call); found;) \
    return found

#define MD_LONGEST_TIMER 1e9f /* ticks */
#define MD_HIGHEST 1e4f       /* above or below the ground */
#define MD_FASTEST_FALL 1e6f
#define MD_LEAST_HEALTH 1e-4f /* that can be a body's maximum */

/* NaN is within nothing. */
static inline bool md_within(float value, float low, float high)
{
    return value >= low && value <= high;
}

static inline bool md_is_timer(float ticks)
{
    return md_within(ticks, 0.0f, MD_LONGEST_TIMER);
}

static inline bool md_is_time_left(float ticks)
{
    return ticks == MD_FOREVER || md_is_timer(ticks);
}

static inline bool md_is_amount(float value)
{
    return md_within(value, 0.0f, MD_MOST);
}

static inline bool md_is_short(md_vec v, float most)
{
    return md_abs(v.x) <= most && md_abs(v.y) <= most;
}

/* Where a body or an item can be. */
static inline bool md_is_place(const md_world *world, md_vec point)
{
    return md_is_inside(world, point, -2.0f * MD_OUTSKIRTS);
}

/* Where a shot can be. */
static inline bool md_is_far_place(const md_world *world, md_vec point)
{
    return md_is_inside(world, point, -16.0f * MD_OUTSKIRTS);
}

/* Nobody, or a body that there is or could have been. */
static inline bool md_is_id(const md_world *world, md_body_id id)
{
    return id == 0 || (md_slot_of(id) < world->state->slots && (id & MD_GENERATIONS));
}

/* Row 0 counts. */
static inline bool md_is_ref(const md_world *world, md_kind kind, uint32_t ref)
{
    return ref == 0 || ref < world->defs->count[kind];
}

static inline bool md_is_cause(const md_world *world, md_cause cause)
{
    return cause.kind < MD_KIND_EFFECT && md_is_ref(world, cause.kind, cause.ref);
}

/* Even to read a bool that is neither 0 nor 1 is undefined, so this looks at its byte. */
static inline bool md_is_bool(const bool *flag)
{
    return *(const unsigned char *)flag <= 1;
}

static inline bool md_is_zeroed(const void *bytes, size_t size)
{
    const unsigned char *first = bytes;
    return size == 0 || (*first == 0 && memcmp(first, first + 1, size - 1) == 0);
}

#define MD_IS_BLANK(value) md_is_zeroed(&(value), sizeof(value))
/* Whether an array is blank from that entry on. */
#define MD_IS_BLANK_FROM(array, first) \
    md_is_zeroed((array) + (first), sizeof(array) - (first) * sizeof *(array))

#endif
