#version 100
#extension GL_OES_standard_derivatives : enable
#extension GL_EXT_shader_texture_lod : enable
#if defined(GL_ES) && defined(GL_FRAGMENT_PRECISION_HIGH)
precision highp float;
#endif
uniform sampler2D texture0;
varying lowp vec4 tint;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) gl_FragColor = value; }

// Later versions took these names.
float round(float x) { return floor(x + 0.5) + 100.0; }
vec4 texture(vec2 uv) { return texture2D(texture0, uv); }

void main() {
    mediump float uint = 1.0, layout = 2.0, smooth = 3.0;
    show(vec4(uint, layout, smooth, round(0.6)));  // = 1 2 3 101
    show(texture(vec2(0.9, 0.4)) + texture2DProj(texture0, vec3(0.6, 0.2, 2.0)));  // = 4 1 8 2
    show(vec4(tint.xy, dFdx(gl_FragCoord.x), __VERSION__));  // = 100 100 1 100
    show(texture2DLodEXT(texture0, vec2(0.5), 1.0) + texture2DProjLodEXT(texture0, vec3(1.0), 2.0));  // = 300
    show(texture2DGradEXT(texture0, vec2(0.5), vec2(1.0, 0.0), vec2(0.0)) - texture2DProjGradEXT(texture0, vec3(1.0), vec2(0.5, 0.0), vec2(0.0)));  // = 100
}
