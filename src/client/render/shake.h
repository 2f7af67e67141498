/* How the fight moves the camera. A blast makes it rumble, and longer the stronger it is; a wound
 * kicks it the way of the blow, and it springs back. */
#ifndef MD_CLIENT_RENDER_SHAKE_H
#define MD_CLIENT_RENDER_SHAKE_H

#include "core/maths.h"

/* Starts as {0}. Lengths are world units. */
typedef struct {
    float rumble, decay;
    md_vec kick;
} md_shake;

/* Neither adds up: of many at once, the strongest counts. */
void md_shake_rumble(md_shake *shake, float amount);
void md_shake_kick(md_shake *shake, md_vec kick);
/* Lets one tick pass. */
void md_shake_settle(md_shake *shake);
/* At the world's time `now`, which is `alpha` of the way through the last tick. */
md_vec md_shake_offset(const md_shake *shake, float now, float alpha);

#endif
