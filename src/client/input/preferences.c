#include "client/input/preferences.h"

#include "client/input/key_names.h"
#include "core/nearest.h"

#include <string.h>
#include <strings.h>

/* Each set has a line for each control, and then one for its aim scheme. */
#define AIM_LINE MD_CONTROL_COUNT
#define LINES_PER_SET (MD_CONTROL_COUNT + 1)
#define LINE_COUNT (MD_KEYSET_COUNT * LINES_PER_SET)
#define SEPARATORS ", \t"

_Static_assert(LINE_COUNT <= MD_MAX_BINDINGS, "the settings hold every line");

static const char *const scheme_names[MD_AIM_SCHEME_COUNT] = {"mouse", "stick", "turn",
                                                              "automatic"};

static md_keyset set_of(uint32_t line)
{
    return (md_keyset)(line / LINES_PER_SET);
}

static md_control control_of(uint32_t line)
{
    return (md_control)(line % LINES_PER_SET);
}

static md_binding_text line_of(const md_bindings *bindings, uint32_t number)
{
    static const char *const set_names[MD_KEYSET_COUNT] = {"keys", "keys2", "pad"};
    const md_keyset_bindings *set = &bindings->sets[set_of(number)];
    md_control control = control_of(number);
    md_binding_text line = {0};
    snprintf(line.action, sizeof line.action, "%s.%s", set_names[set_of(number)],
             control == AIM_LINE ? "aim" : md_control_name(control));
    if (control == AIM_LINE) {
        snprintf(line.text, sizeof line.text, "%s", scheme_names[set->aim]);
        return line;
    }
    for (uint32_t i = 0; i < MD_KEYS_PER_CONTROL && set->keys[control][i]; i++) {
        size_t used = strlen(line.text);
        snprintf(line.text + used, sizeof line.text - used, "%s%s", i ? ", " : "",
                 md_key_name(set->keys[control][i]).text);
    }
    return line;
}

typedef struct {
    md_bindings *bindings;
    md_origin origin;
    md_errors *errors;
} reader;

/* LINE_COUNT, with an error, if there is no such line. */
static uint32_t read_name(const reader *r, const char *name)
{
    md_binding_text lines[LINE_COUNT];
    for (uint32_t number = 0; number < LINE_COUNT; number++) {
        lines[number] = line_of(r->bindings, number);
        if (strcmp(name, lines[number].action) == 0)
            return number;
    }
    md_nearest nearest = {.typed = name};
    for (uint32_t number = 0; number < LINE_COUNT; number++)
        md_nearest_offer(&nearest, lines[number].action);
    md_error_at(r->errors, r->origin, "there is no control called \"%s\"", name);
    md_error_fix(r->errors, "Did you mean \"bind.%s\"?", nearest.best);
    return LINE_COUNT;
}

static void read_scheme(const reader *r, md_keyset set, const char *text)
{
    for (md_aim_scheme aim = 0; aim < MD_AIM_SCHEME_COUNT; aim++) {
        if (md_keyset_can_aim(set, aim) && strcasecmp(text, scheme_names[aim]) == 0) {
            r->bindings->sets[set].aim = aim;
            return;
        }
    }
    md_error_at(r->errors, r->origin, "\"%s\" is no way to aim with this device", text);
    md_error_fix(r->errors, "Write %sstick, turn or automatic.",
                 md_keyset_can_aim(set, MD_AIM_MOUSE) ? "mouse, " : "");
}

static void suggest_key(const reader *r, md_keyset set, const char *word)
{
    md_key_label names[MD_KEY_COUNT];
    md_nearest nearest = {.typed = word};
    for (md_key key = MD_KEY_A; key < MD_KEY_COUNT; key++) {
        names[key] = md_key_name(key);
        if (md_keyset_can_bind(set, key))
            md_nearest_offer(&nearest, names[key].text);
    }
    md_error_fix(r->errors, "Name it as on a US keyboard, or bind it under Controls in the game.");
    if (strlen(word) > (size_t)MD_SLIP_EDITS * 2 && nearest.edits <= MD_SLIP_EDITS)
        md_error_guess(r->errors, nearest.best, true);
}

