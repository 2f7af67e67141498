/* The user's mods. Switching one loads them all again at once, so its errors show at once. */
#include "client/screens/problems.h"
#include "client/screens/screens.h"

static void open(md_app *app, void *state)
{
    (void)state;
    app->reload_wanted |= md_shelf_is_stale(&app->shelf, app->mods_folder.text);
}

static void draw_status(md_canvas *canvas, md_vec right, const md_shelved_mod *mod)
{
    if (mod->errors.errors)
        md_badge(canvas, right, "Broken", MD_ROSE);
    else if (mod->loaded)
        md_badge(canvas, right, "Loaded", MD_CYAN);
}

static void switch_mod(md_app *app, const md_shelved_mod *mod, bool on)
{
    if (md_settings_switch_mod(&app->settings, mod->info.id, on))
        app->reload_wanted = true;
    else
        md_toast(&app->toasts, "Too many mods are on. Switch another off first.");
}

static md_widget mod_row(md_app *app, md_ui *ui, md_rect row, const md_shelved_mod *mod)
{
    bool was = md_settings_mod_is_on(&app->settings, mod->info.id), on = was;
    md_widget widget =
        mod->readable && !mod->set_aside
            ? md_switch_row(ui, row, mod->info.name, &on)
            : md_value_row(ui, row, mod->info.name, mod->readable ? "Second copy" : "No mod");
    if (mod->errors.errors)
        md_canvas_box(ui->canvas, (md_rect){row.x + 5, row.y + 9, 3, row.height - 18},
                      (md_box){.colour = MD_RED});
    if (on != was)
        switch_mod(app, mod, on);
    return widget;
}

static void list_depends(const md_mod_info *info, char *text, size_t size)
{
    size_t used = (size_t)snprintf(text, size, "%s%s%s%s%s", *info->version ? "Version " : "",
                                   info->version, *info->version && *info->author ? "  ·  " : "",
                                   *info->author ? "by " : "", info->author);
    for (uint32_t i = 0; i < info->depends.count && used < size; i++)
        used += (size_t)snprintf(text + used, size - used, "%s%s", i ? ", " : "  ·  needs ",
                                 info->depends.items[i]);
}

static void describe(md_ui *ui, md_rect area, const md_shelved_mod *mod)
{
    md_canvas *canvas = ui->canvas;
    md_rect panel = md_cut_top(&area, 150, MD_GAP);
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    md_rect head = md_cut_top(&panel, 30, 2);
    md_text_style name = md_figure_style(24, MD_ALIGN_LEFT);
    name.width = head.width - 100;
    md_text(canvas, md_rect_at(head, 0, 15), name, mod->info.name);
    draw_status(canvas, md_rect_at(head, head.width, 15), mod);
    char credits[512];
    list_depends(&mod->info, credits, sizeof credits);
    md_text(canvas, md_rect_at(md_cut_top(&panel, 18, 6), 0, 9),
            (md_text_style){.size = 13, .colour = MD_GREY, .width = panel.width}, credits);
    md_paragraph(canvas, panel, (md_text_style){.size = 15, .colour = MD_PALE},
                 mod->info.description);
    md_list_problems(ui, area, &mod->errors);
}

static void list_mods(md_app *app, md_ui *ui, md_rect area, uint32_t *selected)
{
    md_list_start_at(ui, 0);
    md_list list = md_list_begin(ui, area, app->shelf.count, 50);
    for (uint32_t i = list.first; i < list.end; i++)
        if (mod_row(app, ui, md_list_row(ui, &list, i), &app->shelf.mods[i]).focused)
            *selected = i;
    md_list_end(ui, &list);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    uint32_t *selected = state;
    md_page page = md_page_begin(ui, "Mods");
    if (app->shelf.count) {
        *selected = md_min_u32(*selected, app->shelf.count - 1);
        list_mods(app, ui, md_cut_left(&page.body, 360, MD_GAP), selected);
        describe(ui, page.body, &app->shelf.mods[*selected]);
    } else {
        char text[sizeof app->mods_folder.text + 80];
        snprintf(text, sizeof text,
                 "Drop a mod's zip on this window, or put its folder or zip here:\n%s",
                 app->mods_folder.text);
        md_blank(ui->canvas, page.body, "No mods yet", text);
    }
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    if (md_hint(ui, MD_NAV_AGAIN, app->shelf.count ? "Load again" : "Look again"))
        app->reload_wanted = true;
    if (app->shelf.count)
        md_footnote(ui, "Runs with mods rank apart. Folder: %s", app->mods_folder.text);
}

const md_screen md_screen_mods = {
    .name = "mods", .caption = "mods", .run = run, .open = open, .state_size = sizeof(uint32_t)};
