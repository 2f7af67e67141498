/* Named values as bytes: a record that can gain fields and still be read.
 *
 * Each note is its name and then its value, both as texts that end in a zero. Numbers are written
 * in decimal, and a list is one name many times. */
#ifndef MD_CORE_NOTES_H
#define MD_CORE_NOTES_H

#include "core/bytes.h"

/* Points into the bytes that it was read from. */
typedef struct {
    const char *name, *value;
} md_note;

void md_note_put(md_bytes *out, const char *name, const char *value);
void md_note_put_whole(md_bytes *out, const char *name, uint64_t value);

/* False at the end of the bytes, and on failure. */
bool md_note_read(md_reader *in, md_note *note);
bool md_note_is(md_note note, const char *name);
/* These two set `in->failed` if the value is not of their kind, or does not fit. */
uint64_t md_note_whole(md_reader *in, md_note note, uint64_t most);
/* Text for people: well-formed UTF-8, with no control characters for a terminal to obey. */
void md_note_copy(md_reader *in, md_note note, char *text, size_t size);

#endif
