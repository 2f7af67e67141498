/* The lobby, and those who come, go and come back. */
#include "client/process.h"
#include "session/agreement.h"

#include <string.h>

#define SECOND MD_TICK_RATE

static md_proposal endless_game(void)
{
    md_proposal proposal = base_game("survival", 0);
    proposal.setup.invulnerable = true;
    return proposal;
}

static void record(member *m, const char *name)
{
    snprintf(m->replay, sizeof m->replay, "%.500s", scratch_path(name).text);
}

static bool is_in_world(const group *g, uint32_t seat)
{
    return md_view_player(md_session_confirmed_world(g->members[0].session), seat).joined;
}

static void finish(group *g)
{
    md_session_finish(g->members[0].session);
    expect_agreement(g);
}

static void test_the_lobby_shows_names_pings_readiness_and_the_game(void **state)
{
    (void)state;
    md_proposal proposal = base_game("rush", 0);
    proposal.title = "Rush\033[2J hour";
    group *g = group_create(&proposal, 1);
    md_session *host = g->members[0].session;
    member *first = group_add(g, "  Zoë\n\xff ", NEARBY);
    group_run(g, 0.5);
    member *second = group_add(g, "Zoë", (ether_line){.delay = 0.06});
    second->unready = true;
    group_run(g, 0.5);
    group_add(g, "\a", NEARBY);
    group_run(g, 1.0);

    const md_lobby *lobby = md_session_lobby(first->session);
    static const char *const names[] = {"Host", "Zoë", "Zoë 2", "Player"};
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        assert_string_equal(lobby->members[seat].name, names[seat]);
        expect_equal("status", lobby->members[seat].status,
                     seat == 2 ? MD_MEMBER_WAITING : MD_MEMBER_READY);
    }
    expect_equal("ping", lobby->members[2].ping, 120);
    assert_string_equal(lobby->bill.title, "Rush[2J hour");
    assert_string_equal(lobby->bill.mode, "rush");
    expect_notice(first, "Zoë 2 joined.");
    assert_false(md_session_start(host));

    member *fifth = group_add(g, "Dee", NEARBY);
    group_run(g, 1.0);
    expect_parting(fifth, MD_PARTING_FULL);
    md_session_kick(host, 2);
    group_run(g, 1.0);
    expect_parting(second, MD_PARTING_KICKED);
    expect_notice(first, "Zoë 2 was removed by the host.");

    assert_true(group_start(g));
    expect_equal("the last one's seat", member_seat(&g->members[3]), 2);
    expect_equal("players", md_session_setup(first->session)->players, 3);
    group_run(g, 0.5);
    finish(g);
    group_destroy(g);
}

static void test_a_mode_without_room_is_refused(void **state)
{
    (void)state;
    fixture f = fixture_with("mode 'duel' { players = 2, player = 'hero' } mode 'solo' { players = "
                             "1, player = 'hero' }");
    md_proposal duel = {.defs = f.defs, .setup.mode = fixture_ref(&f, MD_KIND_MODE, "duel")};
    md_proposal solo = {.defs = f.defs, .setup.mode = fixture_ref(&f, MD_KIND_MODE, "solo")};
    group *g = group_of(&duel, 2, NEARBY);
    md_session *host = g->members[0].session;
    group_run(g, 1.0);
    expect_parting(&g->members[2], MD_PARTING_FULL);

    md_errors errors = {0};
    assert_false(md_session_propose(host, &solo, &errors));
    assert_true(
        md_session_propose(host, &(md_proposal){.defs = f.defs, .setup = f.setup}, &errors));
    group_add(g, "Cy", NEARBY);
    group_run(g, 1.0);
    assert_false(md_session_propose(host, &duel, &errors));
    assert_string_equal(errors.items[0].message, "the mode \"solo\" has room for only 1 player");
    assert_string_equal(errors.items[1].message, "the mode \"duel\" has room for only 2 players");
    md_errors_free(&errors);
    group_destroy(g);
    fixture_destroy(&f);
}

static md_input stand(member *self, const md_world *world, uint32_t player)
{
    (void)self, (void)world, (void)player;
    return (md_input){0};
}

