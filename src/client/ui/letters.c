#include "client/ui/letters.h"

#include "core/utf8.h"

#include <fribidi.h>
#include <string.h>
#include <utf8proc.h>

#define FIRST_MARK 0x300u /* below this, every code is a plain letter that runs left to right */
#define MOST_MARKS 2      /* on one letter, so that no pile of them blots out a line */

bool md_letter_is_mark(uint32_t code)
{
    if (code < FIRST_MARK)
        return false;
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

bool md_letter_joins(uint32_t code)
{
    return code >= FIRST_MARK && fribidi_get_bidi_type(code) == FRIBIDI_TYPE_AL;
}

/* Joiners, selectors, overrides of direction and skin tones: none has a glyph of its own. */
static bool is_invisible(uint32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code);
    return property->ignorable || (property->category == UTF8PROC_CATEGORY_SK &&
                                   property->boundclass == UTF8PROC_BOUNDCLASS_EXTEND);
}

/* Georgian has capitals in Unicode, but hardly in use, and in none of our fonts. */
static uint32_t capital_of(uint32_t code)
{
    bool georgian = code >= 0x10d0 && code <= 0x10ff;
    return georgian ? code : (uint32_t)utf8proc_toupper((int32_t)code);
}

static bool has_right_to_left(const uint32_t *codes, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (codes[i] >= FIRST_MARK && FRIBIDI_IS_RTL(fribidi_get_bidi_type(codes[i])))
            return true;
    return false;
}

static void join_arabic(md_glyph_codes *letters)
{
    FriBidiCharType types[MD_MOST_LETTERS];
    FriBidiLevel levels[MD_MOST_LETTERS];
    FriBidiArabicProp joins[MD_MOST_LETTERS];
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    FriBidiStrIndex count = (FriBidiStrIndex)letters->count;
    fribidi_get_bidi_types(letters->codes, count, types);
    if (!fribidi_get_par_embedding_levels_ex(types, NULL, count, &direction, levels))
        return;
    fribidi_get_joining_types(letters->codes, count, joins);
    fribidi_join_arabic(types, count, levels, joins);
    fribidi_shape_arabic(FRIBIDI_FLAGS_ARABIC, levels, count, joins, letters->codes);
}

static void keep_visible(md_glyph_codes *letters)
{
    uint32_t kept = 0, marks = 0;
    for (uint32_t i = 0; i < letters->count; i++) {
        uint32_t code = letters->codes[i];
        if (is_invisible(code))
            continue;
        marks = md_letter_is_mark(code) ? marks + 1 : 0;
        if (marks <= MOST_MARKS)
            letters->codes[kept++] = code;
    }
    letters->count = kept;
}

void md_letters_decode(md_glyph_codes *letters, const char *text, bool capitals)
{
    bool ascii = true;
    for (letters->count = 0; *text && letters->count < MD_MOST_LETTERS; letters->count++) {
        uint32_t code = md_utf8_next(&text);
        letters->codes[letters->count] = capitals ? capital_of(code) : code;
        ascii = ascii && code < 0x80;
    }
    if (ascii)
        return;
    letters->count = (uint32_t)utf8proc_normalize_utf32((int32_t *)letters->codes, letters->count,
                                                        UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    if (has_right_to_left(letters->codes, letters->count))
        join_arabic(letters);
    keep_visible(letters);
}

void md_letters_arrange(md_glyph_codes *line, const uint32_t *codes, uint32_t count)
{
    /* The interface is in English, so a line as a whole runs from the left. */
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    line->count = count;
    if (!has_right_to_left(codes, count) ||
        !fribidi_log2vis(codes, (FriBidiStrIndex)count, &direction, line->codes, NULL, NULL, NULL))
        memcpy(line->codes, codes, count * sizeof *codes);
}
