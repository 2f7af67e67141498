/* Records the bots' runs for a test to watch. It needs a scratch folder. */
#ifndef MD_TESTS_VIEWER_FILMS_H
#define MD_TESTS_VIEWER_FILMS_H

#include "client/process.h"
#include "replay/replay.h"

#define LONGEST_FILM 3600

typedef struct {
    const char *lua;          /* a literal, on top of the base mod; may be null */
    const char *mode, *level; /* Survival, and its own, if null */
    uint64_t seed;
    uint32_t players;
    uint32_t ticks; /* at most */
    bool idle;      /* the bots do nothing, and so die */
    bool cut_short;
} film_desc;

typedef struct {
    md_path path;
    uint32_t ticks;
    uint64_t hashes[LONGEST_FILM + 1]; /* at each tick */
    uint32_t levels;                   /* gained */
} film;

void shoot_film(film *made, const char *name, film_desc desc);
md_replay *load_film(const film *made);
/* That the world is as the film's was at its tick. */
void expect_as_filmed(const film *made, const md_world *world);

#endif
