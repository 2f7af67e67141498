/* The sources of the scene's shaders, which the build turns into lists of bytes. */
#ifndef MD_CLIENT_RENDER_SOURCES_H
#define MD_CLIENT_RENDER_SOURCES_H

static const char age_frag[] = {
#include "shaders/age.frag.h"
};
static const char airborne_frag[] = {
#include "shaders/airborne.frag.h"
};
static const char ash_frag[] = {
#include "shaders/ash.frag.h"
};
static const char bank_frag[] = {
#include "shaders/bank.frag.h"
};
static const char blur_frag[] = {
#include "shaders/blur.frag.h"
};
static const char earth_frag[] = {
#include "shaders/earth.frag.h"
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
static const char mud_frag[] = {
#include "shaders/mud.frag.h"
};
static const char picture_frag[] = {
#include "shaders/picture.frag.h"
};
static const char quad_vert[] = {
#include "shaders/quad.vert.h"
};
static const char recall_frag[] = {
#include "shaders/recall.frag.h"
};
static const char relief_frag[] = {
#include "shaders/relief.frag.h"
};
static const char sand_frag[] = {
#include "shaders/sand.frag.h"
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
static const char scene_stamps_glsl[] = {
#include "shaders/scene_stamps.glsl.h"
};
static const char scene_terrain_glsl[] = {
#include "shaders/scene_terrain.glsl.h"
};
static const char scene_tiles_glsl[] = {
#include "shaders/scene_tiles.glsl.h"
};
static const char screen_vert[] = {
#include "shaders/screen.vert.h"
};
static const char shade_frag[] = {
#include "shaders/shade.frag.h"
};
static const char shadow_frag[] = {
#include "shaders/shadow.frag.h"
};
static const char slabs_frag[] = {
#include "shaders/slabs.frag.h"
};
static const char snow_frag[] = {
#include "shaders/snow.frag.h"
};
static const char speck_frag[] = {
#include "shaders/speck.frag.h"
};
static const char speck_vert[] = {
#include "shaders/speck.vert.h"
};
static const char sprite_frag[] = {
#include "shaders/sprite.frag.h"
};
static const char thing_frag[] = {
#include "shaders/thing.frag.h"
};
static const char tiles_frag[] = {
#include "shaders/tiles.frag.h"
};
static const char waves_frag[] = {
#include "shaders/waves.frag.h"
};

#endif
