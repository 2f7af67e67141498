#include "core/errors.h"

#include "core/utf8.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static char *copy_text(const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    char *copy = size ? malloc(size) : NULL;
    return copy ? memcpy(copy, text, size) : NULL;
}

static void drop_latest_warning(md_errors *list)
{
    for (uint32_t i = list->kept; i-- > 0;) {
        if (list->items[i].warning) {
            free(list->items[i].file);
            list->kept--;
            memmove(&list->items[i], &list->items[i + 1], (list->kept - i) * sizeof *list->items);
            return;
        }
    }
}

MD_PRINTF(4, 0)
static void add(md_errors *list, md_origin origin, bool warning, const char *format, va_list args)
{
    *(warning ? &list->warnings : &list->errors) += 1;
    if (!list->items)
        list->items = calloc(MD_MAX_ERRORS, sizeof *list->items);
    if (list->items && list->kept == MD_MAX_ERRORS && !warning)
        drop_latest_warning(list);
    list->kept_last = list->items && list->kept < MD_MAX_ERRORS;
    if (!list->kept_last)
        return;
    md_error *error = &list->items[list->kept++];
    *error = (md_error){.file = copy_text(origin.file), .line = origin.line, .warning = warning};
    vsnprintf(error->message, sizeof error->message, format, args);
}

void md_error_at(md_errors *list, md_origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(list, origin, false, format, args);
    va_end(args);
}

void md_warning_at(md_errors *list, md_origin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(list, origin, true, format, args);
    va_end(args);
}

/* Null if the entry added last was only counted. */
static md_error *last_added(const md_errors *list)
{
    return list->kept_last ? &list->items[list->kept - 1] : NULL;
}

void md_error_fix(md_errors *list, const char *format, ...)
{
    md_error *error = last_added(list);
    if (!error)
        return;
    va_list args;
    va_start(args, format);
    vsnprintf(error->fix, sizeof error->fix, format, args);
    va_end(args);
}

void md_error_guess(md_errors *list, const char *name, bool likely)
{
    md_error *error = last_added(list);
    if (!error)
        return;
    size_t used = likely ? 0 : strlen(error->fix);
    snprintf(error->fix + used, sizeof error->fix - used,
             used ? " The nearest name is \"%s\"." : "Did you mean \"%s\"?", name);
}

void md_print_plain(const char *text, bool keep_lines, FILE *out)
{
    while (*text) {
        const char *start = text;
        uint32_t code = md_utf8_next(&text);
        if (!md_is_control(code) || code == '\t' || (code == '\n' && keep_lines))
            fwrite(start, 1, (size_t)(text - start), out);
        else
            fputc('?', out);
    }
}

static void print_origin(const md_error *error, FILE *out)
{
    md_print_plain(error->file, false, out);
    if (error->line)
        fprintf(out, ":%u", error->line);
    fputs(": ", out);
}

void md_errors_print(const md_errors *list, FILE *out)
{
    for (uint32_t i = 0; i < list->kept; i++) {
        const md_error *error = &list->items[i];
        if (error->file)
            print_origin(error, out);
        fputs(error->warning ? "warning: " : "", out);
        md_print_plain(error->message, true, out);
        fputs(error->fix[0] ? "\n  " : "", out);
        md_print_plain(error->fix, true, out);
        fputc('\n', out);
    }
    uint32_t unlisted = list->errors + list->warnings - list->kept;
    if (unlisted)
        fprintf(out, "...and %u more.\n", unlisted);
}

void md_errors_free(md_errors *list)
{
    for (uint32_t i = 0; i < list->kept; i++)
        free(list->items[i].file);
    free(list->items);
    *list = (md_errors){0};
}