static void test_a_game_ends_with_its_run_and_the_group_plays_again(void **state)
{
    (void)state;
    md_proposal proposal = base_game("rush", 0);
    proposal.aftermath = SECOND;
    group *g = group_of(&proposal, 1, (ether_line){.delay = 0.05, .jitter = 0.3, .loss = 0.1f});
    member *host = &g->members[0], *guest = &g->members[1];
    host->play = guest->play = stand;
    for (uint32_t game = 1; game <= 2; game++) {
        record(guest, game == 1 ? "first.mdr" : "second.mdr");
        assert_true(group_start(g));
        expect_agreement(g);
        md_replay_result result = expect_replay(guest->replay, MD_FOUND_TRUE, true);
        expect_equal("outcome", result.outcome, MD_DEAD);
        expect_equal("ticks", guest->confirmed, result.ticks + SECOND);
        expect_equal("games ended", guest->news[MD_NEWS_ENDED], game);
        g->proposal.setup.seed++;
        assert_true(md_session_propose(host->session, &g->proposal, &(md_errors){0}));
    }
    group_destroy(g);
}

/* Returns the joiner. Nobody may be held up by it. */
static member *join_late(group *g, double tick_cost)
{
    member *late = group_add(g, "Late", (ether_line){.delay = 0.1, .jitter = 0.03, .loss = 0.1f});
    late->tick_cost = tick_cost;
    record(late, "late.mdr");
    uint32_t tick = g->members[1].reached, partial = 0;
    double start = g->net.now;
    while (!is_in_world(g, 2)) {
        group_step(g);
        md_joining joining = md_session_joining(late->session);
        expect_between("progress", joining.done, 0, 1);
        partial += member_phase(late) == MD_SESSION_JOINING && joining.done > 0 && joining.done < 1;
        expect_between("seconds", g->net.now - start, 0, 30);
        expect_within("another's tick", g->members[1].reached - tick, (g->net.now - start) * SECOND,
                      2);
    }
    expect_between("steps with progress shown", partial, 1, 1e9);
    group_run(g, 3.0);
    finish(g);
    expect_equal("joins", count_commands(g, 2, MD_COMMAND_JOIN), 1);
    expect_equal("mismatches", member_stats(late).mismatches, 0);
    assert_int_equal(expect_replay(late->replay, MD_FOUND_TRUE, true).hash,
                     md_world_hash(md_session_world(g->members[0].session)));
    return late;
}

static void test_a_late_joiner_catches_up_by_the_tape_or_if_that_is_slow_by_state(void **state)
{
    (void)state;
    for (uint32_t slow = 0; slow < 2; slow++) {
        md_proposal proposal = endless_game();
        group *g = group_of(&proposal, 1, NEARBY);
        assert_true(group_start(g));
        group_run(g, 30.0);
        member *late = join_late(g, slow ? 0.002 : 0.0001);
        expect_equal("states taken", late->news[MD_NEWS_SKIPPED], slow);
        group_destroy(g);
    }
}

static void test_a_state_that_is_slow_to_come_is_not_asked_for_over_and_over(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    group *g = group_create(&(md_proposal){.defs = f.defs, .setup = f.setup}, 1);
    assert_true(group_start(g));
    group_run(g, 60.0);
    member *late = group_add(g, "Late", (ether_line){.delay = 0.1});
    late->tick_cost = 0.004;
    RUN_UNTIL(g, late->confirmed > 10);
    g->net.nodes[1].line.cut = true;
    group_run(g, 20.0);
    g->net.nodes[1].line.cut = false;
    RUN_UNTIL(g, late->news[MD_NEWS_SKIPPED] == 1);
    g->net.nodes[1].line.cut = true;
    group_run(g, 10.0);
    g->net.nodes[1].line.cut = false;
    RUN_UNTIL(g, is_in_world(g, 1));
    group_run(g, 15.0);
    expect_equal("states taken", late->news[MD_NEWS_SKIPPED], 1);
    expect_within("its tick", late->reached, g->members[0].reached, 20);
    finish(g);
    group_destroy(g);
    fixture_destroy(&f);
}

static void test_when_one_leaves_the_rest_go_on_and_it_gets_its_seat_back(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 3, NEARBY);
    assert_true(group_start(g));
    group_run(g, 1.0);
    md_session_leave(g->members[1].session);
    md_session_leave(g->members[3].session);
    RUN_UNTIL(g, !is_in_world(g, 1) && !is_in_world(g, 3));
    member *cy = group_add(g, "Cy", NEARBY);
    RUN_UNTIL(g, is_in_world(g, 3));
    expect_equal("seat", member_seat(cy), 3);
    expect_notice(&g->members[2], "Ann left.");
    finish(g);
    expect_equal("leaves", count_commands(g, 3, MD_COMMAND_LEAVE), 1);
    group_destroy(g);
}

