#include "profile/text_file.h"

#include "core/utf8.h"

#include <errno.h>
#include <stdlib.h>

int md_text_file_read(const char *path, size_t most, md_bytes *text, md_encoding *encoding)
{
    md_bytes bytes = {0};
    int error = md_file_read(path, most, &bytes);
    if (error)
        return error;
    *encoding = md_encoding_of(&bytes);
    error = md_decode_text(&bytes, text) ? 0 : EILSEQ;
    free(bytes.data);
    if (error) {
        free(text->data);
        *text = (md_bytes){0};
    }
    return error;
}

int md_text_file_replace(const char *path, const md_bytes *text, md_encoding encoding)
{
    md_bytes bytes = {0};
    md_encode_text(text, encoding, &bytes);
    int error = md_file_replace(path, bytes.data, bytes.size);
    free(bytes.data);
    return error;
}

/* Moves past one character. */
static bool next_is_plain(const char **text)
{
    bool well_formed = md_utf8_is_well_formed(*text);
    uint32_t code = md_utf8_next(text);
    return well_formed && code >= ' ' && (code < 0x7f || code >= 0xa0);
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
