/* Rules C1 to C4, C10, C11 and C13: spawning, biting and shooting. */
#include "support/fixture.h"

static void test_C1_variants_are_templates_over_one_body_type(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'runt' { body = 'monster', size = 25, health = 5 }"
                             "creature 'brute' { body = 'monster', size = 100, health = 500 }");
    md_body_view runt = fixture_body(&f, fixture_spawn(&f, "runt", 300, 300));
    md_body_view brute = fixture_body(&f, fixture_spawn(&f, "brute", 600, 300));
    expect_equal("type", runt.type, fixture_ref(&f, MD_KIND_BODY, "monster"));
    expect_equal("type", brute.type, runt.type);
    expect_near("runt's radius", runt.radius, 5);
    expect_near("brute's radius", brute.radius, 20);
    fixture_destroy(&f);
}

static void test_C2_a_spawn_is_filled_from_its_template_field_by_field(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "creature 'ogre' { body = 'monster', size = 60, health = 2 * self.size,"
        "  speed = self.health / 4, bite = self.speed / 10, reward = self.bite + self.max_health,"
        "  steering = 'charge', tint = { red = 1, green = 0, blue = 0.2 },"
        "  on = { start = { store('a', self.bite), store('b', self.reward) } } }");
    md_body_id id = fixture_spawn(&f, "ogre", 300, 1000);
    fixture_run(&f, 1);
    md_body_view ogre = fixture_body(&f, id);
    expect_near("size", ogre.size, 60);
    expect_near("health", ogre.health, 120);
    expect_near("maximum", ogre.max_health, 120);
    expect_point("step", ogre.step, 0.5, 0);
    expect_near("bite", fixture_variable(&f, "a"), 3);
    expect_near("reward", fixture_variable(&f, "b"), 123);
    expect_equal("steering", ogre.steering, MD_STEER_CHARGE);
    expect_equal("tint", ogre.tint, 0xff0033ff);
    expect_equal("event", fixture_event(&f, MD_EVENT_SPAWN, id, 0).ref, ogre.creature);
    fixture_destroy(&f);
}

static void test_C2_the_heading_is_random_unless_given(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'any' { body = 'monster', health = random(1, 3) }");
    md_vec at = {300, 300};
    expect_angle("given", fixture_body(&f, fixture_spawn_facing(&f, "any", at, 2)).heading, 2);
    int quadrants[4] = {0}, healthy = 0;
    for (int i = 0; i < 200; i++) {
        md_body_view body = fixture_body(&f, fixture_spawn_facing(&f, "any", at, -1));
        quadrants[(body.heading.x > 0) + 2 * (body.heading.y > 0)]++;
        healthy += body.health > 2;
    }
    for (size_t i = 0; i < MD_COUNT(quadrants); i++)
        expect_between("facing into one quadrant", quadrants[i], 30, 70);
    expect_between("with a high roll", healthy, 75, 125);
    fixture_destroy(&f);
}

static void test_C2_a_full_pool_refuses_the_spawn_and_harms_nothing(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.setup.creatures = 2;
    fixture_restart(&f);
    md_body_id first = fixture_spawn(&f, "dummy", 300, 300);
    md_body_id second = fixture_spawn(&f, "dummy", 400, 300);
    expect_equal("refused", fixture_spawn(&f, "dummy", 500, 300), 0);
    fixture_run(&f, 1);
    expect_point("first", fixture_body(&f, first).position, 300, 300);
    expect_point("second", fixture_body(&f, second).position, 400, 300);
    expect_equal("spawned", md_view_run(f.world).spawned, 2);

    fixture_act(&f, "slay", 0, first);
    fixture_run(&f, 1);
    assert_true(fixture_alive(&f, fixture_spawn(&f, "dummy", 500, 300)));
    assert_false(fixture_alive(&f, first));
    fixture_destroy(&f);
}

