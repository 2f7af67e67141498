/* Rules F1 to F6: who is hostile to whom. */
#include "support/fixture.h"

#include <stdio.h>

static const char factions[] =
    "faction 'cats' { hostile = { 'mice', 'birds' } }"
    "faction 'dogs' { hostile = { 'cats', 'birds' }, friendly = { 'sheep' } }"
    "faction 'mice' { friendly = { 'birds' } } faction 'birds' { friendly = { 'mice' } }"
    "faction 'sheep' { friendly = { 'dogs' } }";

static bool hostile(const char *a, const char *b)
{
    fixture f = fixture_with("%s body 'a' { factions = { %s } } creature 'a' { body = 'a' }"
                             "body 'b' { factions = { %s } } creature 'b' { body = 'b' }",
                             factions, a, b);
    md_body_id first = fixture_spawn(&f, "a", 300, 300);
    md_body_id second = fixture_spawn(&f, "b", 400, 300);
    fixture_run(&f, 16);
    bool answer = md_view_hostile(f.world, first, second);
    expect_equal("target", fixture_body(&f, first).target, answer ? second : 0);
    fixture_destroy(&f);
    return answer;
}

static void test_F1_a_status_replaces_the_whole_set_while_it_lasts(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'charmed' { seconds = 1, factions = { 'good' } }"
                             "creature 'biter' { body = 'monster', bite = 5 }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
    md_body_id dummy = fixture_spawn(&f, "dummy", 956, 1000);
    fixture_run(&f, 20);
    fixture_grant(&f, biter, "charmed");
    fixture_forget(&f);
    fixture_run(&f, 59);
    assert_false(md_view_hostile(f.world, biter, player) ||
                 md_view_hostile(f.world, player, biter));
    assert_true(md_view_hostile(f.world, biter, dummy) && md_view_hostile(f.world, dummy, biter));
    expect_equal("bites on its new friend", fixture_count(&f, MD_EVENT_HURT, player), 0);
    expect_equal("bites on its old one", fixture_count(&f, MD_EVENT_HURT, dummy), 2);
    fixture_run(&f, 2);
    assert_true(md_view_hostile(f.world, biter, player));
    assert_false(md_view_hostile(f.world, biter, dummy));
    fixture_destroy(&f);
}

static void test_F2_stances_are_one_way_and_neutral_by_default(void **state)
{
    (void)state;
    assert_true(hostile("'cats'", "'mice'"));
    assert_false(hostile("'mice'", "'cats'"));
    assert_false(hostile("'cats'", "'dogs'"));
    assert_false(hostile("'dogs'", "'sheep'"));
}

static void test_F2_a_body_without_a_faction_is_neutral_both_ways(void **state)
{
    (void)state;
    assert_false(hostile("", "'mice'"));
    assert_false(hostile("'cats'", ""));
    assert_false(hostile("", ""));
}

static void test_F3_a_shared_faction_keeps_the_peace(void **state)
{
    (void)state;
    assert_false(hostile("'cats'", "'cats'"));
    assert_false(hostile("'cats'", "'cats', 'mice'"));
}

static void test_F3_one_friendly_stance_keeps_the_peace(void **state)
{
    (void)state;
    assert_true(hostile("'dogs'", "'birds', 'mice'"));
    assert_false(hostile("'dogs'", "'birds', 'sheep'"));
    assert_false(hostile("'cats', 'dogs'", "'birds', 'sheep'"));
}

static void
test_F3_every_faction_of_the_one_must_be_hostile_to_some_faction_of_the_other(void **state)
{
    (void)state;
    assert_true(hostile("'cats', 'dogs'", "'birds'"));
    assert_false(hostile("'cats', 'dogs'", "'mice'"));
    assert_true(hostile("'cats', 'dogs'", "'mice', 'birds'"));
    assert_false(hostile("'cats', 'sheep'", "'mice'"));
}

static void test_F6_creatures_hunt_and_bite_the_creatures_that_they_are_hostile_to(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s body 'cat' { factions = { 'cats' } } body 'mouse' { factions = { 'mice' } }"
        "creature 'cat' { body = 'cat', speed = 120, bite = 30, steering = 'charge' }"
        "creature 'mouse' { body = 'mouse', bite = 30 }",
        factions);
    md_body_id cat = fixture_spawn(&f, "cat", 800, 1000);
    md_body_id mouse = fixture_spawn(&f, "mouse", 1050, 1000);
    fixture_run(&f, 240);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, mouse, 0).other, cat);
    expect_equal("others hurt", fixture_count(&f, MD_EVENT_HURT, ANYBODY), 2);
    fixture_destroy(&f);
}

static void test_F5_a_stance_that_a_rule_sets_holds_from_the_next_tick(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.creature 'dummy' { bite = 1 } patch.mode 'bare' { crowd = { bite_interval = 0 } }"
        "patch.weapon 'gun' { on = { fire = stance { of = 'evil', toward = 'good', becomes = "
        "'friendly' },"
        "  reload = stance { of = 'evil', toward = 'good', becomes = 'hostile' } } }");
    md_ref good = fixture_ref(&f, MD_KIND_FACTION, "good"),
           evil = fixture_ref(&f, MD_KIND_FACTION, "evil");
    md_body_id dummy = fixture_spawn(&f, "dummy", 980, 1000);
    fixture_shoot(&f, 2000, 1000);
    expect_equal("bites in the tick of the truce", fixture_count(&f, MD_EVENT_BITE, dummy), 1);
    expect_equal("stance", md_view_stance(f.world, evil, good), MD_STANCE_FRIENDLY);
    expect_equal("the other way", md_view_stance(f.world, good, evil), MD_STANCE_HOSTILE);
    fixture_run(&f, 1);
    expect_equal("target", fixture_body(&f, dummy).target, 0);
    fixture_tap(&f, MD_BUTTON_RELOAD);
    expect_equal("bites a tick after it ends", fixture_count(&f, MD_EVENT_BITE, dummy), 2);
    fixture_destroy(&f);
}

