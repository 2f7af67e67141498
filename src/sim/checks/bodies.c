/* Rows, slots, kits and the dying. */
#include "sim/checks/checks.h"
#include "sim/damage.h"
#include "sim/stats.h"

#define FARTHEST_POINT 1e6f
#define LARGEST_SIZE 500.0f

static const char *check_motion(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    MD_REQUIRE(md_is_place(world, md_position(world, row)) && md_abs(rows->z[row]) <= MD_HIGHEST,
               "a body is nowhere near the world");
    MD_REQUIRE(md_is_short((md_vec){rows->point_x[row], rows->point_y[row]}, FARTHEST_POINT),
               "a target point is out of range");
    MD_REQUIRE(md_is_short(md_heading(world, row), 2.0f) &&
                   md_within(rows->gait[row], 0.0f, 2.0f * MD_GAIT_PERIOD) &&
                   md_within(rows->pace[row], 0.0f, MD_TOP_SPEED) &&
                   md_within(rows->radius[row], 0.0f, MD_LARGEST_RADIUS),
               "a body's heading, gait, pace or radius is out of range");
    return NULL;
}

/* This holds for the row of a player who is not there too. Any knock, shove and post will do. */
static const char *check_row(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    MD_REQUIRE(md_is_ref(world, MD_KIND_CREATURE, rows->creature[row]) &&
                   md_is_ref(world, MD_KIND_BODY, rows->type[row]) &&
                   md_is_ref(world, MD_KIND_LIQUID, rows->liquid[row]) &&
                   rows->side[row] < world->defs->side_count,
               "a body names a definition that there is not");
    MD_REQUIRE(md_is_id(world, rows->target[row]) && md_is_id(world, rows->link[row]),
               "a target or a link is no id");
    MD_REQUIRE(rows->steering[row] < MD_STEERING_COUNT && rows->flank[row] < MD_FLANK_ANGLES &&
                   !md_marked(world, row, ~(uint32_t)MD_ALL_MARKS),
               "a body's steering or marks are unknown");
    MD_REQUIRE(md_is_timer(md_abs(rows->bite_timer[row])) && md_is_timer(rows->cooldown[row]) &&
                   md_is_timer(md_abs(rows->pause[row])) &&
                   rows->flash[row] <= md_flash_ticks(world),
               "a body's timer is out of range");
    return check_motion(world, row);
}

/* This holds for a free slot too, which keeps the values of its last occupant. */
static const char *check_slot(const md_world *world, uint32_t slot)
{
    const md_body *body = &world->bodies[slot];
    bool never_joined = slot < MD_MAX_PLAYERS && body->id == 0 && body->row == MD_FREE_SLOT;
    MD_REQUIRE(never_joined || (md_slot_of(body->id) == slot && (body->id & MD_GENERATIONS)),
               "a slot has the id of another");
    MD_REQUIRE(md_is_amount(body->max_health) && md_within(body->health, 0.0f, body->max_health),
               "health is out of range");
    MD_REQUIRE(md_within(body->size, 0.0f, LARGEST_SIZE) &&
                   md_within(body->speed, 0.0f, MD_TOP_SPEED) && md_is_amount(body->bite) &&
                   md_is_amount(body->reward) && md_is_id(world, body->attacker),
               "a body's base value is out of range");
    if (body->row & MD_FREE_SLOT) {
        MD_REQUIRE(!body->statuses && body->kit <= world->capacity.bodies,
                   "a free slot has belongings");
    } else {
        MD_REQUIRE(body->row < world->state->rows && world->rows.id[body->row] == body->id,
                   "a slot and its row disagree");
    }
    return NULL;
}

/* Derived values may lag a tick behind a formula, so they cannot be derived again. They need only
 * be such as some status could give. */
static bool has_likely_radius(const md_world *world, const md_body *body)
{
    const md_stat_info *size = &md_stat_infos[MD_STAT_SIZE];
    float plain = md_body_type(world, body->row)->radius * body->size / MD_NOMINAL_SIZE;
    return md_within(world->rows.radius[body->row], 0.5f * size->low * plain,
                     2.0f * size->high * plain);
}

