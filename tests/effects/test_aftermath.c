/* What events leave in the air and on the ground, and the bounds on it. No OpenGL is needed. */
#include "client/render/aftermath.h"
#include "support/fixture.h"

#include <string.h>

#define MIDDLE ((md_vec){1000.0f, 1000.0f})

static const char lua[] =
    "rig 'lump' { { shape = 'ellipsoid', points = { { z = 2 } } } } "
    "effect 'torn' { { shape = 'piece', rig = 'lump', count = 3, travel = 1, gore = true } } "
    "patch.body 'monster' { look = { blood = 'c00000', gibs = 'torn', gib_damage = 100 } } "
    "patch.mode 'bare' { limits = { creatures = 10000 } } "
    "creature 'prey' { body = 'monster', health = 10 } "
    "effect 'bang' { radius = 100, shake = 8, light = { radius = 300 }, "
    "  { shape = 'fire', count = 100 }, { shape = 'drop', count = 50, size = 0.02 } } "
    "script 'field' { spawn { creature = 'prey', count = 10000, at = 'origin', "
    "  x = 10 + var.index %% 100 * 20, y = 10 + var.index // 100 * 20 } } "
    "script 'stab' { damage { to = 'creatures', amount = 20 } } "
    "script 'rend' { damage { to = 'creatures', amount = 150 } } "
    "script 'bang' { show { effect = 'bang', at = 'self' } } "
    "script 'barrage' { group { count = 2000, show { effect = 'bang', at = 'origin', "
    "  x = random(500, 1500), y = random(800, 1200) } } } ";

typedef struct {
    fixture f;
    md_atlas atlas;
    md_ground ground; /* never reset, so it keeps no marks and needs no OpenGL */
    md_scene_options options;
    md_aftermath after;
    md_motions motions;
    md_frame frame;
} stage;

static int open_stage(void **state)
{
    static stage s;
    md_errors errors = {0};
    s.f = fixture_with(lua);
    *state = &s;
    return md_atlas_make(&s.atlas, s.f.defs, &(md_bake_options){0}, 4096, &errors) ? 0 : -1;
}

static int close_stage(void **state)
{
    stage *s = *state;
    md_frame_free(&s->frame);
    md_motions_free(&s->motions);
    md_atlas_free(&s->atlas);
    fixture_destroy(&s->f);
    return 0;
}

/* Gathers what a 1280x720 picture would show. */
static void gather(stage *s, md_vec centre, float zoom)
{
    md_vec half = {640.0f / zoom, 360.0f / zoom};
    md_frame_free(&s->frame);
    s->frame = (md_frame){.world = s->f.world,
                          .defs = s->f.defs,
                          .atlas = &s->atlas,
                          .motions = &s->motions,
                          .options = s->options,
                          .area = {md_sub(centre, half), md_add(centre, half)},
                          .zoom = zoom,
                          .alpha = 1.0f,
                          .now = s->after.now};
    md_aftermath_show(&s->after, &s->frame);
}

static stage *begin(void **state, md_scene_options options, float zoom)
{
    stage *s = *state;
    fixture_restart(&s->f);
    memset(&s->after, 0, sizeof s->after);
    s->options = options;
    s->after.defs = s->f.defs;
    s->after.atlas = &s->atlas;
    s->after.options = &s->options;
    s->after.ground = &s->ground;
    md_motions_reset(&s->motions, s->f.world);
    md_aftermath_begin(&s->after, s->f.world);
    gather(s, MIDDLE, zoom);
    return s;
}

static void run(stage *s, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(&s->f, 1);
        md_aftermath_observe(&s->after, s->f.world,
                             &(md_tidings){.events = md_view_events(s->f.world)});
    }
}

/* One tick, in which the script runs. */
static void act(stage *s, const char *script)
{
    fixture_serve(&s->f, fixture_player(&s->f, 0), script);
    md_aftermath_observe(&s->after, s->f.world,
                         &(md_tidings){.events = md_view_events(s->f.world)});
}

static uint32_t shown(const stage *s, md_frame_layer layer)
{
    return s->frame.layers[layer].count;
}

static uint32_t solid_quads(const stage *s)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < shown(s, MD_LAYER_EFFECTS); i++)
        count += s->frame.layers[MD_LAYER_EFFECTS].items[i].opacity > 0.0f;
    return count;
}

