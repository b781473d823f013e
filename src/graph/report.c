// What the running graph says of itself: states, times and memory.
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "graph/plan.h"
#include "graph/run.h"
#include "refract/stats.h"

enum { FONT_SIZE = 10, ROW_HEIGHT = 14, MARGIN = 8, COLUMN_WIDTH = 56 };

static const double MEBIBYTE = 1024.0 * 1024.0;

static void hand_over(void *theirs, size_t their_size, const void *ours, size_t our_size, const char *call) {
    if (theirs) memcpy(memset(theirs, 0, their_size), ours, MIN(their_size, our_size));
    else error_report(RF_ERROR_INVALID_ARGUMENT, call, "the struct to fill is NULL");
}

static RfGraphStats stats_of(const Graph *graph) {
    const Plan *plan = graph ? graph->plan : NULL;
    if (!plan) return (RfGraphStats){0};
    RfGraphStats stats = {.passCount = (int)plan->pass_count,
                          .resourceCount = (int)plan->resource_count,
                          .compileCount = graph->compile_count};
    for (uint32_t i = 0; i < plan->pass_count; i++) stats.culledCount += plan->passes[i].state == RF_GRAPH_PASS_CULLED;
    int counted = 0;  // storages are numbered in order of their first resource
    for (const PlanResource *resource = plan->resources; resource < plan->resources + plan->resource_count;
         resource++) {
        size_t bytes = resource->storage ? storage_bytes(resource->storage) : 0;
        stats.memoryUnshared += bytes;
        if (resource->storage_number < counted) continue;
        stats.memory += bytes;
        counted++;
    }
    return stats;
}

void rfGetGraphStatsSized(RfGraph handle, RfGraphStats *stats, size_t size) {
    const char *call = "rfGetGraphStats";
    RfGraphStats known = stats_of(graph_require(handle, call));
    hand_over(stats, size, &known, sizeof known, call);
}

static bool check_index(int index, uint32_t count, const char *what, const char *call) {
    if (index >= 0 && (uint32_t)index < count) return true;
    error_report(RF_ERROR_INVALID_ARGUMENT, call, "there is no %s %d: the running graph has %u", what, index, count);
    return false;
}

static RfGraphPassInfo describe_pass(const Graph *graph, const PlanPass *pass) {
    char timer[TIMER_NAME_SIZE];
    double gpu_time = pass->cpu_time < 0 ? -1 : rfGetGpuTime(run_timer_name(graph, pass->declared, timer));
    return (RfGraphPassInfo){
        .name = pass->declared->name, .state = pass->state, .cpuTime = pass->cpu_time, .gpuTime = gpu_time};
}

void rfGetGraphPassInfoSized(RfGraph handle, int index, RfGraphPassInfo *info, size_t size) {
    const char *call = "rfGetGraphPassInfo";
    const Graph *graph = graph_require(handle, call);
    RfGraphPassInfo known = {0};
    if (graph && check_index(index, graph->plan ? graph->plan->pass_count : 0, "pass", call))
        known = describe_pass(graph, &graph->plan->passes[index]);
    hand_over(info, size, &known, sizeof known, call);
}

void rfGetGraphResourceInfoSized(RfGraph handle, int index, RfGraphResourceInfo *info, size_t size) {
    const char *call = "rfGetGraphResourceInfo";
    const Graph *graph = graph_require(handle, call);
    RfGraphResourceInfo known = {0};
    if (graph && check_index(index, graph->plan ? graph->plan->resource_count : 0, "resource", call)) {
        const PlanResource *resource = &graph->plan->resources[index];
        bool is_used = resource->first_pass != PLAN_NONE;
        known = (RfGraphResourceInfo){.name = plan_name(resource),
                                      .kind = plan_kind(resource),
                                      .firstPass = is_used ? (int)resource->first_pass : -1,
                                      .lastPass = is_used ? (int)resource->last_pass : -1,
                                      .storage = resource->storage_number,
                                      .bytes = resource->storage ? storage_bytes(resource->storage) : 0};
    }
    hand_over(info, size, &known, sizeof known, call);
}

void rfSetGraphTiming(RfGraph handle, bool enabled) {
    Graph *graph = graph_require(handle, __func__);
    if (graph) graph->is_timed = enabled;
}

static void draw_cell(const char *text, int right, int y, Color color) {
    DrawText(text, right - MeasureText(text, FONT_SIZE), y, FONT_SIZE, color);
}

static void draw_time(double milliseconds, int right, int y) {
    char text[32] = "-";
    if (milliseconds >= 0) snprintf(text, sizeof text, "%.3f", milliseconds);
    draw_cell(text, right, y, RAYWHITE);
}

static void draw_row(RfGraphPassInfo pass, int left, int right, int y) {
    bool runs = pass.state == RF_GRAPH_PASS_RUNS;
    DrawText(pass.name, left, y, FONT_SIZE, runs ? RAYWHITE : GRAY);
    if (!runs) {
        draw_cell(pass.state == RF_GRAPH_PASS_OFF ? "off" : "culled", right, y, GRAY);
        return;
    }
    draw_time(pass.cpuTime, right - COLUMN_WIDTH, y);
    draw_time(pass.gpuTime, right, y);
}

void rfDrawGraphStats(RfGraph handle, int x, int y) {
    const Graph *graph = graph_require(handle, __func__);
    if (!graph) return;
    // Far off any target, and far from where the sums below would overflow.
    x = MIN(x, INT_MAX / 2);
    y = MIN(y, INT_MAX / 2);
    RfGraphStats stats = stats_of(graph);
    char memory[96];
    snprintf(memory, sizeof memory, "%.1f MiB; %.1f MiB unshared", (double)stats.memory / MEBIBYTE,
             (double)stats.memoryUnshared / MEBIBYTE);
    int width = MeasureText(memory, FONT_SIZE);
    for (int i = 0; i < stats.passCount; i++) {
        int row_width = MeasureText(graph->plan->passes[i].declared->name, FONT_SIZE) + 2 * COLUMN_WIDTH;
        width = MAX(width, row_width);
    }
    DrawRectangle(x, y, width + 2 * MARGIN, (stats.passCount + 1) * ROW_HEIGHT + FONT_SIZE + 2 * MARGIN,
                  Fade(BLACK, 0.75f));

    int left = x + MARGIN, right = left + width, top = y + MARGIN;
    DrawText("Pass", left, top, FONT_SIZE, GOLD);
    draw_cell("CPU ms", right - COLUMN_WIDTH, top, GOLD);
    draw_cell("GPU ms", right, top, GOLD);
    for (int i = 0; i < stats.passCount; i++)
        draw_row(describe_pass(graph, &graph->plan->passes[i]), left, right, top + (i + 1) * ROW_HEIGHT);
    DrawText(memory, left, top + (stats.passCount + 1) * ROW_HEIGHT, FONT_SIZE, GOLD);
}
