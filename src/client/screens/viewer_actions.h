/* All that can be done in the viewer, each with a key and a button on a pad, and a place on its
 * bar. */
#ifndef MD_CLIENT_SCREENS_VIEWER_ACTIONS_H
#define MD_CLIENT_SCREENS_VIEWER_ACTIONS_H

#include "client/app/app.h"

typedef enum {
    MD_WATCH_NOTHING,
    MD_WATCH_PREVIOUS,
    MD_WATCH_TICK_BACK,
    MD_WATCH_PLAY,
    MD_WATCH_TICK_ON,
    MD_WATCH_NEXT,
    MD_WATCH_SLOWER,
    MD_WATCH_FASTER,
    MD_WATCH_ZOOM_OUT,
    MD_WATCH_ZOOM_IN,
    MD_WATCH_CAMERA,
    MD_WATCH_HIDE,
    MD_WATCH_TAKE_OVER,
    MD_WATCH_LEAVE,
    MD_WATCH_RESTART,
    MD_WATCH_END,
    MD_WATCH_ACTION_COUNT
} md_watch_action;

const char *md_watch_action_name(md_watch_action action);
/* On the device that was used last. */
md_prompt md_watch_action_prompt(const md_seats *seats, md_watch_action action);
/* The one whose key the event is a press of, if any, in which case the event is answered. */
md_watch_action md_watch_action_pressed(md_ui *ui);
/* It may close the viewer. */
void md_watch_act(md_app *app, md_watch_action action);

#endif
