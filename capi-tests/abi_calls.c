// What a library says about its ABI, and handles as integers.
// test-ranks: 1
#include "check.h"

static int number_in(MPI_Info info, const char *key) {
    char value[16];
    int length = sizeof value, found;
    MPI_Info_get_string(info, key, &length, value, &found), CHECK(found);
    return atoi(value);
}

int main(int argc, char **argv) {
    // These work before MPI_Init.
    int major, minor, is_set;
    MPI_Info info;
    MPI_Abi_get_version(&major, &minor);
    MPI_Abi_get_info(&info);
#ifdef MPI_H_ABI
    CHECK(major == MPI_ABI_VERSION && minor == MPI_ABI_SUBVERSION);
    EQUAL(MPI_Comm_toint(WORLD), (intptr_t)WORLD);
#elif !defined(MPI_ABI_VERSION)
    CHECK(major == -1 && minor == -1);
#endif
    EQUAL(number_in(info, "mpi_count_size"), sizeof(MPI_Count));
    MPI_Info_free(&info);

    MPI_Abi_get_fortran_info(&info);
    EQUAL(number_in(info, "mpi_double_precision_size"), 8);
    CHECK(MPI_Abi_set_fortran_info(info) != MPI_SUCCESS);
    MPI_Info_free(&info);
    short yes[2] = {-1, -1}, no = -1;
    MPI_Abi_get_fortran_booleans(sizeof no, yes, &no, &is_set);
    CHECK(is_set && yes[0] == 1 && yes[1] == -1 && no == 0);

    start(argc, argv);
    MPI_Request request;
    MPI_Irecv(NULL, 0, MPI_INT, rank, 0, WORLD, &request);
    CHECK(MPI_Request_fromint(MPI_Request_toint(request)) == request);
    MPI_Send(NULL, 0, MPI_INT, rank, 0, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(MPI_Request_fromint(MPI_Request_toint(request)) == MPI_REQUEST_NULL);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_TYPE, MPI_Type_size(MPI_Type_fromint(4000), &major));
    return finish();
}