static void test_C2_a_formation_is_a_leader_and_linked_followers(void **state)
{
    (void)state;
    for (int chain = 0; chain <= 1; chain++) {
        fixture f = fixture_with(
            "creature 'boss' { body = 'monster', followers = { { creature = 'minion', count = 3,"
            "  x = 50, y = 10 * var.index, chain = %s, loop = %s } } }"
            "creature 'minion' { body = 'monster', steering = 'escort',"
            "  followers = { { creature = 'minion' } } }",
            chain ? "true" : "false", chain ? "true" : "false");
        md_body_id boss = fixture_spawn(&f, "boss", 300, 300), ids[3];
        expect_equal("followers", fixture_census(&f, "minion", ids, 3), 3);
        for (size_t i = 0; i < MD_COUNT(ids); i++) {
            md_body_view link = fixture_body(&f, chain && i > 0 ? ids[i - 1] : boss);
            expect_equal("link", fixture_body(&f, ids[i]).link, link.id);
            expect_point("post", fixture_body(&f, ids[i]).position, link.position.x + 50,
                         link.position.y + 10 * (float)i);
        }
        expect_equal("the leader's link", fixture_body(&f, boss).link, chain ? ids[2] : 0);
        fixture_place(&f, boss, 300, 500);
        fixture_run(&f, 1);
        expect_point("its post moves with its link", fixture_body(&f, ids[0]).target_point, 350,
                     500);
        fixture_destroy(&f);
    }
}

static void test_C3_a_creatures_state_can_be_read(void **state)
{
    (void)state;
    fixture f =
        fixture_with("creature 'imp' { body = 'monster', speed = 60, bite = 1,"
                     "  steering = 'charge', ranged = { projectile = 'slug', interval = 2 } }"
                     "script 'poke' { damage { to = 'other', amount = 5 } }");
    md_body_id id = fixture_spawn(&f, "imp", 970, 1000);
    fixture_run(&f, 9);
    fixture_act(&f, "poke", 0, id);
    md_body_view imp = fixture_body(&f, id);
    expect_point("position", imp.position, 979, 1000);
    expect_point("velocity", imp.step, 1, 0);
    expect_angle("heading", imp.heading, 0);
    expect_equal("target", imp.target, fixture_player(&f, 0));
    expect_point("target point", imp.target_point, 1000, 1000);
    assert_true(imp.alive && imp.forced && imp.in_contact);
    expect_near("cooldown", imp.cooldown, 1.85);
    expect_near("flash", imp.flash, 1);
    expect_near("health", imp.health, 45);
    expect_near("animation phase", imp.gait, 9);
    expect_equal("tint", imp.tint, 0xffffffff);
    fixture_destroy(&f);
}

static void test_C4_all_creatures_steer_before_any_moves(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'runner' { body = 'monster', speed = 600 }");
    md_body_id one = fixture_spawn(&f, "runner", 300, 300);
    md_body_id two = fixture_spawn(&f, "runner", 500, 300);
    md_stage_steer(f.world, one, &(md_stage_steering){.steering = MD_STEER_ESCORT, .link = two});
    md_stage_steer(f.world, two, &(md_stage_steering){.steering = MD_STEER_ESCORT, .link = one});
    fixture_run(&f, 1);
    expect_point("one's point", fixture_body(&f, one).target_point, 500, 300);
    expect_point("two's point", fixture_body(&f, two).target_point, 300, 300);
    md_body_view turned = fixture_body(&f, two);
    expect_angle("it turned, then moved", turned.step,
                 md_atan2(turned.heading.y, turned.heading.x));
    fixture_destroy(&f);
}

static void test_C4_contact_follows_bounds(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'bolter' { body = 'monster', speed = 1200, bite = 1,"
                             "  turn_rate = 0 }");
    fixture_place(&f, fixture_player(&f, 0), 1970, 1000);
    fixture_spawn(&f, "bolter", 1985, 1000);
    fixture_run(&f, 1);
    expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, ANYBODY), 1);
    fixture_destroy(&f);
}

