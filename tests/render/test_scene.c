/* Draws small real frames, and reads their pixels. */
#include "studio.h"

#include "core/hash.h"

#define SPOT 500.0f /* both coordinates of where things happen, far from the player */

/* Grey ground, and things in pure colours. */
static const char content[] = GREY_GROUND
    "patch.mode 'bare' { look = { terrain = 'grey' } } "
    "rig 'ball' { death = 'curl', { material = { colour = '00c000', pattern_colour = '00c000' }, "
    "  half_length = 12, half_width = 12, half_height = 12, points = { {} } } } "
    "patch.body 'monster' { look = { rig = 'ball', shadow = 20, blood = 'c00000' } } "
    "body 'statue' { look = { rig = 'ball', bleeds = false } } creature 'statue' { body = 'statue' "
    "} "
    "body 'plain' {} creature 'plain' { body = 'plain' } "
    "status 'blue' { look = { colour = '0000ff', tint = 1 } } "
    "status 'laser' { look = { colour = 'ff0000', extra = 'laser' } } "
    "status 'seer' { look = { colour = 'ff0000', extra = 'enemies' } } "
    "status 'omen' { seconds = 1, look = { colour = 'ff0000', warning = 60 } } "
    "projectile 'omen' { speed = 0, seconds = 1, ghost = true, "
    "  look = { shape = 'warning', colour = 'ff0000', width = 120 } } "
    "script 'mark' { fire { projectile = 'omen', at = 'other' } } "
    "script 'wind_up' { grant { to = 'other', status = 'omen' } } "
    "status 'butcher' { look = { extra = 'gore' } } "
    "script 'stab' { damage { to = 'other', amount = 2 } } "
    "projectile 'ray' { speed = 18000, look = { shape = 'tracer', colour = '0000ff', width = 12 } "
    "} "
    "weapon 'ray' { projectile = 'ray', heat = 0, look = { flash = 0, casings = false } } "
    "effect 'bang' { scorch = 1, shake = 9, { shape = 'fire', count = 256 } } "
    "effect 'soot' { { shape = 'smoke', colour = '000000', count = 60, size = 3, "
    "seconds = 1 } } "
    "script 'smother' { show { effect = 'soot', radius = 40 } } "
    "script 'bang' { show { effect = 'bang' } } ";

static void draw_at(studio *s, float x, float zoom)
{
    draw(s, (md_vec){x, SPOT}, zoom);
}

static colour look(studio *s, int32_t x, int32_t y)
{
    draw_at(s, SPOT, 1.0f);
    return seen(s, x, y);
}

static void slay(studio *s, const char *creature)
{
    fixture_act(&s->f, "slay", 0, fixture_spawn(&s->f, creature, SPOT, SPOT));
    run(s, 1);
}

static void test_every_quality_draws_ground_bodies_and_shadows(void **state)
{
    for (md_quality quality = 0; quality < MD_QUALITY_COUNT; quality++) {
        studio *s = begin(state, quality);
        colour ground = look(s, 10, 14);
        expect_between("the ground's brightness", ground.green, 70, 140);
        expect_within("the ground's greyness", ground.red, ground.green, 3);

        fixture_spawn(&s->f, "dummy", SPOT, SPOT);
        colour body = look(s, 0, 0);
        expect_between("the body's green", body.green - body.red, 100, 255);
        expect_between("its sunny side", seen(s, -5, -6).green - seen(s, 5, 6).green, 10, 255);
        expect_between("its shadow", seen(s, 10, 14).green / ground.green, 0.3, 0.75);
    }
}

static void test_no_effect_hides_a_player(void **state)
{
    studio *s = begin(state, MD_QUALITY_MEDIUM);
    md_body_id player = fixture_player(&s->f, 0);
    fixture_place(&s->f, player, SPOT, SPOT);
    fixture_act(&s->f, "smother", player, player);
    md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    run(s, 6);
    expect_between("the smoke beside them", look(s, 0, 45).green, 0, 15);
    expect_between("the player", look(s, 0, 0).green, 60, 255);
}

/* How much redder than green it is there. */
static float redness(studio *s, int32_t x, int32_t y)
{
    colour there = look(s, x, y);
    return there.red - there.green;
}

static void test_a_laser_lies_along_the_aim(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    fixture_place(&s->f, fixture_player(&s->f, 0), SPOT - 100, SPOT);
    fixture_aim(&s->f, 0, SPOT, SPOT);
    run(s, 1);
    expect_within("without it", redness(s, 0, 0), 0, 5);
    fixture_grant(&s->f, fixture_player(&s->f, 0), "laser");
    expect_between("on the beam", redness(s, 0, 0), 25, 255);
    expect_within("beside it", redness(s, 0, 20), 0, 5);
}

