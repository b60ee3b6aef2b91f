/* The C half of with_c.F90. */
#include <mpi.h>
#include <stdbool.h>
#include <stdint.h>

MPI_Fint pair_from_c(MPI_Fint fortran_comm, MPI_Fint *fortran_status) {
    MPI_Comm comm = MPI_Comm_f2c(fortran_comm);
    MPI_Datatype pair;
    MPI_Status status;
    int rank, sent[4] = {0}, received[4];
    MPI_Comm_rank(comm, &rank);
    MPI_Sendrecv(sent, 4, MPI_INT, rank, 6, received, 4, MPI_INT, rank, 6, comm, &status);
#ifdef RMPI
    MPI_F08_status typed[2];
    MPI_Status_c2f08(&status, &typed[0]);
    MPI_Status_f082f(&typed[0], fortran_status);
    MPI_Status_f2f08(fortran_status, &typed[1]);
    status.MPI_TAG = -1;
    MPI_Status_f082c(&typed[1], &status);
#endif
    MPI_Status_c2f(&status, fortran_status);
    MPI_Type_contiguous(2, MPI_INT, &pair);
    MPI_Type_commit(&pair);
    return MPI_Type_c2f(pair);
}

bool is_status_ignore(const MPI_Fint *status) { return status == MPI_F_STATUS_IGNORE; }

/* C gets a pointer to the integer that Fortran set. */
intptr_t attribute_in_c(MPI_Fint comm, int key) {
    const MPI_Aint *value;
    int found;
    MPI_Comm_get_attr(MPI_Comm_f2c(comm), key, &value, &found);
    return found ? *value : 0;
}

int key_with_address(MPI_Fint comm, intptr_t address) {
    int key;
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &key, 0);
    MPI_Comm_set_attr(MPI_Comm_f2c(comm), key, (void *)address);
    return key;
}

static int calls;

/* A tool for MPICH sees Fortran's calls in C. One for Open MPI wraps Fortran too, and must not see a call twice. */
int MPI_Barrier(MPI_Comm comm) {
    calls++;
    return PMPI_Barrier(comm);
}

#ifdef OPEN_MPI
void pmpi_barrier_(MPI_Fint *comm, MPI_Fint *ierror);

void mpi_barrier_(MPI_Fint *comm, MPI_Fint *ierror) {
    calls += 2; /* also for MPI_Send, which this tool does not wrap in Fortran */
    pmpi_barrier_(comm, ierror);
}

void mpi_barrier_f08_(MPI_Fint *comm, MPI_Fint *ierror) { mpi_barrier_(comm, ierror); }
#endif

/* With no tool, Fortran's entry point has this function inlined. */
int MPI_Send(const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm) {
    calls++;
    return PMPI_Send(buf, count, datatype, dest, tag, comm);
}

int profiled_calls(void) { return calls; }
