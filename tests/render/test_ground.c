/* The ground: how its marks age, how it bears a huge world, and its kinds of soil. */
#include "studio.h"

#define SPOT 15000.0f    /* both coordinates of where things happen, far from the player */
#define FAR_ZOOM 0.0225f /* shows as much in the studio as a zoom of 0.15 does in a window */

static const char content[] = GREY_GROUND
    "patch.mode 'bare' { width = 24000, height = 24000, look = { terrain = 'grey' } } "
    "effect 'burn' { radius = 40, scorch = 1 } script 'burn' { show { effect = 'burn' } } "
    "effect 'blast' { radius = 600, scorch = 1 } script 'blast' { show { effect = 'blast' } } "
    "tile 'floor' {} "
    "for _, soil in ipairs { 'earth', 'snow', 'sand', 'ash', 'mud' } do "
    "  terrain(soil) { soil = soil } "
    "  level(soil) { map = '.', legend = { ['.'] = 'floor' }, repeats = true, "
    "    look = { terrain = soil } } "
    "end";

static void scorch(studio *s, const char *script, float x)
{
    md_body_id player = fixture_player(&s->f, 0);
    fixture_place(&s->f, player, x, SPOT);
    fixture_act(&s->f, script, player, player);
    md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    fixture_place(&s->f, player, 100, 100);
    run(s, 1);
}

static float brightness(studio *s, float x, float zoom)
{
    draw(s, (md_vec){x, SPOT}, zoom);
    return seen(s, 0, 0).green;
}

static void test_a_mark_sinks_to_a_faint_stain_and_stays_so(void **state)
{
    for (md_quality quality = 0; quality < MD_QUALITY_HIGH; quality++) {
        studio *s = begin(state, quality);
        float bare = brightness(s, SPOT, 1), last = 0;
        scorch(s, "burn", SPOT);
        expect_between("fresh", brightness(s, SPOT, 1) / bare, 0, 0.55);
        for (int seconds = 0; seconds < 70; seconds += 10) {
            run(s, 10 * MD_TICK_RATE);
            float now = brightness(s, SPOT, 1) / bare;
            expect_between("ever fainter", now, last - 0.01, 0.95);
            last = now;
        }
        expect_between("sunk", last, 0.75, 0.95);
        run(s, 120 * MD_TICK_RATE);
        expect_within("two minutes later", brightness(s, SPOT, 1) / bare, last, 0.02);
    }
}

static void test_marks_are_seen_at_every_zoom(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float bare = brightness(s, SPOT, FAR_ZOOM);
    scorch(s, "blast", SPOT);
    for (int step = 0; step < 6; step++)
        expect_between("the scorch", brightness(s, SPOT, FAR_ZOOM * (float)(1 << step)) / bare, 0,
                       0.65);
}

static void test_a_jump_back_takes_the_later_marks_away(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float bare[] = {brightness(s, SPOT, 1), brightness(s, SPOT + 200, 1)};
    scorch(s, "burn", SPOT);
    run(s, 30);
    fixture then = fixture_with("%s", content);
    fixture_copy_world(&s->f, &then);
    run(s, 30);
    scorch(s, "burn", SPOT + 200);
    expect_between("the later", brightness(s, SPOT + 200, 1) / bare[1], 0, 0.55);

    fixture_copy_world(&then, &s->f);
    md_scene_jump(s->scene, s->f.world);
    expect_within("the later", brightness(s, SPOT + 200, 1) / bare[1], 1, 0.02);
    expect_between("the earlier", brightness(s, SPOT, 1) / bare[0], 0, 0.55);
    fixture_destroy(&then);
}

static void test_a_view_far_wider_than_the_world_is_still_drawn(void **state)
{
    expect_between("the ground", brightness(begin(state, MD_QUALITY_LOW), SPOT, 1e-4f), 20, 140);
}

static void test_marks_outlast_their_chunks(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    scorch(s, "burn", SPOT);
    float before = brightness(s, SPOT, 1);
    for (int i = 0; i < 20; i++) /* each needs six chunks or more */
        brightness(s, 1000.0f + 500.0f * (float)i, 0.3f);
    expect_within("painted anew", brightness(s, SPOT, 1), before, 1);
}

static void test_marks_too_many_to_keep_become_stains(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float bare = brightness(s, SPOT, 1);
    scorch(s, "blast", SPOT);
    for (int i = 0; i < 17000; i++) {
        scorch(s, "burn", 3000);
        fixture_forget(&s->f);
    }
    expect_between("the first", brightness(s, SPOT, 1) / bare, 0.6, 0.95);
    scorch(s, "burn", SPOT + 2000);
    expect_between("the last", brightness(s, SPOT + 2000, 1) / bare, 0, 0.6);
    fixture start = fixture_with("%s", content);
    fixture_copy_world(&start, &s->f);
    md_scene_jump(s->scene, s->f.world);
    expect_within("the stain, before it was made", brightness(s, SPOT, 1) / bare, 1, 0.02);
    fixture_destroy(&start);
}

static void test_the_ground_is_darker_beyond_the_edge(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float inside = brightness(s, 30, 1);
    expect_between("just outside", brightness(s, -30, 1) / inside, 0.4, 0.8);
    expect_between("far outside", brightness(s, -300, 1) / inside, 0.3, 0.7);
}

static void test_every_soil_has_its_own_pattern(void **state)
{
    static const char *const soils[] = {"earth", "snow", "sand", "ash", "mud"};
    static uint8_t pictures[MD_COUNT(soils)][WIDTH * HEIGHT];
    studio *s = *state;
    for (size_t i = 0; i < MD_COUNT(soils); i++) {
        s->f.setup.level = fixture_ref(&s->f, MD_KIND_LEVEL, soils[i]);
        brightness(begin(state, MD_QUALITY_LOW), SPOT, 0.4f);
        for (size_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
            pictures[i][pixel] = s->pixels[3 * pixel + 1];
        for (size_t other = 0; other < i; other++) {
            float difference = 0;
            for (size_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
                difference += md_abs((float)(pictures[i][pixel] - pictures[other][pixel]));
            expect_between(soils[i], difference / (WIDTH * HEIGHT), 5, 255);
        }
    }
    s->f.setup.level = 0;
}

static int set_up(void **state)
{
    return open_studio(state, fixture_with("%s", content));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_mark_sinks_to_a_faint_stain_and_stays_so),
        cmocka_unit_test(test_marks_are_seen_at_every_zoom),
        cmocka_unit_test(test_a_jump_back_takes_the_later_marks_away),
        cmocka_unit_test(test_a_view_far_wider_than_the_world_is_still_drawn),
        cmocka_unit_test(test_marks_outlast_their_chunks),
        cmocka_unit_test(test_marks_too_many_to_keep_become_stains),
        cmocka_unit_test(test_the_ground_is_darker_beyond_the_edge),
        cmocka_unit_test(test_every_soil_has_its_own_pattern),
    };
    return cmocka_run_group_tests(tests, set_up, close_studio);
}
