/* Lua's memory. It asks for very many small blocks and always says how large they were, so these
 * come from lists by size, at a fraction of what malloc() would cost. */
#ifndef MD_MOD_POOL_H
#define MD_MOD_POOL_H

#include <stddef.h>

typedef struct md_pool md_pool;

md_pool *md_pool_create(void);
/* Every block must have been given back. Accepts null. */
void md_pool_destroy(md_pool *pool);
/* As realloc(), but it never fails. A null block has size 0, and a new size of 0 gives null. */
void *md_pool_resize(md_pool *pool, void *block, size_t size, size_t new_size);

#endif
