/* Where up to four take a seat each, before a run or in the middle of one. */
#include "client/render/options.h"
#include "client/screens/screens.h"

#define TALLEST_CARD 366.0f
#define LINE 30.0f
#define FLASH_SECONDS 0.35f

typedef struct {
    /* From 1 to 0 after any press of theirs, so that people can tell whose card is whose. */
    float flashes[MD_MAX_PLAYERS];
} joining;

static bool is_seated(const md_seats *seats, md_device device)
{
    return md_seats_player_of(seats, device) != MD_NOBODY;
}

static void open_join(md_app *app, void *state)
{
    (void)state;
    if (app->seats.party)
        return;
    md_seats_open_party(&app->seats);
    md_seats_join(&app->seats, app->seats.latest);
}

static void close_join(md_app *app)
{
    if (!md_app_in_run(app))
        md_seats_close_party(&app->seats);
    md_app_close(app);
}

static void seat(md_app *app, md_ui *ui, md_device device)
{
    md_ui_spend(ui);
    if (md_seats_join(&app->seats, device) == MD_NOBODY)
        md_toast(&app->toasts, "All four seats are taken.");
    else
        md_ui_sound(ui, MD_SOUND_JOIN);
}

/* The last to go takes the screen with them, and during a run keeps their seat. */
static void unseat(md_app *app, md_ui *ui, uint32_t player)
{
    md_ui_spend(ui);
    md_ui_sound(ui, MD_SOUND_BACK);
    if (md_seats_count(&app->seats) > 1)
        md_seats_leave(&app->seats, player);
    else
        close_join(app);
}

/* Presses that seat or unseat someone come before the widgets. The rest work the screen. */
static void answer_press(md_app *app, md_ui *ui, joining *screen)
{
    const md_seats *seats = &app->seats;
    md_intent press = ui->event.intent;
    bool on_pad = press.device >= MD_DEVICE_PAD;
    bool second =
        md_control_of(&seats->bindings.sets[MD_KEYSET_SECOND], press.key) == MD_CONTROL_FIRE;
    if (press.player != MD_NOBODY)
        screen->flashes[press.player] = 1;
    if (second && press.device == MD_DEVICE_KEYS)
        seat(app, ui, MD_DEVICE_SECOND_KEYS);
    else if (press.player == MD_NOBODY && (press.nav == MD_NAV_ACCEPT || press.nav == MD_NAV_START))
        seat(app, ui, press.device);
    else if (press.player == MD_NOBODY && on_pad)
        md_ui_spend(ui);
    else if (press.player != MD_NOBODY && (second || press.nav == MD_NAV_CLEAR))
        unseat(app, ui, press.player);
}

static void draw_line(md_canvas *canvas, md_rect line, const char *label, const md_prompt *prompt)
{
    float cap = md_prompt_cap_width(canvas, prompt);
    md_text_style style = {.size = 14, .colour = MD_PALE, .width = md_max(line.width - cap - 8, 1)};
    md_text(canvas, md_rect_at(line, 0, line.height / 2), style, label);
    md_prompt_cap(canvas, md_rect_at(line, line.width - cap, line.height / 2), prompt);
}

static const char *device_name(const md_seat *seat)
{
    static const char *const pads[MD_FAMILY_COUNT] = {"Pad", "PlayStation pad", "Nintendo pad"};
    if (seat->unplugged)
        return "Unplugged";
    if (seat->device >= MD_DEVICE_PAD)
        return pads[seat->family];
    return seat->device == MD_DEVICE_KEYS ? "Keys and mouse" : "Shared keyboard";
}

static void draw_number(md_canvas *canvas, md_rect head, uint32_t player, md_arc ring, md_rgba ink)
{
    md_canvas_arc(canvas, md_rect_centre(head), ring);
    md_textf(canvas, md_rect_centre(head),
             (md_text_style){.size = 34, .colour = ink, .align = MD_ALIGN_CENTRE}, "%u",
             player + 1);
}

static void draw_player(md_canvas *canvas, md_rect room, const md_seats *seats, uint32_t player)
{
    static const char *const lines[][2] = {{"Move", "move"},
                                           {"Aim", "aim"},
                                           {"Fire", "fire"},
                                           {"Reload", "reload"},
                                           {"Perks", "perks"}};
    const md_seat *seat = &seats->seats[player];
    md_text_style style = md_heading_style(14, seat->unplugged ? MD_RED : MD_WHITE);
    style.width = room.width;
    md_text(canvas, md_rect_centre(md_cut_top(&room, LINE, 6)), style, device_name(seat));
    for (size_t i = 0; i < MD_COUNT(lines); i++) {
        md_prompt prompt;
        md_named_prompt(seats, player, lines[i][1], &prompt);
        draw_line(canvas, md_cut_top(&room, LINE, 0), lines[i][0], &prompt);
    }
}

