#include "core/crc.h"

uint32_t md_crc32(const void *bytes, size_t size)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320u : 0);
    }
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        remainder = remainder >> 8 ^ table[(remainder ^ ((const uint8_t *)bytes)[i]) & 0xff];
    return ~remainder;
}
