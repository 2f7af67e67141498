/* `madder mod dump --why`. */
#include "cli/command_mod.h"

#include "cli/json.h"
#include "mod/why.h"

#include <string.h>

#define SHOWN_BYTES 100

/* A map or a list of rules would bury the rest. */
static void print_shortened(const char *value)
{
    size_t length = strlen(value), shown = length > SHOWN_BYTES ? SHOWN_BYTES : length;
    while ((value[shown] & 0xc0) == 0x80) /* inside a character */
        shown--;
    printf("%.*s%s", (int)shown, value, shown < length ? "..." : "");
}

static void print_text(const char *path, md_why_answer answer)
{
    printf("%s = ", path);
    print_shortened(answer.value);
    puts(!answer.is_default ? ""
         : answer.last      ? ", the default"
                            : ", the default: nothing sets it");
    for (const md_why_step *step = answer.last; step; step = step->earlier) {
        printf("  %s:%u: %s%s ", step->origin.file, step->origin.line,
               step == answer.last ? "" : "before that, ", step->mod);
        fputs(step->value ? "set it to " : "took it away", stdout);
        print_shortened(step->value ? step->value : "");
        putchar('\n');
    }
}

static void print_json(const char *path, md_why_answer answer)
{
    md_cli_begin_answer();
    fputs("\"path\": ", stdout);
    md_json_print_text(path, stdout);
    printf(", \"value\": %s, \"default\": %s, \"history\": [", answer.value,
           md_json_bool(answer.is_default));
    for (const md_why_step *step = answer.last; step; step = step->earlier) {
        printf("%s{\"mod\": \"%s\", \"file\": ", step == answer.last ? "" : ", ", step->mod);
        md_json_print_text(step->origin.file, stdout);
        printf(", \"line\": %u, \"value\": %s}", step->origin.line,
               step->value ? step->value : "null");
    }
    putchar(']');
}

static bool ask(const md_options *options, md_why_answer *answer, md_arena *arena,
                md_errors *errors)
{
    md_cli_mods mods;
    md_why *why = md_why_create(options->why, MD_COMMAND_LINE, arena, errors);
    if (!why || !md_cli_find_mods(&mods, options, errors))
        return false;
    mods.list.why = why;
    md_defs *defs = md_mods_load(&mods.list, errors);
    bool answered = defs && md_why_answer_for(why, defs, answer, errors);
    md_defs_destroy(defs);
    return answered;
}

md_exit md_cli_mod_why(const md_options *options)
{
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_why_answer answer;
    bool ok = ask(options, &answer, arena, &errors);
    md_cli_tell(&errors);
    if (ok)
        (options->json ? print_json : print_text)(options->why, answer);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    return ok ? MD_EXIT_OK : MD_EXIT_FAILED;
}
