// Gathers point lights into a small map of their colour and direction, so that what they light
// costs the same however many there are. uv runs from -1 to 1, and extra.x is the radius. extra.y
// is 1 for a beam along the quad's axis.

uniform sampler2D shadows; // g: where bodies stand
uniform vec4 setting;      // y: 1 if bodies cast shadows

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_direction;

const float HEIGHT = 0.25; // of the radius

// How much of the light gets to this point past walls, shut doors and heaps. It falls on their
// first few units.
float past_walls(vec2 at, vec2 to_light)
{
    const float LIT_DEPTH = 26.0, CLEARANCE = 10.0, MOST_STRIDES = 30.0;
    const float STRIDE = 22.0; // short enough never to step over a cell
    float away = max(length(to_light), 1.0), way = away - LIT_DEPTH - CLEARANCE, wall = 0.0;
    // Both ends are always sampled, or the strides would show as rings.
    float strides = clamp(ceil(way / STRIDE), 1.0, MOST_STRIDES);
    // With no walls there are no samples, which unlike a branch spares a software renderer too.
    for (float i = 0.0; i < (strides + 1.0) * plan.z * step(0.0, way); i++) {
        vec2 solids = kinds_at(at + to_light * (LIT_DEPTH + way * i / strides) / away).xy;
        wall = max(wall, max(solids.x, solids.y));
    }
    return 1.0 - smoothstep(0.4, 0.7, wall);
}

// How much of it bodies keep from the ground here. The ray climbs toward the light, so only its
// first part is low enough to be stopped, and whoever holds the light does not stop it.
float behind_bodies(vec2 to_light)
{
    const float SAMPLES = 12.0, LOW_PART = 0.42, SMALLEST_CASTER = 150.0;
    float away = length(to_light), hidden = 0.0;
    float samples = SAMPLES * setting.y * step(SMALLEST_CASTER, extra.x);
    for (float i = 0.5; i < samples; i++) {
        float along = LOW_PART * i / SAMPLES;
        float body = textureLod(shadows, screen + 0.5 * view.xy * to_light * along, 0.0).g;
        hidden = max(hidden, smoothstep(0.15, 0.6, body) * min(3.0 - 3.0 * i / SAMPLES, 1.0) *
                                 smoothstep(26.0, 44.0, away * (1.0 - along)));
    }
    return 0.9 * hidden;
}

void main()
{
    float far = min(dot(uv, uv), 1.0);
    vec2 off = turn(uv, axis), to_light = -off * extra.x;
    float beam = 1.0 - smoothstep(0.16, 0.55, abs(uv.y) / max(uv.x + 0.03, 0.001));
    vec3 light = colour.rgb * (1.0 - far) * (1.0 - far) *
                 mix(1.0 / (1.0 + 10.0 * far), beam * smoothstep(0.0, 0.08, uv.x), extra.y);
    vec3 toward = normalize(vec3(-off, HEIGHT + 0.35 * extra.y));
    light /= 1.0 + highest(light); // or a muzzle flash would bleach the one who fires
    light *= past_walls(world_of(screen), to_light);
    float weight = highest(light);
#if DIRECT
    out_colour = vec4(light * (0.4 + 0.75 * toward.z), weight); // as on level ground
    out_direction = vec4(0.0);
#else
    out_colour = vec4(light, weight);
    out_direction = vec4(toward.xy * 0.5 + 0.5, behind_bodies(to_light), 1.0) * sqrt(weight);
#endif
}
