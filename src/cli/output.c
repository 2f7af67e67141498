/* What every command prints in the same way: progress, and a run's summary. */
#include "cli/cli.h"

#include "cli/json.h"
#include "defs/fields.h"

#include <inttypes.h>
#include <unistd.h>

void md_cli_progress(const char *what, uint64_t done, uint64_t total)
{
    if (!isatty(STDERR_FILENO))
        return;
    if (done < total)
        fprintf(stderr, "\r%s: %" PRIu64 " of %" PRIu64 "\033[K", what, done, total);
    else
        fputs("\r\033[K", stderr);
}

static uint32_t objective_in_hand(const md_world *world)
{
    md_run_view run = md_view_run(world);
    uint32_t count = run.defs->levels[run.map].objectives.count;
    for (uint32_t number = 1; number <= count && !run.failed; number++) {
        md_objective_view view = md_view_objective(world, number);
        if (view.state == MD_GOAL_ACTIVE && md_goal_blocks(view.def))
            return number;
    }
    return run.failed;
}

md_summary md_summary_of(const md_world *world)
{
    return (md_summary){
        .run = md_view_run(world),
        .hash = md_world_hash(world),
        .killed_by = md_view_player(world, 0).killed_by,
        .objective = objective_in_hand(world),
        .typed = md_view_player(world, 0).typing,
        .typing = md_view_typing(world, 0),
    };
}

static const char *killer_id(const md_summary *summary)
{
    md_cause cause = summary->killed_by;
    return cause.ref ? md_defs_id(summary->run.defs, cause.kind, cause.ref) : NULL;
}

void md_summary_print(const md_summary *summary, FILE *out)
{
    const md_run_view *run = &summary->run;
    uint32_t seconds = run->tick / MD_TICK_RATE;
    const char *played = run->defs->levels[run->map].objectives.count
                             ? md_defs_id(run->defs, MD_KIND_LEVEL, run->map)
                             : md_defs_id(run->defs, MD_KIND_MODE, run->mode);
    fprintf(out, "%s, seed %" PRIu64 ": %s at %u:%02u (%u tick%s)", played, run->seed,
            md_outcome_names[run->outcome], seconds / 60, seconds % 60, run->tick,
            md_plural(run->tick));
    if (killer_id(summary))
        fprintf(out, ", killed by %s", killer_id(summary));
    if (run->failure) {
        fputs(", failed: \"", out);
        md_print_plain(md_failure_text(run), false, out);
        fputc('"', out);
    }
    if (summary->objective && run->outcome != MD_WON)
        fprintf(out, ", objective %u", summary->objective);
    if (run->secrets)
        fprintf(out, ", %u of %u secret%s", run->secrets_found, run->secrets,
                md_plural(run->secrets));
    fprintf(out, ", score %u, level %u, %u kill%s, %u alive", run->score, run->level, run->kills,
            md_plural(run->kills), run->alive);
    if (summary->typed)
        fprintf(out, ", %.0f wpm, %.0f%% right", (double)summary->typing.words_a_minute,
                100.0 * (double)summary->typing.accuracy);
    fprintf(out, ", hash %016" PRIx64 "\n", summary->hash);
}

static void print_mission_json(const md_summary *summary, FILE *out)
{
    static const char *const reasons[MD_FAILURE_COUNT] = {[MD_FAILURE_WARD] = "ward",
                                                          [MD_FAILURE_ITEM] = "item",
                                                          [MD_FAILURE_TIME] = "time",
                                                          [MD_FAILURE_RULE] = "rule"};
    const md_run_view *run = &summary->run;
    md_json_print_member("difficulty", md_defs_id(run->defs, MD_KIND_DIFFICULTY, run->difficulty),
                         out);
    fprintf(out, ", \"objective\": %u, \"secrets_found\": %u, \"secrets\": %u, \"failure\": ",
            summary->objective, run->secrets_found, run->secrets);
    if (!run->failure) {
        fputs("null", out);
        return;
    }
    fprintf(out, "{\"reason\": \"%s\", \"text\": ", reasons[run->failure]);
    md_json_print_text(md_failure_text(run), out);
    fputc('}', out);
}

void md_summary_print_json(const md_summary *summary, FILE *out)
{
    const md_run_view *run = &summary->run;
    fputs("\"mode\": ", out);
    md_json_print_text(md_defs_id(run->defs, MD_KIND_MODE, run->mode), out);
    md_json_print_member("map", md_defs_id(run->defs, MD_KIND_LEVEL, run->map), out);
    fprintf(out,
            ", \"seed\": %" PRIu64 ", \"ticks\": %u, \"hash\": \"%016" PRIx64 "\", "
            "\"outcome\": \"%s\", \"score\": %u, \"level\": %u, \"xp\": %u, \"kills\": %u, "
            "\"spawned\": %u, \"alive\": %u",
            run->seed, run->tick, summary->hash, md_outcome_names[run->outcome], run->score,
            run->level, run->xp, run->kills, run->spawned, run->alive);
    if (killer_id(summary))
        fprintf(out, ", \"killed_by\": \"%s.%s\"", md_kind_name(summary->killed_by.kind),
                killer_id(summary));
    else
        fputs(", \"killed_by\": null", out);
    if (run->defs->levels[run->map].objectives.count || run->secrets || run->failure)
        print_mission_json(summary, out);
    if (summary->typed)
        fprintf(out, ", \"words_a_minute\": %.1f, \"accuracy\": %.3f",
                (double)summary->typing.words_a_minute, (double)summary->typing.accuracy);
}

bool md_summary_warn_of_overrun(const md_summary *summary)
{
    md_cause cause = summary->run.overrun;
    if (cause.kind == MD_KIND_NONE)
        return false;
    md_cli_warn("with seed %" PRIu64 ", the rules of %s \"%s\" went over a tick's "
                "budget, and the excess was dropped\n"
                "  Look for rules that trigger each other, or raise the mode's limits.rule_steps.",
                summary->run.seed, md_kind_name(cause.kind),
                md_defs_id(summary->run.defs, cause.kind, cause.ref));
    return true;
}
