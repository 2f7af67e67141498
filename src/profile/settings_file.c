/* Loads the settings file, and saves by editing it as a person would: a value at a time. */
#include "core/memory.h"
#include "core/nearest.h"
#include "profile/settings_lines.h"
#include "profile/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "settings.txt"
#define VERSION 1
#define MOST_BYTES (1u << 20)
#define LOCK_WAIT_MS 250
#define SAMPLE_BINDING MD_BIND_PREFIX "keys.reload = R, Q"

typedef struct {
    const char *path;
    md_errors *errors;
    md_settings *settings;
    long version;
} reader;

static bool apply_version(reader *r, const md_settings_line *line, md_origin origin)
{
    char *end;
    long version = strtol(line->value, &end, 10);
    if (*end || version < 1) {
        md_error_at(r->errors, origin, "version cannot be \"%s\"", line->value);
        md_error_fix(r->errors, "Write version = %d.", VERSION);
        return false;
    }
    r->version = version;
    if (version > VERSION) {
        md_warning_at(r->errors, origin, "these settings are from a newer version of Madder");
        md_error_fix(r->errors,
                     "They apply as far as this one knows them, and it saves no change.");
    }
    return true;
}

static bool apply_binding(reader *r, const md_settings_line *line, md_origin origin)
{
    const char *action = line->key + strlen(MD_BIND_PREFIX);
    md_settings *settings = r->settings;
    if (!md_settings_bind(settings, action, line->value)) {
        md_error_at(r->errors, origin, "%s cannot be bound like this", line->key);
        md_error_fix(r->errors,
                     "Name a control, as in %s. There is room for %d, with %zu bytes each.",
                     SAMPLE_BINDING, MD_MAX_BINDINGS, sizeof settings->bindings->text - 1);
        return false;
    }
    settings->bindings[md_settings_binding(settings, action) - settings->bindings].line =
        line->number;
    return true;
}

static void report_unknown(const reader *r, const md_settings_line *line, md_origin origin)
{
    md_nearest nearest = {.typed = line->key};
    for (uint32_t i = 0; i < md_setting_count; i++)
        md_nearest_offer(&nearest, md_setting_table[i].name);
    md_error_at(r->errors, origin, "there is no option \"%s\"", line->key);
    md_error_fix(r->errors, "Remove the line, or start it with #.");
    md_error_guess(r->errors, nearest.best, nearest.edits <= MD_SLIP_EDITS);
}

/* True if the line set something. */
static bool apply(reader *r, const md_settings_line *line)
{
    md_origin origin = {r->path, line->number};
    if (line->fault) {
        md_error_at(r->errors, origin, "%s", line->fault);
        md_error_fix(r->errors, "%s", line->fix);
        return false;
    }
    if (!line->key[0])
        return false;
    if (strcmp(line->key, "version") == 0)
        return apply_version(r, line, origin);
    if (strncmp(line->key, MD_BIND_PREFIX, strlen(MD_BIND_PREFIX)) == 0)
        return apply_binding(r, line, origin);
    const md_setting *row = md_setting_named(line->key);
    if (!row)
        report_unknown(r, line, origin);
    return row && md_setting_parse(r->settings, row, line->value, origin, r->errors);
}

/* Where the number of the line that last set this key is kept; null if that is of no interest. */
static const uint32_t *line_that_set(const char *key, const md_settings *settings,
                                     const uint32_t *rows)
{
    const md_setting *row = md_setting_named(key);
    if (row)
        return &rows[row - md_setting_table];
    size_t prefix = strlen(MD_BIND_PREFIX);
    bool binds = strncmp(key, MD_BIND_PREFIX, prefix) == 0;
    const md_binding_text *binding = binds ? md_settings_binding(settings, key + prefix) : NULL;
    return binding ? &binding->line : NULL;
}

static void read_text(reader *r, const md_bytes *text)
{
    uint32_t *rows = md_needed(calloc(md_setting_count, sizeof *rows));
    for (md_settings_line line = {.next = (const char *)text->data};
         md_settings_next_line(&line);) {
        const uint32_t *known = line_that_set(line.key, r->settings, rows);
        uint32_t earlier = known ? *known : 0;
        if (!apply(r, &line))
            continue;
        const md_setting *row = md_setting_named(line.key);
        if (row)
            rows[row - md_setting_table] = line.number;
        if (earlier) {
            md_warning_at(r->errors, (md_origin){r->path, line.number},
                          "%s is also set on line %u, and this later line counts", line.key,
                          earlier);
            md_error_fix(r->errors, "Remove one of them.");
        }
    }
    free(rows);
}

