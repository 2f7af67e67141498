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

void md_app_save(md_app *app)
{
    if (app->desc.transient)
        return;
    md_errors trouble = {0};
    md_settings_save(&app->settings_file, &app->settings, &trouble);
    md_profile_save(app->profile, &trouble);
    /* Saving is tried again and again, and the same trouble is told once. */
    bool troubled = trouble.kept > 0;
    if (troubled && !app->troubled) {
        md_errors_print(&trouble, stderr);
        for (uint32_t i = 0; i < trouble.kept; i++)
            md_toast(&app->toasts, "%s", trouble.items[i].message);
    }
    app->troubled = troubled;
    md_errors_free(&trouble);
}
