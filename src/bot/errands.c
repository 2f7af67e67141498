#include "bot/errands.h"

#include "bot/taste.h"

#include <float.h>
#include <string.h>

/* Distances along a route. */
#define HALF_URGE 200.0f      /* at which a pickup draws it half as much */
#define LONGEST_FETCH 1200.0f /* for anything but a key */
#define NEVER FLT_MAX

/* How much farther than it is each sort of goal is made to seem. */
#define OFF_LIFT 120.0f /* a switch is best pressed from the lift that it may well move */
#define EXIT 1500.0f
#define PREY 3000.0f

#define SLIGHT_WORTH 0.3f /* it makes no trip for less */
#define GREAT_WORTH 2.0f  /* it goes back for an item that has respawned only if it is this good */
#define PREY_URGE 1.5f
#define FAINT 0.75f   /* with such wounds it bites no more */
#define PATIENCE 8.0f /* seconds of not getting there that double its urge */
#define REST_TICKS MD_TICK_RATE

static const md_spot sides[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Somewhere to go. */
typedef struct {
    const md_charted *cell; /* null for nowhere */
    md_vec point;
    float cost;
    uint32_t lever; /* the switch to press there, or 0 */
} goal;

static bool can_win(const md_actions on[MD_TRIGGER_COUNT])
{
    return md_ending_of(on) == MD_WON;
}

bool md_is_built_level(const md_run_view *run)
{
    const md_defs *defs = run->defs;
    const md_level_def *level = &defs->levels[run->map];
    if (!run->map || level->repeats)
        return false;
    bool built = can_win(level->on) || can_win(defs->modes[run->mode].status.on);
    for (uint32_t i = 0; i < level->legend.count && !built; i++) {
        const md_legend_entry *entry = &level->legend.items[i];
        const md_area_def *area = &defs->areas[entry->area];
        /* A door that only rules move is scenery, until a switch or an exit says otherwise. */
        built = (area->kind != MD_AREA_PLAIN && area->automatic) || area->on[MD_ON_PRESS].count ||
                can_win(area->on) || can_win(defs->creatures[entry->creature].on) ||
                can_win(defs->items[entry->item].on);
    }
    return built;
}

static md_errand straight_to(const md_situation *now, md_vec point, float urge)
{
    md_vec way = md_unit(md_sub(point, now->body.position), (md_vec){0});
    return (md_errand){.way = way, .urge = urge};
}

static const md_sighting *prop_nearest(const md_sightings *props, md_vec point)
{
    const md_sighting *nearest = NULL;
    for (uint32_t i = 0; i < props->count; i++) {
        const md_sighting *prop = &props->items[i];
        if (!nearest || md_distance(prop->position, point) < md_distance(nearest->position, point))
            nearest = prop;
    }
    return nearest;
}

static md_errand along_route(const md_routes *routes, const goal *to, float urge)
{
    const md_situation *now = routes->now;
    md_leg leg = md_routes_first_leg(routes, to->cell, to->point);
    md_errand errand = straight_to(now, leg.toward, urge);
    const md_sighting *prop =
        leg.clutter ? prop_nearest(&routes->chart->props, md_spot_middle(leg.clutter->spot)) : NULL;
    if (!prop)
        return errand;
    /* One that will burst is shot from as far back as there is room for. */
    md_vec away = md_unit(md_sub(now->body.position, prop->position), (md_vec){0});
    float gap = md_distance(prop->position, now->body.position) - now->body.radius - prop->blast;
    bool can_back_off =
        prop->blast > 0.0f && md_chart_stride(routes->chart, now, away, MD_CELL).free == MD_CELL;
    if (can_back_off && gap < MD_CELL / 2.0f)
        errand.way = away;
    if (!can_back_off || gap > 0.0f)
        errand.obstacle = *prop;
    return errand;
}

static float draw_of(float worth, float distance)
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
        float draw = draw_of(pickup->worth, md_distance(pickup->position, now->body.position));
        most_worth = md_max(most_worth, pickup->worth);
        prize = draw > strongest ? pickup->position : prize;
        strongest = md_max(strongest, draw);
    }
    if (strongest == 0.0f)
        return (md_errand){0};
    if (!now->run.map || md_chart_is_plain_walk(chart, now, prize))
        return straight_to(now, prize, strongest);

    goal best = {0};
    strongest = 0.0f;
    md_routes_begin(routes, chart, now);
    float cost = 0.0f;
    for (const md_charted *cell; (cell = md_routes_next(routes, &cost));) {
        if (cost > LONGEST_FETCH || draw_of(most_worth, cost) < strongest)
            break;
        if (draw_of(cell->worth, cost) > strongest) {
            strongest = draw_of(cell->worth, cost);
            best = (goal){.cell = cell, .point = cell->prize};
        }
    }
    return best.cell ? along_route(routes, &best, strongest) : (md_errand){0};
}

