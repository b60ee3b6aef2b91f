// A large put and a large get in each flavour of window that spans hosts.
#include "../windows.h"

enum { BYTES = MIB + 3 };

int main(int argc, char **argv) {
    start(argc, argv);
    unsigned char *out = filled(BYTES, rank), *in = blank(BYTES);
    // A flavour for each kind of epoch.
    Flavour flavours[MODES] = {CREATED, ALLOCATED, DYNAMIC, LENT};
    for (Mode mode = 0; mode < MODES; mode++) {
        Window w = open_window(flavours[mode], BYTES + GUARD);
        begin(mode, w.win);
        MPI_Put(out, BYTES, MPI_BYTE, right, w.start[right], BYTES, MPI_BYTE, w.win);
        end(mode, w.win);
        CHECK(received(w.memory, BYTES, left));
        memset(in, BLANK, BYTES);
        begin(mode, w.win);
        MPI_Get(in, BYTES, MPI_BYTE, right, w.start[right], BYTES, MPI_BYTE, w.win);
        end(mode, w.win);
        CHECK(received(in, BYTES, rank));
        close_window(&w);
    }
    return finish();
}