static void test_a_name_takes_a_seat_only_from_one_who_is_silent(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 3, NEARBY);
    assert_true(group_start(g));
    member *bob = &g->members[2], *impostor = group_add(g, "Bob", NEARBY);
    group_run(g, 3.0);
    expect_parting(impostor, MD_PARTING_FULL);

    bob->frozen = true;
    member *again = group_add(g, "Bob", NEARBY);
    RUN_UNTIL(g, count_commands(g, 2, MD_COMMAND_JOIN) == 1);
    assert_string_equal(md_session_lobby(again->session)->members[member_seat(again)].name, "Bob");
    bob->frozen = false;
    group_run(g, 1.0);
    expect_parting(bob, MD_PARTING_REPLACED);
    finish(g);
    group_destroy(g);
}

static void test_one_who_never_loads_or_never_speaks_again_is_left_behind(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 2, NEARBY);
    member *stuck = &g->members[1], *other = &g->members[2];
    group_run(g, 1.0);
    stuck->frozen = true;
    assert_true(group_start(g));
    group_run(g, 1.0);
    stuck->frozen = false;
    RUN_UNTIL(g, is_in_world(g, 1));
    stuck->frozen = true;
    RUN_UNTIL(g, !is_in_world(g, 1));
    finish(g);
    expect_notice(other, "Ann lost the connection.");
    group_destroy(g);
}

static void test_a_host_that_was_held_up_keeps_its_guests(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 2, NEARBY);
    member *host = g->members;
    assert_true(group_start(g));
    group_run(g, 1.0);
    /* All that Ann sends meanwhile piles up, and all that Bob sends is lost. */
    host->frozen = true;
    g->net.nodes[2].line.cut = true;
    group_run(g, 40.0);
    host->frozen = false;
    group_run(g, 0.5);
    g->net.nodes[2].line.cut = false;
    group_run(g, 2.0);
    expect_equal("departures", host->news[MD_NEWS_DEPARTED], 0);
    finish(g);
    group_destroy(g);
}

static void test_nobody_is_in_the_fight_while_still_loading(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 2, NEARBY);
    member *host = &g->members[0], *ann = &g->members[1], *bob = &g->members[2];
    host->loading = ann->loading = bob->loading = true;
    RUN_UNTIL(g, md_session_lobby(host->session)->members[2].status == MD_MEMBER_READY &&
                     md_session_start(host->session));
    group_run(g, 20.0);
    host->loading = false;
    group_run(g, 10.0);
    expect_equal("ticks run while all load", host->reached, 0);

    ann->loading = false;
    RUN_UNTIL(g, host->confirmed > 0);
    assert_false(is_in_world(g, 2));
    group_run(g, 1.0);
    assert_false(is_in_world(g, 2));
    bob->loading = false;
    RUN_UNTIL(g, is_in_world(g, 2));
    finish(g);
    expect_equal("Ann's leaves", count_commands(g, 1, MD_COMMAND_LEAVE), 0);
    group_destroy(g);
}

static void test_when_the_host_leaves_all_are_told_and_keep_their_replay(void **state)
{
    (void)state;
    md_proposal proposal = endless_game();
    group *g = group_of(&proposal, 2, NEARBY);
    static const char *const files[] = {"host.mdr", "ann.mdr", "bob.mdr"};
    for (uint32_t i = 0; i < 3; i++)
        record(&g->members[i], files[i]);
    assert_true(group_start(g));
    group_run(g, 3.0);
    md_session_leave(g->members[0].session);
    group_run(g, 1.0);
    for (const member *m = g->members; m < g->members + 3; m++) {
        expect_parting(m, m == g->members ? MD_PARTING_LEFT : MD_PARTING_HOST_LEFT);
        expect_equal("ends", m->news[MD_NEWS_ENDED], 1);
        expect_within("ticks", expect_replay(m->replay, MD_FOUND_TRUE, true).ticks, 3 * SECOND, 10);
    }
    expect_notice(&g->members[1], "The host left the game.");
    md_replay_summary summary;
    assert_true(md_replay_peek(g->members[2].replay, &summary, &(md_errors){0}));
    assert_string_equal(summary.label.names[1], "Ann");
    group_destroy(g);
}

