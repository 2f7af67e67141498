/* The reader of definitions. An input lacks its checksum, which is added here. */
#include "core/hash.h"
#include "defs/bytes.h"
#include "defs/dress.h"
#include "fuzz/fuzz.h"
#include "run/opening.h"

#include <stdlib.h>
#include <string.h>

#define RANDOM_MODS 6

static fixture wardrobe;

static void seed_with(fixture f, md_defs_part part)
{
    md_bytes bytes = md_defs_to_bytes(f.defs, part);
    /* Every byte of a whole number but its last has the top bit set. */
    size_t size = bytes.size - 1;
    while (bytes.data[size - 1] & 0x80)
        size--;
    fuzz_seed(bytes.data, size);
    free(bytes.data);
    fixture_destroy(&f);
}

void fuzz_prepare(void)
{
    wardrobe = fuzz_mission();
    seed_with(fuzz_mission(), MD_DEFS_GAMEPLAY);
    seed_with(fuzz_mission(), MD_DEFS_ALL);
    for (uint32_t seed = 1; seed <= RANDOM_MODS; seed++)
        seed_with(fuzz_random_mod(seed), MD_DEFS_GAMEPLAY);
}

static md_defs *read_defs(const md_bytes *bytes)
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
    md_defs *again = read_defs(&first);
    fuzz_require(again != NULL, "what was accepted is refused once it is written again");
    md_bytes second = md_defs_to_bytes(again, MD_DEFS_GAMEPLAY);
    fuzz_require(first.size == second.size && memcmp(first.data, second.data, first.size) == 0,
                 "definitions changed on their way through bytes");
    md_defs_destroy(again);
    free(first.data);
    free(second.data);
}

static void play(const md_defs *defs)
{
    const md_input busy = {.move_x = MD_AXIS_FULL, .buttons = MD_ALL_BUTTONS, .aim_x = 300};
    const md_turn turns[] = {{{busy}}, {{busy, busy}}, {{busy}}};
    if (defs->count[MD_KIND_MODE] > 1)
        fuzz_play(defs, &(md_setup){.mode = 1, .players = 2}, turns, MD_COUNT(turns));
}

void fuzz_try(const uint8_t *data, size_t size)
{
    md_bytes bytes = {0};
    md_bytes_put(&bytes, data, size);
    md_bytes_put_whole(&bytes, md_hash_bytes(0, data, size));
    md_defs *defs = read_defs(&bytes);
    free(bytes.data);
    if (!defs)
        return;
    require_round_trip(defs);
    uint64_t digest = md_defs_digest(defs);
    md_defs_dress(defs, wardrobe.defs);
    fuzz_require(md_defs_digest(defs) == digest, "dressing changed the gameplay");
    play(defs);
    md_defs_destroy(defs);
}
