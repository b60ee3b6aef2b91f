// An invalid argument raises its own error class, and leaves the library working.
#include "check.h"

static int data[64], result[64], number;
static MPI_Request request;

static void point_to_point(void) {
    MPI_Datatype uncommitted;
    MPI_Type_contiguous(2, MPI_INT, &uncommitted);
    FAILS(MPI_ERR_RANK, MPI_Send(data, 1, MPI_INT, size, 0, WORLD));
    FAILS(MPI_ERR_RANK, MPI_Isend(data, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, &request));
    FAILS(MPI_ERR_RANK, MPI_Recv(data, 1, MPI_INT, -77, 0, WORLD, MPI_STATUS_IGNORE));
    FAILS(MPI_ERR_RANK, MPI_Iprobe(size, 0, WORLD, &number, MPI_STATUS_IGNORE));
    FAILS(MPI_ERR_RANK, MPI_Send_init(data, 1, MPI_INT, size, 0, WORLD, &request));
    FAILS(MPI_ERR_RANK, MPI_Sendrecv(data, 1, MPI_INT, 0, 0, result, 1, MPI_INT, size, 0, WORLD, MPI_STATUS_IGNORE));
    FAILS(MPI_ERR_TAG, MPI_Send(data, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD));
    FAILS(MPI_ERR_TAG, MPI_Irecv(data, 1, MPI_INT, 0, -77, WORLD, &request));
    FAILS(MPI_ERR_COUNT, MPI_Send(data, -1, MPI_INT, 0, 0, WORLD));
    FAILS(MPI_ERR_COUNT, MPI_Irecv(data, -1, MPI_INT, 0, 0, WORLD, &request));
    FAILS(MPI_ERR_TYPE, MPI_Send(data, 1, MPI_DATATYPE_NULL, 0, 0, WORLD));
    EQUAL(MPI_Sendrecv(NULL, 0, MPI_DATATYPE_NULL, 0, 0, NULL, 0, MPI_DATATYPE_NULL, 0, 0, MPI_COMM_SELF,
                       MPI_STATUS_IGNORE),
          MPI_SUCCESS);
    FAILS(MPI_ERR_TYPE, MPI_Send(data, 1, uncommitted, 0, 0, WORLD));
    FAILS(MPI_ERR_COMM, MPI_Send(data, 1, MPI_INT, 0, 0, MPI_COMM_NULL));
    FAILS(MPI_ERR_BUFFER, MPI_Send(NULL, 1, MPI_INT, 0, 0, WORLD));
    FAILS(MPI_ERR_BUFFER, MPI_Recv(NULL, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE));
    FAILS(MPI_ERR_BUFFER, MPI_Bsend(data, 1, MPI_INT, 0, 0, WORLD));
    FAILS(MPI_ERR_ARG, MPI_Isend(data, 1, MPI_INT, 0, 0, WORLD, NULL));
    FAILS(MPI_ERR_ARG, MPI_Irecv(data, 1, MPI_INT, 0, 0, WORLD, NULL));
    request = MPI_REQUEST_NULL;
    FAILS(MPI_ERR_REQUEST, MPI_Start(&request));
    FAILS(MPI_ERR_REQUEST, MPI_Request_free(&request));
    FAILS(MPI_ERR_REQUEST, MPI_Cancel(&request));
    FAILS(MPI_ERR_ARG, MPI_Test(&request, NULL, MPI_STATUS_IGNORE));
    MPI_Type_free(&uncommitted);
}

