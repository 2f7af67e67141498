/* What Lua does not tell its host, taken from a file's text.
 *
 * A Lua table or text does not know where it was written, and `^` goes straight to the C library,
 * whose last bits vary. So the text is rewritten, with every line kept in its place:
 *
 *     { clip = 2 ^ n }    becomes    (__site(7,{ clip = 2 ^__power^ n }))
 *
 * The two names are locals that take the chunk's arguments. */
#ifndef MD_MOD_OUTLINE_H
#define MD_MOD_OUTLINE_H

#include "core/arena.h"

typedef struct md_item_line {
    const char *key; /* null for an unnamed value */
    uint32_t line;
    struct md_item_line *next;
} md_item_line;

/* One table constructor, or one [[long text]], whose origin is that of its first character. */
typedef struct {
    md_origin origin;
    md_item_line *named, *unnamed; /* each in the order written */
} md_table_site;

typedef struct {
    bool decides;          /* it holds `if`, `and`, `or`, `not`, `==` or the like */
    const char *before_or; /* the NAME of `NAME.x or` or `NAME(x) or` at an expression's start */
    uint32_t unused;       /* formulas made here that nothing has taken up, counted as it runs */
} md_line_notes;

typedef struct {
    const char *file;
    const char *code;
    md_table_site *tables; /* by the first argument of __site */
    uint32_t table_count;
    md_line_notes *lines; /* from 1 */
    uint32_t line_count;  /* the last line's number */
    bool lenient;         /* `code` might compile although the text does not */
} md_outline;

/* `text` has \n line ends. Reports a key written twice in one table. */
md_outline md_outline_of(const char *file, const char *text, md_arena *arena, md_errors *errors);

#endif
