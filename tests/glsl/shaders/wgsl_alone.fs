// Behind raylib's vertex stage, inputs are found by name, or else by its order: the coordinates, then the colour.
@fragment
fn shade(@location(0) uv: vec2f, @location(7) fragColor: vec4f) -> @location(0) vec4f {
    return vec4f(uv * vec2f(128, 2), fragColor.rg);  // = 0.5 1.5 1 1
}
