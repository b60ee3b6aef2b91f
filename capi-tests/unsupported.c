// A function that rmpi lacks raises MPI_ERR_UNSUPPORTED_OPERATION. It never falls through into another MPI.
// test-ranks: 1, 2
#include "check.h"

// Additions of other MPIs. A header may lack them, and so may the library that the program is linked against.
extern int revoke_comm(MPI_Comm) __asm__("MPIX_Comm_revoke") __attribute__((weak));
extern int agree(MPI_Comm, int *) __asm__("MPIX_Comm_agree") __attribute__((weak));
extern int shrink(MPI_Comm, MPI_Comm *) __asm__("MPIX_Comm_shrink") __attribute__((weak));
extern int has_cuda(void) __asm__("MPIX_Query_cuda_support") __attribute__((weak));

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_UNSUPPORTED_OPERATION, revoke_comm(WORLD));
    EQUAL(has_cuda(), 0);

    // With no failure, the rest of fault tolerance has its answers.
    int flag = ~(1 << rank), likeness;
    MPI_Comm survivors;
    EQUAL(agree(WORLD, &flag), MPI_SUCCESS), EQUAL(flag, -(1 << size));
    EQUAL(shrink(WORLD, &survivors), MPI_SUCCESS);
    MPI_Comm_compare(WORLD, survivors, &likeness), EQUAL(likeness, MPI_CONGRUENT);
#if defined(MPIX_ERR_REVOKED) && !defined(MPI_ABI_VERSION)
    EQUAL(class_of(MPIX_ERR_REVOKED), MPIX_ERR_REVOKED);
#elif defined(MPI_ERR_REVOKED)
    EQUAL(class_of(MPI_ERR_REVOKED), MPI_ERR_REVOKED);
#endif
    return finish();
}
