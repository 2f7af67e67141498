/* Lays out the tables with every id first, so that a definition can name any other. */
#include "defs/build.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const md_value *source;
    md_kind owner_kind;
} row;

/* No two rows are equal unless they clash, which is an error in either order. */
static int by_id(const void *left, const void *right)
{
    const row *a = left;
    const row *b = right;
    int order = strcmp(a->source->key, b->source->key);
    return order ? order : (int)a->owner_kind - (int)b->owner_kind;
}

static bool is_valid_definition(md_errors *errors, md_kind kind, const md_value *source)
{
    const char *name = md_kind_name(kind);
    if (!source->key || !md_is_snake_case(source->key)) {
        md_error_at(errors, source->origin, "%s \"%.64s\": the id is not snake_case", name,
                    source->key ? source->key : "");
        md_error_fix(errors, MD_SNAKE_CASE_FIX);
        return false;
    }
    if (!md_value_is_table(source)) {
        md_error_at(errors, source->origin, "%s \"%s\" is %s", name, source->key,
                    md_value_describe(source).text);
        md_error_fix(errors, "Write %s \"%s\" { field = value }.", name, source->key);
        return false;
    }
    return true;
}

static uint32_t gather(md_builder *builder, md_kind kind, const md_value *table, row *rows)
{
    uint32_t count = 0;
    for (const md_value *source = md_value_at(table, 0); source; source = source->next) {
        if (count == md_kind_limit(kind)) {
            md_error_at(builder->errors, source->origin, "too many definitions of the kind %s",
                        md_kind_name(kind));
            md_error_fix(builder->errors, "There can be %u at most.", count);
            break;
        }
        if (is_valid_definition(builder->errors, kind, source))
            rows[count++] = (row){source, kind};
    }
    return count;
}

static uint32_t gather_copies(const md_builder *builder, md_kind kind, row *rows)
{
    for (uint32_t ref = 1; ref < builder->defs->count[kind]; ref++)
        rows[ref - 1] = (row){builder->sources[kind][ref], kind};
    return builder->defs->count[kind] - 1;
}

static void report_clash(md_errors *errors, row first, row second)
{
    md_origin other = first.source->origin;
    md_error_at(errors, second.source->origin, "%s \"%s\": the %s at %s:%u has the same id",
                md_kind_name(second.owner_kind), second.source->key, md_kind_name(first.owner_kind),
                other.file ? other.file : "?", other.line);
    md_error_fix(errors, "Rename one: statuses, perks and modes share their ids.");
}

static void start_row(const md_builder *builder, md_kind kind, md_ref ref, const char *id,
                      md_kind owner_kind)
{
    char *out = md_defs_row(builder->defs, kind, ref);
    md_build_defaults(md_kinds[kind].record, out);
    *(const char **)out = md_arena_copy(builder->defs->arena, id);
    if (kind == MD_KIND_STATUS)
        ((md_status_def *)out)->owner_kind = owner_kind;
}

static void lay_out(md_builder *builder, md_kind kind, const md_value *root)
{
    md_defs *defs = builder->defs;
    const md_record *record = md_kinds[kind].record;
    size_t room =
        md_kind_limit(kind) + (size_t)defs->count[MD_KIND_PERK] + defs->count[MD_KIND_MODE];
    row *rows = md_arena_alloc(builder->scratch, room, sizeof *rows);
    uint32_t count = gather(builder, kind, md_value_get(root, record->name), rows);
    if (kind == MD_KIND_STATUS) {
        count += gather_copies(builder, MD_KIND_PERK, rows + count);
        count += gather_copies(builder, MD_KIND_MODE, rows + count);
    }
    qsort(rows, count, sizeof *rows, by_id);

    char *table = md_arena_alloc(defs->arena, count + 1, record->size);
    memcpy((char *)defs + md_kinds[kind].table, &table, sizeof table);
    defs->count[kind] = count + 1;
    builder->sources[kind] = md_arena_alloc(builder->scratch, count + 1, sizeof(md_value *));
    builder->faulty[kind] = md_arena_alloc(builder->scratch, count + 1, sizeof(bool));
    start_row(builder, kind, 0, "", kind);
    for (uint32_t i = 0; i < count; i++) {
        builder->sources[kind][i + 1] = rows[i].source;
        start_row(builder, kind, (md_ref)(i + 1), rows[i].source->key, rows[i].owner_kind);
        if (i > 0 && strcmp(rows[i - 1].source->key, rows[i].source->key) == 0)
            report_clash(builder->errors, rows[i - 1], rows[i]);
    }
}

static void check_kinds(md_errors *errors, const md_value *root)
{
    for (const md_value *table = root->first; table; table = table->next) {
        if (table->key && md_kind_find(table->key) && md_value_is_table(table))
            continue;
        md_error_at(errors, table->origin, "\"%.64s\" is no table of a known kind of definition",
                    table->key ? table->key : "");
        md_error_fix(errors, "It may need a newer version of Madder.");
    }
}

static void build_definition(md_builder *builder)
{
    md_site site = {builder->sources[builder->kind][builder->ref], NULL};
    uint32_t earlier_errors = builder->errors->errors;
    md_build_record(builder, site, md_kinds[builder->kind].record,
                    md_defs_row(builder->defs, builder->kind, builder->ref));
    builder->faulty[builder->kind][builder->ref] =
        builder->errors->errors != earlier_errors || builder->full;
}

static void for_each_definition(md_builder *builder, void (*visit)(md_builder *))
{
    const md_defs *defs = builder->defs;
    for (builder->kind = 1; builder->kind < MD_KIND_COUNT; builder->kind++)
        for (builder->ref = 1; builder->ref < defs->count[builder->kind]; builder->ref++)
            if (!md_defs_is_copy(defs, builder->kind, builder->ref))
                visit(builder);
}

md_defs *md_defs_build(const md_value *root, md_defs_part part, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    md_arena *arena = md_arena_create();
    md_defs *defs = md_arena_alloc(arena, 1, sizeof *defs);
    defs->arena = arena;
    defs->files = md_arena_create();
    md_builder builder = {
        .defs = defs, .part = part, .errors = errors, .scratch = md_arena_create()};

    check_kinds(errors, root);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        if (kind != MD_KIND_STATUS)
            lay_out(&builder, kind, root);
    lay_out(&builder, MD_KIND_STATUS, root);
    for_each_definition(&builder, build_definition);
    for_each_definition(&builder, md_check_definition);
    md_build_derived(&builder);

    md_arena_destroy(builder.scratch);
    if (errors->errors == earlier_errors)
        return defs;
    md_defs_destroy(defs);
    return NULL;
}

const md_value **md_values_by_row(const md_value *root, const md_defs *defs, md_kind kind,
                                  md_arena *arena)
{
    const md_value **values = md_arena_alloc(arena, defs->count[kind], sizeof(md_value *));
    const md_value *table = md_value_get(root, md_kind_name(kind));
    for (const md_value *each = md_value_at(table, 0); each; each = each->next)
        values[md_defs_find(defs, kind, each->key)] = each;
    values[0] = NULL;
    return values;
}
