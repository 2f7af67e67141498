#include "art/drawing.h"

#include "art/paint.h"
#include "core/crc.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE_SIZE 8
#define INTERLACED_PASSES 7
#define BEVEL 0.12f /* of a frame's shorter side: how far in from its outline a shape is curved */

typedef struct {
    uint32_t width, height;
} extent;

static bool reject(const md_file *file, md_errors *warnings, const char *fault, const char *fix)
{
    md_warning_at(warnings, (md_origin){file->path, 0}, "this image %s, and is not used", fault);
    md_error_fix(warnings, "%s", fix);
    return false;
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* Reads the header alone, so that nothing huge and nothing but a PNG reaches the decoder. */
static bool measure(const md_file *file, extent *size, md_errors *warnings)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    const size_t length = sizeof start - 1;
    if (!file->bytes) /* it could not be read, and the loader has said so */
        return false;
    if (file->size < length + 8 || memcmp(file->bytes, start, length) != 0)
        return reject(file, warnings, "is not a PNG", "Export it as a PNG.");
    *size = (extent){big_endian(file->bytes + length), big_endian(file->bytes + length + 4)};
    if (md_max_u32(size->width, size->height) > MD_MAX_SHEET_SIDE)
        return reject(file, warnings, "is too large", "Keep each side within 4096 pixels.");
    return true;
}

/* Joins the compressed pixels in `data`, which has room for the whole file, and returns their
 * length. That is 0 if a checksum fails: the decoder ignores them, and would show noise. */
static size_t gather_data(const md_file *file, char *data)
{
    const size_t framing = 12; /* a chunk's length, type and checksum */
    size_t gathered = 0;
    for (size_t at = SIGNATURE_SIZE; file->size - at >= framing;) {
        const uint8_t *chunk = file->bytes + at;
        size_t length = big_endian(chunk);
        if (length > file->size - at - framing ||
            md_crc32(chunk + 4, length + 4) != big_endian(chunk + 8 + length))
            return 0;
        if (memcmp(chunk + 4, "IEND", 4) == 0)
            return gathered;
        if (memcmp(chunk + 4, "IDAT", 4) == 0) {
            memcpy(data + gathered, chunk + 8, length);
            gathered += length;
        }
        /* Apple's variant, whose data the decoder would inflate in another way than we do. */
        if (memcmp(chunk + 4, "CgBI", 4) == 0)
            return 0;
        at += length + framing;
    }
    return 0;
}

/* The decoder would inflate gigabytes for a picture of one pixel, so this first tries it in the
 * most room that the size can need: eight bytes a pixel, and two filter bytes a row. */
static bool is_intact(const md_file *file, extent size)
{
    size_t room = (8 * (size_t)size.width + 2) * (size.height + INTERLACED_PASSES);
    char *data = malloc(file->size + room);
    size_t length = data ? gather_data(file, data) : 0;
    bool intact =
        length > 0 && stbi_zlib_decode_buffer(data + length, (int)room, data, (int)length) > 0;
    free(data);
    return intact;
}

static uint8_t *decode(const md_file *file, extent size, md_errors *warnings)
{
    int width = 0, height = 0, channels = 0;
    uint8_t *pixels = is_intact(file, size) ? stbi_load_from_memory(file->bytes, (int)file->size,
                                                                    &width, &height, &channels, 4)
                                            : NULL;
    if (pixels && (uint32_t)width == size.width && (uint32_t)height == size.height)
        return pixels;
    stbi_image_free(pixels);
    reject(file, warnings, "is damaged", "Export it again.");
    return NULL;
}

static uint8_t *decode_normals(const md_file *file, extent wanted, md_errors *warnings)
{
    extent size = {0};
    if (!measure(file, &size, warnings))
        return NULL;
    if (size.width == wanted.width && size.height == wanted.height)
        return decode(file, size, warnings);
    reject(file, warnings, "differs in size from the sheet's `image`", "Make both the same size.");
    return NULL;
}

static bool fits(const md_rig_def *rig, extent size, size_t *budget, md_errors *warnings)
{
    const md_file *file = &rig->sheet.image;
    uint32_t columns = (uint32_t)rig->sheet.columns, rows = (uint32_t)rig->sheet.rows;
    if (size.width % columns != 0 || size.height % rows != 0)
        return reject(file, warnings, "does not divide into equal frames",
                      "Make its width a multiple of `columns`, and its height one of `rows`.");
    if (md_max_u32(size.width / columns, size.height / rows) > MD_MAX_IMAGE_SIDE)
        return reject(file, warnings, "has frames that are too large",
                      "Keep each side of a frame within 512 pixels, or set `columns` and `rows`.");
    size_t poses = md_max_u32(md_reels_of(rig).poses, columns * rows);
    size_t texels = poses * (size.width / columns) * (size.height / rows);
    if (texels > *budget)
        return reject(file, warnings, "brings all sheets to over 32 million pixels",
                      "Draw the largest sheets smaller, and raise their `scale`.");
    *budget -= texels;
    return true;
}

