/* Rules F7 and F8: creatures that turn on whoever hurt them. */
#include "support/fixture.h"

static const char touchy[] =
    "patch.body 'monster' { grudge = 1 } patch.creature 'dummy' { bite = 10 }"
    "faction 'wild' { hostile = { 'good' } } body 'beast' { radius = 10, grudge = 1, factions = { "
    "'wild' } }"
    "creature 'beast' { body = 'beast', health = 1000 } script 'poke' { damage { to = 'other', "
    "amount = 1 } }";

static void test_F7_every_body_stores_its_latest_attacker(void **state)
{
    (void)state;
    fixture f =
        fixture_with("%s body 'crate' { prop = true } creature 'crate' { body = 'crate' }", touchy);
    md_body_id first = fixture_spawn(&f, "dummy", 100, 100),
               second = fixture_spawn(&f, "beast", 200, 100);
    md_body_id victims[] = {fixture_player(&f, 0), fixture_spawn(&f, "crate", 300, 100),
                            fixture_spawn(&f, "dummy", 400, 100)};
    for (size_t i = 0; i < MD_COUNT(victims); i++) {
        fixture_act(&f, "poke", first, victims[i]);
        fixture_run(&f, 1);
        expect_equal("first", fixture_body(&f, victims[i]).attacker, first);
        fixture_act(&f, "poke", second, victims[i]);
        fixture_act(&f, "poke", victims[i], victims[i]);
        fixture_run(&f, 1);
        expect_equal("latest", fixture_body(&f, victims[i]).attacker, second);
        expect_equal("target", fixture_body(&f, victims[i]).target, i == 2 ? second : 0);
    }
    fixture_destroy(&f);
}

static void
test_F7_a_creature_hunts_its_grudge_whatever_their_factions_until_that_is_dead(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.creature 'dummy' { speed = 120, steering = 'charge' }"
                             "creature 'friend' { body = 'monster', health = 30 }",
                             touchy);
    md_body_id dummy = fixture_spawn(&f, "dummy", 950, 1000),
               friend = fixture_spawn(&f, "friend", 400, 1000);
    fixture_run(&f, 1);
    fixture_act(&f, "poke", friend, dummy);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_DEATH, 600), 0);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, friend, 0).other, dummy);
    expect_equal("the player, who was nearer", fixture_damage_taken(&f, fixture_player(&f, 0)), 0);
    fixture_run(&f, 1);
    expect_equal("afterwards", fixture_body(&f, dummy).target, fixture_player(&f, 0));
    assert_false(fixture_body(&f, dummy).grudge);
    fixture_destroy(&f);
}

static void test_F7_a_grudge_ends_with_a_players_death_though_they_get_up_at_once(void **state)
{
    (void)state;
    fixture f = fixture_with("%s status 'doom' { damage = { per_second = 1e9 } } patch.faction "
                             "'evil' { hostile = { 'wild' } } patch.creature "
                             "'hero' { on = { death = revive {} } }",
                             touchy);
    md_body_id player = fixture_player(&f, 0), dummy = fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "poke", player, dummy);
    fixture_run(&f, 20);
    expect_equal("before", fixture_body(&f, dummy).target, player);
    fixture_grant(&f, player, "doom");
    fixture_run(&f, 20);
    assert_true(fixture_alive(&f, player) && fixture_count(&f, MD_EVENT_DEATH, player) == 1);
    expect_equal("after", fixture_body(&f, dummy).target, 0);
    fixture_destroy(&f);
}

static void test_F7_the_body_type_gives_the_chance(void **state)
{
    (void)state;
    static const struct {
        double chance;
        int least, most;
    } cases[] = {{0, 0, 0}, {0.25, 70, 130}, {1, 400, 400}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f =
            fixture_with("%s patch.body 'monster' { grudge = %g }", touchy, cases[i].chance);
        md_body_id culprit = fixture_spawn(&f, "beast", 100, 100);
        int grudges = 0;
        for (int n = 0; n < 400; n++) {
            md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
            fixture_act(&f, "poke", culprit, dummy);
            grudges += fixture_body(&f, dummy).grudge;
        }
        expect_between("grudges", grudges, cases[i].least, cases[i].most);
        fixture_destroy(&f);
    }
}

static bool bears_grudge(fixture *f, const char *victim, const char *attacker)
{
    md_body_id a = fixture_spawn(f, victim, 100, 100), b = fixture_spawn(f, attacker, 200, 100);
    fixture_act(f, "poke", b, a);
    fixture_run(f, 20);
    assert_false(md_view_hostile(f->world, a, b) || md_view_hostile(f->world, b, a));
    assert_true(md_view_hostile(f->world, a, fixture_player(f, 0)));
    return fixture_body(f, a).target == b;
}

static void
test_F8_grudges_are_controlled_for_the_game_within_a_faction_and_for_an_ordered_pair(void **state)
{
    (void)state;
    static const struct {
        const char *lua;
        bool among_evil, among_wild, evil_on_wild, wild_on_evil;
    } cases[] = {
        {"", true, true, true, true},
        {"patch.mode 'bare' { grudges = false }", false, false, false, false},
        {"patch.faction 'evil' { infighting = false }", false, true, true, true},
        {"patch.faction 'evil' { forgives = { 'wild' } }", true, true, false, true},
        {"patch.faction 'evil' { forgives = { 'good' } }", true, true, true, true},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("%s %s", touchy, cases[i].lua);
        expect_equal(cases[i].lua, bears_grudge(&f, "dummy", "dummy"), cases[i].among_evil);
        expect_equal(cases[i].lua, bears_grudge(&f, "beast", "beast"), cases[i].among_wild);
        expect_equal(cases[i].lua, bears_grudge(&f, "dummy", "beast"), cases[i].evil_on_wild);
        expect_equal(cases[i].lua, bears_grudge(&f, "beast", "dummy"), cases[i].wild_on_evil);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_F7_every_body_stores_its_latest_attacker),
        cmocka_unit_test(
            test_F7_a_creature_hunts_its_grudge_whatever_their_factions_until_that_is_dead),
        cmocka_unit_test(test_F7_a_grudge_ends_with_a_players_death_though_they_get_up_at_once),
        cmocka_unit_test(test_F7_the_body_type_gives_the_chance),
        cmocka_unit_test(
            test_F8_grudges_are_controlled_for_the_game_within_a_faction_and_for_an_ordered_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
