/* The ways to play one mode: its maps, the modes that stand under it, and for typing whose words.
 */
#include "client/screens/cards.h"
#include "client/screens/screens.h"

#define USUAL_LIST "words.txt" /* in the user's data folder */

typedef struct {
    md_ref mode;
    md_cards cards;
} variants;

static void add_own_words(const md_app *app, variants *v)
{
    md_card *card = md_cards_add(&v->cards, app, (md_offer){.mode = v->mode, .own_words = true});
    if (!card)
        return;
    const char *path = app->settings.word_list;
    card->name = "Your own words";
    card->text = "Any text file, with a word on each line. Its scores rank apart.";
    snprintf(card->note, sizeof card->note, "%.47s", *path ? md_file_name_of(path) : USUAL_LIST);
}

static void deal(const md_app *app, variants *v)
{
    const md_defs *defs = app->defs;
    md_offers offers;
    md_offer_variants(&offers, defs, v->mode);
    bool maps = offers.count > 1 && offers.items[1].level;
    v->cards.count = 0;
    for (uint32_t i = 0; i < offers.count; i++) {
        md_offer offer = offers.items[i];
        md_ref map = md_offer_map(defs, offer);
        if (!md_app_can_play(app, offer.mode))
            continue;
        md_card *card = md_cards_add(&v->cards, app, offer);
        card->shows_map = maps && map && offer.mode == v->mode;
        if (!card->shows_map)
            continue;
        card->name = md_name_of(defs, (md_cause){MD_KIND_LEVEL, map});
        card->text = *defs->levels[map].text ? defs->levels[map].text : card->text;
    }
    if (md_is_typed(defs, v->mode))
        add_own_words(app, v);
}

/* A path is hard to type, so the usual place for one is suggested. */
static void suggest_word_list(md_app *app)
{
    md_settings *settings = &app->settings;
    if (!settings->word_list[0] && !app->desc.transient)
        snprintf(settings->word_list, sizeof settings->word_list, "%s",
                 md_user_file(MD_FOLDER_DATA, USUAL_LIST).text);
}

static void take_word_list(md_app *app)
{
    deal(app, app->top->state);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    variants *v = state;
    md_page page = md_page_begin(ui, md_name_of(app->defs, (md_cause){MD_KIND_MODE, v->mode}));
    const md_card *chosen = md_card_grid(app, ui, page.body, &v->cards);
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    bool changing = md_is_typed(app->defs, v->mode) && md_hint(ui, MD_NAV_CLEAR, "Word list");
    if (changing || (chosen && chosen->offer.own_words))
        suggest_word_list(app);
    if (changing)
        md_ask_for_text(app, md_setting_named("word_list"), take_word_list);
    else if (chosen)
        md_app_play(app, chosen->offer);
    md_tip(ui, MD_NAV_ACCEPT, "Start");
}

const md_screen md_screen_variants = {
    .name = "variants", .caption = "variants", .run = run, .state_size = sizeof(variants)};

void md_show_variants(md_app *app, md_ref mode)
{
    variants *v = md_app_open(app, &md_screen_variants);
    v->mode = mode;
    deal(app, v);
}
