/* Finds the game's font, which the system provides. */
#ifndef MD_CLIENT_PLATFORM_FONT_FILE_H
#define MD_CLIENT_PLATFORM_FONT_FILE_H

#include "client/platform/system.h"

/* Where Play Bold is installed. If it is nowhere, where its Debian package would put it. */
md_path md_font_file(void);

#endif
