/* Rules T1 and T3: a run is its definitions, its seed and its inputs. */
#include "core/random.h"
#include "support/fixture.h"

#include <stdlib.h>

/* A brawl that keeps every system busy, and every pool full at times. */
static const char brawl[] =
    "patch.mode 'bare' { width = 900, height = 700, guns = 2, next_level = 30 * var.level ^ 2,"
    "  limits = { creatures = 150, projectiles = 20, player_projectiles = 30, items = 6, statuses "
    "= 1 },"
    "  handling = { min_heat = 0.05, from_bites = 0.01 }, drops = drop { when = chance(0.4) },"
    "  every = { { seconds = random(0.02, 0.1), choose {"
    "    spawn { creature = 'runner', at = 'edge', count = 3, weight = 6 },"
    "    spawn { creature = 'rival', at = 'edge', weight = 3 }, spawn { creature = 'blob', at = "
    "'edge' },"
    "    spawn { creature = 'boss', at = 'edge' }, spawn { creature = 'gunner', at = 'edge' },"
    "    spawn { creature = 'den', at = 'origin', x = random(0, 900), y = random(0, 700) },"
    "    damage { to = { who = 'creatures', pick = 'random' }, amount = 99, weight = 5 } } } } }"
    "patch.creature 'hero' { health = 3000,"
    "  on = { reload = damage { amount = 5 }, kill = heal { amount = 2 } } }"
    "patch.body 'monster' { weak_spots = { { arc = 2, chance = 0.3 } } }"
    "faction 'wild' { hostile = { 'good', 'evil' } } patch.faction 'evil' { hostile = { 'good', "
    "'wild' } }"
    "body 'beast' { radius = 14, hover = 20, factions = { 'wild' } }"
    "creature 'runner' { body = 'monster', size = dice(30, 70), health = 15, speed = random(60, "
    "200),"
    "  bite = 2, reward = 5, stop_and_go = { run = random(0.3, 1), stop = random(0.1, 0.3) } }"
    "creature 'rival' { body = 'beast', speed = 150, bite = 9, reward = 9, steering = 'wide_flank',"
    "  on = { bite = grant { to = 'victim', status = 'burn', when = chance(0.5) } } }"
    "creature 'blob' { body = 'monster', size = 60, health = 20, speed = 90, split = { count = 2 } "
    "}"
    "creature 'minion' { body = 'monster', speed = 120, bite = 1, steering = 'tether' }"
    "creature 'boss' { body = 'monster', size = 250, speed = 80, bite = 5, steering = 'charge',"
    "  followers = { { creature = 'minion', count = 3, x = random(-90, 90), y = 60 } },"
    "  on = { death = blast { radius = 90, amount = 30, push = 20, hurts = 'bodies',"
    "    effect = 'puff' } } }"
    "creature 'gunner' { body = 'monster', speed = 70,"
    "  ranged = { projectile = 'slug', interval = random(0.1, 0.5), spread = 0.3 } }"
    "creature 'den' { body = 'monster',"
    "  spawner = { creature = 'runner', first = 0, interval = 0.3 } }"
    "patch.weapon 'gun' { pellets = 4, spread = 0.3, heat = 0.1, reload = 0.2 }"
    "patch.projectile 'slug' { push = 6, damage = random(5, 15) }"
    "projectile 'seeker' { speed = 300, homing = 5, pierce = 60,"
    "  on = { hit = grant { to = 'other', status = 'hex' } } }"
    "weapon 'wand' { projectile = 'seeker', interval = 0.05 }"
    "status 'burn' { seconds = 1, stacks = 3, damage = { per_second = 20 }, stats = { dodge = 0.3 "
    "} }"
    "status 'hex' { seconds = 2, factions = { 'good' }, body = 'beast', memory = { 'n' },"
    "  stats = { size = 1 + mem.n }, every = { { seconds = 0.2, set { memory = 'n', value = "
    "random(0, 1) },"
    "    grant { to = { who = 'enemies', radius = 60, pick = 'random' }, status = 'burn' } } } }"
    "status 'slow' { seconds = 0.5, stats = { time_scale = 0.4 } }"
    "item 'crate' { kind = 'weapon', weight = 1, lifetime = 3, radius = 200 }"
    "item 'clock' { weight = 1, lifetime = 2, radius = 100, world_statuses = { 'slow' } }"
    "perk 'nova' { every = { { seconds = 0.4, fire { projectile = 'slug', count = 6, arc = 6.28 } "
    "} } }"
    "perk 'thorns' { on = { bitten = damage { to = 'attacker', amount = dice(5, 25) } } }"
    "perk 'greed' { repeatable = true, on = { pick = heal { amount = 9 } } }";

