#include "client/dev/sandbox.h"

#include "client/dev/dev.h"
#include "client/ui/words.h"
#include "sim/stage.h"

#include <stdarg.h>
#include <string.h>

#define GOLDEN_ANGLE 2.39996323f
#define SPACING 1.2f /* of a batch, in radii */
#define ITEM_SPACING 16.0f

uint32_t md_sandbox_batch(const md_sandbox *sandbox)
{
    static const uint32_t batches[MD_BATCHES] = {1, 5, 10, 50, 200, 1000};
    return batches[sandbox->batch];
}

md_cause md_sandbox_brush(const md_sandbox *sandbox, const md_defs *defs)
{
    md_kind kind = sandbox->brush_kind;
    return (md_cause){(uint16_t)kind, kind ? md_defs_find(defs, kind, sandbox->brush) : 0};
}

void md_sandbox_choose(md_sandbox *sandbox, const md_defs *defs, md_cause brush)
{
    sandbox->brush_kind = brush.kind;
    snprintf(sandbox->brush, sizeof sandbox->brush, "%s", md_defs_id(defs, brush.kind, brush.ref));
}

static void forget_gift(md_sandbox *sandbox, uint32_t index)
{
    memmove(&sandbox->gifts[index], &sandbox->gifts[index + 1],
            (--sandbox->gift_count - index) * sizeof *sandbox->gifts);
}

void md_sandbox_keep_gift(md_sandbox *sandbox, const char *name)
{
    if (sandbox->gift_count == MD_MAX_KEPT_GIFTS)
        forget_gift(sandbox, 0);
    md_gift_name *gift = &sandbox->gifts[sandbox->gift_count++];
    snprintf(gift->text, sizeof gift->text, "%s", name);
}

void md_sandbox_say(md_sandbox *sandbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sandbox->news, sizeof sandbox->news, format, arguments);
    va_end(arguments);
    sandbox->news_age = 0;
}

const char *md_sandbox_speed_name(const md_sandbox *sandbox)
{
    static const char *const names[MD_SLOWEST + 1] = {"Full speed", "1/2 speed", "1/4 speed",
                                                      "1/8 speed"};
    return names[sandbox->slowness];
}

/* The only way to a world that may be changed. */
static md_world *stage(md_app *app)
{
    md_match *match = app->match;
    if (match->recording && !match->settled) {
        md_app_seal_recording(app);
        md_toast(&app->toasts,
                 "The recording ends here: a replay cannot hold a sandbox's changes.");
    }
    md_recording_destroy(match->recording);
    match->recording = NULL;
    return md_run_stage(match->run);
}

/* Returns the radius that it takes up, or 0 if there was no room. */
static float spawn_one(md_world *world, md_cause what, md_vec place)
{
    if (what.kind == MD_KIND_ITEM)
        return md_stage_drop(world, what.ref, place) ? ITEM_SPACING : 0;
    md_body_id id = md_stage_spawn(world, what.ref, place, -1);
    return id ? md_max(md_view_body(world, id).radius, 1) : 0;
}

/* A batch lies as the seeds of a sunflower do. */
void md_sandbox_spawn(md_app *app, md_vec place)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    md_cause what = md_sandbox_brush(sandbox, app->defs);
    if (!what.ref) {
        md_sandbox_say(sandbox, "Choose what to spawn first.");
        return;
    }
    md_world *world = stage(app);
    uint32_t made = 0, wanted = md_sandbox_batch(sandbox);
    for (float radius = 0; made < wanted; made++) {
        md_vec offset = md_scale(md_direction((float)made * GOLDEN_ANGLE),
                                 SPACING * radius * md_sqrt((float)made));
        float taken = spawn_one(world, what, md_add(place, offset));
        if (taken == 0)
            break;
        radius = md_max(radius, taken);
    }
    md_sandbox_say(sandbox, "Spawned %u × %s%s.", made, md_name_of(app->defs, what),
                   made < wanted ? ": the mode's limits allow no more" : "");
}

void md_sandbox_give(md_app *app, md_cause gift)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    md_world *world = stage(app);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        if (md_view_player(world, player).alive)
            md_stage_give(world, md_view_player(world, player).body, gift);
    md_gift_name name;
    snprintf(name.text, sizeof name.text, "%s.%s", md_kind_name(gift.kind),
             md_defs_id(app->defs, gift.kind, gift.ref));
    /* Perks add up. Of anything else, a run starts with one. */
    for (uint32_t i = sandbox->gift_count; gift.kind != MD_KIND_PERK && i-- > 0;)
        if (strcmp(sandbox->gifts[i].text, name.text) == 0)
            forget_gift(sandbox, i);
    md_sandbox_keep_gift(sandbox, name.text);
    md_sandbox_say(sandbox, "Gave %s.", md_name_of(app->defs, gift));
}

void md_sandbox_protect(md_app *app, bool invulnerable)
{
    app->dev->sandbox.invulnerable = invulnerable;
    md_stage_protect(stage(app), invulnerable);
}

void md_sandbox_clear(md_app *app)
{
    md_world *world = stage(app);
    uint32_t before = md_view_run(world).alive;
    md_stage_clear(world);
    uint32_t gone = before - md_min_u32(md_view_run(world).alive, before);
    md_sandbox_say(&app->dev->sandbox, "Cleared %u creature%s.", gone, md_plural(gone));
}

void md_sandbox_move(md_app *app, md_vec place)
{
    md_world *world = stage(app);
    md_stage_place(world, md_view_player(world, app->seats.lone).body, place, 0);
    app->jump_count++;
}

void md_sandbox_step(md_sandbox *sandbox)
{
    sandbox->frozen = true;
    sandbox->steps++;
}
