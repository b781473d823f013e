// Runs every shader in shaders/. Each call of its `show` gives one pixel, or one vector of a compute shader's buffer,
// and the comment `// = 1 2 3 4` beside the call is what that must be; one number stands for all four. The shaders take
// `one` from the GPU, so that what depends on it is computed there and not folded.
//
// They are complete as they stand: `refract-glsl [NAME.vs] NAME.fs` or `refract-glsl NAME.comp` prints the WGSL of
// each, for trying it on another compiler. A fragment shader without a NAME.vs runs behind raylib's vertex stage.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "glsl/probe.h"
#include "rlgl.h"

enum { MOST_SHADERS = 64, COUNTED_WORDS = 256 };

// Unit 0: 4x4 texels (x, y, x + 4y, 1), with 100 in all of level 1 and 200 in level 2.
// Unit 1: one texel (10, 20, 30, 40).    Unit 2: a cube of bytes, f + 1 in face f.    Unit 3: a depth of 0.75.
static Texture2D counted, single;
static unsigned cube;
static RenderTexture2D depth;

static int load_textures(void **state) {
    if (window_open(state)) return -1;
    Vector4 texels[16 + 4 + 1];
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) texels[x + 4 * y] = (Vector4){x, y, x + 4 * y, 1};
    for (int i = 16; i < 21; i++) texels[i] = i < 20 ? (Vector4){100, 100, 100, 100} : (Vector4){200, 200, 200, 200};
    const int format = PIXELFORMAT_UNCOMPRESSED_R32G32B32A32;
    counted = LoadTextureFromImage((Image){texels, 4, 4, 3, format});
    SetTextureFilter(counted, TEXTURE_FILTER_POINT);
    single = LoadTextureFromImage((Image){&(Vector4){10, 20, 30, 40}, 1, 1, 1, format});
    unsigned char bytes[6][4];
    for (int i = 0; i < 6; i++) memset(bytes[i], i + 1, 4);
    cube = rlLoadTextureCubemap(bytes, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1);
    depth = (RenderTexture2D){rlLoadFramebuffer(), .texture = {.width = 2, .height = 2}};
    depth.depth.id = rlLoadTextureDepth(2, 2, false);
    rlFramebufferAttach(depth.id, depth.depth.id, RL_ATTACHMENT_DEPTH, RL_ATTACHMENT_TEXTURE2D, 0);
    Shader level = LoadShaderFromMemory(NULL, "void main() { gl_FragDepth = 0.75; }");
    BeginTextureMode(depth);
    ClearBackground(WHITE);
    rlEnableDepthTest();
    BeginShaderMode(level);
    DrawRectangle(0, 0, 2, 2, WHITE);
    EndShaderMode();
    rlDisableDepthTest();
    EndTextureMode();
    UnloadShader(level);
    return log_warning_count();
}

static void bind_textures(void) {
    rlActiveTextureSlot(1);
    rlEnableTexture(single.id);
    rlActiveTextureSlot(2);
    rlEnableTextureCubemap(cube);
    rlActiveTextureSlot(3);
    rlEnableTexture(depth.depth.id);
    rlActiveTextureSlot(0);
}

static const Vector4 *draw(const char *path) {
    const char *vertex = TextFormat("%.*s.vs", (int)strlen(path) - 3, path);
    Shader shader = LoadShader(FileExists(vertex) ? vertex : NULL, path);
    assert_no_warning();
    bind_textures();
    const Vector4 *values = probe_draw(shader, counted);
    UnloadShader(shader);
    return values;
}

// Two workgroups, with the results at binding 0, the floats 0, 1, 2... at binding 1, and zeros at binding 2.
static const Vector4 *dispatch(const char *source) {
    static Vector4 values[PROBE_WIDTH];
    float words[COUNTED_WORDS];
    for (int i = 0; i < COUNTED_WORDS; i++) words[i] = (float)i;
    unsigned buffers[] = {rlLoadShaderBuffer(sizeof values, NULL, 0), rlLoadShaderBuffer(sizeof words, words, 0),
                          rlLoadShaderBuffer(sizeof words, NULL, 0)};
    unsigned program = probe_load_compute(source);
    for (unsigned i = 0; i < 3; i++) rlBindShaderBuffer(buffers[i], i);
    rlEnableShader(program);
    rlComputeShaderDispatch(2, 1, 1);
    rlReadShaderBuffer(buffers[0], values, sizeof values, 0);
    for (unsigned i = 0; i < 3; i++) rlUnloadShaderBuffer(buffers[i]);
    rlUnloadShaderProgram(program);
    return values;
}

static bool matches(const char *comment, Vector4 value) {
    const float got[] = {value.x, value.y, value.z, value.w};
    float expected = NAN;
    for (int i = 0; i < 4; i++) {
        char *end = (char *)comment;
        if (*comment != '\n') expected = strtof(comment, &end);
        comment = end;
        if (!(fabsf(got[i] - expected) <= 1e-3f + 1e-6f * fabsf(expected))) return false;
    }
    return true;
}

static void shader_shows_its_values(void **state) {
    const char *path = *state;
    char *source = LoadFileText(path);
    log_capture();
    const Vector4 *values = IsFileExtension(path, ".comp") ? dispatch(source) : draw(path);
    assert_no_warning();
    int shown = 0, wrong = 0, line = 1;
    for (const char *c = source; *c; line += *c++ == '\n') {
        if (strncmp(c, "// = ", 5) != 0) continue;
        assert_in_range(shown, 0, PROBE_WIDTH - 1);
        Vector4 value = values[shown++];
        if (matches(c + 5, value)) continue;
        print_error("%s:%d shows %g %g %g %g\n", path, line, value.x, value.y, value.z, value.w);
        wrong++;
    }
    UnloadFileText(source);
    assert_true(shown > 0);
    assert_int_equal(wrong, 0);
}

int main(void) {
    FilePathList files = LoadDirectoryFilesEx(TESTS_SOURCE_DIR "/glsl/shaders", ".fs;.comp", false);
    struct CMUnitTest tests[MOST_SHADERS];
    if (!files.count || files.count > MOST_SHADERS) return 1;
    for (unsigned i = 0; i < files.count; i++)
        tests[i] =
            (struct CMUnitTest){GetFileName(files.paths[i]), shader_shows_its_values, .initial_state = files.paths[i]};
    int failures = _cmocka_run_group_tests("language", tests, files.count, load_textures, window_close);
    UnloadDirectoryFiles(files);
    return failures;
}
