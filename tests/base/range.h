/* A firing range: Survival on open ground, with nothing spawning or dropping, and guns that start
 * dead on target. It adds three creatures that stand still and have no weak spot: "dummy" (10,000
 * health), "straw" (100 health, reward 9) and "biter" (10,000 health, bite 6). */
#ifndef MD_TESTS_BASE_RANGE_H
#define MD_TESTS_BASE_RANGE_H

#include "support/fixture.h"

/* Where the first player stands. */
#define RANGE_X 400.0f
#define RANGE_Y 600.0f

/* With more Lua (a printf format) on top. */
fixture range_with(const char *lua, ...) MD_PRINTF(1, 2);
fixture range_open(void);
/* Starts again from `f->setup`. */
void range_restart(fixture *f);

md_body_id range_player(const fixture *f);
md_player_view range_gunner(const fixture *f);
uint32_t range_xp(const fixture *f);

/* A creature that far to the player's right, centre to centre. */
md_body_id range_spawn(fixture *f, const char *creature, float distance);
/* One that a shot from the gun in hand meets after flying that far. */
md_body_id range_target(fixture *f, const char *creature, float flight);

void range_equip(fixture *f, const char *weapon);
void range_perk(fixture *f, const char *perk);
void range_bonus(fixture *f, const char *item);
/* Takes health from a body, credited to the player. */
void range_wound(fixture *f, md_body_id id, float amount);
/* Spawns a creature and has the player kill it. Returns the experience that this paid. */
uint32_t range_kill(fixture *f, const char *creature);
void range_earn(fixture *f, float xp);

/* Holds the trigger, aiming to the right, for that many ticks. */
void range_fire(fixture *f, int ticks);
/* Fires once, and returns the damage of the first direct hit on the victim. */
float range_hit(fixture *f, md_body_id victim);
/* Fires once and starts a reload. */
void range_reload(fixture *f);
/* The player's speed over that many ticks of walking down. */
float range_walk(fixture *f, int ticks);

#endif
