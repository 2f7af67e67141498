#include "client/screens/flow.h"
#include "support/expect.h"

#define FRAME (1.0 / 240)

static const md_vec size = {1280, 720};

/* A flow, and a run that has only what the flow looks at. */
typedef struct {
    md_flow flow;
    md_outcome outcome;
    md_player_view player;
    uint32_t ticks, shots, reloads, picks;
    int32_t card;
    md_input last;
    md_input orders[8]; /* the inputs that had any other command */
    uint32_t order_count;
} game;

static void pass_frame(game *g, double elapsed)
{
    md_flow_begin_frame(&g->flow, elapsed, elapsed);
    while (md_flow_take_tick(&g->flow, 0)) {
        g->last = md_flow_input(&g->flow, &g->player, (md_vec){10.4f, 20.6f});
        g->ticks++;
        g->shots += (g->last.buttons & MD_BUTTON_FIRE) != 0;
        g->reloads += (g->last.buttons & MD_BUTTON_RELOAD) != 0;
        if (g->last.command == MD_COMMAND_PICK_PERK) {
            g->picks++;
            g->player.picks--;
            g->card = g->last.argument;
        } else if (g->last.command != MD_COMMAND_NONE) {
            assert_true(g->order_count < MD_COUNT(g->orders));
            g->orders[g->order_count++] = g->last;
            if (g->last.command == MD_COMMAND_SWITCH_GUN)
                g->player.hand = (uint32_t)g->last.argument;
        }
        md_flow_observe(&g->flow, g->outcome, &g->player);
    }
}

/* Returns how many ticks ran. */
static uint32_t pass(game *g, double seconds)
{
    uint32_t before = g->ticks;
    for (int frame = 0; frame < (int)(seconds / FRAME); frame++)
        pass_frame(g, FRAME);
    return g->ticks - before;
}

static game under_way(uint32_t picks)
{
    game g = {.flow = md_flow_new(), .player = {.alive = true, .picks = picks, .offer_count = 5}};
    pass(&g, 1);
    return g;
}

static md_request send(game *g, md_signal_kind kind, md_key key)
{
    return md_flow_signal(&g->flow, (md_signal){.kind = kind, .key = key}, size);
}

static md_request tap(game *g, md_key key)
{
    md_request request = send(g, MD_SIGNAL_PRESS, key);
    send(g, MD_SIGNAL_RELEASE, key);
    return request;
}

static void point_at_choice(game *g, uint32_t index)
{
    md_menu menu = md_menu_of(g->flow.screen, g->flow.cards, size);
    md_vec at = md_rect_centre(menu.choices[index].rect);
    md_signal signal = {.kind = MD_SIGNAL_POINTER, .pointer = {at.x / size.x, at.y / size.y}};
    md_flow_signal(&g->flow, signal, size);
}

