/* The syntax of the settings file, and the words about values that its errors and comments share.
 * Private to this layer. */
#ifndef MD_PROFILE_SETTINGS_LINES_H
#define MD_PROFILE_SETTINGS_LINES_H

#include "profile/settings.h"
#include "profile/text_file.h"

#define MD_BIND_PREFIX "bind."

/* One line: `key = value  # comment`. Its pointers are into the text that it was read from. */
typedef struct {
    const char *start, *end, *next;      /* the line's break lies between `end` and `next` */
    const char *value_start, *value_end; /* with its quotes */
    uint32_t number;
    char key[64];                     /* in lower case; empty on a line that sets nothing */
    char value[MD_SETTING_TEXT_SIZE]; /* without quotes */
    const char *fault, *fix;          /* null unless the line is malformed */
} md_settings_line;

/* Starts from {.next = text}, and reads the next line. False at the end of the text. */
bool md_settings_next_line(md_settings_line *line);
/* Appends a value, in quotes if it needs them to be read back the same. What no line can hold,
 * such as a line break, becomes a space. */
void md_settings_put_value(md_bytes *out, const char *value);

/* What a row accepts, such as "off, less or full". */
void md_setting_describe(const md_setting *row, char *text, size_t size);
/* Switches in `settings` the mods that differ between `before` and `after`, and no others. */
void md_settings_carry_mods(md_settings *settings, const md_settings *before,
                            const md_settings *after);

#endif
