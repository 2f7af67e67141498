/* A newcomer's first evening: the tutorial, a run, its score, other keys, and the next start. */
#include "window/game.h"

#include <float.h>
#include <string.h>

#define THINKING 10 /* frames between a person's decisions */

static virtual_pad pad;

/* Directions from the player. `foe` and `goal` are zero if there is none. */
typedef struct {
    md_vec here, foe, goal;
    bool perk;
} situation;

static situation look_about(void)
{
    const md_world *world = game_world();
    md_player_view view = md_view_player(world, 0);
    situation now = {md_view_body(world, view.body).position, .perk = view.picks};
    md_objective_view objective;
    if (md_view_objectives(world, &objective, 1) && objective.destinations)
        now.goal = md_sub(objective.marks[0].position, now.here);
    md_bodies_view bodies = md_view_bodies(world);
    float nearest = FLT_MAX;
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        md_vec toward = md_sub((md_vec){bodies.x[row], bodies.y[row]}, now.here);
        if (md_length(toward) < nearest && md_view_hostile(world, view.body, bodies.id[row])) {
            nearest = md_length(toward);
            now.foe = toward;
        }
    }
    return now;
}

static void act_by_pad(situation now, bool reload)
{
    push_stick(&pad, MD_PAD_AXIS_LEFT_X, md_unit(now.goal, (md_vec){0}));
    push_stick(&pad, MD_PAD_AXIS_RIGHT_X, md_unit(now.foe, (md_vec){0}));
    hold_button(&pad, MD_PAD_RIGHT_TRIGGER, md_length(now.foe) > 0);
    if (reload)
        tap_button(&pad, MD_PAD_LEFT_SHOULDER);
}

static void act_by_keys(situation now, bool reload)
{
    hold_key(MD_KEY_W, now.goal.y < -12);
    hold_key(MD_KEY_A, now.goal.x < -12);
    hold_key(MD_KEY_S, now.goal.y > 12);
    hold_key(MD_KEY_D, now.goal.x > 12);
    if (md_length(now.foe) > 0)
        point_toward(md_add(now.here, md_scale(now.foe, md_min(200 / md_length(now.foe), 1))));
    hold_key(MD_KEY_MOUSE_LEFT, md_length(now.foe) > 0);
    if (reload)
        tap_key(MD_KEY_R);
}

static void act(means by, situation now, bool reload)
{
    (by == BY_PAD ? act_by_pad : act_by_keys)(now, reload);
}

static void pick_a_perk(means by)
{
    act(by, (situation){0}, false);
    if (by == BY_PAD)
        tap_button(&pad, MD_PAD_NORTH);
    else
        tap_key(MD_KEY_SPACE);
    expect_screen("choosing a perk");
    char card[sizeof app->ui.widgets->label];
    memcpy(card, app->ui.widgets[app->ui.widget_count - 1].label, sizeof card);
    choose(by, &pad, card);
}

/* Does what the screen asks, until the run ends or has that many kills. */
static void fight(means by, uint32_t kills)
{
    expect_screen("playing");
    for (uint32_t turn = 0; !md_match_has_ended(app->match) && app->match->standing.kills < kills;
         turn++) {
        /* Lessons that are not learnt pass by themselves, but not as quickly as this. */
        assert_in_range(app->match->standing.tick, 0, 100 * MD_TICK_RATE);
        situation now = look_about();
        if (now.perk)
            pick_a_perk(by);
        else
            act(by, now, md_length(now.foe) == 0 && turn % 12 == 0);
        game_run(THINKING);
    }
    act(by, (situation){0}, false);
}

static void take_the_tutorial(means by)
{
    expect_screen("question");
    choose(by, &pad, "Teach me");
    fight(by, UINT32_MAX);
    assert_int_equal(app->match->standing.outcome, MD_WON);
    PLAY_UNTIL(5, !md_app_is_fighting(app));
    choose(by, &pad, "Title");
}

static md_score score_in_a_run(means by)
{
    choose(by, &pad, "Play");
    choose(by, &pad, "Rush");
    fight(by, 3);
    PLAY_UNTIL(300, !md_app_is_fighting(app));
    expect_screen("game over");
    assert_int_equal(app->match->rank, 1);
    assert_true(app->match->score.kills > 0);
    md_score score = app->match->score;
    choose(by, &pad, "Title");
    return score;
}

static void open_controls(means by)
{
    expect_screen("title");
    choose(by, &pad, "Controls");
    expect_screen("controls");
}

static void tap_either(md_key key)
{
    if (md_key_on_pad(key))
        tap_button(&pad, key);
    else
        tap_key(key);
}

static void rebind_fire_and_quit(means by, md_key key)
{
    open_controls(by);
    choose(by, &pad, "Fire 1");
    expect_screen("waiting for a key");
    tap_either(key);
    expect_screen("controls");
    choose(by, &pad, "Back");
    choose(by, &pad, "Quit");
    assert_true(app->quitting);
    game_close();
}

static void start(means by)
{
    game_open(NULL);
    if (by == BY_PAD)
        pad_plug(&pad, "Pad", MD_FAMILY_XBOX);
}

static void expect_fire_moved(means by, md_key from, md_key to)
{
    choose(by, &pad, "Play");
    choose(by, &pad, "Rush");
    expect_screen("playing");
    game_run(MD_TICK_RATE);
    tap_either(from);
    game_run(10);
    assert_int_equal(md_view_player(game_world(), 0).shots, 0);
    tap_either(to);
    PLAY_UNTIL(1, md_view_player(game_world(), 0).shots > 0);
}

