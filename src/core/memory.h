/* Memory that the program cannot go on without. What a user's input may make large is bounded, or
 * allocated by a call that can fail. */
#ifndef MD_CORE_MEMORY_H
#define MD_CORE_MEMORY_H

#include <stdlib.h>

/* Says so and ends the program. */
_Noreturn void md_out_of_memory(void);

/* Hands on what an allocation gave, and ends the program if that is null. */
static inline void *md_needed(void *allocated)
{
    if (!allocated)
        md_out_of_memory();
    return allocated;
}

/* Zeroed, and never null. Give it to free(). */
static inline void *md_zeroed(size_t size)
{
    return md_needed(calloc(1, size));
}

#endif
