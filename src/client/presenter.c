#include "client/presenter.h"

#include "client/platform/font_file.h"

#define KICK_PER_SHAKE 2.2f /* units, for each unit by which a weapon shakes the view */

static void report_progress(void *user, float done)
{
    md_presenter *presenter = user;
    presenter->desc.progress(presenter, done);
}

bool md_presenter_open(md_presenter *presenter, md_window *window, md_presenter_desc desc,
                       md_errors *errors)
{
    *presenter = (md_presenter){.options = MD_PRESENTER_DEFAULTS, .desc = desc, .window = window};
    md_seats_init(&presenter->empty_seats);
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

bool md_presenter_set_defs(md_presenter *presenter, const md_defs *defs, md_errors *errors)
{
    if (!md_scene_set_defs(presenter->scene, defs, errors))
        return false;
    presenter->desc.defs = defs;
    return true;
}

static bool is_local(const md_presenter *presenter, uint32_t player)
{
    if (presenter->seats)
        return presenter->seats->seats[player].taken;
    return !presenter->camera.lens.player || presenter->camera.lens.player == player + 1;
}

static md_framing framing_of(const md_presenter *presenter, const md_world *world)
{
    md_run_view run = md_view_run(world);
    md_framing framing = {.zoom =
                              md_pulled_back(&run.defs->modes[run.mode].look.pull_back, run.alive)};
    /* Online, one who is down watches the others. */
    bool all = presenter->lobby && !md_view_player(world, presenter->lobby->own_seat).alive;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player_view player = md_view_player(world, i);
        if (!player.joined || !(all || is_local(presenter, i)))
            continue;
        framing.players[framing.count++] = md_view_body(world, player.body).position;
        framing.aim = player.aim;
        framing.pointed = presenter->seats && md_seats_aims_by_mouse(presenter->seats, i);
        framing.lead = player.alive && !player.typing ? presenter->options.lead : 0;
    }
    return framing;
}

static void place_camera(md_presenter *presenter, const md_world *world)
{
    md_framing framing = framing_of(presenter, world);
    md_lens lens = presenter->camera.lens;
    presenter->camera = md_camera_at(&framing, md_view_run(world).size);
    presenter->camera.lens = lens;
}

void md_presenter_reset(md_presenter *presenter, const md_world *world)
{
    presenter->camera.lens = (md_lens){0};
    md_scene_set_options(presenter->scene, presenter->options.scene);
    md_scene_reset(presenter->scene, world);
    place_camera(presenter, world);
    md_hud_reset(&presenter->memory, world);
}

void md_presenter_jump(md_presenter *presenter, const md_world *world)
{
    md_scene_jump(presenter->scene, world);
    place_camera(presenter, world);
    md_hud_reset(&presenter->memory, world);
}

void md_presenter_set_lens(md_presenter *presenter, md_lens lens, const md_world *world)
{
    bool cut = lens.player != presenter->camera.lens.player;
    presenter->camera.lens = lens;
    if (cut)
        place_camera(presenter, world);
}

/* A view that several share is not thrown about by one of them. */
static void recoil(md_presenter *presenter, md_events events)
{
    const md_defs *defs = presenter->desc.defs;
    for (uint32_t i = 0; i < events.count; i++) {
        const md_event *event = &events.items[i];
        if (event->kind != MD_EVENT_FIRE || event->cause.kind != MD_KIND_WEAPON ||
            !md_is_player(event->subject) || !is_local(presenter, md_slot_of(event->subject)))
            continue;
        float kick = KICK_PER_SHAKE * defs->weapons[event->cause.ref].look.shake;
        md_camera_kick(&presenter->camera,
                       md_scale(event->heading, -kick * presenter->options.shake));
        return;
    }
}

void md_presenter_observe(md_presenter *presenter, const md_world *world)
{
    md_tidings tidings = md_tidings_of(world);
    md_presenter_tell(presenter, world, &tidings);
}

void md_presenter_tell(md_presenter *presenter, const md_world *world, const md_tidings *tidings)
{
    md_framing framing = framing_of(presenter, world);
    md_scene_set_options(presenter->scene, presenter->options.scene);
    md_scene_observe(presenter->scene, world, tidings);
    md_camera_follow(&presenter->camera, &framing);
    if (framing.count == 1)
        recoil(presenter, tidings->events);
    md_scene_view view = md_presenter_view(presenter);
    md_hud_observe(&presenter->memory, world, tidings->events, &view);
}

md_vec md_presenter_pixels(const md_presenter *presenter)
{
    md_pixel_size size = md_window_size(presenter->window);
    return (md_vec){(float)size.width, (float)size.height};
}

md_scene_view md_presenter_view(const md_presenter *presenter)
{
    return md_camera_view(&presenter->camera, md_presenter_pixels(presenter), 1);
}

md_ears md_presenter_ears(const md_presenter *presenter)
{
    md_scene_view view = md_presenter_view(presenter);
    return (md_ears){presenter->camera.lens.free ? view.centre : presenter->camera.now.middle,
                     (float)view.width / 2 / view.zoom};
}

md_hud md_presenter_draw_world(md_presenter *presenter, const md_world *world, float alpha)
{
    md_vec shake = md_scale(md_scene_shake(presenter->scene, alpha), presenter->options.shake);
    md_scene_view view =
        md_camera_shaken(&presenter->camera, md_presenter_pixels(presenter), alpha, shake);
    md_scene_set_options(presenter->scene, presenter->options.scene);
    md_scene_draw(presenter->scene, world, &view);
    return md_hud_of((md_hud_desc){
        .world = world,
        .scene = presenter->scene,
        .memory = &presenter->memory,
        .seats = presenter->seats ? presenter->seats : &presenter->empty_seats,
        .bots = !presenter->seats,
        .lobby = presenter->lobby,
        .only = presenter->camera.lens.player,
        .hints = presenter->options.hints && presenter->seats,
        .replayed = presenter->options.replayed,
        .options = presenter->options.scene,
        .view = view,
    });
}

void md_presenter_draw(md_presenter *presenter, const md_world *world)
{
    md_hud hud = md_presenter_draw_world(presenter, world, 1);
    md_hud_draw(md_painter_begin(presenter->painter, md_presenter_pixels(presenter)), &hud);
    md_painter_finish(presenter->painter);
}
