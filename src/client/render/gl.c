#include "client/render/gl.h"

#include "art/mipmaps.h"

#include <assert.h>

#define MOST_SOURCES 16

static bool attach_stage(GLuint program, GLenum stage, const char *name, const char *const *sources,
                         md_errors *errors)
{
    const char *all[MOST_SOURCES] = {"#version 330 core\n"};
    GLsizei count = 1;
    for (; *sources; sources++) {
        assert(count < MOST_SOURCES);
        all[count++] = *sources;
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, all, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[256] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        md_error_at(errors, (md_origin){0}, "the graphics driver rejected the %s %s shader: %s",
                    name, stage == GL_VERTEX_SHADER ? "vertex" : "fragment", log);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link_program(GLuint program, const char *name, md_errors *errors)
{
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[256] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        md_error_at(errors, (md_origin){0}, "the graphics driver could not link the %s shaders: %s",
                    name, log);
    }
    return linked;
}

GLuint md_gl_program(const char *name, const char *const *vertex, const char *const *fragment,
                     md_errors *errors)
{
    GLuint program = glCreateProgram();
    if (attach_stage(program, GL_VERTEX_SHADER, name, vertex, errors) &&
        attach_stage(program, GL_FRAGMENT_SHADER, name, fragment, errors) &&
        link_program(program, name, errors))
        return program;
    md_error_fix(errors, "Update the graphics driver: Madder needs OpenGL 3.3.");
    glDeleteProgram(program);
    return 0;
}

GLuint md_gl_texture(GLenum format, int32_t width, int32_t height, const void *pixels)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 format == GL_R8 ? GL_RED : GL_RGBA,
                 format == GL_RGBA16F && !pixels ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void md_gl_add_mipmaps(void *texels, uint32_t width, uint32_t height, uint32_t levels)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)levels);
    for (uint32_t level = 1; level <= levels; level++) {
        md_mipmaps_halve(texels, width >> (level - 1), height >> (level - 1));
        glTexImage2D(GL_TEXTURE_2D, (GLint)level, GL_RGBA8, (GLsizei)(width >> level),
                     (GLsizei)(height >> level), 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
}

void md_gl_bind_texture(uint32_t unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

/* Gives the bound framebuffer a new texture, without displacing one that is bound to be read. */
static GLuint attach_texture(const md_gl_target *target, GLenum format, GLenum attachment)
{
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    GLuint texture = md_gl_texture(format, target->width, target->height, NULL);
    glBindTexture(GL_TEXTURE_2D, (GLuint)bound);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static bool make_target(md_gl_target *target, GLenum format, int32_t width, int32_t height)
{
    *target = (md_gl_target){.format = format, .width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->texture = attach_texture(target, format, GL_COLOR_ATTACHMENT0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool md_gl_target_use(md_gl_target *target, GLenum format, int32_t width, int32_t height)
{
    if (target->format != format || target->width != width || target->height != height) {
        md_gl_target_free(target);
        if (!make_target(target, format, width, height)) {
            md_gl_target_free(target);
            return false;
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
    return true;
}

void md_gl_target_use_pair(md_gl_target *target, GLenum second, int32_t width, int32_t height)
{
    if (!md_gl_target_use(target, GL_RGBA8, width, height) || target->second)
        return;
    target->second = attach_texture(target, second, GL_COLOR_ATTACHMENT1);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
}

void md_gl_target_free(md_gl_target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteTextures(1, &target->second);
    *target = (md_gl_target){0};
}

void md_gl_clear(float value)
{
    glClearColor(value, value, value, value);
    glClear(GL_COLOR_BUFFER_BIT);
}
