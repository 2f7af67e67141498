/* Definitions back into a tree. What is derived is left out, since building derives it again. */
#include "defs/fields.h"
#include "defs/tree.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const md_defs *defs;
    md_defs_part part;
    md_arena *arena;
    md_texts memory; /* of the definition in hand */
} exporter;

static md_value *export_field(const exporter *e, const md_field *field, const char *in);

static md_value *plain(const exporter *e, md_value_type type)
{
    return md_value_new(e->arena, type, (md_origin){0});
}

static md_value *numbered(const exporter *e, md_value_type type, double number)
{
    md_value *value = plain(e, type);
    value->number = number;
    return value;
}

static md_value *named(const exporter *e, md_value_type type, const char *text)
{
    md_value *value = plain(e, type);
    value->text = text;
    return value;
}

static const char *cell_name(const exporter *e, uint32_t cell)
{
    assert(cell < e->memory.count);
    return e->memory.items[cell];
}

static md_value *dotted(const exporter *e, const char *head, const char *name)
{
    md_value *node = named(e, MD_VALUE_FORMULA, head);
    md_value_add(node, NULL, named(e, MD_VALUE_TEXT, name));
    return node;
}

static md_value *export_op(const exporter *e, md_op op, md_value *const *operands)
{
    const char *subject = md_subject_words[op.subject].name;
    if (op.code == MD_OP_NUMBER)
        return numbered(e, MD_VALUE_NUMBER, op.number);
    if (op.code == MD_OP_VAR)
        return dotted(e, "var", md_var_words[op.index].name);
    if (op.code == MD_OP_VARIABLE)
        return dotted(e, "var", e->defs->variables[op.index].id);
    if (op.code == MD_OP_MEMORY)
        return dotted(e, "mem", cell_name(e, op.index));
    if (op.code == MD_OP_PROPERTY)
        return dotted(e, subject, md_property_words[op.index].name);

    const md_op_info *info = &md_ops[op.code];
    md_value *node = named(e, MD_VALUE_FORMULA, info->name);
    if (info->subject)
        md_value_add(node, NULL, named(e, MD_VALUE_TEXT, subject));
    if (info->kind)
        md_value_add(node, NULL,
                     named(e, MD_VALUE_TEXT, md_defs_id(e->defs, info->kind, op.index)));
    for (uint32_t i = 0; i < info->operands; i++)
        md_value_add(node, NULL, operands[i]);
    return node;
}

static md_value *export_formula(const exporter *e, const md_formula *formula)
{
    if (formula->count == 0)
        return numbered(e, MD_VALUE_NUMBER, formula->constant);
    md_value *stack[MD_FORMULA_STACK] = {NULL};
    uint32_t depth = 0;
    for (uint32_t i = 0; i < formula->count; i++) {
        depth -= md_ops[formula->ops[i].code].operands;
        stack[depth] = export_op(e, formula->ops[i], stack + depth);
        depth++;
    }
    return stack[0];
}

static md_value *export_entries(const exporter *e, md_kind kind, const md_entries *entries)
{
    md_value *table = plain(e, MD_VALUE_TABLE);
    for (uint32_t i = 0; i < entries->count; i++) {
        int32_t key = entries->items[i].key;
        const char *name = kind ? md_defs_id(e->defs, kind, (md_ref)key) : md_stat_words[key].name;
        md_value_add(table, name, export_formula(e, &entries->items[i].value));
    }
    return table;
}

/* Nil if a required field is empty, which happens only to a record that was never written. */
static md_value *export_record(const exporter *e, const md_record *record, const char *in)
{
    md_value *table = plain(e, MD_VALUE_TABLE);
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        if ((walk.field->flags & MD_LOOK) && e->part == MD_DEFS_GAMEPLAY)
            continue;
        md_value *value = export_field(e, walk.field, in + walk.offset);
        if (value->type == MD_VALUE_NIL && (walk.field->flags & MD_REQUIRED))
            return value;
        md_value_add(table, walk.field->name, value);
    }
    return table;
}

