/* A replay's timeline, with its moments marked. It can be clicked, dragged and stepped along. */
#ifndef MD_CLIENT_SCREENS_TIMELINE_H
#define MD_CLIENT_SCREENS_TIMELINE_H

#include "client/app/viewer.h"
#include "client/ui/ui.h"

/* `line` holds the times at its ends too. Labels rise above `ceiling`. */
void md_timeline(md_ui *ui, md_viewer *viewer, md_rect line, float ceiling);
/* Answers its keys where it is not shown. */
void md_timeline_keys(md_ui *ui, md_viewer *viewer);
/* Goes to just before the previous moment, for -1, or the next, for 1. */
void md_go_to_moment(md_viewer *viewer, int32_t way);
/* A label with a key, which stands on `foot` and is kept on the canvas. */
void md_tooltip(md_canvas *canvas, md_vec foot, const char *text, const md_prompt *prompt);

#endif
