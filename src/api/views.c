/* The world's view, with names in place of rows. */
#include "api/api.h"
#include "defs/fields.h"
#include "defs/schema.h"

#include <math.h>
#include <string.h>

static const md_world *world_of(const md_sim *sim)
{
    return md_run_world(sim->run);
}

static const char *id_of(const md_sim *sim, md_kind kind, md_ref ref)
{
    return kind && ref ? md_defs_id(sim->game->defs, kind, ref) : "";
}

static const char *kind_of(md_kind kind, md_ref ref)
{
    return kind && ref ? md_kind_name(kind) : "";
}

uint64_t md_sim_hash(const md_sim *sim)
{
    if (!sim)
        return 0;
    md_api_host host = md_api_enter();
    uint64_t hash = md_world_hash(world_of(sim));
    md_api_leave(&host);
    return hash;
}

bool md_sim_get_summary(const md_sim *sim, md_sim_summary *summary)
{
    if (!sim)
        return false;
    md_run_view run = md_view_run(world_of(sim));
    const md_sim_summary ours = {
        .outcome = md_outcome_names[run.outcome],
        .mode = id_of(sim, MD_KIND_MODE, run.mode),
        .map = id_of(sim, MD_KIND_LEVEL, run.map),
        .ticks = run.tick,
        .score = run.score,
        .xp = run.xp,
        .level = run.level,
        .kills = run.kills,
        .spawned = run.spawned,
        .alive = run.alive,
        .width = run.size.x,
        .height = run.size.y,
    };
    return md_api_write(summary, &ours, sizeof ours);
}

bool md_sim_get_player(const md_sim *sim, uint32_t number, md_sim_player *player)
{
    if (!sim)
        return false;
    md_player_view view = md_view_player(world_of(sim), number);
    md_body_view body = md_view_body(world_of(sim), view.body);
    const md_sim_player ours = {
        .weapon = id_of(sim, MD_KIND_WEAPON, view.weapon),
        .body = view.body,
        .x = body.position.x,
        .y = body.position.y,
        .health = body.health,
        .max_health = body.max_health,
        .armour = body.armour_points,
        .rounds = view.rounds,
        .reserve = view.reserve,
        .clip = view.clip,
        .grenades = view.grenades,
        .picks = view.picks,
        .alive = view.alive,
        .reloading = view.reloading,
    };
    return view.joined && md_api_write(player, &ours, sizeof ours);
}

const char *md_sim_offer(const md_sim *sim, uint32_t player, uint32_t card)
{
    if (!sim)
        return NULL;
    md_player_view view = md_view_player(world_of(sim), player);
    return card < view.offer_count ? id_of(sim, MD_KIND_PERK, view.offer[card]) : NULL;
}

static bool write_body(const md_sim *sim, md_body_view view, md_sim_body *body)
{
    const md_sim_body ours = {
        .creature = id_of(sim, MD_KIND_CREATURE, view.creature),
        .type = id_of(sim, MD_KIND_BODY, view.type),
        .id = view.id,
        .target = view.target,
        .x = view.position.x,
        .y = view.position.y,
        .radius = view.radius,
        .step_x = view.step.x,
        .step_y = view.step.y,
        .heading_x = view.heading.x,
        .heading_y = view.heading.y,
        .health = view.health,
        .max_health = view.max_health,
        .alive = view.alive,
        .player = md_is_player(view.id),
        .prop = sim->game->defs->bodies[view.type].prop,
    };
    return view.id && md_api_write(body, &ours, sizeof ours);
}

bool md_sim_get_body(const md_sim *sim, uint32_t id, md_sim_body *body)
{
    return sim && write_body(sim, md_view_body(world_of(sim), id), body);
}

bool md_sim_body_at(const md_sim *sim, uint32_t index, md_sim_body *body)
{
    if (!sim)
        return false;
    md_bodies_view bodies = md_view_bodies(world_of(sim));
    if (index >= bodies.count)
        return false;
    /* The rows of players who are not there are left out. */
    uint32_t row = index;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS && i <= row; i++)
        row += bodies.id[i] == 0;
    return write_body(sim, md_view_body_at(world_of(sim), row), body);
}

bool md_sim_item_at(const md_sim *sim, uint32_t index, md_sim_item *item)
{
    if (!sim || index >= md_view_item_count(world_of(sim)))
        return false;
    md_item_view view = md_view_item(world_of(sim), index);
    const md_sim_item ours = {
        .item = id_of(sim, MD_KIND_ITEM, view.item),
        .weapon = id_of(sim, MD_KIND_WEAPON, view.weapon),
        .serial = view.serial,
        .x = view.position.x,
        .y = view.position.y,
        .hidden = view.hidden,
    };
    return md_api_write(item, &ours, sizeof ours);
}

bool md_sim_shot_at(const md_sim *sim, uint32_t index, md_sim_shot *shot)
{
    if (!sim || index >= md_view_shot_count(world_of(sim)))
        return false;
    md_shot_view view = md_view_shot(world_of(sim), index);
    const md_sim_shot ours = {
        .projectile = id_of(sim, MD_KIND_PROJECTILE, view.projectile),
        .serial = view.serial,
        .owner = view.owner,
        .x = view.position.x,
        .y = view.position.y,
        .step_x = view.step.x,
        .step_y = view.step.y,
    };
    return md_api_write(shot, &ours, sizeof ours);
}