static void collectives(void) {
    FAILS(MPI_ERR_COMM, MPI_Barrier(MPI_COMM_NULL));
    FAILS(MPI_ERR_ROOT, MPI_Bcast(data, 1, MPI_INT, size, WORLD));
    FAILS(MPI_ERR_ROOT, MPI_Ireduce(data, result, 1, MPI_INT, MPI_SUM, -77, WORLD, &request));
    FAILS(MPI_ERR_ROOT, MPI_Gather(data, 1, MPI_INT, result, 1, MPI_INT, size, WORLD));
    FAILS(MPI_ERR_COUNT, MPI_Allgather(data, -1, MPI_INT, result, 1, MPI_INT, WORLD));
    FAILS(MPI_ERR_COUNT, MPI_Allgatherv(data, 1, MPI_INT, result, &(int){-1}, &(int){0}, MPI_INT, MPI_COMM_SELF));
    FAILS(MPI_ERR_TYPE, MPI_Alltoall(data, 1, MPI_INT, result, 1, MPI_DATATYPE_NULL, WORLD));
    EQUAL(MPI_Alltoall(NULL, 0, MPI_DATATYPE_NULL, NULL, 0, MPI_DATATYPE_NULL, WORLD), MPI_SUCCESS);
    // Only MPICH refuses these.
    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    MPI_Get_library_version(library, &(int){0});
    int is_strict = strstr(library, "MPICH") != NULL;
    FAILS(is_strict ? MPI_ERR_BUFFER : MPI_SUCCESS, MPI_Allgather(data, 1, MPI_INT, data, 1, MPI_INT, MPI_COMM_SELF));
    FAILS(is_strict ? MPI_ERR_BUFFER : MPI_SUCCESS, MPI_Exscan(data, data, 1, MPI_INT, MPI_SUM, MPI_COMM_SELF));
    FAILS(is_strict ? MPI_ERR_OP : MPI_SUCCESS, MPI_Allreduce(data, result, 1, MPI_BYTE, MPI_MAX, WORLD));
    FAILS(MPI_ERR_OP, MPI_Allreduce(data, result, 1, MPI_INT, MPI_OP_NULL, WORLD));
    FAILS(MPI_ERR_OP, MPI_Allreduce(data, result, 1, MPI_DOUBLE, MPI_BAND, WORLD));
    FAILS(MPI_ERR_OP, MPI_Allreduce(data, result, 1, MPI_INT, MPI_MAXLOC, WORLD));
    FAILS(MPI_ERR_OP, MPI_Allreduce(data, result, 1, MPI_C_FLOAT_COMPLEX, MPI_MAX, WORLD));
    FAILS(MPI_ERR_OP, MPI_Scan(data, result, 1, MPI_INT, MPI_REPLACE, WORLD));
    FAILS(MPI_ERR_BUFFER, MPI_Allreduce(data, MPI_IN_PLACE, 1, MPI_INT, MPI_SUM, WORLD));
    FAILS(MPI_ERR_OP, MPI_Op_free(&(MPI_Op){MPI_SUM}));
}

static void objects(void) {
    MPI_Datatype type;
    MPI_Group world, group;
    MPI_Comm comm;
    void *value;
    FAILS(MPI_ERR_COUNT, MPI_Type_contiguous(-1, MPI_INT, &type));
    FAILS(MPI_ERR_TYPE, MPI_Type_vector(1, 1, 1, MPI_DATATYPE_NULL, &type));
    FAILS(MPI_ERR_TYPE, MPI_Type_free(&(MPI_Datatype){MPI_INT}));
    FAILS(MPI_ERR_ARG, MPI_Type_size(MPI_INT, NULL));
    FAILS(MPI_ERR_ARG, MPI_Type_create_subarray(1, &(int){4}, &(int){3}, &(int){2}, MPI_ORDER_C, MPI_INT, &type));
    MPI_Comm_group(WORLD, &world);
    FAILS(MPI_ERR_GROUP, MPI_Group_size(MPI_GROUP_NULL, &number));
    FAILS(MPI_ERR_RANK, MPI_Group_incl(world, 1, &size, &group));
    if (size > 1) FAILS(MPI_ERR_RANK, MPI_Group_incl(world, 2, (int[]){0, 0}, &group));
    FAILS(MPI_ERR_ARG, MPI_Group_range_incl(world, 1, (int[][3]){{0, 0, 0}}, &group));
    if (size > 1) FAILS(MPI_ERR_GROUP, MPI_Comm_create(MPI_COMM_SELF, world, &comm));
    MPI_Group_free(&world);
    FAILS(MPI_ERR_ARG, MPI_Comm_rank(WORLD, NULL));
    FAILS(MPI_ERR_COMM, MPI_Comm_dup(MPI_COMM_NULL, &comm));
    FAILS(MPI_ERR_COMM, MPI_Comm_free(&(MPI_Comm){WORLD}));
    FAILS(MPI_ERR_KEYVAL, MPI_Comm_get_attr(WORLD, MPI_KEYVAL_INVALID, &value, &number));
    FAILS(MPI_ERR_KEYVAL, MPI_Comm_set_attr(WORLD, MPI_TAG_UB, data));
    FAILS(MPI_ERR_ARG, MPI_Comm_split(WORLD, -77, 0, &comm));
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    point_to_point();
    collectives();
    objects();
    // No failed call has left a receive behind to take this message.
    EQUAL(MPI_Sendrecv(&rank, 1, MPI_INT, right, 0, &number, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE),
          MPI_SUCCESS);
    EQUAL(number, left);
    return finish();
}
