/* Errors and warnings as a list that scrolls, each with its file, its line and its fix. */
#ifndef MD_CLIENT_SCREENS_PROBLEMS_H
#define MD_CLIENT_SCREENS_PROBLEMS_H

#include "client/ui/ui.h"

#define MD_PROBLEM_PITCH 112.0f

/* One row of the list, with no widget. */
void md_draw_problem(md_canvas *canvas, md_rect row, const md_error *error, float glow);
void md_list_problems(md_ui *ui, md_rect area, const md_errors *errors);

#endif
