#include "mod/reference.h"

#include "defs/fields.h"

#include <assert.h>

#define MAX_SECTIONS 256

/* A record or a set of words, and the first field that was seen to use it. */
typedef struct {
    const md_field *field;
    md_phrase title;
} section;

/* Records and sets of words get their sections later on, in the order of their first mention. */
typedef struct {
    FILE *out;
    section sections[MAX_SECTIONS];
    uint32_t count;
} page;

static void print_link(FILE *out, const char *title)
{
    fprintf(out, "[%s](#", title);
    for (const char *next = title; *next; next++)
        fputc(*next == ' ' ? '-' : *next, out);
    fputc(')', out);
}

static const section *section_for(page *p, const md_record *owner, const md_field *field)
{
    for (const section *each = p->sections; each < p->sections + p->count; each++)
        if (each->field->record == field->record && each->field->words == field->words)
            return each;
    assert(p->count < MAX_SECTIONS);
    section *added = &p->sections[p->count++];
    added->field = field;
    if (!field->record) {
        snprintf(added->title.text, sizeof added->title.text, "%s %s words", owner->name,
                 field->name);
        return added;
    }
    snprintf(added->title.text, sizeof added->title.text, "%s", field->record->name);
    /* A record's own parts follow it, and take their titles from it. */
    for (md_field_walk walk = md_fields_of(field->record); md_next_field(&walk);)
        if (walk.field->record || walk.field->words)
            section_for(p, field->record, walk.field);
    return added;
}

static void print_range(FILE *out, const md_field *field)
{
    fprintf(out, ", %.7g to %.7g%s%s", field->low, field->high, field->unit ? " " : "",
            field->unit ? field->unit : "");
}

static void print_type(page *p, const md_record *owner, const md_field *field)
{
    static const char *const names[] = {
        [MD_FIELD_NUMBER] = "number",        [MD_FIELD_WHOLE] = "whole number",
        [MD_FIELD_BOOL] = "true or false",   [MD_FIELD_TEXT] = "text",
        [MD_FIELD_FILE] = "file in the mod", [MD_FIELD_COLOUR] = "colour",
        [MD_FIELD_MEMORY] = "name",          [MD_FIELD_FORMULA] = "formula",
        [MD_FIELD_ENTRIES] = "formula",      [MD_FIELD_ACTION] = "[action](#actions)",
    };
    if (field->flags & MD_LISTED)
        fputs("list", p->out);
    if (field->most && field->flags & MD_LISTED)
        fprintf(p->out, " (up to %u)", field->most);
    fprintf(p->out, "%s%s", field->flags & MD_LISTED ? " of " : "",
            field->flags & MD_STEADY ? "steady " : "");
    if (field->record || field->words)
        print_link(p->out, section_for(p, owner, field)->title.text);
    else if (field->type == MD_FIELD_REF)
        print_link(p->out, md_kind_name(field->kind));
    else
        fputs(names[field->type], p->out);
    if (field->type == MD_FIELD_ENTRIES) {
        fputs(" by ", p->out);
        print_link(p->out, field->kind ? md_kind_name(field->kind) : "stats");
    }
    if (field->low < field->high && field->type != MD_FIELD_BOOL && field->type != MD_FIELD_COLOUR)
        print_range(p->out, field);
}

static void print_default(FILE *out, const md_field *field)
{
    const md_field *shorthand =
        field->record ? md_field_flagged(field->record, MD_SHORTHAND).field : NULL;
    const md_word *words = shorthand ? shorthand->words : field->words;
    double initial = shorthand && field->initial == 0.0 ? shorthand->initial : field->initial;
    if (field->flags & MD_REQUIRED)
        fputs("required", out);
    else if (field->flags & MD_LISTED)
        return;
    else if (words)
        fprintf(out, "`\"%s\"`", words[(uint32_t)initial].name);
    else if (field->type == MD_FIELD_BOOL)
        fputs(initial != 0.0 ? "true" : "false", out);
    else if (field->type == MD_FIELD_COLOUR)
        fprintf(out, "`\"%06x\"`", (uint32_t)initial);
    else if (field->type != MD_FIELD_ENTRIES && field->low < field->high)
        fprintf(out, "%.7g", initial);
}

