#include "client/render/atlas_textures.h"

/* The levels are announced before the first is made, or a driver allocates it twice. */
static GLuint empty_texture(const md_atlas *atlas)
{
    GLuint texture = md_gl_texture(GL_RGBA8, 0, 0, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MD_ATLAS_MIP_LEVELS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (GLint level = 0; level <= MD_ATLAS_MIP_LEVELS; level++)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, (GLsizei)(atlas->width >> level),
                     (GLsizei)(atlas->height >> level), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    return texture;
}

static bool has_moved(const md_atlas *atlas, const md_atlas *old)
{
    bool moved = atlas->width != old->width || atlas->height != old->height;
    for (const md_bake_order *order = atlas->orders; order < atlas->orders + atlas->order_count;
         order++)
        moved |= order->delivered && (order->x != order->old_x || order->y != order->old_y);
    return moved;
}

/* From the read framebuffer into the bound texture, with the gap on all sides. */
static void copy_pose(const md_bake_order *order, GLint level)
{
    uint32_t width = MD_ATLAS_GAP + order->images * md_atlas_pitch(order->frame.width);
    uint32_t height = MD_ATLAS_GAP + md_atlas_pitch(order->frame.height);
    glCopyTexSubImage2D(GL_TEXTURE_2D, level, (GLint)((order->x - MD_ATLAS_GAP) >> level),
                        (GLint)((order->y - MD_ATLAS_GAP) >> level),
                        (GLint)((order->old_x - MD_ATLAS_GAP) >> level),
                        (GLint)((order->old_y - MD_ATLAS_GAP) >> level), (GLsizei)(width >> level),
                        (GLsizei)(height >> level));
}

static void replace(GLuint *texture, const md_atlas *atlas)
{
    GLuint old = *texture;
    *texture = empty_texture(atlas);
    for (GLint level = 0; old && level <= MD_ATLAS_MIP_LEVELS; level++) {
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, old,
                               level);
        for (uint32_t i = 0; i < atlas->order_count; i++)
            if (atlas->orders[i].delivered)
                copy_pose(&atlas->orders[i], level);
    }
    glDeleteTextures(1, &old);
}

void md_atlas_make_textures(md_gpu *gpu, const md_atlas *atlas, const md_atlas *old)
{
    if (!has_moved(atlas, old))
        return;
    GLint bound = 0;
    GLuint reader = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound);
    glGenFramebuffers(1, &reader);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    replace(&gpu->albedo, atlas);
    replace(&gpu->surface, atlas);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bound);
    glDeleteFramebuffers(1, &reader);
}

static void upload(GLuint texture, const md_atlas_piece *piece, const uint8_t *texels)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexSubImage2D(GL_TEXTURE_2D, (GLint)piece->level, (GLint)piece->x, (GLint)piece->y,
                    (GLsizei)piece->width, (GLsizei)piece->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels);
}

void md_atlas_upload(void *gpu, const md_atlas_piece *piece)
{
    const md_gpu *textures = gpu;
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    upload(textures->albedo, piece, piece->albedo);
    upload(textures->surface, piece, piece->surface);
    glBindTexture(GL_TEXTURE_2D, (GLuint)bound);
}
