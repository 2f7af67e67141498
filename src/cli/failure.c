/* Tells of errors, and keeps them, so that with --json a command that fails still answers. */
#include "cli/cli.h"

#include "cli/json.h"

#include <stdarg.h>
#include <string.h>
#include <wchar.h>

static md_errors told;

void md_cli_tell(const md_errors *errors)
{
    md_errors_print(errors, stderr);
    for (uint32_t i = 0; i < errors->kept; i++) {
        const md_error *error = &errors->items[i];
        md_origin origin = {error->file, error->line};
        (error->warning ? md_warning_at : md_error_at)(&told, origin, "%s", error->message);
        md_error_fix(&told, "%s", error->fix);
    }
}

md_exit md_cli_fail(const char *format, ...)
{
    char text[2 * PATH_MAX];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    fprintf(stderr, "madder: %s\n", text);

    const char *fix = strstr(text, "\n  ");
    md_error_at(&told, MD_COMMAND_LINE, "%.*s", (int)strcspn(text, "\n"), text);
    md_error_fix(&told, "%s", fix ? fix + strlen("\n  ") : "");
    return MD_EXIT_FAILED;
}

void md_cli_answer_failure(void)
{
    /* A stream has no orientation until it is first written to. */
    if (fwide(stdout, 0) != 0)
        return;
    fputs("{\"ok\": false, ", stdout);
    md_json_print_errors(&told, stdout);
    puts("}");
}
