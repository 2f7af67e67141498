/* What a profile holds, and how `madder scores` prints it. */
#include "profile/disk.h"

#include "cli/program.h"

#include <stdlib.h>
#include <string.h>

#define HOME "Мой дом?a=b #%s"
#define PROFILE HOME "/data/profile.db"

static md_errors notes;

static md_profile *open_profile(void)
{
    setenv("MADDER_HOME", scratch_path(HOME).text, 1);
    return md_profile_open(NULL, &notes);
}

static void close_profile(md_profile *profile)
{
    md_profile_close(profile, &notes);
    expect_silence(&notes);
}

static uint32_t add(md_profile *profile, md_score score)
{
    return md_profile_add_score(profile, &score);
}

static const md_score full_score = {
    .board = {"survival", "salt_pan", "hard", 2, {"2030-01-01"}, MD_LEAGUE_MODDED},
    .name = "名前'); DROP TABLE scores; -- \"%s\" \033[2J😀",
    .score = UINT32_MAX,
    .ticks = 7260,
    .kills = 3,
    .level = 4,
    .seed = INT64_MAX,
    .date = 1893456000,
    .outcome = "dead",
    .killed_by = "creature.zombie",
    .best_weapon = "shotgun",
    .mods = "ember, night",
};

static void test_a_score_comes_back_whole(void **state)
{
    (void)state;
    md_score sent = full_score, got = {0};
    sent.seed = UINT64_MAX;
    md_profile *profile = open_profile();
    add(profile, sent);
    close_profile(profile);
    profile = open_profile();
    assert_int_equal(md_profile_scores(profile, &sent.board, &got, 1), 1);
    assert_memory_equal(&got, &sent, sizeof got);
    close_profile(profile);
}

static void test_the_higher_score_ranks_first_and_then_the_earlier(void **state)
{
    (void)state;
    md_score twin = score_of(20), older = score_of(20), got[5];
    twin.kills = 1;
    older.kills = 2;
    older.date--;
    md_profile *profile = open_profile();
    assert_int_equal(add(profile, score_of(20)), 1);
    assert_int_equal(add(profile, score_of(10)), 2);
    assert_true(md_profile_save(profile, &notes));
    assert_int_equal(add(profile, score_of(30)), 1);
    assert_int_equal(add(profile, twin), 3);
    assert_int_equal(add(profile, older), 2);
    assert_true(md_profile_save(profile, &notes));
    assert_int_equal(md_profile_scores(profile, &twin.board, got, 5), 5);
    assert_true(got[0].score == 30 && got[1].kills == 2 && got[3].kills == 1 && got[4].score == 10);
    close_profile(profile);
}

static void test_each_board_ranks_apart(void **state)
{
    (void)state;
    static const md_board boards[] = {
        {"rush", "", "", 1, {""}, MD_LEAGUE_STANDARD},
        {"survival", "", "", 1, {""}, MD_LEAGUE_STANDARD},
        {"survival", "", "", 1, {"2030-01-02"}, MD_LEAGUE_STANDARD},
        {"survival", "", "", 1, {"2030-01-01"}, MD_LEAGUE_STANDARD},
        {"survival", "", "", 2, {""}, MD_LEAGUE_STANDARD},
        {"survival", "salt_pan", "", 1, {""}, MD_LEAGUE_STANDARD},
        {"survival", "salt_pan", "hard", 1, {""}, MD_LEAGUE_STANDARD},
        {"survival", "", "", 1, {""}, MD_LEAGUE_MODDED},
        {"survival", "", "", 1, {""}, MD_LEAGUE_ASSISTED},
    };
    md_profile *profile = open_profile();
    for (uint32_t i = MD_COUNT(boards); i-- > 0;) {
        md_score score = score_of(i);
        score.board = boards[i];
        assert_int_equal(add(profile, score), 1);
    }
    for (uint32_t i = 0; i < MD_COUNT(boards); i++) {
        md_board board;
        md_score scores[2];
        assert_int_equal(md_profile_boards(profile, i, &board, 1), 1);
        assert_int_equal(md_profile_scores(profile, &board, scores, 2), 1);
        assert_int_equal(scores[0].score, i);
    }
    close_profile(profile);
}

static void test_a_score_is_renamed_before_or_after_its_save(void **state)
{
    (void)state;
    md_score first = score_of(2), second = score_of(1), got[3];
    md_profile *profile = open_profile();
    add(profile, first);
    assert_true(md_profile_save(profile, &notes));
    add(profile, second);
    md_profile_rename_score(profile, &first, "Жанна");
    md_profile_rename_score(profile, &second, "Bo");
    close_profile(profile);
    profile = open_profile();
    assert_int_equal(md_profile_scores(profile, &first.board, got, 3), 2);
    assert_string_equal(got[0].name, "Жанна");
    assert_string_equal(got[1].name, "Bo");
    close_profile(profile);
}

