#include "client/render/ground.h"

#include "client/render/marks.h"
#include "client/render/tiles.h"

#define CHUNK_SIZE 256.0f
#define GUTTER \
    2.0f /* units of its neighbours that a chunk repeats, so that filtering has no seam */
#define MOST_WAITING 4096
#define MOST_IN_VIEW 16 /* chunks along each side, which the whole store can just hold */
#define DRYING_SECONDS 25.5f
#define DRYING_STEP 0.5f /* seconds: a whole number of a byte's levels */

static md_span span_of(md_area area, float margin)
{
    md_span all = md_span_of(area, margin, CHUNK_SIZE);
    all.right = all.right - all.left < MOST_IN_VIEW ? all.right : all.left + MOST_IN_VIEW - 1;
    all.bottom = all.bottom - all.top < MOST_IN_VIEW ? all.bottom : all.top + MOST_IN_VIEW - 1;
    return all;
}

static md_area area_of(const md_chunk *chunk, float margin)
{
    md_vec low = {(float)chunk->x * CHUNK_SIZE, (float)chunk->y * CHUNK_SIZE};
    return (md_area){{low.x - margin, low.y - margin},
                     {low.x + CHUNK_SIZE + margin, low.y + CHUNK_SIZE + margin}};
}

static void free_chunk(md_chunk *chunk)
{
    md_gl_target_free(&chunk->layers);
    md_quads_free(&chunk->liquids);
}

void md_ground_reset(md_ground *ground, const md_ground_desc *desc)
{
    md_ground_free(ground);
    ground->desc = *desc;
}

void md_ground_free(md_ground *ground)
{
    for (uint32_t i = 0; i < ground->chunk_count; i++)
        free_chunk(&ground->chunks[i]);
    md_quads_free(&ground->waiting);
    md_quads_free(&ground->scratch);
    *ground = (md_ground){0};
}

/* While a wet mark waits, it holds the time at which it will be dry. */
void md_ground_mark(md_ground *ground, md_quad mark, float now)
{
    float *wetness = &mark.extra[MD_MARK_WETNESS];
    *wetness = *wetness > 0.0f ? now + *wetness * DRYING_SECONDS : 0.0f;
    md_quads_add(&ground->waiting, mark);
}

bool md_ground_is_behind(const md_ground *ground)
{
    return ground->waiting.count >= MOST_WAITING;
}

static md_chunk *find_chunk(md_ground *ground, int32_t x, int32_t y)
{
    for (uint32_t i = 0; i < ground->chunk_count; i++)
        if (ground->chunks[i].x == x && ground->chunks[i].y == y)
            return &ground->chunks[i];
    return NULL;
}

static void enter(const md_ground *ground, md_gpu *gpu, md_chunk *chunk)
{
    int32_t side = chunk->layers.width;
    if (side == 0)
        side = md_to_int((CHUNK_SIZE + 2 * GUTTER) * ground->desc.density);
    md_gl_target_use_pair(&chunk->layers, side, side);
    md_gpu_frame(gpu, area_of(chunk, GUTTER), ground->desc.terrain);
}

/* Stamps the scratch list into the bound chunk. */
static void stamp(const md_ground *ground, md_gpu *gpu, bool floors_only)
{
    md_gpu_use(gpu, MD_PROGRAM_MARK, MD_OUTPUT_LINEAR, MD_BLEND_STAMP);
    md_gpu_set(gpu, 0.0f, floors_only && ground->desc.plan->cells, 0.0f, 0.0f);
    md_gpu_draw(gpu, ground->scratch.items, ground->scratch.count);
}

