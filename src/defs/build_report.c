/* Errors that say which definition and field they are about, and the look-ups that raise them. */
#include "defs/build.h"

#include <stdarg.h>
#include <string.h>

typedef struct {
    char text[160];
} path_text;

static void append_path(path_text *out, const md_field_path *path)
{
    if (!path)
        return;
    append_path(out, path->parent);
    size_t used = strlen(out->text);
    const char *dot = used ? "." : "";
    if (path->name)
        snprintf(out->text + used, sizeof out->text - used, "%s%s", dot, path->name);
    else
        snprintf(out->text + used, sizeof out->text - used, "%s%u", dot, path->position);
}

static path_text spell(const md_field_path *path)
{
    path_text out = {""};
    append_path(&out, path);
    return out;
}

void md_build_error(md_builder *builder, md_site site, const char *format, ...)
{
    char fault[256];
    va_list args;
    va_start(args, format);
    vsnprintf(fault, sizeof fault, format, args);
    va_end(args);
    md_phrase owner = {""};
    if (builder->kind)
        snprintf(owner.text, sizeof owner.text, "%s \"%s\": ", md_kind_name(builder->kind),
                 md_defs_id(builder->defs, builder->kind, builder->ref));
    if (site.value->place)
        md_error_at(builder->errors, site.value->origin, "%s%s: %s %s", owner.text,
                    site.value->place, site.value->key ? site.value->key : "this", fault);
    else
        md_error_at(builder->errors, site.value->origin, "%s%s%s%s", owner.text,
                    spell(site.path).text, site.path ? " " : "", fault);
}

static void say_what_it_takes(md_errors *errors, const md_field *field)
{
    md_error_fix(errors, "Use %s%s%s%s%s. %s", field->flags & MD_LISTED ? "a list, each item " : "",
                 md_field_expects(field).text, field->unit ? " (" : "",
                 field->unit ? field->unit : "", field->unit ? ")" : "", field->help);
}

void md_build_mismatch(md_builder *builder, md_site site, const md_field *field)
{
    md_build_error(builder, site, "is %s", md_value_describe(site.value).text);
    say_what_it_takes(builder->errors, field);
}

void md_build_unknown_field(md_builder *builder, md_site site, const md_nearest *nearest)
{
    md_build_error(builder, (md_site){site.value, NULL}, "unknown field \"%s\"",
                   spell(site.path).text);
    md_suggest(builder->errors, nearest);
}

void md_build_missing_field(md_builder *builder, md_site table, const md_field *field)
{
    md_field_path path = {table.path, field->name, 0};
    md_build_error(builder, (md_site){table.value, &path}, "is missing");
    say_what_it_takes(builder->errors, field);
}

md_ref md_build_ref(md_builder *builder, md_site site, md_kind kind, const char *id)
{
    md_ref ref = md_defs_find(builder->defs, kind, id);
    if (ref)
        return ref;
    md_nearest nearest = {.typed = id};
    /* The search is slow, and of no use to an error that will only be counted. */
    if (builder->errors->errors < MD_MAX_ERRORS)
        md_offer_ids(&nearest, builder->defs, kind);
    md_build_error(builder, site, "names the %s \"%.64s\", which does not exist",
                   md_kind_name(kind), id);
    md_error_fix(builder->errors,
                 "Define it, as %s \"%.64s\" { ... }, or patch this to do without.",
                 md_kind_name(kind), id);
    md_suggest(builder->errors, &nearest);
    return 0;
}

int32_t md_build_cell(md_builder *builder, md_site site, const char *name)
{
    md_nearest nearest = {.typed = name};
    for (uint32_t cell = 0; cell < builder->memory.count; cell++) {
        if (strcmp(builder->memory.items[cell], name) == 0)
            return (int32_t)cell;
        md_nearest_offer(&nearest, builder->memory.items[cell]);
    }
    md_build_error(builder, site, "names the memory \"%.64s\", which does not exist here", name);
    md_error_fix(builder->errors,
                 "Only the stats, damage and rules of a status, perk or mode have memory, declared "
                 "as memory = { \"%.64s\" }. Elsewhere use a variable.",
                 name);
    md_suggest(builder->errors, &nearest);
    return -1;
}

void *md_build_alloc(md_builder *builder, md_site site, size_t count, size_t size)
{
    md_arena *arena = builder->defs->arena;
    if (!builder->full && md_arena_used(arena) + count * size > (size_t)MD_MAX_DEFS_MEGABYTES
                                                                    << 20) {
        builder->full = true;
        md_build_error(builder, site, "takes the definitions past %d MB", MD_MAX_DEFS_MEGABYTES);
        md_error_fix(builder->errors, "Repeat actions with `count` in place of copying them.");
    }
    return builder->full ? NULL : md_arena_alloc(arena, count, size);
}
