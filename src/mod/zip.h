/* The checksums in a zip, which PhysicsFS does not test. */
#ifndef MD_MOD_ZIP_H
#define MD_MOD_ZIP_H

#include "core/arena.h"

/* The zip's central directory. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} md_zip_index;

/* False if the file is no zip, or is cut short. A zip that needs 64-bit fields gives no index. */
bool md_zip_read_index(const char *path, md_arena *arena, md_zip_index *index);
/* False only if the index lists `name` with a checksum that is not that of these bytes. */
bool md_zip_agrees(md_zip_index index, const char *name, const void *bytes, size_t size);

#endif
