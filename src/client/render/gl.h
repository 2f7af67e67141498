/* Small conveniences over OpenGL 3.3 core, kept within what OpenGL ES 3.0 also has. */
#ifndef MD_CLIENT_RENDER_GL_H
#define MD_CLIENT_RENDER_GL_H

#include "core/errors.h"

#include <epoxy/gl.h>

/* Each stage is a list of sources that ends with null. They have no #version line. Returns 0, with
 * the driver's log added to `errors` under `name`, on failure. */
GLuint md_gl_program(const char *name, const char *const *vertex, const char *const *fragment,
                     md_errors *errors);

/* `format` is GL_R8, GL_RGBA8 or GL_RGBA16F. `pixels` may be null; otherwise they are bytes in
 * tight rows. The texture is filtered linearly, clamped at its edges and left bound. */
GLuint md_gl_texture(GLenum format, int32_t width, int32_t height, const void *pixels);
/* Gives the bound GL_RGBA8 texture that many smaller levels, from the texels of its first, which it
 * spoils. For glGenerateMipmap() a software renderer compiles a shader anew at every start. */
void md_gl_add_mipmaps(void *texels, uint32_t width, uint32_t height, uint32_t levels);
void md_gl_bind_texture(uint32_t unit, GLuint texture);

/* A texture to draw into. Starts as {0}. */
typedef struct {
    GLuint framebuffer, texture;
    GLuint second; /* the texture of output 1, in a pair */
    GLenum format;
    int32_t width, height;
} md_gl_target;

/* Binds the target and sets the viewport to it. If it has another format or size, it is first made
 * anew, with undefined contents. False if the driver cannot draw into such a texture. */
bool md_gl_target_use(md_gl_target *target, GLenum format, int32_t width, int32_t height);
/* The same for two textures that are drawn into at once. The first is GL_RGBA8. */
void md_gl_target_use_pair(md_gl_target *target, GLenum second, int32_t width, int32_t height);
void md_gl_target_free(md_gl_target *target);
/* Sets every channel of the bound target. */
void md_gl_clear(float value);

#endif
