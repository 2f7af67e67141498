#include "client/screens/menu.h"

#include "client/ui/bindings.h"

#define CARDS_TO_A_ROW 5
#define CARD_GAP 18.0f
#define BUTTON_HEIGHT 46.0f

static md_menu perk_menu(uint32_t cards, md_vec middle)
{
    uint32_t rows = cards > CARDS_TO_A_ROW ? 2 : 1, across = (cards + rows - 1) / rows;
    md_vec card = rows == 1 ? (md_vec){216, 250} : (md_vec){250, 216};
    md_vec pitch = md_add(card, (md_vec){CARD_GAP, CARD_GAP});
    md_menu menu = {
        .frame = md_rect_around(middle, (float)across * pitch.x - CARD_GAP,
                                (float)rows * pitch.y - CARD_GAP),
        .count = cards,
    };
    for (uint32_t i = 0; i < cards; i++) {
        uint32_t row = i / across, in_row = md_min_u32(across, cards - row * across);
        float column = (float)(i % across) + (float)(across - in_row) / 2;
        md_vec corner = md_rect_at(menu.frame, column * pitch.x, (float)row * pitch.y);
        menu.choices[i] = (md_choice){
            MD_CHOICE_CARD, (md_key)(MD_KEY_1 + i), {corner.x, corner.y, card.x, card.y}};
    }
    return menu;
}

static md_rect button(md_rect frame, float x, float y, float width)
{
    return (md_rect){frame.x + x, frame.y + y, width, BUTTON_HEIGHT};
}

static md_menu pause_menu(md_vec middle)
{
    md_rect frame = md_rect_around(middle, MD_PAUSE_COLUMN + 380, 330);
    return (md_menu){
        .frame = frame,
        .choices = {{MD_CHOICE_RESUME, MD_KEY_ESCAPE, button(frame, 24, 148, 292)},
                    {MD_CHOICE_RESTART, MD_BIND_RESTART, button(frame, 24, 204, 292)},
                    {MD_CHOICE_QUIT, MD_BIND_QUIT, button(frame, 24, 260, 292)}},
        .count = 3,
    };
}

static md_menu over_menu(md_vec middle)
{
    md_rect frame = md_rect_around(middle, 520, 408);
    return (md_menu){
        .frame = frame,
        .choices = {{MD_CHOICE_RESTART, MD_BIND_RESTART, button(frame, 24, 338, 292)},
                    {MD_CHOICE_QUIT, MD_BIND_QUIT, button(frame, 328, 338, 168)}},
        .count = 2,
    };
}

md_menu md_menu_of(md_screen screen, uint32_t cards, md_vec size)
{
    md_vec middle = md_scale(size, 0.5f);
    switch (screen) {
    case MD_SCREEN_PERKS:
        return perk_menu(md_min_u32(cards, MD_MAX_OFFER), middle);
    case MD_SCREEN_PAUSE:
        return pause_menu(middle);
    case MD_SCREEN_OVER:
        return over_menu(middle);
    default:
        return (md_menu){0};
    }
}

uint32_t md_menu_at(const md_menu *menu, md_vec point)
{
    uint32_t i = 0;
    while (i < menu->count && !md_rect_holds(menu->choices[i].rect, point))
        i++;
    return i;
}

uint32_t md_menu_with_key(const md_menu *menu, md_key key)
{
    if (key >= MD_KEY_PAD_1 && key < MD_KEY_PAD_1 + MD_MAX_OFFER)
        key = (md_key)(key - MD_KEY_PAD_1 + MD_KEY_1);
    uint32_t i = 0;
    while (i < menu->count && menu->choices[i].key != key)
        i++;
    return i;
}
