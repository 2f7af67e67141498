/* Makes an MP4 file with the ffmpeg program, which is started without a shell. */
#ifndef MD_CLIENT_PLATFORM_ENCODER_H
#define MD_CLIENT_PLATFORM_ENCODER_H

#include "client/platform/window.h"

typedef struct md_encoder md_encoder;

/* A frame lasts `ticks` ticks, and both sides of `size` must be even. Nothing at `path` is touched
 * until the video is whole. Null, with an error, on failure. */
md_encoder *md_encoder_open(const char *path, md_pixel_size size, uint32_t ticks,
                            md_errors *errors);
/* Where to write the sound, as a WAV file, before finishing. */
const char *md_encoder_sound_path(const md_encoder *encoder);
/* `pixels` are as md_window_read_pixels() gives them. False if ffmpeg has gone. */
bool md_encoder_add(md_encoder *encoder, const uint8_t *pixels);
/* Joins the picture to the sound, and puts the file in its place. False with an error. */
bool md_encoder_finish(md_encoder *encoder, md_errors *errors);
/* Removes its working files. Accepts null. */
void md_encoder_close(md_encoder *encoder);

#endif
