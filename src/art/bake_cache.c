/* An entry is its texels and then its digest, in this machine's byte order. The key holds the
 * baker's version. */
#include "art/bake_cache.h"

#include "core/hash.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define LONGEST_PATH 4096

static uint64_t digest_of(const md_cache_entry *entry, const md_texel *texels)
{
    uint64_t hash = entry->key;
    for (size_t i = 0; i < entry->texels; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &texels[i], sizeof bits);
        hash = ((hash << 23 | hash >> 41) ^ bits) * MD_GOLDEN_GAMMA;
    }
    return md_hash_u64(hash, entry->texels);
}

/* Negative on failure. It does not wait, should the file be a pipe. */
static int open_file(const md_cache_entry *entry, int flags)
{
    char path[LONGEST_PATH];
    int length = snprintf(path, sizeof path, "%s/%s.sprites", entry->folder, entry->rig);
    if (length <= 0 || length >= LONGEST_PATH)
        return -1;
    return open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
}

bool md_bake_cache_read(const md_cache_entry *entry, md_texel *texels)
{
    int file = open_file(entry, O_RDONLY);
    if (file < 0)
        return false;
    size_t size = entry->texels * sizeof *texels;
    uint64_t digest = 0;
    bool whole = pread(file, texels, size, (off_t)entry->offset) == (ssize_t)size &&
                 pread(file, &digest, sizeof digest, (off_t)(entry->offset + size)) ==
                     (ssize_t)sizeof digest;
    close(file);
    return whole && digest == digest_of(entry, texels);
}

static bool write_at(int file, const void *bytes, size_t size, uint64_t offset)
{
    return pwrite(file, bytes, size, (off_t)offset) == (ssize_t)size;
}

void md_bake_cache_write(const md_cache_entry *entry, const md_texel *texels)
{
    int file = open_file(entry, O_WRONLY | O_CREAT);
    if (file < 0)
        return;
    size_t size = entry->texels * sizeof *texels;
    uint64_t digest = digest_of(entry, texels);
    if (write_at(file, texels, size, entry->offset))
        write_at(file, &digest, sizeof digest, entry->offset + size);
    close(file);
}
