#include "core/random.h"
#include "run/tape.h"
#include "support/expect.h"

#include <stdlib.h>

#define MOST 40

/* Each byte is now and then new, so both small and wrapping differences occur. */
static void draw_turns(md_turn *turns, uint32_t count, uint32_t odds, md_rng *rng)
{
    md_turn turn = {0};
    for (uint32_t tick = 0; tick < count; tick++) {
        for (size_t i = 0; i < sizeof turn; i++)
            if (md_rng_below(rng, odds) == 0)
                ((uint8_t *)&turn)[i] = (uint8_t)md_rng_bits(rng);
        turns[tick] = turn;
    }
}

static void test_any_turns_come_back_within_their_bound(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 300; seed++) {
        md_rng rng = md_rng_keyed(seed, 0);
        md_turn turns[MOST], back[MOST];
        uint32_t count = 1 + seed % MOST;
        draw_turns(turns, count, 1u << seed % 11, &rng);
        md_bytes bytes = {0};
        md_turns_write(turns, count, &bytes);
        assert_in_range(bytes.size, 1, MD_MOST_TURN_BYTES(count));

        md_reader in = {.next = bytes.data, .left = bytes.size};
        assert_true(md_turns_read(&in, back, count));
        assert_int_equal(in.left, 0);
        assert_memory_equal(back, turns, count * sizeof *turns);
        in = (md_reader){.next = bytes.data, .left = md_rng_below(&rng, (uint32_t)bytes.size)};
        assert_false(md_turns_read(&in, back, count));
        free(bytes.data);
    }
}

static void test_the_bytes_are_those_of_the_manual(void **state)
{
    (void)state;
    const md_turn turns[] = {{.of[1] = {.move_x = -1, .aim_y = 100}},
                             {.of[1] = {.move_x = -1, .buttons = 1, .aim_y = 98}}};
    const uint8_t want[] = {2, 0x41, 0x44, 1, 2, 0xc8, 1, 3};
    md_bytes bytes = {0};
    md_turns_write(turns, MD_COUNT(turns), &bytes);
    assert_int_equal(bytes.size, sizeof want);
    assert_memory_equal(bytes.data, want, sizeof want);
    free(bytes.data);
}

static void test_a_fifth_player_or_an_eighth_field_is_refused(void **state)
{
    (void)state;
    static const uint8_t cases[][8] = {{0x10}, {1, 0x80}, {1, 1, 0x80, 0x80, 0x80, 0x80, 0x10}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_turn turn;
        assert_false(md_turns_read(&(md_reader){.next = cases[i], .left = 8}, &turn, 1));
    }
}

static void test_a_tape_keeps_its_checks_in_order_and_can_be_cut(void **state)
{
    (void)state;
    md_tape tape = {0};
    for (uint32_t tick = 0; tick < 1000; tick++) {
        *md_tape_extend(&tape, 1) = (md_turn){.of[0].aim_x = (int32_t)tick};
        if (tape.ticks % 10 == 0)
            assert_true(md_tape_add_check(&tape, (md_check){tape.ticks, 7 + tape.ticks}));
    }
    assert_false(md_tape_add_check(&tape, (md_check){1000, 1}));
    assert_null(md_tape_extend(&tape, MD_LONGEST_TAPE - 999));
    assert_null(md_tape_check_at(&tape, 15));
    md_tape_cut(&tape, 500);
    assert_int_equal(tape.ticks, 500);
    assert_int_equal(tape.turns[499].of[0].aim_x, 499);
    assert_int_equal(md_tape_check_at(&tape, 500)->hash, 507);
    assert_null(md_tape_check_at(&tape, 510));
    md_tape_free(&tape);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_turns_come_back_within_their_bound),
        cmocka_unit_test(test_the_bytes_are_those_of_the_manual),
        cmocka_unit_test(test_a_fifth_player_or_an_eighth_field_is_refused),
        cmocka_unit_test(test_a_tape_keeps_its_checks_in_order_and_can_be_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
