#include "client/render/sprite_list.h"

#include "client/render/frame.h"

#include <stdlib.h>

#define LONGEST_SIDE 16384

struct md_sprite_list {
    md_atlas atlas;
    md_motions motions;
    md_frame frame;
};

md_sprite_list *md_sprite_list_create(const md_world *world, md_errors *errors)
{
    md_run_view run = md_view_run(world);
    md_sprite_list *list = calloc(1, sizeof *list);
    if (!list) {
        md_error_at(errors, (md_origin){0}, "out of memory for the list of sprites");
        return NULL;
    }
    if (!md_atlas_make(&list->atlas, run.defs, &(md_bake_options){0}, LONGEST_SIDE, errors)) {
        free(list);
        return NULL;
    }
    md_motions_reset(&list->motions, world);
    list->frame = (md_frame){
        .world = world,
        .defs = run.defs,
        .atlas = &list->atlas,
        .motions = &list->motions,
        .options = MD_SCENE_DEFAULTS,
        .alpha = 0.5f,
        .now = run.seconds,
    };
    return list;
}

void md_sprite_list_destroy(md_sprite_list *list)
{
    if (!list)
        return;
    md_frame_free(&list->frame);
    md_motions_free(&list->motions);
    md_atlas_free(&list->atlas);
    free(list);
}

md_sprite_counts md_sprite_list_build(md_sprite_list *list, md_vec centre, md_vec size, float zoom)
{
    md_frame *frame = &list->frame;
    md_frame_clear(frame, centre, size, zoom);
    md_frame_add_bodies(frame);
    return (md_sprite_counts){frame->layers[MD_LAYER_WALKERS].count +
                                  frame->layers[MD_LAYER_FLYERS].count,
                              frame->specks.count};
}
