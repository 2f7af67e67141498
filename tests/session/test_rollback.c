/* Playing over lines that are slow and lose things, with machines that are slow or stop. */
#include "session/agreement.h"

#define SECOND MD_TICK_RATE

/* Changes its mind often, and gives numbered commands. */
static md_input fidget(member *self, const md_world *world, uint32_t player)
{
    (void)player;
    md_input input = md_bot_play(self->bot, world);
    if (md_rng_chance(&self->rng, 0.2f)) {
        input.move_x = (int8_t)md_rng_bits(&self->rng);
        input.buttons = (uint8_t)md_rng_below(&self->rng, MD_ALL_BUTTONS + 1);
    }
    if (md_rng_chance(&self->rng, 0.1f)) {
        input.command = MD_COMMAND_SWITCH_GUN;
        input.argument = (int32_t)self->inputs;
    }
    return input;
}

static ether_line bad_line(md_rng *rng, bool worst)
{
    ether_line line = {.delay = 0.25, .jitter = 0.08, .loss = 0.2f, .doubling = 0.05f};
    if (!worst) {
        line.delay *= md_rng_unit(rng);
        line.jitter *= md_rng_unit(rng);
        line.loss *= md_rng_unit(rng);
    }
    return line;
}

static void play_on_bad_lines(uint32_t seed)
{
    md_rng rng = md_rng_keyed(seed, 1);
    md_proposal proposal = base_game(seed % 4 ? "survival" : "rush", 7 * SECOND);
    proposal.setup.seed = seed;
    group *g = group_create(&proposal, seed);
    uint32_t members = 2 + seed % 3;
    for (uint32_t i = 1; i < members; i++)
        group_add(g, "Guest", bad_line(&rng, i == 1 && seed % 2));
    for (member *m = g->members; m < g->members + members; m++) {
        m->play = fidget;
        m->frame = 1.0 / md_rng_between(&rng, 25.0f, 144.0f);
        m->drift = md_rng_between(&rng, -0.01f, 0.01f);
    }
    assert_true(group_start(g));
    expect_agreement(g);
    for (const member *m = g->members; m < g->members + members; m++) {
        md_session_stats stats = member_stats(m);
        expect_equal("phase", member_phase(m), MD_SESSION_LOBBY);
        expect_between("rollbacks", stats.rollbacks, m == g->members ? 0 : 1, 1e9);
        expect_equal("mismatches", stats.mismatches, 0);
        expect_equal("repairs", stats.repairs + m->news[MD_NEWS_SKIPPED], 0);
        expect_commands_kept(g, m, 25);
    }
    group_destroy(g);
}

static void test_all_agree_with_an_offline_run_whatever_the_lines_do(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= fixture_sweep_size(6, 200); seed++) {
        print_message("seed %u\n", seed);
        play_on_bad_lines(seed);
    }
}

/* Aims at a spot that tells which input it was. */
static md_input point(member *self, const md_world *world, uint32_t player)
{
    (void)world;
    (void)player;
    return (md_input){.aim_x = (int32_t)self->inputs + 1, .buttons = MD_BUTTON_FIRE};
}

static uint32_t ticks_until_input_shows(const member *m)
{
    return m->inputs - (uint32_t)md_view_player(md_session_world(m->session), member_seat(m)).aim.x;
}

static void test_own_input_shows_within_2_ticks_at_100_ms_with_1000_creatures(void **state)
{
    (void)state;
    md_proposal proposal = base_game("bench", 3 * SECOND);
    proposal.setup.creatures = 1000;
    proposal.setup.invulnerable = true;
    group *g = group_of(&proposal, 1, (ether_line){.delay = 0.1, .jitter = 0.01, .loss = 0.02f});
    for (uint32_t i = 0; i < 2; i++) {
        g->members[i].play = point;
        /* Over twice what `make bench` finds that such a tick costs. */
        g->members[i].tick_cost = 0.00025;
    }
    assert_true(group_start(g));
    while (g->members[0].inputs < proposal.ticks) {
        group_step(g);
        for (uint32_t i = 0; i < 2; i++)
            if (g->members[i].inputs > 0 && g->members[i].inputs < proposal.ticks - 20)
                expect_between("ticks", ticks_until_input_shows(&g->members[i]), 0, 2);
    }
    expect_between("creatures", md_view_run(md_session_world(g->members[1].session)).alive, 950,
                   1000);
    expect_agreement(g);
    expect_between("rollbacks", member_stats(&g->members[1]).rollbacks, 20, 1e9);
    group_destroy(g);
}

