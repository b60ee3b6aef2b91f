// Seeded random views, written and read in every form, against a map of who owns each byte.
// test-ranks: 1, 3, 8
// test-flavours: linked
#include "file.h"

enum { MOST_BYTES = 600 * KIB, MOST_BLOCKS = 40, TRIALS = 60 };
enum { ALONE, TOGETHER, SPLIT, STARTED_ALONE, STARTED_TOGETHER, WAYS };

static uint64_t draws;
static int draw(int bound) { return mix(7, draws++) % bound; }

static void access_file(MPI_File file, int writes, int form, MPI_Offset at, void *data, int count, MPI_Datatype type,
                        MPI_Status *status) {
    MPI_Request request;
#define EITHER(write, read, ...) OK(writes ? MPI_File_##write(file, __VA_ARGS__) : MPI_File_##read(file, __VA_ARGS__))
    switch (form) {
    case ALONE:
        EITHER(write_at, read_at, at, data, count, type, status);
        break;
    case TOGETHER:
        EITHER(write_at_all, read_at_all, at, data, count, type, status);
        break;
    case STARTED_ALONE:
        EITHER(iwrite_at, iread_at, at, data, count, type, &request);
        break;
    case STARTED_TOGETHER:
        EITHER(iwrite_at_all, iread_at_all, at, data, count, type, &request);
        break;
    default:
        EITHER(write_at_all_begin, read_at_all_begin, at, data, count, type);
        EITHER(write_at_all_end, read_at_all_end, data, status);
    }
    if (form >= STARTED_ALONE) OK(MPI_Wait(&request, status));
}

static MPI_Info random_hints(void) {
    const char *windows[] = {"3001", "4096", "100000", "nonsense"}, *nodes[] = {"1", " 2 ", "99"};
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "cb_buffer_size", windows[draw(4)]);
    MPI_Info_set(info, "cb_nodes", nodes[draw(3)]);
    if (draw(2)) MPI_Info_set(info, "collective_buffering", "True");
    return info;
}

static void trial(int number) {
    static unsigned char expected[MOST_BYTES], found[MOST_BYTES], data[2 * MOST_BYTES];
    static int places[MOST_BYTES];
    DOING("in trial %d", number);
    MPI_Info info = random_hints();
    MPI_File file = scratch_file(info);
    MPI_Info_free(&info);

    // A tile is cut into blocks. Each goes to a rank or to nobody, either in turn or at random.
    int regular = draw(2), blocks = regular ? size + draw(2) : 1 + draw(MOST_BLOCKS), longest = draw(4) ? 24 : 3000;
    int owners[MOST_BLOCKS] = {0}, starts[MOST_BLOCKS + 1] = {0}, my_lengths[MOST_BLOCKS], my_starts[MOST_BLOCKS],
        mine = 0;
    for (int block = 0; block < blocks; block++) {
        owners[block] = regular ? block : draw(size + 1);
        starts[block + 1] = starts[block] + 1 + draw(longest);
        if (owners[block] == rank)
            my_starts[mine] = starts[block], my_lengths[mine++] = starts[block + 1] - starts[block];
    }
    int tile = starts[blocks], displacement = draw(5000), tiles = 1 + draw(draw(4) ? 50 : 1500);
    if (tiles > (MOST_BYTES - displacement) / tile) tiles = (MOST_BYTES - displacement) / tile;
    int total = displacement + tiles * tile;
    fill(expected, total, number);
    if (rank == 0) OK(MPI_File_write_at(file, 0, expected, total, MPI_BYTE, MPI_STATUS_IGNORE));

    MPI_Datatype pieces, filetype, memory = every(1 + draw(2), 1, MPI_BYTE);
    MPI_Aint lower, step;
    MPI_Type_get_extent(memory, &lower, &step);
    MPI_Type_indexed(mine, my_lengths, my_starts, MPI_BYTE, &pieces);
    filetype = every(tile, 1, pieces);
    OK(MPI_File_set_view(file, displacement, MPI_BYTE, filetype, "native", NO_INFO));
    MPI_Type_free(&pieces), MPI_Type_free(&filetype);

    // Each rank leaves out the first few bytes that it sees.
    int skipped = draw(30), seen[8 + 1] = {0}, count = 0;
    for (int at = displacement, block = 0; at < total; at++) {
        int within = (at - displacement) % tile;
        block = within == 0 ? 0 : block + (within == starts[block + 1]);
        if (owners[block] == size || seen[owners[block]]++ < skipped) continue;
        expected[at] = ~expected[at];
        if (owners[block] == rank) places[count] = at, data[step * count++] = expected[at];
    }
    MPI_Status status;
    access_file(file, 1, draw(WAYS), skipped, data, count, memory, &status);
    EQUAL(count_of(&status, MPI_BYTE), count);
    EQUAL(contents(found, sizeof found), total);
    CHECK(memcmp(found, expected, total) == 0);
    if (count > 0) {
        MPI_Offset offset;
        OK(MPI_File_get_byte_offset(file, skipped + count / 2, &offset));
        EQUAL(offset, places[count / 2]);
    }

    // A read that meets the end of the file stops there.
    int end = draw(2) ? total : draw(total), present = 0;
    OK(MPI_File_set_size(file, end));
    while (present < count && places[present] < end) present++;
    memset(data, BLANK, step * count + 1);
    access_file(file, 0, draw(WAYS), skipped, data, count, memory, &status);
    EQUAL(count_of(&status, MPI_BYTE), present);
    for (int at = 0; at <= step * count; at++)
        EQUAL(data[at], at % step == 0 && at / step < present ? expected[places[at / step]] : BLANK);
    OK(MPI_File_seek(file, 0, MPI_SEEK_END));
    if (present > 0) EQUAL(position_of(file), skipped + present);
    MPI_Type_free(&memory);
    OK(MPI_File_close(&file));
}

