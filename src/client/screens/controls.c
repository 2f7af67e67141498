#include "client/screens/controls.h"

#include <math.h>
#include <string.h>

void md_controls_press(md_controls *controls, md_key key)
{
    controls->held[key] = controls->tapped[key] = true;
}

void md_controls_release(md_controls *controls, md_key key)
{
    controls->held[key] = false;
}

void md_controls_forget_taps(md_controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
}

static bool is_down(const md_controls *controls, md_key key)
{
    return controls->held[key] || controls->tapped[key];
}

static int push(const md_controls *controls, md_key letter, md_key arrow)
{
    return is_down(controls, letter) || is_down(controls, arrow) ? MD_AXIS_FULL : 0;
}

md_input md_controls_take(md_controls *controls, md_vec aim)
{
    int x = push(controls, MD_KEY_D, MD_KEY_RIGHT) - push(controls, MD_KEY_A, MD_KEY_LEFT);
    int y = push(controls, MD_KEY_S, MD_KEY_DOWN) - push(controls, MD_KEY_W, MD_KEY_UP);
    md_input input = {
        .move_x = (int8_t)x,
        .move_y = (int8_t)y,
        .buttons = (uint8_t)((is_down(controls, MD_KEY_MOUSE_LEFT) ? MD_BUTTON_FIRE : 0) |
                             (is_down(controls, MD_KEY_R) ? MD_BUTTON_RELOAD : 0)),
        .aim_x = md_to_int(roundf(aim.x)),
        .aim_y = md_to_int(roundf(aim.y)),
    };
    md_controls_forget_taps(controls);
    return input;
}
