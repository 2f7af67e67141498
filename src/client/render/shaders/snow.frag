// Drifts, scoured here to black ice and there to dead grass.

void main()
{
    vec2 at = uv;
    Land land = land_at(at);
    vec3 drifts = noise(turn(at, vec2(0.83, -0.56)) * vec2(0.3, 1.0) + 30.0 * land.middle.x, 34.0, 0u);
    Ground ground = Ground(mix(mottled(land), dust, 0.7) * (1.0 + 0.07 * land.grain.x),
                           26.0 * land.broad.yz + 8.0 * land.middle.yz + 1.1 * land.lumps.yz +
                               0.16 * land.clods.yz + 0.1 * land.grain.yz +
                               5.0 * turn(drifts.yz * vec2(0.3, 1.0), vec2(0.83, 0.56)),
                           -0.25);
    ripple(ground, at, land, 13.0, 0.07 * smoothstep(0.0, 0.3, land.middle.x - land.meadow));
    rut(ground, at, land, 0.7);

    float scoured = dryness_of(land) + 0.22 * drifts.x + 0.04 * land.clods.x;
    float icy = smoothstep(-0.02, 0.1, scoured);
    Plate plate = plate_at(at + 9.0 * land.lumps.x, 74.0), chip = plate_at(wandering(at, land), 27.0);
    float flaws = (1.0 - smoothstep(0.2, 1.1, plate.gap)) + 0.3 * (1.0 - smoothstep(0.0, 9.0, plate.gap)) +
                  0.4 * (1.0 - smoothstep(0.1, 0.8, chip.gap)) * smoothstep(-0.1, 0.2, land.middle.x);
    vec3 ice = mix(dirt * (0.8 + 0.3 * plate.roll + 0.3 * land.middle.x), dust,
                   0.34 * flaws * visible(3.0) + 0.3 * smoothstep(0.05, 0.45, drifts.x + 0.2 * land.grain.x));
    ground = Ground(mix(ground.albedo, ice, icy), ground.slope * (1.0 - 0.85 * icy),
                    mix(ground.shine, -0.8, icy));

    float growth = growth_of(land) - icy;
    float bare = smoothstep(0.02, 0.3, growth + 0.3 * land.clods.x + 0.25 * land.grain.x + 0.2 * drifts.x);
    ground.albedo = mix(ground.albedo, grass * (0.8 + 0.6 * land.grain.x), 0.7 * bare);
    pebbles(ground, at, stoniness_of(land) * smoothstep(-0.2, 0.1, growth) - icy);
    tuft(ground, at, 0.6 * smoothstep(-0.14, 0.15, growth), 40u);
    lay(ground, at, land);
}
