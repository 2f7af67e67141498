/* The cheapest ways over the chart from where the bot stands, found nearest first, so that a search
 * goes no farther than it must. A cost is in units of a walk on dry ground. */
#ifndef MD_BOT_ROUTES_H
#define MD_BOT_ROUTES_H

#include "bot/chart.h"
#include "core/sort.h"

typedef struct {
    uint32_t search; /* the last that reached it; the rest is stale if that is not this one */
    uint32_t cost;
    uint32_t from; /* the cell before it, or itself at the start */
} md_route_node;

/* All zero is ready for use. */
typedef struct {
    const md_chart *chart;
    const md_situation *now;
    uint32_t search;
    md_route_node nodes[MD_CHART_CELLS];
    md_key waiting[MD_CHART_CELLS]; /* a heap of costs and cells */
    uint32_t waiting_count;
} md_routes;

/* How to set out along a route. */
typedef struct {
    md_vec toward;             /* a point to walk straight at */
    const md_charted *clutter; /* a cell not far ahead that a prop blocks, or null */
} md_leg;

/* Borrows both until the next search. */
void md_routes_begin(md_routes *routes, const md_chart *chart, const md_situation *now);
/* The next cheapest cell to get to, or null when there are no more. */
const md_charted *md_routes_next(md_routes *routes, float *cost);
/* For a point in a cell that this search has given. */
md_leg md_routes_first_leg(const md_routes *routes, const md_charted *goal, md_vec point);

#endif
