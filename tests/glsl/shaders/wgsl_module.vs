// The vertex stage has a `scale` and a `Shared` of its own, and raylib sets `mvp` by its short name.
struct Camera { mvp: mat4x4<f32> }
@group(0) @binding(0) var<uniform> camera: Camera;
struct Shared {
    @builtin(position) clip: vec4f,
    @location(3) uv: vec2f,
    @location(1) @interpolate(flat) runs: i32,
}
const scale = 2.0;
var<private> runs = 4;

@vertex
fn main(@location(0) place: vec3f, @location(1) uv: vec2f, @builtin(instance_index) instance: u32) -> Shared {
    runs++;
    return Shared(camera.mvp * vec4(place, 1), uv * scale, runs + i32(instance));
}
