/* The game in a window, with a person as the first player. */
#ifndef MD_CLIENT_PLAY_H
#define MD_CLIENT_PLAY_H

#include "client/platform/window.h"
#include "client/render/scene.h"
#include "run/run.h"

typedef struct {
    const md_defs *defs;
    md_setup setup;     /* of the first run; each later one has a fresh seed */
    md_bot_kind bot;    /* for the other players */
    md_pixel_size size; /* zero suits the desktop */
    md_quality quality;
    bool adapts;    /* lowers the quality on a software renderer, or when frames are slow */
    uint32_t ticks; /* quits when a run has lasted this long */

    /* Called at the start of a run and after each of its ticks. */
    void (*on_tick)(void *user, const md_world *world);
    /* Called once for each run: on the tick that ends it, or when it is abandoned. */
    void (*on_end)(void *user, const md_world *world);
    void *user;
} md_play_desc;

/* Returns when the person quits. False, with an entry added to `errors`, on failure. */
bool md_play(const md_play_desc *desc, md_errors *errors);

#endif
