/* Where the base mod is. Every place is relative, so an installation or a checkout can be moved. */
#ifndef MD_MOD_BASE_H
#define MD_MOD_BASE_H

#include <limits.h>
#include <stdbool.h>

/* Looks for mods/base in `folder`. The result is absolute. */
bool md_base_in(const char *folder, char base[PATH_MAX]);
/* Looks beside a program or library, which has the absolute path `file`, and then where
 * `make install` would have put it from there. */
bool md_base_near(const char *file, char base[PATH_MAX]);

#endif