static void run_taken(md_app *app, md_ui *ui, md_rect card, uint32_t player, float flash)
{
    md_canvas *canvas = ui->canvas;
    md_rgba colour = md_opaque(md_player_colour(player, app->settings.colour_blind));
    md_plate(canvas, card, 0);
    md_canvas_box(canvas, card,
                  (md_box){.colour = md_faded(colour, 0.2f + 0.25f * flash),
                           .bottom = md_faded(colour, 0),
                           .radius = MD_CORNER});
    md_canvas_box(canvas, card, (md_box){.colour = colour, .radius = MD_CORNER, .stroke = 2});
    md_rect room = md_rect_grown(card, -MD_PADDING);
    float radius = 32 + 5 * flash;
    draw_number(canvas, md_cut_top(&room, 84, 0), player, (md_arc){colour, radius, radius, 0, 1},
                MD_INK);
    md_rect button = md_cut_bottom(&room, 34, 0);
    draw_player(canvas, room, &app->seats, player);
    if (md_button(ui, button, "Leave"))
        unseat(app, ui, player);
}

/* MD_DEVICE_COUNT if both are seated. */
static md_device free_keys(const md_seats *seats)
{
    if (!is_seated(seats, MD_DEVICE_KEYS))
        return MD_DEVICE_KEYS;
    return is_seated(seats, MD_DEVICE_SECOND_KEYS) ? MD_DEVICE_COUNT : MD_DEVICE_SECOND_KEYS;
}

static void draw_invitation(md_canvas *canvas, md_rect room, const md_seats *seats)
{
    const md_device_state *pad = md_pad_in_use(seats);
    md_pad_family family = pad ? pad->family : MD_FAMILY_XBOX;
    md_prompt prompt = md_key_prompt(md_nav_key(MD_NAV_ACCEPT, true, family), family);
    md_text(canvas, md_rect_centre(md_cut_top(&room, LINE, 6)), md_heading_style(14, MD_GREY),
            "Press to join");
    draw_line(canvas, md_cut_top(&room, LINE, 0), "On a pad", &prompt);
    md_device keys = free_keys(seats);
    if (keys == MD_DEVICE_COUNT)
        return;
    md_key fire = seats->bindings.sets[MD_KEYSET_SECOND].keys[MD_CONTROL_FIRE][0];
    prompt = md_key_prompt(keys == MD_DEVICE_KEYS ? MD_KEY_SPACE : fire, family);
    draw_line(canvas, md_cut_top(&room, LINE, 0), "Keyboard", &prompt);
}

/* Only the first that is empty invites, as that is the one that would be taken. */
static void run_empty(md_app *app, md_ui *ui, md_rect card, uint32_t player, bool next)
{
    md_canvas_box(ui->canvas, card, (md_box){.colour = 0x0b0e1480u, .radius = MD_CORNER});
    md_canvas_box(ui->canvas, card, (md_box){.colour = MD_TRACK, .radius = MD_CORNER, .stroke = 1});
    md_rect room = md_rect_grown(card, -MD_PADDING);
    md_rgba ink = next ? md_blend(MD_GREY, MD_WHITE, md_pulse(ui->memory->age, 0.6f)) : MD_TRACK;
    draw_number(ui->canvas, md_cut_top(&room, 84, 0), player, (md_arc){ink, 32, 2, 0, 1}, ink);
    md_rect button = md_cut_bottom(&room, 34, 0);
    md_device keys = free_keys(&app->seats);
    if (next)
        draw_invitation(ui->canvas, room, &app->seats);
    if (next && keys != MD_DEVICE_COUNT && md_button(ui, button, "Add keyboard"))
        seat(app, ui, keys);
}

static void go_on(md_app *app)
{
    uint32_t unplugged = md_seats_unplugged(&app->seats);
    if (md_app_in_run(app))
        md_app_close(app);
    else if (unplugged != MD_NOBODY)
        md_toast(&app->toasts, "Plug in player %u's pad, or take them out.", unplugged + 1);
    else if (md_seats_count(&app->seats) > 1)
        md_app_replace(app, &md_screen_modes);
    else
        md_toast(&app->toasts, "Co-op needs a second player.");
}

static void run_join(md_app *app, md_ui *ui, void *state)
{
    joining *screen = state;
    md_page page = md_page_begin(ui, "Co-op");
    if (ui->event.kind == MD_UI_PRESS)
        answer_press(app, ui, screen);
    md_rect body =
        md_rect_around(md_rect_centre(page.body), page.body.width,
                       md_min(page.body.height, TALLEST_CARD + MD_BUTTON_HEIGHT + MD_GAP));
    /* It comes first, so that it stays the same widget while the others come and go. */
    md_rect foot = md_rect_around(md_rect_centre(md_cut_bottom(&body, MD_BUTTON_HEIGHT, MD_GAP)),
                                  300, MD_BUTTON_HEIGHT);
    if (md_keyed_button(ui, foot, md_app_in_run(app) ? "Done" : "Choose a mode", MD_NAV_START,
                        true))
        go_on(app);

    bool invited = false;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        md_rect card = md_rect_column(body, player, MD_MAX_PLAYERS, MD_GAP);
        float *flash = &screen->flashes[player];
        *flash = md_max(*flash - ui->event.elapsed / FLASH_SECONDS, 0);
        if (app->seats.seats[player].taken) {
            run_taken(app, ui, card, player, *flash);
        } else {
            run_empty(app, ui, card, player, !invited);
            invited = true;
        }
    }
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        close_join(app);
    md_tip(ui, MD_NAV_CLEAR, "Leave");
}

const md_screen md_screen_join = {.name = "join",
                                  .caption = "co-op",
                                  .run = run_join,
                                  .open = open_join,
                                  .state_size = sizeof(joining)};
