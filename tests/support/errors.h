// Assertions on named errors.
#pragma once

#include "refract/errors.h"
#include "support/check.h"

// The first error since the last is this one, and its message holds each of the texts.
#define assert_error(error, ...) assert_error_at(__FILE__, __LINE__, error, (const char *const[]){__VA_ARGS__, NULL})

void assert_error_at(const char *file, int line, RfError error, const char *const *texts);
