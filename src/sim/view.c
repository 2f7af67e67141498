#include "sim/crowd/crowd.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/guns.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/players.h"
#include "sim/progress.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"
#include "sim/statuses.h"
#include "sim/typing.h"

const char *const md_outcome_names[] = {
    [MD_RUNNING] = "running", [MD_DEAD] = "dead", [MD_WON] = "won", NULL};

md_run_view md_view_run(const md_world *world)
{
    const md_state *state = world->state;
    md_scope scope = md_scope_of(world, 0);
    return (md_run_view){
        .defs = world->defs,
        .mode = world->setup.mode,
        .map = world->setup.level,
        .seed = world->setup.seed,
        .tick = state->tick,
        .seconds = md_world_seconds(world),
        .time_scale = state->time_scale,
        .size = state->size,
        .outcome = state->ended == MD_RUNNING && md_run_is_over(world) ? MD_DEAD : state->ended,
        .score = (uint32_t)md_to_int(md_evaluate(world, &world->mode->score, &scope)),
        .xp = state->xp,
        .level = state->level,
        .level_xp = state->level_xp,
        .next_level_xp = md_next_level_xp(world),
        .kills = state->kills,
        .spawned = state->spawned,
        .alive = state->alive,
        .capacity = world->capacity.bodies,
        .overrun = state->overrun,
        .own_words = md_is_typed(world) && world->setup.words.count > 0,
        .difficulty = world->setup.difficulty,
        .secrets_found = state->mission.secrets,
        .secrets = world->map.secrets,
        .failure = state->mission.failure,
        .failed = state->mission.failed,
    };
}

md_events md_view_events(const md_world *world)
{
    return (md_events){world->events, world->event_count, world->events_lost};
}

md_bodies_view md_view_bodies(const md_world *world)
{
    const md_columns *rows = &world->rows;
    return (md_bodies_view){
        .count = world->state->rows,
        .id = rows->id,
        .x = rows->x,
        .y = rows->y,
        .radius = rows->radius,
        .creature = rows->creature,
        .type = rows->type,
        .step_x = rows->step_x,
        .step_y = rows->step_y,
        .heading_x = rows->heading_x,
        .heading_y = rows->heading_y,
        .gait = rows->gait,
    };
}

md_body_view md_view_body_at(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    if (row >= world->state->rows || !rows->id[row])
        return (md_body_view){0};
    const md_body *body = md_body_at(world, row);
    const md_kit *kit = &world->kits[body->kit];
    float gait = rows->gait[row] * MD_NOMINAL_SIZE / body->size;
    return (md_body_view){
        .id = body->id,
        .creature = rows->creature[row],
        .type = rows->type[row],
        .alive = !md_marked(world, row, MD_MARK_DEAD),
        .asleep = md_marked(world, row, MD_MARK_ASLEEP),
        .pinned = md_marked(world, row, MD_MARK_PINNED),
        .position = md_position(world, row),
        .step = {rows->step_x[row], rows->step_y[row]},
        .heading = md_heading(world, row),
        .z = rows->z[row],
        .radius = rows->radius[row],
        .size = md_size_now(world, row),
        .health = body->health,
        .max_health = body->max_health,
        .flash = md_divide(rows->flash[row], md_flash_ticks(world)),
        .gait = gait - MD_GAIT_PERIOD * md_floor(gait / MD_GAIT_PERIOD),
        .tint = body->tint,
        .floor = md_floor_of(world, md_cell_at(world, md_position(world, row))),
        .liquid = rows->liquid[row],
        .armour = kit->armour,
        .armour_points = kit->armour_points,
        .weapon = md_weapon_in_hand(world, body),
        .attacker = body->attacker,
        .grudge = md_marked(world, row, MD_MARK_GRUDGE),
        .detour = md_marked(world, row, MD_MARK_DETOUR),
        .errand = kit->errand,
        .children = kit->spawned,
        .target = rows->target[row],
        .link = rows->link[row],
        .target_point = {rows->point_x[row], rows->point_y[row]},
        .steering = rows->steering[row],
        .forced = md_marked(world, row, MD_MARK_FORCED),
        .in_contact = md_in_contact(world, row),
        .cooldown = md_seconds(rows->cooldown[row]),
    };
}

