/* Tiled's XML, as a tree in the shape of its JSON. Attributes stay text. */
#include "core/memory.h"
#include "mod/tiled/reader.h"

#include "core/maths.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#define DEEPEST 64

typedef enum {
    LISTED,  /* a node in the parent's list `key` */
    MEMBER,  /* the parent's one node `key` */
    MERGED,  /* its attributes and children are the parent's own */
    NUMBERED /* its gid goes in the parent's list `key` */
} role;

typedef struct {
    const char *parent, *name;
    role role;
    const char *key, *type;
} element;

/* Whatever else there is, such as images and collision shapes, is skipped. */
static const element elements[] = {
    {"map", "tileset", LISTED, "tilesets", NULL},
    {"template", "tileset", MEMBER, "tileset", NULL},
    {"template", "object", MEMBER, "object", NULL},
    {"tileset", "tile", LISTED, "tiles", NULL},
    {"map", "layer", LISTED, "layers", "tilelayer"},
    {"map", "objectgroup", LISTED, "layers", "objectgroup"},
    {"map", "group", LISTED, "layers", "group"},
    {"group", "layer", LISTED, "layers", "tilelayer"},
    {"group", "objectgroup", LISTED, "layers", "objectgroup"},
    {"group", "group", LISTED, "layers", "group"},
    {"layer", "data", MERGED, NULL, NULL},
    {"data", "chunk", LISTED, "chunks", NULL},
    {"data", "tile", NUMBERED, "data", NULL},
    {"chunk", "tile", NUMBERED, "data", NULL},
    {"objectgroup", "object", LISTED, "objects", NULL},
    {"object", "point", MEMBER, "point", NULL},
    {"object", "ellipse", MEMBER, "ellipse", NULL},
    {"object", "capsule", MEMBER, "capsule", NULL},
    {"object", "polygon", MEMBER, "polygon", NULL},
    {"object", "polyline", MEMBER, "polyline", NULL},
    {"object", "text", MEMBER, "text", NULL},
    {NULL, "properties", MERGED, NULL, NULL},
    {"properties", "property", LISTED, "properties", NULL},
};

typedef struct {
    const char *name;
    json_t *node; /* null within what is skipped */
} open_element;

typedef struct {
    XML_Parser parser;
    json_error_t *error;
    json_t *root;
    open_element open[DEEPEST];
    uint32_t depth, nodes;
    md_bytes text; /* since the last tag */
} builder;

static void refuse(builder *b, const char *why)
{
    if (!b->error->text[0])
        snprintf(b->error->text, sizeof b->error->text, "%s", why);
    XML_StopParser(b->parser, XML_FALSE);
}

static const element *element_named(const char *parent, const char *name)
{
    for (const element *each = elements; each < elements + MD_COUNT(elements); each++)
        if (strcmp(each->name, name) == 0 && (!each->parent || strcmp(each->parent, parent) == 0))
            return each;
    return NULL;
}

static void append(json_t *parent, const char *key, json_t *item)
{
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_array());
    json_array_append_new(json_object_get(parent, key), item);
}

static json_t *gid_in(const char **attributes)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0)
            return json_string(attributes[1]);
    return json_integer(0);
}

static void add_attributes(json_t *node, const char **attributes)
{
    for (; *attributes; attributes += 2)
        json_object_set_new(node, attributes[0], json_string(attributes[1]));
}

static json_t *new_node(builder *b, const char **attributes, const char *type)
{
    json_t *node = json_object();
    add_attributes(node, attributes);
    json_object_set_new(node, MD_TILED_LINE,
                        json_integer((json_int_t)XML_GetCurrentLineNumber(b->parser)));
    if (type)
        json_object_set_new(node, "type", json_string(type));
    if (++b->nodes > MD_TILED_MAX_NODES)
        refuse(b, "it has too many elements");
    return node;
}

static open_element add_child(builder *b, open_element parent, const char *name,
                              const char **attributes)
{
    const element *known = parent.node ? element_named(parent.name, name) : NULL;
    if (!known)
        return (open_element){0};
    if (known->role == NUMBERED) {
        append(parent.node, known->key, gid_in(attributes));
        return (open_element){0};
    }
    if (known->role == MERGED) {
        if (strcmp(name, "data") == 0)
            add_attributes(parent.node, attributes);
        return (open_element){known->name, parent.node};
    }
    json_t *node = new_node(b, attributes, known->type);
    if (known->role == LISTED)
        append(parent.node, known->key, node);
    else
        json_object_set_new(parent.node, known->key, node);
    return (open_element){known->name, node};
}

static void XMLCALL start(void *user, const char *name, const char **attributes)
{
    builder *b = user;
    b->text.size = 0;
    if (b->depth == DEEPEST) {
        refuse(b, "its elements are nested too deeply");
        return;
    }
    if (b->depth == 0) {
        b->root = new_node(b, attributes, name);
        b->open[0] = (open_element){"", b->root};
        static const char *const roots[] = {"map", "tileset", "template"};
        for (size_t i = 0; i < MD_COUNT(roots); i++)
            if (strcmp(name, roots[i]) == 0)
                b->open[0].name = roots[i];
    } else {
        b->open[b->depth] = add_child(b, b->open[b->depth - 1], name, attributes);
    }
    b->depth++;
}

static void XMLCALL end(void *user, const char *name)
{
    builder *b = user;
    json_t *node = b->error->text[0] ? NULL : b->open[--b->depth].node;
    bool holds_tiles = strcmp(name, "data") == 0 || strcmp(name, "chunk") == 0;
    if (node && holds_tiles && !json_object_get(node, "data"))
        json_object_set_new(node, "data",
                            json_stringn(b->text.size ? (char *)b->text.data : "", b->text.size));
    b->text.size = 0;
}

static void XMLCALL add_text(void *user, const char *text, int length)
{
    builder *b = user;
    md_bytes_put(&b->text, text, (size_t)length);
}

/* Old maps name a DTD, which is never fetched. One written in the file could declare entities. */
static void XMLCALL check_doctype(void *user, const char *name, const char *system,
                                  const char *public, int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(user, "its DOCTYPE declares entities or the like, which are not expanded");
}

json_t *md_tiled_parse_xml(const char *text, size_t size, json_error_t *error)
{
    builder b = {.parser = md_needed(XML_ParserCreate(NULL)), .error = error};
    error->text[0] = '\0';
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, start, end);
    XML_SetCharacterDataHandler(b.parser, add_text);
    XML_SetStartDoctypeDeclHandler(b.parser, check_doctype);
    if (XML_Parse(b.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK) {
        error->line = (int)XML_GetCurrentLineNumber(b.parser);
        refuse(&b, XML_ErrorString(XML_GetErrorCode(b.parser)));
        json_decref(b.root);
        b.root = NULL;
    }
    XML_ParserFree(b.parser);
    free(b.text.data);
    return b.root;
}
