#include "art/bake.h"
#include "support/fixture.h"

#include <stdlib.h>

#define BALL                                                          \
    "{ material = { colour = 'ff0000', pattern_colour = 'ff0000' }, " \
    "half_length = 10, half_width = 10, half_height = 10, points = { { x = 20 } } }"
#define KEYED(anim) "{ points = { { move = { " anim " = { { x = 10 }, { y = 20 } } } } } }"
#define LEGGED BALL ", { legs = true, points = { {} } }"

typedef struct {
    md_image_frame frame;
    md_texel *texels;
} picture;

static const md_texel *texel_at(const picture *image, float x, float y)
{
    static const md_texel nothing = {0};
    md_vec at = md_scale(md_sub((md_vec){x, y}, image->frame.corner), 1.0f / image->frame.texel);
    if (at.x < 0 || at.y < 0 || at.x >= (float)image->frame.width ||
        at.y >= (float)image->frame.height)
        return &nothing;
    return &image->texels[(uint32_t)at.y * image->frame.width + (uint32_t)at.x];
}

/* The images of a pose of the rig with these fields. */
static picture bake(const char *fields, md_anim anim, uint32_t frame)
{
    static md_model model;
    fixture f = fixture_with("rig 'it' { %s }", fields);
    const md_rig_def *rig = &f.defs->rigs[1];
    md_reel reel = md_reels_of(rig).of[anim];
    expect_between(fields, frame + 1, 1, reel.count);
    md_model_pose(&model, rig, (md_pose){anim, frame, reel.count});
    picture made = {model.frame,
                    calloc(md_rig_image_count(rig) * md_image_area(model.frame), sizeof(md_texel))};
    assert_true(md_model_bake(&model, made.texels));
    fixture_destroy(&f);
    return made;
}

static void test_a_ball_is_cropped_outlined_and_round(void **state)
{
    (void)state;
    picture ball = bake(BALL, MD_ANIM_WALK, 0);
    expect_between("left edge", ball.frame.corner.x, 7, 10);
    expect_between("width in texels", ball.frame.width, 42, 50);
    assert_memory_equal(texel_at(&ball, 20, 0)->albedo, ((uint8_t[]){255, 0, 0, 255}), 4);
    expect_within("normal on top", texel_at(&ball, 20, 0)->surface[0], 128, 6);
    expect_within("normal half way right", texel_at(&ball, 25, 0)->surface[0], 192, 6);
    expect_within("normal half way up", texel_at(&ball, 20, -5)->surface[1], 64, 6);
    expect_between("red of the outline", texel_at(&ball, 30.2f, 0)->albedo[0], 0, 24);
    expect_between("cover of the outline", texel_at(&ball, 30.2f, 0)->albedo[3], 200, 255);
    expect_equal("cover of a corner", texel_at(&ball, 30, 10)->albedo[3], 0);
    free(ball.texels);
}

