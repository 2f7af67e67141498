#include "client/screens/screens.h"

#include "client/ui/logo.h"

#define ASKED_FLAG "offered_tutorial"
#define ITEM_WIDTH 300.0f

/* The ways into a fight are large. The rest are this share of their height. */
#define MINOR 0.76f

typedef struct {
    const char *text, *help;
    const md_screen *screen; /* null quits */
} entry;

static const entry ways_in[] = {
    {"Play", "One gun against a horde that never ends.", &md_screen_modes},
    {"Co-op", "Up to four at this screen, on pads or the keyboard.", &md_screen_join},
    {"Online", "Up to four, each at their own machine.", &md_screen_online},
};

static const entry others[] = {
    {"Recent runs", "Watch, keep or delete the replays of your runs.", &md_screen_recent},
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

static md_widget item(md_ui *ui, md_rect rect, const char *text, float size)
{
    md_canvas *canvas = ui->canvas;
    uint32_t place = ui->widget_count;
    md_widget widget = md_ui_widget(ui, rect, text, 0);
    float come = md_ease_out((ui->memory->age - 0.035f * (float)place) / 0.3f);
    md_box blade = md_glossy(MD_RED);
    blade.slant = 8;
    md_canvas_box(canvas, md_rect_share(rect, widget.glow), blade);
    md_text_style style = {
        .size = size,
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

/* True when it is chosen. */
static bool offer(md_ui *ui, md_rect rect, const entry *it, float size)
{
    md_widget widget = item(ui, rect, it->text, size);
    if (widget.focused)
        md_text(ui->canvas, (md_vec){rect.x + 18, md_rect_centre(ui->foot).y},
                (md_text_style){.size = 14, .colour = md_faded(MD_GREY, widget.glow)}, it->help);
    return widget.chosen;
}

static void offer_continue(md_app *app, md_ui *ui, md_rect rect)
{
    const md_replay_summary *left = &app->keeping.summary;
    char help[128];
    snprintf(help, sizeof help, "%.48s, from %s%s.", md_replay_title(app->defs, &left->label),
             md_figure_time(left->ticks).text, left->label.practice ? ", for practice" : "");
    if (offer(ui, rect, &(entry){.text = "Continue", .help = help}, 20))
        md_app_continue(app, app->keeping.suspended);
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
    bool suspended = app->keeping.suspended[0] != '\0';
    size_t majors = MD_COUNT(ways_in) + suspended, minors = MD_COUNT(others);
    float rows = (float)majors + MINOR * (float)minors;
    float pitch = md_min((frame.height - 1.8f * letters - MD_GAP - 8) / rows, 46);
    float height = 1.8f * letters + pitch * rows + MD_GAP;
    md_rect column = {frame.x + 14, frame.y + (frame.height - height) / 2 + 8, ITEM_WIDTH, height};
    md_logo(canvas, md_rect_at(md_cut_top(&column, 1.8f * letters, 0), 10, 0), letters, *seconds);
    if (suspended)
        offer_continue(app, ui, md_cut_top(&column, pitch - 4, 4));
    for (size_t i = 0; i < MD_COUNT(ways_in); i++)
        if (offer(ui, md_cut_top(&column, pitch - 4, 4), &ways_in[i], 20))
            choose(app, ways_in[i].screen);
    md_cut_top(&column, MD_GAP, 0);
    for (size_t i = 0; i < MD_COUNT(others); i++)
        if (offer(ui, md_cut_top(&column, MINOR * pitch - 3, 3), &others[i], 16))
            choose(app, others[i].screen);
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
