/* The two commands that draw, run as a user runs them, on a machine with no display. */
#include "cli/program.h"

#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRILL "--mod", MD_DRILL_MOD, "--mode", "drill"

typedef struct {
    uint8_t *pixels;
    int width, height;
} picture;

static picture load(const char *path)
{
    picture loaded = {0};
    loaded.pixels = stbi_load(path, &loaded.width, &loaded.height, NULL, 3);
    if (!loaded.pixels)
        fail_msg("cannot read %s", path);
    return loaded;
}

static const uint8_t *pixel(picture from, int x, int y)
{
    return &from.pixels[3 * (y * from.width + x)];
}

static uint32_t colours_in(picture from)
{
    bool seen[4096] = {0};
    uint32_t count = 0;
    for (int i = 0; i < from.width * from.height; i++) {
        const uint8_t *rgb = pixel(from, i, 0);
        bool *colour = &seen[rgb[0] >> 4 << 8 | rgb[1] >> 4 << 4 | rgb[2] >> 4];
        count += !*colour;
        *colour = true;
    }
    return count;
}

static void test_a_shot_is_of_the_same_run_as_sim_and_is_repeatable(void **state)
{
    (void)state;
    assert_int_equal(MADDER("sim", "--seed", "3", "--ticks", "600"), 0);
    char result[256];
    snprintf(result, sizeof result, "%s", scratch_text("madder.out"));

    md_path paths[] = {scratch_path("first.png"), scratch_path("второй снимок %s.png")};
    picture shots[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(MADDER("shot", "--seed", "3", "--ticks", "600", "--size", "640x360",
                                "--out", paths[i].text),
                         0);
        expect_text("madder.out", result);
        assert_string_equal(scratch_text("madder.err"), "");
        shots[i] = load(paths[i].text);
    }
    assert_true(shots[0].width == 640 && shots[0].height == 360);
    assert_true(colours_in(shots[0]) > 100);
    assert_true(memcmp(shots[0].pixels, shots[1].pixels, (size_t)640 * 360 * 3) == 0);
    stbi_image_free(shots[0].pixels);
    stbi_image_free(shots[1].pixels);
}

static void test_the_hud_keeps_to_the_corners_of_wide_and_tall_pictures(void **state)
{
    (void)state;
    /* Both have two points to a pixel. */
    static const char *const sizes[] = {"841x360", "640x480"};
    md_path path = scratch_path("shot.png");
    for (size_t i = 0; i < MD_COUNT(sizes); i++) {
        assert_int_equal(MADDER("shot", DRILL, "--ticks", "0", "--quality", "low", "--size",
                                sizes[i], "--out", path.text),
                         0);
        picture shot = load(path.text);
        const uint8_t *health = pixel(shot, 100, shot.height - 27);
        assert_true(health[0] > 200 && health[1] < 110);
        const uint8_t *rounds = pixel(shot, shot.width - 50, shot.height - 18);
        assert_true(rounds[0] > 200 && rounds[1] > 160 && rounds[2] < 120);
        stbi_image_free(shot.pixels);
    }
}

static void test_a_strip_holds_the_frames_that_single_shots_give(void **state)
{
    (void)state;
    md_path path = scratch_path("shot.png");
#define CLOSE_UP "--quality", "low", "--size", "96x64", "--zoom", "1.5", "--out", path.text
    assert_int_equal(
        MADDER("shot", DRILL, "--ticks", "2", "--frames", "3", "--every", "4", CLOSE_UP), 0);
    expect_text("madder.out", "(10 ticks)");
    picture strip = load(path.text);
    assert_int_equal(MADDER("shot", DRILL, "--ticks", "2", CLOSE_UP), 0);
    picture first = load(path.text);
    assert_true(strip.width == 3 * 96 + 2 * 2 && strip.height == 64);
    for (int y = 0; y < 64; y++)
        assert_memory_equal(pixel(strip, 0, y), pixel(first, 0, y), (size_t)96 * 3);
    assert_memory_not_equal(pixel(strip, 2 * 98, 32), pixel(first, 0, 32), (size_t)96 * 3);
    stbi_image_free(strip.pixels);
    stbi_image_free(first.pixels);

    assert_int_equal(MADDER("shot", "--ticks", "0", "--out", path.text, "--zoom", "nan"), 2);
    expect_text("madder.err", "Use a number from 0.02 to 16.");
    assert_int_equal(MADDER("shot", "--ticks", "0", "--out", path.text, "--at", "5"), 2);
    expect_text("madder.err", "such as 512,384");
}

