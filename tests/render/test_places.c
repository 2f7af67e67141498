/* Draws a map, and what happens on it. */
#include "studio.h"

static const char map[] = "@...................\n"
                          "..###....=...oooo...\n"
                          "..###........oooo...\n"
                          ".............oooo...\n"
                          "..#DD#...LL..oooo...\n"
                          ".........LL.........\n"
                          "..S..~~~............\n"
                          ".....~~~...#..RR..i.\n"
                          ".....~~~...#..RR....\n"
                          "...........#........\n"
                          "....................\n";

static const char content[] = GREY_GROUND
    "patch.level 'here' { look = { terrain = 'grey' } } "
    "patch.tile 'wall' { look = { trim = '00c000', side = '0000c0', stripe = '0000c0' } } "
    "patch.tile 'ledge' { look = { pattern = 'smooth', colour = 'c00000' } } "
    "patch.liquid 'water' { look = { colour = '0000ff', deep = '000080' } } "
    "tile 'pond' { floor = -8, liquid = 'water', look = { pattern = 'pond' } } "
    "sign('o', { tile = 'pond' }) "
    "rig 'ball' { { material = { colour = '00c000', pattern_colour = '00c000' }, "
    "  half_length = 12, half_width = 12, half_height = 12, points = { {} } } } "
    "tile 'rock' { wall = true, look = { pattern = 'heap', rigs = { 'ball' } } } "
    "sign('R', { tile = 'rock' }) "
    "item 'key' { kind = 'key', look = { colour = 'ff0000' } } "
    "item 'prize' { respawn = 1, look = { colour = 'ff0000' } } sign('i', { item = 'prize' }) "
    "patch.area 'door' { key = 'key' } "
    "patch.area 'switch' { on = { press = operate { area = 'lift' } } } "
    "patch.body 'monster' { look = { blood = 'ff0000' } } "
    "body 'lamp' { look = { light = { colour = 'ff0000', brightness = 9, radius = 300 } } } "
    "creature 'lamp' { body = 'lamp' } "
    "status 'named' { name = 'Named', look = { colour = 'ff0000' } } status 'nameless' {} "
    "projectile 'bomb' { speed = 300, seconds = 1, ghost = true, "
    "  look = { shape = 'thrown', rig = 'ball', length = 80, width = 16 } } "
    "weapon 'bomb' { projectile = 'bomb', heat = 0, look = { flash = 0, casings = false } } "
    "effect 'bang' { radius = 90, scorch = 1 } script 'bang' { show { effect = 'bang' } } "
    "level 'endless' { map = '...\\n.=.\\n...', legend = { ['.'] = 'floor', ['='] = 'ledge' }, "
    "  repeats = true } "
    "level 'room' { map = '..', legend = { ['.'] = 'floor' }, look = { beyond = 'wall' } } ";

/* What is at a point, in cells from the map's corner. */
static colour at(studio *s, float column, float line)
{
    draw(s, md_scale((md_vec){column, line}, MD_CELL), 1.0f);
    return seen(s, 0, 0);
}

static float redness(colour it)
{
    return it.red - md_max(it.green, it.blue);
}

static float greenness(colour it)
{
    return it.green - md_max(it.red, it.blue);
}

static float blueness(colour it)
{
    return it.blue - md_max(it.red, it.green);
}

/* The pixels of the last picture in which one channel is much the strongest. */
static int pixels_of(const studio *s, int channel)
{
    int count = 0;
    for (const uint8_t *pixel = s->pixels; pixel < s->pixels + 3 * WIDTH * HEIGHT; pixel += 3)
        count += pixel[channel] > pixel[(channel + 1) % 3] + 40 &&
                 pixel[channel] > pixel[(channel + 2) % 3] + 40;
    return count;
}

static void move_player(studio *s, float column, float line)
{
    fixture_place(&s->f, fixture_player(&s->f, 0), column * MD_CELL, line * MD_CELL);
}

