/* The bot, in a small game of its own whose ids it cannot know. */
#include "bot/bot.h"
#include "support/fixture.h"

static const char game[] =
    "faction 'us' { hostile = { 'them' } }\n"
    "faction 'them' { hostile = { 'us' } }\n"
    "body 'one_of_us' { factions = { 'us' } }\n"
    "body 'one_of_them' { factions = { 'them' } }\n"
    "creature 'volunteer' { body = 'one_of_us', health = 100, speed = 100 }\n"
    "creature 'post' { body = 'one_of_them', health = 1e6 }\n"
    "creature 'stalker' { body = 'one_of_them', health = 1e6, speed = 50, bite = 5 }\n"
    "projectile 'pea' { speed = 900, damage = 10 }\n"
    "projectile 'glob' { speed = 200, radius = 6, damage = 1 }\n"
    "creature 'turret' { body = 'one_of_them', health = 1e6,"
    " ranged = { projectile = 'glob', interval = 1, aimed = true, max_range = 900 } }\n"
    "weapon 'middling' { projectile = 'pea', interval = 0.3, heat = 0 }\n"
    "weapon 'better' { projectile = 'pea', interval = 0.3, pellets = 4 }\n"
    "weapon 'worse' { projectile = 'pea', interval = 2 }\n"
    "item 'crate' { kind = 'weapon' }\n"
    "for _, gun in ipairs { 'better', 'worse' } do item('leave_' .. gun) { on = { pickup = {"
    " drop { item = 'crate', weapon = gun, at = 'self', x = 200, y = 100 } } } } end\n"
    "item 'lesson' { on = { pickup = { experience { amount = 10 } } } }\n"
    "perk 'a_curse' { damage = { per_second = self.max_health / 30 },"
    " stats = { damage_dealt = 3 } }\n"
    "perk 'b_boon' { stats = { damage_dealt = 2 } }\n"
    "perk 'c_limp' { stats = { speed = 0.5 } }\n"
    "mode 'trial' { width = 2000, height = 2000, player = 'volunteer', weapon = 'middling',"
    " next_level = 10 * var.level }\n";

#define MIDDLE 1000.0f

typedef struct {
    fixture f;
    md_bot *bot;
} trial;

static trial trial_open(md_bot_kind kind)
{
    trial t = {fixture_with("%s", game), md_bot_create(kind, 0, 1)};
    assert_non_null(t.bot);
    t.f.setup.mode = fixture_ref(&t.f, MD_KIND_MODE, "trial");
    fixture_restart(&t.f);
    fixture_place(&t.f, fixture_player(&t.f, 0), MIDDLE, MIDDLE);
    return t;
}

static void trial_close(trial *t)
{
    md_bot_destroy(t->bot);
    fixture_destroy(&t->f);
}

static void play(trial *t, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        t->f.input[0] = md_bot_play(t->bot, t->f.world);
        fixture_run(&t->f, 1);
    }
}

static md_player_view player_of(const trial *t)
{
    return md_view_player(t->f.world, 0);
}

static void test_the_idle_bot_does_nothing(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_IDLE);
    fixture_spawn(&t.f, "stalker", MIDDLE + 100, MIDDLE);
    for (int tick = 0; tick < 120; tick++) {
        play(&t, 1);
        assert_memory_equal(&t.f.input[0], &(md_input){0}, sizeof(md_input));
    }
    trial_close(&t);
}

static void test_it_reacts_after_200_ms(void **state)
{
    (void)state;
    for (int phase = 0; phase < 6; phase++) {
        trial t = trial_open(MD_BOT_DEFAULT);
        play(&t, 30 + phase);
        fixture_spawn(&t.f, "post", MIDDLE + 60, MIDDLE);
        play(&t, 12);
        expect_equal("shots within 200 ms", player_of(&t).shots, 0);
        expect_point("place", fixture_body(&t.f, player_of(&t).body).position, MIDDLE, MIDDLE);
        play(&t, 6);
        expect_equal("shots within 300 ms", player_of(&t).shots, 1);
        assert_true(t.f.input[0].move_x < 0);
        trial_close(&t);
    }
}

static void test_it_sees_only_the_screen_which_stays_inside_the_world(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        md_vec player, enemy;
        bool seen;
    } cases[] = {
        {"inside the right edge", {MIDDLE, MIDDLE}, {MIDDLE + 630, MIDDLE}, true},
        {"beyond it", {MIDDLE, MIDDLE}, {MIDDLE + 680, MIDDLE}, false},
        {"inside the bottom edge", {MIDDLE, MIDDLE}, {MIDDLE, MIDDLE + 350}, true},
        {"below it", {MIDDLE, MIDDLE}, {MIDDLE, MIDDLE + 400}, false},
        {"across the screen from a corner", {100, 100}, {1200, 700}, true},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        trial t = trial_open(MD_BOT_DEFAULT);
        fixture_place(&t.f, player_of(&t).body, cases[i].player.x, cases[i].player.y);
        fixture_spawn(&t.f, "post", cases[i].enemy.x, cases[i].enemy.y);
        play(&t, 30);
        expect_equal(cases[i].name, player_of(&t).shots > 0, cases[i].seen);
        trial_close(&t);
    }
}

