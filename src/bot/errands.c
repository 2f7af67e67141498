#include "bot/errands.h"

/* Distances along a route. */
#define HALF_URGE 200.0f /* at which a pickup draws it half as much */
#define LONGEST_TRIP 1200.0f

#define PREY_URGE 1.5f

static md_errand straight_to(const md_situation *now, md_vec point, float urge)
{
    md_vec way = md_unit(md_sub(point, now->body.position), (md_vec){0});
    return (md_errand){.way = way, .urge = urge};
}

md_errand md_errand_along(const md_chart *chart, const md_situation *now, const md_leg *leg,
                          float urge)
{
    md_errand errand = straight_to(now, leg->toward, urge);
    const md_sighting *prop =
        leg->clutter ? md_sighting_nearest(&chart->props, md_spot_middle(leg->clutter->spot))
                     : NULL;
    if (!prop)
        return errand;
    /* One that will burst is shot from as far back as there is room for. */
    md_vec away = md_unit(md_sub(now->body.position, prop->position), (md_vec){0});
    float gap = md_distance(prop->position, now->body.position) - now->body.radius - prop->blast;
    bool can_back_off =
        prop->blast > 0.0f && md_chart_stride(chart, now, away, MD_CELL).free == MD_CELL;
    if (can_back_off && gap < MD_CELL / 2.0f)
        errand.way = away;
    if (!can_back_off || gap > 0.0f)
        errand.obstacle = *prop;
    return errand;
}

static md_errand along_route(const md_routes *routes, const md_charted *to, md_vec point,
                             float urge)
{
    md_trail trail = md_routes_trail(routes, to, point);
    md_leg leg = md_trail_leg(&trail, routes->chart, routes->now);
    return md_errand_along(routes->chart, routes->now, &leg, urge);
}

float md_draw_of(float worth, float distance)
{
    return worth * HALF_URGE / (HALF_URGE + distance);
}

/* It makes for the one best pickup: a pull toward each would leave it standing between them. */
static md_errand fetch(md_routes *routes, const md_chart *chart, const md_situation *now,
                       const md_sightings *pickups)
{
    float strongest = 0.0f;
    float most_worth = 0.0f;
    md_vec prize = {0};
    for (uint32_t i = 0; i < pickups->count; i++) {
        const md_sighting *pickup = &pickups->items[i];
        float draw = md_draw_of(pickup->worth, md_distance(pickup->position, now->body.position));
        most_worth = md_max(most_worth, pickup->worth);
        prize = draw > strongest ? pickup->position : prize;
        strongest = md_max(strongest, draw);
    }
    if (strongest == 0.0f)
        return (md_errand){0};
    if (!now->run.map || md_chart_is_plain_walk(chart, now, prize))
        return straight_to(now, prize, strongest);

    const md_charted *best = NULL;
    strongest = 0.0f;
    md_routes_begin(routes, chart, now);
    float cost = 0.0f;
    for (const md_charted *cell; (cell = md_routes_next(routes, &cost));) {
        if (cost > LONGEST_TRIP || md_draw_of(most_worth, cost) < strongest)
            break;
        if (md_draw_of(cell->worth, cost) > strongest) {
            strongest = md_draw_of(cell->worth, cost);
            best = cell;
        }
    }
    return best ? along_route(routes, best, best->prize, strongest) : (md_errand){0};
}

md_errand md_errand_to_bite(const md_chart *chart, const md_situation *now, const md_glimpse *known)
{
    if (known->enemies.count == 0)
        return (md_errand){0};
    md_vec prey = md_sighting_after(&known->enemies.items[0], md_seconds_since(now, known->tick));
    if (now->run.map && !md_chart_is_plain_walk(chart, now, prey))
        return (md_errand){0};
    md_errand errand = straight_to(now, prey, PREY_URGE);
    errand.fearless = true;
    return errand;
}

static md_errand hunt(md_routes *routes, const md_chart *chart, const md_situation *now,
                      const md_glimpse *known)
{
    md_errand errand = md_errand_to_bite(chart, now, known);
    if (errand.urge > 0.0f)
        return errand;
    md_routes_begin(routes, chart, now);
    float cost = 0.0f;
    for (const md_charted *cell; (cell = md_routes_next(routes, &cost)) && cost < LONGEST_TRIP;) {
        if (cell->haunted) {
            errand = along_route(routes, cell, md_spot_middle(cell->spot), PREY_URGE);
            errand.fearless = true;
            break;
        }
    }
    return errand;
}

md_errand md_arena_errand(md_routes *routes, const md_chart *chart, const md_situation *now,
                          const md_glimpse *known)
{
    md_errand errand = {0};
    if (now->hunts_by_jaw && now->wounds < MD_FAINT)
        errand = hunt(routes, chart, now, known);
    if (errand.urge == 0.0f)
        errand = fetch(routes, chart, now, &known->pickups);
    errand.roaming = true;
    return errand;
}
