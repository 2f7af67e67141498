/* Every mark of a run, in bounded memory: the latest as they were made, and all before them as one
 * coarse picture of the whole world. Any chunk of ground can be marked from these at any time. */
#ifndef MD_CLIENT_RENDER_MARK_LOG_H
#define MD_CLIENT_RENDER_MARK_LOG_H

#include "client/render/gpu.h"

/* A mark dries, if it is wet, and then sinks into the ground until it is a faint stain. These are
 * as in scene_common.glsl. */
#define MD_DRYING_SECONDS 15.0f
#define MD_SINKING_SECONDS 60.0f

typedef struct {
    md_quad quad;
    float reach;
    float made;
    float sunk; /* the time at which it will be no more than a stain */
} md_logged_mark;

/* Starts as {0}. Marks are numbered from 0, and those from `first` to before `end` are held. */
typedef struct {
    md_logged_mark *ring;
    uint64_t first, end;
    md_area covered;
    md_gl_target stains; /* not made until it is needed */
    float stained;       /* when the latest of the marks in it was made */
} md_mark_log;

void md_mark_log_reset(md_mark_log *log, md_vec world_size);
void md_mark_log_free(md_mark_log *log);

/* Leaves it out if there is no room, which takes thousands between two md_mark_log_settle(). */
void md_mark_log_add(md_mark_log *log, md_quad mark, float now);
/* Forgets those that were made at `now` or later. If the stains hold any such, they all go. */
void md_mark_log_rewind(md_mark_log *log, float now);
bool md_mark_log_is_crowded(const md_mark_log *log);
/* Makes room by turning the oldest into stains. Changes the framebuffer and the framing. */
void md_mark_log_settle(md_mark_log *log, md_gpu *gpu, md_quads *scratch);

/* Replaces `out` with the marks from number `from` on that touch `area`, for mark.frag. Their
 * times count from `epoch`. */
void md_mark_log_list(const md_mark_log *log, uint64_t from, md_area area, float epoch,
                      md_quads *out);
/* These two draw into the bound target, as it is framed. The second replaces all of it. */
void md_mark_log_stamp(md_gpu *gpu, const md_quads *listed);
void md_mark_log_recall(const md_mark_log *log, md_gpu *gpu);

#endif
