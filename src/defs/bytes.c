#include "defs/bytes.h"

#include "core/hash.h"
#include "core/maths.h"

#include <stdlib.h>

#define MAGIC "MDEF"
#define MAGIC_SIZE (sizeof MAGIC - 1)
#define VERSION 1
/* Names past this many are spelt out each time. */
#define MAX_NAMES 2048

typedef struct {
    const char *items[MAX_NAMES];
    uint32_t count;
    uint16_t places[2 * MAX_NAMES]; /* for writing: each one's, from 1, by its hash */
} name_table;

/* A long text is spelt out each time too, so that a few bytes cannot stand for hours of reading. */
static void remember(name_table *names, const char *name)
{
    if (names->count < MAX_NAMES && strlen(name) <= MD_MAX_TEXT)
        names->items[names->count++] = name;
}

static bool has_name(uint64_t type)
{
    return type == MD_VALUE_TEXT || type == MD_VALUE_ACTION || type == MD_VALUE_FORMULA;
}

static bool has_children(uint64_t type)
{
    return type >= MD_VALUE_LIST;
}

/* The entry of `places` that has the name, or else the empty one where it belongs. */
static uint16_t *look_up(name_table *names, const char *name)
{
    size_t slot = (size_t)(md_hash_bytes(0, name, strlen(name)) % MD_COUNT(names->places));
    while (names->places[slot] && strcmp(names->items[names->places[slot] - 1], name) != 0)
        slot = (slot + 1) % MD_COUNT(names->places);
    return &names->places[slot];
}

static void write_name(md_bytes *out, name_table *names, const char *name)
{
    uint16_t *place = look_up(names, name);
    md_bytes_put_whole(out, *place);
    if (*place)
        return;
    md_bytes_put_whole(out, strlen(name));
    md_bytes_put(out, name, strlen(name));
    uint32_t count = names->count;
    remember(names, name);
    if (names->count > count)
        *place = (uint16_t)names->count;
}

static void write_value(md_bytes *out, name_table *names, const md_value *value)
{
    md_bytes_put_whole(out, value->type);
    if (value->type == MD_VALUE_BOOL)
        md_bytes_put_whole(out, value->number != 0.0);
    if (value->type == MD_VALUE_NUMBER) {
        /* Most numbers end in zero bits, which cost nothing once they lead. */
        uint64_t bits;
        memcpy(&bits, &value->number, sizeof bits);
        md_bytes_put_whole(out, __builtin_bswap64(bits));
    }
    if (has_name(value->type))
        write_name(out, names, value->text);
    if (has_children(value->type))
        md_bytes_put_whole(out, md_value_count(value));
    for (const md_value *child = value->first; child; child = child->next) {
        md_bytes_put_whole(out, child->key != NULL);
        if (child->key)
            write_name(out, names, child->key);
        write_value(out, names, child);
    }
}

md_bytes md_defs_to_bytes(const md_defs *defs, md_defs_part part)
{
    md_arena *arena = md_arena_create();
    md_bytes out = {0};
    md_bytes_put(&out, MAGIC, MAGIC_SIZE);
    md_bytes_put_whole(&out, VERSION);
    md_bytes_put_whole(&out, part);
    write_value(&out, md_arena_alloc(arena, 1, sizeof(name_table)),
                md_defs_export(defs, part, arena));
    md_bytes_put_whole(&out, md_hash_bytes(0, out.data, out.size));
    md_arena_destroy(arena);
    return out;
}

typedef struct {
    md_reader in;
    md_arena *arena;
    name_table names;
    uint32_t values;
} parser;

static const char *read_name(parser *p)
{
    uint64_t place = md_read_whole(&p->in);
    p->in.failed |= place > p->names.count;
    if (place && !p->in.failed)
        return p->names.items[place - 1];
    uint64_t length = md_read_whole(&p->in);
    const uint8_t *text = md_read(&p->in, length);
    if (!text || memchr(text, 0, (size_t)length)) {
        p->in.failed = true;
        return "";
    }
    const char *name = md_arena_text(p->arena, (const char *)text, (size_t)length);
    remember(&p->names, name);
    return name;
}

static md_value *read_value(parser *p, uint32_t depth);

static void read_children(parser *p, md_value *parent, uint32_t depth)
{
    uint32_t keys = 0;
    for (uint64_t left = md_read_whole(&p->in); left > 0 && !p->in.failed; left--) {
        const char *key = md_read_whole(&p->in) ? read_name(p) : NULL;
        p->in.failed |= key && ++keys > MD_MAX_LIST;
        p->in.failed |= !key && parent->last && parent->last->key;
        md_value_add(parent, key, read_value(p, depth + 1));
    }
}

static md_value *read_value(parser *p, uint32_t depth)
{
    uint64_t type = md_read_whole(&p->in);
    p->values++;
    p->in.failed |=
        type >= MD_VALUE_EDIT || depth > MD_MAX_VALUE_DEPTH || p->values > MD_MAX_VALUES;
    if (p->in.failed)
        type = MD_VALUE_NIL;
    md_value *value = md_value_new(p->arena, (md_value_type)type, (md_origin){0});
    if (type == MD_VALUE_BOOL)
        value->number = md_read_whole(&p->in) != 0;
    if (type == MD_VALUE_NUMBER) {
        uint64_t bits = __builtin_bswap64(md_read_whole(&p->in));
        memcpy(&value->number, &bits, sizeof bits);
    }
    if (has_name(type))
        value->text = read_name(p);
    if (has_children(type))
        read_children(p, value, depth);
    return value;
}

static md_defs *read_defs(parser *p, const uint8_t *data, md_errors *errors)
{
    const uint8_t *magic = md_read(&p->in, MAGIC_SIZE);
    if (!magic || memcmp(magic, MAGIC, MAGIC_SIZE) != 0) {
        md_error_at(errors, (md_origin){0}, "these bytes are not Madder definitions");
        return NULL;
    }
    if (md_read_whole(&p->in) > VERSION) {
        md_error_at(errors, (md_origin){0}, "these definitions are in a newer format");
        md_error_fix(errors, "Update Madder.");
        return NULL;
    }
    uint64_t part = md_read_whole(&p->in);
    const md_value *root = read_value(p, 0);
    uint64_t checksum = md_hash_bytes(0, data, (size_t)(p->in.next - data));
    if (md_read_whole(&p->in) != checksum || p->in.failed || p->in.left || part > MD_DEFS_ALL ||
        !md_value_is_table(root)) {
        md_error_at(errors, (md_origin){0}, "these definitions are damaged or cut short");
        return NULL;
    }
    return md_defs_build(root, (md_defs_part)part, errors);
}

md_defs *md_defs_from_bytes(const uint8_t *data, size_t size, md_errors *errors)
{
    md_arena *arena = md_arena_create();
    parser *p = md_arena_alloc(arena, 1, sizeof *p);
    p->in = (md_reader){.next = data, .left = size};
    p->arena = arena;
    md_defs *defs = read_defs(p, data, errors);
    md_arena_destroy(arena);
    return defs;
}
