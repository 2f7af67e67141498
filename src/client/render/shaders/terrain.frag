// Makes a chunk of bare ground. uv is the place in the world, and extra.xy the world's size.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

// A pair of ruts that wanders across the world every so often.
void rut(inout Ground ground, vec2 at, float amount)
{
    const float APART = 760.0;
    float across = at.y + 0.42 * at.x + 90.0 * sin(at.x / 310.0 + float(seed & 63u));
    float off = abs(mod(across, APART) - 0.5 * APART) - 24.0;
    float inside = amount * (1.0 - smoothstep(5.0, 8.0, abs(off)));
    float tread = sin((at.x - 0.42 * at.y + 1.2 * abs(off)) * 0.85);
    ground.albedo *= 1.0 - inside * (0.26 + 0.14 * tread);
    ground.slope.x += 0.3 * inside * tread;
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
    float around = (atan(off.y, off.x + 1e-4) / 6.2832 + 0.5 + 0.006 * out_ * (roll.x - 0.5)) * BLADES;
    vec4 blade = dice(cell * 16.0 + floor(around), layer + 1u);
    float along = out_ / (size * (0.45 + 0.55 * blade.x));
    float aside = (fract(around) - 0.3 - 0.4 * blade.y) * out_ * 6.2832 / BLADES;
    float there = smoothstep(0.0, 0.1, chance - roll.w);
    float body = there * (1.0 - smoothstep(-0.25, 0.25, abs(aside) - 1.15 * (1.0 - along)));
    body *= step(along, 1.0);
    ground.albedo *= 1.0 - 0.6 * there * (1.0 - smoothstep(0.0, 0.8 * size, length(off - vec2(1.0, 1.4))));
    ground.albedo = mix(ground.albedo, grass * vec3(1.15, 1.15, 0.8) * (0.5 + 1.7 * along + 0.6 * blade.z), body);
    ground.slope = mix(ground.slope, off / max(out_, 0.1) * (0.6 - along), body);
}

void main()
{
    vec2 at = uv;
    vec3 broad = noise(at, 250.0, 1u), middle = noise(at, 70.0, 2u), lumps = noise(at, 22.0, 3u);
    vec3 clods = noise(at, 6.0, 4u), grain = noise(at, 1.7, 5u);
    float meadow = noise(at, 220.0, 6u).x, region = noise(at, 150.0, 7u).x;

    float pale = smoothstep(-0.55, 0.5, broad.x + 0.5 * middle.x + 0.2 * lumps.x);
    Ground ground = Ground(mix(dirt, dust, pale) * (1.0 + 0.14 * clods.x + 0.16 * grain.x),
                           10.0 * middle.yz + 3.6 * lumps.yz + 0.8 * clods.yz + 0.24 * grain.yz);

    float growth = meadow + 0.35 * (region - middle.x) + 0.18 * lumps.x + amounts.x - 0.5;
    float green = smoothstep(-0.14, 0.16, growth + 0.2 * clods.x + 0.16 * grain.x);
    float dry = smoothstep(-0.1, 0.15, region + 0.4 * middle.x + amounts.y - 0.55);
    crack(ground, at + 22.0 * vec2(middle.x, -middle.x) + 11.0 * lumps.x + 2.5 * vec2(clods.x, -clods.x),
          dry * (1.0 - green) * (0.8 + lumps.x));

    vec3 turf = grass * (1.0 + 0.35 * middle.x + 0.3 * lumps.x + 0.3 * clods.x + 0.6 * grain.x);
    ground.albedo = mix(ground.albedo, turf, 0.86 * green);
    ground.slope += 0.25 * green * grain.yz;
    rut(ground, at, amounts.w * (1.0 - green) * smoothstep(-0.3, 0.1, middle.x - region));

    float stony = amounts.z * smoothstep(-0.15, 0.35, -region + 0.7 * middle.x) * (1.0 - 0.6 * green);
    pebble(ground, at, 9.0, 1.7, 0.04 + 0.8 * stony, 30u);
    pebble(ground, at + 4.0, 22.0, 4.2, 0.03 + 0.9 * stony, 31u);
    float grassy = smoothstep(-0.16, 0.15, growth);
    tuft(ground, at, 0.6 * grassy, 40u);
    tuft(ground, at + vec2(13.0, 9.0), 0.5 * grassy, 42u);

    // Beyond the world's edge the ground falls away into shade.
    vec2 beyond = max(-at, at - extra.xy);
    float outside = max(beyond.x, beyond.y) + 10.0 * lumps.x;
    ground.albedo *= 1.0 - 0.35 * smoothstep(-4.0, 10.0, outside) - 0.25 * smoothstep(0.0, 200.0, outside);

    out_colour = vec4(to_srgb(ground.albedo), 1.0);
    out_surface = vec4(normalize(vec3(-ground.slope, 1.0)).xy * 0.5 + 0.5, 0.0, 1.0);
}
