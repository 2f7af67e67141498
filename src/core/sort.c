#include "core/sort.h"

static void insertion_sort(md_key *keys, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        md_key key = keys[i];
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static void sift_down(md_key *heap, uint32_t at, uint32_t count)
{
    md_key key = heap[at];
    while (at < count / 2) {
        uint32_t child = 2 * at + 1;
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= key)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = key;
}

void md_sort(md_key *keys, uint32_t count)
{
    if (count <= 32) {
        insertion_sort(keys, count);
        return;
    }
    for (uint32_t i = count / 2; i-- > 0;)
        sift_down(keys, i, count);
    while (--count > 0) {
        md_key largest = keys[0];
        keys[0] = keys[count];
        keys[count] = largest;
        sift_down(keys, 0, count);
    }
}
