/* What the HUD shows of a run, and that none of it is cut off or lies over anything else. */
#include "client/platform/font_file.h"
#include "client/presenter.h"
#include "client/ui/hud_parts.h"
#include "support/fixture.h"

#define WIDTH 1280
#define HEIGHT 720

static fixture f;
static md_window *window;
static md_painter *painter;
static md_scene *scene;
static md_hud_memory memory;
static md_seats seats;
static md_scene_options options;

static const char lua[] =
    "status 'medic' { look = { extra = 'health', colour = 'ff0000' } }"
    "status 'holster' { stats = { guns_extra = 1 } }"
    "for i = 1, 7 do status('boon' .. i) { name = 'A boon with a long name ' .. i, seconds = 9 } "
    "end "
    "status 'errand' { objective = { goal = 120, x = 20, y = 20, radius = 30,"
    "  text = 'Walk with [move] to the far corner, [reload] on the way, and [nonsense] on "
    "arrival.' } }"
    "status 'hunt' { objective = { text = 'Hunt.', creature = 'ogre' } }"
    "script 'hunt' { spawn { creature = 'ogre', at = 'self' }, grant { to = 'world', status = "
    "'hunt' } }"
    "item 'trinket' { name = 'A trinket with a long name', lifetime = 9, radius = 1 }"
    "creature 'ogre' { body = 'monster', name = 'Ogre', speed = 0, look = { health_bar = true } }"
    "creature 'stalker' { body = 'monster', speed = 1 }"
    "weapon 'cannon' { projectile = 'slug' } item 'crate' { kind = 'weapon', weapon = 'cannon' }"
    "perk 'knack' { repeatable = true }"
    "script 'busy' { level_up {}, grant { to = 'world', status = 'errand' },"
    "  grant { to = 'world', status = 'boon7' } }"
    "script 'wound' { damage { amount = 0.8 * self.health } }"
    "patch.mode 'bare' { width = 4000, height = 3000, rescue = { seconds = 2 } }"
    "mode 'tide' { player = 'hero', width = 4000, height = 2000, look = { minimap = true },"
    "  limits = { creatures = 20000 }, on = { start = { spawn { creature = 'stalker', count = "
    "15000,"
    "  at = 'origin', x = random(3000, 4000), y = random(0, 2000) } } } }"
    "mode 'typed' { player = 'hero', width = 1200, height = 800,"
    "  typing = { words = { 'alpha', 'beta', 'gamma', 'delta', 'omega' }, length = 3 } }";

static int open_hud(void **state)
{
    (void)state;
    md_errors errors = {0};
    f = fixture_with("%s", lua);
    window = md_window_open(&(md_window_desc){.size = {64, 64}, .offscreen = true}, &errors);
    painter = window ? md_painter_create(md_font_file().text, &errors) : NULL;
    scene = painter ? md_scene_create(&(md_scene_desc){.defs = f.defs}, &errors) : NULL;
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    return scene ? 0 : -1;
}

static int close_hud(void **state)
{
    (void)state;
    md_scene_destroy(scene);
    md_painter_destroy(painter);
    md_window_close(window);
    fixture_destroy(&f);
    return 0;
}

static void start(const char *mode, uint32_t players)
{
    f.setup.mode = fixture_ref(&f, MD_KIND_MODE, mode);
    f.setup.players = players;
    fixture_restart(&f);
    md_hud_reset(&memory, f.world);
    md_seats_init(&seats);
    options = MD_SCENE_DEFAULTS;
}

static md_vec home(void)
{
    return fixture_body(&f, fixture_player(&f, 0)).position;
}

static md_scene_view view_in(md_vec pixels)
{
    md_framing framing = {.players = {home()}, .count = 1, .zoom = 1};
    md_camera camera = md_camera_at(&framing, md_view_run(f.world).size);
    return md_camera_view(&camera, pixels, 1);
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(&f, 1);
        md_scene_view view = view_in((md_vec){WIDTH, HEIGHT});
        md_hud_observe(&memory, f.world, md_view_events(f.world), &view);
    }
}

static md_hud hud_in(md_vec pixels)
{
    return md_hud_of((md_hud_desc){f.world, scene, &memory, &seats, .bots = true, .hints = true,
                                   .options = options, .view = view_in(pixels)});
}

