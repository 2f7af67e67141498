#include "mod/zip.h"

#include "core/crc.h"

#include "core/bytes.h"

#include <string.h>

#define MAX_INDEX_BYTES (16u << 20)

/* The record that ends a zip, which only a comment may follow. */
enum {
    END_INDEX_SIZE = 12,
    END_INDEX_START = 16,
    END_BYTES = 22,
    MAX_COMMENT_BYTES = 0xffff
};

/* An entry of the index. Its name, extra fields and comment follow it. */
enum {
    ENTRY_CHECKSUM = 16,
    ENTRY_NAME_SIZE = 28,
    ENTRY_EXTRA_SIZE = 30,
    ENTRY_COMMENT_SIZE = 32,
    ENTRY_BYTES = 46
};

static uint32_t two_bytes(const uint8_t *at)
{
    return (uint32_t)md_little_endian(at, 2);
}

static uint32_t four_bytes(const uint8_t *at)
{
    return (uint32_t)md_little_endian(at, 4);
}

/* Null on failure. */
static const uint8_t *read_at(FILE *file, long start, size_t size, md_arena *arena)
{
    uint8_t *bytes = md_arena_alloc(arena, size, 1);
    return fseek(file, start, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size ? bytes : NULL;
}

static const uint8_t *find_end(FILE *file, md_arena *arena)
{
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (size < END_BYTES)
        return NULL;
    long tail_size = size < END_BYTES + MAX_COMMENT_BYTES ? size : END_BYTES + MAX_COMMENT_BYTES;
    const uint8_t *tail = read_at(file, size - tail_size, (size_t)tail_size, arena);
    for (long at = tail_size - END_BYTES; tail && at >= 0; at--)
        if (memcmp(tail + at, "PK\5\6", 4) == 0)
            return tail + at;
    return NULL;
}

bool md_zip_read_index(const char *path, md_arena *arena, md_zip_index *index)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    const uint8_t *start = read_at(file, 0, 2, arena);
    const uint8_t *end = start && memcmp(start, "PK", 2) == 0 ? find_end(file, arena) : NULL;
    *index = (md_zip_index){0};
    if (end && four_bytes(end + END_INDEX_SIZE) <= MAX_INDEX_BYTES) {
        size_t size = four_bytes(end + END_INDEX_SIZE);
        index->bytes = read_at(file, (long)four_bytes(end + END_INDEX_START), size, arena);
        index->size = index->bytes ? size : 0;
    }
    fclose(file);
    return end != NULL;
}

bool md_zip_agrees(md_zip_index index, const char *name, const void *bytes, size_t size)
{
    size_t length = strlen(name);
    for (size_t at = 0; at + ENTRY_BYTES + length <= index.size;) {
        const uint8_t *entry = index.bytes + at;
        size_t name_size = two_bytes(entry + ENTRY_NAME_SIZE);
        if (name_size == length && memcmp(entry + ENTRY_BYTES, name, length) == 0)
            return four_bytes(entry + ENTRY_CHECKSUM) == md_crc32(bytes, size);
        at += ENTRY_BYTES + name_size + two_bytes(entry + ENTRY_EXTRA_SIZE) +
              two_bytes(entry + ENTRY_COMMENT_SIZE);
    }
    return true;
}
