#include "cli/record.h"

#include "profile/folders.h"
#include "run/opening.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool md_cli_can_record(const char *path)
{
    struct stat about;
    md_path inside = md_folder_of(path);
    if (path[0] && md_path_append(&inside, ".") && access(inside.text, W_OK) == 0 &&
        (stat(path, &about) != 0 || S_ISREG(about.st_mode)))
        return true;
    md_cli_fail("%s: cannot write a replay there\n  Name a file in a folder that exists and can be "
                "written to.",
                path);
    return false;
}

md_recorder *md_cli_record_bots(const md_cli_game *game, const char *path)
{
    md_replay_label label = md_replay_label_of(game->defs, &game->setup);
    label.bots = (1u << game->setup.players) - 1;
    md_bytes opening = md_opening_write(game->defs, &game->setup);
    md_errors errors = {0};
    md_recorder *recorder = md_opening_fits(game->defs, &game->setup, &errors)
                                ? md_recorder_open(path, &label, &opening, NULL, &errors)
                                : NULL;
    md_cli_tell(&errors);
    md_errors_free(&errors);
    free(opening.data);
    return recorder;
}

bool md_cli_finish_recording(md_recorder *recorder, const md_replay_result *result)
{
    md_errors errors = {0};
    bool written = md_recorder_close(recorder, result, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    return written;
}
