// One md_quad for each instance.

layout(location = 0) in vec4 quad_place; // centre, axis
layout(location = 1) in vec4 quad_extent;
layout(location = 2) in vec4 quad_source;
layout(location = 3) in vec4 quad_colour;
layout(location = 4) in vec4 quad_extra;
layout(location = 5) in float quad_shadow;

uniform vec4 setting; // x: how far along its shadow to move each quad

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 world = quad_place.xy + turn(mix(quad_extent.xy, quad_extent.zw, corner), quad_place.zw);
    world += vec2(0.75, 1.0) * quad_shadow * setting.x;
    gl_Position = vec4(world * view.xy + view.zw, 0.0, 1.0);
    uv = mix(quad_source.xy, quad_source.zw, corner);
    screen = gl_Position.xy * 0.5 + 0.5;
    axis = quad_place.zw;
    colour = quad_colour;
    extra = quad_extra;
}
