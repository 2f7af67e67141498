/* Lowers the picture's quality when frames stay too slow. It never raises it again, since the
 * calm between two waves would only bring the slowness back. */
#ifndef MD_CLIENT_APP_GOVERNOR_H
#define MD_CLIENT_APP_GOVERNOR_H

#include "client/render/scene.h"

/* Starts with `strain` at 0. Times are in seconds. */
typedef struct {
    md_quality quality;
    double refresh; /* between two of the screen's pictures: no frame can be quicker */
    double strain;  /* time in slow frames, less time in quick ones since */
} md_governor;

/* Takes how long a frame took to draw. True if that lowered the quality. */
bool md_governor_observe(md_governor *governor, double drawing);

#endif
