#include "fuzz/fuzz.h"

#include "core/hash.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#define MOST_TICKS 12
#define MOST_THINGS 5000

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* libFuzzer reads its corpus after this, so the seeds are there in time. */
int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try(data, size);
    return 0;
}

void fuzz_require(bool holds, const char *problem)
{
    if (holds)
        return;
    fprintf(stderr, "fuzz: %s\n", problem);
    abort();
}

void fuzz_seed(const void *data, size_t size)
{
    const char *folder = getenv("MADDER_FUZZ_SEEDS");
    if (!folder)
        return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%016" PRIx64, folder, md_hash_bytes(0, data, size));
    FILE *file = fopen(path, "wb");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "cannot write a seed");
}

fixture fuzz_random_mod(uint32_t seed)
{
    return fixture_with("local seed = %u %s", seed, fixture_random_mod());
}

fixture fuzz_mission(void)
{
    return fixture_on("##########\n"
                      "#@.P.D.z.#\n"
                      "#.~~.#S..#\n"
                      "#.-=L#...#\n"
                      "##########\n",
                      "sign('z', { creature = 'dummy' }) "
                      "patch.level 'here' { objectives = { { kind = 'reach', area = 'plate' }, "
                      "  { kind = 'clear' }, { kind = 'survive', seconds = 1 } } }");
}

static bool is_small(const md_defs *defs, const md_setup *setup)
{
    const md_limits *limits = &defs->modes[setup->mode].limits;
    return setup->creatures <= MOST_THINGS && limits->creatures <= MOST_THINGS &&
           limits->projectiles <= 10 * MOST_THINGS && limits->statuses <= 20 * MOST_THINGS;
}

void fuzz_play(const md_defs *defs, const md_setup *setup, const md_turn *turns, uint32_t count)
{
    md_world *world = is_small(defs, setup) ? md_world_create(defs, setup) : NULL;
    if (!world)
        return;
    for (uint32_t tick = 0; tick < md_min_u32(count, MOST_TICKS); tick++)
        md_world_step(world, turns[tick].of);
    const char *fault = md_world_fault(world);
    fuzz_require(!fault, fault);
    md_world_hash(world);
    md_world_destroy(world);
}