static void print_record(page *p, const md_record *record)
{
    fprintf(p->out, "\n### %s\n\n%s\n\n", record->name, record->help);
    fputs("| Field | Type | Default | Meaning |\n|-|-|-|-|\n", p->out);
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        const md_field *field = walk.field;
        fprintf(p->out, "| `%s`%s | ", field->name, field->flags & MD_LOOK ? " †" : "");
        print_type(p, record, field);
        fputs(" | ", p->out);
        print_default(p->out, field);
        fprintf(p->out, " | %s%s |\n", field->help,
                field->flags & MD_POSITIONAL ? " The table's unnamed values fill it." : "");
    }
}

static void print_words(FILE *out, const char *title, const char *prefix, const md_word *words)
{
    fprintf(out, "\n### %s\n\n| Word | Meaning |\n|-|-|\n", title);
    for (; words->name; words++)
        fprintf(out, "| `%s%s` | %s |\n", prefix, words->name, words->help);
}

static void print_stats(FILE *out)
{
    static const char *const folds[] = {[MD_FOLD_PRODUCT] = "multiply",
                                        [MD_FOLD_SUM] = "add",
                                        [MD_FOLD_HIGHEST] = "highest wins",
                                        [MD_FOLD_FLAG] = "any sets it"};
    fputs("\n## Stats\n\n| Stat | Range | Several statuses | Meaning |\n|-|-|-|-|\n", out);
    for (md_stat stat = 0; stat < MD_STAT_COUNT; stat++) {
        const md_stat_info *info = &md_stat_infos[stat];
        fprintf(out, "| `%s` | %.7g to %.7g | %s | %s |\n", md_stat_words[stat].name,
                (double)info->low, (double)info->high, folds[info->fold], md_stat_words[stat].help);
    }
}

static void print_formulas(FILE *out)
{
    fputs("\n## Formulas\n\n| Written | Gives |\n|-|-|\n", out);
    for (const md_op_info *info = md_ops; info < md_ops + MD_OP_COUNT; info++) {
        if (!info->name)
            continue;
        if (md_is_snake_case(info->name))
            fprintf(out, "| `%s` ", md_op_signature(info).text);
        else
            fprintf(out, info->operands == 1 ? "| `%sa` " : "| `a %s b` ", info->name);
        fprintf(out, "| %s |\n", info->help);
    }
    print_words(out, "The run", "var.", md_var_words);
    print_words(out, "Subjects", "", md_subject_words);
    print_words(out, "Properties of a subject", "self.", md_property_words);
}

static void print_introduction(FILE *out)
{
    fputs("# Reference\n\n"
          "Every field that a mod can write; [modding.md](modding.md) says how. This page is\n"
          "generated from the schema: `build/madder mod reference > docs/reference.md`.\n\n"
          "A formula field also takes a number, `true` or `false`; in play its result is kept\n"
          "within the range. A steady formula may draw no random number. A type that names a kind\n"
          "takes an id. † marks presentation, on which no result depends.\n\n"
          "[Kinds](#kinds), [actions](#actions), [parts](#parts), [stats](#stats),\n"
          "[formulas](#formulas).\n\n## Kinds\n\n| Kind | At most |\n|-|-|\n",
          out);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        fputs("| ", out);
        print_link(out, md_kind_name(kind));
        fprintf(out, "%s | %u |\n", md_kinds[kind].look ? " †" : "", md_kind_limit(kind));
    }
}

void md_reference_print(FILE *out)
{
    page p = {.out = out};
    print_introduction(out);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        print_record(&p, md_kinds[kind].record);
    fputs("\n## Actions\n", out);
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++)
        print_record(&p, &md_verbs[verb]);
    fputs("\n## Parts\n", out);
    for (uint32_t i = 0; i < p.count; i++) {
        const section *next = &p.sections[i];
        if (next->field->record)
            print_record(&p, next->field->record);
        else
            print_words(out, next->title.text, "", next->field->words);
    }
    print_stats(out);
    print_formulas(out);
}
