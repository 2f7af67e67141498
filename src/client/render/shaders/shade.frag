// Gathers into a small map what keeps the sun off bodies: clouds, and a chunk's own shadows.

uniform sampler2D first, waves;

out vec4 result;

void main()
{
    vec2 at = world_of(screen) - vec2(17.0, 6.0) * plan.w;
    float cloud = smoothstep(0.47, 0.66, textureLod(waves, at / 3900.0, 0.0).a);
    result = vec4(sun.w * cloud, 0.0, 0.0, 1.0 - texture(first, uv).a);
}
