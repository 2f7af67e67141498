/* How one field came by its value: `mod dump --why`. */
#ifndef MD_MOD_WHY_H
#define MD_MOD_WHY_H

#include "defs/defs.h"
#include "defs/value.h"

/* What one definition, patch or removal left in the field. */
typedef struct md_why_step {
    const char *mod;
    md_origin origin;
    const char *value; /* as written, in JSON; null if it took the value away */
    const struct md_why_step *earlier;
} md_why_step;

/* Give it to md_mods_load(), which tells it of every change. */
typedef struct md_why md_why;

/* For KIND.ID.FIELD, with further fields and positions in lists after it. It lives in `arena`.
 * Null, after an error at `asker`, if the path does not start with a kind and an id. */
md_why *md_why_create(const char *path, md_origin asker, md_arena *arena, md_errors *errors);

/* `mod` has just made or changed that definition at `origin`, or removed it if it is null. */
void md_why_note(md_why *why, md_kind kind, const char *id, const md_value *definition,
                 const char *mod, md_origin origin);

typedef struct {
    const char *value;       /* in JSON, as `mod dump` has it */
    const md_why_step *last; /* null if nothing ever set it */
    bool is_default;
} md_why_answer;

/* False, after an error, if the definitions have no such field. */
bool md_why_answer_for(const md_why *why, const md_defs *defs, md_why_answer *answer,
                       md_errors *errors);

#endif
