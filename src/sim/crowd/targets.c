/* Choosing targets (C5), at a cost that stays near linear when armies meet. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/factions.h"
#include "sim/map/map.h"
#include "sim/pickups.h"

typedef struct {
    md_vec from;
    uint64_t enemies;
    float square; /* of the distance to beat */
    md_body_id best;
    bool through_walls;
} search;

static void consider(search *s, const md_world *world, uint32_t row)
{
    if (!(s->enemies >> world->rows.side[row] & 1) || md_marked(world, row, MD_MARK_DEAD))
        return;
    md_vec apart = md_sub(md_position(world, row), s->from);
    float square = md_dot(apart, apart);
    md_body_id id = world->rows.id[row];
    bool nearer = square < s->square || (square == s->square && (!s->best || id < s->best));
    if (nearer && (s->through_walls || md_sees(world, s->from, md_position(world, row)))) {
        s->square = square;
        s->best = id;
    }
}

static void search_entries(search *s, const md_world *world, uint32_t first, uint32_t end)
{
    const md_grid *grid = &world->grid;
    const uint64_t enemies = s->enemies;
    for (const md_grid_entry *entry = &grid->entries[first]; entry < &grid->entries[end]; entry++) {
        if (!(enemies >> world->rows.side[entry->row] & 1))
            continue;
        /* Until the crowd has moved, an entry says just where its body is. */
        md_vec apart = {entry->x - s->from.x, entry->y - s->from.y};
        if (md_dot(apart, apart) <= s->square || entry->x == MD_NOWHERE ||
            grid->longest_step > 0.0f)
            consider(s, world, entry->row);
    }
}

/* A strip of zones at a time, and of each only the stretch that holds enemies. */
static void search_crowd(search *s, const md_world *world)
{
    const md_grid *grid = &world->grid;
    md_cell_range cells =
        md_cells_near(grid, s->from, s->from, md_sqrt(s->square) - grid->largest_radius);
    for (uint32_t line = cells.first_line; line <= cells.last_line;) {
        const uint64_t *zones = &grid->zones[(size_t)(line / MD_ZONE_CELLS) * grid->zones_across];
        uint32_t first = cells.first_column / MD_ZONE_CELLS;
        uint32_t end = cells.last_column / MD_ZONE_CELLS + 1;
        while (first < end && !(zones[first] & s->enemies))
            first++;
        while (first < end && !(zones[end - 1] & s->enemies))
            end--;
        uint32_t next_strip = (line / MD_ZONE_CELLS + 1) * MD_ZONE_CELLS;
        for (; first < end && line < next_strip && line <= cells.last_line; line++) {
            const uint32_t *starts = &grid->starts[(size_t)line * grid->width];
            search_entries(s, world, starts[md_max_u32(first * MD_ZONE_CELLS, cells.first_column)],
                           starts[md_min_u32(end * MD_ZONE_CELLS, cells.last_column + 1)]);
        }
        line = next_strip;
    }
}

static void search_players(search *s, const md_world *world)
{
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (world->rows.id[row])
            consider(s, world, row);
    }
}

md_body_id md_nearest_enemy(md_world *world, uint8_t side, md_vec from, float sight,
                            md_body_id guess)
{
    search s = {from, world->enemies[side], sight * sight, 0, false};
    const md_body *likely = md_body_of(world, guess);
    if (likely && likely->row >= MD_MAX_PLAYERS && likely->row < world->grid.count)
        consider(&s, world, likely->row);
    search_players(&s, world);
    if (world->grid.count && (s.enemies & world->grid.crowd_sides))
        search_crowd(&s, world);
    return s.best;
}

static md_body_id find_target(md_world *world, uint32_t row)
{
    md_body_id last = world->rows.target[row];
    if (md_marked(world, row, MD_MARK_GRUDGE) && md_living(world, last))
        return last;
    world->rows.marks[row] &= ~(uint32_t)MD_MARK_GRUDGE;
    uint8_t side = world->rows.side[row];
    md_vec from = md_position(world, row);
    md_body_id seen = md_nearest_enemy(world, side, from, md_body_type(world, row)->sight, last);
    if (seen)
        return seen;
    search s = {from, world->enemies[side], MD_MOST * MD_MOST, 0, true};
    search_players(&s, world);
    return s.best;
}

/* One that the crowd holds fast has no use for a new way when its turn comes round, and one that
 * it has slowed to half needs it only every other time. */
static bool keeps_its_way(const md_world *world, uint32_t row)
{
    uint32_t phase =
        (md_slot_of(world->rows.id[row]) + world->state->tick) % (2 * MD_TICKS_BETWEEN_SEARCHES);
    bool its_turn = phase % MD_TICKS_BETWEEN_SEARCHES == 0;
    return its_turn && !md_marked(world, row, MD_MARK_WAITING) &&
           world->rows.overlap[row] >= (phase ? 0.5f : 1.0f);
}

/* Chooses a target, and the way to it or to an item that is worth fetching first. */
static void look_round(md_world *world, uint32_t row)
{
    md_columns *rows = &world->rows;
    rows->marks[row] &= ~(uint32_t)MD_MARK_NEW;
    if (md_marked(world, row, MD_MARK_PROP | MD_MARK_DEAD))
        return;
    md_body_id last = rows->target[row];
    rows->target[row] = find_target(world, row);
    uint32_t target = rows->target[row] ? world->bodies[md_slot_of(rows->target[row])].row : row;
    world->target_rows[row] = target;
    if (md_body_type(world, row)->collects.count && md_choose_errand(world, row))
        return;
    if (rows->target[row] == last && keeps_its_way(world, row))
        return;
    md_vec goal = md_position(world, target);
    if (target == row)
        rows->marks[row] &= ~(uint32_t)(MD_MARK_DETOUR | MD_MARK_WAITING);
    else if (!md_find_way(world, row, goal, md_min_u32(target, MD_MAX_PLAYERS)) &&
             !md_sees(world, md_position(world, row), goal))
        rows->marks[row] |= MD_MARK_WAITING;
}

/* A creature searches when it is new, when its target is gone, and every 16th tick by its slot. */
void md_choose_targets(md_world *world)
{
    const md_columns rows = world->rows;
    uint32_t *listed = world->listed;
    uint32_t count = world->kernels->follow_targets(world);
    uint32_t looking = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i + MD_LOOK_AHEAD < count)
            __builtin_prefetch(&world->bodies[md_slot_of(rows.target[listed[i + MD_LOOK_AHEAD]])]);
        uint32_t row = listed[i];
        const md_body *target = md_living(world, rows.target[row]);
        world->target_rows[row] = target ? target->row : row;
        listed[looking] = row;
        looking += !target | ((rows.marks[row] & MD_MARK_NEW) != 0);
    }
    for (uint32_t i = 0; i < looking; i++)
        look_round(world, listed[i]);
}
