/* Snapshots such as a stranger might send: real ones, with some of their values changed. */
#ifndef MD_TESTS_FORGERY_H
#define MD_TESTS_FORGERY_H

#include "core/random.h"
#include "support/fixture.h"

#define FORGERY_EDIT_SIZE 10 /* bytes, of which any pattern means something */
#define FORGERY_MOST_EDITS 16

typedef struct {
    void *bytes; /* the caller frees them */
    size_t size;
} forgery;

/* A small world in which every table of the state has something. */
fixture forgery_busy_world(void);

/* A snapshot of the world with those edits. The world is left as it was. */
forgery forgery_of(md_world *world, const uint8_t *edits, size_t size);
forgery forgery_at_random(md_world *world, md_rng *rng);

/* Any buttons, and often a command. */
md_input forgery_input(md_rng *rng);
/* Makes every call that reads a world, for a sanitizer to watch. */
void forgery_view_all(const md_world *world);

#endif
