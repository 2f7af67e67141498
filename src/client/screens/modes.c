#include "client/app/campaign.h"
#include "client/screens/cards.h"
#include "client/screens/screens.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

typedef struct {
    md_cards cards;
    md_day today;
    uint32_t match_count; /* when the cards were made: a reload of the mods changes it */
    char daily_text[256];
} modes;

static void describe_daily(const md_app *app, modes *m, md_card *card)
{
    md_cause map = {MD_KIND_LEVEL, md_offer_map(app->defs, card->offer)};
    snprintf(m->daily_text, sizeof m->daily_text,
             "%s UTC. The same run for everyone, all unlocked%s%.100s.", m->today.text,
             map.ref ? ", on " : "", md_name_of(app->defs, map));
    snprintf(card->note, sizeof card->note, "Seed %" PRIu64, md_daily_seed(m->today));
    card->name = "Daily run";
    card->text = m->daily_text;
}

static void describe_variants(const md_app *app, md_card *card)
{
    md_offers variants;
    md_offer_variants(&variants, app->defs, card->offer.mode);
    if (variants.count < 2)
        return;
    bool arenas = variants.items[variants.count - 1].mode == card->offer.mode;
    snprintf(card->note, sizeof card->note, "%u %s", variants.count, arenas ? "maps" : "variants");
    for (uint32_t i = 0; i < variants.count; i++) {
        md_board board = md_app_board(app, variants.items[i]);
        md_score best;
        if (arenas && md_profile_scores(app->profile, &board, &best, 1))
            card->best = md_max_u32(card->best, best.score);
    }
}

/* False if the mode is no campaign. */
static bool describe_campaign(const md_app *app, md_card *card)
{
    md_campaign campaign = md_campaign_of(app->defs, card->offer.mode);
    uint32_t won = 0, count = 0;
    for (; count < campaign.count && campaign.missions[count].chapter; count++)
        won += md_honours_in(app->profile, app->defs, campaign.missions[count].level).won;
    if (count) {
        snprintf(card->note, sizeof card->note, "%u of %u won", won, count);
        card->best = 0;
    }
    return count > 0;
}

static void deal(md_app *app, modes *m, md_day today)
{
    md_offers offers;
    md_offer_modes(&offers, app->defs, app->online ? (md_day){0} : today);
    m->today = today;
    m->match_count = app->match_count;
    m->cards.count = 0;
    for (uint32_t i = 0; i < offers.count; i++) {
        if (!md_app_can_play(app, offers.items[i].mode))
            continue;
        md_card *card = md_cards_add(&m->cards, app, offers.items[i]);
        if (card->offer.day.text[0])
            describe_daily(app, m, card);
        else if (!describe_campaign(app, card))
            describe_variants(app, card);
    }
}

static void choose(md_app *app, md_offer offer)
{
    if (!offer.day.text[0] && md_show_campaign(app, offer.mode, 0))
        return;
    md_offers variants;
    md_offer_variants(&variants, app->defs, offer.mode);
    if (!offer.day.text[0] && (variants.count > 1 || md_is_typed(app->defs, offer.mode)))
        md_show_variants(app, offer.mode);
    else
        md_app_play(app, offer);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    modes *m = state;
    md_day today = md_day_of(time(NULL));
    if (m->match_count != app->match_count || strcmp(m->today.text, today.text) != 0)
        deal(app, m, today);
    md_page page = md_page_begin(ui, app->seats.party || app->online ? "Play together" : "Play");
    const md_card *chosen = md_card_grid(app, ui, page.body, &m->cards);
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    md_tip(ui, MD_NAV_ACCEPT, "Choose");
    if (chosen)
        choose(app, chosen->offer);
}

const md_screen md_screen_modes = {
    .name = "modes", .caption = "modes", .run = run, .state_size = sizeof(modes)};
