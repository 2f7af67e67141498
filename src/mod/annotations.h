/* The schema as annotations for the Lua language server, which gives an editor its completion, help
 * and checking of types. */
#ifndef MD_MOD_ANNOTATIONS_H
#define MD_MOD_ANNOTATIONS_H

#include "core/bytes.h"

/* Appends the start of a Lua file that declares all that a mod can use. */
void md_annotate_mods(md_bytes *out);

#endif
