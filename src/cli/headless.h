/* One online game that a bot plays, with no window. */
#ifndef MD_CLI_HEADLESS_H
#define MD_CLI_HEADLESS_H

#include "cli/cli.h"

/* `password` may be null. Both print the run's summary, or why there is none. */
md_exit md_headless_host(const md_options *options, const char *password);
md_exit md_headless_join(const md_options *options, const char *password);

#endif
