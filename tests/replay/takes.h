/* Records a fixture's run, with inputs that no person would give. */
#ifndef MD_TESTS_REPLAY_TAKES_H
#define MD_TESTS_REPLAY_TAKES_H

#include "replay/recorder.h"
#include "support/fixture.h"

/* Follows from the tick alone. It has every button and command, but the first player stays. */
md_turn wild_turn(uint32_t tick);

/* For a fixture that has not been run. A null label stands for md_replay_label_of(). */
md_recorder *take_open(const fixture *f, const char *path, const md_replay_label *label);
/* Runs and records that many wild turns. */
void take_play(fixture *f, md_recorder *recorder, uint32_t ticks);
void take_close(const fixture *f, md_recorder *recorder);
/* All three. */
void take(fixture *f, const char *path, uint32_t ticks);

#endif
