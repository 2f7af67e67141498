/* The wait between the lobby and the fight. */
#include "client/app/online.h"
#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    static const char *const tasks[] = {
        [MD_JOINING_FETCHING] = "Fetching the game from the host",
        [MD_JOINING_CATCHING_UP] = "Catching up with the run",
        [MD_JOINING_WAITING] = "Waiting for the others",
    };
    (void)state;
    md_joining joining = app->online->joining;
    md_draw_loading(ui->canvas, joining.done, tasks[joining.stage]);
    md_frame_begin(ui);
    if (md_hint(ui, MD_NAV_BACK, "Leave"))
        md_ask_to_leave(app);
}

const md_screen md_screen_joining = {.name = "joining", .caption = "joining", .run = run};
