/* What each verb of the rule language does. */
#include "support/fixture.h"

/* The player runs the actions as self, with a dummy at (1100, 1000) as other. */
static fixture after(const char *lua, const char *actions, md_body_id *dummy)
{
    fixture f = fixture_with("%s script 's' { %s }", lua, actions);
    md_body_id other = fixture_spawn(&f, "dummy", 1100, 1000);
    fixture_forget(&f);
    fixture_act(&f, "s", fixture_player(&f, 0), other);
    if (dummy)
        *dummy = other;
    return f;
}

static const char loose[] = "patch.creature 'dummy' { speed = 60, steering = 'hold' }";

static void test_damage_and_heal_change_health_up_to_the_maximum(void **state)
{
    (void)state;
    md_body_id dummy;
    fixture f = after("",
                      "damage { to = 'other', amount = 30 }, heal { to = 'other', amount = 10 },"
                      "damage { amount = 5 }, heal { amount = 50 }",
                      &dummy);
    expect_near("other", fixture_damage_taken(&f, dummy), 20);
    expect_near("self", fixture_damage_taken(&f, fixture_player(&f, 0)), 0);
    expect_equal("attacker", fixture_event(&f, MD_EVENT_HURT, dummy, 0).other,
                 fixture_player(&f, 0));
    fixture_destroy(&f);
}

static void test_push_knocks_away_from_the_search_or_pulls_toward_it(void **state)
{
    (void)state;
    for (int amount = -40; amount <= 40; amount += 80) {
        md_body_id dummy;
        fixture f =
            after(loose,
                  amount > 0 ? "push { to = { who = 'enemies', at = 'self' }, amount = 40 }"
                             : "push { to = { who = 'enemies', at = 'self' }, amount = -40 }",
                  &dummy);
        fixture_run(&f, 1);
        expect_near("first step", fixture_body(&f, dummy).step.x, amount / 4.0);
        fixture_run(&f, 60);
        expect_within("in all", fixture_body(&f, dummy).position.x, 1100 + amount, 0.5);
        fixture_destroy(&f);
    }
}

static void test_revoke_ends_every_instance_of_a_status_on_a_body_or_the_world(void **state)
{
    (void)state;
    md_body_id dummy;
    fixture f =
        after("status 'hex' { stacks = 2, on = { finish = tally('a') } } status 'dusk' {}",
              "group { count = 2, grant { to = 'other', status = 'hex' } },"
              "grant { to = 'other', status = 'dusk' }, revoke { to = 'other', status = 'hex' },"
              "grant { to = 'world', status = 'dusk' }, revoke { to = 'world', status = 'dusk' }",
              &dummy);
    fixture_run(&f, 1);
    expect_equal("revoked", fixture_wears(&f, dummy, "hex"), 0);
    expect_equal("finish rules", fixture_variable(&f, "a"), 2);
    expect_equal("the world's", fixture_wears(&f, 0, "dusk"), 0);
    expect_equal("its own", fixture_wears(&f, dummy, "dusk"), 1);
    fixture_destroy(&f);
}

static void test_fire_makes_an_even_ring(void **state)
{
    (void)state;
    fixture f = after("",
                      "fire { projectile = 'slug', at = 'self', y = 50, count = 8,"
                      "  arc = 2 * math.pi, speed = 0.5 }",
                      NULL);
    expect_equal("shots", md_view_shot_count(f.world), 8);
    for (uint32_t i = 0; i < 8; i++) {
        md_shot_view shot = md_view_shot(f.world, i), next = md_view_shot(f.world, (i + 1) % 8);
        expect_near("apart", md_dot(shot.direction, next.direction), md_cos(MD_TAU / 8));
        expect_point("origin", shot.origin, 1000, 1050);
        expect_near("speed", shot.speed, 300);
    }
    fixture_destroy(&f);
}

static void test_fire_fans_shots_about_the_way_to_each_target(void **state)
{
    (void)state;
    fixture f = after("",
                      "fire { projectile = 'slug', at = 'self', toward = 'enemies', count = 3,"
                      "  angle = 1, arc = 0.6 }",
                      NULL);
    expect_angle("middle", md_view_shot(f.world, 1).direction, 1);
    md_vec left = md_view_shot(f.world, 0).direction, right = md_view_shot(f.world, 2).direction;
    expect_angle("the outer two", md_add(left, right), 1);
    expect_between("width", md_distance(left, right), 0.39, 0.6);
    fixture_destroy(&f);
}

