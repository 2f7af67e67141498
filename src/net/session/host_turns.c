/* A turn waits for a guest's input for a while, and then goes on with a guess in its place. From
 * then on that guest is not waited for, until its inputs come in time again. Its commands are kept
 * in a queue, so each is in exactly one turn however late it comes. */
#include "net/session/host.h"

#include <string.h>

#define PATIENCE_TICKS 30
#define PUNCTUAL_TICKS 24
/* A player who has not been heard for this long lets go of everything. */
#define LETTING_GO_TICKS 30

static bool is_own_input(const md_turn *turn)
{
    static const md_turn nothing = {0};
    return !md_is_hosts_command(turn->of[0]) &&
           memcmp(&turn->of[1], &nothing.of[1], sizeof nothing - sizeof nothing.of[0]) == 0;
}

/* A guest may leave out inputs whose turns are settled, and no others. */
static bool is_in_place(const md_part *part, const md_message *message, uint32_t settled)
{
    for (uint32_t i = 0; i < message->count; i++)
        if (!is_own_input(&message->turns[i]))
            return false;
    return part->caught_up && message->heard <= settled &&
           message->first <= md_max_u32(part->track.end, settled) &&
           message->first + message->count <= settled + MD_MOST_LEAD;
}

static bool add_input(md_part *part, md_input input)
{
    if (input.command != MD_COMMAND_NONE) {
        if (part->commands_in - part->commands_out == MD_MOST_COMMANDS)
            return false;
        part->commands[part->commands_in++ % MD_MOST_COMMANDS] =
            (md_waiting_command){part->track.end, input.command, input.argument};
    }
    md_track_add(&part->track, input);
    return true;
}

bool md_host_take_inputs(md_session *session, uint32_t seat, const md_message *message,
                         md_parting *reason)
{
    const md_bout *game = session->game;
    md_part *part = &session->host->seats[seat].part;
    if (!part->active || game->over || message->game != game->number)
        return true;
    if (!is_in_place(part, message, game->tape.ticks))
        return false;
    part->turns = md_max_u32(part->turns, message->heard);
    if (message->count == 0)
        return true;
    md_track_skip_to(&part->track, message->first);
    while (part->track.end < message->first + message->count) {
        if (!add_input(part, message->turns[part->track.end - message->first].of[0])) {
            *reason = MD_PARTING_FLOOD;
            return false;
        }
    }
    part->wanted = true;
    part->punctual |= part->track.end + PUNCTUAL_TICKS >= game->track.end;
    return true;
}

static md_input fill_in(const md_track *track, uint32_t tick)
{
    if (tick < track->end + LETTING_GO_TICKS)
        return track->last;
    return (md_input){.aim_x = track->last.aim_x, .aim_y = track->last.aim_y};
}

static md_input guests_input(md_session *session, uint32_t seat, uint32_t tick)
{
    md_part *part = &session->host->seats[seat].part;
    bool *in_world = &session->host->in_world[seat];
    if (!part->wanted) {
        md_input input = {.command = *in_world ? MD_COMMAND_LEAVE : MD_COMMAND_NONE};
        *in_world = false;
        return input;
    }
    const md_input *sent = md_track_at(&part->track, tick);
    md_input input = md_held(sent ? *sent : fill_in(&part->track, tick));
    session->game->stats.filled += !sent;
    part->punctual &= tick < part->track.end;

    const md_waiting_command *next = &part->commands[part->commands_out % MD_MOST_COMMANDS];
    if (!*in_world) {
        input.command = MD_COMMAND_JOIN;
        *in_world = true;
    } else if (part->commands_out != part->commands_in && next->tick <= tick) {
        input.command = next->command;
        input.argument = next->argument;
        part->commands_out++;
    }
    return input;
}

static bool is_awaited(const md_session *session, uint32_t tick)
{
    if (session->game->track.end - tick > PATIENCE_TICKS)
        return false;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        const md_part *part = &session->host->seats[seat].part;
        if (part->punctual && part->track.end <= tick)
            return true;
    }
    return false;
}

void md_host_settle_turns(md_session *session)
{
    md_bout *game = session->game;
    uint32_t until = md_min_u32(game->track.end, session->host->last_tick);
    for (uint32_t tick = game->tape.ticks; tick < until && !is_awaited(session, tick); tick++) {
        md_turn *turn = md_tape_extend(&game->tape, 1);
        turn->of[0] = *md_track_at(&game->track, tick);
        for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
            turn->of[seat] = guests_input(session, seat, tick);
    }
}
