#include "mod/outline.h"

#include "core/bytes.h"
#include "core/maths.h"

#include <stdlib.h>
#include <string.h>

#define MAX_OPEN 256          /* Lua itself stops at 200 */
#define MAX_COMPARED_KEYS 256 /* of one table, in the search for a key written twice */

/* What a token is. Each has the bit of every set that it is in. */
enum {
    NAME = 1 << 0, /* or a keyword */
    OPENS = 1 << 1,
    CLOSES = 1 << 2,
    DECIDES = 1 << 3,
    BEFORE_VALUE = 1 << 4, /* a keyword that an expression follows */
    BEFORE_ITEM = 1 << 5,  /* of a table constructor */
    STARTS_EXPRESSION = 1 << 6,
    OR = 1 << 7
};

typedef struct {
    const char *start; /* the token after the last is empty */
    uint32_t length, line;
    uint32_t sets;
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
    const char *copied; /* how far the text is in `code` */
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

static bool is_letter(char sign)
{
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '_';
}

static const char *past_blanks(const char *text)
{
    for (;;) {
        while (*text == ' ' || (*text >= '\t' && *text <= '\f'))
            text++;
        if (text[0] != '-' || text[1] != '-')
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
    for (end = text; is_letter(*end) || (*end >= '0' && *end <= '9');)
        end++;
    if (end > text || !*text)
        return end;
    return text + 1 + (text[1] == '=' && strchr("=~<>", text[0]));
}

static uint32_t sets_of_word(const char *start, size_t length)
{
    static const struct {
        char word[12];
        uint32_t sets;
    } keywords[] = {
        {"and", DECIDES | BEFORE_VALUE},
        {"do", OPENS},
        {"elseif", DECIDES | BEFORE_VALUE},
        {"end", CLOSES},
        {"function", OPENS},
        {"if", OPENS | DECIDES | BEFORE_VALUE},
        {"in", BEFORE_VALUE},
        {"not", DECIDES | BEFORE_VALUE},
        {"or", OR | DECIDES | BEFORE_VALUE},
        {"repeat", OPENS},
        {"return", BEFORE_VALUE | STARTS_EXPRESSION},
        {"until", CLOSES | DECIDES | BEFORE_VALUE},
        {"while", DECIDES | BEFORE_VALUE},
    };
    for (size_t i = 0; i < MD_COUNT(keywords) && length < sizeof keywords->word; i++)
        if (keywords[i].word[0] == start[0] && !keywords[i].word[length] &&
            memcmp(keywords[i].word, start, length) == 0)
            return NAME | keywords[i].sets;
    return NAME;
}

static uint32_t sets_of(const char *start, size_t length)
{
    static const uint8_t signs[UINT8_MAX + 1] = {
        ['{'] = OPENS | BEFORE_ITEM | STARTS_EXPRESSION,
        ['('] = OPENS | STARTS_EXPRESSION,
        ['['] = OPENS,
        ['}'] = CLOSES,
        [')'] = CLOSES,
        [']'] = CLOSES,
        [','] = BEFORE_ITEM | STARTS_EXPRESSION,
        [';'] = BEFORE_ITEM,
        ['='] = STARTS_EXPRESSION,
    };
    if (is_letter(start[0]))
        return sets_of_word(start, length);
    if (length == 1)
        return signs[(uint8_t)start[0]];
    return start[0] == '=' || start[0] == '~' ? DECIDES : 0;
}

#define PADDING 4 /* empty tokens on either side, so that neighbours can be read without a test */

/* The result lies in `tokens`. */
static const token *tokenise(const char *text, md_bytes *tokens)
{
    static const token padding[PADDING];
    md_bytes_put(tokens, padding, sizeof padding);
    token next = {.line = 1};
    const char *counted = text;
    do {
        next.start = past_blanks(text);
        for (; counted < next.start; counted++)
            next.line += *counted == '\n';
        text = past_token(next.start);
        next.length = (uint32_t)(text - next.start);
        next.sets = sets_of(next.start, next.length);
        md_bytes_put(tokens, &next, sizeof next);
    } while (next.length);
    md_bytes_put(tokens, padding, sizeof padding);
    return (const token *)(const void *)tokens->data + PADDING;
}

static bool is(const token *t, char sign)
{
    return t->length == 1 && t->start[0] == sign;
}

/* Brings the code up to that place in the text, for something to be put in there. */
static void copy_up_to(outliner *o, const char *place)
{
    md_bytes_put(&o->code, o->copied, (size_t)(place - o->copied));
    o->copied = place;
}

static void insert(outliner *o, const char *place, const char *text)
{
    copy_up_to(o, place);
    md_bytes_put(&o->code, text, strlen(text));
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
    if ((t->sets & NAME) && is(t + 1, '='))
        return md_arena_text(o->arena, t->start, t->length);
    const token *text = t + 1;
    bool is_plain = is(t, '[') && is(t + 2, ']') && strchr("\"'", text->start[0]) &&
                    !memchr(text->start, '\\', text->length);
    return is_plain ? md_arena_text(o->arena, text->start + 1, text->length - 2) : NULL;
}

static void note_item(outliner *o, opening *open, const token *t)
{
    const char *key = key_at(o, t);
    if (!key && is(t, '['))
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
    const token *head = is(t - 2, '.') ? t - 3 : NULL;
    if (is(t - 1, ')'))
        head = o->last_opener ? o->last_opener - 1 : NULL;
    if (head && (head->sets & NAME) && (head[-1].sets & STARTS_EXPRESSION))
        o->outline.lines[head->line].before_or = md_arena_text(o->arena, head->start, head->length);
}

static md_table_site *open_site(outliner *o, const token *t, uint32_t line)
{
    char call[32];
    snprintf(call, sizeof call, "(__site(%u,", o->outline.table_count);
    insert(o, t->start, call);
    md_table_site *site = &o->outline.tables[o->outline.table_count++];
    site->origin = (md_origin){o->outline.file, line};
    return site;
}

static void open_bracket(outliner *o, const token *t)
{
    opening *open = &o->open[++o->depth];
    *open = (opening){.opener = t};
    if (!is(t, '{') || is(t + 1, '}'))
        return;
    open->table = open_site(o, t, t->line);
    open->named_end = &open->table->named;
    open->unnamed_end = &open->table->unnamed;
}

/* Whether the table that opens at `brace` is the argument of a call, as in `f { ... }`. */
static bool is_argument(const token *brace)
{
    const token *before = brace - 1;
    if (before->sets & NAME)
        return !(before->sets & BEFORE_VALUE);
    return before->length && strchr(")]}\"'", before->start[before->length - 1]);
}

/* A statement that starts with a bracket must not come to call what was a bare table or text. */
static void close_site(outliner *o, const token *first, const token *last)
{
    o->outline.lenient |= last[1].length && strchr(".:[({\"'", last[1].start[0]);
    insert(o, last->start + last->length, is(last + 1, '(') && !is_argument(first) ? "));" : "))");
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
    open_site(o, t, t->line + (t->start[strspn(t->start + 1, "=") + 2] == '\n'));
    close_site(o, t, t);
}

static void take(outliner *o, const token *t)
{
    opening *open = &o->open[o->depth];
    if (open->table && (t[-1].sets & BEFORE_ITEM) && !is(t, '}'))
        note_item(o, open, t);
    if (t->sets & DECIDES)
        o->outline.lines[t->line].decides = true;
    if (t->sets & OR)
        note_or(o, t);
    if ((t->sets & OPENS) && o->depth + 1 < MAX_OPEN)
        open_bracket(o, t);
    if (t->start[0] == '[' && t->length > 1)
        put_long_string(o, t);
    if (is(t, '^'))
        insert(o, t->start + 1, "__power^");
    if ((t->sets & CLOSES) && o->depth > 0)
        close_bracket(o, t);
}

md_outline md_outline_of(const char *file, const char *text, md_arena *arena, md_errors *errors)
{
    md_bytes tokens = {0};
    const token *first = tokenise(text, &tokens), *end = first;
    uint32_t sites = 0;
    for (; end->length; end++)
        sites += is(end, '{') || (end->start[0] == '[' && end->length > 1);

    outliner o = {.arena = arena, .errors = errors, .copied = text};
    o.outline = (md_outline){.file = file,
                             .tables = md_arena_alloc(arena, sites, sizeof(md_table_site)),
                             .lines = md_arena_alloc(arena, end->line + 1, sizeof(md_line_notes)),
                             .line_count = end->line};
    insert(&o, text, "local __site, __power = ...; ");
    for (const token *t = first; t < end; t++)
        take(&o, t);
    copy_up_to(&o, end->start);
    o.outline.code = md_arena_text(arena, (const char *)o.code.data, o.code.size);
    free(o.code.data);
    free(tokens.data);
    return o.outline;
}
