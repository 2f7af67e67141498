/* Snapshots from strangers. That play reaches no state which is refused is shown by every other
 * test, as fixture_run() makes the same checks after each tick. */
#include "sim/internal.h"
#include "support/tampering.h"

#include <stdlib.h>

#define TICKS_AFTER 4

static fixture twin_of(const fixture *f)
{
    fixture twin = {.defs = f->defs, .setup = f->setup};
    fixture_restart(&twin);
    twin.defs = NULL;
    return twin;
}

static bool admits(md_world *world, tampered made)
{
    bool admitted = md_world_admit(world, made.bytes, made.size);
    free(made.bytes);
    return admitted;
}

static void step_at_random(md_world *world, md_rng *rng)
{
    md_input inputs[MD_MAX_PLAYERS];
    for (size_t i = 0; i < MD_MAX_PLAYERS; i++)
        inputs[i] = tamper_input(rng);
    md_world_step(world, inputs);
}

static void test_an_admitted_world_goes_on_as_the_first_does(void **state)
{
    (void)state;
    fixture f = tamper_busy_world(), twin = twin_of(&f);
    assert_true(admits(twin.world, tamper_with(f.world, NULL, 0)));
    fixture_run(&f, 60);
    fixture_run(&twin, 60);
    assert_int_equal(md_world_hash(twin.world), md_world_hash(f.world));
    fixture_destroy(&twin);
    fixture_destroy(&f);
}

static void test_a_refusal_leaves_the_state_and_the_events_as_they_were(void **state)
{
    (void)state;
    fixture f = tamper_busy_world(), twin = twin_of(&f);
    tampered before = tamper_with(twin.world, NULL, 0), real = tamper_with(f.world, NULL, 0);
    uint32_t events = md_view_events(twin.world).count;
    assert_int_not_equal(events, 0);
    for (size_t size = 0; size < real.size; size += 97)
        assert_false(md_world_admit(twin.world, real.bytes, size));
    f.world->postponed[0].type = UINT16_MAX; /* the last that is checked */
    assert_false(admits(twin.world, tamper_with(f.world, NULL, 0)));
    tampered after = tamper_with(twin.world, NULL, 0);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    assert_int_equal(md_view_events(twin.world).count, events);
    free(before.bytes);
    free(real.bytes);
    free(after.bytes);
    fixture_destroy(&twin);
    fixture_destroy(&f);
}

static void loop_statuses(md_world *w)
{
    uint32_t first = w->bodies[MD_MAX_PLAYERS].statuses;
    w->statuses[first].next = first;
}

static void loop_free_statuses(md_world *w)
{
    w->statuses[w->state->free_status].next = w->state->free_status;
}

static void free_a_worn_status(md_world *w)
{
    w->state->free_status = w->state->world_statuses;
}

static void loop_free_slots(md_world *w)
{
    w->bodies[w->state->last_free_slot].row = MD_FREE_SLOT | w->state->first_free_slot;
}

static void free_a_living_slot(md_world *w)
{
    w->state->first_free_slot = MD_MAX_PLAYERS;
}

static void share_a_slot(md_world *w)
{
    w->rows.id[MD_MAX_PLAYERS] = w->rows.id[MD_MAX_PLAYERS + 1];
}

static void share_a_kit(md_world *w)
{
    w->bodies[0].kit = w->bodies[MD_MAX_PLAYERS].kit;
}

static void die_twice(md_world *w)
{
    w->dying[w->state->dying++] = w->dying[0];
}

static void never_die(md_world *w)
{
    w->state->dying = 0;
}

static void add_a_fixture(md_world *w)
{
    w->state->fixtures++;
}

static void widen_the_world(md_world *w)
{
    w->state->size.x += MD_CELL;
}

static void revive_nobody(md_world *w)
{
    w->state->players[1].reviving = true;
}

static void lengthen_a_name(md_world *w)
{
    w->names[0].word_count = MD_MAX_NAME_WORDS;
}

static void test_values_that_are_each_in_range_are_refused_if_they_disagree(void **state)
{
    (void)state;
#define CASE(spoil)   \
    {                 \
#spoil, spoil \
    }
    static const struct {
        const char *name;
        void (*spoil)(md_world *);
    } cases[] = {
        CASE(loop_statuses),   CASE(loop_free_statuses), CASE(free_a_worn_status),
        CASE(loop_free_slots), CASE(free_a_living_slot), CASE(share_a_slot),
        CASE(share_a_kit),     CASE(die_twice),          CASE(never_die),
        CASE(add_a_fixture),   CASE(widen_the_world),    CASE(revive_nobody),
        CASE(lengthen_a_name),
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = tamper_busy_world(), twin = twin_of(&f);
        cases[i].spoil(f.world);
        expect_equal(cases[i].name, admits(twin.world, tamper_with(f.world, NULL, 0)), false);
        fixture_destroy(&twin);
        fixture_destroy(&f);
    }
}

