/* One run of the game. No I/O, clock or globals. To read a world, see view.h. */
#ifndef MD_SIM_WORLD_H
#define MD_SIM_WORLD_H

#include "sim/types.h"
#include "sim/versions.h"

typedef struct md_world md_world;

/* The instructions that the crowd loop may use, from the quickest. The results are the same. */
typedef enum {
    MD_VECTORS_AVX512,
    MD_VECTORS_AVX2,
    MD_VECTORS_PORTABLE,
    MD_VECTORS_COUNT
} md_vectors;

/* "avx512", "avx2" and "portable", then null. */
extern const char *const md_vectors_names[MD_VECTORS_COUNT + 1];

/* What a run starts from, beside its definitions. Zero is the default for all but `mode`. */
typedef struct {
    md_ref mode;
    md_ref level;      /* in place of the mode's own */
    md_ref difficulty; /* in place of the mode's own, if it is among the mode's `difficulties` */
    uint32_t rules;    /* an md_rules_version; 0 means the latest */
    uint64_t seed;
    uint32_t players;   /* who are there from the start; 0 means 1 */
    uint32_t creatures; /* in place of the mode's limit, up to MD_MAX_CREATURES */
    bool invulnerable;  /* players lose no health */
    bool all_unlocked;
    MD_LIST(md_cause) unlocks; /* weapons and perks */
    MD_LIST(md_cause) gifts;   /* weapons, perks, items and statuses that each player starts with */
    md_texts words;     /* to type, in place of the mode's: each of 1 to MD_LONGEST_NAME letters */
    md_vectors vectors; /* the quickest to use, if the processor has them */
} md_setup;

/* What a world would take. */
typedef struct {
    uint64_t bytes; /* with every pool full; it never allocates again */
    uint32_t map_cells;
    uint32_t rule_steps; /* the most actions that one tick, or the start, may run */
} md_needs;

#define MD_MEGABYTE ((uint64_t)1 << 20)
#define MD_MAX_WORLD_MEGABYTES 4000

/* Quick, and takes next to no memory itself. */
md_needs md_world_needs(const md_defs *defs, const md_setup *setup);

/* Borrows `defs` and the words, which must outlive the world, and copies the rest of `setup`. Null
 * if out of memory, or if it needs more than MD_MAX_WORLD_MEGABYTES. */
md_world *md_world_create(const md_defs *defs, const md_setup *setup);
/* Accepts null. */
void md_world_destroy(md_world *world);

/* Runs one tick without allocating. Equal definitions, set-up and inputs give equal state on every
 * platform. The world goes on after the run is over. */
void md_world_step(md_world *world, const md_input inputs[MD_MAX_PLAYERS]);

/* A digest of the gameplay values in hash.c, independent of platform and memory layout. */
uint64_t md_world_hash(const md_world *world);

/* A snapshot is a copy of the live state. It suits any world made by the same build from the same
 * definitions and set-up. */
size_t md_world_snapshot_size(const md_world *world);
void md_world_snapshot(const md_world *world, void *bytes);
/* False, with the world unchanged, if the sizes do not fit it. The contents are trusted. */
bool md_world_restore(md_world *world, const void *bytes, size_t size);
/* The same for a snapshot from a file or another machine. It trusts nothing: whatever it accepts is
 * safe to step, hash and view, though play may not have led to it. False, with the world unchanged,
 * for anything else or if out of memory. */
bool md_world_admit(md_world *world, const void *bytes, size_t size);
/* Equal for two builds that can share snapshots: it covers their layout, byte order and rules. */
uint64_t md_snapshot_layout(void);

/* Those that it does use. */
md_vectors md_world_vectors(const md_world *world);

#endif
