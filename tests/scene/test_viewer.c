// refract-view, started from a shell as a user would.
#include <stdio.h>
#include <string.h>

#include "support/picture.h"
#include "support/shell.h"

// A red square that faces +Z, a thousand units wide and far from the origin.
static char SQUARE[] = "mtllib red.mtl\nusemtl red\n"
                       "v 5000 0 0\nv 6000 0 0\nv 6000 1000 0\nv 5000 1000 0\nf 1 2 3 4\n";
static char PAINT[] = "newmtl red\nKd 1 0 0\n";

static void assert_view(const char *arguments, int status, const char *cause) {
    int outcome = shell(TextFormat("'%s/refract-view' %s", TESTS_BIN_DIR, arguments));
    if (outcome != status || !strstr(printed, cause)) fail_msg("%s", printed);
}

static bool is_red(Image picture, int x, int y) { return pixel_at(picture, x, y).r > 2 * pixel_at(picture, x, y).g; }

// It fills the height but for a margin of a fifth: 40 of 48 pixels.
TEST(a_model_is_framed_and_drawn_into_a_file) {
    SaveFileText("a square.obj", SQUARE);
    SaveFileText("red.mtl", PAINT);
    remove("shot.png");
    assert_view("'a square.obj' --output shot.png --size 80x48 --orbit 0,0", 0, "");
    Image picture = LoadImage("shot.png");
    assert_true(picture.width == 80 && picture.height == 48);
    assert_true(is_red(picture, 21, 5) && is_red(picture, 58, 42));
    assert_false(is_red(picture, 17, 24) || is_red(picture, 62, 24) || is_red(picture, 40, 1));
    UnloadImage(picture);
}

TEST(the_graph_is_written_as_graphviz) {
    remove("out.dot");
    assert_view("--graph out.dot --size 8x8", 0, "");
    char *text = LoadFileText("out.dot");
    assert_true(text && strstr(text, "digraph") && strstr(text, "GeometryPass") && strstr(text, "shadow_map"));
    UnloadFileText(text);
}

TEST(a_bad_file_fails_with_its_cause) {
    SaveFileText("broken.gltf", (char[]){"{\"asset\": "});
    assert_view("broken.gltf --output never.png --size 8x8", 1, "[broken.gltf] Cannot load");
    assert_view("missing.glb --output never.png --size 8x8", 1, "missing.glb");
    assert_false(FileExists("never.png"));
}

TEST(a_bad_option_fails_with_what_it_takes) {
    assert_view("--size 0x10", 2, "--size takes WxH");
    assert_view("--tone-map filmic", 2, "not 'filmic'");
    assert_view("a.glb b.glb", 2, "one model");
    assert_view("--help", 0, "usage: refract-view");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_is_framed_and_drawn_into_a_file),
        cmocka_unit_test(the_graph_is_written_as_graphviz),
        cmocka_unit_test(a_bad_file_fails_with_its_cause),
        cmocka_unit_test(a_bad_option_fails_with_what_it_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
