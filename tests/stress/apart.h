// Runs part of a test in a process of its own.
#pragma once

// Fails the test if an assertion of `body` does, or the process ends in any other way. Returns what `body` does, from
// 0 to 100. No window may be open. Leaks are not looked for, since wgpu frees nothing once it has met a lost device.
int run_apart(int (*body)(int argument), int argument);