static void test_C4_all_bite_then_all_shoot_then_all_spawn(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'child' { body = 'monster', on = { start = note('a', 3) } }"
                             "creature 'hydra' { body = 'monster', bite = 1,"
                             "  ranged = { projectile = 'slug', interval = 0, min_range = 0 },"
                             "  spawner = { creature = 'child', first = 0 },"
                             "  on = { bite = note('a', 1), fire = note('a', 2) } }");
    fixture_spawn(&f, "hydra", 978, 1000);
    fixture_spawn(&f, "hydra", 1022, 1000);
    fixture_run(&f, 1);
    expect_equal("order", fixture_variable(&f, "a"), 112233);
    fixture_destroy(&f);
}

static const char biters[] =
    "creature 'biter' { body = 'monster', bite = 3 }"
    "creature 'giant' { body = 'monster', bite = 3, size = 400 }"
    "body 'gangly' { reach = 150 }"; /* which must lengthen nobody else's reach */

static void test_C10_contact_needs_range_and_a_body_that_it_attacks(void **state)
{
    (void)state;
    static const struct {
        const char *name, *creature;
        float distance;
        bool contact;
    } cases[] = {
        {"within reach", "biter", 23.9f, true}, {"beyond it", "biter", 24.1f, false},
        {"a giant", "giant", 93.9f, true},      {"beyond a giant's", "giant", 130, false},
        {"not hostile", "pet", 15, false},
    };
    fixture f = fixture_with("%s creature 'pet' { body = 'hero', bite = 3 }", biters);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_body_id id = fixture_spawn(&f, cases[i].creature, 1000, 1000 + cases[i].distance);
        fixture_run(&f, 1);
        expect_equal(cases[i].name, fixture_body(&f, id).in_contact, cases[i].contact);
        expect_near(cases[i].name, fixture_damage_taken(&f, fixture_player(&f, 0)),
                    cases[i].contact ? 3 : 0);
    }
    fixture_destroy(&f);
}

static void test_C10_a_bite_comes_at_once_and_then_every_half_second(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", biters);
    md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
    expect_equal("first", fixture_run_until(&f, MD_EVENT_BITE, 99), 1);
    for (int i = 0; i < 20; i++)
        expect_equal("next", fixture_run_until(&f, MD_EVENT_BITE, 99), 30);
    expect_equal("victim", fixture_event(&f, MD_EVENT_BITE, biter, 0).other, fixture_player(&f, 0));
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 63);
    fixture_destroy(&f);
}

static void test_C10_stepping_in_and_out_gives_two_bites_a_second(void **state)
{
    (void)state;
    static const int periods[] = {1, 2, 7, 16, 29};
    fixture f = fixture_with("%s", biters);
    for (size_t i = 0; i < MD_COUNT(periods); i++) {
        fixture_restart(&f);
        md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
        int last_bite = -30;
        for (int tick = 0; tick < 300; tick++) {
            bool near = tick / periods[i] % 2 == 0;
            fixture_place(&f, fixture_player(&f, 0), near ? 1000 : 1100, 1000);
            if (fixture_run_until(&f, MD_EVENT_BITE, 1)) {
                expect_between("ticks between bites", tick - last_bite, 30, 31 + periods[i]);
                last_bite = tick;
            }
            expect_equal("flag", fixture_body(&f, biter).in_contact, near);
        }
        expect_between("bites", fixture_count(&f, MD_EVENT_BITE, biter), 5, 10);
    }
    fixture_destroy(&f);
}

static void test_C10_out_of_range_the_timer_runs_down_to_zero_and_no_further(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", biters);
    md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
    fixture_run(&f, 1);
    fixture_place(&f, biter, 500, 1000);
    fixture_run(&f, 150);
    fixture_place(&f, biter, 950, 1000);
    fixture_run(&f, 150);
    fixture_place(&f, biter, 978, 1000);
    expect_equal("on coming back", fixture_run_until(&f, MD_EVENT_BITE, 99), 1);
    expect_equal("with none saved up", fixture_run_until(&f, MD_EVENT_BITE, 99), 30);
    fixture_destroy(&f);
}

