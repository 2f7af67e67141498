#include "core/arena.h"

#include "core/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_SIZE ((size_t)1 << 16)
#define ALIGNMENT alignof(max_align_t)

typedef struct block {
    struct block *older;
    max_align_t bytes[];
} block;

struct md_arena {
    block *newest;
    char *spare;
    size_t spare_size, used;
};

md_arena *md_arena_create(void)
{
    return md_zeroed(sizeof(md_arena));
}

void md_arena_destroy(md_arena *arena)
{
    while (arena && arena->newest) {
        block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
    free(arena);
}

static void *add_block(md_arena *arena, size_t size)
{
    block *added = md_zeroed(sizeof(block) + size);
    added->older = arena->newest;
    arena->newest = added;
    return added->bytes;
}

void *md_arena_alloc(md_arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        md_out_of_memory();
    size_t total = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    arena->used += total;
    if (total > BLOCK_SIZE / 8)
        return add_block(arena, total);
    if (!arena->spare || total > arena->spare_size) {
        arena->spare = add_block(arena, BLOCK_SIZE);
        arena->spare_size = BLOCK_SIZE;
    }
    void *piece = arena->spare;
    arena->spare += total;
    arena->spare_size -= total;
    return piece;
}

char *md_arena_text(md_arena *arena, const char *text, size_t length)
{
    return memcpy(md_arena_alloc(arena, length + 1, 1), text, length);
}

char *md_arena_copy(md_arena *arena, const char *text)
{
    return text ? md_arena_text(arena, text, strlen(text)) : NULL;
}

char *md_arena_format(md_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);

    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = md_arena_alloc(arena, size, 1);
    va_start(args, format);
    vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

size_t md_arena_used(const md_arena *arena)
{
    return arena->used;
}
