/* The screens away from the fight: the first start, modes, options, mods and the armoury. */
#include "menus/driver.h"

#include "client/app/estimate.h"
#include "client/app/facts.h"
#include "client/app/gallery.h"
#include "core/random.h"
#include "sim/stage.h"
#include "support/fixture.h"

#include <string.h>
#include <time.h>

static void start_at_the_title(const char *lua)
{
    driver_start(driver_desc(lua));
    if (app->top->screen == &md_screen_question)
        click("Not now");
    expect_screen("title");
}

static const md_mode_def *mode_played(void)
{
    expect_screen("fight");
    return &app->defs->modes[app->match->standing.mode];
}

static void test_only_the_first_start_offers_the_tutorial(void **state)
{
    (void)state;
    driver_start(driver_desc(NULL));
    expect_screen("question");
    click("Teach me");
    assert_true(mode_played()->look.tutorial);
    driver_start(driver_desc(NULL));
    expect_screen("title");
}

static void test_three_presses_of_enter_start_a_run(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    for (int i = 0; i < 3; i++)
        tap(MD_KEY_ENTER);
    assert_string_equal(mode_played()->status.id, "survival");
    expect_equal("the seed that was asked for", app->match->standing.seed, 1);
}

static void test_a_mods_modes_and_maps_are_offered_in_their_places(void **state)
{
    (void)state;
    start_at_the_title(
        "local function add(id, look, hidden)\n"
        "  mode (id) { name = id, player = 'player', look = look, hidden = hidden }\n"
        "end\n"
        "add('duel', { order = 0 }) add('short_duel', { under = 'duel' })\n"
        "add('secret', {}, true) add('orphan', { order = 1, under = 'secret' })\n"
        "level 'pit' { name = 'Pit', mode = 'duel', map = '@.',\n"
        "  legend = { ['.'] = {}, ['@'] = { start = true } } }");
    click("Play");
    assert_true(has_widget("orphan") && !has_widget("secret") && !has_widget("short_duel"));
    tap(MD_KEY_ENTER);
    expect_screen("variants");
    frame(0);
    assert_true(has_widget("short_duel"));
    click("Pit");
    assert_string_equal(mode_played()->status.id, "duel");
    assert_string_equal(app->defs->levels[app->match->standing.map].id, "pit");
}

static void test_the_daily_run_has_the_days_seed_and_everything_unlocked(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    md_day before = md_day_of(time(NULL));
    click("Play");
    click("Daily run");
    md_day day = app->match->plan.day;
    assert_true(strcmp(day.text, before.text) >= 0);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_true(app->match->plan.setup.all_unlocked);
        expect_equal("seed", app->match->standing.seed, md_daily_seed(day));
        md_app_play_again(app);
    }
    md_app_play(app, (md_offer){.mode = md_daily_mode(app->defs)});
    assert_false(app->match->plan.setup.all_unlocked);
}

static void test_an_own_word_list_is_played_or_the_player_is_told_why_not(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    click("Play");
    click("Typing");
    click("Your own words");
    expect_screen("notices");
    assert_non_null(strstr(app->notices.items[0].file, "words.txt"));
    click("Carry on");
    scratch_write("data/words.txt", "quince\n");
    click("Your own words");
    pass(3);
    assert_true(app->match->standing.own_words);
    md_app_play_again(app);
    pass(3);
    assert_true(app->match->standing.own_words);
}

static void test_options_change_at_once_and_are_kept(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    click("Options");
    click("Size");
    expect_equal("width", app->settings.size.width, 1024);
    click("Vertical sync");
    click("Next tab");
    md_rect volume = widget_labelled("Volume").rect;
    point_at(md_rect_at(volume, volume.width - 150, 20));
    hold(MD_KEY_MOUSE_LEFT, true);
    point_at((md_vec){0, 0});
    hold(MD_KEY_MOUSE_LEFT, false);
    expect_equal("the volume, dragged past its end", app->settings.master_volume, 0);
    tap(MD_PAD_RIGHT);
    tap(MD_PAD_RIGHT_SHOULDER);
    tap(MD_PAD_RIGHT_SHOULDER);
    click("Fire");
    assert_true(app->seats.options.toggle_fire);
    click("Reset");
    click("Reset");
    assert_false(app->seats.options.toggle_fire);

    start_at_the_title(NULL);
    assert_false(app->settings.vsync);
    expect_near("the volume", app->settings.master_volume, 0.05);
}

