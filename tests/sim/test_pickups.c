/* Rules I3 to I8: who takes an item, how much of it, and armour. */
#include "support/fixture.h"

#include <string.h>

static const char goods[] =
    "armour 'vest' { share = 0.25, max_points = 100 }"
    "armour 'plate' { share = 0.5, max_points = 200 }"
    "item 'vest' { kind = 'armour', armour = 'vest', amount = 60 }"
    "item 'plate' { kind = 'armour', armour = 'plate', amount = 40 }"
    "item 'shard' { kind = 'armour', amount = 5 } item 'kit' { kind = 'health', amount = 50 }"
    "ammo 'lead' {} weapon 'rifle' { projectile = 'slug', ammo = 'lead', pool = 100 }"
    "item 'box' { kind = 'ammo', ammo = 'lead', amount = 50 }"
    "item 'rifle' { kind = 'weapon', weapon = 'rifle' } patch.mode 'bare' { bottomless = false }"
    "body 'scavenger' { radius = 10, factions = { 'evil' }, collects = { 'kit', 'vest', 'rifle', "
    "'box' } }"
    "creature 'scavenger' { body = 'scavenger', health = 100, speed = 120, steering = 'charge' }"
    "script 'wound' { damage { amount = 20 } }";

static void expect_armour(const fixture *f, md_body_id id, const char *armour, double points)
{
    expect_equal("class", fixture_body(f, id).armour,
                 armour ? fixture_ref(f, MD_KIND_ARMOUR, armour) : 0);
    expect_near("points", fixture_body(f, id).armour_points, points);
}

static void
test_I3_a_placed_item_comes_back_whole_after_its_delay_and_a_dropped_one_does_not(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@.i\n"
        "...",
        "%s patch.item 'box' { respawn = 2, amount = 30 } sign('i', { item = 'box' })", goods);
    md_body_id player = fixture_player(&f, 0);
    fixture_serve(&f, player, "box");
    fixture_place(&f, player, 100, 20);
    fixture_run(&f, 1);
    expect_equal("rows", md_view_item_count(f.world), 1);
    assert_true(md_view_item(f.world, 0).hidden);
    fixture_run(&f, 119);
    expect_equal("while hidden", fixture_reserve(&f, "lead"), 60);
    expect_equal("lying", fixture_lying(&f, "box"), 0);
    fixture_run(&f, 1);
    expect_equal("lying", fixture_lying(&f, "box"), 1);
    fixture_run(&f, 1);
    expect_equal("taken again", fixture_reserve(&f, "lead"), 90);
    fixture_destroy(&f);
}

static void test_I4_a_player_comes_before_a_creature_and_a_lower_id_before_a_higher(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s patch.creature 'scavenger' { speed = 0 } patch.item 'vest' { overflow = 'refuse' }",
        goods);
    md_body_id takers[] = {fixture_player(&f, 0), fixture_spawn(&f, "scavenger", 1005, 1000),
                           fixture_spawn(&f, "scavenger", 1001, 1000)};
    fixture_place(&f, takers[0], 1015, 1000);
    for (uint32_t i = 0; i < MD_COUNT(takers); i++) {
        md_stage_shuffle(f.world, i);
        fixture_drop(&f, "vest", 1000, 1000);
        fixture_run(&f, 1);
        expect_equal("taker", fixture_event(&f, MD_EVENT_PICKUP, ANYBODY, i).subject, takers[i]);
    }
    fixture_destroy(&f);
}

static void test_I4_what_one_player_leaves_lying_goes_to_the_next_a_tick_later(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.item 'kit' { overflow = 'leave' }", goods);
    f.setup.players = 2;
    fixture_restart(&f);
    for (uint32_t i = 0; i < 2; i++) {
        fixture_place(&f, fixture_player(&f, i), 300, 300);
        fixture_act(&f, "wound", fixture_player(&f, i), 0);
    }
    fixture_serve(&f, fixture_player(&f, 0), "kit");
    expect_equal("after one tick", fixture_item(&f, "kit", 0).amount, 30);
    fixture_run(&f, 1);
    expect_equal("after two", fixture_item(&f, "kit", 0).amount, 10);
    fixture_destroy(&f);
}

