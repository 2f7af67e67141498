/* Shared by the build_*.c files, which together are md_defs_build(). After a fault they all carry
 * on with the field's default, so that one load reports everything. */
#ifndef MD_DEFS_BUILD_H
#define MD_DEFS_BUILD_H

#include "defs/fields.h"
#include "defs/tree.h"

typedef struct {
    md_defs *defs;
    md_defs_part part;
    md_errors *errors;
    md_arena *scratch;
    /* What each row is built from. For a copy in the status table, that is its perk or mode. */
    const md_value **sources[MD_KIND_COUNT];
    bool *faulty[MD_KIND_COUNT]; /* rows in which a default stands in for a bad value */
    bool full;                   /* MD_MAX_DEFS_MEGABYTES is reached */

    /* The definition in hand, if any. */
    md_kind kind;
    md_ref ref;
    md_texts memory; /* the cells that can be named here */
    uint32_t nesting;
} md_builder;

/* The way from a definition to one of its values, last step first. Null is the definition. */
typedef struct md_field_path {
    const struct md_field_path *parent;
    const char *name;  /* of a field, or null for */
    uint32_t position; /* an item of a list, from 1 */
} md_field_path;

/* A value with its place in the definition in hand. */
typedef struct {
    const md_value *value;
    const md_field_path *path;
} md_site;

/* build_report.c */
/* Reports `weapon "flare": PATH ...` at the value's line. */
void md_build_error(md_builder *builder, md_site site, const char *format, ...) MD_PRINTF(3, 4);
/* Reports that the value is not what the field takes. */
void md_build_mismatch(md_builder *builder, md_site site, const md_field *field);
void md_build_unknown_field(md_builder *builder, md_site site, const md_nearest *nearest);
void md_build_missing_field(md_builder *builder, md_site table, const md_field *field);
/* These resolve a name. If it names nothing they report that, and give 0 and -1. */
md_ref md_build_ref(md_builder *builder, md_site site, md_kind kind, const char *id);
int32_t md_build_cell(md_builder *builder, md_site site, const char *name);
/* Memory in the definitions; null, after an error, once they are too large. */
void *md_build_alloc(md_builder *builder, md_site site, size_t count, size_t size);

/* build_scalars.c */
void md_build_defaults(const md_record *record, char *out);
void md_build_default(const md_field *field, char *out);
/* Any one value but a formula, entries, an action or a record. */
void md_build_scalar(md_builder *builder, md_site site, const md_field *field, char *out);
bool md_field_admits(const md_field *field, double number);

/* build_records.c. `out` holds the record's defaults. */
void md_build_record(md_builder *builder, md_site site, const md_record *record, char *out);
/* Writes the value of each item of a listed field that has been built without a fault. */
void md_build_find_items(const md_value *value, const md_field *field, const md_value **items);

/* build_formulas.c */
void md_build_formula(md_builder *builder, md_site site, const md_field *field, md_formula *out);

/* build_checks.c: what involves more than one field. */
void md_check_action(md_builder *builder, md_site site, const md_action *action);
/* That a field which gives statuses names no mode. */
void md_check_given(md_builder *builder, md_site site, const char *field, md_refs statuses);
void md_check_definition(md_builder *builder);

/* build_levels.c and build_maps.c: for a level whose fields were built without a fault. */
void md_build_level(md_builder *builder, md_site site, md_level_def *level);
void md_build_map(md_builder *builder, md_site site, md_level_def *level);

/* A level's map, and where it was written. */
typedef struct {
    md_builder *builder;
    md_level_def *level;
    const md_value *value;
    md_arena *scratch;
} md_map_source;

void md_map_fault(const md_map_source *map, uint32_t cell, const char *what);

/* build_map_checks.c: what only the cells together show. */
void md_check_map(const md_map_source *map);

/* build_missions.c: for a level whose map has been built. */
void md_build_goals(md_builder *builder, md_site site, md_level_def *level);

/* build_music.c: for a piece whose fields were built without a fault. */
void md_check_music(md_builder *builder, md_site site, const md_music_def *music);

/* build_derived.c: the fields that defs.h marks as derived. */
void md_build_derived(md_builder *builder);

#endif