bool md_sim_status_at(const md_sim *sim, uint32_t body, uint32_t index, md_sim_status *status)
{
    md_status_view view;
    if (!sim || !md_view_statuses_from(world_of(sim), body, index, &view, 1))
        return false;
    const md_sim_status ours = {
        .status = id_of(sim, MD_KIND_STATUS, view.status),
        .source = view.source,
        .strength = view.strength,
        .seconds_left = view.left,
    };
    return md_api_write(status, &ours, sizeof ours);
}

static md_sim_objective objective_of(const md_objective_view *view)
{
    md_objective_mark none = {0};
    md_objective_mark place = view->destinations ? view->marks[0] : none;
    bool has_creature = view->mark_count > view->destinations;
    return (md_sim_objective){
        .text = view->text,
        .kind = view->def ? md_goal_kind_words[view->def->kind].name : "",
        .number = view->number,
        .body = has_creature ? view->marks[view->destinations].body : 0,
        .done = view->done,
        .goal = view->goal,
        .seconds_left = view->left,
        .x = place.position.x,
        .y = place.position.y,
        .radius = place.radius,
        .timed = view->timed,
        .optional = view->def && view->def->optional,
    };
}

bool md_sim_objective_at(const md_sim *sim, uint32_t index, md_sim_objective *objective)
{
    md_objective_view view;
    md_api_host host = md_api_enter();
    bool found = sim && md_view_objectives_from(world_of(sim), index, &view, 1);
    md_api_leave(&host);
    if (!found)
        return false;
    const md_sim_objective ours = objective_of(&view);
    return md_api_write(objective, &ours, sizeof ours);
}

bool md_sim_get_cell(const md_sim *sim, uint32_t column, uint32_t row, md_sim_cell *cell)
{
    md_vec size = sim ? md_view_run(world_of(sim)).size : (md_vec){0};
    if (!sim || (float)column * MD_CELL >= size.x || (float)row * MD_CELL >= size.y)
        return false;
    md_cell_view view = md_view_cell(world_of(sim), (int32_t)column, (int32_t)row);
    const md_sim_cell ours = {
        .tile = id_of(sim, MD_KIND_TILE, view.tile),
        .liquid = id_of(sim, MD_KIND_LIQUID, view.liquid),
        .area = id_of(sim, MD_KIND_AREA, md_view_fixture(world_of(sim), view.fixture).area),
        .floor = view.floor,
        .solid = view.solid,
    };
    return md_api_write(cell, &ours, sizeof ours);
}

bool md_sim_get_name(const md_sim *sim, uint32_t body, char *name, size_t size)
{
    for (uint32_t i = 0; sim && name && i < md_view_name_count(world_of(sim)); i++) {
        md_name_view view = md_view_name(world_of(sim), i, 0);
        size_t length = strlen(view.text);
        if (view.body == body && length > 0 && length < size) {
            memcpy(name, view.text, length + 1);
            return true;
        }
    }
    return false;
}

static md_sim_event event_of(const md_sim *sim, const md_event *event)
{
    md_kind kind = md_event_ref_kind(event->kind);
    return (md_sim_event){
        .type = md_event_name(event->kind),
        .kind = kind_of(kind, event->ref),
        .id = id_of(sim, kind, event->ref),
        .cause_kind = kind_of(event->cause.kind, event->cause.ref),
        .cause = id_of(sim, event->cause.kind, event->cause.ref),
        .creature = id_of(sim, MD_KIND_CREATURE, event->creature),
        .tick = event->tick,
        .subject = event->subject,
        .other = event->other,
        .x = event->position.x,
        .y = event->position.y,
        .amount = event->amount,
        .weak_spot = event->flags & MD_EVENT_WEAK_SPOT,
    };
}

static md_sim_event loss_of(const md_sim *sim, md_events events)
{
    uint32_t tick = events.count ? events.items[0].tick : md_view_run(world_of(sim)).tick;
    md_sim_event loss = event_of(sim, &(md_event){.tick = tick, .amount = (float)events.lost});
    loss.type = "lost";
    return loss;
}

bool md_sim_event_at(const md_sim *sim, uint32_t index, md_sim_event *event)
{
    md_events events = sim ? md_view_events(world_of(sim)) : (md_events){0};
    if (!sim || index >= events.count + (events.lost > 0))
        return false;
    const md_sim_event ours =
        index < events.count ? event_of(sim, &events.items[index]) : loss_of(sim, events);
    return md_api_write(event, &ours, sizeof ours);
}

bool md_sim_is_hostile(const md_sim *sim, uint32_t body, uint32_t toward)
{
    return sim && md_view_hostile(world_of(sim), body, toward);
}

float md_sim_clear_share(const md_sim *sim, float from_x, float from_y, float to_x, float to_y)
{
    if (!sim || !isfinite(from_x) || !isfinite(from_y) || !isfinite(to_x) || !isfinite(to_y))
        return 0.0f;
    return md_view_clear_share(world_of(sim), (md_vec){from_x, from_y}, (md_vec){to_x, to_y});
}
