! Attributes, error handlers and generalized requests, whose callbacks take every argument by reference.
#include "check.inc"
module handlers
  use checks
  implicit none
  integer(aint), parameter :: big = 2_aint**40
  integer(aint) :: deleted = 0
  integer :: heard = 0
  HANDLE(MPI_Comm) :: original, culprit
contains
  subroutine add_state(comm, keyval, state, value, copy, flag, code)
    HANDLE(MPI_Comm) :: comm
    integer :: keyval, code
    integer(aint) :: state, value, copy
    logical :: flag
    copy = value + state
    flag = comm == original .and. keyval /= MPI_KEYVAL_INVALID
    code = MPI_SUCCESS
  end subroutine

  subroutine note_deletion(comm, keyval, value, state, code)
    HANDLE(MPI_Comm) :: comm
    integer :: keyval, code
    integer(aint) :: value, state
    deleted = value
    culprit = comm
    code = merge(MPI_SUCCESS, MPI_ERR_OTHER, state == big .and. keyval /= MPI_KEYVAL_INVALID)
  end subroutine

  subroutine note_error(comm, code)
    HANDLE(MPI_Comm) :: comm
    integer :: code
    culprit = comm
    heard = code
  end subroutine

  subroutine tag_with_state(state, status, code)
    integer(aint) :: state
    STATUS :: status
    integer :: code
    FIELD(status, MPI_TAG) = int(state - big)
    call MPI_Status_set_elements(status, MPI_REAL, 3, code)
  end subroutine

  subroutine note_release(state, code)
    integer(aint) :: state
    integer :: code
    state = -state
    code = MPI_SUCCESS
  end subroutine

  subroutine note_cancellation(state, complete, code)
    integer(aint) :: state
    logical :: complete
    integer :: code
    heard = merge(1, 2, complete .or. state /= big + 4)
    code = MPI_SUCCESS
  end subroutine
end module

program callbacks
  use handlers
  implicit none
  call start()
  call MPI_Comm_dup(MPI_COMM_WORLD, original, e)
  call own_callbacks()
  call predefined_callbacks()
  call predefined_attributes()
  call error_handler()
  call generalized_request()
  call MPI_Comm_free(original, e)
  call finish()
contains
  subroutine own_callbacks()
    HANDLE(MPI_Comm) :: copy, freed
    integer(aint) :: state, value
    integer :: key
    logical :: flag
    state = big
    call MPI_Comm_create_keyval(add_state, note_deletion, key, state, e)
    state = 0
    value = -3
    call MPI_Comm_set_attr(original, key, value, e)
    value = 0
    call MPI_Comm_dup(original, copy, e)
    call MPI_Comm_get_attr(copy, key, value, flag, e)
    CHECK(flag .and. value == big - 3)
    freed = copy
    call MPI_Comm_free(copy, e)
    CHECK(deleted == big - 3 .and. culprit == freed)
    call MPI_Comm_delete_attr(original, key, e)
    call MPI_Comm_get_attr(original, key, value, flag, e)
    CHECK(deleted == -3 .and. .not. flag)
    call MPI_Comm_free_keyval(key, e)
    CHECK(key == MPI_KEYVAL_INVALID)
  end subroutine

  subroutine predefined_callbacks()
    HANDLE(MPI_Datatype) :: first, second
    integer(aint) :: value
    integer :: kept, dropped
    logical :: flag
    call MPI_Type_create_keyval(MPI_TYPE_DUP_FN, MPI_TYPE_NULL_DELETE_FN, kept, 0_aint, e)
    call MPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, MPI_TYPE_NULL_DELETE_FN, dropped, 0_aint, e)
    call MPI_Type_dup(MPI_REAL, first, e)
    call MPI_Type_set_attr(first, kept, big, e)
    call MPI_Type_set_attr(first, dropped, big, e)
    call MPI_Type_dup(first, second, e)
    call MPI_Type_free(first, e)
    call MPI_Type_get_attr(second, kept, value, flag, e)
    CHECK(flag .and. value == big)
    call MPI_Type_get_attr(second, dropped, value, flag, e)
    CHECK(.not. flag)
    call MPI_Type_free(second, e)
  end subroutine

  subroutine predefined_attributes()
    integer(aint) :: value
    logical :: flag
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, flag, e)
    CHECK(flag .and. value == huge(0))
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_IO, value, flag, e)
    CHECK(flag .and. value == MPI_ANY_SOURCE)
  end subroutine

  subroutine error_handler()
    HANDLE(MPI_Errhandler) :: handler
    call MPI_Comm_create_errhandler(note_error, handler, e)
    call MPI_Comm_set_errhandler(original, handler, e)
    call MPI_Errhandler_free(handler, e)
    call MPI_Send(rank, 1, MPI_INTEGER, ranks, 0, original, e)
    FAILED_WITH(MPI_ERR_RANK)
    CHECK(heard == MPI_ERR_RANK .and. culprit == original .and. handler == MPI_ERRHANDLER_NULL)
  end subroutine

  subroutine generalized_request()
    HANDLE(MPI_Request) :: request
    STATUS :: status
    integer :: count
    integer(aint), volatile :: state
    state = big + 4
    call MPI_Grequest_start(tag_with_state, note_release, note_cancellation, state, request, e)
    call MPI_Cancel(request, e)
    call MPI_Grequest_complete(request, e)
    call MPI_Wait(request, status, e)
    call MPI_Get_count(status, MPI_REAL, count, e)
    CHECK(heard == 2 .and. state == -big - 4 .and. count == 3 .and. FIELD(status, MPI_TAG) == 4)
  end subroutine
end program
