/* Rules D: what a shot hits, and the damage door. */
#include "support/fixture.h"

/* One shot along +x, and time for it to fly out of the world. */
static void shoot_east(fixture *f)
{
    fixture_shoot(f, 2000, 1000);
    fixture_run(f, 110);
}

static void test_D1_a_shot_hits_where_the_circles_overlap_at_any_speed(void **state)
{
    (void)state;
    static const int speeds[] = {600, 3000, 20000};
    static const struct {
        const char *name, *creature;
        float x, y, want;
    } cases[] = {
        {"dead ahead", "dummy", 1500, 1000, 10},    {"grazed", "dummy", 1503, 1012.8f, 10},
        {"just missed", "dummy", 1500, 1013.2f, 0}, {"behind", "dummy", 970, 1000, 0},
        {"tiny", "speck", 1507, 1003, 10},          {"a giant grazed", "giant", 1500, 898, 10},
        {"a giant missed", "giant", 1500, 896, 0},
    };
    for (size_t s = 0; s < MD_COUNT(speeds); s++) {
        fixture f = fixture_with("patch.projectile 'slug' { speed = %d, radius = 3 }"
                                 "creature 'speck' { body = 'monster', size = 5 }"
                                 "creature 'giant' { body = 'monster', size = 500 }",
                                 speeds[s]);
        for (size_t i = 0; i < MD_COUNT(cases); i++) {
            fixture_restart(&f);
            md_body_id id = fixture_spawn(&f, cases[i].creature, cases[i].x, cases[i].y);
            shoot_east(&f);
            expect_near(cases[i].name, fixture_damage_taken(&f, id), cases[i].want);
            expect_equal("shots left", md_view_shot_count(f.world), 0);
        }
        fixture_destroy(&f);
    }
}

static void test_D1_a_shot_that_starts_inside_a_body_hits_it(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1008, 1000);
    shoot_east(&f);
    expect_near("damage", fixture_damage_taken(&f, dummy), 10);
    fixture_destroy(&f);
}

static void test_D1_the_first_body_on_the_path_is_hit_first(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.projectile 'slug' { speed = 20000 }"
                             "creature 'giant' { body = 'monster', size = 400 }");
    md_body_id far = fixture_spawn(&f, "dummy", 1300, 1000);
    md_body_id near = fixture_spawn(&f, "dummy", 1150, 1000);
    shoot_east(&f);
    expect_near("near", fixture_damage_taken(&f, near), 10);
    expect_near("far", fixture_damage_taken(&f, far), 0);
    expect_point("impact", fixture_event(&f, MD_EVENT_IMPACT, near, 0).position, 1139, 1000);

    md_body_id giant = fixture_spawn(&f, "giant", 1200, 1000);
    shoot_east(&f);
    expect_near("its centre is farther, its rim nearer", fixture_damage_taken(&f, giant), 10);
    expect_near("shielded by it", fixture_damage_taken(&f, near), 10);
    fixture_destroy(&f);
}

static void test_D1_a_shot_spares_its_owner(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { player_friendly_fire = true }"
                             "patch.projectile 'slug' { speed = 30, radius = 40 }"
                             "script 'spit' { fire { projectile = 'slug', at = 'self' } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    fixture_act(&f, "spit", dummy, 0);
    shoot_east(&f);
    expect_equal("in flight", md_view_shot_count(f.world), 2);
    expect_equal("hurt", fixture_count(&f, MD_EVENT_HURT, ANYBODY), 0);
    fixture_destroy(&f);
}

static void test_D1_a_mode_says_whether_shots_hit_their_own_side(void **state)
{
    (void)state;
    for (int players = 0; players <= 1; players++) {
        fixture f = fixture_with(
            "patch.mode 'bare' { player_friendly_fire = %s, creature_friendly_fire = %s }"
            "script 'spit' { fire { projectile = 'slug', at = 'self', toward = 'players' } }",
            players ? "true" : "false", players ? "false" : "true");
        f.setup.players = 2;
        fixture_restart(&f);
        md_body_id friend = fixture_player(&f, 1);
        fixture_place(&f, fixture_player(&f, 0), 1000, 1000);
        fixture_place(&f, friend, 1100, 1000);
        md_body_id between = fixture_spawn(&f, "dummy", 1200, 1000);
        shoot_east(&f);
        expect_near("a player's friend", fixture_damage_taken(&f, friend), players ? 10 : 0);
        expect_near("behind the friend", fixture_damage_taken(&f, between), players ? 0 : 10);

        fixture_forget(&f);
        fixture_act(&f, "spit", fixture_spawn(&f, "dummy", 1300, 1000), 0);
        fixture_run(&f, 60);
        expect_equal("a creature's kin", fixture_count(&f, MD_EVENT_HURT, between),
                     players ? 0 : 2);
        expect_equal("behind the kin", fixture_count(&f, MD_EVENT_HURT, friend), players ? 2 : 0);
        fixture_destroy(&f);
    }
}

