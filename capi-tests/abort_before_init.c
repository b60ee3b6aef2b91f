// An exit status has eight bits, but MPI_Abort with a code of 256 is a failure, also where no job has been joined.
// test-ranks: 1
// test-flavours: linked
// test-valgrind: none
// test-dies-saying: MPI_Abort, 256
#include "check.h"

int main(void) { return MPI_Abort(WORLD, 256); }
