#include "client/render/ground.h"

#include "client/render/tiles.h"

#define SMALLEST_SIDE 256.0f
/* The share of a side that repeats the neighbours, so that filtering has no seam. */
#define GUTTER (1.0f / 128.0f)
#define WIDEST_MAPPED 8192.0f /* a wider chunk is bare, as its cells would take too long */
#define MOST_IN_VIEW 48
#define ZOOM_AHEAD 1.12f /* how much wider or narrower a view the ground gets ready for */
/* A chunk holds the times of its marks in bytes, so its epoch moves up before they overflow. */
#define TIME_LEVEL 0.4f /* seconds, as in scene_common.glsl */
#define LONGEST_EPOCH (255.0f * TIME_LEVEL - MD_DRYING_SECONDS - MD_SINKING_SECONDS)

/* That of the smallest chunks of which a view can never need more than its share. */
static float side_for(md_vec view)
{
    float side = SMALLEST_SIDE;
    while ((view.x / side + 2.0f) * (view.y / side + 2.0f) > MOST_IN_VIEW)
        side *= 2.0f;
    return side;
}

static md_area area_of(const md_ground_chunk *chunk, float gutter)
{
    md_chunk_place at = chunk->place;
    return (md_area){
        md_scale((md_vec){(float)at.x - gutter, (float)at.y - gutter}, at.side),
        md_scale((md_vec){(float)(at.x + 1) + gutter, (float)(at.y + 1) + gutter}, at.side)};
}

static void free_chunks(md_ground *ground)
{
    for (md_ground_chunk *chunk = ground->chunks; chunk < ground->chunks + MD_MAX_CHUNKS; chunk++) {
        md_gl_target_free(&chunk->soil);
        md_gl_target_free(&chunk->marks);
        md_quads_free(&chunk->liquids);
        *chunk = (md_ground_chunk){0};
    }
}

void md_ground_reset(md_ground *ground, const md_ground_desc *desc)
{
    md_ground_free(ground);
    ground->desc = *desc;
    md_mark_log_reset(&ground->log, desc->world_size);
}

void md_ground_free(md_ground *ground)
{
    free_chunks(ground);
    md_mark_log_free(&ground->log);
    md_quads_free(&ground->scratch);
    *ground = (md_ground){0};
}

void md_ground_set_density(md_ground *ground, float density)
{
    if (density != ground->desc.density)
        free_chunks(ground);
    ground->desc.density = density;
}

void md_ground_mark(md_ground *ground, md_quad mark, float now)
{
    md_mark_log_add(&ground->log, mark, now);
}

void md_ground_rewind(md_ground *ground, float now)
{
    md_mark_log_rewind(&ground->log, now);
    for (size_t i = 0; i < MD_COUNT(ground->chunks); i++)
        ground->chunks[i].marked = false;
}

static void enter(const md_ground *ground, md_gpu *gpu, md_ground_chunk *chunk,
                  md_gl_target *layers)
{
    int32_t texels = md_to_int(SMALLEST_SIDE * (1.0f + 2.0f * GUTTER) * ground->desc.density);
    md_gl_target_use_pair(layers, layers == &chunk->marks ? GL_R8 : GL_RGBA8, texels, texels);
    md_gpu_frame(gpu, area_of(chunk, GUTTER));
}

static void paint(md_ground *ground, md_gpu *gpu, md_ground_chunk *chunk)
{
    const md_ground_desc *desc = &ground->desc;
    md_area area = area_of(chunk, GUTTER);
    enter(ground, gpu, chunk, &chunk->soil);
    ground->desc.texel = (area.high.x - area.low.x) / (float)chunk->soil.width;
    md_gl_clear(1.0f);
    chunk->liquids.count = 0;
    bool bare = chunk->place.side > WIDEST_MAPPED;
    if (bare || md_tiles_show_ground(desc->plan, area))
        md_terrain_paint(desc, gpu, area);
    if (bare)
        return;
    md_tiles_paint(desc, gpu, area, &ground->scratch);
    ground->scratch.count = 0;
    md_terrain_add_scatter(desc, area, &ground->scratch);
    md_tiles_add_things(desc, area, &ground->scratch);
    md_gpu_use(gpu, MD_PROGRAM_THING, MD_OUTPUT_LINEAR, MD_BLEND_STAMP);
    md_gpu_draw(gpu, ground->scratch.items, ground->scratch.count);
    md_tiles_add_liquids(desc, area_of(chunk, 0.0f), &chunk->liquids);
}

