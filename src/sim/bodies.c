#include "sim/bodies.h"

#include "sim/map/map.h"

static void clear_row(md_world *world, uint32_t row)
{
#define X(type, name) world->rows.name[row] = 0;
    MD_ALL_COLUMNS(X)
#undef X
}

/* Generations run from 1, so that no id is 0. */
static md_body *occupy(md_world *world, uint32_t slot, uint32_t row)
{
    md_body *body = &world->bodies[slot];
    uint32_t generation = (body->id & MD_GENERATIONS) % MD_GENERATIONS + 1;
    *body = (md_body){.id = slot << MD_GENERATION_BITS | generation, .row = row};
    clear_row(world, row);
    world->rows.id[row] = body->id;
    md_index_body(world, body);
    return body;
}

md_body *md_body_claim(md_world *world)
{
    md_state *state = world->state;
    if (state->rows == world->capacity.bodies)
        return NULL;
    uint32_t slot = state->first_free_slot;
    if (slot) {
        state->first_free_slot = world->bodies[slot].row & ~MD_FREE_SLOT;
    } else {
        slot = state->slots++;
        world->bodies[slot].id = 0; /* it may hold a leftover from before a restore */
    }
    return occupy(world, slot, state->rows++);
}

md_body *md_body_claim_player(md_world *world, uint32_t number)
{
    return occupy(world, number, number);
}

static void release_kit(md_world *world, const md_body *body)
{
    if (!body->kit)
        return;
    md_kit last = world->kits[--world->state->kits];
    world->kits[body->kit] = last;
    world->bodies[md_slot_of(last.owner)].kit = body->kit;
}

void md_body_vacate_player(md_world *world, uint32_t number)
{
    release_kit(world, &world->bodies[number]);
    world->bodies[number].row = MD_FREE_SLOT;
    md_index_body(world, &world->bodies[number]);
    clear_row(world, number);
    md_body_place(world, number, md_scale(world->state->size, 0.5f));
    world->rows.marks[number] = MD_MARK_DEAD;
}

void md_body_release(md_world *world, md_body *body)
{
    md_state *state = world->state;
    release_kit(world, body);
    world->removed[world->removed_count++] = body->row;
    world->rows.id[body->row] = 0;

    uint32_t slot = md_slot_of(body->id);
    body->row = MD_FREE_SLOT;
    if (state->first_free_slot)
        world->bodies[state->last_free_slot].row = MD_FREE_SLOT | slot;
    else
        state->first_free_slot = slot;
    state->last_free_slot = slot;
}

static void follow_row(md_world *world, uint32_t row)
{
    md_body *body = md_body_at(world, row);
    body->row = row;
    md_index_body(world, body);
}

/* Chooses the row that fills each hole, and moves only its id. Returns how many are to move. */
static uint32_t plan_moves(md_world *world, uint32_t *holes, uint32_t *fillers)
{
    md_state *state = world->state;
    md_body_id *ids = world->rows.id;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->removed_count; i++) {
        while (state->rows > MD_MAX_PLAYERS && ids[state->rows - 1] == 0)
            state->rows--;
        if (holes[i] >= state->rows)
            continue;
        holes[count] = holes[i];
        fillers[count] = --state->rows;
        ids[holes[count]] = ids[fillers[count]];
        count++;
    }
    return count;
}

/* A column at a time, which stays in the cache however many have died. */
void md_bodies_compact(md_world *world)
{
    const md_columns rows = world->rows;
    uint32_t *holes = world->removed, *fillers = world->listed;
    uint32_t count = plan_moves(world, holes, fillers);
#define X(type, name)                  \
    for (size_t i = 0; i < count; i++) \
        rows.name[holes[i]] = rows.name[fillers[i]];
    MD_ALL_COLUMNS(X)
#undef X
    for (uint32_t i = 0; i < count; i++)
        if (holes[i] < world->state->rows)
            follow_row(world, holes[i]);
    world->removed_count = 0;
    md_grid_void(&world->grid);
}

void md_bodies_swap(md_world *world, uint32_t first, const uint32_t *partners, uint32_t count)
{
    const md_columns rows = world->rows;
#define X(type, name)                                          \
    _Pragma("GCC unroll 4") for (size_t i = 0; i < count; i++) \
    {                                                          \
        type kept = rows.name[first + i];                      \
        rows.name[first + i] = rows.name[partners[i]];         \
        rows.name[partners[i]] = kept;                         \
    }
    MD_ALL_COLUMNS(X)
#undef X
    for (uint32_t i = 0; i < count; i++) {
        follow_row(world, first + i);
        follow_row(world, partners[i]);
    }
}

void md_bodies_index(md_world *world)
{
    for (uint32_t slot = 0; slot < world->state->slots; slot++)
        md_index_body(world, &world->bodies[slot]);
    memset(world->rows.step_x, 0, world->state->rows * sizeof *world->rows.step_x);
    memset(world->rows.step_y, 0, world->state->rows * sizeof *world->rows.step_y);
}

md_kit *md_kit_of(md_world *world, md_body *body)
{
    if (!body->kit) {
        body->kit = world->state->kits++;
        world->kits[body->kit] = (md_kit){.owner = body->id};
    }
    return &world->kits[body->kit];
}

md_vec md_take_slide(md_world *world, uint32_t row)
{
    md_short_vec *knock = &world->rows.knock[row];
    md_vec left = md_lengthen(md_marked(world, row, MD_MARK_ANCHORED) ? 0 : *knock, MD_KNOCK_STEPS);
    *knock = md_shorten(md_scale(left, 1.0f - world->mode->crowd.friction), MD_KNOCK_STEPS);
    return md_sub(left, md_lengthen(*knock, MD_KNOCK_STEPS));
}

void md_body_place(md_world *world, uint32_t row, md_vec position)
{
    position = md_open_spot(world, md_inside(world, position, -MD_OUTSKIRTS));
    world->rows.z[row] = md_floor_of(world, md_cell_at(world, position));
    world->rows.x[row] = position.x;
    world->rows.y[row] = position.y;
    world->rows.marks[row] |= MD_MARK_UNSETTLED; /* it may be on a lift, or in a liquid */
    world->rows.marks[row] &= ~(uint32_t)MD_MARK_OUTSIDE;
    if (!md_is_inside(world, position, 0.0f))
        world->rows.marks[row] |= MD_MARK_OUTSIDE;
}
