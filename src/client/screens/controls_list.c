#include "client/screens/screens.h"

#include "client/ui/bindings.h"

#define PADDING 14.0f

typedef struct {
    const char *action;
    md_key keys[MD_MAX_PACK]; /* printed as the layout has them */
    const char *others[2];    /* printed as they are */
    bool useless;             /* in this run */
} control;

static void draw_control(md_canvas *canvas, md_rect row, const control *shown)
{
    md_vec pen = md_rect_at(row, 0, row.height / 2);
    md_text(canvas, pen, md_label_style(MD_ALIGN_LEFT), shown->action);
    pen.x += 150;
    for (size_t i = 0; i < MD_COUNT(shown->keys) && shown->keys[i]; i++)
        pen.x += md_key_cap(canvas, pen, md_key_label_of(shown->keys[i]).text) + 3;
    for (size_t i = 0; i < MD_COUNT(shown->others) && shown->others[i]; i++)
        pen.x += md_key_cap(canvas, pen, shown->others[i]) + 3;
}

static bool has_a_pack(const md_defs *defs)
{
    for (uint32_t item = 1; item < defs->count[MD_KIND_ITEM]; item++)
        if (defs->items[item].pack)
            return true;
    return false;
}

static bool has_a_switch(const md_defs *defs, const md_level_def *level)
{
    for (uint32_t i = 0; i < level->legend.count; i++)
        if (defs->areas[level->legend.items[i].area].on[MD_ON_PRESS].count)
            return true;
    return false;
}

void md_draw_controls(md_canvas *canvas, md_rect within, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    const md_mode_def *mode = &run->defs->modes[run->mode];
    control pack = {.action = "Use from the pack", .useless = !has_a_pack(run->defs)};
    for (uint32_t place = 0; place < MD_MAX_PACK; place++)
        pack.keys[place] = md_pack_key(place);
    const control controls[] = {
        {"Move", .keys = {MD_BIND_UP, MD_BIND_LEFT, MD_BIND_DOWN, MD_BIND_RIGHT}, {"Arrows"}},
        {"Fire", .others = {"Left click"}},
        {"Reload", .keys = {MD_BIND_RELOAD}},
        {"Grenade", .keys = {MD_BIND_GRENADE}, {"Middle click"}, .useless = !mode->grenade},
        {"Choose a perk", .others = {"Space", "Right click"}, .useless = !md_hud_has_levels(hud)},
        {"Switch gun", .others = {"1 – 0", "Wheel"}, .useless = hud->player.gun_slots < 2},
        {"Drop the gun", .keys = {MD_BIND_DROP_GUN}, .useless = !mode->gun_item},
        pack,
        {"Press a switch", .keys = {MD_BIND_USE},
         .useless = !has_a_switch(run->defs, &run->defs->levels[run->map])},
        {"Full screen", .others = {"F11"}},
    };
    float rows = 0;
    for (size_t i = 0; i < MD_COUNT(controls); i++)
        rows += controls[i].useless ? 0.0f : 1.0f;

    md_canvas_box(canvas, within, (md_box){.colour = 0xffffff0au, .radius = MD_CORNER});
    md_rect row = {within.x + PADDING, within.y + PADDING / 2, within.width - 2 * PADDING,
                   (within.height - PADDING) / rows};
    for (size_t i = 0; i < MD_COUNT(controls); i++) {
        if (controls[i].useless)
            continue;
        draw_control(canvas, row, &controls[i]);
        row.y += row.height;
    }
}
