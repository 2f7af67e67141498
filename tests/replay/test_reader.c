/* Files that are damaged, made up or from later versions. */
#include "core/hash.h"
#include "core/notes.h"
#include "defs/bytes.h"
#include "replay/forgery.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TICKS (3 * MD_REEL_TICKS + 7)
#define ONE_IDLE_TICK "\1\0\0\0\0\0\0\0\0\0"

static md_bytes sample(bool sealed)
{
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, scratch_path("sample.mdr").text, NULL);
    take_play(&f, recorder, TICKS);
    if (sealed)
        take_close(&f, recorder);
    else
        assert_true(md_recorder_close(recorder, NULL, NULL));
    fixture_destroy(&f);
    return bytes_of("sample.mdr");
}

/* How many ticks it has, or -1 if it is refused. What is accepted must be a true beginning of the
 * sample that says that it was cut short. */
static int32_t ticks_left(const uint8_t *data, size_t size)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_parse(data, size, "x.mdr", &errors);
    assert_int_equal(errors.errors, replay ? 0 : 1);
    md_errors_free(&errors);
    if (!replay)
        return -1;
    assert_true(replay->summary.cut_short);
    uint32_t ticks = replay->tape.ticks;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        md_turn want = wild_turn(tick);
        assert_memory_equal(&replay->tape.turns[tick], &want, sizeof want);
    }
    md_replay_destroy(replay);
    return (int32_t)ticks;
}

static void test_a_sealed_file_is_refused_if_cut_altered_or_added_to(void **state)
{
    (void)state;
    md_bytes file = sample(true);
    for (size_t i = 0; i < file.size; i++) {
        assert_int_equal(ticks_left(file.data, i), -1);
        uint8_t flip = (uint8_t)(1 << i % 8);
        file.data[i] ^= flip;
        assert_int_equal(ticks_left(file.data, file.size), -1);
        file.data[i] ^= flip;
    }
    put_bytes("cut.mdr", file.data, file.size - 1);
    expect_refused("cut.mdr", "truncated");
    md_bytes_put(&file, "", 1);
    put_bytes("long.mdr", file.data, file.size);
    expect_refused("long.mdr", "damaged or altered");
    free(file.data);
}

static void test_a_file_that_is_not_sealed_plays_as_far_as_it_goes(void **state)
{
    (void)state;
    md_bytes file = sample(false);
    int32_t before = -1;
    uint32_t steps = 0;
    for (size_t size = 0; size <= file.size; size++) {
        int32_t ticks = ticks_left(file.data, size);
        assert_in_range(ticks - before, 0, MD_REEL_TICKS);
        steps += ticks != before;
        before = ticks;
    }
    assert_int_equal(before, TICKS);
    expect_equal("the opening and four reels", steps, 5);
    free(file.data);
}

static void test_no_flipped_byte_is_misread_in_a_file_that_is_not_sealed(void **state)
{
    (void)state;
    md_bytes file = sample(false);
    for (size_t i = 0; i < file.size; i++) {
        uint8_t flip = (uint8_t)(1 << i % 8);
        file.data[i] ^= flip;
        assert_true(ticks_left(file.data, file.size) < TICKS);
        file.data[i] ^= flip;
    }
    free(file.data);
}

static void test_zeros_left_by_a_loss_of_power_end_the_recording(void **state)
{
    (void)state;
    md_bytes file = sample(false);
    md_bytes_put(&file, (uint8_t[500]){0}, 500);
    assert_int_equal(ticks_left(file.data, file.size), TICKS);
    memset(file.data + file.size - 510, 0, 10);
    assert_int_equal(ticks_left(file.data, file.size), 3 * MD_REEL_TICKS);
    free(file.data);
}

static void test_what_is_no_replay_is_named_as_such(void **state)
{
    (void)state;
    scratch_write("empty.mdr", "");
    expect_refused("empty.mdr", "not a Madder replay");
    scratch_write("text.mdr", "Dear sir or madam, this is long enough for a head.");
    expect_refused("text.mdr", "not a Madder replay");
    expect_refused("missing.mdr", "No such file");
    expect_refused(".", "not a file");
    assert_int_equal(mkfifo(scratch_path("pipe.mdr").text, 0600), 0);
    expect_refused("pipe.mdr", "not a file");
}

static void test_newer_versions_are_named_as_such(void **state)
{
    (void)state;
    md_bytes head = {0};
    md_bytes_put(&head, "MADDERRP\2\0\0\0\0\0\0\0", 16);
    md_bytes_put_fixed(&head, md_hash_bytes(0, head.data, head.size), 4);
    put_bytes("format.mdr", head.data, head.size);
    free(head.data);
    expect_refused("format.mdr", "from a newer version of Madder (format 2)");

    forgery f = {0};
    FORGE(&f, 'S', "rules\000999\0shiny\0yes\0");
    FORGE(&f, 'D', "of no format that we know");
    forge_file(&f, "rules.mdr", false);
    expect_refused("rules.mdr", "the rules of a newer version");

    FORGE(&f, 'S', BARE_SETUP);
    FORGE(&f, 'D', "MDEF\2");
    forge_file(&f, "defs.mdr", false);
    expect_refused("defs.mdr", "in a newer format");
}