/* In that pose of a rig with those fields, one place is solid and another empty. */
static const struct {
    const char *name, *fields;
    uint32_t pose;
    md_vec solid, empty;
    md_anim anim;
} placings[] = {
    {"scale", "scale = 2, " BALL, 0, {55, 0}, {15, 0}, MD_ANIM_WALK},
    {"mirror", "{ mirror = true, points = { { y = 9 } } }", 0, {0, -9}, {0, 0}, MD_ANIM_WALK},
    {"copies", "{ copies = 4, points = { { x = 9 } } }", 0, {0, 9}, {6, 6}, MD_ANIM_WALK},
    {"yaw",
     "{ shape = 'box', half_length = 9, yaw = 90, points = { {} } }",
     0,
     {0, 7},
     {7, 0},
     MD_ANIM_WALK},
    {"hole",
     "{ shape = 'cylinder', half_length = 9, hole = 6, points = { {} } }",
     0,
     {7, 0},
     {0, 0},
     MD_ANIM_WALK},
    {"limb",
     "{ shape = 'limb', points = { {}, { x = 9 }, { x = 9, y = 9 } } }",
     0,
     {9, 5},
     {4, 5},
     MD_ANIM_WALK},
    {"fin",
     "{ shape = 'fin', points = { {}, { x = 12 }, { x = 12, y = 12 } } }",
     0,
     {8, 4},
     {2, 9},
     MD_ANIM_WALK},
    {"short fin", "{ shape = 'fin', points = { { x = 5 } } }", 0, {5, 0}, {0, 0}, MD_ANIM_WALK},
    {"plate",
     "{ shape = 'plate', half_length = 20, half_width = 20, points = { {} } }",
     0,
     {19, 0},
     {19, 19},
     MD_ANIM_WALK},
    {"pitch", "{ half_height = 9, pitch = 90, points = { {} } }", 0, {7, 0}, {0, 7}, MD_ANIM_WALK},
    {"roll", "{ half_height = 9, roll = 90, points = { {} } }", 0, {0, 7}, {7, 0}, MD_ANIM_WALK},
    {"move", "frames = 4, { points = { { move = { x = 9 } } } }", 1, {9, 0}, {0, 0}, MD_ANIM_WALK},
    {"fall", "death = 'fall', { points = { { z = 43 } } }", 0, {-24, 0}, {0, 0}, MD_ANIM_DEAD},
    {"falling",
     "death = 'fall', { points = { { z = 43 } } }",
     2,
     {-14.2f, 0},
     {-24, 0},
     MD_ANIM_DYING},
    {"curl", "death = 'curl', { points = { { y = 30 } } }", 0, {0, 19.5f}, {0, 30}, MD_ANIM_DEAD},
    {"sag", "death = 'sag', { points = { { y = 50 } } }", 0, {0, 55}, {0, 50}, MD_ANIM_DEAD},
    {"an attack's start", KEYED("attack"), 0, {10, 0}, {0, 0}, MD_ANIM_ATTACK},
    {"its second key", KEYED("attack"), 3, {0, 20}, {10, 0}, MD_ANIM_ATTACK},
    {"its way back", KEYED("attack"), 5, {0, 6.7f}, {0, 20}, MD_ANIM_ATTACK},
    {"an idle loop's way round", KEYED("idle"), 3, {5, 10}, {0, 0}, MD_ANIM_IDLE},
    {"a wind-up's end", KEYED("windup"), 2, {0, 20}, {0, 0}, MD_ANIM_WINDUP},
    {"a reload's start", KEYED("reload"), 0, {3, 0}, {10, 0}, MD_ANIM_RELOAD},
    {"a corpse's last key", "death = 'sag', " KEYED("dying"), 0, {0, 22}, {0, 0}, MD_ANIM_DEAD},
    {"the torso", LEGGED, 0, {20, 0}, {0, 0}, MD_ANIM_WALK},
    {"the legs", LEGGED, 0, {0, 0}, {20, 0}, MD_ANIM_LEGS},
    {"a gun in hand", "gun = true, " BALL, 0, {19, 0}, {28, 0}, MD_ANIM_HELD},
};

static void test_parts_land_where_their_fields_say(void **state)
{
    (void)state;
    for (size_t i = 0; i < MD_COUNT(placings); i++) {
        picture image = bake(placings[i].fields, placings[i].anim, placings[i].pose);
        expect_equal(placings[i].name,
                     texel_at(&image, placings[i].solid.x, placings[i].solid.y)->albedo[3], 255);
        expect_equal(placings[i].name,
                     texel_at(&image, placings[i].empty.x, placings[i].empty.y)->albedo[3], 0);
        free(image.texels);
    }
}

static void test_paint_colours_without_adding_shape(void **state)
{
    (void)state;
    picture ball = bake(BALL ", { paint = true, shape = 'box', half_length = 9, half_width = 30, "
                             "half_height = 30, points = { { x = 31 } } }",
                        MD_ANIM_WALK, 0);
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
        picture image = bake(rigs[i], MD_ANIM_WALK, 0);
        expect_between(rigs[i], image.frame.width, 1, MD_MAX_IMAGE_SIDE);
        expect_between(rigs[i], image.frame.height, 1, MD_MAX_IMAGE_SIDE);
        free(image.texels);
    }
}

static void test_a_livery_is_baked_again_alone_and_in_grey(void **state)
{
    (void)state;
    picture both = bake(BALL ", { material = { colour = '0000ff', pattern_colour = '0000ff', "
                             "livery = true }, half_length = 4, half_width = 4, points = { {} } }",
                        MD_ANIM_WALK, 0);
    picture livery = {both.frame, both.texels + md_image_area(both.frame)};
    assert_memory_equal(texel_at(&both, 0, 0)->albedo, ((uint8_t[]){0, 0, 255, 255}), 4);
    assert_memory_equal(texel_at(&livery, 0, 0)->albedo, ((uint8_t[]){255, 255, 255, 255}), 4);
    expect_equal("cover over another part", texel_at(&livery, 20, 0)->albedo[3], 0);
    free(both.texels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_ball_is_cropped_outlined_and_round),
        cmocka_unit_test(test_parts_land_where_their_fields_say),
        cmocka_unit_test(test_paint_colours_without_adding_shape),
        cmocka_unit_test(test_extreme_rigs_stay_within_bounds),
        cmocka_unit_test(test_a_livery_is_baked_again_alone_and_in_grey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
