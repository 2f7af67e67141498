#include "art/atlas.h"

#include <stdlib.h>
#include <string.h>

#define GAP (1u << MD_ATLAS_MIP_LEVELS)

typedef struct {
    const md_image *image;
    uint32_t sprite;
    uint32_t x, y;
} slot;

static int tallest_first(const void *left, const void *right)
{
    const slot *a = left, *b = right;
    if (a->image->frame.height != b->image->frame.height)
        return a->image->frame.height > b->image->frame.height ? -1 : 1;
    return a->sprite < b->sprite ? -1 : 1;
}

/* With its gap, rounded so that all frames of a rig shrink alike in the first mipmap. */
static uint32_t padded(uint32_t side)
{
    return (side + GAP + 1) & ~1u;
}

/* Lays the slots on shelves, and returns the height that they take. */
static uint32_t shelve(slot *slots, uint32_t count, uint32_t width)
{
    uint32_t x = GAP, y = GAP, shelf = 0;
    for (uint32_t i = 0; i < count; i++) {
        const md_image_frame *frame = &slots[i].image->frame;
        if (x + padded(frame->width) > width) {
            x = GAP;
            y += shelf;
            shelf = 0;
        }
        slots[i].x = x;
        slots[i].y = y;
        x += padded(frame->width);
        shelf = md_max_u32(shelf, padded(frame->height));
    }
    return (y + shelf + GAP - 1) / GAP * GAP;
}

static void paste(md_atlas *atlas, const slot *place)
{
    const md_image_frame *frame = &place->image->frame;
    for (uint32_t i = 0; i < frame->width * frame->height; i++) {
        size_t at = (size_t)(place->y + i / frame->width) * atlas->width + place->x;
        at = 4 * (at + i % frame->width);
        memcpy(&atlas->albedo[at], place->image->texels[i].albedo, 4);
        memcpy(&atlas->surface[at], place->image->texels[i].surface, 4);
    }
    md_vec from = {(float)place->x, (float)place->y};
    md_vec size = {(float)frame->width, (float)frame->height};
    md_vec to = md_add(from, size);
    atlas->sprites[place->sprite] = (md_sprite){
        .low = frame->corner,
        .high = md_add(frame->corner, md_scale(size, frame->texel)),
        .from = {from.x / (float)atlas->width, from.y / (float)atlas->height},
        .to = {to.x / (float)atlas->width, to.y / (float)atlas->height},
    };
}

static bool out_of_memory(md_errors *errors)
{
    md_error_at(errors, (md_origin){0}, "out of memory while baking sprites");
    return false;
}

static bool pack(md_atlas *atlas, slot *slots, uint32_t count, uint32_t longest_side,
                 md_errors *errors)
{
    qsort(slots, count, sizeof *slots, tallest_first);
    atlas->width = MD_MAX_IMAGE_SIDE;
    do {
        atlas->width *= 2;
        atlas->height = shelve(slots, count, atlas->width);
    } while (atlas->height > 2 * atlas->width ||
             (atlas->height > longest_side && atlas->width < longest_side));
    if (md_max_u32(atlas->width, atlas->height) > longest_side) {
        md_error_at(errors, (md_origin){0}, "the rigs' sprites do not fit a texture of %u by %u",
                    longest_side, longest_side);
        md_error_fix(errors, "Give the largest rigs fewer frames or variants, or a smaller scale.");
        return false;
    }

    size_t texels = (size_t)atlas->width * atlas->height;
    atlas->albedo = calloc(texels, 4);
    atlas->surface = malloc(texels * 4);
    if (!atlas->albedo || !atlas->surface)
        return out_of_memory(errors);
    for (size_t i = 0; i < texels; i++)
        memcpy(&atlas->surface[4 * i], MD_EMPTY_TEXEL.surface, 4);
    for (uint32_t i = 0; i < count; i++)
        paste(atlas, &slots[i]);
    return true;
}

static bool assemble(md_atlas *atlas, const md_sheet *sheets, uint32_t sheet_count,
                     uint32_t longest_side, md_errors *errors)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < sheet_count; i++)
        count += sheets[i].poses * sheets[i].variants;
    atlas->sets = calloc(sheet_count + 1, sizeof *atlas->sets);
    atlas->sprites = calloc(count + 1, sizeof *atlas->sprites);
    slot *slots = calloc(count + 1, sizeof *slots);
    if (!atlas->sets || !atlas->sprites || !slots) {
        free(slots);
        return out_of_memory(errors);
    }

    uint32_t next = 0;
    for (uint32_t i = 0; i < sheet_count; i++) {
        const md_sheet *sheet = &sheets[i];
        uint32_t frames = (uint32_t)sheet->rig->frames;
        atlas->sets[i] =
            (md_sprite_set){&atlas->sprites[next], frames, sheet->poses - frames, sheet->variants};
        for (uint32_t image = 0; image < sheet->poses * sheet->variants; image++, next++)
            slots[next] = (slot){.image = &sheet->images[image], .sprite = next};
    }
    bool packed = pack(atlas, slots, next, longest_side, errors);
    free(slots);
    return packed;
}

bool md_atlas_make(md_atlas *atlas, const md_defs *defs, const md_bake_options *options,
                   uint32_t longest_side, md_errors *errors)
{
    *atlas = (md_atlas){0};
    uint32_t count = MD_STAND_IN_COUNT + defs->count[MD_KIND_RIG] - 1;
    md_sheet *sheets = calloc(count, sizeof *sheets);
    if (!sheets)
        return out_of_memory(errors);
    for (uint32_t i = 0; i < count; i++)
        sheets[i].rig =
            i < MD_STAND_IN_COUNT ? &md_stand_ins[i] : &defs->rigs[i - MD_STAND_IN_COUNT + 1];

    bool made = md_sheets_fill(sheets, count, options)
                    ? assemble(atlas, sheets, count, longest_side, errors)
                    : out_of_memory(errors);
    md_sheets_empty(sheets, count);
    free(sheets);
    if (!made)
        md_atlas_free(atlas);
    return made;
}

void md_atlas_drop_images(md_atlas *atlas)
{
    free(atlas->albedo);
    free(atlas->surface);
    atlas->albedo = atlas->surface = NULL;
}

void md_atlas_free(md_atlas *atlas)
{
    md_atlas_drop_images(atlas);
    free(atlas->sets);
    free(atlas->sprites);
    *atlas = (md_atlas){0};
}
