#include "replay/chunks.h"

#include "core/hash.h"
#include "core/memory.h"

#include <stdlib.h>
#include <zstd.h>

#define MAGIC "MADDERRP"
#define MAGIC_SIZE (sizeof MAGIC - 1)
#define CHECKSUM_SIZE 4
#define LEVEL 9
#define GET_IT_AGAIN "Copy or download it again."

static uint32_t checksum(uint32_t before, const uint8_t *data, size_t size)
{
    return (uint32_t)md_hash_bytes(before, data, size);
}

void md_head_write(md_bytes *out, size_t sealed_size)
{
    size_t start = out->size;
    md_bytes_put(out, MAGIC, MAGIC_SIZE);
    md_bytes_put_fixed(out, MD_REPLAY_VERSION, 4);
    md_bytes_put_fixed(out, sealed_size, 4);
    md_bytes_put_fixed(out, checksum(0, out->data + start, out->size - start), CHECKSUM_SIZE);
}

void md_chunk_put(md_bytes *out, md_chain *chain, const md_chunk *chunk)
{
    size_t start = out->size;
    md_bytes_put_fixed(out, chunk->kind, 1);
    md_bytes_put_whole(out, chunk->stored_size);
    md_bytes_put_whole(out, chunk->size);
    if (chunk->stored_size)
        md_bytes_put(out, chunk->stored, chunk->stored_size);
    chain->checksum = checksum(chain->checksum, out->data + start, out->size - start);
    md_bytes_put_fixed(out, chain->checksum, CHECKSUM_SIZE);
    chain->size += out->size - start;
    chain->count++;
}

void md_chunk_write(md_bytes *out, md_chain *chain, md_chunk_kind kind, const uint8_t *content,
                    size_t size)
{
    uint8_t *packed = md_needed(malloc(size + 1));
    md_chunk chunk = {(uint8_t)kind, content, size, size};
    size_t packed_size = ZSTD_compress(packed, size, content, size, LEVEL);
    /* What does not come out smaller is stored as it is. */
    if (!ZSTD_isError(packed_size) && packed_size < size) {
        chunk.stored = packed;
        chunk.stored_size = packed_size;
    }
    md_chunk_put(out, chain, &chunk);
    free(packed);
}

static bool fail(md_chunk_reader *r, const char *fix)
{
    md_error_fix(r->errors, "%s", fix);
    r->failed = true;
    return false;
}

static bool fail_at(md_chunk_reader *r, size_t byte)
{
    md_error_at(r->errors, r->origin, "this replay is damaged or altered, near byte %zu", byte);
    return fail(r, GET_IT_AGAIN);
}

bool md_chunks_open(md_chunk_reader *r, const uint8_t *data, size_t size, md_origin origin,
                    md_errors *errors)
{
    *r = (md_chunk_reader){{data, size, false}, origin, errors, .chain.size = MD_HEAD_SIZE};
    const uint8_t *magic = md_read(&r->in, MAGIC_SIZE);
    if (!magic || memcmp(magic, MAGIC, MAGIC_SIZE) != 0) {
        md_error_at(errors, origin, "this is not a Madder replay");
        return fail(r, "Name a file that the game recorded, or `madder sim --record`.");
    }
    uint64_t version = md_read_fixed(&r->in, 4), sealed_size = md_read_fixed(&r->in, 4);
    uint64_t stated = md_read_fixed(&r->in, CHECKSUM_SIZE);
    if (!r->in.failed && stated != checksum(0, data, MD_HEAD_SIZE - CHECKSUM_SIZE))
        return fail_at(r, 0);
    if (version > MD_REPLAY_VERSION) {
        md_error_at(errors, origin, "this replay is from a newer version of Madder (format %u)",
                    (unsigned)version);
        return fail(r, "Update Madder.");
    }
    if (!r->in.failed && version == 0)
        return fail_at(r, MAGIC_SIZE);
    if (r->in.failed || sealed_size > size) {
        md_error_at(errors, origin, "this replay is truncated: it ends after %zu bytes", size);
        return fail(r, GET_IT_AGAIN);
    }
    r->sealed = sealed_size != 0;
    return !r->sealed || sealed_size == size || fail_at(r, (size_t)sealed_size);
}

/* After a loss of power, a file can be longer than what reached the disk. */
static bool ends_in_zeros(const md_chunk_reader *r)
{
    const uint8_t *end = r->in.next + r->in.left;
    for (const uint8_t *at = r->in.next - CHECKSUM_SIZE; at < end; at++)
        if (*at)
            return false;
    return true;
}

bool md_chunks_next(md_chunk_reader *r, md_chunk *chunk)
{
    if (r->failed || r->in.failed || r->in.left == 0)
        return false;
    const uint8_t *start = r->in.next;
    chunk->kind = (uint8_t)md_read_fixed(&r->in, 1);
    uint64_t stored_size = md_read_whole(&r->in);
    chunk->size = md_read_whole(&r->in);
    chunk->stored = md_read(&r->in, stored_size);
    chunk->stored_size = (size_t)stored_size;
    uint32_t sum = checksum(r->chain.checksum, start, (size_t)(r->in.next - start));
    if (md_read_fixed(&r->in, CHECKSUM_SIZE) == sum && !r->in.failed) {
        size_t size = r->chain.size + (size_t)(r->in.next - start);
        r->chain = (md_chain){size, r->chain.count + 1, sum};
        return r->chain.count <= MD_MOST_CHUNKS || fail_at(r, size);
    }
    if (r->sealed || !(r->in.failed || ends_in_zeros(r)))
        fail_at(r, r->chain.size);
    r->in.failed = true;
    return false;
}

md_reader md_chunk_unpack(md_chunk_reader *r, const md_chunk *chunk, size_t most)
{
    if (chunk->size > most || chunk->size < chunk->stored_size)
        return (md_reader){.failed = true};
    size_t size = (size_t)chunk->size;
    if (size == chunk->stored_size)
        return (md_reader){.next = chunk->stored, .left = size};
    if (size > r->content.capacity) {
        free(r->content.data);
        r->content = (md_bytes){.data = malloc(size), .capacity = size};
    }
    r->unpacker = r->unpacker ? r->unpacker : ZSTD_createDCtx();
    if (!r->content.data || !r->unpacker)
        md_out_of_memory();
    if (ZSTD_decompressDCtx(r->unpacker, r->content.data, size, chunk->stored,
                            chunk->stored_size) != size)
        return (md_reader){.failed = true};
    return (md_reader){.next = r->content.data, .left = size};
}

void md_chunks_refuse(md_chunk_reader *r)
{
    fail_at(r, r->chain.size);
}

void md_chunks_close(md_chunk_reader *r)
{
    ZSTD_freeDCtx(r->unpacker);
    free(r->content.data);
}