static void test_a_blast_fades_toward_its_rim_and_hurts_only_whom_it_names(void **state)
{
    (void)state;
    fixture f = fixture_with("%s script 'boom' { blast { at = 'self', radius = 200, amount = 100,"
                             "  falloff = 0.5, push = 40, effect = 'puff' } }",
                             loose);
    md_body_id centre = fixture_spawn(&f, "dummy", 1000, 1000);
    md_body_id half_way = fixture_spawn(&f, "dummy", 1000, 1105);
    md_body_id rim = fixture_spawn(&f, "dummy", 791, 1000);
    md_body_id outside = fixture_spawn(&f, "dummy", 1211, 1000);
    fixture_act(&f, "boom", fixture_player(&f, 0), 0);
    fixture_run(&f, 60);
    expect_near("centre", fixture_damage_taken(&f, centre), 100);
    expect_within("half way", fixture_damage_taken(&f, half_way), 75, 2);
    expect_within("pushed", fixture_body(&f, half_way).position.y, 1135, 1.5);
    expect_within("rim", fixture_damage_taken(&f, rim), 50, 1);
    expect_equal("outside", fixture_damage_taken(&f, outside), 0);
    expect_equal("self", fixture_damage_taken(&f, fixture_player(&f, 0)), 0);
    expect_near("shown", fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, 0).amount, 200);
    fixture_destroy(&f);
}

static void test_spawn_places_each_one_by_its_index(void **state)
{
    (void)state;
    fixture f = after("creature 'imp' { body = 'monster' }",
                      "spawn { creature = 'imp', count = 3, at = 'other', x = 10 * var.index,"
                      "  y = 7, heading = var.index }",
                      NULL);
    for (uint32_t i = 0; i < 3; i++) {
        md_event spawn = fixture_event(&f, MD_EVENT_SPAWN, ANYBODY, i);
        expect_point("place", spawn.position, 1100 + 10 * i, 1007);
        expect_angle("heading", spawn.heading, i);
    }
    fixture_destroy(&f);
}

static void test_drop_and_collect_move_a_gun_from_afar(void **state)
{
    (void)state;
    fixture f = after(
        "weapon 'rifle' { projectile = 'slug' } item 'crate' { kind = 'weapon', weapon = 'gun' }"
        "script 'grab' { collect { what = { who = 'items', at = 'self', radius = 200 } } }",
        "drop { item = 'crate', weapon = 'rifle', at = 'other' }, drop { item = 'crate', at = "
        "'other', x = 500 }",
        NULL);
    fixture_run(&f, 1); /* until then they ignore their dropper (I7) */
    fixture_act(&f, "grab", fixture_player(&f, 0), 0);
    expect_equal("in hand", md_view_player(f.world, 0).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    expect_equal("left", md_view_item_count(f.world), 1);
    expect_point("where", md_view_item(f.world, 0).position, 1600, 1000);
    fixture_destroy(&f);
}

static void test_collect_can_take_an_item_that_never_lay_anywhere(void **state)
{
    (void)state;
    fixture f =
        fixture_with("item 'tonic' { pack = 2 } script 'issue' { collect { item = 'tonic' } }");
    for (uint32_t issued = 1; issued <= 3; issued++) {
        fixture_act(&f, "issue", fixture_player(&f, 0), 0);
        expect_equal("in the pack", md_view_player(f.world, 0).pack[0].count,
                     md_min_u32(issued, 2));
    }
    fixture_act(&f, "issue", 0, 0);
    expect_equal("on the ground", md_view_item_count(f.world), 0);
    fixture_destroy(&f);
}

static void test_equip_hands_over_the_named_gun_or_an_available_one(void **state)
{
    (void)state;
    static const char *const actions[] = {"equip { weapon = 'rifle' }", "equip {}"};
    for (size_t i = 0; i < MD_COUNT(actions); i++) {
        fixture f =
            after("weapon 'rifle' { projectile = 'slug' } patch.weapon 'gun' { secret = true }",
                  actions[i], NULL);
        expect_equal(actions[i], md_view_player(f.world, 0).weapon,
                     fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
        fixture_destroy(&f);
    }
}

static void test_refill_fills_the_clip_and_ends_the_reload(void **state)
{
    (void)state;
    fixture f = after("", "refill {}", NULL);
    f.input[0].buttons = MD_BUTTON_FIRE;
    assert_true(fixture_run_until(&f, MD_EVENT_RELOAD, 99));
    fixture_act(&f, "s", fixture_player(&f, 0), 0);
    expect_equal("rounds", md_view_player(f.world, 0).rounds, 5);
    assert_false(md_view_player(f.world, 0).reloading);
    fixture_destroy(&f);
}

static void test_experience_adds_its_whole_part_stops_at_zero_and_loses_no_level(void **state)
{
    (void)state;
    fixture f = after("patch.mode 'bare' { next_level = 100 * var.level }"
                      "script 'tax' { experience { amount = -500 } }",
                      "experience { amount = 120.9 }", NULL);
    fixture_run(&f, 1);
    expect_equal("given", md_view_run(f.world).xp, 120);
    fixture_act(&f, "tax", 0, 0);
    fixture_run(&f, 1);
    expect_equal("taken", md_view_run(f.world).xp, 0);
    expect_equal("level", md_view_run(f.world).level, 2);
    fixture_destroy(&f);
}

static void test_set_keeps_a_memory_for_each_instance_that_starts_at_zero(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "variable 'start' { initial = 4 }"
        "status 'tab' { seconds = 1, memory = { 'x', 'n' },"
        "  every = { { seconds = 0, set { memory = 'n', value = mem.n + var.start } } },"
        "  on = { finish = store('a', var.a + mem.n + mem.x) } }");
    fixture_grant(&f, fixture_spawn(&f, "dummy", 300, 300), "tab");
    fixture_run(&f, 30);
    fixture_grant(&f, fixture_spawn(&f, "dummy", 500, 300), "tab");
    fixture_run(&f, 40);
    expect_equal("the first's", fixture_variable(&f, "a"), 240);
    fixture_grant(&f, fixture_spawn(&f, "dummy", 700, 300), "tab");
    fixture_run(&f, 70);
    expect_equal("all three's", fixture_variable(&f, "a"), 720);
    fixture_destroy(&f);
}

static void test_show_makes_an_event_and_changes_nothing(void **state)
{
    (void)state;
    fixture f = after("", "puff { at = 'other', radius = 30 }", NULL);
    md_event shown = fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, 0);
    expect_equal("effect", shown.ref, fixture_ref(&f, MD_KIND_EFFECT, "puff"));
    expect_point("place", shown.position, 1100, 1000);
    expect_near("radius", shown.amount, 30);
    uint64_t before = md_world_hash(f.world);
    fixture_act(&f, "s", fixture_player(&f, 0), 0);
    assert_int_equal(md_world_hash(f.world), before);
    fixture_destroy(&f);
}

