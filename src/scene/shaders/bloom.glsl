// One step down, or up, the pyramid of ever smaller pictures (Jimenez 2014).
uniform sampler2D texture0;
uniform vec4 parameters[1];
#define STEP int(parameters[0].x)  // the first step down, a later one, or a step up
#define SHARE parameters[0].y      // of the smaller picture, on the way up
#define EXPOSURE parameters[0].z

in vec2 fragTexCoord;
out vec4 finalColor;

void main() {
    vec2 reach = (STEP == 2 ? 1.0 : 1.5) / vec2(textureSize(texture0, 0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 at = vec2(i % 3 - 1, i / 3 - 1);
        vec3 light = clamp(textureLod(texture0, fragTexCoord + at * reach, 0.0).rgb, 0.0, BRIGHTEST);
        float weight = (2.0 - abs(at.x)) * (2.0 - abs(at.y));
        // One very bright pixel, which comes and goes as things move, must not make a whole halo flicker.
        if (STEP == 0) weight /= 1.0 + luminance(light) * EXPOSURE / 16.0;
        sum += vec4(light, 1.0) * weight;
    }
    finalColor = vec4(sum.rgb / sum.a, 1.0) * SHARE;
}