/* Health, armour points or rounds, of which the player has room for 100. */
static float stock_of(const fixture *f, size_t kind)
{
    md_body_view body = fixture_body(f, fixture_player(f, 0));
    return (const float[]){body.health, body.armour_points, fixture_reserve(f, "lead")}[kind];
}

static void test_I5_an_item_that_partly_fits_is_refused_left_lying_or_wasted(void **state)
{
    (void)state;
    static const char *const kinds[] = {"kind = 'health'", "kind = 'armour', armour = 'vest'",
                                        "kind = 'ammo', ammo = 'lead'"};
    static const struct {
        const char *overflow;
        int amount;
        double has, lying;
    } cases[] = {{"refuse", 50, 80, 50}, {"leave", 50, 100, 30}, {"waste", 50, 100, 0},
                 {"refuse", 20, 100, 0}, {"leave", 20, 100, 0},  {"waste", 5, 85, 0}};
    for (size_t kind = 0; kind < MD_COUNT(kinds); kind++) {
        for (size_t i = 0; i < MD_COUNT(cases); i++) {
            fixture f =
                fixture_with("%s item 'thing' { %s, overflow = '%s', amount = %d } item 'start' { "
                             "%s, amount = 80 }",
                             goods, kinds[kind], cases[i].overflow, cases[i].amount, kinds[kind]);
            md_body_id player = fixture_player(&f, 0);
            fixture_give(&f, player, MD_KIND_ITEM, "start");
            if (kind == 0)
                fixture_act(&f, "wound", player, 0);
            fixture_serve(&f, player, "thing");
            fixture_run(&f, 5);
            expect_near(cases[i].overflow, stock_of(&f, kind), cases[i].has);
            expect_near("lying",
                        fixture_lying(&f, "thing") ? fixture_item(&f, "thing", 0).amount : 0,
                        cases[i].lying);
            expect_equal("items", fixture_lying(&f, "thing"), cases[i].lying > 0);
            fixture_destroy(&f);
        }
    }
}

static void test_I5_what_gives_nothing_stays_and_what_is_taken_in_parts_acts_once(void **state)
{
    (void)state;
    fixture f = fixture_with("%s item 'tonic' { kind = 'health', amount = 30, overflow = 'leave', "
                             "on = { pickup = tally('a') } }",
                             goods);
    md_body_id player = fixture_player(&f, 0);
    fixture_serve(&f, player, "kit");
    expect_equal("at full health", fixture_lying(&f, "kit"), 1);
    fixture_place(&f, player, 300, 300);
    fixture_act(&f, "wound", player, 0);
    fixture_serve(&f, player, "tonic");
    fixture_act(&f, "wound", player, 0);
    fixture_run(&f, 1);
    expect_near("health", fixture_body(&f, player).health, 90);
    expect_equal("its rule", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

static void
test_I6_a_collector_fetches_the_nearest_item_that_it_can_use_and_then_hunts_again(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", goods);
    md_body_id id = fixture_spawn(&f, "scavenger", 500, 1000);
    fixture_act(&f, "wound", id, 0);
    fixture_drop(&f, "plate", 480, 1000); /* not on its list */
    fixture_drop(&f, "box", 470, 1000);   /* it has no reserve */
    fixture_drop(&f, "kit", 300, 1000);
    uint32_t nearest = fixture_drop(&f, "kit", 500, 850);
    fixture_run(&f, 1);
    expect_equal("errand", fixture_body(&f, id).errand, nearest);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_PICKUP, 120), 0);
    expect_equal("taken", fixture_event(&f, MD_EVENT_PICKUP, id, 0).other, nearest);
    fixture_run(&f, 120);
    expect_equal("healed", fixture_damage_taken(&f, id), 0);
    expect_equal("errand", fixture_body(&f, id).errand, 0);
    expect_equal("items", md_view_item_count(f.world), 3);
    assert_true(fixture_body(&f, id).position.x > 650);
    fixture_destroy(&f);
}

