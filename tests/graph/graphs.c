#include "graph/graphs.h"

#include <stdio.h>
#include <string.h>

RfGraph graph;

static char trace[1024];

int graph_open(__attribute__((unused)) void **state) {
    rfGetError();
    trace[0] = '\0';
    graph = rfLoadGraph(NULL);
    return graph.id == 0;
}

int graph_close(__attribute__((unused)) void **state) {
    rfUnloadGraph(graph);
    if (rfGetError() == RF_OK) return 0;
    print_error("%s\n", rfGetErrorMessage());
    return 1;
}

Image run_frame(void) {
    BeginDrawing();
    ClearBackground(BLACK);
    rfRunGraph(graph, 0.25f);
    Image picture = screen_picture();
    EndDrawing();
    return picture;
}

const char *run_trace(void) {
    static char taken[sizeof trace];
    run_frame();
    memcpy(taken, trace, sizeof trace);
    trace[0] = '\0';
    return taken;
}

void trace_word(const char *word) {
    size_t length = strlen(trace);
    snprintf(trace + length, sizeof trace - length, "%s%s", length ? " " : "", word);
}

void trace_name(const RfGraphContext *context) { trace_word(context->name); }

void paint_all(const RfGraphContext *context) { DrawRectangleRec(rfGetDrawingArea(), *(Color *)context->user); }

void paint_left(const RfGraphContext *context) {
    Rectangle area = rfGetDrawingArea();
    DrawRectangleRec((Rectangle){0, 0, area.width / 2, area.height}, *(Color *)context->user);
}

void draw_named(const RfGraphContext *context) {
    Texture2D texture = rfGetGraphTexture(context->graph, context->user);
    if (texture.id) rfDrawTextureUV(texture, (Rectangle){0, 0, 1, 1}, rfGetDrawingArea(), WHITE);
}

RfGraphPassInfo pass_info(const char *name) {
    RfGraphPassInfo info = rfGetGraphPassInfo(graph, 0);
    for (int i = 1; info.name && strcmp(info.name, name) != 0; i++) info = rfGetGraphPassInfo(graph, i);
    assert_non_null(info.name);
    return info;
}

RfGraphResourceInfo resource_info(const char *name) {
    RfGraphResourceInfo info = rfGetGraphResourceInfo(graph, 0);
    for (int i = 1; info.name && strcmp(info.name, name) != 0; i++) info = rfGetGraphResourceInfo(graph, i);
    assert_non_null(info.name);
    return info;
}
