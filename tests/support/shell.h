// Runs a tool as a user would.
#pragma once

// The start of what the last command wrote to either stream.
extern char printed[4096];

// Returns the exit status, or -1 if a signal ended the shell.
int shell(const char *command);
