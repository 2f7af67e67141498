#include "art/atlas.h"
#include "support/fixture.h"

#include <stdlib.h>
#include <string.h>

#define BALL                                                          \
    "{ material = { colour = 'ff0000', pattern_colour = 'ff0000' }, " \
    "half_length = 10, half_width = 10, half_height = 10, points = { { x = 20 } } }"

static const md_texel *texel_at(const md_image *image, float x, float y)
{
    static const md_texel nothing = {0};
    md_vec at = md_scale(md_sub((md_vec){x, y}, image->frame.corner), 1.0f / image->frame.texel);
    if (at.x < 0 || at.y < 0 || at.x >= (float)image->frame.width ||
        at.y >= (float)image->frame.height)
        return &nothing;
    return &image->texels[(uint32_t)at.y * image->frame.width + (uint32_t)at.x];
}

/* The first variant of a pose of the rig with these fields. */
static md_image bake(const char *fields, uint32_t pose)
{
    fixture f = fixture_with("rig 'it' { %s }", fields);
    md_image image = {0};
    assert_true(md_bake_pose(&f.defs->rigs[1], pose, &image));
    fixture_destroy(&f);
    return image;
}

static void test_a_ball_is_cropped_outlined_and_round(void **state)
{
    (void)state;
    md_image ball = bake(BALL, 0);
    expect_between("left edge", ball.frame.corner.x, 8, 10);
    expect_between("width in texels", ball.frame.width, 42, 48);
    assert_memory_equal(texel_at(&ball, 20, 0)->albedo, ((uint8_t[]){255, 0, 0, 255}), 4);
    expect_within("normal on top", texel_at(&ball, 20, 0)->surface[0], 128, 6);
    expect_within("normal half way right", texel_at(&ball, 25, 0)->surface[0], 192, 6);
    expect_within("normal half way up", texel_at(&ball, 20, -5)->surface[1], 64, 6);
    expect_between("red of the outline", texel_at(&ball, 30.2f, 0)->albedo[0], 0, 24);
    expect_between("cover of the outline", texel_at(&ball, 30.2f, 0)->albedo[3], 200, 255);
    expect_equal("cover of a corner", texel_at(&ball, 29, 9)->albedo[3], 0);
    free(ball.texels);
}

static void test_parts_land_where_their_fields_say(void **state)
{
    (void)state;
    static const struct {
        const char *name, *fields;
        uint32_t pose;
        md_vec solid, empty;
    } cases[] = {
        {"scale", "scale = 2, " BALL, 0, {55, 0}, {15, 0}},
        {"mirror", "{ mirror = true, points = { { y = 9 } } }", 0, {0, -9}, {0, 0}},
        {"copies", "{ copies = 4, points = { { x = 9 } } }", 0, {0, 9}, {6, 6}},
        {"yaw", "{ shape = 'box', half_length = 9, yaw = 90, points = { {} } }", 0, {0, 7}, {7, 0}},
        {"hole",
         "{ shape = 'cylinder', half_length = 9, hole = 6, points = { {} } }",
         0,
         {7, 0},
         {0, 0}},
        {"limb",
         "{ shape = 'limb', points = { {}, { x = 9 }, { x = 9, y = 9 } } }",
         0,
         {9, 5},
         {4, 5}},
        {"fin",
         "{ shape = 'fin', points = { {}, { x = 12 }, { x = 12, y = 12 } } }",
         0,
         {8, 4},
         {2, 9}},
        {"short fin", "{ shape = 'fin', points = { { x = 5 } } }", 0, {5, 0}, {0, 0}},
        {"move", "frames = 4, { points = { { move = { x = 9 } } } }", 1, {9, 0}, {0, 0}},
        {"fall", "death = 'fall', { points = { { z = 43 } } }", 1, {22.4f, 0}, {0, 0}},
        {"curl", "death = 'curl', { points = { { y = 30 } } }", 1, {0, 19.5f}, {0, 30}},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_image image = bake(cases[i].fields, cases[i].pose);
        expect_equal(cases[i].name, texel_at(&image, cases[i].solid.x, cases[i].solid.y)->albedo[3],
                     255);
        expect_equal(cases[i].name, texel_at(&image, cases[i].empty.x, cases[i].empty.y)->albedo[3],
                     0);
        free(image.texels);
    }
}

