// What quad.vert hands to a fragment shader. PASSED is `out` in the one and `in` in the other.

PASSED vec2 uv;
PASSED vec2 screen; // 0 to 1 across the target
flat PASSED vec2 axis;
flat PASSED vec4 colour;
flat PASSED vec4 extra;