static void test_delay_takes_the_place_of_rollback_while_ticks_cost_too_much(void **state)
{
    (void)state;
    md_proposal proposal = base_game("survival", 0);
    proposal.setup.invulnerable = true;
    group *g = group_of(&proposal, 2, (ether_line){.delay = 0.05});
    member *slow = &g->members[1], *quick = &g->members[2];
    assert_true(group_start(g));
    slow->tick_cost = 0.004;
    group_run(g, 3.0);
    md_session_stats before = member_stats(slow);
    uint32_t tick = slow->reached;
    group_run(g, 2.0);
    expect_equal("rollbacks", member_stats(slow).rollbacks, before.rollbacks);
    expect_equal("predicted", member_stats(slow).predicted, 0);
    expect_between("delay", member_stats(slow).delay, 6, 14);
    expect_within("ticks in two seconds", slow->reached - tick, 2 * SECOND, 2);
    expect_equal("the other's delay", member_stats(quick).delay, 0);

    slow->tick_cost = 0.0;
    group_run(g, 4.0);
    expect_equal("delay afterward", member_stats(slow).delay, 0);
    md_session_finish(g->members[0].session);
    expect_agreement(g);
    group_destroy(g);
}

static void test_a_host_that_cannot_keep_up_slows_all_alike(void **state)
{
    (void)state;
    md_proposal proposal = base_game("survival", 0);
    group *g = group_of(&proposal, 1, NEARBY);
    member *host = &g->members[0], *guest = &g->members[1];
    host->tick_cost = host->frame = 2.0 / SECOND;
    assert_true(group_start(g));
    group_run(g, 6.0);
    uint32_t hosts = host->reached, guests = guest->reached;
    group_run(g, 4.0);
    expect_within("the host's ticks", host->reached - hosts, 2 * SECOND, 4);
    expect_within("the guest's ticks", guest->reached - guests, 2 * SECOND, 12);
    md_session_finish(host->session);
    expect_agreement(g);
    group_destroy(g);
}

static void test_clocks_that_drift_are_kept_in_step(void **state)
{
    (void)state;
    md_proposal proposal = base_game("survival", 20 * SECOND);
    proposal.setup.invulnerable = true;
    group *g = group_of(&proposal, 2, NEARBY);
    g->members[1].drift = 0.02;
    g->members[2].drift = -0.02;
    assert_true(group_start(g));
    group_run(g, 18.0);
    for (uint32_t i = 1; i <= 2; i++)
        expect_within("tick", g->members[i].reached, g->members[0].reached, 4);
    expect_agreement(g);
    expect_equal("inputs filled in", member_stats(&g->members[0]).filled, 0);
    group_destroy(g);
}

static void test_a_guest_that_goes_quiet_stalls_nobody_and_loses_no_command(void **state)
{
    (void)state;
    for (uint32_t cut = 0; cut < 2; cut++) {
        md_proposal proposal = base_game("survival", 0);
        proposal.setup.invulnerable = true;
        group *g = group_of(&proposal, 2, NEARBY);
        member *quiet = &g->members[1], *other = &g->members[2];
        bool *trouble = cut ? &g->net.nodes[1].line.cut : &quiet->frozen;
        quiet->play = fidget;
        assert_true(group_start(g));
        group_run(g, 1.0);
        uint32_t tick = other->reached;
        *trouble = true;
        group_run(g, 6.0);
        expect_within("the other's ticks", other->reached - tick, 6 * SECOND, 3);
        const md_tape *tape = md_session_tape(other->session);
        expect_equal("the quiet one's move", tape->turns[tape->ticks - 1].of[1].move_x, 0);
        *trouble = false;
        group_run(g, 6.0);
        expect_within("its tick", quiet->reached, other->reached, 3);
        expect_equal("its delay", member_stats(quiet).delay, 0);

        uint32_t filled = member_stats(&g->members[0]).filled;
        expect_between("inputs filled in", filled, 4 * SECOND, 8 * SECOND);
        quiet->play = point;
        group_run(g, 1.0);
        expect_equal("and since", member_stats(&g->members[0]).filled, filled);
        md_session_finish(g->members[0].session);
        expect_agreement(g);
        expect_commands_kept(g, quiet, 0);
        group_destroy(g);
    }
}

static void test_events_are_told_once_however_often_their_tick_is_run(void **state)
{
    (void)state;
    md_proposal proposal = base_game("rush", 10 * SECOND);
    group *g = group_of(&proposal, 2, (ether_line){.delay = 0.08, .jitter = 0.02});
    assert_true(group_start(g));
    expect_agreement(g);
    static const md_event_kind kinds[] = {MD_EVENT_FIRE, MD_EVENT_SPAWN, MD_EVENT_DEATH};
    for (const member *m = g->members; m < g->members + 3; m++) {
        expect_between("ticks run again", member_stats(m).ticks_rerun, proposal.ticks, 1e9);
        for (size_t i = 0; i < MD_COUNT(kinds); i++) {
            /* Each that happened is told; so are a few that were predicted and never did. */
            uint32_t happened = m->happened[kinds[i]];
            expect_between("events", happened, 10, 1e9);
            expect_between(md_event_name(kinds[i]), m->fresh[kinds[i]], happened, 1.25 * happened);
        }
    }
    group_destroy(g);
}

