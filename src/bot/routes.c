#include "bot/routes.h"

#define HARM_COST 2000.0f   /* on top, for each cell: more than any item but a key is worth */
#define CLUTTER_COST 600.0f /* it would sooner go this far round a prop than shoot it */
#define WAIT_COST 60.0f     /* at a door or a lift */
#define SLOWEST 0.05f
#define LEG_CELLS 8 /* how far along a route it looks for a short cut */

static void wait_in_line(md_routes *routes, md_key key)
{
    md_key *heap = routes->waiting;
    uint32_t place = routes->waiting_count++;
    for (; place > 0 && key < heap[(place - 1) / 2]; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = key;
}

static md_key take_cheapest(md_routes *routes)
{
    md_key *heap = routes->waiting;
    md_key cheapest = heap[0];
    md_key last = heap[--routes->waiting_count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < routes->waiting_count; child = 2 * place + 1) {
        child += child + 1 < routes->waiting_count && heap[child + 1] < heap[child];
        if (last <= heap[child])
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return cheapest;
}

static void reach(md_routes *routes, uint32_t index, uint32_t from, uint32_t cost)
{
    md_route_node *node = &routes->nodes[index];
    if ((node->search == routes->search && node->cost <= cost) ||
        routes->waiting_count == MD_COUNT(routes->waiting))
        return;
    *node = (md_route_node){routes->search, cost, from};
    wait_in_line(routes, md_key_of(cost, index));
}

void md_routes_begin(md_routes *routes, const md_chart *chart, const md_situation *now)
{
    routes->chart = chart;
    routes->now = now;
    routes->search++;
    routes->waiting_count = 0;
    md_spot start = md_spot_at(now->body.position);
    if (md_chart_cell(chart, start))
        reach(routes, md_chart_index(start), md_chart_index(start), 0);
}

/* Null if there is no getting there from that cell. */
static const md_charted *neighbour(const md_routes *routes, const md_charted *from, int32_t across,
                                   int32_t down)
{
    md_spot spot = {from->spot.column + across, from->spot.line + down};
    const md_charted *to = md_chart_cell(routes->chart, spot);
    return to && md_chart_connects(routes->chart, routes->now, from, to) ? to : NULL;
}

static bool is_machine(const md_routes *routes, const md_charted *cell)
{
    return routes->now->run.defs->areas[cell->ground.area].kind != MD_AREA_PLAIN;
}

static void step_to(md_routes *routes, const md_charted *from, const md_charted *to, float length)
{
    float cost = length / md_max(md_chart_pace(routes->now, to), SLOWEST) +
                 (to->harmful ? HARM_COST : 0.0f) + (to->cluttered ? CLUTTER_COST : 0.0f) +
                 (is_machine(routes, to) ? WAIT_COST : 0.0f);
    uint32_t index = md_chart_index(from->spot);
    reach(routes, md_chart_index(to->spot), index, routes->nodes[index].cost + (uint32_t)cost);
}

/* Whether a diagonal step may brush a cell. */
static bool is_like(const md_routes *routes, const md_charted *cell, const md_charted *from)
{
    return cell && !cell->harmful && !cell->cluttered && !is_machine(routes, cell) &&
           cell->ground.cell.floor == from->ground.cell.floor;
}

static void spread(md_routes *routes, const md_charted *from)
{
    static const int32_t across[] = {1, 0, -1, 0, 1};
    static const int32_t down[] = {0, 1, 0, -1, 0};
    const md_charted *sides[4];
    for (size_t i = 0; i < 4; i++) {
        sides[i] = neighbour(routes, from, across[i], down[i]);
        if (sides[i])
            step_to(routes, from, sides[i], MD_CELL);
    }
    for (size_t i = 0; i < 4 && !is_machine(routes, from); i++) {
        if (!is_like(routes, sides[i], from) || !is_like(routes, sides[(i + 1) % 4], from))
            continue;
        const md_charted *corner =
            neighbour(routes, from, across[i] + across[i + 1], down[i] + down[i + 1]);
        if (is_like(routes, corner, from))
            step_to(routes, from, corner, MD_CELL * md_sqrt(2.0f));
    }
}

const md_charted *md_routes_next(md_routes *routes, float *cost)
{
    while (routes->waiting_count > 0) {
        md_key key = take_cheapest(routes);
        if (routes->nodes[md_key_payload(key)].cost < md_key_order(key))
            continue; /* a cheaper way there has been dealt with */
        const md_charted *cell = &routes->chart->cells[md_key_payload(key)];
        spread(routes, cell);
        *cost = (float)md_key_order(key);
        return cell;
    }
    return NULL;
}

md_leg md_routes_first_leg(const md_routes *routes, const md_charted *goal, md_vec point)
{
    /* A route is traced backward, so this ring ends up with its first cells. */
    const md_charted *ring[LEG_CELLS];
    uint32_t count = 0;
    for (uint32_t index = md_chart_index(goal->spot); routes->nodes[index].from != index;
         index = routes->nodes[index].from)
        ring[count++ % LEG_CELLS] = &routes->chart->cells[index];

    md_leg leg = {.toward = point};
    for (uint32_t ahead = 0; ahead < md_min_u32(count, LEG_CELLS) && !leg.clutter; ahead++) {
        const md_charted *cell = ring[(count - 1 - ahead) % LEG_CELLS];
        md_vec there = cell == goal ? point : md_spot_middle(cell->spot);
        if (ahead == 0 || md_chart_is_plain_walk(routes->chart, routes->now, there))
            leg.toward = there;
        leg.clutter = cell->cluttered && cell != goal ? cell : NULL;
    }
    return leg;
}
