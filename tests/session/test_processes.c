/* madder host and madder join, as real processes on loopback. */
#include "cli/program.h"
#include "session/agreement.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define HOST(...)                                                                            \
    start_host(WORDS(MD_PROGRAM, "host", "--headless", "--bind", "127.0.0.1", "--port", "0", \
                     __VA_ARGS__))
#define JOIN(name, ...) \
    process_start(name, WORDS(MD_PROGRAM, "join", address, "--headless", __VA_ARGS__))

static char address[32];

static bool has_said(const char *file, const char *part)
{
    return strstr(scratch_text(file), part) != NULL;
}

static pid_t start_host(const char *const *words)
{
    pid_t host = process_start("host", words);
    WAIT_UNTIL(has_said("host.err", ", for a game of"));
    long port = strtol(strstr(scratch_text("host.err"), "port ") + 5, NULL, 10);
    snprintf(address, sizeof address, "127.0.0.1:%ld", port);
    return host;
}

static md_path file_of(const char *name, const char *ending)
{
    char file[64];
    snprintf(file, sizeof file, "%s.%s", name, ending);
    return scratch_path(file);
}

static pid_t join_as(const char *process, const char *name)
{
    md_path replay = file_of(process, "mdr");
    return JOIN(process, "--name", name, "--json", "--record", replay.text);
}

