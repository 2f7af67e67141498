/* Finding and parsing a map and the files that it names, all within its mod. */
#include "mod/tiled/reader.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MOST_BYTES ((size_t)MD_TILED_MAX_MEGABYTES << 20)

/* Adds a path's steps to the folder in `out`. False if it climbs out of the package. */
static bool walk(char *out, const char *path)
{
    size_t length = strlen(out);
    while (*path) {
        size_t step = strcspn(path, "/\\");
        if (step == 2 && strncmp(path, "..", 2) == 0) {
            if (length == 0)
                return false;
            for (length--; length > 0 && out[length - 1] != '/';)
                length--;
        } else if (step > 1 || (step == 1 && path[0] != '.')) {
            memcpy(out + length, path, step);
            length += step;
            out[length++] = '/';
        }
        path += step + (path[step] != '\0');
    }
    out[length ? length - 1 : 0] = '\0';
    return true;
}

const char *md_tiled_resolve(md_tiled_reader *reader, const char *owner, const char *path,
                             const char *type)
{
    const char *slash = strrchr(owner, '/');
    char *name = md_arena_alloc(reader->scratch, strlen(owner) + strlen(path) + 2, 1);
    memcpy(name, owner, slash ? (size_t)(slash + 1 - owner) : 0);
    bool absolute = path[0] == '/' || path[0] == '\\' || strchr(path, ':');
    if (!absolute && walk(name, path))
        return name;
    md_tiled_fail(reader, "Copy it into the mod's folder, and have the map use that copy.",
                  "the %s \"%.120s\" is outside the mod", type, path);
    return NULL;
}

/* Jansson would take over a hundred bytes of memory for each of these. */
static bool has_too_many_nodes(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == '{' || *text == '[';
    return count > MD_TILED_MAX_NODES;
}

static json_t *parse(const char *text, size_t size, json_error_t *error)
{
    size_t mark = strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    if (text[mark + strspn(text + mark, " \t\r\n")] != '{')
        return md_tiled_parse_xml(text, size, error);
    if (!has_too_many_nodes(text))
        return json_loadb(text + mark, size - mark, 0, error);
    snprintf(error->text, sizeof error->text, "it has more than %d elements", MD_TILED_MAX_NODES);
    return NULL;
}

static json_t *read_tree(md_tiled_reader *reader, const char *name, const char *type)
{
    md_contents file =
        md_package_contents(reader->package, name, MOST_BYTES - reader->bytes, reader->scratch);
    if (file.failure) {
        md_tiled_fail(reader, "Replace it.", "cannot read the %s \"%.120s\": %s", type, name,
                      file.failure);
        return NULL;
    }
    if (!file.bytes) {
        md_tiled_fail(reader, "In Map Properties, choose a compressed Tile Layer Format.",
                      "the map, its tilesets and its templates have more than %d MB",
                      MD_TILED_MAX_MEGABYTES);
        return NULL;
    }
    reader->bytes += file.size;
    json_error_t error = {0};
    json_t *tree = parse((const char *)file.bytes, file.size, &error);
    if (!tree) {
        md_origin origin = {md_package_file(reader->package, name, reader->scratch),
                            error.line > 0 ? (uint32_t)error.line : 0};
        md_error_at(reader->errors, origin, "cannot read this %s: %s", type, error.text);
        md_error_fix(reader->errors, MD_TILED_RESAVE);
        reader->failed = true;
    }
    return tree;
}

const json_t *md_tiled_load(md_tiled_reader *reader, const char *name, const char *type)
{
    if (reader->failed)
        return NULL;
    json_t *tree = json_object_get(reader->files, name);
    if (!tree && !md_package_has(reader->package, name, reader->scratch)) {
        md_tiled_fail(reader, "Put it there: links are not followed.",
                      "the %s \"%.120s\" is missing from the mod", type, name);
        return NULL;
    }
    if (!tree && (tree = read_tree(reader, name, type)))
        json_object_set_new_nocheck(reader->files, name, tree);
    /* Early maps in JSON do not say what they are. */
    const char *found = json_object_get(tree, "orientation") ? "map" : md_tiled_text(tree, "type");
    if (tree && strcmp(found, type) != 0)
        md_tiled_fail(reader, "Name a file that Tiled 1.2 or later saved as one.",
                      "\"%.120s\" is no %s", name, type);
    return reader->failed ? NULL : tree;
}
