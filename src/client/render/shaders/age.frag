// Subtracted from a chunk's marks, to take extra.x off their times.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_time;

void main()
{
    out_colour = vec4(0.0);
    out_time = extra.xxxx;
}