#define FACTIONS 4
#define SETS (1u << FACTIONS)

/* F3, word for word, over sets of the factions f0 to f3. */
static bool is_hostile_by_the_rule(const fixture *f, uint32_t a, uint32_t b)
{
    md_ref first = fixture_ref(f, MD_KIND_FACTION, "f0");
    bool answer = a != 0 && (a & b) == 0;
    for (uint32_t own = 0; own < FACTIONS; own++) {
        bool has_enemy = false;
        for (uint32_t theirs = 0; theirs < FACTIONS && (a >> own & 1); theirs++) {
            md_stance stance =
                md_view_stance(f->world, (md_ref)(first + own), (md_ref)(first + theirs));
            answer &= !(b >> theirs & 1) || stance != MD_STANCE_FRIENDLY;
            has_enemy |= (b >> theirs & 1) && stance == MD_STANCE_HOSTILE;
        }
        answer &= has_enemy || !(a >> own & 1);
    }
    return answer;
}

/* Each tick draws every stance anew, and there is a body of each set of factions. */
static fixture with_shifting_stances(md_body_id bodies[SETS])
{
    fixture f = fixture_with(
        "local draws = {} for of = 0, 3 do faction('f' .. of) { hostile = { 'good' } } for toward "
        "= 0, 3 do if of ~= toward then"
        "  local function to(becomes, weight) return stance { of = 'f' .. of, toward = 'f' .. "
        "toward, becomes = becomes, weight = weight } end"
        "  draws[#draws + 1] = choose { to('hostile', 3), to('neutral', 1), to('friendly', 1) } "
        "end end end "
        "for set = 0, 15 do local list = {} for n = 0, 3 do if set >> n & 1 == 1 then list[#list + "
        "1] = 'f' .. n end end"
        "  body('b' .. set) { factions = list } creature('c' .. set) { body = 'b' .. set } end "
        "patch.mode 'bare' { every = { { actions = draws } } }");
    for (uint32_t set = 0; set < SETS; set++) {
        char id[8];
        (void)snprintf(id, sizeof id, "c%u", set);
        bodies[set] = fixture_spawn(&f, id, 100, 100);
    }
    return f;
}

static void test_F3_hostility_follows_the_rule_under_any_stances(void **state)
{
    (void)state;
    md_body_id bodies[SETS];
    fixture f = with_shifting_stances(bodies);
    for (uint32_t tick = 0; tick < fixture_sweep_size(200, 20000); tick++) {
        fixture_run(&f, 1);
        for (uint32_t a = 0; a < SETS; a++) {
            for (uint32_t b = 0; b < SETS; b++)
                expect_equal("hostile", md_view_hostile(f.world, bodies[a], bodies[b]),
                             is_hostile_by_the_rule(&f, a, b));
        }
    }
    fixture_destroy(&f);
}

static void test_F4_one_more_faction_never_makes_a_body_hostile_to_more(void **state)
{
    (void)state;
    md_body_id bodies[SETS];
    fixture f = with_shifting_stances(bodies);
    uint32_t hostile_pairs = 0;
    for (uint32_t tick = 0; tick < fixture_sweep_size(200, 20000); tick++) {
        fixture_run(&f, 1);
        for (uint32_t pair = SETS; pair < SETS * SETS; pair++) {
            uint32_t a = pair / SETS, b = pair % SETS;
            for (uint32_t more = 1; more < SETS; more *= 2) {
                bool after = md_view_hostile(f.world, bodies[a | more], bodies[b]);
                if (after && !md_view_hostile(f.world, bodies[a], bodies[b]))
                    fail_msg("tick %u: set %u gains %u and turns on set %u", tick, a, more, b);
                hostile_pairs += after && !(a & more);
            }
        }
    }
    assert_true(hostile_pairs > 1000);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_F1_a_status_replaces_the_whole_set_while_it_lasts),
        cmocka_unit_test(test_F2_stances_are_one_way_and_neutral_by_default),
        cmocka_unit_test(test_F2_a_body_without_a_faction_is_neutral_both_ways),
        cmocka_unit_test(test_F3_a_shared_faction_keeps_the_peace),
        cmocka_unit_test(test_F3_one_friendly_stance_keeps_the_peace),
        cmocka_unit_test(
            test_F3_every_faction_of_the_one_must_be_hostile_to_some_faction_of_the_other),
        cmocka_unit_test(test_F6_creatures_hunt_and_bite_the_creatures_that_they_are_hostile_to),
        cmocka_unit_test(test_F5_a_stance_that_a_rule_sets_holds_from_the_next_tick),
        cmocka_unit_test(test_F3_hostility_follows_the_rule_under_any_stances),
        cmocka_unit_test(test_F4_one_more_faction_never_makes_a_body_hostile_to_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
