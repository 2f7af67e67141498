/* Rules T1 to T5: the order of a tick, ties, events and inputs. */
#include "support/fixture.h"

static void test_T1_a_second_is_sixty_ticks(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    fixture_run(&f, 90);
    expect_equal("ticks", md_view_run(f.world).tick, 90);
    expect_near("seconds", md_view_run(f.world).seconds, 1.5);
    fixture_destroy(&f);
}

static void test_T2_phases_run_in_order(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { next_level = 100 * var.level,"
        "  every = { { seconds = 0, group { when = var.a, note('a', 8) } } } }"
        "perk 'first' { on = { pick = note('a', 1) } }"
        "patch.weapon 'gun' { on = { fire = note('a', 2) } }"
        "creature 'biter' { body = 'monster', bite = 1, on = { bite = note('a', 3) } }"
        "patch.projectile 'slug' { on = { hit = note('a', 4) } }"
        "item 'coin' { on = { pickup = note('a', 5) } }"
        "status 'blink' { seconds = 1 / 60, on = { finish = note('a', 6) } }"
        "creature 'frail' { body = 'monster', health = 1, on = { death = note('a', 7) } }"
        "script 'level' { experience { amount = 100 } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_act(&f, "level", player, 0);
    fixture_run(&f, 1);

    fixture_grant(&f, player, "blink");
    fixture_drop(&f, "coin", 1000, 1000);
    fixture_spawn(&f, "frail", 1030, 1000);
    fixture_spawn(&f, "biter", 978, 1000);
    f.input[0].command = MD_COMMAND_PICK_PERK;
    fixture_shoot(&f, 2000, 1000);
    expect_equal("order", fixture_variable(&f, "a"), 12345678);
    fixture_destroy(&f);
}

static void test_T2_a_perk_acts_in_the_tick_that_picks_it(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { next_level = 100 * var.level }"
                             "perk 'fleet' { stats = { speed = 3 } }"
                             "script 'level' { experience { amount = 100 } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_act(&f, "level", player, 0);
    fixture_run(&f, 1);
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_command(&f, 0, MD_COMMAND_PICK_PERK, 0);
    expect_point("position", fixture_body(&f, player).position, 1006, 1000);
    fixture_destroy(&f);
}

static void test_T2_contact_sees_positions_after_movement(void **state)
{
    (void)state;
    /* Contact is within 24 units: two radii of 10 and a reach of 4. */
    static const struct {
        const char *name, *creature;
        float distance;
        int8_t move;
        uint32_t bites;
    } cases[] = {
        {"the player steps in", "trap", 25, -MD_AXIS_FULL, 1},
        {"the player steps out", "trap", 23, MD_AXIS_FULL, 0},
        {"the creature steps in", "runner", 25, 0, 1},
        {"nobody moves", "trap", 25, 0, 0},
    };
    fixture f = fixture_with(
        "creature 'trap' { body = 'monster', bite = 5 }"
        "creature 'runner' { body = 'monster', bite = 5, speed = 120, steering = 'charge' }");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        fixture_spawn(&f, cases[i].creature, 1000 - cases[i].distance, 1000);
        f.input[0].move_x = cases[i].move;
        fixture_run(&f, 1);
        expect_equal(cases[i].name, fixture_count(&f, MD_EVENT_BITE, ANYBODY), cases[i].bites);
    }
    fixture_destroy(&f);
}

static void test_T2_deaths_follow_status_damage_in_the_same_tick(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'doom' { damage = { per_second = 1e6 } }");
    fixture_grant(&f, fixture_spawn(&f, "dummy", 500, 500), "doom");
    expect_equal("ticks to die", fixture_run_until(&f, MD_EVENT_DEATH, 5), 1);
    fixture_destroy(&f);
}

