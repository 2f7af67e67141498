/* Whom and where a rule means, and when it runs. */
#include "support/fixture.h"

/* Each body's health is a digit that names it: the player 1, then 2 to 6. */
static fixture with_scene(const char *actions)
{
    fixture f = fixture_with(
        "patch.creature 'hero' { health = 1 } patch.creature 'dummy' { health = 2 + var.alive }"
        "creature 'pet' { body = 'hero', health = 5 }"
        "body 'crate' { prop = true } creature 'crate' { body = 'crate', health = 6 }"
        "script 's' { %s }",
        actions);
    md_body_id other = fixture_spawn(&f, "dummy", 1300, 1000);
    fixture_spawn(&f, "dummy", 1000, 1109);
    fixture_spawn(&f, "dummy", 1000, 889);
    fixture_spawn(&f, "pet", 950, 1000);
    fixture_spawn(&f, "crate", 1000, 1020);
    fixture_aim(&f, 0, 1000, 800);
    fixture_run(&f, 1);
    md_stage_shuffle(f.world, 3);
    fixture_act(&f, "s", fixture_player(&f, 0), other);
    return f;
}

static void test_selectors_find_their_bodies_in_the_order_of_their_ids(void **state)
{
    (void)state;
    static const struct {
        const char *selector;
        float want;
    } cases[] = {
        {"'it'", 1},
        {"'self'", 1},
        {"'other'", 2},
        {"'nobody'", 0},
        {"'players'", 1},
        {"'fallen'", 0},
        {"'creatures'", 2345},
        {"'enemies'", 234},
        {"'targets'", 2346},
        {"'bodies'", 123456},
        {"{ who = 'bodies', faction = 'good' }", 15},
        {"{ who = 'enemies', at = 'self', radius = 100 }", 3},
        {"{ who = 'bodies', at = 'other', radius = 5 }", 2},
        {"{ who = 'bodies', at = 'origin', x = other.x, y = other.y, radius = 5 }", 2},
        {"{ who = 'bodies', at = 'aim', radius = 100 }", 4},
        {"{ who = 'bodies', where = it.health % 2 }", 135},
        {"{ who = 'other', where = it.is_player }", 0},
        {"{ who = 'bodies', at = 'self', where = above(it.distance, 110) }", 24},
        {"{ who = 'bodies', at = 'other', where = below(it.distance, 300.5) }", 12},
        {"{ who = 'enemies', at = 'self', pick = 'nearest' }", 3},
        {"{ who = 'enemies', at = 'self', pick = 'nearest', where = above(it.health, 3) }", 4},
        {"{ who = 'enemies', at = 'self', pick = 'nearest', radius = 50 }", 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char actions[200];
        (void)snprintf(actions, sizeof actions, "group { to = %s, note('a', it.health) }",
                       cases[i].selector);
        fixture f = with_scene(actions);
        expect_equal(cases[i].selector, fixture_variable(&f, "a"), cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_a_random_pick_takes_one_and_favours_none(void **state)
{
    (void)state;
    fixture f = with_scene("group { count = 900, group { to = { who = 'enemies', pick = 'random' },"
                           "  tally('c'), store('a', var.a + equal(it.health, 2)),"
                           "  store('b', var.b + equal(it.health, 4)) } }");
    expect_equal("picks", fixture_variable(&f, "c"), 900);
    expect_between("the first", fixture_variable(&f, "a"), 255, 345);
    expect_between("the last", fixture_variable(&f, "b"), 255, 345);
    fixture_destroy(&f);
}

static void test_places_are_where_they_say(void **state)
{
    (void)state;
    static const md_vec want[] = {{1000, 1000}, {1300, 1000}, {1000, 800}, {5, 6}, {1000, 1109}};
    fixture f = with_scene("puff { at = 'self' }, puff { at = 'other' }, puff { at = 'aim' },"
                           "puff { at = 'origin', x = 5, y = 6 },"
                           "group { to = { who = 'bodies', where = equal(it.health, 3) },"
                           "  puff { at = 'it' } }");
    for (uint32_t i = 0; i < MD_COUNT(want); i++)
        expect_point("place", fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, i).position, want[i].x,
                     want[i].y);
    fixture_destroy(&f);
}

static void test_the_edge_is_forty_units_outside_a_random_side(void **state)
{
    (void)state;
    fixture f = with_scene("group { count = 200, puff { at = 'edge' } }");
    int sides[4] = {0};
    for (uint32_t i = 0; i < 200; i++) {
        md_vec at =
            md_sub(fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, i).position, (md_vec){1000, 1000});
        expect_near("out", md_max(md_abs(at.x), md_abs(at.y)), 1040);
        sides[(at.x > at.y) + 2 * (at.x > -at.y)]++;
    }
    for (size_t i = 0; i < MD_COUNT(sides); i++)
        expect_between("on one side", sides[i], 30, 70);
    fixture_destroy(&f);
}

static void test_each_body_trigger_knows_its_self_other_attacker_and_victim(void **state)
{
    (void)state;
    /* The player, 1, shoots and reloads; the biter, 2, bites once and dies. Absent bodies are 0. */
    static const struct {
        const char *trigger, *wearer;
        float self_other, attacker_victim;
    } cases[] = {
        {"hit", "players", 12, 12},    {"hurt", "players", 12, 21},
        {"bite", "creatures", 21, 21}, {"bitten", "players", 12, 21},
        {"kill", "players", 12, 12},   {"death", "creatures", 21, 12},
        {"fire", "players", 10, -1},   {"reload", "players", 10, -1},
        {"pickup", "players", 10, -1},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "local function name(id, who) return group { to = who, note(id, 2 - it.is_player),"
            "  otherwise = note(id, 0) } end "
            "status 'spy' { on = { %s = { note('a', self.is_player + 2 * self.is_creature),"
            "  note('a', other.is_player + 2 * other.is_creature),"
            "  name('b', 'attacker'), name('b', 'victim') } } }"
            "creature 'biter' { body = 'monster', health = 10, bite = 1 } item 'rock' {}"
            "script 's' { grant { to = '%s', status = 'spy' } }",
            cases[i].trigger, cases[i].wearer);
        fixture_spawn(&f, "biter", 1022, 1000);
        fixture_act(&f, "s", fixture_player(&f, 0), 0);
        fixture_serve(&f, fixture_player(&f, 0), "rock");
        fixture_shoot(&f, 2000, 1000);
        f.input[0].buttons = MD_BUTTON_RELOAD;
        fixture_run(&f, 5);
        expect_equal(cases[i].trigger, fixture_variable(&f, "a"), cases[i].self_other);
        if (cases[i].attacker_victim >= 0)
            expect_equal(cases[i].trigger, fixture_variable(&f, "b"), cases[i].attacker_victim);
        fixture_destroy(&f);
    }
}

static void test_a_bite_that_takes_no_health_still_counts_unless_it_was_dodged(void **state)
{
    (void)state;
    for (int dodge = 0; dodge <= 1; dodge++) {
        fixture f = fixture_with("creature 'biter' { body = 'monster', bite = 5 }"
                                 "perk 'thorns' { stats = { damage_taken = 0, dodge = %d },"
                                 "  on = { hurt = tally('a'),"
                                 "    bitten = damage { to = 'attacker', amount = 25 } } }",
                                 dodge);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "thorns");
        md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
        fixture_run(&f, 1);
        expect_near("the biter", fixture_damage_taken(&f, biter), dodge ? 0 : 25);
        expect_equal("hurt rules", fixture_variable(&f, "a"), 0);
        fixture_destroy(&f);
    }
}

