/* The names of a mod's files, which must mean the same on every system and in a zip. */
#ifndef MD_MOD_NAMES_H
#define MD_MOD_NAMES_H

#include "core/arena.h"

/* With / between its steps and no empty or "." step. */
char *md_name_tidied(const char *name, md_arena *arena);
/* Equal for names that differ only in capitals, Unicode normal form or the kind of slash, or by the
 * ".txt" that Notepad puts after ".lua" or ".json". */
const char *md_name_key(const char *name, md_arena *arena);
/* Whether some step of a tidied name is hidden, is "..", or was left by an editor or a system. */
bool md_name_is_litter(const char *name);
/* How many folders a tidied name lies in. */
uint32_t md_name_depth(const char *name);
/* In either case of letters. */
bool md_name_ends_with(const char *name, const char *ending);

#endif
