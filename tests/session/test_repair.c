/* A guest whose world comes to differ from the host's. */
#include "client/process.h"
#include "net/session/messages.h"
#include "session/agreement.h"

#define SECOND MD_TICK_RATE

static void nudge(const md_world *world)
{
    md_stage_place((md_world *)world, md_view_player(world, 0).body, (md_vec){40, 40}, 0.0f);
}

/* Ann's world goes wrong at about tick 150. Bob looks on. */
static group *corrupted_group(uint32_t ticks, void (*tamper)(uint8_t *message, size_t size))
{
    static const char *const files[] = {"host.mdr", "ann.mdr"};
    md_proposal proposal = base_game("survival", ticks);
    proposal.setup.invulnerable = true;
    group *g = group_of(&proposal, 2, (ether_line){.delay = 0.05, .jitter = 0.02, .loss = 0.05f});
    for (size_t i = 0; i < MD_COUNT(files); i++)
        snprintf(g->members[i].replay, sizeof g->members[i].replay, "%.500s",
                 scratch_path(files[i]).text);
    assert_true(group_start(g));
    RUN_UNTIL(g, g->members[1].confirmed >= 150);
    nudge(md_session_confirmed_world(g->members[1].session));
    g->net.tamper = tamper;
    return g;
}

static void expect_repair(group *g, uint32_t tick, uint32_t states)
{
    const member *host = &g->members[0], *ann = &g->members[1];
    expect_agreement(g);
    group_run(g, 1.0);
    expect_equal("phase", member_phase(ann), MD_SESSION_LOBBY);
    expect_equal("mismatches", member_stats(ann).mismatches, 1);
    expect_equal("repairs", member_stats(ann).repairs, 1);
    expect_equal("states taken", ann->news[MD_NEWS_SKIPPED], states);
    expect_equal("the other's mismatches", member_stats(&g->members[2]).mismatches, 0);
    expect_equal("its tick", ann->latest[MD_NEWS_MISMATCH].tick, tick);
    expect_equal("the host's tick", host->latest[MD_NEWS_MISMATCH].tick, tick);
    expect_notice(host, "The game of Ann differed from yours at tick ");
    expect_notice(ann, "Your game has been put right.");

    uint64_t hash = md_world_hash(md_session_world(host->session));
    assert_int_equal(expect_replay(host->replay, MD_FOUND_TRUE, true).hash, hash);
    assert_int_equal(expect_replay(ann->replay, MD_FOUND_TRUE, true).hash, hash);
    md_replay_result own =
        expect_replay(scratch_path("ann-mismatch.mdr").text, MD_FOUND_DIVERGED, true);
    expect_equal("where its own account goes wrong", own.ticks, tick);
    group_destroy(g);
}

static void test_a_corrupted_guest_is_put_right_from_the_hosts_state(void **state)
{
    (void)state;
    expect_repair(corrupted_group(8 * SECOND, NULL), 240, 1);
}

static void change_layout(uint8_t *message, size_t size)
{
    if (message[0] == MD_MESSAGE_WANT_STATE)
        message[size - 1]++;
}

static void test_one_whose_state_is_laid_out_otherwise_runs_again_from_the_start(void **state)
{
    (void)state;
    expect_repair(corrupted_group(8 * SECOND, change_layout), 240, 0);
}

/* Its first byte comes after the kind and a tick of two bytes. */
static void change_states_hash(uint8_t *message, size_t size)
{
    if (message[0] == MD_MESSAGE_STATE && size > 3)
        message[3]++;
}

static void test_a_state_that_is_not_as_claimed_is_not_used(void **state)
{
    (void)state;
    expect_repair(corrupted_group(8 * SECOND, change_states_hash), 240, 0);
}

static void test_a_mismatch_after_the_last_check_is_found_at_the_end(void **state)
{
    (void)state;
    expect_repair(corrupted_group(200, NULL), 200, 0);
}

static void change_hashes(uint8_t *message, size_t size)
{
    change_layout(message, size);
    if (message[0] == MD_MESSAGE_HASHES)
        message[size - 1]++;
}

static void test_one_who_cannot_be_put_right_gives_up(void **state)
{
    (void)state;
    group *g = corrupted_group(8 * SECOND, change_hashes);
    expect_agreement(g);
    expect_parting(&g->members[2], MD_PARTING_OUT_OF_STEP);
    expect_notice(&g->members[0], "Bob could not be kept in step.");
    group_destroy(g);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_corrupted_guest_is_put_right_from_the_hosts_state),
        SCRATCH_TEST(test_one_whose_state_is_laid_out_otherwise_runs_again_from_the_start),
        SCRATCH_TEST(test_a_state_that_is_not_as_claimed_is_not_used),
        SCRATCH_TEST(test_a_mismatch_after_the_last_check_is_found_at_the_end),
        SCRATCH_TEST(test_one_who_cannot_be_put_right_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, forget_base_game);
}
