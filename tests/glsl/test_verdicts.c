// Which shaders are accepted, and what the others are told. glslang, the reference compiler, judges each case too.
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "base/writer.h"
#include "glsl/translate.h"
#include "raylib.h"

// A '$' in the source, which is then taken out, marks where the error must point.
typedef struct Case {
    GlslStage stage;
    const char *version, *source, *error;
} Case;

// clang-format off
// Both accept these.
static const Case VALID[] = {
    {GLSL_FRAGMENT, "330", "float f(); float f(void) { return 1; } void main() { f(); }", NULL},
    {GLSL_FRAGMENT, "330", "struct A { int x; } a; void main() { A b = a, c[2]; c[b.x] = b; }", NULL},
    {GLSL_FRAGMENT, "330", "in vec4 unread; void main() { int; }", NULL},
    {GLSL_FRAGMENT, "330", "void main() { for (;;) {}  }", NULL},
    {GLSL_FRAGMENT, "330", "void main() { switch (1) {} }", NULL},
    {GLSL_FRAGMENT, "330", "const int n = int(floor(sqrt(10.0))); float a[n]; void main() { a[2] = 1; }", NULL},
    {GLSL_FRAGMENT, "330", "void main() { float a[]; a[2] = 1; float b = a[5]; }", NULL},
    {GLSL_FRAGMENT, "150", "layout(ORIGIN_upper_left) in vec4 gl_FragCoord; void main() {}", NULL},
    {GLSL_FRAGMENT, "330", "layout(std140) uniform; uniform Lights { vec4 tint; } lights[2]; out vec4 o; void main() { o = lights[1].tint; }", NULL},
    {GLSL_FRAGMENT, "120", "varying vec4 gl_TexCoord[]; void main() { gl_FragColor = gl_TexCoord[0] * gl_Color; }", NULL},
    {GLSL_FRAGMENT, "100", "precision mediump float; void main() { float x = 1.0; x++; gl_FragColor = max(vec4(x), 0.5); }", NULL},
    {GLSL_FRAGMENT, "100", "void main() { lowp float x = 1.0; gl_FragColor = vec4(x); }", NULL},
    {GLSL_FRAGMENT, "300 es", "precision highp float; out vec4 o; void main() { uint u = 1u; u++; o = vec4(u << 1); }", NULL},
    {GLSL_VERTEX, "100", "attribute vec4 a; invariant gl_Position; void main() { float x = a.x; gl_Position = a * x; }", NULL},
    {GLSL_VERTEX, "330", "in mat4 m; in ivec2 i; out float unread; void main() { gl_Position = m[i.x + gl_VertexID]; }", NULL},
    {GLSL_COMPUTE, "430", "layout(local_size_x = 2) in; layout(local_size_x = 2) in; void main() {}", NULL},
    {GLSL_COMPUTE, "430", "layout(local_size_x = 1) in; writeonly uniform image2D i; void main() { imageStore(i, imageSize(i), vec4(1)); }", NULL},
};

