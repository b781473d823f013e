const WIDTH = 1u << 2;
const COUNT: u32 = WIDTH * 2;
struct Item { @size(8) weight: f32, @align(16) at: vec3<f32> }
struct Words { first: f32, items: array<Item> }
struct Tally { total: atomic<u32> }
@group(0) @binding(0) var<storage, read_write> results: array<vec4f>;
@group(0) @binding(1) var<storage> words: Words;
@group(1) @binding(2) var<storage, read_write> tally: Tally;
var<workgroup> indices: array<u32, COUNT>;

@compute @workgroup_size(WIDTH, COUNT / WIDTH)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32,
        @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {
    indices[index] = id.x + 10 * id.y;
    if group.x == 1 { atomicAdd(&tally.total, 1u); }
    workgroupBarrier();
    storageBarrier();
    if group.x == 1 && index == 0 {
        results[0] = vec4f(vec4(indices[0], indices[7], groups.x, atomicLoad(&tally.total)));  // = 4 17 2 8
        results[1] = vec4f(words.items[1].weight, words.items[1].at.xz, f32(arrayLength(&words.items)));  // = 12 16 18 31
    }
}
