/* Typing a text: on the keyboard, or on keys that are drawn, for a pad or a mouse. */
#include "client/screens/screens.h"

#include "core/utf8.h"

#include <string.h>

#define COLUMNS 13
#define ROWS 3
#define KEY_GAP 5.0f
#define DOT "•"

typedef struct {
    const char *label, *help;
    size_t longest; /* bytes */
    const md_setting *setting;
    char *secret; /* in place of a setting */
    void (*changed)(md_app *app);
    char text[MD_SETTING_TEXT_SIZE];
    bool whole; /* all of it is selected, so that typing replaces it */
    uint32_t layout;
} entry;

static const struct {
    const char *name;
    const char *rows[ROWS];
} layouts[] = {
    {"abc", {"abcdefghijklm", "nopqrstuvwxyz", "0123456789.-/"}},
    {"ABC", {"ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "_~'!?&+*@:(),"}},
    {"äéñ", {"àáâãäåæçèéêëì", "íîïñòóôõöøœßù", "úûüýąćčęłńřšž"}},
};

static void type(md_ui *ui, entry *e, uint32_t letter)
{
    char bytes[5] = "";
    size_t used = e->whole ? 0 : strlen(e->text), more = md_utf8_put(letter, bytes);
    if (md_is_control(letter) || used + more > e->longest) {
        md_ui_sound(ui, MD_SOUND_ERROR);
        return;
    }
    memcpy(e->text + used, bytes, more + 1);
    e->whole = false;
    md_ui_sound(ui, MD_SOUND_CHANGE);
}

static void erase(md_ui *ui, entry *e)
{
    const char *last = e->text;
    for (const char *at = e->text; *at && !e->whole; md_utf8_next(&at))
        last = at;
    e->text[last - e->text] = '\0';
    e->whole = false;
    md_ui_sound(ui, MD_SOUND_CHANGE);
}

/* A dot for each letter, as far as there is room. */
static const char *masked(const char *text, char *dots, size_t size)
{
    size_t used = 0;
    for (dots[0] = '\0'; *text && used + sizeof DOT <= size; md_utf8_next(&text))
        used += (size_t)snprintf(dots + used, size - used, DOT);
    return dots;
}

/* Of a text that is too long for the field, the end is shown. */
static void draw_field(const md_ui *ui, md_rect field, const entry *e)
{
    md_canvas *canvas = ui->canvas;
    md_text_style style = md_figure_style(20, MD_ALIGN_LEFT);
    char dots[256];
    const char *shown = e->secret ? masked(e->text, dots, sizeof dots) : e->text;
    while (strlen(shown) > 256 ||
           md_text_width(canvas, style, shown) > field.width - 2 * MD_PADDING - 4)
        md_utf8_next(&shown);
    md_rect ink = {field.x + MD_PADDING, field.y + 11, md_text_width(canvas, style, shown),
                   field.height - 22};
    md_canvas_box(canvas, field, (md_box){.colour = 0x000000a0u, .radius = MD_CORNER});
    md_canvas_box(canvas, field, (md_box){.colour = MD_CYAN, .radius = MD_CORNER, .stroke = 1});
    if (e->whole)
        md_canvas_box(canvas, ink, (md_box){.colour = md_faded(MD_CYAN, 0.3f)});
    md_text(canvas, md_rect_at(ink, 0, ink.height / 2), style, shown);
    md_canvas_box(canvas, (md_rect){ink.x + ink.width + 2, ink.y, 2, ink.height},
                  (md_box){.colour = md_faded(MD_CYAN, 1 - md_pulse(ui->memory->age, 1))});
}

static bool key(md_ui *ui, md_rect rect, const char *label)
{
    md_widget widget = md_ui_widget(ui, rect, label, MD_WIDGET_SILENT);
    md_plate(ui->canvas, rect, widget.glow);
    md_text_style style = {
        .size = 17, .colour = md_plate_ink(widget.glow), .align = MD_ALIGN_CENTRE};
    md_text(ui->canvas, md_rect_centre(rect), style, label);
    return widget.chosen;
}

static void letter_keys(md_ui *ui, md_rect row, const char *letters, entry *e)
{
    for (uint32_t column = 0; column < COLUMNS; column++) {
        char label[5] = "";
        uint32_t letter = md_utf8_next(&letters);
        md_utf8_put(letter, label);
        if (key(ui, md_rect_column(row, column, COLUMNS, KEY_GAP), label))
            type(ui, e, letter);
    }
}

static bool is_paste(const md_app *app, md_ui *ui)
{
    const bool *held = app->seats.devices.keyboard.held;
    if (ui->event.kind != MD_UI_PRESS || !(held[MD_KEY_LEFT_CTRL] || held[MD_KEY_RIGHT_CTRL]))
        return false;
    md_key key = ui->event.intent.key;
    return (key == MD_KEY_V || strcmp(md_key_label_of(key).text, "V") == 0) &&
           md_ui_take_key(ui, key);
}

static void editing_keys(md_app *app, md_ui *ui, md_rect row, entry *e)
{
    uint32_t next = md_stepped(e->layout, 1, MD_COUNT(layouts));
    if (key(ui, md_cut_left(&row, 110, KEY_GAP), layouts[next].name) ||
        md_ui_take(ui, MD_NAV_NEXT_TAB)) {
        e->layout = next;
        md_ui_sound(ui, MD_SOUND_CHANGE);
    }
    if (md_keyed_button(ui, md_cut_right(&row, 200, KEY_GAP), "Erase", MD_NAV_CLEAR, false))
        erase(ui, e);
    if (md_button(ui, md_cut_right(&row, 110, KEY_GAP), "Paste") || is_paste(app, ui))
        app->clipboard.paste = true;
    if (md_button(ui, row, "Space"))
        type(ui, e, ' ');
}

static void finish(md_app *app, const entry *e)
{
    md_errors errors = {0};
    if (e->secret) {
        memcpy(e->secret, e->text, strlen(e->text) + 1);
        md_app_close(app);
    } else if (md_setting_parse(&app->settings, e->setting, e->text, (md_origin){0}, &errors)) {
        md_app_close(app);
        if (e->changed)
            e->changed(app);
    } else if (errors.kept) {
        md_toast(&app->toasts, "%s", errors.items[0].fix);
        md_ui_sound(&app->ui, MD_SOUND_ERROR);
    }
    md_errors_free(&errors);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    entry *e = state;
    bool on_pad = app->seats.latest >= MD_DEVICE_PAD, typed = ui->event.kind == MD_UI_LETTER;
    md_rect room = md_box_begin(ui, e->label, (md_vec){680, 336});
    if (typed)
        type(ui, e, ui->event.letter);
    md_text_style help = {.size = 14, .colour = MD_GREY, .width = room.width};
    md_text(ui->canvas, md_rect_at(md_cut_top(&room, 16, 8), 0, 6), help, e->help);
    draw_field(ui, md_cut_top(&room, 48, MD_GAP), e);
    md_rect buttons = md_cut_bottom(&room, MD_BUTTON_HEIGHT, MD_GAP);
    if (on_pad)
        md_ui_start_here(ui);
    for (size_t row = 0; row < ROWS; row++)
        letter_keys(ui, md_cut_top(&room, 44, KEY_GAP), layouts[e->layout].rows[row], e);
    editing_keys(app, ui, room, e);

    /* Whoever types ends with Enter, wherever the pointer has left the focus. */
    if (typed)
        md_ui_focus(ui, ui->next_id);
    if (md_keyed_button(ui, md_rect_column(buttons, 0, 2, MD_GAP), "Done",
                        on_pad ? MD_NAV_START : MD_NAV_NONE, true))
        finish(app, e);
    if (md_keyed_button(ui, md_rect_column(buttons, 1, 2, MD_GAP), "Cancel", MD_NAV_BACK, false))
        md_app_close(app);
}

const md_screen md_screen_entry = {
    .name = "entry",
    .caption = "text entry",
    .run = run,
    .state_size = sizeof(entry),
    .context = MD_CONTEXT_NAME,
    .overlay = true,
};

void md_ask_for_text(md_app *app, const md_setting *setting, void (*changed)(md_app *app))
{
    entry *e = md_app_open(app, &md_screen_entry);
    *e = (entry){setting->label, setting->help,      (size_t)setting->high,
                 setting,        .changed = changed, .whole = true};
    md_setting_print(&app->settings, setting, e->text, sizeof e->text);
}

void md_ask_for_secret(md_app *app, const char *label, const char *help, char *secret, size_t size)
{
    entry *e = md_app_open(app, &md_screen_entry);
    *e = (entry){label, help, size - 1, .whole = true};
    e->secret = secret;
    snprintf(e->text, sizeof e->text, "%s", secret);
}
