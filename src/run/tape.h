/* The inputs of a run from tick 0, with the world's hash at some of its ticks. */
#ifndef MD_RUN_TAPE_H
#define MD_RUN_TAPE_H

#include "run/turns.h"

/* Twelve hours, which take 124 MB. */
#define MD_LONGEST_TAPE (12u * 60 * 60 * MD_TICK_RATE)

typedef struct {
    uint32_t tick; /* how many had been run */
    uint64_t hash;
} md_check;

/* Starts as {0}. */
typedef struct {
    md_turn *turns; /* turns[N] takes the world from tick N to tick N + 1 */
    uint32_t ticks, turn_room;
    md_check *checks; /* in the order of their ticks */
    uint32_t check_count, check_room;
} md_tape;

/* Adds `count` turns, and returns the first for the caller to fill. Null if it would be too long.
 */
md_turn *md_tape_extend(md_tape *tape, uint32_t count);
/* False if there is a check at that tick or later already. */
bool md_tape_add_check(md_tape *tape, md_check check);
/* Null if there is none at that tick. */
const md_check *md_tape_check_at(const md_tape *tape, uint32_t tick);
/* Forgets all that follows that tick. */
void md_tape_cut(md_tape *tape, uint32_t tick);
void md_tape_free(md_tape *tape);

#endif
