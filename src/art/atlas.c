#include "art/atlas.h"

#include "art/bake.h"
#include "art/twin.h"

#include <stdlib.h>

#define NARROWEST 1024

static bool out_of_memory(md_errors *errors)
{
    md_error_at(errors, (md_origin){0}, "out of memory while laying out sprites");
    return false;
}

static void describe(md_sprite_set *set, const md_rig_def *rig, size_t *budget, md_errors *warnings)
{
    *set = (md_sprite_set){.rig = rig, .variants = 1, .images = 1};
    if (!md_rig_is_drawn(rig)) {
        set->reels = md_reels_of(rig);
        set->variants = md_rig_variant_count(rig);
        set->images = md_rig_image_count(rig);
        set->colour = md_rig_colour(rig);
    } else if (md_drawing_open(&set->drawing, rig, budget, warnings)) {
        set->reels = md_reels_of(rig);
        set->colour = md_drawing_colour(&set->drawing);
    }
}

/* What a rig is for, from the least pressing use to the most. */
typedef enum {
    SCENERY,  /* or anything else that no menu shows */
    RARITY,   /* only particular creatures wear it, such as a boss; a sign; a stand-in */
    EVERYDAY, /* a body type's, a gun's or an item's */
} purpose;

static purpose purpose_of(const md_defs *defs, md_ref rig)
{
    if (!rig)
        return RARITY;
    bool everyday = false, rare = false;
    for (uint32_t i = 1; i < defs->count[MD_KIND_BODY]; i++)
        everyday |= defs->bodies[i].look.rig == rig;
    for (uint32_t i = 1; i < defs->count[MD_KIND_WEAPON]; i++)
        everyday |= defs->weapons[i].look.rig == rig;
    for (uint32_t i = 1; i < defs->count[MD_KIND_ITEM]; i++)
        everyday |= defs->items[i].look.glyph == rig;
    for (uint32_t i = 1; i < defs->count[MD_KIND_CREATURE]; i++)
        rare |= defs->creatures[i].look.rig == rig;
    return everyday ? EVERYDAY : rare || defs->rigs[rig].flat ? RARITY : SCENERY;
}

/* The other poses are brief or rare, and one of them takes only milliseconds when it is needed. */
static bool is_early(purpose use, md_pose pose)
{
    return use == EVERYDAY && (pose.anim == MD_ANIM_WALK || pose.anim >= MD_ANIM_DYING);
}

static bool is_pictured(purpose use, md_pose pose)
{
    if (use == SCENERY)
        return false;
    if (pose.anim == MD_ANIM_LEGS)
        return pose.frame == md_striding_frame(pose.frames);
    return pose.frame == 0 && (pose.anim == MD_ANIM_WALK || pose.anim == MD_ANIM_HELD);
}

static void write_orders(const md_sprite_set *set, purpose use, bool coarse, md_model *scratch,
                         md_bake_order *orders)
{
    const md_drawing *drawing = md_rig_is_drawn(set->rig) ? &set->drawing : NULL;
    for (uint32_t i = 0; i < set->reels.poses; i++) {
        md_pose pose = md_pose_of(&set->reels, i);
        bool coarsened = coarse && !drawing && !is_pictured(use, pose);
        if (!drawing)
            md_model_pose(scratch, set->rig, pose);
        if (coarsened)
            md_model_coarsen(scratch);
        orders[i] = (md_bake_order){
            .rig = set->rig,
            .drawing = drawing,
            .pose = pose,
            .number = i,
            .frame = drawing ? drawing->frame : scratch->frame,
            .images = set->images,
            .coarse = coarsened,
            .early = is_early(use, pose),
        };
    }
}

/* 0 for a stand-in. */
static md_ref rig_of_set(uint32_t index)
{
    return index < MD_STAND_IN_COUNT ? 0 : (md_ref)(index - MD_STAND_IN_COUNT + 1);
}

/* The set of `old` whose sprites are just those that this one needs, or null. */
static const md_sprite_set *old_set(const md_atlas *atlas, uint32_t index, const md_atlas *old)
{
    md_ref rig = rig_of_set(index);
    if (!old->sets || old->coarse != atlas->coarse)
        return NULL;
    if (!rig)
        return &old->sets[index];
    md_ref twin = md_twin_of(atlas->defs, MD_KIND_RIG, rig, old->defs);
    if (!twin || purpose_of(old->defs, twin) != purpose_of(atlas->defs, rig))
        return NULL;
    /* The budget for sheets may have run out in only one of the two. */
    const md_sprite_set *set = &old->sets[MD_STAND_IN_COUNT - 1u + twin];
    return set->reels.poses == atlas->sets[index].reels.poses ? set : NULL;
}

static void keep_orders(const md_sprite_set *set, const md_sprite_set *old, md_bake_order *orders)
{
    for (uint32_t i = 0; i < set->reels.poses; i++) {
        orders[i] = old->orders[i];
        orders[i].rig = set->rig;
        orders[i].drawing = orders[i].drawing ? &set->drawing : NULL;
        orders[i].old_x = old->orders[i].x;
        orders[i].old_y = old->orders[i].y;
    }
}

