/* Shared by the files that read one Tiled map. Whatever its format, each file is first made a tree
 * in the shape of Tiled's JSON. The first fault ends the reading: all after it does nothing. */
#ifndef MD_MOD_TILED_READER_H
#define MD_MOD_TILED_READER_H

#include "mod/tiled/tiled.h"

#include <jansson.h>

#define MD_TILED_MAX_NODES 100000 /* elements of one file, less those that are tiles of a layer */
#define MD_TILED_LINE "@line"     /* the key under which a node from XML keeps its line */
#define MD_TILED_RESAVE "Open it in Tiled 1.2 or later, and save it again."

/* The fields of a legend entry, which are the properties that tiles and objects can have. */
typedef enum {
    MD_TILED_TILE,
    MD_TILED_AREA,
    MD_TILED_CREATURE,
    MD_TILED_ITEM,
    MD_TILED_START,
    MD_TILED_SLOTS, /* a cell has one of each above, and each below goes with one of them */
    MD_TILED_WEAPON = MD_TILED_SLOTS,
    MD_TILED_HEADING,
    MD_TILED_AWAKE,
    MD_TILED_FIELDS
} md_tiled_field;

typedef struct {
    const char *name;
    md_value_type type;
    md_tiled_field slot;
} md_tiled_field_info;

extern const md_tiled_field_info md_tiled_fields[MD_TILED_FIELDS];

/* What a tile or an object says that it is. */
typedef struct {
    const char *class_name; /* null if it has none */
    struct {
        bool given;
        const char *text;
        double number;
    } fields[MD_TILED_FIELDS];
} md_tiled_thing;

/* Where in the map something is. */
typedef struct {
    const char *layer; /* null for the map as a whole */
    uint32_t line;
    int32_t object; /* its id, or 0 */
    bool has_tile;
    int32_t x, y;
} md_tiled_place;

typedef struct {
    const md_tiled_thing *things[MD_TILED_SLOTS];
    const md_tiled_place *places[MD_TILED_SLOTS]; /* of their layers or objects */
} md_tiled_cell;

typedef struct {
    uint32_t first_gid;
    const json_t *node; /* the tileset itself, or a reference to its file */
    const char *owner;  /* the file that this is written in */
    /* From its first use on. */
    const json_t *content;
    const json_t **tiles;     /* by id */
    md_tiled_thing **painted; /* by id: what it is in a tile layer, with each of the flips */
    uint32_t tile_count;
} md_tileset;

typedef struct {
    md_tileset *items;
    uint32_t count;
} md_tilesets;

typedef struct {
    const md_package *package;
    md_arena *scratch;
    md_errors *errors;
    const char *name;     /* of the map's file in the package */
    md_tiled_place place; /* what is being read */
    bool failed;

    json_t *files; /* all that were read, by name */
    size_t bytes, work;
    md_tilesets tilesets;
    struct md_template *templates;

    double tile_width, tile_height; /* in pixels */
    bool infinite;
    uint32_t *gids; /* room for one layer */
    int32_t left, top, width, height;
    md_tiled_cell *cells; /* null while the size of an infinite map is being found */
} md_tiled_reader;

typedef struct {
    double x, y;
} md_tiled_point;

/* nodes.c */
/* Reports the fault at the reader's place, unless there has been one. Returns false. */
bool md_tiled_fail(md_tiled_reader *reader, const char *fix, const char *format, ...)
    MD_PRINTF(3, 4);
/* Such as `layer "walls", tile 4, 2`. */
const char *md_tiled_place_text(md_tiled_place place, md_arena *arena);
/* Counts cells that are about to be visited. False if the reading has failed. */
bool md_tiled_spend(md_tiled_reader *reader, size_t cells);
/* A node's attribute, which in XML is text whatever it means. The default of a text is "". */
const char *md_tiled_text(const json_t *node, const char *key);
bool md_tiled_flag(const json_t *node, const char *key);
double md_tiled_number(md_tiled_reader *reader, const json_t *node, const char *key);
int32_t md_tiled_whole(md_tiled_reader *reader, const json_t *node, const char *key);
uint32_t md_tiled_gid(md_tiled_reader *reader, const json_t *node);
/* Null if it has none. */
const json_t *md_tiled_list(md_tiled_reader *reader, const json_t *node, const char *key);
const json_t *md_tiled_property(md_tiled_reader *reader, const json_t *node, const char *name);

/* files.c */
/* The name in the package of a file that `owner` names; null after a fault. */
const char *md_tiled_resolve(md_tiled_reader *reader, const char *owner, const char *path,
                             const char *type);
/* `type` is "map", "tileset" or "template". The reader keeps the tree. Null after a fault. */
const json_t *md_tiled_load(md_tiled_reader *reader, const char *name, const char *type);

/* xml.c: null on failure, of which `error` gets the line and the text. */
json_t *md_tiled_parse_xml(const char *text, size_t size, json_error_t *error);

/* data.c: fills `gids` from the `data` of a layer or of one of its chunks. */
bool md_tiled_decode(md_tiled_reader *reader, const json_t *layer, const json_t *data,
                     uint32_t *gids, size_t count);

/* things.c */
md_tileset md_tileset_of(md_tiled_reader *reader, const json_t *node, const char *owner);
/* Adds what a tile says to a thing, and returns its tileset. Null after a fault. */
const md_tileset *md_tiled_describe_tile(md_tiled_reader *reader, md_tilesets tilesets,
                                         uint32_t gid, md_tiled_thing *thing);
/* What a tile of a tile layer is. Null after a fault. */
const md_tiled_thing *md_tiled_painted(md_tiled_reader *reader, uint32_t gid);
bool md_tiled_is_note(const md_tiled_thing *thing);
/* Adds a node's class and properties to what a thing says. */
void md_tiled_describe(md_tiled_reader *reader, const json_t *node, md_tiled_thing *thing);
/* Checks that it is something. `name` is the id that its class lacks, or "". */
bool md_tiled_complete(md_tiled_reader *reader, md_tiled_thing *thing, const char *name);
/* Gives a creature that has no heading that of its tile's flips and then of `turn`, if any. */
void md_tiled_face(md_tiled_thing *thing, uint32_t gid, double turn);

/* cells.c */
/* Puts a thing in the tile that the reader's place names. It borrows `source`. */
bool md_tiled_put(md_tiled_reader *reader, const md_tiled_thing *thing,
                  const md_tiled_place *source);
/* Writes `map` and `legend` into a level's fields. `ground` is the tile of empty cells, or "". */
bool md_tiled_write(md_tiled_reader *reader, const char *ground, md_value *fields, md_arena *arena);

/* objects.c. `offset` is the layer's with those of its groups, in pixels. */
void md_tiled_read_objects(md_tiled_reader *reader, const json_t *layer, md_tiled_point offset);

#endif
