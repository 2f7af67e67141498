/* What all definitions are made of. */
#ifndef MD_DEFS_BASICS_H
#define MD_DEFS_BASICS_H

#include <stdbool.h>
#include <stdint.h>

/* A row in the table of one kind of definition. Rows are sorted by id from 1. Row 0 names nothing
 * and holds the kind's defaults, so a reference can be followed without a test. */
typedef uint16_t md_ref;

/* Every list has this layout, whatever it holds. */
#define MD_LIST(type)      \
    struct {               \
        const type *items; \
        uint32_t count;    \
    }

typedef MD_LIST(md_ref) md_refs;
typedef MD_LIST(char *) md_texts;

static inline bool md_lists(md_refs list, md_ref ref)
{
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i] == ref)
            return true;
    }
    return false;
}

/* A file that a look or a sound names, from the mod in which that name was written. */
typedef struct {
    const char *name; /* as it was written; "" if none was */
    const char *path; /* what to call it in a message */
    /* Null if it was too large or could not be read, of which loading has warned, or if the
     * definitions came without their mods. Use a stand-in then. */
    const uint8_t *bytes;
    uint32_t size;
} md_file;

/* What a mod says of itself. No text is null. */
typedef struct {
    const char *path; /* of its folder or zip */
    const char *id, *name, *version, *author, *description;
    md_texts depends;
    bool is_folder;
} md_mod_info;

typedef MD_LIST(md_mod_info) md_mod_infos;

/* sRGB, as 0xRRGGBB. */
typedef uint32_t md_colour;

typedef enum {
    MD_KIND_NONE,
    MD_KIND_AMMO,
    MD_KIND_AREA,
    MD_KIND_ARMOUR,
    MD_KIND_BODY,
    MD_KIND_CHAPTER,
    MD_KIND_CREATURE,
    MD_KIND_DAMAGE_TYPE,
    MD_KIND_DIFFICULTY,
    MD_KIND_FACTION,
    MD_KIND_ITEM,
    MD_KIND_LEVEL,
    MD_KIND_LIQUID,
    MD_KIND_MODE,
    MD_KIND_PERK,
    MD_KIND_PROJECTILE,
    MD_KIND_STATUS,
    MD_KIND_TILE,
    MD_KIND_VARIABLE,
    MD_KIND_WEAPON,
    /* The kinds below are presentation only. */
    MD_KIND_EFFECT,
    MD_KIND_MUSIC,
    MD_KIND_RIG,
    MD_KIND_SOUND,
    MD_KIND_TERRAIN,
    MD_KIND_COUNT
} md_kind;

#endif
