#include "art/image.h"

/* One of the two sweeps of a chamfer transform. `way` is 1 from the top left, and -1 back. */
static void sweep(float *first, int32_t width, int32_t height, ptrdiff_t way)
{
    const float straight = 0.97f, slant = 1.37f;
    ptrdiff_t line = way * width;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            float *here = first + line * y + way * x, least = *here;
            if (x > 0)
                least = md_min(least, here[-way] + straight);
            if (y > 0)
                least = md_min(least, here[-line] + straight);
            if (y > 0 && x > 0)
                least = md_min(least, here[-line - way] + slant);
            if (y > 0 && x + 1 < width)
                least = md_min(least, here[-line + way] + slant);
            *here = least;
        }
}

void md_image_spread(float *distances, uint32_t width, uint32_t height)
{
    sweep(distances, (int32_t)width, (int32_t)height, 1);
    sweep(distances + (size_t)width * height - 1, (int32_t)width, (int32_t)height, -1);
}
