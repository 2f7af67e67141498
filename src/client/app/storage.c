/* Between the settings and what they govern, and their saving. */
#include "client/app/app.h"

#include "client/input/preferences.h"

void md_app_apply_settings(md_app *app)
{
    md_seats_adopt(&app->seats, &app->settings, NULL, NULL);
}

void md_app_keep_bindings(md_app *app)
{
    md_bindings_store(&app->seats.bindings, &app->settings);
}

void md_app_load_settings(md_app *app)
{
    if (app->desc.transient)
        md_settings_reset(&app->settings);
    else
        md_settings_load(&app->settings_file, NULL, &app->settings, &app->notices);
    md_seats_adopt(&app->seats, &app->settings, app->settings_file.path.text, &app->notices);
}

static void tell(md_app *app, const md_errors *trouble)
{
    md_errors_print(trouble, stderr);
    for (uint32_t i = 0; i < trouble->kept; i++) {
        md_toast(&app->toasts, "%s", trouble->items[i].message);
        if (trouble->items[i].fix[0])
            md_toast(&app->toasts, "%s", trouble->items[i].fix);
    }
}

void md_app_save_settings(md_app *app)
{
    md_errors trouble = {0};
    bool saved =
        app->desc.transient || md_settings_save(&app->settings_file, &app->settings, &trouble);
    /* It is tried again at every turn, and the trouble is told once. */
    if (!app->settings_unsaved)
        tell(app, &trouble);
    app->settings_unsaved = !saved;
    md_errors_free(&trouble);
}

bool md_app_save(md_app *app)
{
    md_errors trouble = {0};
    md_app_save_settings(app);
    bool saved = !app->desc.transient && md_profile_save(app->profile, &trouble);
    if (saved && md_app_file_recordings(app))
        md_profile_save(app->profile, &trouble);
    tell(app, &trouble);
    md_errors_free(&trouble);
    return saved;
}
