/* The container of a replay: a head, and chunks that are compressed and checked one by one, so that
 * it can be written as the run goes. docs/replays.md gives the format. Private to this folder. */
#ifndef MD_REPLAY_CHUNKS_H
#define MD_REPLAY_CHUNKS_H

#include "core/bytes.h"

#define MD_REPLAY_VERSION 1
#define MD_HEAD_SIZE 20
#define MD_REEL_TICKS 120
/* Over four times what the longest tape needs. It bounds the time that a made-up file takes. */
#define MD_MOST_CHUNKS 100000
#define MD_MOST_NOTES 1000 /* of them, labels and results */

/* A reader skips a kind that it does not know if that is a small letter, and else refuses. */
typedef enum {
    MD_CHUNK_LABEL = 'L',
    MD_CHUNK_SETUP = 'S',
    MD_CHUNK_DEFS = 'D',
    MD_CHUNK_REEL = 'I',
    MD_CHUNK_RESULT = 'R'
} md_chunk_kind;

typedef struct {
    uint8_t kind;
    const uint8_t *stored;
    size_t stored_size;
    uint64_t size; /* once it is unpacked */
} md_chunk;

/* How far a file has come. Each checksum takes in the last, so no chunk can be moved or dropped. */
typedef struct {
    size_t size;
    uint32_t count, checksum;
} md_chain;

/* `sealed_size` is that of the whole file, or 0 while it is being written. */
void md_head_write(md_bytes *out, size_t sealed_size);
/* The first stores a chunk as it is given, and the second compresses. */
void md_chunk_put(md_bytes *out, md_chain *chain, const md_chunk *chunk);
void md_chunk_write(md_bytes *out, md_chain *chain, md_chunk_kind kind, const uint8_t *content,
                    size_t size);

typedef struct {
    md_reader in;
    md_origin origin;
    md_errors *errors;
    md_chain chain; /* after the last whole chunk */
    bool sealed, failed;
    struct ZSTD_DCtx_s *unpacker;
    md_bytes content;
} md_chunk_reader;

/* All three report their failures, and set `failed`. Close the reader either way. */
bool md_chunks_open(md_chunk_reader *r, const uint8_t *data, size_t size, md_origin origin,
                    md_errors *errors);
/* False at the end too. A file that is not sealed may end in part of a chunk. */
bool md_chunks_next(md_chunk_reader *r, md_chunk *chunk);
/* The content, which lasts until the next call. It has failed if there are over `most` bytes. */
md_reader md_chunk_unpack(md_chunk_reader *r, const md_chunk *chunk, size_t most);
/* Reports that the last chunk makes no sense. */
void md_chunks_refuse(md_chunk_reader *r);
void md_chunks_close(md_chunk_reader *r);

#endif
