/* Bindings as lines of the settings file: "keys.fire = MouseLeft, F" or "pad.aim = stick". */
#ifndef MD_CLIENT_INPUT_BINDINGS_TEXT_H
#define MD_CLIENT_INPUT_BINDINGS_TEXT_H

#include "client/input/bindings.h"
#include "core/errors.h"

#define MD_BINDING_LINES (MD_KEYSET_COUNT * (MD_CONTROL_COUNT + 1))

typedef struct {
    char name[32];
    char value[64];
} md_binding_line;

/* `number` is below MD_BINDING_LINES. */
md_binding_line md_bindings_write(const md_bindings *bindings, uint32_t number);
/* Applies one line. Its keys are taken from any control that had them. If it cannot be read,
 * nothing changes, a warning is added to `errors` and the result is false. */
bool md_bindings_read(md_bindings *bindings, const char *name, const char *value, md_origin origin,
                      md_errors *errors);

#endif
