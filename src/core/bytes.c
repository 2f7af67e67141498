#include "core/bytes.h"

#include "core/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

uint8_t *md_bytes_extend(md_bytes *bytes, size_t size)
{
    if (size >= bytes->capacity - bytes->size) {
        bytes->capacity = 2 * (bytes->size + size) + 64;
        bytes->data = md_needed(realloc(bytes->data, bytes->capacity));
    }
    bytes->size += size;
    bytes->data[bytes->size] = 0;
    return bytes->data + bytes->size - size;
}

void md_bytes_put(md_bytes *bytes, const void *data, size_t size)
{
    memcpy(md_bytes_extend(bytes, size), data, size);
}

void md_bytes_put_whole(md_bytes *bytes, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        *md_bytes_extend(bytes, 1) = (uint8_t)(value | 0x80);
    *md_bytes_extend(bytes, 1) = (uint8_t)value;
}

void md_bytes_put_fixed(md_bytes *bytes, uint64_t value, uint32_t size)
{
    for (; size > 0; size--, value >>= 8)
        *md_bytes_extend(bytes, 1) = (uint8_t)value;
}

void md_bytes_print(md_bytes *bytes, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);

    size_t size = length > 0 ? (size_t)length : 0;
    va_start(args, format);
    vsnprintf((char *)md_bytes_extend(bytes, size), size + 1, format, args);
    va_end(args);
}

const uint8_t *md_read(md_reader *reader, uint64_t size)
{
    reader->failed |= size > reader->left;
    if (reader->failed)
        return NULL;
    const uint8_t *start = reader->next;
    reader->next += size;
    reader->left -= (size_t)size;
    return start;
}

void md_read_into(md_reader *reader, void *to, size_t size)
{
    const uint8_t *bytes = md_read(reader, size);
    if (bytes)
        memcpy(to, bytes, size);
}

uint64_t md_read_whole(md_reader *reader)
{
    uint64_t value = 0;
    for (uint32_t shift = 0; shift < 64; shift += 7) {
        const uint8_t *byte = md_read(reader, 1);
        if (!byte || (shift == 63 && *byte > 1))
            break;
        value |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80)
            return value;
    }
    reader->failed = true;
    return 0;
}

uint64_t md_read_fixed(md_reader *reader, uint32_t size)
{
    const uint8_t *bytes = md_read(reader, size);
    return bytes ? md_little_endian(bytes, size) : 0;
}
