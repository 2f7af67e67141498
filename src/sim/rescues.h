/* Fallen players, and those who stand by to help them up (P7, P8). */
#ifndef MD_SIM_RESCUES_H
#define MD_SIM_RESCUES_H

#include "sim/internal.h"

/* Comes last, when every death has been handled, so that nobody dies twice in a tick (S5). */
void md_phase_revivals(md_world *world);

#endif
