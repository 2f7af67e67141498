#include "bot/routes.h"

#define HARM_COST 2000.0f   /* on top, for each cell: more than any item but a key is worth */
#define CLUTTER_COST 600.0f /* it would sooner go this far round a prop than shoot it */
#define WAIT_COST 60.0f     /* at a door or a lift */
#define DROP_COST 80.0f
#define BALK_COST 1500.0f /* of a step that it has just failed to take */
#define SLOWEST 0.05f
#define LEG_CELLS 8 /* how far along a route it looks for a short cut */

/* The sides of a cell, and the first again. */
static const int32_t across[] = {1, 0, -1, 0, 1};
static const int32_t down[] = {0, 1, 0, -1, 0};

static void wait_in_line(md_routes *routes, md_sort_key key)
{
    md_sort_key *heap = routes->waiting;
    uint32_t place = routes->waiting_count++;
    for (; place > 0 && key < heap[(place - 1) / 2]; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = key;
}

static md_sort_key take_cheapest(md_routes *routes)
{
    md_sort_key *heap = routes->waiting;
    md_sort_key cheapest = heap[0];
    md_sort_key last = heap[--routes->waiting_count];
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

static void reach(md_routes *routes, uint32_t index, uint32_t from, uint32_t cost, bool dropped)
{
    md_route_node *node = &routes->nodes[index];
    if ((node->search == routes->search && node->cost <= cost) ||
        routes->waiting_count == MD_COUNT(routes->waiting))
        return;
    *node = (md_route_node){routes->search, cost, from, node->returns, dropped};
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
        reach(routes, md_chart_index(start), md_chart_index(start), 0, false);
}

/* Null if there is no getting there from that cell. */
static const md_charted *neighbour(const md_routes *routes, const md_charted *from, int32_t columns,
                                   int32_t lines)
{
    md_spot spot = {from->spot.column + columns, from->spot.line + lines};
    const md_charted *to = md_chart_cell(routes->chart, spot);
    return to && md_chart_connects(routes->chart, routes->now, from, to) ? to : NULL;
}

static bool is_machine(const md_routes *routes, const md_charted *cell)
{
    return routes->now->run.defs->areas[cell->ground.area].kind != MD_AREA_PLAIN;
}

static void step_to(md_routes *routes, const md_charted *from, const md_charted *to, float length)
{
    bool drop = md_chart_is_drop(routes->now, from, to);
    float cost = length / md_max(md_chart_pace(routes->now, to), SLOWEST) +
                 (to->harmful ? HARM_COST : 0.0f) + (to->cluttered ? CLUTTER_COST : 0.0f) +
                 (is_machine(routes, to) ? WAIT_COST : 0.0f) + (drop ? DROP_COST : 0.0f) +
                 (routes->now->run.tick < to->balked_until ? BALK_COST : 0.0f);
    uint32_t index = md_chart_index(from->spot);
    reach(routes, md_chart_index(to->spot), index, routes->nodes[index].cost + (uint32_t)cost,
          routes->nodes[index].dropped || drop);
}

/* Whether a diagonal step may brush a cell. */
static bool is_like(const md_routes *routes, const md_charted *cell, const md_charted *from)
{
    return cell && !cell->harmful && !cell->cluttered && !is_machine(routes, cell) &&
           cell->ground.cell.floor == from->ground.cell.floor;
}

static void spread(md_routes *routes, const md_charted *from)
{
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
        md_sort_key key = take_cheapest(routes);
        if (routes->nodes[md_key_payload(key)].cost < md_key_order(key))
            continue; /* a cheaper way there has been dealt with */
        const md_charted *cell = &routes->chart->cells[md_key_payload(key)];
        spread(routes, cell);
        *cost = (float)md_key_order(key);
        return cell;
    }
    return NULL;
}

/* Marks every cell from which there may be a way to where the bot stands. */
static void flood_back(md_routes *routes)
{
    uint32_t start = md_chart_index(md_spot_at(routes->now->body.position));
    uint32_t count = 0;
    routes->flood[count++] = (uint16_t)start;
    routes->nodes[start].returns = routes->flooded = routes->search;
    while (count > 0) {
        const md_charted *to = &routes->chart->cells[routes->flood[--count]];
        for (size_t i = 0; i < 4; i++) {
            md_spot spot = {to->spot.column + across[i], to->spot.line + down[i]};
            const md_charted *from = md_chart_cell(routes->chart, spot);
            md_route_node *node = &routes->nodes[md_chart_index(spot)];
            if (from && node->returns != routes->search &&
                md_chart_may_connect(routes->chart, routes->now, from, to)) {
                node->returns = routes->search;
                routes->flood[count++] = (uint16_t)md_chart_index(spot);
            }
        }
    }
}

bool md_routes_can_return(md_routes *routes, const md_charted *from)
{
    const md_route_node *node = &routes->nodes[md_chart_index(from->spot)];
    if (node->dropped && routes->flooded != routes->search)
        flood_back(routes);
    return !node->dropped || node->returns == routes->search;
}

md_trail md_routes_trail(const md_routes *routes, const md_charted *goal, md_vec point)
{
    md_trail trail = {.goal = goal->spot, .point = point};
    /* A route is traced backward, so this ring ends up with its first cells. */
    md_spot ring[MD_COUNT(trail.spots)];
    uint32_t count = 0;
    for (uint32_t index = md_chart_index(goal->spot);; index = routes->nodes[index].from) {
        ring[count++ % MD_COUNT(ring)] = routes->chart->cells[index].spot;
        if (routes->nodes[index].from == index)
            break;
    }
    for (; trail.count < md_min_u32(count, MD_COUNT(ring)); trail.count++)
        trail.spots[trail.count] = ring[(count - 1 - trail.count) % MD_COUNT(ring)];
    return trail;
}

/* The place on the trail after the one where the bot stands, or else of the nearest cell. */
static uint32_t next_on(const md_trail *trail, md_vec position, bool *on_it)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < trail->count; i++) {
        if (md_distance(md_spot_middle(trail->spots[i]), position) <
            md_distance(md_spot_middle(trail->spots[nearest]), position))
            nearest = i;
    }
    *on_it = md_same_spot(trail->spots[nearest], md_spot_at(position));
    return nearest + *on_it;
}

md_leg md_trail_leg(const md_trail *trail, const md_chart *chart, const md_situation *now)
{
    bool on_it = false;
    uint32_t first = next_on(trail, now->body.position, &on_it);
    md_leg leg = {.toward = trail->point, .next = trail->goal};
    leg.lost = !md_same_spot(md_spot_at(now->body.position), trail->goal);
    for (uint32_t i = first; i < md_min_u32(trail->count, first + LEG_CELLS) && !leg.clutter; i++) {
        const md_charted *cell = &chart->cells[md_chart_index(trail->spots[i])];
        bool last = md_same_spot(trail->spots[i], trail->goal);
        md_vec there = last ? trail->point : md_spot_middle(trail->spots[i]);
        if ((i == first && on_it) || md_chart_is_plain_walk(chart, now, there)) {
            leg.toward = there;
            leg.lost = false;
        }
        leg.next = i == first ? trail->spots[i] : leg.next;
        leg.clutter = cell->cluttered && !last ? cell : NULL;
    }
    return leg;
}
