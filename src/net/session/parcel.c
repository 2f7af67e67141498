#include "net/session/parcel.h"

#include "core/memory.h"

#include <stdlib.h>
#include <zstd.h>

/* The quickest, for the host packs in the middle of a game. */
#define LEVEL 1

static md_bytes allocate(size_t capacity)
{
    return (md_bytes){.data = md_needed(malloc(capacity + 1)), .capacity = capacity + 1};
}

size_t md_parcel_bound(size_t size)
{
    return ZSTD_compressBound(size);
}

md_bytes md_parcel_pack(const void *content, size_t size)
{
    md_bytes parcel = allocate(md_parcel_bound(size));
    parcel.size = ZSTD_compress(parcel.data, parcel.capacity - 1, content, size, LEVEL);
    if (ZSTD_isError(parcel.size))
        md_out_of_memory();
    return parcel;
}

bool md_parcel_unpack(const md_bytes *parcel, size_t most, md_bytes *content)
{
    /* The values that stand for an error are the largest. */
    unsigned long long size = ZSTD_getFrameContentSize(parcel->data, parcel->size);
    if (size > most)
        return false;
    md_bytes unpacked = allocate((size_t)size);
    unpacked.size = ZSTD_decompress(unpacked.data, (size_t)size, parcel->data, parcel->size);
    if (unpacked.size != size) {
        free(unpacked.data);
        return false;
    }
    *content = unpacked;
    return true;
}
