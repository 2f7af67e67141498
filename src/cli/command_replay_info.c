/* madder replay info: what a replay says of itself, without playing it. */
#include "cli/replay_facts.h"

#include "cli/json.h"

#include <inttypes.h>

static void print_lines(const md_replay *replay, md_pedigree pedigree)
{
    const md_replay_summary *summary = &replay->summary;
    md_replay_label named = md_replay_label_of(replay->opening.defs, &replay->opening.setup);
    md_fact_begin("Run");
    printf("%s%s%s%s%s, seed %" PRIu64 "\n", named.mode, named.level[0] ? " on " : "", named.level,
           named.difficulty[0] ? ", " : "", named.difficulty, replay->opening.setup.seed);
    md_fact_begin("Claims");
    uint32_t seconds = summary->ticks / MD_TICK_RATE;
    if (summary->cut_short)
        printf("nothing: it was cut short at %u:%02u (%u tick%s)", seconds / 60, seconds % 60,
               summary->ticks, md_plural(summary->ticks));
    else
        md_result_print(&summary->result);
    putchar('\n');
    md_replay_print_facts(replay, pedigree);
}

static void print_json(const md_replay *replay, md_pedigree pedigree)
{
    md_replay_label named = md_replay_label_of(replay->opening.defs, &replay->opening.setup);
    md_cli_begin_answer();
    fputs("\"mode\": ", stdout);
    md_json_print_text(named.mode, stdout);
    md_json_print_member("map", named.level, stdout);
    printf(", \"seed\": %" PRIu64 ", ", replay->opening.setup.seed);
    if (replay->summary.cut_short)
        printf("\"ticks\": %u, \"hash\": null, \"outcome\": null, \"score\": null, "
               "\"level\": null, \"kills\": null",
               replay->summary.ticks);
    else
        md_result_print_json(&replay->summary.result);
    md_replay_print_facts_json(replay, pedigree);
}

md_exit md_cli_replay_info(const md_options *options)
{
    md_replay *replay = md_cli_load_replay(options);
    if (!replay)
        return MD_EXIT_FAILED;
    md_defs *base = md_cli_try_base(options);
    (options->json ? print_json : print_lines)(replay, md_pedigree_of(replay, base));
    md_defs_destroy(base);
    md_replay_destroy(replay);
    return MD_EXIT_OK;
}
