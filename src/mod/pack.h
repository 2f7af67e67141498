/* A mod as a zip to pass on. */
#ifndef MD_MOD_PACK_H
#define MD_MOD_PACK_H

#include "mod/package.h"

/* Writes the package's files to `path`, in a folder named by its id, and replaces what is there
 * only once all is written. The same names and contents always give the same bytes. */
bool md_package_pack(const md_package *package, const char *path, md_errors *errors);

#endif