static fixture with_gunner(const char *ranged)
{
    return fixture_with("projectile 'bolt' { speed = 60, ghost = true }"
                        "creature 'gunner' { body = 'monster', turn_rate = 0,"
                        "  ranged = { projectile = 'bolt', %s } }",
                        ranged);
}

static void test_C11_a_ranged_creature_fires_each_time_its_cooldown_has_elapsed(void **state)
{
    (void)state;
    fixture f = with_gunner("interval = 1");
    md_body_id gunner = fixture_spawn(&f, "gunner", 800, 1000);
    expect_within("first", fixture_run_until(&f, MD_EVENT_FIRE, 99), 60, 1);
    for (int i = 0; i < 4; i++)
        expect_equal("next", fixture_run_until(&f, MD_EVENT_FIRE, 99), 60);
    md_shot_view shot = md_view_shot(f.world, 0);
    expect_equal("projectile", shot.projectile, fixture_ref(&f, MD_KIND_PROJECTILE, "bolt"));
    expect_equal("owner", shot.owner, gunner);
    md_cause sound_from = fixture_event(&f, MD_EVENT_FIRE, gunner, 0).cause;
    expect_equal("cause", sound_from.kind, MD_KIND_CREATURE);
    expect_equal("cause", sound_from.ref, fixture_ref(&f, MD_KIND_CREATURE, "gunner"));
    fixture_destroy(&f);
}

static void test_C11_it_holds_its_fire_out_of_range_and_saves_up_no_shots(void **state)
{
    (void)state;
    fixture f = with_gunner("interval = 0.5, min_range = 100, max_range = 300");
    md_body_id gunner = fixture_spawn(&f, "gunner", 901, 1000);
    expect_equal("too near", fixture_run_until(&f, MD_EVENT_FIRE, 99), 0);
    fixture_place(&f, gunner, 699, 1000);
    expect_equal("too far", fixture_run_until(&f, MD_EVENT_FIRE, 99), 0);
    fixture_place(&f, gunner, 701, 1000);
    expect_equal("in range", fixture_run_until(&f, MD_EVENT_FIRE, 99), 1);
    expect_within("next", fixture_run_until(&f, MD_EVENT_FIRE, 99), 30, 1);
    fixture_act(&f, "slay", 0, fixture_player(&f, 0));
    expect_equal("with no target", fixture_run_until(&f, MD_EVENT_FIRE, 99), 0);
    fixture_destroy(&f);
}

static void test_C11_it_fires_the_way_it_faces_unless_it_aims(void **state)
{
    (void)state;
    for (int aimed = 0; aimed <= 1; aimed++) {
        fixture f = with_gunner(aimed ? "aimed = true" : "");
        fixture_spawn(&f, "gunner", 1000, 800);
        fixture_run_until(&f, MD_EVENT_FIRE, 99);
        expect_angle("direction", md_view_shot(f.world, 0).direction, aimed ? MD_PI / 2 : 0);
        fixture_destroy(&f);
    }
}

static void test_C13_events_name_the_body_type_whose_sounds_and_corpse_they_need(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", biters);
    md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
    fixture_run(&f, 1);
    fixture_act(&f, "slay", 0, biter);
    fixture_run(&f, 1);
    static const md_event_kind kinds[] = {MD_EVENT_BITE, MD_EVENT_HURT, MD_EVENT_DEATH};
    for (size_t i = 0; i < MD_COUNT(kinds); i++) {
        expect_equal("kind", md_event_ref_kind(kinds[i]), MD_KIND_BODY);
        expect_equal(md_event_name(kinds[i]), fixture_event(&f, kinds[i], biter, 0).ref,
                     fixture_ref(&f, MD_KIND_BODY, "monster"));
    }
    fixture_destroy(&f);
}

