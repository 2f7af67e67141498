/* Memory that is handed out in pieces and freed all at once. Whoever fills an arena from a user's
 * input bounds its size; if the system has no memory even for that, the program ends. */
#ifndef MD_CORE_ARENA_H
#define MD_CORE_ARENA_H

#include "core/errors.h"

typedef struct md_arena md_arena;

md_arena *md_arena_create(void);
/* Accepts null. */
void md_arena_destroy(md_arena *arena);

/* Zeroed, aligned for any type, and never null. */
void *md_arena_alloc(md_arena *arena, size_t count, size_t size);
/* A copy of `length` bytes with a terminator after them. */
char *md_arena_text(md_arena *arena, const char *text, size_t length);
/* A copy of a whole text; null for null. */
char *md_arena_copy(md_arena *arena, const char *text);
char *md_arena_format(md_arena *arena, const char *format, ...) MD_PRINTF(2, 3);
/* Bytes handed out so far. */
size_t md_arena_used(const md_arena *arena);

#endif
