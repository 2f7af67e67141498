/* Frames of a run that bots play, as a PNG file. Needs no display. */
#ifndef MD_CLIENT_SCREENSHOT_H
#define MD_CLIENT_SCREENSHOT_H

#include "client/platform/window.h"
#include "client/render/scene.h"
#include "run/run.h"

typedef struct {
    uint32_t tick;
    uint32_t frames, every; /* how many to lay out in rows, and the ticks between them */
    md_pixel_size size;     /* of each */
    /* Any of these gives a steady view with no HUD, in place of the game's camera. */
    bool overview;    /* of the whole world, whatever the other two say */
    float zoom;       /* pixels to a unit, or 0 */
    const md_vec *at; /* null follows the first player */
    md_quality quality;
    const char *path;
    /* Called as the ticks go by. May be null. */
    void (*progress)(const char *what, uint64_t done, uint64_t total);
} md_screenshot_desc;

/* Steps a run that has no people in it from its start to that tick, or to its end if that comes
 * first, and saves the frames. False, with an entry added to `errors`, on failure. */
bool md_screenshot(md_run *run, const md_screenshot_desc *desc, md_errors *errors);

#endif
