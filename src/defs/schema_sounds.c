/* The schema of how things sound. */
#include "defs/schema_rows.h"

#define OWNER md_sound_def
static const md_field sound_fields[] = {END};
const md_record md_sound_record = {"sound", "", sizeof(OWNER), sound_fields};
#undef OWNER

#define OWNER md_body_sounds
static const md_field body_sounds_fields[] = {END};
const md_record md_body_sounds_record = {"body sounds", "", sizeof(OWNER), body_sounds_fields};
#undef OWNER

#define OWNER md_mode_sounds
static const md_field mode_sounds_fields[] = {END};
const md_record md_mode_sounds_record = {"mode sounds", "", sizeof(OWNER), mode_sounds_fields};
#undef OWNER
