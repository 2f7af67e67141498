#include "mod/outline.h"

#include "core/bytes.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"
#define MAX_OPEN 256          /* Lua itself stops at 200 */
#define MAX_COMPARED_KEYS 256 /* of one table, in the search for a key written twice */

typedef struct {
    const char *start; /* the token after the last is empty */
    uint32_t length, line;
} token;

/* A bracket or block that has not been closed yet. */
typedef struct {
    const token *opener;
    md_table_site *table; /* null if it is no table constructor, or an empty one */
    md_item_line **named_end, **unnamed_end;
} opening;

typedef struct {
    md_outline outline;
    md_arena *arena;
    md_errors *errors;
    md_bytes code;
    opening open[MAX_OPEN];
    uint32_t depth;
    const token *last_opener; /* of the bracket or block that was closed last */
} outliner;

/* Just past the long string that starts at `text`, or null if none does. */
static const char *past_long_string(const char *text)
{
    size_t level = text[0] == '[' ? strspn(text + 1, "=") : 0;
    if (text[0] != '[' || text[level + 1] != '[')
        return NULL;
    for (text += level + 2; *text; text++)
        if (text[0] == ']' && strspn(text + 1, "=") == level && text[level + 1] == ']')
            return text + level + 2;
    return text;
}

static const char *past_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\n\v\f");
        if (strncmp(text, "--", 2) != 0)
            return text;
        const char *end = past_long_string(text + 2);
        text = end ? end : text + strcspn(text, "\n");
    }
}

/* A number may come out as several tokens, which is of no consequence here. */
static const char *past_token(const char *text)
{
    const char *end = past_long_string(text);
    if (end)
        return end;
    if (*text == '"' || *text == '\'') {
        for (end = text + 1; *end && *end != *text; end++)
            end += end[0] == '\\' && end[1];
        return end + (*end != '\0');
    }
    size_t word = strspn(text, LETTERS DIGITS);
    if (word || !*text)
        return text + word;
    return text + 1 + (strchr("=~<>", text[0]) && text[1] == '=');
}

#define PADDING 4 /* empty tokens on either side, so that neighbours can be read without a test */

static token *tokenise(const char *text, md_arena *scratch)
{
    token *tokens = md_arena_alloc(scratch, strlen(text) + (size_t)2 * PADDING, sizeof *tokens);
    token *next = tokens + PADDING;
    uint32_t line = 1;
    for (const char *counted = text;; next++) {
        const char *start = past_blanks(text);
        for (; counted < start; counted++)
            line += *counted == '\n';
        text = past_token(start);
        *next = (token){start, (uint32_t)(text - start), line};
        if (next->length == 0)
            return tokens + PADDING;
    }
}

/* Whether it is one of `words`, each of which has a space after it. */
static bool is(const token *t, const char *words)
{
    if (t->length == 0 || !strchr(words, t->start[0])) /* as most are not */
        return false;
    for (size_t length; *words; words += length + 1) {
        length = strcspn(words, " ");
        if (length == t->length && memcmp(words, t->start, length) == 0)
            return true;
    }
    return false;
}

static bool is_name(const token *t)
{
    return t->length && strchr(LETTERS, t->start[0]);
}

static void check_new_key(const outliner *o, const md_table_site *table, const md_item_line *item)
{
    const md_item_line *earlier = table->named;
    for (uint32_t i = 0; earlier && i < MAX_COMPARED_KEYS; i++, earlier = earlier->next) {
        if (strcmp(earlier->key, item->key) != 0)
            continue;
        md_error_at(o->errors, (md_origin){o->outline.file, item->line},
                    "\"%.64s\" is written twice in one table", item->key);
        md_error_fix(o->errors, "Remove this one or that on line %u.", earlier->line);
        return;
    }
}

/* Of `name =` or `["text"] =`. Null for any other item, and for a text with an escape in it. */
static const char *key_at(const outliner *o, const token *t)
{
    if (is_name(t) && is(t + 1, "= "))
        return md_arena_text(o->arena, t->start, t->length);
    const token *text = t + 1;
    bool is_plain = is(t, "[ ") && is(t + 2, "] ") && strchr("\"'", text->start[0]) &&
                    !memchr(text->start, '\\', text->length);
    return is_plain ? md_arena_text(o->arena, text->start + 1, text->length - 2) : NULL;
}