static void test_a_name_can_be_entered_with_a_pad_and_stops_at_its_limit(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    tap(MD_PAD_DOWN);
    md_ask_for_text(app, md_setting_named("name"), NULL);
    static const md_key presses[] = {MD_PAD_SOUTH, MD_PAD_DOWN,  MD_PAD_SOUTH,
                                     MD_PAD_SOUTH, MD_PAD_WEST,  MD_PAD_RIGHT_SHOULDER,
                                     MD_PAD_RIGHT, MD_PAD_SOUTH, MD_PAD_START};
    for (size_t i = 0; i < MD_COUNT(presses); i++)
        tap(presses[i]);
    assert_string_equal(app->settings.name, "anO");

    md_ask_for_text(app, md_setting_named("name"), NULL);
    for (int i = 0; i < MD_NAME_SIZE; i++)
        type("水");
    tap(MD_KEY_ENTER);
    assert_int_equal(strlen(app->settings.name), (MD_NAME_SIZE - 1) / 3 * 3);
}

static void test_trouble_with_the_settings_and_the_profile_is_told(void **state)
{
    (void)state;
    scratch_write("config/settings.txt", "shake = lots\ngore = off\n");
    scratch_write("data/profile.db", "This is not a database, whatever its name says.");
    driver_start(driver_desc(NULL));
    expect_screen("notices");
    expect_equal("notices", app->notices.kept, 2);
    expect_equal("line", app->notices.items[0].line, 1);
    expect_equal("the line after it", app->settings.gore, MD_SETTING_GORE_OFF);
    tap(MD_KEY_ENTER);
    expect_screen("notices");
    pass(0.5);
    tap(MD_KEY_ENTER);
    expect_screen("question");
}

static void write_mod(const char *id, const char *lua)
{
    char name[64], manifest[128];
    snprintf(manifest, sizeof manifest, "{\"id\": \"%s\", \"name\": \"%s\", \"version\": \"1\"}",
             id, id);
    snprintf(name, sizeof name, "data/mods/%s мод/mod.json", id);
    scratch_write(name, manifest);
    snprintf(name, sizeof name, "data/mods/%s мод/main.lua", id);
    scratch_write(name, lua);
}

static int32_t pistol_clip(void)
{
    return app->defs->weapons[md_defs_find(app->defs, MD_KIND_WEAPON, "pistol")].clip;
}

static void test_the_examples_are_offered_unless_the_user_has_a_copy(void **state)
{
    (void)state;
    write_mod("bounty", "patch.weapon 'pistol' { clip = 77 }");
    md_app_desc desc = driver_desc(NULL);
    desc.examples = MD_SOURCE_DIR "/mods/examples";
    driver_start(desc);
    md_app_show_title(app);
    expect_equal("mods", app->shelf.count, 5);
    assert_false(md_shelf_is_stale(&app->shelf, app->mods_folder.text));
    click("Mods");
    static const char *const names[] = {"bounty", "Classic", "Drover", "Maelstrom", "Toll Bridge"};
    for (size_t i = 0; i < MD_COUNT(names); i++)
        click(names[i]);
    for (uint32_t i = 0; i < app->shelf.count; i++)
        assert_true(app->shelf.mods[i].loaded && app->shelf.mods[i].errors.kept == 0);
    expect_equal("the clip of the user's copy", pistol_clip(), 77);
    assert_true(md_defs_find(app->defs, MD_KIND_MODE, "drover"));
}

