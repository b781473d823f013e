// raylib's default shader: texture times vertex colour times colDiffuse. It keeps the contract of glsl/glsl.h, but
// reads no uniform in the fragment stage, and so passes on only its palette slot.

struct RfVaryings {
    @builtin(position) rf_position: vec4f,
    @location(0) color: vec4f,
    @location(1) uv: vec2f,
    @location(2) @interpolate(flat) slot: u32,
}

struct RfOutputs {
    color0: vec4f,
}

const rf_point_size = 1.0;

fn rf_floats(slot: u32) -> vec4f { return bitcast<vec4f>(rf_uniform(slot)); }

fn rf_vertex() -> RfVaryings {
    let mvp = mat4x4f(rf_floats(0u), rf_floats(1u), rf_floats(2u), rf_floats(3u));
    let color = rf_attribute(3u) * rf_tint(rf_floats(4u));
    return RfVaryings(mvp * vec4f(rf_attribute(0u).xyz, 1.0), color, rf_attribute(1u).xy, rf_host.z);
}

fn rf_fragment(in: RfVaryings, front_facing: bool) -> RfOutputs {
    return RfOutputs(rf_sample(in.slot, in.uv) * in.color);
}
