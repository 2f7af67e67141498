// One direction of a Gaussian blur of 1.5 steps, of whatever is brighter than a threshold.

uniform sampler2D first;
uniform vec4 setting; // xy: a step; z: the threshold

out vec4 result;

void main()
{
    const float WEIGHTS[4] = float[](0.271, 0.217, 0.111, 0.037);
    vec3 sum = vec3(0.0);
    for (int i = -3; i <= 3; i++) {
        vec3 light = texture(first, uv + float(i) * setting.xy).rgb;
        sum += WEIGHTS[abs(i)] * clamp(light - setting.z, 0.0, 16.0);
    }
    result = vec4(sum, 1.0);
}
