/* All that a mod and its tests can use, as a file for the Lua language server. */
#ifndef MD_SCENARIO_ANNOTATIONS_H
#define MD_SCENARIO_ANNOTATIONS_H

#include "core/bytes.h"

/* free() its data. */
md_bytes md_annotations(void);

#endif
