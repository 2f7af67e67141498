#include "run/turns.h"

#include <string.h>

#define FIELDS 7

#define PINNED(condition) _Static_assert(condition, "replays hold these numbers")
PINNED(MD_TICK_RATE == 60 && MD_AXIS_FULL == 127 && MD_LETTER_ERASE == 8 && MD_LETTER_CLEAR == 21);
PINNED(MD_COMMAND_NONE == 0 && MD_COMMAND_PICK_PERK == 1 && MD_COMMAND_USE_PACK == 2 &&
       MD_COMMAND_SWITCH_GUN == 3 && MD_COMMAND_LETTER == 4 && MD_COMMAND_JOIN == 5 &&
       MD_COMMAND_LEAVE == 6 && MD_COMMAND_DROP_GUN == 7);
_Static_assert(sizeof(md_input) == 16, "a new field of an input needs its place in a track");

/* Differences wrap round, so every input can follow every other. */
typedef struct {
    uint32_t of[FIELDS];
} field_values;

static field_values values_of(md_input input)
{
    return (field_values){{(uint32_t)input.move_x, (uint32_t)input.move_y, input.buttons,
                           input.command, (uint32_t)input.argument, (uint32_t)input.aim_x,
                           (uint32_t)input.aim_y}};
}

static inline void set_field(md_input *input, uint32_t field, uint32_t value)
{
    switch (field) {
    case 0:
        input->move_x = (int8_t)value;
        break;
    case 1:
        input->move_y = (int8_t)value;
        break;
    case 2:
        input->buttons = (uint8_t)value;
        break;
    case 3:
        input->command = (uint8_t)value;
        break;
    case 4:
        input->argument = (int32_t)value;
        break;
    case 5:
        input->aim_x = (int32_t)value;
        break;
    default:
        input->aim_y = (int32_t)value;
        break;
    }
}

static uint32_t change_at(const md_turn *turns, uint32_t tick, uint32_t player, uint32_t field)
{
    uint32_t before = tick ? values_of(turns[tick - 1].of[player]).of[field] : 0;
    return values_of(turns[tick].of[player]).of[field] - before;
}

static bool has_track(const md_turn *turns, uint32_t count, uint32_t player)
{
    for (uint32_t tick = 0; tick < count; tick++)
        if (memcmp(&turns[tick].of[player], &(md_input){0}, sizeof(md_input)) != 0)
            return true;
    return false;
}

static void write_track(const md_turn *turns, uint32_t count, uint32_t player, md_bytes *out)
{
    for (uint32_t tick = 0; tick < count; tick++) {
        uint32_t changed = 0;
        for (uint32_t field = 0; field < FIELDS; field++)
            changed |= (uint32_t)(change_at(turns, tick, player, field) != 0) << field;
        md_bytes_put_fixed(out, changed, 1);
    }
    for (uint32_t field = 0; field < FIELDS; field++) {
        for (uint32_t tick = 0; tick < count; tick++) {
            uint32_t change = change_at(turns, tick, player, field);
            if (change)
                md_bytes_put_whole(out, change << 1 ^ (0u - (change >> 31)));
        }
    }
}

void md_turns_write(const md_turn *turns, uint32_t count, md_bytes *out)
{
    uint32_t players = 0;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        players |= (uint32_t)has_track(turns, count, player) << player;
    md_bytes_put_fixed(out, players, 1);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        if (players >> player & 1)
            write_track(turns, count, player, out);
}

static void read_field(md_reader *in, const uint8_t *changed, md_turn *turns, uint32_t count,
                       uint32_t player, uint32_t field)
{
    uint32_t value = 0;
    for (uint32_t tick = 0; tick < count; tick++) {
        uint64_t zigzag = changed[tick] >> field & 1 ? md_read_whole(in) : 0;
        in->failed |= zigzag > UINT32_MAX || changed[tick] >> FIELDS;
        value += (uint32_t)(zigzag >> 1) ^ (0u - (uint32_t)(zigzag & 1));
        set_field(&turns[tick].of[player], field, value);
    }
}

bool md_turns_read(md_reader *in, md_turn *turns, uint32_t count)
{
    uint64_t players = md_read_fixed(in, 1);
    in->failed |= players >> MD_MAX_PLAYERS != 0;
    for (uint32_t tick = 0; tick < count; tick++)
        turns[tick] = (md_turn){0};
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        const uint8_t *changed = players >> player & 1 ? md_read(in, count) : NULL;
        for (uint32_t field = 0; changed && field < FIELDS; field++)
            read_field(in, changed, turns, count, player, field);
    }
    return !in->failed;
}
