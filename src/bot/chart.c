#include "bot/chart.h"

#include "bot/taste.h"

#include <float.h>

#define SAMPLE 12.0f     /* units between the points of a walk that are looked at */
#define MOST_SAMPLES 128 /* however fast it walks */
/* Of its width, the share that a thing must stand in to stop it. It slides past the rest. */
#define BREADTH 0.7f

static bool flies(const md_situation *now)
{
    return now->run.defs->bodies[now->body.type].hover > 0.0f;
}

static float highest_step(const md_situation *now)
{
    return flies(now) ? FLT_MAX : now->run.defs->modes[now->run.mode].crowd.step;
}

static bool is_harmful(const md_situation *now, const md_seen_ground *ground)
{
    const md_defs *defs = now->run.defs;
    const md_area_def *area = &defs->areas[ground->area];
    return (ground->cell.liquid && !flies(now) && md_liquid_harms(defs, ground->cell.liquid)) ||
           (area->on[MD_ON_ENTER].count && md_ending_of(area->on) == MD_DEAD);
}

static void study_ground(md_chart *chart, const md_glimpse *glimpse, const md_situation *now,
                         md_spot spot, const md_seen_ground *ground)
{
    md_charted *cell = &chart->cells[md_chart_index(spot)];
    if (!md_chart_cell(chart, spot)) {
        *cell = (md_charted){.spot = spot, .known = true};
        chart->grown_at = glimpse->tick;
    }
    cell->seen_at = glimpse->tick;
    cell->ground = *ground;
    cell->harmful = (ground->cell.liquid || ground->area) && is_harmful(now, ground);
    /* What stood on a cell may still be on the part of it that is off the screen. */
    if (md_glimpse_covers(glimpse, md_spot_middle(spot), -MD_CELL / 2.0f)) {
        cell->worth = 0.0f;
        cell->supply = 0;
        cell->cluttered = cell->barred = cell->stocked = cell->haunted = false;
    }
}

static void mark_prop(md_chart *chart, const md_sighting *prop, float own_radius)
{
    float reach = md_min(prop->radius + own_radius * BREADTH, 8.0f * MD_CELL);
    md_spot first = md_spot_at(md_sub(prop->position, (md_vec){reach, reach}));
    md_spot last = md_spot_at(md_add(prop->position, (md_vec){reach, reach}));
    for (int32_t line = first.line; line <= last.line; line++) {
        for (int32_t column = first.column; column <= last.column; column++) {
            md_charted *cell = md_chart_mark(chart, (md_spot){column, line});
            if (cell && md_distance(md_spot_middle(cell->spot), prop->position) < reach) {
                cell->cluttered = true;
                cell->barred |= prop->sturdy;
            }
        }
    }
    md_charted *under = md_chart_mark(chart, md_spot_at(prop->position));
    if (under)
        under->stocked |= prop->prized;
}

static void mark_enemies(md_chart *chart, const md_sightings *enemies)
{
    for (uint32_t i = 0; i < enemies->count; i++) {
        md_charted *cell = md_chart_mark(chart, md_spot_at(enemies->items[i].position));
        if (cell)
            cell->haunted = true;
    }
}

static void mark_pickup(md_chart *chart, const md_sighting *pickup, const md_situation *now)
{
    md_charted *cell = md_chart_mark(chart, md_spot_at(pickup->position));
    if (!cell || pickup->worth <= cell->worth)
        return;
    cell->worth = pickup->worth;
    cell->prize = pickup->position;
    cell->looted |=
        md_distance(pickup->position, now->body.position) < pickup->radius + now->body.radius;
}

static void mark_supply(md_chart *chart, const md_sighting *supply, uint32_t tick)
{
    md_charted *cell = md_chart_mark(chart, md_spot_at(supply->position));
    if (!cell)
        return;
    cell->supply = supply->type;
    cell->supply_from = tick + (uint32_t)md_to_int(supply->seconds * MD_TICK_RATE);
    cell->prize = cell->worth > 0.0f ? cell->prize : supply->position;
}

void md_chart_study(md_chart *chart, const md_glimpse *glimpse, const md_situation *now)
{
    for (int32_t y = 0; y < glimpse->lines; y++) {
        for (int32_t x = 0; x < glimpse->columns; x++) {
            md_spot spot = {glimpse->corner.column + x, glimpse->corner.line + y};
            study_ground(chart, glimpse, now, spot, &glimpse->ground[y][x]);
        }
    }
    chart->props = glimpse->props;
    for (uint32_t i = 0; i < glimpse->props.count; i++)
        mark_prop(chart, &glimpse->props.items[i], now->body.radius);
    for (uint32_t i = 0; i < glimpse->pickups.count; i++)
        mark_pickup(chart, &glimpse->pickups.items[i], now);
    for (uint32_t i = 0; i < glimpse->supplies.count; i++)
        mark_supply(chart, &glimpse->supplies.items[i], glimpse->tick);
    mark_enemies(chart, &glimpse->enemies);
    mark_enemies(chart, &glimpse->lurkers);
}

float md_chart_pace(const md_situation *now, const md_charted *cell)
{
    md_ref liquid = cell->ground.cell.liquid;
    return liquid && !flies(now) ? now->run.defs->liquids[liquid].speed : 1.0f;
}

