/* --record, for the commands that take it. These print their own errors. */
#ifndef MD_CLI_RECORD_H
#define MD_CLI_RECORD_H

#include "cli/cli.h"
#include "replay/recorder.h"

/* Whether there is any hope, so that nobody plays a run to find that there was none. */
bool md_cli_can_record(const char *path);
/* For a run that bots play alone. Null on failure. */
md_recorder *md_cli_record_bots(const md_cli_game *game, const char *path);
/* As md_recorder_close(). */
bool md_cli_finish_recording(md_recorder *recorder, const md_replay_result *result);

#endif
