/* Horde, whose checkpoints are the largest: the whole process must stay within the cap. */
#include "replay/playback.h"
#include "support/fixture.h"

#include <string.h>
#include <sys/resource.h>

#define MEGABYTE ((size_t)1 << 20)
#define ALL_ELSE 192 /* megabytes: two worlds, the definitions, the tape and the program */

static size_t peak_megabytes(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return (size_t)usage.ru_maxrss / 1024;
}

static void test_horde_stays_within_the_cap(void **state)
{
    (void)state;
    uint32_t ticks = fixture_sweep_size(60, 600) * MD_TICK_RATE;
    size_t cap = fixture_sweep_size(1, MD_CHECKPOINT_MEGABYTES) * MEGABYTE;
    fixture f = fixture_base("horde", "");
    md_replay replay = {.opening.setup = f.setup, .summary.cut_short = true};
    replay.opening.setup.invulnerable = true;
    memset(md_tape_extend(&replay.tape, ticks), 0, ticks * sizeof(md_turn));
    size_t allowed = cap / MEGABYTE + ALL_ELSE;

    md_playback *playback = md_playback_create(&replay, f.defs, cap);
    size_t most = 0;
    for (bool done = false; !done;) {
        done = md_playback_survey(playback, MD_TICK_RATE);
        size_t bytes = md_playback_checkpoint_bytes(playback);
        most = bytes > most ? bytes : most;
        if (md_playback_notes_of(playback)->surveyed == ticks - MD_TICK_RATE)
            md_playback_seek(playback, ticks - 3 * MD_TICK_RATE, UINT32_MAX);
    }
    assert_true(md_playback_seek(playback, ticks / 2, UINT32_MAX));
    print_message("checkpoints: %zu MB; the process: %zu MB of %zu\n", most / MEGABYTE,
                  peak_megabytes(), allowed);
    expect_between("checkpoints", most, 0.75 * (double)cap, cap);
#ifndef __SANITIZE_ADDRESS__ /* which holds on to what is freed */
    expect_between("megabytes", peak_megabytes(), 0, allowed);
#endif
    md_playback_destroy(playback);
    md_tape_free(&replay.tape);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_horde_stays_within_the_cap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
