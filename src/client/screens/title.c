#include "client/screens/screens.h"

#include "client/ui/logo.h"

#define ASKED_FLAG "offered_tutorial"
#define ITEM_WIDTH 300.0f

static const struct {
    const char *text, *help;
    const md_screen *screen; /* null quits */
} items[] = {
    {"Play", "One gun against a horde that never ends.", &md_screen_modes},
    {"Co-op", "Up to four at this screen, on pads or the keyboard.", &md_screen_join},
    {"High scores", "Your best runs, in every mode.", &md_screen_scores},
    {"Statistics", "All that you have done so far.", &md_screen_statistics},
    {"Armoury", "Every weapon, perk and creature, with its numbers.", &md_screen_armoury},
    {"Options", "Picture, sound and comfort.", &md_screen_options},
    {"Controls", "See and change your keys and buttons.", &md_screen_controls},
    {"Mods", "Switch other people's content on and off.", &md_screen_mods},
    {"Quit", "The horde will wait.", NULL},
};

/* Darkens the side that the menu stands on, and leaves the fight in the light. */
static void draw_shade(md_canvas *canvas, float right)
{
    const float blur = 260;
    md_veil(canvas, 0x05070a30u, 0x0c030870u);
    md_canvas_box(canvas, (md_rect){-blur, -blur, right + blur, canvas->size.y + 2 * blur},
                  (md_box){.colour = 0x06080deau, .bottom = 0x14050af0u, .blur = blur});
}

static md_widget item(md_ui *ui, md_rect rect, const char *text, uint32_t place)
{
    md_canvas *canvas = ui->canvas;
    md_widget widget = md_ui_widget(ui, rect, text, 0);
    float come = md_ease_out((ui->memory->age - 0.035f * (float)place) / 0.3f);
    md_box blade = md_glossy(MD_RED);
    blade.slant = 8;
    md_canvas_box(canvas, md_rect_share(rect, widget.glow), blade);
    md_text_style style = {
        .size = 20,
        .colour = md_faded(md_blend(MD_PALE, MD_WHITE, widget.glow), come),
        .capitals = true,
        .shadow = true,
    };
    float x = 18 + 8 * widget.glow - 18 * (1 - come);
    md_text(canvas, md_rect_at(rect, x, rect.height / 2), style, text);
    md_chevron(canvas, md_rect_at(rect, rect.width - 24, rect.height / 2), (md_vec){1, 0},
               md_faded(MD_WHITE, widget.glow * widget.glow));
    return widget;
}

static void draw_mod_count(const md_app *app, md_canvas *canvas, md_rect frame)
{
    uint32_t count = app->defs->mods.count;
    char text[32];
    if (count < 2)
        return;
    snprintf(text, sizeof text, count == 2 ? "%u mod on" : "%u mods on", count - 1);
    md_badge(canvas, md_rect_at(frame, frame.width, 14), text, MD_CYAN);
}

static void choose(md_app *app, const md_screen *screen)
{
    if (app->seats.party)
        md_seats_close_party(&app->seats);
    if (screen)
        md_app_open(app, screen);
    else
        app->quitting = true;
}

static void run(md_app *app, md_ui *ui, void *state)
{
    float *seconds = state; /* unlike the screen's age, this runs on when it is come back to */
    md_canvas *canvas = ui->canvas;
    *seconds += ui->event.elapsed;
    md_rect frame = md_frame_begin(ui);
    canvas->opacity = 1;
    draw_shade(canvas, frame.x + 440);
    draw_mod_count(app, canvas, frame);

    float letters = md_clamp(frame.height / 7.4f, 60, 90);
    float pitch = md_clamp(frame.height / 14, 36, 46);
    const uint32_t count = MD_COUNT(items);
    float height = 1.8f * letters + pitch * (float)count;
    md_rect column = {frame.x + 14, frame.y + (frame.height - height) / 2 + 8, ITEM_WIDTH, height};
    md_logo(canvas, md_rect_at(md_cut_top(&column, 1.8f * letters, 0), 10, 0), letters, *seconds);
    for (uint32_t i = 0; i < count; i++) {
        md_widget widget = item(ui, md_cut_top(&column, pitch - 4, 4), items[i].text, i);
        if (widget.focused)
            md_text(canvas, (md_vec){column.x + 18, md_rect_centre(ui->foot).y},
                    (md_text_style){.size = 14, .colour = md_faded(MD_GREY, widget.glow)},
                    items[i].help);
        if (widget.chosen)
            choose(app, items[i].screen);
    }
    md_tip(ui, MD_NAV_ACCEPT, "Select");
    /* Going back from here only points at the way out, so that one press too many is harmless. */
    if (md_ui_take(ui, MD_NAV_BACK))
        md_ui_focus(ui, ui->next_id - 1);
}

const md_screen md_screen_title = {
    .name = "title", .caption = "title", .run = run, .state_size = sizeof(float)};

static void answer_tutorial(md_app *app, bool yes)
{
    md_profile_set_flag(app->profile, ASKED_FLAG, true);
    md_app_save(app);
    if (yes)
        md_app_play(app, (md_offer){.mode = md_tutorial_mode(app->defs)});
}

void md_offer_tutorial(md_app *app)
{
    md_ref mode = md_tutorial_mode(app->defs);
    if (!mode || !md_app_can_play(app, mode) || md_profile_flag(app->profile, ASKED_FLAG))
        return;
    md_ask(app, (md_question){
                    .title = "First time here?",
                    .text = "A short tutorial teaches you to move, shoot and grow stronger. You "
                            "can also find it later, under Play.",
                    .yes = "Teach me",
                    .no = "Not now",
                    .answer = answer_tutorial,
                });
}
