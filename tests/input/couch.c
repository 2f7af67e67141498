#include "input/couch.h"

#include <stdlib.h>

int couch_open(void **state)
{
    couch *c = calloc(1, sizeof *c);
    if (!c)
        return -1;
    md_seats_init(&c->seats);
    md_seats_set_context(&c->seats, MD_CONTEXT_FIGHT);
    c->f = fixture_with("%s", "");
    c->pointer = (md_vec){1100, 1000};
    *state = c;
    return 0;
}

int couch_close(void **state)
{
    couch *c = *state;
    fixture_destroy(&c->f);
    free(c);
    return 0;
}

void couch_use(couch *c, fixture f)
{
    fixture_destroy(&c->f);
    c->f = f;
    md_seats_begin_run(&c->seats);
}

md_input couch_run(couch *c, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
            c->f.input[player] = c->inputs[player] =
                md_seats_input(&c->seats, player, c->f.world, c->pointer, MD_COMMAND_NONE, 0);
        fixture_run(&c->f, 1);
        md_seats_feel(&c->seats, c->f.world, md_view_events(c->f.world));
    }
    return c->inputs[0];
}

md_intent signal_to(couch *c, md_signal signal)
{
    return md_seats_signal(&c->seats, &signal);
}

md_intent press(couch *c, uint32_t pad, md_key key)
{
    return signal_to(c, (md_signal){MD_SIGNAL_PRESS, .key = key, .pad = pad});
}

void release(couch *c, uint32_t pad, md_key key)
{
    signal_to(c, (md_signal){MD_SIGNAL_RELEASE, .key = key, .pad = pad});
}

md_intent tap(couch *c, uint32_t pad, md_key key)
{
    md_intent intent = press(c, pad, key);
    release(c, pad, key);
    return intent;
}

void plug(couch *c, uint32_t pad, md_pad_family family, uint64_t identity)
{
    signal_to(c,
              (md_signal){MD_SIGNAL_PAD_ADDED, .pad = pad, .family = family, .identity = identity});
}

md_intent unplug(couch *c, uint32_t pad)
{
    return signal_to(c, (md_signal){MD_SIGNAL_PAD_REMOVED, .pad = pad});
}

md_intent move_axis(couch *c, uint32_t pad, md_pad_axis axis, float tilt)
{
    return signal_to(c, (md_signal){MD_SIGNAL_AXIS, .pad = pad, .axis = axis, .tilt = tilt});
}

md_intent tilt(couch *c, uint32_t pad, md_pad_axis x, md_vec to)
{
    md_intent first = move_axis(c, pad, x, to.x);
    md_intent second = move_axis(c, pad, (md_pad_axis)(x + 1), to.y);
    return second.kind ? second : first;
}
