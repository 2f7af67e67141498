/* The campaign through the menus: order, locks, honours, unlocks and the map. */
#include "menus/driver.h"

#include "client/app/campaign.h"
#include "sim/stage.h"

/* Each mission is won by a short walk east, and lost by the death of its ward. */
static const char lua[] =
    "mode 'quest' { name = 'Quest', player = 'player', weapon = 'pistol', score = 10,\n"
    "  difficulties = { 'easy', 'normal', 'hard' }, difficulty = 'normal' }\n"
    "weapon 'trophy' { projectile = 'trooper_pellet', locked = true }\n"
    "creature 'quest_ward' { body = 'soldier', health = 5 }\n"
    "area 'quest_end' {} area 'quest_nook' { kind = 'door', secret = true }\n"
    "item 'quest_curse' { kind = 'powerup', on = { pickup = { damage { to = 'creatures', amount = "
    "99 "
    "} } } }\n"
    "for i, name in ipairs { 'First', 'Second', 'Third' } do level ('quest' .. i) {\n"
    "  name = name, mode = 'quest', par = 60, unlocks = i == 1 and { weapons = { 'trophy' } } or "
    "nil,\n"
    "  map = '#########\\n#@..X...#\\n#w#####S#\\n#######.#\\n#########',\n"
    "  legend = { ['.'] = 'floor', ['#'] = 'wall', ['@'] = { start = true },\n"
    "    X = { area = 'quest_end' }, S = { area = 'quest_nook' }, w = { creature = 'quest_ward' } "
    "},\n"
    "  objectives = { { kind = 'protect', text = 'Guard', creature = 'quest_ward', throughout = "
    "true },\n"
    "    { kind = 'reach', text = 'Go', area = 'quest_end' } } } end\n"
    "mode 'odd' { hidden = true, player = 'player', weapon = 'shotgun',\n"
    "  difficulties = { 'easy', 'normal', 'hard' }, difficulty = 'normal' }\n"
    "patch.level 'quest2' { mode = 'odd' }\n"
    "chapter 'late' { name = 'Late', order = 2, missions = { 'quest3' } }\n"
    "chapter 'soon' { name = 'Soon', order = 1, missions = { 'quest1', 'quest2' } }\n";

static md_ref ref(md_kind kind, const char *id)
{
    return md_defs_find(app->defs, kind, id);
}

static void open_campaign(bool invulnerable)
{
    md_app_desc desc = driver_desc(lua);
    desc.plan.setup.invulnerable = invulnerable;
    driver_start(desc);
    md_app_show_title(app);
    assert_true(md_show_campaign(app, ref(MD_KIND_MODE, "quest"), 0));
}

static void await_results(void)
{
    for (int i = 0; i < 100 && app->top->screen != &md_screen_results; i++)
        pass(0.1);
    expect_screen("results");
}

static void win(void)
{
    expect_screen("fight");
    hold(MD_KEY_D, true);
    await_results();
    hold(MD_KEY_D, false);
    assert_int_equal(app->match->standing.outcome, MD_WON);
}

static md_honours honours(const char *level)
{
    return md_honours_in(app->profile, app->defs, ref(MD_KIND_LEVEL, level));
}

