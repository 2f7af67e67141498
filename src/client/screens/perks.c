/* The cards that one player chooses a perk from, while the world stands still. Online it goes on.
 */
#include "client/screens/screens.h"

#include "core/utf8.h"

#define CARDS_TO_A_ROW 5
#define LIFT 8.0f /* of the card in focus */

/* The perk's glyph in a ring, or the first letter of its name if it has none. */
static void draw_emblem(md_canvas *canvas, md_vec centre, float radius, md_picture glyph,
                        const char *name)
{
    md_rgba colour = md_opaque(glyph.colour);
    md_rect within = md_rect_around(centre, 1.2f * radius, 1.2f * radius);
    md_canvas_box(canvas, within,
                  (md_box){.colour = md_faded(colour, 0.4f), .radius = radius, .blur = radius});
    md_canvas_arc(canvas, centre, (md_arc){md_faded(MD_INK, 0.7f), radius, radius, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){colour, radius, 2, 0, 1});
    md_canvas_picture(canvas, within, glyph);
    if (glyph.texture)
        return;
    const char *rest = name;
    md_utf8_next(&rest);
    md_textf(canvas, centre, md_heading_style(radius, colour), "%.*s", (int)(rest - name), name);
}

static void draw_card(const md_app *app, md_canvas *canvas, md_rect card, md_ref ref, float glow)
{
    md_cause perk = {MD_KIND_PERK, ref};
    const char *name = md_name_of(app->defs, perk);
    md_picture glyph = md_app_picture(app, perk);
    md_halo(canvas, card, md_faded(MD_GOLD, glow));
    md_canvas_box(
        canvas, card,
        (md_box){.colour = md_blend(0x181d27ffu, md_opaque(glyph.colour), 0.1f + glow / 9),
                 .bottom = MD_INK,
                 .radius = MD_CORNER});
    md_canvas_box(canvas, card, (md_box){.colour = 0xffffff20u, .radius = MD_CORNER, .stroke = 1});

    float radius = card.height * 0.125f;
    md_rect rest = md_rect_grown(card, -12);
    draw_emblem(canvas, md_rect_centre(md_cut_top(&rest, 3 * radius, 0)), radius, glyph, name);
    md_text_style title = md_figure_style(19, MD_ALIGN_CENTRE);
    title.colour = md_blend(MD_WHITE, MD_GOLD, glow);
    title.width = rest.width;
    md_text(canvas, md_rect_centre(md_cut_top(&rest, 28, 4)), title, name);
    md_text_style plain = {.size = 15, .colour = 0xbcc7d4ffu, .align = MD_ALIGN_CENTRE};
    md_paragraph(canvas, rest, plain, app->defs->perks[ref].text);
}

static bool card(const md_app *app, md_ui *ui, md_rect rect, uint32_t player, uint32_t index)
{
    md_canvas *canvas = ui->canvas;
    const md_world *world = md_match_world(app->match);
    md_ref perk = md_view_player(world, player).offer[index];
    md_widget widget =
        md_ui_widget(ui, rect, md_name_of(app->defs, (md_cause){MD_KIND_PERK, perk}), 0);
    float dealt = md_ease_out((ui->memory->age - 0.03f * (float)index) / 0.2f);
    rect.y += 24 * (1 - dealt) - LIFT * widget.glow;
    draw_card(app, canvas, rect, perk, widget.glow);
    if (app->seats.latest < MD_DEVICE_PAD)
        md_key_cap(canvas, md_rect_at(rect, 10, 21), md_figure_count(index + 1).text);
    uint32_t owned = md_view_perk(world, player, perk);
    if (owned)
        md_textf(canvas, md_rect_at(rect, rect.width - 12, 21), md_label_style(MD_ALIGN_RIGHT),
                 "× %u", owned);
    return widget.chosen || md_ui_take_key(ui, (md_key)(MD_KEY_1 + index)) ||
           md_ui_take_key(ui, (md_key)(MD_KEY_NUM_1 + index));
}