static void test_letters_and_arrows_move_and_opposites_cancel(void **state)
{
    (void)state;
    static const struct {
        md_key first, second;
        int x, y;
    } cases[] = {
        {MD_KEY_W, MD_KEY_D, 1, -1},    {MD_KEY_DOWN, MD_KEY_LEFT, -1, 1},
        {MD_KEY_A, MD_KEY_LEFT, -1, 0}, {MD_KEY_A, MD_KEY_RIGHT, 0, 0},
        {MD_KEY_S, MD_KEY_UP, 0, 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        game g = under_way(0);
        send(&g, MD_SIGNAL_PRESS, cases[i].first);
        send(&g, MD_SIGNAL_PRESS, cases[i].second);
        pass(&g, 0.1);
        expect_equal("x", g.last.move_x, cases[i].x * MD_AXIS_FULL);
        expect_equal("y", g.last.move_y, cases[i].y * MD_AXIS_FULL);
        expect_equal("aim x", g.last.aim_x, 10);
        expect_equal("aim y", g.last.aim_y, 21);
    }
}

static void test_a_press_shorter_than_a_tick_counts_once(void **state)
{
    (void)state;
    game g = under_way(0);
    tap(&g, MD_KEY_MOUSE_LEFT);
    tap(&g, MD_KEY_R);
    pass(&g, 0.5);
    expect_equal("ticks with fire", g.shots, 1);
    expect_equal("ticks with reload", g.reloads, 1);
}

static void test_grenade_and_use_are_buttons(void **state)
{
    (void)state;
    static const struct {
        md_key key;
        uint8_t button;
    } cases[] = {
        {MD_KEY_G, MD_BUTTON_GRENADE},
        {MD_KEY_MOUSE_MIDDLE, MD_BUTTON_GRENADE},
        {MD_KEY_E, MD_BUTTON_USE},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        game g = under_way(0);
        send(&g, MD_SIGNAL_PRESS, cases[i].key);
        pass(&g, 0.1);
        expect_equal("buttons", g.last.buttons, cases[i].button);
    }
}

static void expect_order(const game *g, uint32_t nth, md_command command, int32_t argument)
{
    assert_true(nth < g->order_count);
    expect_equal("command", g->orders[nth].command, command);
    expect_equal("argument", g->orders[nth].argument, argument);
}

static void test_commands_within_one_tick_all_arrive_in_order_round_a_pick(void **state)
{
    (void)state;
    static const md_key keys[] = {MD_KEY_1 + 9, MD_KEY_W, MD_KEY_C,     MD_KEY_T,
                                  MD_KEY_SPACE, MD_KEY_Z, MD_KEY_1 + 8, MD_KEY_1};
    game g = under_way(1);
    for (size_t i = 0; i < MD_COUNT(keys); i++)
        tap(&g, keys[i]);
    pass(&g, 1);
    expect_equal("picks", g.picks, 1);
    expect_equal("commands, none of them from the menu", g.order_count, 3);
    expect_order(&g, 0, MD_COMMAND_SWITCH_GUN, 9);
    expect_order(&g, 1, MD_COMMAND_USE_PACK, 2);
    expect_order(&g, 2, MD_COMMAND_DROP_GUN, 0);
}

static void test_the_wheel_goes_round_the_guns_that_are_carried(void **state)
{
    (void)state;
    game g = under_way(0);
    g.player.guns[0].weapon = 1;
    tap(&g, MD_KEY_WHEEL_DOWN);
    pass(&g, 0.1);
    expect_equal("commands with one gun", g.order_count, 0);

    g.player.guns[3].weapon = g.player.guns[11].weapon = 2;
    for (int i = 0; i < 3; i++)
        tap(&g, MD_KEY_WHEEL_DOWN);
    tap(&g, MD_KEY_WHEEL_UP);
    pass(&g, 0.1);
    static const int32_t slots[] = {3, 11, 0, 11};
    for (uint32_t i = 0; i < MD_COUNT(slots); i++)
        expect_order(&g, i, MD_COMMAND_SWITCH_GUN, slots[i]);
}

static void test_a_new_run_inherits_no_commands(void **state)
{
    (void)state;
    game g = under_way(0);
    for (int i = 0; i < 2 * MD_MAX_ORDERS; i++)
        tap(&g, MD_KEY_T);
    md_flow_restart(&g.flow);
    pass(&g, 1);
    expect_equal("commands", g.order_count, 0);
}

static void test_X3_the_offer_opens_only_when_asked_and_stops_the_world(void **state)
{
    (void)state;
    game g = under_way(0);
    tap(&g, MD_KEY_SPACE);
    assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);

    g = under_way(1);
    assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);
    tap(&g, MD_KEY_MOUSE_RIGHT);
    assert_int_equal(g.flow.screen, MD_SCREEN_PERKS);
    expect_equal("ticks", pass(&g, 2), 0);
    tap(&g, MD_KEY_SPACE);
    assert_true(pass(&g, 1) > 0);
    expect_equal("picks after closing it", g.picks, 0);
}

static void test_X3_a_number_picks_its_card_as_one_input(void **state)
{
    (void)state;
    static const md_key thirds[] = {MD_KEY_1 + 2, MD_KEY_PAD_1 + 2};
    for (size_t i = 0; i < MD_COUNT(thirds); i++) {
        game g = under_way(1);
        tap(&g, MD_KEY_SPACE);
        tap(&g, MD_KEY_1 + 5);
        assert_int_equal(g.flow.screen, MD_SCREEN_PERKS);
        tap(&g, thirds[i]);
        pass(&g, 1);
        expect_equal("picks", g.picks, 1);
        expect_equal("card", g.card, 2);
        assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);
    }
}