void md_settings_load(md_settings_file *file, const char *path, md_settings *settings,
                      md_errors *errors)
{
    md_path own = md_user_file(MD_FOLDER_CONFIG, FILE_NAME);
    if (path && !md_path_with_suffix(&own, path, ""))
        own = (md_path){""};
    file->path = own;
    md_settings_reset(settings);
    md_bytes text = {0};
    md_encoding encoding;
    int error = md_text_file_read(own.text, MOST_BYTES, &text, &encoding);
    if (!error) {
        read_text(&(reader){own.text, errors, settings, VERSION}, &text);
    } else if (error != ENOENT && error != ENOTDIR) {
        md_error_at(errors, (md_origin){own.text, 0}, "the settings cannot be read: %s",
                    md_file_trouble(error));
        md_error_fix(
            errors,
            "The defaults apply, and no change is saved until you mend the file or move it away.");
    }
    free(text.data);
    file->known = *settings;
}

static void put_line(md_bytes *out, const char *key, const char *value, const char *line_break)
{
    md_bytes_print(out, "%s =%s", key, *value ? " " : "");
    md_settings_put_value(out, value);
    md_bytes_print(out, "%s", line_break);
}

static void put_option(md_bytes *out, const md_settings *settings, const md_setting *row)
{
    char text[MD_SETTING_TEXT_SIZE];
    md_bytes_print(out, "\n# %s\n", row->help);
    if (row->type != MD_SETTING_TEXT) {
        md_setting_describe(row, text, sizeof text);
        md_bytes_print(out, "# Write %s. Default: %s.\n", text, row->initial);
    }
    md_setting_print(settings, row, text, sizeof text);
    put_line(out, row->name, text, "\n");
}

static md_path key_of_binding(const md_binding_text *binding)
{
    md_path key;
    md_path_with_suffix(&key, MD_BIND_PREFIX, binding->action);
    return key;
}

static void put_whole_file(md_bytes *out, const md_settings *settings)
{
    md_bytes_print(
        out,
        "# Madder's settings. The game reads them when it starts. It rewrites only the values\n"
        "# that you change in its menus, so your comments stay. Remove a line for its default.\n"
        "version = %d\n",
        VERSION);
    for (uint32_t i = 0; i < md_setting_count; i++) {
        const md_setting *row = &md_setting_table[i];
        if (i == 0 || row->group != row[-1].group)
            md_bytes_print(out, "\n### %s\n", md_setting_group_labels[row->group]);
        put_option(out, settings, row);
    }
    md_bytes_print(out,
                   "\n### Bindings\n\n"
                   "# A line for each control that you rebind, such as:\n# " SAMPLE_BINDING "\n");
    for (uint32_t i = 0; i < settings->binding_count; i++)
        put_line(out, key_of_binding(&settings->bindings[i]).text, settings->bindings[i].text,
                 "\n");
}

/* Replaces the text from `from` up to `to`. */
static void splice(md_bytes *text, const char *from, const char *to, const md_bytes *with)
{
    md_bytes result = {0};
    md_bytes_put(&result, text->data, (size_t)(from - (const char *)text->data));
    if (with->size)
        md_bytes_put(&result, with->data, with->size);
    md_bytes_put(&result, to, strlen(to));
    free(text->data);
    *text = result;
}

/* Finds the line that decides `key`: the last good one. */
static bool find_line(const md_bytes *text, const char *key, md_settings_line *found)
{
    md_settings scratch = {0};
    md_errors ignored = {0};
    reader r = {NULL, &ignored, &scratch, VERSION};
    found->number = 0;
    for (md_settings_line line = {.next = (const char *)text->data}; md_settings_next_line(&line);)
        if (strcmp(line.key, key) == 0 && apply(&r, &line))
            *found = line;
    md_errors_free(&ignored);
    return found->number != 0;
}

static void append_line(md_bytes *text, const char *key, const char *value)
{
    const char *line_break = strstr((const char *)text->data, "\r\n") ? "\r\n" : "\n";
    if (text->size && !strchr("\r\n", text->data[text->size - 1]))
        md_bytes_print(text, "%s", line_break);
    put_line(text, key, value, line_break);
}

