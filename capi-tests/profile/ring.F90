! One call of each function, on two ranks. MODULE is mpi or mpi_f08, and USE_ and its name is defined.
program ring
    use MODULE
    implicit none
    integer :: rank, ierror, mine(2), theirs(2)
#ifdef USE_mpi_f08
    type(MPI_Request) :: requests(1)
#else
    integer :: requests(1)
#endif
    call MPI_Init(ierror)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
    mine = rank
    call MPI_Irecv(theirs, 2, MPI_INTEGER, 1 - rank, 0, MPI_COMM_WORLD, requests(1), ierror)
    call MPI_Send(mine, 2, MPI_INTEGER, 1 - rank, 0, MPI_COMM_WORLD, ierror)
    call MPI_Waitall(1, requests, MPI_STATUSES_IGNORE, ierror)
    call MPI_Alltoallw(mine, [1, 1], [0, 4], [MPI_INTEGER, MPI_INTEGER], &
                       theirs, [1, 1], [0, 4], [MPI_INTEGER, MPI_INTEGER], MPI_COMM_WORLD, ierror)
    call MPI_Finalize(ierror)
end program
