/* The fight itself. Its keys go to the seats and its picture is the presenter's, so all that this
 * screen does is to be on top, which lets the world run. */
#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    (void)app;
    (void)ui;
    (void)state;
}

const md_screen md_screen_fight = {
    .name = "fight", .caption = "playing", .run = run, .context = MD_CONTEXT_FIGHT};
