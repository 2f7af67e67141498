/* Rules W5, P6, I9, I11 and S9: reserves, grenades, the pack, keys, gun slots and lent guns. */
#include "support/fixture.h"

#include <stdio.h>

static const char arsenal[] =
    "ammo 'lead' {} ammo 'bombs' {} ammo 'sparks' { endless = true } projectile 'bomb' {} "
    "projectile 'ray' {}"
    "weapon 'rifle' { projectile = 'slug', ammo = 'lead', clip = 6, pool = 20, interval = 0, "
    "reload = 0.5 }"
    "weapon 'cannon' { projectile = 'slug', ammo = 'lead', clip = 4, pool = 50 }"
    "weapon 'wand' { projectile = 'ray', ammo = 'sparks', clip = 2, interval = 0, reload = 0.1 }"
    "weapon 'grenade' { projectile = 'bomb', ammo = 'bombs', clip = 1, pool = 3, interval = 0.5 }"
    "for _, id in ipairs { 'rifle', 'cannon', 'wand', 'grenade' } do item(id) { kind = 'weapon', "
    "weapon = id } end "
    "item 'box' { kind = 'ammo', ammo = 'lead', amount = 8 } item 'bombs' { kind = 'ammo', ammo = "
    "'bombs', amount = 2 }"
    "item 'dropped' { kind = 'weapon' }"
    "patch.mode 'bare' { bottomless = false, guns = 3, grenade = 'grenade', gun_item = 'dropped' }";

static md_player_view player_of(const fixture *f)
{
    return md_view_player(f->world, 0);
}

static void serve(fixture *f, const char *item)
{
    fixture_serve(f, fixture_player(f, 0), item);
}

static void hold(fixture *f, uint8_t buttons, int ticks)
{
    f->input[0].buttons = buttons;
    fixture_run(f, ticks);
    f->input[0].buttons = 0;
}

static void expect_in_hand(const fixture *f, const char *weapon)
{
    expect_equal(weapon, player_of(f).weapon, fixture_ref(f, MD_KIND_WEAPON, weapon));
}

static void test_W5_guns_of_a_class_share_one_reserve_capped_by_the_largest_pool(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", arsenal);
    serve(&f, "rifle");
    for (int i = 0; i < 9; i++)
        serve(&f, "box");
    expect_equal("reserve", player_of(&f).reserve, 50);
    expect_equal("boxes with no room", fixture_lying(&f, "box"), 2);
    serve(&f, "cannon");
    expect_equal("the other gun's", player_of(&f).reserve, 50);
    fixture_destroy(&f);
}

static void test_W5_a_mode_or_an_ammo_class_makes_a_reserve_bottomless(void **state)
{
    (void)state;
    static const struct {
        const char *weapon, *bottomless;
        bool runs_dry;
    } cases[] = {{"rifle", "false", true}, {"rifle", "true", false}, {"wand", "false", false}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f =
            fixture_with("%s patch.mode 'bare' { bottomless = %s }", arsenal, cases[i].bottomless);
        serve(&f, cases[i].weapon);
        hold(&f, MD_BUTTON_FIRE, 200);
        expect_equal("runs dry", player_of(&f).shots <= 6, cases[i].runs_dry);
        expect_equal("reserve", player_of(&f).reserve, cases[i].runs_dry ? 0 : -1);
        fixture_destroy(&f);
    }
}

static void test_P6_a_reload_fills_the_clip_as_far_as_the_reserve_allows(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", arsenal);
    serve(&f, "rifle");
    serve(&f, "box");
    static const struct {
        int shots;
        double rounds, reserve;
    } stages[] = {{2, 6, 6}, {5, 6, 1}, {4, 3, 0}, {1, 2, 0}};
    for (size_t i = 0; i < MD_COUNT(stages); i++) {
        hold(&f, MD_BUTTON_FIRE, stages[i].shots);
        hold(&f, MD_BUTTON_RELOAD, 1);
        fixture_run(&f, 30);
        expect_equal("rounds", player_of(&f).rounds, stages[i].rounds);
        expect_equal("reserve", player_of(&f).reserve, stages[i].reserve);
    }
    expect_equal("reloads", fixture_count(&f, MD_EVENT_RELOAD, ANYBODY), 3);
    fixture_destroy(&f);
}

