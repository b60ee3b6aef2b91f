! The loops of compare.c in Fortran. -DF08 picks mpi_f08.
#ifdef F08
#define MODULE mpi_f08
#define REQUEST type(MPI_Request)
#define pingpong_mpi pingpong_f08
#define stream_mpi stream_f08
#else
#define MODULE mpi
#define REQUEST integer
#endif

subroutine pingpong_mpi(rank, rounds, bytes, words) bind(C)
  use MODULE
  implicit none
  integer, value :: rank, rounds, bytes
  integer(8) :: words((bytes + 7) / 8)
  integer :: round, e
  do round = 1, rounds
    if (rank == 0) call MPI_Send(words, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD, e)
    call MPI_Recv(words, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
    if (rank == 1) call MPI_Send(words, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD, e)
  end do
end subroutine

subroutine stream_mpi(rank, rounds, bytes, words) bind(C)
  use MODULE
  implicit none
  integer, value :: rank, rounds, bytes
  integer(8) :: words(64)
  REQUEST :: requests(64)
  integer :: round, i, e
  do round = 1, rounds
    do i = 1, 64
      if (rank == 0) then
        call MPI_Isend(words(i), bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD, requests(i), e)
      else
        call MPI_Irecv(words(i), bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD, requests(i), e)
      end if
    end do
    call MPI_Waitall(64, requests, MPI_STATUSES_IGNORE, e)
    if (rank == 0) call MPI_Recv(words, 0, MPI_BYTE, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
    if (rank == 1) call MPI_Send(words, 0, MPI_BYTE, 0, 1, MPI_COMM_WORLD, e)
  end do
end subroutine
