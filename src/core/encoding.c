#include "core/encoding.h"

#include "core/utf8.h"

#include <string.h>

/* UTF-16 writes a code point from PAIRED on as two halves, each of which holds ten bits. */
#define PAIRED 0x10000u
#define FIRST_HALF 0xd800u
#define SECOND_HALF 0xdc00u
#define TEN_BITS 0x3ffu

static const char *const marks[MD_ENCODING_COUNT] = {
    [MD_ENCODING_UTF8] = "",
    [MD_ENCODING_UTF8_MARKED] = "\xef\xbb\xbf",
    [MD_ENCODING_UTF16_LE] = "\xff\xfe",
    [MD_ENCODING_UTF16_BE] = "\xfe\xff",
};

static bool is_wide(md_encoding encoding)
{
    return encoding == MD_ENCODING_UTF16_LE || encoding == MD_ENCODING_UTF16_BE;
}

md_encoding md_encoding_of(const md_bytes *file)
{
    for (md_encoding each = MD_ENCODING_UTF8_MARKED; each < MD_ENCODING_COUNT; each++) {
        size_t size = strlen(marks[each]);
        if (file->size >= size && memcmp(file->data, marks[each], size) == 0)
            return each;
    }
    return MD_ENCODING_UTF8;
}

/* 0 if the bytes run out. */
static uint32_t read_unit(md_reader *reader, md_encoding encoding)
{
    const uint8_t *at = md_read(reader, 2);
    size_t low = encoding == MD_ENCODING_UTF16_BE;
    return at ? at[low] | (uint32_t)at[1 - low] << 8 : 0;
}

/* 0 if it is malformed. */
static uint32_t read_code(md_reader *reader, md_encoding encoding)
{
    uint32_t first = read_unit(reader, encoding);
    if ((first & ~TEN_BITS) != FIRST_HALF)
        return (first & ~TEN_BITS) == SECOND_HALF ? 0 : first;
    uint32_t second = read_unit(reader, encoding);
    if ((second & ~TEN_BITS) != SECOND_HALF)
        return 0;
    return PAIRED + ((first & TEN_BITS) << 10 | (second & TEN_BITS));
}

bool md_decode_text(const md_bytes *file, md_bytes *text)
{
    md_bytes_put(text, "", 0);
    if (file->size == 0)
        return true;
    md_encoding encoding = md_encoding_of(file);
    md_reader reader = {.next = file->data, .left = file->size};
    md_read(&reader, strlen(marks[encoding]));
    if (!is_wide(encoding)) {
        size_t length = strlen((const char *)reader.next);
        md_bytes_put(text, reader.next, length);
        return length == reader.left;
    }
    while (reader.left > 0) {
        char bytes[5];
        uint32_t code = read_code(&reader, encoding);
        if (code == 0)
            return false;
        md_bytes_put(text, bytes, md_utf8_put(code, bytes));
    }
    return true;
}

static void put_unit(md_bytes *file, uint32_t unit, md_encoding encoding)
{
    uint8_t low = (uint8_t)unit, high = (uint8_t)(unit >> 8);
    bool big = encoding == MD_ENCODING_UTF16_BE;
    md_bytes_put(file, (uint8_t[]){big ? high : low, big ? low : high}, 2);
}

void md_encode_text(const md_bytes *text, md_encoding encoding, md_bytes *file)
{
    md_bytes_print(file, "%s", marks[encoding]);
    if (text->size == 0)
        return;
    if (!is_wide(encoding)) {
        md_bytes_put(file, text->data, text->size);
        return;
    }
    for (const char *at = (const char *)text->data; *at;) {
        uint32_t code = md_utf8_next(&at);
        if (code >= PAIRED)
            put_unit(file, FIRST_HALF | (code - PAIRED) >> 10, encoding);
        put_unit(file, code >= PAIRED ? SECOND_HALF | (code & TEN_BITS) : code, encoding);
    }
}
