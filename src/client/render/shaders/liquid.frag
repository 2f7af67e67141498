// Liquid over a chunk of ground. `colour` is that of the shallows, and how much of the bed they
// hide. `extra` is the colours of the deeps and of scum, each as 0xRRGGBB; how much scum there is;
// and how strongly it glows. uv.x is 1 in a pond, which is calmer and shelves gently.

uniform sampler2D first, second; // the chunk, as in ground.frag
uniform sampler2D waves;
uniform vec4 chunk; // from the world to the chunk's textures: a scale, then an offset

out vec4 result;

const vec2 ASKEW = vec2(0.8, 0.6);

vec3 unpacked(float colour_)
{
    return to_linear(vec3(ivec3(colour_) >> ivec3(16, 8, 0) & 255) / 255.0);
}

// Two webs of light that slide over each other, bent by the waves.
float caustics(vec2 at, vec2 slope, float now)
{
    float coarse = texture(waves, (at + 7.0 * slope) / 215.0 + vec2(0.012, 0.007) * now).r;
#if DIRECT
    return 1.1 * coarse;
#else
    float fine = texture(waves, turn(at - 5.0 * slope, ASKEW) / 125.0 - vec2(0.004, 0.02) * now).r;
    return 0.7 * coarse + 0.4 * fine + 2.0 * coarse * fine;
#endif
}

void main()
{
    vec2 at = world_of(screen), own = at * chunk.xy + chunk.zw;
    float depth = 1.0 - texture(second, own).a, sunlit = texture(first, own).a * (1.0 - overcast());
    float glow = extra.w, calm = uv.x / (1.0 + 4.0 * glow), now = plan.w / (1.0 + 1.5 * glow);
    vec4 drift = texture(waves, turn(at, ASKEW) / 340.0 + vec2(0.002, 0.001) * now);
    vec4 swell = texture(waves, at / 190.0 - vec2(0.035, 0.022) * now);
    vec2 slope = (swell.gb + drift.gb - 1.0) * 1.6;
    float clear = 1.0 - colour.a, deep = smoothstep(0.0, 1.0, depth * (1.0 + 1.2 * glow - calm * (1.1 - 1.8 * drift.a)));
    float veins = caustics(at, slope, now) * smoothstep(0.0, 0.3, depth) * (0.4 + 1.2 * swell.a);

    float lap = 0.07 + 0.05 * slope.x + 0.02 * abs(fract(0.25 * now + 3.0 * drift.a) * 4.0 - 2.0);
    lap = max(lap, 0.001); // smoothstep() is undefined unless its edges rise
    float foam = (1.0 - smoothstep(0.3 * lap, lap, depth * (1.0 + 0.4 * calm))) *
                 (1.0 - calm * (1.25 - 1.3 * swell.a));
    vec3 pale = mix(colour.rgb / highest(colour.rgb + 0.001), vec3(1.0), 0.45 / (1.0 + 4.0 * glow));
    vec3 albedo = mix(colour.rgb * (1.0 - 0.3 * calm), unpacked(extra.x), deep);
    albedo *= 1.0 + dot(slope, vec2(0.16, 0.22));
    albedo += pale * (0.62 * clear * veins * (0.25 + 0.75 * sunlit) * (1.0 - 0.65 * calm * deep) +
                      0.26 * foam);

    // Scum gathers toward the shore, and is broken by the web. What glows keeps its outline clear.
    float thickness = drift.a + extra.z - 0.95 - 0.35 * drift.r -
                      mix(0.22 * depth, max(0.4 - 1.6 * depth, 0.0), min(glow, 1.0));
    float scum = smoothstep(0.0, 0.03, thickness) * step(0.001, extra.z);
    albedo *= 1.0 - 0.35 * smoothstep(-0.06, 0.0, thickness) * step(0.001, extra.z);
    albedo = mix(albedo, unpacked(extra.y) * (1.3 + 0.8 * thickness - 0.4 * drift.g - 0.5 * drift.b), scum);

    vec3 daylight = sun.rgb * TO_SUN.z * (0.3 + 0.7 * sunlit) + sky_light(UP);
    vec3 normal = normal_of(0.42 * slope);
    // The sky shows on the waves' far sides, and the sun sparkles where they are steepest.
    float tilt = dot(slope, vec2(-0.6, -0.8));
    vec3 gleam = 1.6 * ambient.rgb * smoothstep(0.1, 0.7, tilt) +
                 sun.rgb * sunlit * 6.0 * smoothstep(0.45, 0.8, tilt) * veins;
#if DIRECT
    vec3 light = albedo * (daylight + 0.8 * lamp_light(UP));
#else
    Lamps lamps = lamps_here();
    vec3 light = albedo * (daylight + 0.8 * lamp_light(lamps, UP));
    gleam += 2.0 * lamp_glint(lamps, normal, 1.4);
#endif
    light += (0.07 * gleam / (1.0 + 4.0 * glow) +
              glow * colour.rgb * (0.2 + 1.5 * veins + 0.5 * swell.a * swell.a + 0.5 * foam)) *
             (1.0 - scum);
    float cover = mix(colour.a * (1.0 - 0.8 * calm), 1.0 - 0.2 * clear, min(1.3 * depth + foam, 1.0));
    result = vec4(developed(light, screen), 1.0) * max(cover, scum) * smoothstep(0.004, 0.02, depth);
}
