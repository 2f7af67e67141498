#include "net/session/timeline.h"

#include "core/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The most that one advance spends on true turns that are overdue. One who is catching up has
 * only progress to draw, and must gain on a game that goes on. */
#define SLICE_SECONDS 0.016
#define CATCHING_UP_SECONDS 0.05
#define SLICE_TICKS 2000

static void take_snapshot(const md_run *run, md_bytes *snapshot)
{
    snapshot->size = md_world_snapshot_size(md_run_world(run));
    if (snapshot->size > snapshot->capacity) {
        free(snapshot->data);
        snapshot->capacity = snapshot->size + snapshot->size / 2;
        snapshot->data = md_needed(malloc(snapshot->capacity));
    }
    md_world_snapshot(md_run_world(run), snapshot->data);
}

md_timeline *md_timeline_create(const md_defs *defs, const md_setup *setup,
                                const md_timeline_config *config)
{
    md_timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline)
        return NULL;
    timeline->config = *config;
    timeline->truth = md_run_create(defs, setup, MD_MAX_PLAYERS, MD_BOT_IDLE);
    timeline->forecast = md_run_create(defs, setup, MD_MAX_PLAYERS, MD_BOT_IDLE);
    if (!timeline->truth || !timeline->forecast) {
        md_timeline_destroy(timeline);
        return NULL;
    }
    take_snapshot(timeline->truth, &timeline->origin);
    return timeline;
}

void md_timeline_destroy(md_timeline *timeline)
{
    if (!timeline)
        return;
    md_run_destroy(timeline->truth);
    md_run_destroy(timeline->forecast);
    md_echoes_free(&timeline->echoes);
    free(timeline->origin.data);
    free(timeline->copy.data);
    free(timeline->bookmark.data);
    free(timeline);
}

static double read_stopwatch(const md_timeline *timeline)
{
    const md_timeline_config *config = &timeline->config;
    return config->stopwatch ? config->stopwatch(config->user) : 0.0;
}

static void step(md_timeline *timeline, md_run *run, const md_turn *turn)
{
    double start = read_stopwatch(timeline);
    md_run_step(run, turn->of);
    /* One tick that the system interrupted must not pass for a slow game. */
    double cost = fmin(read_stopwatch(timeline) - start, 4.0 * timeline->tick_cost + 1e-4);
    timeline->tick_cost += (cost - timeline->tick_cost) / 16.0;
}

static void tell(md_timeline *timeline, const md_run *run, uint32_t number, bool catching_up)
{
    bool confirmed = run == timeline->truth;
    md_session_tick tick = {
        .kind = confirmed ? MD_TICK_CONFIRMED : MD_TICK_PREDICTED,
        .first = number > timeline->reached,
        .catching_up = catching_up,
        .world = md_run_world(run),
        .turn = md_run_last_turn(run),
    };
    if (!catching_up)
        tick.fresh = md_echoes_sift(&timeline->echoes, md_view_events(tick.world), confirmed);
    timeline->reached = md_max_u32(timeline->reached, number);
    timeline->config.on_tick(timeline->config.listener, &tick);
}

static md_turn guess(const md_timeline *timeline, uint32_t tick)
{
    const md_tape *tape = timeline->config.tape;
    if (tick < tape->ticks)
        return tape->turns[tick];
    md_turn turn = {0};
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        const md_track *track = timeline->config.tracks[player];
        const md_input *known = track ? md_track_at(track, tick) : NULL;
        if (known)
            turn.of[player] = *known;
        else if (track && track->end > tape->ticks)
            turn.of[player] = md_held(track->last);
        else if (tape->ticks > 0)
            turn.of[player] = md_held(tape->turns[tape->ticks - 1].of[player]);
    }
    return turn;
}

static bool has_guessed_wrong(const md_timeline *timeline)
{
    for (uint32_t tick = timeline->confirmed; tick < timeline->predicted; tick++) {
        md_turn best = guess(timeline, tick);
        if (memcmp(&best, &timeline->guesses[tick % MD_MOST_PREDICTED], sizeof best) != 0)
            return true;
    }
    return false;
}

