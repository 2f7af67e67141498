/* Rules K: dying, and what a death pays and leaves. */
#include "support/fixture.h"

static void test_K1_health_of_exactly_zero_is_death_and_the_first_killer_is_kept(void **state)
{
    (void)state;
    fixture f = fixture_with("script 'half' { damage { to = 'other', amount = 500 } }");
    md_body_id victim = fixture_spawn(&f, "dummy", 300, 300);
    md_body_id early = fixture_spawn(&f, "dummy", 400, 300);
    md_body_id killer = fixture_spawn(&f, "dummy", 500, 300);
    fixture_act(&f, "half", early, victim);
    fixture_run(&f, 1);
    assert_true(fixture_alive(&f, victim));
    fixture_act(&f, "half", killer, victim);
    fixture_act(&f, "half", fixture_player(&f, 0), victim);
    fixture_run(&f, 1);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, victim, 0).other, killer);
    expect_equal("hurts", fixture_count(&f, MD_EVENT_HURT, victim), 2);
    expect_equal("id", fixture_body(&f, victim).id, 0);
    fixture_destroy(&f);
}

static void test_K1_a_dying_creature_cannot_act_or_heal(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'hydra' { body = 'monster', bite = 1, speed = 60,"
                             "  ranged = { projectile = 'slug', interval = 0, min_range = 0 },"
                             "  spawner = { creature = 'dummy', first = 0 } }"
                             "status 'busy' { every = { { seconds = 0, tally('a') } } }"
                             "script 'mend' { heal { to = 'other', amount = 1e9 } }");
    md_body_id hydra = fixture_spawn(&f, "hydra", 978, 1000);
    fixture_grant(&f, hydra, "busy");
    fixture_act(&f, "slay", 0, hydra);
    fixture_forget(&f);
    fixture_act(&f, "mend", 0, hydra);
    fixture_run(&f, 1);
    static const md_event_kind acts[] = {MD_EVENT_HEAL, MD_EVENT_BITE, MD_EVENT_FIRE,
                                         MD_EVENT_SPAWN};
    for (size_t i = 0; i < MD_COUNT(acts); i++)
        expect_equal(md_event_name(acts[i]), fixture_count(&f, acts[i], ANYBODY), 0);
    expect_equal("timers", fixture_variable(&f, "a"), 0);
    expect_point("place", fixture_event(&f, MD_EVENT_DEATH, hydra, 0).position, 978, 1000);
    fixture_destroy(&f);
}

static void test_K1_a_dead_player_cannot_act_heal_or_collect(void **state)
{
    (void)state;
    fixture f = fixture_with("item 'kit' { kind = 'health', amount = 50 }"
                             "script 'aid' { heal { amount = 1e9 }, drop { item = 'kit' },"
                             "  collect { what = 'items' } }");
    md_body_id player = fixture_player(&f, 0);
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_run(&f, 1);
    fixture_act(&f, "slay", 0, player);
    fixture_act(&f, "aid", player, 0);
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 10);
    assert_false(fixture_alive(&f, player) || md_view_player(f.world, 0).alive);
    expect_point("position", fixture_body(&f, player).position, 1002, 1000);
    expect_point("step", fixture_body(&f, player).step, 0, 0);
    expect_equal("shots", md_view_player(f.world, 0).shots, 0);
    expect_equal("items", md_view_item_count(f.world), 1);
    expect_equal("deaths", fixture_count(&f, MD_EVENT_DEATH, player), 1);
    expect_equal("outcome", md_view_run(f.world).outcome, MD_DEAD);
    fixture_destroy(&f);
}

static void test_K1_the_dead_stop_no_shots(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { pellets = 3 }"
                             "patch.projectile 'slug' { speed = 20000 }"
                             "creature 'frail' { body = 'monster', health = 1 }");
    fixture_spawn(&f, "frail", 1100, 1000);
    md_body_id behind = fixture_spawn(&f, "dummy", 1200, 1000);
    fixture_shoot(&f, 2000, 1000);
    expect_near("damage behind", fixture_damage_taken(&f, behind), 20);
    fixture_destroy(&f);
}

static void
test_K1_a_blast_and_a_perk_in_one_tick_make_one_death_one_reward_and_one_drop(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { drops = tally('a') }"
        "patch.projectile 'slug' { on = { hit = blast { radius = 99, amount = 1e6 } } }"
        "perk 'echo' { on = { hit = damage { to = 'other', amount = 1e6 }, kill = tally('b') } }"
        "creature 'prey' { body = 'monster', reward = 7, on = { death = tally('c') } }");
    fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "echo");
    fixture_spawn(&f, "prey", 1100, 1000);
    fixture_shoot(&f, 2000, 1000);
    fixture_run(&f, 20);
    expect_equal("deaths", fixture_count(&f, MD_EVENT_DEATH, ANYBODY), 1);
    expect_equal("experience", md_view_run(f.world).xp, 7);
    expect_equal("drop rolls", fixture_variable(&f, "a"), 1);
    expect_equal("kill rules", fixture_variable(&f, "b"), 1);
    expect_equal("death rules", fixture_variable(&f, "c"), 1);
    fixture_destroy(&f);
}

