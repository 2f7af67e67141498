/* A file is a digest, in this machine's byte order, and then the texels as one Zstandard frame. The
 * digest covers the key, which holds the baker's version. */
#include "art/bake_cache.h"

#include "core/hash.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zstd.h>

#define LONGEST_PATH 4096
#define EFFORT 1

typedef struct {
    uint64_t digest;
    uint8_t frame[];
} stored;

/* Negative on failure. It does not wait, should the file be a pipe. */
static int open_file(const md_cache_entry *entry, int flags)
{
    char path[LONGEST_PATH];
    int length = snprintf(path, sizeof path, "%s/%s.%u.%s", entry->folder, entry->rig, entry->pose,
                          entry->coarse ? "coarse" : "fine");
    if (length <= 0 || length >= LONGEST_PATH)
        return -1;
    return open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
}

static bool unpack(const md_cache_entry *entry, const stored *it, size_t length, md_texel *texels)
{
    size_t size = entry->texels * sizeof *texels;
    return it->digest == md_hash_bytes(entry->key, it->frame, length) &&
           ZSTD_decompress(texels, size, it->frame, length) == size;
}

bool md_bake_cache_read(const md_cache_entry *entry, md_texel *texels)
{
    int file = open_file(entry, O_RDONLY);
    if (file < 0)
        return false;
    size_t room = sizeof(stored) + ZSTD_compressBound(entry->texels * sizeof *texels);
    stored *it = malloc(room);
    ssize_t got = it ? read(file, it, room) : -1;
    close(file);
    bool found = got > (ssize_t)sizeof *it && unpack(entry, it, (size_t)got - sizeof *it, texels);
    free(it);
    return found;
}

/* What a failure leaves behind does not match its digest. */
static void write_file(const md_cache_entry *entry, const stored *it, size_t size)
{
    int file = open_file(entry, O_WRONLY | O_CREAT | O_TRUNC);
    if (file < 0)
        return;
    ssize_t written = write(file, it, size);
    (void)written;
    close(file);
}

void md_bake_cache_write(const md_cache_entry *entry, const md_texel *texels)
{
    size_t size = entry->texels * sizeof *texels, room = ZSTD_compressBound(size);
    stored *it = malloc(sizeof *it + room);
    if (!it)
        return;
    size_t length = ZSTD_compress(it->frame, room, texels, size, EFFORT);
    if (!ZSTD_isError(length)) {
        it->digest = md_hash_bytes(entry->key, it->frame, length);
        write_file(entry, it, sizeof *it + length);
    }
    free(it);
}