static void test_fire_held_or_mashed_as_the_offer_opens_picks_nothing(void **state)
{
    (void)state;
    game g = under_way(1);
    send(&g, MD_SIGNAL_PRESS, MD_KEY_MOUSE_LEFT);
    tap(&g, MD_KEY_SPACE);
    point_at_choice(&g, 3);
    pass(&g, 0.1);
    send(&g, MD_SIGNAL_RELEASE, MD_KEY_MOUSE_LEFT);
    send(&g, MD_SIGNAL_PRESS, MD_KEY_MOUSE_LEFT);
    pass(&g, 1);
    send(&g, MD_SIGNAL_RELEASE, MD_KEY_MOUSE_LEFT);
    assert_int_equal(g.flow.screen, MD_SCREEN_PERKS);

    send(&g, MD_SIGNAL_PRESS, MD_KEY_MOUSE_LEFT);
    pass(&g, 1);
    expect_equal("picks", g.picks, 1);
    expect_equal("card", g.card, 3);
    expect_equal("shots from the click that picked", g.shots, 0);
}

static void test_several_picks_follow_one_another_a_tick_apart(void **state)
{
    (void)state;
    game g = under_way(2);
    tap(&g, MD_KEY_SPACE);
    tap(&g, MD_KEY_1);
    expect_equal("ticks", pass(&g, 1), 1);
    assert_int_equal(g.flow.screen, MD_SCREEN_PERKS);
    tap(&g, MD_KEY_LEFT);
    tap(&g, MD_KEY_ENTER);
    pass(&g, 1);
    expect_equal("card", g.card, 4);
    assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);
}

static void test_a_pick_survives_a_pause_before_its_tick(void **state)
{
    (void)state;
    game g = under_way(1);
    tap(&g, MD_KEY_SPACE);
    tap(&g, MD_KEY_1);
    tap(&g, MD_KEY_SPACE);
    tap(&g, MD_KEY_ESCAPE);
    pass(&g, 1);
    tap(&g, MD_KEY_ESCAPE);
    pass(&g, 1);
    expect_equal("picks", g.picks, 1);
}

static void test_the_pause_menu_resumes_restarts_and_quits(void **state)
{
    (void)state;
    game g = under_way(0);
    assert_int_equal(tap(&g, MD_KEY_Q), MD_REQUEST_NONE);
    tap(&g, MD_KEY_ESCAPE);
    expect_equal("ticks", pass(&g, 1), 0);
    assert_int_equal(tap(&g, MD_KEY_R), MD_REQUEST_RESTART);
    assert_int_equal(tap(&g, MD_KEY_Q), MD_REQUEST_QUIT);
    assert_int_equal(tap(&g, MD_KEY_F11), MD_REQUEST_FULLSCREEN);
    point_at_choice(&g, 1);
    assert_int_equal(tap(&g, MD_KEY_MOUSE_LEFT), MD_REQUEST_RESTART);
    tap(&g, MD_KEY_DOWN);
    assert_int_equal(tap(&g, MD_KEY_ENTER), MD_REQUEST_QUIT);

    send(&g, MD_SIGNAL_PRESS, MD_KEY_D);
    tap(&g, MD_KEY_ESCAPE);
    pass(&g, 1);
    expect_equal("a key that went down during the pause", g.last.move_x, MD_AXIS_FULL);
    assert_int_equal(send(&g, MD_SIGNAL_CLOSE, MD_KEY_NONE), MD_REQUEST_QUIT);
}

static void test_losing_focus_pauses_lets_go_and_resumes_gently(void **state)
{
    (void)state;
    game g = under_way(0);
    send(&g, MD_SIGNAL_PRESS, MD_KEY_W);
    send(&g, MD_SIGNAL_PRESS, MD_KEY_MOUSE_LEFT);
    send(&g, MD_SIGNAL_FOCUS_LOST, MD_KEY_NONE);
    assert_int_equal(g.flow.screen, MD_SCREEN_PAUSE);
    expect_equal("ticks while away", pass(&g, 30), 0);
    tap(&g, MD_KEY_ESCAPE);
    expect_between("ticks in the first half second", pass(&g, 0.5), 5, 15);
    expect_equal("movement", g.last.move_y, 0);
    expect_equal("shots", g.shots, 0);
}

