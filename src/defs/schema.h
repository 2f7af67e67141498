/* The schema: every field's name, type, unit, range, default and help. Reading, checking, the
 * byte format, the JSON dump and the reference page are all driven by these tables. */
#ifndef MD_DEFS_SCHEMA_H
#define MD_DEFS_SCHEMA_H

#include "defs/defs.h"

#include <stddef.h>

typedef enum {
    MD_FIELD_NUMBER,  /* float */
    MD_FIELD_WHOLE,   /* int32_t */
    MD_FIELD_BOOL,    /* bool */
    MD_FIELD_TEXT,    /* const char *, never null */
    MD_FIELD_COLOUR,  /* md_colour, written "2484f5" */
    MD_FIELD_FILE,    /* md_file, written as its name in the mod; for looks and sounds only */
    MD_FIELD_ENUM,    /* a C enum, written as one of `words` */
    MD_FIELD_REF,     /* md_ref to `kind`, written as an id */
    MD_FIELD_MEMORY,  /* int32_t cell of the enclosing status's memory, written by name; else -1 */
    MD_FIELD_FORMULA, /* md_formula, written as a number, a boolean or a formula */
    MD_FIELD_ENTRIES, /* md_entries, keyed by ids of `kind`, or by stats if there is no kind */
    MD_FIELD_ACTION,  /* md_action */
    MD_FIELD_RECORD,  /* a struct of `record`, written as a table */
    MD_FIELD_INLINE   /* a struct of `record`, whose fields are written as the parent's own */
} md_field_type;

enum {
    MD_REQUIRED = 1, /* has no default */
    MD_LISTED = 2,   /* an MD_LIST of the type; one lone name or action stands for a list of one */
    MD_LOOK = 4,     /* presentation: left out of the gameplay definitions */
    MD_POSITIONAL = 8, /* a list that the table's unnamed values fill */
    MD_SHORTHAND = 16, /* a lone string in place of the record sets this field */
    MD_STEADY = 32     /* a formula that may draw no random number */
};

typedef struct {
    const char *name, *help;
} md_word;

typedef struct md_record md_record;

typedef struct {
    const char *name;
    md_field_type type;
    size_t offset;
    const char *help;
    uint32_t flags;
    double low, high;
    double initial;   /* the default of a number, boolean, colour or enum */
    const char *unit; /* may be null */
    uint32_t most;    /* entries of a list or bytes of a text, if it has a limit of its own */
    md_kind kind;
    const md_word *words; /* ends with a null name */
    /* A record's `initial`, if not zero, is the default of its shorthand field. */
    const md_record *record;
} md_field;

struct md_record {
    const char *name, *help;
    size_t size;
    const md_field *fields; /* ends with a null name */
};

typedef struct {
    const md_record *record; /* its name is the kind's */
    size_t table;            /* the offset of its pointer in md_defs */
    uint32_t most;           /* definitions, if it has a limit of its own */
    bool look;
} md_kind_info;

/* A formula function is written `name(subject, "id", operands...)`, with the parts that it has. */
typedef struct {
    const char *name; /* an operator's is its Lua sign; null for a leaf */
    const char *help;
    md_kind kind;
    uint8_t operands;
    bool subject;
    bool variadic; /* more than two operands fold from the left */
    bool random;
} md_op_info;

extern const md_kind_info md_kinds[MD_KIND_COUNT];
extern const md_record md_verbs[MD_VERB_COUNT];
extern const md_op_info md_ops[MD_OP_COUNT];
/* Indexed by their enums; each ends with a null name. */
extern const md_word md_subject_words[], md_var_words[], md_property_words[], md_stat_words[],
    md_goal_kind_words[];

#endif
