/* The cheapest ways over the chart from where the bot stands, found nearest first, so that a search
 * goes no farther than it must. A cost is in units of a walk on dry ground. */
#ifndef MD_BOT_ROUTES_H
#define MD_BOT_ROUTES_H

#include "bot/chart.h"
#include "core/sort.h"

typedef struct {
    uint32_t search; /* the last that reached it; the rest is stale if that is not this one */
    uint32_t cost;
    uint32_t from;    /* the cell before it, or itself at the start */
    uint32_t returns; /* the last search that found a way from it back to the start */
    bool dropped;     /* the way there leads down a ledge */
} md_route_node;

/* All zero is ready for use. */
typedef struct {
    const md_chart *chart;
    const md_situation *now;
    uint32_t search;
    md_route_node nodes[MD_CHART_CELLS];
    md_sort_key waiting[MD_CHART_CELLS]; /* a heap of costs and cells */
    uint32_t waiting_count;
    uint32_t flooded; /* the last search for which `returns` has been worked out */
    uint16_t flood[MD_CHART_CELLS];
} md_routes;

#define MD_TRAIL_CELLS 16

/* The start of a route, which outlives its search. */
typedef struct {
    md_spot spots[MD_TRAIL_CELLS + 1]; /* the first is where the bot stood */
    uint32_t count;
    md_spot goal;
    md_vec point; /* in the goal's cell */
} md_trail;

/* How to go on along a route. */
typedef struct {
    md_vec toward;             /* a point to walk straight at */
    const md_charted *clutter; /* a cell not far ahead that a prop blocks, or null */
    md_spot next;              /* the cell to step to */
    bool lost;                 /* it has left the trail, or come to its end short of the goal */
} md_leg;

/* Borrows both until the next search. */
void md_routes_begin(md_routes *routes, const md_chart *chart, const md_situation *now);
/* The next cheapest cell to get to, or null when there are no more. */
const md_charted *md_routes_next(md_routes *routes, float *cost);
/* These two are for a cell that this search has given. */
bool md_routes_can_return(md_routes *routes, const md_charted *from);
md_trail md_routes_trail(const md_routes *routes, const md_charted *goal, md_vec point);

md_leg md_trail_leg(const md_trail *trail, const md_chart *chart, const md_situation *now);

#endif
