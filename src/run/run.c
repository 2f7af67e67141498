#include "run/run.h"

#include <stdlib.h>

struct md_run {
    md_world *world;
    uint64_t seed;
    uint32_t people;
    md_bot *bots[MD_MAX_PLAYERS];
    md_turn turn;
};

md_run *md_run_create(const md_defs *defs, const md_setup *setup, uint32_t people, md_bot_kind bot)
{
    md_run *run = calloc(1, sizeof *run);
    if (!run)
        return NULL;
    run->world = md_world_create(defs, setup);
    run->seed = setup->seed;
    run->people = md_min_u32(people, MD_MAX_PLAYERS);
    bool whole = run->world != NULL;
    uint32_t players = md_min_u32(md_max_u32(setup->players, 1), MD_MAX_PLAYERS);
    for (uint32_t i = run->people; whole && i < players; i++)
        whole = md_run_seat_bot(run, i, bot);
    if (whole)
        return run;
    md_run_destroy(run);
    return NULL;
}

void md_run_destroy(md_run *run)
{
    if (!run)
        return;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        md_bot_destroy(run->bots[i]);
    md_world_destroy(run->world);
    free(run);
}

void md_run_step(md_run *run, const md_input *inputs)
{
    md_turn turn = {0};
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        if (run->bots[i])
            turn.of[i] = md_bot_play(run->bots[i], run->world);
        else if (i < run->people)
            turn.of[i] = inputs[i];
    }
    run->turn = turn;
    md_world_step(run->world, turn.of);
}

const md_world *md_run_world(const md_run *run)
{
    return run->world;
}

const md_turn *md_run_last_turn(const md_run *run)
{
    return &run->turn;
}

bool md_run_restore(md_run *run, const void *snapshot, size_t size)
{
    return md_world_restore(run->world, snapshot, size);
}

bool md_run_admit(md_run *run, const void *snapshot, size_t size)
{
    return md_world_admit(run->world, snapshot, size);
}

md_world *md_run_stage(md_run *run)
{
    return run->world;
}

bool md_run_seat_bot(md_run *run, uint32_t player, md_bot_kind bot)
{
    md_bot_destroy(run->bots[player]);
    run->bots[player] = md_bot_create(bot, player, run->seed);
    return run->bots[player] != NULL;
}

void md_run_take_seat(md_run *run, uint32_t player)
{
    md_bot_destroy(run->bots[player]);
    run->bots[player] = NULL;
}
