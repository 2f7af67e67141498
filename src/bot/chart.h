/* The bot's memory of the map: each cell as it was when last on screen. All zero is a blank one. */
#ifndef MD_BOT_CHART_H
#define MD_BOT_CHART_H

#include "bot/glimpse.h"

/* The chart wraps round, so on a larger map a cell is forgotten for the one this far from it. */
#define MD_CHART_SIDE 256
#define MD_CHART_CELLS (MD_CHART_SIDE * MD_CHART_SIDE)

typedef struct {
    md_spot spot;
    uint32_t seen_at; /* the tick */
    md_seen_ground ground;
    md_vec prize;  /* where its best item lies */
    float worth;   /* of that item; 0 with none */
    md_ref supply; /* health or rounds that lie there, wanted or not */
    /* Ticks. */
    uint32_t supply_from;   /* when that is to be had */
    uint32_t trodden_at;    /* or 0 */
    uint32_t shunned_until; /* as a goal, since it could not get there */
    uint32_t balked_until;  /* as a step, since it could not take it */
    bool known;
    bool harmful;   /* to walk on */
    bool cluttered; /* a prop stands in the way of its middle */
    bool barred;    /* and that prop cannot be shot away */
    bool stocked;   /* a prop that holds something stands there */
    bool haunted;   /* an enemy was there */
    bool looted;    /* the bot has taken an item there */
} md_charted;

typedef struct {
    md_charted cells[MD_CHART_CELLS];
    md_sightings props;  /* those on screen */
    uint32_t doubted_at; /* doors and lifts not seen since this tick may have moved */
    uint32_t stirred_at[MD_MAX_FIXTURES + 1]; /* when each was last heard to move */
    uint32_t grown_at;                        /* when it last saw a cell for the first time */
} md_chart;

/* How a straight walk would go, were nothing to move. */
typedef struct {
    float free; /* the distance to the first wall, ledge or prop, or the whole walk's length */
    float pace; /* the mean factor on its speed */
    float harm; /* the share of the time spent in harmful places, or at their brink */
    bool falls; /* off a ledge that is too high to climb back; noted only on a mission */
} md_stride;

void md_chart_study(md_chart *chart, const md_glimpse *glimpse, const md_situation *now);

static inline uint32_t md_chart_index(md_spot spot)
{
    return (uint32_t)spot.line % MD_CHART_SIDE * MD_CHART_SIDE +
           (uint32_t)spot.column % MD_CHART_SIDE;
}

/* Null if it has never been seen. */
static inline const md_charted *md_chart_cell(const md_chart *chart, md_spot spot)
{
    const md_charted *cell = &chart->cells[md_chart_index(spot)];
    return cell->known && md_same_spot(cell->spot, spot) ? cell : NULL;
}

/* The same, to write on. */
static inline md_charted *md_chart_mark(md_chart *chart, md_spot spot)
{
    return md_chart_cell(chart, spot) ? &chart->cells[md_chart_index(spot)] : NULL;
}

/* `way` is a unit vector, or zero for standing. What it has not seen is taken to be open. */
md_stride md_chart_stride(const md_chart *chart, const md_situation *now, md_vec way, float length);
/* Whether a straight walk gets there unharmed. */
bool md_chart_is_plain_walk(const md_chart *chart, const md_situation *now, md_vec goal);
/* Whether it can expect to get from a cell to its neighbour, if need be by waiting for a door or a
 * lift. */
bool md_chart_connects(const md_chart *chart, const md_situation *now, const md_charted *from,
                       const md_charted *to);
/* The same, supposing that every lift can be made to run. */
bool md_chart_may_connect(const md_chart *chart, const md_situation *now, const md_charted *from,
                          const md_charted *to);
/* Whether a step is down a ledge that is too high to climb back. */
bool md_chart_is_drop(const md_situation *now, const md_charted *from, const md_charted *to);
/* The factor on its speed there. */
float md_chart_pace(const md_situation *now, const md_charted *cell);

#endif
