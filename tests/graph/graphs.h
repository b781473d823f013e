// What the graph's tests share: a graph for each test, a trace of the callbacks, and passes that paint.
#pragma once

#include "refract.h"
#include "support/errors.h"
#include "support/picture.h"

#define GRAPH_TEST(name) cmocka_unit_test_setup_teardown(name, graph_open, graph_close)
#define ADD_PASS(...) assert_true(rfAddGraphPass(graph, &(RfGraphPassDesc){__VA_ARGS__}))
#define ADD_RESOURCE(...) assert_true(rfAddGraphResource(graph, &(RfResourceDesc){__VA_ARGS__}))

extern RfGraph graph;

// Fixtures. Closing fails the test if an error is left over.
int graph_open(void **state);
int graph_close(void **state);

// Runs one frame on a black screen, and gives its picture.
Image run_frame(void);
// Runs one frame, and gives what the callbacks traced since the last call.
const char *run_trace(void);
void trace_word(const char *word);

// Callbacks.
void trace_name(const RfGraphContext *context);
void paint_all(const RfGraphContext *context);   // in the Color at `user`
void paint_left(const RfGraphContext *context);  // the left half, likewise
void draw_named(const RfGraphContext *context);  // the texture named by `user`, over everything

RfGraphPassInfo pass_info(const char *name);
RfGraphResourceInfo resource_info(const char *name);