static void consider(goal *best, goal other)
{
    if (other.cost < best->cost)
        *best = other;
}

static bool is_untried(const md_quest *quest, const md_charted *cell, md_trigger trigger)
{
    const md_situation *now = quest->routes.now;
    const md_area_def *area = &now->run.defs->areas[cell->ground.area];
    return area->on[trigger].count && !quest->tried[cell->ground.cell.fixture] &&
           !cell->ground.spent && md_holds_key(now, area->key) && md_ending_of(area->on) != MD_DEAD;
}

static float exit_delay(const md_situation *now, const md_charted *cell)
{
    return can_win(now->run.defs->areas[cell->ground.area].on) ? EXIT : 0.0f;
}

static bool is_worth_a_trip(const md_charted *cell, float cost)
{
    return cell->worth >= (cell->looted ? GREAT_WORTH : SLIGHT_WORTH) &&
           (cell->worth >= MD_KEY_WORTH || cost < LONGEST_FETCH);
}

/* Weighs each reason to go to a cell against the best goal so far. */
static void consider_cell(const md_quest *quest, const md_charted *cell, float cost, goal *best)
{
    const md_situation *now = quest->routes.now;
    md_vec middle = md_spot_middle(cell->spot);
    if (is_worth_a_trip(cell, cost))
        consider(best, (goal){cell, cell->prize, cost, 0});
    if (is_untried(quest, cell, MD_ON_ENTER))
        consider(best, (goal){cell, middle, cost + exit_delay(now, cell), 0});
    if (cell->haunted)
        consider(best, (goal){cell, middle, cost + PREY, 0});

    bool lift = now->run.defs->areas[cell->ground.area].kind == MD_AREA_LIFT;
    for (size_t i = 0; i < MD_COUNT(sides); i++) {
        md_spot spot = {cell->spot.column + sides[i].column, cell->spot.line + sides[i].line};
        md_vec there = md_spot_middle(spot);
        const md_charted *beside = md_chart_cell(quest->routes.chart, spot);
        bool in_world = there.x > 0.0f && there.x < now->run.size.x && there.y > 0.0f &&
                        there.y < now->run.size.y;
        if (!beside && in_world) {
            consider(best, (goal){cell, middle, cost, 0});
        } else if (beside && is_untried(quest, beside, MD_ON_PRESS)) {
            md_vec edge = md_add(middle, md_scale(md_sub(there, middle), 0.4f));
            float delay = exit_delay(now, beside) + (lift ? 0.0f : OFF_LIFT);
            consider(best, (goal){cell, edge, cost + delay, beside->ground.cell.fixture});
        }
    }
}

static goal nearest_goal(md_quest *quest, const md_chart *chart, const md_situation *now)
{
    goal best = {.cost = NEVER};
    md_routes_begin(&quest->routes, chart, now);
    float cost = 0.0f;
    for (const md_charted *cell;
         (cell = md_routes_next(&quest->routes, &cost)) && cost < best.cost;)
        consider_cell(quest, cell, cost, &best);
    return best;
}

