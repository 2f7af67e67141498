/* For a libFuzzer target: a file fuzz_NAME.c in this folder, which defines the first two functions.
 * `make check ONLY=fuzz` finds and runs it. Inputs kept in found/NAME/ are tried too. */
#ifndef MD_TESTS_FUZZ_H
#define MD_TESTS_FUZZ_H

#include "core/bytes.h"
#include "run/turns.h"
#include "support/fixture.h"

/* Runs once: sets up what all inputs share, and offers seeds. */
void fuzz_prepare(void);
/* Tries one input. A fault is a crash, a leak, a hang or a failed fuzz_require(). */
void fuzz_try(const uint8_t *data, size_t size);

/* Offers an input to start from. */
void fuzz_seed(const void *data, size_t size);
void fuzz_require(bool holds, const char *problem);

/* A small world with a random mod from tests/sim/random_mod.lua. Not on the base mod, which takes
 * a hundred times as long to read. */
fixture fuzz_random_mod(uint32_t seed);
/* The same for a mission on a small map, with a door, a lift, a liquid and objectives. */
fixture fuzz_mission(void);
/* Plays a few ticks, and checks the world's invariants. Skips a world that is large enough to be
 * merely slow. */
void fuzz_play(const md_defs *defs, const md_setup *setup, const md_turn *turns, uint32_t count);

/* Null if they are refused, which must come with an error. */
md_defs *fuzz_read_defs(const md_bytes *bytes);
/* For definitions that passed the validator: they must survive a trip through bytes, and play. */
void fuzz_accepted(const md_defs *defs);

#endif
