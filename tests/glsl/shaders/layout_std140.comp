#version 430
layout(std430, binding = 0) writeonly buffer Results { vec4 results[]; };
int column = 0;
void show(vec4 value) { if (gl_GlobalInvocationID == uvec3(0)) results[column++] = value; }

layout(local_size_x = 1) in;
struct Small { float x; };
// Each word holds its own index.
layout(std140, binding = 1) readonly buffer Words { float first, list[2]; mat2 small; Small inner; vec2 last; };

void main() {
    int i = int(gl_NumWorkGroups.x) - 1;
    float copy[2] = list;
    show(vec4(first, list[0], list[i], copy[i]));  // = 0 4 8 8
    show(vec4(small[i], inner.x, last.y));  // = 16 17 20 25
}
