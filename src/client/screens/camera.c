#include "client/screens/camera.h"

#include "client/ui/rect.h"

#include <math.h>

/* Shares of the way that are covered in a tick. While the camera drifts, the world slides under a
 * pointer at rest, so what a pointer moves settles within a few ticks. */
#define FOLLOW_ONE 0.3f
#define FOLLOW_MANY 0.12f
#define LEAD_POINTED 0.3f
#define LEAD_STEERED 0.05f
#define WIDEN 0.15f
#define NARROW 0.015f
#define PULL 0.008f
#define KICK_RETURN 0.25f

#define LEAD_SHARE 0.22f /* of the aim's distance */
#define LONGEST_LEAD 100.0f
#define HARDEST_KICK 10.0f
#define WIDEST_ZOOM 0.1f
/* How far beyond the arena it may look, in units of the usual view: enough to keep a player at the
 * edge clear of the gauges, and to aim at what comes in from there. */
#define BORDER 130.0f

/* Of the view, the share that the players may spread over: the rest is for the HUD and to see what
 * is coming. */
static const md_vec stage = {0.7f, 0.58f};

static float part_way(float from, float to, float share)
{
    return from + (to - from) * share;
}

static md_vec between(md_vec from, md_vec to, float share)
{
    return (md_vec){part_way(from.x, to.x, share), part_way(from.y, to.y, share)};
}

static md_vec no_longer_than(md_vec v, float most)
{
    return md_scale(v, md_min(md_divide(most, md_length(v)), 1));
}

static md_camera_pose pose_for(const md_framing *framing)
{
    md_vec low = framing->players[0], high = low;
    for (uint32_t i = 1; i < framing->count; i++) {
        md_vec at = framing->players[i];
        low = (md_vec){md_min(low.x, at.x), md_min(low.y, at.y)};
        high = (md_vec){md_max(high.x, at.x), md_max(high.y, at.y)};
    }
    return (md_camera_pose){
        .middle = between(low, high, 0.5f), .span = md_sub(high, low), .zoom = framing->zoom};
}

md_camera md_camera_at(const md_framing *framing, md_vec arena)
{
    md_camera_pose pose = pose_for(framing);
    return (md_camera){.arena = arena, .before = pose, .now = pose};
}

/* It lies along the line of the aim, so that leaning never turns the player. A pointer's aim
 * already holds the last lead, which must not feed on itself. */
static md_vec lead_for(const md_framing *framing, md_vec last)
{
    if (framing->count != 1)
        return (md_vec){0};
    md_vec reach = md_sub(framing->aim, framing->players[0]);
    if (framing->pointed)
        reach = md_sub(reach, last);
    return md_scale(no_longer_than(md_scale(reach, LEAD_SHARE), LONGEST_LEAD / framing->zoom),
                    framing->lead);
}

static float eased_span(float from, float to)
{
    return part_way(from, to, to > from ? WIDEN : NARROW);
}

void md_camera_follow(md_camera *camera, const md_framing *framing)
{
    md_camera_pose last = camera->now, wanted = framing->count ? pose_for(framing) : last;
    camera->before = last;
    camera->now = (md_camera_pose){
        .middle =
            between(last.middle, wanted.middle, framing->count > 1 ? FOLLOW_MANY : FOLLOW_ONE),
        .span = {eased_span(last.span.x, wanted.span.x), eased_span(last.span.y, wanted.span.y)},
        .lead = between(last.lead, lead_for(framing, last.lead),
                        framing->pointed ? LEAD_POINTED : LEAD_STEERED),
        .kick = md_scale(last.kick, 1 - KICK_RETURN),
        .zoom = part_way(last.zoom, wanted.zoom, PULL),
    };
}

void md_camera_kick(md_camera *camera, md_vec by)
{
    camera->now.kick = no_longer_than(md_add(camera->now.kick, by), HARDEST_KICK);
}

static float kept_inside(float centre, float seen, float arena, float border)
{
    float edge = seen / 2 - border;
    return 2 * edge < arena ? md_clamp(centre, edge, arena - edge) : arena / 2;
}

static float usual_zoom(md_vec pixels)
{
    return md_sqrt(pixels.x * pixels.y / (MD_DESIGN_WIDTH * MD_DESIGN_HEIGHT));
}

md_scene_view md_camera_view(const md_camera *camera, md_vec pixels, float alpha)
{
    const md_camera_pose *before = &camera->before, *now = &camera->now;
    md_vec span = between(before->span, now->span, alpha);
    float fit =
        md_min(stage.x * pixels.x / md_max(span.x, 1), stage.y * pixels.y / md_max(span.y, 1));
    float usual = usual_zoom(pixels);
    float zoom =
        md_min(usual * part_way(before->zoom, now->zoom, alpha), md_max(fit, usual * WIDEST_ZOOM));
    zoom *= exp2f(camera->lens.zoom);
    md_vec centre =
        between(md_add(before->middle, before->lead), md_add(now->middle, now->lead), alpha);
    float border = BORDER * usual / md_min(zoom, usual);
    centre = (md_vec){kept_inside(centre.x, pixels.x / zoom, camera->arena.x, border),
                      kept_inside(centre.y, pixels.y / zoom, camera->arena.y, border)};
    return (md_scene_view){
        .centre = camera->lens.free ? camera->lens.centre : centre,
        .zoom = zoom,
        .width = (int32_t)pixels.x,
        .height = (int32_t)pixels.y,
        .alpha = alpha,
    };
}

md_scene_view md_camera_shaken(const md_camera *camera, md_vec pixels, float alpha, md_vec shake)
{
    md_scene_view view = md_camera_view(camera, pixels, alpha);
    md_vec jolt = md_add(shake, between(camera->before.kick, camera->now.kick, alpha));
    /* From afar it is felt less, but not as little as the zoom alone would make it. */
    view.centre = md_add(view.centre, md_scale(jolt, md_sqrt(usual_zoom(pixels) / view.zoom)));
    return view;
}

float md_pulled_back(const md_pull_back_look *look, uint32_t alive)
{
    float from = (float)look->from, to = md_max((float)look->to, from + 1);
    float share = logf(md_clamp((float)alive, from, to) / from) / logf(to / from);
    return powf(look->zoom, share);
}
