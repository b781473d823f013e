// Lines as quads that cover the pixels of OpenGL's. Corners 0 and 1 lie at the start, 2 and 3 at the end.

// In pixels from the bottom left, snapped to the rasteriser's grid so that rounding decides no tie.
fn rf_window_position(clip: vec4f) -> vec2f {
    return round((rf_view.viewport.xy + (0.5 * clip.xy / clip.w + 0.5) * rf_view.viewport.zw) * 256.0) / 256.0;
}

// An offset that is scaled by w stays the same on screen wherever the near plane cuts the quad.
fn rf_move_by_pixels(clip: vec4f, pixels: vec2f) -> vec4f {
    return vec4f(clip.xy + 2.0 * pixels / rf_view.viewport.zw * clip.w, clip.zw);
}

// The diamond-exit rule: a line lights the pixel whose diamond it starts in, and not the one whose diamond it ends
// in. Both come down to moving that end back to the pixel's edge. `step` advances one pixel on the major axis.
fn rf_diamond_shift(at: vec2f, step: vec2f, major: vec2f) -> vec2f {
    let from_center = fract(at) - 0.5;
    if (abs(from_center.x) + abs(from_center.y) >= 0.5) { return vec2f(); }
    return -step * (0.5 + dot(from_center, step * major));
}

// `course` is the line's direction in pixels and depth.
fn rf_move_along(clip: vec4f, pixels: vec2f, course: vec3f) -> vec4f {
    let depth_change = course.z * dot(pixels, course.xy) / dot(course.xy, course.xy);
    return rf_move_by_pixels(clip, pixels) + vec4f(0.0, 0.0, depth_change * clip.w, 0.0);
}

// Slides an end that lies behind the near plane along the line, up to that plane.
fn rf_cut_at_near_plane(end: vec4f, other: vec4f) -> vec4f {
    let behind = end.z + end.w;
    let ahead = other.z + other.w;
    if (behind >= 0.0 || ahead <= 0.0) { return end; }
    return mix(end, other, behind / (behind - ahead));
}

fn rf_line_corner(this_end: vec4f, other_end: vec4f, corner: u32) -> vec4f {
    let here = rf_cut_at_near_plane(this_end, other_end);
    let other = rf_cut_at_near_plane(other_end, this_end);
    let is_in_front = here.w > 0.0 && other.w > 0.0;
    let at = rf_window_position(here);
    let course = (other.xyz * here.w - here.xyz * other.w) * vec3f(0.5 * rf_view.viewport.zw, 1.0);
    var along = course.xy;
    if (is_in_front) { along = rf_window_position(other) - at; }
    if (corner >= 2u) { along = -along; }
    if (all(along == vec2f())) { return here; }

    let side = select(0.5, -0.5, corner == 1u || corner == 2u) * rf_view.visible_winding;
    if ((rf_view.flags & RF_VIEW_SQUARE_LINES) != 0u) {
        return rf_move_by_pixels(here, side * rf_view.line_width * normalize(vec2f(-along.y, along.x)));
    }
    let major = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), abs(along.x) >= abs(along.y));
    let step = along / abs(dot(along, major));
    var shift = side * max(round(rf_view.line_width), 1.0) * vec2f(-step.y, step.x) * major.yx;
    var end = here;
    if (here.w > 0.0) { end = rf_move_along(here, rf_diamond_shift(at, step, major), course); }
    // A level line between two rows belongs to the lower, and the rasteriser gives it to the first in memory.
    if (rf_view.y_sign < 0.0 && along.y == 0.0) { shift.y -= 1.0 / 256.0; }
    return rf_move_by_pixels(end, shift);
}
