#include "client/platform/encoder.h"

#include "core/arena.h"
#include "defs/defs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FFMPEG "ffmpeg", "-nostdin", "-loglevel", "error", "-y"

extern char **environ;

struct md_encoder {
    md_arena *arena; /* owns the texts, and this struct */
    md_origin origin;
    char *folder; /* beside the video, so that the video can be renamed into place */
    char *picture, *sound, *joined;
    size_t frame_size;
    pid_t child; /* or 0 */
    int pipe;    /* to the child, or -1 */
};

/* With this in front, ffmpeg takes no name for an option or an address. */
static const char *as_file(md_encoder *encoder, const char *path)
{
    return md_arena_format(encoder->arena, "file:%s", path);
}

/* `input` may be -1. The child has a process group of its own, so Ctrl-C is ours to answer. */
static bool start(md_encoder *encoder, const char *const *arguments, int input, md_errors *errors)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (input >= 0)
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    int failure = posix_spawnp(&encoder->child, arguments[0], &actions, &attributes,
                               (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (!failure)
        return true;
    encoder->child = 0;
    md_error_at(errors, encoder->origin, "cannot start ffmpeg, which makes the video: %s",
                strerror(failure));
    md_error_fix(errors, "Install it; in Debian the package is ffmpeg.");
    return false;
}

static bool ends_well(md_encoder *encoder)
{
    if (encoder->pipe >= 0)
        close(encoder->pipe);
    encoder->pipe = -1;
    int status = -1;
    while (encoder->child && waitpid(encoder->child, &status, 0) < 0 && errno == EINTR) {
    }
    encoder->child = 0;
    return status == 0;
}

static bool cannot_write(const md_encoder *encoder, const char *why, md_errors *errors)
{
    md_error_at(errors, encoder->origin, "cannot write the video: %s", why);
    md_error_fix(errors, "Name a file in a folder that can be written to and has room.");
    return false;
}

static bool make_folder(md_encoder *encoder, md_errors *errors)
{
    const char *path = encoder->origin.file;
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
        return cannot_write(encoder, "it is not a file", errors);
    encoder->folder = mkdtemp(md_arena_format(encoder->arena, "%s.XXXXXX", path));
    if (!encoder->folder)
        return cannot_write(encoder, strerror(errno), errors);
    encoder->picture = md_arena_format(encoder->arena, "%s/picture.mp4", encoder->folder);
    encoder->sound = md_arena_format(encoder->arena, "%s/sound.wav", encoder->folder);
    encoder->joined = md_arena_format(encoder->arena, "%s/joined.mp4", encoder->folder);
    return true;
}

static bool start_picture(md_encoder *encoder, md_pixel_size size, uint32_t ticks,
                          md_errors *errors)
{
    int ends[2];
    if (pipe(ends) != 0)
        return cannot_write(encoder, strerror(errno), errors);
    encoder->pipe = ends[1];
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN);
    /* clang-format off */
    const char *const arguments[] = {
        FFMPEG, "-f", "rawvideo", "-pixel_format", "rgb24",
        "-video_size", md_arena_format(encoder->arena, "%ux%u", size.width, size.height),
        "-framerate", md_arena_format(encoder->arena, "%d/%u", MD_TICK_RATE, ticks), "-i", "pipe:0",
        "-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt", "yuv420p",
        "-c:v", "libx264", "-preset", "fast", "-crf", "20", as_file(encoder, encoder->picture), NULL};
    /* clang-format on */
    bool started = start(encoder, arguments, ends[0], errors);
    close(ends[0]);
    return started;
}

md_encoder *md_encoder_open(const char *path, md_pixel_size size, uint32_t ticks, md_errors *errors)
{
    md_arena *arena = md_arena_create();
    md_encoder *encoder = md_arena_alloc(arena, 1, sizeof *encoder);
    *encoder = (md_encoder){.arena = arena,
                            .origin.file = md_arena_copy(arena, path),
                            .frame_size = (size_t)3 * size.width * size.height,
                            .pipe = -1};
    if (make_folder(encoder, errors) && start_picture(encoder, size, ticks, errors))
        return encoder;
    md_encoder_close(encoder);
    return NULL;
}

const char *md_encoder_sound_path(const md_encoder *encoder)
{
    return encoder->sound;
}

bool md_encoder_add(md_encoder *encoder, const uint8_t *pixels)
{
    for (size_t done = 0; done < encoder->frame_size;) {
        ssize_t wrote = write(encoder->pipe, pixels + done, encoder->frame_size - done);
        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

static bool ffmpeg_failed(const md_encoder *encoder, md_errors *errors)
{
    md_error_at(errors, encoder->origin, "ffmpeg could not make the video");
    md_error_fix(errors, "See what it said above. It needs room on the disk, and libx264.");
    return false;
}

bool md_encoder_finish(md_encoder *encoder, md_errors *errors)
{
    /* clang-format off */
    const char *const arguments[] = {
        FFMPEG, "-i", as_file(encoder, encoder->picture), "-i", as_file(encoder, encoder->sound),
        "-c:v", "copy", "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart",
        as_file(encoder, encoder->joined), NULL};
    /* clang-format on */
    if (!ends_well(encoder))
        return ffmpeg_failed(encoder, errors);
    if (!start(encoder, arguments, -1, errors))
        return false;
    if (!ends_well(encoder))
        return ffmpeg_failed(encoder, errors);
    return rename(encoder->joined, encoder->origin.file) == 0 ||
           cannot_write(encoder, strerror(errno), errors);
}

void md_encoder_close(md_encoder *encoder)
{
    if (!encoder)
        return;
    ends_well(encoder);
    if (encoder->folder) {
        unlink(encoder->picture);
        unlink(encoder->sound);
        unlink(encoder->joined);
        rmdir(encoder->folder);
    }
    md_arena_destroy(encoder->arena);
}
