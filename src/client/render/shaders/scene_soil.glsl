// A terrain's recipe, and the noise, cracks and pebbles that grounds are made of.

uniform vec3 dirt, dust, grass, stone;
uniform vec4 amounts; // grass, cracks, pebbles, tracks
uniform uint seed;
uniform float texel_size; // in units. Derivatives would be undefined in a branch

struct Ground {
    vec3 albedo;
    vec2 slope;
    float shine; // from -1, glossy, to 1, glowing
};

// As a chunk's second texture holds it.
vec3 surface_of(Ground ground)
{
    return vec3(normalize(vec3(-ground.slope, 1.0)).xy, ground.shine) * 0.5 + 0.5;
}

// Fades out detail that is too small for the chunk's texels, where it would only flicker.
float visible(float size)
{
    return clamp(0.75 * size / texel_size - 0.5, 0.0, 1.0);
}

// Four random numbers for a cell of a grid.
vec4 dice(vec2 cell, uint layer)
{
    uvec2 at = uvec2(ivec2(cell));
    uint bits = at.x * 0x8da6b343u + at.y * 0xd8163841u + (layer + seed) * 0xcb1ab31fu;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    bits ^= bits >> 16;
    return vec4(ivec4(uvec4(bits >> 24, bits >> 16, bits >> 8, bits) & 255u)) / 255.0;
}

// Value noise from -0.5 to 0.5, then its slope for each unit of the world. Each layer is turned
// its own way, which hides the grid.
vec3 noise(vec2 at, float wavelength, uint layer)
{
    vec2 by = vec2(cos(float(layer)), sin(float(layer)));
    at = turn(at, by) / wavelength;
    vec2 cell = floor(at), f = at - cell, eased = f * f * (3.0 - 2.0 * f);
    float a = dice(cell, layer).x, b = dice(cell + vec2(1, 0), layer).x;
    float c = dice(cell + vec2(0, 1), layer).x, d = dice(cell + 1.0, layer).x;
    vec2 slope = 6.0 * f * (1.0 - f) * vec2(mix(b - a, d - c, eased.y), mix(c - a, d - b, eased.x));
    return visible(wavelength) * vec3(mix(mix(a, b, eased.x), mix(c, d, eased.x), eased.y) - 0.5,
                turn(slope, vec2(by.x, -by.y)) / wavelength);
}

// A cell of a Voronoi diagram.
struct Plate {
    float gap;   // to its nearest edge
    vec2 across; // toward that edge
    float roll;  // its own random number
};

Plate plate_at(vec2 at, float size)
{
    at /= size;
    vec2 corner = floor(at - 0.5);
    vec3 nearest = vec3(9.0), next = nearest;
    for (int i = 0; i < 4; i++) {
        vec2 cell = corner + vec2(i & 1, i >> 1);
        vec4 roll = dice(cell, 20u);
        vec3 to = vec3(cell + 0.17 + 0.66 * roll.xy - at, roll.z);
        bool best = dot(to.xy, to.xy) < dot(nearest.xy, nearest.xy);
        next = best ? nearest : dot(to.xy, to.xy) < dot(next.xy, next.xy) ? to : next;
        nearest = best ? to : nearest;
    }
    vec2 across = normalize(next.xy - nearest.xy);
    return Plate(dot(0.5 * (nearest.xy + next.xy), across) * size, across, nearest.z);
}

void crack(inout Ground ground, vec2 at, float amount)
{
    Plate plate = plate_at(at, 32.0);
    amount *= visible(2.5);
    ground.albedo *= 1.0 - 0.5 * amount * (1.0 - smoothstep(0.15, 1.0, plate.gap));
    ground.slope -= 0.3 * amount * plate.across * (1.0 - smoothstep(0.5, 2.2, plate.gap));
}

// At most one pebble in each cell, with its shadow.
void pebble(inout Ground ground, vec2 at, float cell_size, float largest, float chance, uint layer)
{
    vec4 roll = dice(floor(at / cell_size), layer);
    float radius = largest * (0.35 + 0.65 * roll.z * roll.z);
    float room = 0.5 * cell_size - 1.7 * radius;
    vec2 off = (fract(at / cell_size) - 0.5) * cell_size - (roll.xy * 2.0 - 1.0) * room;
    float there = smoothstep(0.0, 0.03, chance - roll.w) * visible(1.5 * largest);
    vec2 long_way = normalize(roll.yx - 0.501);
    vec2 shape = off + 0.4 * long_way * dot(off, long_way);
    float body = there * (1.0 - smoothstep(radius - 0.4, radius + 0.3, length(shape)));
    float shadow =
        1.0 - smoothstep(0.6 * radius, 1.2 * radius, length(off - radius * vec2(0.3, 0.42)));
    ground.albedo =
        mix(ground.albedo * (1.0 - 0.6 * there * shadow), stone * (0.6 + 0.7 * roll.x), body);
    ground.slope = mix(ground.slope, -0.9 * shape / radius, body);
    ground.shine *= 1.0 - body;
}