/* Some perks cost health or change the gun, so the choice shows both. */
static void draw_heading(const md_app *app, md_canvas *canvas, md_vec at, uint32_t player)
{
    const md_world *world = md_match_world(app->match);
    md_player_view view = md_view_player(world, player);
    md_text_style heading = md_heading_style(30, MD_WHITE), line = md_heading_style(13, MD_GOLD);
    line.width = MD_LEAST_WIDTH - 80;
    if (app->seats.party) {
        heading.colour = md_opaque(md_player_colour(player, app->settings.colour_blind));
        md_textf(canvas, at, heading, "Player %u, choose a perk", player + 1);
    } else {
        md_text(canvas, at, heading, "Choose a perk");
    }
    char more[32] = "";
    if (view.picks > 1)
        snprintf(more, sizeof more, "  ·  %u to pick", view.picks);
    md_textf(canvas, (md_vec){at.x, at.y + 34}, line, "Level %u%s  ·  health %.0f  ·  %s",
             app->match->standing.level, more,
             (double)md_max(md_view_body(world, view.body).health, 1),
             md_name_of(app->defs, (md_cause){MD_KIND_WEAPON, view.weapon}));
}

/* The others are still pressing whatever they were, and must not choose for this player. */
static bool is_intruder(const md_app *app, const md_ui_event *event, uint32_t player)
{
    if (event->kind == MD_UI_POINT)
        return md_seats_player_of(&app->seats, MD_DEVICE_KEYS) != player;
    return event->kind == MD_UI_PRESS && event->intent.player != player &&
           event->intent.key != MD_KEY_ESCAPE;
}

/* The key that opened the cards puts them away again, unless it is one that moves the focus. */
static bool is_put_away(md_ui *ui)
{
    md_intent intent = ui->event.intent;
    bool moves = intent.nav >= MD_NAV_UP && intent.nav <= MD_NAV_RIGHT;
    bool needed = moves || intent.key == MD_KEY_MOUSE_LEFT ||
                  (intent.nav == MD_NAV_ACCEPT && intent.key != MD_KEY_SPACE);
    return intent.control == MD_CONTROL_PERKS && !needed && !intent.repeated &&
           md_ui_take_key(ui, intent.key);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    uint32_t player = *(uint32_t *)state, count = md_match_cards(app->match, player);
    if (is_intruder(app, &ui->event, player))
        md_ui_spend(ui);
    float shade = app->online ? 0.5f : 1;
    md_veil(ui->canvas, md_faded(0x05070ab8u, shade), md_faded(0x05070ad0u, shade));
    md_rect frame = md_frame_begin(ui);
    bool later = is_put_away(ui);
    later |= md_hint(ui, MD_NAV_BACK, "Choose later");

    const float head = 92;
    uint32_t rows = count > CARDS_TO_A_ROW ? 2 : 1;
    uint32_t across = md_max_u32((count + rows - 1) / rows, 1);
    md_vec pitch = {md_min((frame.width + MD_GAP) / (float)across, rows == 1 ? 232 : 270),
                    md_min((frame.height - head) / (float)rows, 290)};
    md_vec top = md_rect_centre(frame);
    top.y -= (pitch.y * (float)rows - head) / 2;
    draw_heading(app, ui->canvas, (md_vec){top.x, top.y - head + 20}, player);
    uint32_t picked = count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / across, in_row = md_min_u32(across, count - row * across);
        md_rect rect = {top.x + ((float)(i % across) - (float)in_row / 2) * pitch.x + MD_GAP / 2,
                        top.y + (float)row * pitch.y, pitch.x - MD_GAP, pitch.y - MD_GAP};
        if (card(app, ui, rect, player, i))
            picked = i;
    }
    if (later || picked < count || !count)
        md_app_resume(app);
    if (picked < count)
        md_match_pick(app->match, player, picked);
    if (md_app_is_fighting(app) && md_seats_unplugged(&app->seats) != MD_NOBODY)
        md_app_open(app, &md_screen_pause);
}

const md_screen md_screen_perks = {
    .name = "perks",
    .caption = "choosing a perk",
    .run = run,
    .state_size = sizeof(uint32_t),
    .guarded = true,
};

void md_offer_perks(md_app *app, uint32_t player)
{
    if (md_app_is_fighting(app) && md_match_cards(app->match, player))
        *(uint32_t *)md_app_open(app, &md_screen_perks) = player;
}
