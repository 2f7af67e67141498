/* Horde, played by the bots. Most of it runs on the smallest tide, whose rules are the same. */
#include "bot/bot.h"
#include "cli/spacing.h"
#include "client/screens/camera.h"
#include "support/fixture.h"

#include <stdlib.h>

#define HIGH_TIDE 600 /* seconds by which it has come */

typedef struct {
    fixture f;
    md_bot *bot;
    uint32_t most_alive;
    uint32_t greatest_blow; /* deaths in one tick from a gun's shock wave */
    uint32_t born_in_view;
} game;

static game start(const char *mode, md_bot_kind kind, uint64_t seed, bool invulnerable)
{
    game g = {.f = fixture_base(mode, ""), .bot = md_bot_create(kind, 0, seed)};
    assert_non_null(g.bot);
    g.f.setup.seed = seed;
    g.f.setup.invulnerable = invulnerable;
    fixture_restart(&g.f);
    return g;
}

static void finish(game *g)
{
    md_bot_destroy(g->bot);
    fixture_destroy(&g->f);
}

/* On a 16:9 screen, by the mode's own camera. */
static bool is_in_view(const game *g, md_vec place)
{
    md_run_view run = md_view_run(g->f.world);
    float zoom = md_pulled_back(&run.defs->modes[run.mode].look.pull_back, run.alive);
    md_vec offset = md_sub(place, fixture_body(&g->f, fixture_player(&g->f, 0)).position);
    return md_abs(offset.x) < 640.0f / zoom && md_abs(offset.y) < 360.0f / zoom;
}

static void note_events(game *g)
{
    md_ref overkill = fixture_ref(&g->f, MD_KIND_STATUS, "overkill");
    md_events events = md_view_events(g->f.world);
    uint32_t blow = 0;
    for (const md_event *event = events.items; event < events.items + events.count; event++) {
        blow += event->kind == MD_EVENT_DEATH && event->cause.kind == MD_KIND_STATUS &&
                event->cause.ref == overkill;
        g->born_in_view += event->kind == MD_EVENT_SPAWN && !md_is_player(event->subject) &&
                           is_in_view(g, event->position);
    }
    g->greatest_blow = md_max_u32(g->greatest_blow, blow);
}

/* Until that many seconds of the world's time, that many alive, or the run's end. It steps the
 * world itself, since the fixture's checks of each tick would take far longer than the tick. */
static md_run_view play(game *g, float seconds, uint32_t alive)
{
    md_run_view run = md_view_run(g->f.world);
    while (run.outcome == MD_RUNNING && run.seconds < seconds && run.alive < alive) {
        g->f.input[0] = md_bot_play(g->bot, g->f.world);
        md_world_step(g->f.world, g->f.input);
        note_events(g);
        run = md_view_run(g->f.world);
        g->most_alive = md_max_u32(g->most_alive, run.alive);
    }
    assert_int_equal(run.overrun.kind, MD_KIND_NONE);
    return run;
}

/* Of the creatures in the gaps and gates of the inner ridge, and pressing toward them. */
static md_spacing spacing_at_the_ridge(const game *g)
{
    md_vec size = md_view_run(g->f.world).size, middle = md_scale(size, 0.5f);
    float ridge = 0.126f * size.x;
    md_bodies_view bodies = md_view_bodies(g->f.world);
    md_circle *circles = malloc(bodies.count * sizeof *circles);
    assert_non_null(circles);
    size_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        md_vec at = {bodies.x[row], bodies.y[row]};
        float beyond = md_distance(at, middle) - ridge;
        if (beyond > -80.0f && beyond < 240.0f)
            circles[count++] = (md_circle){at, bodies.radius[row]};
    }
    md_spacing spacing;
    assert_true(md_spacing_measure(circles, count, middle, &spacing));
    free(circles);
    expect_between("creatures at the ridge", count, 30, bodies.count);
    return spacing;
}

static void expect_floodgates(const game *g, uint32_t open)
{
    uint32_t count = 0;
    expect_equal("floodgates", md_view_fixture_count(g->f.world), 4);
    for (uint32_t gate = 1; gate <= 4; gate++)
        count += md_view_fixture(g->f.world, gate).openness == 1.0f;
    expect_equal("open floodgates", count, open);
}

static void play_to_the_end(const char *mode, uint32_t peak, uint32_t blow)
{
    game g = start(mode, MD_BOT_DEFAULT, 1, true);
    play(&g, 260, UINT32_MAX);
    expect_floodgates(&g, 0);
    play(&g, 390, UINT32_MAX);
    expect_floodgates(&g, 2);
    play(&g, HIGH_TIDE, UINT32_MAX);
    expect_floodgates(&g, 4);
    md_spacing spacing = spacing_at_the_ridge(&g);
    print_message("%s: %u alive at most; spacing %.2f, 5th percentile %.2f; %u to one shot\n", mode,
                  g.most_alive, spacing.mean, spacing.fifth_percentile, g.greatest_blow);
    expect_between("most alive", g.most_alive, peak, 1.05 * peak + 64);
    expect_between("spacing at the ridge", spacing.mean, 0.85, 100);
    expect_between("its 5th percentile", spacing.fifth_percentile, 0.6, 100);
    expect_between("killed by one shot", g.greatest_blow, blow, peak);
    expect_equal("born in view", g.born_in_view, 0);

    md_run_view run = play(&g, 660, UINT32_MAX);
    expect_equal("outcome", run.outcome, MD_WON);
    expect_equal("left alive", run.alive, 0);
    expect_equal("score", run.score, run.kills);
    finish(&g);
}

static void test_the_tide_rises_to_its_peak_keeps_its_spacing_and_is_burnt_away(void **state)
{
    (void)state;
    play_to_the_end("horde_5k", 5000, 15);
    if (fixture_sweep_size(0, 1))
        play_to_the_end("horde", 100000, 200);
}

static void test_an_idle_player_dies_within_a_minute(void **state)
{
    (void)state;
    static const char *const modes[] = {"horde", "horde_25k", "horde_5k"};
    for (size_t i = 0; i < MD_COUNT(modes); i++) {
        game g = start(modes[i], MD_BOT_IDLE, 1, false);
        expect_between("alive at first", play(&g, 8, UINT32_MAX).alive, 200, 400);
        expect_equal(modes[i], play(&g, 60, UINT32_MAX).outcome, MD_DEAD);
        finish(&g);
    }
}

static void test_the_bot_lives_to_see_the_tide_in_half_of_its_runs(void **state)
{
    (void)state;
    uint32_t seeds = fixture_sweep_size(2, 10), sight = fixture_sweep_size(1000, 20000), saw = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        game g = start("horde", MD_BOT_DEFAULT, seed, false);
        saw += play(&g, HIGH_TIDE, sight).alive >= sight;
        finish(&g);
    }
    print_message("%u of %u runs saw %u alive\n", saw, seeds, sight);
    expect_between("runs that saw it", saw, 0.5 * seeds, seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_tide_rises_to_its_peak_keeps_its_spacing_and_is_burnt_away),
        cmocka_unit_test(test_an_idle_player_dies_within_a_minute),
        cmocka_unit_test(test_the_bot_lives_to_see_the_tide_in_half_of_its_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
