/* Records for the corpus what `madder sim` cannot: wild inputs, with players who come and go.
 *
 *   scribble FILE MODE   a mode of the base game, with every third weapon and perk unlocked
 *   scribble FILE SEED   a random mod, which uses more of the rules' vocabulary than the game */
#include "replay/takes.h"

#include <stdlib.h>

#define MOST_UNLOCKS 128

static uint32_t list_unlocks(const md_defs *defs, md_cause *unlocks)
{
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK};
    uint32_t count = 0;
    for (size_t i = 0; i < MD_COUNT(kinds); i++)
        for (uint32_t ref = 1; ref < defs->count[kinds[i]] && count < MOST_UNLOCKS; ref += 3)
            unlocks[count++] = (md_cause){(uint16_t)kinds[i], (md_ref)ref};
    return count;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: scribble FILE MODE|SEED\n", stderr);
        return EXIT_FAILURE;
    }
    unsigned long seed = strtoul(argv[2], NULL, 10);
    fixture f = seed ? fixture_with("local seed = %lu %s", seed, fixture_random_mod())
                     : fixture_base(argv[2], "");
    md_cause unlocks[MOST_UNLOCKS];
    f.setup.invulnerable = true;
    f.setup.all_unlocked = false;
    f.setup.unlocks.items = unlocks;
    f.setup.unlocks.count = list_unlocks(f.defs, unlocks);
    fixture_restart(&f);
    take(&f, argv[1], (seed ? 6 : 90) * MD_TICK_RATE);
    fixture_destroy(&f);
    return EXIT_SUCCESS;
}
