#include "mod/numbers.h"

#include "defs/arithmetic.h"
#include "defs/fields.h"

#include <string.h>

/* The definition in hand. */
typedef struct {
    const char *kind, *id;
    const md_value *numbers; /* null if it has none */
    bool is_read[MD_MAX_NUMBERS];
    md_errors *errors;
} reader;

static bool is_plain(const md_value *value)
{
    return (value->type == MD_VALUE_NUMBER || value->type == MD_VALUE_BOOL) &&
           value->number > -1e38 && value->number < 1e38;
}

static bool check_numbers(const reader *r)
{
    const md_value *table = r->numbers;
    bool named = md_value_is_table(table) && (!table->first || table->first->key);
    if (!named || md_value_count(table) > MD_MAX_NUMBERS) {
        md_error_at(r->errors, table->origin, "%s \"%.64s\": numbers is %s", r->kind, r->id,
                    named ? "too large" : "not a table of named numbers");
        md_error_fix(r->errors, "Write numbers = { share = 0.05, most = 30 }, with up to %d names.",
                     MD_MAX_NUMBERS);
        return false;
    }
    for (const md_value *number = table->first; number; number = number->next) {
        bool well_named = md_is_snake_case(number->key);
        if (well_named && number->type == MD_VALUE_NUMBER && is_plain(number))
            continue;
        md_error_at(r->errors, number->origin, "%s \"%.64s\": numbers.%.64s is %s", r->kind, r->id,
                    number->key, well_named ? md_value_describe(number).text : "not snake_case");
        md_error_fix(r->errors, "%s",
                     well_named ? "Use a plain, finite number." : MD_SNAKE_CASE_FIX);
        return false;
    }
    return true;
}

static void become_number(md_value *value, double number)
{
    value->type = MD_VALUE_NUMBER;
    value->number = number;
    value->text = "";
    value->first = value->last = NULL;
}

/* After an error it gives 1, which most fields admit, so that few other errors follow from it. */
static double read_number(reader *r, const md_value *use)
{
    md_nearest nearest = {.typed = use->first->text};
    uint32_t index = 0;
    for (const md_value *number = md_value_at(r->numbers, 0); number; number = number->next) {
        if (strcmp(number->key, nearest.typed) == 0) {
            r->is_read[index] = true;
            return number->number;
        }
        index++;
    }
    if (r->errors->errors >= MD_MAX_ERRORS)
        return 1.0;
    for (const md_value *number = md_value_at(r->numbers, 0); number; number = number->next)
        md_nearest_offer(&nearest, number->key);
    md_error_at(r->errors, use->origin, "%s \"%.64s\": own.%.64s is not among its numbers", r->kind,
                r->id, nearest.typed);
    md_error_fix(r->errors, "Give the definition numbers = { %.64s = ... }.", nearest.typed);
    md_suggest(r->errors, &nearest);
    return 1.0;
}

/* Arithmetic on plain numbers becomes one, so that it also suits a field that takes no formula. */
static void fold(md_value *formula)
{
    md_opcode code = md_op_find(formula->text, md_value_count(formula));
    if (code == MD_OP_COUNT || md_ops[code].random || md_ops[code].operands == 0)
        return;
    md_op_folder folder = {.code = code};
    for (const md_value *operand = formula->first; operand; operand = operand->next) {
        if (!is_plain(operand))
            return;
        md_op_fold(&folder, (float)operand->number);
    }
    become_number(formula, folder.operands[0]);
}

/* Whether anything in it read a number. Recurses no deeper than MD_MAX_VALUE_DEPTH. */
static bool apply(reader *r, md_value *value)
{
    bool is_formula = value->type == MD_VALUE_FORMULA;
    if (is_formula && strcmp(value->text, MD_OWN_WORD) == 0) {
        become_number(value, read_number(r, value));
        return true;
    }
    bool reads = false;
    for (md_value *child = value->first; child; child = child->next)
        reads |= apply(r, child);
    if (reads && is_formula)
        fold(value);
    return reads;
}

/* That is a misspelt patch, or one that left a card showing a number which no longer applies. */
static void warn_of_unread(const reader *r)
{
    uint32_t index = 0;
    for (const md_value *number = md_value_at(r->numbers, 0); number; number = number->next) {
        if (r->is_read[index++] || r->errors->warnings >= MD_MAX_ERRORS / 2)
            continue;
        md_warning_at(r->errors, number->origin, "%s \"%.64s\": nothing in it reads numbers.%s",
                      r->kind, r->id, number->key);
        md_error_fix(r->errors, "Check its spelling, read it as own.%s, or `unset` it.",
                     number->key);
    }
}

static void apply_to_definition(const char *kind, md_value *definition, md_value *kept,
                                md_errors *errors)
{
    md_value *numbers = md_value_get(definition, MD_NUMBERS_FIELD);
    reader r = {.kind = kind, .id = definition->key, .numbers = numbers, .errors = errors};
    if (numbers) {
        md_value_remove(definition, numbers);
        md_value_add(kept, definition->key, numbers);
        if (!check_numbers(&r))
            return;
    }
    apply(&r, definition);
    warn_of_unread(&r);
}

md_value *md_apply_numbers(md_value *root, md_arena *arena, md_errors *errors)
{
    md_value *all = md_value_new(arena, MD_VALUE_TABLE, (md_origin){0});
    for (md_value *table = root->first; table; table = table->next) {
        md_value *kept = md_value_new(arena, MD_VALUE_TABLE, (md_origin){0});
        md_value_add(all, table->key, kept);
        for (md_value *definition = table->first; definition; definition = definition->next)
            apply_to_definition(table->key, definition, kept, errors);
    }
    return all;
}