static void test_a_player_can_be_shown_a_glow_under_enemies_only(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    fixture_spawn(&s->f, "dummy", SPOT - 50, SPOT);
    fixture_spawn(&s->f, "statue", SPOT + 50, SPOT);
    expect_within("without it", redness(s, -50, -16), 0, 5);
    fixture_grant(&s->f, fixture_player(&s->f, 0), "seer");
    expect_between("by the enemy", redness(s, -50, -16), 15, 255);
    expect_within("by the statue", redness(s, 50, -16), 0, 5);
}

static void test_a_player_can_be_shown_to_draw_more_blood(void **state)
{
    float red[2] = {0};
    for (int gory = 0; gory < 2; gory++) {
        studio *s = begin(state, MD_QUALITY_LOW);
        md_body_id player = fixture_player(&s->f, 0);
        md_body_id dummy = fixture_spawn(&s->f, "dummy", SPOT, SPOT);
        if (gory)
            fixture_grant(&s->f, player, "butcher");
        for (int i = 0; i < 10; i++) {
            fixture_act(&s->f, "stab", player, dummy);
            md_scene_observe(s->scene, s->f.world,
                             &(md_tidings){.events = md_view_events(s->f.world)});
            run(s, 1);
        }
        draw_at(s, SPOT, 1.0f);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            red[gory] += (float)(s->pixels[3 * i] > s->pixels[3 * i + 1] + 30);
    }
    expect_between("red pixels", red[1], 1.5 * red[0] + 20, WIDTH * HEIGHT);
}

static void test_blood_stays_and_dries_whether_or_not_it_is_watched(void **state)
{
    float dried[2];
    for (int watched = 0; watched < 2; watched++) {
        studio *s = begin(state, MD_QUALITY_LOW);
        slay(s, "dummy");
        run(s, 600);
        float fresh = watched ? redness(s, 0, 0) : 255;
        for (int i = 0; i < 10; i++) {
            run(s, 150);
            if (watched)
                draw_at(s, SPOT, 1.0f);
        }
        colour old = look(s, 0, 0);
        expect_between("redness after 35 s", old.red - old.green, 10, 255);
        expect_between("dulling", fresh - (old.red - old.green), 3, 255);
        dried[watched] = old.red;
    }
    expect_within("red, watched or not", dried[0], dried[1], 2);
}

static void test_a_corpse_outlasts_a_change_of_quality_but_not_a_new_run(void **state)
{
    studio *s = begin(state, MD_QUALITY_MEDIUM);
    float bare = look(s, 0, 0).blue;
    slay(s, "statue");
    run(s, 700);
    expect_between("a corpse", look(s, 0, 0).blue / bare, 0.3, 0.85);
    md_scene_set_quality(s->scene, MD_QUALITY_LOW);
    expect_between("at low quality", look(s, 0, 0).blue / bare, 0.3, 0.85);
    expect_equal("in a new run", look(begin(state, MD_QUALITY_MEDIUM), 0, 0).blue, bare);
}

static void test_more_marks_than_can_wait_are_all_kept(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    slay(s, "dummy");
    for (int i = 0; i < 2100; i++) {
        fixture_act(&s->f, "slay", 0, fixture_spawn(&s->f, "dummy", SPOT + 400, SPOT));
        run(s, i % 30 == 0);
    }
    run(s, 600);
    colour first = look(s, 0, 0);
    expect_between("redness of the first", first.red - first.green, 10, 255);
}

static void test_a_shot_that_hits_in_its_first_tick_leaves_a_tracer(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    md_body_id player = fixture_player(&s->f, 0);
    fixture_place(&s->f, player, SPOT - 200, SPOT);
    fixture_give(&s->f, player, MD_KIND_WEAPON, "ray");
    fixture_spawn(&s->f, "dummy", SPOT + 40, SPOT);
    run(s, 90);
    fixture_shoot(&s->f, SPOT + 40, SPOT);
    md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    expect_equal("impacts", fixture_count(&s->f, MD_EVENT_IMPACT, ANYBODY), 1);
    expect_equal("shots in flight", md_view_shot_count(s->f.world), 0);
    expect_between("blue on its way", look(s, 0, 0).blue, 180, 255);
    run(s, 10);
    expect_between("blue afterwards", look(s, 0, 0).blue, 0, 140);
}

static void test_statuses_and_stand_ins_show(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float bare = look(s, -50, 0).green;
    fixture_spawn(&s->f, "plain", SPOT - 50, SPOT);
    fixture_grant(&s->f, fixture_spawn(&s->f, "dummy", SPOT, SPOT), "blue");
    colour wearer = look(s, 0, 0);
    expect_between("the wearer's blue", wearer.blue - wearer.green, 80, 255);
    expect_between("a body with no rig", seen(s, -50, 0).green - bare, 30, 255);
    assert_int_not_equal(
        md_scene_picture(s->scene, fixture_cause(&s->f, MD_KIND_WEAPON, "gun")).texture, 0);
    md_picture sign = md_scene_picture(s->scene, fixture_cause(&s->f, MD_KIND_STATUS, "blue"));
    assert_int_equal(sign.texture, 0);
    assert_int_equal(sign.colour, 0x0000ff);
}

