#include "replay/recorder.h"

#include "core/memory.h"
#include "replay/chunks.h"
#include "replay/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A hash reads every creature, so a crowd gets one at fewer reels: one more for each of these. */
#define CREATURES_TO_A_REEL 20000

struct md_recorder {
    char *path;
    int file;
    const char *trouble; /* why it gave up */
    md_chain chain;
    uint32_t ticks, labels;
    md_turn reel[MD_REEL_TICKS];
    uint32_t reel_count;
    uint32_t unchecked;      /* reels since the last hash */
    md_replay_result ending; /* MD_RUNNING until a world was seen whose run is over */
};

static void write_at(md_recorder *recorder, const md_bytes *bytes, size_t offset)
{
    for (size_t done = 0; done < bytes->size && !recorder->trouble;) {
        ssize_t wrote =
            pwrite(recorder->file, bytes->data + done, bytes->size - done, (off_t)(offset + done));
        if (wrote > 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            recorder->trouble = strerror(errno);
    }
}

static void write_head(md_recorder *recorder, size_t sealed_size)
{
    md_bytes head = {0};
    md_head_write(&head, sealed_size);
    write_at(recorder, &head, 0);
    free(head.data);
}

static void write_chunk(md_recorder *recorder, md_chunk_kind kind, const uint8_t *content,
                        size_t size)
{
    if (recorder->trouble)
        return;
    md_bytes chunk = {0};
    size_t offset = recorder->chain.size;
    md_chunk_write(&chunk, &recorder->chain, kind, content, size);
    if (recorder->chain.size > (size_t)MD_MAX_REPLAY_MEGABYTES << 20 ||
        recorder->chain.count > MD_MOST_CHUNKS)
        recorder->trouble = "it is as large as a replay can be";
    write_at(recorder, &chunk, offset);
    free(chunk.data);
}

/* In two chunks, so that replays with equal definitions have most of their bytes in common, which
 * an archive of them can use. */
static void write_opening(md_recorder *recorder, const md_bytes *opening)
{
    md_opening_parts parts = md_opening_split(opening->data, opening->size);
    write_chunk(recorder, MD_CHUNK_SETUP, parts.setup.next, parts.setup.left);
    write_chunk(recorder, MD_CHUNK_DEFS, parts.defs.next, parts.defs.left);
}

/* A hash of 0 stands for none. */
static void write_reel(md_recorder *recorder, uint64_t hash)
{
    if (recorder->reel_count == 0)
        return;
    md_bytes reel = {0};
    md_bytes_put_whole(&reel, recorder->reel_count);
    md_bytes_put_fixed(&reel, hash, 8);
    md_turns_write(recorder->reel, recorder->reel_count, &reel);
    write_chunk(recorder, MD_CHUNK_REEL, reel.data, reel.size);
    free(reel.data);
    recorder->reel_count = 0;
    recorder->unchecked = hash ? 0 : recorder->unchecked + 1;
}

/* Returns whether the reel is due: at every whole two seconds of the run. */
static bool add_turn(md_recorder *recorder, const md_turn *turn)
{
    if (recorder->ticks == MD_LONGEST_TAPE)
        recorder->trouble = "it is as long as a replay can be";
    if (recorder->trouble)
        return false;
    recorder->reel[recorder->reel_count++] = *turn;
    return ++recorder->ticks % MD_REEL_TICKS == 0;
}

static void write_tape(md_recorder *recorder, const md_tape *tape)
{
    for (uint32_t tick = 0; tick < tape->ticks; tick++) {
        const md_check *check = md_tape_check_at(tape, tick + 1);
        if (add_turn(recorder, &tape->turns[tick]) || check)
            write_reel(recorder, check ? check->hash : 0);
    }
    write_reel(recorder, 0);
}

static void report(const md_recorder *recorder, md_errors *errors)
{
    md_error_at(errors, (md_origin){.file = recorder->path}, "cannot write this replay: %s",
                recorder->trouble);
    md_error_fix(errors, "Check that its folder exists, can be written to and has room.");
}

static void destroy(md_recorder *recorder)
{
    if (recorder->file >= 0)
        close(recorder->file);
    free(recorder->path);
    free(recorder);
}

md_recorder *md_recorder_open(const char *path, const md_replay_label *label,
                              const md_bytes *opening, const md_tape *so_far, md_errors *errors)
{
    md_recorder *recorder = md_zeroed(sizeof *recorder);
    recorder->path = md_needed(strdup(path));
    md_bytes draft = {0};
    md_bytes_print(&draft, "%s.new", path);
    struct stat about;
    bool in_the_way = stat(path, &about) == 0 && !S_ISREG(about.st_mode);
    recorder->file =
        in_the_way ? -1 : open((char *)draft.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (recorder->file < 0)
        recorder->trouble = in_the_way ? "it is not a file" : strerror(errno);
    else if (opening->size > (size_t)MD_MAX_OPENING_MEGABYTES << 20)
        recorder->trouble = "its definitions and words are larger than a replay can hold";

    recorder->chain.size = MD_HEAD_SIZE;
    write_head(recorder, 0);
    md_recorder_relabel(recorder, label);
    write_opening(recorder, opening);
    if (so_far)
        write_tape(recorder, so_far);
    if (!recorder->trouble &&
        ((so_far && fsync(recorder->file) != 0) || rename((char *)draft.data, path) != 0))
        recorder->trouble = strerror(errno);

    if (recorder->trouble) {
        if (recorder->file >= 0)
            unlink((char *)draft.data);
        report(recorder, errors);
        destroy(recorder);
        recorder = NULL;
    }
    free(draft.data);
    return recorder;
}

void md_recorder_add(md_recorder *recorder, const md_turn *turn, const md_world *after)
{
    if (!recorder || recorder->ending.outcome != MD_RUNNING)
        return;
    bool due = add_turn(recorder, turn);
    if (after && md_view_run(after).outcome != MD_RUNNING) {
        recorder->ending = md_replay_result_of(after);
        write_reel(recorder, recorder->ending.hash);
        return;
    }
    if (!due)
        return;
    bool checked = after && recorder->unchecked >= md_view_run(after).alive / CREATURES_TO_A_REEL;
    write_reel(recorder, checked ? md_world_hash(after) : 0);
}

void md_recorder_add_checked(md_recorder *recorder, const md_turn *turn, uint64_t hash)
{
    if (!recorder || recorder->ending.outcome != MD_RUNNING)
        return;
    add_turn(recorder, turn);
    write_reel(recorder, hash);
}

void md_recorder_flush(md_recorder *recorder)
{
    if (recorder)
        write_reel(recorder, 0);
}

void md_recorder_relabel(md_recorder *recorder, const md_replay_label *label)
{
    /* With one more, and its result, the file would be refused. */
    if (!recorder || recorder->labels == MD_MOST_NOTES - 1)
        return;
    recorder->labels++;
    md_bytes notes = {0};
    md_replay_label_write(label, &notes);
    write_chunk(recorder, MD_CHUNK_LABEL, notes.data, notes.size);
    free(notes.data);
}

bool md_recorder_has_failed(const md_recorder *recorder)
{
    return recorder->trouble != NULL;
}

static void seal(md_recorder *recorder, const md_replay_result *result)
{
    md_bytes notes = {0};
    md_replay_result_write(result, &notes);
    write_chunk(recorder, MD_CHUNK_RESULT, notes.data, notes.size);
    free(notes.data);
    /* The head must not promise more than is on the disk. */
    if (!recorder->trouble && fsync(recorder->file) != 0)
        recorder->trouble = strerror(errno);
    write_head(recorder, recorder->chain.size);
}

bool md_recorder_close(md_recorder *recorder, const md_replay_result *result, md_errors *errors)
{
    if (!recorder)
        return true;
    if (result && recorder->ending.outcome != MD_RUNNING)
        result = &recorder->ending;
    bool sealing = result && result->ticks == recorder->ticks;
    write_reel(recorder, sealing ? result->hash : 0);
    if (sealing)
        seal(recorder, result);
    else if (result && !recorder->trouble)
        recorder->trouble = "its result is not that of its last tick";
    bool whole = !recorder->trouble;
    if (!whole)
        report(recorder, errors);
    destroy(recorder);
    return whole;
}
