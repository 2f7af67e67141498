#include "client/app/recording.h"

#include "core/arena.h"
#include "run/opening.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The files have this long to start before the game waits for them. */
#define HEAD_START (MD_TICK_RATE / 2)

enum {
    ARCHIVED,
    COPIED,
    FILE_COUNT
};

struct md_recording {
    md_recording_desc desc;
    md_arena *arena; /* has the lists of the set-up */
    md_errors trouble;
    uint32_t ticks;
    bool whole; /* once it is finished */

    /* While `starting`, these and the description are the starter's. */
    md_recorder *files[FILE_COUNT];
    md_errors start_trouble;

    pthread_t starter;
    bool starting;
    md_turn waiting[HEAD_START];
    uint32_t waiting_count;
};

static void *start_files(void *user)
{
    md_recording *recording = user;
    md_recording_desc *desc = &recording->desc;
    md_path archived = md_archive_path(MD_ARCHIVE_SUSPENDED, desc->hold.name);
    const char *paths[FILE_COUNT] = {
        [ARCHIVED] = archived.text[0] ? archived.text : NULL, [COPIED] = desc->copy};
    bool fits =
        desc->opening.size || md_opening_fits(desc->defs, &desc->setup, &recording->start_trouble);
    if (!desc->opening.size)
        desc->opening = md_opening_write(desc->defs, &desc->setup);
    for (uint32_t i = 0; fits && i < FILE_COUNT; i++)
        if (paths[i])
            recording->files[i] = md_recorder_open(paths[i], &desc->label, &desc->opening,
                                                   desc->so_far.ticks ? &desc->so_far : NULL,
                                                   &recording->start_trouble);
    free(desc->opening.data);
    md_tape_free(&desc->so_far);
    return NULL;
}

static md_cause *copy_causes(md_arena *arena, const md_cause *causes, uint32_t count)
{
    md_cause *copy = md_arena_alloc(arena, count, sizeof *copy);
    for (uint32_t i = 0; i < count; i++)
        copy[i] = causes[i];
    return copy;
}

md_recording *md_recording_start(const md_recording_desc *desc)
{
    md_arena *arena = md_arena_create();
    md_recording *recording = md_arena_alloc(arena, 1, sizeof *recording);
    *recording = (md_recording){.desc = *desc, .arena = arena, .ticks = desc->so_far.ticks};
    md_setup *setup = &recording->desc.setup;
    setup->unlocks.items = copy_causes(arena, setup->unlocks.items, setup->unlocks.count);
    setup->gifts.items = copy_causes(arena, setup->gifts.items, setup->gifts.count);
    recording->starting = pthread_create(&recording->starter, NULL, start_files, recording) == 0;
    if (!recording->starting) {
        start_files(recording);
        recording->trouble = recording->start_trouble;
    }
    return recording;
}

static void close_failed_files(md_recording *recording)
{
    for (uint32_t i = 0; i < FILE_COUNT; i++) {
        if (!recording->files[i] || !md_recorder_has_failed(recording->files[i]))
            continue;
        md_recorder_close(recording->files[i], NULL, &recording->trouble);
        recording->files[i] = NULL;
    }
}

static void await_start(md_recording *recording)
{
    if (!recording->starting)
        return;
    pthread_join(recording->starter, NULL);
    recording->starting = false;
    recording->trouble = recording->start_trouble;
    for (uint32_t i = 0; i < FILE_COUNT; i++)
        for (uint32_t tick = 0; tick < recording->waiting_count; tick++)
            md_recorder_add(recording->files[i], &recording->waiting[tick], NULL);
}

void md_recording_add(md_recording *recording, const md_turn *turn, const md_world *after)
{
    if (!recording)
        return;
    recording->ticks++;
    if (recording->starting && recording->waiting_count < HEAD_START) {
        recording->waiting[recording->waiting_count++] = *turn;
        return;
    }
    await_start(recording);
    for (uint32_t i = 0; i < FILE_COUNT; i++)
        md_recorder_add(recording->files[i], turn, after);
    close_failed_files(recording);
}

void md_recording_add_checked(md_recording *recording, const md_turn *turn, uint64_t hash)
{
    if (!recording)
        return;
    recording->ticks++;
    await_start(recording);
    for (uint32_t i = 0; i < FILE_COUNT; i++)
        md_recorder_add_checked(recording->files[i], turn, hash);
    close_failed_files(recording);
}

void md_recording_flush(md_recording *recording)
{
    if (!recording)
        return;
    await_start(recording);
    for (uint32_t i = 0; i < FILE_COUNT; i++)
        md_recorder_flush(recording->files[i]);
    close_failed_files(recording);
}

static bool same_label(const md_replay_label *a, const md_replay_label *b)
{
    md_bytes first = {0}, second = {0};
    md_replay_label_write(a, &first);
    md_replay_label_write(b, &second);
    bool same = first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
    free(first.data);
    free(second.data);
    return same;
}

void md_recording_relabel(md_recording *recording, const md_replay_label *label)
{
    if (!recording || same_label(label, &recording->desc.label))
        return;
    await_start(recording);
    recording->desc.label = *label;
    for (uint32_t i = 0; i < FILE_COUNT; i++)
        md_recorder_relabel(recording->files[i], label);
}

bool md_recording_finish(md_recording *recording, const md_replay_result *result)
{
    if (!recording)
        return false;
    await_start(recording);
    if (result && result->ticks != recording->ticks)
        result = NULL;
    for (uint32_t i = 0; i < FILE_COUNT; i++) {
        if (recording->files[i] &&
            md_recorder_close(recording->files[i], result, &recording->trouble))
            recording->whole |= i == ARCHIVED;
        recording->files[i] = NULL;
    }
    return recording->whole;
}

void md_recording_destroy(md_recording *recording)
{
    if (!recording)
        return;
    md_recording_finish(recording, NULL);
    md_archive_release(&recording->desc.hold);
    md_errors_free(&recording->trouble);
    md_arena_destroy(recording->arena);
}

bool md_recording_is_archiving(const md_recording *recording)
{
    return recording->starting || recording->files[ARCHIVED];
}

const md_replay_label *md_recording_label(const md_recording *recording)
{
    return &recording->desc.label;
}

md_hold *md_recording_hold(md_recording *recording)
{
    return &recording->desc.hold;
}

md_errors *md_recording_trouble(md_recording *recording)
{
    return &recording->trouble;
}
