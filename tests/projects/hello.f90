! Prints what hello.c does.
program hello
  use mpi_f08
  implicit none
  character(len=MPI_MAX_LIBRARY_VERSION_STRING) :: library
  integer :: length, rank, ranks
  call MPI_Init()
  call MPI_Get_library_version(library, length)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Allreduce(1, ranks, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
  if (rank == 0) print '(a, " on ", i0)', library(1:4), ranks
  call MPI_Finalize()
end program
