/* A real run becomes a score and statistics. */
#include "profile/ledger.h"

#include "profile/disk.h"
#include "run/run.h"
#include "support/fixture.h"

#include <string.h>

static md_errors notes;

/* An idle player is dead long before. */
#define MOST_TICKS 20000

static md_score play(const fixture *f, md_bot_kind bot, uint32_t ticks, const char *mods,
                     md_profile *profile)
{
    md_run *run = md_run_create(f->defs, &f->setup, 0, bot);
    md_ledger *ledger = md_ledger_create(f->defs, &f->setup, mods, (md_day){""}, false);
    const md_world *world = md_run_world(run);
    for (uint32_t i = 0; i < ticks && md_view_run(world).outcome == MD_RUNNING; i++) {
        md_run_step(run, NULL);
        md_ledger_watch(ledger, world);
    }
    md_score score = md_ledger_score(ledger, world, "Ann");
    md_ledger_count(ledger, world, profile);
    md_ledger_destroy(ledger);
    md_run_destroy(run);
    return score;
}

static double sum(const md_profile *profile, const char *kind, const char *measure)
{
    md_leader leaders[128];
    double total = 0;
    for (uint32_t i = md_profile_leaders(profile, kind, measure, leaders, 128); i-- > 0;)
        total += leaders[i].amount;
    return total;
}

static double total(const md_profile *profile, const char *measure)
{
    return md_profile_statistic(profile, "", "", measure);
}

static void test_the_parts_of_a_fight_add_up_to_its_totals(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_profile *profile = md_profile_open(scratch_path("p.db").text, &notes);
    md_score score = play(&f, MD_BOT_DEFAULT, 3000, "", profile);
    assert_string_equal(score.board.mode, "survival");
    assert_string_equal(score.outcome, "quit");
    assert_int_equal(score.board.league, MD_LEAGUE_STANDARD);
    assert_true(score.kills > 10 && score.score > 0);
    assert_true(md_profile_statistic(profile, "weapon", score.best_weapon, "damage") > 0);
    expect_equal("kills", total(profile, "kills"), score.kills);
    expect_equal("runs of the mode", md_profile_statistic(profile, "mode", "survival", "runs"), 1);
    expect_near("seconds", total(profile, "seconds"), 50);
    expect_near("seconds in hand", sum(profile, "weapon", "seconds"), 50);
    expect_between("shots", sum(profile, "weapon", "shots"), 10, total(profile, "shots"));
    expect_between("kills by weapon", sum(profile, "weapon", "kills"), 5, score.kills);
    expect_between("kills by creature", sum(profile, "creature", "kills"),
                   sum(profile, "weapon", "kills"), score.kills);
    expect_equal("picks", sum(profile, "perk", "picks"), score.level - 1);
    md_profile_close(profile, &notes);
    fixture_destroy(&f);
}

static void test_a_death_names_its_cause(void **state)
{
    (void)state;
    fixture f = fixture_base("rush", "");
    md_profile *profile = md_profile_open(scratch_path("p.db").text, &notes);
    md_score score = play(&f, MD_BOT_IDLE, MOST_TICKS, "", profile);
    assert_string_equal(score.outcome, "dead");
    assert_string_equal(score.best_weapon, "");
    assert_memory_equal(score.killed_by, "creature.", 9);
    expect_equal("by it", md_profile_statistic(profile, "creature", score.killed_by + 9, "deaths"),
                 1);
    expect_equal("deaths", total(profile, "deaths"), 1);
    md_profile_close(profile, &notes);
    fixture_destroy(&f);
}

static void test_mods_and_help_rank_apart_and_help_counts_for_nothing(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_profile *profile = md_profile_open(scratch_path("p.db").text, &notes);
    f.setup.players = 3;
    md_score score = play(&f, MD_BOT_IDLE, 1, "ember", profile);
    assert_true(score.board.league == MD_LEAGUE_MODDED && score.board.players == 3);
    assert_string_equal(score.mods, "ember");
    const char *word = "one";
    f.setup.words = (md_texts){.items = &word, .count = 1};
    assert_int_equal(play(&f, MD_BOT_IDLE, 1, "", profile).board.league, MD_LEAGUE_MODDED);
    f.setup.invulnerable = true;
    assert_int_equal(play(&f, MD_BOT_IDLE, 1, "ember", profile).board.league, MD_LEAGUE_ASSISTED);
    md_cause gift = fixture_cause(&f, MD_KIND_WEAPON, "shotgun");
    f.setup.invulnerable = false;
    f.setup.gifts.items = &gift;
    f.setup.gifts.count = 1;
    assert_int_equal(play(&f, MD_BOT_IDLE, 1, "", profile).board.league, MD_LEAGUE_ASSISTED);
    expect_equal("runs", total(profile, "runs"), 2);
    md_profile_close(profile, &notes);
    fixture_destroy(&f);
}

static void test_unlocks_follow_names_when_a_mod_shifts_the_rows(void **state)
{
    (void)state;
    static const char *const mods[] = {
        "patch.weapon 'shotgun' { locked = true }",
        "patch.weapon 'shotgun' { locked = true } projectile 'aaa' {} weapon 'aaa' { projectile = "
        "'aaa' }",
    };
    md_profile *profile = md_profile_open(scratch_path("p.db").text, &notes);
    md_profile_unlock(profile, "weapon", "shotgun");
    md_profile_unlock(profile, "weapon", "of_a_mod_that_is_gone");
    for (size_t i = 0; i < MD_COUNT(mods); i++) {
        fixture f = fixture_base("survival", mods[i]);
        md_cause unlocks[4];
        assert_int_equal(md_profile_unlocks(profile, f.defs, unlocks, 4), 1);
        assert_int_equal(unlocks[0].ref, fixture_ref(&f, MD_KIND_WEAPON, "shotgun"));
        fixture_destroy(&f);
    }
    md_profile_close(profile, &notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_parts_of_a_fight_add_up_to_its_totals),
        SCRATCH_TEST(test_a_death_names_its_cause),
        SCRATCH_TEST(test_mods_and_help_rank_apart_and_help_counts_for_nothing),
        SCRATCH_TEST(test_unlocks_follow_names_when_a_mod_shifts_the_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
