// Fills the viewport with a patch of texels. The instance is the patch's place in the stream: its x, y and width,
// and then its rows.

@group(0) @binding(3) var<storage> rf_instances: array<vec4u>;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) header: u32,
}

@vertex fn rf_vs(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
    let corner = vec2f(f32(vertex == 1u), f32(vertex == 2u));
    return Varyings(vec4f(4.0 * corner - 1.0, 0.0, 1.0), instance);
}

@fragment fn rf_fs(in: Varyings) -> @location(0) vec4f {
    let place = rf_instances[in.header];
    let at = vec2u(in.position.xy) - place.xy;
    let texel = at.y * place.z + at.x;
    return unpack4x8unorm(rf_instances[in.header + 1u + texel / 4u][texel % 4u]);
}
