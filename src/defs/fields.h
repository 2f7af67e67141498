/* Finding things in the schema, and in the memory that it describes. */
#ifndef MD_DEFS_FIELDS_H
#define MD_DEFS_FIELDS_H

#include "core/errors.h"
#include "core/nearest.h"
#include "defs/schema.h"
#include "defs/value.h"

#define MD_MAX_NAME 48   /* bytes in an id */
#define MD_MAX_ROWS 4095 /* definitions of a kind that has no limit of its own */

/* Any MD_LIST. It is a different type, so copy it in and out with memcpy. */
typedef MD_LIST(void) md_any_list;

/* A walk over a record's fields that steps into the inline ones:
 * for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) */
typedef struct {
    const md_field *field;
    size_t offset; /* of that field, in the outermost record */
    uint32_t depth;
    struct {
        const md_field *next;
        size_t offset;
    } open[4];
} md_field_walk;

md_field_walk md_fields_of(const md_record *record);
bool md_next_field(md_field_walk *walk);
/* These give a walk that stands at the field, or whose `field` is null. */
md_field_walk md_field_named(const md_record *record, const char *name);
md_field_walk md_field_flagged(const md_record *record, uint32_t flag);

/* Of one value of the field; for a list, of one item. */
size_t md_field_size(const md_field *field);
/* The values of the field that lies `at` there: its items if it is listed, and otherwise the one.
 */
md_any_list md_field_values(const md_field *field, const char *at);
/* What to write there, such as "a whole number from 1 to 10"; for a list, as one item. */
md_phrase md_field_expects(const md_field *field);
/* Whether a list among a listed field's items stands for its own items, as it does wherever it
 * could not be one itself. */
bool md_is_spliced(const md_value *value, const md_field *field);
/* MD_OP_COUNT if no operation has that name and takes that many arguments. */
md_opcode md_op_find(const char *name, uint32_t arguments);
/* How a formula function is written, such as `has(self, "status")`. */
md_phrase md_op_signature(const md_op_info *info);

/* -1 if there is none. */
int32_t md_word_find(const md_word *words, const char *name);
/* MD_KIND_NONE if there is none. */
md_kind md_kind_find(const char *name);
const char *md_kind_name(md_kind kind);
uint32_t md_kind_limit(md_kind kind);
/* The row as bytes. Only the code that builds definitions may write to it. */
char *md_defs_row(const md_defs *defs, md_kind kind, md_ref ref);

/* Whether its rows begin with an md_status_def. */
static inline bool md_is_status_kind(md_kind kind)
{
    return kind == MD_KIND_STATUS || kind == MD_KIND_PERK || kind == MD_KIND_MODE;
}

/* Whether the row is the status table's copy of a perk or mode. */
static inline bool md_defs_is_copy(const md_defs *defs, md_kind kind, md_ref ref)
{
    return kind == MD_KIND_STATUS && defs->statuses[ref].owner_kind != MD_KIND_STATUS;
}

/* A small letter, then small letters, digits and underscores, MD_MAX_NAME at most. */
bool md_is_snake_case(const char *name);
#define MD_SNAKE_CASE_FIX "Use up to 48 small letters, digits and underscores, a letter first."

void md_offer_words(md_nearest *nearest, const md_word *words);
void md_offer_kinds(md_nearest *nearest);
void md_offer_fields(md_nearest *nearest, const md_record *record);
void md_offer_ids(md_nearest *nearest, const md_defs *defs, md_kind kind);
/* Gives the last error the nearest name, if any was offered. Where that is too far to be a slip of
 * the fingers, the fix that the error has is kept before it. */
void md_suggest(md_errors *errors, const md_nearest *nearest);

#endif
