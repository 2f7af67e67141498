#include "replay/verify.h"

#define TICKS_PER_REPORT MD_TICK_RATE

static uint32_t count_players(const md_world *world)
{
    uint32_t players = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        players += md_view_player(world, i).joined;
    return players;
}

static bool asks_to_join(const md_turn *turn)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        if (turn->of[i].command == MD_COMMAND_JOIN)
            return true;
    return false;
}

static void compare_hash(md_verdict *verdict, const md_check *check)
{
    if (md_world_hash(md_run_world(verdict->run)) != check->hash) {
        verdict->finding = MD_FOUND_DIVERGED;
        return;
    }
    verdict->checks++;
    verdict->agreed_tick = check->tick;
}

static void play(md_verdict *verdict, const md_tape *tape, md_verify_progress progress)
{
    const md_world *world = md_run_world(verdict->run);
    verdict->players = count_players(world);
    for (uint32_t tick = 0; tick < tape->ticks && verdict->finding == MD_FOUND_TRUE; tick++) {
        if (md_view_run(world).outcome != MD_RUNNING) {
            verdict->ignored_ticks = tape->ticks - tick;
            return;
        }
        if (progress.report && tick % TICKS_PER_REPORT == 0)
            progress.report(progress.user, tick, tape->ticks);
        md_run_step(verdict->run, tape->turns[tick].of);
        if (asks_to_join(&tape->turns[tick]))
            verdict->players = md_max_u32(verdict->players, count_players(world));
        const md_check *check = md_tape_check_at(tape, tick + 1);
        if (check)
            compare_hash(verdict, check);
    }
}

static md_finding judge_claim(const md_verdict *verdict, const md_replay_result *claim)
{
    const md_replay_result *truth = &verdict->result;
    /* With inputs left over, the claimed hash is that of a tick which was not played. */
    if (!verdict->ignored_ticks && claim->hash != truth->hash)
        return verdict->agreed_tick == truth->ticks ? MD_FOUND_FALSE_CLAIM : MD_FOUND_DIVERGED;
    return claim->outcome == truth->outcome && claim->score == truth->score &&
                   claim->level == truth->level && claim->kills == truth->kills
               ? MD_FOUND_TRUE
               : MD_FOUND_FALSE_CLAIM;
}

bool md_replay_verify(const md_replay *replay, md_verify_progress progress, md_verdict *verdict)
{
    const md_opening *opening = &replay->opening;
    *verdict = (md_verdict){
        .run = md_run_create(opening->defs, &opening->setup, MD_MAX_PLAYERS, MD_BOT_IDLE)};
    if (!verdict->run)
        return false;
    play(verdict, &replay->tape, progress);
    if (progress.report)
        progress.report(progress.user, replay->tape.ticks, replay->tape.ticks);
    verdict->result = md_replay_result_of(md_run_world(verdict->run));
    if (verdict->finding == MD_FOUND_TRUE && !replay->summary.cut_short)
        verdict->finding = judge_claim(verdict, &replay->summary.result);
    return true;
}

void md_verdict_explain(const md_verdict *verdict, const md_replay *replay, const char *path,
                        md_errors *errors)
{
    md_origin origin = {.file = path};
    if (verdict->finding == MD_FOUND_DIVERGED) {
        md_error_at(errors, origin,
                    "this replay first differs at the check of tick %u; it agreed up to tick %u",
                    verdict->result.ticks, verdict->agreed_tick);
        md_error_fix(errors, "If it was not altered, this is a fault in Madder: please report it.");
    } else if (verdict->finding == MD_FOUND_FALSE_CLAIM) {
        md_error_at(errors, origin, "this replay claims a result that its inputs do not lead to");
        md_error_fix(errors, "It was altered. Its true score is %u.", verdict->result.score);
    } else if (replay->summary.cut_short) {
        md_warning_at(errors, origin, "this recording was cut short at tick %u",
                      replay->summary.ticks);
    }
}

void md_verdict_free(md_verdict *verdict)
{
    md_run_destroy(verdict->run);
    verdict->run = NULL;
}
