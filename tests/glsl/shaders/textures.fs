#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

uniform sampler2D texture0;
layout(binding = 0) uniform sampler2D both[2];
layout(binding = 2) uniform samplerCube sky;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(binding = 3) uniform sampler2D depth;
struct Layer { float weight; sampler2D image; };
uniform Layer layers[2];

vec4 fetch(sampler2D image, vec2 uv) { return texture(image, uv); }
vec4 relay(sampler2D image) { return fetch(image, vec2(0.4, 0.6)); }
vec4 pick(sampler2D images[2], int index) { return relay(images[index]); }
vec4 weigh(Layer layer) { return relay(layer.image) + layer.weight; }

void main() {
    float one = gl_FragCoord.w;
    int i = int(one);
    vec2 uv = vec2(0.375, 0.625) * one;
    show(texture(texture0, uv + 1));  // = 1 2 9 1
    show(textureOffset(texture0, uv, ivec2(1, -2)));  // = 2 0 2 1
    show(textureProj(texture0, vec3(2 * uv, 2)) + textureProj(texture0, vec4(4 * uv, 9, 4)));  // = 2 4 18 2
    show(vec4(textureLod(texture0, uv, one).x, textureProjLod(texture0, vec3(uv, 1), 2.0).x, textureLodOffset(texture0, uv, 0.0, ivec2(2)).xy));  // = 100 200 3 0
    show(textureGrad(texture0, uv, vec2(0.5, 0), vec2(0, 0.5)));  // = 100
    show(texture(texture0, gl_FragCoord.xy / 4, 2.0));  // = 200
    show(vec4(texelFetch(texture0, ivec2(3, i), 0).xy, texelFetch(texture0, ivec2(0), i).x, texelFetchOffset(texture0, ivec2(i), 0, ivec2(1)).z));  // = 3 1 100 10
    show(vec4(textureSize(texture0, i), textureSize(sky, 0).x, textureQueryLevels(texture0)));  // = 2 2 1 3
    show(textureGather(texture0, vec2(0.5 * one), 2));  // = 9 10 6 5
    show(textureGatherOffset(texture0, vec2(0.5), ivec2(i, 0), 2));  // = 10 11 7 6
    show(textureGatherOffsets(texture0, vec2(0.5 * one), ivec2[](ivec2(0), ivec2(1, 0), ivec2(0, 2), ivec2(-1)), 2));  // = 5 6 13 0
    show(vec4(textureQueryLod(texture0, gl_FragCoord.xy / 2), textureQueryLod(texture0, gl_FragCoord.xy * 4)));  // = 1 1 2 4

    show(relay(texture0) + relay(both[1]));  // = 11 22 39 41
    show(pick(both, i));  // = 10 20 30 40
    show(relay(both[i - 1]) + weigh(layers[i]));  // = 2 4 18 2
    vec4 sum = vec4(0);
    for (int k = 0; k < 2 * i; k++)
        if (gl_FragCoord.x > 0) sum += texture(both[k], uv);
    show(sum);  // = 11 22 39 41
    show(255 * vec4(texture(sky, vec3(one, 0, 0)).x, texture(sky, vec3(0, -one, 0)).x, textureLod(sky, vec3(0, 0, one), 0.0).xy));  // = 1 4 5 5
    show(vec4(texture(shadow, vec3(uv, 0.5)), textureProj(shadow, vec4(uv, 1, 2)), textureLod(shadow, vec3(uv, 0.5), 0.0), textureGather(shadow, uv, 0.5).x));  // = 1
    show(vec4(texture(shadow, vec3(uv, 0.8)), textureProj(shadow, vec4(uv, 1.6, 2)), textureGrad(shadow, vec3(uv, 0.8), uv, uv), textureGather(shadow, uv, 0.8).x));  // = 0
    show(vec4(texture(depth, uv).r, texelFetch(depth, ivec2(i), 0).r, textureGather(depth, uv).y, textureSize(depth, 0).x));  // = 0.75 0.75 0.75 2

    show(textureProjOffset(texture0, vec3(2 * uv, 2), ivec2(1, 0)));  // = 2 2 10 1
    show(textureProjLodOffset(texture0, vec4(2 * uv, 9, 2), 0.0, ivec2(0, -1)));  // = 1 1 5 1
    show(textureGradOffset(texture0, uv, vec2(0.1, 0), vec2(0, 0.1), ivec2(2, 1)));  // = 3 3 15 1
    show(textureProjGrad(texture0, vec3(2 * uv, 2), vec2(1, 0), vec2(0, 1)));  // = 200
    show(textureProjGradOffset(texture0, vec3(2 * uv, 2), vec2(0.1, 0), vec2(0, 0.1), ivec2(-1, 0)));  // = 0 2 8 1
}
