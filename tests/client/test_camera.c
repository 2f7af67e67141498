#include "client/screens/camera.h"
#include "client/ui/projection.h"
#include "client/ui/rect.h"
#include "support/expect.h"

static const md_vec arena = {3200, 2400}, origin = {0, 0};
static const md_vec windows[] = {{1280, 720}, {3840, 2160}, {3440, 1440}, {1024, 768}, {320, 240}};

static md_framing alone_at(md_vec at)
{
    return (md_framing){.players = {at}, .count = 1, .aim = at, .lead = 1, .zoom = 1};
}

static md_camera camera_at(md_vec at, md_vec size)
{
    md_framing framing = alone_at(at);
    return md_camera_at(&framing, size);
}

static md_vec centre_of(const md_camera *camera)
{
    return md_camera_view(camera, windows[0], 1).centre;
}

static void test_every_window_sees_the_same_area(void **state)
{
    (void)state;
    md_camera camera = camera_at((md_vec){800, 600}, arena);
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_scene_view view = md_camera_view(&camera, windows[i], 1);
        md_vec seen = md_sub(md_to_world(&view, windows[i]), md_to_world(&view, origin));
        expect_near("area", seen.x * seen.y, 1280 * 720);
        expect_point("pixel", md_to_pixel(&view, md_to_world(&view, (md_vec){31, 207})), 31, 207);
    }
}

static void test_the_view_stops_at_the_border_round_the_arena(void **state)
{
    (void)state;
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_camera camera = camera_at(origin, arena);
        md_scene_view view = md_camera_view(&camera, windows[i], 1);
        expect_point("top left", md_to_world(&view, origin), -130, -130);
        camera = camera_at(arena, arena);
        view = md_camera_view(&camera, windows[i], 1);
        expect_point("bottom right", md_to_world(&view, windows[i]), 3330, 2530);
    }
}

static void test_the_border_is_as_wide_on_the_screen_from_afar(void **state)
{
    (void)state;
    md_framing framing = alone_at(origin);
    framing.zoom = 0.5f;
    md_camera camera = md_camera_at(&framing, arena);
    md_scene_view view = md_camera_view(&camera, windows[0], 1);
    expect_point("the corner", md_to_pixel(&view, origin), 130, 130);
}

static void test_a_small_arena_is_centred(void **state)
{
    (void)state;
    md_camera camera = camera_at((md_vec){10, 10}, (md_vec){400, 100});
    expect_point("centre", centre_of(&camera), 200, 50);
}

static void test_it_follows_without_jumps_and_arrives(void **state)
{
    (void)state;
    md_camera camera = camera_at((md_vec){700, 600}, arena);
    md_framing framing = alone_at((md_vec){800, 600});
    float x = 700;
    for (int tick = 0; tick < 60; tick++) {
        md_camera_follow(&camera, &framing);
        expect_near("start of a tick", md_camera_view(&camera, windows[0], 0).centre.x, x);
        expect_between("step", centre_of(&camera).x - x, 0, 31);
        x = centre_of(&camera).x;
    }
    expect_within("end", x, 800, 0.1);
}

static void test_kick_and_shake_move_the_picture_but_never_the_aim(void **state)
{
    (void)state;
    md_framing framing = alone_at(origin);
    md_camera camera = md_camera_at(&framing, arena);
    md_camera_kick(&camera, (md_vec){-4, 0});
    expect_point("aimed in", centre_of(&camera), 510, 230);
    expect_point("drawn", md_camera_shaken(&camera, windows[0], 1, (md_vec){1, 3}).centre, 507,
                 233);
    for (int tick = 0; tick < 15; tick++)
        md_camera_follow(&camera, &framing);
    expect_within("sprung back", md_camera_shaken(&camera, windows[0], 1, origin).centre.x, 510,
                  0.1);
}

