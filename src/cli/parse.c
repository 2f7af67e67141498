/* Reads a command line into md_options, by the tables of usage.c. */
#include "cli/usage.h"

#include "defs/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char **next, **end; /* the arguments not yet read */
    const md_cli_command *command;
    md_options *options;
    md_errors errors;
} parser;

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0';
}

/* Moves `*text` past the digits. Unlike strtoull(), it takes no sign and no spaces. */
static bool read_number(const md_flag *flag, const char **text, uint64_t *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return *text > start && *number >= flag->low && *number <= flag->high;
}

static uint64_t parse_number(parser *p, const md_flag *flag, const char *text)
{
    const char *at = text;
    uint64_t number = 0;
    if (!read_number(flag, &at, &number) || *at != '\0') {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s is \"%s\"", flag->name, text);
        md_error_fix(&p->errors, "Use a whole number from %" PRIu64 " to %" PRIu64 ".", flag->low,
                     flag->high);
    }
    return number;
}

/* Two numbers with `joint` between them, and nothing else. */
static bool read_pair(const md_flag *flag, const char *text, char joint, uint64_t pair[2])
{
    return read_number(flag, &text, &pair[0]) && *text++ == joint &&
           read_number(flag, &text, &pair[1]) && *text == '\0';
}

static md_cli_size parse_size(parser *p, const md_flag *flag, const char *text)
{
    uint64_t sides[2] = {0};
    if (!read_pair(flag, text, 'x', sides)) {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s is \"%s\"", flag->name, text);
        md_error_fix(&p->errors,
                     "Use a width and a height from %" PRIu64 " to %" PRIu64 ", such as %s.",
                     flag->low, flag->high, flag->initial);
    }
    return (md_cli_size){(uint32_t)sides[0], (uint32_t)sides[1]};
}

static md_vec parse_place(parser *p, const md_flag *flag, const char *text)
{
    uint64_t place[2] = {0};
    if (!read_pair(flag, text, ',', place)) {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s is \"%s\"", flag->name, text);
        md_error_fix(&p->errors, "Use two whole numbers up to %" PRIu64 ", such as 512,384.",
                     flag->high);
    }
    return (md_vec){(float)place[0], (float)place[1]};
}

static float parse_factor(parser *p, const md_flag *flag, const char *text)
{
    char *end = NULL;
    float factor = strtof(text, &end), least = 1 / (float)flag->low;
    if (*end != '\0' || !(factor >= least && factor <= (float)flag->high)) {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s is \"%s\"", flag->name, text);
        md_error_fix(&p->errors, "Use a number from %g to %" PRIu64 ".", (double)least, flag->high);
    }
    return factor;
}

static uint32_t parse_word(parser *p, const md_flag *flag, const char *text)
{
    md_nearest nearest = {.typed = text};
    for (uint32_t i = 0; flag->words[i]; i++) {
        if (strcmp(text, flag->words[i]) == 0)
            return i;
        md_nearest_offer(&nearest, flag->words[i]);
    }
    md_error_at(&p->errors, MD_COMMAND_LINE, "%s is \"%s\"", flag->name, text);
    md_suggest(&p->errors, &nearest);
    return 0;
}

static void append(parser *p, const md_flag *flag, md_repeats *list, const char *text)
{
    if (list->count < MD_MAX_REPEATS)
        list->items[list->count++] = text;
    else
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s is given more than %d times", flag->name,
                    MD_MAX_REPEATS);
}

_Static_assert(sizeof(md_bot_kind) == sizeof(uint32_t), "words are stored as uint32_t");

static void store(parser *p, const md_flag *flag, const char *text)
{
    void *member = (char *)p->options + flag->offset;
    switch (flag->type) {
    case MD_FLAG_SWITCH:
        *(bool *)member = true;
        break;
    case MD_FLAG_TEXT:
        *(const char **)member = text;
        break;
    case MD_FLAG_REPEATED:
        append(p, flag, member, text);
        break;
    case MD_FLAG_COUNT:
        *(uint32_t *)member = (uint32_t)parse_number(p, flag, text);
        break;
    case MD_FLAG_SEED:
        *(uint64_t *)member = parse_number(p, flag, text);
        break;
    case MD_FLAG_SIZE:
        *(md_cli_size *)member = parse_size(p, flag, text);
        break;
    case MD_FLAG_FACTOR:
        *(float *)member = parse_factor(p, flag, text);
        break;
    case MD_FLAG_PLACE:
        *(md_vec *)member = parse_place(p, flag, text);
        break;
    case MD_FLAG_WORD:
        *(uint32_t *)member = parse_word(p, flag, text);
        break;
    }
}

static void report_unknown_flag(parser *p, const char *name)
{
    md_nearest nearest = {.typed = name};
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
        if (p->command->takes & MD_OPTION_BIT(i))
            md_nearest_offer(&nearest, md_flags[i].name);
    md_nearest_offer(&nearest, "--help");
    md_nearest_offer(&nearest, "--version");
    md_error_at(&p->errors, MD_COMMAND_LINE, "unknown flag \"%s\"", name);
    md_suggest(&p->errors, &nearest);
}

static void report_misplaced_flag(parser *p, md_option option)
{
    const md_cli_command *owner = md_cli_commands;
    while (!(owner->takes & MD_OPTION_BIT(option)))
        owner++;
    md_error_at(&p->errors, MD_COMMAND_LINE, "\"%s\" does not take %s", p->command->name,
                md_flags[option].name);
    md_error_fix(&p->errors, "Did you mean \"madder %s\"? The command comes before its flags.",
                 owner->name);
}

