#include "cli/program.h"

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