static uint32_t red_quads(const stage *s)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < shown(s, MD_LAYER_EFFECTS); i++) {
        md_rgb colour = s->frame.layers[MD_LAYER_EFFECTS].items[i].colour;
        count += colour.r > 4.0f * colour.g;
    }
    return count;
}

static void test_ten_thousand_deaths_are_bounded_and_cover_the_whole_field(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 0.3f);
    act(s, "field");
    act(s, "stab");
    expect_equal("kills", md_view_run(s->f.world).kills, 10000);
    expect_between("particles", s->after.particles.next, 200, MD_PARTICLE_ALLOWANCE);
    expect_between("marks", s->after.marks, 100, MD_MARKS_PER_TICK);

    gather(s, MIDDLE, 0.3f);
    uint32_t quarters[4] = {0};
    for (uint32_t i = 0; i < shown(s, MD_LAYER_EFFECTS); i++) {
        md_vec at = s->frame.layers[MD_LAYER_EFFECTS].items[i].centre;
        quarters[(at.x > MIDDLE.x) + 2 * (at.y > MIDDLE.y)]++;
    }
    for (size_t i = 0; i < MD_COUNT(quarters); i++)
        expect_between("a quarter's share", (double)quarters[i] / shown(s, MD_LAYER_EFFECTS), 0.12,
                       0.4);
}

static void test_a_corrected_body_glides_to_its_place(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    md_body_id id = fixture_player(&s->f, 0);
    md_vec seen = md_view_body(s->f.world, id).position, truth = md_add(seen, (md_vec){60, 0});
    for (int tick = 0; tick < 40; tick++) {
        if (tick == 3)
            fixture_place(&s->f, id, truth.x, truth.y);
        md_body_view body = md_view_body(s->f.world, id);
        if (tick > 0)
            expect_point("between ticks", md_motions_place(&s->motions, &body, 1), seen.x, seen.y);
        fixture_run(&s->f, 1);
        md_tidings guess = {md_view_events(s->f.world), .tentative = true};
        md_motions_observe(&s->motions, s->f.world, &guess, 0);
        body = md_view_body(s->f.world, id);
        expect_point("as a tick starts", md_motions_place(&s->motions, &body, 0), seen.x, seen.y);
        md_vec next = md_motions_place(&s->motions, &body, 1);
        expect_between("a tick's glide", next.x - seen.x, 0, 15);
        seen = next;
    }
    expect_point("at last", seen, truth.x, truth.y);
}

static void test_what_is_in_view_gets_the_particles(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    const md_vec corner = {300.0f, 1800.0f};
    gather(s, corner, 2.0f);
    act(s, "field");
    act(s, "stab");
    expect_between("particles", s->after.particles.next, 200, MD_PARTICLE_ALLOWANCE);
    for (uint32_t i = 0; i < s->after.particles.next; i++)
        assert_true(md_area_touches(s->frame.area, s->after.particles.items[i].origin, 400.0f));
}

static void test_an_endless_barrage_settles_at_the_income(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    for (int i = 0; i < 40; i++) {
        act(s, "barrage");
        gather(s, MIDDLE, 1.0f);
        expect_between("lights", shown(s, MD_LAYER_LIGHTS), 1, MD_MAX_EFFECT_LIGHTS);
    }
    uint32_t before = s->after.particles.next;
    act(s, "barrage");
    expect_between("particles in a tick", (s->after.particles.next - before) % MD_MAX_PARTICLES,
                   MD_PARTICLE_INCOME - 1, MD_PARTICLE_INCOME + 1);
    expect_between("shake", md_length(md_shake_offset(&s->after.shake, 0.1f, 1.0f)), 1, 12);
}

static void test_far_out_only_what_can_be_seen_is_made(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    act(s, "bang");
    gather(s, MIDDLE, 1.0f);
    expect_equal("near", solid_quads(s), 150);
    s = begin(state, MD_SCENE_DEFAULTS, 0.15f);
    act(s, "bang");
    gather(s, MIDDLE, 0.15f);
    expect_equal("far out, the fire alone", solid_quads(s), 100);
    expect_between("made, with lights and rings", s->after.particles.next, 101, 103);
}

