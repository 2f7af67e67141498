#include "mod/dump.h"

#include "core/bytes.h"
#include "defs/fields.h"
#include "defs/tree.h"
#include "mod/numbers.h"
#include "mod/written.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Lua's own order of binding. */
typedef enum {
    BINDS_ANY,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_NEGATION,
    BINDS_POWER,
    BINDS_TERM
} binding;

static void put_formula(md_bytes *out, const md_value *node, binding needed);

static binding binding_of(const md_value *node)
{
    if (node->type != MD_VALUE_FORMULA)
        return signbit(node->number) ? BINDS_NEGATION : BINDS_TERM;
    if (md_is_snake_case(node->text))
        return BINDS_TERM;
    if (!node->first->next)
        return BINDS_NEGATION;
    return node->text[0] == '^'          ? BINDS_POWER
           : strchr("+-", node->text[0]) ? BINDS_SUM
                                         : BINDS_PRODUCT;
}

static void put_call(md_bytes *out, const md_value *node)
{
    if (strcmp(node->text, "var") == 0 || strcmp(node->text, "mem") == 0 ||
        strcmp(node->text, MD_OWN_WORD) == 0 || md_word_find(md_subject_words, node->text) >= 0) {
        md_bytes_print(out, "%s.%s", node->text, node->first->text);
        return;
    }
    md_bytes_print(out, "%s(", node->text);
    for (const md_value *argument = node->first; argument; argument = argument->next) {
        if (argument->type != MD_VALUE_TEXT)
            put_formula(out, argument, BINDS_ANY);
        else /* a subject comes before an id */
            md_bytes_print(out, argument->next ? "%s" : "\"%s\"", argument->text);
        md_bytes_print(out, "%s", argument->next ? ", " : ")");
    }
}

static void put_formula(md_bytes *out, const md_value *node, binding needed)
{
    binding own = binding_of(node);
    md_bytes_print(out, "%s", own < needed ? "(" : "");
    if (node->type != MD_VALUE_FORMULA) {
        md_bytes_print(out, "%s", md_number_phrase((float)node->number).text);
    } else if (own == BINDS_TERM) {
        put_call(out, node);
    } else if (own == BINDS_NEGATION) {
        md_bytes_print(out, "-");
        put_formula(out, node->first, BINDS_POWER);
    } else {
        put_formula(out, node->first, own == BINDS_POWER ? BINDS_TERM : own);
        md_bytes_print(out, " %s ", node->text);
        put_formula(out, node->last, own + 1);
    }
    md_bytes_print(out, "%s", own < needed ? ")" : "");
}

static json_t *formula_to_json(const md_value *formula)
{
    md_bytes text = {0};
    put_formula(&text, formula, BINDS_ANY);
    json_t *json = json_string((const char *)text.data);
    free(text.data);
    return json;
}

static json_t *to_json(const md_value *value);

static json_t *children_to_json(const md_value *value)
{
    json_t *json = value->type == MD_VALUE_LIST ? json_array() : json_object();
    if (value->type == MD_VALUE_ACTION)
        json_object_set_new(json, MD_VERB_KEY, json_string(value->text));
    uint32_t position = 0;
    for (const md_value *child = value->first; child; child = child->next) {
        if (value->type == MD_VALUE_LIST)
            json_array_append_new(json, to_json(child));
        else /* as it is written, a table may have unnamed values too */
            json_object_set_new(json,
                                child->key ? child->key : md_number_phrase((float)++position).text,
                                to_json(child));
    }
    return json;
}

static json_t *to_json(const md_value *value)
{
    switch (value->type) {
    case MD_VALUE_NIL:
        return json_null();
    case MD_VALUE_BOOL:
        return json_boolean(value->number != 0.0);
    case MD_VALUE_NUMBER:
        if (fabs(value->number) < 1e15 && value->number == floor(value->number))
            return json_integer((json_int_t)value->number);
        return json_real(strtod(md_number_phrase((float)value->number).text, NULL));
    case MD_VALUE_TEXT:
        return json_string(value->text);
    case MD_VALUE_FORMULA:
        return formula_to_json(value);
    default:
        return children_to_json(value);
    }
}

void md_dump_json(const md_defs *defs, FILE *out)
{
    md_arena *arena = md_arena_create();
    json_t *json = to_json(md_defs_export(defs, MD_DEFS_ALL, arena));
    json_dumpf(json, out, JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    fputc('\n', out);
    json_decref(json);
    md_arena_destroy(arena);
}

const char *md_dump_value(const md_value *value, md_arena *arena)
{
    json_t *json = to_json(value);
    char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(9));
    const char *kept = text ? md_arena_copy(arena, text) : "null";
    free(text);
    json_decref(json);
    return kept;
}
