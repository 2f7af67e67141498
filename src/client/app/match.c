#include "client/app/match.h"

#include "client/app/campaign.h"
#include "client/platform/system.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

static void start(md_match *match, const md_plan *plan, const char *mods)
{
    const md_world *world = md_match_certain_world(match);
    match->plan = *plan;
    match->standing = md_view_run(world);
    match->ledger =
        md_ledger_create(match->standing.defs, &plan->setup, mods, plan->day, plan->partners != 0);
    match->picker = MD_NOBODY;
    md_report_start(&match->report, world);
    md_survey_observe(&match->survey, world);
}

md_match *md_match_create(const md_defs *defs, const md_plan *plan, const char *mods)
{
    md_match *match = calloc(1, sizeof *match);
    md_run *run = match ? md_run_create(defs, &plan->setup, plan->people, plan->bot) : NULL;
    if (!run) {
        free(match);
        return NULL;
    }
    match->run = run;
    start(match, plan, mods);
    return match;
}

md_match *md_match_follow(md_session *session, const char *mods)
{
    md_match *match = md_zeroed(sizeof *match);
    match->session = session;
    start(match, &(md_plan){.setup = *md_session_setup(session), .people = MD_MAX_PLAYERS}, mods);
    return match;
}

md_match *md_match_create_unseated(const md_defs *defs, const md_setup *setup,
                                   const md_replay_label *label)
{
    md_plan plan = {.setup = *setup,
                    .people = MD_MAX_PLAYERS,
                    .partners = label->bots,
                    .practice = label->practice};
    snprintf(plan.day.text, sizeof plan.day.text, "%s", label->day);
    return md_match_create(defs, &plan, label->mods);
}

void md_match_seat(md_match *match, uint32_t people)
{
    match->plan.people = people;
    match->stand_ins = match->plan.partners;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        if (match->stand_ins >> player & 1 && !md_run_seat_bot(match->run, player, match->plan.bot))
            md_out_of_memory();
}

void md_match_destroy(md_match *match)
{
    if (!match)
        return;
    md_checkpointer_destroy(match->checkpointer);
    md_recording_destroy(match->recording);
    md_ledger_destroy(match->ledger);
    md_run_destroy(match->run);
    free(match);
}

md_input md_match_input(md_match *match, md_seats *seats, uint32_t player, md_vec pointer)
{
    if (match->stand_ins >> player & 1 && seats->seats[player].taken) {
        match->stand_ins &= ~(1u << player);
        md_run_take_seat(match->run, player);
    }
    uint32_t pick = match->picks[player];
    match->picks[player] = 0;
    if (pick)
        match->picker = player;
    return md_seats_input(seats, player, md_match_world(match), pointer,
                          pick ? MD_COMMAND_PICK_PERK : MD_COMMAND_NONE, (int32_t)pick - 1);
}

void md_match_watch(md_match *match, const md_world *world)
{
    if (md_match_has_ended(match)) {
        match->aftermath++;
        return;
    }
    match->standing = md_view_run(world);
    md_ledger_watch(match->ledger, world);
    md_report_watch(&match->report, world);
    md_survey_observe(&match->survey, world);
}

void md_match_correct(md_match *match)
{
    const md_world *world = md_match_certain_world(match);
    match->standing = md_view_run(world);
    if (!md_match_has_ended(match))
        match->aftermath = 0;
    if (!md_report_reaches(&match->report, match->standing.tick))
        md_report_start(&match->report, world);
}

void md_match_repeat(md_match *match, const md_turn *turn)
{
    md_run_step(match->run, turn->of);
    md_match_watch(match, md_match_world(match));
}

/* A checkpoint is believed only if the recording has the hash of its tick. */
static void record(md_match *match, double cost)
{
    const md_world *world = md_match_world(match);
    const md_turn *turn = md_run_last_turn(match->run);
    if (match->checkpointer && !md_match_has_ended(match) &&
        md_checkpointer_charge(match->checkpointer, cost) &&
        md_recording_is_archiving(match->recording)) {
        md_recording_add_checked(match->recording, turn, md_world_hash(world));
        md_match_checkpoint(match);
    } else {
        md_recording_add(match->recording, turn, world);
    }
}

void md_match_step(md_match *match, md_seats *seats, md_vec pointer)
{
    md_turn turn = {0};
    match->picker = MD_NOBODY;
    for (uint32_t player = 0; player < match->plan.people; player++)
        turn.of[player] = md_match_input(match, seats, player, pointer);
    double before = md_system_thread_seconds();
    md_match_repeat(match, &turn);
    if (!match->aftermath)
        record(match, md_system_thread_seconds() - before);
    if (match->plan.people)
        md_seats_feel(seats, md_match_world(match), md_view_events(md_match_world(match)));
}

bool md_match_is_over(const md_match *match)
{
    return match->aftermath >= MD_AFTERMATH_TICKS;
}

bool md_match_is_record(const md_match *match)
{
    return match->rank == 1 && match->standing.score > 0;
}

bool md_match_has_perks(const md_match *match)
{
    /* A mode whose rules hand out the levels shows it by naming the perks that they offer. */
    const md_run_view *run = &match->standing;
    return run->next_level_xp || run->defs->modes[run->mode].only_perks.count;
}

uint32_t md_match_cards(const md_match *match, uint32_t player)
{
    if (player >= match->plan.people || match->picks[player] || match->picking ||
        md_match_has_ended(match))
        return 0;
    md_player_view view = md_view_player(md_match_world(match), player);
    return view.alive && view.picks ? view.offer_count : 0;
}

void md_match_pick(md_match *match, uint32_t player, uint32_t card)
{
    match->picks[player] = card + 1;
    md_pace_force_tick(&match->pace);
}

void md_match_settle(md_match *match, md_profile *profile, const char *name)
{
    const md_world *world = md_match_certain_world(match);
    const md_run_view *run = &match->standing;
    if (match->settled)
        return;
    match->settled = true;
    md_report_finish(&match->report, world);
    match->score = md_ledger_score(match->ledger, world, name);
    memcpy(match->score.replay, match->replay, sizeof match->score.replay);
    if (match->plan.practice || match->spurious)
        return;
    /* A run that was given up before anything happened is no run. */
    if (run->defs->modes[run->mode].look.tutorial || (!md_match_has_ended(match) && !run->score))
        return;
    md_ledger_count(match->ledger, world, profile);
    bool mission = md_is_mission(run->defs, run->map);
    if (mission && run->outcome != MD_WON)
        return;
    match->rank = md_profile_add_score(profile, &match->score);
    if (mission && match->score.board.league != MD_LEAGUE_ASSISTED)
        match->unlocked = md_note_victory(profile, run);
}
