/* The game's name, in letters of its own. */
#ifndef MD_CLIENT_UI_LOGO_H
#define MD_CLIENT_UI_LOGO_H

#include "client/ui/canvas.h"

#define MD_LOGO_ASPECT 6.1f /* its width, in heights of a letter */

/* `corner` is at the top left. The letters strike home one by one as `seconds` goes from 0 to 1,
 * and then run with dye, which reaches half their height below them. */
void md_logo(md_canvas *canvas, md_vec corner, float height, float seconds);

#endif