static long writes_so_far(void) {
    long writes = -1;
    FILE *counters = fopen("/proc/self/io", "r");
    if (!counters) return 0;
    CHECK(fscanf(counters, "rchar: %*d wchar: %*d syscr: %*d syscw: %ld", &writes) == 1);
    fclose(counters);
    return writes;
}

// Several collectives at once, a terabyte apart, make few system calls and do not visit the space between.
static void far_apart(void) {
    enum { COUNT = 20000, PARTS = 3 };
    static long out[PARTS][COUNT], in[PARTS][COUNT];
    MPI_File file = scratch_file(NO_INFO);
    MPI_Datatype filetype = every(8 * size, 1, MPI_LONG);
    MPI_Request requests[PARTS];
    MPI_Offset apart = (1L << 36) / size;
    OK(MPI_File_set_view(file, 8 * rank, MPI_LONG, filetype, "native", NO_INFO));
    fill(out, sizeof out, rank);
    long before = writes_so_far();
    for (int i = 0; i < PARTS; i++) OK(MPI_File_iwrite_at_all(file, i * apart, out[i], COUNT, MPI_LONG, &requests[i]));
    for (int i = PARTS - 1; i >= 0; i--) OK(MPI_Wait(&requests[i], MPI_STATUS_IGNORE));
    CHECK(writes_so_far() - before < COUNT / 20);
    for (int i = 0; i < PARTS; i++) OK(MPI_File_iread_at_all(file, i * apart, in[i], COUNT, MPI_LONG, &requests[i]));
    OK(MPI_Waitall(PARTS, requests, MPI_STATUSES_IGNORE));
    CHECK(holds(in, sizeof in, rank));
    MPI_Type_free(&filetype);
    OK(MPI_File_close(&file));
}

// The ranks' pieces overlap by as many bytes as the gaps have, so only exact bookkeeping spares the gaps.
static void overlap_and_gaps(void) {
    enum { COUNT = 1000 };
    static char bytes[2 * COUNT];
    MPI_File file = scratch_file(NO_INFO);
    MPI_Datatype filetype = every(2, 1, MPI_CHAR);
    if (rank == 0) OK(MPI_File_write(file, memset(bytes, '-', 2 * COUNT), 2 * COUNT, MPI_CHAR, MPI_STATUS_IGNORE));
    OK(MPI_File_set_view(file, 0, MPI_CHAR, filetype, "native", NO_INFO));
    OK(MPI_File_write_all(file, memset(bytes, 'x', COUNT), rank < 2 ? COUNT : 0, MPI_CHAR, MPI_STATUS_IGNORE));
    EQUAL(contents(bytes, sizeof bytes), 2 * COUNT);
    for (int at = 0; at < 2 * COUNT; at++) EQUAL(bytes[at], at % 2 ? '-' : 'x');

    // A view for reading may show a byte twice.
    MPI_File reader;
    MPI_Datatype twice;
    MPI_Type_indexed(2, (int[]){2, 2}, (int[]){0, 1}, MPI_CHAR, &twice);
    OK(MPI_File_open(WORLD, path, MPI_MODE_RDONLY, NO_INFO, &reader));
    OK(MPI_File_set_view(reader, 0, MPI_CHAR, committed(twice), "native", NO_INFO));
    OK(MPI_File_read_all(reader, bytes, 8, MPI_CHAR, MPI_STATUS_IGNORE));
    CHECK(memcmp(bytes, "x--x-xx-", 8) == 0);
    FAILS(MPI_ERR_IO, MPI_File_set_view(file, 0, MPI_CHAR, twice, "native", NO_INFO));
    MPI_Type_free(&filetype), MPI_Type_free(&twice);
    OK(MPI_File_close(&reader));
    OK(MPI_File_close(&file));
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int number = 0; number < TRIALS; number++) trial(number);
    DOING(" ");
    far_apart();
    overlap_and_gaps();
    return finish();
}
