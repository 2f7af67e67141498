/* The cheap ways to show a creature, for when there are thousands: from the view's columns alone.
 */
#ifndef MD_CLIENT_RENDER_CROWD_H
#define MD_CLIENT_RENDER_CROWD_H

#include "client/render/frame.h"

/* With more sprites than this in view, only players, large bodies and those in the middle are
 * animated in full. */
#define MD_MOST_FIGURES 1200

/* Shows the bodies in view that are too small or too many for a figure of their own: as specks, or
 * as one walking sprite each. Writes the rows of the rest, and returns how many those are. */
uint32_t md_frame_add_crowd(md_frame *frame, uint32_t rows[MD_MOST_FIGURES]);

#endif
