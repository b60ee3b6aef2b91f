/* Prints the library that it runs on, and the sum of one from each rank. It is also valid C++. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
  char library[MPI_MAX_LIBRARY_VERSION_STRING];
  int length, rank, one = 1, ranks = 0;
  MPI_Init(&argc, &argv);
  MPI_Get_library_version(library, &length);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Allreduce(&one, &ranks, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  if (rank == 0) printf("%.4s on %d\n", library, ranks);
  return MPI_Finalize();
}
