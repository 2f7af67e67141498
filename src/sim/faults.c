/* The invariants of a world between ticks: that its state is sound (checks/checks.h), and those
 * below, which play keeps though nothing would crash without them. */
#include "sim/checks/checks.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/stats.h"
#include "sim/statuses.h"

static bool row_matches_statuses(const md_world *world, const md_body *body)
{
    const md_columns *rows = &world->rows;
    uint32_t row = body->row;
    md_derived derived = md_derived_of(world, body);
    return derived.radius == rows->radius[row] && derived.pace == rows->pace[row] &&
           derived.type == rows->type[row] && derived.side == rows->side[row] &&
           derived.marks == (rows->marks[row] & MD_DERIVED_MARKS);
}

static const char *derived_fault(const md_world *world, const md_body *body)
{
    bool dead = md_marked(world, body->row, MD_MARK_DEAD);
    uint32_t slot = md_slot_of(body->id);
    MD_REQUIRE(md_living_row(world, body->id) == (dead ? MD_NO_ROW : body->row),
               "the index of the living is stale");
    MD_REQUIRE((world->wearing[slot / 64] >> slot % 64 & 1) == (body->statuses != 0),
               "the index of wearers is stale");
    /* A formula is worked out at the start of a tick, and may have moved on by its end. */
    MD_REQUIRE(dead || md_body_keeps_changing(world, body) || row_matches_statuses(world, body),
               "a body's stats differ from a full derivation");
    return NULL;
}

static const char *place_fault(const md_world *world, const md_body *body)
{
    md_vec place = md_position(world, body->row);
    const md_cell *cell = md_cell_at(world, place);
    const md_kit *kit = &world->kits[body->kit];
    const md_item *errand = md_item_of(world, kit->errand);
    MD_REQUIRE(md_is_inside(world, place, -MD_OUTSKIRTS), "a body is far outside the world");
    MD_REQUIRE(!md_is_solid(world, cell) || md_distance(md_open_spot(world, place), place) == 0.0f,
               "a body is in a wall");
    MD_REQUIRE(world->rows.z[body->row] >= md_floor_of(world, cell), "a body is under the floor");
    MD_REQUIRE(!kit->errand || (errand && md_would_take(world, body, errand)),
               "a creature is fetching what it would not take");
    return NULL;
}

const char *md_world_fault(const md_world *world)
{
    const md_state *state = world->state;
    MD_REQUIRE(world->rule_count == 0 && world->keys_used == 0, "a tick left work behind");
    MD_CHECK(md_check_state(world));
    for (uint32_t i = 0; i < state->items; i++)
        MD_REQUIRE(md_is_inside(world, world->items[i].position, 0.0f),
                   "an item is outside the world");
    for (uint32_t row = 0; row < state->rows; row++) {
        const md_body *body = md_body_of(world, world->rows.id[row]);
        if (!body)
            continue;
        MD_CHECK(derived_fault(world, body));
        MD_CHECK(place_fault(world, body));
    }
    return NULL;
}
