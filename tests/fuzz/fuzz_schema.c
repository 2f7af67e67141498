/* The validator of definitions, and the simulation behind it. Few changes to their bytes get that
 * far, so an input is a list of edits to the tree of a sound mod, which the first byte picks. */
#include "defs/tree.h"
#include "fuzz/fuzz.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MODS 8
#define MOST_EDITS 12

typedef struct {
    md_value *value, *parent;
} node;

typedef struct {
    md_bytes bytes; /* of nodes */
    uint32_t count;
} nodes;

static md_defs *mods[MODS];
/* Edits take their parts from all of those, and from the base mod. */
static nodes parts;

static void list_nodes(nodes *list, md_value *parent)
{
    for (md_value *child = parent->first; child; child = child->next) {
        md_bytes_put(&list->bytes, &(node){child, parent}, sizeof(node));
        list->count++;
        list_nodes(list, child);
    }
}

static node node_at(const nodes *list, uint32_t index)
{
    if (list->count == 0)
        abort();
    node found;
    memcpy(&found, list->bytes.data + index % list->count * sizeof found, sizeof found);
    return found;
}

void fuzz_prepare(void)
{
    static md_arena *arena;
    static fixture fixtures[MODS + 1];
    arena = md_arena_create();
    for (uint32_t i = 0; i < MODS; i++) {
        fixtures[i] = i ? fuzz_random_mod(i) : fuzz_mission();
        mods[i] = fixtures[i].defs;
        list_nodes(&parts, md_defs_export(mods[i], MD_DEFS_GAMEPLAY, arena));
        fuzz_seed((uint8_t[25]){(uint8_t)i, 9, 1, [9] = 99, 2}, 25);
    }
    fixtures[MODS] = fixture_base("survival", "");
    list_nodes(&parts, md_defs_export(fixtures[MODS].defs, MD_DEFS_GAMEPLAY, arena));
}

static md_value *copy_of(const md_value *value, md_arena *arena)
{
    md_value *copy = md_value_new(arena, value->type, value->origin);
    copy->number = value->number;
    copy->text = value->text;
    for (const md_value *child = value->first; child; child = child->next)
        md_value_add(copy, child->key, copy_of(child, arena));
    return copy;
}

/* The next from `start` that has the same key, and so is likely to fit. */
static const md_value *namesake(const nodes *list, uint32_t start, const md_value *value)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const md_value *other = node_at(list, start + i).value;
        if (value->key ? other->key && strcmp(other->key, value->key) == 0
                       : !other->key && other->type == value->type)
            return other;
    }
    return value;
}

static void replace(md_value *value, const md_value *with)
{
    md_value old = *value;
    *value = *with;
    value->key = old.key;
    value->next = old.next;
}

/* Each part is taken from the tree as it was, so that edits cannot feed on each other. */
static void edit(md_reader *in, const nodes *own, const nodes *fresh, md_arena *arena)
{
    static const double numbers[] = {0,   1,    -1,  2,   0.5, 0.01, 1e-30, 4,   100,     128,
                                     255, 1000, 1e4, 1e5, 1e9, -1e9, 3e38,  NAN, INFINITY};
    node place = node_at(own, (uint32_t)md_read_fixed(in, 2));
    uint64_t kind = md_read_fixed(in, 1) % 6;
    uint32_t pick = (uint32_t)md_read_fixed(in, 3);
    md_value *value = place.value;
    if (kind == 0)
        replace(value, &(md_value){.type = MD_VALUE_NUMBER,
                                   .number = numbers[pick % MD_COUNT(numbers)],
                                   .text = ""});
    else if (kind == 1)
        replace(value, &(md_value){.type = MD_VALUE_NIL, .text = ""});
    else if (kind == 2)
        replace(value, copy_of(namesake(fresh, pick, value), arena));
    else if (kind == 3)
        replace(value, copy_of(namesake(&parts, pick, value), arena));
    else if (kind == 4)
        replace(value, copy_of(node_at(fresh, pick).value, arena));
    else if (place.parent->type >= MD_VALUE_LIST &&
             (value->key || !place.parent->last || !place.parent->last->key))
        md_value_add(place.parent, value->key, copy_of(namesake(fresh, pick, value), arena));
}

void fuzz_try(const uint8_t *data, size_t size)
{
    md_reader in = {.next = data, .left = size};
    const md_defs *mod = mods[md_read_fixed(&in, 1) % MODS];
    md_arena *arena = md_arena_create();
    md_value *root = md_defs_export(mod, MD_DEFS_GAMEPLAY, arena);
    nodes own = {0}, fresh = {0};
    list_nodes(&own, root);
    list_nodes(&fresh, copy_of(root, arena));
    for (uint32_t i = 0; i < MOST_EDITS && in.left && !in.failed; i++)
        edit(&in, &own, &fresh, arena);
    free(own.bytes.data);
    free(fresh.bytes.data);

    md_errors errors = {0};
    md_defs *defs = md_defs_build(root, MD_DEFS_GAMEPLAY, &errors);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    if (defs)
        fuzz_accepted(defs);
    md_defs_destroy(defs);
}
