/* The story of one run, for its results: how it went as time passed, and what did the damage. */
#ifndef MD_CLIENT_APP_REPORT_H
#define MD_CLIENT_APP_REPORT_H

#include "core/bytes.h"
#include "sim/view.h"

#define MD_MAX_SAMPLES 96
#define MD_MAX_SOURCES 8

/* One stretch of the run. */
typedef struct {
    float health;   /* the players' share of theirs, at its lowest */
    uint32_t alive; /* creatures, at their most */
    uint32_t level; /* at its end, or 0 if nothing was seen of it */
} md_sample;

typedef struct {
    md_cause cause;
    md_tally tally;
} md_source;

typedef struct {
    md_sample samples[MD_MAX_SAMPLES];
    uint32_t sample_count;
    uint32_t halvings; /* when the samples run out, each two become one */
    /* These are filled when the run ends. */
    md_source sources[MD_MAX_SOURCES]; /* those that did most, the greatest first */
    uint32_t source_count;
    double damage;         /* by all sources */
    md_typing_view typing; /* the first player's */
    md_cause killed_by;    /* of the player who fell last */
} md_report;

/* Of a run that is under way, the earlier samples stay blank. */
void md_report_start(md_report *report, const md_world *world);
/* Call after every tick, and then the other once. */
void md_report_watch(md_report *report, const md_world *world);
void md_report_finish(md_report *report, const md_world *world);
/* The length of a sample. */
uint32_t md_report_stride(const md_report *report);
/* Whether its last sample is that tick's. */
bool md_report_reaches(const md_report *report, uint32_t tick);

/* Of a run that has not ended. Reading fails as `in` does. */
void md_report_write(const md_report *report, md_bytes *out);
void md_report_read(md_report *report, const md_defs *defs, md_reader *in);

#endif