/* MD_KEY_NONE, with an error, if the set has no such key. */
static md_key read_key(const reader *r, md_keyset set, const char *word)
{
    md_key key = md_key_named(word);
    if (md_keyset_can_bind(set, key))
        return key;
    if (key) {
        md_error_at(r->errors, r->origin, "\"%s\" cannot be bound here", word);
        md_error_fix(r->errors, "Use a key of this device. Escape, F11, Start and the system's "
                                "keys are kept.");
    } else {
        md_error_at(r->errors, r->origin, "there is no key called \"%s\"", word);
        suggest_key(r, set, word);
    }
    return MD_KEY_NONE;
}

static void read_keys(const reader *r, md_keyset set, md_control control, md_binding_text line)
{
    md_keyset_bindings changed = r->bindings->sets[set];
    memset(changed.keys[control], 0, sizeof changed.keys[control]);
    char *rest = NULL;
    for (char *word = strtok_r(line.text, SEPARATORS, &rest); word;
         word = strtok_r(NULL, SEPARATORS, &rest)) {
        md_key key = read_key(r, set, word);
        if (!key)
            return;
        if (changed.keys[control][MD_KEYS_PER_CONTROL - 1]) {
            md_error_at(r->errors, r->origin, "a control has %d keys at most", MD_KEYS_PER_CONTROL);
            md_error_fix(r->errors, "Remove \"%s\".", word);
            return;
        }
        md_bind(&changed, control, MD_KEYS_PER_CONTROL - 1, key);
    }
    r->bindings->sets[set] = changed;
}

static void read_line(const reader *r, const md_binding_text *line)
{
    uint32_t number = read_name(r, line->action);
    if (number == LINE_COUNT)
        return;
    if (control_of(number) == AIM_LINE)
        read_scheme(r, set_of(number), line->text);
    else
        read_keys(r, set_of(number), control_of(number), *line);
}

md_bindings md_bindings_of(const md_settings *settings, const char *file, md_errors *errors)
{
    md_bindings bindings = md_default_bindings();
    md_errors unheard = {0};
    for (uint32_t i = 0; i < settings->binding_count; i++) {
        const md_binding_text *line = &settings->bindings[i];
        read_line(&(reader){&bindings, {file, line->line}, errors ? errors : &unheard}, line);
    }
    md_errors_free(&unheard);
    return bindings;
}

/* So it is with one that spells out the default, and with one that cannot be read. */
static bool changes_nothing(const md_binding_text *line)
{
    md_bindings defaults = md_default_bindings(), changed = defaults;
    md_errors unheard = {0};
    read_line(&(reader){.bindings = &changed, .errors = &unheard}, line);
    md_errors_free(&unheard);
    return memcmp(&changed, &defaults, sizeof changed) == 0;
}

/* No key is then on two lines, so the order of the lines does not matter. */
void md_bindings_store(const md_bindings *bindings, md_settings *settings)
{
    md_bindings defaults = md_default_bindings();
    for (uint32_t number = 0; number < LINE_COUNT; number++) {
        md_binding_text line = line_of(bindings, number);
        const md_binding_text *old = md_settings_binding(settings, line.action);
        if (strcmp(line.text, line_of(&defaults, number).text) != 0)
            md_settings_bind(settings, line.action, line.text);
        else if (old && !changes_nothing(old))
            md_settings_bind(settings, line.action, NULL);
    }
}

void md_seats_adopt(md_seats *seats, const md_settings *settings, const char *file,
                    md_errors *errors)
{
    seats->bindings = md_bindings_of(settings, file, errors);
    seats->options = (md_input_options){
        .dead_zones = {settings->inner_dead_zone, 1 - settings->outer_dead_zone},
        .aim_assist = settings->aim_assist,
        .rumble = settings->rumble,
        .toggle_fire = settings->trigger == MD_TRIGGER_MODE_TOGGLE,
        .swap_needs_key = settings->swap_needs_key,
    };
}

md_display md_display_of(const md_settings *settings)
{
    static const md_display_mode modes[] = {
        [MD_WINDOW_MODE_WINDOWED] = MD_DISPLAY_WINDOW,
        [MD_WINDOW_MODE_BORDERLESS] = MD_DISPLAY_BORDERLESS,
        [MD_WINDOW_MODE_FULLSCREEN] = MD_DISPLAY_EXCLUSIVE,
    };
    return (md_display){modes[settings->window_mode],
                        {settings->size.width, settings->size.height},
                        settings->vsync};
}