static void journey(means by, md_key old_fire, md_key new_fire, const char *line)
{
    start(by);
    take_the_tutorial(by);
    md_score score = score_in_a_run(by), kept;
    rebind_fire_and_quit(by, new_fire);
    expect_text("home/config/settings.txt", line);

    start(by);
    expect_screen("title");
    assert_int_equal(md_profile_scores(app->profile, &score.board, &kept, 1), 1);
    assert_true(kept.score == score.score && kept.seed == score.seed);
    expect_fire_moved(by, old_fire, new_fire);
}

static void test_with_nothing_but_a_pad(void **state)
{
    (void)state;
    journey(BY_PAD, MD_PAD_RIGHT_TRIGGER, MD_PAD_LEFT_TRIGGER, "bind.pad.fire = LeftTrigger\n");
    PLAY_UNTIL(1, pad.strongest > 0);
}

static void test_with_an_azerty_keyboard_in_the_fight_and_only_the_mouse_in_menus(void **state)
{
    (void)state;
    desktop_set_layout("fr");
    journey(BY_MOUSE, MD_KEY_MOUSE_LEFT, MD_KEY_MOUSE_MIDDLE, "bind.keys.fire = MouseMiddle, F\n");
}

static void
test_with_nothing_but_the_keyboard_one_sets_up_automatic_aim_and_wins_kills(void **state)
{
    (void)state;
    start(BY_KEYS);
    choose(BY_KEYS, NULL, "Not now");
    open_controls(BY_KEYS);
    tap_key(MD_KEY_LEFT);
    choose(BY_KEYS, NULL, "Fire 2");
    tap_key(MD_KEY_Q);
    tap_key(MD_KEY_LEFT);
    tap_key(MD_KEY_DELETE);
    choose(BY_KEYS, NULL, "Back");
    expect_text("home/config/settings.txt", "bind.keys.fire = Q\n");
    expect_text("home/config/settings.txt", "bind.keys.aim = automatic\n");

    choose(BY_KEYS, NULL, "Play");
    choose(BY_KEYS, NULL, "Rush");
    hold_key(MD_KEY_Q, true);
    PLAY_UNTIL(30, app->match->standing.kills >= 10);
}

static void test_with_nothing_but_the_mouse_one_gives_up_clears_resets_and_seats_two(void **state)
{
    (void)state;
    start(BY_MOUSE);
    const md_key *reload = app->seats.bindings.sets[MD_KEYSET_FIRST].keys[MD_CONTROL_RELOAD];
    choose(BY_MOUSE, NULL, "Not now");
    open_controls(BY_MOUSE);
    choose(BY_MOUSE, NULL, "Reload 1");
    expect_screen("waiting for a key");
    PLAY_UNTIL(7, app->seats.context == MD_CONTEXT_MENU);
    expect_screen("controls");
    assert_int_equal(reload[0], MD_KEY_R);

    md_rect slot = widget_called("Reload 1")->rect;
    point_at(md_scale(md_rect_at(slot, slot.width - 12, slot.height / 2), app->canvas->scale));
    tap_key(MD_KEY_MOUSE_LEFT);
    assert_int_equal(reload[0], MD_KEY_NONE);
    choose(BY_MOUSE, NULL, "Reset");
    choose(BY_MOUSE, NULL, "Reset them");
    assert_int_equal(reload[0], MD_KEY_R);
    assert_int_equal(app->settings.binding_count, 0);

    choose(BY_MOUSE, NULL, "Back");
    choose(BY_MOUSE, NULL, "Co-op");
    choose(BY_MOUSE, NULL, "Choose a mode");
    expect_screen("co-op");
    choose(BY_MOUSE, NULL, "Add keyboard");
    choose(BY_MOUSE, NULL, "Choose a mode");
    choose(BY_MOUSE, NULL, "Rush");
    assert_int_equal(app->match->plan.setup.players, 2);
}

static md_player_view player(void)
{
    return md_view_player(game_world(), 0);
}

static void test_keys_and_the_wheel_work_guns_a_grenade_the_pack_and_a_switch(void **state)
{
    (void)state;
    game_open("kit_drill");
    PLAY_UNTIL(3, player().hand == 1 && player().grenades && player().pack[0].count);
    tap_key(MD_KEY_1);
    PLAY_UNTIL(1, player().hand == 0);
    XDOTOOL("click", "5");
    WAIT_UNTIL((game_run(1), player().hand == 1));

    uint32_t grenades = player().grenades;
    game_run(MD_TICK_RATE);
    tap_key(MD_KEY_G);
    PLAY_UNTIL(1, player().grenades == grenades - 1);
    tap_key(MD_KEY_Z);
    PLAY_UNTIL(1, player().pack[0].count == 0);
    tap_key(MD_KEY_T);
    PLAY_UNTIL(1, player().guns[1].weapon == 0);
    tap_key(MD_KEY_E);
    PLAY_UNTIL(1, app->match->standing.outcome == MD_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_with_nothing_but_a_pad),
        GAME_TEST(test_with_an_azerty_keyboard_in_the_fight_and_only_the_mouse_in_menus),
        GAME_TEST(test_with_nothing_but_the_keyboard_one_sets_up_automatic_aim_and_wins_kills),
        GAME_TEST(test_with_nothing_but_the_mouse_one_gives_up_clears_resets_and_seats_two),
        GAME_TEST(test_keys_and_the_wheel_work_guns_a_grenade_the_pack_and_a_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
