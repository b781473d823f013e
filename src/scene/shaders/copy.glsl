// Copies a picture: as it is, from premultiplied sRGB to premultiplied light, or from depth to grey.
uniform sampler2D texture0;
uniform vec4 parameters[1];  // x: a CopyKind of programs.h
in vec2 fragTexCoord;
out vec4 finalColor;

void main() {
    vec4 texel = textureLod(texture0, fragTexCoord, 0.0);
    int kind = int(parameters[0].x);
    float coverage = texel.a > 0.0 ? texel.a : 1.0;  // added light has none
    if (kind == 1) finalColor = vec4(decode_srgb(texel.rgb / coverage) * coverage, texel.a);
    else finalColor = vec4(kind == 0 ? texel.rgb : texel.rrr, 1.0);
}
