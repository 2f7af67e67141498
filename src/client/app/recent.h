/* The replays in the archive, for a list: suspended runs first, and then the latest first. A file
 * is opened only when its row is asked for, so thousands cost little. */
#ifndef MD_CLIENT_APP_RECENT_H
#define MD_CLIENT_APP_RECENT_H

#include "profile/archive.h"
#include "replay/replay.h"

typedef enum {
    MD_RECENT_SPARE, /* pruning may take it, unless it is a high score's */
    MD_RECENT_KEPT,
    MD_RECENT_COPIED_IN, /* the profile does not know it */
    MD_RECENT_SUSPENDED,
    MD_RECENT_IN_PLAY /* a copy of the game holds it */
} md_recent_kind;

typedef struct {
    md_recent_kind kind;
    md_path path;
    md_errors errors; /* if it has any, there is no summary */
    md_replay_summary summary;
    uint32_t rank; /* from 1, if it is a high score's; else 0 */
} md_recent_run;

/* Starts as {0}. */
typedef struct {
    md_archive_list list;
    md_recent_run **runs; /* one for each of those; null until it is asked for */
} md_recent;

void md_recent_scan(md_recent *recent);
/* Lists made-up runs in place of the archive's. */
void md_recent_make_up(md_recent *recent, const md_recent_run *runs, uint32_t count);
void md_recent_free(md_recent *recent);

/* It lasts until the next scan or deletion. */
md_recent_run *md_recent_at(md_recent *recent, const md_profile *profile, uint32_t index);
/* For a run that is spare or kept. Save the profile afterwards, as for the next. */
void md_recent_keep(md_recent *recent, md_profile *profile, uint32_t index, bool keep);
/* Returns 0, or an errno. */
int md_recent_delete(md_recent *recent, md_profile *profile, uint32_t index);

#endif
