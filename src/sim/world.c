/* Making a world: its capacities, its one block of memory, and the start of a run. */
#include "core/pages.h"
#include "sim/crowd/crowd.h"
#include "sim/factions.h"
#include "sim/goals.h"
#include "sim/map/map.h"
#include "sim/players.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

#include <stdlib.h>

#define ALIGNMENT 64

static md_capacity capacity_for(const md_defs *defs, const md_limits *limits, uint32_t creatures)
{
    md_capacity capacity = {
        .bodies = MD_MAX_PLAYERS + creatures,
        .creature_statuses = creatures * (uint32_t)limits->statuses,
        .shots = (uint32_t)(limits->projectiles + limits->player_projectiles),
        /* Twice over, for those that are gone keep their rows until the tick ends. */
        .items = 2 * (uint32_t)(limits->items + limits->keys) + MD_MAX_PLACED_ITEMS,
        .events = 8192,
        .rules = 2 * creatures + 8192,
    };
    uint32_t for_each_player = defs->count[MD_KIND_STATUS] + 16 * MD_MAX_STACKS;
    capacity.statuses = 1 + capacity.creature_statuses + (MD_MAX_PLAYERS + 1) * for_each_player;
    capacity.keys = 4 * (capacity.bodies + capacity.items);
    return capacity;
}

/* Hands out the block in pieces. With no block yet it only measures. */
typedef struct {
    md_world *world;
    uint64_t size;
} carver;

/* The kernels start at the first row after the players', so that is the item that is aligned. */
static void *carve(carver *from, size_t item_size, size_t count)
{
    uint64_t start =
        from->size + ALIGNMENT - (item_size == sizeof(float) ? MD_MAX_PLAYERS * item_size : 0);
    /* The odd lines keep columns of equal length out of each other's cache sets. */
    from->size += ((uint64_t)item_size * count / ALIGNMENT + 3) * ALIGNMENT;
    if (!from->world->block)
        return NULL;
    char *block = from->world->block;
    return block + (ALIGNMENT - (uintptr_t)block % ALIGNMENT) + start;
}

static void *carve_table(carver *from, md_table table)
{
    from->world->tables[from->world->table_count++] = table;
    return carve(from, table.item_size, (size_t)table.capacity + MD_PADDING);
}

static uint64_t lay_out(md_world *world)
{
    carver from = {world, 0};
    md_capacity room = world->capacity;
    const uint32_t *count = world->defs->count;
    uint32_t rows = room.bodies + MD_PADDING;
    world->table_count = 0;
    for (uint32_t kind = 0; kind < MD_KIND_EFFECT; kind++)
        world->first_tally[kind + 1] = world->first_tally[kind] + md_max_u32(count[kind], 1);
    world->state = carve(&from, sizeof *world->state, 1);

#define TABLE(array, capacity, used)                                                              \
    world->array = carve_table(&from, (md_table){offsetof(md_world, array), sizeof *world->array, \
                                                 offsetof(md_state, used), capacity})
#define X(type, name) TABLE(rows.name, room.bodies, rows);
    MD_COLUMNS(X)
#undef X
    TABLE(bodies, room.bodies, slots);
    TABLE(kits, room.bodies + 1, kits);
    TABLE(statuses, room.statuses, statuses);
    TABLE(wearers, count[MD_KIND_STATUS], status_kinds);
    TABLE(census, count[MD_KIND_CREATURE], templates);
    TABLE(shots, room.shots, shots);
    TABLE(items, room.items, items);
    TABLE(fixtures, MD_MAX_FIXTURES + 1, fixtures);
    TABLE(tallies, world->first_tally[MD_KIND_EFFECT], tallies);
    TABLE(names, MD_MAX_NAMES, names);
    TABLE(dying, room.bodies, dying);
    TABLE(postponed, room.rules, postponed);

#define SCRATCH(array, capacity) world->array = carve(&from, sizeof *world->array, capacity)
    world->grid.cell_capacity = 4 * room.bodies + 4096;
    SCRATCH(grid.starts, world->grid.cell_capacity + 2);
    SCRATCH(grid.cells, rows);
    SCRATCH(grid.entry_of, rows);
    SCRATCH(grid.entries.x, rows + MD_PADDING);
    SCRATCH(grid.entries.y, rows + MD_PADDING);
    SCRATCH(grid.entries.radius, rows + MD_PADDING);
    SCRATCH(grid.entries.tag, rows + MD_PADDING);
    SCRATCH(grid.giants, rows);
    SCRATCH(grid.zone_of, rows);
    SCRATCH(pushes.x, rows);
    SCRATCH(pushes.y, rows);
    SCRATCH(pushes.overlap, rows);
    SCRATCH(rows.step_x, rows);
    SCRATCH(rows.step_y, rows);
    SCRATCH(living, room.bodies);
    SCRATCH(wearing, room.bodies / 64 + 1);
    SCRATCH(owing, room.bodies / 64 + 1);
    SCRATCH(shot_order, room.shots);
    SCRATCH(traits, count[MD_KIND_STATUS]);
    SCRATCH(turn_rates, count[MD_KIND_CREATURE]);
    SCRATCH(orbits, count[MD_KIND_CREATURE]);
    SCRATCH(target_rows, rows);
    SCRATCH(speed_scales, rows);
    SCRATCH(from_x, rows);
    SCRATCH(from_y, rows);
    SCRATCH(blocking, rows);
    for (uint32_t ring = 0; ring <= MD_ZONE_RINGS; ring++)
        SCRATCH(grid.sides_within[ring], world->grid.cell_capacity);
    SCRATCH(formula_stack, MD_FORMULA_STACK + 1);
    SCRATCH(nearby, rows + MD_PADDING);
    SCRATCH(listed, rows + MD_PADDING);
    SCRATCH(removed, rows);
    SCRATCH(keys, room.keys);
    SCRATCH(rules, room.rules);
    SCRATCH(recount, md_max_u32(rows, md_max_u32(count[MD_KIND_STATUS], count[MD_KIND_CREATURE])));
    SCRATCH(events, room.events);
    return from.size + ALIGNMENT;
}

