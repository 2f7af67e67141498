/* The handshake and the sealing, with no sockets. */
#include "net/contact.h"
#include "support/expect.h"

#include <sodium.h>
#include <string.h>

#define PASSWORD "correct horse"

typedef struct {
    md_door door;
    md_contact contact;
    uint8_t message[MD_LARGEST_MESSAGE];
} side;

static md_door locked_door; /* hashing is slow, so it is done once */

static int set_up(void **state)
{
    (void)state;
    md_errors errors = {0};
    return sodium_init() >= 0 && md_door_open(&locked_door, true, PASSWORD, &errors) ? 0 : -1;
}

static side side_with(bool is_host, const char *password)
{
    side made = {0};
    md_errors errors = {0};
    assert_true(md_door_open(&made.door, is_host, password, &errors));
    return made;
}

static md_hearing hear_at(side *s, md_packet packet, double now)
{
    return md_contact_hear(&s->contact, &s->door, MD_RELIABLE, packet, now, s->message);
}

static md_hearing hear(side *s, md_packet packet)
{
    return hear_at(s, packet, 0);
}

static void meet(side *host, side *guest)
{
    md_packet packet = md_contact_greet(&guest->contact, &guest->door);
    for (uint32_t turn = 0; packet.size; turn++)
        packet = hear(turn % 2 ? guest : host, packet).reply;
}

static void expect_refusal(const side *s, md_parting reason)
{
    assert_int_equal(s->contact.stage, MD_CONTACT_REFUSED);
    assert_string_equal(md_parting_text(s->contact.reason), md_parting_text(reason));
}

typedef struct {
    md_delivery delivery;
    uint8_t bytes[5 + MD_SEAL_OVERHEAD];
} letter;

static letter letter_by(side *s, md_delivery delivery)
{
    letter made = {.delivery = delivery};
    assert_true(md_seal_packet(&s->contact.handshake.seal, delivery, (const uint8_t *)"hello", 5,
                               made.bytes));
    return made;
}

static letter letter_from(side *s)
{
    return letter_by(s, MD_RELIABLE);
}

static size_t read_letter(side *s, const letter *sent)
{
    md_packet packet = {sent->bytes, sizeof sent->bytes};
    return md_contact_hear(&s->contact, &s->door, sent->delivery, packet, 0, s->message).size;
}

static void test_the_right_password_lets_both_talk(void **state)
{
    (void)state;
    side host = {.door = locked_door}, guest = side_with(false, PASSWORD);
    meet(&host, &guest);
    letter there = letter_from(&guest), back = letter_from(&host);
    assert_memory_not_equal(there.bytes + 4, "hello", 5);
    assert_memory_not_equal(there.bytes, back.bytes, sizeof back.bytes);
    assert_int_equal(read_letter(&host, &there), 5);
    assert_int_equal(read_letter(&guest, &back), 5);
    assert_memory_equal(host.message, "hello", 5);
    assert_memory_equal(guest.message, "hello", 5);

    /* What that guest said gets nobody in a second time. */
    side later = {.door = locked_door};
    hear(&later, (md_packet){guest.contact.handshake.said.hello, MD_HELLO_SIZE});
    hear(&later, (md_packet){guest.contact.handshake.own_proof, MD_PROOF_SIZE});
    expect_refusal(&later, MD_PARTING_PASSWORD);
}

static void test_each_disagreement_has_its_reason(void **state)
{
    (void)state;
    side host = {.door = locked_door}, guest = side_with(false, "correct house");
    meet(&host, &guest);
    expect_refusal(&host, MD_PARTING_PASSWORD);

    host = (side){.door = locked_door};
    guest = side_with(false, "");
    meet(&host, &guest);
    expect_refusal(&guest, MD_PARTING_LOCKED);

    host = side_with(true, NULL);
    guest = side_with(false, PASSWORD);
    meet(&host, &guest);
    expect_refusal(&guest, MD_PARTING_NOT_LOCKED);

    host = side_with(true, NULL);
    guest = side_with(false, NULL);
    guest.door.version++;
    meet(&host, &guest);
    expect_refusal(&host, MD_PARTING_VERSION);
}

static void test_a_host_must_prove_itself(void **state)
{
    (void)state;
    side host = side_with(true, NULL), guest = side_with(false, NULL);
    md_packet challenge = hear(&host, md_contact_greet(&guest.contact, &guest.door)).reply;
    hear(&guest, hear(&guest, challenge).reply);
    expect_refusal(&guest, MD_PARTING_IMPOSTOR);
}

static md_parting guess_at(side *host, md_ip ip, double now)
{
    static const uint8_t guess[MD_PROOF_SIZE] = {1};
    side guest = side_with(false, NULL);
    host->contact = (md_contact){.ip = ip};
    hear_at(host, md_contact_greet(&guest.contact, &guest.door), now);
    hear_at(host, (md_packet){guess, sizeof guess}, now);
    assert_int_equal(host->contact.stage, MD_CONTACT_REFUSED);
    return host->contact.reason;
}

static void test_guessing_is_slowed(void **state)
{
    (void)state;
    side host = {.door = locked_door};
    uint32_t answered = 0;
    for (uint32_t second = 0; second < 100; second++)
        answered += guess_at(&host, 1, second) == MD_PARTING_PASSWORD;
    assert_in_range(answered, 10, 16);
    assert_int_equal(guess_at(&host, 1, 99.1), MD_PARTING_GUESSING);
    assert_int_equal(guess_at(&host, 1, 110), MD_PARTING_PASSWORD);

    answered = 0;
    for (md_ip ip = 0; ip < 600; ip++)
        answered += guess_at(&host, ip, 1000) == MD_PARTING_PASSWORD;
    assert_in_range(answered, 100, 5 * MD_DOOR_ACCOUNTS);
    for (uint32_t i = 0; i < 50; i++)
        guess_at(&host, 1, 2000);
    assert_int_equal(guess_at(&host, 1, 2000), MD_PARTING_FLOOD);
}

