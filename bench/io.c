/* Collective writes and reads of one file in the page cache. Each rank moves SIZE bytes. */
#include "bench.h"

static MPI_File file;
static long *data;

static void write_all(void) { MPI_File_write_at_all(file, 0, data, size / 8, MPI_LONG, MPI_STATUS_IGNORE); }
static void read_all(void) { MPI_File_read_at_all(file, 0, data, size / 8, MPI_LONG, MPI_STATUS_IGNORE); }

static void round_trip(void) {
    produce(data, size, stamp * ranks + rank);
    write_all();
    MPI_File_sync(file), MPI_Barrier(WORLD), MPI_File_sync(file);
    memset(data, 0, size);
    read_all();
    consume(data, size, stamp * ranks + rank);
}

static void write_step(void) {
    if (audit) return round_trip();
    produce(data, size, stamp);
    write_all();
}

static void read_step(void) {
    if (audit) return round_trip();
    data[0] = -1;
    read_all();
    consume(data, size, rank);
}

/* The ranks take turns in the file, `piece` bytes at a time. */
static double measure(void (*step)(void), long piece) {
    file = temporary_file();
    MPI_Datatype filetype = MPI_LONG;
    if (piece < size) {
        MPI_Type_vector(size / piece, piece / 8, ranks * piece / 8, MPI_LONG, &filetype);
        MPI_Type_commit(&filetype);
    }
    MPI_File_set_view(file, rank * piece, MPI_LONG, filetype, "native", MPI_INFO_NULL);
    produce(data = buffer(size), size, rank);
    write_all();
    double cost = time_step(step);
    MPI_File_close(&file);
    return cost;
}

static double write_block(void) { return measure(write_step, size); }
static double read_block(void) { return measure(read_step, size); }
static double write_strided(void) { return measure(write_step, 256); }
static double read_strided(void) { return measure(read_step, 256); }

int main(int argc, char **argv) {
    const Case cases[] = {{"write", write_block}, {"read", read_block}, {"write-256", write_strided}, {"read-256", read_strided}, {0}};
    return run_case(argc, argv, cases, MPI_THREAD_SINGLE);
}
