/* What the frame's lists hold for bodies. It needs no OpenGL, and bakes nothing. */
#include "client/render/crowd.h"
#include "client/render/fallen.h"
#include "client/render/figure.h"
#include "client/render/sprite_list.h"
#include "support/fixture.h"

#define CAST                                                                                  \
    "local key = { { x = 3 } } "                                                              \
    "local trunk = { material = { livery = true }, points = { { move = { idle = key, "        \
    "  windup = key, attack = key, hurt = key, reload = key } } } } "                         \
    "rig 'man' { frames = 8, death = 'fall', grip = { x = 10, y = 5 }, trunk, "               \
    "  { legs = true, points = { {} } } } "                                                   \
    "rig 'beast' { frames = 8, death = 'curl', trunk, "                                       \
    "  { half_length = 9, material = { colour = '40c020' }, points = { {} } } } "             \
    "rig 'long' { gun = true, { shape = 'limb', points = { { x = -17 }, { x = 60 } } } } "    \
    "rig 'short' { gun = true, { shape = 'limb', points = { { x = -17 }, { x = 10 } } } } "   \
    "patch.body 'hero' { look = { rig = 'man', ring = 30 } } "                                \
    "patch.body 'monster' { look = { rig = 'beast' } } "                                      \
    "patch.weapon 'gun' { look = { rig = 'long', recoil = 8 } } "                             \
    "weapon 'toy' { projectile = 'slug', look = { rig = 'short' } } "                         \
    "creature 'biter' { body = 'monster', health = 100, bite = 1 } "                          \
    "body 'bird' { hover = 36, look = { rig = 'beast' } } creature 'bird' { body = 'bird' } " \
    "status 'looming' { seconds = 1, look = { warning = 50 } } "                              \
    "status 'red' { seconds = 1, look = { tint = 1, colour = 'ff0000' } } "                   \
    "patch.mode 'bare' { limits = { creatures = 4000 } } "

typedef struct {
    fixture f;
    md_atlas atlas;
    md_motions motions;
    md_fallen fallen;
    md_frame frame;
} stage;

static void look(stage *s, float zoom)
{
    s->frame.world = s->f.world;
    s->frame.now = md_view_run(s->f.world).seconds;
    md_frame_clear(&s->frame, (md_vec){1000, 1000}, (md_vec){1280, 720}, zoom);
    md_fallen_show(&s->fallen, &s->frame);
    md_frame_add_bodies(&s->frame);
}

static void run(stage *s, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        float before = md_view_run(s->f.world).seconds;
        fixture_run(&s->f, 1);
        md_motions_observe(&s->motions, s->f.world,
                           &(md_tidings){.events = md_view_events(s->f.world)}, before);
        md_events events = md_view_events(s->f.world);
        md_quad corpse;
        for (const md_event *event = events.items; event < events.items + events.count; event++)
            if (event->kind == MD_EVENT_DEATH)
                assert_true(md_fallen_add(&s->fallen, s->f.defs, &s->atlas, event, (md_vec){20, 0},
                                          before, &corpse));
        look(s, 1.0f);
    }
}

