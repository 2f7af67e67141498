/* Turns what moves or shines in a map into quads: doors, lifts, switches, signs and lamps. */
#include "client/render/frame.h"

#define LIGHT_REACH 200.0f /* beyond the view, within which lamps are looked for */
#define SHADOW_SLANT 0.87f /* as in scene_plan.glsl */
#define GLYPH_SIZE 20.0f
#define LOCK_NEAR 110.0f /* from a door, within which its padlock is whole */
#define LOCK_FAR 140.0f
#define FLAMES 4
#define GO 0x58f0a0
#define STOP 0xff5030

/* As in fixture.frag. */
typedef enum {
    PART_DOOR_ACROSS,
    PART_DOOR_ALONG,
    PART_LIFT,
    PART_SWITCH,
    PART_PAD,
    PART_LAMP,
    PART_PADLOCK
} part;

/* It covers `shown`, and tells its shader the size of `box` and where in it each pixel is. */
static md_quad quad_within(md_area box, md_area shown)
{
    md_vec middle = md_area_middle(box);
    md_quad quad = md_quad_over((md_area){md_sub(shown.low, middle), md_sub(shown.high, middle)});
    quad.centre = middle;
    quad.extra[0] = box.high.x - middle.x;
    quad.extra[1] = box.high.y - middle.y;
    return quad;
}

/* Draws so much of a part that fills `box` as lies in `shown`. fixture.frag says what `state` and
 * `detail` mean to each kind. */
static void add_part(md_frame *frame, part kind, md_area box, md_area shown, md_rgb colour,
                     float state, float detail)
{
    md_quad quad = quad_within(box, shown);
    quad.colour = colour;
    quad.opacity = detail;
    quad.extra[2] = state;
    quad.extra[3] = (float)kind;
    md_frame_add(frame, MD_LAYER_FIXTURES, quad);
}

/* That of a box that stands `height` above `floor`. */
static void add_shadow(md_frame *frame, md_area box, float floor, float height)
{
    md_vec reach = md_scale((md_vec){0.6f, 0.8f}, SHADOW_SLANT * height + 4.0f);
    md_quad quad = quad_within(box, (md_area){box.low, md_add(box.high, reach)});
    quad.extra[2] = floor + height;
    if (height > 1.0f && box.high.x > box.low.x && box.high.y > box.low.y)
        md_frame_add(frame, MD_LAYER_FIXTURE_SHADOWS, quad);
}

static md_area around(md_vec middle, float half_width, float half_height)
{
    md_vec half = {half_width, half_height};
    return (md_area){md_sub(middle, half), md_add(middle, half)};
}

/* Where something fixed to a cell goes: on its south face if it shows one, else in its middle. */
static md_vec mount_of(const md_floor_plan *plan, int32_t x, int32_t y)
{
    md_vec at = md_area_middle(md_area_of_cell(x, y));
    float face =
        md_face_depth(md_floor_plan_at(plan, x, y)->top - md_floor_plan_at(plan, x, y + 1)->top);
    at.y += face > 0.0f ? 0.5f * (MD_CELL - face) : 0.0f;
    return at;
}

