/* mod.json. */
#include "mod/package.h"

#include "defs/fields.h"
#include "mod/version.h"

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

/* Jansson keeps no positions, so these look in the text. Null if the key is written oddly. */
static const char *place_of_key(const manifest *m, const char *key)
{
    const char *quoted = md_arena_format(m->arena, "\"%.64s\"", key);
    const char *place = m->text;
    while ((place = strstr(place, quoted))) {
        place += strlen(quoted);
        if (place[strspn(place, " \t\n")] == ':')
            break;
    }
    return place;
}

static md_origin origin_at(const manifest *m, const char *place)
{
    md_origin origin = {m->file, 1};
    for (const char *each = m->text; place && each < place; each++)
        origin.line += *each == '\n';
    return origin;
}

static md_origin origin_of(const manifest *m, const char *key)
{
    return origin_at(m, place_of_key(m, key));
}

static md_origin origin_of_item(const manifest *m, const char *key, const char *item)
{
    const char *list = place_of_key(m, key);
    const char *place = list ? strstr(list, md_arena_format(m->arena, "\"%.200s\"", item)) : NULL;
    return origin_at(m, place ? place : list);
}

static const char *id_in(const manifest *m, const json_t *value)
{
    const char *text = json_string_value(value);
    return text && md_is_snake_case(text) ? md_arena_copy(m->arena, text) : NULL;
}

/* Such as "ember" or "ember >= 1.2, < 2". */
static md_need read_need(const manifest *m, const char *key, const char *text)
{
    size_t length = strcspn(text, " <>=");
    md_need need = {.id = md_arena_text(m->arena, text, length),
                    .range =
                        md_arena_format(m->arena, "%s", text + length + strspn(text + length, " ")),
                    .origin = origin_of_item(m, key, text)};
    if (!md_is_snake_case(need.id) || !md_range_is_valid(need.range)) {
        md_error_at(m->errors, need.origin, "\"%.100s\" is no mod's id and range of versions",
                    text);
        md_error_fix(m->errors, "Write it as \"my_mod\" or \"my_mod >= 1.2, < 2\", with any of "
                                "<, <=, =, >= and >.");
    }
    return need;
}

/* Adds to `needs`, and gives how many. */
static uint32_t read_needs(const manifest *m, const json_t *root, const char *key, md_need *needs)
{
    const json_t *list = json_object_get(root, key);
    size_t count = json_array_size(list);
    bool valid = !list || (json_is_array(list) && count <= MAX_DEPENDS);
    for (size_t i = 0; valid && i < count; i++)
        valid = json_is_string(json_array_get(list, i));
    if (!valid) {
        md_error_at(m->errors, origin_of(m, key), "\"%s\" is no list of up to %d mods' ids", key,
                    MAX_DEPENDS);
        md_error_fix(m->errors,
                     "Write it as \"%s\": [\"base\"], or with versions, as in "
                     "[\"base\", \"my_mod >= 1.2\"].",
                     key);
        return 0;
    }
    for (size_t i = 0; i < count; i++)
        needs[i] = read_need(m, key, json_string_value(json_array_get(list, i)));
    return (uint32_t)count;
}

static void read_depends(const manifest *m, const json_t *root)
{
    md_need *needs = md_arena_alloc(m->arena, (size_t)2 * MAX_DEPENDS, sizeof *needs);
    uint32_t required = read_needs(m, root, "depends", needs);
    uint32_t count = required + read_needs(m, root, "optional_depends", needs + required);
    const char **ids = md_arena_alloc(m->arena, count, sizeof *ids);
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = needs[i].id;
        needs[i].optional = i >= required;
    }
    m->package->info.depends = (md_texts){ids, required};
    m->package->needs.items = needs;
    m->package->needs.count = count;
}

static void check_keys(const manifest *m, json_t *root)
{
    static const md_word texts[] = {{.name = "name"},    {.name = "version"},
                                    {.name = "author"},  {.name = "description"},
                                    {.name = "license"}, {.name = NULL}};
    static const md_word others[] = {{.name = "format"},
                                     {.name = "id"},
                                     {.name = "depends"},
                                     {.name = "optional_depends"},
                                     {.name = NULL}};
    for (void *entry = json_object_iter(root); entry && m->errors->errors < MD_MAX_ERRORS;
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
    return text && text[0] ? md_arena_copy(m->arena, text) : otherwise;
}

static void read_texts(const manifest *m, const json_t *root)
{
    md_mod_info *info = &m->package->info;
    info->path = m->package->path;
    info->is_folder = !m->package->zip;
    info->name = text_of(m, root, "name", info->id);
    info->version = text_of(m, root, "version", "");
    info->author = text_of(m, root, "author", "");
    info->description = text_of(m, root, "description", "");
    if (info->version[0] && !md_version_is_valid(info->version)) {
        md_error_at(m->errors, origin_of(m, "version"), "\"version\" is \"%.64s\"", info->version);
        md_error_fix(m->errors, "Use numbers with dots between, as in \"1.2\" or \"1.2.0-beta\".");
    }
}

/* It comes first, since a later format may have keys that this one would call mistakes. */
static bool check_format(const manifest *m, const json_t *format)
{
    if (!format || json_number_value(format) == FORMAT)
        return true;
    if (json_number_value(format) > FORMAT) {
        md_error_at(m->errors, origin_of(m, "format"),
                    "this mod is for a newer Madder: its \"format\" is %g, and this one reads %d",
                    json_number_value(format), FORMAT);
        md_error_fix(m->errors, "Get a newer Madder, or an older version of the mod.");
    } else {
        md_error_at(m->errors, origin_of(m, "format"), "\"format\" is not one that Madder reads");
        md_error_fix(m->errors, "Use the number %d, without quotes.", FORMAT);
    }
    return false;
}

static void read_fields(const manifest *m, json_t *root)
{
    if (!check_format(m, json_object_get(root, "format")))
        return;
    check_keys(m, root);
    m->package->id_origin = origin_of(m, "id");
    m->package->info.id = id_in(m, json_object_get(root, "id"));
    if (!m->package->info.id) {
        md_error_at(m->errors, m->package->id_origin, "\"id\" is missing or not snake_case");
        md_error_fix(m->errors, MD_SNAKE_CASE_FIX);
    }
    read_texts(m, root);
    read_depends(m, root);
}

bool md_manifest_read(md_package *package, md_arena *arena, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    manifest m = {
        package, md_package_file(package, MD_MANIFEST, arena),
        md_package_read(package, MD_MANIFEST, (md_origin){package->path, 0}, arena, errors), arena,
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
        md_error_fix(errors, "JSON has no comments, and no comma after a last item. Write it as "
                             "{\"id\": \"my_mod\", \"name\": \"My mod\", "
                             "\"version\": \"1.0\", \"depends\": [\"base\"]}");
    }
    json_decref(root);
    return errors->errors == earlier_errors;
}
