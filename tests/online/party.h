/* Drives the real app and a group of bots together, over a simulated link. */
#ifndef MD_TESTS_ONLINE_PARTY_H
#define MD_TESTS_ONLINE_PARTY_H

#include "menus/driver.h"
#include "session/group.h"

#define ONLINE_TEST(test) cmocka_unit_test_setup_teardown(test, driver_set_up, tear_down)
#define UNTIL(condition)                                  \
    for (int frames = 0; !(condition); frames++, live(1)) \
        if (frames > 60 * MD_TICK_RATE)                   \
    fail_msg("on \"%s\", never %s", app->top->screen->name, #condition)

extern group *g;
extern uint32_t node; /* the app's */
/* What the app has shown. */
extern uint32_t shown[MD_EVENT_KIND_COUNT], own_shots, ticks_shown;
/* A test may leave them here to be freed. */
extern md_defs *hosts_defs;

/* Runs the group and the app. */
void live(uint32_t frames);
int tear_down(void **state);

/* For a member who does nothing. */
md_input stand(member *self, const md_world *world, uint32_t player);
md_setup setup_of(const md_defs *defs, const char *mode);
void start_app(const char *lua);
member *bot_hosts(const md_defs *defs, md_setup setup);
/* The app calls that bot, and with the second goes on through the lobby into the fight. */
void call(ether_line line);
void join_and_play(ether_line line);
/* The host ends the game, and the app comes to its results. */
void finish(void);
md_session_stats stats(void);
/* Whether a toast has those words. */
bool was_told(const char *words);

#endif
