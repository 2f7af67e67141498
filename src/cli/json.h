/* The pieces of JSON that several commands print. */
#ifndef MD_CLI_JSON_H
#define MD_CLI_JSON_H

#include "core/errors.h"

static inline const char *md_json_bool(bool value)
{
    return value ? "true" : "false";
}

/* Writes `text` as a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD. */
void md_json_print_text(const char *text, FILE *out);
/* A comma, and then a member of an object. Its value is null if `text` is null or empty. */
void md_json_print_member(const char *key, const char *text, FILE *out);
/* A comma, and then the member "mods", from ids with commas between. */
void md_json_print_mods(const char *ids, FILE *out);
/* The members "errors" and "warnings". */
void md_json_print_errors(const md_errors *errors, FILE *out);

#endif
