#include "client/screens/flow.h"

/* A frame this long means that the machine slept or the program was stopped. */
#define ABSENCE 5.0
/* Clicks this soon after a screen opens were meant for what was there before. */
#define CLICK_GUARD 0.3f
/* The world goes on for a moment after the run ends, to show how it ended. */
#define AFTERMATH_TICKS (3 * MD_TICK_RATE / 2)

md_flow md_flow_new(void)
{
    md_flow flow = {.pointer = {0.5f, 0.3f}};
    md_flow_restart(&flow);
    return flow;
}

static void open_screen(md_flow *flow, md_screen screen)
{
    flow->screen = screen;
    flow->shown = 0;
    flow->selected = 0;
    md_controls_forget_taps(&flow->controls);
}

static void resume(md_flow *flow)
{
    open_screen(flow, MD_SCREEN_PLAY);
    md_pace_lead_in(&flow->pace);
}

void md_flow_restart(md_flow *flow)
{
    *flow = (md_flow){.pointer = flow->pointer, .controls = flow->controls};
    flow->controls.order_count = 0;
    resume(flow);
}

static void interrupt(md_flow *flow)
{
    if (flow->screen == MD_SCREEN_PLAY)
        open_screen(flow, flow->ended ? MD_SCREEN_OVER : MD_SCREEN_PAUSE);
}

static md_request choose(md_flow *flow, const md_menu *menu, uint32_t index)
{
    if (index >= menu->count)
        return MD_REQUEST_NONE;
    switch (menu->choices[index].kind) {
    case MD_CHOICE_RESTART:
        return MD_REQUEST_RESTART;
    case MD_CHOICE_QUIT:
        return MD_REQUEST_QUIT;
    case MD_CHOICE_CARD:
        resume(flow);
        flow->pick = index + 1;
        md_pace_force_tick(&flow->pace);
        return MD_REQUEST_NONE;
    default:
        resume(flow);
        return MD_REQUEST_NONE;
    }
}

static bool toggles_perks(md_key key)
{
    return key == MD_KEY_SPACE || key == MD_KEY_MOUSE_RIGHT;
}

static void press_in_play(md_flow *flow, md_key key)
{
    if (key == MD_KEY_ESCAPE) {
        interrupt(flow);
    } else if (toggles_perks(key) && flow->cards && !flow->pick) {
        open_screen(flow, MD_SCREEN_PERKS);
    } else {
        md_controls_press(&flow->controls, key);
        md_controls_order(&flow->controls, key);
    }
}

static md_request press_in_menu(md_flow *flow, md_key key, md_vec size)
{
    md_menu menu = md_menu_of(flow->screen, flow->cards, size);
    if (key == MD_KEY_MOUSE_LEFT) {
        uint32_t clicked = md_menu_at(&menu, md_flow_pointer(flow, size));
        return flow->shown < CLICK_GUARD ? MD_REQUEST_NONE : choose(flow, &menu, clicked);
    }
    if (key == MD_KEY_ENTER || key == MD_KEY_PAD_ENTER)
        return choose(flow, &menu, flow->selected);
    uint32_t keyed = md_menu_with_key(&menu, key);
    if (keyed < menu.count)
        return choose(flow, &menu, keyed);

    if (key == MD_KEY_DOWN || key == MD_KEY_RIGHT)
        flow->selected = (flow->selected + 1) % menu.count;
    else if (key == MD_KEY_UP || key == MD_KEY_LEFT)
        flow->selected = (flow->selected + menu.count - 1) % menu.count;
    else if (flow->screen == MD_SCREEN_PERKS && (toggles_perks(key) || key == MD_KEY_ESCAPE))
        resume(flow);
    /* A movement key that goes down now, ready for the fight, counts once that resumes. */
    md_controls_press(&flow->controls, key);
    return MD_REQUEST_NONE;
}

static void point(md_flow *flow, md_vec pointer, md_vec size)
{
    flow->pointer = pointer;
    md_menu menu = md_menu_of(flow->screen, flow->cards, size);
    uint32_t hovered = md_menu_at(&menu, md_flow_pointer(flow, size));
    if (hovered < menu.count)
        flow->selected = hovered;
}

md_request md_flow_signal(md_flow *flow, md_signal signal, md_vec size)
{
    switch (signal.kind) {
    case MD_SIGNAL_PRESS:
        if (signal.key == MD_KEY_F11)
            return MD_REQUEST_FULLSCREEN;
        if (flow->screen != MD_SCREEN_PLAY)
            return press_in_menu(flow, signal.key, size);
        press_in_play(flow, signal.key);
        break;
    case MD_SIGNAL_RELEASE:
        md_controls_release(&flow->controls, signal.key);
        break;
    case MD_SIGNAL_POINTER:
        point(flow, signal.pointer, size);
        break;
    case MD_SIGNAL_FOCUS_LOST:
        flow->controls = (md_controls){0};
        interrupt(flow);
        break;
    case MD_SIGNAL_CLOSE:
        return MD_REQUEST_QUIT;
    }
    return MD_REQUEST_NONE;
}

md_vec md_flow_pointer(const md_flow *flow, md_vec size)
{
    return (md_vec){flow->pointer.x * size.x, flow->pointer.y * size.y};
}

void md_flow_begin_frame(md_flow *flow, double elapsed, double drawing)
{
    flow->shown += (float)elapsed;
    if (elapsed >= ABSENCE)
        interrupt(flow);
    if (flow->screen == MD_SCREEN_PLAY)
        md_pace_begin_frame(&flow->pace, elapsed, drawing);
}

bool md_flow_take_tick(md_flow *flow, double spent)
{
    return flow->screen == MD_SCREEN_PLAY && md_pace_take_tick(&flow->pace, spent);
}

md_input md_flow_input(md_flow *flow, const md_player_view *player, md_vec aim)
{
    md_input input = md_controls_take(&flow->controls, aim);
    flow->picked = flow->pick != 0;
    if (flow->picked) {
        input.command = MD_COMMAND_PICK_PERK;
        input.argument = (int32_t)flow->pick - 1;
        flow->pick = 0;
    } else {
        md_controls_take_order(&flow->controls, player, &input);
    }
    return input;
}

void md_flow_observe(md_flow *flow, md_outcome outcome, const md_player_view *player)
{
    flow->ended = outcome != MD_RUNNING;
    flow->cards = !flow->ended && player->alive && player->picks ? player->offer_count : 0;
    if (flow->ended && ++flow->aftermath >= AFTERMATH_TICKS)
        open_screen(flow, MD_SCREEN_OVER);
    else if (flow->picked && flow->cards)
        open_screen(flow, MD_SCREEN_PERKS);
}
