#define _DEFAULT_SOURCE /* for madvise(). NOLINT(*-reserved-identifier, cert-dcl*) */
#include "core/pages.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#define HUGE_PAGE ((size_t)2 << 20)

void *md_allocate_pages(size_t size)
{
    char *block = calloc(1, size);
#ifdef MADV_HUGEPAGE
    size_t lead = -(uintptr_t)block % HUGE_PAGE;
    /* It is only advice, so a refusal changes nothing. */
    if (block && size >= 4 * HUGE_PAGE)
        madvise(block + lead, (size - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return block;
}
