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

void md_atlas_make_textures(md_gpu *gpu, const md_atlas *atlas)
{
    glDeleteTextures(2, (const GLuint[]){gpu->albedo, gpu->surface});
    gpu->albedo = empty_texture(atlas);
    gpu->surface = empty_texture(atlas);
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
