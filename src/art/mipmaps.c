#include "art/mipmaps.h"

#include <stdlib.h>
#include <string.h>

/* Two channels at a time. */
void md_mipmaps_halve(void *texels, uint32_t width, uint32_t height)
{
    const uint32_t even = 0x00ff00ff, rounding = 0x00020002;
    uint32_t *plane = texels, *out = plane;
    for (size_t y = 0; y < height; y += 2)
        for (size_t x = 0; x < width; x += 2) {
            const uint32_t *top = &plane[y * width + x], *bottom = top + width;
            const uint32_t square[] = {top[0], top[1], bottom[0], bottom[1]};
            uint32_t low = rounding, high = rounding;
            for (size_t i = 0; i < MD_COUNT(square); i++) {
                low += square[i] & even;
                high += square[i] >> 8 & even;
            }
            *out++ = (low >> 2 & even) | (high >> 2 & even) << 8;
        }
}

void md_mipmaps_deliver(const md_bake_options *to, const md_texel *texels, md_image_frame frame,
                        uint32_t x, uint32_t y)
{
    uint32_t width = MD_ATLAS_GAP + md_atlas_pitch(frame.width);
    uint32_t height = MD_ATLAS_GAP + md_atlas_pitch(frame.height);
    size_t area = (size_t)width * height;
    uint32_t *albedo = calloc(2 * area, sizeof *albedo);
    if (!albedo)
        return;
    uint32_t *surface = albedo + area;
    for (size_t i = 0; i < area; i++)
        memcpy(&surface[i], MD_EMPTY_TEXEL.surface, sizeof *surface);
    for (size_t row = 0; row < frame.height; row++) {
        size_t at = (row + MD_ATLAS_GAP) * width + MD_ATLAS_GAP;
        for (size_t column = 0; column < frame.width; column++, at++, texels++) {
            memcpy(&albedo[at], texels->albedo, sizeof *albedo);
            memcpy(&surface[at], texels->surface, sizeof *surface);
        }
    }
    for (uint32_t level = 0; level <= MD_ATLAS_MIP_LEVELS; level++) {
        if (level > 0) {
            md_mipmaps_halve(albedo, width >> (level - 1), height >> (level - 1));
            md_mipmaps_halve(surface, width >> (level - 1), height >> (level - 1));
        }
        to->deliver(to->user,
                    &(md_atlas_piece){level, (x - MD_ATLAS_GAP) >> level,
                                      (y - MD_ATLAS_GAP) >> level, width >> level, height >> level,
                                      (const uint8_t *)albedo, (const uint8_t *)surface});
    }
    free(albedo);
}