static void test_an_overview_is_the_view_of_the_middle_that_just_holds_the_level(void **state)
{
    (void)state;
    md_path path = scratch_path("shot.png");
#define WHOLE "shot", "--level", "proving_ground", "--quality", "low", "--out", path.text
    assert_int_equal(MADDER(WHOLE, "--overview", "--size", "240x200"), 0);
    expect_text("madder.out", "(0 ticks)");
    picture whole = load(path.text);
    /* The level has 48 by 22 cells. */
    assert_int_equal(
        MADDER(WHOLE, "--ticks", "0", "--size", "240x200", "--zoom", "0.125", "--at", "960,440"),
        0);
    picture middle = load(path.text);
    assert_memory_equal(whole.pixels, middle.pixels, (size_t)240 * 200 * 3);
    stbi_image_free(whole.pixels);
    stbi_image_free(middle.pixels);

    assert_int_equal(MADDER(WHOLE, "--overview", "--zoom", "1"), 2);
    expect_text("madder.err", "leave out --zoom");
}

static void test_a_run_that_ends_early_is_said_to(void **state)
{
    (void)state;
    md_path path = scratch_path("shot.png");
    assert_int_equal(MADDER("shot", "--bot", "idle", "--ticks", "999999", "--quality", "low",
                            "--size", "320x180", "--json", "--out", path.text),
                     0);
    expect_text("madder.err", "before tick 999999");
    const json_t *answer = output_as_json(0);
    expect_keys(answer, "commands.md", SUMMARY_KEYS "out " VERDICT_KEYS);
    assert_string_equal(text_at(answer, "outcome"), "dead");
    assert_int_equal(json_array_size(json_object_get(answer, "warnings")), 1);
    stbi_image_free(load(path.text).pixels);
}

static void test_a_picture_that_cannot_be_written_fails(void **state)
{
    (void)state;
    md_path path = scratch_path("missing/shot.png");
    assert_int_equal(
        MADDER("shot", "--ticks", "0", "--quality", "low", "--size", "64x64", "--out", path.text),
        1);
    expect_text("madder.err", path.text);
    assert_string_equal(scratch_text("madder.out"), "");
}

static void test_play_without_a_display_lets_the_bot_play_and_saves_a_picture(void **state)
{
    (void)state;
    assert_int_equal(MADDER("--ticks", "900", "--size", "320x180"), 0);
    expect_text("madder.out", "no display");
    expect_text("madder.out", " kills");
    expect_text("madder.out", "Screenshot");
    md_path path;
    const char *printed = strstr(strstr(scratch_text("madder.out"), "Screenshot"), ": ") + 2;
    snprintf(path.text, sizeof path.text, "%.*s", (int)strcspn(printed, "\n"), printed);
    picture shot = load(path.text);
    assert_true(colours_in(shot) > 50);
    stbi_image_free(shot.pixels);
    assert_int_equal(remove(path.text), 0);
}

static void test_no_opengl_gets_a_clear_message(void **state)
{
    (void)state;
    static const char *const ways[][2] = {
        {"__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent.json"},
        {"SDL_VIDEO_EGL_DRIVER", "/nonexistent.so"},
    };
    md_path path = scratch_path("shot.png");
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        setenv(ways[i][0], ways[i][1], 1);
        int status = MADDER("shot", "--ticks", "1", "--out", path.text);
        unsetenv(ways[i][0]);
        assert_int_equal(status, 1);
        expect_text("madder.err", "OpenGL 3.3 is not available");
        expect_text("madder.err", "libgl1-mesa-dri");
    }
}

int main(void)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_shot_is_of_the_same_run_as_sim_and_is_repeatable),
        SCRATCH_TEST(test_the_hud_keeps_to_the_corners_of_wide_and_tall_pictures),
        SCRATCH_TEST(test_a_strip_holds_the_frames_that_single_shots_give),
        SCRATCH_TEST(test_an_overview_is_the_view_of_the_middle_that_just_holds_the_level),
        SCRATCH_TEST(test_a_run_that_ends_early_is_said_to),
        SCRATCH_TEST(test_a_picture_that_cannot_be_written_fails),
        SCRATCH_TEST(test_play_without_a_display_lets_the_bot_play_and_saves_a_picture),
        SCRATCH_TEST(test_no_opengl_gets_a_clear_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