static void test_an_unreliable_packet_counts_once_in_any_order(void **state)
{
    (void)state;
    side host = side_with(true, NULL), guest = side_with(false, NULL);
    meet(&host, &guest);
    letter sent[100];
    for (size_t i = 0; i < 100; i++)
        sent[i] = letter_by(&guest, MD_UNRELIABLE);
    assert_int_equal(read_letter(&host, &sent[0]), 5);
    assert_int_equal(read_letter(&host, &sent[99]), 5);
    for (size_t i = 0; i < 100; i++) {
        assert_int_equal(read_letter(&host, &sent[i]), i >= 36 && i < 99 ? 5 : 0);
        assert_int_equal(read_letter(&host, &sent[i]), 0);
    }
    assert_int_equal(host.contact.stage, MD_CONTACT_ADMITTED);
}

static void test_no_reliable_packet_can_be_withheld_or_repeated(void **state)
{
    (void)state;
    side host = side_with(true, NULL), guest = side_with(false, NULL);
    meet(&host, &guest);
    letter sent[3];
    for (size_t i = 0; i < MD_COUNT(sent); i++)
        sent[i] = letter_from(&host);
    assert_int_equal(read_letter(&guest, &sent[0]), 5);
    for (size_t i = 0; i < MD_COUNT(sent); i += 2) {
        side reader = guest;
        assert_int_equal(read_letter(&reader, &sent[i]), 0);
        expect_refusal(&reader, MD_PARTING_MALFORMED);
    }
    assert_int_equal(read_letter(&guest, &sent[1]), 5);
}

static void test_a_changed_packet_is_refused(void **state)
{
    (void)state;
    side host = side_with(true, NULL), guest = side_with(false, NULL);
    meet(&host, &guest);
    letter sent = letter_from(&guest);
    for (size_t bit = 0; bit < 8 * sizeof sent.bytes; bit++) {
        side reader = host;
        letter changed = sent;
        changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        read_letter(&reader, &changed);
        expect_refusal(&reader, MD_PARTING_MALFORMED);
    }
    read_letter(&guest, &sent);
    expect_refusal(&guest, MD_PARTING_MALFORMED);
    md_contact_hear(&host.contact, &host.door, MD_UNRELIABLE,
                    (md_packet){sent.bytes, sizeof sent.bytes}, 0, host.message);
    expect_refusal(&host, MD_PARTING_MALFORMED);
}

static void test_only_a_flood_is_too_much(void **state)
{
    (void)state;
    side host = side_with(true, NULL), guest = side_with(false, NULL);
    meet(&host, &guest);
    /* At the most that a guest sends, to a host that listens once in ten seconds. */
    for (uint32_t i = 0; i < 3000; i++) {
        letter sent = letter_from(&guest);
        assert_int_equal(
            hear_at(&host, (md_packet){sent.bytes, sizeof sent.bytes}, (i - i % 1000) / 100.0).size,
            5);
    }
    for (uint32_t i = 0; i < 1000; i++) {
        letter sent = letter_from(&guest);
        hear_at(&host, (md_packet){sent.bytes, sizeof sent.bytes}, 20);
    }
    expect_refusal(&host, MD_PARTING_FLOOD);
}

static void test_addresses(void **state)
{
    (void)state;
    static const struct {
        const char *text, *name; /* no name if it is refused */
        uint16_t port;
    } cases[] = {
        {"localhost", "localhost", MD_DEFAULT_PORT},
        {" 127.0.0.1:65535\r\n", "127.0.0.1", 65535},
        {"", NULL, 0},
        {":80", NULL, 0},
        {"localhost:", NULL, 0},
        {"localhost:0", NULL, 0},
        {"localhost:65536", NULL, 0},
        {"localhost:18446744073709551617", NULL, 0},
        {"localhost:8x", NULL, 0},
        {"local host", NULL, 0},
        {"[::1]:80", NULL, 0},
        {"127.0.1", NULL, 0},
        {"127.0.0.256", NULL, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        md_endpoint endpoint;
        md_errors errors = {0};
        if (md_endpoint_parse(&endpoint, cases[i].text, &errors) != (cases[i].name != NULL))
            fail_msg("\"%s\"", cases[i].text);
        assert_int_equal(errors.errors, !cases[i].name);
        if (cases[i].name) {
            assert_string_equal(endpoint.name, cases[i].name);
            assert_int_equal(endpoint.port, cases[i].port);
        }
        md_errors_free(&errors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_right_password_lets_both_talk),
        cmocka_unit_test(test_each_disagreement_has_its_reason),
        cmocka_unit_test(test_a_host_must_prove_itself),
        cmocka_unit_test(test_guessing_is_slowed),
        cmocka_unit_test(test_an_unreliable_packet_counts_once_in_any_order),
        cmocka_unit_test(test_no_reliable_packet_can_be_withheld_or_repeated),
        cmocka_unit_test(test_a_changed_packet_is_refused),
        cmocka_unit_test(test_only_a_flood_is_too_much),
        cmocka_unit_test(test_addresses),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
