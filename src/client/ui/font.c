#include "client/ui/font.h"

#include "client/platform/font_file.h"
#include "client/ui/letters.h"
#include "core/hash.h"
#include "core/maths.h"
#include "profile/files.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FILE (16u << 20)
#define SMALLEST_FILE 1024u
#define SLOTS 8192u
#define GUTTER 1u
#define COMMON_CODES 256u /* whose glyphs are looked up once */

/* The box for a missing letter, in ems. The font's own is blank. */
static const md_ink box = {.left = 0.08f, .right = 0.58f, .bottom = 0, .top = 0.68f};
#define BOX_STROKE 0.07f

typedef struct {
    md_glyph_key key; /* its size is 0 in a free slot */
    md_glyph glyph;
} slot;

typedef struct {
    bool tried;
    md_bytes file; /* empty if it could not be read */
    stbtt_fontinfo info;
    float em; /* ems to one of the file's units */
} face;

/* One glyph of one face. Index 0 stands for a letter that no face has. */
typedef struct {
    const face *face;
    int index;
} outline;

struct md_font {
    face own, fallbacks[MD_FALLBACK_FONTS];
    int common[COMMON_CODES]; /* indices in its own face */
    float cap_height;
    /* Glyphs are packed left to right on shelves. */
    uint32_t shelf_x, shelf_y, shelf_height;
    uint32_t changed_from, changed_to;
    uint32_t used;
    slot slots[SLOTS];
    uint8_t atlas[MD_ATLAS_SIDE * MD_ATLAS_SIDE];
};

static bool load(face *f, const char *path)
{
    f->tried = true;
    if (md_file_read(path, LARGEST_FILE, &f->file) != 0)
        return false;
    if (f->file.size < SMALLEST_FILE || stbtt_GetFontOffsetForIndex(f->file.data, 0) != 0 ||
        !stbtt_InitFont(&f->info, f->file.data, 0)) {
        free(f->file.data);
        f->file = (md_bytes){0};
        return false;
    }
    f->em = stbtt_ScaleForMappingEmToPixels(&f->info, 1.0f);
    return true;
}

static outline find_outline(md_font *font, uint32_t code)
{
    outline found = {&font->own, code < COMMON_CODES
                                     ? font->common[code]
                                     : stbtt_FindGlyphIndex(&font->own.info, (int)code)};
    for (uint32_t i = 0; i < MD_FALLBACK_FONTS && !found.index; i++) {
        face *f = &font->fallbacks[i];
        if (!f->tried)
            load(f, md_fallback_font_file(i).text);
        int index = f->file.size ? stbtt_FindGlyphIndex(&f->info, (int)code) : 0;
        if (index)
            found = (outline){f, index};
    }
    return found;
}

md_font *md_font_open(const char *path, md_errors *errors)
{
    md_font *font = calloc(1, sizeof *font);
    if (!font || !load(&font->own, path)) {
        md_error_at(errors, (md_origin){.file = path}, "cannot read the font Play Bold");
        md_error_fix(errors, "On Debian: sudo apt install fonts-play. Elsewhere, put Play-Bold.ttf "
                             "in ~/.local/share/fonts.");
        free(font);
        return NULL;
    }
    for (uint32_t code = 0; code < COMMON_CODES; code++)
        font->common[code] = stbtt_FindGlyphIndex(&font->own.info, (int)code);
    font->cap_height = md_font_ink(font, 'H').top;
    return font;
}

void md_font_close(md_font *font)
{
    if (!font)
        return;
    for (uint32_t i = 0; i < MD_FALLBACK_FONTS; i++)
        free(font->fallbacks[i].file.data);
    free(font->own.file.data);
    free(font);
}

float md_font_advance(md_font *font, uint32_t code, uint32_t next)
{
    outline left = find_outline(font, code);
    if (!left.index)
        return box.left + box.right;
    outline right = next ? find_outline(font, next) : left;
    int advance = 0;
    stbtt_GetGlyphHMetrics(&left.face->info, left.index, &advance, NULL);
    if (next && left.face == right.face)
        advance += stbtt_GetGlyphKernAdvance(&left.face->info, left.index, right.index);
    return (float)advance * left.face->em;
}

md_ink md_font_ink(md_font *font, uint32_t code)
{
    outline glyph = find_outline(font, code);
    if (!glyph.index)
        return box;
    int left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetGlyphBox(&glyph.face->info, glyph.index, &left, &bottom, &right, &top);
    float em = glyph.face->em;
    return (md_ink){(float)left * em, (float)right * em, (float)bottom * em, (float)top * em};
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

/* Gives a place in the atlas to a glyph with these bounds. Empty if there is none. */
static md_glyph allot(md_font *font, int left, int top, int right, int bottom)
{
    uint32_t width = (uint32_t)(right - left), height = (uint32_t)(bottom - top);
    if (!find_room(font, width, height))
        return (md_glyph){0};
    uint32_t x = font->shelf_x, y = font->shelf_y;
    font->shelf_x += width + GUTTER;
    font->shelf_height = md_max_u32(font->shelf_height, height);
    font->changed_from = font->changed_to ? font->changed_from : y;
    font->changed_to = md_max_u32(font->changed_to, y + height);
    return (md_glyph){(uint16_t)x,      (uint16_t)y,   (uint16_t)width,
                      (uint16_t)height, (int16_t)left, (int16_t)top};
}

static uint8_t *first_texel(md_font *font, md_glyph glyph)
{
    return &font->atlas[glyph.y * MD_ATLAS_SIDE + glyph.x];
}

static md_glyph rasterise_box(md_font *font, float size)
{
    md_glyph glyph = allot(font, (int)(box.left * size), -(int)ceilf(box.top * size),
                           (int)ceilf(box.right * size), 0);
    int stroke = (int)md_max(BOX_STROKE * size, 1);
    for (int y = 0; y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            bool hollow =
                x >= stroke && y >= stroke && x < glyph.width - stroke && y < glyph.height - stroke;
            first_texel(font, glyph)[y * MD_ATLAS_SIDE + x] = hollow ? 0 : UINT8_MAX;
        }
    }
    return glyph;
}

static md_glyph rasterise(md_font *font, md_glyph_key key)
{
    outline shape = find_outline(font, key.code);
    if (!shape.index)
        return md_letter_is_mark(key.code) ? (md_glyph){0} : rasterise_box(font, key.size);
    const stbtt_fontinfo *info = &shape.face->info;
    float scale = shape.face->em * (float)key.size;
    float shift = (float)key.phase / MD_GLYPH_PHASES;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(info, shape.index, scale, scale, shift, 0, &left, &top, &right,
                                    &bottom);
    md_glyph glyph = allot(font, left, top, right, bottom);
    stbtt_MakeGlyphBitmapSubpixel(info, first_texel(font, glyph), glyph.width, glyph.height,
                                  MD_ATLAS_SIDE, scale, scale, shift, 0, shape.index);
    return glyph;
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
