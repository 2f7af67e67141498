/* The values of options, to and from text. */
#include "profile/settings_lines.h"

#include "core/maths.h"
#include "core/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MOD_SEPARATORS ", "

static void *member(const md_settings *settings, const md_setting *row)
{
    return (char *)settings + row->offset;
}

const md_setting *md_setting_named(const char *name)
{
    for (uint32_t i = 0; i < md_setting_count; i++)
        if (strcmp(md_setting_table[i].name, name) == 0)
            return &md_setting_table[i];
    return NULL;
}

static int32_t within(const md_setting *row, int32_t value)
{
    return value < row->low ? row->low : value > row->high ? row->high : value;
}

int32_t md_setting_get(const md_settings *settings, const md_setting *row)
{
    const void *value = member(settings, row);
    switch (row->type) {
    case MD_SETTING_SWITCH:
        return *(const bool *)value;
    case MD_SETTING_CHOICE:
        return within(row, (int32_t)(*(const uint32_t *)value));
    case MD_SETTING_PERCENT:
        return within(row, (int32_t)lroundf(*(const float *)value * 100));
    default:
        return 0;
    }
}

void md_setting_set(md_settings *settings, const md_setting *row, int32_t value)
{
    void *place = member(settings, row);
    value = within(row, value);
    if (row->type == MD_SETTING_SWITCH)
        *(bool *)place = value != 0;
    else if (row->type == MD_SETTING_CHOICE)
        *(uint32_t *)place = (uint32_t)value;
    else if (row->type == MD_SETTING_PERCENT)
        *(float *)place = (float)value / 100;
}

static void print_size(const md_setting *row, const md_setting_size *value, char *text, size_t size)
{
    if (value->width == 0 || value->height == 0)
        snprintf(text, size, "auto");
    else
        snprintf(text, size, "%dx%d", within(row, (int32_t)value->width),
                 within(row, (int32_t)value->height));
}

void md_setting_print(const md_settings *settings, const md_setting *row, char *text, size_t size)
{
    if (row->choices)
        snprintf(text, size, "%s", row->choices[md_setting_get(settings, row)].word);
    else if (row->type == MD_SETTING_PERCENT)
        snprintf(text, size, "%d%%", md_setting_get(settings, row));
    else if (row->type == MD_SETTING_SIZE)
        print_size(row, member(settings, row), text, size);
    else
        snprintf(text, size, "%s", (const char *)member(settings, row));
}

void md_setting_describe(const md_setting *row, char *text, size_t size)
{
    if (row->type == MD_SETTING_PERCENT) {
        snprintf(text, size, "a whole percentage from %d%% to %d%%", row->low, row->high);
    } else if (row->type == MD_SETTING_SIZE) {
        snprintf(text, size, "auto, or a size such as 1280x720 with sides from %d to %d", row->low,
                 row->high);
    } else if (row->type == MD_SETTING_TEXT) {
        snprintf(text, size, "one line of text, of %d bytes at most", row->high);
    } else {
        size_t used = 0;
        for (int32_t i = 0; i <= row->high && used < size; i++)
            used += (size_t)snprintf(text + used, size - used, "%s%s",
                                     i == 0           ? ""
                                     : i == row->high ? " or "
                                                      : ", ",
                                     row->choices[i].word);
    }
}

/* These return -1 if the text is no such value. */

static int32_t choice_of(const md_setting *row, const char *text)
{
    static const char *const switch_words[] = {"no", "yes", "false", "true", "0", "1"};
    for (int32_t i = 0; i <= row->high; i++)
        if (strcasecmp(text, row->choices[i].word) == 0)
            return i;
    for (size_t i = 0; row->type == MD_SETTING_SWITCH && i < MD_COUNT(switch_words); i++)
        if (strcasecmp(text, switch_words[i]) == 0)
            return (int32_t)(i % 2);
    return -1;
}

/* Moves past the number and the spaces round it. */
static int32_t read_number(const md_setting *row, const char **text)
{
    char *end;
    long number = strtol(*text, &end, 10);
    bool fits = end > *text && number >= row->low && number <= row->high;
    *text = end + strspn(end, " ");
    return fits ? (int32_t)number : -1;
}

static int32_t percent_of(const md_setting *row, const char *text)
{
    int32_t number = read_number(row, &text);
    /* A bare 1 may as well mean all as a hundredth. */
    return strcmp(text, "%") == 0 || (*text == '\0' && number != 1) ? number : -1;
}

static bool parse_size(md_setting_size *size, const md_setting *row, const char *text)
{
    if (strcasecmp(text, "auto") == 0) {
        *size = (md_setting_size){0, 0};
        return true;
    }
    int32_t width = read_number(row, &text);
    size_t sign = *text == 'x' || *text == 'X' ? 1 : strncmp(text, "×", 2) == 0 ? 2 : 0;
    text += sign;
    int32_t height = read_number(row, &text);
    if (!sign || width < 0 || height < 0 || *text)
        return false;
    *size = (md_setting_size){(uint32_t)width, (uint32_t)height};
    return true;
}

