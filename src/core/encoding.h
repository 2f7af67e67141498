/* Text as editors save it: UTF-8, or UTF-16 with a byte-order mark. */
#ifndef MD_CORE_ENCODING_H
#define MD_CORE_ENCODING_H

#include "core/bytes.h"

/* An encoding with its byte-order mark. */
typedef enum {
    MD_ENCODING_UTF8,
    MD_ENCODING_UTF8_MARKED,
    MD_ENCODING_UTF16_LE,
    MD_ENCODING_UTF16_BE,
    MD_ENCODING_COUNT
} md_encoding;

md_encoding md_encoding_of(const md_bytes *file);
/* Appends the file to `text` as UTF-8 with no mark. At a zero or at malformed UTF-16 it stops and
 * returns false. Malformed UTF-8 passes as it is, for the caller to report with its line. */
bool md_decode_text(const md_bytes *file, md_bytes *text);
/* Appends the mark and then `text`, which is UTF-8 with no zero in it, to `file`. */
void md_encode_text(const md_bytes *text, md_encoding encoding, md_bytes *file);

#endif
