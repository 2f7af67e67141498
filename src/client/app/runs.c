/* Starting and ending matches. */
#include "client/app/app.h"

#include "client/app/online.h"
#include "client/dev/dev.h"
#include "client/platform/system.h"
#include "client/screens/screens.h"

#include <string.h>

/* The backdrop is played this far unseen, so that the title opens on a fight. */
#define BACKDROP_HEAD_START (50 * MD_TICK_RATE)

void md_app_settle(md_app *app)
{
    if (!md_app_in_run(app) || app->match->settled)
        return;
    md_app_seal_recording(app);
    md_match_settle(app->match, app->profile, app->settings.name);
    if (app->desc.on_end)
        app->desc.on_end(app->desc.user, md_match_certain_world(app->match));
    md_app_save(app);
}

void md_app_set_match(md_app *app, md_match *match)
{
    md_app_settle(app);
    md_match_destroy(app->match);
    app->match = match;
    app->match_count++;
    app->curtain = 1;
}

static void replace_match(md_app *app, const md_plan *plan)
{
    md_app_set_match(app, NULL);
    if (plan->setup.mode)
        app->match =
            md_match_create(app->defs, plan, md_replay_label_of(app->defs, &plan->setup).mods);
}

void md_app_stage_backdrop(md_app *app)
{
    md_app_go_home(app);
    uint64_t seed = app->desc.transient ? app->desc.plan.setup.seed : md_system_fresh_seed();
    /* The first is on the mode's own map, which is the one to be judged by. */
    md_offer offer =
        md_offer_by_seed(app->defs, app->match_count && !app->desc.transient ? seed : 0);
    md_setup setup = {.mode = offer.mode,
                      .level = offer.level,
                      .seed = seed,
                      .invulnerable = true,
                      .all_unlocked = true};
    replace_match(app, &(md_plan){.setup = setup});
    for (uint32_t tick = 0; app->match && tick < BACKDROP_HEAD_START; tick++)
        md_match_step(app->match, &app->seats, (md_vec){0});
}

void md_app_show_title(md_app *app)
{
    md_online_leave(app);
    bool staged = app->match && !md_app_in_run(app);
    md_app_close_all(app);
    md_app_open(app, &md_screen_title);
    md_app_settle(app);
    if (!staged)
        md_app_stage_backdrop(app);
    md_app_find_suspended(app);
    app->reload_wanted |= !app->mods_tried && app->settings.mods[0];
}

void md_app_play_plan(md_app *app, md_plan plan)
{
    if (app->online) {
        md_online_propose(app, plan);
        return;
    }
    if (app->dev)
        md_dev_amend(app, &plan);
    plan.people = 1;
    if (app->seats.party) {
        plan.people = MD_MAX_PLAYERS;
        plan.setup.players = md_seats_close_ranks(&app->seats);
    }
    plan.partners = 0;
    for (uint32_t player = plan.people; player < plan.setup.players; player++)
        plan.partners |= 1u << player;
    replace_match(app, &plan);
    if (!app->match) {
        md_app_show_title(app);
        md_toast(&app->toasts, "There is not enough memory for that mode.");
        return;
    }
    md_app_record(app);
    md_app_begin_run(app);
}

void md_app_begin_run(md_app *app)
{
    app->run_count++;
    md_seats_begin_run(&app->seats);
    md_pace_lead_in(&app->match->pace);
    md_app_close_all(app);
    md_app_open(app, &md_screen_fight);
    md_ui_sound(&app->ui, MD_SOUND_START);
    if (app->desc.on_tick)
        app->desc.on_tick(app->desc.user, md_match_world(app->match));
}

/* The command line's gifts, in the definitions as they are with the user's mods. */
static uint32_t find_gifts(md_app *app)
{
    const md_setup *asked = &app->desc.plan.setup;
    uint32_t count = 0;
    for (uint32_t i = 0; i < asked->gifts.count && count < MD_COUNT(app->gifts); i++) {
        md_cause gift = asked->gifts.items[i];
        gift.ref =
            md_defs_find(app->defs, gift.kind, md_defs_id(app->desc.defs, gift.kind, gift.ref));
        if (gift.ref)
            app->gifts[count++] = gift;
    }
    return count;
}

