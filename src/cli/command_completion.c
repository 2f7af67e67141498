/* madder completion: a shell's script for the Tab key, made from the tables of usage.c. */
#include "cli/usage.h"

#include <string.h>

static bool takes(const md_cli_command *command, uint32_t option)
{
    return command->takes & MD_OPTION_BIT(option);
}

/* `value` is what help calls it, and may be null. */
static bool names_a_file(const char *value)
{
    return value && (strstr(value, "FILE") || strstr(value, "PATH"));
}

static bool takes_a_file(const md_cli_command *command)
{
    return command->argument && names_a_file(command->argument->name);
}

static int first_length(const md_cli_command *command)
{
    return (int)strcspn(command->name, " ");
}

/* Null if its name is one word. */
static const char *second_word(const md_cli_command *command)
{
    const char *space = strchr(command->name, ' ');
    return space ? space + 1 : NULL;
}

static bool share_a_word(const md_cli_command *a, const md_cli_command *b)
{
    return first_length(a) == first_length(b) &&
           strncmp(a->name, b->name, (size_t)first_length(a)) == 0;
}

/* Whether no command before it begins with the same word. */
static bool leads(const md_cli_command *command)
{
    for (const md_cli_command *other = md_cli_commands; other < command; other++)
        if (share_a_word(other, command))
            return false;
    return true;
}

static void print_words(const md_flag *flag)
{
    for (size_t i = 0; flag->words[i]; i++)
        printf("%s%s", i ? " " : "", flag->words[i]);
}

/* For between single quotes. A backslash goes before each of `special`. */
static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

/* The arms of a `case` over the words typed so far, which put what may follow in `next`. */
static void print_next_words(void)
{
    fputs("    '') next='", stdout);
    for (const md_cli_command *command = md_cli_commands; command->name; command++)
        if (leads(command))
            printf("%.*s ", first_length(command), command->name);
    puts("' ;;");
    for (const md_cli_command *group = md_cli_commands; group->name; group++) {
        if (!second_word(group) || !leads(group))
            continue;
        printf("    '%.*s ') next='", first_length(group), group->name);
        for (const md_cli_command *command = group; command->name; command++)
            if (share_a_word(command, group))
                printf("%s ", second_word(command));
        puts("' ;;");
    }
}

/* The pattern of a `case` over the words typed so far, each with a space after it. */
static void print_pattern(const md_cli_command *command)
{
    printf("    '%s '*%s)", command->name, command == md_cli_commands ? " | '' | -*" : "");
}

static void print_bash_values(void)
{
    puts("    case $previous in");
    for (const md_flag *flag = md_flags; flag < md_flags + MD_OPTION_COUNT; flag++) {
        if (!flag->value)
            continue;
        printf("    %s) ", flag->name);
        if (flag->words) {
            fputs("mapfile -t COMPREPLY < <(compgen -W '", stdout);
            print_words(flag);
            fputs("' -- \"$word\"); ", stdout);
        }
        puts(names_a_file(flag->value) ? "compopt -o default; return ;;" : "return ;;");
    }
    puts("    esac");
}

static void print_bash(void)
{
    puts("# Made by `madder completion --shell bash`.\n"
         "_madder() {\n"
         "    local word=$2 previous=$3 typed='' next='' flags='' files='' each\n"
         "    for each in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do typed+=\"$each \"; done\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    COMPREPLY=()");
    print_bash_values();
    puts("    case $typed in");
    print_next_words();
    puts("    esac\n    case $typed in");
    for (const md_cli_command *command = md_cli_commands; command->name; command++) {
        print_pattern(command);
        fputs(" flags='", stdout);
        for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
            if (takes(command, i))
                printf("%s ", md_flags[i].name);
        puts(takes_a_file(command) ? "' files=yes ;;" : "' ;;");
    }
    puts("    esac\n"
         "    if [[ $word == -* || -z $next$files ]]; then\n"
         "        next=\"$flags--help --version\"\n"
         "    elif [[ $files ]]; then\n"
         "        compopt -o default\n"
         "    fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$next\" -- \"$word\")\n"
         "}\n"
         "complete -F _madder madder");
}

