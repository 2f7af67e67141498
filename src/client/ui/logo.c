#include "client/ui/logo.h"

#include "client/ui/theme.h"

/* Letters are drawn on a grid that is this high. */
#define GRID 10.0f
#define LEAN 0.17f
#define TRACKING 0.75f
#define FACE_TOP 0xff5a4affu
#define FACE_BOTTOM 0xb3101effu

/* Convex pieces that overlap, so that no seam shows between them. */
typedef struct {
    float width;
    uint32_t count;
    md_vec pieces[5][4];
} letter;

/* clang-format off */
static const letter m = {11, 4, {
    {{0, 0}, {2.8f, 0}, {2.8f, 10}, {0, 13.4f}},
    {{8.2f, 0}, {11, 0}, {11, 10}, {8.2f, 10}},
    {{0.2f, 0}, {3.2f, 0}, {6.1f, 4.8f}, {5.5f, 8.4f}},
    {{7.8f, 0}, {10.8f, 0}, {5.5f, 8.4f}, {4.9f, 4.8f}}}};
static const letter a = {9.8f, 3, {
    {{3.3f, 0}, {6.1f, 0}, {2.8f, 10}, {0, 10}},
    {{3.7f, 0}, {6.5f, 0}, {9.8f, 10}, {7, 10}},
    {{2.5f, 6.3f}, {7.3f, 6.3f}, {7.3f, 8.4f}, {2.5f, 8.4f}}}};
static const letter d = {8.4f, 4, {
    {{0, 0}, {2.8f, 0}, {2.8f, 10}, {0, 10}},
    {{0, 0}, {5.7f, 0}, {8.1f, 2.4f}, {0, 2.4f}},
    {{0, 7.6f}, {8.1f, 7.6f}, {5.7f, 10}, {0, 10}},
    {{5.7f, 0}, {8.4f, 2.7f}, {8.4f, 7.3f}, {5.7f, 10}}}};
static const letter e = {7.2f, 4, {
    {{0, 0}, {2.8f, 0}, {2.8f, 10}, {0, 10}},
    {{0, 0}, {7.3f, 0}, {6.6f, 2.4f}, {0, 2.4f}},
    {{0, 3.9f}, {6.3f, 3.9f}, {5.7f, 6.1f}, {0, 6.1f}},
    {{0, 7.6f}, {7.3f, 7.6f}, {6.6f, 10}, {0, 10}}}};
static const letter r = {8.4f, 5, {
    {{0, 0}, {2.8f, 0}, {2.8f, 10}, {0, 10}},
    {{0, 0}, {5.7f, 0}, {8.1f, 2.3f}, {0, 2.3f}},
    {{5.7f, 0}, {8.3f, 2.5f}, {8.3f, 4.2f}, {5.7f, 6.6f}},
    {{0, 4.4f}, {8.1f, 4.4f}, {5.7f, 6.6f}, {0, 6.6f}},
    {{3, 5.5f}, {6.2f, 5.5f}, {11, 13.4f}, {5.9f, 10}}}};
/* clang-format on */

static const letter *const word[] = {&m, &a, &d, &d, &e, &r};

typedef struct {
    md_vec corner;
    float unit; /* points to a step of the grid */
    float seconds;
} placing;

/* One pass over the whole word. */
typedef struct {
    md_vec shift; /* on the grid */
    md_rgba top, bottom;
} coat;

static md_vec point_of(const placing *place, md_vec on_grid)
{
    on_grid.x += (GRID - on_grid.y) * LEAN;
    return md_add(place->corner, md_scale(on_grid, place->unit));
}

static void draw_piece(md_canvas *canvas, const placing *place, const md_vec piece[4], md_vec at,
                       coat paint)
{
    md_vec corners[4];
    float top = GRID, bottom = 0;
    for (size_t i = 0; i < 4; i++) {
        corners[i] = point_of(place, md_add(piece[i], md_add(at, paint.shift)));
        top = md_min(top, piece[i].y);
        bottom = md_max(bottom, piece[i].y);
    }
    /* One fade runs through all pieces, down to the tips of the longest. */
    const float depth = 13.4f;
    md_canvas_quad(canvas, corners, md_blend(paint.top, paint.bottom, top / depth),
                   md_blend(paint.top, paint.bottom, bottom / depth));
}

static void draw_word(md_canvas *canvas, const placing *place, coat paint)
{
    float x = 0;
    for (size_t i = 0; i < MD_COUNT(word); i++) {
        float come = md_ease_out((place->seconds - 0.07f * (float)i) / 0.3f);
        coat faded = {paint.shift, md_faded(paint.top, come), md_faded(paint.bottom, come)};
        for (uint32_t piece = 0; piece < word[i]->count; piece++)
            draw_piece(canvas, place, word[i]->pieces[piece], (md_vec){x, (come - 1) * 6}, faded);
        x += word[i]->width + TRACKING;
    }
}

static void draw_drips(md_canvas *canvas, const placing *place)
{
    static const struct {
        float x, length, width;
    } drips[] = {{9.2f, 2.3f, 0.55f},  {10.3f, 1.1f, 0.4f},  {19.9f, 3.4f, 0.6f},
                 {24.1f, 1.3f, 0.45f}, {26.6f, 2.2f, 0.5f},  {33.2f, 4.0f, 0.62f},
                 {34.4f, 1.6f, 0.42f}, {42.5f, 1.2f, 0.45f}, {45.3f, 2.8f, 0.55f}};
    md_rgba wet = md_blend(FACE_TOP, FACE_BOTTOM, 0.74f);
    for (size_t i = 0; i < MD_COUNT(drips); i++) {
        float run = md_ease_out((place->seconds - 0.7f) / (1.5f + drips[i].length));
        if (run <= 0)
            continue;
        md_vec from = point_of(place, (md_vec){drips[i].x, GRID - 0.3f});
        float width = drips[i].width * place->unit, bead = width * 0.66f * md_min(4 * run, 1);
        float length = (0.3f + drips[i].length * run) * place->unit;
        md_canvas_box(canvas, (md_rect){from.x - width / 2, from.y, width, length},
                      (md_box){.colour = wet, .bottom = FACE_BOTTOM});
        md_canvas_arc(canvas, (md_vec){from.x, from.y + length},
                      (md_arc){FACE_BOTTOM, bead, bead, 0, 1});
    }
}

void md_logo(md_canvas *canvas, md_vec corner, float height, float seconds)
{
    placing place = {corner, height / GRID, seconds};
    float glow = md_ease_out(seconds) * (0.2f + 0.08f * md_pulse(seconds, 0.3f));
    md_canvas_box(canvas, (md_rect){corner.x, corner.y, height * MD_LOGO_ASPECT, height},
                  (md_box){.colour = md_faded(MD_RED, glow), .radius = height, .blur = height});
    for (int step = 5; step > 0; step--) {
        md_vec shift = {0.13f * (float)step, 0.15f * (float)step};
        md_rgba side = md_blend(0x5c0912ffu, 0x140205ffu, (float)step / 5);
        draw_word(canvas, &place, (coat){shift, side, side});
    }
    draw_word(canvas, &place, (coat){{-0.08f, -0.16f}, 0xffe2c8ffu, 0xff6a55ffu});
    draw_word(canvas, &place, (coat){{0, 0}, FACE_TOP, FACE_BOTTOM});
    draw_drips(canvas, &place);
}
