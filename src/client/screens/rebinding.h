/* The box that waits for a key, over the controls screen. */
#ifndef MD_CLIENT_SCREENS_REBINDING_H
#define MD_CLIENT_SCREENS_REBINDING_H

#include "client/screens/screens.h"

/* One place among the keys of a control. */
typedef struct {
    md_keyset set;
    md_control control;
    uint32_t place;
} md_slot;

static inline md_key md_slot_key(const md_app *app, md_slot slot)
{
    return app->seats.bindings.sets[slot.set].keys[slot.control][slot.place];
}

static inline const char *md_slot_title(const md_app *app, md_slot slot)
{
    return md_control_title(slot.control, app->seats.bindings.sets[slot.set].aim);
}

static inline md_pad_family md_family_in_use(const md_app *app)
{
    const md_device_state *pad = md_pad_in_use(&app->seats);
    return pad ? pad->family : MD_FAMILY_XBOX;
}

/* Binds the next key that is pressed there, and tells what became of any control that had it. */
void md_ask_for_key(md_app *app, md_slot slot);

#endif