static void test_unlocks_flags_and_statistics_of_two_copies_add_up(void **state)
{
    (void)state;
    md_profile *one = open_profile(), *other = open_profile();
    assert_true(md_profile_unlock(one, "weapon", "blade"));
    assert_false(md_profile_unlock(one, "weapon", "blade"));
    assert_true(md_profile_unlock(other, "weapon", "blade"));
    md_profile_set_flag(one, "seen", true);
    md_profile_set_flag(other, "undone", true);
    md_profile_set_flag(other, "undone", false);
    md_profile_count(one, "weapon", "blade", "kills", 3);
    md_profile_count(other, "weapon", "blade", "kills", 4);
    md_profile_count(other, "weapon", "axe", "kills", 5);
    close_profile(one);
    assert_true(md_profile_save(other, &notes) && md_profile_save(other, &notes));
    assert_true(md_profile_is_unlocked(other, "weapon", "blade"));
    assert_false(md_profile_is_unlocked(other, "perk", "blade"));
    assert_true(md_profile_flag(other, "seen"));
    assert_false(md_profile_flag(other, "undone"));
    md_leader leaders[3];
    assert_int_equal(md_profile_leaders(other, "weapon", "kills", leaders, 3), 2);
    assert_string_equal(leaders[0].id, "blade");
    expect_equal("kills", leaders[0].amount, 7);
    expect_equal("never counted", md_profile_statistic(other, "", "", "runs"), 0);
    close_profile(other);
}

static void test_the_daily_seed_follows_the_utc_date(void **state)
{
    (void)state;
    setenv("TZ", "EAST-14", 1);
    assert_string_equal(md_day_of(1893456000 - 1).text, "2029-12-31");
    assert_string_equal(md_day_of(1893456000).text, "2030-01-01");
    assert_string_equal(md_day_of(INT64_MAX).text, "");
    /* The figure in docs/files.md. */
    assert_int_equal(md_daily_seed((md_day){"2030-01-01"}), 34367747);
    assert_int_not_equal(md_daily_seed((md_day){"2030-01-02"}), 34367747);
}

static void test_the_command_prints_ten_for_people_and_all_as_json(void **state)
{
    (void)state;
    md_profile *profile = open_profile();
    add(profile, full_score);
    for (uint32_t points = 1001; points <= 1045; points++)
        add(profile, score_of(points));
    close_profile(profile);

    assert_int_equal(MADDER("scores"), 0);
    expect_text("madder.out",
                "survival on salt_pan, hard, 2 players, daily run of 2030-01-01, modded\n");
    expect_text("madder.out", " 10       1036 ");
    expect_text("madder.out", "2:01");
    assert_null(strstr(scratch_text("madder.out"), "1035"));
    assert_null(strchr(scratch_text("madder.out"), '\033'));

    const json_t *answer = MADDER_JSON("scores"), *tables = json_object_get(answer, "tables");
    expect_keys(answer, "files.md", "tables " VERDICT_KEYS);
    expect_keys(json_array_get(tables, 0), "files.md",
                "mode map difficulty day players league scores ");
    assert_int_equal(json_array_size(json_object_get(json_array_get(tables, 0), "scores")), 45);
    assert_string_equal(text_at(json_array_get(tables, 1), "league"), "modded");
    const json_t *score = json_array_get(json_object_get(json_array_get(tables, 1), "scores"), 0);
    expect_keys(
        score, "files.md",
        "rank name score ticks kills level seed date outcome killed_by best_weapon mods replay ");
    assert_string_equal(text_at(score, "name"), full_score.name);
    expect_equal("score", number_at(score, "score"), UINT32_MAX);
    assert_int_equal(json_array_size(json_object_get(score, "mods")), 2);
}

static void test_the_command_creates_and_repairs_nothing(void **state)
{
    (void)state;
    setenv("MADDER_HOME", scratch_path(HOME).text, 1);
    assert_int_equal(MADDER("scores"), 0);
    expect_text("madder.out", "No scores yet.");
    assert_int_equal(count_files("дом"), 0);

    scratch_write(PROFILE, "not a profile");
    assert_int_equal(MADDER("scores", "--json"), 1);
    expect_text("madder.out", "{\"tables\": [], \"ok\": false, \"errors\": [{");
    expect_text("madder.err", "profile.db: Your profile cannot be read: it is damaged.");
    assert_string_equal(scratch_text(PROFILE), "not a profile");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_score_comes_back_whole),
        SCRATCH_TEST(test_the_higher_score_ranks_first_and_then_the_earlier),
        SCRATCH_TEST(test_each_board_ranks_apart),
        SCRATCH_TEST(test_a_score_is_renamed_before_or_after_its_save),
        SCRATCH_TEST(test_unlocks_flags_and_statistics_of_two_copies_add_up),
        SCRATCH_TEST(test_the_daily_seed_follows_the_utc_date),
        SCRATCH_TEST(test_the_command_prints_ten_for_people_and_all_as_json),
        SCRATCH_TEST(test_the_command_creates_and_repairs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
