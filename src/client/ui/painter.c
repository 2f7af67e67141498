#include "client/ui/painter.h"

#include "client/render/gl.h"

#include <stdlib.h>

enum {
    GLYPH_UNIT,
    PICTURE_UNIT
};

struct md_painter {
    md_font *font;
    GLuint program, vertex_array, buffer, glyphs;
    md_canvas canvas;
};

static GLuint build_program(md_errors *errors)
{
    /* In the order of md_shape_kind. */
    static const char kinds[] = "const uint BOX = 0u, ARC = 1u, GLYPH = 2u, QUAD = 4u;\n";
    static const char vertex[] = {
#include "shaders/canvas.vert.h"
    };
    static const char fragment[] = {
#include "shaders/canvas.frag.h"
    };
    return md_gl_program("interface", (const char *[]){kinds, vertex, NULL},
                         (const char *[]){kinds, fragment, NULL}, errors);
}

static void describe_shapes(md_painter *painter)
{
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->buffer);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    /* NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers */
    GLsizei stride = sizeof(md_shape);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(md_shape, rect));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(md_shape, detail));
    glVertexAttribIPointer(2, 3, GL_UNSIGNED_INT, stride, (void *)offsetof(md_shape, top));
    glVertexAttribPointer(3, 4, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(md_shape, detail[4]));
    glVertexAttribPointer(4, 2, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(md_shape, clip));
    /* NOLINTEND(performance-no-int-to-ptr) */
    for (GLuint attribute = 0; attribute < 5; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
}

md_painter *md_painter_create(const char *font_path, md_errors *errors)
{
    md_painter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        md_error_at(errors, (md_origin){0}, "out of memory");
        return NULL;
    }
    painter->font = md_font_open(font_path, errors);
    painter->program = build_program(errors);
    if (!painter->font || !painter->program) {
        md_painter_destroy(painter);
        return NULL;
    }
    glUseProgram(painter->program);
    glUniform1i(glGetUniformLocation(painter->program, "glyphs"), GLYPH_UNIT);
    glUniform1i(glGetUniformLocation(painter->program, "picture"), PICTURE_UNIT);
    painter->glyphs = md_gl_texture(GL_R8, MD_ATLAS_SIDE, MD_ATLAS_SIDE, NULL);
    describe_shapes(painter);
    return painter;
}

void md_painter_destroy(md_painter *painter)
{
    if (!painter)
        return;
    glDeleteTextures(1, &painter->glyphs);
    glDeleteBuffers(1, &painter->buffer);
    glDeleteVertexArrays(1, &painter->vertex_array);
    glDeleteProgram(painter->program);
    md_font_close(painter->font);
    free(painter);
}

md_canvas *md_painter_begin(md_painter *painter, md_vec pixels)
{
    md_canvas_begin(&painter->canvas, painter->font, pixels);
    return &painter->canvas;
}

static void upload_glyphs(md_painter *painter)
{
    md_atlas_rows rows = md_font_take_changes(painter->font);
    md_gl_bind_texture(GLYPH_UNIT, painter->glyphs);
    if (rows.count)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)rows.first, MD_ATLAS_SIDE, (GLsizei)rows.count,
                        GL_RED, GL_UNSIGNED_BYTE, rows.pixels);
}

/* Draws as many shapes as share one picture texture, and returns how many that was. */
static uint32_t draw_batch(const md_shape *shapes, uint32_t most)
{
    uint32_t count = 0, texture = 0;
    for (; count < most; count++) {
        uint32_t wanted = shapes[count].texture;
        if (wanted && texture && wanted != texture)
            break;
        texture = wanted ? wanted : texture;
    }
    md_gl_bind_texture(PICTURE_UNIT, texture);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *shapes), shapes, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
    return count;
}

void md_painter_finish(md_painter *painter)
{
    const md_canvas *canvas = &painter->canvas;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, (GLsizei)canvas->pixels.x, (GLsizei)canvas->pixels.y);
    glUseProgram(painter->program);
    glUniform2f(glGetUniformLocation(painter->program, "target"), canvas->pixels.x,
                canvas->pixels.y);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    upload_glyphs(painter);

    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (uint32_t done = 0; done < canvas->count;)
        done += draw_batch(&canvas->shapes[done], canvas->count - done);
    glDisable(GL_BLEND);
}
