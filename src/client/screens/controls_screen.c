/* Shows the bindings of each kind of device, and changes them. */
#include "client/screens/rebinding.h"

#define SIDE_WIDTH 270.0f
#define ROW_PITCH 40.0f
#define CROSS_WIDTH 28.0f /* at the right of a slot, where a click clears it */

typedef struct {
    uint32_t set;  /* md_keyset */
    md_slot focus; /* its control is MD_CONTROL_COUNT if the focus is on no slot */
} controls;

static const char *const set_labels[MD_KEYSET_COUNT] = {"Keys, mouse", "Second player", "Pad"};

static const struct {
    const char *label, *help;
} schemes[MD_AIM_SCHEME_COUNT] = {
    [MD_AIM_MOUSE] = {"Mouse", "You aim at the pointer."},
    [MD_AIM_STICK] = {"Stick or four keys",
                      "You aim the way that you push, and go on aiming there when you let go."},
    [MD_AIM_TURN] = {"Turn left and right",
                     "A tap turns your aim a little, and holding turns it fast."},
    [MD_AIM_AUTOMATIC] = {"Automatic",
                          "The game aims at the nearest enemy in sight. You move and fire."},
};

static void open_controls(md_app *app, void *state)
{
    *(controls *)state = (controls){.set = md_keyset_of(app->seats.latest)};
}

static void choose_scheme(md_app *app, md_ui *ui, md_rect row, md_keyset set)
{
    md_aim_scheme *aim = &app->seats.bindings.sets[set].aim;
    md_ui_start_here(ui);
    int32_t step = md_choice_row(ui, row, "Aim", schemes[*aim].label).step;
    if (!step)
        return;
    do
        *aim = (md_aim_scheme)md_stepped(*aim, step, MD_AIM_SCHEME_COUNT);
    while (!md_keyset_can_aim(set, *aim));
    md_app_keep_bindings(app);
}

static void clear_slot(md_app *app, md_ui *ui, md_slot slot)
{
    md_unbind(&app->seats.bindings.sets[slot.set], slot.control, slot.place);
    md_app_keep_bindings(app);
    md_ui_sound(ui, MD_SOUND_BACK);
}

static void draw_cross(md_canvas *canvas, md_vec centre, md_rgba colour)
{
    for (int side = -1; side <= 1; side += 2) {
        md_vec arm = {4, 4 * (float)side};
        md_canvas_line(canvas, md_sub(centre, arm), md_add(centre, arm), 1.6f, colour);
    }
}

/* Returns whether it has the focus. */
static bool run_slot(md_app *app, md_ui *ui, md_rect rect, md_slot slot)
{
    char label[64];
    snprintf(label, sizeof label, "%s %u", md_slot_title(app, slot), slot.place + 1);
    md_widget widget = md_ui_widget(ui, rect, label, 0);
    md_prompt prompt = md_key_prompt(md_slot_key(app, slot), md_family_in_use(app));
    md_rect cross = {rect.x + rect.width - CROSS_WIDTH, rect.y, CROSS_WIDTH, rect.height};
    bool crossed = prompt.kind && md_rect_holds(cross, ui->pointer);
    if (widget.clicked && crossed)
        clear_slot(app, ui, slot);
    else if (widget.chosen)
        md_ask_for_key(app, slot);

    md_plate(ui->canvas, rect, widget.glow);
    md_prompt_cap(ui->canvas, md_rect_at(rect, 9, rect.height / 2), &prompt);
    if (prompt.kind && widget.focused && app->seats.latest == MD_DEVICE_KEYS)
        draw_cross(ui->canvas, md_rect_centre(cross), crossed ? MD_RED : MD_GREY);
    return widget.focused;
}

static bool is_needed(md_control control)
{
    return control <= MD_CONTROL_PERKS && control != MD_CONTROL_WALK;
}

static void run_row(md_app *app, md_ui *ui, controls *screen, md_rect row, md_control control)
{
    md_slot slot = {(md_keyset)screen->set, control, 0};
    bool lacking = is_needed(control) && !md_slot_key(app, slot);
    md_rect title = md_cut_left(&row, row.width * 0.28f, 0);
    for (; slot.place < MD_KEYS_PER_CONTROL; slot.place++) {
        md_rect rect = md_rect_column(row, slot.place, MD_KEYS_PER_CONTROL, MD_ROW_GAP);
        if (run_slot(app, ui, rect, slot))
            screen->focus = slot;
    }
    md_text_style style = {.size = 15, .width = title.width - MD_PADDING - 8};
    style.colour = lacking ? MD_RED : md_plate_ink(screen->focus.control == control);
    md_text(ui->canvas, md_rect_at(title, MD_PADDING, title.height / 2), style,
            md_slot_title(app, slot));
}

static void run_rows(md_app *app, md_ui *ui, controls *screen, md_rect area)
{
    md_control shown[MD_CONTROL_COUNT];
    uint32_t count = 0;
    for (md_control control = 0; control < MD_CONTROL_COUNT; control++)
        if (md_control_applies(control, app->seats.bindings.sets[screen->set].aim))
            shown[count++] = control;
    md_list list = md_list_begin(ui, area, count, ROW_PITCH);
    for (uint32_t i = list.first; i < list.end; i++)
        run_row(app, ui, screen, md_list_row(ui, &list, i), shown[i]);
    md_list_end(ui, &list);
}

