/* A player's own list of words to type, from a text file. */
#ifndef MD_PROFILE_WORD_FILE_H
#define MD_PROFILE_WORD_FILE_H

#include "core/arena.h"
#include "defs/defs.h"

typedef struct {
    md_texts words;  /* for md_setup: at least one, composed, sorted, and no two typed alike */
    md_arena *arena; /* owns them, and this struct */
} md_word_file;

/* Reads UTF-8, or UTF-16 with a byte-order mark. White space, commas, semicolons and double quotes
 * part the words, and a line that starts with # is a remark. A word that is too long is left out,
 * with a warning. Null, with an entry added to `errors`, on failure. */
md_word_file *md_word_file_load(const char *path, md_errors *errors);
/* Accepts null. */
void md_word_file_destroy(md_word_file *file);

#endif
