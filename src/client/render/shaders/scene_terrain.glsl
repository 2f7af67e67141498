// What the programs that paint each kind of soil share. In all of them uv is the place in the
// world, and extra.xy the world's size.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

// Noise at five scales, two unrelated kinds of region, and the lie of a large world.
struct Land {
    vec3 broad, middle, lumps, clods, grain;
    float meadow, region;
    vec3 hills;
};

Land land_at(vec2 at)
{
    // Too wide to notice nearby, but from far off they break up the evenness of the rest.
    vec3 hills = (noise(at, 2300.0, 8u) + 0.45 * noise(at, 780.0, 11u)) *
                 smoothstep(2000.0, 6000.0, min(extra.x, extra.y));
    return Land(noise(at, 250.0, 1u), noise(at, 70.0, 2u), noise(at, 22.0, 3u), noise(at, 6.0, 4u),
                noise(at, 1.7, 5u), noise(at, 220.0, 6u).x - 1.5 * hills.x,
                noise(at, 150.0, 7u).x + 0.5 * hills.x, hills);
}

// Above 0 where things grow.
float growth_of(Land land)
{
    return land.meadow + 0.35 * (land.region - land.middle.x) + 0.18 * land.lumps.x + amounts.x - 0.5;
}

// Above 0 where it is cracked.
float dryness_of(Land land)
{
    return land.region + 0.4 * land.middle.x + amounts.y - 0.55;
}

float stoniness_of(Land land)
{
    return amounts.z * smoothstep(-0.15, 0.35, -land.region + 0.7 * land.middle.x);
}

// The terrain's dirt and dust, in patches.
vec3 mottled(Land land)
{
    return mix(dirt, dust, smoothstep(-0.55, 0.5, land.broad.x + 0.5 * land.middle.x + 0.2 * land.lumps.x));
}

// A point, moved so that straight lines through it wander.
vec2 wandering(vec2 at, Land land)
{
    return at + vec2(1.0, -1.0) * (22.0 * land.middle.x + 2.5 * land.clods.x) + 11.0 * land.lumps.x;
}

// A pair of ruts that wanders across the world every so often.
void rut(inout Ground ground, vec2 at, Land land, float amount)
{
    const float APART = 760.0;
    float across = at.y + 0.42 * at.x + 90.0 * sin(at.x / 310.0 + float(seed & 63u));
    float off = abs(mod(across, APART) - 0.5 * APART) - 24.0;
    float inside = amounts.w * amount * smoothstep(-0.3, 0.1, land.middle.x - land.region) *
                   (1.0 - smoothstep(5.0, 8.0, abs(off))) * visible(10.0);
    float tread = sin((at.x - 0.42 * at.y + 1.2 * abs(off)) * 0.85) * visible(3.5);
    ground.albedo *= 1.0 - inside * (0.26 + 0.14 * tread);
    ground.slope.x += 0.3 * inside * tread;
}

// Ridges that the wind has blown, about `apart` from each other and steeper on their lee.
void ripple(inout Ground ground, vec2 at, Land land, float apart, float amount)
{
    const vec2 WIND = vec2(0.83, 0.56);
    float along = dot(at, WIND) / apart + 2.2 * land.middle.x + 0.75 * land.lumps.x + 3.0 * land.broad.x;
    float angle = TAU * along;
    ground.slope += WIND * amount * visible(0.5 * apart) * (cos(angle) - 0.4 * cos(2.0 * angle));
}

// At most one tuft of eleven blades in each cell.
void tuft(inout Ground ground, vec2 at, float chance, uint layer)
{
    const float CELL = 27.0, BLADES = 11.0;
    vec2 cell = floor(at / CELL);
    vec4 roll = dice(cell, layer);
    float size = 5.0 + 6.5 * roll.z;
    vec2 off = (fract(at / CELL) - 0.5) * CELL - (roll.xy * 2.0 - 1.0) * (0.5 * CELL - size);
    float out_ = length(off);
    float around = (atan(off.y, off.x + 1e-4) / TAU + 0.5 + 0.006 * out_ * (roll.x - 0.5)) * BLADES;
    vec4 blade = dice(cell * 16.0 + floor(around), layer + 1u);
    float along = out_ / (size * (0.45 + 0.55 * blade.x));
    float aside = (fract(around) - 0.3 - 0.4 * blade.y) * out_ * TAU / BLADES;
    float there = smoothstep(0.0, 0.1, chance - roll.w) * visible(3.0);
    float body = there * (1.0 - smoothstep(-0.25, 0.25, abs(aside) - 1.15 * (1.0 - along)));
    body *= step(along, 1.0);
    ground.albedo *= 1.0 - 0.6 * there * (1.0 - smoothstep(0.0, 0.8 * size, length(off - vec2(1.0, 1.4))));
    ground.albedo = mix(ground.albedo, grass * vec3(1.15, 1.15, 0.8) * (0.5 + 1.7 * along + 0.6 * blade.z), body);
    ground.slope = mix(ground.slope, off / max(out_, 0.1) * (0.6 - along), body);
    ground.shine *= 1.0 - body;
}

void pebbles(inout Ground ground, vec2 at, float stony)
{
    pebble(ground, at, 9.0, 1.7, 0.08 * amounts.z + 0.8 * stony, 30u);
    pebble(ground, at + 4.0, 22.0, 4.2, 0.06 * amounts.z + 0.9 * stony, 31u);
}

// At the world's edge the ground has a pale lip, and drops down a rough bank into shade.
void lay(Ground ground, vec2 at, Land land)
{
    vec2 beyond = max(-at, at - extra.xy);
    vec2 way = sign(at - 0.5 * extra.xy) * normalize(max(beyond + 12.0, 0.001));
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - 6.0 +
                    9.0 * land.lumps.x + 3.5 * land.clods.x;
    float bank = smoothstep(-1.0, 2.0, outside) * (1.0 - smoothstep(10.0, 34.0, outside));
    float lip = smoothstep(-12.0, -1.0, outside) * (1.0 - smoothstep(-1.0, 1.0, outside));
    ground.slope += 280.0 * land.hills.yz + bank * (2.0 * land.clods.yz + 5.0 * land.lumps.yz - 0.3 * way);
    float light = 1.0 + 0.3 * lip - 0.52 * smoothstep(-1.0, 2.0, outside) - 0.2 * bank -
                  0.22 * smoothstep(30.0, 260.0, outside);
    out_colour = vec4(to_srgb(max(ground.albedo * light, 0.0)), 1.0);
    out_surface = vec4(surface_of(ground), 1.0);
}
