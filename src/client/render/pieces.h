/* Solid things that are thrown, tumble, land and stay: gibs, wreckage and casings. */
#ifndef MD_CLIENT_RENDER_PIECES_H
#define MD_CLIENT_RENDER_PIECES_H

#include "client/render/frame.h"
#include "client/tidings.h"

#define MD_MAX_PIECES 192

typedef struct {
    md_ref rig; /* 0 for a casing */
    uint32_t choice;
    float born, seconds; /* `seconds` is 0 once it has landed */
    md_vec origin, rest, axis;
    float size; /* half of its length */
    md_rgb colour;
    md_serial cause; /* the event that threw it */
} md_piece;

/* Starts as {0}. */
typedef struct {
    md_piece items[MD_MAX_PIECES];
    uint32_t next;
} md_pieces;

/* It is left out if the air is full of them. */
void md_pieces_add(md_pieces *pieces, md_piece piece);
/* Takes a piece out of the air if it has landed by `now`, and gives its mark. */
bool md_piece_land(md_piece *piece, const md_atlas *atlas, float now, md_quad *mark);
void md_pieces_show(const md_pieces *pieces, md_frame *frame);

#endif
