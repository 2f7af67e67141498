/* Snapshots such as a stranger might send: real ones, with some of their values changed. */
#ifndef MD_TESTS_TAMPERING_H
#define MD_TESTS_TAMPERING_H

#include "core/random.h"
#include "support/fixture.h"

#define TAMPER_EDIT_SIZE 10 /* bytes, of which any pattern means something */
#define TAMPER_MOST_EDITS 16

typedef struct {
    void *bytes; /* the caller frees them */
    size_t size;
} tampered;

#define TAMPER_AWAY 2 /* the player who has left the busy world */

/* A small world in which every table of the state has something. */
fixture tamper_busy_world(void);

/* A snapshot of the world with those edits. The world is left as it was. */
tampered tamper_with(md_world *world, const uint8_t *edits, size_t size);
tampered tamper_at_random(md_world *world, md_rng *rng);

/* Any buttons, and often a command. */
md_input tamper_input(md_rng *rng);
/* Makes every call that reads a world, for a sanitizer to watch. */
void tamper_view_all(const md_world *world);

#endif
