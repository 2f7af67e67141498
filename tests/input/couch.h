/* Seats in front of a real world, and hands to work them. There is no window. */
#ifndef MD_TESTS_INPUT_COUCH_H
#define MD_TESTS_INPUT_COUCH_H

#include "client/input/seats.h"
#include "support/fixture.h"

/* A cmocka test whose state is a couch in a fight, in a fixture with no Lua of its own. */
#define COUCH_TEST(test) cmocka_unit_test_setup_teardown(test, couch_open, couch_close)
#define PAD(number) ((md_device)(MD_DEVICE_PAD + (number)))

typedef struct {
    md_seats seats;
    fixture f;
    md_vec pointer;                  /* in the world */
    md_input inputs[MD_MAX_PLAYERS]; /* of the last tick */
} couch;

int couch_open(void **state);
int couch_close(void **state);
/* Takes over the fixture, in place of the one that it had. */
void couch_use(couch *c, fixture f);
/* Returns the first player's input in the last of those ticks. */
md_input couch_run(couch *c, int ticks);

md_intent signal_to(couch *c, md_signal signal);
/* `pad` matters only for a pad's keys. */
md_intent press(couch *c, uint32_t pad, md_key key);
void release(couch *c, uint32_t pad, md_key key);
md_intent tap(couch *c, uint32_t pad, md_key key);
void plug(couch *c, uint32_t pad, md_pad_family family, uint64_t identity);
md_intent unplug(couch *c, uint32_t pad);
md_intent move_axis(couch *c, uint32_t pad, md_pad_axis axis, float tilt);
/* `x` is the stick's first axis. Returns the intent of whichever axis had one. */
md_intent tilt(couch *c, uint32_t pad, md_pad_axis x, md_vec to);

#endif
