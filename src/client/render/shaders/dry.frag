// Subtracted from a chunk of ground, to take extra.y off its wetness.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

void main()
{
    out_colour = vec4(0.0);
    out_surface = vec4(0.0, 0.0, extra.y, 0.0);
}
