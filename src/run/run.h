/* One run: a world, and the bots that play in it. The only caller of the step. */
#ifndef MD_RUN_RUN_H
#define MD_RUN_RUN_H

#include "bot/bot.h"
#include "run/turns.h"

typedef struct md_run md_run;

/* Bots play every player from number `people` on. Borrows `defs`. Null if out of memory. */
md_run *md_run_create(const md_defs *defs, const md_setup *setup, uint32_t people, md_bot_kind bot);
/* Accepts null. */
void md_run_destroy(md_run *run);
/* `inputs` has one entry for each person, and may be null if there are none. */
void md_run_step(md_run *run, const md_input *inputs);
const md_world *md_run_world(const md_run *run);
/* What the last step was given, the bots' inputs too. */
const md_turn *md_run_last_turn(const md_run *run);
/* As md_world_restore(). The bots keep what they remember. */
bool md_run_restore(md_run *run, const void *snapshot, size_t size);
/* The same with md_world_admit(). */
bool md_run_admit(md_run *run, const void *snapshot, size_t size);

/* For scenarios. A run that uses these no longer follows from its people's inputs alone. */
/* The world, for the calls in sim/stage.h. */
md_world *md_run_stage(md_run *run);
/* Has a bot play in a person's place, until the seat is taken back. False if out of memory. */
bool md_run_seat_bot(md_run *run, uint32_t player, md_bot_kind bot);
void md_run_take_seat(md_run *run, uint32_t player);

#endif
