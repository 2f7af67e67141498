// Gathers point lights into a small map of their colour and direction, so that what they light
// costs the same however many there are. uv runs from -1 to 1, and extra.x is the radius.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_direction;

const float HEIGHT = 0.25; // of the radius

// How much of the light gets to this point past the walls. It falls on their first few units.
float past_walls()
{
    const float LIT_DEPTH = 22.0;
    const float SAMPLES = DIRECT == 1 ? 5.0 : 9.0;
    vec2 to_light = -uv * extra.x, at = world_of(screen);
    float start = min(LIT_DEPTH / max(length(to_light), 1.0), 1.0), wall = 0.0;
    // With no walls there are no samples, which unlike a branch spares a software renderer too.
    for (float i = 0.0; i < SAMPLES * plan.z; i++)
        wall = max(wall, kinds_at(at + to_light * mix(start, 1.0, i / SAMPLES)).x);
    return 1.0 - smoothstep(0.4, 0.7, wall);
}

void main()
{
    float far = min(dot(uv, uv), 1.0);
    vec3 light = colour.rgb * (1.0 - far) * (1.0 - far) / (1.0 + 10.0 * far);
    vec3 toward = normalize(vec3(-uv, HEIGHT));
    light /= 1.0 + highest(light); // or a muzzle flash would bleach the one who fires
    light *= past_walls();
    float weight = highest(light);
#if DIRECT
    light *= 0.3 + 0.9 * toward.z; // as lamp_light() would for level ground
#endif
    out_colour = vec4(light, weight);
    weight = sqrt(weight);
    out_direction = vec4(toward * 0.5 + 0.5, 1.0) * weight;
}