static void test_every_quality_draws_a_walls_trim_face_and_shadow(void **state)
{
    for (md_quality quality = 0; quality < MD_QUALITY_COUNT; quality++) {
        studio *s = begin(state, quality);
        float ground = at(s, 7.5f, 2.5f).green;
        expect_between("its trim", greenness(at(s, 3.5f, 1.15f)), 80, 255);
        expect_between("its inside", at(s, 3.5f, 1.8f).green, 0, 55);
        expect_between("its south face", blueness(at(s, 3.5f, 2.7f)), 60, 255);
        expect_between("its shadow", at(s, 5.6f, 2.6f).green / ground, 0.3, 0.7);
        expect_between("its sunny side", at(s, 1.2f, 1.5f).green / ground, 0.85, 1.15);
        expect_between("a ledge's own colour", redness(at(s, 9.5f, 1.25f)), 60, 255);
    }
}

static void test_a_door_shows_its_keys_colour_until_it_opens(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float shut = redness(at(s, 3.5f, 4.55f));
    expect_between("shut", shut, 50, 255);
    fixture_give(&s->f, fixture_player(&s->f, 0), MD_KIND_ITEM, "key");
    move_player(s, 4.7f, 5.5f);
    run(s, 60);
    expect_between("open", redness(at(s, 3.5f, 4.62f)) / shut, -1, 0.6);
}

static void test_a_switch_turns_green_and_its_lift_gains_a_shadow(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float beside = at(s, 11.45f, 5.9f).red;
    at(s, 2.5f, 6.5f);
    expect_between("the lever, up", redness(seen(s, 0, 0)), 40, 255);
    move_player(s, 2.5f, 7.5f);
    s->f.input[0].buttons = MD_BUTTON_USE;
    run(s, 70);
    expect_between("the lever, down", greenness(at(s, 2.5f, 6.74f)), 10, 255);
    expect_between("beside the lift", at(s, 11.45f, 5.9f).red / beside, 0.3, 0.8);
}

static void test_a_pool_is_square_and_a_pond_and_a_heap_are_not(void **state)
{
    studio *s = begin(state, MD_QUALITY_MEDIUM);
    expect_between("a pool's corner", blueness(at(s, 5.15f, 8.85f)), 40, 255);
    expect_between("a pond's middle", blueness(at(s, 15, 3)), 40, 255);
    float corners = 0;
    for (int i = 0; i < 4; i++)
        corners += blueness(at(s, i % 2 ? 13.0f : 17.0f, i / 2 ? 1.0f : 5.0f)) / 4;
    expect_between("a pond's corners", corners, -10, 15);
    expect_between("a heap's rigs", greenness(at(s, 14.5f, 8.5f)), 30, 255);
    expect_equal("pixels of a south face on a heap", pixels_of(s, 2), 0);
}

static void test_liquid_moves_and_the_ground_does_not(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    float ground = at(s, 8.5f, 2.5f).red, change = 0;
    for (int i = 0; i < 8; i++) {
        float before = at(s, 6.5f, 7.5f).blue;
        run(s, 30);
        change += md_abs(at(s, 6.5f, 7.5f).blue - before);
    }
    expect_between("change in the water", change, 8, 2000);
    expect_equal("the ground", at(s, 8.5f, 2.5f).red, ground);
}

static void test_walls_stop_light_and_take_no_marks(void **state)
{
    for (md_quality quality = 0; quality < MD_QUALITY_HIGH; quality++) {
        studio *s = begin(state, quality);
        float trim = at(s, 11.15f, 8.5f).green, floor = at(s, 10.5f, 8.5f).green;
        md_body_id lamp = fixture_spawn(&s->f, "lamp", 10.3f * MD_CELL, 8.5f * MD_CELL);
        expect_between("as far off in the open", redness(at(s, 8.4f, 9.5f)), 15, 255);
        expect_between("behind the wall", redness(at(s, 12.6f, 8.5f)), -10, 5);

        fixture_act(&s->f, "bang", lamp, lamp);
        md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
        fixture_place(&s->f, lamp, 19 * MD_CELL, MD_CELL);
        expect_between("the floor, scorched", at(s, 10.5f, 8.5f).green / floor, 0, 0.8);
        expect_within("the wall", at(s, 11.15f, 8.5f).green, trim, 2);
    }
}

