/* A guest in a game: catching up with it, playing it, and running it to its end. */
#include "net/session/guest.h"

#include <string.h>

/* As for the host's live messages: each repeats all that the host may lack. */
#define INPUT_BYTES_A_SECOND 3300.0
#define INPUT_SECONDS 0.015
#define MOST_INPUTS 128
/* With more true turns than this overdue, it stops playing to catch up. */
#define FAR_BEHIND 120

static bool take_turns(md_tape *tape, const md_message *message)
{
    if (message->first > tape->ticks)
        return false;
    uint32_t known = tape->ticks - message->first;
    if (known < message->count)
        memcpy(md_tape_extend(tape, message->count - known), message->turns + known,
               (message->count - known) * sizeof(md_turn));
    return true;
}

static bool hear_live(md_session *session, const md_message *message)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    if (message->game != game->number || part->has_end)
        return true;
    if (!part->caught_up || message->heard > game->track.end)
        return false;
    /* It may have overtaken the last of the reels; if so, its turns will come again. */
    if (!take_turns(&game->tape, message))
        return true;
    const md_link *link = &session->config.link;
    double journey = link->ping(link->self, session->guest->peer) / 2.0 * MD_TICK_RATE;
    md_tempo_compare(&game->tempo, message->tick + journey, game->tape.ticks);
    part->unheard = md_max_u32(part->unheard, message->heard);
    part->live = true;
    return true;
}

bool md_guest_hear_game(md_session *session, const md_message *message)
{
    md_tape *tape = &session->game->tape;
    md_guests_part *part = &session->guest->part;
    if (message->kind == MD_MESSAGE_LIVE)
        return hear_live(session, message);
    if (part->has_end)
        return false;
    switch (message->kind) {
    case MD_MESSAGE_REEL:
        return take_turns(tape, message);
    case MD_MESSAGE_HASHES:
        for (uint32_t i = 0; i < message->count; i++)
            if (!md_tape_add_check(tape, message->checks[i]))
                return false;
        return true;
    case MD_MESSAGE_END:
        part->has_end = true;
        part->last_hash = message->hash;
        return message->tick == tape->ticks;
    default:
        return false;
    }
}

/* An input whose turn is settled need not be sent, unless it has a command. */
static void forget_settled_inputs(md_bout *game, md_guests_part *part)
{
    md_track *track = &game->track;
    while (part->unheard < md_min_u32(game->tape.ticks, track->end) &&
           md_track_at(track, part->unheard)->command == MD_COMMAND_NONE)
        part->unheard++;
    if (part->unheard == track->end) {
        md_track_skip_to(track, game->tape.ticks);
        part->unheard = track->end;
    }
}

static void send_inputs(md_session *session)
{
    const md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    if (session->now < part->next_inputs ||
        !md_allowance_is_open(&part->traffic, session->now, INPUT_SECONDS))
        return;
    md_turn turns[MOST_INPUTS];
    uint32_t count = md_min_u32(game->track.end - part->unheard, MOST_INPUTS);
    for (uint32_t i = 0; i < count; i++)
        turns[i] = (md_turn){{*md_track_at(&game->track, part->unheard + i)}};
    uint32_t size = md_guest_say(session, (md_message){.kind = MD_MESSAGE_INPUTS,
                                                       .game = game->number,
                                                       .heard = game->tape.ticks,
                                                       .first = part->unheard,
                                                       .count = count,
                                                       .turns = turns});
    md_allowance_spend(&part->traffic, session->now, size / INPUT_BYTES_A_SECOND);
    part->next_inputs = session->now + INPUT_SECONDS;
}

/* Returns whether the world has got to the target. */
static bool run_to(md_session *session, uint32_t target)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    if (session->config.leave_at)
        target = md_min_u32(target, session->config.leave_at);
    uint32_t confirmed = game->timeline->confirmed, due = md_min_u32(target, game->tape.ticks);
    if (!part->catching_up && due > confirmed + FAR_BEHIND) {
        part->catching_up = true;
        part->caught_up_from = confirmed;
    }
    bool there =
        md_timeline_advance(game->timeline, part->catching_up ? due : target, part->catching_up);
    part->catching_up &= !there || !part->live;
    return there;
}

static void play_live(md_session *session, double seconds)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    md_tempo_pass(&game->tempo, seconds, game->tape.ticks);
    forget_settled_inputs(game, part);
    if (!part->catching_up)
        md_bout_take_inputs(session,
                            md_min_u32((uint32_t)game->tempo.clock, part->unheard + MD_TRACK_ROOM));
    send_inputs(session);
    run_to(session, md_tempo_show(&game->tempo, game->tape.ticks, game->timeline->tick_cost));
}

static void catch_up(md_session *session)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    if (!run_to(session, game->tape.ticks))
        return;
    game->tempo.clock = game->tempo.shown = game->tape.ticks;
    if (part->caught_up || part->wants_state || game->tape.ticks < part->goal ||
        md_session_is_loading(session))
        return;
    md_guest_say(session, (md_message){.kind = MD_MESSAGE_CAUGHT_UP});
    part->caught_up = true;
}

static void run_out(md_session *session)
{
    md_bout *game = session->game;
    if (!run_to(session, game->tape.ticks) || game->timeline->confirmed < game->tape.ticks)
        return;
    md_guest_compare(session);
    if (game->over || game->astray)
        return;
    if (md_world_hash(md_bout_truth(game)) != session->guest->part.last_hash) {
        md_guest_go_astray(session, game->tape.ticks);
        return;
    }
    game->agreed = game->tape.ticks;
    md_guest_repair(session);
    md_guest_say(session, (md_message){.kind = MD_MESSAGE_DONE});
    md_bout_end(session);
}

static md_joining progress(const md_session *session)
{
    const md_guest *guest = session->guest;
    const md_bout *game = session->game;
    uint32_t confirmed = game->timeline->confirmed;
    uint32_t from = md_min_u32(guest->part.caught_up_from, confirmed);
    uint32_t goal = md_max_u32(guest->part.goal, game->tape.ticks);
    if (guest->parcel.heading.size > 0)
        return (md_joining){MD_JOINING_FETCHING,
                            (float)guest->parcel.pieces.size / (float)guest->parcel.heading.size};
    if (guest->part.caught_up && !guest->part.live)
        return (md_joining){MD_JOINING_WAITING, 0.0f};
    return (md_joining){MD_JOINING_CATCHING_UP,
                        md_divide((float)(confirmed - from), (float)(goal - from))};
}

void md_guest_play(md_session *session, double seconds)
{
    const md_guests_part *part = &session->guest->part;
    md_guest_repair(session);
    if (part->has_end)
        run_out(session);
    else if (part->live)
        play_live(session, seconds);
    else
        catch_up(session);
    if (md_session_is_in_game(session))
        md_guest_compare(session);
    uint32_t leave_at = session->config.leave_at;
    if (leave_at && session->game->timeline->confirmed >= leave_at && !session->game->astray)
        md_session_leave(session);
    if (!md_session_is_in_game(session))
        return;
    session->phase = part->catching_up ? MD_SESSION_JOINING : MD_SESSION_PLAYING;
    session->joining = progress(session);
}