static void test_it_hits_most_of_the_time_but_not_always(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_DEFAULT);
    md_body_id post = fixture_spawn(&t.f, "post", MIDDLE + 500, MIDDLE);
    play(&t, 60 * MD_TICK_RATE);
    double hits = fixture_count(&t.f, MD_EVENT_IMPACT, post);
    expect_between("share of hits", hits / player_of(&t).shots, 0.5, 0.95);
    trial_close(&t);
}

static void test_it_reloads_in_a_lull(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_DEFAULT);
    t.f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&t.f, 7 * 18);
    expect_equal("rounds before", player_of(&t).rounds, 3);
    play(&t, 2 * MD_TICK_RATE);
    expect_equal("rounds after", player_of(&t).rounds, 10);
    trial_close(&t);
}

static void test_it_keeps_away_from_a_slower_enemy(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_DEFAULT);
    fixture_spawn(&t.f, "stalker", MIDDLE + 200, MIDDLE);
    play(&t, 60 * MD_TICK_RATE);
    expect_equal("bites", fixture_count(&t.f, MD_EVENT_BITE, ANYBODY), 0);
    trial_close(&t);
}

static void test_it_dodges_slow_shots(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_DEFAULT);
    md_body_id turret = fixture_spawn(&t.f, "turret", MIDDLE + 300, MIDDLE);
    play(&t, 30 * MD_TICK_RATE);
    assert_true(fixture_count(&t.f, MD_EVENT_FIRE, turret) >= 29);
    expect_between("hits taken", fixture_damage_taken(&t.f, player_of(&t).body), 0, 3);
    trial_close(&t);
}

static void test_it_fetches_a_better_gun_and_leaves_a_worse(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"leave_better", "better"}, {"leave_worse", "middling"}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        trial t = trial_open(MD_BOT_DEFAULT);
        fixture_act(&t.f, cases[i][0], player_of(&t).body, 0);
        play(&t, 5 * MD_TICK_RATE);
        assert_string_equal(md_defs_id(t.f.defs, MD_KIND_WEAPON, player_of(&t).weapon),
                            cases[i][1]);
        trial_close(&t);
    }
}

static void test_it_picks_the_perk_that_helps(void **state)
{
    (void)state;
    trial t = trial_open(MD_BOT_DEFAULT);
    fixture_act(&t.f, "lesson", player_of(&t).body, 0);
    play(&t, 12);
    expect_equal("picks within 200 ms", player_of(&t).picks, 1);
    play(&t, MD_TICK_RATE);
    expect_equal("picks", player_of(&t).picks, 0);
    expect_equal("the boon", fixture_wears(&t.f, player_of(&t).body, "b_boon"), 1);
    trial_close(&t);
}

static void test_T3_its_play_ignores_the_order_of_the_rows(void **state)
{
    (void)state;
    uint64_t hashes[2] = {0};
    for (size_t shuffled = 0; shuffled < 2; shuffled++) {
        trial t = trial_open(MD_BOT_DEFAULT);
        /* More than it can keep in mind, many of them equally far. */
        for (int i = 0; i < 64; i++) {
            int row = i / 8;
            fixture_spawn(&t.f, "post", MIDDLE - 280 + (float)(i % 8) * 80,
                          MIDDLE - 280 + (float)row * 80);
        }
        for (uint64_t tick = 0; tick < 300; tick++) {
            if (shuffled)
                md_stage_shuffle(t.f.world, tick);
            play(&t, 1);
        }
        assert_true(player_of(&t).shots > 0);
        hashes[shuffled] = md_world_hash(t.f.world);
        trial_close(&t);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_idle_bot_does_nothing),
        cmocka_unit_test(test_it_reacts_after_200_ms),
        cmocka_unit_test(test_it_sees_only_the_screen_which_stays_inside_the_world),
        cmocka_unit_test(test_it_hits_most_of_the_time_but_not_always),
        cmocka_unit_test(test_it_reloads_in_a_lull),
        cmocka_unit_test(test_it_keeps_away_from_a_slower_enemy),
        cmocka_unit_test(test_it_dodges_slow_shots),
        cmocka_unit_test(test_it_fetches_a_better_gun_and_leaves_a_worse),
        cmocka_unit_test(test_it_picks_the_perk_that_helps),
        cmocka_unit_test(test_T3_its_play_ignores_the_order_of_the_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