static void
test_I6_a_collector_sets_out_for_nothing_that_it_would_refuse_or_cannot_see_or_reach(void **state)
{
    (void)state;
    static const struct {
        const char *name, *map, *lua;
        bool goes;
    } cases[] = {
        {"wanted", "i..z#@", "", true},
        {"too much", "i..z#@", "patch.item 'kit' { overflow = 'refuse' }", false},
        {"too far", "i..z#@", "patch.body 'scavenger' { sight = 100 }", false},
        {"behind a wall", "i#.z#@\n....##", "", false},
        {"out of reach", "j..z#@", "", false},
        {"beyond one out of reach", "i..zj#@", "", true},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on(
            cases[i].map,
            "%s %s sign('i', { item = 'kit' }) sign('j', { item = 'kit', tile = 'ledge' })"
            "sign('z', { creature = 'scavenger', heading = 3 })",
            goods, cases[i].lua);
        md_body_id id = 0;
        fixture_census(&f, "scavenger", &id, 1);
        fixture_act(&f, "wound", id, 0);
        fixture_run(&f, 17);
        expect_equal(cases[i].name, fixture_body(&f, id).errand != 0, cases[i].goes);
        fixture_run(&f, 120);
        expect_equal(cases[i].name, fixture_count(&f, MD_EVENT_PICKUP, id), cases[i].goes);
        fixture_destroy(&f);
    }
}

static void test_I6_an_errand_ends_as_soon_as_the_item_is_of_no_use(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", goods);
    md_body_id id = fixture_spawn(&f, "scavenger", 500, 1000);
    fixture_act(&f, "wound", id, 0);
    fixture_drop(&f, "kit", 300, 1000);
    fixture_run(&f, 5);
    assert_int_not_equal(fixture_body(&f, id).errand, 0);
    fixture_give(&f, id, MD_KIND_ITEM, "kit");
    fixture_run(&f, 1);
    expect_equal("errand", fixture_body(&f, id).errand, 0);
    expect_point("heading for", fixture_body(&f, id).target_point, 1000, 1000);
    fixture_destroy(&f);
}

static void test_I6_a_creature_with_no_gun_takes_one_and_fires_it_with_its_rules(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.weapon 'rifle' { pellets = 2, on = { fire = tally('a') } }"
                             "patch.creature 'scavenger' { ranged = { aimed = true } }",
                             goods);
    md_body_id id = fixture_spawn(&f, "scavenger", 600, 1000);
    fixture_drop(&f, "rifle", 650, 1000);
    fixture_drop(&f, "rifle", 660, 1000);
    assert_int_not_equal(fixture_run_until(&f, MD_EVENT_FIRE, 100), 0);
    fixture_run(&f, 50);
    expect_equal("in hand", fixture_body(&f, id).weapon, fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    expect_equal("left lying", fixture_lying(&f, "rifle"), 1);
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 20);
    expect_equal("the gun's rule", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

/* Judged from outside, by what the item holds and the creature lacks. */
static bool can_use(const fixture *f, md_body_view body, md_item_view item)
{
    const md_item_def *def = &f->defs->items[item.item];
    float room =
        def->kind == MD_ITEM_HEALTH ? body.max_health - body.health : 100 - body.armour_points;
    if (def->kind == MD_ITEM_WEAPON)
        return !body.weapon;
    return strcmp(def->id, "box") != 0 && strcmp(def->id, "plate") != 0 && room > 0 &&
           (def->overflow != MD_OVERFLOW_REFUSE || item.amount <= room);
}

static uint32_t check_errands(const fixture *f)
{
    uint32_t errands = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(f->world).count; row++) {
        md_body_view body = md_view_body_at(f->world, row);
        bool sound = !body.errand;
        for (uint32_t i = 0; i < md_view_item_count(f->world) && !sound; i++) {
            md_item_view item = md_view_item(f->world, i);
            sound = item.serial == body.errand && can_use(f, body, item);
        }
        if (!sound)
            fail_msg("seed %u: body %u would refuse its errand", (unsigned)f->setup.seed, body.id);
        errands += body.errand != 0;
    }
    return errands;
}

