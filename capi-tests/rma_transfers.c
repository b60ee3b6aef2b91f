// Puts, gets and accumulates of every size and layout, in every flavour of window and every kind of epoch.
// test-ranks: 1, 2, 5
#include "windows.h"

enum { BYTES = 1400 * KIB };

static void contiguous(Window *w, Mode mode, int bytes) {
    unsigned char *out = filled(bytes, rank), *in = blank(bytes);
    memset(w->memory, BLANK, bytes + 3 + GUARD);
    begin(mode, w->win);
    MPI_Put(out, bytes, MPI_BYTE, right, w->start[right] + 3, bytes, MPI_BYTE, w->win);
    MPI_Put(out, bytes, MPI_BYTE, MPI_PROC_NULL, -1, bytes, MPI_BYTE, w->win);
    end(mode, w->win);
    CHECK(is_blank(w->memory, 3) && received(w->memory + 3, bytes, left));

    begin(mode, w->win);
    MPI_Get(in, bytes, MPI_BYTE, right, w->start[right] + 3, bytes, MPI_BYTE, w->win);
    end(mode, w->win);
    CHECK(received(in, bytes, rank));
    free(out), free(in);
}

// `count` ints, with seeded gaps. It may run backwards from its origin.
static MPI_Datatype layout(int kind, int count) {
    MPI_Datatype type, inner;
    int *lengths = malloc(count * sizeof(int)), *places = malloc(count * sizeof(int)), blocks = 0;
    switch (kind) {
    case 0:
        MPI_Type_contiguous(count, MPI_INT, &type);
        break;
    case 1:
        MPI_Type_vector(count, 1, 3, MPI_INT, &type);
        break;
    case 2:
        MPI_Type_vector(count / 2, 2, -3, MPI_INT, &type);
        break;
    case 3:
        MPI_Type_indexed(2, (int[]){2, 4}, (int[]){5, 0}, MPI_INT, &inner);
        MPI_Type_contiguous(count / 6, inner, &type), MPI_Type_free(&inner);
        break;
    default:
        for (int done = 0, at = 0; done < count; done += lengths[blocks++]) {
            int length = 1 + mix(kind, blocks) % (kind == 4 ? 2 : 40);
            lengths[blocks] = length < count - done ? length : count - done;
            places[blocks] = at, at += length + 1;
        }
        MPI_Type_indexed(blocks, lengths, places, MPI_INT, &type);
    }
    free(lengths), free(places);
    MPI_Type_commit(&type);
    return type;
}

// The model is a message to oneself with the same two datatypes.
static void laid_out(Window *w, Mode mode, int origin_kind, int target_kind, int count) {
    int middle = 2 * count, ints = 5 * count + 50, bytes = ints * sizeof(int), *memory = (int *)w->memory;
    int *out = filled(bytes, rank), *theirs = filled(bytes, left), *in = blank(bytes), *model = blank(bytes);
    MPI_Datatype origin = layout(origin_kind, count), target = layout(target_kind, count);
    MPI_Aint place = w->start[right] + middle * sizeof(int);
#define COPY(from, from_type, to, to_type)                                                                             \
    MPI_Sendrecv((from) + middle, 1, from_type, 0, 0, (to) + middle, 1, to_type, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE)

    memset(memory, BLANK, bytes);
    begin(mode, w->win);
    MPI_Put(out + middle, 1, origin, right, place, 1, target, w->win);
    end(mode, w->win);
    COPY(theirs, origin, model, target);
    CHECK(!memcmp(memory, model, bytes));

    begin(mode, w->win);
    MPI_Get(in + middle, 1, origin, right, place, 1, target, w->win);
    end(mode, w->win);
    COPY(out, origin, (int *)memset(model, BLANK, bytes), origin);
    CHECK(!memcmp(in, model, bytes));

    // The first accumulate leaves zeroes, and the second shows that it came second.
    begin(mode, w->win);
    memset(in, BLANK, bytes);
    MPI_Get_accumulate(out + middle, 1, origin, in + middle, 1, origin, right, place, 1, target, MPI_BXOR, w->win);
    MPI_Accumulate(out + middle, 1, origin, right, place, 1, target, MPI_SUM, w->win);
    MPI_Type_free(&origin), origin = layout(origin_kind, count);
    end(mode, w->win);
    CHECK(!memcmp(in, model, bytes));
    COPY(theirs, origin, (int *)memset(model, BLANK, bytes), target);
    CHECK(!memcmp(memory, model, bytes));

    MPI_Type_free(&origin), MPI_Type_free(&target);
    free(out), free(theirs), free(in), free(model);
}

// More than fit in any ring or queue. A buffer is free once its request completes.
static void requests(Window *w, int count, int ints) {
    int *out = malloc(count * ints * sizeof(int)), *in = blank(count * ints * sizeof(int));
    MPI_Request *all = malloc(count * sizeof *all);
    begin(LOCK_ALL, w->win);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < count * ints; i++) out[i] = i + rank;
        for (int i = 0, at = 0; i < count; i++, at += ints) {
#define THERE right, w->start[right] + at * sizeof(int), ints, MPI_INT
            if (round == 0) MPI_Rput(out + at, ints, MPI_INT, THERE, w->win, &all[i]);
            if (round == 1) MPI_Raccumulate(out + at, ints, MPI_INT, THERE, MPI_SUM, w->win, &all[i]);
            if (round == 2)
                MPI_Rget_accumulate(out + at, ints, MPI_INT, in + at, ints, MPI_INT, THERE, MPI_SUM, w->win, &all[i]);
            if (round == 3) MPI_Rget(in + at, ints, MPI_INT, THERE, w->win, &all[i]);
        }
        if (round == 1) MPI_Request_free(&all[count - 1]), MPI_Win_flush_local(right, w->win);
        MPI_Waitall(count, all, MPI_STATUSES_IGNORE);
        memset(out, 0, count * ints * sizeof(int));
        for (int i = 0; round >= 2 && i < count * ints; i++) EQUAL(in[i], round * (i + rank));
        MPI_Win_flush(right, w->win);
    }
    MPI_Rget(in, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, w->win, all);
    EQUAL(MPI_Wait(all, MPI_STATUS_IGNORE), MPI_SUCCESS);
    end(LOCK_ALL, w->win);
    free(out), free(in), free(all);
}

