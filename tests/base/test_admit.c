/* Whatever the bots bring about, in any mode or mission, another world admits. And whatever that
 * admits after tampering, the bots can play. */
#include "bot/bot.h"
#include "support/tampering.h"

#include <stdlib.h>

#define BOTS 2
#define TICKS_BETWEEN 30
#define LARGEST_CROWD 1500

static void play(md_world *world, md_bot *const bots[BOTS], int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        md_input inputs[MD_MAX_PLAYERS] = {0};
        for (uint32_t i = 0; i < BOTS; i++)
            inputs[i] = md_bot_play(bots[i], world);
        md_world_step(world, inputs);
    }
}

static void play_and_admit(fixture *f, md_ref mode, md_ref level)
{
    f->setup = (md_setup){.mode = mode, .level = level, .seed = mode + level, .players = BOTS};
    f->setup.creatures = md_min_u32((uint32_t)f->defs->modes[mode].limits.creatures, LARGEST_CROWD);
    f->setup.invulnerable = f->setup.seed % 2;
    fixture_restart(f);
    md_world *twin = md_world_create(f->defs, &f->setup);
    md_bot *bots[2 * BOTS]; /* the twin has its own */
    for (uint32_t i = 0; i < MD_COUNT(bots); i++)
        assert_non_null(bots[i] = md_bot_create(MD_BOT_DEFAULT, i % BOTS, 1));
    md_rng rng = md_rng_keyed(f->setup.seed, 0);
    for (uint32_t round = fixture_sweep_size(3, 60); round > 0; round--) {
        play(f->world, bots, TICKS_BETWEEN);
        tampered real = tamper_with(f->world, NULL, 0);
        if (!md_world_admit(twin, real.bytes, real.size))
            fail_msg("mode %u, level %u: %s", mode, level, md_world_fault(f->world));
        assert_int_equal(md_world_hash(twin), md_world_hash(f->world));
        free(real.bytes);
        for (int i = 0; i < 8; i++) {
            tampered forged = tamper_at_random(f->world, &rng);
            if (md_world_admit(twin, forged.bytes, forged.size))
                play(twin, bots + BOTS, 2);
            free(forged.bytes);
        }
    }
    for (uint32_t i = 0; i < MD_COUNT(bots); i++)
        md_bot_destroy(bots[i]);
    md_world_destroy(twin);
}

static void test_every_mode_and_mission_is_admitted(void **state)
{
    (void)state;
    fixture f = fixture_base("campaign", "");
    const md_defs *defs = f.defs;
    md_ref campaign = f.setup.mode;
    for (uint32_t mode = 1; mode < defs->count[MD_KIND_MODE]; mode++)
        play_and_admit(&f, (md_ref)mode, 0);
    for (uint32_t level = 1; level < defs->count[MD_KIND_LEVEL]; level++) {
        const md_level_def *def = &defs->levels[level];
        if (def->objectives.count)
            play_and_admit(&f, def->mode ? def->mode : campaign, (md_ref)level);
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_mode_and_mission_is_admitted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
