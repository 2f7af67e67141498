#include "client/ui/font.h"

#include "core/hash.h"
#include "core/maths.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FILE (4u << 20)
#define SLOTS 8192u
#define GUTTER 1u

typedef struct {
    md_glyph_key key; /* its size is 0 in a free slot */
    md_glyph glyph;
} slot;

struct md_font {
    stbtt_fontinfo info;
    float em; /* ems to one of the file's units */
    float cap_height;
    /* Glyphs are packed left to right on shelves. */
    uint32_t shelf_x, shelf_y, shelf_height;
    uint32_t changed_from, changed_to;
    uint32_t used;
    slot slots[SLOTS];
    uint8_t atlas[MD_ATLAS_SIDE * MD_ATLAS_SIDE];
    uint8_t file[LARGEST_FILE];
};

static bool load(md_font *font, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t size = fread(font->file, 1, sizeof font->file, file);
    fclose(file);
    return size < sizeof font->file && stbtt_GetFontOffsetForIndex(font->file, 0) == 0 &&
           stbtt_InitFont(&font->info, font->file, 0);
}

md_font *md_font_open(const char *path, md_errors *errors)
{
    md_font *font = calloc(1, sizeof *font);
    if (!font || !load(font, path)) {
        md_error_at(errors, (md_origin){.file = path}, "cannot read the font Play Bold");
        md_error_fix(errors, "On Debian: sudo apt install fonts-play. Elsewhere, put Play-Bold.ttf "
                             "in ~/.local/share/fonts.");
        free(font);
        return NULL;
    }
    int top = 0;
    stbtt_GetCodepointBox(&font->info, 'H', NULL, NULL, NULL, &top);
    font->em = stbtt_ScaleForMappingEmToPixels(&font->info, 1.0f);
    font->cap_height = (float)top * font->em;
    return font;
}

void md_font_close(md_font *font)
{
    free(font);
}

float md_font_advance(const md_font *font, uint32_t code, uint32_t next)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font->info, (int)code, &advance, NULL);
    if (next)
        advance += stbtt_GetCodepointKernAdvance(&font->info, (int)code, (int)next);
    return (float)advance * font->em;
}

float md_font_cap_height(const md_font *font)
{
    return font->cap_height;
}

static bool find_room(md_font *font, uint32_t width, uint32_t height)
{
    if (font->shelf_x + width > MD_ATLAS_SIDE) {
        font->shelf_y += font->shelf_height + GUTTER;
        font->shelf_x = font->shelf_height = 0;
    }
    return width <= MD_ATLAS_SIDE && font->shelf_y + height <= MD_ATLAS_SIDE;
}

static md_glyph rasterise(md_font *font, md_glyph_key key)
{
    float scale = font->em * (float)key.size;
    float shift = (float)key.phase / MD_GLYPH_PHASES;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetCodepointBitmapBoxSubpixel(&font->info, (int)key.code, scale, scale, shift, 0, &left,
                                        &top, &right, &bottom);
    uint32_t width = (uint32_t)(right - left), height = (uint32_t)(bottom - top);
    if (!find_room(font, width, height))
        return (md_glyph){0};

    uint32_t x = font->shelf_x, y = font->shelf_y;
    stbtt_MakeCodepointBitmapSubpixel(&font->info, &font->atlas[y * MD_ATLAS_SIDE + x], (int)width,
                                      (int)height, MD_ATLAS_SIDE, scale, scale, shift, 0,
                                      (int)key.code);
    font->shelf_x += width + GUTTER;
    font->shelf_height = md_max_u32(font->shelf_height, height);
    font->changed_from = font->changed_to ? font->changed_from : y;
    font->changed_to = md_max_u32(font->changed_to, y + height);
    return (md_glyph){(uint16_t)x,      (uint16_t)y,   (uint16_t)width,
                      (uint16_t)height, (int16_t)left, (int16_t)top};
}

md_glyph md_font_glyph(md_font *font, md_glyph_key key)
{
    uint64_t index = md_hash_bytes(0, &key, sizeof key);
    slot *found = &font->slots[index % SLOTS];
    while (found->key.size && memcmp(&found->key, &key, sizeof key) != 0)
        found = &font->slots[++index % SLOTS];
    /* One slot always stays free, so that the search ends. */
    if (!found->key.size && key.size && font->used + 1 < SLOTS) {
        *found = (slot){key, rasterise(font, key)};
        font->used++;
    }
    return found->glyph;
}

void md_font_begin_frame(md_font *font)
{
    if (font->used < SLOTS / 2 && font->shelf_y < MD_ATLAS_SIDE / 4 * 3)
        return;
    memset(font->slots, 0, sizeof font->slots);
    font->used = font->shelf_x = font->shelf_y = font->shelf_height = 0;
    font->changed_from = font->changed_to = 0;
}

md_atlas_rows md_font_take_changes(md_font *font)
{
    md_atlas_rows rows = {&font->atlas[font->changed_from * MD_ATLAS_SIDE], font->changed_from,
                          font->changed_to - font->changed_from};
    font->changed_from = font->changed_to = 0;
    return rows;
}
