#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

struct Surface { vec2 uv; float weights[2]; };
in vec4 fetched;
layout(location = 20) in float another_name;
in Block { vec3 tint; flat int id; };
in Surface surface;
in mat3x2 basis;
centroid in vec2 list[2];
noperspective in float across;
flat in uint mask;
flat in ivec2 whole;
in float never_written;

void main() {
    int i = int(gl_FragCoord.w);
    show(vec4(whole, mask >> 30, across));  // = -3 1 2 0.5
    show(vec4(list[i], basis[2 * i]));  // = 3 4 5 6
    show(vec4(surface.uv, surface.weights[0], surface.weights[i]));  // = 7 8 9 10
    show(vec4(tint, id));  // = 11 12 13 14
    show(vec4(fetched.xyz, another_name));  // = 3 0 3 15
    if (i < 0) pixel.x = never_written;
}