static void test_a_broken_mod_shows_its_error_and_spoils_no_other(void **state)
{
    (void)state;
    start_at_the_title(NULL);
    write_mod("bad", "\npatch.weapon 'shotgun' { clipp = 3 }");
    write_mod("good", "patch.weapon 'pistol' { clip = 77 }");
    scratch_write("data/mods/junk.zip", "no zip");
    click("Mods");
    click("bad");
    click("good");
    click("junk.zip");
    expect_screen("mods");
    expect_equal("the good mod's clip", pistol_clip(), 77);
    const md_error *error = &app->shelf.mods[0].errors.items[0];
    assert_non_null(strstr(error->file, "bad мод/main.lua"));
    expect_equal("line", error->line, 2);
    assert_non_null(strstr(error->fix, "clip"));
    assert_true(app->shelf.mods[2].errors.errors > 0);

    start_at_the_title(NULL);
    expect_equal("the clip at the next start", pistol_clip(), 77);
    assert_non_null(strstr(app->toasts.texts[0], "bad"));
    write_mod("bad", "patch.weapon 'shotgun' { clip = 3 }");
    click("Mods");
    click("Load again");
    assert_true(app->shelf.mods[0].loaded);
    md_offer offer = {.mode = md_daily_mode(app->defs)};
    md_app_play(app, offer);
    md_app_settle(app);
    assert_string_equal(app->match->score.mods, "bad,good");
    assert_int_equal(app->match->score.board.league, MD_LEAGUE_MODDED);
    assert_int_equal(md_app_board(app, offer).league, MD_LEAGUE_MODDED);
}

static void test_a_mod_that_needs_another_says_so_and_loads_once_that_is_there(void **state)
{
    (void)state;
    scratch_write("data/mods/leaf/main.lua", "");
    scratch_write(
        "data/mods/leaf/mod.json",
        "{\"id\": \"leaf\", \"name\": \"leaf\", \"version\": \"1\", \"depends\": [\"root\"]}");
    start_at_the_title(NULL);
    click("Mods");
    click("leaf");
    assert_non_null(strstr(app->shelf.mods[0].errors.items[0].message, "root"));
    write_mod("root", "");
    click("Load again");
    assert_true(app->shelf.mods[0].loaded && app->shelf.mods[1].loaded);
}

static void test_a_run_from_the_command_line_leaves_the_users_mods_for_the_title(void **state)
{
    (void)state;
    write_mod("good", "patch.weapon 'pistol' { clip = 77 }");
    scratch_write("config/settings.txt", "mods = good\n");
    driver_play(NULL, "rush");
    assert_int_not_equal(pistol_clip(), 77);
    tap(MD_KEY_ESCAPE);
    click("Give up");
    expect_equal("clip", pistol_clip(), 77);
}

static void test_the_armoury_lists_every_weapon_and_perk(void **state)
{
    (void)state;
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK};
    start_at_the_title(NULL);
    click("Armoury");
    for (size_t i = 0; i < MD_COUNT(kinds); i++, tap(MD_KEY_E)) {
        uint32_t rows = 0;
        for (md_widget_id last = 0; app->top->memory.focus != last; rows++) {
            last = app->top->memory.focus;
            tap(MD_KEY_DOWN);
            redraw(1);
        }
        expect_equal("rows", rows, app->defs->count[kinds[i]] - 1);
    }
}

static void test_a_creature_is_born_within_the_armourys_numbers(void **state)
{
    (void)state;
    md_app_desc desc = driver_desc("mode 'empty' { player = 'player' }");
    const md_defs *defs = desc.defs;
    md_setup setup = {.mode = md_defs_find(defs, MD_KIND_MODE, "empty")};
    md_world *world = md_world_create(defs, &setup);
    for (md_ref ref = 1; ref < defs->count[MD_KIND_CREATURE]; ref++) {
        const md_creature_def *creature = &defs->creatures[ref];
        if (!md_is_exhibit(defs, (md_cause){MD_KIND_CREATURE, ref}) || creature->followers.count)
            continue;
        md_creature_estimate estimate = md_estimate_creature(defs, ref);
        md_body_view body = md_view_body(world, md_stage_spawn(world, ref, (md_vec){90, 90}, 0));
        expect_between(creature->id, body.max_health, estimate.health.low, estimate.health.high);
    }
    md_world_destroy(world);

    md_facts pistol =
        md_facts_of(defs, (md_cause){MD_KIND_WEAPON, md_defs_find(defs, MD_KIND_WEAPON, "pistol")});
    assert_non_null(strstr(pistol.text, pistol.items[0].value));
}

