#include "profile/word_file.h"

#include "core/encoding.h"
#include "core/letters.h"
#include "core/utf8.h"
#include "profile/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define MOST_MEGABYTES 16

typedef struct {
    md_origin origin; /* with the line in hand */
    md_errors *errors;
    md_arena *arena;
    md_bytes words; /* of char * */
    uint32_t long_words;
    md_origin first_long;
} reader;

static bool refuse(reader *r, const char *fault, const char *fix)
{
    md_error_at(r->errors, r->origin, "the word list %s", fault);
    md_error_fix(r->errors, "%s", fix);
    return false;
}

static bool read_bytes(reader *r, md_bytes *bytes)
{
    int error = md_file_read(r->origin.file, (size_t)MOST_MEGABYTES << 20, bytes);
    if (error == EISDIR || error == ESPIPE)
        return refuse(r, "is not a file", "Name a text file with a word on each line.");
    if (error == EFBIG)
        return refuse(r, md_arena_format(r->arena, "is larger than %d MB", MOST_MEGABYTES),
                      "Use a part of it.");
    const char *why = error == ENOLINK ? md_file_trouble(error) : strerror(error);
    return !error || refuse(r, md_arena_format(r->arena, "cannot be read: %s", why),
                            "Name a text file that exists and may be read.");
}

/* Into well-formed UTF-8 with no zero in it. */
static bool decode(reader *r, const md_bytes *bytes, md_bytes *text)
{
    bool whole = md_decode_text(bytes, text);
    uint32_t line = 1;
    const char *at = (const char *)text->data;
    while (*at && md_utf8_is_well_formed(at))
        line += md_utf8_next(&at) == '\n';
    if (whole && !*at)
        return true;
    r->origin.line = line;
    return refuse(r, "is not UTF-8 text", "Save it as plain text, with the encoding UTF-8.");
}

static bool parts_words(uint32_t code)
{
    static const uint32_t signs[] = {',', ';', '"', 0x201c, 0x201d, 0x3001, 0xff0c};
    for (size_t i = 0; i < MD_COUNT(signs); i++)
        if (code == signs[i])
            return true;
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
}

/* Takes the word at the start of `text`, which may be empty, and returns what follows it. */
static const char *take_word(reader *r, const char *text)
{
    const char *end = text, *next = text;
    uint32_t letters = 0;
    for (; *next && !parts_words(md_utf8_next(&next)); letters++)
        end = next;
    if (letters > MD_LONGEST_NAME) {
        r->first_long = r->long_words++ ? r->first_long : r->origin;
    } else if (letters > 0) {
        char *word = md_arena_text(r->arena, text, (size_t)(end - text));
        md_bytes_put(&r->words, (const void *)&word, sizeof word);
    }
    return next;
}

/* Accents join their letters, as they come from a keyboard, and what is invisible goes. */
static void take_line(reader *r, const char *line, size_t length)
{
    utf8proc_uint8_t *composed = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)line, (utf8proc_ssize_t)length, &composed,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE) < 0)
        return;
    for (const char *at = (const char *)composed; *at && *composed != '#';)
        at = take_word(r, at);
    free(composed);
}

static void take_lines(reader *r, const char *text)
{
    for (r->origin.line = 1; *text; r->origin.line++) {
        size_t length = strcspn(text, "\r\n");
        take_line(r, text, length);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    r->origin.line = 0;
}

static int compare_as_typed(const char *a, const char *b)
{
    while (*a && *b) {
        uint32_t x = md_fold_letter(md_utf8_next(&a)), y = md_fold_letter(md_utf8_next(&b));
        if (x != y)
            return x < y ? -1 : 1;
    }
    return (*a != 0) - (*b != 0);
}

/* Of those that are typed alike, the one in lower case comes first. */
static int in_order(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    int order = compare_as_typed(a, b);
    return order ? order : strcmp(b, a);
}

static md_texts distinct_words(const reader *r)
{
    size_t count = r->words.size / sizeof(char *);
    char **words = (char **)md_arena_alloc(r->arena, count, sizeof *words);
    memcpy((void *)words, r->words.data, r->words.size);
    qsort((void *)words, count, sizeof *words, in_order);
    uint32_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (compare_as_typed(words[kept - 1], words[i]) != 0)
            words[kept++] = words[i];
    return (md_texts){(const char **)words, kept};
}

static bool gather_words(reader *r)
{
    md_bytes bytes = {0}, text = {0};
    bool read = read_bytes(r, &bytes) && decode(r, &bytes, &text);
    if (read)
        take_lines(r, (const char *)text.data);
    free(bytes.data);
    free(text.data);
    if (!read)
        return false;
    if (r->long_words) {
        md_warning_at(r->errors, r->first_long, "left out %u word%s of more than %d letters",
                      r->long_words, md_plural(r->long_words), MD_LONGEST_NAME);
        md_error_fix(r->errors, "Use shorter words, or put spaces between them.");
    }
    return r->words.size > 0 || refuse(r, "has no words to type", "Write a word on each line.");
}

md_word_file *md_word_file_load(const char *path, md_errors *errors)
{
    reader r = {.origin = {.file = path}, .errors = errors, .arena = md_arena_create()};
    md_word_file *file = NULL;
    if (gather_words(&r)) {
        file = md_arena_alloc(r.arena, 1, sizeof *file);
        *file = (md_word_file){distinct_words(&r), r.arena};
    } else {
        md_arena_destroy(r.arena);
    }
    free(r.words.data);
    return file;
}

void md_word_file_destroy(md_word_file *file)
{
    if (file)
        md_arena_destroy(file->arena);
}
