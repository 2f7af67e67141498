/* All that a run starts from, as bytes that can go to another machine or a later version.
 *
 *   opening  the size of the set-up, as md_bytes_put_whole() writes it; the set-up, as notes
 *            (core/notes.h); then the gameplay definitions (defs/bytes.h)
 *
 * The set-up names content by id. Its notes are rules, mode, level, difficulty, seed, players,
 * creatures, invulnerable and all_unlocked, and the lists unlock, gift (both KIND.ID) and word. */
#ifndef MD_RUN_OPENING_H
#define MD_RUN_OPENING_H

#include "core/arena.h"
#include "core/bytes.h"
#include "sim/world.h"

#define MD_MAX_OPENING_MEGABYTES 32
#define MD_MAX_GIFTS 1024
/* The most that an opening's world may need: see md_needs. */
#define MD_MAX_SHARED_MEGABYTES 512
#define MD_MAX_SHARED_CELLS (MD_MAX_MAP_SIDE * MD_MAX_MAP_SIDE)
#define MD_MAX_SHARED_RULE_STEPS 64000000

typedef struct {
    md_defs *defs; /* with no looks, sounds, names or texts */
    md_setup setup;
    uint64_t defs_digest; /* as md_defs_digest() */
    md_arena *arena;      /* owns the lists of `setup` */
} md_opening;

/* False, with an error, if its world is so large that md_opening_read() would refuse it. */
bool md_opening_fits(const md_defs *defs, const md_setup *setup, md_errors *errors);
/* The caller frees `data`. */
md_bytes md_opening_write(const md_defs *defs, const md_setup *setup);
/* Trusts nothing, and borrows nothing. False, with one error and nothing to free, on failure. */
bool md_opening_read(md_opening *opening, const uint8_t *data, size_t size, md_errors *errors);
/* Accepts one that is {0}. */
void md_opening_free(md_opening *opening);

/* The two parts of an opening's bytes. They have failed if it is too short. */
typedef struct {
    md_reader setup, defs;
} md_opening_parts;

md_opening_parts md_opening_split(const uint8_t *data, size_t size);

/* Equal for definitions that play alike, whatever their looks, if one version made both. */
uint64_t md_defs_digest(const md_defs *defs);

#endif
