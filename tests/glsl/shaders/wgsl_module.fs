diagnostic(off, derivative_uniformity);
/* A comment /* with one inside */ and a @vertex. */
alias Color = vec4<f32>;
struct Shared { @location(1) @interpolate(flat) count: i32, @location(3) coordinates: vec2f }
struct Result { @location(0) color: Color, @builtin(frag_depth) depth: f32 }
override scale: f32 = 3.0;
const_assert 1 < 2;
@group(0) @binding(0) var<uniform> colDiffuse: Color;
@group(1) @binding(0) var nearest: sampler;
@group(1) @binding(1) var texture0: texture_2d<f32>;
var<private> pixel: Color;
var<private> columns: vec2i;

fn show(value: Color) {
    if columns.x == columns.y { pixel = value; }
    columns.x++;
}

// It hides a built-in function that the host uses too.
fn select(größe: f32) -> f32 { return größe + 1; }
fn read(image: texture_2d<f32>, how: sampler, uv: vec2f) -> Color { return textureSample(image, how, uv); }

@fragment
fn main(in: Shared, @builtin(position) position: vec4f, @builtin(front_facing) front: bool) -> Result {
    columns.y = i32(position.x);
    show(Color(position.xy, f32(front), dpdy(position.y)));  // = 0.5 1.5 1 1
    show(Color(in.coordinates * vec2(64, 1), f32(in.count), scale));  // = 1.5 1.5 5 3
    show(read(texture0, nearest, vec2(0.9, 0.4)) + textureLoad(texture0, vec2(0), 1));  // = 103 101 107 101
    let min = select(colDiffuse.g);
    {
        let colDiffuse = colDiffuse * 5;
        for (var scale = 0; scale < 1; scale++) { show(colDiffuse + f32(scale)); }  // = 5
        show(Color(scale));  // = 3
    }
    let pointer = &colDiffuse;
    show(colDiffuse * min + (*pointer).a);  // = 3
    return Result(pixel, 0.5);
}
