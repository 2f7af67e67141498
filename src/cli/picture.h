/* What the two commands that draw, play and shot, have in common. Defined in command_shot.c. */
#ifndef MD_CLI_PICTURE_H
#define MD_CLI_PICTURE_H

#include "cli/cli.h"
#include "client/render/scene.h"

/* What --quality asks for. The automatic choice starts from the highest. */
md_quality md_cli_quality_of(const md_options *options);

/* Bots play `game` to `tick`, or to its end if that comes first; that frame is saved at `path`, and
 * `summary` is filled. Prints why it failed. */
bool md_cli_screenshot(const md_cli_game *game, const md_options *options, uint32_t tick,
                       const char *path, md_summary *summary);

/* shot_screens.c: does what --screen asks for. */
md_exit md_cli_shoot_screens(const md_cli_game *game, const md_options *options);

#endif
