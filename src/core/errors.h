/* What was wrong with a user's input: where, what, and how to fix it. */
#ifndef MD_CORE_ERRORS_H
#define MD_CORE_ERRORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define MD_PRINTF(text, first) __attribute__((format(printf, text, first)))
#define MD_MAX_ERRORS 50

/* A null file means the command line or memory; line 0 means the whole file. */
typedef struct {
    const char *file;
    uint32_t line;
} md_origin;

typedef struct {
    char *file; /* may be null */
    uint32_t line;
    char message[320];
    char fix[320]; /* may be empty */
    bool warning;
} md_error;

/* Starts as {0}. Keeps the first MD_MAX_ERRORS entries and counts them all. In a full list a
 * warning makes way for an error, so one that has any errors always shows some. */
typedef struct {
    md_error *items;
    uint32_t kept;
    uint32_t errors, warnings;
    bool kept_last; /* the entry added last was not just counted */
} md_errors;

/* What follows a noun of that count. */
static inline const char *md_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void md_error_at(md_errors *list, md_origin origin, const char *format, ...) MD_PRINTF(3, 4);
void md_warning_at(md_errors *list, md_origin origin, const char *format, ...) MD_PRINTF(3, 4);
/* Says how to fix the entry added last. */
void md_error_fix(md_errors *list, const char *format, ...) MD_PRINTF(2, 3);
/* Puts a guess at what was meant into the fix of the entry added last. It replaces what the fix
 * said only if it is `likely`. */
void md_error_guess(md_errors *list, const char *name, bool likely);
/* For text that a stranger may have written: what a terminal would obey becomes "?". */
void md_print_plain(const char *text, bool keep_lines, FILE *out);
void md_errors_print(const md_errors *list, FILE *out);
void md_errors_free(md_errors *list);

#endif