static fixture with_brawl(bool separation)
{
    fixture f =
        fixture_with("%s %s", brawl,
                     separation ? "patch.mode 'bare' { crowd = { push = 0.1, brake = 1.5 } }" : "");
    f.setup.players = 2;
    fixture_restart(&f);
    return f;
}

/* Plays with inputs that follow from the tick and `habit` alone. */
static void play(fixture *f, int ticks, uint64_t habit)
{
    for (int i = 0; i < ticks; i++) {
        md_rng rng = md_rng_keyed(habit, md_view_run(f->world).tick / 20);
        for (uint32_t player = 0; player < 2; player++) {
            md_input *input = &f->input[player];
            *input = (md_input){.buttons = MD_BUTTON_FIRE, .command = MD_COMMAND_PICK_PERK};
            input->move_x = (int8_t)md_rng_between(&rng, -127, 127);
            input->move_y = (int8_t)md_rng_between(&rng, -127, 127);
            input->aim_x = (int32_t)md_rng_below(&rng, 900);
            input->aim_y = (int32_t)md_rng_below(&rng, 700);
        }
        fixture_run(f, 1);
    }
}

static uint64_t hash_of_run(fixture *f, uint64_t seed, uint64_t habit)
{
    f->setup.seed = seed;
    fixture_restart(f);
    play(f, 400, habit);
    return md_world_hash(f->world);
}

static void expect_same_worlds(const fixture *a, const fixture *b)
{
    if (md_world_hash(a->world) != md_world_hash(b->world))
        fail_msg("the hashes differ at tick %u", md_view_run(a->world).tick);
}

static void test_the_brawl_has_every_event_of_an_open_arena_and_no_overrun(void **state)
{
    (void)state;
    fixture f = with_brawl(true);
    play(&f, 600, 1);
    for (md_event_kind kind = 0; kind <= MD_EVENT_PERK; kind++)
        expect_equal(md_event_name(kind), fixture_count(&f, kind, ANYBODY) > 0, true);
    expect_equal("overruns", fixture_count(&f, MD_EVENT_OVERRUN, ANYBODY), 0);
    fixture_destroy(&f);
}

static void test_T1_the_state_follows_from_the_seed_and_the_inputs(void **state)
{
    (void)state;
    fixture f = with_brawl(true);
    uint64_t first = hash_of_run(&f, 1, 1);
    assert_int_not_equal(hash_of_run(&f, 2, 1), first);
    assert_int_not_equal(hash_of_run(&f, 1, 2), first);
    assert_int_equal(hash_of_run(&f, 1, 1), first);
    fixture_destroy(&f);
}

static void test_T1_all_kernels_agree_in_worlds_stepped_side_by_side(void **state)
{
    (void)state;
    fixture worlds[MD_VECTORS_COUNT];
    for (md_vectors each = 0; each < MD_VECTORS_COUNT; each++) {
        worlds[each] = with_brawl(true);
        worlds[each].setup.vectors = each;
        fixture_restart(&worlds[each]);
        assert_true(md_world_vectors(worlds[each].world) >= each);
    }
    for (int tick = 0; tick < 900; tick++) {
        for (md_vectors each = 0; each < MD_VECTORS_COUNT; each++) {
            play(&worlds[each], 1, 1);
            expect_same_worlds(&worlds[0], &worlds[each]);
        }
    }
    for (md_vectors each = 0; each < MD_VECTORS_COUNT; each++)
        fixture_destroy(&worlds[each]);
}