/* Null, with the reason on the screen, if it will not do. */
static md_word_file *read_word_list(md_app *app)
{
    md_errors errors = {0};
    const char *path = app->settings.word_list, *home = md_system_variable("HOME");
    md_path from_home;
    if (home && strncmp(path, "~/", 2) == 0) {
        snprintf(from_home.text, sizeof from_home.text, "%s%s", home, path + 1);
        path = from_home.text;
    }
    md_word_file *file = md_word_file_load(path, &errors);
    md_errors_print(&errors, stderr);
    if (file) {
        md_toast_problems(&app->toasts, &errors, 0);
        md_errors_free(&errors);
        return file;
    }
    md_app_show_notices(app, errors);
    return NULL;
}

void md_app_play(md_app *app, md_offer offer)
{
    if (!md_app_bring_home(app, &offer)) {
        md_app_show_title(app);
        md_toast(&app->toasts, "That needs a mod which is not on.");
        return;
    }
    md_word_file *words = offer.own_words ? read_word_list(app) : NULL;
    if (offer.own_words && !words)
        return;
    md_plan plan = app->desc.plan;
    md_setup *setup = &plan.setup;
    if (words || !md_is_typed(app->defs, offer.mode))
        setup->words = words ? words->words : (md_texts){0};
    plan.day = offer.day;
    setup->mode = offer.mode;
    setup->level = offer.level;
    setup->difficulty = offer.difficulty;
    if (offer.day.text[0])
        setup->seed = md_daily_seed(offer.day);
    else if (!app->desc.seeded || app->run_count)
        setup->seed = md_system_fresh_seed();
    setup->gifts.items = app->gifts;
    setup->gifts.count = find_gifts(app);
    setup->all_unlocked = offer.day.text[0] || app->settings.unlock_all;
    setup->unlocks.items = app->unlocks;
    setup->unlocks.count =
        md_profile_unlocks(app->profile, app->defs, app->unlocks, MD_COUNT(app->unlocks));
    md_app_play_plan(app, plan);
    md_word_file_destroy(app->word_file);
    app->word_file = words;
}

void md_app_play_mission(md_app *app, md_ref level, md_ref difficulty)
{
    md_app_play(app, (md_offer){app->defs->levels[level].mode, level, .difficulty = difficulty});
}

void md_app_play_again(md_app *app)
{
    md_plan plan = app->match->plan;
    if (app->visit.defs) {
        bool own_words = plan.setup.words.count && app->settings.word_list[0];
        md_app_play(app, (md_offer){plan.setup.mode, plan.setup.level, plan.day,
                                    plan.setup.difficulty, .own_words = own_words});
        return;
    }
    if (!plan.day.text[0])
        plan.setup.seed = md_system_fresh_seed();
    md_app_play_plan(app, plan);
}

void md_app_resume(md_app *app)
{
    md_app_close(app);
    if (!app->online)
        md_pace_lead_in(&app->match->pace);
}

static uint32_t player_count(const md_app *app)
{
    if (app->online)
        return md_max_u32(md_online_headcount(app->online), 2);
    uint32_t count = app->seats.party ? md_seats_count(&app->seats) : app->desc.plan.setup.players;
    return md_max_u32(count, 1);
}

bool md_app_can_play(const md_app *app, md_ref mode)
{
    return player_count(app) <= (uint32_t)app->defs->modes[mode].players &&
           !((app->seats.party || app->online) && md_is_typed(app->defs, mode));
}

md_board md_app_board(const md_app *app, md_offer offer)
{
    md_setup asked = app->desc.plan.setup;
    if (!md_is_typed(app->defs, offer.mode))
        asked.words = (md_texts){0};
    bool bots = !app->online && !app->seats.party && player_count(app) > 1;
    md_board board = {
        .players = player_count(app),
        .day = offer.day,
        .league = md_league_of(&asked, app->defs->mods.count > 1 || offer.own_words, bots),
    };
    snprintf(board.mode, sizeof board.mode, "%s", md_defs_id(app->defs, MD_KIND_MODE, offer.mode));
    snprintf(board.map, sizeof board.map, "%s",
             md_defs_id(app->defs, MD_KIND_LEVEL, md_offer_map(app->defs, offer)));
    md_ref difficulty =
        offer.difficulty ? offer.difficulty : app->defs->modes[offer.mode].difficulty;
    snprintf(board.difficulty, sizeof board.difficulty, "%s",
             md_defs_id(app->defs, MD_KIND_DIFFICULTY, difficulty));
    return board;
}
