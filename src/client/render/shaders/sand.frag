// Rippled dunes, which drift over a crust of salt that has heaved up along its cracks.

void main()
{
    vec2 at = uv;
    Land land = land_at(at);
    float salt = dryness_of(land) + 0.5 * land.broad.x + 0.1 * land.lumps.x;
    float crust = smoothstep(-0.06, 0.1, salt + 0.07 * land.grain.x + 0.05 * land.clods.x);

    Ground ground = Ground(mottled(land) * (1.0 + 0.06 * land.clods.x + 0.14 * land.grain.x),
                           16.0 * land.broad.yz + 3.0 * land.middle.yz + 0.1 * land.grain.yz, 0.0);
    vec3 dunes = noise(at * vec2(1.0, 0.55) + 40.0 * land.middle.x, 210.0, 9u);
    ground.slope -= 62.0 * clamp(30.0 * dunes.x, -1.0, 1.0) * dunes.yz * vec2(1.0, 0.55);
    ripple(ground, at, land, 11.0, 0.13 * smoothstep(-0.05, 0.2, -salt) * (0.8 + land.middle.x));

    Plate plate = plate_at(at + 7.0 * land.lumps.x + 2.2 * vec2(land.clods.x, -land.clods.x), 52.0);
    float ridge = (1.0 - smoothstep(0.4, 3.4, plate.gap + 2.0 * land.clods.x)) * visible(5.0);
    vec3 pan = mix(dust, stone, 0.5 + 0.2 * plate.roll + 0.3 * land.middle.x + 0.4 * ridge);
    pan *= 1.0 + 0.1 * land.grain.x + 0.06 * land.clods.x -
           0.3 * (1.0 - smoothstep(0.1, 0.6, plate.gap)) * visible(2.0);
    crust = max(crust, ridge * smoothstep(-0.16, 0.0, salt));
    ground.albedo = mix(ground.albedo, pan, crust);
    ground.slope = mix(ground.slope,
                       0.32 * plate.across * ridge + 0.3 * land.clods.yz + 0.14 * land.grain.yz, crust);

    rut(ground, at, land, 0.7);
    pebbles(ground, at, stoniness_of(land) * (1.0 - crust));
    tuft(ground, at, 0.5 * smoothstep(-0.1, 0.15, growth_of(land)) * (1.0 - crust), 40u);
    lay(ground, at, land);
}
