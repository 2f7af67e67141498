/* What the `mod` commands share. */
#ifndef MD_CLI_COMMAND_MOD_H
#define MD_CLI_COMMAND_MOD_H

#include "cli/cli.h"

typedef struct {
    bool ok, loaded;
    uint32_t definitions;
    uint32_t bad_files; /* images and sounds that the game would replace by stand-ins */
} md_cli_verdict;

/* All that `mod check` checks. Prints nothing. */
md_cli_verdict md_cli_check_mods(const md_options *options, md_errors *errors);
/* `mod dump` with --why. */
md_exit md_cli_mod_why(const md_options *options);

#endif
