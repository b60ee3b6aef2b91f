! Logical arguments, weights, and arrays whose length only the communicator knows.
#include "check.inc"
program topologies
  use checks
  implicit none
  call start()
  call cartesian()
  call graphs()
  if (ranks > 1) call between_groups()
  call finish()
contains
  subroutine cartesian()
    HANDLE(MPI_Comm) :: grid, line
    HANDLE(MPI_Datatype) :: types(4)
    integer :: dims(2), coords(2), received(4), count
    integer(aint), parameter :: offsets(4) = [0, 4, 8, 12]
    logical :: periods(2)
    dims = [0, 1]
    call MPI_Dims_create(ranks, 2, dims, e)
    call MPI_Cart_create(MPI_COMM_WORLD, 2, dims, [.true., .false.], .false., grid, e)
    call MPI_Cart_get(grid, 2, dims, periods, coords, e)
    CHECK(all(dims == [ranks, 1]) .and. periods(1) .and. .not. periods(2) .and. all(coords == [rank, 0]))
    types = MPI_INTEGER
    received = -1
    call MPI_Neighbor_alltoallw([rank, rank, 0, 0], [1, 1, 1, 1], offsets, types, received, [1, 1, 1, 1], offsets, &
                                types, grid, e)
    CHECK(all(received == [previous, next, -1, -1]))
    call MPI_Cart_sub(grid, [.false., .true.], line, e)
    call MPI_Comm_size(line, count, e)
    CHECK(count == 1)
  end subroutine

  subroutine graphs()
    HANDLE(MPI_Comm) :: graph
    integer :: sources, destinations, ends(ranks), edges(ranks), received(1), i
    logical :: weighted
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [previous], MPI_UNWEIGHTED, 1, [next], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., graph, e)
    call MPI_Dist_graph_neighbors_count(graph, sources, destinations, weighted, e)
    CHECK(sources == 1 .and. destinations == 1 .and. .not. weighted)
    call MPI_Neighbor_alltoallw([rank], [1], [0_aint], [MPI_INTEGER], received, [1], [0_aint], [MPI_INTEGER], graph, e)
    CHECK(received(1) == previous)
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 0, edges, MPI_WEIGHTS_EMPTY, 0, edges, MPI_WEIGHTS_EMPTY, &
                                        MPI_INFO_NULL, .false., graph, e)
    call MPI_Dist_graph_neighbors_count(graph, sources, destinations, weighted, e)
    CHECK(sources == 0 .and. weighted)
    ! This `index` counts edges, so it is the same as in C.
    call MPI_Graph_create(MPI_COMM_WORLD, ranks, [(i, i=1, ranks)], [(i, i=0, ranks - 1)], .false., graph, e)
    call MPI_Graph_get(graph, ranks, ranks, ends, edges, e)
    CHECK(all(ends == [(i, i=1, ranks)]) .and. all(edges == ends - 1))
  end subroutine

  subroutine between_groups()
    HANDLE(MPI_Comm) :: half, bridge, merged
    HANDLE(MPI_Datatype) :: types(ranks)
    integer :: received(ranks), remote, position, i
    logical :: flag
    call MPI_Comm_split(MPI_COMM_WORLD, min(rank, 1), 0, half, e)
    call MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, 1 - min(rank, 1), 0, bridge, e)
    call MPI_Comm_test_inter(bridge, flag, e)
    call MPI_Comm_remote_size(bridge, remote, e)
    types = MPI_INTEGER
    call MPI_Alltoallw([rank], [(1, i=1, remote)], [(0, i=1, remote)], types, received, [(1, i=1, remote)], &
                       [(4*i, i=0, remote - 1)], types, bridge, e)
    CHECK(flag .and. received(remote) == merge(ranks - 1, 0, rank == 0))
    call MPI_Intercomm_merge(bridge, rank == 0, merged, e)
    call MPI_Comm_rank(merged, position, e)
    CHECK(position == previous)
  end subroutine
end program
