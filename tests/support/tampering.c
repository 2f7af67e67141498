#include "support/tampering.h"

#include "sim/internal.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

fixture tamper_busy_world(void)
{
    fixture f = fixture_on(
        "##########\n"
        "#@...D..P#\n"
        "#....#.L.#\n"
        "#..~.S...#\n"
        "##########\n",
        "armour 'vest' { share = 0.5, max_points = 50 } ammo 'shells' {}"
        "creature 'knight' { body = 'monster', armour = 'vest', health = 1000, speed = 20,"
        "  ranged = { weapon = 'gun', interval = 0.1 } }"
        "patch.projectile 'slug' { speed = 30, seconds = 9 }"
        "status 'ache' { seconds = 60, damage = { per_second = 1 }, memory = { 'n' },"
        "  every = { { seconds = 1, set { memory = 'n', value = mem.n + 1 } } } }"
        "perk 'grit' { repeatable = true } item 'flag' { kind = 'key' }"
        "status 'brief' { seconds = 0.02 }"
        "patch.level 'here' { objectives = { { kind = 'survive', seconds = 99 } } }"
        "script 'promote' { level_up {} }"
        "patch.mode 'bare' { typing = { words = { 'alpha', 'beta', 'gamma' }, length = 1 },"
        "  every = { { seconds = 0, damage { to = 'creatures', amount = 0.01 } } } }");
    md_body_id knight = fixture_spawn(&f, "knight", 170, 100);
    md_body_id doomed[3];
    for (size_t i = 0; i < MD_COUNT(doomed); i++)
        doomed[i] = fixture_spawn(&f, "dummy", 340, 140);
    fixture_grant(&f, knight, "ache");
    fixture_command(&f, TAMPER_AWAY, MD_COMMAND_JOIN, 0);
    fixture_grant(&f, fixture_player(&f, TAMPER_AWAY), "ache");
    fixture_command(&f, TAMPER_AWAY, MD_COMMAND_LEAVE, 0);
    fixture_grant(&f, knight, "brief");
    fixture_drop(&f, "flag", 260, 60);
    fixture_act(&f, "promote", 0, 0);
    fixture_act(&f, "slay", 0, doomed[0]);
    fixture_act(&f, "slay", 0, doomed[1]);
    fixture_run(&f, 20);
    fixture_command(&f, 0, MD_COMMAND_LETTER, md_view_name(f.world, 0, 0).text[0]);
    fixture_act(&f, "slay", 0, doomed[2]);
    return f;
}

/* A table's part in use. The number after the last table's is that of the state itself. */
typedef struct {
    uint8_t *base;
    size_t item_size;
    uint32_t count;
} stretch;

static stretch stretch_of(const md_world *world, uint32_t number)
{
    if (number == world->table_count)
        return (stretch){(uint8_t *)world->state, sizeof *world->state, 1};
    const md_table *table = &world->tables[number];
    return (stretch){md_table_base(world, table), table->item_size,
                     md_table_count(table, world->state)};
}

/* Half of the edits go to the state, whose values are many, and mostly not to its blank parts. */
static uint8_t *place_in_state(const md_world *world, uint32_t choice, uint32_t offset)
{
    md_state *state = world->state;
    switch (choice % 4) {
    case 0:
        return (uint8_t *)state + offset % offsetof(md_state, variables);
    case 1:
        return (uint8_t *)state->players + offset % offsetof(md_player, perks);
    case 2:
        return (uint8_t *)&state->mission + offset % sizeof state->mission;
    default:
        return (uint8_t *)state + offset % sizeof *state;
    }
}

static uint32_t changed(uint32_t word, uint32_t other, uint8_t how, uint32_t value)
{
    static const float edges[] = {0,     -0.0f,  1e-30f, 1e-4f,   0.5f,    1,        -1,
                                  2,     4,      500,    1200,    2000,    -3999,    1e4f,
                                  -1e4f, -31999, 1e5f,   1e6f,    -1e6f,   1e7f,     1e9f,
                                  -1e9f, 2e9f,   1e30f,  FLT_MIN, FLT_MAX, INFINITY, NAN};
    switch (how % 8) {
    case 0:
        return word ^ 1u << value % 32;
    case 1:
        return word + value % 5 - 2;
    case 2:
        return value % 16;
    case 3:
        return other;
    case 4:
        return value;
    case 5:
        return UINT32_MAX - value % 3;
    default:
        memcpy(&word, &edges[value % MD_COUNT(edges)], sizeof word);
        return word;
    }
}

typedef struct {
    uint8_t *place;
    size_t size;
    uint32_t was;
} undo;