static void test_D2_every_loss_of_health_passes_the_door_with_its_type_and_source(void **state)
{
    (void)state;
    static const struct {
        const char *name, *attacker;
    } cases[] = {
        {"a shot", "on = { start = fire { projectile = 'flame', toward = 'players' } }"},
        {"a bite", "bite = 10"},
        {"a blast",
         "on = { start = blast { radius = 99, amount = 10, falloff = 0, type = 'fire' } }"},
        {"a status", "on = { start = grant { to = 'players', status = 'burn' } }"},
        {"a rule", "on = { start = damage { to = 'players', amount = 10, type = 'fire' } }"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "damage_type 'fire' {} patch.body 'monster' { bite_type = 'fire' }"
            "projectile 'flame' { damage = 10, type = 'fire' }"
            "status 'burn' { seconds = 0.25, damage = { per_second = 40, type = 'fire' } }"
            "status 'dry' { taken = { fire = 3 } }"
            "creature 'attacker' { body = 'monster', %s }",
            cases[i].attacker);
        md_body_id player = fixture_player(&f, 0);
        fixture_grant(&f, player, "dry");
        fixture_run(&f, 1);
        for (int round = 1; round <= 4; round++) {
            md_body_id attacker = fixture_spawn(&f, "attacker", 978, 1000);
            fixture_run(&f, 20);
            if (round < 4)
                expect_near(cases[i].name, fixture_damage_taken(&f, player), 30 * round);
            else
                expect_equal(cases[i].name, fixture_event(&f, MD_EVENT_DEATH, player, 0).other,
                             attacker);
            fixture_place(&f, attacker, 100, 100);
        }
        fixture_destroy(&f);
    }
}

static const char door[] =
    "damage_type 'fire' {} damage_type 'ice' {} patch.projectile 'slug' { type = 'fire' }"
    "script 'touch' { damage { to = 'other', amount = 10, type = 'fire' } }"
    "script 'sure' { damage { to = 'other', amount = 10, type = 'fire', no_dodge = true } }"
    "script 'pure' { damage { to = 'other', amount = 10, type = 'fire', pure = true } }";

static void test_D3_the_door_multiplies_every_factor_that_applies(void **state)
{
    (void)state;
    static const struct {
        const char *name, *attacker, *victim, *body;
        float want;
    } cases[] = {
        {"none", "", "", "", 10},
        {"the attacker's", "stats = { damage_dealt = 2 }", "", "", 20},
        {"the attacker's, by type", "dealt = { fire = 3, ice = 9 }", "", "", 30},
        {"the victim's", "", "stats = { damage_taken = 0.5 }", "", 5},
        {"the victim's, by type", "", "taken = { fire = 1.5, ice = 9 }", "", 15},
        {"on the wrong bodies", "taken = { fire = 3 }", "dealt = { fire = 3 }", "", 10},
        {"resistance", "", "", "taken = { fire = 0.25, ice = 9 }", 2.5f},
        {"immunity", "stats = { damage_dealt = 1e6 }", "", "taken = { fire = 0 }", 0},
        {"all together", "stats = { damage_dealt = 2 }, dealt = { fire = 3 }",
         "stats = { damage_taken = 0.5 }, taken = { fire = 5 }",
         "taken = { fire = 0.25 }, weak_spots = { { factor = 7 } }", 262.5f},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("%s status 'his' { %s } status 'its' { %s }"
                                 "patch.body 'monster' { %s }",
                                 door, cases[i].attacker, cases[i].victim, cases[i].body);
        md_body_id player = fixture_player(&f, 0);
        md_body_id dummy = fixture_spawn(&f, "dummy", 1100, 1000);
        fixture_grant(&f, player, "his");
        fixture_grant(&f, dummy, "its");
        shoot_east(&f);
        expect_near(cases[i].name, fixture_damage_taken(&f, dummy), cases[i].want);
        fixture_act(&f, "pure", player, dummy);
        expect_near("and pure damage", fixture_damage_taken(&f, dummy), cases[i].want + 10);
        fixture_destroy(&f);
    }
}

