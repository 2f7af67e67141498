/* A level's map as it is drawn. Apart from which doors are shut it follows from the definitions:
 * whatever else moves is read from the world, frame by frame. */
#ifndef MD_CLIENT_RENDER_PLAN_H
#define MD_CLIENT_RENDER_PLAN_H

#include "client/render/gl.h"
#include "client/render/quads.h"
#include "sim/view.h"

#define MD_WALL_HEIGHT 72.0f
#define MD_DOOR_HEIGHT 56.0f

/* What one sign of the map looks like. */
typedef struct {
    const md_tile_look *look;
    md_tile_pattern pattern; /* never MD_TILE_USUAL */
    md_ref tile, liquid;
    float top;  /* the height that casts shadows and shows a face */
    bool wall;  /* built of cells, as a heap is not */
    bool plain; /* it is the terrain's ground and nothing more */
} md_floor_plan_cell;

/* Starts as {0}. */
typedef struct {
    const md_level_def *level;
    const md_terrain_def *terrain;
    int32_t width, height; /* of the world, in cells; 0 with no map */
    md_floor_plan_cell
        signs[MD_MAX_SIGNS + 1];    /* by legend entry, and last what lies beyond the map */
    bool stops_light, shines;       /* whether any of its cells can */
    bool shut[MD_MAX_FIXTURES + 1]; /* the doors that `cells` has as walls */
    GLuint cells, legend;           /* as scene_plan.glsl reads them */
} md_floor_plan;

/* The cells from (left, top) to (right, bottom), both included. */
typedef struct {
    int32_t left, top, right, bottom;
} md_span;

/* Replaces the plan with that of the run's level, if any. Out of memory, it has no map. */
void md_floor_plan_reset(md_floor_plan *plan, const md_run_view *run);
/* Lets light through the doors that have opened, and not through those that have shut. */
void md_floor_plan_follow_doors(md_floor_plan *plan, const md_world *world);
void md_floor_plan_free(md_floor_plan *plan);

const md_floor_plan_cell *md_floor_plan_at(const md_floor_plan *plan, int32_t column, int32_t line);
/* The squares of a grid that come within `margin` of `area`. */
md_span md_span_of(md_area area, float margin, float side);
/* What two spans share, which may be nothing. */
md_span md_span_within(md_span a, md_span b);
md_area md_area_of_cells(md_span cells);

static inline md_area md_area_of_cell(int32_t column, int32_t line)
{
    return md_area_of_cells((md_span){column, line, column, line});
}

/* How deep the south face of a drop is drawn. */
float md_face_depth(float drop);

#endif