static const md_cause *copy_causes(const md_cause *causes, uint32_t count)
{
    md_cause *copy = calloc(count + 1, sizeof *copy);
    return copy && count ? memcpy(copy, causes, count * sizeof *copy) : copy;
}

/* As far as is needed to know the world's size. */
static void begin_state(md_world *world)
{
    const md_defs *defs = world->defs;
    md_state *state = world->state;
    state->rng = md_rng_keyed(world->setup.seed, 0);
    state->time_scale = 1.0f;
    state->level = 1;
    state->statuses = state->kits = 1;
    state->tallies = world->first_tally[MD_KIND_EFFECT];
    state->status_kinds = defs->count[MD_KIND_STATUS];
    state->templates = defs->count[MD_KIND_CREATURE];
    for (uint32_t i = 1; i < defs->count[MD_KIND_VARIABLE]; i++)
        state->variables[i] = defs->variables[i].initial;
    md_scope scope = md_scope_of(world, 0);
    state->size.x = md_evaluate(world, &world->mode->width, &scope);
    state->size.y = md_evaluate(world, &world->mode->height, &scope);
    md_map_measure(world);
}

static bool begin_run(md_world *world)
{
    const md_defs *defs = world->defs;
    begin_state(world);
    if (!md_map_create(world))
        return false;
    md_factions_begin(world);
    md_crowd_prepare(world);
    md_statuses_prepare(world);
    md_rules_begin_tick(world);
    md_players_begin(world);
    md_grant(world, (md_grant_order){.status = world->mode->worn, .strength = 1.0f});
    md_grant_to_world(world, defs->difficulties[world->setup.difficulty].statuses);
    md_level_begin(world);
    md_goals_begin_stage(world);
    md_rules_run(world);
    md_tidy_up(world);
    return true;
}

/* Fills in the defaults of the set-up. Its lists are still the caller's. */
static void settle_setup(md_world *world, const md_defs *defs, const md_setup *setup)
{
    world->defs = defs;
    world->mode = &defs->modes[setup->mode];
    world->setup = *setup;
    world->setup.rules = setup->rules ? setup->rules : MD_RULES_LATEST;
    world->setup.level = setup->level ? setup->level : world->mode->level;
    if (!md_lists(world->mode->difficulties, setup->difficulty))
        world->setup.difficulty = world->mode->difficulty;
    world->setup.all_unlocked |= world->mode->all_unlocked;
    world->setup.players =
        md_min_u32(md_max_u32(setup->players, 1), (uint32_t)world->mode->players);
    world->setup.creatures = setup->creatures ? md_min_u32(setup->creatures, MD_MAX_CREATURES)
                                              : (uint32_t)world->mode->limits.creatures;
}

static bool allocate(md_world *world)
{
    world->block = md_allocate_pages((size_t)lay_out(world));
    if (world->block)
        lay_out(world);
    return world->block != NULL;
}

/* The size of the map is a formula, which is worked out in a world with room for nothing. */
md_needs md_world_needs(const md_defs *defs, const md_setup *setup)
{
    md_world full = {0};
    settle_setup(&full, defs, setup);
    md_world empty = full;
    full.capacity = capacity_for(defs, &full.mode->limits, full.setup.creatures);
    if (!allocate(&empty))
        return (md_needs){.bytes = UINT64_MAX};
    begin_state(&empty);
    free(empty.block);
    return (md_needs){
        .bytes = sizeof full + lay_out(&full) + md_map_bytes(&empty.map),
        .map_cells = (uint32_t)(empty.map.width * empty.map.height),
        .rule_steps = md_rules_budget(&full),
    };
}

md_world *md_world_create(const md_defs *defs, const md_setup *setup)
{
    bool fits = md_world_needs(defs, setup).bytes <= MD_MAX_WORLD_MEGABYTES * MD_MEGABYTE;
    md_world *world = fits ? calloc(1, sizeof *world) : NULL;
    if (!world)
        return NULL;
    settle_setup(world, defs, setup);
    world->setup.unlocks.items = copy_causes(setup->unlocks.items, setup->unlocks.count);
    world->setup.gifts.items = copy_causes(setup->gifts.items, setup->gifts.count);
    world->capacity = capacity_for(defs, &world->mode->limits, world->setup.creatures);
    /* Pages that a run never touches cost nothing, so generous capacities are cheap. */
    if (world->setup.unlocks.items && world->setup.gifts.items && allocate(world) &&
        begin_run(world))
        return world;
    md_world_destroy(world);
    return NULL;
}

void md_world_destroy(md_world *world)
{
    if (!world)
        return;
    free((void *)world->setup.unlocks.items);
    free((void *)world->setup.gifts.items);
    md_map_destroy(&world->map);
    free(world->block);
    free(world);
}
