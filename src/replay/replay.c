#include "replay/replay.h"

#include "core/memory.h"
#include "replay/chunks.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_NOTES_BYTES 4096
#define MOST_REEL_BYTES(ticks) (9 + MD_MOST_TURN_BYTES(ticks))

typedef struct {
    md_chunk_reader chunks;
    md_replay *replay;
    bool peeking;
    bool has_setup, opened, has_result;
    uint32_t notes;
} parser;

static bool read_notes(parser *p, const md_chunk *chunk)
{
    md_replay_summary *summary = &p->replay->summary;
    md_reader in = md_chunk_unpack(&p->chunks, chunk, MOST_NOTES_BYTES);
    if (chunk->kind == MD_CHUNK_LABEL) {
        summary->label = md_replay_label_read(&in);
    } else {
        summary->result = md_replay_result_read(&in);
        p->has_result = true;
        in.failed |= summary->result.ticks != summary->ticks;
    }
    return !in.failed && ++p->notes <= MD_MOST_NOTES;
}

/* An opening's error knows no file. */
static bool build_opening(md_replay *replay, md_origin origin, md_errors *errors)
{
    md_errors found = {0};
    const md_bytes *bytes = &replay->opening_bytes;
    bool built = md_opening_read(&replay->opening, bytes->data, bytes->size, &found);
    if (!built) {
        md_error_at(errors, origin, "cannot play this replay: %s", found.items[0].message);
        md_error_fix(errors, "%s", found.items[0].fix);
    }
    md_errors_free(&found);
    return built;
}

/* The set-up comes first, then the definitions, and each once. */
static bool read_opening(parser *p, const md_chunk *chunk)
{
    bool is_setup = chunk->kind == MD_CHUNK_SETUP;
    if (p->opened || p->has_setup == is_setup)
        return false;
    p->has_setup = true;
    p->opened = !is_setup;
    if (p->peeking)
        return true;
    md_bytes *opening = &p->replay->opening_bytes;
    md_reader in = md_chunk_unpack(&p->chunks, chunk, (size_t)MD_MAX_OPENING_MEGABYTES << 20);
    if (in.left == 0 || opening->size + in.left > (size_t)MD_MAX_OPENING_MEGABYTES << 20)
        return false;
    if (is_setup)
        md_bytes_put_whole(opening, in.left);
    md_bytes_put(opening, in.next, in.left);
    /* Now, so that the memory which this needs is free again before the tape takes its own. */
    if (!is_setup && !build_opening(p->replay, p->chunks.origin, p->chunks.errors))
        p->chunks.failed = true;
    return true;
}

static bool read_reel(parser *p, const md_chunk *chunk)
{
    md_replay *replay = p->replay;
    md_reader in = md_chunk_unpack(&p->chunks, chunk, MOST_REEL_BYTES(MD_REEL_TICKS));
    uint64_t count = md_read_whole(&in), hash = md_read_fixed(&in, 8);
    if (!p->opened || count == 0 || count > MD_REEL_TICKS || chunk->size > MOST_REEL_BYTES(count) ||
        count > MD_LONGEST_TAPE - replay->summary.ticks)
        return false;
    replay->summary.ticks += (uint32_t)count;
    p->has_result = false;
    if (p->peeking)
        return true;
    md_turns_read(&in, md_tape_extend(&replay->tape, (uint32_t)count), (uint32_t)count);
    if (hash)
        md_tape_add_check(&replay->tape, (md_check){replay->tape.ticks, hash});
    return !in.failed && in.left == 0;
}

static bool read_chunk(parser *p, const md_chunk *chunk)
{
    switch (chunk->kind) {
    case MD_CHUNK_LABEL:
    case MD_CHUNK_RESULT:
        return read_notes(p, chunk);
    case MD_CHUNK_SETUP:
    case MD_CHUNK_DEFS:
        return read_opening(p, chunk);
    case MD_CHUNK_REEL:
        return read_reel(p, chunk);
    default:
        return chunk->kind >= 'a' && chunk->kind <= 'z';
    }
}

static bool read_chunks(parser *p, const uint8_t *data, size_t size, md_origin origin,
                        md_errors *errors)
{
    md_chunk_reader *chunks = &p->chunks;
    md_chunks_open(chunks, data, size, origin, errors);
    for (md_chunk chunk; md_chunks_next(chunks, &chunk);)
        if (!read_chunk(p, &chunk))
            md_chunks_refuse(chunks);
    md_chunks_close(chunks);
    if (!chunks->failed && chunks->sealed && !(p->opened && p->has_result))
        md_chunks_refuse(chunks);
    if (!chunks->failed && !p->opened)
        md_error_at(errors, origin, "this recording was cut short before its run began");
    md_replay_summary *summary = &p->replay->summary;
    summary->size = size;
    summary->cut_short = !chunks->sealed;
    if (summary->cut_short)
        summary->result = (md_replay_result){.ticks = summary->ticks};
    return !chunks->failed && p->opened;
}

md_replay *md_replay_parse(const uint8_t *data, size_t size, const char *name, md_errors *errors)
{
    md_origin origin = {.file = name};
    md_replay *replay = md_zeroed(sizeof *replay);
    if (read_chunks(&(parser){.replay = replay}, data, size, origin, errors))
        return replay;
    md_replay_destroy(replay);
    return NULL;
}

/* Returns why it cannot, or null. */
static const char *read_whole_file(int file, md_bytes *bytes)
{
    struct stat about;
    if (file < 0 || fstat(file, &about) != 0)
        return strerror(errno);
    if (!S_ISREG(about.st_mode))
        return "it is not a file";
    if (about.st_size > (off_t)MD_MAX_REPLAY_MEGABYTES << 20)
        return "it is larger than any replay can be";
    *bytes = (md_bytes){.data = md_needed(malloc((size_t)about.st_size + 1)),
                        .capacity = (size_t)about.st_size};
    for (ssize_t got = 1; got > 0; bytes->size += (size_t)got) {
        got = read(file, bytes->data + bytes->size, bytes->capacity - bytes->size);
        if (got < 0)
            return strerror(errno);
    }
    return NULL;
}

static bool read_file(const char *path, md_bytes *bytes, md_errors *errors)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const char *trouble = read_whole_file(file, bytes);
    if (trouble) {
        md_error_at(errors, (md_origin){.file = path}, "cannot read this replay: %s", trouble);
        md_error_fix(errors, "Name a replay of up to %d MB.", MD_MAX_REPLAY_MEGABYTES);
    }
    if (file >= 0)
        close(file);
    return !trouble;
}

md_replay *md_replay_load(const char *path, md_errors *errors)
{
    md_bytes file = {0};
    md_replay *replay =
        read_file(path, &file, errors) ? md_replay_parse(file.data, file.size, path, errors) : NULL;
    free(file.data);
    return replay;
}

void md_replay_destroy(md_replay *replay)
{
    if (!replay)
        return;
    md_opening_free(&replay->opening);
    free(replay->opening_bytes.data);
    md_tape_free(&replay->tape);
    free(replay);
}

bool md_replay_peek(const char *path, md_replay_summary *summary, md_errors *errors)
{
    md_bytes file = {0};
    md_replay replay = {0};
    bool read = read_file(path, &file, errors) &&
                read_chunks(&(parser){.replay = &replay, .peeking = true}, file.data, file.size,
                            (md_origin){.file = path}, errors);
    free(file.data);
    *summary = replay.summary;
    return read;
}
