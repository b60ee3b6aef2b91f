// Whether a rank keeps taking more of something.
#pragma once
#include "../check.h"
#include <dirent.h>
#include <malloc.h>
#include <sys/stat.h>

typedef struct {
    long heap, shared, descriptors, mappings;
} Usage;

static inline Usage usage(void) {
    struct mallinfo2 heap = mallinfo2();
    Usage now = {.heap = heap.uordblks + heap.hblkhd};
    DIR *folder = opendir("/proc/self/fd");
    for (struct dirent *entry; (entry = readdir(folder)); now.descriptors++) {
        char path[64] = "";
        struct stat file;
        readlinkat(dirfd(folder), entry->d_name, path, sizeof path - 1);
        if (strstr(path, "/memfd:") && fstat(atoi(entry->d_name), &file) == 0) now.shared = file.st_blocks * 512;
    }
    closedir(folder);
    FILE *maps = fopen("/proc/self/maps", "r");
    for (int letter; (letter = getc_unlocked(maps)) != EOF;) now.mappings += letter == '\n';
    fclose(maps);
    return now;
}

// Queues and rings grow to the most that a run has needed, each peer is contacted once, and up to 8 MiB are kept for
// early messages. The margins allow for that.
static inline void check_growth(Usage early, Usage late) {
    DOING("heap %ld to %ld, shared %ld to %ld, descriptors %ld to %ld, mappings %ld to %ld", early.heap, late.heap,
          early.shared, late.shared, early.descriptors, late.descriptors, early.mappings, late.mappings);
    CHECK(late.heap - early.heap < 9 * MIB + size * 512L * KIB);
    CHECK(late.shared - early.shared < size * 6L * MIB);
    CHECK(late.descriptors - early.descriptors < 4 + 2 * size);
    CHECK(late.mappings - early.mappings < 32 + size);
}