static void paint(md_ground *ground, md_gpu *gpu, md_area area)
{
    const md_ground_desc *desc = &ground->desc;
    glClearColor(1.0f, 1.0f, 1.0f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    if (md_tiles_show_ground(desc->plan, area))
        md_terrain_paint(desc, gpu, area);
    md_tiles_paint(desc, gpu, area, &ground->scratch);
    ground->scratch.count = 0;
    md_terrain_add_scatter(desc, area, &ground->scratch);
    md_tiles_add_things(desc, area, &ground->scratch);
    stamp(ground, gpu, false);
}

static md_chunk *make_chunk(md_ground *ground, md_gpu *gpu, int32_t x, int32_t y)
{
    md_chunk *chunk = &ground->chunks[0];
    if (ground->chunk_count < MD_MAX_CHUNKS)
        chunk = &ground->chunks[ground->chunk_count++];
    else
        for (uint32_t i = 1; i < MD_MAX_CHUNKS; i++)
            chunk = ground->chunks[i].seen < chunk->seen ? &ground->chunks[i] : chunk;
    free_chunk(chunk);
    *chunk = (md_chunk){.x = x, .y = y};
    enter(ground, gpu, chunk);
    paint(ground, gpu, area_of(chunk, GUTTER));
    md_tiles_add_liquids(&ground->desc, area_of(chunk, 0.0f), &chunk->liquids);
    return chunk;
}

/* What nobody is looking at may not displace anything. */
static void make_chunk_if_room(md_ground *ground, md_gpu *gpu, int32_t x, int32_t y)
{
    if (ground->chunk_count < MD_MAX_CHUNKS && !find_chunk(ground, x, y))
        make_chunk(ground, gpu, x, y);
}

static void dry(const md_ground *ground, md_gpu *gpu, md_chunk *chunk, float now)
{
    float seconds = md_floor((now - chunk->dried) / DRYING_STEP) * DRYING_STEP;
    if (seconds <= 0.0f)
        return;
    if (chunk->dried < chunk->wet_to) {
        md_quad cloth = md_quad_over(area_of(chunk, GUTTER));
        cloth.extra[MD_MARK_WETNESS] = md_min(seconds / DRYING_SECONDS, 1.0f);
        enter(ground, gpu, chunk);
        md_gpu_use(gpu, MD_PROGRAM_DRY, MD_OUTPUT_LINEAR, MD_BLEND_SUBTRACT);
        md_gpu_draw(gpu, &cloth, 1);
    }
    chunk->dried += seconds;
}

static void stamp_chunk(md_ground *ground, md_gpu *gpu, md_chunk *chunk, float now)
{
    md_area area = area_of(chunk, GUTTER);
    float wet_to = chunk->wet_to;
    ground->scratch.count = 0;
    for (uint32_t i = 0; i < ground->waiting.count; i++) {
        md_quad mark = ground->waiting.items[i];
        if (!md_area_touches(area, mark.centre, md_quad_reach(&mark)))
            continue;
        float *wetness = &mark.extra[MD_MARK_WETNESS];
        wet_to = md_max(wet_to, *wetness + DRYING_STEP);
        *wetness = md_max(*wetness - now, 0.0f) / DRYING_SECONDS;
        md_quads_add(&ground->scratch, mark);
    }
    if (ground->scratch.count == 0)
        return;
    dry(ground, gpu, chunk, now);
    chunk->wet_to = wet_to;
    enter(ground, gpu, chunk);
    stamp(ground, gpu, true);
}

void md_ground_stamp(md_ground *ground, md_gpu *gpu, float now)
{
    for (uint32_t i = 0; i < ground->waiting.count && ground->chunk_count < MD_MAX_CHUNKS; i++) {
        const md_quad *mark = &ground->waiting.items[i];
        md_span under =
            span_of((md_area){mark->centre, mark->centre}, md_quad_reach(mark) + GUTTER);
        for (int32_t y = under.top; y <= under.bottom; y++)
            for (int32_t x = under.left; x <= under.right; x++)
                make_chunk_if_room(ground, gpu, x, y);
    }
    for (uint32_t i = 0; i < ground->chunk_count; i++)
        stamp_chunk(ground, gpu, &ground->chunks[i], now);
    ground->waiting.count = 0;
}

/* Makes one of the chunks that are about to come into view, so that no frame has to make a row. */
static void look_ahead(md_ground *ground, md_gpu *gpu, md_area area)
{
    md_span near = span_of(area, 0.25f * CHUNK_SIZE);
    uint32_t before = ground->chunk_count;
    for (int32_t y = near.top; y <= near.bottom; y++)
        for (int32_t x = near.left; x <= near.right && ground->chunk_count == before; x++)
            make_chunk_if_room(ground, gpu, x, y);
}

void md_ground_prepare(md_ground *ground, md_gpu *gpu, md_area area, float now)
{
    ground->frame++;
    for (uint32_t i = 0; i < ground->chunk_count; i++) {
        md_chunk *chunk = &ground->chunks[i];
        if (md_area_touches(area, md_area_middle(area_of(chunk, 0.0f)), 0.5f * CHUNK_SIZE)) {
            chunk->seen = ground->frame;
            dry(ground, gpu, chunk, now);
        }
    }
    md_span shown = span_of(area, 0.0f);
    for (int32_t y = shown.top; y <= shown.bottom; y++)
        for (int32_t x = shown.left; x <= shown.right; x++)
            if (!find_chunk(ground, x, y))
                make_chunk(ground, gpu, x, y)->seen = ground->frame;
    look_ahead(ground, gpu, area);
    md_ground_stamp(ground, gpu, now);
}

static void bind_layers(const md_chunk *chunk)
{
    md_gl_bind_texture(MD_UNIT_FIRST, chunk->layers.texture);
    md_gl_bind_texture(MD_UNIT_SECOND, chunk->layers.second);
}

void md_ground_draw(const md_ground *ground, const md_gpu *gpu)
{
    const float inset = GUTTER / (CHUNK_SIZE + 2 * GUTTER);
    for (const md_chunk *chunk = ground->chunks; chunk < ground->chunks + ground->chunk_count;
         chunk++) {
        if (chunk->seen != ground->frame)
            continue;
        md_area area = area_of(chunk, 0.0f);
        md_quad quad = {.axis = MD_EAST,
                        .low = area.low,
                        .high = area.high,
                        .from = {inset, 1.0f - inset},
                        .to = {1.0f - inset, inset},
                        .extra = {(float)chunk->layers.width}};
        bind_layers(chunk);
        md_gpu_draw(gpu, &quad, 1);
    }
}

void md_ground_draw_liquids(const md_ground *ground, const md_gpu *gpu)
{
    const float scale = 1.0f / (CHUNK_SIZE + 2 * GUTTER);
    for (const md_chunk *chunk = ground->chunks; chunk < ground->chunks + ground->chunk_count;
         chunk++) {
        if (chunk->seen != ground->frame || chunk->liquids.count == 0)
            continue;
        md_area all = area_of(chunk, GUTTER);
        glUniform4f(md_gpu_uniform(gpu, "chunk"), scale, -scale, -all.low.x * scale,
                    all.high.y * scale);
        bind_layers(chunk);
        md_gpu_draw(gpu, chunk->liquids.items, chunk->liquids.count);
    }
}
