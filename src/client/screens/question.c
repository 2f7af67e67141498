#include "client/screens/screens.h"

static void run(md_app *app, md_ui *ui, void *state)
{
    const md_question *question = state;
    md_rect room = md_box_begin(ui, question->title, (md_vec){480, 130});
    md_rect buttons = md_cut_bottom(&room, MD_BUTTON_HEIGHT, MD_GAP);
    md_paragraph(ui->canvas, room, (md_text_style){.size = 16, .colour = MD_PALE}, question->text);
    md_rect left = md_rect_column(buttons, 0, 2, MD_GAP);
    bool yes = question->wary ? md_button(ui, left, question->yes)
                              : md_main_button(ui, left, question->yes);
    bool no = md_keyed_button(ui, md_rect_column(buttons, 1, 2, MD_GAP), question->no, MD_NAV_BACK,
                              question->wary);
    if (!yes && !no)
        return;
    md_app_close(app);
    question->answer(app, yes);
}

const md_screen md_screen_question = {
    .name = "question",
    .caption = "question",
    .run = run,
    .state_size = sizeof(md_question),
    .overlay = true,
    .guarded = true,
};

void md_ask(md_app *app, md_question question)
{
    *(md_question *)md_app_open(app, &md_screen_question) = question;
}
