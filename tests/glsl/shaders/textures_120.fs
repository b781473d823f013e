#version 120
#extension GL_ARB_shader_texture_lod : enable
#extension GL_ARB_shading_language_420pack : enable
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) gl_FragColor = value; }

uniform sampler2D texture0;
layout(binding = 2) uniform samplerCube sky;
layout(binding = 3) uniform sampler2DShadow shadow;

void main() {
    float one = gl_FragCoord.w;
    vec2 uv = vec2(0.375, 0.625) * one;
    vec3 up = vec3(0, one, 0), none = vec3(0);
    show(texture2DProjLod(texture0, vec3(uv, 1), one) + texture2DGradARB(texture0, uv, vec2(1, 0), vec2(0, 1)));  // = 300
    show(255 * vec4(textureCube(sky, up).x, textureCubeLod(sky, -up.yxz, 0.0).x, textureCubeGradARB(sky, -up.xzy, none, none).xy));  // = 3 2 6 6
    show(vec4(shadow2D(shadow, vec3(uv, 0.7)).r, shadow2DProj(shadow, vec4(uv, 1.6, 2)).r, shadow2DLod(shadow, vec3(uv, 0.8), 0.0).r, shadow2DProjLod(shadow, vec4(uv, 1.4, 2), 0.0).r));  // = 1 0 0 1
}
