/* The names of keys in the settings file. They name places, so they are the same on any layout. */
#ifndef MD_CLIENT_INPUT_KEY_NAMES_H
#define MD_CLIENT_INPUT_KEY_NAMES_H

#include "client/platform/input.h"

/* Every key has one: "W", "LeftShift", "MouseLeft", "RightTrigger", or at the least "Key135". */
md_key_label md_key_name(md_key key);
/* In any case of letters. MD_KEY_NONE if there is no such name. */
md_key md_key_named(const char *name);

#endif
