/* The panel of a dev run. The world beside it stands still, and a click there spawns. */
#include "client/dev/catalogue.h"
#include "client/dev/dev.h"
#include "client/screens/screens.h"
#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

#define ROW 36.0f
#define ENTRY_PITCH 46.0f

enum {
    TAB_SPAWN,
    TAB_GIVE,
    TAB_WORLD,
    TAB_SHOW,
    TAB_COUNT
};

static md_rect next_row(md_rect *room)
{
    return md_cut_top(room, ROW, MD_ROW_GAP);
}

static void draw_help(md_canvas *canvas, md_rect box, const char *text)
{
    md_paragraph(canvas, box, (md_text_style){.size = 13, .colour = MD_GREY}, text);
}

/* Returns whether it changed. */
static bool edit_filter(md_ui *ui, char *filter, size_t size)
{
    size_t used = strlen(filter);
    char bytes[5] = "";
    if (ui->event.kind == MD_UI_LETTER && ui->event.letter >= ' ' &&
        used + md_utf8_put(ui->event.letter, bytes) < size) {
        memcpy(filter + used, bytes, strlen(bytes) + 1);
    } else if (md_ui_take_key(ui, MD_KEY_BACKSPACE)) {
        const char *last = filter;
        for (const char *at = filter; *at; md_utf8_next(&at))
            last = at;
        filter[last - filter] = '\0';
    } else if (md_ui_take(ui, MD_NAV_CLEAR)) {
        filter[0] = '\0';
    } else {
        return false;
    }
    return true;
}

static void draw_filter(const md_ui *ui, md_rect field, const char *filter, uint32_t count)
{
    md_canvas *canvas = ui->canvas;
    md_canvas_box(canvas, field, (md_box){.colour = 0x000000a0u, .radius = MD_CORNER});
    md_canvas_box(canvas, field, (md_box){.colour = MD_CYAN, .radius = MD_CORNER, .stroke = 1});
    md_vec pen = md_rect_at(field, MD_PADDING, field.height / 2);
    md_text_style style = {15, *filter ? MD_WHITE : MD_GREY, .width = field.width - 90};
    float width = md_text(canvas, pen, style, *filter ? filter : "Type to filter");
    md_canvas_box(canvas,
                  md_rect_around((md_vec){pen.x + (*filter ? width + 2 : -3), pen.y}, 2, 18),
                  (md_box){.colour = md_faded(MD_CYAN, 1 - md_pulse(ui->memory->age, 1))});
    md_textf(canvas, md_rect_at(field, field.width - 12, field.height / 2),
             md_label_style(MD_ALIGN_RIGHT), "%u", count);
}

static md_widget entry(const md_app *app, md_ui *ui, md_rect row, md_listed listed, bool selected)
{
    static const char *const touches[] = {
        [MD_UNTOUCHED] = "", [MD_PATCHED] = "Patched ", [MD_ADDED] = "New "};
    md_cause what = listed.what;
    char note[MD_MAX_NAME + 32];
    snprintf(note, sizeof note, "%s%s \"%s\"", touches[listed.touch], md_kind_name(what.kind),
             md_defs_id(app->defs, what.kind, what.ref));
    md_widget widget = md_index_row(ui, row,
                                    (md_entry_look){md_name_of(app->defs, what), note, true,
                                                    md_app_picture(app, what), selected});
    if (listed.touch)
        md_canvas_box(ui->canvas, (md_rect){row.x, row.y + 8, 3, row.height - 16},
                      (md_box){.colour = listed.touch == MD_ADDED ? MD_CYAN : MD_GREY});
    return widget;
}

