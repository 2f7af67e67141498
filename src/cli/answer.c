/* Tells of errors and warnings, and keeps them for the end of the answer to --json. */
#include "cli/cli.h"

#include "cli/json.h"

#include <stdarg.h>
#include <string.h>

#define BEFORE_FIX "\n  "

static md_errors told;
static enum {
    NOT_BEGUN,
    BEGUN,
    FORGONE
} answer;

static void keep(bool warning, md_origin origin, const char *message, const char *fix)
{
    (warning ? md_warning_at : md_error_at)(&told, origin, "%s", message);
    md_error_fix(&told, "%s", fix);
}

void md_cli_tell(const md_errors *errors)
{
    md_errors_print(errors, stderr);
    for (uint32_t i = 0; i < errors->kept; i++) {
        const md_error *error = &errors->items[i];
        keep(error->warning, (md_origin){error->file, error->line}, error->message, error->fix);
    }
}

MD_PRINTF(2, 0)
static void say(bool warning, const char *format, va_list args)
{
    char text[2 * PATH_MAX];
    vsnprintf(text, sizeof text, format, args);
    fprintf(stderr, "madder: %s%s\n", warning ? "warning: " : "", text);

    char *fix = strstr(text, BEFORE_FIX);
    if (fix)
        *fix = '\0';
    keep(warning, MD_COMMAND_LINE, text, fix ? fix + strlen(BEFORE_FIX) : "");
}

md_exit md_cli_fail(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    say(false, format, args);
    va_end(args);
    return MD_EXIT_FAILED;
}

void md_cli_warn(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    say(true, format, args);
    va_end(args);
}

void md_cli_begin_answer(void)
{
    putchar('{');
    answer = BEGUN;
}

void md_cli_forgo_answer(void)
{
    answer = FORGONE;
}

void md_cli_end_answer(md_exit status)
{
    if (answer == FORGONE || status == MD_EXIT_USAGE)
        return;
    printf("%s\"ok\": %s, ", answer == BEGUN ? ", " : "{", md_json_bool(status == MD_EXIT_OK));
    md_json_print_errors(&told, stdout);
    puts("}");
}
