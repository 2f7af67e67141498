/* Who is here and what is to be played. During a run it lies over the pause, for the same. */
#include "client/app/online.h"
#include "client/screens/screens.h"

#include <string.h>

#define SIDE_WIDTH 340.0f
#define MEMBER_HEIGHT 140.0f
#define GREEN 0x62e68cffu

static const struct {
    const char *text;
    md_rgba colour;
} statuses[MD_MEMBER_STATUS_COUNT] = {
    [MD_MEMBER_WAITING] = {"Not ready", MD_GREY},
    [MD_MEMBER_READY] = {"Ready", GREEN},
    [MD_MEMBER_JOINING] = {"Joining", MD_GOLD},
    [MD_MEMBER_PLAYING] = {"Playing", GREEN},
};

static void draw_empty_seat(md_canvas *canvas, md_rect row, bool open)
{
    md_canvas_box(canvas, row, (md_box){.colour = MD_TRACK, .radius = MD_CORNER, .stroke = 1});
    md_text(canvas, md_rect_centre(row), md_label_style(MD_ALIGN_CENTRE),
            open ? "Open seat" : "No seat in this mode");
}

static void member_row(md_app *app, md_ui *ui, md_rect row, uint32_t seat)
{
    md_canvas *canvas = ui->canvas;
    const md_online *online = app->online;
    const md_member *member = &online->lobby.members[seat];
    md_rgba colour = md_opaque(md_player_colour(seat, app->settings.colour_blind));
    md_panel(canvas, row);
    row = md_rect_around(md_rect_centre(row), row.width - 2 * MD_PADDING, MD_BUTTON_HEIGHT);
    md_vec disc = md_rect_centre(md_cut_left(&row, 36, 10));
    md_canvas_arc(canvas, disc, (md_arc){colour, 14, 14, 0, 1});
    md_textf(canvas, disc, md_heading_style(18, MD_INK), "%u", seat + 1);
    if (online->hosts && seat && md_button(ui, md_cut_right(&row, 112, MD_GAP), "Remove"))
        md_session_kick(online->session, seat);
    md_vec end = md_rect_at(row, row.width, row.height / 2);
    row.width -= MD_GAP + (seat ? md_badge(canvas, end, statuses[member->status].text,
                                           statuses[member->status].colour)
                                : md_badge(canvas, end, "Host", MD_CYAN));
    md_text(canvas, md_rect_at(row, 0, row.height / 2 - (seat ? 9 : 0)),
            (md_text_style){.size = 19, .colour = MD_WHITE, .width = row.width}, member->name);
    if (seat)
        md_textf(canvas, md_rect_at(row, 0, row.height / 2 + 13),
                 (md_text_style){.size = 12, .colour = MD_GREY}, "%sPing %u ms",
                 seat == online->lobby.own_seat ? "You  ·  " : "", member->ping);
}

static void list_members(md_app *app, md_ui *ui, md_rect area)
{
    const md_lobby *lobby = &app->online->lobby;
    const float gap = 8, height = md_min((area.height + gap) / MD_MAX_PLAYERS - gap, MEMBER_HEIGHT);
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        md_rect row = md_cut_top(&area, height, gap);
        if (lobby->members[seat].status == MD_MEMBER_ABSENT)
            draw_empty_seat(ui->canvas, row, seat < lobby->bill.seats);
        else
            member_row(app, ui, row, seat);
    }
}

static void draw_bill(const md_app *app, md_canvas *canvas, md_rect room)
{
    const md_bill *bill = &app->online->lobby.bill;
    md_text_style style = {.size = 22, .colour = MD_WHITE, .width = room.width};
    md_text(canvas, md_rect_at(room, 0, 10), style, bill->title[0] ? bill->title : "Nothing yet");
    style = (md_text_style){.size = 14, .colour = MD_GREY, .width = room.width};
    const char *mode = md_name_by_id(app->defs, MD_KIND_MODE, bill->mode);
    if (strcmp(mode, bill->title) == 0 || strcmp(mode, bill->mode) == 0)
        mode = "";
    md_textf(canvas, md_rect_at(room, 0, 35), style, "%s%s%s", mode,
             mode[0] && bill->difficulty[0] ? "  ·  " : "",
             md_name_by_id(app->defs, MD_KIND_DIFFICULTY, bill->difficulty));
    style.colour = MD_CYAN;
    if (bill->mods[0])
        md_textf(canvas, md_rect_at(room, 0, 55), style, "Mods: %s", bill->mods);
}

