/* Something that has happened, and what to do about it. */
#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    const md_message_box *told = state;
    md_rect room = md_box_begin(ui, told->title, (md_vec){560, 160});
    md_rect buttons = md_cut_bottom(&room, MD_BUTTON_HEIGHT, MD_GAP);
    md_paragraph(ui->canvas, md_cut_top(&room, room.height / 2, 0),
                 (md_text_style){.size = 18, .colour = MD_WHITE}, told->text);
    md_paragraph(ui->canvas, room, (md_text_style){.size = 15, .colour = MD_PALE}, told->advice);
    if (md_keyed_button(ui, md_cut_right(&buttons, 240, 0), "Carry on", MD_NAV_BACK, true))
        md_app_close(app);
}

const md_screen md_screen_message = {
    .name = "message",
    .caption = "message",
    .run = run,
    .state_size = sizeof(md_message_box),
    .overlay = true,
    .guarded = true,
};

void md_tell(md_app *app, const char *title, const char *clause, const char *advice)
{
    md_message_box *told = md_app_open(app, &md_screen_message);
    told->title = title;
    snprintf(told->text, sizeof told->text, "%s.", clause);
    if (clause[0] >= 'a' && clause[0] <= 'z')
        told->text[0] = (char)(clause[0] - 'a' + 'A');
    snprintf(told->advice, sizeof told->advice, "%s", advice);
}