static void test_waking_from_sleep_pauses_without_a_tick(void **state)
{
    (void)state;
    game g = under_way(0);
    uint32_t before = g.ticks;
    pass_frame(&g, 3600);
    assert_int_equal(g.flow.screen, MD_SCREEN_PAUSE);
    expect_equal("ticks", g.ticks, before);
}

static void test_game_over_comes_after_a_moment_in_which_keys_do_nothing(void **state)
{
    (void)state;
    game g = under_way(1);
    g.outcome = MD_DEAD;
    pass(&g, 1);
    assert_int_equal(tap(&g, MD_KEY_R), MD_REQUEST_NONE);
    tap(&g, MD_KEY_SPACE);
    assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);
    pass(&g, 1);
    assert_int_equal(g.flow.screen, MD_SCREEN_OVER);
    tap(&g, MD_KEY_ESCAPE);
    expect_equal("ticks", pass(&g, 1), 0);
    assert_int_equal(tap(&g, MD_KEY_R), MD_REQUEST_RESTART);

    md_flow_restart(&g.flow);
    g.outcome = MD_RUNNING;
    pass(&g, 3);
    assert_int_equal(g.flow.screen, MD_SCREEN_PLAY);
}

static void expect_menu_fits(md_menu menu, md_vec canvas)
{
    for (uint32_t i = 0; i < menu.count; i++) {
        md_rect rect = menu.choices[i].rect;
        expect_between("left", rect.x, 0, canvas.x - rect.width);
        expect_between("top", rect.y, 0, canvas.y - rect.height);
        expect_equal("choice at its centre", md_menu_at(&menu, md_rect_centre(rect)), i);
        for (uint32_t other = 0; other < i; other++)
            assert_false(md_rects_overlap(rect, menu.choices[other].rect));
    }
}

static void test_every_menu_fits_every_window(void **state)
{
    (void)state;
    static const md_vec windows[] = {{1280, 720}, {3440, 1440}, {640, 480}, {720, 1280}};
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_vec canvas = md_size_in_points(windows[i]);
        expect_menu_fits(md_menu_of(MD_SCREEN_PAUSE, 0, canvas), canvas);
        expect_menu_fits(md_menu_of(MD_SCREEN_OVER, 0, canvas), canvas);
        for (uint32_t cards = 1; cards <= MD_MAX_OFFER; cards++) {
            md_menu menu = md_menu_of(MD_SCREEN_PERKS, cards, canvas);
            expect_equal("cards", menu.count, cards);
            expect_menu_fits(menu, canvas);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_letters_and_arrows_move_and_opposites_cancel),
        cmocka_unit_test(test_a_press_shorter_than_a_tick_counts_once),
        cmocka_unit_test(test_grenade_and_use_are_buttons),
        cmocka_unit_test(test_commands_within_one_tick_all_arrive_in_order_round_a_pick),
        cmocka_unit_test(test_the_wheel_goes_round_the_guns_that_are_carried),
        cmocka_unit_test(test_a_new_run_inherits_no_commands),
        cmocka_unit_test(test_X3_the_offer_opens_only_when_asked_and_stops_the_world),
        cmocka_unit_test(test_X3_a_number_picks_its_card_as_one_input),
        cmocka_unit_test(test_fire_held_or_mashed_as_the_offer_opens_picks_nothing),
        cmocka_unit_test(test_several_picks_follow_one_another_a_tick_apart),
        cmocka_unit_test(test_a_pick_survives_a_pause_before_its_tick),
        cmocka_unit_test(test_the_pause_menu_resumes_restarts_and_quits),
        cmocka_unit_test(test_losing_focus_pauses_lets_go_and_resumes_gently),
        cmocka_unit_test(test_waking_from_sleep_pauses_without_a_tick),
        cmocka_unit_test(test_game_over_comes_after_a_moment_in_which_keys_do_nothing),
        cmocka_unit_test(test_every_menu_fits_every_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