/* What it has set off may have moved any door or lift, by the tick after next. */
static void note_tried(md_quest *quest, md_chart *chart, const md_situation *now, uint32_t fixture)
{
    quest->tried[fixture] = true;
    quest->rechecked = false;
    chart->doubted_at = now->run.tick + 2;
}

/* First it goes to see whether time has opened a way. If not, it tries everything again. */
static void start_over(md_quest *quest, md_chart *chart, const md_situation *now)
{
    if (quest->rechecked)
        memset(quest->tried, 0, sizeof quest->tried);
    quest->rechecked = !quest->rechecked;
    quest->resting_until = now->run.tick + REST_TICKS;
    chart->doubted_at = now->run.tick;
}

/* It deals with enemies before it goes on, unless that takes too long. */
static float urge_to(md_quest *quest, const goal *to, const md_glimpse *known)
{
    const md_situation *now = quest->routes.now;
    if (to->cell->spot.column != quest->goal.column || to->cell->spot.line != quest->goal.line) {
        quest->goal = to->cell->spot;
        quest->goal_since = now->run.tick;
    }
    bool fighting =
        known->enemies.count > 0 && known->enemies.items[0].distance <
                                        md_weapon_range(now->run.defs, now->player.weapon) / 2.0f;
    if (fighting && to->cost >= PREY && to->cell->haunted)
        return 0.0f;
    float impatience = md_min(md_seconds_since(now, quest->goal_since) / PATIENCE, 20.0f);
    return md_max((fighting ? 0.15f : 0.6f) * (1.0f + impatience),
                  draw_of(to->cell->worth, to->cost));
}

static md_errand explore(md_quest *quest, md_chart *chart, const md_situation *now,
                         const md_glimpse *known)
{
    const md_charted *here = md_chart_cell(chart, md_spot_at(now->body.position));
    if (!here || now->run.tick < quest->resting_until)
        return (md_errand){0};
    goal to = nearest_goal(quest, chart, now);
    if (is_untried(quest, here, MD_ON_ENTER))
        note_tried(quest, chart, now, here->ground.cell.fixture);
    if (!to.cell) {
        start_over(quest, chart, now);
        return (md_errand){0};
    }
    md_errand errand = along_route(&quest->routes, &to, urge_to(quest, &to, known));
    bool arrived = to.cell == here && md_distance(to.point, now->body.position) < MD_CELL / 2.0f;
    errand.press = to.lever && arrived && now->player.switch_in_reach;
    if (errand.press)
        note_tried(quest, chart, now, to.lever);
    return errand;
}

static md_errand hunt(md_routes *routes, const md_chart *chart, const md_situation *now,
                      const md_glimpse *known)
{
    if (known->enemies.count > 0) {
        md_vec prey =
            md_sighting_after(&known->enemies.items[0], md_seconds_since(now, known->tick));
        if (!now->run.map || md_chart_is_plain_walk(chart, now, prey))
            return straight_to(now, prey, PREY_URGE);
    }
    md_routes_begin(routes, chart, now);
    float cost = 0.0f;
    for (const md_charted *cell; (cell = md_routes_next(routes, &cost)) && cost < LONGEST_FETCH;) {
        if (cell->haunted)
            return along_route(routes, &(goal){cell, md_spot_middle(cell->spot), cost, 0},
                               PREY_URGE);
    }
    return (md_errand){0};
}

md_errand md_next_errand(md_quest *quest, md_chart *chart, const md_situation *now,
                         const md_glimpse *known)
{
    if (now->hunts_by_jaw && now->wounds < FAINT) {
        md_errand errand = hunt(&quest->routes, chart, now, known);
        errand.fearless = true;
        if (errand.urge > 0.0f)
            return errand;
    }
    return md_is_built_level(&now->run) ? explore(quest, chart, now, known)
                                        : fetch(&quest->routes, chart, now, &known->pickups);
}
