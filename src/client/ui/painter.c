#include "client/ui/painter.h"

#include "client/render/gl.h"

#include <stdlib.h>

/* In pixels. A software renderer runs every branch of a shader for every pixel, so boxes from this
 * area up are drawn by a program that knows nothing else. */
#define LARGE_BOX 6000.0f

enum {
    GLYPH_UNIT,
    PICTURE_UNIT
};

struct md_painter {
    md_font *font;
    GLuint program, box_program, vertex_array, buffer, glyphs;
    md_canvas canvas;
};

static GLuint build_program(bool boxes_only, md_errors *errors)
{
    /* In the order of md_canvas_kind. */
    static const char kinds[] = "const uint BOX = 0u, ARC = 1u, GLYPH = 2u, QUAD = 4u;\n";
    static const char vertex[] = {
#include "shaders/canvas.vert.h"
    };
    static const char fragment[] = {
#include "shaders/canvas.frag.h"
    };
    const char *choice = boxes_only ? "#define BOXES_ONLY 1\n" : "#define BOXES_ONLY 0\n";
    return md_gl_program("interface", (const char *[]){kinds, vertex, NULL},
                         (const char *[]){kinds, choice, fragment, NULL}, errors);
}

static void describe_shapes(md_painter *painter)
{
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->buffer);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    /* NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers */
    GLsizei stride = sizeof(md_canvas_shape);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(md_canvas_shape, rect));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(md_canvas_shape, detail));
    glVertexAttribIPointer(2, 3, GL_UNSIGNED_INT, stride, (void *)offsetof(md_canvas_shape, top));
    glVertexAttribPointer(3, 4, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(md_canvas_shape, detail[4]));
    glVertexAttribPointer(4, 2, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(md_canvas_shape, clip));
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
    painter->program = build_program(false, errors);
    painter->box_program = painter->program ? build_program(true, errors) : 0;
    if (!painter->font || !painter->box_program) {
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
    glDeleteProgram(painter->box_program);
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

static bool is_large_box(const md_canvas_shape *shape)
{
    return shape->kind == MD_CANVAS_BOX && shape->rect.width * shape->rect.height >= LARGE_BOX;
}

/* Draws as many shapes as share one program and picture texture, and returns how many that was. */
static uint32_t draw_batch(const md_painter *painter, const md_canvas_shape *shapes, uint32_t most)
{
    bool large = is_large_box(shapes);
    uint32_t count = 0, texture = 0;
    for (; count < most && is_large_box(&shapes[count]) == large; count++) {
        uint32_t wanted = shapes[count].texture;
        if (wanted && texture && wanted != texture)
            break;
        texture = wanted ? wanted : texture;
    }
    GLuint program = large ? painter->box_program : painter->program;
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "target"), painter->canvas.pixels.x,
                painter->canvas.pixels.y);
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
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    upload_glyphs(painter);

    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (uint32_t done = 0; done < canvas->count;)
        done += draw_batch(painter, &canvas->shapes[done], canvas->count - done);
    glDisable(GL_BLEND);
}