static void test_T2_damage_raised_after_deaths_waits_for_the_next_tick(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { every = { { seconds = 0,"
                             "  damage { to = 'creatures', amount = 1e6 } } } }");
    fixture_spawn(&f, "dummy", 500, 500);
    expect_equal("ticks to die", fixture_run_until(&f, MD_EVENT_DEATH, 5), 2);
    expect_equal("kills", md_view_run(f.world).kills, 1);
    fixture_destroy(&f);
}

static void test_T3_of_two_players_equally_near_the_lower_number_is_the_target(void **state)
{
    (void)state;
    static const float gaps[] = {100, 900}; /* in sight, and out of it */
    fixture f = fixture_with("creature 'watcher' { body = 'monster', bite = 1 }");
    f.setup.players = 3;
    for (size_t i = 0; i < MD_COUNT(gaps); i++) {
        fixture_restart(&f);
        fixture_place(&f, fixture_player(&f, 0), 20, 20);
        fixture_place(&f, fixture_player(&f, 1), 1000 + gaps[i], 1000);
        fixture_place(&f, fixture_player(&f, 2), 1000 - gaps[i], 1000);
        md_body_id watcher = fixture_spawn(&f, "watcher", 1000, 1000);
        fixture_run(&f, 17);
        expect_equal("target", fixture_body(&f, watcher).target, fixture_player(&f, 1));
    }
    fixture_destroy(&f);
}

static void test_T3_ties_between_creatures_go_to_the_lower_id_in_any_array_order(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "body 'ally' { factions = { 'good' } } creature 'ally' { body = 'ally', bite = 1 }"
        "script 'zap' { damage { to = { who = 'creatures', at = 'self', pick = 'nearest' },"
        "  amount = 100 } }");
    for (uint64_t order = 0; order < 8; order++) {
        fixture_restart(&f);
        md_body_id ids[6];
        for (size_t i = 0; i < MD_COUNT(ids); i++)
            fixture_spawn(&f, "dummy", 1100, 1000);
        fixture_census(&f, "dummy", ids, MD_COUNT(ids));
        md_body_id ally = fixture_spawn(&f, "ally", 1100, 1200);
        md_stage_shuffle(f.world, order);
        fixture_act(&f, "zap", fixture_player(&f, 0), 0);
        fixture_shoot(&f, 1100, 1000);
        fixture_run(&f, 17);
        expect_near("zapped and shot", fixture_damage_taken(&f, ids[0]), 110);
        expect_equal("hunted", fixture_body(&f, ally).target, ids[0]);
    }
    fixture_destroy(&f);
}

static void test_T4_events_carry_their_tick_kind_and_subject_and_last_one_tick(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    fixture_run(&f, 7);
    fixture_shoot(&f, 2000, 1000);
    md_event first = fixture_event(&f, MD_EVENT_FIRE, fixture_player(&f, 0), 0);
    expect_equal("ticks before its own", first.tick, 7);
    fixture_run(&f, 19);
    expect_equal("events of a quiet tick", md_view_events(f.world).count, 0);
    fixture_shoot(&f, 2000, 1000);
    expect_equal("later", fixture_event(&f, MD_EVENT_FIRE, first.subject, 1).tick, first.tick + 20);
    fixture_destroy(&f);
}

static void test_T4_a_full_event_buffer_counts_its_losses_and_changes_no_result(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { limits = { rule_steps = 1000 } }"
                     "creature 'prey' { body = 'monster', health = 1, reward = 7,"
                     "  on = { death = tally('a') } }"
                     "status 'noise' { every = { { seconds = 0, group { count = 100000, puff {} },"
                     "  damage { to = 'creatures', amount = 5 } } } }");
    for (int i = 0; i < 10; i++)
        fixture_spawn(&f, "prey", 500, 500);
    fixture_grant(&f, fixture_player(&f, 0), "noise");
    fixture_run(&f, 1);
    md_events events = md_view_events(f.world);
    assert_true(events.lost > 0);
    expect_equal("shown, hurt and dead", events.count + events.lost, 100000 + 10 + 10);
    expect_equal("kills", md_view_run(f.world).kills, 10);
    expect_equal("experience", md_view_run(f.world).xp, 70);
    expect_equal("death rules", fixture_variable(&f, "a"), 10);
    fixture_destroy(&f);
}

static void test_T5_each_of_four_players_follows_their_own_input(void **state)
{
    (void)state;
    static const int8_t moves[MD_MAX_PLAYERS][2] = {{127, 0}, {-127, 0}, {0, 127}, {0, -127}};
    fixture f = fixture_with(" ");
    f.setup.players = MD_MAX_PLAYERS;
    fixture_restart(&f);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        f.input[i] = (md_input){.move_x = moves[i][0], .move_y = moves[i][1], .aim_x = (int)i};
        f.input[i].buttons = i == 2 ? MD_BUTTON_FIRE : 0;
    }
    fixture_run(&f, 1);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player_view player = md_view_player(f.world, i);
        expect_equal("slot", md_slot_of(player.body), i);
        expect_point("step", fixture_body(&f, player.body).step, moves[i][0] / 63.5,
                     moves[i][1] / 63.5);
        expect_point("aim", player.aim, i, 0);
        expect_equal("shots", player.shots, i == 2);
    }
    fixture_destroy(&f);
}

static void test_T5_players_join_and_leave_by_command(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.input[2].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 2);
    assert_false(md_view_player(f.world, 2).joined);
    expect_equal("shots from an empty slot", md_view_shot_count(f.world), 0);

    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    md_body_id joiner = fixture_player(&f, 2);
    assert_true(md_view_player(f.world, 2).joined && fixture_alive(&f, joiner));
    expect_equal("gun", md_view_player(f.world, 2).weapon, fixture_ref(&f, MD_KIND_WEAPON, "gun"));
    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    expect_equal("joining twice", fixture_player(&f, 2), joiner);

    fixture_command(&f, 2, MD_COMMAND_LEAVE, 0);
    assert_false(md_view_player(f.world, 2).joined || fixture_alive(&f, joiner));
    expect_equal("outcome", md_view_run(f.world).outcome, MD_RUNNING);
    fixture_command(&f, 2, MD_COMMAND_JOIN, 0);
    assert_false(fixture_alive(&f, joiner));
    fixture_destroy(&f);
}