md_body_view md_view_body(const md_world *world, md_body_id id)
{
    const md_body *body = md_body_of(world, id);
    return body ? md_view_body_at(world, body->row) : (md_body_view){0};
}

bool md_view_hostile(const md_world *world, md_body_id a, md_body_id b)
{
    const md_body *first = md_body_of(world, a);
    const md_body *second = md_body_of(world, b);
    return first && second &&
           md_hostile(world, world->rows.side[first->row], world->rows.side[second->row]);
}

uint32_t md_view_factions(const md_world *world, md_body_id id)
{
    const md_body *body = md_body_of(world, id);
    return body ? world->defs->sides[world->rows.side[body->row]] : 0;
}

float md_view_stat(const md_world *world, md_body_id id, md_stat stat)
{
    const md_body *body = md_body_of(world, id);
    return body ? md_stat_of(world, body, stat) : 0.0f;
}

static float seconds_or_negative(float ticks)
{
    return ticks == MD_FOREVER ? -1.0f : md_seconds(ticks);
}

static md_status_view view_status(const md_status *status)
{
    return (md_status_view){status->def, status->source, status->strength,
                            seconds_or_negative(status->left), seconds_or_negative(status->total)};
}

uint32_t md_view_statuses_from(const md_world *world, md_body_id id, uint32_t first,
                               md_status_view *out, uint32_t most)
{
    uint32_t count = 0, seen = 0;
    const md_body *body = md_body_of(world, id);
    if (body) {
        md_worn worn = md_worn_by(world, body, MD_TRAIT_ANY);
        for (const md_status *status; count < most && (status = md_worn_next(&worn));)
            if (seen++ >= first)
                out[count++] = view_status(status);
    } else if (id == 0) {
        for (uint32_t i = world->state->world_statuses; i && count < most;
             i = world->statuses[i].next)
            if (seen++ >= first)
                out[count++] = view_status(&world->statuses[i]);
    }
    return count;
}

uint32_t md_view_statuses(const md_world *world, md_body_id id, md_status_view *out, uint32_t most)
{
    return md_view_statuses_from(world, id, 0, out, most);
}

static void view_inventory(const md_world *world, md_player *player, md_player_view *view)
{
    for (int32_t i = 0; i < MD_MAX_GUNS; i++) {
        const md_gun *gun = &player->guns[i];
        const float *reserve = gun->weapon ? md_reserve_for(world, player, gun->weapon) : NULL;
        view->guns[i] =
            (md_gun_view){gun->weapon, gun->rounds, gun->heat, reserve ? *reserve : -1.0f};
    }
    view->lent = player->lent.weapon != 0;
    view->gun_slots = (uint32_t)md_gun_slots(world, md_body_of(world, view->body));
    view->hand = player->hand;
    md_ref grenade = world->mode->grenade;
    view->grenades = grenade ? (uint32_t)-md_floor(-*md_reserve_for(world, player, grenade)) : 0;
    memcpy(view->reserves, player->reserves, sizeof view->reserves);
    memcpy(view->pack, player->pack, sizeof view->pack);
    memcpy(view->keys, player->keys, sizeof view->keys);
}

md_player_view md_view_player(const md_world *world, uint32_t number)
{
    if (number >= MD_MAX_PLAYERS || !world->state->players[number].joined)
        return (md_player_view){0};
    md_player *player = &world->state->players[number];
    md_player_view view = {
        .joined = true,
        .alive = !md_marked(world, number, MD_MARK_DEAD),
        .body = world->rows.id[number],
        .aim = player->aim,
        .shots = player->shots,
        .picks = player->picks,
        .offer_count = player->offer_count,
        .killed_by = player->killed_by,
        .switch_in_reach = md_switch_in_reach(world, number),
        .typing = md_is_typed(world),
        .rescued = md_divide(player->rescued, md_ticks(world->mode->rescue.seconds)),
    };
    view_inventory(world, player, &view);
    memcpy(view.offer, player->offer, view.offer_count * sizeof *view.offer);
    const md_gun *gun = md_gun_of(world, view.body);
    if (!gun)
        return view;
    const float *reserve = md_reserve_in_hand(world, player);
    view.weapon = gun->weapon;
    view.rounds = gun->rounds;
    view.clip = (uint32_t)md_clip_size(world, md_body_at(world, number), gun->weapon);
    view.reserve = reserve ? *reserve : -1.0f;
    view.cooldown = md_seconds(gun->cooldown);
    view.reloading = gun->reload_total > 0.0f;
    view.reloaded = md_reloaded(gun);
    view.heat = gun->heat;
    view.spread = md_spread(world, number);
    return view;
}

