/* Choosing targets (C5), at a cost that stays near linear when armies meet. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/habits.h"
#include "sim/crowd/kernels.h"
#include "sim/crowd/search.h"
#include "sim/factions.h"
#include "sim/foresight.h"
#include "sim/map/map.h"
#include "sim/pickups.h"

/* The living players, of whom most of a crowd has nobody nearer to fight. */
typedef struct {
    uint32_t rows[MD_MAX_PLAYERS], count;
} quarry;

/* The sides of all creatures that may be within that distance of a row. */
static uint64_t sides_near(const md_grid *grid, uint32_t row, float distance)
{
    float zones = distance * grid->per_unit / (1 << MD_ZONE_SHIFT);
    if (row >= grid->count || zones >= MD_ZONE_RINGS)
        return grid->crowd_sides;
    return grid->sides_within[1 + (int32_t)zones][grid->zone_of[row]] | grid->turncoats;
}

/* Its own row if there is none. */
static uint32_t find_target(md_world *world, uint32_t row, const quarry *players)
{
    uint8_t side = world->rows.side[row];
    md_vec from = md_position(world, row);
    float sight = md_body_type(world, row)->sight;
    uint32_t nearest = row, in_range = 0;
    float least = MD_MOST * MD_MOST;
    for (uint32_t i = 0; i < players->count; i++) {
        uint32_t player = players->rows[i];
        md_vec apart = md_sub(md_position(world, player), from);
        float square = md_dot(apart, apart);
        if (!md_hostile(world, side, world->rows.side[player]))
            continue;
        in_range += square <= sight * sight;
        nearest = square < least ? player : nearest;
        least = md_min(least, square);
    }
    /* Whether it can see a lone player changes nothing. */
    if (in_range <= 1 && !(world->enemies[side] & sides_near(&world->grid, row, sight)))
        return nearest;
    md_body_id seen = md_nearest_enemy(world, side, from, sight, world->rows.target[row]);
    return seen ? md_living_row(world, seen) : nearest;
}

/* One that the crowd holds fast has no use for a new way when its turn comes round, and one that
 * it has slowed to half needs it only every other time. */
static bool keeps_its_way(const md_world *world, uint32_t row)
{
    uint32_t phase =
        (md_slot_of(world->rows.id[row]) + world->state->tick) % (2 * MD_TICKS_BETWEEN_SEARCHES);
    bool its_turn = phase % MD_TICKS_BETWEEN_SEARCHES == 0;
    uint32_t brake = world->rows.shove[row] & MD_SHOVE_BRAKE;
    return its_turn & !md_marked(world, row, MD_MARK_WAITING) &
           (brake >= (phase ? MD_SHOVE_BRAKE / 2u : MD_SHOVE_BRAKE));
}

/* Returns whether it must find its way again. */
static bool choose_target(md_world *world, uint32_t row, const quarry *players)
{
    md_columns *rows = &world->rows;
    rows->marks[row] &= ~(uint32_t)MD_MARK_NEW;
    if (md_marked(world, row, MD_MARK_PROP | MD_MARK_DEAD))
        return false;
    if (md_marked(world, row, MD_MARK_ASLEEP) && md_sleeps_on(world, row))
        return false;
    md_body_id last = rows->target[row];
    if (!md_marked(world, row, MD_MARK_GRUDGE) || world->target_rows[row] == row) {
        uint32_t target = world->target_rows[row] = find_target(world, row, players);
        rows->marks[row] &= ~(uint32_t)MD_MARK_GRUDGE;
        rows->target[row] = target == row ? 0 : rows->id[target];
    }
    if (md_marked(world, row, MD_MARK_TRAVELS) && md_travel(world, row))
        return false;
    bool has_errands = world->state->items || md_marked(world, row, MD_MARK_ERRAND);
    if (has_errands && md_body_type(world, row)->collects.count && md_choose_errand(world, row))
        return false;
    return (rows->target[row] != last) | !keeps_its_way(world, row);
}

static void find_way_to_target(md_world *world, uint32_t row)
{
    uint32_t target = world->target_rows[row];
    md_vec goal = md_position(world, target);
    if (target == row)
        world->rows.marks[row] &= ~(uint32_t)(MD_MARK_DETOUR | MD_MARK_WAITING);
    else if (!md_find_way(world, row, goal, md_min_u32(target, MD_MAX_PLAYERS)) &&
             !md_sees(world, md_position(world, row), goal))
        world->rows.marks[row] |= MD_MARK_WAITING;
}

/* Finds the row of each target, and marks those whose target is gone. */
static void follow_targets(md_world *world)
{
    const md_columns rows = world->rows;
    for (uint32_t i = 0, count = world->kernels->follow_players(world); i < count; i++) {
        uint32_t row = world->listed[i];
        uint32_t target = md_living_row(world, rows.target[row]);
        world->target_rows[row] = target == MD_NO_ROW ? row : target;
        rows.marks[row] |= target == MD_NO_ROW ? MD_MARK_NEW : 0;
    }
}

/* A creature searches when it is new, when its target is gone, and every 16th tick by its slot. */
void md_phase_targets(md_world *world)
{
    md_still_the_padding(world);
    follow_targets(world);
    quarry players = {0};
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        players.rows[players.count] = row;
        players.count += !md_marked(world, row, MD_MARK_DEAD);
    }
    uint32_t *listed = world->listed;
    uint32_t lost = 0;
    for (uint32_t i = 0, count = md_list_marked(world, MD_MARK_NEW); i < count; i++) {
        uint32_t row = listed[lost] = listed[i];
        lost += row >= MD_MAX_PLAYERS && choose_target(world, row, &players);
    }
    for (uint32_t i = 0; i < lost; i++) {
        if (i + MD_LOOK_AHEAD < lost && md_needs_foresight(world))
            md_foresee_ground(world, listed[i + MD_LOOK_AHEAD]);
        find_way_to_target(world, listed[i]);
    }
}
