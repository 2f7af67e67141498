/* Puts together the pictures that the HUD and the menus show of a definition. */
#ifndef MD_CLIENT_RENDER_PICTURES_H
#define MD_CLIENT_RENDER_PICTURES_H

#include "art/atlas.h"
#include "client/render/scene.h"

/* As md_scene_picture(), but with no texture. It has no parts if there is no picture. */
md_picture md_picture_of(const md_defs *defs, const md_atlas *atlas, md_cause of);

#endif
