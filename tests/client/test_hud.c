/* The parts of the HUD and the screens that depend on how the run stands. */
#include "client/platform/font_file.h"
#include "client/platform/window.h"
#include "client/screens/screens.h"
#include "client/ui/hud.h"
#include "client/ui/painter.h"
#include "support/fixture.h"

#define WIDTH 1280
#define HEIGHT 720

static fixture f;
static md_window *window;
static md_painter *painter;
static md_scene *scene;

static int open_hud(void **state)
{
    (void)state;
    md_errors errors = {0};
    f = fixture_with("status 'medic' { look = { extra = 'health', colour = 'ff0000' } }"
                     "status 'holster' { stats = { guns_extra = 1 } }"
                     "status 'victor' { on = { start = end_level {} } }"
                     "status 'doomed' { on = { start = damage { amount = 1e6 } } }");
    window = md_window_open(&(md_window_desc){{WIDTH, HEIGHT}, .offscreen = true}, &errors);
    painter = window ? md_painter_create(md_font_file().text, &errors) : NULL;
    scene = painter ? md_scene_create(&(md_scene_desc){.defs = f.defs}, &errors) : NULL;
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    return scene ? 0 : -1;
}

static int close_hud(void **state)
{
    (void)state;
    md_scene_destroy(scene);
    md_painter_destroy(painter);
    md_window_close(window);
    fixture_destroy(&f);
    return 0;
}

static const md_canvas *drawn(void (*draw)(md_canvas *, const md_hud *))
{
    fixture_run(&f, 1);
    md_feedback feedback = {0};
    md_hud hud =
        md_hud_of(f.world, scene, &feedback, (md_scene_view){{500, 500}, 1, WIDTH, HEIGHT, 1});
    md_canvas *canvas = md_painter_begin(painter, (md_vec){WIDTH, HEIGHT});
    draw(canvas, &hud);
    return canvas;
}

static uint32_t shapes_of(void (*draw)(md_canvas *, const md_hud *))
{
    return drawn(draw)->count;
}

static void test_health_shows_only_with_the_extra_and_only_under_the_aim(void **state)
{
    (void)state;
    fixture_restart(&f);
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    float radius = md_view_body(f.world, dummy).radius;
    fixture_aim(&f, 0, 500 + radius + 10, 500);
    expect_equal("without it", shapes_of(md_hud_aimed_health), 0);
    fixture_grant(&f, fixture_player(&f, 0), "medic");
    assert_true(shapes_of(md_hud_aimed_health) > 3);
    fixture_aim(&f, 0, 500 + radius + 14, 500);
    expect_equal("with the aim off it", shapes_of(md_hud_aimed_health), 0);
}

static void test_gun_slots_show_once_a_status_gives_a_second(void **state)
{
    (void)state;
    fixture_restart(&f);
    expect_equal("with one slot", shapes_of(md_hud_gun_slots), 0);
    fixture_grant(&f, fixture_player(&f, 0), "holster");
    assert_true(shapes_of(md_hud_gun_slots) > 0);
}

static void draw_game_over(md_canvas *canvas, const md_hud *hud)
{
    md_draw_screen(canvas, &(md_flow){.screen = MD_SCREEN_OVER, .ended = true}, hud);
}

static bool ends_in_red(const char *status, md_outcome outcome)
{
    fixture_restart(&f);
    fixture_grant(&f, fixture_player(&f, 0), status);
    fixture_run(&f, 2);
    assert_int_equal(md_view_run(f.world).outcome, outcome);
    md_rgba veil = drawn(draw_game_over)->shapes[0].top;
    return veil >> 24 > (veil >> 8 & 0xffu);
}

static void test_the_world_turns_red_after_a_death_but_not_after_a_win(void **state)
{
    (void)state;
    assert_true(ends_in_red("doomed", MD_DEAD));
    assert_false(ends_in_red("victor", MD_WON));
}

static void draw_controls(md_canvas *canvas, const md_hud *hud)
{
    md_draw_controls(canvas, (md_rect){0, 0, 400, 300}, hud);
}

static void draw_controls_with_levels(md_canvas *canvas, const md_hud *hud)
{
    md_hud levelling = *hud;
    levelling.run.next_level_xp = 100;
    draw_controls(canvas, &levelling);
}

static void test_the_perk_key_is_listed_only_where_there_are_levels(void **state)
{
    (void)state;
    fixture_restart(&f);
    assert_true(shapes_of(draw_controls) < shapes_of(draw_controls_with_levels));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_health_shows_only_with_the_extra_and_only_under_the_aim),
        cmocka_unit_test(test_gun_slots_show_once_a_status_gives_a_second),
        cmocka_unit_test(test_the_world_turns_red_after_a_death_but_not_after_a_win),
        cmocka_unit_test(test_the_perk_key_is_listed_only_where_there_are_levels),
    };
    return cmocka_run_group_tests(tests, open_hud, close_hud);
}
