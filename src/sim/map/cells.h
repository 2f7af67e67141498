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

/* A cell's roughness has a bit for each neighbour that is not dry, open floor at the same height:
 * the four sides from +x clockwise, then the corners after each. Most cells have none. */
enum {
    MD_ROUGH_EAST = 1 << 0,
    MD_ROUGH_SOUTH = 1 << 1,
    MD_ROUGH_WEST = 1 << 2,
    MD_ROUGH_NORTH = 1 << 3,
    MD_ROUGH_SOUTH_EAST = 1 << 4,
    MD_ROUGH_SOUTH_WEST = 1 << 5,
    MD_ROUGH_NORTH_WEST = 1 << 6,
    MD_ROUGH_NORTH_EAST = 1 << 7,
    MD_ROUGH_HERE = 1 << 8, /* the cell itself is a wall, door, lift or liquid */
    MD_ROUGH_CORNERS = 0xf0,
    MD_ROUGH_ANY = 0x1ff
};

/* In one word: a cell's roughness; its clearance, which is for how many cells all round it the
 * floor is dry, open and level; and the bits of those of its rough neighbours that are walls. */
typedef uint32_t md_edges;
#define MD_EDGES_CLEARANCE_SHIFT 9
#define MD_MOST_CLEARANCE 127u
#define MD_EDGES_WALLS_SHIFT 16

static inline uint32_t md_clearance(md_edges edges)
{
    return edges >> MD_EDGES_CLEARANCE_SHIFT & MD_MOST_CLEARANCE;
}

/* The neighbour that has bit `way` of the roughness. */
static inline md_spot md_beside(md_spot at, uint32_t way)
{
    static const md_spot ways[8] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                    {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return (md_spot){at.column + ways[way].column, at.line + ways[way].line};
}

/* The cells of one fixture. */
typedef struct {
    md_ref area;
    int32_t left, top, right, bottom;
    uint32_t first, count; /* in the map's `members` */
    md_spot heart;         /* its cell nearest to the middle of its box */
    float way;             /* see md_note_ways() */
} md_patch;

/* The steps from each cell of a window to one goal. It is only a cache: the same goal and the same
 * doors give the same steps, whenever they were worked out. */
typedef struct {
    uint32_t goal, version; /* the version is 0 until it is first made */
    bool flies;
    int32_t left, top, width, height;
    uint32_t stride;
    uint16_t *steps; /* in lines as long as the map's, with a border that flooding never enters */
} md_flow_field;

/* A player's cover the whole map. They are for walkers and for flyers, and for both colours of a
 * chessboard, so that stepping to and fro across a border floods nothing. */
#define MD_PLAYER_FIELDS (4 * MD_MAX_PLAYERS)
#define MD_JOURNEY_FIELDS 8 /* to areas, over the whole map too */
#define MD_WHOLE_FIELDS (MD_PLAYER_FIELDS + MD_JOURNEY_FIELDS)
#define MD_LOCAL_FIELDS 16                                 /* round any other goal */
#define MD_LOCAL_FIELD_REACH 20                            /* cells */
#define MD_LOCAL_FIELD_SIDE (2 * MD_LOCAL_FIELD_REACH + 3) /* with its border */

/* With no level it is 0 cells wide and high, which leaves only the ring. */
typedef struct {
    const md_level_def *level;
    int32_t width, height;
    md_cell *cells;    /* with a ring of open floor round the map */
    md_edges *edges;   /* by cell */
    bool has_ledges;   /* or lifts: anything that a flyer crosses and a walker may not */
    md_patch *patches; /* by fixture */
    uint32_t *members; /* their cells, as line * width + column */
    uint32_t secrets;  /* how many patches are */

    uint32_t version; /* rises when a way opens or closes */
    md_flow_field fields[MD_WHOLE_FIELDS + MD_LOCAL_FIELDS];
    uint16_t *steps; /* of all fields */
    uint32_t *queue; /* for flooding */
} md_map;

#endif
