/* The heart of the menus: focus, and what a press or a click lands on.
 *
 * A screen is one function that lays out, draws and answers its widgets. It is run once for each
 * event, on a canvas that is thrown away, and once more in each frame to be drawn. Such a run is a
 * pass. A widget is known from pass to pass by its place in the order, and the focus moves between
 * widgets by where they lie, so a screen needs no code for any one device. */
#ifndef MD_CLIENT_UI_UI_H
#define MD_CLIENT_UI_UI_H

#include "client/ui/caps.h"

#define MD_MAX_WIDGETS 256 /* in one pass. Of a list, only the rows near the view count */
#define MD_MAX_LISTS 4     /* on one screen */

typedef enum {
    MD_UI_DRAW,
    MD_UI_PRESS,   /* of any key or button: see `intent` */
    MD_UI_RELEASE, /* of the left mouse button */
    MD_UI_POINT,   /* the pointer has moved */
    MD_UI_LETTER,
    MD_UI_SPENT /* something has answered the event */
} md_ui_event_kind;

typedef struct {
    md_ui_event_kind kind;
    md_intent intent; /* zero but for a press */
    uint32_t letter;
    float elapsed; /* when drawing: seconds since the last frame */
} md_ui_event;

/* 0 names none. */
typedef uint32_t md_widget_id;

/* In points. What is shown follows the target smoothly. */
typedef struct {
    float target, shown;
    bool dragged; /* by its bar */
} md_scroll;

/* What a screen keeps between passes. Starts as {0}. */
typedef struct {
    md_widget_id focus, last_focus;
    md_widget_id held; /* the mouse button went down on it */
    float age, focus_age;
    bool reveal; /* the focus has moved, and its list is yet to scroll to it */
    md_scroll scrolls[MD_MAX_LISTS];
} md_ui_memory;

enum {
    MD_WIDGET_STEPS = 1,  /* left and right change it, and so do not move the focus */
    MD_WIDGET_FIRST = 2,  /* has the focus when the screen opens */
    MD_WIDGET_SILENT = 4, /* makes its own sound */
    MD_WIDGET_PROUD = 8   /* takes the focus from a click, but not from a passing pointer */
};

/* A widget as the last pass laid it out. */
typedef struct {
    md_widget_id id;
    md_rect rect;
    md_rect seen; /* the part that its list shows; of no height if none */
    char label[64];
    uint32_t flags;
    uint32_t list;   /* from 1, or 0 if it is in none */
    md_nav shortcut; /* if it has one, that or a click works it, and it never has the focus */
} md_placed_widget;

/* What is happening to a widget in this pass. */
typedef struct {
    bool focused;
    float glow;   /* follows `focused` smoothly, from 0 to 1 */
    bool chosen;  /* accepted, or clicked */
    bool clicked; /* by the mouse, at the pointer */
    bool dragged; /* the button went down on it, and this event moves the pointer or is that */
    int32_t step; /* -1 for left and 1 for right, if it takes steps */
} md_widget;

typedef struct {
    const md_seats *seats; /* for the pointer and the prompts */
    uint32_t sounds;       /* a bit for each md_sound_role asked for. The caller clears it */

    /* Of this pass. */
    md_canvas *canvas;
    md_ui_memory *memory;
    md_ui_event event;
    md_vec pointer; /* in points */
    md_placed_widget widgets[MD_MAX_WIDGETS];
    uint32_t widget_count;
    md_widget_id next_id;
    uint32_t list, list_count; /* the one being filled, from 1, and how many there have been */
    md_rect list_view;
    md_rect foot; /* what is left of it for hints */
} md_ui;

void md_ui_begin(md_ui *ui, md_canvas *canvas, md_ui_memory *memory, md_ui_event event);
/* Moves the focus, if the event was a direction that nothing answered. */
void md_ui_end(md_ui *ui);

/* Adds a widget that the caller draws. `label` says what it is. */
md_widget md_ui_widget(md_ui *ui, md_rect rect, const char *label, uint32_t flags);
/* Adds one that is worked by `nav` or by a click, and `focused` by the pointer alone. */
md_widget md_ui_shortcut(md_ui *ui, md_rect rect, const char *label, md_nav nav);
/* Gives the next widget the focus, if the screen has just opened. */
void md_ui_start_here(md_ui *ui);
void md_ui_focus(md_ui *ui, md_widget_id id);

/* Both answer the event, and return true, if it is that press. */
bool md_ui_take(md_ui *ui, md_nav nav);
bool md_ui_take_key(md_ui *ui, md_key key);
/* Keeps the event from all that follows. */
void md_ui_spend(md_ui *ui);
void md_ui_sound(md_ui *ui, md_sound_role role);

#endif
