#include "client/render/pieces.h"

#include "client/render/marks.h"

#define TUMBLE 11.0f      /* radians in its flight */
#define FIRST_HOP 0.7f    /* of its flight */
#define LEAST_PIXELS 1.2f /* of its size */

void md_pieces_add(md_pieces *pieces, md_piece piece)
{
    if (pieces->items[pieces->next].seconds == 0.0f)
        pieces->items[pieces->next] = piece;
    pieces->next = (pieces->next + 1) % MD_MAX_PIECES;
}

static md_quad sprite_of(const md_piece *piece, const md_atlas *atlas, md_vec at, md_vec axis,
                         float size)
{
    const md_sprite_set *set = md_atlas_set(atlas, piece->rig, MD_STAND_IN_BODY);
    md_quad sprite = md_quad_fitted(md_sprite_of(set, 0, piece->choice), at, axis, 2.0f * size);
    sprite.colour = piece->colour;
    return sprite;
}

bool md_piece_land(md_piece *piece, const md_atlas *atlas, float now, md_quad *mark)
{
    if (piece->seconds == 0.0f || now < piece->born + piece->seconds)
        return false;
    piece->seconds = 0.0f;
    *mark = piece->rig
                ? md_mark_piece(sprite_of(piece, atlas, piece->rest, piece->axis, piece->size))
                : md_mark_casing(piece->rest, piece->axis, piece->size, piece->colour);
    return true;
}

/* From 0 to 1: one high hop, and a low one. */
static float height_at(float age)
{
    bool first = age < FIRST_HOP;
    float along = first ? age / FIRST_HOP : (age - FIRST_HOP) / (1.0f - FIRST_HOP);
    return (first ? 4.0f : 0.8f) * along * (1.0f - along);
}

static void show(const md_piece *piece, md_frame *frame, float age)
{
    float to_go = md_square(1.0f - age), height = height_at(age);
    md_vec way = md_sub(piece->rest, piece->origin);
    md_vec at = md_sub(piece->rest, md_scale(way, to_go));
    float lift = height * md_min(0.25f * md_length(way), 24.0f);
    at.y -= 0.6f * lift;
    md_vec axis =
        md_rotate(piece->axis, md_direction((piece->choice % 2 ? TUMBLE : -TUMBLE) * to_go));
    float size = piece->size * (1.0f + 0.4f * height);
    if (piece->rig) {
        md_quad sprite = sprite_of(piece, frame->atlas, at, axis, size);
        /* It dulls as it falls, toward what the ground will keep of it. */
        sprite.colour =
            md_rgb_scale(sprite.colour, md_mix(0.4f, 1.0f, md_smoothstep(1.0f, 0.5f, age)));
        sprite.shadow = 1.0f + 0.5f * lift;
        md_frame_add(frame, MD_LAYER_FLYERS, sprite);
        return;
    }
    md_quad casing =
        md_quad_of_shape(MD_SHAPE_DROP, 0, at, axis, (md_vec){1.2f * size, 0.55f * size});
    md_rgb glint = md_rgb_scale(piece->colour, 1.0f + 1.5f * height * md_square(axis.x));
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_finished(casing, (md_finish){glint, .opacity = 1.0f}));
}

void md_pieces_show(const md_pieces *pieces, md_frame *frame)
{
    for (const md_piece *piece = pieces->items; piece < pieces->items + MD_MAX_PIECES; piece++) {
        float lived = frame->now - piece->born;
        if (piece->seconds > 0.0f && lived >= 0.0f && piece->size * frame->zoom >= LEAST_PIXELS)
            show(piece, frame, md_min(lived / piece->seconds, 1.0f));
    }
}
