#include "mod/pool.h"

#include "core/arena.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

#define GRAIN 16
/* The address sanitizer sees only the bounds of what comes from malloc(). */
#ifdef __SANITIZE_ADDRESS__
#define MOST_POOLED GRAIN
#else
#define MOST_POOLED 512
#endif

typedef struct spare {
    struct spare *next;
} spare;

struct md_pool {
    md_arena *arena;
    spare *spares[MOST_POOLED / GRAIN];
};

md_pool *md_pool_create(void)
{
    md_arena *arena = md_arena_create();
    md_pool *pool = md_arena_alloc(arena, 1, sizeof *pool);
    pool->arena = arena;
    return pool;
}

void md_pool_destroy(md_pool *pool)
{
    if (pool)
        md_arena_destroy(pool->arena);
}

static void *take(md_pool *pool, size_t size)
{
    if (size > MOST_POOLED)
        return md_needed(realloc(NULL, size));
    size_t list = (size - 1) / GRAIN;
    spare *block = pool->spares[list];
    if (!block)
        return md_arena_alloc(pool->arena, 1, (list + 1) * GRAIN);
    pool->spares[list] = block->next;
    return block;
}

static void give_back(md_pool *pool, spare *block, size_t size)
{
    if (size > MOST_POOLED) {
        free(block);
        return;
    }
    block->next = pool->spares[(size - 1) / GRAIN];
    pool->spares[(size - 1) / GRAIN] = block;
}

void *md_pool_resize(md_pool *pool, void *block, size_t size, size_t new_size)
{
    if (size > MOST_POOLED && new_size > MOST_POOLED)
        return md_needed(realloc(block, new_size));
    void *moved = new_size ? take(pool, new_size) : NULL;
    if (block && moved)
        memcpy(moved, block, size < new_size ? size : new_size);
    if (block)
        give_back(pool, block, size);
    return moved;
}