static md_ground_chunk *find_chunk(md_ground *ground, md_chunk_place place)
{
    for (md_ground_chunk *chunk = ground->chunks; chunk < ground->chunks + MD_MAX_CHUNKS; chunk++)
        if (chunk->place.x == place.x && chunk->place.y == place.y &&
            chunk->place.side == place.side)
            return chunk;
    return NULL;
}

/* It replaces the one that was wanted longest ago. Null if this frame wants them all. */
static md_ground_chunk *make_chunk(md_ground *ground, md_gpu *gpu, md_chunk_place place)
{
    md_ground_chunk *chunk = ground->chunks;
    for (uint32_t i = 1; i < MD_MAX_CHUNKS; i++)
        chunk = ground->chunks[i].wanted < chunk->wanted ? &ground->chunks[i] : chunk;
    if (chunk->wanted == ground->frame)
        return NULL;
    chunk->place = place;
    chunk->wanted = ground->frame;
    chunk->marked = false;
    paint(ground, gpu, chunk);
    return chunk;
}

static void start_marks(md_ground *ground, md_gpu *gpu, md_ground_chunk *chunk)
{
    enter(ground, gpu, chunk, &chunk->marks);
    md_mark_log_recall(&ground->log, gpu);
    chunk->marked = true;
    chunk->next_mark = ground->log.first;
    /* Staggered, so that the chunks of one view do not all move their epochs in one frame. */
    float early = 0.5f * LONGEST_EPOCH * (float)(chunk - ground->chunks) / MD_MAX_CHUNKS;
    chunk->epoch = md_floor((ground->now - early) / TIME_LEVEL) * TIME_LEVEL;
}

static void move_epoch(md_ground *ground, md_gpu *gpu, md_ground_chunk *chunk)
{
    float levels = md_floor((ground->now - chunk->epoch) / TIME_LEVEL);
    md_quad all = md_quad_over(area_of(chunk, GUTTER));
    all.extra[0] = md_min(levels / 255.0f, 1.0f);
    enter(ground, gpu, chunk, &chunk->marks);
    md_gpu_use(gpu, MD_PROGRAM_AGE, MD_OUTPUT_LINEAR, MD_BLEND_SUBTRACT);
    md_gpu_draw(gpu, &all, 1);
    chunk->epoch += levels * TIME_LEVEL;
}

static void update_marks(md_ground *ground, md_gpu *gpu, md_ground_chunk *chunk)
{
    if (!chunk->marked || chunk->next_mark < ground->log.first)
        start_marks(ground, gpu, chunk);
    if (ground->now - chunk->epoch > LONGEST_EPOCH)
        move_epoch(ground, gpu, chunk);
    md_mark_log_list(&ground->log, chunk->next_mark, area_of(chunk, GUTTER), chunk->epoch,
                     &ground->scratch);
    chunk->next_mark = ground->log.end;
    if (ground->scratch.count == 0)
        return;
    enter(ground, gpu, chunk, &chunk->marks);
    md_mark_log_stamp(gpu, &ground->scratch);
}

/* Keeps the chunks of a span from being replaced in this frame. If it lacks any, and `missing` has
 * no side yet, that becomes one of them. */
