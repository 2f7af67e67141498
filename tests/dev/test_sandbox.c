/* Each thing that the sandbox does, by the keys and clicks that do it. */
#include "dev/modder.h"

#include "client/dev/overlays.h"
#include "sim/stage.h"

#include <string.h>
#include <unistd.h>

static const char ember[] =
    "creature 'wasp' { name = 'Оса', body = 'pest', speed = 0 } patch.creature 'bat' { size = 40 }"
    "weapon 'fan' { projectile = 'pellet' } tile 'hedge' { wall = true }"
    "level 'maze' { mode = 'yard', legend = { ['.'] = {}, ['#'] = { tile = 'hedge' },"
    "  ['@'] = { start = true }, a = { creature = 'ant' } }, map = [[\n"
    "a..#...\n...#.@.\n...#...\n.......\n]] }";

static const md_vec east = {900, 300};

static md_ref ref_of(md_kind kind, const char *id)
{
    return md_defs_find(app->defs, kind, id);
}

static void expect_sound_world(void)
{
    const char *fault = md_world_fault(world_now());
    assert_string_equal(fault ? fault : "", "");
}

/* The labels of the list's rows, each with a space after it. */
static const char *listed(void)
{
    static char text[512];
    size_t used = 0;
    frame(0);
    text[0] = '\0';
    for (uint32_t i = 0; i < app->ui.widget_count; i++)
        if (app->ui.widgets[i].list)
            used +=
                (size_t)snprintf(text + used, sizeof text - used, "%s ", app->ui.widgets[i].label);
    return text;
}

static void test_the_mods_own_come_first_and_typing_filters_by_kind_id_or_name(void **state)
{
    (void)state;
    open_yard(ember);
    open_tab(0);
    assert_string_equal(listed(), "Оса bat ant hero tonic ");
    type("оС");
    assert_string_equal(listed(), "Оса ");
    tap(MD_KEY_BACKSPACE);
    tap(MD_KEY_BACKSPACE);
    type("creature t");
    assert_string_equal(listed(), "bat ant ");
    type("x");
    assert_string_equal(listed(), "");
    tap(MD_KEY_ENTER);
    tap(MD_KEY_DELETE);
    type("an");
    tap(MD_KEY_ENTER);
    expect_equal("ants", count_of("ant"), 1);
    open_tab(1);
    assert_string_equal(listed(), "fan popgun knack tonic calm ");
}

static void test_creatures_and_items_spawn_at_the_pointer_and_are_cleared_unpaid(void **state)
{
    (void)state;
    open_yard(ember);
    open_tab(0);
    click("ant");
    expect_equal("by choosing", count_of("ant"), 0);
    point_in_world(east);
    tap(MD_KEY_MOUSE_LEFT);
    expect_within("its place",
                  md_distance(md_view_body_at(world_now(), MD_MAX_PLAYERS).position, east), 0, 1);
    point_at(md_rect_centre(widget_labelled("How many").seen));
    tap(MD_KEY_RIGHT);
    click("tonic");
    point_in_world(east);
    tap(MD_KEY_MOUSE_LEFT);
    expect_equal("items", md_view_item_count(world_now()), 5);
    click("ant");
    tap(MD_KEY_ESCAPE);
    point_in_world(east);
    tap(MD_KEY_SPAWN);
    expect_equal("ants", count_of("ant"), 6);
    hold(MD_KEY_MOUSE_LEFT, true);
    pass(1);
    expect_sound_world();

    md_run_view before = md_view_run(world_now());
    open_tab(2);
    click("Clear the field");
    expect_sound_world();
    md_run_view after = md_view_run(world_now());
    assert_true(before.alive > 0 && after.alive == 0 && count_of("ant") == 0);
    assert_true(after.xp == before.xp && after.kills == before.kills);
    assert_true(md_view_item_count(world_now()) == 0 && md_view_shot_count(world_now()) == 0);
    click("One tick");
    expect_sound_world();
}

