/* Finds the game's fonts, which the system provides. */
#ifndef MD_CLIENT_PLATFORM_FONT_FILE_H
#define MD_CLIENT_PLATFORM_FONT_FILE_H

#include "client/platform/system.h"

#define MD_FALLBACK_FONTS 4

/* Where Play Bold is installed. If it is nowhere, where its Debian package would put it. */
md_path md_font_file(void);
/* The same for the fonts that have the letters it lacks, in the order in which to try them. */
md_path md_fallback_font_file(uint32_t index);

#endif