static void test_what_a_later_version_may_add_is_skipped(void **state)
{
    (void)state;
    forgery f = {0};
    FORGE(&f, 'L', "weather\0fine\0mode\0bare\0");
    FORGE(&f, 'S', BARE_SETUP);
    FORGE(&f, 'x', "a picture, say");
    forge_bare_defs(&f);
    FORGE(&f, 'I', ONE_IDLE_TICK);
    FORGE(&f, 'R', "style\0009\0ticks\0001\0");
    forge_file(&f, "later.mdr", true);
    md_replay *replay = load("later.mdr");
    assert_string_equal(replay->summary.label.mode, "bare");
    assert_int_equal(replay->summary.result.ticks, 1);
    md_replay_destroy(replay);
}

static void test_chunks_out_of_order_are_refused(void **state)
{
    (void)state;
    /* The result says that there is one tick. */
    static const char *const orders[] = {"DSIR", "SIDR",  "SSDIR", "SDDIR", "SDSIR", "SDI",
                                         "SDR",  "SDIRI", "SDIIR", "SDXIR", "IR",    ""};
    for (size_t i = 0; i < MD_COUNT(orders); i++) {
        forgery f = {0};
        for (const char *kind = orders[i]; *kind; kind++) {
            if (*kind == 'S')
                FORGE(&f, 'S', BARE_SETUP);
            else if (*kind == 'D')
                forge_bare_defs(&f);
            else if (*kind == 'R')
                FORGE(&f, 'R', "ticks\0001\0");
            else
                FORGE(&f, *kind, ONE_IDLE_TICK);
        }
        forge_file(&f, "order.mdr", true);
        expect_refused("order.mdr", "damaged or altered");
    }
}

static void test_a_set_up_that_makes_no_sense_is_refused(void **state)
{
    (void)state;
    static const char *const notes[][2] = {
        {"mode", "nowhere"},
        {"mode", ""},
        {"rules", "0"},
        {"level", "nowhere"},
        {"players", "5"},
        {"creatures", "99999999"},
        {"gift", "gun"},
        {"gift", "weapon."},
        {"gift", "status.bare"},
        {"gift", "faction.good"},
        {"unlock", "creature.dummy"},
        {"word", ""},
        {"word", "abcdefghijklmnopqrstuvwxyzabcdefg"},
        {"invulnerable", "yes"},
        {"shiny", "1"},
    };
    for (size_t i = 0; i < MD_COUNT(notes); i++) {
        md_bytes setup = {0};
        md_bytes_put(&setup, BARE_SETUP, sizeof BARE_SETUP - 1);
        md_note_put(&setup, notes[i][0], notes[i][1]);
        forgery f = {0};
        forge_chunk(&f, 'S', setup.data, setup.size);
        forge_bare_defs(&f);
        char name[32];
        snprintf(name, sizeof name, "%s_%zu.mdr", notes[i][0], i);
        forge_file(&f, name, false);
        expect_refused(name, "the set-up of this run is damaged");
        free(setup.data);
    }
}

static void expect_defs_refused(const md_defs *defs, const char *part)
{
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    forgery f = {0};
    FORGE(&f, 'S', BARE_SETUP);
    forge_chunk(&f, 'D', bytes.data, bytes.size);
    forge_file(&f, "schema.mdr", false);
    expect_refused("schema.mdr", part);
    free(bytes.data);
}

static void test_definitions_that_break_the_schema_are_refused(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_weapon_def *gun = (md_weapon_def *)&f.defs->weapons[1];
    gun->clip = -3;
    expect_defs_refused(f.defs, "weapon \"gun\": clip is -3");
    gun->clip = 5;
    ((md_projectile_def *)&f.defs->projectiles[1])->id = "\033[2Jslug";
    expect_defs_refused(f.defs, "slug");
    assert_int_equal(MADDER("replay", "verify", scratch_path("schema.mdr").text), 1);
    expect_text("madder.err", "?[2Jslug");
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_sealed_file_is_refused_if_cut_altered_or_added_to),
        SCRATCH_TEST(test_a_file_that_is_not_sealed_plays_as_far_as_it_goes),
        SCRATCH_TEST(test_no_flipped_byte_is_misread_in_a_file_that_is_not_sealed),
        SCRATCH_TEST(test_zeros_left_by_a_loss_of_power_end_the_recording),
        SCRATCH_TEST(test_what_is_no_replay_is_named_as_such),
        SCRATCH_TEST(test_newer_versions_are_named_as_such),
        SCRATCH_TEST(test_what_a_later_version_may_add_is_skipped),
        SCRATCH_TEST(test_chunks_out_of_order_are_refused),
        SCRATCH_TEST(test_a_set_up_that_makes_no_sense_is_refused),
        SCRATCH_TEST(test_definitions_that_break_the_schema_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
