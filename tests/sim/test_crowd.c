/* Rule C14, knock-back, and the height of bodies. */
#include "support/fixture.h"

static const char crowd[] =
    "patch.mode 'bare' { crowd = { push = 0.1, brake = 1.5 } }"
    "creature 'idler' { body = 'monster', speed = 60, steering = 'hold' }"
    "creature 'giant' { body = 'monster', speed = 60, steering = 'hold', size = 400 }"
    "creature 'runner' { body = 'monster', speed = 60, steering = 'charge' }"
    "status 'stuck' { stats = { pinned = true } }";

static float gap(const fixture *f, md_body_id a, md_body_id b)
{
    return md_distance(fixture_body(f, a).position, fixture_body(f, b).position);
}

/* The mean distance from a creature to its nearest neighbour, over the sum of their radii. */
static float spacing(const fixture *f)
{
    md_bodies_view all = md_view_bodies(f->world);
    float sum = 0;
    for (uint32_t i = MD_MAX_PLAYERS; i < all.count; i++) {
        float least = 1e9f;
        for (uint32_t j = MD_MAX_PLAYERS; j < all.count; j++) {
            float distance = md_length((md_vec){all.x[i] - all.x[j], all.y[i] - all.y[j]});
            if (i != j)
                least = md_min(least, distance / (all.radius[i] + all.radius[j]));
        }
        sum += least;
    }
    return sum / (float)(all.count - MD_MAX_PLAYERS);
}

static void test_C14_overlapping_creatures_push_each_other_apart(void **state)
{
    (void)state;
    static const struct {
        const char *name, *first, *second;
        float start, touching;
    } cases[] = {
        {"half way in", "idler", "idler", 10, 20},
        {"on one point", "idler", "idler", 0, 20},
        {"inside a giant", "giant", "idler", 70, 90},
        {"two giants", "giant", "giant", 140, 160},
    };
    fixture f = fixture_with("%s", crowd);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_body_id first = fixture_spawn(&f, cases[i].first, 500, 500);
        md_body_id second = fixture_spawn(&f, cases[i].second, 500 + cases[i].start, 500);
        for (int tick = 0; tick < 120; tick++) {
            fixture_run(&f, 1);
            expect_between("step", md_length(fixture_body(&f, second).step), 0, 3.01);
        }
        expect_between(cases[i].name, gap(&f, first, second), cases[i].touching - 0.5f,
                       cases[i].touching + 7);
    }
    fixture_destroy(&f);
}

static void test_C14_creatures_that_do_not_touch_are_left_alone(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", crowd);
    md_body_id first = fixture_spawn(&f, "idler", 500, 500);
    md_body_id second = fixture_spawn(&f, "idler", 521.5f, 500);
    fixture_run(&f, 30);
    expect_near("gap", gap(&f, first, second), 21.5);
    fixture_destroy(&f);
}

static void test_C14_a_pinned_creature_pushes_but_is_not_pushed(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", crowd);
    md_body_id pinned = fixture_spawn(&f, "idler", 500, 500);
    md_body_id rooted = fixture_spawn(&f, "dummy", 495, 500);
    md_body_id loose = fixture_spawn(&f, "idler", 510, 500);
    fixture_grant(&f, pinned, "stuck");
    fixture_run(&f, 60);
    expect_point("pinned", fixture_body(&f, pinned).position, 500, 500);
    expect_point("with no speed", fixture_body(&f, rooted).position, 495, 500);
    expect_between("loose", gap(&f, pinned, loose), 19.5, 24);
    fixture_destroy(&f);
}

static void test_C14_a_crowd_that_presses_on_its_target_stays_a_crowd(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", crowd);
    for (int i = 0; i < 400; i++) {
        md_vec way = md_direction(2.39996f * (float)i);
        md_vec at = md_add((md_vec){1000, 1000}, md_scale(way, 16 * md_sqrt((float)i + 4)));
        fixture_spawn_facing(&f, "runner", at, -1);
    }
    fixture_run(&f, 600);
    expect_between("spacing", spacing(&f), 0.85, 1.1);
    fixture_destroy(&f);
}

static void test_C14_a_pile_of_a_thousand_on_one_point_spreads_out(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", crowd);
    for (int i = 0; i < 1000; i++)
        fixture_spawn(&f, "idler", 500, 500);
    fixture_run(&f, 600);
    expect_between("spacing", spacing(&f), 0.85, 1.5);
    fixture_destroy(&f);
}

static void test_C4_a_hit_knocks_a_body_back_by_its_size_and_type(void **state)
{
    (void)state;
    static const struct {
        const char *creature;
        float want;
    } cases[] = {{"idler", 20}, {"big", 10}, {"light", 60}, {"dummy", 0}};
    fixture f = fixture_with(
        "%s patch.projectile 'slug' { push = 20 }"
        "body 'feather' { radius = 10, knock_back = 3, factions = { 'evil' } }"
        "creature 'big' { body = 'monster', speed = 60, steering = 'hold', size = 100 }"
        "creature 'light' { body = 'feather', speed = 60, steering = 'hold' }",
        crowd);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_body_id id = fixture_spawn(&f, cases[i].creature, 1100, 1000);
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 60);
        expect_within(cases[i].creature, fixture_body(&f, id).position.x, 1100 + cases[i].want,
                      0.5);
    }
    fixture_destroy(&f);
}

static void test_H1_gravity_brings_bodies_down_to_the_ground(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", crowd);
    md_body_id ids[] = {fixture_player(&f, 0), fixture_spawn(&f, "idler", 300, 300),
                        fixture_spawn(&f, "dummy", 600, 300)};
    for (size_t i = 0; i < MD_COUNT(ids); i++) {
        md_stage_place(f.world, ids[i], fixture_body(&f, ids[i]).position, 200);
        fixture_run(&f, 30);
        expect_within("after half a second", fixture_body(&f, ids[i]).z, 87.5, 4);
        fixture_run(&f, 30);
        expect_equal("landed", fixture_body(&f, ids[i]).z, 0);
    }
    fixture_destroy(&f);
}

static void test_H1_a_flyer_keeps_its_height_and_climbs_back_to_it(void **state)
{
    (void)state;
    fixture f =
        fixture_with("body 'moth' { hover = 60 } creature 'moth' { body = 'moth', speed = 9 }");
    md_body_id moth = fixture_spawn(&f, "moth", 300, 300);
    expect_near("at once", fixture_body(&f, moth).z, 60);
    fixture_run(&f, 60);
    expect_near("hovering", fixture_body(&f, moth).z, 60);
    md_stage_place(f.world, moth, (md_vec){300, 300}, 0);
    fixture_run(&f, 20);
    expect_near("climbing", fixture_body(&f, moth).z, 30);
    fixture_run(&f, 60);
    expect_near("back", fixture_body(&f, moth).z, 60);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C14_overlapping_creatures_push_each_other_apart),
        cmocka_unit_test(test_C14_creatures_that_do_not_touch_are_left_alone),
        cmocka_unit_test(test_C14_a_pinned_creature_pushes_but_is_not_pushed),
        cmocka_unit_test(test_C14_a_crowd_that_presses_on_its_target_stays_a_crowd),
        cmocka_unit_test(test_C14_a_pile_of_a_thousand_on_one_point_spreads_out),
        cmocka_unit_test(test_C4_a_hit_knocks_a_body_back_by_its_size_and_type),
        cmocka_unit_test(test_H1_gravity_brings_bodies_down_to_the_ground),
        cmocka_unit_test(test_H1_a_flyer_keeps_its_height_and_climbs_back_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
