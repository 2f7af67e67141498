/* Any screen with something on it, for pictures and tests. The figures come from runs that a bot
 * plays there and then, so use it only on an app that is transient. */
#ifndef MD_CLIENT_APP_GALLERY_H
#define MD_CLIENT_APP_GALLERY_H

#include "client/app/app.h"

/* Null after the last. */
const md_screen *md_gallery_screen(uint32_t index);
/* Null if there is none of that name. */
const md_screen *md_gallery_find(const char *name);

/* Fills the profile with scores and statistics. */
void md_gallery_furnish(md_app *app);
/* Opens the screen as a player would come upon it. False if these definitions never lead there. */
bool md_gallery_open(md_app *app, const md_screen *screen);
/* gallery_online.c: hosts made-up guests over a link to nowhere, and opens that screen. */
void md_gallery_go_online(md_app *app, const md_screen *screen);

#endif