static const char *check_body(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    const md_body *body = md_body_of(world, rows->id[row]);
    bool player = row < MD_MAX_PLAYERS;
    MD_REQUIRE(body && body->row == row && md_is_player(body->id) == player &&
                   (!player || md_slot_of(body->id) == row),
               "a row and its slot disagree");
    MD_REQUIRE(rows->type[row] &&
                   (player ? rows->creature[row] == world->mode->player : rows->creature[row]),
               "a body has the wrong template");
    MD_REQUIRE(body->size >= 1.0f && body->max_health >= MD_LEAST_HEALTH &&
                   has_likely_radius(world, body),
               "a body has no size or no health");
    MD_REQUIRE(md_abs(md_length(md_heading(world, row)) - 1.0f) < 1e-3f,
               "a heading is no unit vector");
    MD_REQUIRE(md_marked(world, row, MD_MARK_DEAD) == (body->health <= 0.0f),
               "health and the death latch disagree");
    MD_REQUIRE(!body->kit ||
                   (body->kit < world->state->kits && world->kits[body->kit].owner == body->id),
               "a body and its kit disagree");
    MD_REQUIRE(md_marked(world, row, MD_MARK_PROP) ==
                       (!player && md_own_body_type(world, row)->prop) &&
                   md_marked(world, row, MD_MARK_BREEDS) ==
                       (!player && md_template(world, row)->spawner.creature),
               "a body's marks and its template disagree");
    MD_REQUIRE(body->kit || !md_marked(world, row, MD_MARK_BREEDS | MD_MARK_ERRAND),
               "a body lacks the kit that it needs");
    return NULL;
}

static const char *check_vacancy(const md_world *world, uint32_t row)
{
    MD_REQUIRE(world->rows.id[row] == 0 && world->bodies[row].row == MD_FREE_SLOT &&
                   (world->rows.marks[row] & ~(uint32_t)MD_MARK_CLOSE) == MD_MARK_DEAD,
               "a player who is not there has a body");
    return NULL;
}

/* A loop would make the queue longer than there are free slots. */
static const char *check_free_slots(const md_world *world)
{
    const md_state *state = world->state;
    uint32_t left = state->slots - state->rows, last = 0;
    for (uint32_t slot = state->first_free_slot; slot; left--) {
        MD_REQUIRE(left && slot >= MD_MAX_PLAYERS && slot < state->slots &&
                       (world->bodies[slot].row & MD_FREE_SLOT),
                   "the queue of free slots is broken");
        last = slot;
        slot = world->bodies[slot].row & ~MD_FREE_SLOT;
    }
    MD_REQUIRE(!left &&
                   (last ? state->last_free_slot == last : state->last_free_slot < state->slots),
               "the queue of free slots is short");
    return NULL;
}

static const char *check_kit(const md_world *world, uint32_t index)
{
    const md_kit *kit = &world->kits[index];
    const md_body *owner = md_body_of(world, kit->owner);
    MD_REQUIRE(owner && owner->kit == index, "a kit has no owner");
    MD_CHECK(md_check_armour(world, kit->armour, kit->armour_points));
    MD_REQUIRE(md_is_timer(md_abs(kit->spawn_timer)) &&
                   md_within(kit->fall, 0.0f, MD_FASTEST_FALL) && !kit->unused,
               "a kit holds a value that is out of range");
    return md_check_gun(world, &kit->gun);
}

static const char *check_census(const md_world *world)
{
    const md_state *state = world->state;
    size_t size = state->templates * sizeof *world->recount;
    uint32_t alive = 0;
    memset(world->recount, 0, size);
    for (uint32_t row = MD_MAX_PLAYERS; row < state->rows; row++) {
        world->recount[world->rows.creature[row]]++;
        alive += md_is_creature(world, row);
    }
    MD_REQUIRE(alive == state->alive, "the count of living creatures is wrong");
    MD_REQUIRE(memcmp(world->recount, world->census, size) == 0,
               "the count of each template is wrong");
    return NULL;
}

const char *md_check_bodies(const md_world *world)
{
    const md_state *state = world->state;
    for (uint32_t slot = 0; slot < state->slots; slot++)
        MD_CHECK(check_slot(world, slot));
    for (uint32_t row = 0; row < state->rows; row++) {
        MD_CHECK(check_row(world, row));
        bool vacant = row < MD_MAX_PLAYERS && !state->players[row].joined;
        MD_CHECK((vacant ? check_vacancy : check_body)(world, row));
    }
    for (uint32_t i = 1; i < state->kits; i++)
        MD_CHECK(check_kit(world, i));
    MD_CHECK(check_free_slots(world));
    return check_census(world);
}

/* Each is listed once, or the list could outgrow its table. Only players stay when dead. */
const char *md_check_dying(const md_world *world)
{
    const md_state *state = world->state;
    uint32_t *listed = world->recount;
    memset(listed, 0, state->rows * sizeof *listed);
    for (const md_hit *hit = world->dying; hit < world->dying + state->dying; hit++) {
        MD_CHECK(md_check_hit(world, hit));
        const md_body *body = md_body_of(world, hit->victim);
        MD_REQUIRE(body && body->health <= 0.0f && !listed[body->row],
                   "a death is of nobody dying");
        listed[body->row] = true;
    }
    for (uint32_t row = 0; row < state->rows; row++) {
        MD_REQUIRE(listed[row] || !md_marked(world, row, MD_MARK_DEAD) ||
                       (row < MD_MAX_PLAYERS && !world->bodies[row].statuses),
                   "a death was not handled");
    }
    return NULL;
}
