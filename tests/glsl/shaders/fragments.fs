#version 430
#extension GL_ARB_derivative_control : enable
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

in vec2 fragTexCoord;
in vec4 fragColor;
in vec3 never_written_and_never_read;

void main() {
    vec2 at = gl_FragCoord.xy;
    show(vec4(at, gl_FragCoord.w, gl_FrontFacing));  // = 0.5 0.5 1 1
    show(vec4(fragTexCoord * vec2(128, 2), fragColor.ra));  // = 1.5 1.5 1 1
    show(vec4(dFdx(3 * at.x), dFdy(5 * at.y), fwidth(2 * at.x - at.y), dFdy(fragTexCoord.y)));  // = 3 5 3 -0.5
    show(vec4(interpolateAtOffset(fragTexCoord, vec2(0.25, -0.25)) * vec2(128, 2), 0, 0));  // = 3.75 1.75 0 0
    show(vec4(gl_SamplePosition, gl_SampleID, gl_SampleMaskIn[0]));  // = 0.5 0.5 0 1
    show(vec4(interpolateAtSample(fragTexCoord, 0) * vec2(128, 2), gl_Layer, gl_NumSamples));  // = 5.5 1.5 0 1
    show(vec4(interpolateAtCentroid(fragTexCoord) * vec2(128, 2), gl_ViewportIndex, 0));  // = 6.5 1.5 0 0
    show(vec4(dFdxFine(2 * at.x), dFdyFine(3 * at.y), dFdxCoarse(-at.x), dFdyCoarse(-4 * at.y)));  // = 2 3 -1 -4
    show(vec4(fwidthFine(at.x - 2 * at.y), fwidthCoarse(at * 5), 0));  // = 3 5 5 0
    gl_SampleMask[0] = 0;
    gl_FragDepth = 0.5;
}
