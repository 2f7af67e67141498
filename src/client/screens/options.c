/* A row for each entry of the settings' table, and a tab for each of its groups. */
#include "client/screens/screens.h"

#define PITCH 50.0f

typedef struct {
    uint32_t group;
    const md_setting *explained; /* the row that had the focus last */
} options;

/* Stands for the screen of the controls, at the head of their group. */
static const md_setting bindings = {
    .label = "Keys and buttons",
    .help = "Choose what does what on the keyboard, the mouse and pads, and how each aims.",
};

static md_widget bindings_row(md_app *app, md_ui *ui, md_rect rect)
{
    md_widget widget = md_value_row(ui, rect, bindings.label, "Change");
    if (widget.chosen)
        md_app_open(app, &md_screen_controls);
    return widget;
}

static md_widget size_row(md_app *app, md_ui *ui, md_rect rect, const md_setting *row)
{
    md_setting_size *size = (md_setting_size *)((char *)&app->settings + row->offset);
    char text[32] = "Suit the desktop";
    if (size->width)
        snprintf(text, sizeof text, "%u × %u", size->width, size->height);
    md_widget widget = md_choice_row(ui, rect, row->label, text);
    uint32_t index = 0;
    for (uint32_t i = 0; i < app->sizes.count; i++)
        if (app->sizes.items[i].width == size->width && app->sizes.items[i].height == size->height)
            index = i + 1;
    if (!widget.step)
        return widget;
    index = md_stepped(index, widget.step, app->sizes.count + 1);
    md_pixel_size chosen = index ? app->sizes.items[index - 1] : (md_pixel_size){0};
    *size = (md_setting_size){chosen.width, chosen.height};
    return widget;
}

static md_widget text_row(md_app *app, md_ui *ui, md_rect rect, const md_setting *row)
{
    char text[MD_SETTING_TEXT_SIZE];
    md_setting_print(&app->settings, row, text, sizeof text);
    md_widget widget = md_value_row(ui, rect, row->label, *text ? text : "None");
    if (widget.chosen)
        md_ask_for_text(app, row, NULL);
    return widget;
}

static md_widget number_row(md_app *app, md_ui *ui, md_rect rect, const md_setting *row)
{
    int32_t was = md_setting_get(&app->settings, row), value = was;
    md_widget widget;
    if (row->type == MD_SETTING_SWITCH) {
        bool on = value;
        widget = md_switch_row(ui, rect, row->label, &on);
        value = on;
    } else if (row->type == MD_SETTING_CHOICE) {
        widget = md_choice_row(ui, rect, row->label, row->choices[value].label);
        value = (int32_t)md_stepped((uint32_t)value, widget.step, (uint32_t)row->high + 1);
    } else if (row->offset == offsetof(md_settings, interface_scale)) {
        /* A slider would move away from under the pointer that drags it. */
        char text[16];
        snprintf(text, sizeof text, "%d%%", value);
        widget = md_choice_row(ui, rect, row->label, text);
        value += widget.step * row->step;
    } else {
        widget =
            md_slider_row(ui, rect, row->label, &value, (md_range){row->low, row->high, row->step});
    }
    if (value != was) {
        md_setting_set(&app->settings, row, value);
        md_app_apply_settings(app);
    }
    return widget;
}

static md_widget setting_row(md_app *app, md_ui *ui, md_rect rect, const md_setting *row)
{
    if (row == &bindings)
        return bindings_row(app, ui, rect);
    if (row->type == MD_SETTING_SIZE)
        return size_row(app, ui, rect, row);
    return (row->type == MD_SETTING_TEXT ? text_row : number_row)(app, ui, rect, row);
}

/* The rows of a group follow one another in the table. */
static uint32_t rows_of(uint32_t group, const md_setting **first)
{
    uint32_t count = 0;
    for (uint32_t i = md_setting_count; i-- > 0;) {
        if (md_setting_table[i].group == group) {
            *first = &md_setting_table[i];
            count++;
        }
    }
    return count;
}

static void list_rows(md_app *app, md_ui *ui, md_rect area, options *o)
{
    const md_setting *first = md_setting_table;
    uint32_t count = rows_of(o->group, &first), extra = o->group == MD_SETTINGS_CONTROLS;
    md_list_start_at(ui, 0);
    md_list list = md_list_begin(ui, area, extra + count, PITCH);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_rect rect = md_list_row(ui, &list, i);
        const md_setting *row = i < extra ? &bindings : &first[i - extra];
        if (setting_row(app, ui, rect, row).focused)
            o->explained = row;
    }
    md_list_end(ui, &list);
}

static void explain(md_canvas *canvas, md_rect panel, const char *title, const char *text)
{
    md_rect room = md_titled_panel(canvas, md_cut_top(&panel, 3 * PITCH - MD_ROW_GAP, 0), title);
    md_paragraph(canvas, room, (md_text_style){.size = 16, .colour = MD_PALE}, text);
}

static void answer_reset(md_app *app, bool yes)
{
    const options *o = app->top->state;
    const md_setting *first = md_setting_table;
    uint32_t count = yes ? rows_of(o->group, &first) : 0;
    md_errors none = {0};
    for (uint32_t i = 0; i < count; i++)
        md_setting_parse(&app->settings, &first[i], first[i].initial, (md_origin){0}, &none);
    md_errors_free(&none);
    md_app_apply_settings(app);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    options *o = state;
    md_page page = md_page_begin(ui, "Options");
    /* The groups from that of the mods on have screens of their own. */
    if (md_tabs(ui, page.beside_title, md_setting_group_labels, MD_SETTINGS_MODS, &o->group))
        o->explained = NULL;
    list_rows(app, ui, md_cut_left(&page.body, page.body.width * 0.62f, MD_GAP), o);
    if (o->explained)
        explain(ui->canvas, page.body, o->explained->label, o->explained->help);
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    if (md_hint(ui, MD_NAV_AGAIN, "Reset"))
        md_ask(app, (md_question){.title = md_setting_group_labels[o->group],
                                  .text = "Put the options of this tab back as they were at first?",
                                  .yes = "Reset",
                                  .no = "Keep them",
                                  .answer = answer_reset});
}

const md_screen md_screen_options = {
    .name = "options", .caption = "options", .run = run, .state_size = sizeof(options)};
