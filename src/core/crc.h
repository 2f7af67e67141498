/* The checksum that zip and PNG files carry. */
#ifndef MD_CORE_CRC_H
#define MD_CORE_CRC_H

#include <stddef.h>
#include <stdint.h>

uint32_t md_crc32(const void *bytes, size_t size);

#endif
