/* Rules I1, I4, I10 and X4: things to pick up. */
#include "support/fixture.h"

/* The script "lay" drops the item "thing" at (300, 300). */
static fixture with_thing(const char *fields, const char *lua)
{
    fixture f =
        fixture_with("item 'thing' { %s } %s "
                     "script 'lay' { drop { item = 'thing', at = 'origin', x = 300, y = 300 } }"
                     "script 'wound' { damage { amount = 70 } }",
                     fields, lua);
    return f;
}

static void walk_over_it(fixture *f)
{
    fixture_place(f, fixture_player(f, 0), 300, 300);
    fixture_act(f, "lay", 0, 0);
    fixture_run(f, 1);
}

static void test_I1_every_kind_of_item_is_picked_up_by_one_rule(void **state)
{
    (void)state;
    static const char *const kinds[] = {
        "kind = 'health', amount = 5",
        "kind = 'armour', amount = 5",
        "kind = 'ammo', ammo = 'lead', amount = 5",
        "kind = 'weapon', weapon = 'rifle'",
        "kind = 'key'",
        "kind = 'powerup'",
    };
    for (size_t i = 0; i < MD_COUNT(kinds); i++) {
        fixture f =
            with_thing(kinds[i], "ammo 'lead' {}"
                                 "weapon 'rifle' { projectile = 'slug', ammo = 'lead' }"
                                 "patch.item 'thing' { on = { pickup = store('a', var.x) } }");
        md_body_id player = fixture_player(&f, 0);
        fixture_act(&f, "wound", player, 0);
        fixture_act(&f, "lay", 0, 0);
        fixture_spawn(&f, "dummy", 300, 300);
        fixture_place(&f, player, 323.1f, 300);
        fixture_run(&f, 5);
        expect_equal("out of reach", md_view_item_count(f.world), 1);
        fixture_place(&f, player, 322.9f, 300);
        fixture_run(&f, 1);
        expect_equal(kinds[i], md_view_item_count(f.world), 0);
        expect_equal("event", fixture_count(&f, MD_EVENT_PICKUP, player), 1);
        expect_near("its rule, where it lay", fixture_variable(&f, "a"), 300);
        fixture_destroy(&f);
    }
}

static void test_I3_a_drop_lies_for_its_lifetime(void **state)
{
    (void)state;
    fixture f = with_thing("lifetime = 2", "");
    fixture_act(&f, "lay", 0, 0);
    fixture_run(&f, 119);
    expect_near("age", md_view_item(f.world, 0).age, 119.0 / 60);
    expect_near("left", md_view_item(f.world, 0).left, 1.0 / 60);
    fixture_run(&f, 1);
    expect_equal("items", md_view_item_count(f.world), 0);
    fixture_destroy(&f);
}

static void test_I4_a_contested_item_goes_to_the_lower_player_number_alone(void **state)
{
    (void)state;
    fixture f = with_thing("on = { pickup = tally('a') }", "");
    f.setup.players = 4;
    fixture_restart(&f);
    fixture_place(&f, fixture_player(&f, 3), 300, 310);
    fixture_place(&f, fixture_player(&f, 2), 290, 300);
    fixture_place(&f, fixture_player(&f, 1), 310, 300);
    fixture_act(&f, "lay", 0, 0);
    fixture_run(&f, 3);
    expect_equal("takers", fixture_variable(&f, "a"), 1);
    expect_equal("taker", fixture_event(&f, MD_EVENT_PICKUP, ANYBODY, 0).subject,
                 fixture_player(&f, 1));
    fixture_destroy(&f);
}

static void test_I4_an_item_that_collects_itself_is_taken_once(void **state)
{
    (void)state;
    fixture f = with_thing("on = { pickup = { tally('a'), collect { what = 'items' } } }", "");
    fixture_act(&f, "lay", 0, 0);
    fixture_act(&f, "lay", 0, 0);
    walk_over_it(&f);
    expect_equal("pickups", fixture_variable(&f, "a"), 3);
    fixture_destroy(&f);
}

static void test_I10_a_second_powerup_resets_the_time_and_never_adds_to_it(void **state)
{
    (void)state;
    fixture f = with_thing("statuses = { 'glow', 'hum' }, world_statuses = { 'dusk' }",
                           "status 'glow' { seconds = 8 } status 'hum' { seconds = 4 }"
                           "status 'dusk' { seconds = 5 }");
    md_body_id player = fixture_player(&f, 0);
    for (int round = 0; round < 3; round++) {
        walk_over_it(&f);
        expect_within("glow", fixture_status(&f, player, "glow").left, 8, 0.02);
        expect_within("hum", fixture_status(&f, player, "hum").left, 4, 0.02);
        expect_within("dusk", fixture_status(&f, 0, "dusk").left, 5, 0.02);
        expect_equal("instances", fixture_wears(&f, player, "glow"), 1);
        fixture_run(&f, 100);
    }
    fixture_destroy(&f);
}

