/* The command line's grammar. Two tables drive parsing, help, the man page and completion. */
#ifndef MD_CLI_USAGE_H
#define MD_CLI_USAGE_H

#include "cli/cli.h"

typedef enum {
    MD_FLAG_SWITCH,   /* bool */
    MD_FLAG_TEXT,     /* const char * */
    MD_FLAG_REPEATED, /* md_repeats */
    MD_FLAG_COUNT,    /* uint32_t, from `low` to `high` */
    MD_FLAG_SEED,     /* uint64_t, likewise */
    MD_FLAG_SIZE,     /* md_cli_size, each side likewise */
    MD_FLAG_FACTOR,   /* float, from 1 / `low` to `high` */
    MD_FLAG_PLACE,    /* md_vec, of whole numbers from `low` to `high` */
    MD_FLAG_WORD      /* a C enum, written as one of `words` */
} md_flag_type;

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what help calls its value; null for a switch */
    md_flag_type type;
    size_t offset; /* in md_options */
    const char *help;
    uint64_t low, high;
    const char *const *words; /* ends with null */
    const char *initial;      /* its default, as it would be typed; may be null */
} md_flag;

#define MD_OPTION_BIT(option) (UINT64_C(1) << (option))

/* What a command takes beside its flags. */
typedef struct {
    const char *name; /* what help calls it */
    size_t offset;    /* of its text in md_options */
    bool optional;
} md_cli_argument;

typedef struct {
    const char *name; /* one word or two */
    md_exit (*run)(const md_options *options);
    const char *help;
    uint64_t takes, needs;           /* sets of MD_OPTION_BIT */
    const md_cli_argument *argument; /* may be null */
} md_cli_command;

extern const md_flag md_flags[MD_OPTION_COUNT];
/* Ends with a null name. The first is the one that runs when none is named. */
extern const md_cli_command md_cli_commands[];

/* Returns the command to run. Otherwise it has printed help, the version or an error, and returns
 * null with `*status` set. */
const md_cli_command *md_cli_parse(int argc, char **argv, md_options *options, md_exit *status);

/* Its help, with its words and its default. The caller frees it. */
char *md_flag_explain(const md_flag *flag);
void md_cli_print_overview(FILE *out);
void md_cli_print_help(const md_cli_command *command, FILE *out);

#endif
