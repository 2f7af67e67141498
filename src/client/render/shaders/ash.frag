// Tilted plates of cooled lava under drifts of ash. Where things would grow, its cracks glow.

void main()
{
    vec2 at = uv;
    Land land = land_at(at);
    Plate plate = plate_at(wandering(at, land), 46.0);
    float rock = smoothstep(-0.12, 0.1, dryness_of(land) + 0.5 * land.meadow + 0.14 * land.clods.x);
    float seam = (1.0 - smoothstep(0.3, 1.7, plate.gap + 1.4 * land.lumps.x)) * visible(3.0);
    float shoulder = (1.0 - smoothstep(1.0, 5.0, plate.gap)) * visible(5.0);

    Ground ground = Ground(dust * (1.0 + 0.3 * land.broad.x + 0.2 * land.middle.x + 0.2 * land.grain.x),
                           9.0 * land.middle.yz + 2.0 * land.lumps.yz + 0.2 * land.grain.yz, 0.0);
    ripple(ground, at, land, 17.0, 0.09 * (0.6 + land.middle.x));
    Ground lava = Ground(dirt * (0.8 + 0.45 * plate.roll + 0.3 * land.clods.x + 0.3 * land.grain.x),
                         0.22 * (fract(plate.roll * vec2(7.0, 23.0)) - 0.5) + 2.5 * land.lumps.yz +
                             1.1 * land.clods.yz + 0.3 * land.grain.yz - 0.45 * plate.across * shoulder,
                         -0.35);
    ground = Ground(mix(ground.albedo, lava.albedo * (1.0 - 0.75 * seam), rock),
                    mix(ground.slope, lava.slope, rock), lava.shine * rock * (1.0 - shoulder));
    rut(ground, at, land, 1.0 - rock);

    float heat = rock * smoothstep(-0.1, 0.3, growth_of(land) + 0.3 * land.lumps.x);
    float embers = heat * (seam + 0.08 * shoulder + 0.1 * (1.0 - visible(3.0)));
    ground.albedo = mix(ground.albedo, grass, min(embers, 1.0));
    ground.shine = mix(ground.shine, 0.34 * heat * heat, smoothstep(0.0, 0.1, embers));
    pebbles(ground, at, stoniness_of(land));
    lay(ground, at, land);
}
