// An unlit sprite over the finished picture. `colour` is sRGB.

uniform sampler2D albedo_atlas;

out vec4 result;

void main()
{
    result = texture(albedo_atlas, uv) * vec4(colour.rgb, 1.0) * colour.a;
}
