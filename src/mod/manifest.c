/* mod.json. */
#include "mod/package.h"

#include "defs/fields.h"

#include <jansson.h>
#include <string.h>

#define FORMAT 1
#define MAX_DEPENDS 256

typedef struct {
    md_package *package;
    const char *file, *text;
    md_arena *arena;
    md_errors *errors;
} manifest;

/* Jansson keeps no positions, so this looks for the key in the text. */
static md_origin origin_of(const manifest *m, const char *key)
{
    const char *place = strstr(m->text, md_arena_format(m->arena, "\"%.64s\"", key));
    md_origin origin = {m->file, 1};
    for (const char *each = m->text; place && each < place; each++)
        origin.line += *each == '\n';
    return origin;
}

static const char *id_in(const manifest *m, const json_t *value)
{
    const char *text = json_string_value(value);
    return text && md_is_snake_case(text) ? md_arena_text(m->arena, text, strlen(text)) : NULL;
}

static void read_depends(const manifest *m, const json_t *list)
{
    size_t count = json_array_size(list);
    bool valid = !list || (json_is_array(list) && count <= MAX_DEPENDS);
    char **ids = md_arena_alloc(m->arena, count, sizeof *ids);
    for (size_t i = 0; valid && i < count; i++) {
        ids[i] = (char *)id_in(m, json_array_get(list, i));
        valid = ids[i] != NULL;
    }
    m->package->depends_origin = origin_of(m, "depends");
    m->package->info.depends = (md_texts){(const char **)ids, valid ? (uint32_t)count : 0};
    if (!valid) {
        md_error_at(m->errors, m->package->depends_origin, "\"depends\" is no list of mods' ids");
        md_error_fix(m->errors, "Write it as \"depends\": [\"base\"].");
    }
}

static void check_keys(const manifest *m, json_t *root)
{
    static const md_word texts[] = {{.name = "name"},    {.name = "version"},
                                    {.name = "author"},  {.name = "description"},
                                    {.name = "license"}, {.name = NULL}};
    static const md_word others[] = {
        {.name = "format"}, {.name = "id"}, {.name = "depends"}, {.name = NULL}};
    for (void *entry = json_object_iter(root); entry && m->errors->kept < MD_MAX_ERRORS;
         entry = json_object_iter_next(root, entry)) {
        const char *key = json_object_iter_key(entry);
        bool is_text = md_word_find(texts, key) >= 0;
        if (is_text && !json_is_string(json_object_iter_value(entry))) {
            md_error_at(m->errors, origin_of(m, key), "\"%s\" is no text", key);
            md_error_fix(m->errors, "Put its value in double quotes.");
        } else if (!is_text && md_word_find(others, key) < 0) {
            md_nearest nearest = {.typed = key};
            md_offer_words(&nearest, others);
            md_offer_words(&nearest, texts);
            md_error_at(m->errors, origin_of(m, key), "unknown field \"%.64s\"", key);
            md_suggest(m->errors, &nearest);
        }
    }
}

static const char *text_of(const manifest *m, const json_t *root, const char *key,
                           const char *otherwise)
{
    const char *text = json_string_value(json_object_get(root, key));
    return text && text[0] ? md_arena_text(m->arena, text, strlen(text)) : otherwise;
}

static void read_texts(const manifest *m, const json_t *root)
{
    md_mod_info *info = &m->package->info;
    info->path = m->package->path;
    info->name = text_of(m, root, "name", info->id);
    info->version = text_of(m, root, "version", "");
    info->author = text_of(m, root, "author", "");
    info->description = text_of(m, root, "description", "");
}

static void read_fields(const manifest *m, json_t *root)
{
    const json_t *format = json_object_get(root, "format");
    if (format && json_number_value(format) != FORMAT) {
        md_error_at(m->errors, origin_of(m, "format"), "\"format\" is not one that Madder reads");
        md_error_fix(m->errors, "Use the number %d. A mod in a later format needs a newer Madder.",
                     FORMAT);
        return;
    }
    check_keys(m, root);
    m->package->id_origin = origin_of(m, "id");
    m->package->info.id = id_in(m, json_object_get(root, "id"));
    if (!m->package->info.id) {
        md_error_at(m->errors, m->package->id_origin, "\"id\" is missing or not snake_case");
        md_error_fix(m->errors, MD_SNAKE_CASE_FIX);
    }
    read_texts(m, root);
    read_depends(m, json_object_get(root, "depends"));
}

bool md_manifest_read(md_package *package, md_arena *arena, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    manifest m = {
        package, md_package_file(package, "mod.json", arena),
        md_package_read(package, "mod.json", (md_origin){package->path, 0}, arena, errors), arena,
        errors};
    if (!m.text)
        return false;
    json_error_t failure;
    json_t *root = json_loads(m.text, JSON_REJECT_DUPLICATES, &failure);
    if (json_is_object(root)) {
        read_fields(&m, root);
    } else {
        md_origin origin = {m.file, !root && failure.line > 0 ? (uint32_t)failure.line : 1};
        md_error_at(errors, origin, "%s", root ? "this is no JSON object" : failure.text);
        md_error_fix(errors, "Write it as {\"id\": \"my_mod\", \"name\": \"My mod\", "
                             "\"version\": \"1.0\", \"depends\": [\"base\"]}");
    }
    json_decref(root);
    return errors->errors == earlier_errors;
}
