/* Two copies of the built program, in real windows on one X server, play together on 127.0.0.1. */
#include "window/desktop.h"

#include "net/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Of the lobby's main button, in a window of 640x360. */
#define MAIN_BUTTON "540", "311"

typedef struct {
    const char *name;
    pid_t process;
    char window[32], events[32];
} player;

static uint16_t free_port(void)
{
    md_errors errors = {0};
    md_wire *wire = md_wire_listen(&(md_wire_desc){.address = "127.0.0.1"}, &errors);
    assert_non_null(wire);
    uint16_t port = md_wire_port(wire);
    md_wire_close(wire);
    return port;
}

static bool finds_window(player *p)
{
    char pid[16];
    snprintf(pid, sizeof pid, "%d", (int)p->process);
    if (process_run("xdotool", WORDS("xdotool", "search", "--all", "--onlyvisible", "--pid", pid,
                                     "--name", "^Madder - lobby")) != 0)
        return false;
    snprintf(p->window, sizeof p->window, "%ld", strtol(scratch_text("xdotool.out"), NULL, 10));
    return true;
}

static bool shows(const player *p, const char *caption)
{
    XDOTOOL("getwindowname", p->window);
    return strstr(scratch_text("xdotool.out"), caption) != NULL;
}

/* A window that is moved as soon as it appears may put itself back, over the other. */
static void start(player *p, const char *top, const char *const *words)
{
    p->process = process_start(p->name, words);
    WAIT_UNTIL(finds_window(p));
    XDOTOOL("windowmove", p->window, "0", top);
}

static void turn_to(const player *p)
{
    XDOTOOL("windowfocus", "--sync", p->window);
}

/* A press is ignored just after some screens open, so it is repeated until it has worked. */
static bool key_leads_to(const player *p, const char *key, const char *caption)
{
    if (shows(p, caption))
        return true;
    XDOTOOL("key", key);
    return false;
}

/* Starting is refused until word has come that the guest, who has the keyboard, is ready. Nothing
 * shows whether its press was taken, and a second undoes the first, so they come ever more rarely.
 */
static bool click_starts(const player *host)
{
    static uint32_t clicks, next_press;
    if (!shows(host, "lobby"))
        return true;
    if (clicks++ == next_press) {
        XDOTOOL("key", "Return");
        next_press = 2 * next_press + 64;
    }
    XDOTOOL("mousemove", "--window", host->window, MAIN_BUTTON, "click", "1");
    return false;
}

static bool has_seen(const player *p, const char *event)
{
    return strstr(scratch_text(p->events), event) != NULL;
}

/* The host fills in for a guest whose frames are very slow, so a press can come to nothing. */
static bool key_reloads(const player *guest)
{
    if (has_seen(guest, "\"type\": \"reload"))
        return true;
    XDOTOOL("key", "r");
    return false;
}

/* Where the latest shot was fired from, as that player saw it. */
static float last_shot_y(const player *p)
{
    float y = 0;
    for (const char *at = scratch_text(p->events);
         (at = strstr(at, "\"type\": \"fire\"")) && strchr(at, '\n'); at++)
        y = strtof(strstr(at, "\"y\":") + 4, NULL);
    return y;
}

/* It may have paused when it lost the focus, or not have had that yet. */
static void take_up(const player *p)
{
    turn_to(p);
    WAIT_UNTIL(key_leads_to(p, "Return", "playing"));
}

static void expect_true_replays(void)
{
    const char *pattern = "for f in \"$1\"/home/data/replays/*.mdr; do \"$0\" replay verify \"$f\" "
                          "|| exit 1; echo checked; done";
    assert_int_equal(
        process_run("verify", WORDS("sh", "-c", pattern, MD_PROGRAM, scratch_path(".").text)), 0);
    const char *first = strstr(scratch_text("verify.out"), "checked");
    assert_true(first && strstr(first + 1, "checked"));
}

static void test_two_windows_play_together_from_the_lobby(void **state)
{
    (void)state;
    player host = {.name = "host", .events = "host.events"};
    player guest = {.name = "guest", .events = "guest.events"};
    char port[8], address[32];
    snprintf(port, sizeof port, "%u", free_port());
    snprintf(address, sizeof address, "127.0.0.1:%s", port);
    desktop_start();
    desktop_make_home();
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("MADDER_PASSWORD", "open sesame", 1);
    start(&host, "0",
          WORDS(MD_PROGRAM, "host", "--bind", "127.0.0.1", "--port", port, "--mod", MD_DRILL_MOD,
                "--mode", "drill", "--size", "640x360", "--events",
                scratch_path(host.events).text));
    start(&guest, "380",
          WORDS(MD_PROGRAM, "join", address, "--size", "640x360", "--events",
                scratch_path(guest.events).text));

    turn_to(&guest);
    WAIT_UNTIL(click_starts(&host));
    turn_to(&host);
    WAIT_UNTIL(shows(&host, "playing") && shows(&guest, "seed") && !shows(&guest, "joining"));

    /* The dummy stands at (300, -100) from the middle, and this window shows all at half size. */
    XDOTOOL("mousemove", "--window", host.window, "470", "130", "mousedown", "1");
    WAIT_UNTIL(has_seen(&guest, "\"type\": \"level\""));
    XDOTOOL("mouseup", "1");

    take_up(&guest);
    WAIT_UNTIL(shows(&host, "paused"));
    XDOTOOL("key", "space");
    WAIT_UNTIL(shows(&guest, "choosing a perk"));
    WAIT_UNTIL(key_leads_to(&guest, "1", "playing"));
    WAIT_UNTIL(has_seen(&host, "\"perk\": \"medal\""));

    /* Reloading calls the reaper, who takes both. */
    XDOTOOL("mousemove", "--window", guest.window, "320", "20", "keydown", "s", "mousedown", "1");
    WAIT_UNTIL(last_shot_y(&host) > 1560);
    XDOTOOL("keyup", "s", "mouseup", "1");
    WAIT_UNTIL(key_reloads(&guest));
    WAIT_UNTIL(shows(&host, "game over") && shows(&guest, "game over"));
    char result[512];
    snprintf(result, sizeof result, "%s", scratch_text("host.out"));
    assert_non_null(strstr(result, "dead"));
    assert_string_equal(scratch_text("guest.out"), result);
    expect_true_replays();

    WAIT_UNTIL(key_leads_to(&guest, "Return", "lobby"));
    assert_int_equal(kill(host.process, SIGTERM), 0);
    assert_int_equal(process_finish(host.process), 0);
    WAIT_UNTIL(shows(&guest, "message"));
    expect_text("guest.err", "the host left the game");
    assert_int_equal(kill(guest.process, SIGTERM), 0);
    assert_int_equal(process_finish(guest.process), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(test_two_windows_play_together_from_the_lobby)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