static int open_stage(void **state)
{
    static stage s;
    md_errors errors = {0};
    s = (stage){.f = fixture_with(CAST)};
    md_motions_reset(&s.motions, s.f.world);
    s.frame = (md_frame){.defs = s.f.defs,
                         .atlas = &s.atlas,
                         .motions = &s.motions,
                         .options = MD_SCENE_DEFAULTS,
                         .alpha = 1.0f};
    fixture_aim(&s.f, 0, 2000, 1000);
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

static md_body_figure figure(const stage *s, md_body_id id)
{
    md_body_view body = fixture_body(&s->f, id);
    return md_figure_of(&s->frame, &body, 0.0f);
}

static md_body_figure player(const stage *s)
{
    return figure(s, fixture_player(&s->f, 0));
}

/* What a quad shows of a rig; MD_ANIM_COUNT if it shows something else. */
static md_pose pose_in(const stage *s, const char *rig, md_quad quad)
{
    const md_sprite_set *set =
        md_atlas_set(&s->atlas, fixture_ref(&s->f, MD_KIND_RIG, rig), MD_STAND_IN_BODY);
    for (uint32_t pose = 0; pose < set->reels.poses; pose++)
        if (md_distance(md_sprite_of(set, pose, 0)->from, quad.from) == 0.0f)
            return md_pose_of(&set->reels, pose);
    return (md_pose){.anim = MD_ANIM_COUNT};
}

/* A creature is drawn before the player. */
static md_quad first_in(const stage *s, md_frame_layer layer)
{
    assert_true(s->frame.layers[layer].count > 0);
    return s->frame.layers[layer].items[0];
}

static void test_legs_follow_the_walk_and_the_torso_the_aim(void **state)
{
    stage *s = *state;
    run(s, 20);
    expect_equal("standing", pose_in(s, "man", player(s).torso).anim, MD_ANIM_IDLE);
    s->f.input[0].move_y = MD_AXIS_FULL;
    run(s, 2);
    expect_between("legs, while they turn", player(s).legs.axis.y, 0.1, 0.9);
    run(s, 20);
    expect_equal("walking", pose_in(s, "man", player(s).torso).anim, MD_ANIM_WALK);
    expect_within("legs", player(s).legs.axis.y, 1, 0.02);
    expect_within("torso", player(s).torso.axis.x, 1, 0.02);

    s->f.input[0].move_y = 0;
    s->f.input[0].move_x = -MD_AXIS_FULL;
    run(s, 30);
    expect_within("legs, backing away", player(s).legs.axis.x, 1, 0.02);
    uint32_t frame = pose_in(s, "man", player(s).legs).frame;
    run(s, 4);
    expect_between("frames gone back", (frame + 8 - pose_in(s, "man", player(s).legs).frame) % 8, 1,
                   2);
}

static void test_the_gun_in_hand_kicks_reloads_and_changes(void **state)
{
    stage *s = *state;
    run(s, 30);
    md_body_figure rest = player(s);
    expect_equal("the model", pose_in(s, "long", rest.gun).anim, MD_ANIM_HELD);
    expect_between("its muzzle", rest.muzzle.x - 1000, 48, 54);
    s->f.input[0].buttons = MD_BUTTON_FIRE;
    run(s, 1);
    s->f.input[0].buttons = 0;
    expect_between("recoil", rest.gun.centre.x - player(s).gun.centre.x, 5, 10);
    run(s, 12);
    expect_within("after it", player(s).gun.centre.x, rest.gun.centre.x, 0.01);

    s->f.input[0].buttons = MD_BUTTON_RELOAD;
    run(s, 30);
    expect_equal("reloading", pose_in(s, "man", player(s).torso).anim, MD_ANIM_RELOAD);
    expect_between("the gun across the chest", player(s).gun.axis.y, -0.9, -0.5);
    fixture_give(&s->f, fixture_player(&s->f, 0), MD_KIND_WEAPON, "toy");
    expect_equal("another model", pose_in(s, "short", player(s).gun).anim, MD_ANIM_HELD);
}

static void test_a_hit_flashes_shoves_and_hurts(void **state)
{
    stage *s = *state;
    fixture_spawn(&s->f, "dummy", 1100, 1000);
    s->f.input[0].buttons = MD_BUTTON_FIRE;
    run(s, 1);
    s->f.input[0].buttons = 0;
    for (int i = 0; i < 30 && !fixture_count(&s->f, MD_EVENT_HURT, ANYBODY); i++)
        run(s, 1);
    md_quad hit = first_in(s, MD_LAYER_WALKERS);
    md_body_id id = fixture_event(&s->f, MD_EVENT_HURT, ANYBODY, 0).subject;
    expect_equal("pose", pose_in(s, "beast", hit).anim, MD_ANIM_HURT);
    expect_between("shove", hit.centre.x - fixture_body(&s->f, id).position.x, 2, 9);
    expect_between("flash", hit.extra[3], 0.3, 1);
    s->frame.options.flashes = 0;
    look(s, 1.0f);
    expect_equal("with flashes off", first_in(s, MD_LAYER_WALKERS).extra[3], 0);
    run(s, 30);
    expect_equal("afterwards", pose_in(s, "beast", first_in(s, MD_LAYER_WALKERS)).anim,
                 MD_ANIM_IDLE);
}

static void test_a_bite_and_a_warned_blow_play_the_attack(void **state)
{
    stage *s = *state;
    md_body_id dummy = fixture_spawn(&s->f, "dummy", 1200, 1000);
    fixture_grant(&s->f, dummy, "looming");
    run(s, 50);
    md_pose pose = pose_in(s, "beast", first_in(s, MD_LAYER_WALKERS));
    expect_equal("warning", pose.anim, MD_ANIM_WINDUP);
    expect_equal("held at its end", pose.frame, pose.frames - 1);
    run(s, 13);
    expect_equal("the blow", pose_in(s, "beast", figure(s, dummy).torso).anim, MD_ANIM_ATTACK);

    md_body_id biter = fixture_spawn(&s->f, "biter", 1000, 1021);
    for (int i = 0; i < 200 && !fixture_count(&s->f, MD_EVENT_BITE, biter); i++)
        run(s, 1);
    expect_equal("a bite", pose_in(s, "beast", figure(s, biter).torso).anim, MD_ANIM_ATTACK);
}

static void test_a_death_plays_out_and_slides_into_the_corpse(void **state)
{
    stage *s = *state;
    fixture_act(&s->f, "slay", 0, fixture_spawn(&s->f, "dummy", 1200, 1000));
    uint32_t frames = 0;
    float x = 1200;
    for (int i = 0; i < 30; i++) {
        run(s, 1);
        bool lying = s->frame.layers[MD_LAYER_FALLEN].count > 0;
        md_quad quad = first_in(s, lying ? MD_LAYER_FALLEN : MD_LAYER_WALKERS);
        md_pose pose = pose_in(s, "beast", quad);
        frames |= pose.anim == MD_ANIM_DYING ? 1u << pose.frame : 0;
        expect_between("slide in a tick", quad.centre.x - x, 0, 2);
        x = quad.centre.x;
    }
    expect_equal("the frames shown", frames, 0x1f);
    expect_equal("at rest", pose_in(s, "beast", first_in(s, MD_LAYER_FALLEN)).anim, MD_ANIM_DEAD);
    expect_within("where", x, 1220, 0.01);
    run(s, 540);
    expect_equal("left after ten seconds", s->frame.layers[MD_LAYER_FALLEN].count, 0);
}

static void test_a_dying_body_fades_from_among_the_living(void **state)
{
    stage *s = *state;
    fixture_act(&s->f, "slay", 0, fixture_spawn(&s->f, "dummy", 1200, 1000));
    uint32_t living = 4; /* the player's legs, torso, livery and gun */
    float before = 1;
    for (int i = 0; i < 50; i++) {
        run(s, 1);
        bool upright = s->frame.layers[MD_LAYER_WALKERS].count > living;
        float opacity = upright ? first_in(s, MD_LAYER_WALKERS).opacity : 0;
        expect_between("faded in a tick", before - opacity, 0, 0.1);
        before = opacity;
    }
    expect_equal("in the end", before, 0);
}

static void test_a_fallen_player_lies_there_until_they_leave(void **state)
{
    stage *s = *state;
    fixture_command(&s->f, 1, MD_COMMAND_JOIN, 0);
    fixture_act(&s->f, "slay", 0, fixture_player(&s->f, 1));
    run(s, 700);
    expect_equal("body and livery", s->frame.layers[MD_LAYER_FALLEN].count, 2);
    expect_equal("opacity", first_in(s, MD_LAYER_FALLEN).opacity, 1);
    s->fallen = (md_fallen){0};
    md_fallen_begin(&s->fallen, s->f.world, &s->atlas);
    run(s, 1);
    expect_equal("for one who comes late", s->frame.layers[MD_LAYER_FALLEN].count, 2);
    fixture_command(&s->f, 1, MD_COMMAND_LEAVE, 0);
    run(s, 1);
    expect_equal("afterwards", s->frame.layers[MD_LAYER_FALLEN].count, 0);
}

static void test_a_flyer_bobs(void **state)
{
    stage *s = *state;
    fixture_spawn(&s->f, "bird", 1200, 1000);
    run(s, 60);
    float low = 1e9f, high = 0;
    for (int i = 0; i < 60; i++) {
        run(s, 1);
        low = md_min(low, first_in(s, MD_LAYER_FLYERS).shadow);
        high = md_max(high, first_in(s, MD_LAYER_FLYERS).shadow);
    }
    expect_between("the swing of its shadow", high - low, 4, 10);
}

static void test_each_player_has_their_own_colour_on_body_and_ring(void **state)
{
    stage *s = *state;
    for (uint32_t i = 1; i < MD_MAX_PLAYERS; i++)
        fixture_command(&s->f, i, MD_COMMAND_JOIN, 0);
    for (int blind = 0; blind < 2; blind++) {
        s->frame.options.colour_blind = blind;
        look(s, 1.0f);
        /* Legs, torso, livery and gun, from the last player to the first. */
        expect_equal("quads", s->frame.layers[MD_LAYER_WALKERS].count, 4 * MD_MAX_PLAYERS);
        for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
            md_rgb own = md_rgb_of(md_player_colour(MD_MAX_PLAYERS - 1 - i, blind));
            md_rgb ring = s->frame.layers[MD_LAYER_UNDERFOOT].items[i].colour;
            md_rgb livery = s->frame.layers[MD_LAYER_WALKERS].items[4 * i + 2].colour;
            expect_within("the ring's hue", ring.r / ring.b, own.r / own.b, 0.01);
            expect_equal("more red than green", livery.r > livery.g, own.r > own.g);
            expect_equal("more green than blue", livery.g > livery.b, own.g > own.b);
        }
    }
}

