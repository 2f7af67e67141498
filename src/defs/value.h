/* Definitions as written, before they are checked: a tree in which everything goes by name.
 * Lua, the byte format and the dump all meet here. The root is {kind: {id: {field: value}}}. */
#ifndef MD_DEFS_VALUE_H
#define MD_DEFS_VALUE_H

#include "core/arena.h"
#include "defs/basics.h"

/* Whatever makes a tree from a user's input keeps to these. */
#define MD_MAX_VALUE_DEPTH 640
#define MD_MAX_VALUES 2000000

/* The byte format stores these numbers. */
typedef enum {
    MD_VALUE_NIL, /* as a field: its default */
    MD_VALUE_BOOL,
    MD_VALUE_NUMBER,
    MD_VALUE_TEXT,
    MD_VALUE_LIST,   /* no child has a key; an empty one may stand for a table */
    MD_VALUE_TABLE,  /* children without a key come first */
    MD_VALUE_ACTION, /* `text` is the verb, and the children are as a table's */
    /* `text` is a function or operator and the children are its arguments, or `text` is what
     * stands before the dot of `var.time` and the one child is the text after it. */
    MD_VALUE_FORMULA,
    MD_VALUE_EDIT /* `text` names what a patch does to a field; no definition may keep one */
} md_value_type;

#define MD_MAX_FILE_MEGABYTES 32   /* of one md_file */
#define MD_MAX_FILES_MEGABYTES 256 /* of all of them */

/* The files that a text may name. */
typedef struct md_shelf {
    /* Fills in all of `file` but its name, with memory from `arena`, or reports why it cannot. */
    void (*fetch)(struct md_shelf *shelf, md_origin asker, md_arena *arena, md_file *file);
} md_shelf;

/* An editor's own coordinates for the top left cell of a map. */
typedef struct {
    int32_t x, y;
} md_map_corner;

typedef struct md_value {
    md_value_type type;
    md_origin origin;
    const char *key; /* its name in its parent, or null */
    double number;   /* a boolean is 0 or 1 */
    const char *text;
    const md_origin *first_line; /* of a text that stands line for line in a file; else null */
    const md_map_corner *corner; /* of a map that was drawn in an editor; else null */
    const char *place;           /* of what was drawn in an editor: its layer and tile; else null */
    md_shelf *shelf;             /* of the mod that it was written in, or null */
    struct md_value *first, *last, *next; /* its children, and its next sibling */
} md_value;

md_value *md_value_new(md_arena *arena, md_value_type type, md_origin origin);
/* Borrows `key`, which may be null, and returns `child`. */
md_value *md_value_add(md_value *parent, const char *key, md_value *child);
void md_value_remove(md_value *parent, const md_value *child);

/* These accept a null parent, and give null if there is no such child. */
md_value *md_value_get(const md_value *parent, const char *key);
md_value *md_value_at(const md_value *parent, uint32_t index);
uint32_t md_value_count(const md_value *parent);

static inline bool md_value_is_table(const md_value *value)
{
    return value->type == MD_VALUE_TABLE || value->type == MD_VALUE_LIST;
}

/* A short text that is passed by value, for use in messages. */
typedef struct {
    char text[96];
} md_phrase;

/* Such as `12`, `the text "ten"` or `a list`. */
md_phrase md_value_describe(const md_value *value);
/* The fewest digits that give the same float. */
md_phrase md_number_phrase(float number);

#endif