static void test_K1_a_death_is_handled_in_order(void **state)
{
    (void)state;
    fixture f =
        fixture_with("status 'mark' {} perk 'reaper' { on = { kill = note('a', 2 + var.xp) } }"
                     "creature 'blob' { body = 'monster', reward = 3, split = { count = 1 },"
                     "  on = { death = note('a', 1 + var.xp), start = note('a', 4) },"
                     "  drops = { note('a', var.xp), store('b', has(self, 'mark')) } }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id blob = fixture_spawn(&f, "blob", 300, 300);
    fixture_give(&f, player, MD_KIND_PERK, "reaper");
    fixture_grant(&f, blob, "mark");
    fixture_act(&f, "slay", player, blob);
    fixture_run(&f, 1);
    expect_equal("spawned; death, kill, paid and dropped, split", fixture_variable(&f, "a"), 41234);
    expect_equal("its statuses last until then", fixture_variable(&f, "b"), 1);
    fixture_destroy(&f);
}

static void test_K1_a_long_chain_of_deaths_settles_in_one_tick(void **state)
{
    (void)state;
    enum {
        LENGTH = 20000
    };
    fixture f = fixture_with(
        "patch.mode 'bare' { width = 1e5, limits = { creatures = %d } }"
        "creature 'keg' { body = 'monster', size = 5, health = 1, reward = 1, on = {"
        "  death = blast { radius = 4, amount = 9, falloff = 0, hurts = 'bodies' } } }",
        LENGTH);
    md_body_id last = 0;
    for (int i = 0; i < LENGTH; i++)
        last = fixture_spawn(&f, "keg", 100 + 4 * (float)i, 100);
    fixture_act(&f, "slay", 0, last);
    fixture_run(&f, 1);
    expect_equal("kills", md_view_run(f.world).kills, LENGTH);
    expect_equal("experience", md_view_run(f.world).xp, LENGTH);
    expect_equal("alive", md_view_run(f.world).alive, 0);
    fixture_destroy(&f);
}

static void test_K2_counts_are_of_creatures_only_and_right_after_every_tick(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "body 'crate' { prop = true } creature 'crate' { body = 'crate', reward = 9 }"
        "status 'rot' { damage = { per_second = 60 } }"
        "creature 'mayfly' { body = 'monster', health = random(1, 20),"
        "  on = { start = grant { status = 'rot' } } }"
        "patch.mode 'bare' { every = { { seconds = 0, spawn { creature = 'mayfly' } } } }");
    fixture_act(&f, "slay", fixture_player(&f, 0), fixture_spawn(&f, "crate", 300, 300));
    fixture_spawn(&f, "crate", 400, 300);
    fixture_act(&f, "slay", 0, fixture_player(&f, 0));
    for (uint32_t tick = 1; tick <= 100; tick++) {
        fixture_run(&f, 1);
        md_run_view run = md_view_run(f.world);
        expect_equal("spawned", run.spawned, tick);
        expect_equal("alive", run.alive, fixture_census(&f, "mayfly", NULL, 0));
        expect_equal("kills", run.kills, tick - run.alive);
    }
    assert_true(md_view_run(f.world).kills >= 80);
    expect_equal("a prop's reward", md_view_run(f.world).xp, 0);
    fixture_destroy(&f);
}

