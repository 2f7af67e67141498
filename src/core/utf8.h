/* Reads UTF-8 that may be malformed, and writes it. */
#ifndef MD_CORE_UTF8_H
#define MD_CORE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

#define MD_REPLACEMENT_CHARACTER 0xfffdu

/* The code point at `*text`, which is moved past it. A byte that starts no well-formed sequence is
 * skipped alone and gives MD_REPLACEMENT_CHARACTER. Never reads beyond a terminating zero. */
static inline uint32_t md_utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *at = (const uint8_t *)(*text)++;
    if (at[0] < 0x80)
        return at[0];
    if (at[0] < 0xc0 || at[0] >= 0xf8)
        return MD_REPLACEMENT_CHARACTER;
    uint32_t length = 2u + (at[0] >= 0xe0) + (at[0] >= 0xf0);
    uint32_t code = at[0] & (0x7fu >> length);
    for (uint32_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return MD_REPLACEMENT_CHARACTER;
        code = code << 6 | (at[i] & 0x3fu);
    }
    if (code < least[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return MD_REPLACEMENT_CHARACTER;
    *text += length - 1;
    return code;
}

/* Of the character at the start of `text`. */
static inline bool md_utf8_is_well_formed(const char *text)
{
    const char *end = text;
    return md_utf8_next(&end) != MD_REPLACEMENT_CHARACTER || end > text + 1;
}

static inline bool md_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

/* Whether all of it is well formed, and none of it is a control character. */
static inline bool md_utf8_is_plain(const char *text)
{
    while (*text) {
        bool well_formed = md_utf8_is_well_formed(text);
        uint32_t code = md_utf8_next(&text);
        if (!well_formed || md_is_control(code))
            return false;
    }
    return true;
}

/* Writes a code point and a terminator. Returns how many bytes came before the terminator. */
static inline uint32_t md_utf8_put(uint32_t code, char bytes[5])
{
    static const uint8_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    uint32_t length = 1u + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    bytes[length] = '\0';
    for (uint32_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[length] | code);
    return length;
}

#endif