static void test_a_taken_item_is_gone_until_it_comes_back(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    run(s, 30);
    at(s, 18.5f, 7.5f);
    int lying = pixels_of(s, 0);
    expect_between("lying", lying, 200, WIDTH * HEIGHT);
    move_player(s, 18.5f, 7.5f);
    run(s, 1);
    move_player(s, 1, 1);
    run(s, 35);
    at(s, 18.5f, 7.5f);
    expect_between("taken", pixels_of(s, 0), 0, 0.5 * lying);
    run(s, 60);
    at(s, 18.5f, 7.5f);
    expect_between("back", pixels_of(s, 0), 0.7 * lying, 1.5 * lying);
}

static void test_a_named_status_shows_even_with_no_tint_or_aura(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    md_body_id player = fixture_player(&s->f, 0);
    move_player(s, 19, 10.5f);
    fixture_grant(&s->f, player, "nameless");
    at(s, 19, 11);
    int before = pixels_of(s, 0);
    fixture_grant(&s->f, player, "named");
    at(s, 19, 11);
    expect_between("red pixels", pixels_of(s, 0) - before, 20, 1000);
}

static void test_a_thrown_thing_is_drawn_above_its_place_in_mid_flight(void **state)
{
    studio *s = begin(state, MD_QUALITY_LOW);
    move_player(s, 1, 10.5f);
    fixture_give(&s->f, fixture_player(&s->f, 0), MD_KIND_WEAPON, "bomb");
    run(s, 90);
    fixture_shoot(&s->f, 9 * MD_CELL, 10.5f * MD_CELL);
    run(s, 29);
    draw(s, md_view_shot(s->f.world, 0).position, 1.0f);
    expect_between("the thing", greenness(seen(s, -30, -40)), 60, 255);
    expect_between("its shadow", seen(s, 0, 0).green / seen(s, 40, 10).green, 0.3, 0.8);
}

static void test_a_level_repeats_or_has_its_own_surroundings(void **state)
{
    studio *s = *state;
    s->f.setup.level = fixture_ref(&s->f, MD_KIND_LEVEL, "endless");
    begin(state, MD_QUALITY_LOW);
    expect_between("a far copy of the ledge", redness(at(s, 46.5f, 31.25f)), 60, 255);
    expect_between("past the world's edge", redness(at(s, 52.5f, 31.25f)), -30, 30);

    s->f.setup.level = fixture_ref(&s->f, MD_KIND_LEVEL, "room");
    begin(state, MD_QUALITY_LOW);
    expect_between("the face of the wall beyond", blueness(at(s, 1.5f, -0.3f)), 60, 255);
    s->f.setup.level = 0;
}

static int set_up(void **state)
{
    return open_studio(state, fixture_on(map, "%s", content));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_quality_draws_a_walls_trim_face_and_shadow),
        cmocka_unit_test(test_a_door_shows_its_keys_colour_until_it_opens),
        cmocka_unit_test(test_a_switch_turns_green_and_its_lift_gains_a_shadow),
        cmocka_unit_test(test_a_pool_is_square_and_a_pond_and_a_heap_are_not),
        cmocka_unit_test(test_liquid_moves_and_the_ground_does_not),
        cmocka_unit_test(test_walls_stop_light_and_take_no_marks),
        cmocka_unit_test(test_a_taken_item_is_gone_until_it_comes_back),
        cmocka_unit_test(test_a_named_status_shows_even_with_no_tint_or_aura),
        cmocka_unit_test(test_a_thrown_thing_is_drawn_above_its_place_in_mid_flight),
        cmocka_unit_test(test_a_level_repeats_or_has_its_own_surroundings),
    };
    return cmocka_run_group_tests(tests, set_up, close_studio);
}