static void note_item(outliner *o, opening *open, const token *t)
{
    const char *key = key_at(o, t);
    if (!key && is(t, "[ "))
        return;
    md_item_line *item = md_arena_alloc(o->arena, 1, sizeof *item);
    *item = (md_item_line){.key = key, .line = t->line};
    if (key)
        check_new_key(o, open->table, item);
    md_item_line ***end = item->key ? &open->named_end : &open->unnamed_end;
    **end = item;
    *end = &item->next;
}

static void note_or(outliner *o, const token *t)
{
    const token *head = is(t - 1, ") ") ? o->last_opener - 1 : is(t - 2, ". ") ? t - 3 : NULL;
    if (head && is_name(head) && is(head - 1, "= ( , { return "))
        o->outline.lines[head->line].before_or = md_arena_text(o->arena, head->start, head->length);
}

static md_table_site *open_site(outliner *o, uint32_t line)
{
    md_bytes_print(&o->code, "(__site(%u,", o->outline.table_count);
    md_table_site *site = &o->outline.tables[o->outline.table_count++];
    site->origin = (md_origin){o->outline.file, line};
    return site;
}

static void open_bracket(outliner *o, const token *t)
{
    opening *open = &o->open[++o->depth];
    *open = (opening){.opener = t};
    if (!is(t, "{ ") || is(t + 1, "} "))
        return;
    open->table = open_site(o, t->line);
    open->named_end = &open->table->named;
    open->unnamed_end = &open->table->unnamed;
}

/* Whether the table that opens at `brace` is the argument of a call, as in `f { ... }`. */
static bool is_argument(const token *brace)
{
    const token *before = brace - 1;
    if (is_name(before))
        return !is(before, "return and or not in if elseif while until ");
    return before->length && strchr(")]}\"'", before->start[before->length - 1]);
}

/* A statement that starts with a bracket must not come to call what was a bare table or text. */
static void close_site(outliner *o, const token *first, const token *last)
{
    md_bytes_print(&o->code, "))%s", is(last + 1, "( ") && !is_argument(first) ? ";" : "");
}

static void close_bracket(outliner *o, const token *t)
{
    const opening *open = &o->open[o->depth--];
    o->last_opener = open->opener;
    if (open->table)
        close_site(o, open->opener, t);
}

static void put_long_string(outliner *o, const token *t)
{
    /* Lua drops a line end that follows the opening bracket at once. */
    open_site(o, t->line + (t->start[strspn(t->start + 1, "=") + 2] == '\n'));
    md_bytes_put(&o->code, t->start, t->length);
    close_site(o, t, t);
}

static void take(outliner *o, const token *t)
{
    opening *open = &o->open[o->depth];
    if (open->table && is(t - 1, "{ , ; ") && !is(t, "} "))
        note_item(o, open, t);
    if (is(t, "if elseif while until and or not == ~= "))
        o->outline.lines[t->line].decides = true;
    if (is(t, "or "))
        note_or(o, t);
    if (is(t, "{ ( [ function if do repeat ") && o->depth + 1 < MAX_OPEN)
        open_bracket(o, t);
    if (t->start[0] == '[' && t->length > 1)
        put_long_string(o, t);
    else
        md_bytes_put(&o->code, t->start, t->length);
    if (is(t, "^ "))
        md_bytes_print(&o->code, "__power^");
    if (is(t, "} ) ] end until ") && o->depth > 0)
        close_bracket(o, t);
    md_bytes_put(&o->code, t->start + t->length, (size_t)(t[1].start - t->start) - t->length);
}

static uint32_t count_of(const char *text, char letter)
{
    uint32_t count = 0;
    for (; *text; text++)
        count += *text == letter;
    return count;
}

md_outline md_outline_of(const char *file, const char *text, md_arena *arena, md_errors *errors)
{
    md_arena *scratch = md_arena_create();
    outliner *o = md_arena_alloc(scratch, 1, sizeof *o);
    o->arena = arena;
    o->errors = errors;
    o->outline.file = file;
    o->outline.line_count = count_of(text, '\n') + 1;
    o->outline.lines = md_arena_alloc(arena, o->outline.line_count + 1, sizeof(md_line_notes));
    o->outline.tables =
        md_arena_alloc(arena, count_of(text, '{') + count_of(text, '['), sizeof(md_table_site));

    const token *tokens = tokenise(text, scratch);
    md_bytes_print(&o->code, "local __site, __power = ...; ");
    md_bytes_put(&o->code, text, (size_t)(tokens->start - text));
    for (const token *t = tokens; t->length; t++)
        take(o, t);

    md_outline outline = o->outline;
    outline.code = md_arena_text(arena, (const char *)o->code.data, o->code.size);
    free(o->code.data);
    md_arena_destroy(scratch);
    return outline;
}