static void test_a_warning_marks_its_circle_and_fills_it_in_time(void **state)
{
    static const char *const scripts[] = {"mark", "wind_up"};
    for (size_t i = 0; i < MD_COUNT(scripts); i++) {
        studio *s = begin(state, MD_QUALITY_LOW);
        fixture_act(&s->f, scripts[i], 0, fixture_spawn(&s->f, "dummy", SPOT, SPOT));
        run(s, 6);
        expect_between("its rim", redness(s, -60, 0), 40, 255);
        expect_between("outside", redness(s, -80, 0), -5, 5);
        float early = redness(s, -32, 0);
        run(s, 48);
        expect_between("inside, later", redness(s, -32, 0) - early, 30, 255);
        run(s, 10);
        expect_between("its rim, afterwards", redness(s, -60, 0), -5, 5);
    }
}

static void test_a_blast_burns_shakes_and_leaves_a_scorch(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float bare = look(s, 0, 0).red;
    md_body_id player = fixture_player(&s->f, 0);
    fixture_place(&s->f, player, SPOT, SPOT);
    for (int i = 0; i < 20; i++) /* more particles than there is room for */
        fixture_act(&s->f, "bang", player, player);
    md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    fixture_place(&s->f, player, SPOT + 300, SPOT);
    expect_between("fire", look(s, 0, 0).red, 180, 255);
    expect_between("shake", md_length(md_scene_shake(s->scene, 1.0f)), 1, 13);
    run(s, 120);
    expect_between("scorch", look(s, 0, 0).red / bare, 0, 0.5);
    expect_equal("shake afterwards", md_length(md_scene_shake(s->scene, 1.0f)), 0);
}

/* Of a dummy from near and from afar, which reads the mipmaps. */
static uint64_t digest_of_dummy(void **state)
{
    studio *s = begin(state, MD_QUALITY_MEDIUM);
    uint64_t digest = 0;
    fixture_spawn(&s->f, "dummy", SPOT, SPOT);
    for (int zoom = 2; zoom <= 8; zoom *= 4) {
        draw_at(s, SPOT, (float)zoom / 4);
        digest = md_hash_bytes(digest, s->pixels, 3 * WIDTH * HEIGHT);
    }
    return digest;
}

static void reload(studio *s, const char *change)
{
    md_errors errors = {0};
    fixture old = s->f;
    s->f = fixture_with("%s%s", content, change);
    assert_true(md_scene_set_defs(s->scene, s->f.defs, &errors));
    fixture_destroy(&old);
}

static void test_sprites_outlast_new_definitions_unless_their_rig_differs(void **state)
{
    studio *s = *state;
    uint64_t digest = digest_of_dummy(state);
    reload(s, "patch.weapon 'ray' { clip = 3 }");
    assert_int_equal(digest_of_dummy(state), digest);
    /* Its sprites go first, and move all others. */
    reload(s, "rig 'a_giant' { { half_length = 90, half_width = 90, points = { {} } } }");
    assert_int_equal(digest_of_dummy(state), digest);
    reload(s, "patch.rig 'ball' { scale = 2 }");
    assert_int_not_equal(digest_of_dummy(state), digest);
    expect_between("the larger ball", look(s, -17, 0).green - seen(s, -17, 0).red, 60, 255);
    reload(s, "");
    assert_int_equal(digest_of_dummy(state), digest);
}

static int set_up(void **state)
{
    return open_studio(state, fixture_with("%s", content));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_quality_draws_ground_bodies_and_shadows),
        cmocka_unit_test(test_no_effect_hides_a_player),
        cmocka_unit_test(test_a_laser_lies_along_the_aim),
        cmocka_unit_test(test_a_player_can_be_shown_a_glow_under_enemies_only),
        cmocka_unit_test(test_a_player_can_be_shown_to_draw_more_blood),
        cmocka_unit_test(test_blood_stays_and_dries_whether_or_not_it_is_watched),
        cmocka_unit_test(test_a_corpse_outlasts_a_change_of_quality_but_not_a_new_run),
        cmocka_unit_test(test_more_marks_than_can_wait_are_all_kept),
        cmocka_unit_test(test_a_shot_that_hits_in_its_first_tick_leaves_a_tracer),
        cmocka_unit_test(test_statuses_and_stand_ins_show),
        cmocka_unit_test(test_a_warning_marks_its_circle_and_fills_it_in_time),
        cmocka_unit_test(test_a_blast_burns_shakes_and_leaves_a_scorch),
        cmocka_unit_test(test_sprites_outlast_new_definitions_unless_their_rig_differs),
    };
    return cmocka_run_group_tests(tests, set_up, close_studio);
}
