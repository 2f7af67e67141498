/* sim --record, replay verify and replay info, as a user runs them. */
#include "cli/program.h"
#include "defs/bytes.h"
#include "replay/forgery.h"

#include <stdlib.h>
#include <string.h>

#define NAME "мой забег.mdr"
#define PATH (scratch_path(NAME).text)
#define RELEASED MD_SOURCE_DIR "/tests/replay/corpus/tutorial.mdr"

static void expect_same(const json_t *got, const json_t *want, const char *const *keys)
{
    for (; *keys; keys++)
        if (!json_equal(json_object_get(got, *keys), json_object_get(want, *keys)))
            fail_msg("\"%s\" differs", *keys);
}

static void test_verify_and_info_give_what_sim_gave(void **state)
{
    (void)state;
    json_t *played =
        json_deep_copy(MADDER_JSON("sim", "--mode", "rush", "--players", "2", "--ticks", "700",
                                   "--give", "shotgun", "--record", PATH));
    assert_true(number_at(played, "kills") > 0);
    const json_t *said = MADDER_JSON("replay", "info", PATH);
    expect_same(said, played,
                WORDS("mode", "seed", "ticks", "hash", "outcome", "score", "level", "kills"));
    expect_text("madder.out", "\"gifts\": [\"weapon.shotgun\"]");
    expect_equal("words", number_at(json_object_get(said, "setup"), "words"), 0);
    said = MADDER_JSON("replay", "verify", PATH);
    expect_same(
        said, played,
        WORDS("ticks", "hash", "outcome", "score", "level", "xp", "kills", "spawned", "alive"));
    assert_true(json_is_true(json_object_get(said, "unmodified")));
    expect_text(
        "madder.out",
        "\"league\": \"assisted\", \"eligible\": false, \"reasons\": [\"gifts\", \"bots\"]");
    json_decref(played);

    assert_int_equal(MADDER("replay", "verify", PATH), 0);
    expect_text("madder.out", "Verified     yes");
    expect_text("madder.out", "not eligible: the players were given something; a bot played");
    assert_int_equal(MADDER("replay", "info", PATH), 0);
    expect_text("madder.out", "running at 0:11 (700 ticks)");
}

static void test_a_recording_that_was_cut_short_says_so(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    take_play(&f, recorder, 250);
    const json_t *said = MADDER_JSON("replay", "verify", PATH);
    expect_equal("ticks", number_at(said, "ticks"), 240);
    assert_true(json_is_true(json_object_get(said, "cut_short")));
    expect_text("madder.err", "warning: this recording was cut short at tick 240");
    assert_true(json_is_null(json_object_get(MADDER_JSON("replay", "info", PATH), "score")));
    take_close(&f, recorder);
    fixture_destroy(&f);
}

static void test_wrong_use_is_told_before_anything_is_played(void **state)
{
    (void)state;
    assert_int_equal(MADDER("sim", "--runs", "2", "--record", PATH), 2);
    expect_text("madder.err", "--record records one run");
    assert_int_equal(MADDER("replay", "verify"), 2);
    expect_text("madder.err", "needs FILE");
    assert_int_equal(MADDER("sim", "--record", scratch_path("no/such.mdr").text), 1);
    expect_text("madder.err", "such.mdr: cannot write this replay");
    assert_string_equal(scratch_text("madder.out"), "");
    assert_int_equal(MADDER("replay", "info", PATH, "--json"), 1);
    expect_text("madder.out", "{\"ok\": false, \"errors\": [{");
}

static void run(const char *const *words)
{
    assert_int_equal(process_run("madder", words), 0);
}

static const char *definitions_by_copy(const char *replay)
{
    const json_t *said = output_as_json(process_run(
        "madder", WORDS(scratch_path("bin/madder").text, "replay", "verify", replay, "--json")));
    return text_at(said, "definitions");
}

static void change_base(const char *lua)
{
    FILE *file = fopen(scratch_path("bin/mods/base/main.lua").text, "a");
    assert_true(file && fprintf(file, "\n%s\n", lua) > 0 && fclose(file) == 0);
}

