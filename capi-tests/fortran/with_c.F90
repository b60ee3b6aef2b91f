! Handles, statuses, attributes and sentinels cross between Fortran and the C in with_c.c.
#include "check.inc"
program with_c
  use checks
  use, intrinsic :: iso_c_binding
  implicit none
  interface
    integer(c_int) function pair_from_c(comm, status) bind(C)
      import
      integer(c_int), value :: comm
      STATUS :: status
    end function
    logical(c_bool) function is_status_ignore(status) bind(C)
      import
      STATUS :: status
    end function
    integer(c_intptr_t) function attribute_in_c(comm, key) bind(C)
      import
      integer(c_int), value :: comm, key
    end function
    integer(c_int) function key_with_address(comm, address) bind(C)
      import
      integer(c_int), value :: comm
      integer(c_intptr_t), value :: address
    end function
    integer(c_int) function profiled_calls() bind(C)
      import
    end function
  end interface
  HANDLE(MPI_Comm) :: comm, copy
  HANDLE(MPI_Datatype) :: pair
  STATUS :: status
  integer(aint) :: value
  integer :: key, count
  logical :: flag
  call start()
  call MPI_Comm_dup(MPI_COMM_WORLD, comm, e)

  INTEGER_OF(pair) = pair_from_c(INTEGER_OF(comm), status)
  call MPI_Get_count(status, pair, count, e)
  CHECK(count == 2 .and. FIELD(status, MPI_TAG) == 6 .and. FIELD(status, MPI_SOURCE) == rank)
  flag = is_status_ignore(status)
  CHECK(logical(is_status_ignore(MPI_STATUS_IGNORE)) .and. .not. flag)

  key = key_with_address(INTEGER_OF(comm), 2_aint**41)
  call MPI_Comm_get_attr(comm, key, value, flag, e)
  CHECK(flag .and. value == 2_aint**41)
  call MPI_Comm_set_attr(comm, key, -2_aint**35, e)
  call MPI_Comm_dup(comm, copy, e)
  call MPI_Comm_free(comm, e)
  CHECK(attribute_in_c(INTEGER_OF(copy), key) == -2_aint**35)

  call MPI_Barrier(copy, e)
  call MPI_Send(key, 1, MPI_INTEGER, MPI_PROC_NULL, 0, copy, e)
  CHECK(profiled_calls() == 2)
  call finish()
end program
