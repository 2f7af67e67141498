/* Compiles a formula's tree to postfix code, in the order written: nothing is regrouped, since in
 * floating point that would change the result. */
#include "defs/build.h"

#include "core/maths.h"

#include <string.h>

typedef struct {
    md_builder *builder;
    const md_field *field;
    const md_field_path *path;
    md_op ops[MD_MAX_FORMULA_OPS];
    uint32_t count;          /* may pass the room in `ops` */
    uint32_t depth, deepest; /* of the stack when it runs */
} compiler;

/* These give false after an error. */
static bool compile(compiler *c, const md_value *node);

static md_site site_of(const compiler *c, const md_value *node)
{
    return (md_site){node, c->path};
}

static bool emit(compiler *c, md_op op)
{
    if (c->count < MD_MAX_FORMULA_OPS)
        c->ops[c->count] = op;
    c->count++;
    c->depth = c->depth + 1 - md_ops[op.code].operands;
    c->deepest = md_max_u32(c->deepest, c->depth);
    return true;
}

static bool is_text(const md_value *node)
{
    return node && node->type == MD_VALUE_TEXT;
}

static bool unknown_name(compiler *c, const md_value *node, const md_word *words, md_kind kind)
{
    md_nearest nearest = {.typed = node->first->text};
    md_offer_words(&nearest, words);
    if (c->builder->errors->errors < MD_MAX_ERRORS)
        md_offer_ids(&nearest, c->builder->defs, kind);
    md_build_error(c->builder, site_of(c, node), "reads %s.%.64s, which does not exist", node->text,
                   nearest.typed);
    md_suggest(c->builder->errors, &nearest);
    return false;
}

static bool compile_var(compiler *c, const md_value *node)
{
    int32_t builtin = md_word_find(md_var_words, node->first->text);
    if (builtin >= 0)
        return emit(c, (md_op){.code = MD_OP_VAR, .index = (uint16_t)builtin});
    md_ref declared = md_defs_find(c->builder->defs, MD_KIND_VARIABLE, node->first->text);
    if (declared)
        return emit(c, (md_op){.code = MD_OP_VARIABLE, .index = declared});
    return unknown_name(c, node, md_var_words, MD_KIND_VARIABLE);
}

static bool compile_memory(compiler *c, const md_value *node)
{
    int32_t cell = md_build_cell(c->builder, site_of(c, node), node->first->text);
    return cell >= 0 && emit(c, (md_op){.code = MD_OP_MEMORY, .index = (uint16_t)cell});
}

static bool compile_property(compiler *c, const md_value *node, int32_t subject)
{
    int32_t property = md_word_find(md_property_words, node->first->text);
    if (property < 0)
        return unknown_name(c, node, md_property_words, MD_KIND_NONE);
    return emit(c, (md_op){MD_OP_PROPERTY, (uint8_t)subject, (uint16_t)property, 0.0f});
}

static bool misused(compiler *c, const md_value *node)
{
    md_build_error(c->builder, site_of(c, node), "gives `%.64s` arguments that it does not take",
                   node->text);
    return false;
}

static bool compile_call(compiler *c, const md_value *node)
{
    md_opcode code = md_op_find(node->text, md_value_count(node));
    if (code == MD_OP_COUNT)
        return misused(c, node);
    const md_op_info *info = &md_ops[code];
    if (info->random && (c->field->flags & MD_STEADY)) {
        md_build_error(c->builder, site_of(c, node), "cannot use `%s`", info->name);
        md_error_fix(c->builder->errors, "It may draw no random number. Draw one in a rule, keep "
                                         "it with `set`, and read that here.");
        return false;
    }

    md_op op = {.code = (uint8_t)code};
    const md_value *next = node->first;
    if (info->subject) {
        int32_t subject = is_text(next) ? md_word_find(md_subject_words, next->text) : -1;
        if (subject < 0)
            return misused(c, node);
        op.subject = (uint8_t)subject;
        next = next->next;
    }
    if (info->kind) {
        if (!is_text(next))
            return misused(c, node);
        op.index = md_build_ref(c->builder, site_of(c, node), info->kind, next->text);
        next = next->next;
    }
    bool compiled = true;
    for (uint32_t done = 1; next; next = next->next, done++) {
        compiled &= compile(c, next);
        if (next->next && done >= info->operands)
            emit(c, op);
    }
    return emit(c, op) && compiled;
}

static bool is_constant(const md_value *node)
{
    return node->type == MD_VALUE_NUMBER || node->type == MD_VALUE_BOOL;
}

static bool compile(compiler *c, const md_value *node)
{
    if (is_constant(node) && node->number > -1e38 && node->number < 1e38)
        return emit(c, (md_op){.code = MD_OP_NUMBER, .number = (float)node->number});
    if (node->type != MD_VALUE_FORMULA) {
        md_build_error(c->builder, site_of(c, node), "has %s in its formula",
                       md_value_describe(node).text);
        md_error_fix(c->builder->errors, "Use a finite number or another formula.");
        return false;
    }
    if (is_text(node->first)) {
        int32_t subject = md_word_find(md_subject_words, node->text);
        if (subject >= 0)
            return compile_property(c, node, subject);
        if (strcmp(node->text, "var") == 0)
            return compile_var(c, node);
        if (strcmp(node->text, "mem") == 0)
            return compile_memory(c, node);
    }
    return compile_call(c, node);
}

static void build_code(md_builder *builder, md_site site, const md_field *field, md_formula *out)
{
    compiler c = {.builder = builder, .field = field, .path = site.path};
    if (!compile(&c, site.value))
        return;
    if (c.count > MD_MAX_FORMULA_OPS || c.deepest > MD_FORMULA_STACK) {
        md_build_error(builder, site, "is too large a formula");
        md_error_fix(builder->errors,
                     "Use up to %d parts and %d levels of brackets. A variable can hold a part.",
                     MD_MAX_FORMULA_OPS, MD_FORMULA_STACK);
        return;
    }
    md_op *ops = md_build_alloc(builder, site, c.count, sizeof *ops);
    if (ops) {
        out->ops = memcpy(ops, c.ops, c.count * sizeof *ops);
        out->count = c.count;
    }
}

void md_build_formula(md_builder *builder, md_site site, const md_field *field, md_formula *out)
{
    *out = (md_formula){.low = (float)field->low, .high = (float)field->high};
    if (site.value->type == MD_VALUE_FORMULA)
        build_code(builder, site, field, out);
    else if (is_constant(site.value) && md_field_admits(field, site.value->number))
        out->constant = (float)site.value->number;
    else
        md_build_mismatch(builder, site, field);
}
