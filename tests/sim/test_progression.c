/* Rules X1 to X3: levels, offers and picks. */
#include "support/fixture.h"

static fixture with_levels(const char *lua)
{
    return fixture_with("patch.mode 'bare' { next_level = 25 * (var.level + 1) * (var.level + 2) }"
                        "for _, n in ipairs { 1, 149, 1500 } do"
                        "  script('pay_' .. n) { experience { amount = n } } end %s",
                        lua);
}

/* 1,500 is level 7: six picks. */
static void pay(fixture *f, const char *script)
{
    fixture_act(f, script, 0, 0);
    fixture_run(f, 1);
}

/* The card on which the first player is offered the perk, or -1. */
static int32_t card_of(const fixture *f, const char *perk)
{
    md_player_view player = md_view_player(f->world, 0);
    for (uint32_t i = 0; i < player.offer_count; i++)
        if (player.offer[i] == fixture_ref(f, MD_KIND_PERK, perk))
            return (int32_t)i;
    return -1;
}

static void pick(fixture *f, const char *perk)
{
    assert_true(card_of(f, perk) >= 0);
    fixture_command(f, 0, MD_COMMAND_PICK_PERK, card_of(f, perk));
}

static void test_X1_levels_start_at_one_and_are_reached_at_the_modes_thresholds(void **state)
{
    (void)state;
    static const struct {
        const char *payment;
        uint32_t level, starts, ends;
    } steps[] = {
        {"pay_149", 1, 0, 150},
        {"pay_1", 2, 150, 300},
        {"pay_149", 2, 150, 300},
        {"pay_1", 3, 300, 500},
    };
    fixture f = with_levels("");
    for (size_t i = 0; i < MD_COUNT(steps); i++) {
        pay(&f, steps[i].payment);
        md_run_view run = md_view_run(f.world);
        expect_equal("level", run.level, steps[i].level);
        expect_equal("its start", run.level_xp, steps[i].starts);
        expect_equal("its end", run.next_level_xp, steps[i].ends);
    }
    fixture_destroy(&f);
}

static void test_X1_a_mode_may_have_no_levels_and_has_its_own_score(void **state)
{
    (void)state;
    fixture f = with_levels("patch.mode 'bare' { next_level = 0, score = 2 * var.xp }");
    pay(&f, "pay_1500");
    expect_equal("level", md_view_run(f.world).level, 1);
    expect_equal("score", md_view_run(f.world).score, 3000);
    fixture_destroy(&f);
}

static void test_X2_a_large_award_loses_no_level_and_no_pick(void **state)
{
    (void)state;
    fixture f = with_levels("perk 'more' { repeatable = true }"
                            "patch.mode 'bare' { on = { level = {"
                            "  note('a', var.amount), note('b', var.level) } } }");
    pay(&f, "pay_1500");
    expect_equal("level", md_view_run(f.world).level, 7);
    expect_equal("picks", md_view_player(f.world, 0).picks, 6);
    expect_equal("events", fixture_count(&f, MD_EVENT_LEVEL, ANYBODY), 6);
    expect_equal("the last", fixture_event(&f, MD_EVENT_LEVEL, ANYBODY, 5).amount, 7);
    expect_equal("level rules", fixture_variable(&f, "a"), 234567);
    expect_equal("each at its own level", fixture_variable(&f, "b"), 234567);
    for (int i = 0; i < 9; i++)
        fixture_command(&f, 0, MD_COMMAND_PICK_PERK, 0);
    expect_equal("picked", md_view_perk(f.world, 0, fixture_ref(&f, MD_KIND_PERK, "more")), 6);
    expect_equal("offer", md_view_player(f.world, 0).offer_count, 0);
    fixture_destroy(&f);
}