// After a flush for a single operation, the next one asks for its own answer. Seeded runs enter and leave that habit.
static void flushed_singly(Window *w) {
    enum { MOST = 20000 };
    int *out = malloc(MOST * sizeof(int)), *in = malloc(MOST * sizeof(int)), *model = calloc(MOST, sizeof(int));
    memset(w->memory, 0, MOST * sizeof(int));
    begin(LOCK_ALL, w->win);
    for (int step = 0; step < 400; step++) {
        int ints = (int[]){1, 2, 50, 5000, MOST}[mix(1, step) % 5], adds = mix(2, step) % 3;
        for (int i = 0; i < ints; i++) out[i] = step + i, model[i] = adds ? model[i] + adds * out[i] : out[i];
        if (!adds) MPI_Put(out, ints, MPI_INT, right, w->start[right], ints, MPI_INT, w->win);
        while (adds--) MPI_Accumulate(out, ints, MPI_INT, right, w->start[right], ints, MPI_INT, MPI_SUM, w->win);
        if (mix(3, step) % 4 == 0) MPI_Win_flush_local(right, w->win), memset(out, 0, ints * sizeof(int));
        MPI_Win_flush(right, w->win);
        if (mix(4, step) % 4) continue;
        MPI_Get(in, MOST, MPI_INT, right, w->start[right], MOST, MPI_INT, w->win), MPI_Win_flush(right, w->win);
        CHECK(!memcmp(in, model, MOST * sizeof(int)));
    }
    end(LOCK_ALL, w->win);
    CHECK(!memcmp(w->memory, model, MOST * sizeof(int)));
    free(out), free(in), free(model);
}

// Each epoch reads what a third rank wrote in the one before.
static void fences_in_a_row(Window *w) {
    int *slots = (int *)w->memory, seen = -1;
    MPI_Win_fence(0, w->win);
    for (int step = 0; step < 50; step++) {
        int value = step * size + rank, far = (rank + step) % size;
        MPI_Put(&value, 1, MPI_INT, right, w->start[right] + step % 2 * sizeof(int), 1, MPI_INT, w->win);
        if (step) MPI_Get(&seen, 1, MPI_INT, far, w->start[far] + (step - 1) % 2 * sizeof(int), 1, MPI_INT, w->win);
        MPI_Win_fence(0, w->win);
        EQUAL(slots[step % 2], step * size + left);
        if (step) EQUAL(seen, (step - 1) * size + (far + size - 1) % size);
    }
}

// Only the last rank has memory, and its unit is not the others'.
static void lopsided(void) {
    double *memory, mine = rank + 0.5;
    int last = size - 1, is_over = 0;
    MPI_Win win;
    MPI_Group all, owner = group_of(last);
    MPI_Win_allocate(rank == last ? size * sizeof mine : 0, rank == last ? 8 : 1, MPI_INFO_NULL, WORLD, &memory, &win);
    MPI_Win_get_group(win, &all);
    MPI_Win_post(rank == last ? all : MPI_GROUP_EMPTY, MPI_MODE_NOCHECK, win);
    MPI_Barrier(WORLD);
    MPI_Win_start(owner, MPI_MODE_NOCHECK, win);
    MPI_Put(&mine, 1, MPI_DOUBLE, last, rank, 1, MPI_DOUBLE, win);
    MPI_Win_complete(win);
    while (!is_over) MPI_Win_test(win, &is_over);
    for (int i = 0; rank == last && i < size; i++) CHECK(memory[i] == i + 0.5);
    MPI_Group_free(&all), MPI_Group_free(&owner), MPI_Win_free(&win);
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    FOR_EACH_FLAVOUR(flavour) {
        Window w = open_window(flavour, BYTES);
        int sizes[] = TYPICAL_SIZES;
        for (Mode mode = 0; mode < MODES; mode++)
            FOR_EACH (bytes, sizes) {
                DOING("flavour %d, mode %d, %d bytes", flavour, mode, *bytes);
                contiguous(&w, mode, *bytes);
            }
        contiguous(&w, FENCE, BYTES - 100);
        for (int turn = 0; turn < 36; turn++) {
            int count = (int[]){6, 30, 6000, 6, 42, 600, 30000}[turn % 7];
            DOING("flavour %d, layouts %d and %d, %d ints", flavour, turn / 6, turn % 6, count);
            laid_out(&w, (turn + flavour) % MODES, turn / 6, turn % 6, count);
        }
        DOING("flavour %d", flavour);
        requests(&w, 5000, 1), requests(&w, 7, 50000);
        flushed_singly(&w);
        fences_in_a_row(&w);
        close_window(&w);
    }
    lopsided();
    return finish();
}
