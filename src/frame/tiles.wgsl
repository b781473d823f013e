// Fills the viewport with a colour that rides in the draw's own numbers: red and green in the instance,
// blue and alpha in the triangle.

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) color: vec4f,
}

@vertex fn rf_vs(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
    let corner = vec2f(f32(vertex % 3u == 1u), f32(vertex % 3u == 2u));
    return Varyings(vec4f(4.0 * corner - 1.0, 0.0, 1.0), unpack4x8unorm(instance | ((vertex / 3u) << 16u)));
}

@fragment fn rf_fs(in: Varyings) -> @location(0) vec4f { return in.color; }
