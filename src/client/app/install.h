/* Mods that come into the user's folder. */
#ifndef MD_CLIENT_APP_INSTALL_H
#define MD_CLIENT_APP_INSTALL_H

#include "client/app/app.h"

/* Checks a zip, copies it into the mods folder and switches it on, or shows why not. Other zips of
 * the same mod are moved to a folder beside that, and never deleted. */
void md_app_install_mod(md_app *app, const char *path);
/* Tells the player, once, of each zip on the shelf that was put there by hand. */
void md_app_announce_mods(md_app *app);
/* For when the player comes back to the window. It acts only at the title and under Mods. */
void md_app_look_for_mods(md_app *app);

#endif