static void test_T1_a_restored_world_goes_on_as_the_first_did(void **state)
{
    (void)state;
    fixture straight = with_brawl(true), other = with_brawl(true);
    for (int round = 0; round < 24; round++) {
        /* By turns a fresh world, and one that has run ahead on other inputs. */
        if (round % 2)
            play(&other, 45, 2);
        else
            fixture_restart(&other);
        fixture_copy_world(&straight, &other);
        for (int tick = 0; tick < 37; tick++) {
            expect_same_worlds(&straight, &other);
            play(&straight, 1, 1);
            play(&other, 1, 1);
        }
    }
    fixture_destroy(&straight);
    fixture_destroy(&other);
}

static void
test_a_snapshot_follows_the_live_count_and_one_of_the_wrong_size_is_refused(void **state)
{
    (void)state;
    fixture f = with_brawl(true);
    f.setup.creatures = 100000;
    fixture_restart(&f);
    size_t empty = md_world_snapshot_size(f.world);
    expect_between("bytes with room for 100,000 and none alive", empty, 1, 100000);
    play(&f, 60, 1);
    size_t size = md_world_snapshot_size(f.world);
    assert_true(size > empty);
    void *bytes = calloc(size + 1, 1);
    assert_non_null(bytes);
    md_world_snapshot(f.world, bytes);
    play(&f, 10, 1);
    uint64_t before = md_world_hash(f.world);
    size_t wrong[] = {0, 3, empty, size - 1, size + 1};
    for (size_t i = 0; i < MD_COUNT(wrong); i++)
        assert_false(md_world_restore(f.world, bytes, wrong[i]));
    assert_int_equal(md_world_hash(f.world), before);
    free(bytes);
    fixture_destroy(&f);
}

static void test_T3_nothing_but_separation_depends_on_the_order_of_the_arrays(void **state)
{
    (void)state;
    fixture plain = with_brawl(false), shuffled = with_brawl(false);
    for (uint64_t tick = 0; tick < 900; tick++) {
        md_stage_shuffle(shuffled.world, tick);
        play(&plain, 1, 1);
        play(&shuffled, 1, 1);
        expect_same_worlds(&plain, &shuffled);
    }
    fixture_destroy(&plain);
    fixture_destroy(&shuffled);
}

static void test_T5_any_bit_pattern_is_a_safe_input(void **state)
{
    (void)state;
    fixture f = with_brawl(true);
    md_rng rng = md_rng_keyed(7, 0);
    for (int tick = 0; tick < 3000; tick++) {
        for (size_t byte = 0; byte < sizeof f.input; byte++)
            ((uint8_t *)f.input)[byte] = (uint8_t)md_rng_bits(&rng);
        /* Left to chance alone, hardly any command would be one that the world knows. */
        md_input *one = &f.input[md_rng_below(&rng, MD_MAX_PLAYERS)];
        one->command = (uint8_t)md_rng_below(&rng, MD_COMMAND_LEAVE + (tick % 8 == 0));
        one->argument %= 3;
        if (f.input[0].command == MD_COMMAND_LEAVE) /* which could end the run */
            f.input[0].command = MD_COMMAND_NONE;
        if (tick % 5 == 0)
            one->aim_x = one->aim_y = tick % 2 ? INT32_MIN : INT32_MAX;
        fixture_run(&f, 1);
        fixture_forget(&f);
    }
    assert_true(md_view_run(f.world).kills > 100);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_brawl_has_every_event_of_an_open_arena_and_no_overrun),
        cmocka_unit_test(test_T1_the_state_follows_from_the_seed_and_the_inputs),
        cmocka_unit_test(test_T1_all_kernels_agree_in_worlds_stepped_side_by_side),
        cmocka_unit_test(test_T1_a_restored_world_goes_on_as_the_first_did),
        cmocka_unit_test(
            test_a_snapshot_follows_the_live_count_and_one_of_the_wrong_size_is_refused),
        cmocka_unit_test(test_T3_nothing_but_separation_depends_on_the_order_of_the_arrays),
        cmocka_unit_test(test_T5_any_bit_pattern_is_a_safe_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
