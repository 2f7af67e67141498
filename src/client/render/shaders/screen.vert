// One triangle that covers the target.

void main()
{
    uv = screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
    axis = vec2(1.0, 0.0);
    colour = extra = vec4(0.0);
}
