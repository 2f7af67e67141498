/* Whom md_view_tally() credits with damage and kills. */
#include "support/fixture.h"

static md_tally tally_of(const fixture *f, md_kind kind, const char *id)
{
    return md_view_tally(f->world, fixture_cause(f, kind, id));
}

static void shoot_once(fixture *f)
{
    fixture_shoot(f, 1100, 1000);
    fixture_run(f, 20);
}

static void test_overkill_is_not_counted(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.creature 'dummy' { health = 25 }");
    fixture_spawn(&f, "dummy", 1100, 1000);
    static const md_tally after_each_shot[] = {{10, 0}, {20, 0}, {25, 1}, {25, 1}};
    for (size_t i = 0; i < MD_COUNT(after_each_shot); i++) {
        shoot_once(&f);
        expect_near("damage", tally_of(&f, MD_KIND_WEAPON, "gun").damage,
                    after_each_shot[i].damage);
        expect_equal("kills", tally_of(&f, MD_KIND_WEAPON, "gun").kills, after_each_shot[i].kills);
    }
    fixture_destroy(&f);
}

static void test_a_status_counts_for_the_weapon_or_perk_that_gave_it(void **state)
{
    (void)state;
    static const struct {
        const char *lua;
        double by_gun, by_perk;
    } cases[] = {
        {"perk 'venom' {} patch.projectile 'slug' { on = { hit = sting } }", 50, 0},
        {"perk 'venom' { on = { hit = sting } }", 10, 40},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("patch.creature 'dummy' { health = 50 }"
                                 "status 'ache' { damage = { per_second = 60 } }"
                                 "local sting = grant { to = 'other', status = 'ache' } %s",
                                 cases[i].lua);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "venom");
        fixture_spawn(&f, "dummy", 1100, 1000);
        shoot_once(&f);
        fixture_run(&f, 60);
        md_tally gun = tally_of(&f, MD_KIND_WEAPON, "gun");
        md_tally perk = tally_of(&f, MD_KIND_PERK, "venom");
        expect_near("by the gun", gun.damage, cases[i].by_gun);
        expect_near("by the perk", perk.damage, cases[i].by_perk);
        expect_equal("the gun's kills", gun.kills, cases[i].by_perk == 0);
        expect_equal("the perk's kills", perk.kills, cases[i].by_perk != 0);
        expect_equal("by the status", tally_of(&f, MD_KIND_STATUS, "ache").damage, 0);
        fixture_destroy(&f);
    }
}

static void test_only_what_players_do_to_others_counts_and_a_prop_is_no_kill(void **state)
{
    (void)state;
    fixture f = fixture_with("body 'box' { prop = true } creature 'box' { body = 'box' }"
                             "perk 'pang' { on = { pick = damage { amount = 5 } } }"
                             "creature 'bomb' { body = 'monster', on = { start = blast {"
                             "  radius = 100, amount = 5, hurts = 'bodies' } } }");
    fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "pang");
    md_body_id bystander = fixture_spawn(&f, "dummy", 500, 500);
    fixture_spawn(&f, "bomb", 540, 500);
    md_body_id box = fixture_spawn(&f, "box", 1100, 1000);
    for (int shot = 0; shot < 5; shot++)
        shoot_once(&f);
    assert_true(fixture_damage_taken(&f, fixture_player(&f, 0)) > 0);
    assert_true(fixture_damage_taken(&f, bystander) > 0);
    assert_false(fixture_alive(&f, box));
    expect_equal("to oneself", tally_of(&f, MD_KIND_PERK, "pang").damage, 0);
    expect_equal("by a creature", tally_of(&f, MD_KIND_CREATURE, "bomb").damage, 0);
    expect_near("to the prop", tally_of(&f, MD_KIND_WEAPON, "gun").damage, 50);
    expect_equal("kills", tally_of(&f, MD_KIND_WEAPON, "gun").kills, 0);
    fixture_destroy(&f);
}

static void test_a_snapshot_carries_the_tallies(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.creature 'dummy' { health = 15 }");
    fixture saved = fixture_with("patch.creature 'dummy' { health = 15 }");
    fixture_spawn(&f, "dummy", 1100, 1000);
    shoot_once(&f);
    fixture_copy_world(&f, &saved);
    shoot_once(&f);
    expect_equal("kills", tally_of(&f, MD_KIND_WEAPON, "gun").kills, 1);

    fixture_copy_world(&saved, &f);
    expect_near("damage, restored", tally_of(&f, MD_KIND_WEAPON, "gun").damage, 10);
    expect_equal("kills, restored", tally_of(&f, MD_KIND_WEAPON, "gun").kills, 0);
    fixture_destroy(&saved);
    fixture_destroy(&f);
}

static void test_a_cause_that_names_nothing_has_an_empty_tally(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    static const md_cause causes[] = {{0}, {MD_KIND_WEAPON, 999}, {MD_KIND_SOUND, 1}, {999, 1}};
    for (size_t i = 0; i < MD_COUNT(causes); i++)
        expect_equal("damage", md_view_tally(f.world, causes[i]).damage, 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_overkill_is_not_counted),
        cmocka_unit_test(test_a_status_counts_for_the_weapon_or_perk_that_gave_it),
        cmocka_unit_test(test_only_what_players_do_to_others_counts_and_a_prop_is_no_kill),
        cmocka_unit_test(test_a_snapshot_carries_the_tallies),
        cmocka_unit_test(test_a_cause_that_names_nothing_has_an_empty_tally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
