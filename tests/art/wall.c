#include "wall.h"

#include "core/hash.h"
#include "support/expect.h"

#include <stdlib.h>

static void paste(void *user, const md_atlas_piece *piece)
{
    wall *w = user;
    size_t area = (size_t)piece->width * piece->height;
    assert_true((piece->x + piece->width) << piece->level <= w->atlas.width);
    assert_true((piece->y + piece->height) << piece->level <= w->atlas.height);
    uint64_t place = (uint64_t)piece->x << 32 | piece->y;
    w->digest +=
        md_hash_bytes(md_hash_bytes(place, piece->albedo, 4 * area), piece->surface, 4 * area);
    w->pieces++;
    for (size_t i = 0; piece->level == 0 && i < area; i++) {
        md_texel *texel = &w->texels[(piece->y + i / piece->width) * w->atlas.width + piece->x +
                                     i % piece->width];
        if (texel->albedo[3] > 0)
            fail_msg("a piece at %u, %u covers another's sprite", piece->x, piece->y);
        memcpy(texel->albedo, &piece->albedo[4 * i], 4);
        memcpy(texel->surface, &piece->surface[4 * i], 4);
    }
}

void wall_open(wall *w, const md_defs *defs, const char *cache)
{
    *w = (wall){0};
    assert_true(md_atlas_make(&w->atlas, defs, &(md_bake_options){cache, paste, w, false}, 8192,
                              &w->notes));
    w->texels = calloc((size_t)w->atlas.width * w->atlas.height, sizeof *w->texels);
    assert_non_null(w->texels);
}

void wall_show(wall *w, md_ref rig)
{
    const md_sprite_set *set = md_atlas_set(&w->atlas, rig, MD_STAND_IN_BODY);
    for (uint32_t pose = 0; pose < set->reels.poses; pose++)
        md_sprite_of(set, pose, 0);
}

md_texel wall_texel(const wall *w, const md_sprite *sprite, float x, float y)
{
    float across = (x - sprite->low.x) / (sprite->high.x - sprite->low.x);
    float down = (y - sprite->low.y) / (sprite->high.y - sprite->low.y);
    size_t column = (size_t)(md_mix(sprite->from.x, sprite->to.x, across) * (float)w->atlas.width);
    size_t row = (size_t)(md_mix(sprite->from.y, sprite->to.y, down) * (float)w->atlas.height);
    return w->texels[row * w->atlas.width + column];
}

void wall_close(wall *w)
{
    md_atlas_free(&w->atlas);
    md_errors_free(&w->notes);
    free(w->texels);
}
