// One md_speck for each point.

layout(location = 0) in vec2 speck_at;
layout(location = 1) in uint speck_look;

uniform vec4 setting; // x: pixels to a unit

const float ROOM = 2.5; // the point's side, in radii

void main()
{
    gl_Position = vec4(speck_at * view.xy + view.zw, 0.0, 1.0);
    gl_PointSize = max(ROOM * float(speck_look >> 24) * setting.x, 2.5);
    vec3 albedo = to_linear(vec3(uvec3(speck_look) >> uvec3(16, 8, 0) & 255u) / 255.0);
    // A sprite has dark flanks and an outline, so a bead of its colour would outshine it.
    vec3 light = 0.55 * albedo * (LIVING * (sun.rgb * TO_SUN.z + sky_light(UP)) + fill.rgb);
    uv = screen = gl_Position.xy * 0.5 + 0.5;
    axis = vec2(1.0, 0.0);
    colour = vec4(developed(light, screen), 1.0);
    extra = vec4(0.0);
}
