/* Where a player aims without a mouse. It is worked out here, and reaches the simulation as a place
 * in the world like any other, so no scheme or assist can change how a replay runs. */
#ifndef MD_CLIENT_INPUT_AIM_H
#define MD_CLIENT_INPUT_AIM_H

#include "client/input/bindings.h"
#include "sim/view.h"

/* Starts as {0}. Angles are in radians. */
typedef struct {
    float angle;      /* that the player gave last */
    float bend;       /* by which help has changed it */
    float distance;   /* of the crosshair; 0 before the first tick */
    float tilt;       /* the stick's greatest of late */
    uint32_t turning; /* ticks for which keys have been turning it */
    uint32_t ticks;
    md_body_id target; /* that the aim is drawn to, or 0 */
} md_aim;

typedef struct {
    md_aim_scheme scheme; /* any but MD_AIM_MOUSE */
    md_vec stick;         /* of length 1 at most */
    bool digital;         /* the stick is four keys */
    md_vec walk;          /* automatic aim faces this way when there is nothing to shoot */
    float assist;         /* 0 to 1 */
} md_aim_wish;

/* Call once for each tick. */
void md_aim_step(md_aim *aim, md_aim_wish wish, const md_world *world, const md_body_view *body);
/* The place aimed at, as seen from the body. */
md_vec md_aim_offset(const md_aim *aim);

#endif
