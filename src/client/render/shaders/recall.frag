// Starts a chunk's marks from the stains of the whole world, whose time is up.

uniform sampler2D first;

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_time;

void main()
{
    out_colour = texture(first, uv);
    out_time = vec4(0.0);
}
