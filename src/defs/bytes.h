/* Definitions as bytes, which is how they travel with a run.
 *
 * Every field is written, and fields, ids, words, verbs and functions are stored by name, so the
 * bytes outlive changes to defaults, structs and enums. Equal definitions give equal bytes.
 *
 *   file   "MDEF", version, part, value, checksum (md_hash_bytes of all before it, from 0)
 *   value  type (md_value_type), then
 *            a boolean: 0 or 1        a number: the bits of a double, highest byte lowest
 *            a text: name             a list or table: children
 *            an action or formula: name, children
 *   children  count, then for each: 0 or 1 and the name that is its key, value
 *   name   0, length and bytes, the first time; later its place among the names, from 1
 *
 * All but the texts are whole numbers as md_bytes_put_whole() writes them. */
#ifndef MD_DEFS_BYTES_H
#define MD_DEFS_BYTES_H

#include "core/bytes.h"
#include "defs/tree.h"

/* The caller frees `data`. */
md_bytes md_defs_to_bytes(const md_defs *defs, md_defs_part part);
/* Trusts nothing: the bytes pass the same checks as a mod. Null, with errors, on failure. */
md_defs *md_defs_from_bytes(const uint8_t *data, size_t size, md_errors *errors);

#endif