static void test_traffic_stays_under_10_kb_a_second_for_each_guest(void **state)
{
    (void)state;
    for (uint32_t delay = 0; delay <= 250; delay += 125) {
        md_proposal proposal = base_game("rush", 0);
        group *g = group_of(&proposal, 3, (ether_line){.delay = delay / 1000.0});
        for (uint32_t i = 0; i < 4; i++) {
            g->members[i].play = fidget;
            g->members[i].tick_cost = 0.003;
        }
        assert_true(group_start(g));
        group_run(g, 1.0);
        md_session_stats before = member_stats(&g->members[1]);
        group_run(g, 4.0);
        md_session_stats after = member_stats(&g->members[1]);
        uint64_t bytes =
            after.bytes_sent + after.bytes_received - before.bytes_sent - before.bytes_received;
        expect_between("bytes a second", (double)bytes / 4.0, 1000, 10000);
        group_destroy(g);
    }
}

static void test_every_mode_with_room_can_be_played(void **state)
{
    (void)state;
    const md_defs *defs = base_game("survival", 0).defs;
    for (md_ref mode = 1; mode < defs->count[MD_KIND_MODE]; mode++) {
        const char *id = md_defs_id(defs, MD_KIND_MODE, mode);
        if (defs->modes[mode].players < 2)
            continue;
        md_proposal proposal = base_game(id, 2 * SECOND);
        proposal.setup.creatures = 200;
        group *g = group_of(&proposal, 1, NEARBY);
        assert_true(group_start(g));
        expect_agreement(g);
        expect_commands_kept(g, &g->members[1], 2);
        group_destroy(g);
    }
}

static void test_letters_are_typed_online(void **state)
{
    (void)state;
    fixture f = fixture_base("typing", "patch.mode 'typing' { players = 2 }");
    group *g =
        group_of(&(md_proposal){.defs = f.defs, .setup = f.setup, .ticks = 15 * SECOND}, 1, NEARBY);
    assert_true(group_start(g));
    expect_agreement(g);
    expect_commands_kept(g, &g->members[1], 2);
    expect_between("letters", md_view_typing(md_session_world(g->members[0].session), 1).right, 3,
                   1e9);
    group_destroy(g);
    fixture_destroy(&f);
}

static void test_a_mission_is_played_and_perks_are_picked_without_a_pause(void **state)
{
    (void)state;
    md_proposal proposal = base_game("survival", 0);
    proposal.setup.invulnerable = true;
    group *g = group_of(&proposal, 1, NEARBY);
    assert_true(group_start(g));
    double start = g->net.now;
    RUN_UNTIL(g, g->members[0].happened[MD_EVENT_PERK] >= 2);
    expect_within("tick", g->members[0].reached, (g->net.now - start) * SECOND, 6);
    md_session_finish(g->members[0].session);
    expect_agreement(g);
    expect_between("the guest's picks", count_commands(g, 1, MD_COMMAND_PICK_PERK), 1, 2);

    const md_defs *defs = proposal.defs;
    md_ref level = 1;
    while (!defs->levels[level].mode || defs->levels[level].objectives.count == 0)
        level++;
    g->proposal.setup = (md_setup){.mode = defs->levels[level].mode, .level = level};
    g->proposal.ticks = 8 * SECOND;
    assert_true(md_session_propose(g->members[0].session, &g->proposal, &(md_errors){0}));
    assert_true(group_start(g));
    expect_agreement(g);
    expect_equal("level", md_view_run(md_session_world(g->members[1].session)).map, level);
    group_destroy(g);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_all_agree_with_an_offline_run_whatever_the_lines_do),
        cmocka_unit_test(test_own_input_shows_within_2_ticks_at_100_ms_with_1000_creatures),
        cmocka_unit_test(test_delay_takes_the_place_of_rollback_while_ticks_cost_too_much),
        cmocka_unit_test(test_a_host_that_cannot_keep_up_slows_all_alike),
        cmocka_unit_test(test_clocks_that_drift_are_kept_in_step),
        cmocka_unit_test(test_a_guest_that_goes_quiet_stalls_nobody_and_loses_no_command),
        cmocka_unit_test(test_events_are_told_once_however_often_their_tick_is_run),
        cmocka_unit_test(test_traffic_stays_under_10_kb_a_second_for_each_guest),
        cmocka_unit_test(test_every_mode_with_room_can_be_played),
        cmocka_unit_test(test_letters_are_typed_online),
        cmocka_unit_test(test_a_mission_is_played_and_perks_are_picked_without_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, forget_base_game);
}
