#include "client/presenter.h"

#include "client/platform/font_file.h"

static void report_progress(void *user, float done)
{
    md_presenter *presenter = user;
    presenter->desc.progress(presenter, done);
}

bool md_presenter_open(md_presenter *presenter, md_window *window, md_presenter_desc desc,
                       md_errors *errors)
{
    *presenter = (md_presenter){.desc = desc, .window = window};
    presenter->painter = md_painter_create(md_font_file().text, errors);
    if (!presenter->painter)
        return false;
    if (desc.progress)
        desc.progress(presenter, 0);
    md_path cache;
    md_scene_desc scene = {
        .defs = desc.defs,
        .quality = desc.quality,
        .cache = md_user_folder(MD_FOLDER_CACHE, &cache) ? cache.text : NULL,
        .progress = desc.progress ? report_progress : NULL,
        .user = presenter,
    };
    presenter->scene = md_scene_create(&scene, errors);
    return presenter->scene != NULL;
}

void md_presenter_close(md_presenter *presenter)
{
    md_scene_destroy(presenter->scene);
    md_painter_destroy(presenter->painter);
}

md_body_view md_presenter_player(const md_world *world)
{
    return md_view_body(world, md_view_player(world, 0).body);
}

void md_presenter_reset(md_presenter *presenter, const md_world *world)
{
    md_body_view player = md_presenter_player(world);
    md_scene_reset(presenter->scene, world);
    presenter->camera = md_camera_at(player.position, md_view_run(world).size);
    presenter->feedback = (md_feedback){0};
    md_feedback_observe(&presenter->feedback, &player, (md_events){0});
}

void md_presenter_observe(md_presenter *presenter, const md_world *world)
{
    md_body_view player = md_presenter_player(world);
    md_scene_observe(presenter->scene, world);
    md_camera_follow(&presenter->camera, player.position);
    md_feedback_observe(&presenter->feedback, &player, md_view_events(world));
}

md_vec md_presenter_pixels(const md_presenter *presenter)
{
    md_pixel_size size = md_window_size(presenter->window);
    return (md_vec){(float)size.width, (float)size.height};
}

md_hud md_presenter_draw_world(md_presenter *presenter, const md_world *world, float alpha)
{
    md_scene_view view = md_camera_view(&presenter->camera, md_presenter_pixels(presenter), alpha,
                                        md_scene_shake(presenter->scene, alpha));
    md_scene_draw(presenter->scene, world, &view);
    return md_hud_of(world, presenter->scene, &presenter->feedback, view);
}
