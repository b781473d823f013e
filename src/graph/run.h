// Calls the passes' callbacks.
#pragma once

#include "graph/graph.h"

enum { TIMER_NAME_SIZE = RF_MAX_GRAPH_NAME + 32 };

// Readies a newly installed plan: clears what persists and is new, then sets up the passes that need it.
void run_setups(Graph *graph);
// Does nothing unless the pass is set up.
void run_cleanup(Graph *graph, GraphPass *pass);

const char *run_timer_name(const Graph *graph, const GraphPass *pass, char name[TIMER_NAME_SIZE]);