uint32_t md_view_perk(const md_world *world, uint32_t number, md_ref perk)
{
    return number < MD_MAX_PLAYERS && perk <= MD_MAX_PERKS
               ? world->state->players[number].perks[perk]
               : 0;
}

uint32_t md_view_shot_count(const md_world *world)
{
    return world->state->shots;
}

md_shot_view md_view_shot(const md_world *world, uint32_t row)
{
    const md_shot *shot = &world->shots[row];
    return (md_shot_view){
        .serial = shot->serial,
        .projectile = shot->def,
        .cause = shot->cause,
        .owner = shot->owner,
        .from_player = md_is_player(shot->owner),
        .position = shot->position,
        .step = shot->step,
        .origin = shot->origin,
        .direction = shot->direction,
        .speed = shot->speed,
        .age = md_seconds(shot->age),
    };
}

uint32_t md_view_item_count(const md_world *world)
{
    return world->state->items;
}

md_item_view md_view_item(const md_world *world, uint32_t row)
{
    const md_item *item = &world->items[row];
    return (md_item_view){
        .serial = item->serial,
        .item = item->def,
        .weapon = item->gun.weapon,
        .position = item->position,
        .z = item->z,
        .age = md_seconds(item->age),
        .left = seconds_or_negative(item->left),
        .hidden = item->hidden,
        .amount = item->amount,
        .rounds = item->gun.fresh ? -1.0f : item->gun.rounds,
        .heat = item->gun.heat,
        .ammo = item->ammo,
    };
}

bool md_view_would_take(const md_world *world, md_body_id id, uint32_t row)
{
    const md_body *body = md_body_of(world, id);
    return body && row < world->state->items && md_would_take(world, body, &world->items[row]);
}

bool md_view_needs_use(const md_world *world, md_body_id id, uint32_t row)
{
    return md_view_would_take(world, id, row) &&
           md_holds_back(world, md_body_of(world, id), &world->items[row]);
}

md_cell_view md_view_cell(const md_world *world, int32_t column, int32_t line)
{
    const md_cell *cell = md_cell_of(world, column, line);
    return (md_cell_view){cell->tile, cell->liquid, cell->fixture, md_floor_of(world, cell),
                          md_is_solid(world, cell)};
}

uint32_t md_view_fixture_count(const md_world *world)
{
    return world->state->fixtures - 1;
}

md_fixture_view md_view_fixture(const md_world *world, uint32_t fixture)
{
    if (fixture >= world->state->fixtures)
        return (md_fixture_view){0};
    const md_patch *patch = &world->map.patches[fixture];
    const md_fixture *now = &world->fixtures[fixture];
    return (md_fixture_view){patch->area,   patch->left,   patch->top,  patch->right,
                             patch->bottom, now->openness, now->step,   now->opening,
                             now->spent,    now->visited,  now->pressed};
}

float md_view_clear_share(const md_world *world, md_vec a, md_vec b)
{
    /* Far enough out for any line that a world holds, and near enough to walk along. */
    float margin = -16.0f * MD_OUTSKIRTS;
    return md_clear_share(world, md_inside(world, a, margin), md_inside(world, b, margin));
}

md_stance md_view_stance(const md_world *world, md_ref of, md_ref toward)
{
    if (of > MD_MAX_FACTIONS || toward > MD_MAX_FACTIONS)
        return MD_STANCE_NEUTRAL;
    if (world->state->hostile[of] >> toward & 1)
        return MD_STANCE_HOSTILE;
    return world->state->friendly[of] >> toward & 1 ? MD_STANCE_FRIENDLY : MD_STANCE_NEUTRAL;
}

md_tally md_view_tally(const md_world *world, md_cause cause)
{
    bool known = cause.kind < MD_KIND_EFFECT && cause.ref < world->defs->count[cause.kind];
    return known ? *md_tally_of(world, cause) : (md_tally){0};
}

float md_view_variable(const md_world *world, md_ref variable)
{
    return variable <= MD_MAX_VARIABLES ? world->state->variables[variable] : 0.0f;
}