/* Guests come, freeze and go at random, and the host ends games at any moment. */
static void churn(uint32_t seed)
{
    md_rng rng = md_rng_keyed(seed, 2);
    fixture f = fixture_with("%s", "");
    group *g = group_create(&(md_proposal){.defs = f.defs, .setup = f.setup}, seed);
    md_session *host = g->members[0].session;
    for (uint32_t i = 0; i < 80; i++) {
        uint32_t choice = md_rng_below(&rng, 12), number = md_rng_below(&rng, g->net.node_count);
        member *m = &g->members[number];
        float delay = md_rng_between(&rng, 0.0f, 0.2f);
        if (choice < 2 && g->net.node_count < ETHER_NODES)
            group_add(g, choice ? "Ann" : "Bob", (ether_line){delay, 0.1, 0.2f, 0.1f, false});
        else if (choice == 2 && number > 0)
            md_session_leave(m->session);
        else if (choice == 3)
            md_session_finish(host);
        else if (choice == 4)
            m->tick_cost = md_rng_between(&rng, 0.0f, 0.012f);
        else if (choice == 5 && md_session_confirmed_world(m->session) && number > 0)
            md_stage_spawn((md_world *)md_session_confirmed_world(m->session),
                           fixture_ref(&f, MD_KIND_CREATURE, "dummy"), (md_vec){9, 9}, 0.0f);
        m->frozen = choice == 6;
        md_session_start(host);
        group_run(g, md_rng_between(&rng, 0.0f, m->frozen ? 4.0f : 1.0f));
        m->frozen = false;
    }
    md_session_finish(host);
    assert_true(group_finish(g));
    g->proposal.ticks = SECOND;
    assert_true(md_session_propose(host, &g->proposal, &(md_errors){0}));
    assert_true(group_start(g));
    expect_agreement(g);
    for (const member *m = g->members; m < g->members + g->net.node_count; m++) {
        md_parting why = md_session_parting(m->session);
        if (member_phase(m) == MD_SESSION_CLOSED && why != MD_PARTING_LEFT &&
            why != MD_PARTING_FULL && why != MD_PARTING_REPLACED && why != MD_PARTING_OUT_OF_STEP)
            fail_msg("seed %u: %s", seed, md_parting_text(why));
    }
    group_destroy(g);
    fixture_destroy(&f);
}

static void test_no_order_of_comings_and_goings_gets_an_honest_peer_dropped(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= fixture_sweep_size(4, 60); seed++)
        churn(seed);
}

static void test_a_game_that_guests_would_refuse_cannot_be_proposed(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_proposal proposal = {.defs = f.defs, .setup = f.setup};
    group *g = group_of(&proposal, 0, NEARBY);
    md_errors errors = {0};
    proposal.setup.creatures = 1000000;
    assert_false(md_session_propose(g->members[0].session, &proposal, &errors));
    assert_non_null(strstr(errors.items[0].message, "MB"));
    assert_true(group_start(g));
    md_errors_free(&errors);
    group_destroy(g);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_lobby_shows_names_pings_readiness_and_the_game),
        cmocka_unit_test(test_a_mode_without_room_is_refused),
        SCRATCH_TEST(test_a_game_ends_with_its_run_and_the_group_plays_again),
        SCRATCH_TEST(test_a_late_joiner_catches_up_by_the_tape_or_if_that_is_slow_by_state),
        cmocka_unit_test(test_a_state_that_is_slow_to_come_is_not_asked_for_over_and_over),
        cmocka_unit_test(test_when_one_leaves_the_rest_go_on_and_it_gets_its_seat_back),
        cmocka_unit_test(test_a_name_takes_a_seat_only_from_one_who_is_silent),
        cmocka_unit_test(test_one_who_never_loads_or_never_speaks_again_is_left_behind),
        cmocka_unit_test(test_a_host_that_was_held_up_keeps_its_guests),
        cmocka_unit_test(test_nobody_is_in_the_fight_while_still_loading),
        SCRATCH_TEST(test_when_the_host_leaves_all_are_told_and_keep_their_replay),
        cmocka_unit_test(test_no_order_of_comings_and_goings_gets_an_honest_peer_dropped),
        cmocka_unit_test(test_a_game_that_guests_would_refuse_cannot_be_proposed),
    };
    return cmocka_run_group_tests(tests, NULL, forget_base_game);
}