static void
test_W5_a_duplicate_gives_its_rounds_and_a_gun_too_many_puts_down_the_one_in_hand(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.item 'rifle' { amount = 3 }", arsenal);
    serve(&f, "rifle");
    serve(&f, "wand");
    serve(&f, "rifle");
    expect_in_hand(&f, "wand");
    expect_equal("reserve", fixture_reserve(&f, "lead"), 3 + 3 + 6);
    serve(&f, "cannon");
    fixture_run(&f, 10);
    expect_in_hand(&f, "cannon");
    expect_equal("its slot", player_of(&f).hand, 2);
    expect_equal("put down", fixture_item(&f, "dropped", 0).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "wand"));
    fixture_destroy(&f);
}

static void test_W5_two_players_on_one_spot_do_not_swap_guns_without_end(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.mode 'bare' { guns = 1 }", arsenal);
    f.setup.players = 2;
    fixture_restart(&f);
    fixture_place(&f, fixture_player(&f, 1), 1000, 1000);
    fixture_give(&f, fixture_player(&f, 1), MD_KIND_WEAPON, "wand");
    serve(&f, "rifle");
    fixture_run(&f, 10);
    expect_equal("pickups", fixture_count(&f, MD_EVENT_PICKUP, ANYBODY), 1);
    expect_equal("lying", fixture_lying(&f, "dropped"), 1);
    fixture_destroy(&f);
}

static void test_I9_a_reserve_needs_no_gun(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", arsenal);
    serve(&f, "box");
    expect_equal("with no gun", fixture_reserve(&f, "lead"), 8);
    serve(&f, "rifle");
    expect_equal("with one", player_of(&f).reserve, 8);
    fixture_destroy(&f);
}

static void test_I9_the_grenade_is_owned_exactly_while_its_reserve_is_above_zero(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.mode 'bare' { bottomless = true }"
                             "patch.creature 'hero' { on = { start = grant { status = 'count' } } }"
                             "status 'count' { every = { { store('a', owns(self, 'grenade')) } } }",
                             arsenal);
    hold(&f, MD_BUTTON_GRENADE, 5);
    expect_equal("owned at first", fixture_variable(&f, "a"), 0);
    serve(&f, "bombs");
    serve(&f, "grenade");
    expect_equal("owned", fixture_variable(&f, "a"), 1);
    expect_equal("grenades", player_of(&f).grenades, 3);
    expect_equal("in a slot", player_of(&f).guns[1].weapon, 0);
    hold(&f, MD_BUTTON_GRENADE, 60);
    expect_equal("after a second", player_of(&f).grenades, 1);
    expect_equal("owned with one", fixture_variable(&f, "a"), 1);
    hold(&f, MD_BUTTON_GRENADE, 100);
    expect_equal("owned with none", fixture_variable(&f, "a"), 0);
    expect_equal("thrown", fixture_count(&f, MD_EVENT_FIRE, ANYBODY), 3);
    expect_equal("what", fixture_event(&f, MD_EVENT_FIRE, ANYBODY, 0).ref,
                 fixture_ref(&f, MD_KIND_PROJECTILE, "bomb"));
    expect_equal("the gun in hand", player_of(&f).rounds, 5);
    fixture_destroy(&f);
}