static void test_I6_no_creature_ever_heads_for_an_item_that_it_would_refuse(void **state)
{
    (void)state;
    static const char *const policies[] = {"refuse", "leave", "waste"};
    for (uint32_t seed = 1; seed <= fixture_sweep_size(9, 300); seed++) {
        fixture f = fixture_with(
            "%s patch.item 'kit' { overflow = '%s' } patch.item 'vest' { overflow = '%s' }"
            "for _, id in ipairs { 'kit', 'vest', 'plate', 'box', 'rifle' } do patch.item(id) { "
            "weight = 1, lifetime = 3 } end "
            "patch.mode 'bare' { width = 700, height = 700, every = { seconds = 0.1,"
            "  spawn { creature = 'scavenger', at = 'edge', when = below(var.alive, 20) },"
            "  drop { x = random(-300, 300), y = random(-300, 300) },"
            "  damage { to = { who = 'creatures', pick = 'random' }, amount = dice(1, 70) },"
            "  heal { to = { who = 'creatures', pick = 'random' }, amount = dice(1, 40) } } }",
            goods, policies[seed % 3], policies[seed / 3 % 3]);
        f.setup.seed = seed;
        fixture_restart(&f);
        uint32_t errands = 0;
        for (int tick = 0; tick < 900; tick++) {
            fixture_run(&f, 1);
            errands += check_errands(&f);
        }
        assert_true(errands > 900);
        fixture_destroy(&f);
    }
}

static void test_I7_a_drop_ignores_its_dropper_until_they_have_been_apart(void **state)
{
    (void)state;
    fixture f = fixture_with("item 'coin' {} script 'lay' { drop { item = 'coin' } }");
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id player = fixture_player(&f, 0), friend = fixture_player(&f, 1);
    fixture_place(&f, friend, 300, 300);
    fixture_act(&f, "lay", player, 0);
    fixture_run(&f, 100);
    fixture_walk(&f, 1, 0, 11);
    fixture_walk(&f, -1, 0, 11);
    expect_equal("never apart", fixture_lying(&f, "coin"), 1);
    fixture_walk(&f, 1, 0, 12);
    fixture_walk(&f, -1, 0, 1);
    expect_equal("once apart", fixture_count(&f, MD_EVENT_PICKUP, player), 1);
    fixture_place(&f, player, 300, 300);
    fixture_act(&f, "lay", player, 0);
    fixture_run(&f, 1);
    expect_equal("another takes it at once", fixture_count(&f, MD_EVENT_PICKUP, friend), 1);
    fixture_destroy(&f);
}

static void test_I8_armour_absorbs_its_share_until_its_points_are_gone(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.item 'plate' { amount = 14 }", goods);
    md_body_id player = fixture_player(&f, 0);
    fixture_serve(&f, player, "plate");
    static const struct {
        const char *armour;
        double points, lost;
    } hits[] = {{"plate", 4, 10}, {NULL, 0, 26}, {NULL, 0, 46}};
    for (uint32_t i = 0; i < MD_COUNT(hits); i++) {
        fixture_act(&f, "wound", player, 0);
        expect_armour(&f, player, hits[i].armour, hits[i].points);
        expect_near("lost", fixture_damage_taken(&f, player), hits[i].lost);
        expect_equal("flag", fixture_event(&f, MD_EVENT_HURT, player, i).flags,
                     i < 2 ? MD_EVENT_ARMOURED : 0);
    }
    fixture_destroy(&f);
}

