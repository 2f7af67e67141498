/* The real link, between sockets of this process on 127.0.0.1. */
#include "net/contact.h"
#include "net/wire.h"
#include "support/expect.h"

#include <enet/enet.h>
#include <string.h>

#define LOOPBACK "127.0.0.1"
#define MOST_ENDS 4
#define MOST_ROUNDS 20000
#define UNTIL(condition)                            \
    for (int round = 0; !(condition); round++) {    \
        if (round == MOST_ROUNDS)                   \
            fail_msg("never came: %s", #condition); \
        pump();                                     \
    }

/* A wire, and what it has told. */
typedef struct {
    md_wire *wire;
    md_link link;
    md_peer peer; /* the last to connect */
    uint32_t connections, partings, messages;
    md_parting reason;
    uint8_t last[MD_LARGEST_MESSAGE];
} end;

static end ends[MOST_ENDS];
static end *const host = ends;
static uint32_t end_count;
static ENetHost *stranger; /* speaks ENet, and nothing else */
static uint32_t stranger_connections, stranger_partings;

static void pump_end(end *e)
{
    md_link_event event;
    while (e->wire && e->link.poll(e->link.self, &event)) {
        if (event.kind == MD_LINK_CONNECTED) {
            e->peer = event.peer;
            e->connections++;
        } else if (event.kind == MD_LINK_MESSAGE) {
            memcpy(e->last, event.data, event.size);
            e->messages++;
        } else {
            e->reason = event.reason;
            e->partings++;
        }
    }
}

static void pump(void)
{
    for (uint32_t i = 0; i < end_count; i++)
        pump_end(&ends[i]);
    ENetEvent event;
    while (stranger && enet_host_service(stranger, &event, 0) > 0) {
        stranger_connections += event.type == ENET_EVENT_TYPE_CONNECT;
        stranger_partings += event.type == ENET_EVENT_TYPE_DISCONNECT;
        enet_packet_destroy(event.packet);
    }
    md_wire_wait(ends[end_count - 1].wire, 0.0005);
}

static int close_all(void **state)
{
    (void)state;
    if (stranger)
        enet_host_destroy(stranger);
    stranger = NULL;
    stranger_connections = stranger_partings = 0;
    while (end_count)
        md_wire_close(ends[--end_count].wire);
    return 0;
}

static end *add_end(md_wire *wire)
{
    assert_non_null(wire);
    ends[end_count] = (end){wire, .link = md_wire_link(wire)};
    return &ends[end_count++];
}

static void open_host(md_wire_desc desc)
{
    md_errors errors = {0};
    desc.address = LOOPBACK;
    add_end(md_wire_listen(&desc, &errors));
}

static end *call_port(const char *name, uint16_t port, md_wire_desc desc)
{
    md_errors errors = {0};
    char address[64];
    snprintf(address, sizeof address, "%s:%u", name, port);
    desc.address = address;
    return add_end(md_wire_connect(&desc, &errors));
}

static end *call(md_wire_desc desc)
{
    return call_port(LOOPBACK, md_wire_port(host->wire), desc);
}

static end *admit(void)
{
    end *guest = call((md_wire_desc){0});
    UNTIL(guest->connections);
    return guest;
}

static void say(end *e, md_delivery delivery, uint8_t byte, size_t size)
{
    uint8_t message[MD_LARGEST_MESSAGE];
    memset(message, byte, size);
    e->link.send(e->link.self, e->peer, delivery, message, size);
}

static void expect_parting(const end *e, md_parting reason)
{
    UNTIL(e->partings);
    assert_string_equal(md_parting_text(e->reason), md_parting_text(reason));
    assert_int_equal(e->partings, 1);
}

static void expect_heard(end *guest)
{
    say(guest, MD_RELIABLE, 77, 1);
    host->last[0] = 0;
    UNTIL(host->last[0] == 77);
    assert_int_equal(guest->partings, 0);
}

static void test_messages_go_both_ways(void **state)
{
    (void)state;
    open_host((md_wire_desc){.password = "пароль"});
    end *guest =
        call_port("localhost", md_wire_port(host->wire), (md_wire_desc){.password = "пароль"});
    UNTIL(guest->connections && host->connections);
    for (uint32_t i = 1; i <= 200; i++)
        say(host, MD_RELIABLE, (uint8_t)i, MD_LARGEST_MESSAGE);
    assert_true(host->link.queued(host->link.self, host->peer) >= (size_t)200 * MD_LARGEST_MESSAGE);
    UNTIL(guest->messages == 200 && !host->link.queued(host->link.self, host->peer));
    assert_int_equal(guest->last[MD_LARGEST_MESSAGE - 1], 200);
    say(guest, MD_UNRELIABLE, 9, MD_LARGEST_MESSAGE);
    UNTIL(host->messages);
    assert_int_equal(host->last[MD_LARGEST_MESSAGE - 1], 9);
}

/* The system's resolver knows this name for 127.0.0.1 with no file and no server. */
static void test_a_name_is_looked_up(void **state)
{
    (void)state;
    open_host((md_wire_desc){0});
    end *guest = call_port("0x7f000001", md_wire_port(host->wire), (md_wire_desc){0});
    UNTIL(guest->connections);
    expect_heard(guest);
}

static void test_those_turned_away_are_told_why(void **state)
{
    (void)state;
    open_host((md_wire_desc){.password = "one"});
    expect_parting(call((md_wire_desc){.password = "two"}), MD_PARTING_PASSWORD);
    expect_parting(call((md_wire_desc){0}), MD_PARTING_LOCKED);
    expect_parting(call((md_wire_desc){.version = MD_PROTOCOL_VERSION + 1}), MD_PARTING_VERSION);
    assert_int_equal(host->connections + host->partings, 0);
}

static void test_last_words_come_before_a_parting(void **state)
{
    (void)state;
    open_host((md_wire_desc){0});
    end *dropped = admit();
    say(host, MD_RELIABLE, 1, 1);
    host->link.drop(host->link.self, host->peer, MD_PARTING_FULL);
    expect_parting(dropped, MD_PARTING_FULL);
    assert_int_equal(dropped->messages, 1);

    end *leaver = admit(), *stayer = admit();
    md_wire_close(leaver->wire);
    leaver->wire = NULL;
    expect_parting(host, MD_PARTING_LEFT);
    md_wire_close(host->wire);
    host->wire = NULL;
    expect_parting(stayer, MD_PARTING_HOST_LEFT);
}

static void expect_no_listening(md_wire_desc desc, const char *words)
{
    md_errors errors = {0};
    assert_null(md_wire_listen(&desc, &errors));
    assert_non_null(strstr(errors.items[0].message, words));
    md_errors_free(&errors);
}

static void test_a_port_in_use_and_a_bad_address(void **state)
{
    (void)state;
    open_host((md_wire_desc){0});
    expect_no_listening((md_wire_desc){LOOPBACK, .port = md_wire_port(host->wire)}, "is in use");
    expect_no_listening((md_wire_desc){.address = "127.0.0"}, "is no address");
}

static void test_a_host_that_does_not_answer(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_wire *deaf = md_wire_listen(&(md_wire_desc){.address = LOOPBACK}, &errors);
    expect_parting(call_port(LOOPBACK, md_wire_port(deaf), (md_wire_desc){.patience = 0.05}),
                   MD_PARTING_UNREACHABLE);
    md_wire_close(deaf);
}

static void test_a_guest_who_is_slow_to_start_does_not_give_up(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_wire *deaf = md_wire_listen(&(md_wire_desc){.address = LOOPBACK}, &errors);
    end *guest = call_port(LOOPBACK, md_wire_port(deaf), (md_wire_desc){.patience = 0.9});
    md_wire_wait(deaf, 1);
    pump_end(guest);
    assert_int_equal(guest->partings, 0);
    md_wire_close(deaf);
}

static void test_one_who_is_too_busy_to_poll_still_answers(void **state)
{
    (void)state;
    open_host((md_wire_desc){0});
    end *guest = admit();
    host->link.send(host->link.self, host->peer, MD_RELIABLE, (const uint8_t *)"hi", 3);
    for (int round = 0; host->link.queued(host->link.self, host->peer) > 0; round++) {
        assert_true(round < MOST_ROUNDS);
        pump_end(host);
        md_wire_wait(host->wire, 0.001);
    }
    expect_equal("partings", host->partings, 0);
    UNTIL(guest->messages);
    assert_string_equal((const char *)guest->last, "hi");
}

static double made_up_time;

static double made_up_clock(void)
{
    return made_up_time;
}

static void test_a_host_that_was_stopped_keeps_its_guest(void **state)
{
    (void)state;
    open_host((md_wire_desc){.clock = made_up_clock});
    end *guest = admit();
    /* It stops with an answer outstanding, and more than a flood's worth waits for it. */
    say(host, MD_RELIABLE, 1, 1);
    host->link.flush(host->link.self);
    for (uint32_t i = 0; i < 2000; i++)
        say(guest, MD_RELIABLE, 1, 1);
    made_up_time += 15;
    enet_time_set(enet_time_get() + 15000);
    UNTIL(host->messages == 2000 || host->partings);
    expect_equal("partings", host->partings, 0);
    expect_heard(guest);
}

/* The other end is not polled, and answers only a few times in a real second. */
static void expect_loss_after(end *e, double seconds)
{
    double start = made_up_time;
    for (int round = 0; !e->partings && round < MOST_ROUNDS; round++) {
        made_up_time += 0.25;
        pump_end(e);
    }
    expect_parting(e, MD_PARTING_LOST);
    assert_true(made_up_time - start > seconds);
}

static void test_a_silent_guest_is_lost_and_a_silent_host_later(void **state)
{
    (void)state;
    open_host((md_wire_desc){.clock = made_up_clock});
    admit();
    expect_loss_after(host, 10);
    end *guest = call((md_wire_desc){.clock = made_up_clock});
    UNTIL(guest->connections);
    expect_loss_after(guest, 20);
}

static void test_a_flood_drops_one_guest(void **state)
{
    (void)state;
    open_host((md_wire_desc){0});
    end *quiet = admit(), *loud = admit();
    for (uint32_t i = 0; i < 20000; i++)
        say(loud, MD_RELIABLE, 1, 1);
    expect_parting(loud, MD_PARTING_FLOOD);
    expect_parting(host, MD_PARTING_FLOOD);
    expect_heard(quiet);
}

static void ring(size_t times)
{
    ENetAddress address = {0};
    assert_true(md_ip_parse(LOOPBACK, &address.host));
    stranger = enet_host_create(&address, times, MD_SEAL_LANES, 0, 0);
    address.port = md_wire_port(host->wire);
    for (size_t i = 0; i < times; i++)
        assert_non_null(enet_host_connect(stranger, &address, MD_SEAL_LANES, 0));
}

static void test_nonsense_of_any_size_drops_its_sender(void **state)
{
    (void)state;
    static const uint8_t nonsense[1 << 16];
    static const size_t sizes[] = {0, MD_HELLO_SIZE, MD_LARGEST_PACKET + 1, sizeof nonsense};
    const size_t count = sizeof sizes / sizeof *sizes;
    open_host((md_wire_desc){.patience = 1000});
    end *guest = admit();
    ring(count);
    UNTIL(stranger_connections == count);
    for (int i = 0; i < 10; i++)
        pump();
    for (size_t i = 0; i < count; i++)
        enet_peer_send(&stranger->peers[i], 0,
                       enet_packet_create(nonsense, sizes[i], ENET_PACKET_FLAG_RELIABLE));
    UNTIL(stranger_partings == count);
    expect_heard(guest);
    assert_int_equal(host->partings, 0);
}

static void test_silent_callers_keep_nobody_out(void **state)
{
    (void)state;
    open_host((md_wire_desc){.patience = 1000});
    end *early = admit();
    ring(200);
    UNTIL(stranger_connections >= 32);
    expect_heard(admit());
    expect_heard(early);
    assert_int_equal(host->connections, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_messages_go_both_ways, close_all),
        cmocka_unit_test_teardown(test_a_name_is_looked_up, close_all),
        cmocka_unit_test_teardown(test_those_turned_away_are_told_why, close_all),
        cmocka_unit_test_teardown(test_last_words_come_before_a_parting, close_all),
        cmocka_unit_test_teardown(test_a_port_in_use_and_a_bad_address, close_all),
        cmocka_unit_test_teardown(test_a_host_that_does_not_answer, close_all),
        cmocka_unit_test_teardown(test_a_guest_who_is_slow_to_start_does_not_give_up, close_all),
        cmocka_unit_test_teardown(test_one_who_is_too_busy_to_poll_still_answers, close_all),
        cmocka_unit_test_teardown(test_a_host_that_was_stopped_keeps_its_guest, close_all),
        cmocka_unit_test_teardown(test_a_silent_guest_is_lost_and_a_silent_host_later, close_all),
        cmocka_unit_test_teardown(test_a_flood_drops_one_guest, close_all),
        cmocka_unit_test_teardown(test_nonsense_of_any_size_drops_its_sender, close_all),
        cmocka_unit_test_teardown(test_silent_callers_keep_nobody_out, close_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