static void test_X2_levels_are_shared_but_picks_and_perks_are_each_players_own(void **state)
{
    (void)state;
    fixture f = with_levels("perk 'fleet' { stats = { speed = 2 } }");
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    pay(&f, "pay_1500");
    fixture_command(&f, 1, MD_COMMAND_PICK_PERK, 0);
    expect_equal("the picker's picks", md_view_player(f.world, 1).picks, 5);
    expect_equal("the other's picks", md_view_player(f.world, 0).picks, 6);
    expect_equal("the picker's speed", md_view_stat(f.world, fixture_player(&f, 1), MD_STAT_SPEED),
                 2);
    expect_equal("the other's speed", md_view_stat(f.world, fixture_player(&f, 0), MD_STAT_SPEED),
                 1);
    expect_equal("still on offer to the other", card_of(&f, "fleet"), 0);
    fixture_destroy(&f);
}

static void test_X3_an_offer_holds_only_perks_that_are_unlocked_allowed_and_ready(void **state)
{
    (void)state;
    fixture f = with_levels("patch.mode 'bare' { without_perks = { 'banned' } }"
                            "perk 'plain' {} perk 'banned' {} perk 'weightless' { weight = 0 }"
                            "perk 'earned' { locked = true } perk 'locked' { locked = true }"
                            "perk 'expert' { requires = { 'plain', 'earned' } }");
    md_cause earned = fixture_cause(&f, MD_KIND_PERK, "earned");
    f.setup.unlocks.items = &earned;
    f.setup.unlocks.count = 1;
    fixture_restart(&f);
    pay(&f, "pay_1500");
    expect_equal("at first", md_view_player(f.world, 0).offer_count, 2);
    pick(&f, "plain");
    expect_equal("with one prerequisite", md_view_player(f.world, 0).offer_count, 1);
    pick(&f, "earned");
    expect_equal("with both", md_view_player(f.world, 0).offer_count, 1);
    pick(&f, "expert");
    fixture_destroy(&f);
}

static void test_X3_with_no_perk_left_the_fallback_is_offered(void **state)
{
    (void)state;
    fixture f = with_levels("patch.mode 'bare' { fallback_perk = 'cash' } perk 'only' {}"
                            "perk 'cash' { weight = 0, on = { pick = tally('a') } }");
    pay(&f, "pay_1500");
    expect_equal("while another is left", card_of(&f, "cash"), -1);
    pick(&f, "only");
    for (int i = 0; i < 5; i++)
        pick(&f, "cash");
    expect_equal("rewards", fixture_variable(&f, "a"), 5);
    fixture_destroy(&f);
}

static void test_X3_an_offer_is_distinct_perks_drawn_by_weight(void **state)
{
    (void)state;
    fixture f = with_levels("patch.mode 'bare' { offer = 3 }"
                            "for i = 1, 20 do perk('p' .. i) {} end perk 'heavy' { weight = 20 }");
    int heavy = 0, plain = 0;
    for (f.setup.seed = 0; f.setup.seed < 100; f.setup.seed++) {
        fixture_restart(&f);
        pay(&f, "pay_1500");
        md_player_view player = md_view_player(f.world, 0);
        expect_equal("cards", player.offer_count, 3);
        for (size_t i = 0; i < 3; i++)
            assert_int_not_equal(player.offer[i], player.offer[(i + 1) % 3]);
        heavy += card_of(&f, "heavy") >= 0;
        plain += card_of(&f, "p7") >= 0;
    }
    expect_between("heavy", heavy, 78, 98);
    expect_between("plain", plain, 2, 22);
    fixture_destroy(&f);
}

static void test_X3_the_offer_waits_for_the_player_and_the_world_does_not(void **state)
{
    (void)state;
    fixture f = with_levels("for i = 1, 20 do perk('p' .. i) {} end");
    pay(&f, "pay_1500");
    md_player_view before = md_view_player(f.world, 0);
    f.input[0] = (md_input){.move_x = 127, .buttons = MD_BUTTON_FIRE};
    fixture_run(&f, 58);
    fixture_command(&f, 0, MD_COMMAND_PICK_PERK, 5);
    pay(&f, "pay_1500");
    expect_point("position", fixture_body(&f, before.body).position, 1120, 1000);
    assert_memory_equal(md_view_player(f.world, 0).offer, before.offer, 5 * sizeof(md_ref));
    expect_equal("picked by no input, or no card", fixture_count(&f, MD_EVENT_PERK, ANYBODY), 0);
    fixture_command(&f, 0, MD_COMMAND_PICK_PERK, 4);
    expect_equal("perk", fixture_event(&f, MD_EVENT_PERK, before.body, 0).ref, before.offer[4]);
    fixture_destroy(&f);
}

