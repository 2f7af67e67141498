/* Players who leave and come back. */
#include "sim/internal.h"
#include "support/fixture.h"

#include <stdlib.h>

static const char outfit[] =
    "ammo 'shells' {} armour 'vest' { share = 0.5, max_points = 50 } "
    "weapon 'rifle' { projectile = 'slug', clip = 9, pool = 50, ammo = 'shells' } "
    "item 'box' { kind = 'ammo', ammo = 'shells', amount = 20 } "
    "item 'vest' { kind = 'armour', armour = 'vest', amount = 40 } "
    "item 'flask' { pack = 9 } "
    "perk 'grit' { on = { pick = { tally 'a' }, start = { tally 'a' } } } "
    "status 'ache' { seconds = 2, damage = { per_second = 10 } } "
    "status 'loan' { seconds = 9, lends = 'rifle' } "
    "script 'promote' { level_up {} } script 'wound' { damage { amount = 30 } } "
    "patch.creature 'hero' { on = { start = { tally 'b' } } } "
    "patch.mode 'bare' { guns = 2, bottomless = false } ";

static fixture with_two(const char *lua)
{
    fixture f = fixture_on("@.........", "%s %s", outfit, lua);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    return f;
}

static md_player_view second(const fixture *f)
{
    return md_view_player(f->world, 1);
}

static void go_away(fixture *f, int ticks)
{
    fixture_command(f, 1, MD_COMMAND_LEAVE, 0);
    fixture_run(f, ticks);
    assert_false(second(f).joined);
    fixture_command(f, 1, MD_COMMAND_JOIN, 0);
}

static void test_P10_belongings_are_kept_and_none_is_given_again(void **state)
{
    (void)state;
    fixture f = with_two("patch.level 'here' { kit = { items = { 'box', 'vest', 'flask' } } }");
    fixture_give(&f, second(&f).body, MD_KIND_WEAPON, "rifle");
    fixture_give(&f, second(&f).body, MD_KIND_PERK, "grit");
    fixture_act(&f, "wound", second(&f).body, 0);
    f.input[1].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 1);
    f.input[1].buttons = 0;
    md_player_view before = second(&f);
    float rules = fixture_variable(&f, "a") + fixture_variable(&f, "b");

    go_away(&f, 30);
    md_player_view after = second(&f);
    expect_equal("in hand", after.weapon, fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    expect_equal("rounds", after.rounds, 8);
    expect_equal("reserve", after.reserve, before.reserve);
    expect_equal("the other gun", after.guns[0].weapon, fixture_ref(&f, MD_KIND_WEAPON, "gun"));
    expect_equal("flasks", after.pack[0].count, 1);
    expect_near("health", fixture_body(&f, after.body).health, 85);
    expect_near("armour", f.world->kits[md_body_of(f.world, after.body)->kit].armour_points, 25);
    expect_equal("perks", md_view_perk(f.world, 1, fixture_ref(&f, MD_KIND_PERK, "grit")), 1);
    expect_equal("perks worn", fixture_wears(&f, after.body, "grit"), 1);
    expect_equal("rules run", fixture_variable(&f, "a") + fixture_variable(&f, "b"), rules);
    expect_equal("left lying", md_view_item_count(f.world), 0);
    fixture_destroy(&f);
}

static void test_P10_statuses_are_neither_shed_nor_renewed(void **state)
{
    (void)state;
    fixture f = with_two("");
    fixture_grant(&f, second(&f).body, "ache");
    fixture_grant(&f, second(&f).body, "loan");
    f.input[1].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 1);
    f.input[1].buttons = 0;
    fixture_run(&f, 59);
    go_away(&f, 300);
    assert_true(second(&f).lent);
    expect_equal("rounds in the lent gun", second(&f).rounds, 8);
    fixture_run(&f, 120);
    expect_within("damage", fixture_damage_taken(&f, second(&f).body), 20, 0.01);
    fixture_destroy(&f);
}

static void test_P10_an_offer_stands_and_missed_levels_bring_picks(void **state)
{
    (void)state;
    fixture f = with_two("for i = 1, 40 do perk('p' .. i) {} end");
    fixture_act(&f, "promote", 0, 0);
    fixture_run(&f, 1);
    md_player_view before = second(&f);
    assert_true(before.offer_count > 1);
    fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
    fixture_act(&f, "promote", 0, 0);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    md_player_view after = second(&f);
    expect_equal("picks", after.picks, 2);
    assert_memory_equal(after.offer, before.offer, sizeof after.offer);
    fixture_command(&f, 1, MD_COMMAND_PICK_PERK, 0);
    go_away(&f, 1);
    expect_equal("picks once one is spent", second(&f).picks, 1);
    fixture_destroy(&f);
}

static void test_P10_a_pack_that_is_away_does_not_fail_a_mission(void **state)
{
    (void)state;
    fixture f = fixture_on("@.....f.f.",
                           "%s sign('f', { item = 'flask' }) patch.level 'here' {"
                           "  objectives = { { kind = 'collect', item = 'flask' } } }",
                           outfit);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    for (uint32_t player = 2; player-- > 0;) {
        md_vec flask = fixture_item(&f, "flask", 0).position;
        fixture_place(&f, fixture_player(&f, player), flask.x, flask.y);
        fixture_run(&f, 2);
        fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
        expect_equal("outcome", md_view_run(f.world).outcome, player ? MD_RUNNING : MD_WON);
    }
    fixture_destroy(&f);
}

static bool is_admitted(const fixture *from, fixture *to)
{
    size_t size = md_world_snapshot_size(from->world);
    void *bytes = malloc(size);
    assert_non_null(bytes);
    md_world_snapshot(from->world, bytes);
    bool admitted = md_world_admit(to->world, bytes, size);
    free(bytes);
    return admitted;
}

static void test_what_is_kept_for_a_player_is_hashed_and_checked(void **state)
{
    (void)state;
    fixture f = with_two(""), other = with_two("");
    fixture_grant(&f, second(&f).body, "ache");
    fixture_command(&f, 1, MD_COMMAND_LEAVE, 0);
    assert_true(is_admitted(&f, &other));
    uint64_t hash = md_world_hash(f.world);
    assert_int_equal(md_world_hash(other.world), hash);

    md_absence *absence = &f.world->state->absences[1], kept = *absence;
    f.world->statuses[kept.statuses].left--;
    assert_int_not_equal(md_world_hash(f.world), hash);
    const md_absence unsound[] = {
        {200, 100, .statuses = kept.statuses},
        {0, 100, .statuses = kept.statuses},
        {100, 100, .armour_points = 1, .statuses = kept.statuses},
        {100, 100, .statuses = 0},
        {100, 100, .statuses = f.world->state->world_statuses},
        {100, 100, .statuses = UINT32_MAX},
    };
    for (size_t i = 0; i < MD_COUNT(unsound); i++) {
        *absence = unsound[i];
        assert_false(is_admitted(&f, &other));
    }
    *absence = kept;
    f.world->state->absences[0] = (md_absence){.health = 1, .max_health = 1};
    assert_false(is_admitted(&f, &other));
    fixture_destroy(&f);
    fixture_destroy(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_P10_belongings_are_kept_and_none_is_given_again),
        cmocka_unit_test(test_P10_statuses_are_neither_shed_nor_renewed),
        cmocka_unit_test(test_P10_an_offer_stands_and_missed_levels_bring_picks),
        cmocka_unit_test(test_P10_a_pack_that_is_away_does_not_fail_a_mission),
        cmocka_unit_test(test_what_is_kept_for_a_player_is_hashed_and_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
