/* Doors, lifts, switches and trigger areas (H2, H4). */
#include "sim/crowd/search.h"
#include "sim/inventory.h"
#include "sim/map/map.h"
#include "sim/party.h"
#include "sim/rules/rules.h"

static md_vec middle_of(const md_patch *patch)
{
    return md_scale(md_add(md_cell_middle(patch->left, patch->top),
                           md_cell_middle(patch->right, patch->bottom)),
                    0.5f);
}

static void head_for(md_world *world, uint32_t number, bool opening)
{
    md_fixture *fixture = &world->fixtures[number];
    const md_area_def *area = md_area_of(world, number);
    fixture->timer = md_ticks(area->wait);
    if (fixture->opening == opening && !fixture->stopped)
        return;
    world->map.version += area->kind == MD_AREA_LIFT && (!area->automatic || fixture->stopped);
    fixture->opening = opening;
    fixture->stopped = false;
    if (area->kind != MD_AREA_PLAIN) {
        const md_patch *patch = &world->map.patches[number];
        md_emit(world, (md_event){.kind = MD_EVENT_OPERATE,
                                  .ref = patch->area,
                                  .subject = number,
                                  .position = middle_of(patch),
                                  .amount = opening});
    }
}

uint32_t md_nearest_fixture(const md_world *world, md_ref area, md_vec from)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < world->state->fixtures; i++) {
        if (world->map.patches[i].area == area &&
            (!nearest || md_distance(from, md_heart_of(world, i)) <
                             md_distance(from, md_heart_of(world, nearest))))
            nearest = i;
    }
    return nearest;
}

static void stop(md_world *world, uint32_t number)
{
    md_fixture *fixture = &world->fixtures[number];
    if (md_area_of(world, number)->kind != MD_AREA_LIFT || fixture->stopped)
        return;
    fixture->stopped = true;
    fixture->step = 0.0f;
    world->map.version++;
    md_gather_party(world);
}

void md_operate(md_world *world, md_ref area, md_operation operation)
{
    for (uint32_t i = 1; i < world->state->fixtures; i++) {
        if (world->map.patches[i].area != area)
            continue;
        if (operation == MD_OPERATE_STOP)
            stop(world, i);
        else
            head_for(world, i,
                     operation == MD_OPERATE_TOGGLE ? !world->fixtures[i].opening
                                                    : operation == MD_OPERATE_OPEN);
    }
}

static bool is_switch(const md_world *world, uint32_t number)
{
    return md_area_of(world, number)->on[MD_ON_PRESS].count && !world->fixtures[number].spent;
}

static bool is_automatic_door(const md_world *world, uint32_t number)
{
    return md_area_of(world, number)->kind == MD_AREA_DOOR && md_area_of(world, number)->automatic;
}

/* The nearest fixture of some sort that a player can reach, not through a wall; or 0. */
static uint32_t in_reach(const md_world *world, uint32_t player,
                         bool (*wanted)(const md_world *, uint32_t))
{
    md_vec centre = md_position(world, player);
    float reach = md_min(world->rows.radius[player], MD_WALL_RADIUS) + world->mode->handling.reach;
    float nearest = reach;
    uint32_t found = 0;
    for (int32_t line = md_cell_along(centre.y - reach); line <= md_cell_along(centre.y + reach);
         line++) {
        for (int32_t column = md_cell_along(centre.x - reach);
             column <= md_cell_along(centre.x + reach); column++) {
            uint32_t number = md_cell_of(world, column, line)->fixture;
            if (!number || !wanted(world, number))
                continue;
            md_vec edge = md_cell_nearest(column, line, centre);
            float distance = md_distance(edge, centre);
            if (distance <= nearest && md_clear_share(world, centre, edge) > 0.9f) {
                nearest = distance;
                found = number;
            }
        }
    }
    return found;
}

uint32_t md_switch_in_reach(const md_world *world, uint32_t player)
{
    return md_marked(world, player, MD_MARK_DEAD) ? 0 : in_reach(world, player, is_switch);
}

static bool has_key_to(const md_world *world, uint32_t player, uint32_t number)
{
    md_ref key = md_area_of(world, number)->key;
    return !key || md_carried(&world->state->players[player], key);
}

static void refuse(md_world *world, uint32_t player, uint32_t number)
{
    md_emit_for(world, md_body_at(world, player),
                (md_event){.kind = MD_EVENT_LOCKED,
                           .ref = md_area_of(world, number)->key,
                           .other = number});
}

static void run_rule(md_world *world, uint32_t player, uint32_t number, md_trigger trigger)
{
    const md_area_def *area = md_area_of(world, number);
    world->fixtures[number].spent = area->once;
    world->state->mission.leader = player;
    md_scope scope = md_scope_of(world, world->rows.id[player]);
    scope.cause = (md_cause){MD_KIND_AREA, world->map.patches[number].area};
    md_queue(world, &area->on[trigger], &scope);
}

