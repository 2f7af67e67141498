// A sprite's blurred silhouette, into the shadow mask or straight onto the picture.

uniform sampler2D albedo_atlas;
uniform vec4 setting; // y: mipmap level; z: its strength as a sun shadow; w: as a contact shadow

out vec4 result;

void main()
{
#if DIRECT
    result = vec4(0.0, 0.004, 0.02, 1.0) * texture(albedo_atlas, uv).a * colour.a * setting.z;
#else
    result = vec4(setting.zw, 0.0, 0.0) * textureLod(albedo_atlas, uv, setting.y).a * colour.a;
#endif
}