static bool parse(md_settings *settings, const md_setting *row, const char *text)
{
    if (row->type == MD_SETTING_SIZE)
        return parse_size(member(settings, row), row, text);
    if (row->type == MD_SETTING_TEXT) {
        bool fits = strlen(text) <= (size_t)row->high && md_utf8_is_plain(text);
        if (fits)
            memmove(member(settings, row), text, strlen(text) + 1);
        return fits;
    }
    int32_t value = row->choices ? choice_of(row, text) : percent_of(row, text);
    if (value >= 0)
        md_setting_set(settings, row, value);
    return value >= 0;
}

bool md_setting_parse(md_settings *settings, const md_setting *row, const char *text,
                      md_origin origin, md_errors *errors)
{
    if (parse(settings, row, text))
        return true;
    char accepted[200];
    md_setting_describe(row, accepted, sizeof accepted);
    md_error_at(errors, origin, "%s cannot be \"%s\"", row->name, text);
    md_error_fix(errors, "Write %s.", accepted);
    return false;
}

void md_settings_reset(md_settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (uint32_t i = 0; i < md_setting_count; i++)
        parse(settings, &md_setting_table[i], md_setting_table[i].initial);
}

/* `binding_count` if there is none. */
static uint32_t place_of_binding(const md_settings *settings, const char *action)
{
    uint32_t place = 0;
    while (place < settings->binding_count && strcmp(settings->bindings[place].action, action) != 0)
        place++;
    return place;
}

const md_binding_text *md_settings_binding(const md_settings *settings, const char *action)
{
    uint32_t place = place_of_binding(settings, action);
    return place < settings->binding_count ? &settings->bindings[place] : NULL;
}

bool md_settings_bind(md_settings *settings, const char *action, const char *text)
{
    uint32_t place = place_of_binding(settings, action);
    md_binding_text *slot = settings->bindings + place;
    if (!text) {
        if (place < settings->binding_count)
            memmove(slot, slot + 1, (--settings->binding_count - place) * sizeof *slot);
        return true;
    }
    md_binding_text binding = {.line = place < settings->binding_count ? slot->line : 0};
    size_t length = strspn(action, "abcdefghijklmnopqrstuvwxyz0123456789_.-");
    if (length == 0 || action[length] || length >= sizeof binding.action ||
        strlen(text) >= sizeof binding.text || place == MD_MAX_BINDINGS)
        return false;
    memcpy(binding.action, action, length + 1);
    memcpy(binding.text, text, strlen(text) + 1);
    *slot = binding;
    settings->binding_count += place == settings->binding_count;
    return true;
}

/* Copies the next id of a list and moves past it. False at the end. */
static bool next_mod(const char **list, char id[MD_SETTING_TEXT_SIZE])
{
    *list += strspn(*list, MOD_SEPARATORS);
    size_t length = strcspn(*list, MOD_SEPARATORS);
    memcpy(id, *list, length);
    id[length] = '\0';
    *list += length;
    return length > 0;
}

bool md_settings_mod_is_on(const md_settings *settings, const char *id)
{
    char each[MD_SETTING_TEXT_SIZE];
    for (const char *list = settings->mods; next_mod(&list, each);)
        if (strcmp(each, id) == 0)
            return true;
    return false;
}

bool md_settings_switch_mod(md_settings *settings, const char *id, bool on)
{
    if (md_settings_mod_is_on(settings, id) == on)
        return true;
    md_bytes mods = {0};
    md_bytes_put(&mods, "", 0);
    char each[MD_SETTING_TEXT_SIZE];
    for (const char *list = settings->mods; next_mod(&list, each);)
        if (strcmp(each, id) != 0)
            md_bytes_print(&mods, "%s%s", mods.size ? ", " : "", each);
    if (on)
        md_bytes_print(&mods, "%s%s", mods.size ? ", " : "", id);
    bool fits = mods.size < sizeof settings->mods;
    if (fits)
        memcpy(settings->mods, mods.data, mods.size + 1);
    free(mods.data);
    return fits;
}

void md_settings_carry_mods(md_settings *settings, const md_settings *before,
                            const md_settings *after)
{
    char id[MD_SETTING_TEXT_SIZE];
    for (const char *list = before->mods; next_mod(&list, id);)
        if (!md_settings_mod_is_on(after, id))
            md_settings_switch_mod(settings, id, false);
    for (const char *list = after->mods; next_mod(&list, id);)
        if (!md_settings_mod_is_on(before, id))
            md_settings_switch_mod(settings, id, true);
}
