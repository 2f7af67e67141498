#include "studio.h"

#include "client/render/gl.h"

#include <stdlib.h>

int open_studio(void **state, fixture f)
{
    static studio s;
    md_errors errors = {0};
    s.f = f;
    s.window =
        md_window_open(&(md_window_desc){.size = {WIDTH, HEIGHT}, .offscreen = true}, &errors);
    s.scene = s.window ? md_scene_create(&(md_scene_desc){.defs = s.f.defs}, &errors) : NULL;
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    *state = &s;
    return s.scene ? 0 : -1;
}

int close_studio(void **state)
{
    studio *s = *state;
    free(s->pixels);
    md_scene_destroy(s->scene);
    md_window_close(s->window);
    fixture_destroy(&s->f);
    return 0;
}

studio *begin(void **state, md_quality quality)
{
    studio *s = *state;
    fixture_restart(&s->f);
    md_scene_set_quality(s->scene, quality);
    md_scene_reset(s->scene, s->f.world);
    return s;
}

void run(studio *s, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(&s->f, 1);
        md_scene_observe(s->scene, s->f.world, &(md_tidings){.events = md_view_events(s->f.world)});
    }
}

void draw(studio *s, md_vec centre, float zoom)
{
    md_scene_draw(s->scene, s->f.world, &(md_scene_view){centre, zoom, WIDTH, HEIGHT, 1.0f});
    free(s->pixels);
    s->pixels = md_window_read_pixels(s->window);
    assert_non_null(s->pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

colour seen(const studio *s, int32_t x, int32_t y)
{
    colour sum = {0};
    for (int32_t i = 0; i < 25; i++) {
        const uint8_t *pixel =
            &s->pixels[3 * ((HEIGHT / 2 + y + i / 5 - 2) * WIDTH + WIDTH / 2 + x + i % 5 - 2)];
        sum = (colour){sum.red + (float)pixel[0] / 25, sum.green + (float)pixel[1] / 25,
                       sum.blue + (float)pixel[2] / 25};
    }
    return sum;
}
