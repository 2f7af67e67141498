/* Bots play with perks and guns mixed at random. */
#include "bot/bot.h"
#include "core/random.h"
#include "support/fixture.h"

#define TICKS (fixture_sweep_size(20, 60) * MD_TICK_RATE)
#define TICKS_PER_CHECK 7

static void expect_sound(const fixture *f)
{
    md_run_view run = md_view_run(f->world);
    const char *fault = md_world_fault(f->world);
    if (fault)
        fail_msg("seed %u, tick %u: %s", (uint32_t)run.seed, run.tick, fault);
    if (run.overrun.kind)
        fail_msg("seed %u, tick %u: the rules of \"%s\" overran", (uint32_t)run.seed, run.tick,
                 md_defs_id(f->defs, run.overrun.kind, run.overrun.ref));
}

/* Each player starts with a random gun, and with each perk by that chance. */
static void start(fixture *f, uint32_t seed, float chance, md_cause gifts[MD_MAX_PERKS + 1])
{
    md_rng rng = md_rng_keyed(seed, 0);
    uint32_t count = 0;
    uint32_t weapon = 1 + md_rng_below(&rng, f->defs->count[MD_KIND_WEAPON] - 1);
    gifts[count++] = (md_cause){MD_KIND_WEAPON, (md_ref)weapon};
    for (uint32_t perk = 1; perk < f->defs->count[MD_KIND_PERK]; perk++)
        if (md_rng_chance(&rng, chance))
            gifts[count++] = (md_cause){MD_KIND_PERK, (md_ref)perk};
    f->setup.seed = seed;
    f->setup.gifts.items = gifts;
    f->setup.gifts.count = count;
    fixture_restart(f);
}

/* It goes on after the players' deaths, which have rules too. Returns the kills. */
static uint32_t play(fixture *f, uint32_t ticks)
{
    md_bot *bots[MD_MAX_PLAYERS] = {0};
    for (uint32_t i = 0; i < f->setup.players; i++)
        bots[i] = md_bot_create(MD_BOT_DEFAULT, i, f->setup.seed);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint32_t i = 0; i < f->setup.players; i++)
            f->input[i] = md_bot_play(bots[i], f->world);
        md_world_step(f->world, f->input);
        if (tick % TICKS_PER_CHECK == 0)
            expect_sound(f);
    }
    expect_sound(f);
    for (uint32_t i = 0; i < f->setup.players; i++)
        md_bot_destroy(bots[i]);
    return md_view_run(f->world).kills;
}

/* A run that starts in a crowd, so that a few seconds of it set off many rules. */
static fixture crowded(const char *mode)
{
    return fixture_base(
        mode, "for _, id in ipairs { 'survival', 'campaign' } do"
              " patch.mode(id) { on = { start = append { experience { amount = 3000 } } } } end "
              "patch.mode 'survival' { on = { start = append {"
              " spawn { creature = 'zombie', count = 60, at = 'edge' },"
              " spawn { creature = 'spider', count = 60, at = 'edge' },"
              " spawn { creature = 'trooper', count = 6, at = 'edge' } } } }");
}

static void test_random_sets_of_perks_keep_the_world_sound(void **state)
{
    (void)state;
    static const char *const modes[] = {"survival", "campaign"};
    md_cause gifts[MD_MAX_PERKS + 1];
    for (uint32_t i = 0; i < MD_COUNT(modes); i++) {
        fixture f = crowded(modes[i]);
        uint32_t kills = 0, runs = fixture_sweep_size(16, 80) / (1 + 3 * i);
        for (uint32_t seed = 1; seed <= runs; seed++) {
            f.setup.players = 1 + seed % 3 + (seed % 6 == 5);
            f.setup.invulnerable = seed % 2;
            start(&f, seed, 0.1f * (float)(1 + seed % 5), gifts);
            kills += play(&f, TICKS);
        }
        assert_true(kills > 5 * runs);
        fixture_destroy(&f);
    }
}

/* Some perks kill whoever picks them, so only the invulnerable get to use them all. */
static void test_every_perk_at_once_keeps_the_world_sound(void **state)
{
    (void)state;
    md_cause gifts[MD_MAX_PERKS + 1];
    fixture f = crowded("survival");
    start(&f, 1, 1.0f, gifts);
    play(&f, MD_TICK_RATE);
    expect_equal("a mortal's outcome", md_view_run(f.world).outcome, MD_DEAD);

    f.setup.invulnerable = true;
    for (f.setup.players = 1; f.setup.players <= MD_MAX_PLAYERS; f.setup.players += 3) {
        start(&f, f.setup.players, 1.0f, gifts);
        assert_true(play(&f, 3 * TICKS) > 50);
        md_status_view worn[2 * MD_MAX_PERKS];
        uint32_t count = md_view_statuses(f.world, fixture_player(&f, 0), worn, MD_COUNT(worn));
        assert_true(count >= f.defs->count[MD_KIND_PERK] - 1);
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_sets_of_perks_keep_the_world_sound),
        cmocka_unit_test(test_every_perk_at_once_keeps_the_world_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
