/* madder manual: the man page, made from the tables of usage.c. */
#include "cli/usage.h"

#include <stdlib.h>

static const char opening[] =
    ".TH MADDER 6 \"\" \"Madder " MD_VERSION "\"\n"
    ".SH NAME\n"
    "madder \\- a top-down horde shooter\n"
    ".SH SYNOPSIS\n"
    ".B madder\n"
    ".RI [ COMMAND \"] [\" OPTIONS ]\n"
    ".SH DESCRIPTION\n"
    "With no command, Madder opens the game.\n"
    "The other commands let a bot play, check replays and mods, and make pictures and sounds.\n"
    "The same mods, seed and inputs give the same run on every machine.\n";

static const char general_options[] =
    ".TP\n.BR \\-h \", \" \\-\\-help\nList the commands, or the options of one.\n"
    ".TP\n.B \\-\\-version\nPrint the version.\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nFine.\n"
    ".TP\n.B 1\nBad input or a failed check.\n"
    ".TP\n.B 2\nWrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B MADDER_HOME\n"
    "A folder for all of the files below.\n"
    "Without it, they follow XDG_CONFIG_HOME, XDG_DATA_HOME and XDG_CACHE_HOME.\n"
    ".TP\n.B MADDER_PASSWORD\nThe password for host and join.\n"
    ".SH FILES\n"
    ".TP\n.I \\(ti/.config/madder\nSettings.\n"
    ".TP\n.I \\(ti/.local/share/madder\nScores, replays, screenshots and your mods.\n"
    ".TP\n.I \\(ti/.cache/madder\nWhat can be made again.\n"
    ".SH SEE ALSO\n"
    "The manual, which starts at\n.I share/doc/madder/README.md\nwhere Madder is installed.\n";

/* Within a line, so that no dot or quote is taken for a request. */
static void print_text(const char *text)
{
    for (; *text; text++) {
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
    }
}

/* `font` is B or I. */
static void print_in(char font, const char *before, const char *text)
{
    printf("%s\\f%c", before, font);
    print_text(text);
    fputs("\\fR", stdout);
}

static void print_flag_name(const char *before, const md_flag *flag)
{
    print_in('B', before, flag->name);
    if (flag->value)
        print_in('I', " ", flag->value);
}

static void print_command(const md_cli_command *command)
{
    print_in('B', ".TP\n", command->name);
    if (command->argument) {
        print_in('I', command->argument->optional ? " [" : " ", command->argument->name);
        fputs(command->argument->optional ? "]" : "", stdout);
    }
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
        if (command->needs & MD_OPTION_BIT(i))
            print_flag_name(" ", &md_flags[i]);
    fputs("\n\\&", stdout);
    print_text(command->help);
    const char *before = "\n.br\nOptions: \\%";
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++) {
        if (command->takes & ~command->needs & MD_OPTION_BIT(i)) {
            print_in('B', before, md_flags[i].name);
            before = ",\n\\%";
        }
    }
    putchar('\n');
}

md_exit md_cli_manual(const md_options *options)
{
    (void)options;
    printf("%s.SH COMMANDS\n.ad l\n", opening);
    for (const md_cli_command *command = md_cli_commands; command->name; command++)
        print_command(command);
    printf(".SH OPTIONS\nA value follows its option after a space or =.\n%s", general_options);
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++) {
        print_flag_name(".TP\n", &md_flags[i]);
        fputs("\n\\&", stdout);
        char *help = md_flag_explain(&md_flags[i]);
        print_text(help);
        free(help);
        putchar('\n');
    }
    fputs(closing, stdout);
    return MD_EXIT_OK;
}