static void test_group_repeats_selects_and_falls_back(void **state)
{
    (void)state;
    static const struct {
        const char *actions;
        float want;
    } cases[] = {
        {"group { note('a', 1), note('a', 2) }", 12},
        {"group { count = 3, note('a', var.index + 1) }", 123},
        {"group { count = 0, note('a', 1), otherwise = note('a', 2) }", 0},
        {"group { when = var.b, note('a', 1), otherwise = note('a', 2) }", 2},
        {"group { to = 'bodies', note('a', 1 + it.is_player) }", 21},
        {"group { to = 'items', note('a', 1), otherwise = note('a', 2) }", 2},
        {"group { to = 'bodies', group { to = 'bodies', note('a', 1) }, note('a', 2 + "
         "it.is_player) }",
         113112},
        {"group { to = 'other', damage { amount = 4 } }, store('a', other.health)", 996},
        {"set { variable = 'a', value = 1, when = var.b }", 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = after("", cases[i].actions, NULL);
        expect_equal(cases[i].actions, fixture_variable(&f, "a"), cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_choose_runs_one_action_by_weight(void **state)
{
    (void)state;
    fixture f =
        after("",
              "group { count = 1000, choose { group { weight = 3, tally('a') }, tally('b'),"
              "  group { weight = 0, tally('c') } } }, choose { group { weight = 0, tally('c') } }",
              NULL);
    expect_between("heavy", fixture_variable(&f, "a"), 705, 795);
    expect_equal("light", fixture_variable(&f, "b"), 1000 - fixture_variable(&f, "a"));
    expect_equal("weightless", fixture_variable(&f, "c"), 0);
    fixture_destroy(&f);
}

static void test_every_verb_copes_with_a_body_that_is_missing_or_of_the_wrong_kind(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "status 'hex' {} item 'rock' {} local list = {}"
        "for _, who in ipairs { 'it', 'self', 'other', 'attacker', 'victim', 'source', 'world',"
        "  'nobody', 'players', 'fallen', 'creatures', 'enemies', 'targets', 'bodies', 'items' } do"
        "  list[#list + 1] = group { drop { item = 'rock', at = 'aim' },"
        "    damage { to = who, amount = 1 }, heal { to = who, amount = 1 },"
        "    push { to = who, amount = 1 }, grant { to = who, status = 'hex' },"
        "    revoke { to = who, status = 'hex' }, fire { projectile = 'slug', toward = who, at = "
        "'it' },"
        "    blast { radius = 9, amount = 1, hurts = who, at = 'other' }, equip { to = who },"
        "    refill { to = who }, revive { to = who }, group { to = who, store('b', it.rounds + "
        "it.health), puff { at = "
        "'it' } },"
        "    collect { what = who }, tally('a') } end script 'all' (list)");
    md_body_id gone = fixture_spawn(&f, "dummy", 300, 300);
    fixture_act(&f, "slay", 0, gone);
    fixture_run(&f, 1);
    md_body_id ids[] = {0, gone, fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 300)};
    for (size_t i = 0; i < 16; i++) {
        fixture_act(&f, "all", ids[i / 4], ids[i % 4]);
        fixture_run(&f, 1);
    }
    expect_equal("lists run to their end", fixture_variable(&f, "a"), 16 * MD_WHO_COUNT);
    fixture_destroy(&f);
}

static void test_revive_on_death_is_an_extra_life_and_does_nothing_to_the_living(void **state)
{
    (void)state;
    fixture f =
        after("perk 'spare' { on = { death = { revive {}, revoke { status = 'spare' } } } }",
              "damage { amount = 30 }, revive { to = 'bodies' }", NULL);
    md_body_id player = fixture_player(&f, 0);
    fixture_give(&f, player, MD_KIND_PERK, "spare");
    fixture_run(&f, 1);
    expect_near("alive and hurt", fixture_damage_taken(&f, player), 30);
    for (int life = 0; life < 2; life++) {
        fixture_act(&f, "slay", 0, player);
        fixture_run(&f, 1);
        expect_equal("outcome", md_view_run(f.world).outcome, life == 0 ? MD_RUNNING : MD_DEAD);
    }
    expect_equal("deaths", fixture_count(&f, MD_EVENT_DEATH, player), 2);
    fixture_destroy(&f);
}

static void test_fire_turns_each_shot_by_its_jitter_and_can_hit_other_if_aimed_there(void **state)
{
    (void)state;
    md_body_id dummy;
    fixture f = after(
        "", "fire { projectile = 'slug', toward = 'other', count = 100, spread = 0.22 }", &dummy);
    fixture_run(&f, 20);
    expect_between("hits", fixture_count(&f, MD_EVENT_IMPACT, dummy), 35, 65);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_damage_and_heal_change_health_up_to_the_maximum),
        cmocka_unit_test(test_push_knocks_away_from_the_search_or_pulls_toward_it),
        cmocka_unit_test(test_revoke_ends_every_instance_of_a_status_on_a_body_or_the_world),
        cmocka_unit_test(test_fire_makes_an_even_ring),
        cmocka_unit_test(test_fire_fans_shots_about_the_way_to_each_target),
        cmocka_unit_test(test_a_blast_fades_toward_its_rim_and_hurts_only_whom_it_names),
        cmocka_unit_test(test_spawn_places_each_one_by_its_index),
        cmocka_unit_test(test_drop_and_collect_move_a_gun_from_afar),
        cmocka_unit_test(test_collect_can_take_an_item_that_never_lay_anywhere),
        cmocka_unit_test(test_equip_hands_over_the_named_gun_or_an_available_one),
        cmocka_unit_test(test_refill_fills_the_clip_and_ends_the_reload),
        cmocka_unit_test(test_experience_adds_its_whole_part_stops_at_zero_and_loses_no_level),
        cmocka_unit_test(test_set_keeps_a_memory_for_each_instance_that_starts_at_zero),
        cmocka_unit_test(test_show_makes_an_event_and_changes_nothing),
        cmocka_unit_test(test_group_repeats_selects_and_falls_back),
        cmocka_unit_test(test_choose_runs_one_action_by_weight),
        cmocka_unit_test(test_every_verb_copes_with_a_body_that_is_missing_or_of_the_wrong_kind),
        cmocka_unit_test(test_revive_on_death_is_an_extra_life_and_does_nothing_to_the_living),
        cmocka_unit_test(test_fire_turns_each_shot_by_its_jitter_and_can_hit_other_if_aimed_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
