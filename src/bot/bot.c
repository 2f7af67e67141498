/* The bot looks ten times a second, and acts on what it saw two looks ago. It always knows where it
 * stands itself, and expects the rest to have kept going meanwhile. */
#include "bot/bot.h"

#include "bot/footwork.h"
#include "bot/taste.h"
#include "core/random.h"

#include <stdlib.h>

#define LOOK_TICKS 6
#define REACTION_TICKS 12 /* 200 ms */
#define GLIMPSES (REACTION_TICKS / LOOK_TICKS + 1)
#define READING_TICKS 30 /* to choose among the cards of an offer */

#define AIM_ERROR 0.07f   /* radians, either way */
#define HAND_SPEED 0.3f   /* the share of the way to its mark that the crosshair moves in a tick */
#define ON_MARK 0.95f     /* the cosine of the widest angle off the mark at which it fires */
#define LULL 320.0f       /* with no enemy this near, there is time to reload */
#define PERK_WHIM 0.25f   /* the most that whim adds to a perk's worth */
#define RNG_KEY 0x626f74u /* keeps its draws apart from the world's */

struct md_bot {
    md_bot_kind kind;
    uint32_t player;
    md_rng rng;
    uint32_t ticks;                /* played while alive */
    md_glimpse glimpses[GLIMPSES]; /* a ring, by the number of the look */
    md_vec way;                    /* of its walk */
    md_vec slip;                   /* the present error of its aim, as a turn */
    md_vec crosshair;              /* from its body */
    uint32_t reading;              /* ticks for which it has had an offer before it */
};

/* What it knows of itself in this tick. */
typedef struct {
    md_run_view run;
    md_player_view player;
    md_body_view body;
} situation;

md_bot *md_bot_create(md_bot_kind kind, uint32_t player, uint64_t seed)
{
    md_bot *bot = calloc(1, sizeof *bot);
    if (!bot)
        return NULL;
    bot->kind = kind;
    bot->player = player;
    bot->rng = md_rng_keyed(seed, RNG_KEY + player);
    bot->crosshair = (md_vec){100.0f, 0.0f};
    return bot;
}

void md_bot_destroy(md_bot *bot)
{
    free(bot);
}

static float age_of(const md_glimpse *glimpse, const situation *now)
{
    return (float)(now->run.tick - glimpse->tick) * MD_TICK_SECONDS;
}

static md_vec choose_way(const md_bot *bot, const md_world *world, const situation *now,
                         const md_glimpse *known)
{
    const md_formula *speed = &now->run.defs->creatures[now->body.creature].speed;
    md_walker walker = {
        .position = now->body.position,
        .way = bot->way,
        .radius = now->body.radius,
        .speed = md_guess(speed) * md_view_stat(world, now->body.id, MD_STAT_SPEED),
        .world_size = now->run.size,
        .glimpse_age = age_of(known, now),
    };
    return md_footwork(&walker, known);
}

/* From its body to where a shot would meet the enemy. */
static md_vec lead(const situation *now, const md_sighting *enemy, float age)
{
    const md_defs *defs = now->run.defs;
    const md_projectile_def *shot =
        &defs->projectiles[defs->weapons[now->player.weapon].projectile];
    float flight = md_min(md_divide(enemy->distance, shot->speed), 0.5f);
    return md_sub(md_sighting_after(enemy, age + flight), now->body.position);
}

/* Moves the crosshair toward the nearest enemy, and returns the buttons to hold. */
static uint8_t work_gun(md_bot *bot, const situation *now, const md_glimpse *known)
{
    const md_sighting *enemy = known->enemies.count > 0 ? &known->enemies.items[0] : NULL;
    bool low = now->player.rounds < 0.4f * (float)now->player.clip;
    uint8_t reload = low && !now->player.reloading ? MD_BUTTON_RELOAD : 0;
    if (!enemy)
        return reload;

    md_vec mark = md_rotate(lead(now, enemy, age_of(known, now)), bot->slip);
    bot->crosshair = md_add(bot->crosshair, md_scale(md_sub(mark, bot->crosshair), HAND_SPEED));
    if (reload && enemy->distance > LULL)
        return reload;
    bool on_mark =
        md_dot(mark, bot->crosshair) >= ON_MARK * md_length(mark) * md_length(bot->crosshair);
    bool in_range =
        enemy->distance - enemy->radius < md_weapon_range(now->run.defs, now->player.weapon);
    return on_mark && in_range ? MD_BUTTON_FIRE : 0;
}

static int32_t best_card(md_bot *bot, const situation *now)
{
    int32_t best = 0;
    float most = 0.0f;
    for (uint32_t card = 0; card < now->player.offer_count; card++) {
        float worth = md_perk_worth(now->run.defs, now->player.offer[card], now->player.weapon) +
                      md_rng_between(&bot->rng, 0.0f, PERK_WHIM);
        if (card == 0 || worth > most) {
            most = worth;
            best = (int32_t)card;
        }
    }
    return best;
}

static void read_offer(md_bot *bot, const situation *now, md_input *input)
{
    if (now->player.picks == 0 || ++bot->reading <= READING_TICKS)
        return;
    bot->reading = 0;
    input->command = MD_COMMAND_PICK_PERK;
    input->argument = best_card(bot, now);
}

md_input md_bot_play(md_bot *bot, const md_world *world)
{
    situation now = {.run = md_view_run(world), .player = md_view_player(world, bot->player)};
    if (bot->kind == MD_BOT_IDLE || !now.player.alive)
        return (md_input){0};
    now.body = md_view_body(world, now.player.body);

    uint32_t look = bot->ticks / LOOK_TICKS;
    const md_glimpse *known = &bot->glimpses[(look + 1) % GLIMPSES];
    if (bot->ticks++ % LOOK_TICKS == 0) {
        md_glimpse_take(&bot->glimpses[look % GLIMPSES], world, &now.player);
        bot->way = choose_way(bot, world, &now, known);
        bot->slip = md_direction(md_rng_between(&bot->rng, -AIM_ERROR, AIM_ERROR));
    }

    md_input input = {
        .move_x = (int8_t)md_to_int(bot->way.x * MD_AXIS_FULL),
        .move_y = (int8_t)md_to_int(bot->way.y * MD_AXIS_FULL),
        .buttons = work_gun(bot, &now, known),
    };
    md_vec aim = md_add(now.body.position, bot->crosshair);
    input.aim_x = md_to_int(aim.x);
    input.aim_y = md_to_int(aim.y);
    read_offer(bot, &now, &input);
    return input;
}
