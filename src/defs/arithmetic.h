/* What the operations of formulas compute, for those that depend on their operands alone. */
#ifndef MD_DEFS_ARITHMETIC_H
#define MD_DEFS_ARITHMETIC_H

#include "core/maths.h"
#include "defs/schema.h"

/* `x` holds the operands, as many as the operation takes. Any other operation gives 0. */
static inline float md_op_compute(md_opcode code, const float *x)
{
    switch (code) {
    case MD_OP_NEGATE:
        return -x[0];
    case MD_OP_ABS:
        return md_abs(x[0]);
    case MD_OP_FLOOR:
        return md_floor(x[0]);
    case MD_OP_SQRT:
        return md_sqrt(x[0]);
    case MD_OP_SIN:
        return md_sin(x[0]);
    case MD_OP_COS:
        return md_cos(x[0]);
    case MD_OP_NO:
        return (float)(x[0] == 0.0f);
    case MD_OP_ADD:
        return x[0] + x[1];
    case MD_OP_SUBTRACT:
        return x[0] - x[1];
    case MD_OP_MULTIPLY:
        return x[0] * x[1];
    case MD_OP_DIVIDE:
        return md_divide(x[0], x[1]);
    case MD_OP_FLOOR_DIVIDE:
        return md_floor(md_divide(x[0], x[1]));
    case MD_OP_MODULO:
        return x[1] == 0.0f ? 0.0f : x[0] - md_floor(x[0] / x[1]) * x[1];
    case MD_OP_POWER:
        return md_pow(x[0], x[1]);
    case MD_OP_MIN:
        return md_min(x[0], x[1]);
    case MD_OP_MAX:
        return md_max(x[0], x[1]);
    case MD_OP_ABOVE:
        return (float)(x[0] > x[1]);
    case MD_OP_BELOW:
        return (float)(x[0] < x[1]);
    case MD_OP_AT_LEAST:
        return (float)(x[0] >= x[1]);
    case MD_OP_AT_MOST:
        return (float)(x[0] <= x[1]);
    case MD_OP_EQUAL:
        return (float)(x[0] == x[1]);
    case MD_OP_ALL:
        return (float)(x[0] != 0.0f && x[1] != 0.0f);
    case MD_OP_ANY:
        return (float)(x[0] != 0.0f || x[1] != 0.0f);
    case MD_OP_CLAMP:
        return md_clamp(x[0], x[1], x[2]);
    case MD_OP_WHEN:
        return x[0] != 0.0f ? x[1] : x[2];
    default:
        return 0.0f;
    }
}

/* An operation that is given its operands one by one, as min(a, b, ...) takes any number. */
typedef struct {
    md_opcode code;
    uint32_t held;
    float operands[MD_FORMULA_STACK]; /* after the last, the first is the result */
} md_op_folder;

static inline void md_op_fold(md_op_folder *folder, float operand)
{
    folder->operands[folder->held++] = operand;
    if (folder->held == md_ops[folder->code].operands) {
        folder->operands[0] = md_op_compute(folder->code, folder->operands);
        folder->held = 1;
    }
}

#endif
