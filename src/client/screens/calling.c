/* The wait for a host to answer. */
#include "client/app/online.h"
#include "client/screens/screens.h"

#include <math.h>

static void run(md_app *app, md_ui *ui, void *state)
{
    (void)state;
    md_rect body = md_page_begin(ui, "Play online").body;
    md_vec middle = md_rect_centre(body);
    md_canvas_arc(ui->canvas, md_add(middle, (md_vec){0, -50}),
                  (md_arc){MD_CYAN, 22, 3, fmodf(ui->memory->age, 1), 0.7f});
    md_text_style style = md_figure_style(20, MD_ALIGN_CENTRE);
    style.width = body.width;
    md_textf(ui->canvas, middle, style, "Calling %s", app->online->addresses[0]);
    if (md_hint(ui, MD_NAV_BACK, "Cancel")) {
        md_online_leave(app);
        md_app_close(app);
    }
}

const md_screen md_screen_calling = {.name = "calling", .caption = "calling", .run = run};
