#include "replay/takes.h"

#include "core/random.h"
#include "run/opening.h"

#include <stdlib.h>

#define TICKS_PER_WHIM 20

md_turn wild_turn(uint32_t tick)
{
    md_turn turn = {0};
    md_rng whim = md_rng_keyed(1, tick / TICKS_PER_WHIM), now = md_rng_keyed(2, tick);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_input *input = &turn.of[i];
        input->move_x = (int8_t)md_rng_between(&whim, -MD_AXIS_FULL, MD_AXIS_FULL);
        input->move_y = (int8_t)md_rng_between(&whim, -MD_AXIS_FULL, MD_AXIS_FULL);
        input->buttons = (uint8_t)(md_rng_bits(&whim) & MD_ALL_BUTTONS);
        input->aim_x = (int32_t)md_rng_below(&whim, 2000);
        input->aim_y = (int32_t)md_rng_below(&whim, 2000);
        uint32_t command = md_rng_below(&now, 150);
        if (command <= MD_COMMAND_DROP_GUN && (i > 0 || command != MD_COMMAND_LEAVE)) {
            input->command = (uint8_t)command;
            input->argument = (int32_t)md_rng_below(&now, 3);
        }
    }
    return turn;
}

md_recorder *take_open(const fixture *f, const char *path, const md_replay_label *label)
{
    md_errors errors = {0};
    md_replay_label usual = md_replay_label_of(f->defs, &f->setup);
    md_bytes opening = md_opening_write(f->defs, &f->setup);
    md_recorder *recorder = md_recorder_open(path, label ? label : &usual, &opening, NULL, &errors);
    md_errors_print(&errors, stderr);
    free(opening.data);
    assert_non_null(recorder);
    return recorder;
}

void take_play(fixture *f, md_recorder *recorder, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        md_turn turn = wild_turn(md_view_run(f->world).tick);
        md_world_step(f->world, turn.of);
        md_recorder_add(recorder, &turn, f->world);
    }
}

void take_close(const fixture *f, md_recorder *recorder)
{
    md_errors errors = {0};
    md_replay_result result = md_replay_result_of(f->world);
    bool closed = md_recorder_close(recorder, &result, &errors);
    md_errors_print(&errors, stderr);
    assert_true(closed);
}

void take(fixture *f, const char *path, uint32_t ticks)
{
    md_recorder *recorder = take_open(f, path, NULL);
    take_play(f, recorder, ticks);
    take_close(f, recorder);
}
