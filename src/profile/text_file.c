#include "profile/text_file.h"

#include "core/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *mark, *name; /* UTF-8 needs no conversion, and has no name here */
} encodings[MD_ENCODING_COUNT] = {
    [MD_ENCODING_UTF8] = {"", NULL},
    [MD_ENCODING_UTF8_MARKED] = {"\xef\xbb\xbf", NULL},
    [MD_ENCODING_UTF16_LE] = {"\xff\xfe", "UTF-16LE"},
    [MD_ENCODING_UTF16_BE] = {"\xfe\xff", "UTF-16BE"},
};

/* Appends `source` from byte `start` on to `out`. If either name is null, it goes as it is. */
static int convert(const md_bytes *source, size_t start, const char *from, const char *to,
                   md_bytes *out)
{
    char *next = (char *)source->data + start;
    size_t left = source->size - start;
    if (!from || !to || left == 0) {
        md_bytes_put(out, next, left);
        return 0;
    }
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return errno;
    int error = 0;
    while (left > 0 && !error) {
        char block[4096], *end = block;
        size_t room = sizeof block;
        if (iconv(converter, &next, &left, &end, &room) == (size_t)-1 && errno != E2BIG)
            error = EILSEQ;
        md_bytes_put(out, block, sizeof block - room);
    }
    iconv_close(converter);
    return error;
}

static md_encoding encoding_of(const md_bytes *bytes)
{
    for (md_encoding each = MD_ENCODING_UTF8_MARKED; each < MD_ENCODING_COUNT; each++) {
        const char *mark = encodings[each].mark;
        if (strncmp((const char *)bytes->data, mark, strlen(mark)) == 0)
            return each;
    }
    return MD_ENCODING_UTF8;
}

int md_text_file_read(const char *path, size_t most, md_bytes *text, md_encoding *encoding)
{
    md_bytes bytes = {0};
    int error = md_file_read(path, most, &bytes);
    if (error)
        return error;
    *encoding = encoding_of(&bytes);
    size_t start = strlen(encodings[*encoding].mark);
    error = convert(&bytes, start, encodings[*encoding].name, "UTF-8", text);
    free(bytes.data);
    if (!error && memchr(text->data, 0, text->size))
        error = EILSEQ;
    if (error) {
        free(text->data);
        *text = (md_bytes){0};
    }
    return error;
}

int md_text_file_replace(const char *path, const md_bytes *text, md_encoding encoding)
{
    md_bytes bytes = {0};
    md_bytes_print(&bytes, "%s", encodings[encoding].mark);
    int error = convert(text, 0, "UTF-8", encodings[encoding].name, &bytes);
    if (!error)
        error = md_file_replace(path, bytes.data, bytes.size);
    free(bytes.data);
    return error;
}

/* Moves past one character. */
static bool next_is_plain(const char **text)
{
    const char *start = *text;
    uint32_t code = md_utf8_next(text);
    bool malformed = code == MD_REPLACEMENT_CHARACTER && *text == start + 1;
    return !malformed && code >= ' ' && (code < 0x7f || code >= 0xa0);
}

bool md_is_plain_text(const char *text)
{
    while (*text)
        if (!next_is_plain(&text))
            return false;
    return true;
}

void md_put_plain_text(md_bytes *out, const char *text)
{
    md_bytes_put(out, "", 0);
    while (*text) {
        const char *start = text;
        if (next_is_plain(&text))
            md_bytes_put(out, start, (size_t)(text - start));
        else
            md_bytes_put(out, " ", 1);
    }
}