/* Returns the entry that was chosen, if any, and says whether that was by a click. */
static md_cause pick(md_app *app, md_ui *ui, md_rect room, const md_kind *kinds, bool *clicked)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    if (edit_filter(ui, sandbox->filter, sizeof sandbox->filter)) {
        md_lists_rewind(ui);
        md_ui_focus(ui, 0);
    }
    md_catalogue catalogue = {0};
    md_touches touches = app->visit.defs ? (md_touches){0} : app->dev->touches;
    md_catalogue_fill(&catalogue, app->defs, &touches, kinds, sandbox->filter);
    draw_filter(ui, md_cut_top(&room, ROW, 8), sandbox->filter, catalogue.count);
    if (catalogue.count)
        md_list_start_at(ui, 0);
    else
        md_blank(ui->canvas, room, "Nothing matches", "Delete empties the filter.");
    md_cause chosen = {0}, brush = md_sandbox_brush(sandbox, app->defs);
    md_list list = md_list_begin(ui, room, catalogue.count, ENTRY_PITCH);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_cause what = catalogue.items[i].what;
        bool selected =
            sandbox->tab == TAB_SPAWN && what.kind == brush.kind && what.ref == brush.ref;
        md_widget widget = entry(app, ui, md_list_row(ui, &list, i), catalogue.items[i], selected);
        if (widget.chosen) {
            chosen = what;
            *clicked = widget.clicked;
            md_ui_sound(ui, MD_SOUND_ACCEPT);
        }
    }
    md_list_end(ui, &list);
    free(catalogue.items);
    return chosen;
}

static void spawn_tab(md_app *app, md_ui *ui, md_rect room)
{
    static const md_kind kinds[] = {MD_KIND_CREATURE, MD_KIND_ITEM, MD_KIND_NONE};
    md_sandbox *sandbox = &app->dev->sandbox;
    draw_help(ui->canvas, md_cut_bottom(&room, 18, 6),
              "Choose one, and click the world. In the fight, F2 does it again.");
    md_widget count = md_choice_row(ui, next_row(&room), "How many",
                                    md_figure_count(md_sandbox_batch(sandbox)).text);
    sandbox->batch = md_stepped(sandbox->batch, count.step, MD_BATCHES);
    bool clicked = false;
    md_cause chosen = pick(app, ui, room, kinds, &clicked);
    if (chosen.ref)
        md_sandbox_choose(sandbox, app->defs, chosen);
    md_vec place;
    if (chosen.ref && !clicked)
        md_sandbox_spawn(app, md_dev_place(app));
    else if (md_dev_pointed_place(app, &place) && md_ui_take_key(ui, MD_KEY_MOUSE_LEFT))
        md_sandbox_spawn(app, place);
}

static void give_tab(md_app *app, md_ui *ui, md_rect room)
{
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK, MD_KIND_ITEM, MD_KIND_STATUS,
                                    MD_KIND_NONE};
    md_sandbox *sandbox = &app->dev->sandbox;
    char kept[48];
    snprintf(kept, sizeof kept, "%u", sandbox->gift_count);
    draw_help(ui->canvas, md_cut_bottom(&room, 18, 6),
              "What you give yourself comes back whenever the run restarts.");
    if (md_value_row(ui, next_row(&room), "Forget the gifts", kept).chosen) {
        sandbox->gift_count = 0;
        md_sandbox_say(sandbox, "The next run starts with no gifts.");
    }
    bool clicked = false;
    md_cause chosen = pick(app, ui, room, kinds, &clicked);
    if (chosen.ref)
        md_sandbox_give(app, chosen);
}

/* The next row, less the key that does the same. */
static md_rect keyed_row(md_ui *ui, md_rect *room, md_key key)
{
    md_rect row = next_row(room), cap = md_cut_right(&row, 36, 6);
    md_prompt prompt = md_key_prompt(key, MD_FAMILY_XBOX);
    if (key)
        md_prompt_cap(ui->canvas, md_rect_at(cap, 0, cap.height / 2), &prompt);
    return row;
}

