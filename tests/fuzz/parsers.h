// Every parser of ours, and each image decoder that we guard, as a function of bytes: for libFuzzer, and for the test
// that replays what it found.
#pragma once

#include "base/cursor.h"

typedef struct FuzzedParser FuzzedParser;

// NULL if there is none of that name.
const FuzzedParser *fuzzed_parser_named(const char *name);
// The names, one by one; NULL after the last.
const char *fuzzed_parser_name(size_t index);

// Returns whether the parser took the input. Aborts if it refused without a word, or gave something unsafe to use.
// The files that the input names are made up, so nothing is read from the disk.
bool fuzzed_parser_run(const FuzzedParser *parser, Cursor input);
