/* The real effects and their ground, with no OpenGL, for a test that includes the app's headers. */
#ifndef MD_TESTS_ONLINE_TURF_H
#define MD_TESTS_ONLINE_TURF_H

#include "client/tidings.h"

/* It has no sprites, so nothing may die on it. */
void turf_lay(const md_world *world);
void turf_lift(void);
/* Does nothing unless it is laid. */
void turf_observe(const md_world *world, const md_tidings *tidings);
/* Those that are stamped, and those that wait. */
uint64_t turf_marks(void);
uint32_t turf_held(void);

#endif
