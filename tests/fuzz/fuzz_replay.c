/* The reader of replays. The first byte of an input says how the rest becomes a file. */
#include "core/random.h"
#include "defs/bytes.h"
#include "fuzz/fuzz.h"
#include "replay/chunks.h"
#include "replay/replay.h"

#include <stdlib.h>

#define SEED_TICKS 6

enum {
    /* Without this it is the file itself. With it, it is chunks: a kind, a size in one byte and a
     * content. They get a head and true checksums, and empty definitions become sound ones. */
    WRAPPED = 1,
    SEALED = 2,
    PACKED = 4 /* the first byte of a reel is its size, and the rest goes to zstd as it is */
};

static md_bytes gameplay;

static void wrap_chunk(md_reader *in, uint8_t how, md_bytes *out, md_chain *chain)
{
    md_chunk chunk = {.kind = (uint8_t)md_read_fixed(in, 1)};
    size_t size = md_read_fixed(in, 1);
    size = size < in->left ? size : in->left;
    const uint8_t *data = md_read(in, size);
    if (!data)
        return;
    bool packed = how & PACKED && chunk.kind == MD_CHUNK_REEL && size > 0;
    bool filled = chunk.kind == MD_CHUNK_DEFS && size == 0;
    chunk.stored = filled ? gameplay.data : data + packed;
    chunk.stored_size = filled ? gameplay.size : size - packed;
    chunk.size = packed ? data[0] : chunk.stored_size;
    md_chunk_put(out, chain, &chunk);
}

static md_bytes file_of(const uint8_t *data, size_t size)
{
    md_reader in = {.next = data, .left = size};
    uint8_t how = (uint8_t)md_read_fixed(&in, 1);
    md_bytes chunks = {0}, file = {0};
    if (!(how & WRAPPED)) {
        md_bytes_put(&file, in.next, in.left);
        return file;
    }
    md_chain chain = {.size = MD_HEAD_SIZE};
    md_bytes_put(&chunks, "", 0);
    while (in.left && !in.failed)
        wrap_chunk(&in, how, &chunks, &chain);
    md_head_write(&file, how & SEALED ? chain.size : 0);
    md_bytes_put(&file, chunks.data, chunks.size);
    free(chunks.data);
    return file;
}

/* Empties `content`. */
static void add_chunk(md_bytes *input, md_chunk_kind kind, md_bytes *content)
{
    fuzz_require(content->size <= UINT8_MAX, "a seed's chunk is too long");
    md_bytes_put_fixed(input, kind, 1);
    md_bytes_put_fixed(input, content->size, 1);
    if (content->size)
        md_bytes_put(input, content->data, content->size);
    free(content->data);
    *content = (md_bytes){0};
}

static void write_notes_of_setup(const fixture *f, md_bytes *out)
{
    md_cause gun = fixture_cause(f, MD_KIND_WEAPON, "gun");
    const char *word = "word";
    md_setup setup = f->setup;
    setup.gifts.items = setup.unlocks.items = &gun;
    setup.gifts.count = setup.unlocks.count = 1;
    setup.words = (md_texts){&word, 1};
    md_bytes opening = md_opening_write(f->defs, &setup);
    md_reader notes = md_opening_split(opening.data, opening.size).setup;
    md_bytes_put(out, notes.next, notes.left);
    free(opening.data);
}

static void write_reel(bool packed, md_bytes *out)
{
    /* A zstd frame of one block, which holds ten bytes as they are. */
    static const uint8_t frame[] = {0x28, 0xb5, 0x2f, 0xfd, 0x20, 40, 0x50, 0, 0};
    /* And then a last block, of thirty zeros: a track in which nothing changes. */
    static const uint8_t run[] = {0xf3, 0, 0, 0};
    if (packed) {
        md_bytes_put_fixed(out, 40, 1);
        md_bytes_put(out, frame, sizeof frame);
        md_bytes_put(out, (uint8_t[10]){30, [9] = 1}, 10);
        md_bytes_put(out, run, sizeof run);
        return;
    }
    md_turn turns[SEED_TICKS] = {0};
    md_rng rng = md_rng_keyed(1, 0);
    for (uint8_t i = 0; i < SEED_TICKS; i++)
        turns[i].of[i % 2] = (md_input){.move_x = MD_AXIS_FULL,
                                        .buttons = (uint8_t)md_rng_bits(&rng),
                                        .command = i,
                                        .aim_x = i};
    md_bytes_put_whole(out, SEED_TICKS);
    md_bytes_put_fixed(out, 1, 8);
    md_turns_write(turns, SEED_TICKS, out);
}

static md_replay *parse(const md_bytes *file)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_parse(file->data, file->size, "fuzz.mdr", &errors);
    fuzz_require(!replay == (errors.errors > 0), "a refusal and an error must go together");
    md_errors_free(&errors);
    return replay;
}

static void seed_with(const fixture *f, uint8_t how)
{
    md_bytes input = {0}, content = {0};
    md_bytes_put_fixed(&input, how, 1);
    md_replay_label_write(&(md_replay_label){.date = 1, .names = {"Zoë"}}, &content);
    add_chunk(&input, MD_CHUNK_LABEL, &content);
    write_notes_of_setup(f, &content);
    add_chunk(&input, MD_CHUNK_SETUP, &content);
    add_chunk(&input, MD_CHUNK_DEFS, &content);
    write_reel(how & PACKED, &content);
    add_chunk(&input, MD_CHUNK_REEL, &content);
    md_replay_result_write(&(md_replay_result){.ticks = how & PACKED ? 30 : SEED_TICKS}, &content);
    add_chunk(&input, MD_CHUNK_RESULT, &content);
    fuzz_seed(input.data, input.size);

    md_bytes file = file_of(input.data, input.size);
    md_replay *replay = parse(&file);
    fuzz_require(replay != NULL, "a seed is refused");
    md_replay_destroy(replay);
    md_bytes_put_fixed(&content, 0, 1);
    md_bytes_put(&content, file.data, file.size);
    fuzz_seed(content.data, content.size);
    free(content.data);
    free(file.data);
    free(input.data);
}

void fuzz_prepare(void)
{
    fixture f = fuzz_mission();
    gameplay = md_defs_to_bytes(f.defs, MD_DEFS_GAMEPLAY);
    seed_with(&f, WRAPPED);
    seed_with(&f, WRAPPED | SEALED);
    seed_with(&f, WRAPPED | SEALED | PACKED);
    fixture_destroy(&f);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    md_bytes file = file_of(data, size);
    md_replay *replay = parse(&file);
    free(file.data);
    if (!replay)
        return;
    fuzz_require(replay->tape.ticks == replay->summary.ticks, "the tape is not as long as it says");
    fuzz_play(replay->opening.defs, &replay->opening.setup, replay->tape.turns, replay->tape.ticks);
    md_replay_destroy(replay);
}
