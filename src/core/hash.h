/* A fast 64-bit digest of a sequence of values. It detects accidents; it is not cryptographic. */
#ifndef MD_CORE_HASH_H
#define MD_CORE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The finaliser of SplitMix64: every input bit reaches every output bit. */
static inline uint64_t md_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

#define MD_GOLDEN_GAMMA 0x9e3779b97f4a7c15u

static inline uint64_t md_hash_u64(uint64_t hash, uint64_t value)
{
    return md_scramble(hash + MD_GOLDEN_GAMMA + md_scramble(value));
}

/* The two zeros hash alike. */
static inline uint64_t md_hash_float(uint64_t hash, float value)
{
    uint32_t bits = 0;
    if (value != 0.0f)
        memcpy(&bits, &value, sizeof bits);
    return md_hash_u64(hash, bits);
}

static inline uint64_t md_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u;
    return md_hash_u64(hash, size);
}

#endif