bool md_drawing_open(md_drawing *drawing, const md_rig_def *rig, size_t *budget,
                     md_errors *warnings)
{
    const md_rig_sheet *sheet = &rig->sheet;
    extent size = {0};
    *drawing = (md_drawing){0};
    if (!measure(&sheet->image, &size, warnings) || !fits(rig, size, budget, warnings))
        return false;
    uint8_t *colours = decode(&sheet->image, size, warnings);
    if (!colours)
        return false;
    extent cell = {size.width / (uint32_t)sheet->columns, size.height / (uint32_t)sheet->rows};
    md_vec origin = {sheet->x * (float)cell.width, sheet->y * (float)cell.height};
    *drawing = (md_drawing){
        .rig = rig,
        .width = size.width,
        .height = size.height,
        .colours = colours,
        .normals = decode_normals(&sheet->normals, size, warnings),
        .frame = {cell.width, cell.height, md_scale(origin, -rig->scale), rig->scale},
    };
    return true;
}

void md_drawing_free(md_drawing *drawing)
{
    stbi_image_free(drawing->colours);
    stbi_image_free(drawing->normals);
    *drawing = (md_drawing){0};
}

/* Gives a flat picture the normals of a cushion with its outline. */
static bool inflate(md_image_frame frame, md_texel *texels)
{
    uint32_t width = frame.width + 2, height = frame.height + 2;
    float *depths = calloc((size_t)width * height, sizeof *depths);
    if (!depths)
        return false;
    float bevel = md_max(BEVEL * (float)md_min_u32(frame.width, frame.height), 2.0f);
    for (uint32_t i = 0; i < md_image_area(frame); i++)
        if (texels[i].albedo[3] >= 128)
            depths[(i / frame.width + 1) * width + i % frame.width + 1] = bevel;
    md_image_spread(depths, width, height);
    for (uint32_t i = 0; i < md_image_area(frame); i++) {
        const float *here = &depths[(i / frame.width + 1) * width + i % frame.width + 1];
        const float *above = here - width, *below = here + width;
        md_vec outward = {above[-1] + here[-1] + below[-1] - above[1] - here[1] - below[1],
                          above[-1] + above[0] + above[1] - below[-1] - below[0] - below[1]};
        md_vec normal = md_scale(outward, 0.8f / 6.0f * (1.0f - *here / bevel));
        texels[i].surface[0] = md_to_byte(0.5f + 0.5f * normal.x);
        texels[i].surface[1] = md_to_byte(0.5f + 0.5f * normal.y);
    }
    free(depths);
    return true;
}

static md_texel texel_at(const md_drawing *drawing, size_t pixel)
{
    const uint8_t *colour = &drawing->colours[4 * pixel];
    md_texel texel = MD_EMPTY_TEXEL;
    for (size_t i = 0; i < 3; i++)
        texel.albedo[i] = (uint8_t)((colour[i] * colour[3] + 127) / 255);
    texel.albedo[3] = colour[3];
    texel.surface[2] = md_to_byte(drawing->rig->sheet.gloss);
    if (drawing->normals) {
        /* Its green points up the picture, and our y down. */
        texel.surface[0] = drawing->normals[4 * pixel];
        texel.surface[1] = (uint8_t)(255 - drawing->normals[4 * pixel + 1]);
    }
    return texel;
}

bool md_drawing_cut(const md_drawing *drawing, md_pose pose, md_texel *texels)
{
    const md_rig_sheet *sheet = &drawing->rig->sheet;
    md_image_frame frame = drawing->frame;
    uint32_t cell = md_max_u32((uint32_t)sheet->anims[pose.anim].first, 1) - 1 + pose.frame;
    size_t left = (size_t)(cell % (uint32_t)sheet->columns) * frame.width;
    size_t top = (size_t)(cell / (uint32_t)sheet->columns) * frame.height;
    for (size_t y = 0; y < frame.height; y++)
        for (size_t x = 0; x < frame.width; x++)
            texels[y * frame.width + x] = texel_at(drawing, (top + y) * drawing->width + left + x);
    return drawing->normals || drawing->rig->flat || inflate(frame, texels);
}

md_colour md_drawing_colour(const md_drawing *drawing)
{
    uint64_t sums[3] = {0}, cover = 1;
    for (size_t i = 0; i < (size_t)drawing->width * drawing->height; i++) {
        const uint8_t *pixel = &drawing->colours[4 * i];
        for (size_t channel = 0; channel < 3; channel++)
            sums[channel] += (uint64_t)pixel[channel] * pixel[3];
        cover += pixel[3];
    }
    return (md_colour)(sums[0] / cover << 16 | sums[1] / cover << 8 | sums[2] / cover);
}

void md_drawings_check(const md_defs *defs, md_errors *warnings)
{
    size_t budget = MD_SHEET_BUDGET;
    for (uint32_t i = 1; i < defs->count[MD_KIND_RIG]; i++) {
        md_drawing drawing;
        if (md_drawing_open(&drawing, &defs->rigs[i], &budget, warnings))
            md_drawing_free(&drawing);
    }
}
