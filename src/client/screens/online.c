/* The form from which a game is hosted or joined. A password is forgotten when it closes. */
#include "client/app/online.h"

#include "client/screens/screens.h"
#include "net/contact.h"

#define PANEL_HEIGHT 250.0f

typedef struct {
    char hosting[MD_PASSWORD_SIZE], joining[MD_PASSWORD_SIZE];
} passwords;

static void setting_row(md_app *app, md_ui *ui, md_rect row, const char *name, const char *blank)
{
    const md_setting *setting = md_setting_named(name);
    char value[MD_SETTING_TEXT_SIZE];
    md_setting_print(&app->settings, setting, value, sizeof value);
    if (md_value_row(ui, row, setting->label, value[0] ? value : blank).chosen)
        md_ask_for_text(app, setting, NULL);
}

static void password_row(md_app *app, md_ui *ui, md_rect row, const char *help, char *password)
{
    if (md_value_row(ui, row, "Password", password[0] ? "••••••••" : "None").chosen)
        md_ask_for_secret(app, "Password", help, password, MD_PASSWORD_SIZE);
}

static md_rect open_panel(md_canvas *canvas, md_rect panel, const char *caption, const char *text)
{
    md_rect room = md_titled_panel(canvas, panel, caption);
    md_paragraph(canvas, md_cut_top(&room, 42, 6), (md_text_style){.size = 15, .colour = MD_PALE},
                 text);
    return room;
}

static void host(md_app *app, const char *password)
{
    md_call call = {.hosts = true, .wire.password = password};
    if (md_port_parse(app->settings.port, &call.wire.port)) {
        md_online_call(app, &call);
        return;
    }
    md_toast(&app->toasts, "The port must be a number from 1 to 65535.");
    md_ask_for_text(app, md_setting_named("port"), NULL);
}

static void host_panel(md_app *app, md_ui *ui, md_rect panel, char *password)
{
    md_rect room = open_panel(ui->canvas, panel, "Host",
                              "You choose what to play. Your friends need none of your mods.");
    setting_row(app, ui, md_cut_top(&room, MD_BUTTON_HEIGHT, MD_ROW_GAP), "port", "None");
    password_row(app, ui, md_cut_top(&room, MD_BUTTON_HEIGHT, MD_ROW_GAP),
                 "Without one, anybody who can reach you can join.", password);
    if (md_button(ui, md_cut_bottom(&room, MD_BUTTON_HEIGHT, 0), "Host a game"))
        host(app, password);
}

static void join_panel(md_app *app, md_ui *ui, md_rect panel, char *password)
{
    const char *address = app->settings.address;
    md_rect room = open_panel(ui->canvas, panel, "Join",
                              "Ask the host for their address. You can join a run that has begun.");
    setting_row(app, ui, md_cut_top(&room, MD_BUTTON_HEIGHT, MD_ROW_GAP), "address", "None yet");
    password_row(app, ui, md_cut_top(&room, MD_BUTTON_HEIGHT, MD_ROW_GAP),
                 "If the host has set one.", password);
    if (!md_main_button(ui, md_cut_bottom(&room, MD_BUTTON_HEIGHT, 0), "Join a game"))
        return;
    if (address[0])
        md_online_call(app, &(md_call){.wire = {address, .password = password}});
    else
        md_ask_for_text(app, md_setting_named("address"), NULL);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    passwords *typed = state;
    md_rect body = md_page_begin(ui, "Play online").body;
    setting_row(app, ui, md_cut_top(&body, MD_BUTTON_HEIGHT, MD_GAP), "name", "");
    body.height = md_min(body.height, PANEL_HEIGHT);
    host_panel(app, ui, md_rect_column(body, 0, 2, MD_GAP), typed->hosting);
    join_panel(app, ui, md_rect_column(body, 1, 2, MD_GAP), typed->joining);
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    md_tip(ui, MD_NAV_ACCEPT, "Select");
}

const md_screen md_screen_online = {
    .name = "online", .caption = "online", .run = run, .state_size = sizeof(passwords)};
