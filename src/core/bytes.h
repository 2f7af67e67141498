/* Writing and reading bytes, the same way on every platform. */
#ifndef MD_CORE_BYTES_H
#define MD_CORE_BYTES_H

#include "core/errors.h"

/* Grows as it is written to. Starts as {0}; free(data) when done. A terminator that `size` does
 * not count follows whatever has been written, so it can also build a text. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} md_bytes;

/* Adds `size` bytes, and returns the first for the caller to fill. */
uint8_t *md_bytes_extend(md_bytes *bytes, size_t size);
void md_bytes_put(md_bytes *bytes, const void *data, size_t size);
/* Seven bits to a byte, lowest first; a set top bit means that more follow. */
void md_bytes_put_whole(md_bytes *bytes, uint64_t value);
/* In `size` bytes, up to 8, of which the first is the lowest. */
void md_bytes_put_fixed(md_bytes *bytes, uint64_t value, uint32_t size);
void md_bytes_print(md_bytes *bytes, const char *format, ...) MD_PRINTF(2, 3);

/* The number in `size` bytes, up to 8, of which the first is the lowest. */
static inline uint64_t md_little_endian(const uint8_t *bytes, uint32_t size)
{
    uint64_t value = 0;
    while (size > 0)
        value = value << 8 | bytes[--size];
    return value;
}

/* A read past the end sets `failed`, so a caller can test once after many reads. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} md_reader;

/* Null on failure. */
const uint8_t *md_read(md_reader *reader, uint64_t size);
/* Leaves `to` as it is on failure. */
void md_read_into(md_reader *reader, void *to, size_t size);
/* These give 0 on failure. */
uint64_t md_read_whole(md_reader *reader);
uint64_t md_read_fixed(md_reader *reader, uint32_t size);

#endif