static void test_D3_a_dodge_or_a_shield_comes_first_and_leaves_no_mark(void **state)
{
    (void)state;
    static const struct {
        const char *stat, *script;
        float want;
    } cases[] = {
        {"dodge", "touch", 0},    {"dodge", "sure", 10},   {"dodge", "pure", 10},
        {"shielded", "touch", 0}, {"shielded", "sure", 0}, {"shielded", "pure", 10},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f =
            fixture_with("%s status 'ward' { stats = { %s = 1 }, on = { hurt = tally('a') } }",
                         door, cases[i].stat);
        md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
        fixture_grant(&f, dummy, "ward");
        fixture_run(&f, 1);
        fixture_act(&f, cases[i].script, fixture_player(&f, 0), dummy);
        bool hurt = cases[i].want > 0;
        expect_near(cases[i].script, fixture_damage_taken(&f, dummy), cases[i].want);
        expect_equal("flash", fixture_body(&f, dummy).flash > 0, hurt);
        expect_equal("hurt rules", fixture_variable(&f, "a"), hurt);
        expect_equal("blocks", fixture_count(&f, MD_EVENT_BLOCK, dummy), !hurt);
        fixture_destroy(&f);
    }
}

static void test_D3_each_hit_in_one_tick_is_dodged_by_its_own_draw(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { pellets = 200 }"
                             "patch.projectile 'slug' { damage = 1 }"
                             "status 'nimble' { stats = { dodge = 0.25 } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1100, 1000);
    fixture_grant(&f, dummy, "nimble");
    shoot_east(&f);
    expect_between("hits", fixture_damage_taken(&f, dummy), 130, 170);
    fixture_destroy(&f);
}

static void test_D3_a_hit_starts_a_flash_that_fades(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", door);
    md_body_id ids[] = {fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500)};
    for (size_t i = 0; i < MD_COUNT(ids); i++) {
        expect_equal("before", fixture_body(&f, ids[i]).flash, 0);
        fixture_act(&f, "touch", 0, ids[i]);
        expect_near("at once", fixture_body(&f, ids[i]).flash, 1);
        expect_near("amount", fixture_event(&f, MD_EVENT_HURT, ids[i], 0).amount, 10);
        fixture_run(&f, 6);
        expect_within("half way", fixture_body(&f, ids[i]).flash, 0.5, 0.1);
        fixture_run(&f, 7);
        expect_equal("after", fixture_body(&f, ids[i]).flash, 0);
    }
    fixture_destroy(&f);
}

static void test_D3_an_invulnerable_player_loses_no_health(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'ache' { damage = { per_second = 20 } }");
    f.setup.invulnerable = true;
    fixture_restart(&f);
    md_body_id player = fixture_player(&f, 0);
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    fixture_grant(&f, player, "ache");
    fixture_act(&f, "slay", 0, player);
    fixture_act(&f, "slay", 0, dummy);
    fixture_run(&f, 10);
    expect_equal("damage", fixture_damage_taken(&f, player), 0);
    assert_false(fixture_alive(&f, dummy));
    fixture_destroy(&f);
}

static void test_D4_a_weak_spot_is_an_arc_of_the_body(void **state)
{
    (void)state;
    /* The shot strikes the body's west side. */
    static const struct {
        const char *name;
        float heading, want;
    } cases[] = {
        {"the face", MD_PI, 20},
        {"the face's edge", MD_PI + 0.45f, 20},
        {"just past it", MD_PI + 0.55f, 10},
        {"the right side", MD_PI / 2, 50},
        {"the left side", 3 * MD_PI / 2, 10},
        {"the back, where two spots overlap", 0, 30},
    };
    fixture f = fixture_with("patch.creature 'dummy' { turn_rate = 0 }"
                             "patch.body 'monster' { weak_spots = {"
                             "  { angle = 0, arc = 1, factor = 2 },"
                             "  { angle = 1.57, arc = 0.5, factor = 5 },"
                             "  { angle = 3.14, arc = 1, factor = 3 },"
                             "  { angle = -3.14, arc = 1, factor = 4 } } }");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_body_id id = fixture_spawn_facing(&f, "dummy", (md_vec){1100, 1000}, cases[i].heading);
        shoot_east(&f);
        expect_near(cases[i].name, fixture_damage_taken(&f, id), cases[i].want);
        expect_equal(cases[i].name, fixture_event(&f, MD_EVENT_HURT, id, 0).flags,
                     MD_EVENT_DIRECT | (cases[i].want > 10 ? MD_EVENT_WEAK_SPOT : 0));
    }
    fixture_destroy(&f);
}