static void test_leading_a_pointer_settles_at_once_and_never_turns_the_aim(void **state)
{
    (void)state;
    const md_vec player = {1600, 1200}, pointer = {940, 160}, way = {300, -200};
    md_framing framing = alone_at(player);
    framing.pointed = true;
    md_camera camera = md_camera_at(&framing, arena);
    for (int tick = 0; tick < 60; tick++) {
        md_scene_view view = md_camera_view(&camera, windows[0], 1);
        md_vec aim = md_to_world(&view, pointer);
        expect_within("turn", md_cross(md_unit(md_sub(aim, player), origin), way), 0, 0.01);
        if (tick > 10)
            expect_within("drift", md_distance(aim, framing.aim), 0, 1);
        framing.aim = aim;
        md_camera_follow(&camera, &framing);
    }
    expect_between("lead", md_distance(centre_of(&camera), player), 60, 100);

    framing.lead = 0;
    for (int tick = 0; tick < 60; tick++)
        md_camera_follow(&camera, &framing);
    expect_point("with no lead", centre_of(&camera), player.x, player.y);
}

static void test_four_who_run_apart_all_stay_in_view(void **state)
{
    (void)state;
    static const md_vec ways[] = {{5, 0}, {-5, 1}, {0, 4}, {1, -4}};
    md_framing framing = {.count = 4, .zoom = 1};
    for (size_t i = 0; i < 4; i++)
        framing.players[i] = md_scale(arena, 0.5f);
    md_camera camera = md_camera_at(&framing, arena);
    for (int tick = 0; tick < 280; tick++) {
        for (size_t i = 0; i < 4; i++)
            framing.players[i] = md_add(framing.players[i], ways[i]);
        md_camera_follow(&camera, &framing);
        for (size_t w = 0; w < MD_COUNT(windows); w++) {
            md_scene_view view = md_camera_view(&camera, windows[w], 1);
            md_rect screen = {0, 0, windows[w].x, windows[w].y};
            for (size_t i = 0; i < 4; i++)
                assert_true(md_rect_holds(md_rect_grown(screen, -20 * view.zoom),
                                          md_to_pixel(&view, framing.players[i])));
        }
    }
}

static void test_it_pulls_back_by_equal_steps_as_the_crowd_doubles(void **state)
{
    (void)state;
    md_pull_back_look look = {.from = 100, .to = 10000, .zoom = 0.25f};
    expect_near("empty", md_pulled_back(&look, 0), 1);
    expect_near("half way", md_pulled_back(&look, 1000), 0.5);
    expect_near("past the end", md_pulled_back(&look, 1000000), 0.25);
    look.to = 5;
    expect_near("with the ends crossed", md_pulled_back(&look, 200), 0.25);
}

static void test_a_lens_keeps_a_player_at_the_edge_in_view_unless_it_is_free(void **state)
{
    (void)state;
    md_camera camera = camera_at(origin, arena);
    camera.lens.zoom = 2;
    md_scene_view view = md_camera_view(&camera, windows[0], 1);
    expect_near("zoom", view.zoom, 4);
    expect_point("the player", md_to_pixel(&view, origin), 520, 360);
    camera.lens = (md_lens){.free = true, .centre = arena};
    expect_point("free", centre_of(&camera), arena.x, arena.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_window_sees_the_same_area),
        cmocka_unit_test(test_the_view_stops_at_the_border_round_the_arena),
        cmocka_unit_test(test_the_border_is_as_wide_on_the_screen_from_afar),
        cmocka_unit_test(test_a_small_arena_is_centred),
        cmocka_unit_test(test_it_follows_without_jumps_and_arrives),
        cmocka_unit_test(test_kick_and_shake_move_the_picture_but_never_the_aim),
        cmocka_unit_test(test_leading_a_pointer_settles_at_once_and_never_turns_the_aim),
        cmocka_unit_test(test_four_who_run_apart_all_stay_in_view),
        cmocka_unit_test(test_it_pulls_back_by_equal_steps_as_the_crowd_doubles),
        cmocka_unit_test(test_a_lens_keeps_a_player_at_the_edge_in_view_unless_it_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
