/* The base game's picture only reads the world, and takes as many draw calls for any crowd. */
#include "studio.h"

#include <stdlib.h>

#define CROWD 60

static md_vec player_place(const studio *s)
{
    return fixture_body(&s->f, fixture_player(&s->f, 0)).position;
}

static void start(studio *s, const char *mode, const char *level, uint32_t creatures)
{
    s->f.setup.mode = fixture_ref(&s->f, MD_KIND_MODE, mode);
    s->f.setup.level = level ? fixture_ref(&s->f, MD_KIND_LEVEL, level) : 0;
    s->f.setup.creatures = creatures;
    s->f.setup.invulnerable = true;
}

static void hold_fire(studio *s)
{
    fixture_aim(&s->f, 0, player_place(s).x + 100, player_place(s).y);
    s->f.input[0].buttons = MD_BUTTON_FIRE;
}

static void test_no_setting_changes_the_hash(void **state)
{
    static const md_scene_options options[MD_QUALITY_COUNT] = {
        {MD_GORE_FULL, 1.0f, false}, {MD_GORE_LESS, 0.5f, true}, {MD_GORE_OFF, 0.0f, true}};
    studio *s = *state;
    start(s, "bench", NULL, CROWD);
    fixture_restart(&s->f);
    hold_fire(s);
    fixture_run(&s->f, 240);
    uint64_t unseen = md_world_hash(s->f.world);
    assert_true(md_view_run(s->f.world).kills > 0);

    for (md_quality quality = 0; quality < MD_QUALITY_COUNT; quality++) {
        md_scene_set_options(s->scene, options[quality]);
        hold_fire(begin(state, quality));
        for (int i = 0; i < 4; i++) {
            run(s, 60);
            draw(s, player_place(s), 0.5f);
        }
        assert_int_equal(md_world_hash(s->f.world), unseen);
    }
    md_scene_set_options(s->scene, MD_SCENE_DEFAULTS);
}

static void expect_unchanged_by_a_frame(studio *s)
{
    size_t size = md_world_snapshot_size(s->f.world);
    uint8_t *before = calloc(size, 1), *after = calloc(size, 1);
    assert_true(before && after);
    md_world_snapshot(s->f.world, before);
    md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    draw(s, player_place(s), 0.3f);
    assert_int_equal(md_world_snapshot_size(s->f.world), size);
    md_world_snapshot(s->f.world, after);
    assert_memory_equal(before, after, size);
    free(before);
    free(after);
}

static void test_a_frame_does_not_change_the_world(void **state)
{
    static const char *const places[][2] = {
        {"bench", NULL}, {"campaign", "proving_ground"}, {"survival", "blackmire"}};
    studio *s = *state;
    for (md_quality quality = 0; quality < MD_QUALITY_COUNT; quality++) {
        start(s, places[quality][0], places[quality][1], quality ? 0 : CROWD);
        hold_fire(begin(state, quality));
        for (int i = 0; i < 3; i++) {
            run(s, 40);
            fixture_run(&s->f, 1);
            expect_unchanged_by_a_frame(s);
        }
    }
}

/* For a frame of so many creatures, all in view, once the ground has been painted. */
static double draw_calls(void **state, md_quality quality, int32_t count, float zoom)
{
    static const char *const kinds[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    start(*state, "survival", NULL, 0);
    studio *s = begin(state, quality);
    md_vec middle = player_place(s);
    for (int32_t i = 0; i < count; i++)
        assert_true(fixture_spawn(&s->f, kinds[i % 5], middle.x + (float)(i % 40 * 4 - 80),
                                  middle.y + 0.125f * (float)i - 60));
    uint64_t before = 0;
    for (int frame = 0; frame < 3; frame++) {
        before = md_scene_draw_calls(s->scene);
        draw(s, middle, zoom);
    }
    return (double)(md_scene_draw_calls(s->scene) - before);
}

static void test_draw_calls_do_not_grow_with_the_crowd(void **state)
{
    static const struct {
        md_quality quality;
        float zoom;
    } cases[] = {{MD_QUALITY_LOW, 0.5f}, {MD_QUALITY_HIGH, 0.5f}, {MD_QUALITY_LOW, 0.15f}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        double few = draw_calls(state, cases[i].quality, 10, cases[i].zoom);
        expect_between("for 10", few, 5, 120);
        expect_equal("for 1,000", draw_calls(state, cases[i].quality, 1000, cases[i].zoom), few);
    }
}

static int set_up(void **state)
{
    return open_studio(state, fixture_base("survival", ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_setting_changes_the_hash),
        cmocka_unit_test(test_a_frame_does_not_change_the_world),
        cmocka_unit_test(test_draw_calls_do_not_grow_with_the_crowd),
    };
    return cmocka_run_group_tests(tests, set_up, close_studio);
}