/* Changes 1, 2 or 4 bytes of one entry, perhaps to what another entry has there. */
static undo apply(const md_world *world, const stretch *stretches, const uint8_t *edit)
{
    uint32_t offset = (uint32_t)edit[2] << 8 | edit[3], value;
    memcpy(&value, edit + 6, sizeof value);
    stretch to = stretches[edit[0] % 4 ? edit[0] / 4u % world->table_count : world->table_count];
    if (to.count == 0)
        to = stretches[world->table_count];
    size_t size = edit[5] % 4 < 2 ? 4 : edit[5] % 4 - 1u;
    size = size < to.item_size ? size : to.item_size;
    size_t within = to.base == (uint8_t *)world->state
                        ? (size_t)(place_in_state(world, edit[1], offset) - to.base)
                        : offset % to.item_size;
    within -= within % size;
    undo change = {.place = to.base + edit[1] % to.count * to.item_size + within, .size = size};
    uint32_t other = 0;
    memcpy(&change.was, change.place, size);
    memcpy(&other, to.base + value % to.count * to.item_size + within, size);
    uint32_t word = changed(change.was, other, edit[4], value);
    memcpy(change.place, &word, size);
    return change;
}

tampered tamper_with(md_world *world, const uint8_t *edits, size_t size)
{
    stretch stretches[MD_COUNT(world->tables) + 1];
    for (uint32_t i = 0; i <= world->table_count; i++)
        stretches[i] = stretch_of(world, i);
    undo changes[TAMPER_MOST_EDITS];
    size_t count = 0;
    for (; count < TAMPER_MOST_EDITS && (count + 1) * TAMPER_EDIT_SIZE <= size; count++)
        changes[count] = apply(world, stretches, edits + count * TAMPER_EDIT_SIZE);

    tampered made = {.size = md_world_snapshot_size(world)};
    made.bytes = malloc(made.size ? made.size : 1);
    assert_non_null(made.bytes);
    if (made.size)
        md_world_snapshot(world, made.bytes);
    while (count--)
        memcpy(changes[count].place, &changes[count].was, changes[count].size);
    return made;
}

tampered tamper_at_random(md_world *world, md_rng *rng)
{
    uint8_t edits[3 * TAMPER_EDIT_SIZE];
    for (size_t i = 0; i < sizeof edits; i++)
        edits[i] = (uint8_t)md_rng_bits(rng);
    return tamper_with(world, edits, (size_t)TAMPER_EDIT_SIZE * (1 + md_rng_below(rng, 3)));
}

md_input tamper_input(md_rng *rng)
{
    md_input input = {.buttons = (uint8_t)md_rng_bits(rng)};
    input.move_x = (int8_t)md_rng_between(rng, -127, 127);
    input.move_y = (int8_t)md_rng_between(rng, -127, 127);
    input.aim_x = (int32_t)md_rng_below(rng, 700);
    input.command = (uint8_t)md_rng_below(rng, 2 * MD_COMMAND_DROP_GUN);
    input.argument = (int32_t)md_rng_below(rng, 3) + (input.command == MD_COMMAND_LETTER ? 'a' : 0);
    return input;
}

static void view_bodies(const md_world *world)
{
    md_status_view statuses[8];
    md_body_id first = md_view_player(world, 0).body;
    for (uint32_t row = 0; row < md_view_bodies(world).count; row++) {
        md_body_view body = md_view_body_at(world, row);
        md_view_statuses(world, body.id, statuses, MD_COUNT(statuses));
        md_view_stat(world, body.id, (md_stat)(row % MD_STAT_COUNT));
        md_view_hostile(world, body.id, body.target);
        md_view_body(world, body.link);
        md_view_clear_share(world, body.position, body.target_point);
    }
    for (uint32_t row = 0; row < md_view_item_count(world); row++) {
        md_view_item(world, row);
        md_view_needs_use(world, first, row);
    }
}

void tamper_view_all(const md_world *world)
{
    md_objective_view objectives[MD_MAX_GOALS];
    md_run_view run = md_view_run(world);
    md_failure_text(&run);
    md_view_objectives(world, objectives, MD_COUNT(objectives));
    for (uint32_t i = 0; i < run.defs->levels[run.map].objectives.count; i++)
        md_view_objective(world, i + 1);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_view_tally(world, md_view_player(world, i).killed_by);
        md_view_typing(world, i);
    }
    for (uint32_t i = 0; i < md_view_name_count(world); i++)
        md_view_name(world, i, 0);
    for (uint32_t i = 0; i < md_view_shot_count(world); i++)
        md_view_shot(world, i);
    for (uint32_t i = 1; i <= md_view_fixture_count(world); i++)
        md_view_cell(world, md_view_fixture(world, i).left, md_view_fixture(world, i).top);
    view_bodies(world);
    md_world_hash(world);
}
