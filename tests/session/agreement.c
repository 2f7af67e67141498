#include "session/agreement.h"

#include <string.h>

static fixture base;

md_proposal base_game(const char *mode, uint32_t ticks)
{
    if (!base.defs)
        base = fixture_base(mode, "");
    md_setup setup = {
        .mode = fixture_ref(&base, MD_KIND_MODE, mode), .seed = 1, .all_unlocked = true};
    return (md_proposal){.defs = base.defs, .setup = setup, .ticks = ticks};
}

int forget_base_game(void **state)
{
    (void)state;
    if (base.defs)
        fixture_destroy(&base);
    return 0;
}

group *group_of(const md_proposal *proposal, uint32_t guests, ether_line line)
{
    static const char *const names[] = {"Ann", "Bob", "Cy"};
    group *g = group_create(proposal, proposal->setup.seed);
    for (uint32_t i = 0; i < guests && i < MD_COUNT(names); i++)
        group_add(g, names[i], line);
    return g;
}

static uint64_t offline_hash(const group *g)
{
    const md_session *host = g->members[0].session;
    const md_tape *tape = md_session_tape(host);
    md_run *run =
        md_run_create(g->proposal.defs, md_session_setup(host), MD_MAX_PLAYERS, MD_BOT_IDLE);
    assert_non_null(run);
    for (uint32_t tick = 0; tick < tape->ticks; tick++)
        md_run_step(run, tape->turns[tick].of);
    uint64_t hash = md_world_hash(md_run_world(run));
    md_run_destroy(run);
    return hash;
}

void expect_agreement(group *g)
{
    assert_true(group_finish(g));
    const md_tape *tape = md_session_tape(g->members[0].session);
    uint64_t hash = offline_hash(g);
    for (const member *m = g->members; m < g->members + g->net.node_count; m++) {
        if (!m->session || m->frozen || member_phase(m) == MD_SESSION_CLOSED)
            continue;
        const md_tape *own = md_session_tape(m->session);
        expect_equal("turns", own->ticks, tape->ticks);
        assert_memory_equal(own->turns, tape->turns, tape->ticks * sizeof(md_turn));
        expect_equal("hashes", own->check_count, tape->check_count);
        expect_equal("ticks confirmed", m->confirmed, tape->ticks);
        expect_equal("ticks told out of turn", m->disorders, 0);
        assert_int_equal(md_world_hash(md_session_world(m->session)), hash);
    }
}

void expect_commands_kept(const group *g, const member *m, uint32_t most_missing)
{
    const md_tape *tape = md_session_tape(g->members[0].session);
    const md_input *given = (const md_input *)(const void *)m->commands.data;
    size_t count = m->commands.size / sizeof *given, found = 0;
    for (uint32_t tick = 0; tick < tape->ticks; tick++) {
        md_input input = tape->turns[tick].of[member_seat(m)];
        if (input.command == MD_COMMAND_NONE || input.command == MD_COMMAND_JOIN)
            continue;
        assert_true(found < count);
        expect_equal("command", input.command, given[found].command);
        expect_equal("argument", input.argument, given[found++].argument);
    }
    expect_between("commands missing", count - found, 0, most_missing);
}

void expect_notice(const member *m, const char *part)
{
    const char *notices = m->notices.data ? (const char *)m->notices.data : "";
    if (!strstr(notices, part))
        fail_msg("\"%s\" is not among the notices:\n%s", part, notices);
}

void expect_parting(const member *m, md_parting reason)
{
    expect_equal("phase", member_phase(m), MD_SESSION_CLOSED);
    assert_string_equal(md_parting_text(md_session_parting(m->session)), md_parting_text(reason));
}

md_replay_result expect_replay(const char *path, md_finding finding, bool whole)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(path, &errors);
    md_errors_print(&errors, stderr);
    assert_non_null(replay);
    assert_true(replay->summary.label.online);
    expect_equal("whole", !replay->summary.cut_short, whole);
    md_verdict verdict;
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    expect_equal("finding", verdict.finding, finding);
    md_replay_result result = verdict.result;
    expect_between("hashes in the replay", verdict.checks, result.ticks / 120.0 - 1.0, 1e9);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
    return result;
}

uint32_t count_commands(const group *g, uint32_t seat, md_command command)
{
    const md_tape *tape = md_session_tape(g->members[0].session);
    uint32_t count = 0;
    for (uint32_t tick = 0; tick < tape->ticks; tick++)
        count += tape->turns[tick].of[seat].command == command;
    return count;
}
