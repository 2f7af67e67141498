#include "run/opening.h"

#include "core/hash.h"
#include "core/notes.h"
#include "core/utf8.h"
#include "defs/bytes.h"
#include "defs/fields.h"

#include <inttypes.h>
#include <stdlib.h>

#define NOWHERE ((md_origin){0})
#define TRY_UPDATING "It was altered, or made by a newer version: try updating Madder."

/* A set-up ignores any other kind among its unlocks and gifts. */
static bool can_be_given(md_kind kind)
{
    return kind == MD_KIND_WEAPON || kind == MD_KIND_PERK || kind == MD_KIND_ITEM ||
           kind == MD_KIND_STATUS;
}

static void put_cause(md_bytes *out, const char *name, const md_defs *defs, md_cause cause)
{
    if (!cause.ref || !can_be_given(cause.kind))
        return;
    md_bytes value = {0};
    md_bytes_print(&value, "%s.%s", md_kind_name(cause.kind),
                   md_defs_id(defs, cause.kind, cause.ref));
    md_note_put(out, name, (const char *)value.data);
    free(value.data);
}

static md_bytes write_setup(const md_defs *defs, const md_setup *setup)
{
    md_bytes out = {0};
    md_note_put_whole(&out, "rules", setup->rules ? setup->rules : MD_RULES_LATEST);
    md_note_put(&out, "mode", md_defs_id(defs, MD_KIND_MODE, setup->mode));
    md_note_put(&out, "level", md_defs_id(defs, MD_KIND_LEVEL, setup->level));
    md_note_put(&out, "difficulty", md_defs_id(defs, MD_KIND_DIFFICULTY, setup->difficulty));
    md_note_put_whole(&out, "seed", setup->seed);
    md_note_put_whole(&out, "players", md_min_u32(setup->players, MD_MAX_PLAYERS));
    md_note_put_whole(&out, "creatures", md_min_u32(setup->creatures, MD_MAX_CREATURES));
    md_note_put_whole(&out, "invulnerable", setup->invulnerable);
    md_note_put_whole(&out, "all_unlocked", setup->all_unlocked);
    for (uint32_t i = 0; i < setup->unlocks.count; i++)
        put_cause(&out, "unlock", defs, setup->unlocks.items[i]);
    for (uint32_t i = 0; i < setup->gifts.count; i++)
        put_cause(&out, "gift", defs, setup->gifts.items[i]);
    for (uint32_t i = 0; i < setup->words.count; i++)
        md_note_put(&out, "word", setup->words.items[i]);
    return out;
}

static bool is_within(uint64_t need, uint64_t most, const char *unit, const char *lower,
                      md_errors *errors)
{
    if (need <= most)
        return true;
    md_error_at(errors, NOWHERE,
                "the run's world needs %" PRIu64
                " %s, and a replay or an online game may have %" PRIu64,
                need, unit, most);
    md_error_fix(errors, "The run needs a lower %s.", lower);
    return false;
}

bool md_opening_fits(const md_defs *defs, const md_setup *setup, md_errors *errors)
{
    md_needs needs = md_world_needs(defs, setup);
    return is_within(needs.map_cells, (uint64_t)MD_MAX_SHARED_CELLS, "cells of map",
                     "`width` or `height` in its mode", errors) &&
           is_within((needs.bytes - 1) / MD_MEGABYTE + 1, MD_MAX_SHARED_MEGABYTES, "MB",
                     "number of creatures, statuses or projectiles in its mode's `limits`",
                     errors) &&
           is_within(needs.rule_steps, MD_MAX_SHARED_RULE_STEPS, "steps of rules in a tick",
                     "`limits.rule_steps` in its mode", errors);
}

md_bytes md_opening_write(const md_defs *defs, const md_setup *setup)
{
    md_bytes out = {0}, notes = write_setup(defs, setup);
    md_bytes gameplay = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    md_bytes_put_whole(&out, notes.size);
    md_bytes_put(&out, notes.data, notes.size);
    md_bytes_put(&out, gameplay.data, gameplay.size);
    free(notes.data);
    free(gameplay.data);
    return out;
}

uint64_t md_defs_digest(const md_defs *defs)
{
    md_bytes gameplay = md_defs_to_bytes(defs, MD_DEFS_GAMEPLAY);
    uint64_t digest = md_hash_bytes(0, gameplay.data, gameplay.size);
    free(gameplay.data);
    return digest;
}

typedef struct {
    md_reader in;
    const md_defs *defs;
    md_setup *setup;
    md_cause *unlocks, *gifts;
    char **words;
} setup_reader;

static uint32_t count_notes(md_reader in, const char *name)
{
    uint32_t count = 0;
    for (md_note note; md_note_read(&in, &note);)
        count += md_note_is(note, name);
    return count;
}

static md_ref read_ref(setup_reader *r, md_kind kind, const char *id)
{
    md_ref ref = md_defs_find(r->defs, kind, id);
    r->in.failed |= id[0] && !ref;
    return ref;
}

static md_cause read_cause(setup_reader *r, const char *value)
{
    char kind_name[32] = "";
    const char *dot = strchr(value, '.');
    if (dot && (size_t)(dot - value) < sizeof kind_name)
        memcpy(kind_name, value, (size_t)(dot - value));
    md_kind kind = md_kind_find(kind_name);
    md_ref ref = dot && can_be_given(kind) ? read_ref(r, kind, dot + 1) : 0;
    r->in.failed |= !ref || md_defs_is_copy(r->defs, kind, ref);
    return (md_cause){(uint16_t)kind, ref};
}