static void set_key(md_bytes *text, const char *key, const char *value)
{
    md_settings_line line;
    if (!find_line(text, key, &line)) {
        append_line(text, key, value);
        return;
    }
    md_bytes spelled = {0};
    md_bytes_put(&spelled, " ", line.value_start == line.value_end && line.value_start[-1] == '=');
    md_settings_put_value(&spelled, value);
    md_bytes_put(&spelled, " ", *line.value_end == '#');
    splice(text, line.value_start, line.value_end, &spelled);
    free(spelled.data);
}

/* A line that carries a comment is turned into one. */
static void remove_key(md_bytes *text, const char *key)
{
    md_settings_line line;
    while (find_line(text, key, &line)) {
        const char *comment = memchr(line.value_end, '#', (size_t)(line.end - line.value_end));
        splice(text, line.start, comment ? comment : line.next, &(md_bytes){0});
    }
}

/* Makes in `text` the changes that lead from `before` to `after`. Returns how many there are, and
 * only counts them if `text` is null. */
static uint32_t edit(md_bytes *text, const md_settings *before, const md_settings *after)
{
    uint32_t changes = 0;
    for (uint32_t i = 0; i < md_setting_count; i++) {
        char old[MD_SETTING_TEXT_SIZE], new[MD_SETTING_TEXT_SIZE];
        md_setting_print(before, &md_setting_table[i], old, sizeof old);
        md_setting_print(after, &md_setting_table[i], new, sizeof new);
        bool differs = strcmp(old, new) != 0;
        changes += differs;
        if (differs && text)
            set_key(text, md_setting_table[i].name, new);
    }
    for (uint32_t i = 0; i < before->binding_count; i++) {
        bool gone = !md_settings_binding(after, before->bindings[i].action);
        changes += gone;
        if (gone && text)
            remove_key(text, key_of_binding(&before->bindings[i]).text);
    }
    for (uint32_t i = 0; i < after->binding_count; i++) {
        const md_binding_text *new = &after->bindings[i];
        const md_binding_text *old = md_settings_binding(before, new->action);
        bool differs = !old || strcmp(old->text, new->text) != 0;
        changes += differs;
        if (differs && text)
            set_key(text, key_of_binding(new).text, new->text);
    }
    return changes;
}

/* False if the text is of a newer version. */
static bool merge(md_bytes *text, const md_settings *known, const md_settings *settings)
{
    md_settings on_disk, before = *known, after = *settings;
    md_errors ignored = {0};
    reader r = {NULL, &ignored, &on_disk, VERSION};
    md_settings_reset(&on_disk);
    read_text(&r, text);
    md_errors_free(&ignored);
    if (r.version > VERSION)
        return false;
    /* The mods are one line but many choices, some of which may be another copy's. */
    memcpy(before.mods, on_disk.mods, sizeof before.mods);
    memcpy(after.mods, on_disk.mods, sizeof after.mods);
    md_settings_carry_mods(&after, known, settings);
    edit(text, &before, &after);
    return true;
}

/* Null, or why not. */
static const char *save_locked(const md_settings_file *file, const md_settings *settings)
{
    md_bytes text = {0};
    md_encoding encoding = MD_ENCODING_UTF8;
    int error = md_text_file_read(file->path.text, MOST_BYTES, &text, &encoding);
    const char *trouble = NULL;
    if (error == ENOENT)
        put_whole_file(&text, settings);
    else if (error)
        trouble = md_file_trouble(error);
    else if (!merge(&text, &file->known, settings))
        trouble = "the file is from a newer version of Madder";
    if (!trouble) {
        error = md_text_file_replace(file->path.text, &text, encoding);
        trouble = error ? md_file_trouble(error) : NULL;
    }
    free(text.data);
    return trouble;
}

bool md_settings_save(md_settings_file *file, const md_settings *settings, md_errors *errors)
{
    const char *path = file->path.text;
    bool changed = edit(NULL, &file->known, settings) > 0;
    if (!changed && access(path, F_OK) == 0)
        return true;
    int lock;
    int error = md_file_lock(path, LOCK_WAIT_MS, &lock);
    const char *trouble = error ? md_file_trouble(error) : save_locked(file, settings);
    if (!error)
        close(lock);
    if (!trouble || !changed) {
        file->known = *settings;
        return true;
    }
    md_error_at(errors, (md_origin){path[0] ? path : NULL, 0}, "the settings cannot be saved: %s",
                trouble);
    md_error_fix(errors, "Your changes last until you quit. The file is as it was.");
    return false;
}
