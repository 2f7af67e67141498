#include "cli/program.h"

#include "profile/files.h"

#include <stdlib.h>
#include <string.h>

const json_t *output_as_json(int status)
{
    static json_t *output;
    if (status != 0)
        fail_msg("exit status %d:\n%s", status, scratch_text("madder.err"));
    json_decref(output);
    json_error_t error;
    output = json_loads(scratch_text("madder.out"), JSON_REJECT_DUPLICATES, &error);
    if (!json_is_object(output))
        fail_msg("not one JSON object (%s):\n%s", error.text, scratch_text("madder.out"));
    return output;
}

double number_at(const json_t *object, const char *key)
{
    if (!json_is_number(json_object_get(object, key)))
        fail_msg("no number at \"%s\"", key);
    return json_number_value(json_object_get(object, key));
}

const char *text_at(const json_t *object, const char *key)
{
    if (!json_is_string(json_object_get(object, key)))
        fail_msg("no string at \"%s\"", key);
    return json_string_value(json_object_get(object, key));
}

/* As in `key`, `{key, other}` or "key". */
static bool is_named_in(const char *page, const char *key)
{
    for (const char *at = page; (at = strstr(at + 1, key));) {
        char after = at[strlen(key)];
        if (strchr("`{\" \n", at[-1]) && after && strchr(at[-1] > ' ' ? "`,}:\"" : ",}`", after))
            return true;
    }
    return false;
}

static char *read_page(const char *page)
{
    md_path path = {MD_SOURCE_DIR "/docs"};
    md_bytes text = {0};
    assert_true(md_path_append(&path, page));
    assert_int_equal(md_file_read(path.text, SIZE_MAX, &text), 0);
    md_bytes_put(&text, "", 1);
    return (char *)text.data;
}

void expect_keys(const json_t *object, const char *page, const char *keys)
{
    char *text = read_page(page), *general = read_page("commands.md");
    size_t count = 0;
    for (const char *at = keys; *at; at = strchr(at, ' ') + 1, count++) {
        char key[32];
        snprintf(key, sizeof key, "%.*s", (int)strcspn(at, " "), at);
        if (!json_object_get(object, key))
            fail_msg("\"%s\" is missing from %s", key, json_dumps(object, 0));
        if (!is_named_in(text, key) && !is_named_in(general, key))
            fail_msg("docs/%s does not name the key \"%s\"", page, key);
    }
    free(text);
    free(general);
    if (json_object_size(object) != count)
        fail_msg("there are more keys than \"%s\" in %s", keys, json_dumps(object, 0));
}

md_path scratch_mod(const char *name, const char *lua)
{
    md_path file;
    assert_true(md_path_with_suffix(&file, name, "/mod.json"));
    scratch_write(file.text,
                  "{\"format\": 1, \"id\": \"trial\", \"name\": \"Trial\", \"version\": \"1.0.0\", "
                  "\"depends\": [\"base\"]}");
    assert_true(md_path_with_suffix(&file, name, "/main.lua"));
    scratch_write(file.text, lua);
    return scratch_path(name);
}
