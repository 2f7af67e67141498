/* One player's latest inputs, by tick, before they are part of the tape. */
#ifndef MD_NET_SESSION_TRACK_H
#define MD_NET_SESSION_TRACK_H

#include "sim/types.h"

#define MD_TRACK_ROOM 256

/* Starts as {0}. */
typedef struct {
    md_input inputs[MD_TRACK_ROOM];
    uint32_t start, end; /* it has those from the one tick up to the other */
    md_input last;
} md_track;

/* The best guess at the input that follows: axes and buttons stay, and a command is not redone. */
static inline md_input md_held(md_input input)
{
    input.command = MD_COMMAND_NONE;
    input.argument = 0;
    return input;
}

static inline bool md_is_hosts_command(md_input input)
{
    return input.command == MD_COMMAND_JOIN || input.command == MD_COMMAND_LEAVE;
}

/* Null if it does not have that one. */
static inline const md_input *md_track_at(const md_track *track, uint32_t tick)
{
    return tick >= track->start && tick < track->end ? &track->inputs[tick % MD_TRACK_ROOM] : NULL;
}

static inline void md_track_add(md_track *track, md_input input)
{
    track->inputs[track->end++ % MD_TRACK_ROOM] = track->last = input;
    track->start += track->end - track->start > MD_TRACK_ROOM;
}

/* Forgets all that it has, if the next input is to be for a later tick than it expects. */
static inline void md_track_skip_to(md_track *track, uint32_t tick)
{
    if (tick > track->end)
        track->start = track->end = tick;
}

#endif
