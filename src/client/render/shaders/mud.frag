// Wet mud with roots across it, between puddles and hummocks of moss and sedge.

void main()
{
    vec2 at = uv;
    Land land = land_at(at);
    Ground ground = Ground(mottled(land) * (1.0 + 0.25 * land.clods.x + 0.16 * land.grain.x),
                           8.0 * land.middle.yz + 5.0 * land.lumps.yz + 1.0 * land.clods.yz, -0.4);
    float growth = growth_of(land) + 0.25 * land.lumps.x;
    float green = smoothstep(-0.08, 0.1, growth + 0.2 * land.clods.x + 0.12 * land.grain.x);
    vec3 moss = grass * (1.0 + 0.4 * land.middle.x + 0.6 * land.lumps.x + 0.35 * land.clods.x +
                         0.5 * land.grain.x);
    ground = Ground(mix(ground.albedo, moss, green), ground.slope + 0.3 * green * land.grain.yz,
                    ground.shine * (1.0 - green));
    rut(ground, at, land, 1.0 - green);

    float sunken = dryness_of(land) + 0.5 * land.middle.x + 0.3 * land.lumps.x + 0.04 * land.clods.x -
                   1.5 * max(growth + 0.05, 0.0);
    float puddle = smoothstep(0.0, 0.025, sunken);
    ground.albedo *= 1.0 - 0.45 * smoothstep(-0.14, 0.0, sunken);
    ground = Ground(mix(ground.albedo, 0.35 * dirt + 0.2 * stone * vec3(0.5, 0.85, 1.1) * (1.0 + land.middle.x), puddle),
                    mix(ground.slope, 0.7 * land.lumps.yz, puddle), mix(ground.shine, -0.9, puddle));

    // A root lies along a contour of some noise.
    vec3 course = noise(at + 16.0 * land.lumps.x, 120.0, 10u);
    float steepness = max(length(course.yz), 0.002), aside = course.x / steepness;
    float girth = 3.4 * smoothstep(0.0, 0.35, land.middle.x - 0.5 * land.broad.x) * visible(4.0);
    float root = 1.0 - smoothstep(girth - 0.9, girth, abs(aside));
    ground.albedo *= 1.0 - 0.13 * girth * (1.0 - smoothstep(girth, 2.0 * girth + 1.0, abs(aside)));
    ground = Ground(mix(ground.albedo, dust * (1.1 + 0.5 * land.grain.x), root),
                    mix(ground.slope, -course.yz / steepness * aside / (girth + 0.1), root),
                    ground.shine * (1.0 - root));

    pebbles(ground, at, stoniness_of(land) * (1.0 - green) - puddle);
    float grassy = smoothstep(-0.2, 0.1, growth);
    tuft(ground, at, 0.1 + 0.6 * grassy, 40u);
    tuft(ground, 0.6 * at + vec2(13.0, 9.0), 0.45 * grassy, 42u);
    lay(ground, at, land);
}