static void test_a_statuss_rules_are_credited_to_its_source(void **state)
{
    (void)state;
    fixture f =
        fixture_with("status 'leech' { every = { { seconds = 0.5,"
                     "  damage { amount = 1000 }, damage { to = 'source', amount = 3 } } } }"
                     "script 's' { grant { to = 'other', status = 'leech' } }");
    md_body_id player = fixture_player(&f, 0), dummy = fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "s", player, dummy);
    fixture_run(&f, 31);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, dummy, 0).other, player);
    expect_near("source", fixture_damage_taken(&f, player), 3);
    fixture_destroy(&f);
}

static void
test_a_timer_waits_its_first_time_and_works_out_the_next_as_each_run_starts(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { every = { { first = 0.25, seconds = (var.a + 1) / 2,"
                     "  tally('a'), puff {} } } }");
    expect_equal("first", fixture_run_until(&f, MD_EVENT_EFFECT, 999), 15);
    expect_equal("second", fixture_run_until(&f, MD_EVENT_EFFECT, 999), 30);
    expect_equal("third", fixture_run_until(&f, MD_EVENT_EFFECT, 999), 60);
    fixture_destroy(&f);
}

static void test_a_modes_own_rules_run_once_however_many_bodies_there_are(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { every = { { seconds = 0, tally('b') } }, on = {"
                     "  start = { tally('a'), spawn { creature = 'dummy', count = 5 } } } }");
    fixture_run(&f, 10);
    expect_equal("starts", fixture_variable(&f, "a"), 1);
    expect_equal("ticks", fixture_variable(&f, "b"), 10);
    expect_equal("alive", md_view_run(f.world).alive, 5);
    fixture_destroy(&f);
}

static void test_a_kill_happens_where_the_victim_is_and_points_along_the_blow(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.creature 'dummy' { health = 1 }"
                             "patch.creature 'hero' { on = { kill = puff {} } }");
    fixture_spawn(&f, "dummy", 1000, 1200);
    fixture_shoot(&f, 1000, 2000);
    fixture_aim(&f, 0, 0, 1000);
    fixture_run(&f, 30);
    md_event shown = fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, 0);
    expect_point("place", shown.position, 1000, 1200);
    expect_angle("direction", shown.direction, MD_PI / 2);
    fixture_destroy(&f);
}

static void test_a_creature_that_fires_knows_its_target_as_the_victim(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'seer' { body = 'monster', ranged = { projectile = 'slug' },"
                             "  on = { fire = damage { to = 'victim', amount = 3 } } }");
    fixture_spawn(&f, "seer", 1200, 1000);
    assert_true(fixture_run_until(&f, MD_EVENT_FIRE, 99));
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 3);
    fixture_destroy(&f);
}