static void test_T5_commands_that_make_no_sense_change_nothing(void **state)
{
    (void)state;
    static const int32_t arguments[] = {-1, 1, 99, INT32_MIN, INT32_MAX};
    static const int commands[] = {MD_COMMAND_PICK_PERK, MD_COMMAND_USE_PACK, MD_COMMAND_SWITCH_GUN,
                                   MD_COMMAND_LETTER, 200};
    fixture f = fixture_with("perk 'any' {}");
    fixture_run(&f, 1);
    uint64_t untouched = md_world_hash(f.world);
    for (size_t i = 0; i < MD_COUNT(commands); i++) {
        for (size_t j = 0; j < MD_COUNT(arguments); j++) {
            fixture_restart(&f);
            fixture_command(&f, 0, (md_command)commands[i], arguments[j]);
            assert_int_equal(md_world_hash(f.world), untouched);
        }
    }
    fixture_destroy(&f);
}

static void test_T5_nobody_joins_a_run_that_is_over(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    fixture_act(&f, "slay", 0, fixture_player(&f, 0));
    fixture_command(&f, 0, MD_COMMAND_LEAVE, 0);
    fixture_command(&f, 0, MD_COMMAND_JOIN, 0);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    expect_equal("outcome", md_view_run(f.world).outcome, MD_DEAD);
    fixture_destroy(&f);
}

static void test_T2_damage_that_waited_lands_once(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { every = { { seconds = 1,"
                             "  damage { to = 'players', amount = 7 } } } }");
    fixture_run(&f, 60);
    expect_equal("in its own tick", fixture_damage_taken(&f, fixture_player(&f, 0)), 0);
    fixture_run(&f, 30);
    expect_near("later", fixture_damage_taken(&f, fixture_player(&f, 0)), 7);
    fixture_destroy(&f);
}

static void test_T3_deaths_in_one_tick_are_handled_by_id(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    md_body_id first = fixture_spawn(&f, "dummy", 300, 300);
    md_body_id second = fixture_spawn(&f, "dummy", 400, 300);
    fixture_act(&f, "slay", 0, second);
    fixture_act(&f, "slay", 0, first);
    fixture_run(&f, 1);
    expect_equal("first", fixture_event(&f, MD_EVENT_DEATH, ANYBODY, 0).subject, first);
    fixture_destroy(&f);
}

static void test_T5_leaving_and_joining_again_neither_heals_nor_revives(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "script 'wound' { damage { amount = 75 } } script 'raise' { revive { to = 'fallen' } }");
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    static const double health[] = {25, 0, 0};
    for (size_t i = 0; i < MD_COUNT(health); i++) {
        fixture_act(&f, "wound", fixture_player(&f, 1), 0);
        fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
        fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
        assert_true(md_view_player(f.world, 1).joined);
        expect_near("health", fixture_body(&f, fixture_player(&f, 1)).health, health[i]);
    }
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 1);
    assert_true(fixture_alive(&f, fixture_player(&f, 1)));
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_T1_a_second_is_sixty_ticks),
        cmocka_unit_test(test_T2_phases_run_in_order),
        cmocka_unit_test(test_T2_a_perk_acts_in_the_tick_that_picks_it),
        cmocka_unit_test(test_T2_contact_sees_positions_after_movement),
        cmocka_unit_test(test_T2_deaths_follow_status_damage_in_the_same_tick),
        cmocka_unit_test(test_T2_damage_raised_after_deaths_waits_for_the_next_tick),
        cmocka_unit_test(test_T3_of_two_players_equally_near_the_lower_number_is_the_target),
        cmocka_unit_test(test_T3_ties_between_creatures_go_to_the_lower_id_in_any_array_order),
        cmocka_unit_test(test_T4_events_carry_their_tick_kind_and_subject_and_last_one_tick),
        cmocka_unit_test(test_T4_a_full_event_buffer_counts_its_losses_and_changes_no_result),
        cmocka_unit_test(test_T5_each_of_four_players_follows_their_own_input),
        cmocka_unit_test(test_T5_players_join_and_leave_by_command),
        cmocka_unit_test(test_T5_commands_that_make_no_sense_change_nothing),
        cmocka_unit_test(test_T5_nobody_joins_a_run_that_is_over),
        cmocka_unit_test(test_T2_damage_that_waited_lands_once),
        cmocka_unit_test(test_T3_deaths_in_one_tick_are_handled_by_id),
        cmocka_unit_test(test_T5_leaving_and_joining_again_neither_heals_nor_revives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
