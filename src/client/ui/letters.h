/* Turns UTF-8 in any script into the code points to draw, one glyph for each. */
#ifndef MD_CLIENT_UI_LETTERS_H
#define MD_CLIENT_UI_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

#define MD_MOST_LETTERS 1024

typedef struct {
    uint32_t codes[MD_MOST_LETTERS];
    uint32_t count;
} md_glyph_codes;

/* In the order of reading, as far as they fit. Accents are joined to their letters where Unicode
 * has one code for both, Arabic takes its joined forms, and what is invisible is left out. */
void md_letters_decode(md_glyph_codes *letters, const char *text, bool capitals);
/* Puts one line in the order of the screen, from left to right. */
void md_letters_arrange(md_glyph_codes *line, const uint32_t *codes, uint32_t count);

/* An accent or the like, which lies over or under the letter before it and takes no room. */
bool md_letter_is_mark(uint32_t code);
/* Whether spacing would part it from a neighbour that it should touch. */
bool md_letter_joins(uint32_t code);

#endif
