#include "profile/settings_lines.h"

#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The length of the blank at `at`, or 0. Text that was pasted often has no-break spaces. */
static size_t blank_at(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : strncmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static const char *skip_blanks(const char *at)
{
    while (blank_at(at))
        at += blank_at(at);
    return at;
}

static bool ends_line(char letter)
{
    return letter == '\0' || letter == '\r' || letter == '\n';
}

/* A # begins a comment only if it stands alone, so that "Player #1" is a name. */
static bool starts_comment(const char *at)
{
    return at[0] == '#' && (blank_at(at + 1) || ends_line(at[1]));
}

/* Where a value without quotes ends: before the last blanks, or those that lead to a comment. */
static const char *end_of_bare_value(const char *at)
{
    if (starts_comment(at))
        return at;
    for (;; at++) {
        const char *after = skip_blanks(at);
        if (ends_line(*after) || (after > at && starts_comment(after)))
            return at;
        at = after;
    }
}

static void fail(md_settings_line *line, const char *fault, const char *fix)
{
    line->fault = fault;
    line->fix = fix;
}

/* Within quotes, two stand for one. Null if there is no closing quote. */
static const char *closing_quote(const char *at)
{
    for (at++; !ends_line(*at); at++)
        if (*at == '"' && *++at != '"')
            return at - 1;
    return NULL;
}

static void copy_value(md_settings_line *line, const char *at, const char *end, bool quoted)
{
    size_t length = 0;
    for (; at < end && length < sizeof line->value - 1; at += quoted && *at == '"' ? 2 : 1)
        line->value[length++] = *at;
    line->value[length] = '\0';
    if (at < end)
        fail(line, "the value is too long", "Shorten it.");
}

static void read_value(md_settings_line *line, const char *at)
{
    line->value_start = at;
    if (*at != '"') {
        line->value_end = end_of_bare_value(at);
        copy_value(line, at, line->value_end, false);
        return;
    }
    const char *quote = closing_quote(at);
    const char *rest = quote ? skip_blanks(quote + 1) : NULL;
    if (!rest || !(ends_line(*rest) || *rest == '#')) {
        fail(line, "the quotes do not enclose the value",
             "Put one \" at each end, and write \"\" for one inside.");
        return;
    }
    line->value_end = quote + 1;
    copy_value(line, at + 1, quote, true);
}

/* Not tolower(), whose answer depends on the locale. */
static char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static void read_line(md_settings_line *line)
{
    const char *at = skip_blanks(line->start);
    if (at == line->end || *at == '#')
        return;
    const char *equals = memchr(at, '=', (size_t)(line->end - at));
    if (!equals || equals == at) {
        fail(line, "this line sets nothing",
             "Write NAME = VALUE, or start the line with # to make it a comment.");
        return;
    }
    size_t length = 0;
    for (; skip_blanks(at) < equals && length < sizeof line->key - 1; at++)
        line->key[length++] = lower_case(*at);
    line->key[length] = '\0';
    read_value(line, skip_blanks(equals + 1));
    if (!line->fault && !(md_utf8_is_plain(line->key) && md_utf8_is_plain(line->value)))
        fail(line, "this line has a tab, a control character or bytes that are not UTF-8",
             "Type it again, and save the file as UTF-8.");
}

bool md_settings_next_line(md_settings_line *line)
{
    if (!*line->next)
        return false;
    line->start = line->next;
    line->end = line->start + strcspn(line->start, "\r\n");
    line->next = line->end + (strncmp(line->end, "\r\n", 2) == 0 ? 2 : *line->end ? 1 : 0);
    line->number++;
    line->key[0] = '\0';
    line->fault = NULL;
    read_line(line);
    return true;
}

void md_settings_put_value(md_bytes *out, const char *value)
{
    md_bytes plain = {0};
    md_put_plain_text(&plain, value);
    const char *at = (const char *)plain.data;
    bool quoted = *at == '"' || blank_at(at) || *end_of_bare_value(at) != '\0';
    md_bytes_put(out, "\"", quoted);
    for (; *at; at++) {
        md_bytes_put(out, at, 1);
        md_bytes_put(out, "\"", quoted && *at == '"');
    }
    md_bytes_put(out, "\"", quoted);
    free(plain.data);
}