/* Where the light of something fixed to a cell comes from: out in the open. */
static md_vec front_of(const md_floor_plan *plan, int32_t x, int32_t y)
{
    static const int32_t sides[][2] = {{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    md_vec middle = md_area_middle(md_area_of_cell(x, y));
    for (size_t i = 0; i < MD_COUNT(sides); i++)
        if (!md_floor_plan_at(plan, x + sides[i][0], y + sides[i][1])->wall)
            return md_add(middle,
                          md_scale((md_vec){(float)sides[i][0], (float)sides[i][1]}, MD_CELL));
    return middle;
}

/* A fixture as it is in this frame. */
typedef struct {
    md_fixture_view view;
    const md_area_def *def;
    md_area box;
    md_ref glyph;
    md_rgb colour;
    float openness;
} fixture;

/* One with a key shows that key's glyph and colour. */
static fixture fixture_of(const md_frame *frame, uint32_t number)
{
    md_fixture_view view = md_view_fixture(frame->world, number);
    const md_area_def *def = &frame->defs->areas[view.area];
    const md_item_look *key = &frame->defs->items[def->key].look;
    return (fixture){
        .view = view,
        .def = def,
        .box = md_area_of_cells((md_span){view.left, view.top, view.right, view.bottom}),
        .glyph = def->key ? key->glyph : def->look.glyph,
        .colour = md_rgb_of(def->key ? key->colour : def->look.colour),
        .openness = md_clamp(view.openness - view.step * (1.0f - frame->alpha), 0.0f, 1.0f),
    };
}

static void add_glyph(md_frame *frame, const fixture *it, md_vec at, float size, float opacity)
{
    if (!it->glyph || opacity <= 0.0f)
        return;
    md_quad glyph = md_quad_fitted(md_atlas_set(frame->atlas, it->glyph, MD_STAND_IN_GLYPH)->items,
                                   at, MD_EAST, size);
    glyph.colour = md_rgb_scale(md_rgb_mix(it->colour, MD_RGB_WHITE, 0.45f), 1.4f);
    glyph.opacity = opacity;
    md_frame_add(frame, MD_LAYER_FALLEN, glyph);
}

/* A door's leaves slide into the walls at its ends: east and west, if it lies across. */
static bool lies_across(const md_frame *frame, const md_fixture_view *door)
{
    int32_t longer = (door->right - door->left) - (door->bottom - door->top);
    return longer ? longer > 0 : md_floor_plan_at(frame->plan, door->left - 1, door->top)->wall;
}

static bool holds_key(const md_player_view *player, md_ref key)
{
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        if (player->keys[i] == key)
            return true;
    return false;
}

/* How near the nearest player who lacks its key is to one side of a door, from 0 to 1. */
static float locked_out(const md_frame *frame, const fixture *door, md_vec middle, md_vec out)
{
    float nearness = 0.0f;
    for (uint32_t number = 0; number < MD_MAX_PLAYERS; number++) {
        md_player_view player = md_view_player(frame->world, number);
        if (!player.alive || holds_key(&player, door->def->key))
            continue;
        md_vec off = md_sub(md_view_body(frame->world, player.body).position, middle);
        if (md_dot(off, out) > 0.0f)
            nearness = md_max(nearness, 1.0f - md_smoothstep(LOCK_NEAR, LOCK_FAR, md_length(off)));
    }
    return nearness;
}

/* A padlock in the key's colour swells on the far side of a door, where the player who is kept out
 * does not hide it, and their own side turns red. `out` leads from its middle to one side. */
static void add_padlocks(md_frame *frame, const fixture *door, md_vec out)
{
    md_vec middle = md_area_middle(door->box);
    float beat = 0.5f + 0.5f * md_sin(6.0f * frame->now) * frame->options.flashes;
    for (int32_t side = 0; side < 2 && door->def->key && door->openness <= 0.0f; side++) {
        out = md_scale(out, -1.0f);
        float nearness = locked_out(frame, door, middle, out);
        if (nearness <= 0.0f)
            continue;
        float half = nearness * (21.0f + 2.0f * beat);
        md_area box = around(md_sub(middle, md_scale(out, 1.15f)), half, half);
        add_part(frame, PART_PADLOCK, box, box, door->colour, beat, 0.0f);
        md_frame_add_light(frame, md_add(middle, out),
                           md_rgb_scale(md_rgb_of(STOP), nearness * (2.0f + 4.0f * beat)), 140.0f);
    }
}

static void add_door(md_frame *frame, const fixture *door, md_area cell, float floor, bool first)
{
    bool across = lies_across(frame, &door->view);
    add_part(frame, across ? PART_DOOR_ACROSS : PART_DOOR_ALONG, door->box, cell, door->colour,
             door->openness, door->glyph ? 1.0f : 0.0f);
    if (!first)
        return;
    md_vec middle = md_area_middle(door->box);
    md_vec leaf = md_scale(md_sub(middle, door->box.low), 1.0f - door->openness);
    md_area near = door->box, far = door->box;
    if (across) {
        near.high.x = near.low.x + leaf.x;
        far.low.x = far.high.x - leaf.x;
    } else {
        near.high.y = near.low.y + leaf.y;
        far.low.y = far.high.y - leaf.y;
    }
    if (door->openness > 0.0f)
        add_shadow(frame, far, floor, MD_DOOR_HEIGHT);
    add_shadow(frame, door->openness > 0.0f ? near : door->box, floor, MD_DOOR_HEIGHT);
    /* A shut door stops light, so each side has its own. */
    md_vec out = across ? (md_vec){0.0f, door->box.high.y - middle.y + 12.0f}
                        : (md_vec){door->box.high.x - middle.x + 12.0f, 0.0f};
    md_rgb light = md_rgb_scale(door->colour, door->def->key ? 1.6f : 0.4f);
    md_frame_add_light(frame, md_add(middle, out), light, 130.0f);
    md_frame_add_light(frame, md_sub(middle, out), light, 130.0f);
    add_padlocks(frame, door, out);
    middle.y -= across ? 6.0f : 0.0f;
    add_glyph(frame, door, middle, GLYPH_SIZE, 1.0f - 8.0f * door->openness);
}

static void add_lift(md_frame *frame, const fixture *lift, int32_t x, int32_t y, bool first)
{
    const md_floor_plan_cell *cell = md_floor_plan_at(frame->plan, x, y);
    float floor = md_mix(frame->defs->tiles[cell->tile].floor, lift->def->height, lift->openness);
    float south = md_floor_plan_at(frame->plan, x, lift->view.bottom + 1)->top;
    bool rising = lift->view.step != 0.0f ? lift->view.opening == (lift->def->height > cell->top)
                                          : floor <= cell->top + 1.0f;
    add_part(frame, PART_LIFT, lift->box, md_area_of_cell(x, y), lift->colour,
             rising ? 1.0f : -1.0f, md_face_depth(floor - south));
    if (!first)
        return;
    add_shadow(frame, lift->box, cell->top, floor - cell->top);
    md_frame_add_light(frame, md_area_middle(lift->box), md_rgb_scale(lift->colour, 0.5f), 90.0f);
}

static void add_switch(md_frame *frame, const fixture *it, int32_t x, int32_t y)
{
    bool thrown = it->view.opening || it->view.spent;
    md_rgb colour = thrown ? md_rgb_of(GO) : it->def->key ? it->colour : md_rgb_of(STOP);
    float pulse = thrown ? 1.0f : 0.8f + 0.3f * md_sin(5.0f * frame->now);
    md_vec at = mount_of(frame->plan, x, y);
    md_area box =
        around((md_vec){at.x, md_min(at.y, md_area_of_cell(x, y).high.y - 15.0f)}, 15, 15);
    add_part(frame, PART_SWITCH, box, box, md_rgb_scale(colour, pulse), thrown, 0.0f);
    md_frame_add_light(frame, front_of(frame->plan, x, y), md_rgb_scale(colour, 1.5f * pulse), 80);
}

static void add_pad(md_frame *frame, const fixture *pad, md_area cell, bool first)
{
    add_part(frame, PART_PAD, pad->box, cell, pad->colour, 0.0f, 0.0f);
    if (!first)
        return;
    md_vec middle = md_area_middle(pad->box), size = md_sub(pad->box.high, pad->box.low);
    add_glyph(frame, pad, middle, 0.5f * md_min(size.x, size.y), 1.0f);
    md_frame_add_light(frame, middle, pad->colour, 60.0f + md_max(size.x, size.y));
}

static void add_fixture(md_frame *frame, uint32_t number, md_span near)
{
    fixture it = fixture_of(frame, number);
    near =
        md_span_within(near, (md_span){it.view.left, it.view.top, it.view.right, it.view.bottom});
    bool first = true;
    for (int32_t y = near.top; y <= near.bottom; y++)
        for (int32_t x = near.left; x <= near.right; x++) {
            md_cell_view cell = md_view_cell(frame->world, x, y);
            if (cell.fixture != number)
                continue;
            if (it.def->kind == MD_AREA_DOOR)
                add_door(frame, &it, md_area_of_cell(x, y), cell.floor, first);
            else if (it.def->kind == MD_AREA_LIFT)
                add_lift(frame, &it, x, y, first);
            else if (it.def->on[MD_ON_PRESS].count)
                add_switch(frame, &it, x, y);
            else if (it.glyph)
                add_pad(frame, &it, md_area_of_cell(x, y), first);
            first = false;
        }
}

static void add_fire(md_frame *frame, const md_light_look *lamp, int32_t x, int32_t y)
{
    float time = 1.4f * frame->now + 0.37f * (float)(x + 3 * y);
    float flicker = 0.1f * frame->options.flashes * (md_sin(6.0f * time) + md_sin(11.0f * time));
    md_frame_add_light(frame, front_of(frame->plan, x, y),
                       md_rgb_scale(md_light_colour(lamp), 1.0f + flicker), lamp->radius);
    for (uint32_t i = 0; i < FLAMES; i++) {
        float age = md_fraction(time + (float)i / FLAMES);
        md_vec at =
            md_add(md_area_middle(md_area_of_cell(x, y)),
                   (md_vec){4.0f * md_sin(2.0f * time + 2.4f * (float)i), 2.0f - 20.0f * age});
        md_frame_add(frame, MD_LAYER_UNDERFOOT,
                     md_quad_fire(i, at, md_direction(time + (float)i), 13.0f - 6.0f * age,
                                  1.15f - 0.5f * age,
                                  md_min(5.0f * age, 1.0f) * (1.0f - age * age)));
    }
}

static void add_lights(md_frame *frame, int32_t x, int32_t y)
{
    const md_floor_plan_cell *cell = md_floor_plan_at(frame->plan, x, y);
    const md_light_look *lamp = &cell->look->lamp;
    if (lamp->radius > 0.0f && cell->look->rigs.count > 0) {
        add_fire(frame, lamp, x, y);
    } else if (lamp->radius > 0.0f) {
        md_vec at = mount_of(frame->plan, x, y);
        md_area box = around((md_vec){at.x, at.y - 7.0f}, 20.0f, 9.0f);
        add_part(frame, PART_LAMP, box, box, md_rgb_of(lamp->colour), 0.0f, 0.0f);
        md_frame_add_light(frame, front_of(frame->plan, x, y), md_light_colour(lamp), lamp->radius);
    }
    /* Every other cell is enough, as their lights overlap. */
    const md_liquid_look *liquid = &frame->defs->liquids[cell->liquid].look;
    if (liquid->glow > 0.0f && (x + y) % 2 == 0)
        md_frame_add_light(frame, md_area_middle(md_area_of_cell(x, y)),
                           md_rgb_scale(md_rgb_of(liquid->colour), 0.9f * liquid->glow),
                           3.5f * MD_CELL);
}

void md_frame_add_places(md_frame *frame)
{
    md_span near = md_span_within(md_span_of(frame->area, LIGHT_REACH, MD_CELL),
                                  (md_span){0, 0, frame->plan->width - 1, frame->plan->height - 1});
    for (uint32_t number = 1; number <= md_view_fixture_count(frame->world); number++)
        add_fixture(frame, number, near);
    for (int32_t y = near.top; y <= near.bottom && frame->plan->shines; y++)
        for (int32_t x = near.left; x <= near.right; x++)
            add_lights(frame, x, y);
}