static void print_zsh_flag(const md_flag *flag)
{
    printf("        '%s%s%s[", flag->type == MD_FLAG_REPEATED ? "*" : "", flag->name,
           flag->value ? "=" : "");
    print_escaped(flag->help, "\\[]:");
    putchar(']');
    if (flag->value) {
        putchar(':');
        print_escaped(flag->value, "\\:");
        fputs(flag->words ? ":(" : names_a_file(flag->value) ? ":_files" : ": ", stdout);
    }
    if (flag->words) {
        print_words(flag);
        putchar(')');
    }
    puts("'");
}

static void print_zsh(void)
{
    puts("#compdef madder\n"
         "# Made by `madder completion --shell zsh`.\n"
         "local typed='' next='' each named=0\n"
         "local -a flags\n"
         "for each in \"${(@)words[2,CURRENT-1]}\"; do typed+=\"$each \"; done\n"
         "case $typed in");
    print_next_words();
    puts("esac\n"
         "if [[ -n $next && $PREFIX != -* ]]; then\n"
         "    compadd -- ${=next}\n"
         "    return\n"
         "fi\n"
         "case $typed in");
    for (const md_cli_command *command = md_cli_commands; command->name; command++) {
        print_pattern(command);
        printf(" named=%d flags=(\n", second_word(command) ? 2 : 1);
        for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
            if (takes(command, i))
                print_zsh_flag(&md_flags[i]);
        puts(takes_a_file(command) ? "        ':file:_files'\n    ) ;;" : "    ) ;;");
    }
    puts("esac\n"
         "[[ -z $typed || $typed == -* ]] && named=0\n"
         "shift $named words\n"
         "(( CURRENT -= named ))\n"
         "_arguments -S '--help[Print help.]' '--version[Print the version.]' \"${flags[@]}\"");
}

/* Begins a line that holds when the words typed so far match the regular expression. */
static void begin_fish(const char *before, int length, const char *words, const char *after)
{
    printf("complete -c madder -n '__madder_typed \"%s%.*s%s\"'", before, length, words, after);
}

static void end_fish(const char *help)
{
    fputs(" -d '", stdout);
    print_escaped(help, "\\");
    puts("'");
}

static void begin_fish_within(const md_cli_command *command)
{
    begin_fish("(", (int)strlen(command->name), command->name,
               command == md_cli_commands ? "( .*)?|-.*|)" : "( .*)?)");
}

static void print_fish_flag(const md_cli_command *command, const md_flag *flag)
{
    begin_fish_within(command);
    printf(" -l %s", flag->name + 2);
    if (flag->value)
        fputs(names_a_file(flag->value) ? " -r -F" : " -x", stdout);
    if (flag->words) {
        fputs(" -a '", stdout);
        print_words(flag);
        putchar('\'');
    }
    end_fish(flag->help);
}

static void print_fish_name(const md_cli_command *command)
{
    const char *second = second_word(command);
    if (leads(command)) {
        begin_fish("", 0, "", "");
        printf(" -a %.*s", first_length(command), command->name);
        end_fish(second ? "" : command->help);
    }
    if (second) {
        begin_fish("", first_length(command), command->name, "");
        printf(" -a %s", second);
        end_fish(command->help);
    }
}

static void print_fish(void)
{
    puts("# Made by `madder completion --shell fish`.\n"
         "function __madder_typed\n"
         "    set -l words (commandline -opc)\n"
         "    string match -qr -- \"^$argv[1]\\$\" \"$words[2..]\"\n"
         "end\n"
         "complete -c madder -f\n"
         "complete -c madder -s h -l help -d 'Print help.'\n"
         "complete -c madder -l version -d 'Print the version.'");
    for (const md_cli_command *command = md_cli_commands; command->name; command++) {
        print_fish_name(command);
        for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
            if (takes(command, i))
                print_fish_flag(command, &md_flags[i]);
        if (takes_a_file(command)) {
            begin_fish_within(command);
            puts(" -F");
        }
    }
}

md_exit md_cli_completion(const md_options *options)
{
    static void (*const printers[])(void) = {
        [MD_SHELL_BASH] = print_bash, [MD_SHELL_ZSH] = print_zsh, [MD_SHELL_FISH] = print_fish};
    printers[options->shell]();
    return MD_EXIT_OK;
}