static void world_tab(md_app *app, md_ui *ui, md_rect room)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    bool invulnerable = sandbox->invulnerable;
    if (md_switch_row(ui, keyed_row(ui, &room, MD_KEY_NONE), "Invulnerable", &invulnerable).chosen)
        md_sandbox_protect(app, invulnerable);
    md_switch_row(ui, keyed_row(ui, &room, MD_KEY_FREEZE), "Paused", &sandbox->frozen);
    md_widget speed = md_choice_row(ui, keyed_row(ui, &room, MD_KEY_SLOW), "Speed",
                                    md_sandbox_speed_name(sandbox));
    sandbox->slowness = md_stepped(sandbox->slowness, speed.step, MD_SLOWEST + 1);
    if (md_button(ui, keyed_row(ui, &room, MD_KEY_STEP), "One tick"))
        md_sandbox_step(sandbox);
    if (md_button(ui, keyed_row(ui, &room, MD_KEY_CLEAR), "Clear the field"))
        md_sandbox_clear(app);
    bool restart = md_button(ui, keyed_row(ui, &room, MD_KEY_RESTART), "Restart");
    md_cut_top(&room, 6, 0);
    draw_help(ui->canvas, room,
              "F8, or a click on the world while this tab is open, takes you there.\n"
              "Saving a file of a mod restarts the run too, with the same seed.");
    md_vec place;
    if (restart)
        md_dev_restart(app);
    else if (md_dev_pointed_place(app, &place) && md_ui_take_key(ui, MD_KEY_MOUSE_LEFT))
        md_sandbox_move(app, place);
}

static void show_tab(md_app *app, md_ui *ui, md_rect room)
{
    static const struct {
        const char *name, *help;
    } overlays[MD_OVERLAY_COUNT] = {
        [MD_OVERLAY_CIRCLES] = {"Hit circles", "Bodies are green, or red while they touch their "
                                               "target. Shots are gold, and items blue."},
        [MD_OVERLAY_TARGETS] = {"Targets", "Red leads to a creature's target, and white to its "
                                           "link. Gold is where it steers for; blue is a detour."},
        [MD_OVERLAY_FLOW] = {"Flow field", "The way that a walker takes to you from each cell. "
                                           "A mode with no map has none."},
        [MD_OVERLAY_STATUSES] = {"Statuses",
                                 "What each body wears by itself, and for how much longer."},
        [MD_OVERLAY_STANCES] = {"Stances", "Toward you, or the body that is inspected: red is "
                                           "hostile, blue shares a faction, and white is neither."},
        [MD_OVERLAY_INSPECTOR] = {"Inspector", "All about the body under the pointer, in the fight "
                                               "too."},
    };
    const char *help = "These only draw, and the recording goes on.";
    for (uint32_t i = 0; i < MD_OVERLAY_COUNT; i++)
        if (md_switch_row(ui, next_row(&room), overlays[i].name, &app->dev->sandbox.overlays[i])
                .focused)
            help = overlays[i].help;
    md_cut_top(&room, 6, 0);
    draw_help(ui->canvas, room, help);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    static const char *const names[TAB_COUNT] = {"Spawn", "Give", "World", "Show"};
    static void (*const tabs[TAB_COUNT])(md_app *, md_ui *, md_rect) = {spawn_tab, give_tab,
                                                                        world_tab, show_tab};
    (void)state;
    md_sandbox *sandbox = &app->dev->sandbox;
    md_rect room = {MD_MARGIN, MD_MARGIN, MD_SANDBOX_WIDTH - MD_MARGIN,
                    ui->canvas->size.y - 2 * MD_MARGIN};
    md_panel(ui->canvas, room);
    room = md_rect_grown(room, -10);
    md_rect foot = md_cut_bottom(&room, ROW, 8);
    md_widget_id strip = ui->next_id;
    if (md_tabs(ui, md_cut_top(&room, ROW, 8), names, TAB_COUNT, &sandbox->tab)) {
        sandbox->filter[0] = '\0';
        if (ui->memory->focus != strip)
            md_ui_focus(ui, 0);
    }
    tabs[sandbox->tab](app, ui, room);
    if (md_keyed_button(ui, foot, "Back to the fight", MD_NAV_BACK, false))
        md_app_resume(app);
}

const md_screen md_screen_sandbox = {
    .name = "sandbox",
    .caption = "sandbox",
    .run = run,
    .context = MD_CONTEXT_NAME,
    .overlay = true,
};
