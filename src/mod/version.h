/* A mod's version: numbers with dots between, as in 1.2 or 1.2.0-beta.3. */
#ifndef MD_MOD_VERSION_H
#define MD_MOD_VERSION_H

#include <stdbool.h>

bool md_version_is_valid(const char *version);
/* Negative if `a` is the older. A missing number counts as 0, so "" is older than any release, and
 * 1.2-beta comes before 1.2. */
int md_version_compare(const char *a, const char *b);

/* A range is any number of bounds, such as ">= 1.2, < 2". */
bool md_range_is_valid(const char *range);
bool md_range_holds(const char *range, const char *version);

#endif