static void test_clearing_leaves_each_kind_of_run_of_the_real_game_sound(void **state)
{
    (void)state;
    static const md_request runs[] = {
        {.mode = "survival"}, {.mode = "typing"}, {.mode = "horde"}, {.level = "proving_ground"}};
    assert_int_equal(symlink(MD_SOURCE_DIR "/mods/base", scratch_path("game").text), 0);
    write_ember("");
    for (size_t i = 0; i < MD_COUNT(runs); i++) {
        open_dev(runs[i]);
        play_to(200);
        uint32_t alive = md_view_run(world_now()).alive;
        tap(MD_KEY_CLEAR);
        assert_true(md_view_run(world_now()).alive < alive);
        expect_sound_world();
        play_to(220);
        expect_sound_world();
        expect_equal("tick", tick_now(), 220);
    }
}

static void test_each_kind_of_gift_is_had_at_once_and_again_until_it_is_forgotten(void **state)
{
    (void)state;
    open_yard(ember);
    open_tab(1);
    static const char *const gifts[] = {"fan", "knack", "knack", "tonic", "calm", "fan"};
    for (size_t i = 0; i < MD_COUNT(gifts); i++)
        click(gifts[i]);
    for (int run = 0; run < 2; run++) {
        md_status_view worn[8];
        bool calm = false;
        for (uint32_t i = md_view_statuses(world_now(), player_now().body, worn, 8); i-- > 0;)
            calm |= worn[i].status == ref_of(MD_KIND_STATUS, "calm");
        assert_true(calm);
        assert_string_equal(weapon_now(), "fan");
        expect_equal("perks", md_view_perk(world_now(), 0, ref_of(MD_KIND_PERK, "knack")), 2);
        tap(MD_KEY_RESTART);
    }
    click("Forget the gifts");
    tap(MD_KEY_RESTART);
    assert_string_equal(weapon_now(), "popgun");
}

static void test_the_invulnerable_are_bitten_in_vain_until_that_is_switched_off(void **state)
{
    (void)state;
    open_yard(ember);
    open_tab(0);
    click("ant");
    open_tab(2);
    click("Invulnerable");
    point_in_world(east);
    tap(MD_KEY_MOUSE_LEFT);
    expect_within("moved", md_distance(md_view_body_at(world_now(), 0).position, east), 0, 1);
    tap(MD_KEY_SPAWN);
    tap(MD_KEY_SANDBOX);
    pass(3);
    expect_equal("health", md_view_body_at(world_now(), 0).health, 100);
    open_tab(2);
    click("Invulnerable");
    tap(MD_KEY_SANDBOX);
    pass(3);
    assert_true(md_view_body_at(world_now(), 0).health < 100);
}

static void test_pausing_stepping_and_slowing_keep_the_recording(void **state)
{
    (void)state;
    open_yard(ember);
    pass(1);
    tap(MD_KEY_SLOW);
    tap(MD_KEY_SLOW);
    expect_within("at a quarter", pass(2), 30, 1);
    tap(MD_KEY_FREEZE);
    expect_equal("paused", pass(1), 0);
    tap(MD_KEY_STEP);
    expect_equal("a step", pass(1), 1);
    tap(MD_KEY_FREEZE);
    open_tab(2);
    expect_equal("under the panel", pass(1), 0);
    tap(MD_KEY_SANDBOX);
    assert_true(pass(2) > 0);
    uint32_t ticks = tick_now();
    close_game();
    expect_equal("recorded", dev_replay().ticks, ticks);
}

static void test_the_first_change_seals_the_recording_and_says_so(void **state)
{
    (void)state;
    static const struct {
        uint32_t tab;
        const char *widget;
        md_key key;
    } changes[] = {{0, "ant", MD_KEY_SPAWN},
                   {1, "fan", MD_KEY_NONE},
                   {2, "Invulnerable", MD_KEY_NONE},
                   {2, "Clear the field", MD_KEY_NONE},
                   {2, "Speed", MD_KEY_MOVE}};
    for (uint32_t i = 0; i < MD_COUNT(changes); i++) {
        open_yard(ember);
        play_to(70 * i);
        open_tab(changes[i].tab);
        click(changes[i].widget);
        if (changes[i].key)
            tap(changes[i].key);
        assert_true(app->toasts.count == 1 && strstr(app->toasts.texts[0], "recording ends"));
        play_to(70 * i + 130);
        close_game();
        expect_equal(changes[i].widget, dev_replay().ticks, 70 * i);
    }
}

