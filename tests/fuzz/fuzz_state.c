/* Snapshots from strangers. An input picks a real world, a seed for the play that follows, and some
 * edits to that world's snapshot (support/tampering.h). */
#include "bot/bot.h"
#include "fuzz/fuzz.h"
#include "support/tampering.h"

#include <stdlib.h>

#define HEAD 2 /* bytes before the edits */
#define TICKS 6
#define RANDOM_MODS 8

typedef struct {
    fixture real;
    md_world *victim;
} scene;

static scene scenes[RANDOM_MODS + 5];
static uint32_t scene_count;

static void add_scene(fixture f, uint32_t ticks)
{
    md_rng rng = md_rng_keyed(scene_count, 0);
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, 1);
    fuzz_require(bot != NULL, "out of memory");
    for (uint32_t tick = 0; tick < ticks; tick++) {
        f.input[0] = md_bot_play(bot, f.world);
        f.input[1] = tamper_input(&rng);
        fixture_run(&f, 1);
    }
    md_bot_destroy(bot);
    scenes[scene_count] = (scene){f, md_world_create(f.defs, &f.setup)};
    fuzz_require(scenes[scene_count].victim != NULL, "out of memory");
    uint8_t seed[HEAD + 2 * TAMPER_EDIT_SIZE] = {(uint8_t)scene_count++};
    fuzz_seed(seed, sizeof seed);
}

/* It borrows the definitions, as loading them is slow. */
static fixture in_mode(const fixture *base, const char *mode)
{
    fixture f = {.defs = base->defs, .setup = {.mode = fixture_ref(base, MD_KIND_MODE, mode)}};
    fixture_restart(&f);
    return f;
}

void fuzz_prepare(void)
{
    add_scene(tamper_busy_world(), 0);
    add_scene(fuzz_mission(), 30);
    for (uint32_t seed = 1; seed <= RANDOM_MODS; seed++)
        add_scene(fuzz_random_mod(seed), 10 * seed);
    fixture base = fixture_base("survival", "");
    add_scene(base, 400);
    add_scene(in_mode(&base, "typing"), 300);
    add_scene(in_mode(&base, "campaign"), 200);
}

/* A bot is dear to make, so only some inputs have one. */
static void play(md_world *world, uint8_t seed)
{
    md_rng rng = md_rng_keyed(seed, 0);
    md_bot *bot = seed % 8 == 7 ? md_bot_create(MD_BOT_DEFAULT, 0, seed) : NULL;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        md_input inputs[MD_MAX_PLAYERS];
        for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
            inputs[i] = i == 0 && bot ? md_bot_play(bot, world) : tamper_input(&rng);
        md_world_step(world, inputs);
    }
    md_bot_destroy(bot);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    if (size < HEAD)
        return;
    const scene *chosen = &scenes[data[0] % scene_count];
    tampered made = tamper_with(chosen->real.world, data + HEAD, size - HEAD);
    bool admitted = md_world_admit(chosen->victim, made.bytes, made.size);
    free(made.bytes);
    fuzz_require(admitted || size >= HEAD + TAMPER_EDIT_SIZE, "a real snapshot was refused");
    if (!admitted)
        return;
    tamper_view_all(chosen->victim);
    play(chosen->victim, data[1]);
    tamper_view_all(chosen->victim);
}