/* A check that reads past what is left is for the sanitizers to see. */
static void test_a_table_that_is_cut_short_is_not_read_past_its_end(void **state)
{
    (void)state;
    fixture f = tamper_busy_world(), twin = twin_of(&f);
    const md_state whole = *f.world->state;
    for (uint32_t i = 0; i < f.world->table_count; i++) {
        const md_table *table = &f.world->tables[i];
        size_t used = table->used;
        bool may_be_empty =
            used == offsetof(md_state, shots) || used == offsetof(md_state, items) ||
            used == offsetof(md_state, names) || used == offsetof(md_state, postponed);
        for (uint32_t count = 0; count < md_table_count(table, &whole); count++) {
            memcpy((char *)f.world->state + used, &count, sizeof count);
            expect_equal("admitted", admits(twin.world, tamper_with(f.world, NULL, 0)),
                         may_be_empty);
            *f.world->state = whole;
        }
    }
    fixture_destroy(&twin);
    fixture_destroy(&f);
}

/* Returns how many were admitted. What they then do is for the sanitizers to judge. */
static uint32_t try_forgeries(fixture *f, uint32_t count, md_rng *rng)
{
    fixture twin = twin_of(f);
    uint32_t admitted = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!admits(twin.world, tamper_at_random(f->world, rng)))
            continue;
        admitted++;
        tamper_view_all(twin.world);
        for (int tick = 0; tick < TICKS_AFTER; tick++)
            step_at_random(twin.world, rng);
        tamper_view_all(twin.world);
    }
    fixture_destroy(&twin);
    return admitted;
}

static void test_a_forgery_is_refused_or_harmless(void **state)
{
    (void)state;
    const uint32_t each = 400;
    uint32_t worlds = fixture_sweep_size(10, 200), admitted = 0;
    for (uint32_t seed = 1; seed <= worlds; seed++) {
        md_rng rng = md_rng_keyed(seed, 0);
        fixture f = seed % 5 == 1 ? tamper_busy_world()
                                  : fixture_with("local seed = %u %s", seed, fixture_random_mod());
        for (uint32_t tick = 0; tick < seed % 5 * 10; tick++) {
            f.input[1] = tamper_input(&rng);
            fixture_run(&f, 1);
        }
        admitted += try_forgeries(&f, each, &rng);
        fixture_destroy(&f);
    }
    expect_between("the share admitted", (double)admitted / (worlds * each), 0.05, 0.5);
}

/* A door that opens after the snapshot must be shut again for those who look for a way. */
static void test_a_restore_keeps_the_flow_fields_unless_a_way_has_changed(void **state)
{
    (void)state;
    fixture f =
        fixture_on("#########\n"
                   "#@..D..z#\n"
                   "#...#...#\n"
                   "#.......#\n"
                   "#########\n",
                   "creature 'walker' { body = 'monster', speed = 20 }"
                   "sign('z', { creature = 'walker' }) patch.area 'door' { automatic = false }"
                   "script 'open' { operate { area = 'door' } }");
    tampered shut = tamper_with(f.world, NULL, 0);
    fixture_run(&f, 60);
    uint64_t hash = md_world_hash(f.world);
    uint32_t version = f.world->map.version;
    assert_true(md_world_restore(f.world, shut.bytes, shut.size));
    assert_int_equal(f.world->map.version, version);

    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 60);
    assert_true(md_view_fixture(f.world, 1).openness == 1.0f);
    assert_true(md_world_restore(f.world, shut.bytes, shut.size));
    fixture_run(&f, 60);
    assert_int_equal(md_world_hash(f.world), hash);
    free(shut.bytes);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_admitted_world_goes_on_as_the_first_does),
        cmocka_unit_test(test_a_refusal_leaves_the_state_and_the_events_as_they_were),
        cmocka_unit_test(test_values_that_are_each_in_range_are_refused_if_they_disagree),
        cmocka_unit_test(test_a_table_that_is_cut_short_is_not_read_past_its_end),
        cmocka_unit_test(test_a_forgery_is_refused_or_harmless),
        cmocka_unit_test(test_a_restore_keeps_the_flow_fields_unless_a_way_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
