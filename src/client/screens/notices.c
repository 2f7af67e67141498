/* What was wrong with the player's files. */
#include "client/screens/problems.h"
#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    (void)state;
    float rows = md_min((float)app->notices.kept, 3.2f);
    md_vec size = {760, rows * MD_PROBLEM_PITCH - MD_ROW_GAP + MD_GAP + MD_BUTTON_HEIGHT};
    md_rect room = md_box_begin(ui, "Something needs your attention", size);
    md_rect buttons = md_cut_bottom(&room, MD_BUTTON_HEIGHT, MD_GAP);
    md_list_problems(ui, room, &app->notices);
    if (!md_keyed_button(ui, md_cut_right(&buttons, 240, 0), "Carry on", MD_NAV_BACK, true))
        return;
    md_errors_free(&app->notices);
    md_app_close(app);
}

const md_screen md_screen_notices = {
    .name = "notices", .caption = "notices", .run = run, .overlay = true, .guarded = true};