static const md_canvas *drawn(void (*draw)(md_canvas *, const md_hud *))
{
    md_hud hud = hud_in((md_vec){WIDTH, HEIGHT});
    md_canvas *canvas = md_painter_begin(painter, (md_vec){WIDTH, HEIGHT});
    md_room_clear(&memory.room, canvas->size);
    draw(canvas, &hud);
    return canvas;
}

static uint32_t shapes_of(void (*draw)(md_canvas *, const md_hud *))
{
    pass(1);
    return drawn(draw)->count;
}

static void test_health_shows_only_with_the_extra_and_only_under_the_aim(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_place(&f, fixture_player(&f, 0), 700, 500);
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    float radius = md_view_body(f.world, dummy).radius;
    fixture_aim(&f, 0, 500 + radius + 10, 500);
    expect_equal("without it", shapes_of(md_hud_aimed_health), 0);
    fixture_grant(&f, fixture_player(&f, 0), "medic");
    assert_true(shapes_of(md_hud_aimed_health) > 3);
    fixture_aim(&f, 0, 500 + radius + 14, 500);
    expect_equal("with the aim off it", shapes_of(md_hud_aimed_health), 0);
}

static void test_gun_slots_show_once_a_status_gives_a_second(void **state)
{
    (void)state;
    start("bare", 1);
    expect_equal("with one slot", shapes_of(md_hud_gun_slots), 0);
    fixture_grant(&f, fixture_player(&f, 0), "holster");
    assert_true(shapes_of(md_hud_gun_slots) > 0);
}

static void expect_tidy(const md_canvas *canvas)
{
    const md_room *room = &memory.room;
    assert_true(canvas->count < MD_MAX_SHAPES && room->count < MD_MAX_TAKEN);
    for (uint32_t i = 0; i < room->count; i++) {
        md_rect a = room->taken[i];
        expect_between("left", a.x, 0, canvas->size.x - a.width);
        expect_between("top", a.y, 0, canvas->size.y - a.height);
        for (uint32_t j = 0; j < i; j++)
            if (md_rects_overlap(a, room->taken[j]))
                fail_msg("parts %u and %u overlap at %g, %g", j, i, (double)a.x, (double)a.y);
    }
}

/* At every size of window and of interface. Returns the fewest parts that found room. */
static uint32_t draw_every_way(void)
{
    static const md_vec windows[] = {{1280, 720}, {1024, 768}, {3440, 1440}};
    static const float scales[] = {0.75f, 1, 1.5f};
    uint32_t fewest = UINT32_MAX;
    for (size_t w = 0; w < MD_COUNT(windows); w++) {
        for (size_t s = 0; s < MD_COUNT(scales); s++) {
            md_hud hud = hud_in(windows[w]);
            md_canvas *canvas = md_painter_begin(painter, windows[w]);
            md_canvas_zoom(canvas, scales[s]);
            md_hud_draw(canvas, &hud);
            expect_tidy(canvas);
            fewest = md_min_u32(fewest, memory.room.count);
        }
    }
    return fewest;
}

static void test_nothing_overlaps_or_is_cut_off_with_everything_on_at_once(void **state)
{
    (void)state;
    for (uint32_t players = 1; players <= MD_MAX_PLAYERS; players++) {
        start("bare", players);
        fixture_act(&f, "busy", fixture_player(&f, 0), 0);
        for (uint32_t i = 0; i < 6 * players; i++) {
            char boon[] = {'b', 'o', 'o', 'n', (char)('1' + i % 6), 0};
            fixture_grant(&f, fixture_player(&f, i / 6), boon);
        }
        for (int i = 0; i < 8; i++) {
            md_vec way = md_direction((float)i);
            fixture_drop(&f, "trinket", home().x + 120 + 5 * (float)i, home().y + 130);
            fixture_drop(&f, "trinket", home().x + 800 * way.x, home().y + 600 * way.y);
            fixture_spawn(&f, "ogre", home().x + 820 * way.y, home().y + 560 * way.x);
        }
        fixture_drop(&f, "trinket", home().x, home().y);
        pass(20);
        assert_true(draw_every_way() >= 15);
    }
}

static void test_an_items_name_gives_way_to_the_crosshair(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_drop(&f, "trinket", home().x + 100, home().y);
    fixture_aim(&f, 0, home().x - 100, home().y);
    assert_true(shapes_of(md_hud_item_names) > 10);
    fixture_aim(&f, 0, home().x + 100, home().y - 20);
    expect_equal("shapes", shapes_of(md_hud_item_names), 0);
}

