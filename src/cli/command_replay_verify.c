/* madder replay verify: plays a replay again, and says what is true of it. */
#include "cli/json.h"
#include "cli/replay_facts.h"
#include "profile/ranking.h"

typedef struct {
    const md_replay *replay;
    const md_verdict *verdict;
    md_summary summary;
    md_ranking ranking;
} report;

static void print_finding(const report *r)
{
    const md_verdict *verdict = r->verdict;
    md_fact_begin("Verified");
    if (verdict->finding == MD_FOUND_DIVERGED)
        printf("no: it differs at tick %u", verdict->result.ticks);
    else if (verdict->finding == MD_FOUND_FALSE_CLAIM)
        fputs("no: its inputs lead to the result above, and not to the one that it claims", stdout);
    else if (r->replay->summary.cut_short)
        fputs("as far as it goes: the recording was cut short", stdout);
    else
        fputs("yes", stdout);
    putchar('\n');
    if (verdict->finding != MD_FOUND_TRUE && !r->replay->summary.cut_short) {
        md_fact_begin("Claims");
        md_result_print(&r->replay->summary.result);
        putchar('\n');
    }
    if (verdict->ignored_ticks) {
        md_fact_begin("Ignored");
        printf("%u tick%s of inputs after the end of the run\n", verdict->ignored_ticks,
               md_plural(verdict->ignored_ticks));
    }
}

static void print_ranking(const report *r)
{
    const md_ranking *ranking = &r->ranking;
    md_fact_begin("Ranking");
    fputs(ranking->eligible ? "eligible" : "not eligible", stdout);
    if (ranking->eligible && r->verdict->players > 1)
        printf(", as a run of %u players", r->verdict->players);
    const char *joint = ": ";
    for (md_bar bar = 0; bar < MD_BAR_COUNT; bar++) {
        if (ranking->bars[bar]) {
            printf("%s%s", joint, md_bar_names[bar].text);
            joint = "; ";
        }
    }
    putchar('\n');
}

static void print_lines(const report *r)
{
    md_summary_print(&r->summary, stdout);
    print_finding(r);
    print_ranking(r);
    md_replay_print_facts(r->replay, r->ranking.pedigree);
}

static void print_finding_json(const report *r)
{
    const md_verdict *verdict = r->verdict;
    printf(", \"checks\": %u, \"ignored_ticks\": %u, \"mismatch\": ", verdict->checks,
           verdict->ignored_ticks);
    if (verdict->finding == MD_FOUND_TRUE)
        fputs("null", stdout);
    else
        printf("{\"kind\": \"%s\", \"tick\": %u, \"agreed_tick\": %u}",
               verdict->finding == MD_FOUND_DIVERGED ? "hash" : "result", verdict->result.ticks,
               verdict->agreed_tick);
    if (r->replay->summary.cut_short) {
        fputs(", \"claimed\": null", stdout);
        return;
    }
    fputs(", \"claimed\": {", stdout);
    md_result_print_json(&r->replay->summary.result);
    putchar('}');
}

static void print_ranking_json(const report *r)
{
    const md_ranking *ranking = &r->ranking;
    printf(", \"most_players\": %u, \"league\": \"%s\", \"eligible\": %s, \"reasons\": [",
           r->verdict->players, md_league_name(ranking->league), md_json_bool(ranking->eligible));
    const char *comma = "";
    for (md_bar bar = 0; bar < MD_BAR_COUNT; bar++) {
        if (ranking->bars[bar]) {
            printf("%s\"%s\"", comma, md_bar_names[bar].id);
            comma = ", ";
        }
    }
    putchar(']');
}

static void print_json(const report *r)
{
    md_cli_begin_answer();
    md_summary_print_json(&r->summary, stdout);
    print_finding_json(r);
    print_ranking_json(r);
    md_replay_print_facts_json(r->replay, r->ranking.pedigree);
}

static void print_trouble(const report *r, const char *path)
{
    md_errors errors = {0};
    md_verdict_explain(r->verdict, r->replay, path, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
}

static void show_progress(void *user, uint32_t done, uint32_t total)
{
    (void)user;
    md_cli_progress("Ticks", done, total);
}

static md_exit verify(const md_replay *replay, const md_options *options)
{
    md_verdict verdict;
    if (!md_replay_verify(replay, (md_verify_progress){.report = show_progress}, &verdict))
        return md_cli_fail("%s: there is not enough memory for this replay's world",
                           options->replay);
    md_defs *base = md_cli_try_base(options);
    report r = {replay, &verdict, md_summary_of(md_run_world(verdict.run)),
                md_ranking_of(replay, &verdict, base)};
    print_trouble(&r, options->replay);
    (options->json ? print_json : print_lines)(&r);
    md_defs_destroy(base);
    md_verdict_free(&verdict);
    return verdict.finding == MD_FOUND_TRUE ? MD_EXIT_OK : MD_EXIT_FAILED;
}

md_exit md_cli_replay_verify(const md_options *options)
{
    md_replay *replay = md_cli_load_replay(options);
    md_exit status = replay ? verify(replay, options) : MD_EXIT_FAILED;
    md_replay_destroy(replay);
    return status;
}
