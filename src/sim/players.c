#include "sim/players.h"

#include "sim/bodies.h"
#include "sim/crowd/search.h"
#include "sim/goals.h"
#include "sim/guns.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/party.h"
#include "sim/pickups.h"
#include "sim/progress.h"
#include "sim/rules/rules.h"
#include "sim/spawn.h"
#include "sim/stats.h"
#include "sim/statuses.h"
#include "sim/typing.h"

void md_give(md_world *world, md_body_id id, md_cause gift)
{
    if (!gift.ref)
        return;
    if (gift.kind == MD_KIND_WEAPON)
        md_equip(world, id, md_new_gun(gift.ref));
    else if (gift.kind == MD_KIND_PERK)
        md_give_perk(world, id, gift.ref);
    else if (gift.kind == MD_KIND_ITEM)
        md_give_item(world, id, gift.ref);
    else if (gift.kind == MD_KIND_STATUS)
        md_grant(world, (md_grant_order){
                            .status = gift.ref, .wearer = id, .source = id, .strength = 1.0f});
}

static void give_each(md_world *world, md_body_id id, md_kind kind, md_refs gifts)
{
    for (uint32_t i = 0; i < gifts.count; i++)
        md_give(world, id, (md_cause){(uint16_t)kind, gifts.items[i]});
}

static void give_kit(md_world *world, md_body_id id, const md_start_kit *kit)
{
    give_each(world, id, MD_KIND_WEAPON, kit->weapons);
    give_each(world, id, MD_KIND_PERK, kit->perks);
    give_each(world, id, MD_KIND_ITEM, kit->items);
    give_each(world, id, MD_KIND_STATUS, kit->statuses);
}

static void join_afresh(md_world *world, uint32_t number, md_vec position)
{
    world->state->players[number].picks = world->state->level - 1;
    md_body_id id = md_spawn_player(world, number, position)->id;
    md_give(world, id, (md_cause){MD_KIND_WEAPON, world->mode->weapon});
    md_share_keys(world);
    give_kit(world, id, &md_level_of(world)->kit);
    for (uint32_t i = 0; i < world->setup.gifts.count; i++)
        md_give(world, id, world->setup.gifts.items[i]);
}

/* Nothing is given and no rule runs, so that there is nothing to gain by leaving. */
static void come_back(md_world *world, uint32_t number, md_vec position)
{
    md_absence *absence = &world->state->absences[number];
    md_body *body = md_respawn_player(world, number, position);
    body->health = absence->health;
    body->max_health = absence->max_health;
    world->rows.marks[number] |= body->health > 0.0f ? 0 : MD_MARK_DEAD;
    md_index_body(world, body);
    md_kit *kit = md_kit_of(world, body);
    kit->armour = absence->armour;
    kit->armour_points = absence->armour_points;
    md_unshelve_statuses(world, body, absence->statuses);
    *absence = (md_absence){0};
    md_derive_body(world, body);
    md_share_keys(world);
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_SPAWN, .ref = world->mode->player});
}

static void join(md_world *world, uint32_t number)
{
    md_state *state = world->state;
    md_player *player = &state->players[number];
    md_vec position = md_start_of(world, number);
    player->joined = true;
    player->aim = player->footing = position;
    (md_is_away(&state->absences[number]) ? come_back : join_afresh)(world, number, position);
    if (state->tick > 0)
        md_bring_within_reach(world, number);
}

static void leave(md_world *world, uint32_t number)
{
    md_body *body = &world->bodies[number];
    md_scope scope = md_scope_of(world, body->id);
    md_drop(world, (md_drop_order){.possession = MD_POSSESSION_KEYS, .position = scope.here},
            &scope);
    /* A death that has yet to be handled never will be. */
    if (md_marked(world, number, MD_MARK_DEAD))
        md_end_statuses(world, body);
    const md_kit *kit = &world->kits[body->kit];
    world->state->absences[number] = (md_absence){.health = body->health,
                                                  .max_health = body->max_health,
                                                  .armour = kit->armour,
                                                  .armour_points = kit->armour_points,
                                                  .statuses = md_shelve_statuses(world, body)};
    md_body_vacate_player(world, number);

    md_player *player = &world->state->players[number];
    player->joined = player->reviving = false;
    player->rescued = 0.0f;
    player->typist.victim = 0;
}

void md_players_begin(md_world *world)
{
    world->state->rows = world->state->slots = MD_MAX_PLAYERS;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        md_body_vacate_player(world, i);
    for (uint32_t i = 0; i < world->setup.players; i++)
        join(world, i);
}

bool md_run_is_over(const md_world *world)
{
    if (world->state->ended != MD_RUNNING)
        return true;
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (!md_marked(world, row, MD_MARK_DEAD))
            return false;
    }
    return true;
}

