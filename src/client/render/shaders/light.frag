// Gathers point lights into a small map of their colour and direction, so that what they light
// costs the same however many there are. uv runs from -1 to 1.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_direction;

const float HEIGHT = 0.25; // of the radius

void main()
{
    float far = min(dot(uv, uv), 1.0);
    vec3 light = colour.rgb * (1.0 - far) * (1.0 - far) / (1.0 + 10.0 * far);
    vec3 toward = normalize(vec3(-uv, HEIGHT));
    light /= 1.0 + highest(light); // or a muzzle flash would bleach the one who fires
    float weight = highest(light);
    #if DIRECT
    light *= 0.3 + 0.9 * toward.z; // as lamp_light() would for level ground
#endif
    out_colour = vec4(light, weight);
    weight = sqrt(weight);
    out_direction = vec4(toward * 0.5 + 0.5, 1.0) * weight;
}
