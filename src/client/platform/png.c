#include "client/platform/png.h"

#include <errno.h>
#include <stb_image_write.h>
#include <string.h>

static void write_bytes(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, file);
}

/* stb's own file writer would not notice a full disk. On failure, errno says why. */
static bool write_file(const char *path, md_pixel_size size, const uint8_t *pixels)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written =
        stbi_write_png_to_func(write_bytes, file, (int)size.width, (int)size.height, 3, pixels, 0);
    written = written && !ferror(file);
    return fclose(file) == 0 && written;
}

bool md_png_save(const uint8_t *pixels, md_pixel_size size, const char *path, md_errors *errors)
{
    bool saved = write_file(path, size, pixels);
    if (!saved) {
        md_error_at(errors, (md_origin){.file = path}, "cannot write the picture: %s",
                    strerror(errno));
        md_error_fix(errors, "Name a file in a folder that exists, is writable and has room.");
    }
    return saved;
}