static void obey(md_world *world, uint32_t number, md_input input)
{
    if (!world->state->players[number].joined) {
        if (input.command == MD_COMMAND_JOIN && number < (uint32_t)world->mode->players &&
            !md_run_is_over(world))
            join(world, number);
    } else if (input.command == MD_COMMAND_LEAVE) {
        leave(world, number);
    } else if (input.command == MD_COMMAND_PICK_PERK) {
        md_pick_perk(world, number, input.argument);
    } else if (input.command == MD_COMMAND_SWITCH_GUN) {
        md_switch_gun(world, number, input.argument);
    } else if (input.command == MD_COMMAND_USE_PACK) {
        md_use_pack(world, number, input.argument);
    } else if (input.command == MD_COMMAND_DROP_GUN) {
        md_throw_gun(world, number);
    } else if (input.command == MD_COMMAND_LETTER) {
        md_type_letter(world, number, input.argument);
    }
}

void md_phase_commands(md_world *world, const md_input inputs[MD_MAX_PLAYERS])
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        obey(world, i, inputs[i]);
        md_rules_run(world);
    }
}

/* Takes out of a step the part that would lead into a prop, so that the player slides round it. */
static md_vec round_props(md_world *world, uint32_t row, md_vec step)
{
    const md_columns *rows = &world->rows;
    md_vec from = md_position(world, row);
    md_nearby near = md_bodies_near(world, from, md_add(from, step), rows->radius[row]);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t other = near.rows[i];
        if (md_marked(world, other, MD_MARK_PROP) &&
            md_within_height(world, row, rows->z[other], 0.0f))
            world->keys[count++] = md_key_of(rows->id[other], other);
    }
    md_sort(world->keys, count);
    /* A slide off one can lead into the next. If a second pass cannot settle it, it is wedged. */
    for (uint32_t i = 0; i < 2 * count; i++) {
        uint32_t prop = md_key_payload(world->keys[i % count]);
        md_vec toward = md_sub(md_position(world, prop), from);
        float room = md_max(md_length(toward) - rows->radius[row] - rows->radius[prop], 0.0f);
        toward = md_unit(toward, (md_vec){0});
        float excess = md_dot(step, toward) - room;
        if (excess > 1e-3f)
            step = i < count ? md_sub(step, md_scale(toward, excess)) : (md_vec){0};
    }
    return step;
}

static void move(md_world *world, uint32_t row, md_player *player, md_input input)
{
    md_columns *rows = &world->rows;
    md_vec stick = {(float)input.move_x / MD_AXIS_FULL, (float)input.move_y / MD_AXIS_FULL};
    float tilt = md_max(md_length(stick), 1.0f);
    md_vec walk = md_scale(stick, rows->pace[row] * MD_TICK_SECONDS / tilt);
    float walked = md_length(walk);
    if (walked > 0.0f)
        player->still = 0;
    else
        md_count_up(&player->still, 1);
    rows->gait[row] += walked - (rows->gait[row] >= MD_GAIT_PERIOD ? MD_GAIT_PERIOD : 0.0f);

    md_vec from = md_position(world, row);
    float stride = md_longest_stride(world);
    md_vec step = round_props(world, row, md_add(walk, md_take_slide(world, row)));
    md_vec to = md_inside(world, md_add(from, step), rows->radius[row]);
    to.x = md_clamp(to.x, from.x - stride, from.x + stride);
    to.y = md_clamp(to.y, from.y - stride, from.y + stride);
    md_step_to(world, row, to);
}

static void aim(md_world *world, uint32_t row, md_player *player, md_input input)
{
    player->aim = md_inside(world, (md_vec){(float)input.aim_x, (float)input.aim_y}, -MD_OUTSKIRTS);
    md_vec heading = md_unit(md_sub(player->aim, md_position(world, row)), md_heading(world, row));
    world->rows.heading_x[row] = heading.x;
    world->rows.heading_y[row] = heading.y;
}

void md_phase_players(md_world *world, const md_input inputs[MD_MAX_PLAYERS])
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player *player = &world->state->players[i];
        if (md_marked(world, i, MD_MARK_DEAD)) {
            world->rows.step_x[i] = world->rows.step_y[i] = 0.0f;
            player->buttons = 0;
            continue;
        }
        md_input input = md_is_typed(world) ? md_typed_input(world, i, inputs[i]) : inputs[i];
        uint8_t held = player->buttons;
        player->buttons = input.buttons & MD_ALL_BUTTONS;
        move(world, i, player, input);
        aim(world, i, player, input);
        md_run_reload(world, i);
        md_run_trigger(world, i);
        md_run_grenade(world, i);
        if (player->buttons & ~held & MD_BUTTON_USE)
            md_press_switch(world, i);
        md_statuses_advance(world, md_body_at(world, i));
        md_rules_run(world);
    }
}
