// Tests of the stated limits run under a cap, so that a refusal cannot come only after the work has been done.
#pragma once

#include "support/check.h"

// Like TEST. Past CAP_MIB more memory, allocations fail; past CAP_SECONDS of processor time, the program is ended.
// The time leaves room for the sanitizers and a slow machine.
enum { CAP_MIB = 512, CAP_SECONDS = 20 };
#define CAPPED_TEST(name)            \
    static void name##_capped(void); \
    TEST(name) {                     \
        cap_begin();                 \
        name##_capped();             \
        cap_end();                   \
    }                                \
    static void name##_capped(void)

void cap_begin(void);
void cap_end(void);