static void fill(stage *s, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t column = i % 50, line = i / 50;
        fixture_spawn(&s->f, "dummy", 500 + 20 * (float)column, 700 + 20 * (float)line);
    }
}

static void test_a_great_crowd_looks_as_a_small_one_does(void **state)
{
    stage *s = *state;
    md_body_id first = fixture_spawn_facing(&s->f, "dummy", (md_vec){1500, 1300}, 1.0f);
    fixture_grant(&s->f, first, "red");
    look(s, 1.0f);
    md_quad alone = first_in(s, MD_LAYER_WALKERS);
    fill(s, MD_MOST_FIGURES + 100);
    look(s, 1.0f);
    expect_equal("sprites", s->frame.layers[MD_LAYER_WALKERS].count, MD_MOST_FIGURES + 101 + 4);
    md_quad among = first_in(s, MD_LAYER_WALKERS);
    expect_equal("pose", pose_in(s, "beast", among).anim, MD_ANIM_WALK);
    expect_within("place", md_distance(among.centre, alone.centre), 0, 0.01);
    expect_within("heading", md_distance(among.axis, alone.axis), 0, 0.01);
    expect_within("shade", among.colour.g, alone.colour.g, 0.01);
    expect_within("shadow", among.shadow, alone.shadow, 0.01);
    assert_memory_equal(among.extra, alone.extra, sizeof among.extra);
}