/* Before a fixture is marked as visited or pressed. */
static void discover(md_world *world, uint32_t player, uint32_t number)
{
    const md_fixture *fixture = &world->fixtures[number];
    if (!md_area_of(world, number)->secret || fixture->visited || fixture->pressed)
        return;
    md_emit_for(world, md_body_at(world, player),
                (md_event){.kind = MD_EVENT_SECRET,
                           .ref = world->map.patches[number].area,
                           .other = number,
                           .amount = (float)++world->state->mission.secrets});
}

void md_press_switch(md_world *world, uint32_t player)
{
    uint32_t number = md_switch_in_reach(world, player);
    if (!number)
        return;
    if (!has_key_to(world, player, number)) {
        refuse(world, player, number);
        return;
    }
    const md_patch *patch = &world->map.patches[number];
    md_emit_for(world, md_body_at(world, player),
                (md_event){.kind = MD_EVENT_PRESS,
                           .ref = patch->area,
                           .other = number,
                           .position = middle_of(patch)});
    if (md_area_of(world, number)->kind == MD_AREA_PLAIN)
        head_for(world, number, !world->fixtures[number].opening);
    discover(world, player, number);
    world->fixtures[number].pressed = true;
    run_rule(world, player, number, MD_ON_PRESS);
}

static void visit(md_world *world, uint32_t number)
{
    md_player *player = &world->state->players[number];
    uint32_t door = in_reach(world, number, is_automatic_door);
    if (door && has_key_to(world, number, door))
        head_for(world, door, true);
    else if (door && door != player->at_door && !world->fixtures[door].opening)
        refuse(world, number, door);
    player->at_door = (uint16_t)door;

    uint16_t under = md_cell_at(world, md_position(world, number))->fixture;
    bool entered = under != player->on_fixture && md_area_of(world, under)->on[MD_ON_ENTER].count &&
                   !world->fixtures[under].spent;
    player->on_fixture = under;
    discover(world, number, under);
    world->fixtures[under].visited = under != 0;
    if (entered && has_key_to(world, number, under))
        run_rule(world, number, under, MD_ON_ENTER);
    else if (entered)
        refuse(world, number, under);
}

static bool is_occupied(const md_world *world, uint32_t number)
{
    const md_patch *patch = &world->map.patches[number];
    md_nearby near = md_bodies_near(world, md_cell_middle(patch->left, patch->top),
                                    md_cell_middle(patch->right, patch->bottom), MD_CELL);
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t row = near.rows[i];
        if (md_cell_at(world, md_position(world, row))->fixture == number)
            return true;
    }
    for (uint32_t i = 0; i < world->state->items; i++) {
        const md_item *item = &world->items[i];
        if (world->defs->items[item->def].kind == MD_ITEM_KEY && !item->gone &&
            md_cell_at(world, item->position)->fixture == number)
            return true;
    }
    return false;
}

static void run_fixture(md_world *world, uint32_t number)
{
    md_fixture *fixture = &world->fixtures[number];
    if (fixture->stopped)
        return;
    const md_area_def *area = md_area_of(world, number);
    float ticks = world->state->time_scale;
    float before = fixture->openness;
    float end = fixture->opening ? 1.0f : 0.0f;
    bool door = area->kind == MD_AREA_DOOR;
    if (before == end) {
        bool cycles = area->kind == MD_AREA_LIFT && area->automatic;
        fixture->timer = md_max(fixture->timer - ticks, 0.0f);
        if (fixture->timer == 0.0f && (cycles || (fixture->opening && area->wait > 0.0f)))
            head_for(world, number, !fixture->opening);
    } else if (!door || before < 1.0f || !is_occupied(world, number)) {
        float move = ticks / md_ticks(area->seconds);
        /* The last step is stretched a little, so that rounding adds no tick. */
        fixture->openness = md_abs(end - before) <= move * 1.01f
                                ? end
                                : md_clamp(end, before - move, before + move);
    }
    fixture->step = fixture->openness - before;
    world->map.version += door && (before == 1.0f) != (fixture->openness == 1.0f);
    bool shut = door && before == 1.0f && fixture->openness < 1.0f;
    bool gone = area->kind == MD_AREA_LIFT && before != end && fixture->openness == end &&
                area->wait == 0.0f;
    if ((shut || gone) && !area->automatic)
        md_gather_party(world);
}

void md_phase_fixtures(md_world *world)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS && world->state->fixtures > 1; i++) {
        if (!md_marked(world, i, MD_MARK_DEAD))
            visit(world, i);
    }
    for (uint32_t i = 1; i < world->state->fixtures; i++)
        run_fixture(world, i);
}