// Both reject these.
static const Case INVALID[] = {
    {GLSL_FRAGMENT, "330", "void main() { $y = 1; }", "'y' is not declared"},
    {GLSL_FRAGMENT, "330", "void main() { float x = 1 $}", "expected ';', found '}'"},
    {GLSL_FRAGMENT, "330", "void main() { $vec5 v; }", "'vec5' is not a type"},
    {GLSL_FRAGMENT, "330", "void main() { int $if; }", "expected a name, found the keyword 'if'"},
    {GLSL_FRAGMENT, "330", "void main() { int x; float $x; }", "'x' is already declared in this scope"},
    {GLSL_FRAGMENT, "330", "void main() { int $gl_mine; }", "starts with the reserved 'gl_'"},
    {GLSL_FRAGMENT, "330", "void main() { int x = $1.0; }", "an initializer must be int, not float"},
    {GLSL_FRAGMENT, "330", "void main() { vec3 v = vec3(1) $+ vec2(1); }", "'+' does not apply to vec3 and vec2"},
    {GLSL_FRAGMENT, "330", "void main() { float x = 1.0 $% 2.0; }", "'%' does not apply to float and float"},
    {GLSL_FRAGMENT, "330", "void main() { bool b = vec2(1) $< vec2(2); }", "'<' does not apply to vec2 and vec2"},
    {GLSL_FRAGMENT, "330", "void main() { vec3 v = mat2(1) $* vec3(1); }", "'*' does not apply to mat2 and vec3"},
    {GLSL_FRAGMENT, "330", "void main() { float x; x $*= vec2(1); }", "'*=' gives vec2, which cannot be stored in float"},
    {GLSL_FRAGMENT, "330", "void main() { bool b; b$++; }", "'++' does not apply to bool"},
    {GLSL_FRAGMENT, "330", "void main() { if ($1) {} }", "a condition must be bool, not int"},
    {GLSL_FRAGMENT, "330", "void main() { bool b; $b ? 1 : vec2(1); }", "'?:' cannot choose between int and vec2"},
    {GLSL_FRAGMENT, "330", "void main() { vec2 v; v.$z; }", "vec2 has no swizzle 'z'"},
    {GLSL_FRAGMENT, "330", "void main() { vec2 v; v.$xg; }", "vec2 has no swizzle 'xg'"},
    {GLSL_FRAGMENT, "330", "void main() { vec2 v; v.$xx = v; }", "an assigned swizzle repeats a component"},
    {GLSL_FRAGMENT, "330", "struct S { int a; } s; void main() { s.$b; }", "S has no field 'b'"},
    {GLSL_FRAGMENT, "330", "void main() { float a[2]; a[$2] = 1; }", "index 2 is outside float[2]"},
    {GLSL_FRAGMENT, "330", "void main() { float a[2]; a[$1.0]; }", "an index must be int or uint, not float"},
    {GLSL_FRAGMENT, "330", "void main() { int n = 2; float a[$n]; }", "an array's size must be a constant integer"},
    {GLSL_FRAGMENT, "330", "void main() { float a$[0]; }", "an array's size must be positive"},
    {GLSL_FRAGMENT, "330", "float a[]; uniform int i; void main() { a[$i] = 1; }", "needs a size to be indexed by a variable"},
    {GLSL_FRAGMENT, "330", "void main() { $vec3(1, 2); }", "vec3 needs 3 components, but gets 2"},
    {GLSL_FRAGMENT, "330", "void main() { vec2(1, 2, $3); }", "too many arguments to construct vec2"},
    {GLSL_FRAGMENT, "330", "void main() { $float[2](1.0); }", "takes 2 arguments, not 1"},
    {GLSL_FRAGMENT, "330", "void main() { $mix(1.0, vec2(1), 1.0); }", "no overload of 'mix' takes (float, vec2, float)"},
    {GLSL_FRAGMENT, "330", "void main() { $f(); } void f() {}", "function 'f' is not declared"},
    {GLSL_FRAGMENT, "330", "void f(int a, float b) {} void f(float a, int b) {} void main() { $f(1, 1); }", "fits several overloads of 'f'"},
    {GLSL_FRAGMENT, "330", "void f(out float x) {} void main() { f($1.0); }", "a constant cannot be assigned to"},
    {GLSL_FRAGMENT, "330", "void f(const out float $x) {} void main() {}", "an 'out' parameter cannot be 'const'"},
    {GLSL_FRAGMENT, "330", "void f() {} void $f() {} void main() {}", "function 'f' is already defined"},
    {GLSL_FRAGMENT, "330", "int f(); float $f(); void main() {}", "differs from its declaration on line 2"},
    {GLSL_FRAGMENT, "330", "float $f() {} void main() {}", "'f' must return float, but has no 'return'"},
    {GLSL_FRAGMENT, "330", "float f() { $return; } void main() {}", "'f' must return float"},
    {GLSL_FRAGMENT, "330", "void f() { $f(); } void main() { f(); }", "recursion through 'f'"},
    {GLSL_FRAGMENT, "330", "void f(); void main() { $f(); }", "'f' is declared but never defined"},
    {GLSL_FRAGMENT, "330", "int $main() { return 0; }", "'main' must be 'void main()'"},
    {GLSL_FRAGMENT, "330", "void f() {}$", "no function 'main'"},
    {GLSL_FRAGMENT, "330", "uniform float u; void main() { $u = 1; }", "'u' is a uniform"},
    {GLSL_FRAGMENT, "330", "in float i; void main() { $i = 1; }", "'i' is an input"},
    {GLSL_FRAGMENT, "330", "const float $c; void main() {}", "constant 'c' needs an initializer"},
    {GLSL_FRAGMENT, "330", "uniform float u; const float c = $u; void main() {}", "must be a constant expression"},
    {GLSL_FRAGMENT, "330", "void main() { sampler2D $s; }", "sampler2D cannot be the type of"},
    {GLSL_FRAGMENT, "330", "void main() { uniform float $u; }", "a local variable cannot have a storage qualifier"},
    {GLSL_FRAGMENT, "330", "in int $i; void main() {}", "an integer input must be 'flat'"},
    {GLSL_FRAGMENT, "330", "flat out vec4 $o; void main() {}", "only a varying is interpolated"},
    {GLSL_FRAGMENT, "330", "flat smooth in float $x; void main() {}", "only one of 'smooth', 'flat' and 'noperspective'"},
    {GLSL_FRAGMENT, "330", "out mat2 $m; void main() {}", "mat2 cannot be the type of a fragment output"},
    {GLSL_FRAGMENT, "330", "struct S { uniform float $x; }; void main() {}", "field 'x' cannot have this qualifier"},
    {GLSL_FRAGMENT, "130", "out vec4 $o; void main() { o = gl_FragColor = vec4(1); }", "cannot write both 'gl_FragColor' and 'o'"},
    {GLSL_FRAGMENT, "330", "void main() { $break; }", "only allowed in a loop or a switch"},
    {GLSL_FRAGMENT, "330", "void main() { switch (1) { case 1: $continue; } }", "only allowed in a loop"},
    {GLSL_FRAGMENT, "330", "void main() { switch (1) { case 1: $case 1: break; } }", "'case 1' appears twice"},
    {GLSL_FRAGMENT, "330", "void main() { switch ($1.0) {} }", "a switch needs an int or a uint"},
    {GLSL_FRAGMENT, "330", "uniform sampler2D s; uniform ivec2 o; void main() { textureOffset(s, vec2(0), $o); }", "a texel offset must be a constant"},
    {GLSL_FRAGMENT, "330", "void main() { $09; }", "'09' is not a valid number"},
    {GLSL_FRAGMENT, "330", "void main() { $99999999999; }", "does not fit in 32 bits"},
    {GLSL_FRAGMENT, "330", "void main() { $\"text\"; }", "unexpected character '\"'"},
    {GLSL_FRAGMENT, "330", "void main() {} $/* open", "this comment is never closed"},
    {GLSL_FRAGMENT, "330", "$#error too  old\nvoid main() {}", "#error too old"},
    {GLSL_FRAGMENT, "330", "$#if 1\nvoid main() {}", "#if without #endif"},
    {GLSL_FRAGMENT, "330", "$#else\nvoid main() {}", "#else without #if"},
    {GLSL_FRAGMENT, "330", "#if 1 $/ 0\n#endif\nvoid main() {}", "division by zero"},
    {GLSL_FRAGMENT, "330", "$#include \"noise.glsl\"\nvoid main() {}", "GLSL has no directive '#include'"},
    {GLSL_FRAGMENT, "330", "#define A 1\n$#define A 2\nvoid main() {}", "macro 'A' is already defined differently"},
    {GLSL_FRAGMENT, "330", "#define F(a, b) a\nvoid main() { $F(1); }", "macro 'F' takes 2 arguments, not 1"},
    {GLSL_FRAGMENT, "330", "#define BAD missing\nvoid main() { $BAD; }", "'missing' is not declared"},
    {GLSL_FRAGMENT, "330", "#extension $GL_unknown : require\nvoid main() {}", "extension 'GL_unknown' is not supported"},
    {GLSL_FRAGMENT, "330", "$#version 330\nvoid main() {}", "#version must come before anything else"},
    {GLSL_FRAGMENT, "100", "varying vec2 $uv; void main() {}", "floats need a precision"},
    {GLSL_FRAGMENT, "100", "precision highp float; void main() { float x = $1; }", "GLSL ES does not convert int to float"},
    {GLSL_FRAGMENT, "100", "precision highp float; void main() { pow(2.0, $2); }", "GLSL ES does not convert int to float"},
    {GLSL_FRAGMENT, "100", "uniform sampler2D s; void main() { $texture(s, vec2(0)); }", "GLSL ES 100 has no 'texture'; use texture2D"},
    {GLSL_FRAGMENT, "300 es", "precision highp float; void main() { $gl_FragColor = vec4(1); }", "GLSL ES 300 has no 'gl_FragColor'"},
    {GLSL_FRAGMENT, "300 es", "precision highp float; varying float $x; void main() {}", "'in' and 'out' instead"},
    {GLSL_VERTEX, "330", "void main() { $discard; }", "only allowed in a fragment shader"},
    {GLSL_VERTEX, "330", "void main() { $dFdx(1.0); }", "only available in a fragment shader"},
    {GLSL_VERTEX, "330", "void main() { $gl_FragCoord; }", "'gl_FragCoord' is not available in a vertex shader"},
    {GLSL_VERTEX, "330", "in bool $b; void main() {}", "bool cannot be the type of a stage's input"},
    {GLSL_COMPUTE, "430", "layout(local_size_x = 1) in; void main() { int i; atomicAdd($i, 1); }", "needs a buffer or shared variable"},
    {GLSL_COMPUTE, "430", "layout(local_size_x = 1) in; readonly buffer B { int i; }; void main() { $i = 1; }", "'B' is read-only"},
};

