/* A number that is worked out during play: postfix code, compiled when mods load.
 * The names and help of everything here are in schema_formulas.c. */
#ifndef MD_DEFS_FORMULA_H
#define MD_DEFS_FORMULA_H

#include "defs/basics.h"

#define MD_FORMULA_STACK 32

/* Whose property an operation reads. */
typedef enum {
    MD_SUBJECT_SELF,
    MD_SUBJECT_OTHER,
    MD_SUBJECT_IT,
    MD_SUBJECT_COUNT
} md_subject;

/* `var.NAME`, beside the variables that mods declare. */
typedef enum {
    MD_VAR_TIME,
    MD_VAR_DT,
    MD_VAR_XP,
    MD_VAR_LEVEL,
    MD_VAR_KILLS,
    MD_VAR_ALIVE,
    MD_VAR_CAPACITY,
    MD_VAR_PLAYERS,
    MD_VAR_WIDTH,
    MD_VAR_HEIGHT,
    MD_VAR_X,
    MD_VAR_Y,
    MD_VAR_INDEX,
    MD_VAR_AMOUNT,
    MD_VAR_STRENGTH,
    MD_VAR_LEFT,
    MD_VAR_TRAVELLED,
    MD_VAR_AGE,
    MD_VAR_DEPTH,
    MD_VAR_DIFFICULTY,
    MD_VAR_STAGE,
    MD_VAR_ENEMIES,
    MD_VAR_COUNT
} md_var;

/* `self.NAME`, `other.NAME` and `it.NAME`. A template fills the first six in this order. */
typedef enum {
    MD_PROPERTY_SIZE,
    MD_PROPERTY_HEALTH,
    MD_PROPERTY_MAX_HEALTH,
    MD_PROPERTY_SPEED,
    MD_PROPERTY_BITE,
    MD_PROPERTY_REWARD,
    MD_PROPERTY_X,
    MD_PROPERTY_Y,
    MD_PROPERTY_DISTANCE,
    MD_PROPERTY_IS_PLAYER,
    MD_PROPERTY_IS_CREATURE,
    MD_PROPERTY_ASLEEP,
    MD_PROPERTY_ARMOUR,
    MD_PROPERTY_STILL,
    MD_PROPERTY_FIRING,
    MD_PROPERTY_PICKS,
    MD_PROPERTY_RELOADING,
    MD_PROPERTY_RELOADED,
    MD_PROPERTY_RELOAD_TIME,
    MD_PROPERTY_ROUNDS,
    MD_PROPERTY_CLIP,
    MD_PROPERTY_PELLETS,
    MD_PROPERTY_INTERVAL,
    MD_PROPERTY_SHOT_HEAT,
    MD_PROPERTY_COUNT
} md_property;

typedef enum {
    /* Leaves, which push one value. */
    MD_OP_NUMBER,   /* `number` */
    MD_OP_VAR,      /* `index` is an md_var */
    MD_OP_VARIABLE, /* `index` is a variable */
    MD_OP_MEMORY,   /* `index` is a cell of the status's memory */
    MD_OP_PROPERTY, /* `index` is an md_property of `subject` */
    /* Questions about the definition in `index`, and for some about `subject`. */
    MD_OP_HAS,
    MD_OP_HOLDS,
    MD_OP_OWNS,
    MD_OP_CARRIES,
    MD_OP_USES,
    MD_OP_IS,
    MD_OP_MEMBER,
    MD_OP_WEARERS,
    MD_OP_LYING,
    MD_OP_FLYING,
    MD_OP_LIVING,
    MD_OP_DAMAGE_IS,
    /* One operand. */
    MD_OP_NEGATE,
    MD_OP_ABS,
    MD_OP_FLOOR,
    MD_OP_SQRT,
    MD_OP_SIN,
    MD_OP_COS,
    MD_OP_NO,
    MD_OP_CHANCE,
    /* Two. */
    MD_OP_ADD,
    MD_OP_SUBTRACT,
    MD_OP_MULTIPLY,
    MD_OP_DIVIDE,
    MD_OP_FLOOR_DIVIDE,
    MD_OP_MODULO,
    MD_OP_POWER,
    MD_OP_MIN,
    MD_OP_MAX,
    MD_OP_ABOVE,
    MD_OP_BELOW,
    MD_OP_AT_LEAST,
    MD_OP_AT_MOST,
    MD_OP_EQUAL,
    MD_OP_ALL,
    MD_OP_ANY,
    MD_OP_RANDOM,
    MD_OP_DICE,
    /* Three. */
    MD_OP_CLAMP,
    MD_OP_WHEN,
    MD_OP_COUNT
} md_opcode;

typedef struct {
    uint8_t code;    /* md_opcode */
    uint8_t subject; /* md_subject */
    uint16_t index;
    float number;
} md_op;

/* With no operations it is `constant`. Otherwise the code leaves exactly one value, never holds
 * more than MD_FORMULA_STACK, and its result is clamped to the field's range, [low, high]. */
typedef struct {
    const md_op *ops;
    uint32_t count;
    float constant;
    float low, high;
} md_formula;

/* A table from names to formulas, sorted by key. The key is an md_ref or an enum. */
typedef struct {
    int32_t key;
    md_formula value;
} md_entry;
typedef MD_LIST(md_entry) md_entries;

static inline bool md_formula_is_zero(const md_formula *formula)
{
    return formula->count == 0 && formula->constant == 0.0f;
}

#endif
