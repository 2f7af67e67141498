/* Shows the bindings of each kind of device, and changes them. */
#include "client/render/options.h"
#include "client/screens/device_pictures.h"
#include "client/screens/rebinding.h"

#define SIDE_WIDTH 300.0f
#define ROW_PITCH 40.0f
#define CROSS_WIDTH 28.0f /* at the right of a slot, where a click clears it */

typedef struct {
    uint32_t set;  /* md_keyset */
    md_slot focus; /* its control is MD_CONTROL_COUNT if the focus is on no slot */
} controls;

static const char *const set_labels[MD_KEYSET_COUNT] = {"Keyboard", "Second player", "Pad"};

static const struct {
    const char *label, *help;
} schemes[MD_AIM_SCHEME_COUNT] = {
    [MD_AIM_MOUSE] = {"Mouse", "You aim at the pointer, whichever way you walk."},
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
    float room = rect.width - md_prompt_cap_width(ui->canvas, &prompt);
    md_prompt_cap(ui->canvas,
                  md_rect_at(rect, md_min(room / 2, room - CROSS_WIDTH + 4), rect.height / 2),
                  &prompt);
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
    md_rect title = md_cut_left(&row, row.width * 0.34f, 0);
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

static md_key focused_key(const md_app *app, const controls *screen)
{
    return screen->focus.control < MD_CONTROL_COUNT ? md_slot_key(app, screen->focus) : MD_KEY_NONE;
}

static const char *note_on(const md_app *app, const controls *screen)
{
    static const char *const notes[MD_KEYSET_COUNT] = {
        "Keys go by their place, so they stay under your fingers on any layout.",
        "For someone who shares the keyboard in co-op. While they do, these keys are theirs alone.",
        "Every pad has these buttons. Dead zones and aim assist are in the options.",
    };
    md_keyset other = screen->set == MD_KEYSET_FIRST ? MD_KEYSET_SECOND : MD_KEYSET_FIRST;
    if (md_control_of(&app->seats.bindings.sets[other], focused_key(app, screen)) !=
        MD_CONTROL_COUNT)
        return "Both of the keyboard's players have this key. When they share it, the second has "
               "the key.";
    if (screen->set == MD_KEYSET_PAD && !md_pad_in_use(&app->seats))
        return "No pad is plugged in.";
    return notes[screen->set];
}

static void draw_device(md_canvas *canvas, md_rect rect, const md_app *app, const controls *screen)
{
    const md_device_state *pad = md_pad_in_use(&app->seats);
    md_keyboard_colours colours = {md_opaque(md_player_colour(0, app->settings.colour_blind)),
                                   .marked = focused_key(app, screen)};
    if (screen->set == MD_KEYSET_SECOND) {
        colours.first = md_faded(colours.first, 0.4f);
        colours.second = md_opaque(md_player_colour(1, app->settings.colour_blind));
    }
    if (screen->set != MD_KEYSET_PAD)
        md_draw_keyboard(canvas, rect, &app->seats, colours);
    else
        md_draw_sticks(canvas, rect, pad ? pad : app->seats.devices.pads,
                       app->seats.options.dead_zones);
}

static void draw_side(md_canvas *canvas, md_rect side, const md_app *app, const controls *screen)
{
    const md_text_style style = {.size = 14, .colour = MD_PALE};
    md_aim_scheme aim = app->seats.bindings.sets[screen->set].aim;
    bool on_slot = screen->focus.control < MD_CONTROL_COUNT;
    md_plate(canvas, side, 0);
    side = md_rect_grown(side, -MD_PADDING);
    md_caption(canvas, md_cut_top(&side, 20, 6),
               on_slot ? md_slot_title(app, screen->focus) : schemes[aim].label);
    md_paragraph(canvas, md_cut_top(&side, 84, 8), style,
                 on_slot ? md_control_help(screen->focus.control) : schemes[aim].help);
    md_caption(canvas, md_cut_top(&side, 20, 10), set_labels[screen->set]);
    draw_device(canvas, md_cut_top(&side, 84, 12), app, screen);
    md_paragraph(canvas, side, style, note_on(app, screen));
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
                                  "Reset them", "Keep mine", answer_reset, .wary = false});
    if (screen->focus.control == MD_CONTROL_COUNT)
        return;
    if (focused_key(app, screen)) {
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