// Valid GLSL that WebGPU cannot run.
static const Case BEYOND_WEBGPU[] = {
    {GLSL_FRAGMENT, "430", "void main() { $double d; }", "'double' is not supported on WebGPU"},
    {GLSL_FRAGMENT, "430", "void main() { float($1.0lf); }", "is a double, which WebGPU does not support"},
    {GLSL_FRAGMENT, "330", "uniform $sampler1D s; void main() {}", "'sampler1D' is not supported on WebGPU"},
    {GLSL_FRAGMENT, "330", "void main() { $gl_PrimitiveID; }", "'gl_PrimitiveID' is not available"},
    {GLSL_FRAGMENT, "430", "layout(binding = 0) uniform $atomic_uint a; void main() {}", "'atomic_uint' is not supported on WebGPU"},
    {GLSL_FRAGMENT, "430", "layout($r8) uniform image2D i; void main() {}", "no storage images of format 'r8'"},
    {GLSL_FRAGMENT, "430", "layout(r32i) uniform iimage2D i; void main() { $imageAtomicAdd(i, ivec2(0), 1); }", "'imageAtomicAdd' is not supported"},
    {GLSL_VERTEX, "120", "void main() { gl_Position = $gl_ModelViewMatrix[0]; }", "'gl_ModelViewMatrix' is not available"},
};

