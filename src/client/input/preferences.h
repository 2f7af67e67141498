/* Between the settings and the controls. A binding is a line such as `bind.keys.fire = MouseLeft,
 * F` or `bind.pad.aim = stick`; docs/controls.md lists the names. */
#ifndef MD_CLIENT_INPUT_PREFERENCES_H
#define MD_CLIENT_INPUT_PREFERENCES_H

#include "client/input/seats.h"
#include "client/platform/window.h"
#include "profile/settings.h"

/* The defaults, with each line applied in turn. A line's keys are taken from any control that had
 * them. One that cannot be read changes nothing, and adds an error at its place in `file`. */
md_bindings md_bindings_of(const md_settings *settings, const char *file, md_errors *errors);
/* Afterwards md_bindings_of() gives these. Only what differs from the defaults has a line, and a
 * line that cannot be read stays unless its control has changed. */
void md_bindings_store(const md_bindings *bindings, md_settings *settings);

/* Takes the bindings and the options. `file` and `errors` may be null, to say nothing of bad lines.
 */
void md_seats_adopt(md_seats *seats, const md_settings *settings, const char *file,
                    md_errors *errors);
md_display md_display_of(const md_settings *settings);

#endif