static const md_charted *cell_under(const md_chart *chart, md_vec point)
{
    static const md_charted open_floor = {.ground.cell.floor = -FLT_MAX};
    const md_charted *cell = md_chart_cell(chart, md_spot_at(point));
    return cell ? cell : &open_floor;
}

static bool stops(const md_charted *cell, float highest)
{
    return cell->ground.cell.solid || cell->ground.cell.floor > highest;
}

md_stride md_chart_stride(const md_chart *chart, const md_situation *now, md_vec way, float length)
{
    md_vec from = now->body.position;
    float breadth = md_min(now->body.radius, MD_CELL / 2.0f) * BREADTH;
    float room = length;
    for (uint32_t i = 0; i < chart->props.count; i++)
        room = md_room_before(&chart->props.items[i], from, way, breadth, room);
    if (!now->run.map)
        return (md_stride){.free = room, .pace = 1.0f};

    md_vec aside = {-way.y * breadth, way.x * breadth};
    uint32_t samples = md_min_u32((uint32_t)md_to_int(length / SAMPLE) + 1, MOST_SAMPLES);
    float share = 1.0f / (float)samples;
    const md_charted *under = cell_under(chart, from);
    float floor = now->body.floor;
    md_stride stride = {.free = room};
    /* Once stopped, it spends the rest of the time where it is. */
    for (uint32_t i = 1; i <= samples; i++) {
        float distance = length * share * (float)i;
        md_vec at = md_add(from, md_scale(way, distance));
        const md_charted *ahead = cell_under(chart, at);
        const md_charted *left = cell_under(chart, md_sub(at, aside));
        const md_charted *right = cell_under(chart, md_add(at, aside));
        float highest = floor + highest_step(now);
        if (stops(ahead, highest) || stops(left, highest) || stops(right, highest))
            stride.free = md_min(stride.free, distance - length * share);
        bool moving = distance <= stride.free * 1.001f;
        stride.falls |=
            moving && under->known && ahead->known && md_chart_is_drop(now, under, ahead);
        under = moving ? ahead : under;
        floor = under->known ? under->ground.cell.floor : floor;
        bool brink = moving && (left->harmful || right->harmful);
        stride.harm += share * (under->harmful ? 1.0f : (brink ? 0.1f : 0.0f));
        stride.pace += share * md_chart_pace(now, under);
    }
    return stride;
}

bool md_chart_is_plain_walk(const md_chart *chart, const md_situation *now, md_vec goal)
{
    md_vec offset = md_sub(goal, now->body.position);
    float length = md_length(offset);
    md_stride stride = md_chart_stride(chart, now, md_unit(offset, (md_vec){0}), length);
    return stride.free == length && stride.harm == 0.0f && !stride.falls;
}

static bool is_in_doubt(const md_chart *chart, const md_charted *cell)
{
    return cell->seen_at <
           md_max_u32(chart->doubted_at, chart->stirred_at[cell->ground.cell.fixture]);
}

static bool is_shut(const md_chart *chart, const md_situation *now, const md_charted *cell)
{
    const md_area_def *area = &now->run.defs->areas[cell->ground.area];
    if (area->kind != MD_AREA_DOOR)
        return cell->ground.cell.solid || cell->barred;
    bool opens = area->automatic ? md_holds_key(now, area->key) : is_in_doubt(chart, cell);
    return !opens && !cell->ground.opening;
}

/* The lowest and the highest that a cell's floor can be expected to come to. */
typedef struct {
    float low, high;
} travel;

static travel travel_of(const md_chart *chart, const md_situation *now, const md_charted *cell,
                        bool hopeful)
{
    const md_seen_ground *ground = &cell->ground;
    const md_area_def *area = &now->run.defs->areas[ground->area];
    bool travels =
        area->kind == MD_AREA_LIFT &&
        (hopeful || area->automatic || ground->moving || (ground->opening && area->wait > 0.0f) ||
         (area->on[MD_ON_ENTER].count && !ground->spent) || is_in_doubt(chart, cell));
    if (!travels)
        return (travel){ground->cell.floor, ground->cell.floor};
    float rest = now->run.defs->tiles[ground->cell.tile].floor;
    return (travel){md_min(rest, area->height), md_max(rest, area->height)};
}

static bool connects(const md_chart *chart, const md_situation *now, const md_charted *from,
                     const md_charted *to, bool hopeful)
{
    return !is_shut(chart, now, to) &&
           travel_of(chart, now, to, hopeful).low <=
               travel_of(chart, now, from, hopeful).high + highest_step(now);
}

bool md_chart_connects(const md_chart *chart, const md_situation *now, const md_charted *from,
                       const md_charted *to)
{
    return connects(chart, now, from, to, false);
}

bool md_chart_may_connect(const md_chart *chart, const md_situation *now, const md_charted *from,
                          const md_charted *to)
{
    return !is_shut(chart, now, from) && connects(chart, now, from, to, true);
}

bool md_chart_is_drop(const md_situation *now, const md_charted *from, const md_charted *to)
{
    return now->on_mission && from->ground.cell.floor > to->ground.cell.floor &&
           from->ground.cell.floor - to->ground.cell.floor > highest_step(now);
}
