/* A snapshot is the state struct, then the part in use of each table. */
#include "sim/bodies.h"
#include "sim/checks/checks.h"
#include "sim/factions.h"
#include "sim/map/map.h"
#include "sim/statuses.h"

#include <stdlib.h>

/* Raise this when anything in state.h moves or changes its meaning. A change of size tells by
 * itself. */
#define LAYOUT_VERSION 1

uint64_t md_snapshot_layout(void)
{
    /* As bytes, so that their order counts. */
    static const uint32_t facts[] = {
#define X(type, name) sizeof(type),
        MD_COLUMNS(X)
#undef X
            sizeof(md_state),
        sizeof(md_body),
        sizeof(md_kit),
        sizeof(md_status),
        sizeof(md_shot),
        sizeof(md_item),
        sizeof(md_fixture),
        sizeof(md_tally),
        sizeof(md_name),
        sizeof(md_hit),
        MD_KIND_EFFECT,
        MD_ALL_MARKS,
        MD_RULES_LATEST,
        LAYOUT_VERSION};
    return md_hash_bytes(0, facts, sizeof facts);
}

static size_t bytes_in_use(const md_table *table, const md_state *state)
{
    return md_table_count(table, state) * table->item_size;
}

/* 0 if that state would not fit this world's tables. */
static size_t size_for(const md_world *world, const md_state *state)
{
    size_t size = sizeof *state;
    for (uint32_t i = 0; i < world->table_count; i++) {
        const md_table *table = &world->tables[i];
        if (md_table_count(table, state) > table->capacity)
            return 0;
        size += bytes_in_use(table, state);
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
        size_t size = bytes_in_use(&world->tables[i], world->state);
        memcpy(to, md_table_base(world, &world->tables[i]), size);
        to += size;
    }
}

/* False unless the snapshot is as long as its state says, and of a world of this shape. */
static bool read_state(const md_world *world, const void *bytes, size_t size, md_state *state)
{
    if (size < sizeof *state)
        return false;
    memcpy(state, bytes, sizeof *state);
    const md_state *own = world->state;
    return size_for(world, state) == size && state->size.x == own->size.x &&
           state->size.y == own->size.y && state->fixtures == own->fixtures &&
           state->tallies == own->tallies && state->templates == own->templates &&
           state->status_kinds == own->status_kinds;
}

/* As many entries as the world's state says. */
static void read_tables(md_world *world, const void *bytes)
{
    const char *from = (const char *)bytes + sizeof *world->state;
    for (uint32_t i = 0; i < world->table_count; i++) {
        size_t size = bytes_in_use(&world->tables[i], world->state);
        memcpy(md_table_base(world, &world->tables[i]), from, size);
        from += size;
    }
}

bool md_world_restore(md_world *world, const void *bytes, size_t size)
{
    md_state state;
    if (!read_state(world, bytes, size, &state))
        return false;
    md_note_ways(world);
    *world->state = state;
    read_tables(world, bytes);
    md_compare_ways(world);
    md_bodies_index(world);
    md_factions_derive(world);
    md_statuses_index(world);
    world->event_count = 0;
    world->events_lost = 0;
    return true;
}

/* The checks run on a stand-in for the world, with tables of its own. Each of those is a block of
 * just the size in use, so that a sanitizer sees a check that reads past one. */
static bool is_sound(const md_world *world, const void *bytes, md_state *state)
{
    md_world trial = *world;
    trial.state = state;
    bool whole = true;
    for (uint32_t i = 0; i < trial.table_count; i++) {
        size_t size = bytes_in_use(&trial.tables[i], state);
        void *base = malloc(size ? size : 1);
        memcpy((char *)&trial + trial.tables[i].base, &base, sizeof base);
        whole &= base != NULL;
    }
    if (whole)
        read_tables(&trial, bytes);
    bool sound = whole && !md_check_state(&trial);
    for (uint32_t i = 0; i < trial.table_count; i++)
        free(md_table_base(&trial, &trial.tables[i]));
    return sound;
}

bool md_world_admit(md_world *world, const void *bytes, size_t size)
{
    md_state state;
    return read_state(world, bytes, size, &state) && is_sound(world, bytes, &state) &&
           md_world_restore(world, bytes, size);
}
