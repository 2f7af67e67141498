/* All that there is to say about one body. Definitions go by their ids, as in the mod's files. */
#include "client/dev/overlays.h"

#include "client/ui/projection.h"
#include "client/ui/theme.h"
#include "client/ui/words.h"

#include <stdarg.h>
#include <string.h>

#define WIDTH 270.0f
#define PITCH 17.0f
#define HEAD 36.0f
#define MOST_LINES 16

typedef struct {
    struct {
        const char *label;
        char text[160];
    } lines[MOST_LINES];
    uint32_t count;
} report;

static void add(report *out, const char *label, const char *format, ...) MD_PRINTF(3, 4);

static void add(report *out, const char *label, const char *format, ...)
{
    if (out->count == MOST_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->lines[out->count].text, sizeof out->lines[0].text, format, arguments);
    va_end(arguments);
    out->lines[out->count++].label = label;
}

static void add_factions(report *out, const char *label, const md_defs *defs, uint32_t factions)
{
    char text[sizeof out->lines[0].text] = "";
    for (; factions; factions &= factions - 1) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%s", used ? ", " : "",
                 defs->factions[__builtin_ctz(factions)].id);
    }
    if (text[0])
        add(out, label, "%s", text);
}

static void add_stances(report *out, const md_world *world, const md_defs *defs, md_body_id id)
{
    uint32_t own = md_view_factions(world, id), toward[MD_STANCE_COUNT] = {0};
    for (uint32_t left = own; left; left &= left - 1)
        for (md_ref other = 1; other < defs->count[MD_KIND_FACTION]; other++)
            toward[md_view_stance(world, (md_ref)__builtin_ctz(left), other)] |= 1u << other;
    add_factions(out, "Factions", defs, own);
    add_factions(out, "Hostile", defs, toward[MD_STANCE_HOSTILE]);
    add_factions(out, "Friendly", defs, toward[MD_STANCE_FRIENDLY]);
}

static void add_purpose(report *out, const md_world *world, const md_defs *defs,
                        const md_body_view *body)
{
    const md_field *steering = md_field_named(md_kinds[MD_KIND_CREATURE].record, "steering").field;
    md_body_view target = md_view_body(world, body->target);
    add(out, "Steering", "%s%s%s%s", steering->words[body->steering].name,
        body->asleep ? ", asleep" : "", body->pinned ? ", pinned" : "",
        body->errand   ? ", fetching"
        : body->detour ? ", on a detour"
                       : "");
    add(out, "Target", "%s%s", target.id ? defs->creatures[target.creature].id : "none",
        body->grudge ? ", by a grudge" : "");
}

static void add_statuses(report *out, const md_world *world, const md_defs *defs, md_body_id id)
{
    md_status_view worn[MOST_LINES];
    uint32_t count = md_view_statuses(world, id, worn, MD_COUNT(worn));
    for (uint32_t i = 0; i < count; i++) {
        const md_status_def *def = &defs->statuses[worn[i].status];
        char strength[24] = "", left[24] = "";
        if (worn[i].strength != 1)
            snprintf(strength, sizeof strength, " × %s", md_figure_number(worn[i].strength).text);
        if (worn[i].left >= 0)
            snprintf(left, sizeof left, ", %.1f s", (double)worn[i].left);
        if (def->owner_kind != MD_KIND_MODE)
            add(out, md_kind_name(def->owner_kind), "%s%s%s", def->id, strength, left);
    }
}

static void describe(report *out, const md_world *world, const md_defs *defs,
                     const md_body_view *body)
{
    add(out, "Body", "%s", defs->bodies[body->type].id);
    add(out, "Health", "%s of %s", md_figure_number(body->health).text,
        md_figure_number(body->max_health).text);
    if (body->armour)
        add(out, "Armour", "%s, %s", defs->armours[body->armour].id,
            md_figure_number(body->armour_points).text);
    add(out, "Size", "%s, radius %s", md_figure_number(body->size).text,
        md_figure_number(body->radius).text);
    add(out, "Place", "%.0f, %.0f, at %.0f a second", (double)body->position.x,
        (double)body->position.y, (double)(md_length(body->step) * MD_TICK_RATE));
    if (body->weapon)
        add(out, "Weapon", "%s", defs->weapons[body->weapon].id);
    if (!md_is_player(body->id))
        add_purpose(out, world, defs, body);
    add_stances(out, world, defs, body->id);
    add_statuses(out, world, defs, body->id);
}

void md_inspector_draw(md_canvas *canvas, md_rect room, const md_world *world,
                       const md_scene_view *view, md_body_id id)
{
    const md_defs *defs = md_view_run(world).defs;
    md_body_view body = md_view_body(world, id);
    report out = {0};
    describe(&out, world, defs, &body);
    out.count = md_min_u32(out.count, (uint32_t)md_max((room.height - HEAD - 8) / PITCH, 0));
    md_vec at = md_overlay_body_point(canvas, view, &body);
    md_edged_arc(canvas, at,
                 (md_arc){MD_WHITE, md_to_points(canvas, view, body.radius) + 9, 2, 0, 1});

    md_rect panel = md_rect_around(md_rect_at(room, room.width - WIDTH / 2, room.height / 2), WIDTH,
                                   HEAD + PITCH * (float)out.count + 8);
    if (md_rect_holds(md_rect_grown(panel, 30), at))
        panel.x = room.x;
    md_panel(canvas, panel);
    md_text(canvas, md_rect_at(panel, 12, 19),
            (md_text_style){.size = 15, .colour = MD_GOLD, .width = WIDTH - 24},
            defs->creatures[body.creature].id);
    for (uint32_t i = 0; i < out.count; i++) {
        float y = HEAD + PITCH * ((float)i + 0.5f);
        md_text(canvas, md_rect_at(panel, 12, y), md_label_style(MD_ALIGN_LEFT),
                out.lines[i].label);
        md_text(canvas, md_rect_at(panel, 90, y),
                (md_text_style){.size = 13, .colour = MD_WHITE, .width = WIDTH - 102},
                out.lines[i].text);
    }
}