// Beyond their version, but some desktop drivers take them, so programs have come to contain them.
static const Case GENEROUS[] = {
    {GLSL_FRAGMENT, "110", "void main() { float x = 1, a[2] = float[](x, x); }", NULL},
    {GLSL_FRAGMENT, "120", "uniform sampler2D s; void main() { gl_FragColor = texture(s, vec2(5 & 3)); }", NULL},
    {GLSL_FRAGMENT, "300 es", "uniform sampler2D s; out lowp vec4 o; void main() { o = texture2D(s, vec2(0)); }", NULL},
    {GLSL_FRAGMENT, "330", "void main() { uint u = 1; float a[2][2], input, half; }", NULL},
};
// clang-format on

// Gives the whole source, and "file:line:column: " of its mark.
static const char *source_of(const Case *test, char place[32]) {
    static char source[512];
    snprintf(source, sizeof source, "#version %s\n%s", test->version, test->source);
    char *mark = strchr(source, '$');
    int line = 1, column = 1;
    for (const char *c = source; mark && c < mark; c++) column = *c == '\n' ? (line++, 1) : column + 1;
    snprintf(place, 32, "file:%d:%d: ", line, column);
    if (mark) memmove(mark, mark + 1, strlen(mark));
    return source;
}

static int count_wrong_answers(const Case *cases, size_t count) {
    int wrong = 0;
    for (const Case *test = cases; test < cases + count; test++) {
        char place[32];
        const char *error = translate(test->stage, source_of(test, place), NULL);
        if (test->error ? strncmp(error, place, strlen(place)) == 0 && strstr(error, test->error) : !*error) continue;
        print_error("%s\n    gives \"%s\"\n", test->source, error);
        wrong++;
    }
    return wrong;
}