static void test_a_win_opens_the_next_mission_and_is_kept_with_its_unlocks(void **state)
{
    (void)state;
    open_campaign(false);
    click("Second");
    expect_screen("campaign");
    assert_string_equal(md_name_by_id(app->defs, MD_KIND_CHAPTER, "soon"), "Soon");
    click("Difficulty");
    click("First");
    win();
    md_ref hard = app->match->standing.difficulty;
    assert_int_not_equal(hard, ref(MD_KIND_DIFFICULTY, "normal"));
    assert_int_equal(app->match->unlocked.count, 1);
    assert_string_equal(app->match->score.board.difficulty, app->defs->difficulties[hard].id);
    click("Next mission");
    assert_int_equal(app->match->standing.map, ref(MD_KIND_LEVEL, "quest2"));
    assert_int_equal(app->match->standing.difficulty, hard);
    assert_int_equal(app->match->plan.setup.unlocks.count, 1);

    driver_quit();
    open_campaign(false);
    md_honours first = honours("quest1");
    assert_true(first.won && first.under_par && !first.all_secrets && first.difficulty == hard);
    assert_false(honours("quest2").won);
    assert_true(md_profile_is_unlocked(app->profile, "weapon", "trophy"));
    pass(0.5);
    tap(MD_KEY_ENTER);
    assert_int_equal(app->match->standing.map, ref(MD_KIND_LEVEL, "quest2"));
    assert_int_equal(app->match->standing.difficulty, hard);
    assert_int_equal(app->match->standing.mode, ref(MD_KIND_MODE, "odd"));
    win();
    click("Next mission");
    assert_int_equal(app->match->standing.map, ref(MD_KIND_LEVEL, "quest3"));
    win();
    pass(1);
    assert_false(has_widget("Next mission"));
}

static void test_a_failed_mission_keeps_no_score_and_one_key_tries_again(void **state)
{
    (void)state;
    open_campaign(false);
    click("First");
    md_world *world = md_run_stage(app->match->run);
    md_stage_give(world, md_view_player(world, 0).body,
                  (md_cause){MD_KIND_ITEM, ref(MD_KIND_ITEM, "quest_curse")});
    await_results();
    assert_int_equal(app->match->standing.failure, MD_FAILURE_WARD);
    assert_true(app->match->rank == 0 && !honours("quest1").won);
    pass(1);
    tap(MD_KEY_R);
    win();
}

static void test_an_invulnerable_win_unlocks_nothing(void **state)
{
    (void)state;
    open_campaign(true);
    click("First");
    win();
    assert_false(honours("quest1").won || md_profile_is_unlocked(app->profile, "weapon", "trophy"));
}

static void test_the_option_unlocks_every_mission_and_weapon(void **state)
{
    (void)state;
    open_campaign(false);
    app->settings.unlock_all = true;
    md_show_campaign(app, ref(MD_KIND_MODE, "quest"), 0);
    click("Second");
    expect_screen("fight");
    assert_true(app->match->plan.setup.all_unlocked);
}

static void test_no_map_shows_what_lies_behind_a_secret_door(void **state)
{
    (void)state;
    static md_survey plan;
    open_campaign(false);
    md_survey_plan(&plan, app->defs, ref(MD_KIND_LEVEL, "quest1"));
    click("First");
    const md_survey *const surveys[] = {&plan, &app->match->survey};
    for (size_t i = 0; i < MD_COUNT(surveys); i++) {
        assert_true(md_surveyed(surveys[i], (md_spot){7, 1}) &&
                    md_surveyed(surveys[i], (md_spot){8, 1}));
        assert_false(md_surveyed(surveys[i], (md_spot){7, 3}));
    }
}

static void test_tabs_widen_for_a_long_name_while_there_is_room(void **state)
{
    (void)state;
    static const char name[] = "The Drowned Works";
    open_campaign(false);
    redraw(10);
    float usual = widget_labelled("Tabs").seen.width;
    driver_quit();
    driver_start(driver_desc(NULL));
    md_app_show_title(app);
    assert_true(md_show_campaign(app, ref(MD_KIND_MODE, "campaign"), 0));
    redraw(10);
    float pitch = widget_labelled("Tabs").seen.width / 4;
    assert_true(pitch > usual / 2);
    assert_true(pitch > md_text_width(&canvas, md_heading_style(14, MD_WHITE), name));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_win_opens_the_next_mission_and_is_kept_with_its_unlocks),
        APP_TEST(test_a_failed_mission_keeps_no_score_and_one_key_tries_again),
        APP_TEST(test_an_invulnerable_win_unlocks_nothing),
        APP_TEST(test_the_option_unlocks_every_mission_and_weapon),
        APP_TEST(test_no_map_shows_what_lies_behind_a_secret_door),
        APP_TEST(test_tabs_widen_for_a_long_name_while_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
