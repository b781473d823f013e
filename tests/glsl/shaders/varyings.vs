#version 430
in vec3 vertexPosition;
layout(location = 12) in mat2 unfed;
uniform mat4 mvp;
uniform sampler2D texture0;
struct Surface { vec2 uv; float weights[2]; };
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[]; };
out float read_by_nobody, never_written;
flat out ivec2 whole;
flat out uint mask;
noperspective out float across;
centroid out vec2 list[2];
out mat3x2 basis;
out Surface surface;
out Block { vec3 tint; flat int id; } sent;
layout(location = 20) out float one_name;
out vec4 fetched;
invariant gl_Position;
int runs = 0;

void main() {
    gl_Position = mvp * vec4(vertexPosition, 1);
    gl_PointSize = 2.0;
    gl_ClipDistance[0] = -1.0;
    read_by_nobody = 1.0;
    whole = ivec2(-3, ++runs + gl_InstanceID);
    mask = 0x80000001u;
    across = vertexPosition.x;
    list = vec2[](vec2(1, 2), vec2(3, 4));
    basis = mat3x2(1, 2, 3, 4, 5, 6);
    surface = Surface(vec2(7, 8), float[](9, 10));
    sent.tint = vec3(11, 12, 13);
    sent.id = 14;
    one_name = 15.0 + unfed[1].x;
    fetched = texture(texture0, vec2(0.9, 0.1));
}
