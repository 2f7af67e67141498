// Makes the tile that liquids and clouds are drawn from: a web of light, the slope of waves, and
// soft noise. It repeats in both directions.

out vec4 result;

vec2 slope_at(vec2 at)
{
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 24; i++) {
        vec4 roll = dice(vec2(i, 0), 1u);
        float angle = 2.4 * float(i), crests = 2.5 + 0.55 * float(i);
        vec2 wave = round(crests * vec2(cos(angle), sin(angle)));
        slope += wave / pow(crests, 1.5) * cos(TAU * (dot(wave, at) + roll.x));
    }
    return 0.35 * slope;
}

// The edges of a Voronoi diagram, brightest where they meet.
float web(vec2 at)
{
    const float CELLS = 8.0;
    at *= CELLS;
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0;
        float away = distance(cell + 0.1 + 0.8 * dice(mod(cell, CELLS), 2u).xy, at);
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return exp((nearest.x - nearest.y) * 10.0) * (0.25 + 1.3 * nearest.x * nearest.x);
}

float octave(vec2 at, float cells)
{
    vec2 cell = floor(at * cells), eased = smoothstep(0.0, 1.0, fract(at * cells));
    vec2 low = mod(cell, cells), high = mod(cell + 1.0, cells);
    uint layer = uint(cells);
    return mix(mix(dice(low, layer).x, dice(vec2(high.x, low.y), layer).x, eased.x),
               mix(dice(vec2(low.x, high.y), layer).x, dice(high, layer).x, eased.x), eased.y);
}

void main()
{
    vec2 slope = slope_at(uv), bent = uv + 0.012 * slope;
    float soft = 0.48 * octave(bent, 5.0) + 0.27 * octave(bent, 11.0) + 0.16 * octave(uv, 23.0) +
                 0.09 * octave(uv, 53.0);
    result = vec4(web(bent), slope * 0.5 + 0.5, soft);
}
