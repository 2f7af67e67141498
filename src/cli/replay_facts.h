/* What `madder replay info` and `madder replay verify` both say. All of it goes to standard output.
 */
#ifndef MD_CLI_REPLAY_FACTS_H
#define MD_CLI_REPLAY_FACTS_H

#include "cli/cli.h"
#include "profile/releases.h"

/* The replay at `options->replay`. On failure it prints why, and is null. */
md_replay *md_cli_load_replay(const md_options *options);
/* The base mod alone. Null, and silent, if it is missing or broken. */
md_defs *md_cli_try_base(const md_options *options);

/* Starts a line for people. */
void md_fact_begin(const char *name);
/* Lines for people: the set-up but for its mode, level and seed; the definitions; the label. */
void md_replay_print_facts(const md_replay *replay, md_pedigree pedigree);
/* The same as members of a JSON object, each after a comma. */
void md_replay_print_facts_json(const md_replay *replay, md_pedigree pedigree);

/* Part of a line for people. */
void md_result_print(const md_replay_result *result);
/* The members of a JSON object. */
void md_result_print_json(const md_replay_result *result);

#endif
