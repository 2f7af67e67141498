/* Messages that make no sense, or are not the sender's to send. */
#include "net/session/messages.h"
#include "net/session/parcel.h"
#include "session/agreement.h"

#include <stdlib.h>

static fixture small;

static int load(void **state)
{
    (void)state;
    small = fixture_with("%s", "");
    return 0;
}

static int unload(void **state)
{
    (void)state;
    fixture_destroy(&small);
    return 0;
}

static group *in_lobby(void)
{
    group *g =
        group_of(&(md_proposal){.defs = small.defs, .setup = small.setup, .ticks = 90}, 2, NEARBY);
    group_run(g, 0.3);
    return g;
}

static group *in_game(void)
{
    group *g = in_lobby();
    assert_true(group_start(g));
    group_run(g, 0.3);
    return g;
}

/* Between the host and the guest of that node. */
static void say(md_link from, md_peer guest, md_message message)
{
    md_bytes bytes = {0};
    md_message_write(&message, &bytes);
    from.send(from.self, guest, MD_RELIABLE, bytes.data, bytes.size);
    free(bytes.data);
}

static void expect_only_ann_gone(group *g, md_parting reason)
{
    group_run(g, 0.3);
    expect_parting(&g->members[1], reason);
    if (!md_session_tape(g->members[0].session))
        assert_true(group_start(g));
    expect_agreement(g);
    expect_equal("the other's phase", member_phase(&g->members[2]), MD_SESSION_LOBBY);
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        expect_equal("joins", count_commands(g, seat, MD_COMMAND_JOIN), 0);
        expect_equal("dropped guns", count_commands(g, seat, MD_COMMAND_DROP_GUN), 0);
    }
    group_destroy(g);
}

