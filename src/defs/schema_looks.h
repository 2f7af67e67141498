/* What the schema_looks*.c files share. */
#ifndef MD_DEFS_SCHEMA_LOOKS_H
#define MD_DEFS_SCHEMA_LOOKS_H

#include "defs/schema_rows.h"

extern const md_record md_light_record;

#endif