static void
test_I8_a_higher_class_swaps_in_a_lower_is_converted_and_a_shard_adds_to_any(void **state)
{
    (void)state;
    static const struct {
        const char *first, *second, *armour;
        double points;
    } cases[] = {{"vest", "plate", "plate", 40},  {"plate", "vest", "plate", 70},
                 {"plate", "plate", "plate", 80}, {"vest", "vest", "vest", 100},
                 {"plate", "shard", "plate", 45}, {"shard", "shard", "vest", 10},
                 {"shard", "vest", "vest", 65}};
    fixture f = fixture_with("%s", goods);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        fixture_serve(&f, fixture_player(&f, 0), cases[i].first);
        fixture_serve(&f, fixture_player(&f, 0), cases[i].second);
        expect_armour(&f, fixture_player(&f, 0), cases[i].armour, cases[i].points);
    }
    fixture_destroy(&f);
}

static void test_D3_armour_comes_after_every_factor_and_some_damage_ignores_it(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.creature 'dummy' { armour = 'plate' } status 'frail' { "
                             "stats = { damage_taken = 3 } }"
                             "script 'pierce' { damage { amount = 20, no_armour = true }, damage { "
                             "amount = 7, pure = true } }",
                             goods);
    md_body_id dummy = fixture_spawn(&f, "dummy", 300, 300);
    fixture_grant(&f, dummy, "frail");
    fixture_act(&f, "wound", dummy, 0);
    expect_armour(&f, dummy, "plate", 170);
    expect_near("softened", fixture_damage_taken(&f, dummy), 30);
    fixture_act(&f, "pierce", dummy, 0);
    expect_armour(&f, dummy, "plate", 170);
    expect_near("pierced", fixture_damage_taken(&f, dummy), 97);
    fixture_destroy(&f);
}

static void test_I6_a_collector_with_no_enemy_or_in_a_formation_still_fetches(void **state)
{
    (void)state;
    static const char *const variants[] = {"patch.body 'scavenger' { factions = unset }",
                                           "patch.creature 'scavenger' { steering = 'escort' }"};
    for (size_t i = 0; i < MD_COUNT(variants); i++) {
        fixture f = fixture_with(
            "%s %s patch.creature 'dummy' { followers = { { creature = 'scavenger', x = 60 } } }",
            goods, variants[i]);
        fixture_spawn(&f, "dummy", 300, 300);
        fixture_drop(&f, "vest", 360, 500);
        expect_between(variants[i], fixture_run_until(&f, MD_EVENT_PICKUP, 150), 1, 150);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_I3_a_placed_item_comes_back_whole_after_its_delay_and_a_dropped_one_does_not),
        cmocka_unit_test(test_I4_a_player_comes_before_a_creature_and_a_lower_id_before_a_higher),
        cmocka_unit_test(test_I4_what_one_player_leaves_lying_goes_to_the_next_a_tick_later),
        cmocka_unit_test(test_I5_an_item_that_partly_fits_is_refused_left_lying_or_wasted),
        cmocka_unit_test(test_I5_what_gives_nothing_stays_and_what_is_taken_in_parts_acts_once),
        cmocka_unit_test(
            test_I6_a_collector_fetches_the_nearest_item_that_it_can_use_and_then_hunts_again),
        cmocka_unit_test(
            test_I6_a_collector_sets_out_for_nothing_that_it_would_refuse_or_cannot_see_or_reach),
        cmocka_unit_test(test_I6_an_errand_ends_as_soon_as_the_item_is_of_no_use),
        cmocka_unit_test(test_I6_a_creature_with_no_gun_takes_one_and_fires_it_with_its_rules),
        cmocka_unit_test(test_I6_no_creature_ever_heads_for_an_item_that_it_would_refuse),
        cmocka_unit_test(test_I7_a_drop_ignores_its_dropper_until_they_have_been_apart),
        cmocka_unit_test(test_I8_armour_absorbs_its_share_until_its_points_are_gone),
        cmocka_unit_test(
            test_I8_a_higher_class_swaps_in_a_lower_is_converted_and_a_shard_adds_to_any),
        cmocka_unit_test(test_D3_armour_comes_after_every_factor_and_some_damage_ignores_it),
        cmocka_unit_test(test_I6_a_collector_with_no_enemy_or_in_a_formation_still_fetches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