/* Several signals may come within one frame, before a screen that they open has been drawn. */
static void mash(md_rng *rng)
{
    static const md_key keys[] = {
        MD_KEY_UP,         MD_KEY_DOWN,  MD_KEY_DOWN,  MD_KEY_LEFT,   MD_KEY_RIGHT,
        MD_KEY_ENTER,      MD_KEY_ENTER, MD_KEY_SPACE, MD_KEY_ESCAPE, MD_KEY_ESCAPE,
        MD_KEY_E,          MD_KEY_R,     MD_KEY_END,   MD_KEY_DELETE, MD_KEY_MOUSE_LEFT,
        MD_KEY_WHEEL_DOWN, MD_PAD_DOWN,  MD_PAD_SOUTH, MD_PAD_EAST,   MD_PAD_WEST,
        MD_PAD_START,      MD_PAD_NORTH};
    uint32_t roll = md_rng_below(rng, 40);
    if (md_app_needs_reload(app) || roll < 8) {
        frame(0.2);
    } else if (roll < 11) {
        float x = md_rng_unit(rng);
        point_at((md_vec){x * canvas.size.x, md_rng_unit(rng) * canvas.size.y});
    } else if (roll == 11) {
        type("é");
    } else if (roll == 12 && md_rng_below(rng, 4) == 0) {
        signal_of(MD_SIGNAL_PAD_REMOVED);
    } else {
        uint32_t pad = md_rng_below(rng, 2);
        tap_on(pad, keys[md_rng_below(rng, MD_COUNT(keys))]);
    }
}

static void test_mashing_every_device_always_leaves_a_screen_that_makes_sense(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(7, 0);
    md_app_desc desc = driver_desc(NULL);
    desc.transient = true;
    driver_start(desc);
    uint32_t screens = 1;
    while (md_gallery_screen(screens))
        screens++;
    for (uint32_t round = 0; round < screens * fixture_sweep_size(1, 12); round++) {
        md_gallery_open(app, md_gallery_screen(round % screens));
        for (uint32_t i = 0; i < 60; i++) {
            mash(&rng);
            app->quitting = false;
            const md_layer *ground = app->top;
            while (ground->below)
                ground = ground->below;
            assert_int_equal(ground->screen != &md_screen_title, md_app_in_run(app));
        }
    }
}

static void test_each_problem_is_told_with_the_name_of_its_file(void **state)
{
    (void)state;
    md_errors problems = {0};
    md_warning_at(&problems, (md_origin){"old.png", 0}, "was told before");
    md_warning_at(&problems, (md_origin){"mod/art/slime.png", 0}, "is damaged");
    md_warning_at(&problems, (md_origin){0}, "sounds are cut short");
    md_toasts toasts = {0};
    md_toast_problems(&toasts, &problems, 1);
    md_errors_free(&problems);
    expect_equal("toasts", toasts.count, 2);
    assert_string_equal(toasts.texts[0], "slime.png: is damaged");
    assert_string_equal(toasts.texts[1], "sounds are cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_only_the_first_start_offers_the_tutorial),
        APP_TEST(test_three_presses_of_enter_start_a_run),
        APP_TEST(test_a_mods_modes_and_maps_are_offered_in_their_places),
        APP_TEST(test_the_daily_run_has_the_days_seed_and_everything_unlocked),
        APP_TEST(test_an_own_word_list_is_played_or_the_player_is_told_why_not),
        APP_TEST(test_options_change_at_once_and_are_kept),
        APP_TEST(test_a_name_can_be_entered_with_a_pad_and_stops_at_its_limit),
        APP_TEST(test_trouble_with_the_settings_and_the_profile_is_told),
        APP_TEST(test_the_examples_are_offered_unless_the_user_has_a_copy),
        APP_TEST(test_a_broken_mod_shows_its_error_and_spoils_no_other),
        APP_TEST(test_a_mod_that_needs_another_says_so_and_loads_once_that_is_there),
        APP_TEST(test_a_run_from_the_command_line_leaves_the_users_mods_for_the_title),
        APP_TEST(test_the_armoury_lists_every_weapon_and_perk),
        APP_TEST(test_a_creature_is_born_within_the_armourys_numbers),
        APP_TEST(test_mashing_every_device_always_leaves_a_screen_that_makes_sense),
        cmocka_unit_test(test_each_problem_is_told_with_the_name_of_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