static void test_I11_the_pack_counts_powerups_and_they_act_only_when_used(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'glow' { seconds = 2 } item 'lamp' { pack = 2, statuses = { "
                             "'glow' }, on = { pickup = tally('a') } }");
    md_body_id player = fixture_player(&f, 0);
    for (int i = 0; i < 3; i++)
        serve(&f, "lamp");
    expect_equal("packed", player_of(&f).pack[0].count, 2);
    expect_equal("left lying", fixture_lying(&f, "lamp"), 1);
    expect_equal("acted", fixture_wears(&f, player, "glow") + (uint32_t)fixture_variable(&f, "a"),
                 0);
    fixture_place(&f, player, 300, 300);
    for (int i = 0; i < 3; i++)
        fixture_command(&f, 0, MD_COMMAND_USE_PACK, 0);
    expect_equal("uses", fixture_variable(&f, "a"), 2);
    expect_equal("events", fixture_count(&f, MD_EVENT_USE, player), 2);
    expect_equal("status", fixture_wears(&f, player, "glow"), 1);
    expect_equal("the place", player_of(&f).pack[0].item, 0);
    fixture_destroy(&f);
}

static void
test_I11_a_full_pack_or_ring_takes_no_more_and_nothing_crosses_between_them(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s for i = 0, 19 do item('key' .. i) { kind = 'key' } item('lamp' .. i) { pack = 1 } end "
        "patch.mode 'bare' { limits = { items = 64 } }",
        arsenal);
    for (int i = 0; i < 40; i++) {
        char id[16];
        (void)snprintf(id, sizeof id, "%s%d", i % 2 ? "key" : "lamp", i / 2);
        serve(&f, id);
    }
    serve(&f, "key0");
    serve(&f, "rifle");
    expect_equal("left lying", md_view_item_count(f.world), 41 - MD_MAX_KEYS - MD_MAX_PACK);
    fixture_place(&f, fixture_player(&f, 0), 300, 300);
    md_player_view before = player_of(&f);
    for (int i = 0; i < MD_MAX_PACK; i++) {
        expect_equal("in the pack", f.defs->items[before.pack[i].item].kind, MD_ITEM_POWERUP);
        fixture_command(&f, 0, MD_COMMAND_USE_PACK, i);
    }
    md_player_view after = player_of(&f);
    for (size_t i = 0; i < MD_MAX_KEYS; i++)
        expect_equal("on the ring", f.defs->items[after.keys[i]].kind, MD_ITEM_KEY);
    expect_equal("uses", fixture_count(&f, MD_EVENT_USE, ANYBODY), MD_MAX_PACK);
    expect_in_hand(&f, "rifle");
    expect_equal("third slot", after.guns[2].weapon, 0);
    fixture_destroy(&f);
}

static void test_I11_the_ring_holds_one_of_each_key_and_each_slot_keeps_its_guns_state(void **state)
{
    (void)state;
    fixture f = fixture_with("%s item 'key' { kind = 'key' }", arsenal);
    serve(&f, "key");
    serve(&f, "key");
    expect_equal("the second key", fixture_lying(&f, "key"), 1);
    serve(&f, "rifle");
    hold(&f, MD_BUTTON_FIRE, 2);
    fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 0);
    expect_in_hand(&f, "gun");
    fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 2);
    expect_in_hand(&f, "gun");
    fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 1);
    expect_equal("rounds", player_of(&f).rounds, 4);
    fixture_destroy(&f);
}

static const char loan[] =
    "status 'loan' { seconds = 2, lends = 'cannon' } patch.weapon 'rifle' { heat = 0.2 }"
    "patch.weapon 'cannon' { interval = 0, reload = 0.1, projectile = 'ray' }";

static void test_S9_a_lent_gun_replaces_the_one_in_hand_which_comes_back_unchanged(void **state)
{
    (void)state;
    fixture f = fixture_with("%s %s", arsenal, loan);
    serve(&f, "rifle");
    serve(&f, "box");
    hold(&f, MD_BUTTON_FIRE, 2);
    hold(&f, MD_BUTTON_RELOAD, 10);
    md_player_view before = player_of(&f);
    fixture_grant(&f, before.body, "loan");
    expect_in_hand(&f, "cannon");
    fixture_forget(&f);
    hold(&f, MD_BUTTON_FIRE, 100);
    assert_true(fixture_count(&f, MD_EVENT_FIRE, ANYBODY) > 12);
    expect_equal("fires", fixture_event(&f, MD_EVENT_FIRE, ANYBODY, 0).ref,
                 fixture_ref(&f, MD_KIND_PROJECTILE, "ray"));
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_STATUS_END, 30), 0);
    md_player_view after = player_of(&f);
    expect_in_hand(&f, "rifle");
    expect_equal("rounds", after.rounds, before.rounds);
    expect_equal("reserve", after.reserve, before.reserve);
    expect_equal("heat", after.heat, before.heat);
    expect_equal("reload", after.reloaded, before.reloaded);
    fixture_destroy(&f);
}

