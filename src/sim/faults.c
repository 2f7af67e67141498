/* The invariants of a world between ticks. */
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/stage.h"
#include "sim/stats.h"
#include "sim/statuses.h"

#include <float.h>

#define REQUIRE(condition, fault) \
    if (!(condition))             \
    return (fault)

static bool are_finite(const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!(md_abs(values[i]) <= FLT_MAX))
            return false;
    }
    return true;
}

#define FINITE(...) \
    are_finite((const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))

static const char *list_fault(const md_world *world, uint32_t first, md_body_id wearer,
                              uint32_t *instances)
{
    md_ref last = 0;
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        REQUIRE(i < world->state->statuses && ++*instances < world->state->statuses,
                "a list of statuses is broken");
        const md_status *status = &world->statuses[i];
        REQUIRE(status->wearer == wearer, "a status is in another wearer's list");
        REQUIRE(status->def >= last, "a list of statuses is out of order");
        REQUIRE(FINITE(status->strength, status->left) &&
                    are_finite(status->memory, MD_MAX_MEMORY) &&
                    are_finite(status->timers, MD_MAX_TIMERS),
                "a status holds a number that is not finite");
        last = status->def;
    }
    return NULL;
}

static bool row_matches_statuses(const md_world *world, const md_body *body)
{
    const md_columns *rows = &world->rows;
    uint32_t row = body->row;
    md_derived derived = md_derived_of(world, body);
    return derived.radius == rows->radius[row] && derived.pace == rows->pace[row] &&
           derived.type == rows->type[row] && derived.side == rows->side[row] &&
           derived.marks == (rows->marks[row] & MD_DERIVED_MARKS);
}

static const char *body_fault(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    const md_body *body = md_body_of(world, rows->id[row]);
    REQUIRE(body && body->row == row, "a row and its slot disagree");
    REQUIRE(FINITE(rows->x[row], rows->y[row], rows->z[row], rows->point_x[row], rows->point_y[row],
                   rows->bite_timer[row], rows->cooldown[row], rows->pause[row], body->health,
                   body->max_health),
            "a body holds a number that is not finite");
    REQUIRE(md_is_inside(world, md_position(world, row), -MD_OUTSKIRTS),
            "a body is far outside the world");
    REQUIRE(md_abs(md_length(md_heading(world, row)) - 1.0f) < 1e-3f,
            "a heading is no unit vector");
    REQUIRE(body->health <= body->max_health, "health is above its maximum");
    bool dead = md_marked(world, row, MD_MARK_DEAD);
    REQUIRE(dead == (body->health <= 0.0f), "health and the death latch disagree");
    REQUIRE(md_living_row(world, body->id) == (dead ? MD_NO_ROW : row),
            "the index of the living is stale");
    REQUIRE(!dead || world->state->dying || (row < MD_MAX_PLAYERS && !body->statuses),
            "a death was not handled");
    REQUIRE(!body->kit ||
                (body->kit < world->state->kits && world->kits[body->kit].owner == body->id),
            "a body and its kit disagree");
    REQUIRE((world->wearing[md_slot_of(body->id) / 64] >> md_slot_of(body->id) % 64 & 1) ==
                (body->statuses != 0),
            "the index of wearers is stale");
    /* A formula is worked out at the start of a tick, and may have moved on by its end. */
    REQUIRE(dead || md_body_keeps_changing(world, body) || row_matches_statuses(world, body),
            "a body's stats differ from a full derivation");
    return NULL;
}

static const char *place_fault(const md_world *world, uint32_t row)
{
    const md_cell *cell = md_cell_at(world, md_position(world, row));
    const md_body *body = md_body_at(world, row);
    const md_kit *kit = &world->kits[body->kit];
    const md_item *errand = md_item_of(world, kit->errand);
    REQUIRE(!md_is_solid(world, cell) || md_distance(md_open_spot(world, md_position(world, row)),
                                                     md_position(world, row)) == 0.0f,
            "a body is in a wall");
    REQUIRE(world->rows.z[row] >= md_floor_of(world, cell), "a body is under the floor");
    REQUIRE(!kit->errand || (errand && md_would_take(world, body, errand)),
            "a creature is fetching what it would not take");
    REQUIRE((kit->armour != 0) == (kit->armour_points > 0.0f) &&
                kit->armour_points <= world->defs->armours[kit->armour].most,
            "armour is out of range");
    return NULL;
}

static const char *bodies_fault(const md_world *world)
{
    const md_state *state = world->state;
    uint32_t alive = 0;
    uint32_t instances = 0;
    const char *fault = list_fault(world, state->world_statuses, 0, &instances);
    for (uint32_t row = 0; row < state->rows && !fault; row++) {
        if (row < MD_MAX_PLAYERS && !state->players[row].joined)
            continue;
        fault = body_fault(world, row);
        fault = fault ? fault : place_fault(world, row);
        fault = fault ? fault
                      : list_fault(world, md_body_at(world, row)->statuses, world->rows.id[row],
                                   &instances);
        alive += md_is_creature(world, row);
    }
    REQUIRE(!fault, fault);
    REQUIRE(alive == state->alive, "the count of living creatures is wrong");
    uint32_t counted = MD_MAX_PLAYERS;
    for (uint32_t i = 0; i < state->templates; i++)
        counted += world->census[i];
    REQUIRE(counted == state->rows, "the count of each template is wrong");
    for (uint32_t i = 0; i < state->status_kinds; i++)
        instances -= world->wearers[i];
    REQUIRE(instances == 0, "a status has outlived its wearer");
    return NULL;
}

static const char *player_fault(const md_world *world, const md_player *player)
{
    REQUIRE(player->picks || !player->offer_count, "perks are on offer with no pick pending");
    for (uint32_t i = 0; i < MD_MAX_GUNS; i++) {
        const md_gun *gun = &player->guns[i];
        REQUIRE(FINITE(gun->rounds, gun->heat, gun->cooldown, gun->reload_left) &&
                    gun->rounds >= 0.0f,
                "a gun's state is out of range");
    }
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_AMMO]; i++)
        REQUIRE(player->reserves[i] >= 0.0f && player->reserves[i] <= world->defs->ammo[i].capacity,
                "a reserve is out of range");
    return NULL;
}

const char *md_world_fault(const md_world *world)
{
    const md_state *state = world->state;
    REQUIRE(world->rule_count == 0 && world->keys_used == 0, "a tick left work behind");
    REQUIRE(are_finite(state->variables, MD_COUNT(state->variables)), "a variable is not finite");
    for (uint32_t i = 0; i < state->shots; i++) {
        const md_shot *shot = &world->shots[i];
        REQUIRE(FINITE(shot->position.x, shot->position.y, shot->direction.x, shot->direction.y,
                       shot->speed),
                "a shot holds a number that is not finite");
    }
    for (uint32_t i = 0; i < state->items; i++)
        REQUIRE(!world->items[i].gone && md_is_inside(world, world->items[i].position, 0.0f),
                "an item is gone or outside the world");
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        const char *fault = player_fault(world, &state->players[i]);
        REQUIRE(!fault, fault);
    }
    return bodies_fault(world);
}
