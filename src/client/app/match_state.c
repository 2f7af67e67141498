/* A match that does not start at tick 0: as bytes, or from another world. */
#include "client/app/match.h"

#include <stdlib.h>

void md_match_write(const md_match *match, md_bytes *out)
{
    const md_world *world = md_match_world(match);
    md_report_write(&match->report, out);
    md_ledger_write(match->ledger, out);
    md_bytes_put(out, match->survey.seen, sizeof match->survey.seen);
    md_world_snapshot(world, md_bytes_extend(out, md_world_snapshot_size(world)));
}

bool md_match_read(md_match *match, md_reader *in)
{
    md_report_read(&match->report, match->standing.defs, in);
    md_ledger_read(match->ledger, in);
    md_read_into(in, match->survey.seen, sizeof match->survey.seen);
    if (in->failed || !md_run_admit(match->run, in->next, in->left))
        return false;
    match->standing = md_view_run(md_match_world(match));
    return md_report_reaches(&match->report, match->standing.tick);
}

void md_match_checkpoint(md_match *match)
{
    md_match_write(match, md_checkpointer_begin(match->checkpointer));
    md_checkpointer_commit(match->checkpointer);
}

bool md_match_jump(md_match *match, const md_world *to)
{
    size_t size = md_world_snapshot_size(to);
    void *snapshot = malloc(size);
    if (!snapshot)
        return false;
    md_world_snapshot(to, snapshot);
    bool restored = md_run_restore(match->run, snapshot, size);
    free(snapshot);
    match->standing = md_view_run(md_match_world(match));
    md_report_start(&match->report, md_match_world(match));
    md_survey_observe(&match->survey, md_match_world(match));
    return restored;
}
