/* Handling each death exactly once, in the order of rule K1. */
#include "sim/bodies.h"
#include "sim/damage.h"
#include "sim/foresight.h"
#include "sim/goals.h"
#include "sim/guns.h"
#include "sim/progress.h"
#include "sim/rules/rules.h"
#include "sim/spawn.h"
#include "sim/stats.h"
#include "sim/statuses.h"

static void roll_drops(md_world *world, const md_body *body, const md_hit *hit)
{
    md_scope scope = md_scope_of_hit(world, hit, false);
    const md_actions *drops = &md_template(world, body->row)->drops;
    scope.cause = (md_cause){MD_KIND_CREATURE, world->rows.creature[body->row]};
    if (drops->count == 0 && md_is_creature(world, body->row)) {
        drops = &world->mode->drops;
        scope.cause = (md_cause){MD_KIND_MODE, world->setup.mode};
    }
    world->next_drop = 1;
    md_queue(world, drops, &scope);
    md_rules_run(world);
    world->next_drop = 0;
}

static void handle_death(md_world *world, const md_hit *hit)
{
    md_body *body = md_body_of(world, hit->victim);
    if (!body) /* a player who left in the tick that they died */
        return;
    md_ref type = world->rows.type[body->row];
    bool creature = md_is_creature(world, body->row);
    if (creature) {
        md_count_up(&world->state->kills, 1);
        world->state->alive--;
    }
    world->census[world->rows.creature[body->row]] -= !md_is_player(body->id);
    md_goals_note_death(world, body->row);
    md_trigger_by_hit(world, MD_ON_DEATH, hit);
    if (hit->source != hit->victim)
        md_trigger_by_hit(world, MD_ON_KILL, hit);
    md_rules_run(world);

    md_lend(world, body, 0);
    uint32_t paid =
        creature && !hit->flags.no_experience ? md_pay_for_kill(world, body, hit->source) : 0;
    md_emit_for(world, body,
                (md_event){.kind = MD_EVENT_DEATH,
                           .ref = type,
                           .other = hit->source,
                           .cause = hit->cause,
                           .direction = hit->direction,
                           .amount = (float)paid});
    if (!hit->flags.no_drop)
        roll_drops(world, body, hit);

    md_player *player = md_player_of(world, body->id);
    if (!player)
        md_split(world, body);
    md_end_statuses(world, body);
    if (player) {
        player->killed_by = hit->cause;
        md_derive_body(world, body);
    } else {
        md_body_release(world, body);
    }
}

/* In waves: the deaths that one wave causes are the next. No row is reused until the end, so the
 * list cannot outgrow the pool and the loop always ends. */
void md_phase_deaths(md_world *world)
{
    md_state *state = world->state;
    for (uint32_t done = 0; done < state->dying;) {
        uint32_t count = state->dying - done;
        for (uint32_t i = 0; i < count; i++)
            world->keys[i] = md_key_of(world->dying[done + i].victim, done + i);
        md_sort(world->keys, count);
        world->keys_used = count;
        for (uint32_t i = 0; i < count; i++) {
            md_foresee_victims(world, world->keys, i, count);
            handle_death(world, &world->dying[md_key_payload(world->keys[i])]);
        }
        world->keys_used = 0;
        md_rules_run(world);
        done += count;
    }
    state->dying = 0;
    md_bodies_compact(world);
    world->deaths_done = true;
}
