#include "client/screens/viewer_actions.h"

#include "client/screens/screens.h"
#include "client/screens/timeline.h"

/* Where the menus have a meaning that suits, its keys are used, and they repeat when held. */
static const struct {
    const char *name;
    md_key key, pad_key;
    md_nav nav;
} actions[MD_WATCH_ACTION_COUNT] = {
    [MD_WATCH_PREVIOUS] = {"Previous mark", .key = MD_KEY_LEFT_BRACKET},
    [MD_WATCH_TICK_BACK] = {"One tick back", MD_KEY_COMMA, .nav = MD_NAV_PAGE_UP},
    [MD_WATCH_PLAY] = {"Play or pause", MD_KEY_SPACE, .nav = MD_NAV_START},
    [MD_WATCH_TICK_ON] = {"One tick on", MD_KEY_FULL_STOP, .nav = MD_NAV_PAGE_DOWN},
    [MD_WATCH_NEXT] = {"Next mark", .key = MD_KEY_RIGHT_BRACKET},
    [MD_WATCH_SLOWER] = {"Slower", .nav = MD_NAV_PREVIOUS_TAB},
    [MD_WATCH_FASTER] = {"Faster", .nav = MD_NAV_NEXT_TAB},
    [MD_WATCH_ZOOM_OUT] = {"Zoom out", MD_KEY_MINUS, .pad_key = MD_PAD_LEFT_CLICK},
    [MD_WATCH_ZOOM_IN] = {"Zoom in", MD_KEY_EQUALS, .pad_key = MD_PAD_RIGHT_CLICK},
    [MD_WATCH_CAMERA] = {"Camera", MD_KEY_C, .pad_key = MD_PAD_SELECT},
    [MD_WATCH_HIDE] = {"Hide the interface", MD_KEY_H, .pad_key = MD_PAD_WEST},
    [MD_WATCH_TAKE_OVER] = {"Take over from here", .key = MD_KEY_T},
    [MD_WATCH_LEAVE] = {"Back", .nav = MD_NAV_BACK},
    [MD_WATCH_RESTART] = {"Restart", MD_KEY_HOME, .nav = MD_NAV_AGAIN},
    [MD_WATCH_END] = {"End", .nav = MD_NAV_LAST},
};

const char *md_watch_action_name(md_watch_action action)
{
    return actions[action].name;
}

md_prompt md_watch_action_prompt(const md_seats *seats, md_watch_action action)
{
    md_key key = seats->latest >= MD_DEVICE_PAD ? actions[action].pad_key : actions[action].key;
    if (key)
        return md_key_prompt(key, md_state_of_device(&seats->devices, seats->latest)->family);
    return actions[action].nav ? md_nav_prompt(seats, actions[action].nav) : (md_prompt){0};
}

md_watch_action md_watch_action_pressed(md_ui *ui)
{
    if (md_ui_take_key(ui, MD_KEY_WHEEL_UP))
        return MD_WATCH_ZOOM_IN;
    if (md_ui_take_key(ui, MD_KEY_WHEEL_DOWN))
        return MD_WATCH_ZOOM_OUT;
    for (md_watch_action action = 1; action < MD_WATCH_ACTION_COUNT; action++)
        if ((actions[action].key && md_ui_take_key(ui, actions[action].key)) ||
            (actions[action].pad_key && md_ui_take_key(ui, actions[action].pad_key)) ||
            (actions[action].nav && md_ui_take(ui, actions[action].nav)))
            return action;
    return MD_WATCH_NOTHING;
}

void md_watch_act(md_app *app, md_watch_action action)
{
    md_viewer *viewer = app->viewer;
    switch (action) {
    case MD_WATCH_PREVIOUS:
    case MD_WATCH_NEXT:
        md_go_to_moment(viewer, action == MD_WATCH_NEXT ? 1 : -1);
        break;
    case MD_WATCH_TICK_BACK:
    case MD_WATCH_TICK_ON:
        md_viewer_nudge(viewer, action == MD_WATCH_TICK_ON ? 1 : -1);
        break;
    case MD_WATCH_PLAY:
        md_viewer_toggle(viewer);
        break;
    case MD_WATCH_SLOWER:
    case MD_WATCH_FASTER:
        md_viewer_hasten(viewer, action == MD_WATCH_FASTER ? 1 : -1);
        break;
    case MD_WATCH_ZOOM_OUT:
    case MD_WATCH_ZOOM_IN:
        md_viewer_zoom(viewer, action == MD_WATCH_ZOOM_IN ? 1 : -1);
        break;
    case MD_WATCH_CAMERA:
        md_viewer_next_camera(viewer);
        break;
    case MD_WATCH_HIDE:
        viewer->bare = !viewer->bare;
        break;
    case MD_WATCH_TAKE_OVER:
        md_app_take_over_replay(app);
        break;
    case MD_WATCH_LEAVE:
        md_ui_sound(&app->ui, MD_SOUND_BACK);
        md_app_stop_watching(app);
        break;
    case MD_WATCH_RESTART:
    case MD_WATCH_END:
        md_viewer_go(viewer, action == MD_WATCH_END ? md_viewer_length(viewer) : 0);
        break;
    default:
        break;
    }
}
