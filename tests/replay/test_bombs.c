/* Files that are made to cost as much as they can. Each must be refused within the memory that
 * docs/replays.md states. The time that it took is printed. */
#include "core/notes.h"
#include "defs/tree.h"
#include "replay/forgery.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define MOST_MEGABYTES 512
#define OPENING_BYTES ((size_t)MD_MAX_OPENING_MEGABYTES << 20)

static double seconds_of(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           1e-6 * (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
}

static void expect_defused(const char *part)
{
    struct rusage before, after;
    getrusage(RUSAGE_CHILDREN, &before);
    assert_int_equal(MADDER("replay", "verify", scratch_path("bomb.mdr").text), 1);
    getrusage(RUSAGE_CHILDREN, &after);
    expect_text("madder.err", part);
    print_message("refused in %.2f s; %ld MB at most so far\n",
                  seconds_of(&after) - seconds_of(&before), after.ru_maxrss >> 10);
#ifndef __SANITIZE_ADDRESS__
    assert_in_range(after.ru_maxrss >> 10, 0, MOST_MEGABYTES);
#endif
}

static void expect_forgery_defused(forgery *f, const char *part)
{
    forge_file(f, "bomb.mdr", false);
    expect_defused(part);
}

static void test_a_file_that_is_too_large(void **state)
{
    (void)state;
    scratch_write("bomb.mdr", "MADDERRP");
    off_t size = ((off_t)MD_MAX_REPLAY_MEGABYTES << 20) + 1;
    assert_int_equal(truncate(scratch_path("bomb.mdr").text, size), 0);
    expect_defused("larger than any replay");
}

/* A Zstandard frame that does not say its size: four bytes for each 128 KB of zeros. */
static md_bytes frame_of_zeros(uint64_t size)
{
    const uint32_t block = 128 << 10, repeated = 2;
    md_bytes frame = {0};
    md_bytes_put(&frame, "\x28\xb5\x2f\xfd\0\x38", 6);
    for (uint64_t left = size / block; left > 0; left--)
        md_bytes_put_fixed(&frame, block << 3 | repeated | (left == 1), 4);
    return frame;
}

static void test_frames_that_unpack_to_gigabytes(void **state)
{
    (void)state;
    const uint64_t huge = UINT64_C(64) << 30, large = OPENING_BYTES / 2;
    const struct {
        char kind;
        uint64_t claimed, real;
        const char *refusal;
    } cases[] = {
        {'D', huge, huge, "damaged"},
        {'D', large, huge, "damaged"},
        {'I', large, large, "damaged"},
        {'L', large, large, "damaged"},
        {'D', large, large, "not Madder definitions"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        forgery f = {0};
        FORGE(&f, 'S', BARE_SETUP);
        md_bytes frame = frame_of_zeros(cases[i].real);
        md_chunk_put(&f.chunks, &f.chain,
                     &(md_chunk){(uint8_t)cases[i].kind, frame.data, frame.size, cases[i].claimed});
        free(frame.data);
        expect_forgery_defused(&f, cases[i].refusal);
    }
}

static void forge_often(forgery *f, char kind, const md_bytes *content, uint32_t times)
{
    forgery once = {0};
    forge_chunk(&once, kind, content->data, content->size);
    md_reader in = {.next = once.chunks.data + 1, .left = once.chunks.size - 1};
    md_chunk chunk = {.kind = (uint8_t)kind, .stored_size = md_read_whole(&in)};
    chunk.size = md_read_whole(&in);
    chunk.stored = in.next;
    for (uint32_t i = 0; i < times; i++)
        md_chunk_put(&f->chunks, &f->chain, &chunk);
    free(once.chunks.data);
}

/* Four players, each of whose fields changes in every tick. */
static void forge_reels(forgery *f, uint32_t count)
{
    md_turn turns[MD_REEL_TICKS] = {0};
    for (uint32_t tick = 0; tick < MD_REEL_TICKS; tick += 2)
        for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
            turns[tick].of[i] = (md_input){-128, -128, 255, 255, INT32_MIN, INT32_MIN, INT32_MIN};
    md_bytes reel = {0};
    md_bytes_put_whole(&reel, MD_REEL_TICKS);
    md_bytes_put_fixed(&reel, 1, 8);
    md_turns_write(turns, MD_REEL_TICKS, &reel);
    forge_often(f, MD_CHUNK_REEL, &reel, count);
    free(reel.data);
}

static void test_a_tape_that_is_too_long(void **state)
{
    (void)state;
    forgery f = {0};
    FORGE(&f, 'S', BARE_SETUP);
    forge_bare_defs(&f);
    forge_reels(&f, MD_LONGEST_TAPE / MD_REEL_TICKS + 1);
    expect_forgery_defused(&f, "damaged");
}

static void test_too_many_chunks(void **state)
{
    (void)state;
    md_bytes notes = {0};
    while (notes.size < 4000)
        md_note_put(&notes, "", "");
    for (const char *kind = "Lx"; *kind; kind++) {
        forgery f = {0};
        FORGE(&f, 'S', BARE_SETUP);
        forge_bare_defs(&f);
        forge_often(&f, *kind, &notes, MD_MOST_CHUNKS);
        expect_forgery_defused(&f, "damaged");
    }
    free(notes.data);
}

static void put_key(md_bytes *out, const char *key)
{
    md_bytes_put(out, "\1\0", 2);
    md_bytes_put_whole(out, strlen(key));
    md_bytes_put(out, key, strlen(key));
}

/* As many values as there can be: definitions of a kind, each with one key thousands of times. */
static md_bytes crowded_defs(const char *kind, const char *key)
{
    const uint32_t rows = MD_MAX_VALUES / (MD_MAX_LIST + 1);
    md_bytes defs = {0};
    md_bytes_put(&defs, "MDEF\1\0", 6);
    md_bytes_put(&defs, (uint8_t[]){MD_VALUE_TABLE, 1}, 2);
    put_key(&defs, kind);
    md_bytes_put_whole(&defs, MD_VALUE_TABLE);
    md_bytes_put_whole(&defs, rows);
    for (uint32_t row = 0; row < rows; row++) {
        char id[16];
        snprintf(id, sizeof id, "a%u", row);
        put_key(&defs, id);
        md_bytes_put_whole(&defs, MD_VALUE_TABLE);
        md_bytes_put_whole(&defs, MD_MAX_LIST);
        for (uint32_t i = 0; i < MD_MAX_LIST; i++) {
            /* It is the third name, once it has been spelt out. */
            if (row || i)
                md_bytes_put(&defs, "\1\3", 2);
            else
                put_key(&defs, key);
            md_bytes_put_whole(&defs, MD_VALUE_NIL);
        }
    }
    return defs;
}

static void test_two_million_values(void **state)
{
    (void)state;
    static const char *const cases[][3] = {{"creature", "no_such_field", "unknown field"},
                                           {"perk", "on", "is given twice"}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        forgery f = {0};
        FORGE(&f, 'S', BARE_SETUP);
        forge_defs(&f, crowded_defs(cases[i][0], cases[i][1]));
        expect_forgery_defused(&f, cases[i][2]);
    }
}

static void test_millions_of_words(void **state)
{
    (void)state;
    md_bytes setup = {0};
    md_bytes_put(&setup, BARE_SETUP, sizeof BARE_SETUP - 1);
    while (setup.size < OPENING_BYTES - 100000)
        md_note_put(&setup, "word", "a");
    md_note_put(&setup, "word", "");
    forgery f = {0};
    forge_chunk(&f, 'S', setup.data, setup.size);
    free(setup.data);
    forge_bare_defs(&f);
    expect_forgery_defused(&f, "set-up");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_file_that_is_too_large),
        SCRATCH_TEST(test_frames_that_unpack_to_gigabytes),
        SCRATCH_TEST(test_too_many_chunks),
        SCRATCH_TEST(test_millions_of_words),
        SCRATCH_TEST(test_a_tape_that_is_too_long),
        SCRATCH_TEST(test_two_million_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