/* It goes at least as far as the forecast had, so that the picture never goes back. */
static bool confirm(md_timeline *timeline, uint32_t goal, bool catching_up)
{
    double deadline =
        read_stopwatch(timeline) + (catching_up ? CATCHING_UP_SECONDS : SLICE_SECONDS);
    for (uint32_t done = 0; timeline->confirmed < goal; done++) {
        if (done > 0 && timeline->confirmed >= timeline->predicted &&
            (done >= SLICE_TICKS || read_stopwatch(timeline) > deadline))
            return false;
        step(timeline, timeline->truth, &timeline->config.tape->turns[timeline->confirmed++]);
        tell(timeline, timeline->truth, timeline->confirmed, catching_up);
    }
    return true;
}

static void roll_back(md_timeline *timeline)
{
    if (timeline->predicted > timeline->confirmed) {
        timeline->rollbacks++;
        timeline->ticks_rerun += timeline->predicted - timeline->confirmed;
    }
    const md_bytes *copy = md_timeline_snapshot(timeline);
    md_run_restore(timeline->forecast, copy->data, copy->size);
    md_echoes_roll_back(&timeline->echoes);
    timeline->predicted = timeline->confirmed;
    timeline->misled = false;
}

static void predict(md_timeline *timeline, uint32_t target)
{
    if (timeline->misled || timeline->predicted < timeline->confirmed)
        roll_back(timeline);
    while (timeline->predicted < target) {
        md_turn *turn = &timeline->guesses[timeline->predicted % MD_MOST_PREDICTED];
        *turn = guess(timeline, timeline->predicted++);
        step(timeline, timeline->forecast, turn);
        tell(timeline, timeline->forecast, timeline->predicted, false);
    }
}

static void forget_forecast(md_timeline *timeline)
{
    timeline->predicted = 0;
    timeline->misled = true;
}

bool md_timeline_advance(md_timeline *timeline, uint32_t target, bool catching_up)
{
    timeline->misled |= has_guessed_wrong(timeline);
    if (!confirm(timeline, md_min_u32(target, timeline->config.tape->ticks), catching_up))
        return false;
    if (target > timeline->confirmed)
        predict(timeline, md_min_u32(target, timeline->confirmed + MD_MOST_PREDICTED));
    else if (timeline->predicted > timeline->confirmed)
        forget_forecast(timeline);
    return true;
}

const md_world *md_timeline_shown(const md_timeline *timeline)
{
    bool ahead = timeline->predicted > timeline->confirmed;
    return md_run_world(ahead ? timeline->forecast : timeline->truth);
}

const md_bytes *md_timeline_snapshot(md_timeline *timeline)
{
    take_snapshot(timeline->truth, &timeline->copy);
    return &timeline->copy;
}

void md_timeline_mark(md_timeline *timeline)
{
    take_snapshot(timeline->truth, &timeline->bookmark);
}

const md_world *md_timeline_recall(md_timeline *timeline)
{
    forget_forecast(timeline);
    md_run_restore(timeline->forecast, timeline->bookmark.data, timeline->bookmark.size);
    return md_run_world(timeline->forecast);
}

void md_timeline_restart(md_timeline *timeline)
{
    md_run_restore(timeline->truth, timeline->origin.data, timeline->origin.size);
    timeline->confirmed = 0;
    forget_forecast(timeline);
}

bool md_timeline_adopt(md_timeline *timeline, const md_bytes *snapshot, md_check claim)
{
    const md_world *world = md_run_world(timeline->truth);
    if (!md_run_admit(timeline->truth, snapshot->data, snapshot->size) ||
        md_view_run(world).tick != claim.tick || md_world_hash(world) != claim.hash) {
        md_timeline_restart(timeline);
        return false;
    }
    timeline->confirmed = claim.tick;
    forget_forecast(timeline);
    return true;
}
