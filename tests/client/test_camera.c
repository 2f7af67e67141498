#include "client/screens/camera.h"
#include "client/ui/projection.h"
#include "support/expect.h"

static const md_vec arena = {1600, 1200}, still = {0, 0};
static const md_vec windows[] = {{1280, 720}, {3840, 2160}, {2560, 1080}, {1024, 768}, {320, 240}};

static void test_every_window_sees_the_same_area(void **state)
{
    (void)state;
    md_camera camera = md_camera_at((md_vec){800, 600}, arena);
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_scene_view view = md_camera_view(&camera, windows[i], 1, still);
        md_vec seen = md_sub(md_to_world(&view, windows[i]), md_to_world(&view, still));
        expect_near("area", seen.x * seen.y, 1280 * 720);
    }
}

static void test_the_view_stays_inside_the_arena_even_when_shaken(void **state)
{
    (void)state;
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_camera camera = md_camera_at(still, arena);
        md_scene_view view = md_camera_view(&camera, windows[i], 1, (md_vec){-9, -9});
        expect_point("top left", md_to_world(&view, still), 0, 0);
        camera = md_camera_at(arena, arena);
        view = md_camera_view(&camera, windows[i], 1, (md_vec){9, 9});
        expect_point("bottom right", md_to_world(&view, windows[i]), 1600, 1200);
    }
}

static void test_shake_moves_the_view_in_a_corner_too(void **state)
{
    (void)state;
    md_camera camera = md_camera_at(still, arena);
    expect_point("centre", md_camera_view(&camera, windows[0], 1, (md_vec){5, 3}).centre, 645, 363);
}

static void test_a_small_arena_is_centred(void **state)
{
    (void)state;
    md_camera camera = md_camera_at((md_vec){10, 10}, (md_vec){400, 300});
    expect_point("centre", md_camera_view(&camera, windows[0], 1, still).centre, 200, 150);
}

static void test_it_follows_without_jumps_and_arrives(void **state)
{
    (void)state;
    md_camera camera = md_camera_at((md_vec){700, 600}, arena);
    float x = 700;
    for (int tick = 0; tick < 90; tick++) {
        md_camera_follow(&camera, (md_vec){900, 600});
        expect_near("start of a tick", md_camera_view(&camera, windows[0], 0, still).centre.x, x);
        float next = md_camera_view(&camera, windows[0], 1, still).centre.x;
        expect_between("step", next - x, 0, 30);
        x = next;
    }
    expect_within("end", x, 900, 0.1);
}

static void test_the_place_under_a_pixel_is_drawn_at_that_pixel(void **state)
{
    (void)state;
    md_camera camera = md_camera_at((md_vec){300, 900}, arena);
    for (size_t i = 0; i < MD_COUNT(windows); i++) {
        md_scene_view view = md_camera_view(&camera, windows[i], 1, still);
        expect_point("pixel", md_to_pixel(&view, md_to_world(&view, (md_vec){31, 207})), 31, 207);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_window_sees_the_same_area),
        cmocka_unit_test(test_the_view_stays_inside_the_arena_even_when_shaken),
        cmocka_unit_test(test_shake_moves_the_view_in_a_corner_too),
        cmocka_unit_test(test_a_small_arena_is_centred),
        cmocka_unit_test(test_it_follows_without_jumps_and_arrives),
        cmocka_unit_test(test_the_place_under_a_pixel_is_drawn_at_that_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
