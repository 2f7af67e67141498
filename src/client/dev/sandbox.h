/* What a modder can do to a run, and what of that outlasts it. Content is remembered by its id, so
 * all of this stays true across a reload. Calls that take the app need it to be in a dev run. */
#ifndef MD_CLIENT_DEV_SANDBOX_H
#define MD_CLIENT_DEV_SANDBOX_H

#include "client/app/app.h"
#include "defs/fields.h"

#define MD_MAX_KEPT_GIFTS 256
#define MD_SLOWEST 3 /* halvings of the speed */

typedef enum {
    MD_OVERLAY_CIRCLES,
    MD_OVERLAY_TARGETS,
    MD_OVERLAY_FLOW,
    MD_OVERLAY_STATUSES,
    MD_OVERLAY_STANCES,
    MD_OVERLAY_INSPECTOR,
    MD_OVERLAY_COUNT
} md_overlay;

/* As --give takes it. */
typedef struct {
    char text[MD_MAX_NAME + 16];
} md_gift_name;

/* Starts as {0}. */
typedef struct {
    md_gift_name gifts[MD_MAX_KEPT_GIFTS]; /* that each run starts with */
    uint32_t gift_count;
    bool invulnerable;

    md_kind brush_kind; /* what is spawned: a creature or an item */
    char brush[MD_MAX_NAME + 1];
    uint32_t batch; /* how many at a time: see md_sandbox_batch() */

    bool frozen;
    uint32_t steps;    /* ticks that are to run although it stands still */
    uint32_t slowness; /* up to MD_SLOWEST */
    bool overlays[MD_OVERLAY_COUNT];

    /* Of the panel. */
    uint32_t tab;
    char filter[MD_MAX_NAME + 1];

    char news[160]; /* what came of the last action */
    float news_age; /* seconds */
} md_sandbox;

#define MD_BATCHES 6

uint32_t md_sandbox_batch(const md_sandbox *sandbox);
/* Its ref is 0 if nothing is chosen, or the definitions do not have it. */
md_cause md_sandbox_brush(const md_sandbox *sandbox, const md_defs *defs);
void md_sandbox_choose(md_sandbox *sandbox, const md_defs *defs, md_cause brush);
/* When the list is full, the oldest goes. */
void md_sandbox_keep_gift(md_sandbox *sandbox, const char *name);
void md_sandbox_say(md_sandbox *sandbox, const char *format, ...) MD_PRINTF(2, 3);
/* "Full speed", "1/2 speed" and so on. */
const char *md_sandbox_speed_name(const md_sandbox *sandbox);

/* These change the world other than by an input, so the first of them ends the run's recording. */
void md_sandbox_spawn(md_app *app, md_vec place);
/* To every player, as the set-up's gifts are. */
void md_sandbox_give(md_app *app, md_cause gift);
void md_sandbox_protect(md_app *app, bool invulnerable);
void md_sandbox_clear(md_app *app);
void md_sandbox_move(md_app *app, md_vec place);

/* Pauses, if need be, and has one tick run. */
void md_sandbox_step(md_sandbox *sandbox);

#endif