/* With the pointer on the player. Returns how many shapes are on the canvas. */
static uint32_t draw_overlays(void)
{
    point_in_world(md_view_body_at(world_now(), 0).position);
    md_dev_draw_overlays(app, &canvas);
    return canvas.count;
}

static uint64_t hash_of_a_chase(bool overlaid)
{
    open_dev((md_request){.level = "maze", .invulnerable = true});
    memset(app->dev->sandbox.overlays, overlaid, sizeof app->dev->sandbox.overlays);
    for (uint32_t tick = 1; tick <= 200; tick++) {
        play_to(tick);
        draw_overlays();
    }
    return hash_now();
}

static void test_each_overlay_draws_something_and_none_changes_the_run(void **state)
{
    (void)state;
    static const char *const names[MD_OVERLAY_COUNT] = {"Hit circles", "Targets", "Flow field",
                                                        "Statuses",    "Stances", "Inspector"};
    static const char *const gifts[] = {"calm"};
    write_mods(ember);
    assert_int_equal(hash_of_a_chase(true), hash_of_a_chase(false));

    open_dev((md_request){.level = "maze", .gifts = gifts, .gift_count = 1});
    play_to(5);
    md_flow flow = md_stage_flow(md_run_stage(app->match->run), 0, (md_spot){2, 1});
    assert_true(flow.steps == 7 && flow.next.column == 2 && flow.next.line == 2);
    assert_false(md_stage_flow(md_run_stage(app->match->run), 0, (md_spot){3, 1}).reaches);
    for (uint32_t i = 0; i < MD_OVERLAY_COUNT; i++) {
        uint32_t shapes[2];
        for (int off = 0; off < 2; off++) {
            open_tab(3);
            click(names[i]);
            tap(MD_KEY_SANDBOX);
            shapes[off] = draw_overlays();
        }
        assert_true(shapes[0] > shapes[1]);
    }
    assert_non_null(app->match->recording);
}

static void test_overlays_on_a_horde_leave_the_canvas_room_for_the_rest(void **state)
{
    (void)state;
    open_yard("patch.creature 'ant' { on = { start = { grant { status = 'calm' } } } }");
    open_tab(0);
    click("ant");
    app->dev->sandbox.batch = MD_BATCHES - 1;
    point_in_world(east);
    for (int i = 0; i < 21; i++)
        tap(MD_KEY_SPAWN);
    assert_non_null(strstr(app->dev->sandbox.news, "limits"));
    memset(app->dev->sandbox.overlays, true, sizeof app->dev->sandbox.overlays);
    tap(MD_KEY_STEP);
    assert_in_range(draw_overlays(), 4 * MD_MOST_MARKED, MD_MAX_SHAPES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_the_mods_own_come_first_and_typing_filters_by_kind_id_or_name),
        APP_TEST(test_creatures_and_items_spawn_at_the_pointer_and_are_cleared_unpaid),
        APP_TEST(test_clearing_leaves_each_kind_of_run_of_the_real_game_sound),
        APP_TEST(test_each_kind_of_gift_is_had_at_once_and_again_until_it_is_forgotten),
        APP_TEST(test_the_invulnerable_are_bitten_in_vain_until_that_is_switched_off),
        APP_TEST(test_pausing_stepping_and_slowing_keep_the_recording),
        APP_TEST(test_the_first_change_seals_the_recording_and_says_so),
        APP_TEST(test_each_overlay_draws_something_and_none_changes_the_run),
        APP_TEST(test_overlays_on_a_horde_leave_the_canvas_room_for_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
