#version 430
layout(std430, binding = 0) writeonly buffer Results { vec4 results[]; };
int column = 0;
void show(vec4 value) { if (gl_GlobalInvocationID == uvec3(0)) results[column++] = value; }

layout(local_size_x = 1) in;
struct Item { vec3 at; float weight; vec2 pair; };
// Each word holds its own index.
layout(std430, binding = 1) readonly buffer Words {
    float first;
    vec3 triple;
    float list[3];
    mat2 small;
    mat3 large;
    layout(row_major) mat2x3 rows;
    bool flag;
    Item items[];
} words;

void main() {
    int i = int(gl_NumWorkGroups.x) - 1;
    show(vec4(words.first, words.triple));  // = 0 4 5 6
    show(vec4(words.list[0], words.list[i + 1], words.small[i]));  // = 7 9 12 13
    show(vec4(words.large[2], words.large[i][i]));  // = 24 25 26 21
    show(vec4(words.rows[i], words.flag));  // = 29 31 33 1
    Item item = words.items[i];
    show(vec4(item.at.z, item.weight, item.pair.y, words.items.length()));  // = 46 47 49 27
}