static void test_I10_a_status_can_lengthen_powerups(void **state)
{
    (void)state;
    fixture f = with_thing("statuses = { 'glow' }, world_statuses = { 'dusk' }",
                           "status 'glow' { seconds = 8 } status 'dusk' { seconds = 4 }"
                           "status 'thrift' { stats = { powerup_time = 1.5 } }");
    fixture_grant(&f, fixture_player(&f, 0), "thrift");
    walk_over_it(&f);
    expect_near("own", fixture_status(&f, fixture_player(&f, 0), "glow").total, 12);
    expect_near("the world's", fixture_status(&f, 0, "dusk").total, 6);
    fixture_destroy(&f);
}

static void test_I10_a_powerup_may_add_to_maximum_health_for_good(void **state)
{
    (void)state;
    fixture f =
        with_thing("max_health = 25, statuses = { 'glow' }", "status 'glow' { seconds = 1 }");
    walk_over_it(&f);
    walk_over_it(&f);
    fixture_run(&f, 120);
    expect_near("maximum", fixture_body(&f, fixture_player(&f, 0)).max_health, 150);
    fixture_destroy(&f);
}

static void test_X4_a_health_item_heals_up_to_the_maximum(void **state)
{
    (void)state;
    fixture f = with_thing("kind = 'health', amount = 50", "");
    md_body_id player = fixture_player(&f, 0);
    fixture_act(&f, "wound", player, 0);
    walk_over_it(&f);
    expect_near("first", fixture_body(&f, player).health, 80);
    walk_over_it(&f);
    expect_near("second", fixture_body(&f, player).health, 100);
    expect_near("gained", fixture_event(&f, MD_EVENT_HEAL, player, 1).amount, 20);
    fixture_destroy(&f);
}

static void test_X4_a_powerup_can_stop_every_enemy_for_a_time(void **state)
{
    (void)state;
    fixture f = with_thing(
        "world_statuses = { 'ice' }",
        "status 'ice' { seconds = 1, affects = 'enemies', stats = { pinned = 1, disarmed = 1 } }"
        "creature 'biter' { body = 'monster', speed = 60, bite = 5, steering = 'charge' }");
    walk_over_it(&f);
    md_body_id biter = fixture_spawn(&f, "biter", 278, 300);
    f.input[0].move_x = -1;
    fixture_run(&f, 58);
    expect_point("frozen", fixture_body(&f, biter).position, 278, 300);
    expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, biter), 0);
    assert_true(fixture_body(&f, fixture_player(&f, 0)).step.x < 0);
    fixture_run(&f, 3);
    expect_point("thawed", fixture_body(&f, biter).step, 1, 0);
    expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, biter), 1);
    fixture_destroy(&f);
}

static void test_a_random_drop_is_cancelled_while_its_limit_lies_about(void **state)
{
    (void)state;
    fixture f = with_thing("weight = 1, limit = 2",
                           "script 'rain' { group { count = 9, drop { x = 300, y = 300 } } }");
    fixture_act(&f, "rain", 0, 0);
    expect_equal("at random", md_view_item_count(f.world), 2);
    fixture_act(&f, "lay", 0, 0);
    expect_equal("by name", md_view_item_count(f.world), 3);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_I1_every_kind_of_item_is_picked_up_by_one_rule),
        cmocka_unit_test(test_I3_a_drop_lies_for_its_lifetime),
        cmocka_unit_test(test_I4_a_contested_item_goes_to_the_lower_player_number_alone),
        cmocka_unit_test(test_I4_an_item_that_collects_itself_is_taken_once),
        cmocka_unit_test(test_I10_a_second_powerup_resets_the_time_and_never_adds_to_it),
        cmocka_unit_test(test_I10_a_status_can_lengthen_powerups),
        cmocka_unit_test(test_I10_a_powerup_may_add_to_maximum_health_for_good),
        cmocka_unit_test(test_X4_a_health_item_heals_up_to_the_maximum),
        cmocka_unit_test(test_X4_a_powerup_can_stop_every_enemy_for_a_time),
        cmocka_unit_test(test_a_random_drop_is_cancelled_while_its_limit_lies_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
