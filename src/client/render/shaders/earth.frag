// Dirt that has dried into plates, and patches of turf.

void main()
{
    vec2 at = uv;
    Land land = land_at(at);
    Ground ground = Ground(mottled(land) * (1.0 + 0.14 * land.clods.x + 0.16 * land.grain.x),
                           10.0 * land.middle.yz + 3.6 * land.lumps.yz + 0.8 * land.clods.yz +
                               0.24 * land.grain.yz,
                           0.0);
    float growth = growth_of(land);
    float green = smoothstep(-0.14, 0.16, growth + 0.2 * land.clods.x + 0.16 * land.grain.x);
    crack(ground, wandering(at, land),
          smoothstep(-0.1, 0.15, dryness_of(land)) * (1.0 - green) * (0.8 + land.lumps.x));

    vec3 turf = grass * (1.0 + 0.35 * land.middle.x + 0.3 * land.lumps.x + 0.3 * land.clods.x +
                         0.6 * land.grain.x);
    ground.albedo = mix(ground.albedo, turf, 0.86 * green);
    ground.slope += 0.25 * green * land.grain.yz;
    rut(ground, at, land, 1.0 - green);
    pebbles(ground, at, stoniness_of(land) * (1.0 - 0.6 * green));
    float grassy = smoothstep(-0.16, 0.15, growth);
    tuft(ground, at, 0.6 * grassy, 40u);
    tuft(ground, at + vec2(13.0, 9.0), 0.5 * grassy, 42u);
    lay(ground, at, land);
}
