/* A world, a scene and a small window, for tests that draw real frames and read their pixels. */
#ifndef MD_TESTS_RENDER_STUDIO_H
#define MD_TESTS_RENDER_STUDIO_H

#include "client/platform/window.h"
#include "client/render/scene.h"
#include "support/fixture.h"

#define WIDTH 192
#define HEIGHT 128

/* Lua for the terrain "grey", which has no colour and no features. */
#define GREY_GROUND                                                                               \
    "terrain 'grey' { dirt = '707070', dust = '707070', sun = 'ffffff', ambient = '808080', "     \
    "  grass = '707070', stone = '707070', grass_cover = 0, cracks = 0, pebbles = 0, tracks = 0 " \
    "} "

typedef struct {
    md_window *window;
    md_scene *scene;
    fixture f;
    uint8_t *pixels;
} studio;

typedef struct {
    float red, green, blue;
} colour;

/* For a cmocka group, whose state is then the studio. It takes the fixture. */
int open_studio(void **state, fixture f);
int close_studio(void **state);

/* Starts a new run. */
studio *begin(void **state, md_quality quality);
void run(studio *s, int ticks);
void draw(studio *s, md_vec centre, float zoom);
/* The mean of a small square, so far from the middle of the last picture. */
colour seen(const studio *s, int32_t x, int32_t y);

#endif