static void test_gore_can_be_turned_down_and_off_and_a_hit_still_shows(void **state)
{
    uint32_t red[MD_GORE_COUNT];
    for (md_gore gore = 0; gore < MD_GORE_COUNT; gore++) {
        stage *s = begin(state, (md_scene_options){.gore = gore}, 1.0f);
        fixture_spawn(&s->f, "dummy", 1100, 1000);
        act(s, "stab");
        gather(s, MIDDLE, 1.0f);
        expect_between("what a hit shows", solid_quads(s), 3, 100);
        fixture_spawn(&s->f, "prey", 900, 1000);
        act(s, "rend");
        gather(s, MIDDLE, 1.0f);
        red[gore] = red_quads(s);
        expect_equal("gibs", shown(s, MD_LAYER_FLYERS), gore == MD_GORE_FULL ? 3 : 0);
    }
    expect_equal("blood with none", red[MD_GORE_OFF], 0);
    expect_between("blood with less", red[MD_GORE_LESS], 1, 0.6 * red[MD_GORE_FULL]);
}

static void test_only_a_heavy_blow_leaves_gibs_which_land_and_stay(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    fixture_spawn(&s->f, "prey", 900, 1000);
    act(s, "stab");
    gather(s, MIDDLE, 1.0f);
    expect_equal("gibs of a light blow", shown(s, MD_LAYER_FLYERS), 0);
    fixture_spawn(&s->f, "prey", 1100, 1000);
    act(s, "rend");
    uint32_t landed = 0;
    for (int i = 0; i < 40; i++) {
        run(s, 1);
        landed += s->after.marks;
    }
    gather(s, MIDDLE, 1.0f);
    expect_equal("landed", landed, 3);
    expect_equal("still in the air", shown(s, MD_LAYER_FLYERS), 0);
}

static void test_ground_that_is_soaked_takes_no_more_blood(void **state)
{
    stage *s = begin(state, MD_SCENE_DEFAULTS, 1.0f);
    uint32_t marks[3];
    for (size_t i = 0; i < MD_COUNT(marks); i++) {
        fixture_spawn(&s->f, "prey", i < 2 ? 868 : 1148, 1036);
        act(s, "stab");
        marks[i] = s->after.marks;
    }
    expect_equal("a second death on one spot", marks[1], marks[0] - 1);
    expect_equal("one elsewhere", marks[2], marks[0]);
}

static void test_flashes_can_be_turned_off(void **state)
{
    for (int on = 0; on < 2; on++) {
        stage *s = begin(state, (md_scene_options){.flashes = (float)on}, 1.0f);
        fixture_shoot(&s->f, 1200, 1000);
        md_aftermath_observe(&s->after, s->f.world,
                             &(md_tidings){.events = md_view_events(s->f.world)});
        act(s, "bang");
        gather(s, MIDDLE, 1.0f);
        expect_equal("the lights of a gun and a blast", shown(s, MD_LAYER_LIGHTS), 2 * on);
    }
}

static void test_a_blast_rumbles_for_longer_than_a_wound_kicks(void **state)
{
    (void)state;
    md_shake blast = {0}, wound = {0};
    md_shake_rumble(&blast, 8.0f);
    md_shake_kick(&wound, (md_vec){0.0f, 8.0f});
    expect_point("kick", md_shake_offset(&wound, 1.0f, 0.0f), 0, 8);
    for (int tick = 0; tick < 15; tick++) {
        md_shake_settle(&blast);
        md_shake_settle(&wound);
    }
    expect_equal("kick after a quarter second", md_length(md_shake_offset(&wound, 1.0f, 0.0f)), 0);
    expect_between("rumble then", md_length(md_shake_offset(&blast, 1.0f, 0.0f)), 0.3, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ten_thousand_deaths_are_bounded_and_cover_the_whole_field),
        cmocka_unit_test(test_a_corrected_body_glides_to_its_place),
        cmocka_unit_test(test_what_is_in_view_gets_the_particles),
        cmocka_unit_test(test_an_endless_barrage_settles_at_the_income),
        cmocka_unit_test(test_far_out_only_what_can_be_seen_is_made),
        cmocka_unit_test(test_gore_can_be_turned_down_and_off_and_a_hit_still_shows),
        cmocka_unit_test(test_only_a_heavy_blow_leaves_gibs_which_land_and_stay),
        cmocka_unit_test(test_ground_that_is_soaked_takes_no_more_blood),
        cmocka_unit_test(test_flashes_can_be_turned_off),
        cmocka_unit_test(test_a_blast_rumbles_for_longer_than_a_wound_kicks),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
