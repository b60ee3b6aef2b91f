// Ranks write interleaved columns of a dataset together, plain and compressed. Each then reads all of it back.
#include <hdf5.h>
#include <stdio.h>

enum { ROWS = 300, COLUMNS = 240 };
#define CHECK(ok) ((ok) ? (void)0 : (void)(printf("line %d: %s\n", __LINE__, #ok), MPI_Abort(MPI_COMM_WORLD, 1)))

static int rank, size, mine[ROWS * COLUMNS], all[ROWS * COLUMNS];

static void write_columns(hid_t file, const char *name, hid_t creation, hid_t transfer) {
    hsize_t whole[] = {ROWS, COLUMNS}, start[] = {0, rank}, stride[] = {1, size}, count[] = {ROWS, COLUMNS / size};
    hid_t space = H5Screate_simple(2, whole, NULL), memory = H5Screate_simple(2, count, NULL);
    hid_t dataset = H5Dcreate(file, name, H5T_NATIVE_INT, space, H5P_DEFAULT, creation, H5P_DEFAULT);
    H5Sselect_hyperslab(space, H5S_SELECT_SET, start, stride, count, NULL);
    for (int i = 0; i < ROWS * COLUMNS / size; i++) mine[i] = i * size + rank;
    CHECK(H5Dwrite(dataset, H5T_NATIVE_INT, memory, space, transfer, mine) >= 0);
    H5D_mpio_actual_io_mode_t mode;
    CHECK(H5Pget_mpio_actual_io_mode(transfer, &mode) >= 0 && mode != H5D_MPIO_NO_COLLECTIVE);
    H5Dclose(dataset), H5Sclose(space), H5Sclose(memory);
}

static void read_back(hid_t file, const char *name, hid_t transfer) {
    for (int i = 0; i < ROWS * COLUMNS; i++) all[i] = -1;
    hid_t dataset = H5Dopen(file, name, H5P_DEFAULT);
    CHECK(H5Dread(dataset, H5T_NATIVE_INT, H5S_ALL, H5S_ALL, transfer, all) >= 0);
    for (int i = 0; i < ROWS * COLUMNS; i++) CHECK(all[i] == i);
    H5Dclose(dataset);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    CHECK(size > 1 && COLUMNS % size == 0);
    hid_t access = H5Pcreate(H5P_FILE_ACCESS), transfer = H5Pcreate(H5P_DATASET_XFER);
    hid_t compressed = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_fapl_mpio(access, MPI_COMM_WORLD, MPI_INFO_NULL);
    H5Pset_dxpl_mpio(transfer, H5FD_MPIO_COLLECTIVE);
    H5Pset_chunk(compressed, 2, (hsize_t[]){64, 50});
    H5Pset_deflate(compressed, 1);

    hid_t file = H5Fcreate("columns.h5", H5F_ACC_TRUNC, H5P_DEFAULT, access);
    write_columns(file, "plain", H5P_DEFAULT, transfer);
    write_columns(file, "compressed", compressed, transfer);
    CHECK(H5Fclose(file) >= 0);
    // The second reader uses no MPI.
    for (int parallel = 1; parallel >= 0; parallel--) {
        file = H5Fopen("columns.h5", H5F_ACC_RDONLY, parallel ? access : H5P_DEFAULT);
        read_back(file, "plain", parallel ? transfer : H5P_DEFAULT);
        read_back(file, "compressed", parallel ? transfer : H5P_DEFAULT);
        CHECK(H5Fclose(file) >= 0);
    }

    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    int length;
    MPI_Get_library_version(library, &length);
    printf("library: %s\n", library);
    H5Pclose(access), H5Pclose(transfer), H5Pclose(compressed);
    return MPI_Finalize();
}