static void test_C13_the_gait_follows_the_distance_walked_for_the_size(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "creature 'big' { body = 'monster', size = 100, speed = 60, steering = 'charge' }"
        "status 'stuck' { stats = { pinned = true } }");
    md_body_id big = fixture_spawn(&f, "big", 300, 1000);
    float start = fixture_body(&f, big).gait;
    fixture_run(&f, 60);
    fixture_grant(&f, big, "stuck");
    fixture_run(&f, 60);
    expect_within("gait", fixture_body(&f, big).gait - start, 30, 0.2);
    fixture_destroy(&f);
}

static void test_C2_a_tint_drawn_at_random_changes_no_result(void **state)
{
    (void)state;
    uint64_t hashes[2];
    for (size_t i = 0; i < MD_COUNT(hashes); i++) {
        fixture f = fixture_with("patch.creature 'dummy' { tint = { red = %s } }",
                                 i ? "random(0, 1)" : "1");
        fixture_spawn(&f, "dummy", 300, 300);
        hashes[i] = md_world_hash(f.world);
        fixture_destroy(&f);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void test_C10_a_player_with_a_bite_bites_the_nearest_enemy_within_reach(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'feral' { seconds = 1.2, stats = { bite = 7 } } creature "
                             "'friend' { body = 'hero' }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id farther = fixture_spawn(&f, "dummy", 1023, 1000),
               nearest = fixture_spawn(&f, "dummy", 979, 1000);
    md_body_id friend = fixture_spawn(&f, "friend", 1000, 1005);
    fixture_run(&f, 30);
    fixture_grant(&f, player, "feral");
    fixture_run(&f, 120);
    expect_near("three bites", fixture_damage_taken(&f, nearest), 21);
    expect_equal("the farther", fixture_damage_taken(&f, farther), 0);
    expect_equal("a friend", fixture_damage_taken(&f, friend), 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C1_variants_are_templates_over_one_body_type),
        cmocka_unit_test(test_C2_a_spawn_is_filled_from_its_template_field_by_field),
        cmocka_unit_test(test_C2_the_heading_is_random_unless_given),
        cmocka_unit_test(test_C2_a_full_pool_refuses_the_spawn_and_harms_nothing),
        cmocka_unit_test(test_C2_a_formation_is_a_leader_and_linked_followers),
        cmocka_unit_test(test_C3_a_creatures_state_can_be_read),
        cmocka_unit_test(test_C4_all_creatures_steer_before_any_moves),
        cmocka_unit_test(test_C4_contact_follows_bounds),
        cmocka_unit_test(test_C4_all_bite_then_all_shoot_then_all_spawn),
        cmocka_unit_test(test_C10_contact_needs_range_and_a_body_that_it_attacks),
        cmocka_unit_test(test_C10_a_bite_comes_at_once_and_then_every_half_second),
        cmocka_unit_test(test_C10_stepping_in_and_out_gives_two_bites_a_second),
        cmocka_unit_test(test_C10_out_of_range_the_timer_runs_down_to_zero_and_no_further),
        cmocka_unit_test(test_C11_a_ranged_creature_fires_each_time_its_cooldown_has_elapsed),
        cmocka_unit_test(test_C11_it_holds_its_fire_out_of_range_and_saves_up_no_shots),
        cmocka_unit_test(test_C11_it_fires_the_way_it_faces_unless_it_aims),
        cmocka_unit_test(test_C13_events_name_the_body_type_whose_sounds_and_corpse_they_need),
        cmocka_unit_test(test_C13_the_gait_follows_the_distance_walked_for_the_size),
        cmocka_unit_test(test_C2_a_tint_drawn_at_random_changes_no_result),
        cmocka_unit_test(test_C10_a_player_with_a_bite_bites_the_nearest_enemy_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
