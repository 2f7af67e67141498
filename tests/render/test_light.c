/* What lights reach, and what stands in their way. */
#include "studio.h"

static const char map[] = "@...................\n"
                          "....................\n"
                          "....................\n"
                          "..###DD###..........\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n";

static const char content[] = GREY_GROUND
    "patch.level 'here' { look = { terrain = 'grey' } } "
    "rig 'ball' { { material = { colour = '00c000', pattern_colour = '00c000' }, "
    "  half_length = 12, half_width = 12, half_height = 12, points = { {} } } } "
    "patch.body 'monster' { look = { rig = 'ball', shadow = 0 } } "
    "body 'lamp' { look = { light = { colour = 'ff0000', brightness = 9, radius = 300 } } } "
    "creature 'lamp' { body = 'lamp' } "
    "item 'key' { kind = 'key', look = { colour = '0000ff' } } "
    "patch.area 'door' { key = 'key', wait = 60 } "
    "terrain 'night' { dirt = '707070', dust = '707070', grass_cover = 0, cracks = 0, "
    "  pebbles = 0, tracks = 0, sun = '404040', ambient = '303030', "
    "  torch = { colour = 'ffffff', brightness = 5, radius = 500 } } "
    "level 'night' { map = '.', legend = { ['.'] = 'floor' }, repeats = true, "
    "  look = { terrain = 'night' } } ";

static colour at(studio *s, float x, float y)
{
    draw(s, (md_vec){x, y}, 1.0f);
    return seen(s, 0, 0);
}

static float redness(colour it)
{
    return it.red - it.green;
}

static void move_player(studio *s, float x, float y)
{
    fixture_place(&s->f, fixture_player(&s->f, 0), x, y);
}

static void test_a_door_stops_light_until_it_opens(void **state)
{
    for (md_quality quality = 0; quality < MD_QUALITY_COUNT; quality++) {
        studio *s = begin(state, quality);
        fixture_spawn(&s->f, "lamp", 240, 190);
        expect_between("shut", redness(at(s, 240, 90)), -5, 5);
        fixture_give(&s->f, fixture_player(&s->f, 0), MD_KIND_ITEM, "key");
        move_player(s, 270, 180);
        run(s, 60);
        move_player(s, 760, 380);
        expect_between("open", redness(at(s, 240, 90)), 20, 255);
    }
}

static void test_a_locked_door_warns_only_a_player_near_it_who_lacks_the_key(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float unwarned = at(s, 246, 109).blue;
    expect_between("the floor, from far off", redness(at(s, 290, 180)), -5, 5);
    move_player(s, 240, 235);
    expect_between("the padlock, in the key's colour", at(s, 246, 109).blue - unwarned, 30, 255);
    expect_between("the floor", redness(at(s, 290, 180)), 15, 255);
    fixture_give(&s->f, fixture_player(&s->f, 0), MD_KIND_ITEM, "key");
    expect_between("the floor, with the key", redness(at(s, 290, 180)), -5, 5);
}

static void test_a_walls_shadow_falls_on_a_body(void **state)
{
    studio *s = begin(state, MD_QUALITY_MEDIUM);
    fixture_spawn(&s->f, "dummy", 150, 180);
    fixture_spawn(&s->f, "dummy", 600, 180);
    float sunlit = at(s, 600, 180).green;
    expect_between("in the shade", at(s, 150, 180).green / sunlit, 0.5, 0.9);
}

static void test_at_high_quality_a_body_casts_a_shadow_from_a_lamp(void **state)
{
    studio *s = begin(state, MD_QUALITY_HIGH);
    fixture_spawn(&s->f, "lamp", 600, 300);
    fixture_spawn(&s->f, "dummy", 520, 300);
    float open = redness(at(s, 600, 195));
    expect_between("as far off in the open", open, 20, 255);
    expect_between("behind the body", redness(at(s, 495, 300)) / open, -0.1, 0.4);
}

static void test_at_night_a_torch_lights_the_ground_and_the_living_show_without_it(void **state)
{
    studio *s = *state;
    s->f.setup.level = fixture_ref(&s->f, MD_KIND_LEVEL, "night");
    for (md_quality quality = 0; quality < MD_QUALITY_HIGH; quality++) {
        begin(state, quality);
        move_player(s, 500, 500);
        fixture_aim(&s->f, 0, 500, 900);
        run(s, 1);
        float dark = at(s, 500, 300).green;
        expect_between("behind", dark, 5, 45);
        expect_between("aside", at(s, 700, 500).green / dark, 0.7, 1.3);
        expect_between("ahead", at(s, 500, 700).green / dark, 2.5, 20);
        fixture_spawn(&s->f, "dummy", 500, 300);
        expect_between("a body in the dark", at(s, 500, 300).green, 110, 255);
    }
    s->f.setup.level = 0;
}

static int set_up(void **state)
{
    return open_studio(state, fixture_on(map, "%s", content));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_door_stops_light_until_it_opens),
        cmocka_unit_test(test_a_locked_door_warns_only_a_player_near_it_who_lacks_the_key),
        cmocka_unit_test(test_a_walls_shadow_falls_on_a_body),
        cmocka_unit_test(test_at_high_quality_a_body_casts_a_shadow_from_a_lamp),
        cmocka_unit_test(test_at_night_a_torch_lights_the_ground_and_the_living_show_without_it),
    };
    return cmocka_run_group_tests(tests, set_up, close_studio);
}
