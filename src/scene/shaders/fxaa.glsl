// Smooths edges by Lottes's method: find the edge that a pixel lies on, walk to both its ends, and blend across it by
// how near the pixel is to the step.
uniform sampler2D texture0;
in vec2 fragTexCoord;
out vec4 finalColor;

vec3 color_at(vec2 offset) {
    return textureLod(texture0, fragTexCoord + offset / vec2(textureSize(texture0, 0)), 0.0).rgb;
}

float luma_at(vec2 offset) { return dot(color_at(offset), vec3(0.299, 0.587, 0.114)); }

// How far the edge runs from `start`, and how the luma differs from the edge's where it stops.
vec2 walk(vec2 start, vec2 along, float edge, float tolerance) {
    vec2 end = vec2(0.0);
    for (int i = 0; i < 8 && abs(end.y) < tolerance; i++) {
        end.x += float(1 + i / 3);
        end.y = luma_at(start + along * end.x) - edge;
    }
    return end;
}

vec2 shift_of_pixel() {
    float here = luma_at(vec2(0.0));
    vec4 sides = vec4(luma_at(vec2(-1, 0)), luma_at(vec2(1, 0)), luma_at(vec2(0, -1)), luma_at(vec2(0, 1)));
    float high = max(largest(sides.xyz), max(sides.w, here)), low = min(-largest(-sides.xyz), min(sides.w, here));
    if (high - low < max(0.04, high / 8.0)) return vec2(0.0);

    vec4 corners = vec4(luma_at(vec2(-1, -1)), luma_at(vec2(1, -1)), luma_at(vec2(-1, 1)), luma_at(vec2(1, 1)));
    vec3 weights = vec3(1.0, 2.0, 1.0);
    vec3 left = vec3(corners.x, sides.x, corners.z), right = vec3(corners.y, sides.y, corners.w);
    vec3 top = vec3(corners.x, sides.z, corners.y), bottom = vec3(corners.z, sides.w, corners.w);
    bool is_level = dot(abs(top + bottom - 2.0 * vec3(sides.x, here, sides.y)), weights) >=
                    dot(abs(left + right - 2.0 * vec3(sides.z, here, sides.w)), weights);
    vec2 along = is_level ? vec2(1.0, 0.0) : vec2(0.0, 1.0), steps = (is_level ? sides.zw : sides.xy) - here;
    bool is_before = abs(steps.x) >= abs(steps.y);
    vec2 across = is_before ? -along.yx : along.yx;
    float rise = is_before ? steps.x : steps.y;

    vec2 back = walk(across / 2.0, -along, here + rise / 2.0, abs(rise) / 4.0);
    vec2 ahead = walk(across / 2.0, along, here + rise / 2.0, abs(rise) / 4.0);
    vec2 nearer = back.x < ahead.x ? back : ahead;
    float stair = nearer.y * rise > 0.0 ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;
    float speck = smoothstep(0.0, 1.0, abs(dot(2.0 * sides + corners, vec4(1.0 / 12.0)) - here) / (high - low));
    return across * max(stair, 0.4 * square(speck));
}

void main() { finalColor = vec4(color_at(shift_of_pixel()), 1.0); }
