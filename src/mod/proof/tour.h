/* A tour: one player's way through a level, who goes wherever they can and does all there is to do
 * there. Nothing that was gained is ever lost, so it comes to the same end in any order. */
#ifndef MD_MOD_PROOF_TOUR_H
#define MD_MOD_PROOF_TOUR_H

#include "defs/fields.h"
#include "defs/flood.h"

/* How close the player has come to a cell or a definition. Each includes those before it. */
typedef enum {
    MD_MET_NOT,
    MD_MET_EXISTS,
    MD_MET_SEEN, /* no wall or shut door is between: it can be shot */
    MD_MET_NEAR  /* it can be touched: an item is taken, a variable is set */
} md_meeting;

typedef struct {
    bool beside;   /* the player has stood in it or at its side */
    bool operated; /* a rule has opened it */
} md_area_notes;

/* The definition whose rule is being followed. */
typedef struct {
    md_kind kind;
    md_ref ref;
    md_meeting met;
} md_ruler;

typedef void md_inspector(void *user, md_ruler ruler, const md_action *action);

typedef struct {
    const md_defs *defs;
    const md_level_def *level;
    const md_mode_def *mode;
    bool unhindered; /* walls, locks and conditions do not count, to show what the level holds */

    md_flood walk, sight;
    uint32_t *round_of; /* by cell: the round in which it was walked to */
    uint32_t round;
    uint8_t *closest; /* by cell: an md_meeting */
    md_flood patches; /* for counting them */

    uint8_t *met[MD_KIND_COUNT];          /* by row: an md_meeting */
    uint8_t *made_creatures, *made_items; /* the same, of those that rules make */
    md_area_notes *areas;
    bool *worn; /* by status: the player may wear it, and not only creatures */
    uint32_t stage;
    bool achieved[MD_MAX_GOALS];
    bool flies, won;
    bool changed;

    md_inspector *inspect; /* null but within md_tour_inspect() */
    void *user;
} md_tour;

static inline bool md_has_sleepers(const md_level_def *level)
{
    return level->sleep.sight > 0 || level->sleep.hearing > 0;
}

/* tour.c. A tour lives in `arena`, and stands nowhere until it is put somewhere. */
md_tour *md_tour_create(const md_defs *defs, const md_level_def *level, md_arena *arena);
/* Takes the player to a cell. They keep all that they have gained but the ground. */
void md_tour_put(md_tour *tour, uint32_t cell);
/* Does what there is to do in a cell, wherever the player is. */
void md_tour_touch(md_tour *tour, uint32_t cell);
/* Walks as far as the doors allow, then follows the rules. False if nothing came of it. */
bool md_tour_round(md_tour *tour);
void md_tour_finish(md_tour *tour);

/* The first cell that holds that area, creature or item, or MD_NO_CELL. */
uint32_t md_first_cell_of(const md_level_def *level, md_kind kind, md_ref ref);
md_meeting md_tour_meeting(const md_tour *tour, uint32_t cell);
bool md_tour_has_key_to(const md_tour *tour, md_ref area);
bool md_tour_is_wall(const md_tour *tour, uint32_t cell);
/* A wall, or a door that the player cannot open. */
bool md_tour_is_solid(const md_tour *tour, uint32_t cell);
/* How far the second cell's floor is above the first's, with lifts where they help most. */
float md_tour_rise(const md_tour *tour, uint32_t from, uint32_t to);
/* An md_passage for a tour. */
bool md_tour_can_step(const void *tour, uint32_t from, uint32_t to);

/* rules.c */
void md_tour_meet(md_tour *tour, md_kind kind, md_ref ref, md_meeting met);
/* Follows the rules of all that has been met, until they bring nothing new. */
void md_tour_follow_rules(md_tour *tour);
/* Shows each action that a finished tour has followed. */
void md_tour_inspect(md_tour *tour, md_inspector *inspect, void *user);
/* The cell that an action names by constant coordinates, or MD_NO_CELL. */
uint32_t md_fixed_cell(const md_level_def *level, const md_action *action);

/* goals.c */
typedef struct {
    bool met;
    uint32_t missed; /* if not, the cell of something that it needs; or MD_NO_CELL */
} md_tour_verdict;

md_tour_verdict md_tour_judge(md_tour *tour, const md_goal_def *goal);
/* Whether the player can press the patch that `cell` is in, or enter it if it is no switch. Adds
 * it to `patches`. */
bool md_tour_can_use(const md_tour *tour, md_flood *patches, uint32_t cell);

#endif
