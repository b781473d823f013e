// What these tests share. Targets, pipelines and buffers are left for CloseWindow to free.
#pragma once

#include "refract.h"
#include "support/errors.h"
#include "support/floats.h"
#include "support/picture.h"

enum { SIDE = 16 };

// Runs a test inside a frame that starts black, and fails it if an error is left over.
#define TARGET_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_begin, fixture_end)
int fixture_begin(void **state);
int fixture_end(void **state);

#define TARGET(...) rfLoadTarget(&(RfTargetDesc){.width = SIDE, .height = SIDE, __VA_ARGS__})
#define PIPELINE(...) rfLoadPipeline(&(RfPipelineDesc){__VA_ARGS__})
#define BEGIN_PASS(...) rfBeginPass(&(RfPassDesc){__VA_ARGS__})
#define BUFFER_OF(array) rfLoadBuffer(&(RfBufferDesc){sizeof(array), array})
#define GLSL(...) "#version 430\n" #__VA_ARGS__

static const Rectangle ALL = {0, 0, 1, 1};

// These last until the end of the test.
Shader keep_shader(Shader shader);
Shader fragment_shader(const char *code);

void fill(Color color);
// Ends the frame, and begins another on black.
void next_frame(void);
void resize_window(int width, int height);

// One pixel as floats, with straight alpha.
Vector4 read_texel(Texture2D texture, int x, int y, int level, int layer);
#define assert_filled(texture, ...) \
    assert_int_equal(count_pixels(texture_picture(texture), __VA_ARGS__), (texture).width *(texture).height)
