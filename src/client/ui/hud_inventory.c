#include "client/input/prompts.h"
#include "client/ui/hud_parts.h"

#define GAP 4.0f
#define SLOTS_TO_A_ROW 4
#define SLOT_HEIGHT 32.0f
#define POCKET_SIDE 46.0f
#define KEY_PITCH 30.0f

/* The top of the gauges in the bottom corners, which these rest on. */
static float shelf_of(const md_canvas *canvas)
{
    return canvas->size.y - MD_MARGIN - MD_GAUGE_HEIGHT - GAP;
}

static void draw_key(md_canvas *canvas, const md_hud *hud, md_vec at, md_text_style style,
                     uint32_t control)
{
    md_text(canvas, at, style,
            md_control_prompt(hud->desc.seats, hud->number, (md_control)control).label);
}

static void draw_gun_slot(md_canvas *canvas, const md_hud *hud, md_rect rect, uint32_t slot)
{
    md_gun_view gun = hud->player.guns[slot];
    bool in_hand = slot == hud->player.hand && !hud->player.lent;
    md_hud_open_panel(canvas, hud, rect);
    if (in_hand)
        md_canvas_box(canvas, rect, (md_box){.colour = MD_GOLD, .radius = MD_CORNER, .stroke = 2});
    md_picture picture = md_scene_picture(hud->scene, (md_cause){MD_KIND_WEAPON, gun.weapon});
    if (gun.rounds <= 0 && gun.reserve == 0)
        picture.colour = 0x803030;
    md_canvas_picture(canvas, (md_rect){rect.x + 17, rect.y + 5, rect.width - 22, 22}, picture);
    md_text_style style = {.size = 11, .colour = in_hand ? MD_GOLD : MD_GREY, .width = 20};
    if (slot < MD_GUN_CONTROLS)
        draw_key(canvas, hud, md_rect_at(rect, 6, 11), style, MD_CONTROL_GUN_1 + slot);
}

void md_hud_gun_slots(md_canvas *canvas, const md_hud *hud)
{
    if (hud->player.gun_slots < 2)
        return;
    float pitch = (MD_GAUGE_WIDTH + GAP) / SLOTS_TO_A_ROW;
    float left = canvas->size.x - MD_MARGIN - MD_GAUGE_WIDTH;
    for (uint32_t slot = 0, shown = 0; slot < MD_MAX_GUNS; slot++) {
        if (!hud->player.guns[slot].weapon)
            continue;
        uint32_t column = shown % SLOTS_TO_A_ROW, row = shown / SLOTS_TO_A_ROW;
        float top = shelf_of(canvas) - SLOT_HEIGHT - (float)row * (SLOT_HEIGHT + GAP);
        draw_gun_slot(canvas, hud,
                      (md_rect){left + (float)column * pitch, top, pitch - GAP, SLOT_HEIGHT}, slot);
        shown++;
    }
}

static void draw_pocket(md_canvas *canvas, const md_hud *hud, uint32_t place, md_cause what,
                        uint32_t count, uint32_t control)
{
    md_rect rect = {MD_MARGIN + (float)place * (POCKET_SIDE + GAP), shelf_of(canvas) - POCKET_SIDE,
                    POCKET_SIDE, POCKET_SIDE};
    if (!md_room_is_free(md_hud_room(hud), rect))
        return;
    md_hud_open_panel(canvas, hud, rect);
    md_icon(canvas, md_rect_around(md_rect_at(rect, 16, 17), 22, 22),
            md_scene_picture(hud->scene, what));
    md_text_style style = md_figure_style(13, MD_ALIGN_RIGHT);
    style.width = 14;
    md_textf(canvas, md_rect_at(rect, POCKET_SIDE - 4, 17), style, "%u", count);
    style = (md_text_style){
        .size = 12, .colour = MD_GOLD, .align = MD_ALIGN_CENTRE, .width = POCKET_SIDE - 4};
    draw_key(canvas, hud, md_rect_at(rect, POCKET_SIDE / 2, 37), style, control);
}

void md_hud_pockets(md_canvas *canvas, const md_hud *hud)
{
    const md_player_view *player = &hud->player;
    uint32_t shown = 0;
    md_cause grenade = {MD_KIND_WEAPON, hud->run.defs->modes[hud->run.mode].grenade};
    if (player->grenades)
        draw_pocket(canvas, hud, shown++, grenade, player->grenades, MD_CONTROL_GRENADE);
    for (uint32_t place = 0; place < MD_MAX_PACK; place++)
        if (player->pack[place].item)
            draw_pocket(canvas, hud, shown++, (md_cause){MD_KIND_ITEM, player->pack[place].item},
                        player->pack[place].count, MD_CONTROL_PACK_1 + place);
}

/* A set of keys, in the order that they were added. Row 0 is never one. */
typedef struct {
    md_ref items[MD_MAX_KEYS];
    uint32_t count;
} key_ring;

static bool is_on(const key_ring *ring, md_ref key)
{
    for (uint32_t i = 0; i < ring->count; i++)
        if (ring->items[i] == key)
            return true;
    return false;
}

static void add_key(key_ring *ring, md_ref key)
{
    if (key && ring->count < MD_MAX_KEYS && !is_on(ring, key))
        ring->items[ring->count++] = key;
}

void md_hud_keys(md_canvas *canvas, const md_hud *hud)
{
    key_ring held = {0};
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        add_key(&held, hud->player.keys[i]);
    /* Those that the level's locks still ask for follow, greyed out. */
    key_ring shown = held;
    for (uint32_t i = 1; i <= md_view_fixture_count(hud->world); i++)
        add_key(&shown, hud->run.defs->areas[md_view_fixture(hud->world, i).area].key);
    if (shown.count == 0)
        return;

    float width = 62 + KEY_PITCH * (float)shown.count;
    md_rect panel = {canvas->size.x - MD_MARGIN - width, MD_MARGIN, width, 36};
    md_room_slide(md_hud_room(hud), &panel, (md_vec){0, 5}, 50);
    md_hud_open_panel(canvas, hud, panel);
    md_text(canvas, md_rect_at(panel, 12, 18), md_label_style(MD_ALIGN_LEFT), "Keys");
    for (uint32_t i = 0; i < shown.count; i++) {
        md_picture glyph = md_scene_picture(hud->scene, (md_cause){MD_KIND_ITEM, shown.items[i]});
        glyph.colour = i < held.count ? glyph.colour : 0x3c434d;
        md_vec centre = md_rect_at(panel, 69 + KEY_PITCH * (float)i, 18);
        md_icon(canvas, md_rect_around(centre, 24, 24), glyph);
    }
}
