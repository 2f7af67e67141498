// The parts of a map that move or shine (frame_places.c). uv is in units from the middle of the
// part. `extra` is half its size, its state and its kind. What colour.a means is told by each kind.

out vec4 result;

const int DOOR_ACROSS = 0, DOOR_ALONG = 1, LIFT = 2, SWITCH = 3, PAD = 4, LAMP = 5, PADLOCK = 6;
const vec3 STEEL = vec3(0.2, 0.24, 0.29), IRON = vec3(0.035, 0.04, 0.052);

struct Part {
    vec3 albedo, glow;
    float cover;
};

// 1 inside a boundary and 0 outside it, from the signed distance.
float inside(float beyond)
{
    return 1.0 - smoothstep(-0.5, 0.5, beyond);
}

float beyond_box(vec2 at, vec2 half_size)
{
    vec2 off = abs(at) - half_size;
    return length(max(off, 0.0)) + min(max(off.x, off.y), 0.0);
}

vec3 hazard(vec2 at)
{
    float band = inside((abs(fract((at.x + at.y) / 16.0) - 0.5) - 0.25) * 11.0);
    return mix(vec3(0.015), vec3(0.62, 0.42, 0.02), band);
}

// Brighter along the edges that face the sun, and darker along the others.
float bevel(vec2 at, vec2 half_size)
{
    vec2 rim = sign(at) * (1.0 - smoothstep(1.0, 2.2, half_size - abs(at)));
    return 1.0 - 0.45 * clamp(rim.x + rim.y, -1.0, 1.0);
}

// Two leaves that slide apart along x. colour.a is 1 if it has a plaque for a glyph.
Part door(vec2 at, vec2 half_size, float openness, float face)
{
    float track = inside(abs(abs(at.y) - 0.45 * half_size.y) - 1.2);
    Part sill = Part(mix(0.5 * STEEL, IRON, track) * bevel(at, half_size), vec3(0.0), 1.0);
    sill.glow =
        0.5 * colour.rgb * inside(beyond_box(vec2(mod(at.x, 20.0) - 10.0, at.y), vec2(4.0, 0.7)));

    vec2 own = vec2(abs(at.x) - openness * (half_size.x - 3.0), at.y + 0.5 * face);
    float depth = half_size.y - 0.5 * face;
    vec3 paint = mix(0.6 * STEEL, 0.32 * colour.rgb, mix(0.25, 0.8, colour.a));
    Part leaf =
        Part(paint * (0.85 - 0.3 * own.y / depth) * bevel(own, vec2(1e3, depth)), vec3(0.0), 1.0);
    leaf.albedo *= 0.3 + 0.7 * smoothstep(0.3, 1.4, own.x);
    float start = 6.0 + 14.0 * colour.a, end = half_size.x - 6.0;
    float bar = beyond_box(own - vec2(0.5 * (start + end), -2.0 * sign(face)),
                           vec2(0.5 * (end - start), 1.6));
    leaf.glow = (colour.rgb + 0.2) * (1.5 * inside(bar) + 0.25 * exp(-0.3 * max(bar, 0.0)));
    float plaque = beyond_box(own, vec2(12.0, 9.0)) - 2.5;
    leaf.albedo = mix(leaf.albedo, IRON, colour.a * inside(plaque));
    leaf.glow += colour.a * (colour.rgb + 0.15) * 1.3 * inside(abs(plaque) - 0.7);

    float down = (own.y - depth) / max(face, 1.0);
    float striped = face > 0.0 ? inside(depth + 2.5 - own.y) : inside(depth - 5.0 - abs(own.y));
    leaf.albedo *= face > 0.0 && down > 0.0 ? 0.5 : 1.0;
    leaf.albedo =
        mix(leaf.albedo, hazard(vec2(sign(at.x) * own.x, own.y)) * (1.0 - 0.5 * max(down, 0.0)),
            striped);

    float shut = inside(-own.x - 0.5);
    sill.albedo *= 0.45 + 0.55 * smoothstep(0.0, 10.0, -own.x);
    return Part(mix(sill.albedo, leaf.albedo, shut), mix(sill.glow, leaf.glow, shut), 1.0);
}

