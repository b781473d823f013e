#version 430
layout(std430, binding = 0) writeonly buffer Results { vec4 results[]; };
int column = 0;
void show(vec4 value) { if (gl_GlobalInvocationID == uvec3(0)) results[column++] = value; }

layout(local_size_x = 4, local_size_y = 2) in;
struct Record { ivec2 place; bool seen; mat2 turn; };
layout(std430, binding = 2) coherent buffer Scratch { uint count; int lowest; Record records[2]; };
uniform int rounds = 3;
shared float sums[gl_WorkGroupSize.x * gl_WorkGroupSize.y];
shared uint bits, ticket;
shared int extremes[2];

void main() {
    uint index = gl_LocalInvocationIndex;
    sums[index] = float(gl_LocalInvocationID.x + 10u * gl_LocalInvocationID.y);
    if (index == 0u) bits = ticket = 0u, extremes = int[](0, -100);
    barrier();
    for (int round = 0; round < rounds; round++) {
        uint reach = 4u >> round;
        if (index < reach) sums[index] += sums[index + reach];
        memoryBarrierShared();
        barrier();
    }
    atomicOr(bits, 1u << index);
    atomicMin(extremes[0], 3 - int(index));
    atomicMax(extremes[1], -1 - int(index));
    atomicCompSwap(ticket, 0u, 7u);
    if (gl_WorkGroupID.x == 0u) atomicAdd(count, index);
    memoryBarrierBuffer();
    groupMemoryBarrier();
    barrier();
    show(vec4(sums[0], gl_WorkGroupSize));  // = 52 4 2 1
    show(vec4(bits, extremes[0], extremes[1], ticket));  // = 255 -4 -1 7
    if (gl_GlobalInvocationID != uvec3(0)) return;

    show(vec4(count, atomicExchange(lowest, -5), atomicXor(lowest, 1), atomicAnd(lowest, 15)));  // = 28 0 -5 -6
    records[1] = Record(ivec2(-1, 2), true, mat2(1, 2, 3, 4));
    records[0] = records[1];
    records[0].place.yx += ivec2(10, 20);
    records[0].turn[1] *= 2.0;
    show(vec4(records[0].place, records[0].seen, lowest));  // = 19 12 1 10
    show(vec4(records[0].turn));  // = 1 2 6 8
}