static md_value *export_action(const exporter *e, const md_action *action)
{
    md_value *value = export_record(e, &md_verbs[action->verb], (const char *)action);
    value->type = MD_VALUE_ACTION;
    value->text = md_verbs[action->verb].name;
    return value;
}

static md_value *export_one(const exporter *e, const md_field *field, const char *in)
{
    switch (field->type) {
    case MD_FIELD_NUMBER:
        return numbered(e, MD_VALUE_NUMBER, *(const float *)in);
    case MD_FIELD_WHOLE:
        return numbered(e, MD_VALUE_NUMBER, *(const int32_t *)in);
    case MD_FIELD_BOOL:
        return numbered(e, MD_VALUE_BOOL, *(const bool *)in);
    case MD_FIELD_TEXT:
        return named(e, MD_VALUE_TEXT, *(const char *const *)in);
    case MD_FIELD_FILE: {
        const char *name = ((const md_file *)in)->name;
        return named(e, name[0] ? MD_VALUE_TEXT : MD_VALUE_NIL, name);
    }
    case MD_FIELD_COLOUR:
        return named(e, MD_VALUE_TEXT, md_arena_format(e->arena, "%06x", *(const md_colour *)in));
    case MD_FIELD_ENUM:
        return named(e, MD_VALUE_TEXT, field->words[*(const int32_t *)in].name);
    case MD_FIELD_REF: {
        md_ref ref = *(const md_ref *)in;
        return named(e, ref ? MD_VALUE_TEXT : MD_VALUE_NIL, md_defs_id(e->defs, field->kind, ref));
    }
    case MD_FIELD_MEMORY: {
        int32_t cell = *(const int32_t *)in;
        return cell < 0 ? plain(e, MD_VALUE_NIL)
                        : named(e, MD_VALUE_TEXT, cell_name(e, (uint32_t)cell));
    }
    case MD_FIELD_FORMULA:
        return export_formula(e, (const md_formula *)in);
    case MD_FIELD_ENTRIES:
        return export_entries(e, field->kind, (const md_entries *)in);
    case MD_FIELD_ACTION:
        return export_action(e, (const md_action *)in);
    default:
        return export_record(e, field->record, in);
    }
}

static md_value *export_field(const exporter *e, const md_field *field, const char *in)
{
    if (!(field->flags & MD_LISTED))
        return export_one(e, field, in);
    md_any_list list = md_field_values(field, in);
    md_value *value = plain(e, MD_VALUE_LIST);
    for (uint32_t i = 0; i < list.count; i++)
        md_value_add(value, NULL,
                     export_one(e, field, (const char *)list.items + i * md_field_size(field)));
    return value;
}

static md_value *export_definition(exporter e, md_kind kind, md_ref ref)
{
    const char *row = md_defs_row(e.defs, kind, ref);
    if (md_is_status_kind(kind))
        e.memory = ((const md_status_def *)row)->memory;
    return export_record(&e, md_kinds[kind].record, row);
}

md_value *md_defs_export_one(const md_defs *defs, md_kind kind, md_ref ref, md_arena *arena)
{
    return export_definition((exporter){.defs = defs, .part = MD_DEFS_ALL, .arena = arena}, kind,
                             ref);
}

md_value *md_defs_export(const md_defs *defs, md_defs_part part, md_arena *arena)
{
    exporter e = {.defs = defs, .part = part, .arena = arena};
    md_value *root = plain(&e, MD_VALUE_TABLE);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        if (md_kinds[kind].look && part == MD_DEFS_GAMEPLAY)
            continue;
        md_value *table = md_value_add(root, md_kind_name(kind), plain(&e, MD_VALUE_TABLE));
        for (md_ref ref = 1; ref < defs->count[kind]; ref++)
            if (!md_defs_is_copy(defs, kind, ref))
                md_value_add(table, md_defs_id(defs, kind, ref), export_definition(e, kind, ref));
    }
    return root;
}
