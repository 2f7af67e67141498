/* The short cuts that keep a great crowd cheap: that they find what a plain search would, and what
 * they do in a crush (C15). */
#include "core/random.h"
#include "support/fixture.h"

#define SIDE 40 /* cells */
#define PILE 4000

static md_vec anywhere(md_rng *rng, float low, float high)
{
    float x = md_rng_between(rng, low, high);
    return (md_vec){x, md_rng_between(rng, low, high)};
}

static fixture among_rocks(md_rng *rng, float share, const char *lua)
{
    char map[SIDE * (SIDE + 1) + 1] = "";
    for (size_t i = 0; i < sizeof map - 1; i++)
        map[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : (md_rng_chance(rng, share) ? '#' : '.'));
    map[0] = '@';
    return fixture_on(map, "%s", lua);
}

/* Whether a line passes through the inside of a cell, grown all round by `margin`. */
static bool crosses(md_vec a, md_vec b, md_spot cell, float margin)
{
    md_vec off = md_sub(md_scale(md_add(a, b), 0.5f), md_spot_middle(cell));
    md_vec half = md_scale(md_sub(b, a), 0.5f);
    float reach = MD_CELL * 0.5f + margin;
    return md_abs(off.x) < reach + md_abs(half.x) && md_abs(off.y) < reach + md_abs(half.y) &&
           md_abs(md_cross(off, half)) < reach * (md_abs(half.x) + md_abs(half.y));
}

static bool meets_wall(const fixture *f, md_vec a, md_vec b, float margin)
{
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        md_spot cell = {i % SIDE, i / SIDE};
        if (crosses(a, b, cell, margin) && md_view_cell(f->world, cell.column, cell.line).solid)
            return true;
    }
    return false;
}

static void test_a_line_is_clear_just_when_it_meets_no_wall(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(1, 0);
    uint32_t clear = 0, blocked = 0;
    for (uint32_t round = 0; round < fixture_sweep_size(4, 40); round++) {
        fixture f = among_rocks(&rng, round % 2 ? 0.1f : 0.005f, "");
        for (int i = 0; i < 1500; i++) {
            md_vec a = anywhere(&rng, -100, SIDE * MD_CELL + 100);
            float reach = i % 2 ? 60 : 500;
            md_vec b = md_add(a, anywhere(&rng, -reach, reach));
            bool is_clear = md_view_clear_share(f.world, a, b) == 1;
            assert_true(is_clear ? !meets_wall(&f, a, b, -0.01f) : meets_wall(&f, a, b, 0.01f));
            ++*(is_clear ? &clear : &blocked);
        }
        fixture_destroy(&f);
    }
    assert_true(clear > 1000 && blocked > 1000);
}

static md_body_id nearest_in_sight(const fixture *f, md_body_view from, float sight)
{
    md_body_id best = 0;
    for (uint32_t row = 0; row < md_view_bodies(f->world).count; row++) {
        md_body_view other = md_view_body_at(f->world, row);
        float distance = md_distance(from.position, other.position);
        if (other.id && distance < sight && md_view_hostile(f->world, from.id, other.id) &&
            md_view_clear_share(f->world, from.position, other.position) == 1) {
            best = other.id;
            sight = distance;
        }
    }
    return best;
}

/* The sights are within one zone of the grid, within two, and beyond. */
static void test_C5_each_of_a_crowd_finds_the_enemy_that_a_plain_search_does(void **state)
{
    (void)state;
    static const float sights[] = {150, 350, 700};
    md_rng rng = md_rng_keyed(2, 0);
    for (size_t i = 0; i < MD_COUNT(sights); i++) {
        char lua[300];
        snprintf(lua, sizeof lua,
                 "patch.body 'monster' { sight = %g } creature 'ally' { body = 'hero' }"
                 "creature 'big_ally' { body = 'hero', size = 300 }",
                 (double)sights[i]);
        fixture f = among_rocks(&rng, 0.04f, lua);
        for (int n = 0; n < 600; n++)
            fixture_spawn_facing(&f, n % 40 ? "dummy" : (n % 80 ? "ally" : "big_ally"),
                                 anywhere(&rng, 80, SIDE * MD_CELL - 80), 0);
        fixture_run(&f, 1);
        md_body_id ids[600];
        uint32_t found = 0;
        for (uint32_t n = 0, count = fixture_census(&f, "dummy", ids, 600); n < count; n++) {
            md_body_view body = fixture_body(&f, ids[n]);
            md_body_id seen = nearest_in_sight(&f, body, sights[i]);
            assert_int_equal(body.target, seen ? seen : fixture_player(&f, 0));
            found += seen != 0;
        }
        assert_true(found > 100);
        fixture_destroy(&f);
    }
}

static fixture with_pile(const char *creature, float x)
{
    fixture f = fixture_with("patch.mode 'bare' { limits = { creatures = 5000 } }"
                             "patch.creature 'hero' { health = 1e6 }"
                             "creature 'biter' { body = 'monster', bite = 1 }"
                             "creature 'ally' { body = 'hero' }"
                             "status 'bomber' { every = { { blast { x = 100, radius = 50, amount = "
                             "1, falloff = 0 } } } }");
    for (int i = 0; i < PILE; i++)
        fixture_spawn(&f, creature, x, 1000);
    return f;
}

static void test_C15_a_shot_still_hits_a_crush_and_an_enemy_still_sees_it(void **state)
{
    (void)state;
    fixture f = with_pile("dummy", 1100);
    md_body_id ally = fixture_spawn(&f, "ally", 1100, 1100);
    fixture_shoot(&f, 1100, 1000);
    fixture_run(&f, 12);
    assert_int_equal(fixture_count(&f, MD_EVENT_IMPACT, ANYBODY), 1);
    assert_int_equal(fixture_body(&f, fixture_body(&f, ally).target).creature,
                     fixture_ref(&f, MD_KIND_CREATURE, "dummy"));
    fixture_destroy(&f);
}

static void test_C15_a_players_blast_reaches_all_of_a_crush(void **state)
{
    (void)state;
    fixture f = with_pile("dummy", 1100);
    fixture_run(&f, 1);
    md_stage_give(f.world, fixture_player(&f, 0), fixture_cause(&f, MD_KIND_STATUS, "bomber"));
    fixture_run(&f, 1);
    static md_body_id ids[PILE];
    assert_int_equal(fixture_census(&f, "dummy", ids, PILE), PILE);
    for (int i = 0; i < PILE; i++)
        expect_equal("damage", fixture_damage_taken(&f, ids[i]), 1);
    fixture_destroy(&f);
}

static void test_C15_the_bites_of_a_crush_are_spread_out_and_none_is_lost(void **state)
{
    (void)state;
    fixture f = with_pile("biter", 1005);
    md_body_id player = fixture_player(&f, 0);
    fixture_run(&f, 1);
    expect_equal("at first", fixture_damage_taken(&f, player), PILE / 16.0);
    fixture_run(&f, 15);
    expect_equal("in 16 ticks", fixture_damage_taken(&f, player), PILE);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_line_is_clear_just_when_it_meets_no_wall),
        cmocka_unit_test(test_C5_each_of_a_crowd_finds_the_enemy_that_a_plain_search_does),
        cmocka_unit_test(test_C15_a_shot_still_hits_a_crush_and_an_enemy_still_sees_it),
        cmocka_unit_test(test_C15_a_players_blast_reaches_all_of_a_crush),
        cmocka_unit_test(test_C15_the_bites_of_a_crush_are_spread_out_and_none_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
