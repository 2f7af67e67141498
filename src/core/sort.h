/* Sorting with no ties to break: the order is all in the key, so every platform agrees. */
#ifndef MD_CORE_SORT_H
#define MD_CORE_SORT_H

#include <stdint.h>
#include <string.h>

/* What to sort by, above what to carry along. */
typedef uint64_t md_sort_key;

static inline md_sort_key md_key_of(uint32_t order, uint32_t payload)
{
    return (md_sort_key)order << 32 | payload;
}

static inline uint32_t md_key_order(md_sort_key key)
{
    return (uint32_t)(key >> 32);
}

static inline uint32_t md_key_payload(md_sort_key key)
{
    return (uint32_t)key;
}

/* A float that is not negative sorts as its bits do. */
static inline uint32_t md_order_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float md_value_of(uint32_t order)
{
    float value;
    memcpy(&value, &order, sizeof value);
    return value;
}

/* Ascending, in place, in linear time. */
void md_sort(md_sort_key *keys, uint32_t count);

#endif
