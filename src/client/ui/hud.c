#include "client/low_health.h"
#include "client/ui/hud_parts.h"
#include "client/ui/projection.h"

#include <string.h>

#define ALARM_RATE 1.5f /* beats a second */

static void gather_feedback(md_hud_memory *memory, const md_world *world, md_events events)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body_at(world, i);
        if (body.id)
            md_feedback_observe(&memory->feedback[i], &body, events);
        else
            memory->feedback[i] = (md_feedback){0};
    }
}

void md_hud_reset(md_hud_memory *memory, const md_world *world)
{
    memset(memory, 0, sizeof *memory);
    gather_feedback(memory, world, (md_events){0});
    md_agenda_observe(&memory->agenda, world);
    md_survey_observe(&memory->survey, world);
    md_radar_reset(&memory->radar, world);
}

void md_hud_observe(md_hud_memory *memory, const md_world *world, md_events events,
                    const md_scene_view *view)
{
    gather_feedback(memory, world, events);
    md_agenda_observe(&memory->agenda, world);
    md_survey_observe(&memory->survey, world);
    md_body_id anyone = 0;
    uint32_t slips = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        anyone = anyone ? anyone : md_view_bodies(world).id[i];
        slips += md_view_typing(world, i).wrong;
    }
    md_radar_observe(&memory->radar, world, view, anyone);
    md_bosses_observe(&memory->bosses, world, view->centre);
    memory->since_slip = slips > memory->slips ? 0 : memory->since_slip + MD_TICK_SECONDS;
    memory->slips = slips;
}

md_hud md_hud_for(const md_hud *hud, uint32_t number)
{
    md_hud theirs = *hud;
    theirs.number = number;
    theirs.player = md_view_player(hud->world, number);
    theirs.body = md_view_body_at(hud->world, number);
    theirs.feedback = &hud->desc.memory->feedback[number];
    theirs.colour = md_opaque(md_player_colour(number, hud->desc.options.colour_blind));
    return theirs;
}

md_hud md_hud_of(md_hud_desc desc)
{
    md_hud hud = {desc.world, desc.scene, desc, .run = md_view_run(desc.world)};
    hud.seconds = ((float)hud.run.tick + desc.view.alpha) * MD_TICK_SECONDS;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        if (md_view_bodies(desc.world).id[i] &&
            (desc.bots ? !desc.only || desc.only == i + 1 : desc.seats->seats[i].taken))
            hud.locals[hud.local_count++] = i;
    return md_hud_for(&hud, hud.locals[0]);
}

static void for_each_local(md_canvas *canvas, const md_hud *hud,
                           void (*draw)(md_canvas *, const md_hud *))
{
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        draw(canvas, &theirs);
    }
}

void md_hud_draw(md_canvas *canvas, const md_hud *hud)
{
    md_hud_dread(canvas, hud);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_hud theirs = md_hud_for(hud, i);
        if (theirs.player.joined)
            md_hud_player_marks(canvas, &theirs);
    }

    md_hud_panels(canvas, hud);
    md_hud_objectives(canvas, hud);
    md_hud_prompts(canvas, hud);
    md_hud_creature_names(canvas, hud);
    md_hud_bosses(canvas, hud);
    md_hud_notices(canvas, hud);
    md_hud_briefing(canvas, hud);
    md_hud_controls_hint(canvas, hud);
    md_hud_objective_marks(canvas, hud);
    for_each_local(canvas, hud, md_hud_aimed_health);
    md_hud_name_tags(canvas, hud);
    md_hud_item_names(canvas, hud);
    md_hud_pointers(canvas, hud);
    for_each_local(canvas, hud, md_hud_crosshair);
}

bool md_hud_health_is_low(const md_hud *hud)
{
    return hud->body.alive && hud->feedback->health <= MD_LOW_HEALTH;
}

float md_hud_throb(const md_hud *hud, float rate)
{
    return 1 - hud->desc.options.flashes * md_pulse(hud->seconds, rate);
}

float md_hud_alarm_beat(const md_hud *hud)
{
    return md_hud_throb(hud, ALARM_RATE);
}

md_vec md_hud_point(const md_canvas *canvas, const md_hud *hud, md_vec place)
{
    return md_to_point(canvas, &hud->desc.view, place);
}

md_vec md_hud_body_point(const md_canvas *canvas, const md_hud *hud, const md_body_view *body)
{
    return md_hud_point(canvas, hud, md_scene_place(hud->scene, body, hud->desc.view.alpha));
}

float md_hud_span(const md_canvas *canvas, const md_hud *hud, float units)
{
    return md_to_points(canvas, &hud->desc.view, units);
}

void md_hud_open_panel(md_canvas *canvas, const md_hud *hud, md_rect rect)
{
    md_bodies_view bodies = md_view_bodies(hud->world);
    canvas->opacity = 1;
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_vec place = {bodies.x[hud->locals[i]], bodies.y[hud->locals[i]]};
        float gap = md_rect_gap(rect, md_rect_around(md_hud_point(canvas, hud, place), 0, 0));
        canvas->opacity = md_clamp(gap / 30, 0.35f, canvas->opacity);
    }
    md_room_take(md_hud_room(hud), rect);
    md_panel(canvas, rect);
}

void md_hud_badge(md_canvas *canvas, const md_hud *hud, md_vec centre, float radius)
{
    md_edged_arc(canvas, centre, (md_arc){hud->colour, radius, radius, 0, 1});
    md_text_style digit = {.size = 1.5f * radius, .colour = MD_INK, .align = MD_ALIGN_CENTRE};
    md_textf(canvas, centre, digit, "%u", hud->number + 1);
}
