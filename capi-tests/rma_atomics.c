// Accumulates from all ranks at once lose nothing, whatever mix of lengths, types and ways they take.
// test-ranks: 1, 3, 5
#include "windows.h"
#include <complex.h>

enum { ROUNDS = 300, LONGS = 40 };

static Window zeroed(Flavour flavour) {
    Window w = open_window(flavour, 1024);
    memset(w.memory, 0, 1024);
    begin(LOCK_ALL, w.win);
    return w;
}

// Every ticket is drawn once, by addition and by compare-and-swap.
static void tickets(Flavour flavour) {
    Window w = zeroed(flavour);
    int drawn[2][8 * ROUNDS] = {0}, guess = 0;
    for (int i = 0; i < ROUNDS; i++) {
        long one = 1, ticket;
        MPI_Fetch_and_op(&one, &ticket, MPI_LONG, 0, w.start[0], MPI_SUM, w.win);
        MPI_Win_flush_local(0, w.win);
        drawn[0][ticket]++;
        for (int found, next;; guess = found) {
            next = guess + 1;
            MPI_Compare_and_swap(&next, &guess, &found, MPI_INT, 0, w.start[0] + 8, w.win);
            MPI_Win_flush(0, w.win);
            if (found == guess) break;
        }
        drawn[1][guess++]++;
    }
    end(LOCK_ALL, w.win);
    MPI_Allreduce(MPI_IN_PLACE, drawn, 2 * 8 * ROUNDS, MPI_INT, MPI_SUM, WORLD);
    for (int i = 0; i < size * ROUNDS; i++) EQUAL(drawn[0][i], 1), EQUAL(drawn[1][i], 1);
    close_window(&w);
}

// Long updates start amid short ones on the same elements.
static void short_and_long(Flavour flavour) {
    Window w = zeroed(flavour);
    double ones[LONGS], *sums = (double *)w.memory;
    FOR_EACH (one, ones) *one = 1;
    for (int i = 0; i < 10 * ROUNDS; i++) {
        int count = rank == size - 1 && i >= 5 * ROUNDS ? LONGS : 1 + i % 2;
        MPI_Accumulate(ones, count, MPI_DOUBLE, 0, w.start[0], count, MPI_DOUBLE, MPI_SUM, w.win);
    }
    end(LOCK_ALL, w.win);
    if (rank == 0) EQUAL(sums[0], size * 10 * ROUNDS), EQUAL(sums[LONGS - 1], 5 * ROUNDS);
    close_window(&w);
}

// Types that no CPU atomic covers, and a word that straddles two cache lines.
static void awkward_types(Flavour flavour) {
    typedef struct {
        double value;
        int index;
    } Located;
    Window w = zeroed(flavour);
    Located mine[2] = {{rank + 1, rank}, {7, size - rank}}, *best = (Located *)(w.memory + 256);
    static long double complex turn = 1 + 2 * I;
    short one_short = 1;
    long one_long = 1, total;
    char flag = 1, clear = 0, old;
    for (int i = 0; i < ROUNDS; i++) {
        MPI_Accumulate(&turn, 1, MPI_C_LONG_DOUBLE_COMPLEX, 0, w.start[0], 1, MPI_C_LONG_DOUBLE_COMPLEX, MPI_SUM,
                       w.win);
        MPI_Accumulate(&one_short, 1, MPI_SHORT, 0, w.start[0] + 34, 1, MPI_SHORT, MPI_SUM, w.win);
        MPI_Accumulate(&one_long, 1, MPI_LONG, 0, w.start[0] + 124, 1, MPI_LONG, MPI_SUM, w.win);
    }
    MPI_Accumulate(mine, 2, MPI_DOUBLE_INT, 0, w.start[0] + 256, 2, MPI_DOUBLE_INT, MPI_MAXLOC, w.win);
    MPI_Compare_and_swap(&flag, &clear, &old, MPI_SIGNED_CHAR, 0, w.start[0] + 37, w.win);
    end(LOCK_ALL, w.win);
    int winners = !old;
    MPI_Allreduce(MPI_IN_PLACE, &winners, 1, MPI_INT, MPI_SUM, WORLD);
    EQUAL(winners, 1);
    if (rank == 0) {
        memcpy(&total, w.memory + 124, sizeof total);
        EQUAL(total, size * ROUNDS), EQUAL(*(short *)(w.memory + 34), size * ROUNDS);
        CHECK(*(long double complex *)w.memory == turn * size * ROUNDS);
        CHECK(best[0].value == size && best[0].index == size - 1 && best[1].value == 7 && best[1].index == 1);
    }
    close_window(&w);
}

// With no flush between them, one origin's accumulates apply in order.
static void in_order(Flavour flavour) {
    MPI_Op ops[] = {MPI_REPLACE, MPI_PROD, MPI_NO_OP, MPI_MAX, MPI_MIN, MPI_BOR, MPI_BAND, MPI_BXOR, MPI_LXOR, MPI_LOR};
    int operands[] = {5, -3, 99, 12, 9, 6, 13, 4, 7, 8}, expected[] = {0, 5, -15, -15, 12, 9, 15, 13, 9, 0}, old[10];
    Window w = zeroed(flavour);
    for (int i = 0; i < LENGTH(ops); i++)
        MPI_Fetch_and_op(i == 2 ? NULL : &operands[i], &old[i], MPI_INT, right, w.start[right], ops[i], w.win);
    end(LOCK_ALL, w.win);
    for (int i = 0; i < LENGTH(ops); i++) EQUAL(old[i], expected[i]);
    EQUAL(*(int *)w.memory, 1);
    close_window(&w);
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    FOR_EACH_FLAVOUR(flavour) {
        DOING("flavour %d", flavour);
        tickets(flavour), short_and_long(flavour), awkward_types(flavour), in_order(flavour);
    }
    return finish();
}
