#include "client/app/match.h"

#include "client/app/campaign.h"

#include <stdlib.h>
#include <string.h>

#define AFTERMATH_TICKS (3 * MD_TICK_RATE / 2)

md_match *md_match_create(const md_defs *defs, const md_plan *plan, const char *mods)
{
    md_match *match = calloc(1, sizeof *match);
    md_run *run = match ? md_run_create(defs, &plan->setup, plan->people, plan->bot) : NULL;
    if (!run) {
        free(match);
        return NULL;
    }
    match->plan = *plan;
    match->run = run;
    match->standing = md_view_run(md_run_world(run));
    match->ledger = md_ledger_create(defs, &plan->setup, mods, plan->day);
    match->picker = MD_NOBODY;
    md_report_watch(&match->report, md_run_world(run));
    md_survey_observe(&match->survey, md_run_world(run));
    return match;
}

void md_match_destroy(md_match *match)
{
    if (!match)
        return;
    md_recording_destroy(match->recording);
    md_ledger_destroy(match->ledger);
    md_run_destroy(match->run);
    free(match);
}

static md_input input_of(md_match *match, md_seats *seats, uint32_t player, md_vec pointer)
{
    uint32_t pick = match->picks[player];
    match->picks[player] = 0;
    if (pick)
        match->picker = player;
    return md_seats_input(seats, player, md_match_world(match), pointer,
                          pick ? MD_COMMAND_PICK_PERK : MD_COMMAND_NONE, (int32_t)pick - 1);
}

void md_match_step(md_match *match, md_seats *seats, md_vec pointer)
{
    const md_world *world = md_match_world(match);
    md_input inputs[MD_MAX_PLAYERS] = {0};
    match->picker = MD_NOBODY;
    for (uint32_t player = 0; player < match->plan.people; player++)
        inputs[player] = input_of(match, seats, player, pointer);
    md_run_step(match->run, inputs);
    if (match->plan.people)
        md_seats_feel(seats, world);

    if (md_match_has_ended(match)) {
        match->aftermath++;
        return;
    }
    match->standing = md_view_run(world);
    md_ledger_watch(match->ledger, world);
    md_report_watch(&match->report, world);
    md_survey_observe(&match->survey, world);
    md_recording_add(match->recording, md_run_last_turn(match->run), world);
}

bool md_match_is_over(const md_match *match)
{
    return match->aftermath >= AFTERMATH_TICKS;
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
    if (player >= match->plan.people || match->picks[player] || md_match_has_ended(match))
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
    const md_world *world = md_match_world(match);
    const md_run_view *run = &match->standing;
    if (match->settled)
        return;
    match->settled = true;
    md_report_finish(&match->report, world);
    match->score = md_ledger_score(match->ledger, world, name);
    memcpy(match->score.replay, match->replay, sizeof match->score.replay);
    if (match->plan.practice)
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
