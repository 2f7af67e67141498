/* A file holds the rig's key, then for each image its frame, its texels and a digest of both, all
 * in this machine's byte order. On another machine the key does not match. */
#include "art/bake_cache.h"

#include "core/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LONGEST_PATH 4096

static uint64_t hash_numbers(uint64_t hash, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = md_hash_float(hash, numbers[i]);
    return hash;
}

static uint64_t hash_material(uint64_t hash, const md_rig_material *material)
{
    const float numbers[] = {(float)material->pattern, material->frequency, material->gloss,
                             material->glow, material->bump};
    hash = hash_numbers(hash, numbers, MD_COUNT(numbers));
    hash = md_hash_bytes(hash, &material->colours, sizeof material->colours);
    return md_hash_bytes(hash, material->variants.items,
                         material->variants.count * sizeof(md_rig_colours));
}

static uint64_t hash_part(uint64_t hash, const md_rig_part *part)
{
    const float numbers[] = {(float)part->shape,  part->half_length, part->half_width,
                             part->half_height,   part->hole,        part->yaw,
                             (float)part->copies, part->blend,       (float)part->mirror,
                             (float)part->paint};
    hash = hash_numbers(hash, numbers, MD_COUNT(numbers));
    hash = md_hash_bytes(hash, part->points.items, part->points.count * sizeof(md_rig_point));
    return hash_material(hash, &part->material);
}

static uint64_t key_of(const md_rig_def *rig)
{
    const float numbers[] = {rig->scale, (float)rig->frames, (float)rig->death, (float)rig->flat};
    uint64_t hash = hash_numbers(MD_BAKER_VERSION, numbers, MD_COUNT(numbers));
    for (uint32_t i = 0; i < rig->parts.count; i++)
        hash = hash_part(hash, &rig->parts.items[i]);
    return hash;
}

static size_t size_of(const md_image *image)
{
    return sizeof(md_texel) * image->frame.width * image->frame.height;
}

static uint64_t digest_of(const md_image *image)
{
    return md_hash_bytes(md_hash_bytes(0, &image->frame, sizeof image->frame), image->texels,
                         size_of(image));
}

static bool path_of(char *path, const char *folder, const md_rig_def *rig, const char *suffix)
{
    int length = snprintf(path, LONGEST_PATH, "%s/%s.sprites%s", folder, rig->id, suffix);
    return length > 0 && length < LONGEST_PATH;
}

static bool read_matches(FILE *file, uint64_t expected)
{
    uint64_t found = 0;
    return fread(&found, sizeof found, 1, file) == 1 && found == expected;
}

static bool read_image(FILE *file, md_image *image)
{
    const md_image_frame *frame = &image->frame;
    if (fread(&image->frame, sizeof *frame, 1, file) != 1 || frame->width == 0 ||
        frame->height == 0 || md_max_u32(frame->width, frame->height) > MD_MAX_IMAGE_SIDE)
        return false;
    image->texels = malloc(size_of(image));
    return image->texels && fread(image->texels, size_of(image), 1, file) == 1 &&
           read_matches(file, digest_of(image));
}

bool md_bake_cache_read(const char *folder, const md_rig_def *rig, md_image *images, uint32_t count)
{
    char path[LONGEST_PATH];
    FILE *file = path_of(path, folder, rig, "") ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    bool sound = read_matches(file, key_of(rig));
    for (uint32_t i = 0; sound && i < count; i++)
        sound = read_image(file, &images[i]);
    fclose(file);
    for (uint32_t i = 0; !sound && i < count; i++) {
        free(images[i].texels);
        images[i] = (md_image){0};
    }
    return sound;
}

/* Closes the file. */
static bool write_images(FILE *file, uint64_t key, const md_image *images, uint32_t count)
{
    fwrite(&key, sizeof key, 1, file);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t digest = digest_of(&images[i]);
        fwrite(&images[i].frame, sizeof images[i].frame, 1, file);
        fwrite(images[i].texels, size_of(&images[i]), 1, file);
        fwrite(&digest, sizeof digest, 1, file);
    }
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

void md_bake_cache_write(const char *folder, const md_rig_def *rig, const md_image *images,
                         uint32_t count)
{
    char path[LONGEST_PATH], draft[LONGEST_PATH], suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld", (long)getpid());
    if (!path_of(path, folder, rig, "") || !path_of(draft, folder, rig, suffix))
        return;
    FILE *file = fopen(draft, "wb");
    if (file && (!write_images(file, key_of(rig), images, count) || rename(draft, path) != 0))
        remove(draft);
}