static void test_a_replay_outlives_its_mod_and_the_base_mod(void **state)
{
    (void)state;
    md_path program = scratch_path("bin/madder"), plain = scratch_path("plain.mdr");
    const char *base = MD_SOURCE_DIR "/mods/base";
    run(WORDS("mkdir", "-p", scratch_path("bin/mods").text));
    run(WORDS("cp", MD_PROGRAM, program.text));
    run(WORDS("cp", "-R", base, scratch_path("bin/mods").text));
    change_base("patch.weapon 'pistol' { clip = 13 }");
    md_path mod = scratch_mod("big", "patch.weapon 'pistol' { clip = 99, interval = 0.05 }");
    run(WORDS(program.text, "sim", "--ticks", "600", "--record", PATH, "--mod", mod.text));
    run(WORDS(program.text, "sim", "--ticks", "600", "--record", plain.text));
    assert_string_equal(definitions_by_copy(plain.text), "installed");

    run(WORDS("rm", "-r", mod.text));
    assert_string_equal(definitions_by_copy(PATH), "modified");
    expect_text("madder.out", "\"mods\": [\"trial\"]");

    change_base("patch.weapon 'pistol' { clip = 2, reload = 5 }");
    assert_string_equal(definitions_by_copy(PATH), "modified");
    assert_string_equal(definitions_by_copy(plain.text), "modified");
    assert_string_equal(definitions_by_copy(RELEASED), "released");

    run(WORDS("rm", "-r", scratch_path("bin/mods").text));
    assert_string_equal(definitions_by_copy(PATH), "unknown");
    assert_string_equal(definitions_by_copy(RELEASED), "released");
    assert_string_equal(scratch_text("madder.err"), "");
}

static void test_looks_change_no_hash_and_leave_the_game_unmodified(void **state)
{
    (void)state;
    json_t *plain = json_deep_copy(MADDER_JSON("sim", "--ticks", "300"));
    md_path mod = scratch_mod("hats", "patch.weapon 'pistol' { name = 'Popgun' }");
    assert_int_equal(MADDER("sim", "--ticks", "300", "--record", PATH, "--mod", mod.text), 0);
    const json_t *said = MADDER_JSON("replay", "verify", PATH);
    expect_same(said, plain, WORDS("hash"));
    assert_true(json_is_true(json_object_get(said, "unmodified")));
    json_decref(plain);
}

static void test_a_text_in_a_replay_cannot_add_a_line_to_the_report(void **state)
{
    (void)state;
    fixture f = fixture_on("@..", "patch.level 'here' { objectives = { { kind = 'survive', "
                                  "seconds = 9, fails = 1, failure = '\\nRanking\\27' } } }");
    md_bytes defs = md_defs_to_bytes(f.defs, MD_DEFS_ALL);
    forgery forged = {0};
    FORGE(&forged, 'S', BARE_SETUP);
    forge_chunk(&forged, 'D', defs.data, defs.size);
    FORGE(&forged, 'I', "\11\0\0\0\0\0\0\0\0\0");
    forge_file(&forged, NAME, false);
    assert_int_equal(MADDER("replay", "verify", PATH), 0);
    expect_text("madder.out", "failed: \"?Ranking?\"");
    free(defs.data);
    fixture_destroy(&f);
}

static void test_a_world_too_large_for_a_replay_is_neither_recorded_nor_read(void **state)
{
    (void)state;
    const char *fix = "needs a lower number of creatures";
    md_path mod = scratch_mod("vast", "patch.mode 'rush' { limits = { creatures = 1e6 } }");
    assert_int_equal(
        MADDER("sim", "--mode", "rush", "--ticks", "1", "--mod", mod.text, "--record", PATH), 1);
    expect_text("madder.err", fix);
    assert_int_equal(count_files(".mdr"), 0);

    fixture f = fixture_with("%s", "");
    f.setup.creatures = 1000000;
    take(&f, PATH, 0);
    assert_int_equal(MADDER("replay", "info", PATH), 1);
    expect_text("madder.err", fix);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_verify_and_info_give_what_sim_gave),
        SCRATCH_TEST(test_a_recording_that_was_cut_short_says_so),
        SCRATCH_TEST(test_wrong_use_is_told_before_anything_is_played),
        SCRATCH_TEST(test_a_replay_outlives_its_mod_and_the_base_mod),
        SCRATCH_TEST(test_looks_change_no_hash_and_leave_the_game_unmodified),
        SCRATCH_TEST(test_a_text_in_a_replay_cannot_add_a_line_to_the_report),
        SCRATCH_TEST(test_a_world_too_large_for_a_replay_is_neither_recorded_nor_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