static void test_paint_colours_without_adding_shape(void **state)
{
    (void)state;
    md_image ball = bake(BALL ", { paint = true, shape = 'box', half_length = 9, half_width = 30, "
                              "half_height = 30, points = { { x = 31 } } }",
                         0);
    expect_between("green where painted", texel_at(&ball, 25, 0)->albedo[1], 200, 255);
    expect_equal("green elsewhere", texel_at(&ball, 15, 0)->albedo[1], 0);
    expect_equal("cover beyond the ball", texel_at(&ball, 35, 0)->albedo[3], 0);
    free(ball.texels);
}

static void test_extreme_rigs_stay_within_bounds(void **state)
{
    (void)state;
    static const char *const rigs[] = {
        "",
        "{ paint = true, points = { {} } }",
        "scale = 0.05, { half_length = 0.1, points = { {} } }",
        "{ shape = 'fin', points = { {}, {}, {} } }",
        "{ shape = 'cylinder', hole = 50, points = { {} } }",
        "scale = 10, { shape = 'limb', points = { { x = -200 }, { x = 200, radius = 20 } } }",
    };
    for (size_t i = 0; i < MD_COUNT(rigs); i++) {
        md_image image = bake(rigs[i], 0);
        expect_between(rigs[i], image.frame.width, 1, MD_MAX_IMAGE_SIDE);
        expect_between(rigs[i], image.frame.height, 1, MD_MAX_IMAGE_SIDE);
        free(image.texels);
    }
}

static bool overlap(const md_sprite *a, const md_sprite *b)
{
    return a->from.x < b->to.x && b->from.x < a->to.x && a->from.y < b->to.y && b->from.y < a->to.y;
}

static void test_the_atlas_is_repeatable_and_its_sprites_are_apart(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "rig 'it' { frames = 9, death = 'curl', " BALL ", { material = { bump = 1, "
        "variants = { { colour = '00ff00' } } }, points = { { move = { y = 9 } } } } }");
    md_atlas first, second;
    md_errors errors = {0};
    assert_true(md_atlas_make(&first, f.defs, &(md_bake_options){0}, 2048, &errors));
    assert_true(md_atlas_make(&second, f.defs, &(md_bake_options){0}, 2048, &errors));
    assert_int_equal(first.height, second.height);
    assert_memory_equal(first.albedo, second.albedo, 4 * first.width * first.height);
    assert_memory_equal(first.surface, second.surface, 4 * first.width * first.height);

    const md_sprite_set *set = md_atlas_set(&first, 1, MD_STAND_IN_BODY);
    expect_equal("frames", set->frames, 9);
    expect_equal("corpses", set->corpses, MD_CORPSE_POSES);
    expect_equal("variants", set->variants, 2);
    const md_sprite *last = md_sprite_of(set, set->frames + set->corpses - 1, 1);
    for (const md_sprite *a = first.sprites; a <= last; a++) {
        assert_true(a->to.x < 1 && a->to.y < 1);
        for (const md_sprite *b = first.sprites; b < a; b++)
            assert_false(overlap(a, b));
    }
    md_atlas_free(&first);
    md_atlas_free(&second);
    fixture_destroy(&f);
}

static void test_too_much_to_bake_is_an_error(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_atlas atlas;
    md_errors errors = {0};
    assert_false(md_atlas_make(&atlas, f.defs, &(md_bake_options){0}, 64, &errors));
    assert_non_null(strstr(errors.items[0].message, "do not fit"));
    md_errors_free(&errors);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_ball_is_cropped_outlined_and_round),
        cmocka_unit_test(test_parts_land_where_their_fields_say),
        cmocka_unit_test(test_paint_colours_without_adding_shape),
        cmocka_unit_test(test_extreme_rigs_stay_within_bounds),
        cmocka_unit_test(test_the_atlas_is_repeatable_and_its_sprites_are_apart),
        cmocka_unit_test(test_too_much_to_bake_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