static void test_S9_a_lent_gun_is_not_thrown_switched_or_swapped_for_another(void **state)
{
    (void)state;
    fixture f = fixture_with("%s %s", arsenal, loan);
    serve(&f, "rifle");
    fixture_grant(&f, fixture_player(&f, 0), "loan");
    fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
    fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 0);
    serve(&f, "wand");
    expect_in_hand(&f, "cannon");
    expect_equal("items", md_view_item_count(f.world), 1);
    fixture_place(&f, fixture_player(&f, 0), 300, 300);
    fixture_run(&f, 120);
    expect_in_hand(&f, "rifle");
    fixture_destroy(&f);
}

static void test_S9_death_takes_a_lent_gun_back_and_only_the_own_one_drops(void **state)
{
    (void)state;
    fixture f =
        fixture_with("%s %s local own = drop { possession = 'gun' }"
                     "patch.creature 'hero' { drops = own } patch.creature 'dummy' { drops = own }"
                     "creature 'gunner' { body = 'monster', drops = own, ranged = { weapon = "
                     "'wand', interval = 0 } }",
                     arsenal, loan);
    md_body_id bodies[] = {fixture_player(&f, 0), fixture_spawn(&f, "gunner", 800, 1000),
                           fixture_spawn(&f, "dummy", 1000, 800)};
    for (size_t i = 0; i < MD_COUNT(bodies); i++)
        fixture_grant(&f, bodies[i], "loan");
    fixture_run(&f, 5);
    for (size_t i = 0; i < MD_COUNT(bodies); i++) {
        expect_equal("lent", fixture_body(&f, bodies[i]).weapon,
                     fixture_ref(&f, MD_KIND_WEAPON, "cannon"));
        expect_equal("fires", fixture_count(&f, MD_EVENT_FIRE, bodies[i]) > 0, i > 0);
        fixture_act(&f, "slay", 0, bodies[i]);
    }
    fixture_run(&f, 1);
    assert_false(player_of(&f).lent);
    expect_equal("drops", fixture_lying(&f, "dropped"), 2);
    expect_equal("the player's", fixture_item(&f, "dropped", 0).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "gun"));
    expect_equal("the gunner's", fixture_item(&f, "dropped", 1).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "wand"));
    expect_equal("its rounds", fixture_item(&f, "dropped", 1).rounds, 2);
    fixture_destroy(&f);
}

static void test_C11_a_creatures_gun_has_a_clip_and_a_reload(void **state)
{
    (void)state;
    fixture f =
        fixture_with("%s patch.weapon 'wand' { interval = 0.1, reload = 1 }"
                     "patch.creature 'dummy' { ranged = { weapon = 'wand', interval = 0 } }",
                     arsenal);
    md_body_id dummy = fixture_spawn(&f, "dummy", 1000, 800);
    fixture_run(&f, 80);
    static const uint32_t ticks[] = {0, 6, 66, 72};
    assert_int_equal(fixture_count(&f, MD_EVENT_FIRE, dummy), MD_COUNT(ticks));
    for (uint32_t i = 0; i < MD_COUNT(ticks); i++)
        expect_equal("tick", fixture_event(&f, MD_EVENT_FIRE, dummy, i).tick, ticks[i]);
    fixture_destroy(&f);
}