static void test_K3_a_kill_pays_the_whole_part_of_its_reward(void **state)
{
    (void)state;
    static const struct {
        const char *reward, *stats;
        uint32_t want;
    } cases[] = {
        {"9.9", "", 9},
        {"9.9", "kill_reward = 1.3", 12},
        {"10", "kill_reward = 1.3", 13},
        {"90", "kill_reward = 1.3", 117},
        {"9.9", "kill_payments = 2", 18},
        {"9.9", "kill_reward = 1.3, kill_payments = 2", 24},
        {"9.9", "kill_reward = 1.3, kill_payments = 2, kill_extra = 5", 29},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("creature 'prey' { body = 'monster', reward = %s }"
                                 "perk 'keen' { stats = { %s } }",
                                 cases[i].reward, cases[i].stats);
        md_body_id prey = fixture_spawn(&f, "prey", 300, 300);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "keen");
        fixture_act(&f, "slay", fixture_player(&f, 0), prey);
        fixture_run(&f, 1);
        expect_equal(cases[i].stats, md_view_run(f.world).xp, cases[i].want);
        expect_equal("event", fixture_event(&f, MD_EVENT_DEATH, prey, 0).amount, cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_K3_any_death_pays_the_shared_experience_unless_the_mode_limits_that(void **state)
{
    (void)state;
    for (int limited = 0; limited <= 1; limited++) {
        fixture f = fixture_with("patch.mode 'bare' { only_player_kills_pay = %s }"
                                 "patch.creature 'dummy' { reward = 1 }",
                                 limited ? "true" : "false");
        fixture_command(&f, 3, MD_COMMAND_JOIN, 0);
        md_body_id killers[] = {fixture_player(&f, 0), fixture_player(&f, 3), 0,
                                fixture_spawn(&f, "dummy", 300, 300)};
        for (size_t i = 0; i < MD_COUNT(killers); i++)
            fixture_act(&f, "slay", killers[i], fixture_spawn(&f, "dummy", 500, 500));
        fixture_run(&f, 1);
        expect_equal("experience", md_view_run(f.world).xp, limited ? 2 : 4);
        expect_equal("kills", md_view_run(f.world).kills, 4);
        fixture_destroy(&f);
    }
}

static void test_K3_a_hit_can_forgo_the_experience_or_the_drop(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { drops = tally('a') } patch.creature 'dummy' { reward = 7 }"
        "script 'unpaid' { damage { to = 'creatures', amount = 1e6, no_experience = true } }"
        "script 'barren' { damage { to = 'creatures', amount = 1e6, no_drop = true } }");
    fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "unpaid", 0, 0);
    fixture_run(&f, 1);
    expect_equal("unpaid", md_view_run(f.world).xp, 0);
    expect_equal("but dropped", fixture_variable(&f, "a"), 1);
    fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "barren", 0, 0);
    fixture_run(&f, 1);
    expect_equal("paid", md_view_run(f.world).xp, 7);
    expect_equal("but no more dropped", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

static void test_K4_a_gate_decides_whether_a_bonus_drops_and_weights_decide_which(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { limits = { items = 1000 }, drops = drop { when = chance(0.4) } }"
        "item 'common' { weight = 3 } item 'rare' { weight = 1 } item 'never' { weight = var.b }"
        "script 'cull' { spawn { creature = 'dummy', count = 1000, x = 300, y = 300 },"
        "  damage { to = 'creatures', amount = 1e6 } }"
        "script 'look' { store('a', lying('common')), store('b', lying('rare')) }");
    fixture_act(&f, "cull", 0, 0);
    fixture_run(&f, 1);
    fixture_act(&f, "look", 0, 0);
    expect_between("common", fixture_variable(&f, "a"), 255, 345);
    expect_between("rare", fixture_variable(&f, "b"), 70, 130);
    expect_equal("all", md_view_item_count(f.world),
                 fixture_variable(&f, "a") + fixture_variable(&f, "b"));
    fixture_destroy(&f);
}

static void test_K4_a_template_can_force_a_bonus_with_its_own_duration(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { drops = tally('a') }"
        "status 'glow' { seconds = 8 } item 'lamp' { statuses = { 'glow' } }"
        "creature 'carrier' { body = 'monster', drops = drop { item = 'lamp', seconds = 3 } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_act(&f, "slay", player, fixture_spawn(&f, "carrier", 300, 400));
    fixture_run(&f, 1);
    expect_equal("the mode's rolls", fixture_variable(&f, "a"), 0);
    expect_point("place", md_view_item(f.world, 0).position, 300, 400);
    fixture_place(&f, player, 300, 400);
    fixture_run(&f, 1);
    expect_near("duration", fixture_status(&f, player, "glow").total, 3);
    fixture_destroy(&f);
}

static void test_K5_the_death_event_has_all_that_a_corpse_needs(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'prey' { body = 'monster', size = 70, health = 1,"
                             "  turn_rate = 0, tint = { green = 0 } }");
    md_body_id prey = fixture_spawn_facing(&f, "prey", (md_vec){1000, 1200}, 2);
    fixture_shoot(&f, 1000, 2000);
    fixture_run(&f, 30);
    md_event death = fixture_event(&f, MD_EVENT_DEATH, prey, 0);
    expect_equal("type", death.ref, fixture_ref(&f, MD_KIND_BODY, "monster"));
    expect_equal("template", death.creature, fixture_ref(&f, MD_KIND_CREATURE, "prey"));
    expect_point("position", death.position, 1000, 1200);
    expect_angle("heading", death.heading, 2);
    expect_angle("the blow", death.direction, MD_PI / 2);
    expect_near("size", death.size, 70);
    expect_equal("tint", death.tint, 0xff00ffff);
    fixture_destroy(&f);
}

