/* Shared by the files that put one level to the proof. */
#ifndef MD_MOD_PROOF_TRIAL_H
#define MD_MOD_PROOF_TRIAL_H

#include "mod/proof/tour.h"

typedef struct {
    const md_defs *defs;
    const md_level_def *level;
    const md_value *root, *source, *map; /* the whole tree, the level in it, and its map */
    md_errors *errors;
    md_arena *scratch;

    uint32_t start;
    md_tour *all;    /* unhindered: what the level holds */
    md_tour *tour;   /* from the start */
    md_ruler ender;  /* a definition whose rule wins the level */
    md_flood beyond; /* the shortest ways on from where the tour came, through what stopped it */
} md_level_trial;

/* report.c */
md_phrase md_trial_cell(const md_level_trial *trial, uint32_t cell);
/* Where the level is written: at its objectives, since a helper may have made the rest. */
md_origin md_trial_origin(const md_level_trial *trial);
/* Adds `level "id": map CELL: ...` at the cell's line, or for MD_NO_CELL at the level's. */
void md_trial_report(const md_level_trial *trial, bool error, uint32_t cell, const char *format,
                     ...) MD_PRINTF(4, 5);
/* Fills in `beyond`, which the next needs. */
void md_trial_look_beyond(md_level_trial *trial);
/* Reports that the tour did not come to `what`, in that cell, with the reason and its fix. */
void md_trial_report_cut_off(const md_level_trial *trial, bool error, uint32_t cell,
                             const char *what);

/* spawns.c: reports what the rules put in a wall, or in an area that is not on the map. */
void md_check_spawns(const md_level_trial *trial);
/* drops.c: warns of ledges from below which a level that the tour won cannot be. */
void md_check_drops(const md_level_trial *trial);

#endif
