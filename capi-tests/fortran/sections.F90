! Array sections with gaps keep their elements in mpi_f08, also after the call that named them has returned.
! test-interfaces: use_mpi_f08
! test-builds: rmpifort
#include "check.inc"
program sections
  use checks
  implicit none
  integer, asynchronous :: sent(6, 5), received(6, 5), expected(6, 5)
  type(MPI_Request) :: requests(2)
  call start()
  CHECK(MPI_SUBARRAYS_SUPPORTED .and. MPI_ASYNC_PROTECTS_NONBLOCKING)
  call messages()
  call datatypes()
  call components()
  call collectives()
  call lasting_collectives()
  call one_sided()
  call refusals()
  call finish()
contains
  pure function values_of(owner) result(values)
    integer, intent(in) :: owner
    integer :: values(6, 5), i
    values = reshape([(100*owner + i, i=1, 30)], [6, 5])
  end function

  subroutine reset()
    sent = values_of(rank)
    expected = values_of(previous)
    received = 0
  end subroutine

  subroutine messages()
    type(MPI_Status) :: statuses(2)
    integer :: count
    call reset()
    call MPI_Irecv(received(2, :), 5, MPI_INTEGER, previous, 0, MPI_COMM_WORLD, requests(1))
    call MPI_Barrier(MPI_COMM_WORLD)
    call MPI_Isend(sent(6:1:-2, 2:3), 4, MPI_INTEGER, next, 0, MPI_COMM_WORLD, requests(2))
    call MPI_Waitall(2, requests, statuses)
    call MPI_Get_count(statuses(1), MPI_INTEGER, count)
    CHECK(count == 4 .and. all(received(2, :4) == 100*previous + [12, 10, 8, 18]) .and. received(2, 5) == 0)
    CHECK(sum(received) == sum(received(2, :)))

    call reset()
    call MPI_Sendrecv_replace(sent(2:3, ::2), 6_MPI_COUNT_KIND, MPI_INTEGER, next, 0, previous, 0, MPI_COMM_WORLD, &
                              MPI_STATUS_IGNORE)
    received = values_of(rank)
    received(2:3, ::2) = expected(2:3, ::2)
    CHECK(all(sent == received))
    call MPI_Sendrecv(sent(2:1, ::2), 0, MPI_INTEGER, 0, 0, received(::2, 3:2), 0, MPI_INTEGER, 0, 0, MPI_COMM_SELF, &
                      MPI_STATUS_IGNORE, e)
    CHECK(all(sent == received))
  end subroutine

  ! A datatype sees a section as if it had no gaps.
  subroutine datatypes()
    type(MPI_Datatype) :: alternate
    integer :: packed(8), position
    call reset()
    call MPI_Type_vector(3, 1, 2, MPI_INTEGER, alternate)
    call MPI_Type_commit(alternate)
    call MPI_Sendrecv(sent(3, :), 1, alternate, next, 0, received(::2, 1), 3, MPI_INTEGER, previous, 0, &
                      MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    CHECK(all(received(::2, 1) == expected(3, ::2)))
    packed = 0
    position = 0
    call MPI_Pack(sent(3, :), 1, alternate, packed(::2), 16, position, MPI_COMM_WORLD)
    CHECK(position == 12 .and. all(packed(:5:2) == sent(3, ::2)) .and. all(packed(2::2) == 0))
    call MPI_Type_free(alternate)
  end subroutine

  subroutine components()
    character(len=3) :: words(4)
    words = ['one', 'two', 'six', 'ten']
    if (rank > 0) words(::2) = ''
    call MPI_Bcast(words(::2), 6, MPI_CHARACTER, 0, MPI_COMM_WORLD)
    CHECK(all(words == ['one', 'two', 'six', 'ten']))
  end subroutine

  subroutine collectives()
    integer :: table(2, ranks), i
    call reset()
    call MPI_Allreduce(sent(1, :), received(5:1:-1, 2), 5, MPI_INTEGER, MPI_MAX, MPI_COMM_WORLD)
    CHECK(all(received(5:1:-1, 2) == 100*(ranks - 1) + [1, 7, 13, 19, 25]) .and. received(6, 2) == 0)
    table = -1
    table(2, rank + 1) = rank
    call MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, table(2, :), 1, MPI_INTEGER, MPI_COMM_WORLD)
    CHECK(all(table(2, :) == [(i, i=0, ranks - 1)]) .and. all(table(1, :) == -1))
  end subroutine

  subroutine lasting_collectives()
    integer :: round
    call reset()
    call MPI_Iallreduce(sent(1, :), received(2, :), 4, MPI_INTEGER, MPI_MIN, MPI_COMM_WORLD, requests(1))
    received(2, 5) = -1
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE)
    CHECK(all(received(2, :) == [1, 7, 13, 19, -1]))
    call MPI_Allreduce_init(sent(1, :), received(3, :), 5, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, &
                            requests(1))
    do round = 1, 3
      sent(1, :) = round
      call MPI_Start(requests(1))
      call MPI_Wait(requests(1), MPI_STATUS_IGNORE)
      CHECK(all(received(3, :) == round*ranks))
    end do
    call MPI_Request_free(requests(1))
  end subroutine

  subroutine one_sided()
    integer, asynchronous :: exposed(5)
    type(MPI_Win) :: win
    call reset()
    exposed = 1
    call MPI_Win_create(exposed, 20_aint, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win)
    call MPI_Win_fence(0, win)
    call MPI_Accumulate(sent(4, :), 5, MPI_INTEGER, next, 0_aint, 5, MPI_INTEGER, MPI_SUM, win)
    call MPI_Win_fence(0, win)
    call MPI_Get(received(1, :), 5, MPI_INTEGER, next, 0_aint, 5, MPI_INTEGER, win)
    call MPI_Win_fence(0, win)
    CHECK(all(exposed == expected(4, :) + 1) .and. all(received(1, :) == sent(4, :) + 1))
    call MPI_Win_free(win)
  end subroutine

  subroutine refusals()
    type(MPI_Win) :: win
    call MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN)
    call MPI_Send(sent(1, :), 6, MPI_INTEGER, next, 0, MPI_COMM_WORLD, e)
    FAILED_WITH(MPI_ERR_BUFFER)
    call MPI_Send(sent(1, :), -1, MPI_INTEGER, next, 0, MPI_COMM_WORLD, e)
    FAILED_WITH(MPI_ERR_COUNT)
    call MPI_Send(sent(1, :), 1, MPI_DATATYPE_NULL, next, 0, MPI_COMM_WORLD, e)
    FAILED_WITH(MPI_ERR_TYPE)
    call MPI_Win_create(sent(1, :), 20_aint, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win, e)
    FAILED_WITH(MPI_ERR_BUFFER)
  end subroutine
end program
