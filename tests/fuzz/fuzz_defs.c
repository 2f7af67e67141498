/* The reader of definitions. An input lacks its checksum, which is added here. */
#include "core/hash.h"
#include "defs/bytes.h"
#include "defs/dress.h"
#include "fuzz/fuzz.h"
#include "run/opening.h"

#include <stdlib.h>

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

void fuzz_try(const uint8_t *data, size_t size)
{
    md_bytes bytes = {0};
    md_bytes_put(&bytes, data, size);
    md_bytes_put_whole(&bytes, md_hash_bytes(0, data, size));
    md_defs *defs = fuzz_read_defs(&bytes);
    free(bytes.data);
    if (!defs)
        return;
    uint64_t digest = md_defs_digest(defs);
    md_defs_dress(defs, wardrobe.defs);
    fuzz_require(md_defs_digest(defs) == digest, "dressing changed the gameplay");
    fuzz_accepted(defs);
    md_defs_destroy(defs);
}