static void test_X3_a_status_can_widen_the_offer(void **state)
{
    (void)state;
    fixture f = with_levels("for i = 1, 20 do perk('p' .. i) {} end "
                            "status 'wise' { stacks = 9, stats = { offer_extra = 1 } }");
    fixture_grant(&f, fixture_player(&f, 0), "wise");
    pay(&f, "pay_1500");
    expect_equal("one more", md_view_player(f.world, 0).offer_count, 6);
    for (int i = 0; i < 8; i++)
        fixture_grant(&f, fixture_player(&f, 0), "wise");
    fixture_run(&f, 1);
    fixture_command(&f, 0, MD_COMMAND_PICK_PERK, 0);
    expect_equal("the most", md_view_player(f.world, 0).offer_count, MD_MAX_OFFER);
    fixture_destroy(&f);
}

static void test_the_set_up_gives_every_player_its_gifts(void **state)
{
    (void)state;
    fixture f = fixture_with("perk 'knack' {} weapon 'rifle' { projectile = 'slug' }");
    md_cause gifts[] = {fixture_cause(&f, MD_KIND_PERK, "knack"),
                        fixture_cause(&f, MD_KIND_WEAPON, "rifle")};
    f.setup.gifts.items = gifts;
    f.setup.gifts.count = MD_COUNT(gifts);
    fixture_restart(&f);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    for (uint32_t i = 0; i < 2; i++) {
        expect_equal("perk", md_view_perk(f.world, i, gifts[0].ref), 1);
        expect_equal("weapon", md_view_player(f.world, i).weapon, gifts[1].ref);
    }
    fixture_destroy(&f);
}

static void test_level_up_gives_levels_and_picks_but_no_experience(void **state)
{
    (void)state;
    fixture f = with_levels("perk 'any' { repeatable = true }"
                            "status 'watch' { on = { level = note('a', var.amount) } }"
                            "script 'leap' { level_up { count = 2 } }");
    fixture_grant(&f, fixture_player(&f, 0), "watch");
    pay(&f, "leap");
    expect_equal("level", md_view_run(f.world).level, 3);
    expect_equal("experience", md_view_run(f.world).xp, 0);
    expect_equal("picks", md_view_player(f.world, 0).picks, 2);
    expect_equal("the levels announced", fixture_variable(&f, "a"), 23);
    pay(&f, "pay_149");
    pay(&f, "pay_149");
    expect_equal("level, past a threshold that was leapt", md_view_run(f.world).level, 3);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_X1_levels_start_at_one_and_are_reached_at_the_modes_thresholds),
        cmocka_unit_test(test_X1_a_mode_may_have_no_levels_and_has_its_own_score),
        cmocka_unit_test(test_X2_a_large_award_loses_no_level_and_no_pick),
        cmocka_unit_test(test_X2_levels_are_shared_but_picks_and_perks_are_each_players_own),
        cmocka_unit_test(test_X3_an_offer_holds_only_perks_that_are_unlocked_allowed_and_ready),
        cmocka_unit_test(test_X3_with_no_perk_left_the_fallback_is_offered),
        cmocka_unit_test(test_X3_an_offer_is_distinct_perks_drawn_by_weight),
        cmocka_unit_test(test_X3_the_offer_waits_for_the_player_and_the_world_does_not),
        cmocka_unit_test(test_X3_a_status_can_widen_the_offer),
        cmocka_unit_test(test_the_set_up_gives_every_player_its_gifts),
        cmocka_unit_test(test_level_up_gives_levels_and_picks_but_no_experience),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