static char *read_word(setup_reader *r, const char *word)
{
    uint32_t letters = 0;
    for (const char *at = word; *at; letters++)
        md_utf8_next(&at);
    r->in.failed |= letters == 0 || letters > MD_LONGEST_NAME;
    return (char *)word;
}

/* A note that is not known might change the run, so it fails. */
static void read_note(setup_reader *r, md_note note)
{
    md_setup *setup = r->setup;
    if (md_note_is(note, "word"))
        r->words[setup->words.count++] = read_word(r, note.value);
    else if (md_note_is(note, "unlock"))
        r->unlocks[setup->unlocks.count++] = read_cause(r, note.value);
    else if (md_note_is(note, "gift"))
        r->gifts[setup->gifts.count++] = read_cause(r, note.value);
    else if (md_note_is(note, "rules"))
        setup->rules = (uint32_t)md_note_whole(&r->in, note, MD_RULES_LATEST);
    else if (md_note_is(note, "mode"))
        setup->mode = read_ref(r, MD_KIND_MODE, note.value);
    else if (md_note_is(note, "level"))
        setup->level = read_ref(r, MD_KIND_LEVEL, note.value);
    else if (md_note_is(note, "difficulty"))
        setup->difficulty = read_ref(r, MD_KIND_DIFFICULTY, note.value);
    else if (md_note_is(note, "seed"))
        setup->seed = md_note_whole(&r->in, note, UINT64_MAX);
    else if (md_note_is(note, "players"))
        setup->players = (uint32_t)md_note_whole(&r->in, note, MD_MAX_PLAYERS);
    else if (md_note_is(note, "creatures"))
        setup->creatures = (uint32_t)md_note_whole(&r->in, note, MD_MAX_CREATURES);
    else if (md_note_is(note, "invulnerable"))
        setup->invulnerable = md_note_whole(&r->in, note, 1);
    else if (md_note_is(note, "all_unlocked"))
        setup->all_unlocked = md_note_whole(&r->in, note, 1);
    else
        r->in.failed = true;
}

static bool read_setup(md_opening *opening, md_reader notes)
{
    md_arena *arena = opening->arena;
    md_setup *setup = &opening->setup;
    uint32_t unlocks = count_notes(notes, "unlock"), gifts = count_notes(notes, "gift");
    if (unlocks > 2 * MD_MAX_ROWS || gifts > MD_MAX_GIFTS)
        return false;
    /* The words stay where they are, in a copy of the notes. */
    notes.next = (const uint8_t *)md_arena_text(arena, (const char *)notes.next, notes.left);
    setup_reader r = {
        .in = notes,
        .defs = opening->defs,
        .setup = setup,
        .unlocks = md_arena_alloc(arena, unlocks, sizeof(md_cause)),
        .gifts = md_arena_alloc(arena, gifts, sizeof(md_cause)),
        .words = md_arena_alloc(arena, count_notes(notes, "word"), sizeof(char *)),
    };
    setup->unlocks.items = r.unlocks;
    setup->gifts.items = r.gifts;
    setup->words.items = (const char **)r.words;
    for (md_note note; md_note_read(&r.in, &note);)
        read_note(&r, note);
    return !r.in.failed && setup->rules && setup->mode;
}

/* Looked at first, for newer rules may come with definitions that make no sense here. */
static bool has_newer_rules(md_reader notes)
{
    md_note note;
    return md_note_read(&notes, &note) && md_note_is(note, "rules") &&
           md_note_whole(&notes, note, UINT64_MAX) > MD_RULES_LATEST;
}

md_opening_parts md_opening_split(const uint8_t *data, size_t size)
{
    md_reader in = {.next = data, .left = size};
    uint64_t length = md_read_whole(&in);
    const uint8_t *notes = md_read(&in, length);
    if (in.failed)
        return (md_opening_parts){{.failed = true}, {.failed = true}};
    return (md_opening_parts){{.next = notes, .left = (size_t)length}, in};
}

/* The first error is enough, and its own fix would be one for the author of a mod. */
static md_defs *read_defs(md_reader in, md_errors *errors)
{
    md_errors found = {0};
    md_defs *defs = md_defs_from_bytes(in.next, in.left, &found);
    if (!defs) {
        uint32_t first = 0;
        while (first < found.kept && found.items[first].warning)
            first++;
        md_error_at(errors, NOWHERE, "%s",
                    first < found.kept ? found.items[first].message
                                       : "the definitions of this run break the schema");
        md_error_fix(errors, TRY_UPDATING);
    }
    md_errors_free(&found);
    return defs;
}

bool md_opening_read(md_opening *opening, const uint8_t *data, size_t size, md_errors *errors)
{
    md_opening_parts parts = md_opening_split(data, size);
    md_reader notes = parts.setup, in = parts.defs;
    *opening = (md_opening){0};
    if (has_newer_rules(notes)) {
        md_error_at(errors, NOWHERE, "this run follows the rules of a newer version of Madder");
        md_error_fix(errors, "Update Madder.");
        return false;
    }
    opening->defs = read_defs(in, errors);
    if (!opening->defs)
        return false;
    opening->defs_digest = md_hash_bytes(0, in.next, in.left);
    opening->arena = md_arena_create();
    if (!read_setup(opening, notes)) {
        md_error_at(errors, NOWHERE, "the set-up of this run is damaged, or from a newer version");
        md_error_fix(errors, TRY_UPDATING);
    } else if (md_opening_fits(opening->defs, &opening->setup, errors)) {
        return true;
    }
    md_opening_free(opening);
    return false;
}

void md_opening_free(md_opening *opening)
{
    md_defs_destroy(opening->defs);
    md_arena_destroy(opening->arena);
    *opening = (md_opening){0};
}
