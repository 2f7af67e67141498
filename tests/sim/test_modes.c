/* What modes are built from, beside their rules: rescues, objectives and limits. */
#include "support/fixture.h"

#define RESCUE                                                               \
    "patch.mode 'bare' { rescue = { seconds = 2, radius = 50, health = 0.4," \
    "  actions = { store('a', other.x), store('b', self.health) } } } "

static void start_with(fixture *f, uint32_t players)
{
    f->setup.players = players;
    fixture_restart(f);
}

static void fell(fixture *f, uint32_t number, float x, float y)
{
    fixture_place(f, fixture_player(f, number), x, y);
    fixture_act(f, "slay", 0, fixture_player(f, number));
}

static float rescued(const fixture *f)
{
    return md_view_player(f->world, 0).rescued;
}

static void test_P7_standing_by_the_fallen_helps_them_up(void **state)
{
    (void)state;
    fixture f = fixture_with(RESCUE);
    start_with(&f, 3);
    fell(&f, 0, 200, 200);
    fixture_place(&f, fixture_player(&f, 1), 251, 200);
    fixture_run(&f, 30);
    expect_equal("from too far", rescued(&f), 0);
    fixture_place(&f, fixture_player(&f, 1), 249, 200);
    fixture_run(&f, 60);
    expect_near("after a second", rescued(&f), 0.5);
    fixture_place(&f, fixture_player(&f, 1), 400, 200);
    fixture_run(&f, 60);
    expect_near("left alone", rescued(&f), 0.25);

    fixture_place(&f, fixture_player(&f, 1), 240, 200);
    fixture_place(&f, fixture_player(&f, 2), 160, 200);
    fixture_run(&f, 44);
    assert_false(md_view_player(f.world, 0).alive);
    fixture_run(&f, 1);
    assert_true(md_view_player(f.world, 0).alive);
    expect_equal("the helper", fixture_variable(&f, "a"), 240);
    expect_near("health", fixture_variable(&f, "b"), 40);
    expect_equal("for the next time", rescued(&f), 0);
    fixture_destroy(&f);
}

static void test_P7_no_help_comes_through_a_wall_or_from_the_fallen(void **state)
{
    (void)state;
    fixture f = fixture_on("@.#..\n..#..\n..#..\n.....",
                           RESCUE "patch.mode 'bare' { rescue = { radius = 90 } }");
    start_with(&f, 2);
    fell(&f, 0, 65, 20);
    fixture_place(&f, fixture_player(&f, 1), 135, 20);
    fixture_run(&f, 10);
    expect_equal("through a wall", rescued(&f), 0);
    fell(&f, 1, 40, 20);
    fixture_run(&f, 200);
    assert_int_equal(md_view_run(f.world).outcome, MD_DEAD);
    fixture_destroy(&f);
}

static void test_P8_one_who_falls_in_harm_lies_where_they_last_stood_safely(void **state)
{
    (void)state;
    fixture f = fixture_on("@.~~~~\n..~~~~\n..~~~~\n..~~~~",
                           RESCUE "patch.liquid 'water' { damage = { per_second = 100 } }");
    start_with(&f, 2);
    fixture_place(&f, fixture_player(&f, 1), 20, 140);
    fixture_walk(&f, 1, 0, 120);
    md_body_view fallen = fixture_body(&f, fixture_player(&f, 0));
    assert_false(fallen.alive);
    expect_between("x", fallen.position.x, 76, 80);
    fixture_destroy(&f);
}

static void test_P9_a_mode_may_have_room_for_fewer_players(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { players = 2 }");
    start_with(&f, 4);
    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    assert_true(md_view_player(f.world, 1).joined);
    assert_false(md_view_player(f.world, 2).joined);
    fixture_destroy(&f);
}

static void test_I12_a_choosy_player_swaps_guns_only_with_the_use_button(void **state)
{
    (void)state;
    fixture f = fixture_with("weapon 'other' { projectile = 'slug' } item 'charm' {}"
                             "item 'crate' { kind = 'weapon', weapon = 'other' }"
                             "status 'holster' { stats = { guns_extra = 1 } }");
    md_ref other = fixture_ref(&f, MD_KIND_WEAPON, "other");
    f.input[0].buttons = MD_BUTTON_CHOOSY;
    fixture_serve(&f, fixture_player(&f, 0), "crate");
    fixture_serve(&f, fixture_player(&f, 0), "charm");
    expect_equal("guns lying", fixture_lying(&f, "crate"), 1);
    expect_equal("other things lying", fixture_lying(&f, "charm"), 0);
    assert_true(md_view_needs_use(f.world, fixture_player(&f, 0), 0));
    f.input[0].buttons |= MD_BUTTON_USE;
    fixture_run(&f, 1);
    assert_int_equal(md_view_player(f.world, 0).weapon, other);

    fixture_restart(&f);
    f.input[0].buttons = MD_BUTTON_CHOOSY;
    fixture_grant(&f, fixture_player(&f, 0), "holster");
    fixture_serve(&f, fixture_player(&f, 0), "crate");
    expect_equal("with a free slot", md_view_player(f.world, 0).weapon, other);
    fixture_destroy(&f);
}

static void test_S12_an_objective_stands_while_the_world_wears_its_status(void **state)
{
    (void)state;
    fixture f = fixture_on("@..P\n....\n....\n....",
                           "item 'relic' {} status 'quest' { seconds = 1, objective = { text = "
                           "'Go.', done = var.kills,"
                           "  goal = 2, x = 30, y = 50, radius = 9, item = 'relic', area = "
                           "'plate', creature = 'dummy' } }"
                           "script 'begin' { grant { to = 'world', status = 'quest' } }");
    md_objective_view quest;
    fixture_grant(&f, fixture_player(&f, 0), "quest");
    expect_equal("worn by a body", md_view_objectives(f.world, &quest, 1), 0);
    fixture_act(&f, "begin", 0, 0);
    fixture_drop(&f, "relic", 100, 100);
    fixture_act(&f, "slay", 0, fixture_spawn(&f, "dummy", 60, 140));
    fixture_spawn(&f, "dummy", 140, 140);
    fixture_run(&f, 1);

    expect_equal("objectives", md_view_objectives(f.world, &quest, 1), 1);
    assert_true(quest.done == 1 && quest.goal == 2);
    assert_true(quest.mark_count == 4 && quest.destinations == 3);
    expect_point("the place", quest.marks[0].position, 30, 50);
    expect_point("the item", quest.marks[1].position, 100, 100);
    expect_point("the area", quest.marks[2].position, 140, 20);
    expect_point("the creature", quest.marks[3].position, 140, 140);
    fixture_run(&f, 60);
    expect_equal("afterwards", md_view_objectives(f.world, &quest, 1), 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_P7_standing_by_the_fallen_helps_them_up),
        cmocka_unit_test(test_P7_no_help_comes_through_a_wall_or_from_the_fallen),
        cmocka_unit_test(test_P8_one_who_falls_in_harm_lies_where_they_last_stood_safely),
        cmocka_unit_test(test_P9_a_mode_may_have_room_for_fewer_players),
        cmocka_unit_test(test_I12_a_choosy_player_swaps_guns_only_with_the_use_button),
        cmocka_unit_test(test_S12_an_objective_stands_while_the_world_wears_its_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
