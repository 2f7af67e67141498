/* The sources of the scene's shaders, which the build turns into lists of bytes. */
#ifndef MD_CLIENT_RENDER_SOURCES_H
#define MD_CLIENT_RENDER_SOURCES_H

static const char airborne_frag[] = {
#include "shaders/airborne.frag.h"
};
static const char bank_frag[] = {
#include "shaders/bank.frag.h"
};
static const char blur_frag[] = {
#include "shaders/blur.frag.h"
};
static const char dry_frag[] = {
#include "shaders/dry.frag.h"
};
static const char edges_frag[] = {
#include "shaders/edges.frag.h"
};
static const char finish_frag[] = {
#include "shaders/finish.frag.h"
};
static const char fixture_frag[] = {
#include "shaders/fixture.frag.h"
};
static const char fixture_shadow_frag[] = {
#include "shaders/fixture_shadow.frag.h"
};
static const char ground_frag[] = {
#include "shaders/ground.frag.h"
};
static const char hollows_frag[] = {
#include "shaders/hollows.frag.h"
};
static const char light_frag[] = {
#include "shaders/light.frag.h"
};
static const char liquid_frag[] = {
#include "shaders/liquid.frag.h"
};
static const char mark_frag[] = {
#include "shaders/mark.frag.h"
};
static const char picture_frag[] = {
#include "shaders/picture.frag.h"
};
static const char quad_vert[] = {
#include "shaders/quad.vert.h"
};
static const char relief_frag[] = {
#include "shaders/relief.frag.h"
};
static const char scene_common_glsl[] = {
#include "shaders/scene_common.glsl.h"
};
static const char scene_lamps_glsl[] = {
#include "shaders/scene_lamps.glsl.h"
};
static const char scene_plan_glsl[] = {
#include "shaders/scene_plan.glsl.h"
};
static const char scene_quad_glsl[] = {
#include "shaders/scene_quad.glsl.h"
};
static const char scene_soil_glsl[] = {
#include "shaders/scene_soil.glsl.h"
};
static const char scene_tiles_glsl[] = {
#include "shaders/scene_tiles.glsl.h"
};
static const char screen_vert[] = {
#include "shaders/screen.vert.h"
};
static const char shadow_frag[] = {
#include "shaders/shadow.frag.h"
};
static const char slabs_frag[] = {
#include "shaders/slabs.frag.h"
};
static const char sprite_frag[] = {
#include "shaders/sprite.frag.h"
};
static const char terrain_frag[] = {
#include "shaders/terrain.frag.h"
};
static const char tiles_frag[] = {
#include "shaders/tiles.frag.h"
};

#endif