// `way` is 1 if it goes up next and -1 if down. colour.a is the depth of its south face.
Part lift(vec2 at, vec2 half_size, float way)
{
    float face = 0.75 * colour.a;
    vec2 own = at + vec2(0.0, 0.5 * face), top = half_size - vec2(0.0, 0.5 * face);
    float rim = beyond_box(own, top), down = (own.y - top.y) / max(face, 1.0);
    if (down > 0.0) {
        float ram = 1.0 - smoothstep(2.0, 5.0, abs(abs(at.x) - 0.5 * half_size.x));
        return Part(mix(IRON, 2.2 * STEEL, ram) * (1.0 - 0.5 * down), vec3(0.0), 1.0);
    }
    float border = min(8.0, 0.25 * top.y);
    vec3 albedo = STEEL * (0.6 + 0.4 * smoothstep(0.0, 5.0, -rim - border));
    // Plates with a seam round each and a tread across, or a large deck would be a blank.
    const float HALF_PLATE = 40.0;
    vec2 on_plate = mod(own + top, 2.0 * HALF_PLATE) - HALF_PLATE;
    vec2 stud = mod(on_plate, 10.0) - 5.0;
    albedo *= 0.5 + 0.35 * inside(beyond_box(on_plate, vec2(HALF_PLATE - 1.2)));
    albedo *= 1.0 + 0.25 * inside(max(abs(stud.x + stud.y) - 1.0, abs(stud.x - stud.y) - 4.0));
    albedo = mix(hazard(own), albedo, inside(rim + border)) * bevel(own, top);

    float size = min(0.36 * min(top.x, top.y), HALF_PLATE), slant = way * own.y - abs(own.x) + 0.5 * size;
    float arrow = max(abs(abs(slant) - 0.42 * size) - 0.2 * size, abs(own.x) - size);
    float beat = 1.0 + 0.3 * sin(5.0 * plan.w + 1.2 * sign(slant));
    return Part(albedo,
                colour.rgb * beat * (1.1 * inside(arrow) + 0.2 * exp(-0.25 * max(arrow, 0.0))),
                1.0);
}

// A panel with a lever, which is down if `thrown` is 1.
Part lever(vec2 at, vec2 half_size, float thrown)
{
    float rim = beyond_box(at, half_size - 3.5) - 2.5;
    vec3 albedo = mix(hazard(2.0 * at), IRON, inside(rim + 3.5)) * bevel(at, half_size - 1.0);
    albedo = mix(albedo, STEEL, inside(beyond_box(at, vec2(1.2, 7.0))));
    float handle = beyond_box(at - vec2(0.0, 9.0 * thrown - 4.5), vec2(5.0, 1.0)) - 2.0;
    return Part(albedo, colour.rgb * (2.2 * inside(handle) + 0.4 * exp(-0.35 * max(handle, 0.0))),
                inside(rim));
}

// A place marked out on the floor.
Part pad(vec2 at, vec2 half_size)
{
    float rim = beyond_box(at, half_size - 8.0) - 4.0;
    float wave = smoothstep(0.6, 1.0, fract(-rim / 22.0 - 0.7 * plan.w)) * exp(rim / 14.0);
    return Part(IRON, colour.rgb * (1.4 * inside(abs(rim + 1.5) - 1.3) + 0.45 * wave + 0.05),
                0.85 * inside(rim));
}

Part lamp(vec2 at, vec2 half_size)
{
    float tube = beyond_box(at, vec2(10.0, 1.2)) - 1.0;
    float haze = pow(max(1.0 - length(at / half_size), 0.0), 1.5);
    return Part(IRON, mix(1.2 * colour.rgb, 2.0 * colour.rgb + 1.5, inside(tube)),
                max(inside(tube), 0.7 * haze));
}

// On a dark disc, whose red rim brightens with `beat`.
Part padlock(vec2 at, vec2 half_size, float beat)
{
    at *= 22.0 / half_size;
    float body = beyond_box(at - vec2(0.0, 4.0), vec2(7.5, 5.0)) - 2.0;
    float keyhole = min(length(at - vec2(0.0, 2.6)) - 2.2, beyond_box(at - vec2(0.0, 5.6), vec2(1.0, 2.6)));
    float shackle = max(abs(length(vec2(at.x, min(at.y + 6.5, 0.0))) - 5.2) - 1.5, at.y + 3.0);
    float rim = length(at) - 21.0;
    vec3 glow = (colour.rgb + 0.12) * inside(max(body, -keyhole)) + 0.8 * inside(shackle) +
                vec3(1.0, 0.07, 0.03) * (0.6 + beat) * inside(abs(rim + 2.2) - 1.2);
    return Part(0.3 * IRON, glow, inside(rim));
}

void main()
{
    int kind = int(extra.w);
    vec2 half_size = extra.xy;
    bool along = kind == DOOR_ALONG;
    Part part = lamp(uv, half_size);
    if (kind == DOOR_ACROSS || along)
        part =
            door(along ? uv.yx : uv, along ? half_size.yx : half_size, extra.z, along ? 0.0 : 12.0);
    else if (kind == LIFT)
        part = lift(uv, half_size, extra.z);
    else if (kind == SWITCH)
        part = lever(uv, half_size, extra.z);
    else if (kind == PAD)
        part = pad(uv, half_size);
    else if (kind == PADLOCK)
        part = padlock(uv, half_size, extra.z);
    vec3 light = part.albedo * (sun.rgb * TO_SUN.z + sky_light(UP) + lamp_light(UP)) + part.glow;
    result = vec4(developed(light, screen), 1.0) * part.cover;
}
