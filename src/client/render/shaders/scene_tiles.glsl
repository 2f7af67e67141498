// What the programs that paint a map into a chunk share. In all of them uv is the place in the
// world.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

const float STEP_RISE = 20.0; // the most between steps that belong to one flight
const float SHORE = 0.38;     // the natural_share() at which a pond's liquid begins

// Noise at four scales.
struct Wear {
    vec3 broad, middle, fine, grain;
};

Wear wear_at(vec2 at)
{
    return Wear(noise(at, 110.0, 1u), noise(at, 26.0, 3u), noise(at, 6.0, 4u), noise(at, 1.7, 5u));
}

Ground worn(vec3 albedo, Wear wear)
{
    return Ground(albedo, 0.9 * wear.middle.yz + 0.16 * wear.fine.yz, 0.0);
}

// Sinks a joint into the ground along each line of a grid.
void joint(inout Ground ground, vec2 at, float apart, float width, float darkness)
{
    vec2 off = (fract(at / apart + 0.5) - 0.5) * apart;
    vec2 gap = 1.0 - smoothstep(0.5 * width - 0.4, 0.5 * width + 0.4, abs(off));
    float seen = visible(2.0 * width);
    ground.albedo *= 1.0 - darkness * seen * max(gap.x, gap.y);
    ground.slope += 0.45 * seen * sign(off) * (1.0 - smoothstep(0.5 * width, 0.5 * width + 1.8, abs(off)));
}

// How much of the cells round a point are heaps and ponds: about 0.5 on their edges, with no
// corners. It is a cubic B-spline over a warped grid, from four filtered samples.
vec2 natural_share(vec2 at)
{
    vec2 bays = noise(at, 90.0, 50u).yz, coves = noise(at, 37.0, 51u).yz;
    at += 700.0 * bays + 190.0 * vec2(coves.y, -coves.x) + 5.0 * noise(at, 13.0, 52u).x;
    vec2 grid = at / CELL - 0.5, f = fract(grid), g = 1.0 - f;
    vec2 first = g * g * g / 6.0, last = f * f * f / 6.0;
    vec2 later = last + 2.0 / 3.0 - g * g * (1.0 - 0.5 * g);
    vec2 low = (grid - f + 0.5 - first / (1.0 - later)) * CELL,
         high = (grid - f + 1.5 + last / later) * CELL;
    vec2 beyond = outside_of(at, vec2(0.0), plan.xy * CELL) / (0.5 * CELL);
    return mix(mix(kinds_at(low), kinds_at(vec2(high.x, low.y)), later.x),
               mix(kinds_at(vec2(low.x, high.y)), kinds_at(high), later.x), later.y)
               .yz *
           max(1.0 - length(beyond), 0.0);
}

void lay(Ground ground, Wear wear, float cover)
{
    ground.albedo *= 1.0 + 0.1 * wear.fine.x + 0.12 * wear.grain.x;
    out_colour = vec4(to_srgb(max(ground.albedo, 0.0)), cover);
    out_surface = vec4(surface_of(ground), cover);
}

// For programs whose result multiplies the chunk. They also fill its spare channels: how much sun
// gets there, and 1 less the depth of any liquid.
void shade(float darkness, float shadow, float depth)
{
    out_colour = vec4(vec3(1.0 - darkness), 1.0 - shadow);
    out_surface = vec4(1.0, 1.0, 1.0, 1.0 - depth);
}
