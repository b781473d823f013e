// The translator's input: files as people save them, and stages that do not fit together.
#include <string.h>

#include "base/memory.h"
#include "glsl/translate.h"
#include "raylib.h"

static void check_saved_forms(const char *clean) {
    static const struct {
        const char *start, *line_end;
    } forms[] = {{"\xEF\xBB\xBF", "\n"},
                 {"", "\r\n"},
                 {"", "\r"},
                 {"\xEF\xBB\xBF// größe 寸法\r\n\n", "\r\n"},
                 {"/* \xA9 Latin-1 */\t", "\n"}};
    assert_string_equal(translate(GLSL_FRAGMENT, clean, NULL), "");
    char *expected = mem_copy_text(translated_wgsl());
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char *lines = TextReplaceAlloc(clean, "\n", forms[i].line_end), *saved = repeated(forms[i].start, "", 0, lines);
        assert_string_equal(translate(GLSL_FRAGMENT, saved, NULL), "");
        assert_string_equal(translated_wgsl(), expected);
        mem_free(lines);
        mem_free(saved);
    }
    mem_free(expected);
}

TEST(marks_line_ends_and_comments_change_nothing) {
    check_saved_forms("#version 330\n#define HALF \\\n0.5\nout vec4 o; // to the end\nvoid main() { o = vec4(HALF); }");
    check_saved_forms("// to the end\n@fragment fn main() -> @location(0) vec4f {\nreturn vec4f(0.5);\n}\n");
}

TEST(places_count_lines_and_characters) {
    assert_string_equal(translate(GLSL_FRAGMENT, "\xEF\xBB\xBF#define A \\\r\n1\r\n/* ä寸 */ x y;", NULL),
                        "file:3:10: 'x' is not a type");
    assert_string_equal(translate(GLSL_FRAGMENT, "#version 330\n#line 40\nx y;", NULL), "file:40:1: 'x' is not a type");
    assert_says(translate(GLSL_FRAGMENT, "\r\n/* ä寸 */ let @fragment", NULL), "file:2:10: expected a declaration");
}

TEST(what_is_not_source_text_is_named) {
    assert_says(translate(GLSL_FRAGMENT, "\xFF\xFE#", NULL), "UTF-16");
    assert_says(translate(GLSL_FRAGMENT, "void\xC2\xA0main() {}", NULL), "file:1:5: only a comment may hold");
    assert_says(translate(GLSL_FRAGMENT, "@fragment fn gr\xF6\xDF() {}", NULL),
                "file:1:16: this character is not UTF-8");
    assert_says(translate(GLSL_FRAGMENT, "", NULL), "no function 'main'");
    assert_says(translate(GLSL_VERTEX, "#version 330\nlayout(triangles) in;", NULL), "geometry shaders");
}

TEST(a_comment_does_not_make_glsl_wgsl) {
    assert_string_equal(translate(GLSL_FRAGMENT, "/** @fragment */ // @vertex\nvoid main() {}", NULL), "");
}

TEST(stages_must_agree) {
    const char *vertex = "uniform vec2 size; varying vec2 uv; void main() { uv = size; }";
    assert_string_equal(translate(GLSL_FRAGMENT, "varying vec2 st; void main() { gl_FragColor.xy = st; }", vertex),
                        "file:1:14: the vertex shader has no output 'st'");
    assert_says(translate(GLSL_FRAGMENT, "varying vec4 uv; void main() { gl_FragColor = uv; }", vertex),
                "'uv' is vec4 here, but a different vec2 in the vertex shader");
    assert_says(translate(GLSL_FRAGMENT, "uniform vec4 size; void main() { gl_FragColor = size; }", vertex),
                "uniform 'size' is vec4 here");
    assert_says(translate(GLSL_VERTEX, "#version 430\nbuffer B { int i; }; void main() { i = 1; }", NULL),
                "buffer 'B' is written");
}

TEST(wgsl_that_the_host_cannot_bind_is_refused) {
    static const char *const cases[][2] = {
        {"@vertex fn main() {}", "no @fragment function"},
        {"@fragment fn a() {} @fragment fn b() {}", "file:1:34: 'a' and 'b' are both @fragment"},
        {"@fragment fn main() { (] }", "file:1:23: this '(' is never closed"},
        {"enable f16; @fragment fn main() {}", "extension 'f16' is not supported"},
        {"@fragment fn main(x: f32) {}", "'x' needs @builtin or @location"},
        {"@fragment fn main(@builtin(vertex_index) i: u32) {}", "'vertex_index' is not available as an input"},
        {"var<uniform> u: f32; @fragment fn main() { _ = u; }", "'u' needs @group and @binding"},
        {"@group(0) @binding(0) var t: texture_1d<f32>; @fragment fn main() { _ = t; }",
         "'texture_1d' is not supported"},
        {"struct S { s: S } @group(0) @binding(0) var<uniform> u: S; @fragment fn main() { _ = u; }", "limit of 64"},
        {"@group(0) @binding(3) var<storage> a: f32; @group(1) @binding(3) var<storage> b: f32;"
         "@fragment fn main() { _ = a + b; }",
         "'a' and 'b' need different @binding numbers"},
        {"@group(0) @binding(0) var t: texture_depth_2d; @group(0) @binding(1) var s: sampler;"
         "@fragment fn main() { _ = textureSample(t, s, vec2f()); }",
         "declare a texture_2d<f32>"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_says(translate(GLSL_FRAGMENT, cases[i][0], NULL), cases[i][1]);
}

TEST(running_out_of_memory_is_an_error) {
    const char *source = "uniform vec4 a[3]; void main() { gl_FragColor = a[1]; }";
    int failures = 0;
    for (uint64_t nth = 1;; nth++, failures++) {
        mem_fail_at(mem_allocation_count() + nth);
        const char *error = translate(GLSL_FRAGMENT, source, NULL);
        mem_fail_at(0);
        if (!*error) break;
        assert_says(error, "out of memory");
    }
    assert_true(failures > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_line_ends_and_comments_change_nothing),
        cmocka_unit_test(places_count_lines_and_characters),
        cmocka_unit_test(what_is_not_source_text_is_named),
        cmocka_unit_test(a_comment_does_not_make_glsl_wgsl),
        cmocka_unit_test(stages_must_agree),
        cmocka_unit_test(wgsl_that_the_host_cannot_bind_is_refused),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
