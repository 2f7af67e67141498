/* Projectiles in flight, and what they hit (D1). */
#ifndef MD_SIM_SHOTS_H
#define MD_SIM_SHOTS_H

#include "sim/internal.h"

#define MD_TOP_SHOT_SPEED 1e5f

typedef struct {
    md_ref projectile;
    md_body_id owner;
    md_body_id spared; /* beside the owner */
    uint8_t side;
    md_cause cause;
    md_vec position, direction;
    md_vec aim;   /* where a homing shot looks for its first target */
    float spread; /* turns it at random by up to this much */
    float speed;  /* a factor */
    uint32_t depth;
} md_launch;

/* Does nothing if the pool is full. */
void md_launch_shot(md_world *world, const md_launch *launch);
/* How far shot `index` of `count` is turned, to fan them evenly over `arc`. A ring's first shot
 * goes straight on; a fan's middle does, and its ends are the arc's. */
float md_fan_angle(float arc, uint32_t count, uint32_t index);
/* One pull of a trigger: one event, and a weapon's pellets. The blank weapon has one. */
void md_fire_pellets(md_world *world, const md_body *shooter, md_launch *launch,
                     const md_weapon_def *weapon);
/* That far from a body's centre, but on its side of any wall. */
md_vec md_muzzle(const md_world *world, uint32_t row, md_vec direction, float distance);
void md_phase_shots(md_world *world);

#endif
