#include "fuzz/fuzz.h"

#include "core/hash.h"
#include "defs/bytes.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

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

md_defs *fuzz_read_defs(const md_bytes *bytes)
{
    md_errors errors = {0};
    md_defs *defs = md_defs_from_bytes(bytes->data, bytes->size, &errors);
    fuzz_require(!defs == (errors.errors > 0), "a refusal and an error must go together");
    md_errors_free(&errors);
    return defs;
}

/* Taking over from a replay records its definitions anew. */
static void require_round_trip(const md_defs *defs)
{
    md_bytes first = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    md_defs *again = fuzz_read_defs(&first);
    fuzz_require(again != NULL, "what was accepted is refused once it is written again");
    md_bytes second = md_defs_to_bytes(again, MD_DEFS_GAMEPLAY);
    fuzz_require(first.size == second.size && memcmp(first.data, second.data, first.size) == 0,
                 "definitions changed on their way through bytes");
    md_defs_destroy(again);
    free(first.data);
    free(second.data);
}

void fuzz_accepted(const md_defs *defs)
{
    require_round_trip(defs);
    const md_input busy = {.move_x = MD_AXIS_FULL, .buttons = MD_ALL_BUTTONS, .aim_x = 300};
    md_turn turns[MOST_TICKS];
    for (uint32_t i = 0; i < MOST_TICKS; i++)
        turns[i] = (md_turn){{busy, i % 2 ? busy : (md_input){0}}};
    if (defs->count[MD_KIND_MODE] > 1)
        fuzz_play(defs, &(md_setup){.mode = 1, .players = 2}, turns, MD_COUNT(turns));
}
