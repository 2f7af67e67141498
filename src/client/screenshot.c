#include "client/screenshot.h"

#include "client/platform/png.h"
#include "client/presenter.h"

#include <stdlib.h>
#include <string.h>

#define GUTTER 2u          /* pixels between frames */
#define WIDEST_STRIP 2100u /* pixels: more frames than fit in this go in rows */
#define MOST_PIXELS (1u << 28)

/* The frames, side by side. */
typedef struct {
    md_pixel_size size;
    uint32_t columns;
    uint8_t *pixels;
} sheet;

static sheet sheet_for(const md_screenshot_desc *desc)
{
    uint32_t across = desc->size.width + GUTTER, down = desc->size.height + GUTTER;
    uint32_t columns = md_max_u32(WIDEST_STRIP / across, 1);
    while (columns * columns < desc->frames)
        columns++;
    uint32_t rows = (desc->frames + columns - 1) / columns;
    columns = (desc->frames + rows - 1) / rows;
    return (sheet){.size = {columns * across - GUTTER, rows * down - GUTTER}, .columns = columns};
}

static bool paste(sheet *onto, const md_window *window, uint32_t frame)
{
    uint8_t *pixels = md_window_read_pixels(window);
    if (!pixels)
        return false;
    md_pixel_size size = md_window_size(window);
    size_t left = (size_t)(frame % onto->columns) * (size.width + GUTTER);
    size_t top = (size_t)(frame / onto->columns) * (size.height + GUTTER);
    for (size_t row = 0; row < size.height; row++)
        memcpy(&onto->pixels[3 * ((top + row) * onto->size.width + left)],
               &pixels[3 * row * size.width], 3 * (size_t)size.width);
    free(pixels);
    return true;
}

static void play_to_tick(md_presenter *presenter, md_run *run, uint32_t last,
                         const md_screenshot_desc *desc)
{
    const md_world *world = md_run_world(run);
    for (md_run_view now = md_view_run(world); now.tick < last; now = md_view_run(world)) {
        /* Later frames go on past the end, to show it. */
        if (now.outcome != MD_RUNNING && last == desc->tick)
            break;
        if (desc->progress && now.tick % MD_TICK_RATE == 0)
            desc->progress("Ticks", now.tick, last);
        md_run_step(run, NULL);
        md_presenter_observe(presenter, world);
    }
    if (desc->progress)
        desc->progress("Ticks", last, last);
}

static void draw_steady(md_presenter *presenter, const md_world *world,
                        const md_screenshot_desc *desc)
{
    md_body_view player = md_view_body(world, md_view_player(world, 0).body);
    md_scene_view view = {
        .centre = desc->at ? *desc->at : player.position,
        .zoom = desc->zoom > 0 ? desc->zoom : 1,
        .width = (int32_t)desc->size.width,
        .height = (int32_t)desc->size.height,
        .alpha = 1,
    };
    if (desc->overview) {
        md_vec size = md_view_run(world).size;
        view.centre = md_scale(size, 0.5f);
        view.zoom = md_min((float)view.width / size.x, (float)view.height / size.y);
    }
    md_scene_draw(presenter->scene, world, &view);
}

static bool fill(sheet *frames, md_presenter *presenter, md_run *run,
                 const md_screenshot_desc *desc)
{
    const md_world *world = md_run_world(run);
    md_presenter_reset(presenter, world);
    for (uint32_t frame = 0; frame < desc->frames; frame++) {
        play_to_tick(presenter, run, frame ? md_view_run(world).tick + desc->every : desc->tick,
                     desc);
        if (desc->overview || desc->at || desc->zoom > 0)
            draw_steady(presenter, world, desc);
        else
            md_presenter_draw(presenter, world);
        if (!paste(frames, presenter->window, frame))
            return false;
    }
    return true;
}

static bool save(md_presenter *presenter, md_run *run, const md_screenshot_desc *desc,
                 md_errors *errors)
{
    sheet frames = sheet_for(desc);
    if ((uint64_t)frames.size.width * frames.size.height <= MOST_PIXELS)
        frames.pixels = calloc((size_t)frames.size.width * frames.size.height, 3);
    bool filled = frames.pixels && fill(&frames, presenter, run, desc);
    if (!filled) {
        md_error_at(errors, (md_origin){.file = desc->path}, "a picture of %ux%u is too large",
                    frames.size.width, frames.size.height);
        md_error_fix(errors, "Ask for fewer frames, or smaller ones.");
    }
    bool saved = filled && md_png_save(frames.pixels, frames.size, desc->path, errors);
    free(frames.pixels);
    return saved;
}

bool md_screenshot(md_run *run, const md_screenshot_desc *desc, md_errors *errors)
{
    md_window *window =
        md_window_open(&(md_window_desc){.size = desc->size, .offscreen = true}, errors);
    if (!window)
        return false;
    md_presenter presenter;
    md_presenter_desc shown = {.defs = md_view_run(md_run_world(run)).defs,
                               .quality = desc->quality};
    bool saved =
        md_presenter_open(&presenter, window, shown, errors) && save(&presenter, run, desc, errors);
    md_presenter_close(&presenter);
    md_window_close(window);
    return saved;
}