static void want(md_ground *ground, md_span span, float side, md_chunk_place *missing)
{
    for (int32_t y = span.top; y <= span.bottom; y++)
        for (int32_t x = span.left; x <= span.right; x++) {
            md_ground_chunk *chunk = find_chunk(ground, (md_chunk_place){x, y, side});
            if (chunk)
                chunk->wanted = ground->frame;
            else if (missing && missing->side == 0.0f)
                *missing = (md_chunk_place){x, y, side};
        }
}

/* Makes one of the chunks that moving or zooming would need, so that no frame has to make many. */
static void look_ahead(md_ground *ground, md_gpu *gpu, md_area area)
{
    md_vec view = md_sub(area.high, area.low);
    float side = side_for(view), wider = side_for(md_scale(view, ZOOM_AHEAD));
    float other = wider != side ? wider : side_for(md_scale(view, 1.0f / ZOOM_AHEAD));
    md_chunk_place missing = {0};
    want(ground, md_span_of(area, 0.25f * side, side), side, &missing);
    want(ground, md_span_of(area, 0.0f, other), other, &missing);
    md_ground_chunk *chunk = missing.side > 0.0f ? make_chunk(ground, gpu, missing) : NULL;
    if (chunk)
        update_marks(ground, gpu, chunk);
}

void md_ground_prepare(md_ground *ground, md_gpu *gpu, md_area area, float now)
{
    ground->frame++;
    ground->now = now;
    float side = side_for(md_sub(area.high, area.low));
    md_span shown = md_span_of(area, 0.0f, side);
    want(ground, shown, side, NULL);
    for (int32_t y = shown.top; y <= shown.bottom; y++)
        for (int32_t x = shown.left; x <= shown.right; x++) {
            md_chunk_place place = {x, y, side};
            md_ground_chunk *chunk = find_chunk(ground, place);
            chunk = chunk ? chunk : make_chunk(ground, gpu, place);
            if (!chunk)
                continue;
            chunk->shown = ground->frame;
            update_marks(ground, gpu, chunk);
        }
    look_ahead(ground, gpu, area);
}

static void bind_layers(const md_ground_chunk *chunk)
{
    md_gl_bind_texture(MD_UNIT_FIRST, chunk->soil.texture);
    md_gl_bind_texture(MD_UNIT_SECOND, chunk->soil.second);
    md_gl_bind_texture(MD_UNIT_MARKS, chunk->marks.texture);
    md_gl_bind_texture(MD_UNIT_MARK_TIMES, chunk->marks.second);
}

void md_ground_draw(const md_ground *ground, md_gpu *gpu)
{
    const float inset = GUTTER / (1.0f + 2.0f * GUTTER);
    for (const md_ground_chunk *chunk = ground->chunks; chunk < ground->chunks + MD_MAX_CHUNKS;
         chunk++) {
        if (chunk->shown != ground->frame)
            continue;
        md_quad quad = md_quad_over(area_of(chunk, 0.0f));
        quad.from = (md_vec){inset, 1.0f - inset};
        quad.to = (md_vec){1.0f - inset, inset};
        quad.extra[0] = (float)chunk->soil.width;
        quad.extra[1] = ground->now - chunk->epoch;
        bind_layers(chunk);
        md_gpu_draw(gpu, &quad, 1);
    }
}

void md_ground_draw_liquids(const md_ground *ground, md_gpu *gpu)
{
    for (const md_ground_chunk *chunk = ground->chunks; chunk < ground->chunks + MD_MAX_CHUNKS;
         chunk++) {
        if (chunk->shown != ground->frame || chunk->liquids.count == 0)
            continue;
        md_area all = area_of(chunk, GUTTER);
        float scale = 1.0f / (all.high.x - all.low.x);
        glUniform4f(md_gpu_uniform(gpu, "chunk"), scale, -scale, -all.low.x * scale,
                    all.high.y * scale);
        bind_layers(chunk);
        md_gpu_draw(gpu, chunk->liquids.items, chunk->liquids.count);
    }
}
