/* Paints through real OpenGL, and reads the pixels back. */
#include "client/platform/font_file.h"
#include "client/platform/window.h"
#include "client/render/gl.h"
#include "client/ui/painter.h"
#include "client/ui/text.h"
#include "support/expect.h"

#include <stdlib.h>

/* Two points to a pixel. */
#define WIDTH 640
#define HEIGHT 360
#define WHITE 0xffffffffu

static md_window *window;
static md_painter *painter;
static uint8_t *pixels;

static int open_painter(void **state)
{
    (void)state;
    md_errors errors = {0};
    window = md_window_open(&(md_window_desc){{WIDTH, HEIGHT}, .offscreen = true}, &errors);
    painter = window ? md_painter_create(md_font_file().text, &errors) : NULL;
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    return painter ? 0 : -1;
}

static int close_painter(void **state)
{
    (void)state;
    free(pixels);
    md_painter_destroy(painter);
    md_window_close(window);
    return 0;
}

static md_canvas *begin(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    return md_painter_begin(painter, (md_vec){WIDTH, HEIGHT});
}

static void finish(void)
{
    md_painter_finish(painter);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    free(pixels);
    pixels = md_window_read_pixels(window);
    assert_non_null(pixels);
}

static int red(int x, int y)
{
    return pixels[3 * (y * WIDTH + x)];
}

/* How many pixels' worth of full red there is. */
static double ink(void)
{
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += red(i, 0) / 255.0;
    return sum;
}

static void test_a_box_has_crisp_sides_and_smooth_corners(void **state)
{
    (void)state;
    md_canvas_box(begin(), (md_rect){20.6f, 40.3f, 200, 100}, (md_box){WHITE, .radius = 20});
    finish();
    assert_true(red(9, 45) == 0 && red(10, 45) == 255);
    assert_true(red(60, 69) == 255 && red(60, 70) == 0);
    expect_between("a pixel on the corner's curve", red(12, 23), 20, 235);
    expect_within("area", ink(), 100 * 50 - (4 - MD_PI) * 10 * 10, 3);
}

static void test_an_arc_runs_clockwise_from_the_top(void **state)
{
    (void)state;
    md_canvas_arc(begin(), (md_vec){200, 200}, (md_arc){WHITE, 100, 20, 0, 0.25f});
    finish();
    assert_true(red(132, 68) == 255 && red(68, 68) == 0 && red(132, 132) == 0);
    expect_within("area", ink(), MD_PI * (50 * 50 - 40 * 40) / 4, 3);
}

static void test_opacity_blends_over_what_is_there(void **state)
{
    (void)state;
    md_canvas *canvas = begin();
    md_canvas_box(canvas, (md_rect){0, 0, 100, 100}, (md_box){.colour = WHITE});
    canvas->opacity = 0.5f;
    md_canvas_box(canvas, (md_rect){0, 0, 100, 100}, (md_box){.colour = 0x00000080u});
    finish();
    expect_within("red", red(25, 25), 191, 1);
}

static void test_pictures_from_several_textures_keep_their_order_and_shape(void **state)
{
    (void)state;
    static const uint8_t texels[][4] = {{200, 0, 0, 255}, {100, 0, 0, 255}};
    GLuint textures[2];
    md_canvas *canvas = begin();
    for (size_t i = 0; i < 2; i++) {
        textures[i] = md_gl_texture(GL_RGBA8, 1, 1, texels[i]);
        md_picture picture = {textures[i], 1, {{.to = {1, 1}, .high = {2, 1}}}, {2, 1}, 0xffffff};
        md_canvas_picture(canvas, (md_rect){100 * (float)i, 0, 200, 200}, picture);
    }
    finish();
    glDeleteTextures(2, textures);
    assert_true(red(25, 50) == 200 && red(75, 50) == 100 && red(25, 20) == 0);
}

static void test_glyphs_added_in_a_later_frame_are_drawn_too(void **state)
{
    (void)state;
    for (int size = 40; size <= 160; size += 40) {
        md_text(begin(), (md_vec){200, 200},
                (md_text_style){(float)size, WHITE, .align = MD_ALIGN_CENTRE}, "I");
        finish();
        expect_equal("the middle of the stem", red(100, 100), 255);
        expect_between("area in square ems", ink() * 4 / (size * size), 0.06, 0.14);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_box_has_crisp_sides_and_smooth_corners),
        cmocka_unit_test(test_an_arc_runs_clockwise_from_the_top),
        cmocka_unit_test(test_opacity_blends_over_what_is_there),
        cmocka_unit_test(test_pictures_from_several_textures_keep_their_order_and_shape),
        cmocka_unit_test(test_glyphs_added_in_a_later_frame_are_drawn_too),
    };
    return cmocka_run_group_tests(tests, open_painter, close_painter);
}