// It prints each file's name, and then that file's errors. Those that it finds by linking need a run of their own.
static bool run_glslang(const char *arguments, bool *is_rejected) {
    FILE *output = popen(TextFormat("glslangValidator %s", arguments), "r");
    assert_non_null(output);
    char line[1024];
    for (int file = 0, named; fgets(line, sizeof line, output);) {
        if (sscanf(line, "%d.", &named) == 1) file = named;
        if (is_rejected && strncmp(line, "ERROR", 5) == 0) is_rejected[file] = true;
    }
    return pclose(output) == 0;
}

static int count_glslang_surprises(const Case *cases, size_t count, bool should_reject) {
    static const char *const extensions[] = {"vert", "frag", "comp"};
    char names[128][16], place[32];
    bool is_rejected[COUNT_OF(names)] = {0};
    assert_in_range(count, 1, COUNT_OF(names));
    Writer all = {0};
    writer_text(&all, "-C");
    for (size_t i = 0; i < count; i++) {
        snprintf(names[i], sizeof names[i], "%d.%s", (int)i, extensions[cases[i].stage]);
        assert_true(SaveFileText(names[i], source_of(&cases[i], place)));
        writer_format(&all, " %s", names[i]);
    }
    run_glslang(all.data, is_rejected);
    writer_free(&all);
    int wrong = 0;
    for (size_t i = 0; i < count; i++) {
        if (should_reject && !is_rejected[i]) is_rejected[i] = !run_glslang(TextFormat("-l %s", names[i]), NULL);
        if (is_rejected[i] != should_reject) print_error("glslang disagrees about %s\n", cases[i].source);
        wrong += is_rejected[i] != should_reject;
    }
    return wrong;
}

static void check(const Case *cases, size_t count, bool glslang_rejects) {
    assert_int_equal(count_wrong_answers(cases, count) + count_glslang_surprises(cases, count, glslang_rejects), 0);
}

TEST(valid_shaders_are_accepted) { check(VALID, COUNT_OF(VALID), false); }
TEST(invalid_shaders_are_told_where_and_why) { check(INVALID, COUNT_OF(INVALID), true); }
TEST(what_webgpu_lacks_is_refused_by_name) { check(BEYOND_WEBGPU, COUNT_OF(BEYOND_WEBGPU), false); }
TEST(versions_are_read_generously) { check(GENEROUS, COUNT_OF(GENEROUS), true); }

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_shaders_are_accepted),
        cmocka_unit_test(invalid_shaders_are_told_where_and_why),
        cmocka_unit_test(what_webgpu_lacks_is_refused_by_name),
        cmocka_unit_test(versions_are_read_generously),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