static void test_a_perks_pick_can_write_to_its_memory(void **state)
{
    (void)state;
    fixture f = fixture_with("perk 'grow' { memory = { 'n' }, stats = { speed = 1 + mem.n },"
                             "  on = { pick = set { memory = 'n', value = mem.n + 1 } } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_give(&f, player, MD_KIND_PERK, "grow");
    fixture_give(&f, player, MD_KIND_PERK, "grow");
    expect_equal("speed", md_view_stat(f.world, player, MD_STAT_SPEED), 3);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_selectors_find_their_bodies_in_the_order_of_their_ids),
        cmocka_unit_test(test_a_random_pick_takes_one_and_favours_none),
        cmocka_unit_test(test_places_are_where_they_say),
        cmocka_unit_test(test_the_edge_is_forty_units_outside_a_random_side),
        cmocka_unit_test(test_each_body_trigger_knows_its_self_other_attacker_and_victim),
        cmocka_unit_test(test_a_bite_that_takes_no_health_still_counts_unless_it_was_dodged),
        cmocka_unit_test(test_a_statuss_rules_are_credited_to_its_source),
        cmocka_unit_test(
            test_a_timer_waits_its_first_time_and_works_out_the_next_as_each_run_starts),
        cmocka_unit_test(test_a_modes_own_rules_run_once_however_many_bodies_there_are),
        cmocka_unit_test(test_a_kill_happens_where_the_victim_is_and_points_along_the_blow),
        cmocka_unit_test(test_a_creature_that_fires_knows_its_target_as_the_victim),
        cmocka_unit_test(test_a_perks_pick_can_write_to_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
