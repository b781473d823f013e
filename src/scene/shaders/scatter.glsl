// Puts each changed object in its place in the table.
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Table { Object objects[]; };
layout(std430, binding = 1) readonly buffer Changes { Object changes[]; };
uniform vec4 parameters[1];  // x: how many

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < uint(parameters[0].x)) objects[changes[i].slot] = changes[i];
}