static void test_far_out_creatures_are_specks_and_the_player_stands_out(void **state)
{
    stage *s = *state;
    fixture_grant(&s->f, fixture_spawn(&s->f, "dummy", 100, 100), "red");
    fill(s, 500);
    look(s, 1.0f);
    expect_equal("specks close up", s->frame.specks.count, 0);
    expect_equal("beacons close up", s->frame.layers[MD_LAYER_BADGES].count, 0);
    float width = player(s).torso.high.x - player(s).torso.low.x;
    look(s, 0.1f);
    expect_equal("specks", s->frame.specks.count, 501);
    expect_equal("one with a status", s->frame.specks.items[0].look, md_speck_look(0x9f6010, 10));
    expect_equal("one without", s->frame.specks.items[1].look, md_speck_look(0x40c020, 10));
    fixture_run(&s->f, 70); /* unobserved, as when events are lost */
    run(s, 128);
    look(s, 0.1f);
    for (uint32_t i = 0; i < s->frame.specks.count; i++)
        expect_equal("once it is over", s->frame.specks.items[i].look, md_speck_look(0x40c020, 10));
    expect_between("beacons", s->frame.layers[MD_LAYER_BADGES].count, 1, 8);
    expect_equal("body and livery over all", s->frame.layers[MD_LAYER_SIGNS].count, 2);
    md_quad torso = s->frame.layers[MD_LAYER_WALKERS].items[1];
    expect_within("the player's size on the screen", 0.1 * (torso.high.x - torso.low.x),
                  0.5 * width, 0.1);
}

static void test_the_measured_list_culls_as_the_scene_does(void **state)
{
    stage *s = *state;
    fill(s, 500);
    md_errors errors = {0};
    md_sprite_list *list = md_sprite_list_create(s->f.world, &errors);
    md_vec size = {1280, 720};
    expect_equal("far", md_sprite_list_build(list, (md_vec){1000, 1000}, size, 0.1f).specks, 500);
    expect_equal("near", md_sprite_list_build(list, (md_vec){1000, 1000}, size, 1).sprites, 504);
    expect_equal("elsewhere", md_sprite_list_build(list, (md_vec){1000, 1800}, size, 1).sprites, 0);
    md_sprite_list_destroy(list);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, open_stage, close_stage)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(test_legs_follow_the_walk_and_the_torso_the_aim),
        STAGED(test_the_gun_in_hand_kicks_reloads_and_changes),
        STAGED(test_a_hit_flashes_shoves_and_hurts),
        STAGED(test_a_bite_and_a_warned_blow_play_the_attack),
        STAGED(test_a_death_plays_out_and_slides_into_the_corpse),
        STAGED(test_a_dying_body_fades_from_among_the_living),
        STAGED(test_a_fallen_player_lies_there_until_they_leave),
        STAGED(test_a_flyer_bobs),
        STAGED(test_each_player_has_their_own_colour_on_body_and_ring),
        STAGED(test_a_great_crowd_looks_as_a_small_one_does),
        STAGED(test_far_out_creatures_are_specks_and_the_player_stands_out),
        STAGED(test_the_measured_list_culls_as_the_scene_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