static bool take_orders(md_atlas *atlas, const md_atlas *old, md_errors *errors)
{
    size_t budget = MD_SHEET_BUDGET, sprites = 0;
    for (uint32_t i = 0; i < atlas->set_count; i++) {
        md_sprite_set *set = &atlas->sets[i];
        md_ref rig = rig_of_set(i);
        describe(set, rig ? &atlas->defs->rigs[rig] : &md_stand_ins[i], &budget, errors);
        atlas->order_count += set->reels.poses;
        sprites += (size_t)set->reels.poses * set->images;
    }
    atlas->orders = calloc(atlas->order_count + 1, sizeof *atlas->orders);
    atlas->sprites = calloc(sprites + 1, sizeof *atlas->sprites);
    md_model *scratch = malloc(sizeof *scratch);
    bool room = atlas->orders && atlas->sprites && scratch;
    md_bake_order *next = atlas->orders;
    for (uint32_t i = 0; room && i < atlas->set_count; i++) {
        const md_sprite_set *kept = old_set(atlas, i, old);
        if (kept)
            keep_orders(&atlas->sets[i], kept, next);
        else
            write_orders(&atlas->sets[i], purpose_of(atlas->defs, rig_of_set(i)), atlas->coarse,
                         scratch, next);
        atlas->sets[i].orders = next;
        next += atlas->sets[i].reels.poses;
    }
    free(scratch);
    return room || out_of_memory(errors);
}

static int tallest_first(const void *left, const void *right)
{
    const md_bake_order *a = *(md_bake_order *const *)left, *b = *(md_bake_order *const *)right;
    if (a->frame.height != b->frame.height)
        return a->frame.height > b->frame.height ? -1 : 1;
    return a < b ? -1 : 1;
}

/* Lays the orders on shelves, and returns the height that they take. */
static uint32_t shelve(md_bake_order **sorted, uint32_t count, uint32_t width)
{
    uint32_t x = MD_ATLAS_GAP, y = MD_ATLAS_GAP, shelf = 0;
    for (uint32_t i = 0; i < count; i++) {
        md_bake_order *order = sorted[i];
        uint32_t length = order->images * md_atlas_pitch(order->frame.width);
        if (MD_ATLAS_GAP + length > width)
            return UINT32_MAX;
        if (x + length > width) {
            x = MD_ATLAS_GAP;
            y += shelf;
            shelf = 0;
        }
        order->x = x;
        order->y = y;
        x += length;
        shelf = md_max_u32(shelf, md_atlas_pitch(order->frame.height));
    }
    return y + shelf;
}

static bool pack(md_atlas *atlas, uint32_t longest_side, md_errors *errors)
{
    md_bake_order **sorted = calloc(atlas->order_count + 1, sizeof(md_bake_order *));
    if (!sorted)
        return out_of_memory(errors);
    for (uint32_t i = 0; i < atlas->order_count; i++)
        sorted[i] = &atlas->orders[i];
    qsort(sorted, atlas->order_count, sizeof(md_bake_order *), tallest_first);
    atlas->width = NARROWEST / 2;
    do {
        atlas->width *= 2;
        atlas->height = shelve(sorted, atlas->order_count, atlas->width);
    } while (atlas->height > md_min_u32(2 * atlas->width, longest_side) &&
             2 * atlas->width <= longest_side);
    free(sorted);
    if (md_max_u32(atlas->width, atlas->height) <= longest_side)
        return true;
    md_error_at(errors, (md_origin){0}, "the rigs' sprites do not fit a texture of %u by %u",
                longest_side, longest_side);
    md_error_fix(errors, "Give the largest rigs fewer frames or variants, or a smaller scale.");
    return false;
}

static md_sprite sprite_of(const md_atlas *atlas, const md_bake_order *order, uint32_t image)
{
    const md_image_frame *frame = &order->frame;
    md_vec from = {(float)(order->x + image * md_atlas_pitch(frame->width)), (float)order->y};
    md_vec size = {(float)frame->width, (float)frame->height}, to = md_add(from, size);
    return (md_sprite){
        .low = frame->corner,
        .high = md_add(frame->corner, md_scale(size, frame->texel)),
        .from = {from.x / (float)atlas->width, from.y / (float)atlas->height},
        .to = {to.x / (float)atlas->width, to.y / (float)atlas->height},
        .grip = md_rig_grip(order->rig, order->pose),
    };
}

static bool open_bakery(md_atlas *atlas, const md_bake_options *options, md_errors *errors)
{
    atlas->bakery = md_bakery_create(atlas->orders, atlas->order_count, options);
    md_sprite *next = atlas->sprites;
    for (md_sprite_set *set = atlas->sets; set < atlas->sets + atlas->set_count; set++) {
        set->bakery = atlas->bakery;
        set->items = next;
        for (uint32_t i = 0; i < set->reels.poses * set->images; i++)
            *next++ = sprite_of(atlas, &set->orders[i / set->images], i % set->images);
    }
    return atlas->bakery || out_of_memory(errors);
}

bool md_atlas_make(md_atlas *atlas, const md_defs *defs, const md_bake_options *options,
                   uint32_t longest_side, md_errors *errors)
{
    return md_atlas_remake(atlas, &(md_atlas){0}, defs, options, longest_side, errors);
}

bool md_atlas_remake(md_atlas *atlas, const md_atlas *old, const md_defs *defs,
                     const md_bake_options *options, uint32_t longest_side, md_errors *errors)
{
    uint32_t count = MD_STAND_IN_COUNT + defs->count[MD_KIND_RIG] - 1;
    *atlas = (md_atlas){defs, options->coarse, .sets = calloc(count, sizeof *atlas->sets)};
    if (!atlas->sets)
        return out_of_memory(errors);
    atlas->set_count = count;
    bool made = take_orders(atlas, old, errors) && pack(atlas, longest_side, errors) &&
                open_bakery(atlas, options, errors);
    if (!made)
        md_atlas_free(atlas);
    return made;
}

void md_atlas_free(md_atlas *atlas)
{
    md_bakery_destroy(atlas->bakery);
    for (uint32_t i = 0; i < atlas->set_count; i++)
        md_drawing_free(&atlas->sets[i].drawing);
    free(atlas->sets);
    free(atlas->orders);
    free(atlas->sprites);
    *atlas = (md_atlas){0};
}
