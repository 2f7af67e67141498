// Liquid over a chunk of ground. `colour` is that of the shallows, and how much of the bed they
// hide; `extra` is the colour of the deeps, and how strongly it glows. uv.x is 1 in a pond, which
// is calmer and shelves gently.

uniform sampler2D first, second; // the chunk, as in ground.frag
uniform vec4 chunk;              // from the world to the chunk's textures: a scale, then an offset

out vec4 result;

// Near enough a sine, and much cheaper on a software renderer.
vec2 wave(vec2 angle)
{
    vec2 saw = fract(angle / 6.2832) * 2.0 - 1.0;
    return 4.0 * saw * (abs(saw) - 1.0);
}

// How far a point is from the edges of a drifting Voronoi diagram, in cells.
float web(vec2 at)
{
    vec2 corner = floor(at - 0.5), nearest = vec2(9.0);
    for (int i = 0; i < 4; i++) {
        vec2 cell = corner + vec2(i & 1, i >> 1);
        vec2 swing = abs(fract(dice(cell, 70u).xy + vec2(0.11, 0.083) * plan.w) * 2.0 - 1.0);
        vec2 to = cell + 0.2 + 0.6 * swing - at;
        float away = dot(to, to);
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return sqrt(nearest.y) - sqrt(nearest.x);
}

void main()
{
    vec2 at = world_of(screen), own = at * chunk.xy + chunk.zw;
    float depth = 1.0 - texture(second, own).a, sunlit = texture(first, own).a;
    float now = plan.w, glow = extra.w, calm = uv.x / (1.0 + 4.0 * glow);
    vec2 swell = wave(at.yx / 21.0 + vec2(0.9, -0.7) * now + 1.5 * wave(at / 37.0));
    vec2 ripple = wave(at.yx / 5.5 + vec2(-2.1, 1.7) * now + 2.5 * swell);
    float gap = web(turn(at + 8.0 * swell + 1.8 * ripple, vec2(0.88, 0.47)) / 33.0);
    float line = 1.0 - smoothstep(0.0, 0.1, gap), halo = 1.0 - smoothstep(0.0, 0.45, gap);
    float veins = (line + 0.35 * halo * halo) * (0.6 + (0.4 + 0.2 * calm) * swell.x * swell.y);

    float lap = 0.085 + 0.03 * ripple.x * ripple.y + 0.025 * wave(1.6 * now + 3.0 * swell).x;
    float foam = (1.0 - smoothstep(0.4 * lap, lap, depth * (1.0 + 1.5 * calm))) *
                 (1.0 - calm * (0.6 + 0.35 * swell.y));
    vec3 pale = mix(colour.rgb / highest(colour.rgb + 0.001), vec3(1.0), 0.35 / (1.0 + 4.0 * glow));
    vec3 albedo = mix(colour.rgb, extra.rgb,
                      smoothstep(0.05, 1.0, depth * (1.0 + 1.2 * glow)) * (1.0 - 0.3 * halo));
    albedo *= mix(vec3(1.0), vec3(0.9, 0.62, 0.55), calm);
    veins *= (1.0 - 0.68 * calm) * smoothstep(0.0, 0.4, depth);
    albedo += pale * (0.26 * veins * (0.3 + 0.7 * sunlit) + 0.3 * foam);

    vec3 light =
        albedo * (sun.rgb * TO_SUN.z * (0.3 + 0.7 * sunlit) + sky_light(UP) + 0.6 * lamp_light(UP));
    light += glow * colour.rgb * (veins + 0.5 * halo * halo + foam);
    float cover =
        mix(colour.a * (1.0 - 0.65 * calm), 0.95, min(depth * (1.0 + 0.2 * calm) + foam, 1.0));
    result = vec4(developed(light, screen), 1.0) * cover * smoothstep(0.004, 0.025, depth);
}
