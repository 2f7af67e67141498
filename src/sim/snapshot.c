/* A snapshot is the state struct, then the part in use of each table. */
#include "sim/bodies.h"
#include "sim/factions.h"
#include "sim/statuses.h"

static uint32_t in_use(const md_table *table, const md_state *state)
{
    uint32_t count;
    memcpy(&count, (const char *)state + table->used, sizeof count);
    return count;
}

/* 0 if that state would not fit this world's tables. */
static size_t size_for(const md_world *world, const md_state *state)
{
    size_t size = sizeof *state;
    for (uint32_t i = 0; i < world->table_count; i++) {
        const md_table *table = &world->tables[i];
        if (in_use(table, state) > table->capacity)
            return 0;
        size += in_use(table, state) * table->item_size;
    }
    return size;
}

size_t md_world_snapshot_size(const md_world *world)
{
    return size_for(world, world->state);
}

void md_world_snapshot(const md_world *world, void *bytes)
{
    char *to = bytes;
    memcpy(to, world->state, sizeof *world->state);
    to += sizeof *world->state;
    for (uint32_t i = 0; i < world->table_count; i++) {
        const md_table *table = &world->tables[i];
        size_t size = in_use(table, world->state) * table->item_size;
        memcpy(to, table->base, size);
        to += size;
    }
}

bool md_world_restore(md_world *world, const void *bytes, size_t size)
{
    md_state state;
    if (size < sizeof state)
        return false;
    memcpy(&state, bytes, sizeof state);
    if (size_for(world, &state) != size)
        return false;

    *world->state = state;
    const char *from = (const char *)bytes + sizeof state;
    for (uint32_t i = 0; i < world->table_count; i++) {
        const md_table *table = &world->tables[i];
        size_t part = in_use(table, &state) * table->item_size;
        memcpy(table->base, from, part);
        from += part;
    }
    md_bodies_index(world);
    md_factions_derive(world);
    md_statuses_index(world);
    world->map.version++;
    world->event_count = 0;
    world->events_lost = 0;
    return true;
}