static void test_K6_a_mode_can_remember_where_creatures_died_and_what_the_player_did(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { on = {"
                             "  death = group { when = all(self.is_creature, below(var.c, 3)),"
                             "    tally('c'), store('a', var.a + self.x) },"
                             "  fire = group { when = self.is_player, note('b', 1) },"
                             "  hurt = group { when = self.is_player, note('b', 2) } } }"
                             "script 'poke' { damage { amount = 1 } }");
    for (int i = 1; i <= 5; i++) {
        fixture_act(&f, "slay", 0, fixture_spawn(&f, "dummy", 100 * (float)i, 300));
        fixture_run(&f, 1);
    }
    expect_near("the first three places", fixture_variable(&f, "a"), 600);
    fixture_shoot(&f, 0, 0);
    fixture_act(&f, "poke", fixture_player(&f, 0), 0);
    expect_equal("fired, then hurt", fixture_variable(&f, "b"), 12);
    fixture_destroy(&f);
}

static void test_K7_a_splitter_leaves_smaller_children_until_they_are_too_small(void **state)
{
    (void)state;
    static const struct {
        uint32_t count;
        float size, health, speed, bite, reward;
    } generations[] = {
        {1, 51, 400, 30, 10, 90}, {2, 43, 100, 33, 7, 60}, {4, 35, 25, 36, 4.9f, 40}};
    fixture f = fixture_with(
        "creature 'blob' { body = 'monster', size = 51, health = 400, speed = 30, bite = 10,"
        "  reward = 90, split = { count = 2 }, tint = { red = random(0, 1) } }"
        "script 'read' { store('a', self.speed), store('b', self.bite), store('c', self.reward) }"
        "script 'cull' { damage { to = 'creatures', amount = 1e6 } }");
    uint32_t tint = fixture_body(&f, fixture_spawn(&f, "blob", 300, 300)).tint;
    for (size_t i = 0; i < MD_COUNT(generations); i++) {
        md_body_id id = 0;
        expect_equal("count", fixture_census(&f, "blob", &id, 1), generations[i].count);
        md_body_view blob = fixture_body(&f, id);
        expect_between("from the parent", md_distance(blob.position, (md_vec){300, 300}), 0, 30);
        expect_equal("tint", blob.tint, tint);
        expect_near("size", blob.size, generations[i].size);
        expect_near("radius", blob.radius, generations[i].size / 5);
        expect_near("health", blob.health, generations[i].health);
        fixture_act(&f, "read", id, 0);
        expect_near("speed", fixture_variable(&f, "a"), generations[i].speed);
        expect_near("bite", fixture_variable(&f, "b"), generations[i].bite);
        expect_near("reward", fixture_variable(&f, "c"), generations[i].reward);
        fixture_act(&f, "cull", 0, 0);
        fixture_run(&f, 1);
    }
    expect_equal("alive", md_view_run(f.world).alive, 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_K1_health_of_exactly_zero_is_death_and_the_first_killer_is_kept),
        cmocka_unit_test(test_K1_a_dying_creature_cannot_act_or_heal),
        cmocka_unit_test(test_K1_a_dead_player_cannot_act_heal_or_collect),
        cmocka_unit_test(test_K1_the_dead_stop_no_shots),
        cmocka_unit_test(
            test_K1_a_blast_and_a_perk_in_one_tick_make_one_death_one_reward_and_one_drop),
        cmocka_unit_test(test_K1_a_death_is_handled_in_order),
        cmocka_unit_test(test_K1_a_long_chain_of_deaths_settles_in_one_tick),
        cmocka_unit_test(test_K2_counts_are_of_creatures_only_and_right_after_every_tick),
        cmocka_unit_test(test_K3_a_kill_pays_the_whole_part_of_its_reward),
        cmocka_unit_test(test_K3_any_death_pays_the_shared_experience_unless_the_mode_limits_that),
        cmocka_unit_test(test_K3_a_hit_can_forgo_the_experience_or_the_drop),
        cmocka_unit_test(test_K4_a_gate_decides_whether_a_bonus_drops_and_weights_decide_which),
        cmocka_unit_test(test_K4_a_template_can_force_a_bonus_with_its_own_duration),
        cmocka_unit_test(test_K5_the_death_event_has_all_that_a_corpse_needs),
        cmocka_unit_test(test_K6_a_mode_can_remember_where_creatures_died_and_what_the_player_did),
        cmocka_unit_test(test_K7_a_splitter_leaves_smaller_children_until_they_are_too_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