/* MD_OPTION_COUNT, with an error, unless the command takes a flag of that name. */
static md_option find_flag(parser *p, const char *name)
{
    for (md_option option = 0; option < MD_OPTION_COUNT; option++) {
        if (strcmp(name, md_flags[option].name) != 0)
            continue;
        if (p->command->takes & MD_OPTION_BIT(option))
            return option;
        report_misplaced_flag(p, option);
        return MD_OPTION_COUNT;
    }
    report_unknown_flag(p, name);
    return MD_OPTION_COUNT;
}

/* Reads "--name", "--name value" or "--name=value". */
static void parse_flag(parser *p, const char *argument)
{
    char name[64];
    size_t length = strcspn(argument, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, argument);
    md_option option = find_flag(p, name);
    if (option == MD_OPTION_COUNT)
        return;

    const md_flag *flag = &md_flags[option];
    const char *value = argument[length] ? argument + length + 1 : NULL;
    if (flag->value && !value && p->next < p->end && strncmp(*p->next, "--", 2) != 0)
        value = *p->next++;

    if (flag->value && (!value || !value[0])) {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s needs a value", name);
        md_error_fix(&p->errors, "Write %s %s.", name, flag->value);
    } else if (!flag->value && value) {
        md_error_at(&p->errors, MD_COMMAND_LINE, "%s takes no value", name);
    } else {
        store(p, flag, value);
        p->options->given[option] = true;
    }
}

static void parse_arguments(parser *p)
{
    const md_cli_argument *awaited = p->command->argument;
    bool flags_ended = false;
    while (p->next < p->end && p->errors.errors == 0) {
        const char *argument = *p->next++;
        if (!flags_ended && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && is_flag(argument)) {
            parse_flag(p, argument);
        } else if (awaited && argument[0]) {
            *(const char **)((char *)p->options + awaited->offset) = argument;
            awaited = NULL;
        } else {
            md_error_at(&p->errors, MD_COMMAND_LINE, "unexpected argument \"%s\"", argument);
            md_error_fix(&p->errors, "See \"madder %s --help\".", p->command->name);
        }
    }
    if (awaited && !awaited->optional && p->errors.errors == 0)
        md_error_at(&p->errors, MD_COMMAND_LINE, "\"%s\" needs %s", p->command->name,
                    awaited->name);
    for (uint32_t i = 0; i < MD_OPTION_COUNT && p->errors.errors == 0; i++)
        if (p->command->needs & MD_OPTION_BIT(i) && !p->options->given[i])
            md_error_at(&p->errors, MD_COMMAND_LINE, "\"%s\" needs %s %s", p->command->name,
                        md_flags[i].name, md_flags[i].value);
}

/* Whether `word` is the first of a command's two, as "mod" is. */
static bool is_group(const char *word)
{
    size_t length = strlen(word);
    for (const md_cli_command *command = md_cli_commands; command->name; command++)
        if (strncmp(command->name, word, length) == 0 && command->name[length] == ' ')
            return true;
    return false;
}

/* Leaves p->command null if the line names none. Help can be asked of a group, too. */
static void parse_command(parser *p, bool help)
{
    if (p->next == p->end || is_flag(*p->next))
        return;
    const char *first = *p->next++;
    bool two_words = is_group(first) && p->next < p->end && !is_flag(*p->next);
    if (help && is_group(first) && !two_words)
        return;
    char name[128];
    snprintf(name, sizeof name, "%s%s%s", first, two_words ? " " : "", two_words ? *p->next : "");
    p->next += two_words;

    md_nearest nearest = {.typed = name};
    for (const md_cli_command *command = md_cli_commands; command->name; command++) {
        if (strcmp(name, command->name) == 0) {
            p->command = command;
            return;
        }
        if (!is_group(first) || strncmp(command->name, first, strlen(first)) == 0)
            md_nearest_offer(&nearest, command->name);
    }
    md_error_at(&p->errors, MD_COMMAND_LINE, "unknown command \"%s\"", name);
    md_error_fix(&p->errors, "Did you mean \"%s\"? \"madder --help\" lists them all.",
                 nearest.best);
}

static bool asks_for(const parser *p, const char *flag)
{
    for (char **at = p->next; at < p->end && strcmp(*at, "--") != 0; at++)
        if (strcmp(*at, flag) == 0)
            return true;
    return false;
}

const md_cli_command *md_cli_parse(int argc, char **argv, md_options *options, md_exit *status)
{
    *options = (md_options){.program = argc > 0 ? argv[0] : ""};
    parser p = {.next = argv + (argc > 0), .end = argv + argc, .options = options};
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
        if (md_flags[i].initial)
            store(&p, &md_flags[i], md_flags[i].initial);

    bool help = p.next < p.end && strcmp(*p.next, "help") == 0;
    p.next += help;
    help = help || asks_for(&p, "--help") || asks_for(&p, "-h");
    bool version = asks_for(&p, "--version");
    parse_command(&p, help);
    if (!help && !version) {
        p.command = p.command ? p.command : md_cli_commands;
        parse_arguments(&p);
    }
    *status = p.errors.errors ? MD_EXIT_USAGE : MD_EXIT_OK;
    md_errors_print(&p.errors, stderr);
    md_errors_free(&p.errors);

    if (*status != MD_EXIT_OK)
        return NULL;
    if (help && p.command)
        md_cli_print_help(p.command, stdout);
    else if (help)
        md_cli_print_overview(stdout);
    else if (version)
        puts("madder " MD_VERSION);
    return help || version ? NULL : p.command;
}
