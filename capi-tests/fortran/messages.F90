! Statuses, sentinels, indices and requests.
#include "check.inc"
program messages
  use checks
  implicit none
  call start()
  call statuses()
  call ignored_statuses()
  call indices()
  call from_bottom()
  call persistent_and_matched()
  call buffered()
  CHECK(MPI_Wtime() >= 0 .and. MPI_Wtick() > 0 .and. MPI_Wtick() < 1)
  call MPI_Pcontrol(1)
  call finish()
contains
  subroutine statuses()
    STATUS :: status
    double precision :: sent(3), received(5)
    character(len=5) :: word
    integer :: count
    logical :: flag
    sent = [1, 2, 3] + rank
    call MPI_Sendrecv(sent, 3, MPI_DOUBLE_PRECISION, next, 7, received, 5, MPI_DOUBLE_PRECISION, &
                      MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, status, e)
    CHECK(all(received(:3) == [1, 2, 3] + previous))
    CHECK(FIELD(status, MPI_SOURCE) == previous .and. FIELD(status, MPI_TAG) == 7)
    call MPI_Get_count(status, MPI_DOUBLE_PRECISION, count, e)
    CHECK(count == 3)
    call MPI_Test_cancelled(status, flag, e)
    CHECK(.not. flag)
    call MPI_Status_set_cancelled(status, .true., e)
    call MPI_Test_cancelled(status, flag, e)
    CHECK(flag)
    call MPI_Sendrecv('hello', 5, MPI_CHARACTER, 0, 0, word, 5, MPI_CHARACTER, 0, 0, MPI_COMM_SELF, status, e)
    CHECK(word == 'hello')
    call PMPI_Recv(count, 1, MPI_INTEGER, MPI_PROC_NULL, 0, MPI_COMM_WORLD, status, e)
    CHECK(FIELD(status, MPI_SOURCE) == MPI_PROC_NULL)
  end subroutine

  subroutine ignored_statuses()
    integer, parameter :: many = 100
    HANDLE(MPI_Request) :: requests(2*many)
    integer, volatile :: sent(many), received(many)
    integer :: i
    sent = [(i + rank, i=1, many)]
    do i = 1, many
      call MPI_Irecv(received(i), 1, MPI_INTEGER, previous, i, MPI_COMM_WORLD, requests(i), e)
      call MPI_Isend(sent(i), 1, MPI_INTEGER, next, i, MPI_COMM_WORLD, requests(many + i), e)
    end do
    call MPI_Wait(requests(many), MPI_STATUS_IGNORE, e)
    call MPI_Waitall(2*many, requests, MPI_STATUSES_IGNORE, e)
    CHECK(all(received == [(i + previous, i=1, many)]) .and. all(requests == MPI_REQUEST_NULL))
    CHECK(FIELD(MPI_STATUS_IGNORE, MPI_TAG) == 0 .and. FIELD_AT(MPI_STATUSES_IGNORE, 1, MPI_TAG) == 0)
  end subroutine

  subroutine indices()
    HANDLE(MPI_Request) :: requests(4)
    STATUS :: status
    STATUSES(all_statuses, 4)
    integer, volatile :: received(4)
    integer :: i, at, count, done(4)
    logical :: flag
    do i = 1, 4
      call MPI_Irecv(received(i), 1, MPI_INTEGER, 0, i, MPI_COMM_SELF, requests(i), e)
    end do
    call MPI_Testany(4, requests, at, flag, status, e)
    CHECK(.not. flag .and. at == MPI_UNDEFINED)
    call MPI_Ssend(10, 1, MPI_INTEGER, 0, 1, MPI_COMM_SELF, e)
    call MPI_Waitany(4, requests, at, status, e)
    CHECK(at == 1 .and. requests(1) == MPI_REQUEST_NULL .and. received(1) == 10)
    call MPI_Ssend(20, 1, MPI_INTEGER, 0, 2, MPI_COMM_SELF, e)
    call MPI_Ssend(40, 1, MPI_INTEGER, 0, 4, MPI_COMM_SELF, e)
    done = -7
    call MPI_Waitsome(4, requests, count, done, all_statuses, e)
    CHECK(count == 2 .and. all(done == [2, 4, -7, -7]) .and. FIELD_AT(all_statuses, 2, MPI_TAG) == 4)
    call MPI_Cancel(requests(3), e)
    call MPI_Wait(requests(3), status, e)
    call MPI_Test_cancelled(status, flag, e)
    CHECK(flag)
    call MPI_Waitany(4, requests, at, status, e)
    CHECK(at == MPI_UNDEFINED)
    call MPI_Testsome(4, requests, count, done, all_statuses, e)
    CHECK(count == MPI_UNDEFINED .and. all(done == [2, 4, -7, -7]))
  end subroutine

  subroutine from_bottom()
    integer, volatile :: number
    real, volatile :: values(2)
    integer(aint) :: addresses(2), second
    HANDLE(MPI_Datatype) :: both
    call MPI_Get_address(number, addresses(1), e)
    call MPI_Get_address(values, addresses(2), e)
    call MPI_Get_address(values(2), second, e)
    CHECK(second - addresses(2) == 4)
    call MPI_Type_create_struct(2, [1, 2], addresses, [MPI_INTEGER, MPI_REAL], both, e)
    call MPI_Type_commit(both, e)
    number = rank + 5
    values = rank + 0.5
    call MPI_Bcast(MPI_BOTTOM, 1, both, 0, MPI_COMM_WORLD, e)
    CHECK(number == 5 .and. all(values == 0.5))
    call MPI_Type_free(both, e)
    CHECK(both == MPI_DATATYPE_NULL)
  end subroutine

  subroutine persistent_and_matched()
    HANDLE(MPI_Request) :: requests(1)
    HANDLE(MPI_Message) :: message
    integer, volatile :: sent
    integer :: round, received
    call MPI_Send_init(sent, 1, MPI_INTEGER, next, 3, MPI_COMM_WORLD, requests(1), e)
    do round = 1, 2
      sent = 100*round + rank
      call MPI_Startall(1, requests, e)
      call MPI_Mprobe(previous, 3, MPI_COMM_WORLD, message, MPI_STATUS_IGNORE, e)
      call MPI_Mrecv(received, 1, MPI_INTEGER, message, MPI_STATUS_IGNORE, e)
      call MPI_Waitall(1, requests, MPI_STATUSES_IGNORE, e)
      CHECK(received == 100*round + previous .and. message == MPI_MESSAGE_NULL .and. requests(1) /= MPI_REQUEST_NULL)
    end do
    call MPI_Request_free(requests(1), e)
    CHECK(requests(1) == MPI_REQUEST_NULL)
  end subroutine

  subroutine buffered()
    use, intrinsic :: iso_c_binding
    integer, target, save :: room(1000)
    integer :: bytes, received
#ifdef USE_MPI_F08
    type(c_ptr) :: detached
#else
    integer :: detached(2) = 9
#endif
    call MPI_Buffer_attach(room, 4000, e)
    call MPI_Bsend(rank, 1, MPI_INTEGER, next, 0, MPI_COMM_WORLD, e)
    call MPI_Recv(received, 1, MPI_INTEGER, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
    call MPI_Buffer_detach(detached, bytes, e)
    CHECK(received == previous .and. bytes == 4000)
#ifdef USE_MPI_F08
    CHECK(c_associated(detached, c_loc(room)))
#else
    CHECK(all(detached == 9))
#endif
  end subroutine
end program
