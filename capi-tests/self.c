// A rank sends to itself, in either order, with gaps on either side.
#include "check.h"

static void to_self(MPI_Comm comm, int count, int receive_first, int send_stride, int receive_stride) {
    DOING("%d ints, receive first %d, strides %d and %d", count, receive_first, send_stride, receive_stride);
    int me, *out = filled(count * 8, count), *in = blank(count * 8);
    MPI_Datatype send_type, receive_type;
    MPI_Request request;
    MPI_Status status;
    MPI_Comm_rank(comm, &me);
    MPI_Type_vector(count, 1, send_stride, MPI_INT, &send_type), MPI_Type_commit(&send_type);
    MPI_Type_vector(count, 1, receive_stride, MPI_INT, &receive_type), MPI_Type_commit(&receive_type);
    if (receive_first) {
        MPI_Irecv(in, 1, receive_type, MPI_ANY_SOURCE, 1, comm, &request);
        MPI_Ssend(out, 1, send_type, me, 1, comm);
        MPI_Wait(&request, &status);
    } else {
        MPI_Isend(out, 1, send_type, me, 1, comm, &request);
        MPI_Recv(in, 1, receive_type, me, MPI_ANY_TAG, comm, &status);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    STATUS_IS(status, me, 1, count * 4);
    for (int i = 0; i < 2 * count; i++)
        if (i % receive_stride == 0 && i / receive_stride < count)
            EQUAL(in[i], out[i / receive_stride * send_stride]);
        else
            CHECK(is_blank(&in[i], 4));
    MPI_Type_free(&send_type), MPI_Type_free(&receive_type);
    free(out), free(in);
}

int main(int argc, char **argv) {
    start(argc, argv);
    static const int counts[] = {0, 1, 250, 40001};
    FOR_EACH (count, counts)
        for (int variant = 0; variant < 16; variant++)
            to_self(variant & 8 ? WORLD : MPI_COMM_SELF, *count, variant & 1, variant & 2 ? 2 : 1, variant & 4 ? 2 : 1);
    return finish();
}
