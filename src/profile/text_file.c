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

void md_put_plain_text(md_bytes *out, const char *text)
{
    md_bytes_put(out, "", 0);
    while (*text) {
        const char *start = text;
        uint32_t code = md_utf8_next(&text);
        if (md_utf8_is_well_formed(start) && !md_is_control(code))
            md_bytes_put(out, start, (size_t)(text - start));
        else
            md_bytes_put(out, " ", 1);
    }
}
