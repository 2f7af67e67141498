/* The bot looks ten times a second, and acts on what it saw two looks ago. It always knows where it
 * stands itself, and expects the rest to have kept going meanwhile. */
#include "bot/bot.h"

#include "bot/agenda.h"
#include "bot/footwork.h"
#include "bot/hands.h"
#include "bot/kit.h"
#include "bot/taste.h"
#include "bot/typist.h"
#include "core/random.h"

#include <stdlib.h>

const char *const md_bot_names[] = {[MD_BOT_DEFAULT] = "default", [MD_BOT_IDLE] = "idle", NULL};

#define REACTION_TICKS 12 /* 200 ms */
#define GLIMPSES (REACTION_TICKS / MD_LOOK_TICKS + 1)
#define READING_TICKS 30 /* to choose among the cards of an offer */

#define AIM_ERROR 0.07f   /* radians, either way */
#define PERK_WHIM 0.25f   /* the most that whim adds to a perk's worth */
#define RNG_KEY 0x626f74u /* keeps its draws apart from the world's */

struct md_bot {
    md_bot_kind kind;
    uint32_t player;
    md_rng rng;
    uint32_t ticks;                /* played while alive */
    md_glimpse glimpses[GLIMPSES]; /* a ring, by the number of the look */
    md_vec way;                    /* of its walk */
    uint32_t reading;              /* ticks for which it has had an offer before it */
    uint32_t next_key;             /* ticks until it types one */
    bool on_mission, in_the_open;  /* of the level */
    md_hands hands;
    md_kit_habits kit;
    md_chart chart;
    md_routes routes;
    md_agenda agenda;
};

md_bot *md_bot_create(md_bot_kind kind, uint32_t player, uint64_t seed)
{
    md_bot *bot = calloc(1, sizeof *bot);
    if (!bot)
        return NULL;
    bot->kind = kind;
    bot->player = player;
    bot->rng = md_rng_keyed(seed, RNG_KEY + player);
    bot->hands.crosshair = (md_vec){100.0f, 0.0f};
    return bot;
}

void md_bot_destroy(md_bot *bot)
{
    free(bot);
}

/* Makes up its mind until the next look. */
static void decide(md_bot *bot, const md_world *world, const md_situation *now,
                   const md_glimpse *known, md_input *input)
{
    md_chart_study(&bot->chart, known, now);
    md_errand errand = now->on_mission ? md_agenda_errand(&bot->agenda, &bot->chart, &bot->routes,
                                                          world, now, known)
                                       : md_arena_errand(&bot->routes, &bot->chart, now, known);
    bot->way = md_footwork(&(md_walker){
        .now = now,
        .known = known,
        .chart = &bot->chart,
        .errand = &errand,
        .way = bot->way,
        .in_arena = bot->in_the_open && errand.roaming,
    });
    input->buttons = errand.press ? MD_BUTTON_USE : 0;
    bot->hands.slip = md_direction(md_rng_between(&bot->rng, -AIM_ERROR, AIM_ERROR));
    md_hands_choose_target(&bot->hands, world, now, known, &errand.obstacle);
    md_choose_kit(&bot->kit, now, known, &bot->hands.target, input);
}

static int32_t best_card(md_bot *bot, const md_situation *now)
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

static void read_offer(md_bot *bot, const md_situation *now, md_input *input)
{
    if (now->player.picks == 0 || ++bot->reading <= READING_TICKS || input->command)
        return;
    bot->reading = 0;
    input->command = MD_COMMAND_PICK_PERK;
    input->argument = best_card(bot, now);
}

md_input md_bot_play(md_bot *bot, const md_world *world)
{
    md_input input = {0};
    if (bot->kind == MD_BOT_IDLE)
        return input;
    if (bot->ticks == 0) {
        md_run_view run = md_view_run(world);
        bot->on_mission = md_is_mission(&run);
        bot->in_the_open = !bot->on_mission || md_is_open_field(&run);
    }
    md_situation now = md_situation_of(world, bot->player, bot->on_mission);
    if (!now.player.alive)
        return input;
    if (now.player.typing)
        return md_bot_type(&bot->next_key, &bot->rng, world, &now);

    if (now.on_mission)
        md_quest_listen(&bot->agenda.quest, &bot->chart, world, &now);
    uint32_t look = bot->ticks / MD_LOOK_TICKS;
    const md_glimpse *known = &bot->glimpses[(look + 1) % GLIMPSES];
    if (bot->ticks++ % MD_LOOK_TICKS == 0) {
        md_glimpse_take(&bot->glimpses[look % GLIMPSES], world, &now);
        decide(bot, world, &now, known, &input);
    }
    input.move_x = (int8_t)md_to_int(bot->way.x * MD_AXIS_FULL);
    input.move_y = (int8_t)md_to_int(bot->way.y * MD_AXIS_FULL);
    md_hands_work(&bot->hands, world, &now, known, &input);
    read_offer(bot, &now, &input);
    return input;
}