/* The zones, with a grey dot where the stick is and a gold one for what the game makes of that. */
static void draw_stick(md_canvas *canvas, md_rect rect, md_vec raw, md_dead_zones zones)
{
    md_vec centre = md_rect_centre(rect);
    float radius = md_min(rect.width, rect.height) / 2, inner = radius * zones.inner;
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, radius, radius * (1 - zones.outer) + 1, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, inner, inner, 0, 1});
    md_vec held = md_scale(raw, 1 / md_max(md_length(raw), 1));
    md_canvas_arc(canvas, md_add(centre, md_scale(held, radius)), (md_arc){MD_GREY, 3, 3, 0, 1});
    md_canvas_arc(canvas, md_add(centre, md_scale(md_stick_tilt(raw, zones), radius)),
                  (md_arc){MD_GOLD, 6, 2, 0, 1});
}

static void draw_sticks(md_canvas *canvas, md_rect rect, const md_seats *seats)
{
    const md_device_state *pad = md_pad_in_use(seats);
    md_caption(canvas, md_cut_top(&rect, 20, 10), pad ? "Your sticks" : "No pad is plugged in");
    for (uint32_t side = 0; pad && side < 2; side++) {
        const float *axes = &pad->axes[side ? MD_PAD_AXIS_RIGHT_X : MD_PAD_AXIS_LEFT_X];
        draw_stick(canvas, md_rect_column(rect, side, 2, MD_PADDING), (md_vec){axes[0], axes[1]},
                   seats->options.dead_zones);
    }
}

static const char *note_on(const md_app *app, const controls *screen)
{
    static const char *const notes[MD_KEYSET_COUNT] = {
        "Keys go by their place, so they stay under your fingers on any layout. Esc always pauses.",
        "For someone who shares the keyboard in co-op. While they do, these keys are theirs alone.",
        "Every pad has these buttons, and Start always pauses. Dead zones are in the options.",
    };
    const md_bindings *bindings = &app->seats.bindings;
    md_key key = screen->focus.control < MD_CONTROL_COUNT ? md_slot_key(app, screen->focus) : 0;
    md_keyset other = screen->set == MD_KEYSET_FIRST ? MD_KEYSET_SECOND : MD_KEYSET_FIRST;
    if (md_control_of(&bindings->sets[other], key) != MD_CONTROL_COUNT)
        return "Both players on the keyboard have this key. When they play together, it is the "
               "second player's.";
    return notes[screen->set];
}

static void draw_side(md_canvas *canvas, md_rect side, const md_app *app, const controls *screen)
{
    const md_text_style style = {.size = 14, .colour = MD_PALE};
    md_aim_scheme aim = app->seats.bindings.sets[screen->set].aim;
    md_plate(canvas, side, 0);
    side = md_rect_grown(side, -MD_PADDING);
    md_caption(canvas, md_cut_top(&side, 20, 6), schemes[aim].label);
    md_paragraph(canvas, md_cut_top(&side, 64, 8), style, schemes[aim].help);
    md_caption(canvas, md_cut_top(&side, 20, 6), set_labels[screen->set]);
    md_paragraph(canvas, md_cut_top(&side, 84, 8), style, note_on(app, screen));
    if (screen->set == MD_KEYSET_PAD)
        draw_sticks(canvas, md_cut_top(&side, md_min(side.height, 140), 0), &app->seats);
}

static void answer_reset(md_app *app, bool yes)
{
    const controls *screen = app->top->state;
    if (!yes)
        return;
    md_bindings_reset(&app->seats.bindings, (md_keyset)screen->set);
    md_app_keep_bindings(app);
}

static void run_hints(md_app *app, md_ui *ui, const controls *screen)
{
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    if (md_hint(ui, MD_NAV_AGAIN, "Reset"))
        md_ask(app, (md_question){"Reset", "Put everything on this tab back as it was at first?",
                                  "Reset them", "Keep mine", answer_reset});
    if (screen->focus.control == MD_CONTROL_COUNT)
        return;
    if (md_slot_key(app, screen->focus)) {
        md_tip(ui, MD_NAV_CLEAR, "Clear");
        if (md_ui_take(ui, MD_NAV_CLEAR))
            clear_slot(app, ui, screen->focus);
    }
    md_tip(ui, MD_NAV_ACCEPT, "Change");
}

static void run_controls(md_app *app, md_ui *ui, void *state)
{
    controls *screen = state;
    md_page page = md_page_begin(ui, "Controls");
    md_tabs(ui, page.beside_title, set_labels, MD_KEYSET_COUNT, &screen->set);
    md_rect side = md_cut_right(&page.body, SIDE_WIDTH, MD_GAP);
    choose_scheme(app, ui, md_cut_top(&page.body, MD_ROW_PITCH - MD_ROW_GAP, 10),
                  (md_keyset)screen->set);
    screen->focus.control = MD_CONTROL_COUNT;
    run_rows(app, ui, screen, page.body);
    draw_side(ui->canvas, side, app, screen);
    run_hints(app, ui, screen);
}

const md_screen md_screen_controls = {.name = "controls",
                                      .caption = "controls",
                                      .run = run_controls,
                                      .open = open_controls,
                                      .state_size = sizeof(controls)};
