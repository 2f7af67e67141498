#include "replay/playback.h"

#include "replay/checkpoints.h"
#include "run/run.h"

#include <assert.h>
#include <stdlib.h>

#define SPACING (2 * MD_TICK_RATE) /* ticks between checkpoints, until they are thinned out */

/* A world, and how many of the tape's turns it has had. */
typedef struct {
    md_run *run;
    uint32_t tick;
} cursor;

struct md_playback {
    const md_replay *replay;
    const md_defs *defs;
    cursor head;
    cursor scout; /* has a run only while the survey goes on */
    md_checkpoints checkpoints;
    md_playback_notes notes;
    uint32_t level, standing; /* at the last tick surveyed; a bit for each living player */
};

static md_run *create_run(const md_playback *playback)
{
    return md_run_create(playback->defs, &playback->replay->opening.setup, MD_MAX_PLAYERS,
                         MD_BOT_IDLE);
}

static void mark(md_playback_notes *notes, md_moment_kind kind, uint32_t number)
{
    if (notes->moment_count < MD_MAX_MOMENTS)
        notes->moments[notes->moment_count++] = (md_moment){notes->surveyed, kind, number};
}

/* Levels and deaths are read from the world, since a crowded tick loses events. */
static void find_moments(md_playback *playback, const md_world *world)
{
    md_playback_notes *notes = &playback->notes;
    uint32_t level = md_view_run(world).level, standing = 0;
    if (notes->surveyed && level > playback->level)
        mark(notes, MD_MOMENT_LEVEL, level);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body_at(world, i);
        if (body.id && body.alive)
            standing |= 1u << i;
        else if (body.id && (playback->standing >> i & 1))
            mark(notes, MD_MOMENT_DEATH, i + 1);
    }
    playback->level = level;
    playback->standing = standing;
    md_events events = md_view_events(world);
    for (const md_event *event = events.items; event < events.items + events.count; event++)
        if (event->kind == MD_EVENT_OBJECTIVE && md_to_int(event->amount) == MD_GOAL_MET)
            mark(notes, MD_MOMENT_OBJECTIVE, event->subject);
}

static bool is_as_recorded(const md_replay *replay, const md_world *world, uint32_t tick)
{
    const md_check *check = md_tape_check_at(&replay->tape, tick);
    const md_replay_summary *summary = &replay->summary;
    bool final = tick == replay->tape.ticks && !summary->cut_short;
    return (!check || check->hash == md_world_hash(world)) &&
           (!final || summary->result.hash == md_world_hash(world));
}

/* For the first world to reach a tick. */
static void take_in(md_playback *playback, const cursor *first)
{
    md_playback_notes *notes = &playback->notes;
    const md_world *world = md_run_world(first->run);
    notes->surveyed = first->tick;
    find_moments(playback, world);
    if (!notes->differs && !is_as_recorded(playback->replay, world, first->tick)) {
        notes->differs = true;
        notes->differs_at = first->tick;
    }
}

md_playback *md_playback_create(const md_replay *replay, const md_defs *defs,
                                size_t checkpoint_bytes)
{
    md_playback *playback = calloc(1, sizeof *playback);
    if (!playback)
        return NULL;
    playback->replay = replay;
    playback->defs = defs;
    playback->checkpoints.most_bytes = checkpoint_bytes;
    playback->head.run = create_run(playback);
    if (playback->head.run)
        md_checkpoints_lay(&playback->checkpoints, md_playback_world(playback), 0);
    if (!playback->checkpoints.count) {
        md_playback_destroy(playback);
        return NULL;
    }
    take_in(playback, &playback->head);
    return playback;
}

void md_playback_destroy(md_playback *playback)
{
    if (!playback)
        return;
    md_run_destroy(playback->head.run);
    md_run_destroy(playback->scout.run);
    md_checkpoints_free(&playback->checkpoints);
    free(playback);
}

const md_world *md_playback_world(const md_playback *playback)
{
    return md_run_world(playback->head.run);
}

uint32_t md_playback_tick(const md_playback *playback)
{
    return playback->head.tick;
}

const md_playback_notes *md_playback_notes_of(const md_playback *playback)
{
    return &playback->notes;
}

size_t md_playback_checkpoint_bytes(const md_playback *playback)
{
    return playback->checkpoints.bytes;
}

static void step(md_playback *playback, cursor *moved)
{
    md_run_step(moved->run, playback->replay->tape.turns[moved->tick++].of);
    if (moved->tick > playback->notes.surveyed)
        take_in(playback, moved);
    if (moved->tick % SPACING == 0)
        md_checkpoints_lay(&playback->checkpoints, md_run_world(moved->run), playback->head.tick);
}

/* Puts it at the latest place, up to that tick, that can be reached without stepping. */
static void leap(const md_playback *playback, cursor *moved, uint32_t tick)
{
    const md_checkpoint *checkpoint = md_checkpoint_before(&playback->checkpoints, tick);
    if (moved->tick <= tick && moved->tick >= checkpoint->tick)
        return;
    bool restored = md_run_restore(moved->run, checkpoint->snapshot, checkpoint->size);
    assert(restored);
    (void)restored;
    moved->tick = checkpoint->tick;
}

static bool approach(md_playback *playback, cursor *moved, uint32_t tick, uint32_t most)
{
    tick = md_min_u32(tick, playback->replay->tape.ticks);
    leap(playback, moved, tick);
    for (; most > 0 && moved->tick < tick; most--)
        step(playback, moved);
    return moved->tick == tick;
}

bool md_playback_step(md_playback *playback)
{
    if (playback->head.tick == playback->replay->tape.ticks)
        return false;
    step(playback, &playback->head);
    return true;
}

bool md_playback_seek(md_playback *playback, uint32_t tick, uint32_t most)
{
    return approach(playback, &playback->head, tick, most);
}

bool md_playback_survey(md_playback *playback, uint32_t most)
{
    cursor *scout = &playback->scout;
    uint32_t length = playback->replay->tape.ticks;
    if (playback->notes.surveyed < length) {
        scout->run = scout->run ? scout->run : create_run(playback);
        if (scout->run && !approach(playback, scout, length, most))
            return false;
    }
    md_run_destroy(scout->run);
    *scout = (cursor){0};
    return true;
}