static void test_D4_a_weak_spot_is_found_by_its_share_of_direct_hits(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { pellets = 200 }"
                             "patch.projectile 'slug' { damage = 1 }"
                             "patch.creature 'dummy' { health = 1e4 }"
                             "patch.body 'monster' { weak_spots = { { chance = 0.05 } } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1100, 1000);
    f.input[0] = (md_input){.buttons = MD_BUTTON_FIRE, .aim_x = 2000, .aim_y = 1000};
    fixture_run(&f, 60);
    expect_between("doubled, of 1,000", fixture_damage_taken(&f, dummy) - 1000, 30, 70);
    fixture_destroy(&f);
}

static void test_D4_bites_blasts_and_rules_find_no_weak_spot(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.body 'hero' { weak_spots = { { factor = 5 } } }"
                             "creature 'biter' { body = 'monster', bite = 1, on = { start = {"
                             "  blast { radius = 99, amount = 2, falloff = 0 },"
                             "  damage { to = 'players', amount = 4 } } } }");
    fixture_spawn(&f, "biter", 978, 1000);
    fixture_run(&f, 2);
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 7);
    fixture_destroy(&f);
}

static void test_D2_a_death_names_the_definition_behind_it(void **state)
{
    (void)state;
    static const struct {
        md_kind kind;
        const char *id, *lua;
    } cases[] = {
        {MD_KIND_WEAPON, "gun", "patch.weapon 'gun' { on = { fire = doom } }"},
        {MD_KIND_WEAPON, "gun", "patch.projectile 'slug' { on = { hit = doom } }"},
        {MD_KIND_CREATURE, "prey", "patch.creature 'prey' { on = { death = doom } }"},
        {MD_KIND_CREATURE, "prey", "patch.creature 'prey' { drops = doom }"},
        {MD_KIND_MODE, "bare", "patch.mode 'bare' { drops = doom }"},
        {MD_KIND_ITEM, "rock", "patch.item 'rock' { on = { pickup = doom } }"},
        {MD_KIND_PERK, "knack", "patch.perk 'knack' { on = { pick = doom } }"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("local doom = damage { to = 'players', amount = 1e6 }"
                                 "creature 'prey' { body = 'monster', health = 1 }"
                                 "item 'rock' {} perk 'knack' {} %s",
                                 cases[i].lua);
        fixture_spawn(&f, "prey", 1100, 1000);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_ITEM, "rock");
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "knack");
        shoot_east(&f);
        md_cause cause = md_view_player(f.world, 0).killed_by;
        expect_equal(cases[i].lua, cause.kind, cases[i].kind);
        expect_equal(cases[i].lua, cause.ref, fixture_ref(&f, cases[i].kind, cases[i].id));
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_D1_a_shot_hits_where_the_circles_overlap_at_any_speed),
        cmocka_unit_test(test_D1_a_shot_that_starts_inside_a_body_hits_it),
        cmocka_unit_test(test_D1_the_first_body_on_the_path_is_hit_first),
        cmocka_unit_test(test_D1_a_shot_spares_its_owner),
        cmocka_unit_test(test_D1_a_mode_says_whether_shots_hit_their_own_side),
        cmocka_unit_test(test_D2_every_loss_of_health_passes_the_door_with_its_type_and_source),
        cmocka_unit_test(test_D3_the_door_multiplies_every_factor_that_applies),
        cmocka_unit_test(test_D3_a_dodge_or_a_shield_comes_first_and_leaves_no_mark),
        cmocka_unit_test(test_D3_each_hit_in_one_tick_is_dodged_by_its_own_draw),
        cmocka_unit_test(test_D3_a_hit_starts_a_flash_that_fades),
        cmocka_unit_test(test_D3_an_invulnerable_player_loses_no_health),
        cmocka_unit_test(test_D4_a_weak_spot_is_an_arc_of_the_body),
        cmocka_unit_test(test_D4_a_weak_spot_is_found_by_its_share_of_direct_hits),
        cmocka_unit_test(test_D4_bites_blasts_and_rules_find_no_weak_spot),
        cmocka_unit_test(test_D2_a_death_names_the_definition_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