static void bill_panel(md_app *app, md_ui *ui, md_rect *column)
{
    bool chooses = app->online->hosts && app->online->phase == MD_SESSION_LOBBY;
    md_rect room =
        md_titled_panel(ui->canvas, md_cut_top(column, chooses ? 166 : 122, MD_GAP), "The run");
    draw_bill(app, ui->canvas, room);
    if (chooses && md_button(ui, md_cut_bottom(&room, 38, 0), "Change"))
        md_app_open(app, &md_screen_modes);
}

static bool address_row(md_ui *ui, md_rect row, const char *address)
{
    md_widget widget = md_ui_widget(ui, row, address, 0);
    md_plate(ui->canvas, row, widget.glow);
    md_text(ui->canvas, md_rect_at(row, 12, row.height / 2), md_figure_style(17, MD_ALIGN_LEFT),
            address);
    md_text(ui->canvas, md_rect_at(row, row.width - 12, row.height / 2),
            md_label_style(MD_ALIGN_RIGHT), "Copy");
    return widget.chosen;
}

static void address_panel(md_app *app, md_ui *ui, md_rect *column)
{
    const md_online *online = app->online;
    const float pitch = 36, rim = 52;
    uint32_t count = md_min_u32(online->address_count, (uint32_t)((column->height - rim) / pitch));
    md_rect panel = md_cut_top(column, rim + pitch * (float)md_max_u32(count, 1), 0);
    md_rect room = md_titled_panel(ui->canvas, panel, "Friends join at");
    if (!count)
        md_text(ui->canvas, md_rect_at(room, 0, pitch / 2),
                (md_text_style){.size = 14, .colour = MD_GREY}, "This machine is on no network.");
    for (uint32_t i = 0; i < count; i++) {
        md_rect row = md_cut_top(&room, pitch - MD_ROW_GAP, MD_ROW_GAP);
        if (!address_row(ui, row, online->addresses[i]))
            continue;
        snprintf(app->clipboard.copied, sizeof app->clipboard.copied, "%s", online->addresses[i]);
        md_toast(&app->toasts, "The address is copied.");
    }
}

static void start_button(md_app *app, md_ui *ui, md_rect rect)
{
    const md_online *online = app->online;
    bool ready = online->lobby.members[online->lobby.own_seat].status == MD_MEMBER_READY;
    const char *text = ready ? "Wait for me" : "Ready";
    if (!md_main_button(ui, rect, online->hosts ? "Start" : text))
        return;
    if (!online->hosts) {
        md_session_set_ready(online->session, !ready);
    } else if (!md_session_start(online->session)) {
        md_toast(&app->toasts, online->plan.setup.mode ? "Not everybody is ready."
                                                       : "Choose what to play first.");
        md_ui_sound(ui, MD_SOUND_ERROR);
    }
}

static void answer_leaving(md_app *app, bool yes)
{
    if (yes)
        md_app_show_title(app);
}

void md_ask_to_leave(md_app *app)
{
    const md_online *online = app->online;
    if (online->phase == MD_SESSION_CLOSED || md_online_headcount(online) < 2) {
        md_app_show_title(app);
        return;
    }
    md_ask(app,
           (md_question){.title = "Leave the game?",
                         .text = online->hosts ? "You are the host, so it ends for everybody."
                                               : "The others go on, and you can join them again.",
                         .yes = "Leave",
                         .no = "Stay",
                         .answer = answer_leaving});
}

static void run(md_app *app, md_ui *ui, void *state)
{
    (void)state;
    const md_online *online = app->online;
    bool waiting = online->phase == MD_SESSION_LOBBY;
    md_page page = md_page_begin(ui, waiting ? "Lobby" : "Players");
    md_badge(ui->canvas,
             md_rect_at(page.beside_title, page.beside_title.width, page.beside_title.height / 2),
             online->locked ? "Password set" : "No password", online->locked ? MD_CYAN : MD_GREY);
    md_rect side = md_cut_right(&page.body, SIDE_WIDTH, MD_GAP);
    /* The rows come and go, so they follow all else, whose places in the order then stay. */
    if (waiting)
        start_button(app, ui, md_cut_bottom(&side, MD_BUTTON_HEIGHT + 6, MD_GAP));
    bill_panel(app, ui, &side);
    if (online->hosts)
        address_panel(app, ui, &side);
    list_members(app, ui, page.body);
    bool back = md_hint(ui, MD_NAV_BACK, waiting ? "Leave" : "Back");
    if (online->hosts)
        md_footnote(ui,
                    "Across the internet: forward this UDP port, and give your public address.");
    if (back && waiting)
        md_ask_to_leave(app);
    else if (back)
        md_app_close(app);
}

const md_screen md_screen_lobby = {.name = "lobby", .caption = "lobby", .run = run};
