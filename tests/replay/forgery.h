/* Makes replays that no recorder would, with true checksums. For a SCRATCH_TEST(). */
#ifndef MD_TESTS_REPLAY_FORGERY_H
#define MD_TESTS_REPLAY_FORGERY_H

#include "profile/disk.h"
#include "replay/chunks.h"
#include "replay/replay.h"
#include "replay/takes.h"

/* Starts as {0}. */
typedef struct {
    md_bytes chunks;
    md_chain chain;
} forgery;

void forge_chunk(forgery *f, char kind, const void *content, size_t size);
/* The same from a string literal, which may hold zeros. */
#define FORGE(f, kind, literal) forge_chunk(f, kind, literal, sizeof(literal) - 1)
#define BARE_SETUP "rules\0001\0mode\0bare\0"
/* The definitions of fixture_with(""). */
void forge_bare_defs(forgery *f);
/* Adds the checksum to the rest of some definitions, and frees them. */
void forge_defs(forgery *f, md_bytes unsummed);
/* Writes it to the scratch folder, and frees. */
void forge_file(forgery *f, const char *name, bool sealed);

/* From the scratch folder. It must load. */
md_replay *load(const char *name);
/* It must not, and its one error must have `part` in it and name the file. */
void expect_refused(const char *name, const char *part);
/* Writes a replay that a test has altered in memory, and destroys it. */
void rewrite(md_replay *replay, const char *name);

#endif
