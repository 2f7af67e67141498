/* Starting a run, and playing it. */
#include "api/api.h"
#include "core/memory.h"
#include "run/request.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Replays store the numbers of buttons and commands, so ours are as fixed as the public ones. */
#define SAME(a, b) _Static_assert((int)(a) == (int)(b), #a " is public")
SAME(MD_SIM_TICK_RATE, MD_TICK_RATE);
SAME(MD_SIM_CELL, MD_CELL);
SAME(MD_SIM_FIRE, MD_BUTTON_FIRE);
SAME(MD_SIM_RELOAD, MD_BUTTON_RELOAD);
SAME(MD_SIM_GRENADE, MD_BUTTON_GRENADE);
SAME(MD_SIM_USE, MD_BUTTON_USE);
SAME(MD_SIM_CHOOSY, MD_BUTTON_CHOOSY);
SAME(MD_SIM_PICK_PERK, MD_COMMAND_PICK_PERK);
SAME(MD_SIM_USE_PACK, MD_COMMAND_USE_PACK);
SAME(MD_SIM_SWITCH_GUN, MD_COMMAND_SWITCH_GUN);
SAME(MD_SIM_LETTER, MD_COMMAND_LETTER);
SAME(MD_SIM_JOIN, MD_COMMAND_JOIN);
SAME(MD_SIM_LEAVE, MD_COMMAND_LEAVE);
SAME(MD_SIM_DROP_GUN, MD_COMMAND_DROP_GUN);

#define FARTHEST_AIM 1e9f

md_sim *md_api_sim_of(const md_game *game)
{
    md_sim *sim = md_zeroed(sizeof *sim);
    sim->game = md_api_hold(game);
    return sim;
}

static md_request request_of(const md_sim_setup *setup, md_errors *errors)
{
    md_request request = {
        .mode = setup->mode,
        .level = setup->level,
        .difficulty = setup->difficulty,
        .gifts = setup->gifts,
        .seed = setup->seed,
        .players = md_max_u32(setup->players, 1),
        .invulnerable = setup->flags & MD_SIM_INVULNERABLE,
    };
    while (setup->gifts && setup->gifts[request.gift_count] && request.gift_count <= MD_MAX_GIFTS)
        request.gift_count++;
    if (request.gift_count > MD_MAX_GIFTS) {
        md_error_at(errors, (md_origin){0}, "there are more than %d gifts", MD_MAX_GIFTS);
        md_error_fix(errors, "End the list with null.");
    }
    if (setup->flags & ~(uint32_t)MD_SIM_INVULNERABLE) {
        md_error_at(errors, (md_origin){0}, "the set-up has an unknown flag");
        md_error_fix(errors, "Leave it out, or use a later libmadder than " MD_VERSION ".");
    }
    return request;
}

static void start(md_sim *sim, const md_sim_setup *setup, md_errors *errors)
{
    md_request request = request_of(setup, errors);
    if (!errors->errors)
        sim->setup = md_request_resolve(&request, sim->game->defs, sim->gifts, errors);
    if (errors->errors)
        return;
    md_api_host host = md_api_enter();
    sim->run = md_run_create(sim->game->defs, &sim->setup, MD_MAX_PLAYERS, MD_BOT_IDLE);
    md_api_leave(&host);
    if (!sim->run)
        md_error_at(errors, (md_origin){0}, "there is not enough memory for this run");
}

md_sim *md_sim_create(const md_game *game, const md_sim_setup *setup, md_problems *problems)
{
    md_errors errors = {0};
    md_sim_setup ours;
    md_sim *sim = NULL;
    if (md_api_require(game, "game", &errors) && md_api_read(&ours, sizeof ours, setup, &errors)) {
        sim = md_api_sim_of(game);
        start(sim, &ours, &errors);
    }
    if (md_api_report(&errors, problems))
        return sim;
    md_sim_destroy(sim);
    return NULL;
}

void md_sim_destroy(md_sim *sim)
{
    if (!sim)
        return;
    if (sim->recorder)
        md_sim_finish_recording(sim, NULL);
    md_run_destroy(sim->run);
    md_game_destroy(sim->game);
    free(sim);
}

/* The nearest whole number within `most` of zero. What is no number counts as zero. */
static int32_t whole(double value, float most)
{
    return isnan(value) ? 0 : (int32_t)round(fmax(-most, fmin(value, most)));
}

static bool is_known(const md_sim_input *input)
{
    return input->buttons <= MD_ALL_BUTTONS && input->command <= MD_SIM_DROP_GUN &&
           input->argument >= INT32_MIN && input->argument <= INT32_MAX;
}

bool md_sim_set_input(md_sim *sim, uint32_t player, const md_sim_input *input)
{
    md_errors errors = {0};
    md_sim_input ours;
    bool read = input && md_api_read(&ours, sizeof ours, input, &errors);
    md_errors_free(&errors);
    if (!sim || player >= MD_MAX_PLAYERS || !read || !is_known(&ours))
        return false;
    md_run_take_seat(sim->run, player);
    sim->held.of[player] = (md_input){
        .move_x = (int8_t)whole((double)ours.move_x * MD_AXIS_FULL, MD_AXIS_FULL),
        .move_y = (int8_t)whole((double)ours.move_y * MD_AXIS_FULL, MD_AXIS_FULL),
        .buttons = (uint8_t)ours.buttons,
        .command = (uint8_t)ours.command,
        .argument = (int32_t)ours.argument,
        .aim_x = whole(ours.aim_x, FARTHEST_AIM),
        .aim_y = whole(ours.aim_y, FARTHEST_AIM),
    };
    return true;
}

bool md_sim_set_bot(md_sim *sim, uint32_t player, const char *bot)
{
    if (!sim || player >= MD_MAX_PLAYERS || !bot)
        return false;
    for (md_bot_kind kind = 0; md_bot_names[kind]; kind++)
        if (strcmp(bot, md_bot_names[kind]) == 0)
            return md_run_seat_bot(sim->run, player, kind);
    return false;
}

bool md_sim_step(md_sim *sim)
{
    if (!sim || md_view_run(md_run_world(sim->run)).outcome != MD_RUNNING)
        return false;
    md_api_host host = md_api_enter();
    md_run_step(sim->run, sim->held.of);
    md_recorder_add(sim->recorder, md_run_last_turn(sim->run), md_run_world(sim->run));
    md_api_leave(&host);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        sim->held.of[i].command = MD_COMMAND_NONE;
        sim->held.of[i].argument = 0;
    }
    return true;
}
