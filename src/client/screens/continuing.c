/* The wait while a suspended run is brought back. Closing it calls that off. */
#include "client/app/restorer.h"
#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    (void)state;
    const md_restorer *restorer = app->keeping.restorer;
    md_rect room = md_box_begin(ui, "Continuing", (md_vec){480, 130});
    md_rect buttons = md_cut_bottom(&room, MD_BUTTON_HEIGHT, MD_GAP);
    md_bar(ui->canvas, md_cut_bottom(&room, 6, MD_GAP),
           restorer ? md_restorer_progress(restorer) : 0, MD_PALE);
    md_paragraph(ui->canvas, room, (md_text_style){.size = 16, .colour = MD_PALE},
                 "Catching up with where you left off. If you cancel, the run stays suspended.");
    if (md_keyed_button(ui, md_rect_column(buttons, 1, 2, MD_GAP), "Cancel", MD_NAV_BACK, false))
        md_app_close(app);
}

const md_screen md_screen_continuing = {.name = "continuing",
                                        .caption = "continuing",
                                        .run = run,
                                        .close = md_app_cancel_continue,
                                        .overlay = true,
                                        .guarded = true};