static void test_a_gun_underfoot_shows_its_name_and_key_before_it_is_taken(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_drop(&f, "crate", home().x + 100, home().y);
    uint32_t name_alone = shapes_of(md_hud_item_names);
    assert_true(name_alone >= 1 + sizeof "cannon" - 1);
    f.input[0].buttons = MD_BUTTON_CHOOSY;
    fixture_place(&f, fixture_player(&f, 0), home().x + 100, home().y);
    assert_true(shapes_of(md_hud_item_names) > name_alone);
    f.input[0].buttons |= MD_BUTTON_USE;
    expect_equal("once it is taken", shapes_of(md_hud_item_names), 0);
}

static void test_of_many_items_only_the_nearest_is_named_and_it_hides_none(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_aim(&f, 0, home().x - 100, home().y);
    fixture_drop(&f, "crate", home().x + 100, home().y);
    uint32_t name_alone = shapes_of(md_hud_item_names);
    const float item = HEIGHT / 2.0f;
    expect_between("above it", memory.room.taken[1].y, item - 50, item - 30);
    for (int i = 0; i < 5; i++)
        fixture_drop(&f, "trinket", home().x + 110 + 10 * (float)i, home().y - 35);
    expect_equal("shapes", shapes_of(md_hud_item_names), name_alone);
    expect_between("below it", memory.room.taken[1].y, item + 10, item + 30);
}

static void draw_under_a_companion(md_canvas *canvas, const md_hud *hud)
{
    static const md_lobby lobby = {.members[1].status = MD_MEMBER_PLAYING};
    md_hud online = *hud;
    online.desc.lobby = &lobby;
    md_hud_company(canvas, &online);
    md_hud_bosses(canvas, &online);
    md_hud_remark(canvas, &online, "A remark.");
}

static void test_a_companion_a_boss_and_a_remark_all_find_room(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_spawn(&f, "ogre", home().x + 200, home().y);
    pass(30);
    expect_tidy(drawn(draw_under_a_companion));
    expect_equal("panels", memory.room.count, 3);
}

static void draw_keys_as_replayed(md_canvas *canvas, const md_hud *hud)
{
    md_hud replayed = *hud;
    replayed.desc.replayed = true;
    md_hud_prompts(canvas, &replayed);
    md_hud_item_names(canvas, &replayed);
}

static void test_a_replay_asks_for_no_key(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_drop(&f, "crate", home().x + 100, home().y);
    uint32_t name_alone = shapes_of(md_hud_item_names);
    f.input[0].buttons = MD_BUTTON_CHOOSY;
    fixture_place(&f, fixture_player(&f, 0), home().x + 100, home().y);
    fixture_act(&f, "busy", fixture_player(&f, 0), 0);
    assert_true(shapes_of(md_hud_prompts) > 0);
    expect_equal("replayed", shapes_of(draw_keys_as_replayed), name_alone);
}

static void test_a_wound_and_low_health_show_with_flashes_off(void **state)
{
    (void)state;
    start("bare", 1);
    options.flashes = 0;
    expect_equal("unhurt", shapes_of(md_hud_player_marks) + shapes_of(md_hud_dread), 0);
    fixture_act(&f, "wound", fixture_player(&f, 0), 0);
    md_scene_view view = view_in((md_vec){WIDTH, HEIGHT});
    md_hud_observe(&memory, f.world, md_view_events(f.world), &view);
    uint32_t fresh = shapes_of(md_hud_player_marks);
    md_rgba edge = drawn(md_hud_dread)->shapes[0].top;
    pass(200);
    assert_in_range(shapes_of(md_hud_player_marks), 5, fresh - 3);
    expect_equal("the edge holds steady", drawn(md_hud_dread)->shapes[0].top, edge);
}

static float greatest_urgency(void)
{
    float greatest = 0;
    for (uint32_t i = 0; i < MD_RADAR_SECTORS; i++)
        greatest = md_max(greatest, memory.radar.threats[i].urgency);
    return greatest;
}

