/* The picture and the sound of a replay that is being watched. */
#ifndef MD_CLIENT_WATCH_H
#define MD_CLIENT_WATCH_H

#include "client/app/viewer.h"
#include "client/audio/audio.h"
#include "client/presenter.h"

/* Does the viewer's work for one frame, and returns the seconds that it took. Unless it is `timed`
 * that counts as none, and so all work is finished. */
double md_watch_advance(md_viewer *viewer, md_presenter *presenter, md_audio *audio, bool timed);
/* Draws the world, and adds the HUD to `canvas`, above the viewer's controls. */
void md_watch_draw(const md_viewer *viewer, md_presenter *presenter, md_canvas *canvas,
                   float interface_scale);

#endif