static void test_a_guest_that_oversteps_is_dropped_and_nobody_else(void **state)
{
    (void)state;
    static const md_turn join = {{{.command = MD_COMMAND_JOIN}}},
                         leave = {{{.command = MD_COMMAND_LEAVE}}};
    static const md_turn for_another = {{[2] = {.command = MD_COMMAND_DROP_GUN}}}, idle[200] = {0};
    const md_message cases[] = {
        {.kind = MD_MESSAGE_INPUTS, .count = 1, .turns = &join},
        {.kind = MD_MESSAGE_INPUTS, .count = 1, .turns = &leave},
        {.kind = MD_MESSAGE_INPUTS, .count = 1, .turns = &for_another},
        {.kind = MD_MESSAGE_INPUTS, .count = MD_COUNT(idle), .turns = idle},
        {.kind = MD_MESSAGE_INPUTS, .first = 100, .count = 1, .turns = idle},
        {.kind = MD_MESSAGE_INPUTS, .heard = 1000},
        {.kind = MD_MESSAGE_HELLO, .version = MD_PROTOCOL_VERSION},
        {.kind = MD_MESSAGE_CAUGHT_UP},
        {.kind = MD_MESSAGE_DONE},
        {.kind = MD_MESSAGE_MISMATCH, .tick = 7},
        {.kind = MD_MESSAGE_REEL, .count = 1, .turns = idle},
        {.kind = MD_MESSAGE_END},
        {.kind = MD_MESSAGE_READY, .ready = 2},
        {.kind = 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        group *g = in_game();
        say(g->members[1].link, 1, cases[i]);
        expect_only_ann_gone(g, MD_PARTING_MALFORMED);
    }
}

static void test_messages_too_long_too_short_or_too_many(void **state)
{
    (void)state;
    static const uint8_t bytes[MD_LARGEST_MESSAGE + 1] = {MD_MESSAGE_READY};
    static const size_t sizes[] = {1, 3, sizeof bytes};
    for (size_t i = 0; i < MD_COUNT(sizes); i++) {
        group *g = in_lobby();
        md_link link = g->members[1].link;
        link.send(link.self, 1, MD_UNRELIABLE, bytes, sizes[i]);
        expect_only_ann_gone(g, MD_PARTING_MALFORMED);
    }
    group *g = in_game();
    for (uint32_t i = 0; i < 2000; i++)
        say(g->members[1].link, 1, (md_message){.kind = MD_MESSAGE_READY, .ready = i % 2});
    expect_only_ann_gone(g, MD_PARTING_FLOOD);
}

static void test_asking_for_the_state_again_and_again_gets_it_once(void **state)
{
    (void)state;
    group *g = in_game();
    member *ann = &g->members[1];
    ann->frozen = true;
    for (uint32_t i = 0; i < 3; i++) {
        say(ann->link, 1,
            (md_message){.kind = MD_MESSAGE_WANT_STATE, .hash = md_snapshot_layout()});
        group_run(g, 0.1);
    }
    uint32_t states = 0;
    md_link_event event = {0};
    while (ann->link.poll(ann->link.self, &event))
        states += event.kind == MD_LINK_MESSAGE && event.data[0] == MD_MESSAGE_STATE;
    expect_equal("states", states, 1);
    expect_equal("the last event", event.kind, MD_LINK_DISCONNECTED);
    group_destroy(g);
}

static md_parting answer_to(const md_message *greeting)
{
    group *g = in_lobby();
    member *visitor = group_add(g, "", NEARBY);
    visitor->frozen = true;
    if (greeting)
        say(visitor->link, 3, *greeting);
    group_run(g, 16.0);
    md_link_event event = {0};
    while (event.kind != MD_LINK_DISCONNECTED)
        assert_true(visitor->link.poll(visitor->link.self, &event));
    expect_equal("arrivals", g->members[0].news[MD_NEWS_ARRIVED], 2);
    group_destroy(g);
    return event.reason;
}

static void test_a_visitor_must_say_a_proper_hello(void **state)
{
    (void)state;
    md_message hello = {.kind = MD_MESSAGE_HELLO, .version = MD_PROTOCOL_VERSION + 1};
    expect_equal("another version", answer_to(&hello), MD_PARTING_VERSION);
    hello = (md_message){MD_MESSAGE_HELLO, MD_PROTOCOL_VERSION, .name = "\033[2J"};
    expect_equal("a name with an escape", answer_to(&hello), MD_PARTING_MALFORMED);
    expect_equal("no hello", answer_to(&(md_message){.kind = MD_MESSAGE_READY}),
                 MD_PARTING_MALFORMED);
    expect_equal("silence", answer_to(NULL), MD_PARTING_LOST);
}

static void test_a_guest_leaves_a_host_that_makes_no_sense(void **state)
{
    (void)state;
    static const md_member members[MD_MAX_PLAYERS] = {0};
    static const md_check checks[] = {{240, 1}, {120, 1}};
    static const md_turn idle = {0};
    const md_message cases[] = {
        {.kind = MD_MESSAGE_ROSTER, .seat = 2, .members = members},
        {.kind = MD_MESSAGE_OPENING, .size = 10},
        {.kind = MD_MESSAGE_STATE, .size = 10},
        {.kind = MD_MESSAGE_PIECE, .count = 1, .piece = (const uint8_t *)""},
        {.kind = MD_MESSAGE_REEL, .first = 500, .count = 1, .turns = &idle},
        {.kind = MD_MESSAGE_LIVE, .heard = 500},
        {.kind = MD_MESSAGE_HASHES, .count = 2, .checks = checks},
        {.kind = MD_MESSAGE_END, .tick = 1},
        {.kind = MD_MESSAGE_DEPARTED, .reason = MD_PARTING_COUNT},
        {.kind = MD_MESSAGE_DONE},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        group *g = in_game();
        say(g->members[0].link, 1, cases[i]);
        expect_only_ann_gone(g, MD_PARTING_MALFORMED);
    }
}

static void test_an_opening_is_checked_and_may_not_unpack_to_any_size(void **state)
{
    (void)state;
    static const size_t sizes[] = {100, ((size_t)MD_MAX_OPENING_MEGABYTES << 20) + 1};
    for (size_t i = 0; i < MD_COUNT(sizes); i++) {
        group *g = in_lobby();
        void *zeros = calloc(1, sizes[i]);
        md_bytes parcel = md_parcel_pack(zeros, sizes[i]);
        md_link link = g->members[0].link;
        say(link, 1, (md_message){.kind = MD_MESSAGE_OPENING, .size = (uint32_t)parcel.size});
        for (uint32_t at = 0; at < parcel.size; at++)
            say(link, 1,
                (md_message){.kind = MD_MESSAGE_PIECE, .count = 1, .piece = parcel.data + at});
        free(parcel.data);
        free(zeros);
        group_run(g, 0.1);
        expect_between("errors", md_session_errors(g->members[1].session)->errors, 1, 1e9);
        expect_only_ann_gone(g, MD_PARTING_UNPLAYABLE);
    }
}

static void test_turns_that_do_not_fit_a_message_are_left_for_the_next(void **state)
{
    (void)state;
    static md_turn turns[MD_MESSAGE_TURNS];
    static md_message_room room;
    md_rng rng = md_rng_keyed(1, 0);
    for (size_t i = 0; i < sizeof turns; i++)
        ((uint8_t *)turns)[i] = (uint8_t)md_rng_bits(&rng);
    md_message sent = {.kind = MD_MESSAGE_REEL, .count = MD_MESSAGE_TURNS, .turns = turns}, heard;
    md_bytes bytes = {0};
    md_message_write(&sent, &bytes);
    assert_true(md_message_read(&heard, &room, bytes.data, bytes.size));
    expect_between("turns", sent.count, 8, MD_MESSAGE_TURNS - 1);
    expect_equal("turns heard", heard.count, sent.count);
    assert_memory_equal(heard.turns, turns, sent.count * sizeof *turns);
    free(bytes.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_guest_that_oversteps_is_dropped_and_nobody_else),
        cmocka_unit_test(test_messages_too_long_too_short_or_too_many),
        cmocka_unit_test(test_asking_for_the_state_again_and_again_gets_it_once),
        cmocka_unit_test(test_a_visitor_must_say_a_proper_hello),
        cmocka_unit_test(test_a_guest_leaves_a_host_that_makes_no_sense),
        cmocka_unit_test(test_an_opening_is_checked_and_may_not_unpack_to_any_size),
        cmocka_unit_test(test_turns_that_do_not_fit_a_message_are_left_for_the_next),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
