#include "core/notes.h"

#include "core/utf8.h"

#include <inttypes.h>
#include <string.h>

void md_note_put(md_bytes *out, const char *name, const char *value)
{
    md_bytes_put(out, name, strlen(name) + 1);
    md_bytes_put(out, value, strlen(value) + 1);
}

void md_note_put_whole(md_bytes *out, const char *name, uint64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    md_note_put(out, name, digits);
}

static const char *read_text(md_reader *in)
{
    const uint8_t *end = in->left ? memchr(in->next, 0, in->left) : NULL;
    return (const char *)md_read(in, end ? (uint64_t)(end - in->next) + 1 : UINT64_MAX);
}

bool md_note_read(md_reader *in, md_note *note)
{
    if (in->left == 0)
        return false;
    note->name = read_text(in);
    note->value = read_text(in);
    return !in->failed;
}

bool md_note_is(md_note note, const char *name)
{
    return strcmp(note.name, name) == 0;
}

uint64_t md_note_whole(md_reader *in, md_note note, uint64_t most)
{
    uint64_t value = 0;
    in->failed |= !note.value[0];
    for (const char *at = note.value; *at && !in->failed; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        in->failed = digit > 9 || digit > most || value > (most - digit) / 10;
        value = value * 10 + digit;
    }
    return in->failed ? 0 : value;
}

void md_note_copy(md_reader *in, md_note note, char *text, size_t size)
{
    size_t length = strlen(note.value);
    in->failed |= length >= size || !md_utf8_is_plain(note.value);
    if (!in->failed)
        memcpy(text, note.value, length + 1);
}