static void test_a_threat_is_pointed_to_until_it_comes_into_view(void **state)
{
    (void)state;
    start("bare", 1);
    md_body_id stalker = fixture_spawn(&f, "stalker", home().x + 1000, home().y + 50);
    pass(30);
    expect_equal("far away", shapes_of(md_hud_pointers), 0);
    fixture_place(&f, stalker, home().x + 680, home().y + 50);
    pass(30);
    expect_between("just outside", greatest_urgency(), 0.7, 1);
    assert_true(shapes_of(md_hud_pointers) > 0);
    expect_between("the arrow's place", memory.room.taken[0].x, WIDTH - 40, WIDTH);
    fixture_place(&f, stalker, home().x + 600, home().y + 50);
    pass(30);
    expect_equal("in view", shapes_of(md_hud_pointers), 0);
}

static void test_the_map_counts_a_crowd_from_a_sample_of_it(void **state)
{
    (void)state;
    start("tide", 1);
    pass(36);
    float halves[2] = {0};
    for (uint32_t line = 0; line < memory.radar.lines; line++)
        for (uint32_t column = 0; column < memory.radar.columns; column++)
            halves[column >= MD_MAP_SIDE / 2] += memory.radar.crowd[line][column];
    expect_equal("in the west", halves[0], 0);
    expect_within("in the east", halves[1], 15000, 400);
    assert_in_range(shapes_of(md_hud_map), MD_MAP_SIDE / 2, MD_MAP_SIDE * MD_MAP_SIDE / 2);
    draw_every_way();
}

static void test_every_name_in_a_pack_finds_room(void **state)
{
    (void)state;
    start("typed", 1);
    for (int i = 0; i < 20; i++)
        fixture_spawn(&f, "dummy", i % 2 ? -64 : 900, 300 + (float)i);
    pass(1);
    draw_every_way();
    drawn(md_hud_creature_names);
    expect_equal("names", memory.room.count, 20);
}

static void test_an_objective_lingers_once_it_is_met(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_act(&f, "busy", fixture_player(&f, 0), 0);
    pass(30);
    assert_true(shapes_of(md_hud_objectives) > 50 && shapes_of(md_hud_objective_marks) > 0);
    fixture_restart(&f);
    assert_true(shapes_of(md_hud_objectives) > 50 && memory.agenda.tasks[0].met);
    expect_equal("its marks", shapes_of(md_hud_objective_marks), 0);
    pass(60);
    expect_equal("a second later", shapes_of(md_hud_objectives), 0);
}

static void draw_marks_under_a_panel(md_canvas *canvas, const md_hud *hud)
{
    md_room_take(&memory.room, (md_rect){0, 0, canvas->size.x, canvas->size.y});
    md_hud_objective_marks(canvas, hud);
}

static void test_a_targets_arrow_gives_way_to_a_panel(void **state)
{
    (void)state;
    start("bare", 1);
    fixture_act(&f, "hunt", fixture_player(&f, 0), 0);
    pass(30);
    assert_true(shapes_of(md_hud_objective_marks) > 0);
    expect_equal("under a panel", shapes_of(draw_marks_under_a_panel), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_health_shows_only_with_the_extra_and_only_under_the_aim),
        cmocka_unit_test(test_gun_slots_show_once_a_status_gives_a_second),
        cmocka_unit_test(test_nothing_overlaps_or_is_cut_off_with_everything_on_at_once),
        cmocka_unit_test(test_an_items_name_gives_way_to_the_crosshair),
        cmocka_unit_test(test_a_gun_underfoot_shows_its_name_and_key_before_it_is_taken),
        cmocka_unit_test(test_of_many_items_only_the_nearest_is_named_and_it_hides_none),
        cmocka_unit_test(test_a_companion_a_boss_and_a_remark_all_find_room),
        cmocka_unit_test(test_a_replay_asks_for_no_key),
        cmocka_unit_test(test_a_wound_and_low_health_show_with_flashes_off),
        cmocka_unit_test(test_a_threat_is_pointed_to_until_it_comes_into_view),
        cmocka_unit_test(test_the_map_counts_a_crowd_from_a_sample_of_it),
        cmocka_unit_test(test_every_name_in_a_pack_finds_room),
        cmocka_unit_test(test_an_objective_lingers_once_it_is_met),
        cmocka_unit_test(test_a_targets_arrow_gives_way_to_a_panel),
    };
    return cmocka_run_group_tests(tests, open_hud, close_hud);
}
