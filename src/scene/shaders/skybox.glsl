// Shows a skybox: SkyboxUniforms in passes/skybox.c.
#define FORWARD parameters[3].xyz
#define INTENSITY parameters[3].w
#define RIGHT parameters[4].xyz
#define OPACITY parameters[4].w
#define UP parameters[5].xyz
#define LEVEL parameters[5].w
#define TURN parameters[6].xy

uniform samplerCube specularMap;
in vec2 fragTexCoord;
out vec4 finalColor;

// Four lookups half a texel apart hide the creases that one would show.
vec3 blurred_sky(vec3 direction) {
    float reach = 0.7 * exp2(LEVEL) / float(textureSize(specularMap, 0).x);
    vec3 x = normalize(RIGHT) * reach, y = normalize(UP) * reach, sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 near = direction + (i % 2 == 0 ? x : -x) + (i < 2 ? y : -y);
        sum += textureLod(specularMap, into_sky(near, TURN), LEVEL).rgb;
    }
    return sum / 4.0;
}

void main() {
    vec3 direction = normalize(FORWARD + RIGHT * (2.0 * fragTexCoord.x - 1.0) + UP * (1.0 - 2.0 * fragTexCoord.y));
    vec3 light = LEVEL > 0.0 ? blurred_sky(direction) : sky_light(into_sky(direction, TURN));
    finalColor = vec4(min(light * INTENSITY, BRIGHTEST), 1.0) * OPACITY;
}