static void test_guns_extra_adds_slots_up_to_the_most_that_there_can_be(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.mode 'bare' { guns = 1 }"
                             "status 'holster' { stats = { guns_extra = 1 } }"
                             "status 'cart' { stats = { guns_extra = 12 } }",
                             arsenal);
    expect_equal("slots", player_of(&f).gun_slots, 1);
    fixture_grant(&f, fixture_player(&f, 0), "holster");
    serve(&f, "rifle");
    expect_equal("slots with the holster", player_of(&f).gun_slots, 2);
    expect_equal("guns put down for a second", fixture_lying(&f, "dropped"), 0);
    serve(&f, "cannon");
    expect_equal("and for a third", fixture_lying(&f, "dropped"), 1);
    fixture_grant(&f, fixture_player(&f, 0), "cart");
    expect_equal("slots with the cart too", player_of(&f).gun_slots, MD_MAX_GUNS);
    fixture_destroy(&f);
}

static void test_W6_the_grenade_is_never_drawn_as_a_random_gun(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.mode 'bare' { limits = { items = 100 } }", arsenal);
    for (uint32_t i = 0; i < 100; i++) {
        fixture_drop(&f, "dropped", 300, 300);
        assert_int_not_equal(fixture_item(&f, "dropped", i).weapon,
                             fixture_ref(&f, MD_KIND_WEAPON, "grenade"));
    }
    fixture_destroy(&f);
}

static void test_I11_a_player_who_leaves_takes_no_key_out_of_the_level(void **state)
{
    (void)state;
    fixture f = fixture_with("item 'key' { kind = 'key' }");
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    fixture_place(&f, fixture_player(&f, 1), 300, 300);
    fixture_serve(&f, fixture_player(&f, 1), "key");
    expect_equal("while carried", fixture_lying(&f, "key"), 0);
    fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
    expect_point("left behind", fixture_item(&f, "key", 0).position, 300, 300);
    fixture_destroy(&f);
}

static void test_I9_a_player_who_cannot_shoot_throws_no_grenade(void **state)
{
    (void)state;
    fixture f = fixture_with("%s status 'feral' { stats = { melee_only = 1 } }", arsenal);
    serve(&f, "bombs");
    fixture_grant(&f, fixture_player(&f, 0), "feral");
    hold(&f, MD_BUTTON_GRENADE, 5);
    expect_equal("grenades", player_of(&f).grenades, 2);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_W5_guns_of_a_class_share_one_reserve_capped_by_the_largest_pool),
        cmocka_unit_test(test_W5_a_mode_or_an_ammo_class_makes_a_reserve_bottomless),
        cmocka_unit_test(test_P6_a_reload_fills_the_clip_as_far_as_the_reserve_allows),
        cmocka_unit_test(
            test_W5_a_duplicate_gives_its_rounds_and_a_gun_too_many_puts_down_the_one_in_hand),
        cmocka_unit_test(test_W5_two_players_on_one_spot_do_not_swap_guns_without_end),
        cmocka_unit_test(test_I9_a_reserve_needs_no_gun),
        cmocka_unit_test(test_I9_the_grenade_is_owned_exactly_while_its_reserve_is_above_zero),
        cmocka_unit_test(test_I11_the_pack_counts_powerups_and_they_act_only_when_used),
        cmocka_unit_test(
            test_I11_a_full_pack_or_ring_takes_no_more_and_nothing_crosses_between_them),
        cmocka_unit_test(
            test_I11_the_ring_holds_one_of_each_key_and_each_slot_keeps_its_guns_state),
        cmocka_unit_test(test_S9_a_lent_gun_replaces_the_one_in_hand_which_comes_back_unchanged),
        cmocka_unit_test(test_S9_a_lent_gun_is_not_thrown_switched_or_swapped_for_another),
        cmocka_unit_test(test_S9_death_takes_a_lent_gun_back_and_only_the_own_one_drops),
        cmocka_unit_test(test_C11_a_creatures_gun_has_a_clip_and_a_reload),
        cmocka_unit_test(test_guns_extra_adds_slots_up_to_the_most_that_there_can_be),
        cmocka_unit_test(test_W6_the_grenade_is_never_drawn_as_a_random_gun),
        cmocka_unit_test(test_I11_a_player_who_leaves_takes_no_key_out_of_the_level),
        cmocka_unit_test(test_I9_a_player_who_cannot_shoot_throws_no_grenade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