/* The caller frees it. Its replay must verify, to the same end. */
static json_t *summary_of(const char *name)
{
    json_t *summary = json_load_file(file_of(name, "out").text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(summary);
    md_replay_result result = expect_replay(file_of(name, "mdr").text, MD_FOUND_TRUE, true);
    assert_int_equal(result.hash, strtoull(text_at(summary, "hash"), NULL, 16));
    expect_equal("ticks", result.ticks, number_at(summary, "ticks"));
    expect_equal("mismatches", number_at(summary, "mismatches"), 0);
    return summary;
}

static uint32_t ticks_recorded(const char *name)
{
    md_errors errors = {0};
    md_replay_summary summary;
    bool read = md_replay_peek(file_of(name, "mdr").text, &summary, &errors);
    md_errors_free(&errors);
    return read ? summary.ticks : 0;
}

/* The game is won a second after a fourth player has come back, however long that takes. */
static const char referee[] =
    "variable 'missed' {} variable 'back' {} "
    "patch.mode 'survival' { every = append { { "
    "  set { variable = 'missed', value = 1, when = below(var.players, 4) }, "
    "  set { variable = 'back', value = var.back + var.missed, when = above(var.players, 3) }, "
    "  end_level { when = above(var.back, 60) } } } }";

static void test_four_finish_a_game_though_one_is_killed_and_comes_back(void **state)
{
    (void)state;
    md_path mod = scratch_mod("referee", referee), replay = file_of("host", "mdr");
    pid_t host = HOST("--players", "4", "--mod", mod.text, "--invulnerable", "--json", "--record",
                      replay.text);
    pid_t ann = join_as("ann", "Ann");
    WAIT_UNTIL(has_said("host.err", "Ann joined."));
    pid_t doomed = join_as("doomed", "Zoë");
    WAIT_UNTIL(has_said("host.err", "Zoë joined."));
    pid_t cy = join_as("cy", "Cy");
    WAIT_UNTIL(ticks_recorded("doomed") > 0);

    assert_int_equal(process_finish(JOIN("fifth", "--name", "Dee")), 1);
    expect_text("fifth.err", "the game is full");
    process_kill(doomed);
    pid_t zoe = join_as("zoe", "Zoë");
    const struct {
        const char *name;
        pid_t process;
    } players[] = {{"host", host}, {"ann", ann}, {"zoe", zoe}, {"cy", cy}};

    for (uint32_t i = 0; i < MD_COUNT(players); i++)
        expect_equal(players[i].name, process_finish(players[i].process), 0);
    json_t *hosts = summary_of("host");
    assert_string_equal(text_at(hosts, "outcome"), "won");
    for (uint32_t i = 1; i < MD_COUNT(players); i++) {
        json_t *summary = summary_of(players[i].name);
        assert_string_equal(text_at(summary, "hash"), text_at(hosts, "hash"));
        expect_equal("player", number_at(summary, "player"), i + 1);
        json_decref(summary);
    }
    json_decref(hosts);
    expect_text("ann.err", "Zoë lost the connection.");
    expect_replay(file_of("doomed", "mdr").text, MD_FOUND_TRUE, false);
}

static void test_a_password_comes_from_a_file_or_the_environment(void **state)
{
    (void)state;
    scratch_write("secret", "\xef\xbb\xbf"
                            "sésame ouvre\r\n");
    md_path secret = scratch_path("secret"), replay = file_of("host", "mdr");
    pid_t host =
        HOST("--password-file", secret.text, "--ticks", "30", "--json", "--record", replay.text);
    assert_int_equal(process_finish(JOIN("wrong", "--password", "sesame")), 1);
    expect_text("wrong.err", "the password is wrong");
    assert_string_equal(scratch_text("wrong.out"), "");

    setenv("MADDER_PASSWORD", "sésame ouvre", 1);
    replay = file_of("guest", "mdr");
    pid_t guest = JOIN("guest", "--ticks", "30", "--json", "--record", replay.text);
    unsetenv("MADDER_PASSWORD");
    assert_int_equal(process_finish(guest), 0);
    assert_int_equal(process_finish(host), 0);
    json_t *hosts = summary_of("host"), *guests = summary_of("guest");
    expect_equal("ticks", number_at(guests, "ticks"), 30);
    assert_string_equal(text_at(guests, "hash"), text_at(hosts, "hash"));
    json_decref(hosts);
    json_decref(guests);
}

static void test_a_guest_leaves_at_its_ticks_and_an_interrupted_host_ends_the_game(void **state)
{
    (void)state;
    pid_t host = HOST("--players", "1", "--invulnerable");
    md_path replay = file_of("brief", "mdr");
    pid_t stayer = join_as("stayer", "Ann");
    assert_int_equal(
        process_finish(JOIN("brief", "--ticks", "20", "--json", "--record", replay.text)), 0);
    json_t *summary = summary_of("brief");
    expect_equal("ticks", number_at(summary, "ticks"), 20);
    json_decref(summary);

    assert_int_equal(
        MADDER("host", "--headless", "--bind", "127.0.0.1", "--port", strchr(address, ':') + 1), 1);
    expect_text("madder.err", "is in use");

    WAIT_UNTIL(has_said("stayer.err", "Playing as"));
    assert_int_equal(kill(host, SIGINT), 0);
    assert_int_equal(process_finish(host), 0);
    assert_int_equal(process_finish(stayer), 0);
    summary = summary_of("stayer");
    expect_text("host.out", text_at(summary, "hash"));
    replay = file_of("stayer", "mdr");
    assert_int_equal(MADDER("replay", "info", replay.text), 0);
    expect_text("madder.out", "Ann");
    json_decref(summary);
}

static void test_what_cannot_be_played_is_refused(void **state)
{
    (void)state;
    assert_int_equal(
        MADDER("host", "--headless", "--bind", "127.0.0.1", "--port", "0", "--mode", "tutorial"),
        1);
    expect_text("madder.err", "the mode \"tutorial\" has room for only 1 player");
    assert_int_equal(MADDER("join", "--headless"), 2);
    expect_text("madder.err", "needs HOST[:PORT]");
    assert_int_equal(MADDER("join", "127.0.0.1", "--json"), 2);
    expect_text("madder.err", "Add --headless.");
    scratch_write("empty", "\n");
    md_path empty = scratch_path("empty");
    assert_int_equal(MADDER("join", "127.0.0.1", "--headless", "--password-file", empty.text), 1);
    expect_text("madder.err", "there is no password in it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_four_finish_a_game_though_one_is_killed_and_comes_back),
        SCRATCH_TEST(test_a_password_comes_from_a_file_or_the_environment),
        SCRATCH_TEST(test_a_guest_leaves_at_its_ticks_and_an_interrupted_host_ends_the_game),
        SCRATCH_TEST(test_what_cannot_be_played_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
