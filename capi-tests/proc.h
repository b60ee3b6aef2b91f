// What Linux says about a process.
#pragma once
#include "check.h"

// The text after "name:" in /proc/pid/status. It lasts until the next call.
static inline const char *process_status(int pid, const char *name) {
    static char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", pid);
    FILE *file = fopen(line, "r");
    CHECK(file);
    size_t length = strlen(name);
    do CHECK(fgets(line, sizeof line, file));
    while (strncmp(line, name, length) != 0 || line[length] != ':');
    fclose(file);
    return line + length + 2;
}

static inline long resident_bytes(void) { return atol(process_status(getpid(), "VmRSS")) * KIB; }
