/* What a world knows of its map beside the state. All of it follows from the definitions. */
#ifndef MD_SIM_MAP_CELLS_H
#define MD_SIM_MAP_CELLS_H

#include "sim/types.h"

typedef struct {
    float floor; /* at rest */
    md_ref tile;
    uint16_t fixture;
    uint8_t liquid;
    bool wall, door, lift;
} md_cell;

/* The cells of one fixture. */
typedef struct {
    md_ref area;
    int32_t left, top, right, bottom;
} md_patch;

/* The steps from each cell of a window to one goal. It is only a cache: the same goal and the same
 * doors give the same steps, whenever they were worked out. */
typedef struct {
    uint32_t goal, version; /* the version is 0 until it is first made */
    bool flies;
    int32_t left, top, width, height;
    uint16_t *steps;
} md_flow_field;

#define MD_PLAYER_FIELDS                                                           \
    (2 * MD_MAX_PLAYERS)        /* over the whole map: for walkers, and for flyers \
                                 */
#define MD_LOCAL_FIELDS 16      /* round any other goal */
#define MD_LOCAL_FIELD_REACH 20 /* cells */
#define MD_LOCAL_FIELD_SIDE (2 * MD_LOCAL_FIELD_REACH + 1)

/* With no level it is 0 cells wide and high, which leaves only the ring. */
typedef struct {
    const md_level_def *level;
    int32_t width, height;
    md_cell *cells;    /* with a ring of open floor round the map */
    uint8_t *plain;    /* 1 for a cell that is dry, open floor, level with all eight round it */
    md_patch *patches; /* by fixture */

    uint32_t version; /* rises when a way opens or closes */
    md_flow_field fields[MD_PLAYER_FIELDS + MD_LOCAL_FIELDS];
    uint16_t *steps; /* of all fields */
    uint32_t *queue; /* for flooding */
} md_map;

#endif
