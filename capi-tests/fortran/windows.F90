! Windows: memory that MPI hands out, and the attributes that describe it.
#include "check.inc"
program windows
  use checks
  use, intrinsic :: iso_c_binding
  implicit none
  HANDLE(MPI_Win) :: win
  HANDLE(MPI_Errhandler) :: handler
#ifdef USE_MPI_F08
  type(c_ptr) :: base
  procedure(MPI_Win_errhandler_function) :: name_window
#else
  integer(aint) :: base
  external name_window
#endif
  integer, pointer, volatile :: exposed(:)
  integer, volatile :: old
  integer(aint) :: value
  integer :: key, length
  character(len=MPI_MAX_OBJECT_NAME) :: name
  logical :: flag
  call start()

  call MPI_Win_allocate(8_aint, 4, MPI_INFO_NULL, MPI_COMM_WORLD, base, win, e)
  call c_f_pointer(transfer(base, c_null_ptr), exposed, [2])
  exposed = 0
  call MPI_Win_fence(0, win, e)
  call MPI_Put(rank, 1, MPI_INTEGER, next, 1_aint, 1, MPI_INTEGER, win, e)
  call MPI_Fetch_and_op(ranks, old, MPI_INTEGER, 0, 0_aint, MPI_SUM, win, e)
  call MPI_Win_fence(0, win, e)
  CHECK(exposed(2) == previous .and. exposed(1) == merge(ranks**2, 0, rank == 0) .and. mod(old, ranks) == 0)

  call MPI_Win_get_attr(win, MPI_WIN_BASE, value, flag, e)
  CHECK(flag .and. value == transfer(base, value))
  call MPI_Win_get_attr(win, MPI_WIN_SIZE, value, flag, e)
  CHECK(flag .and. value == 8)
  call MPI_Win_get_attr(win, MPI_WIN_DISP_UNIT, value, flag, e)
  CHECK(flag .and. value == 4)
  call MPI_Win_get_attr(win, MPI_WIN_CREATE_FLAVOR, value, flag, e)
  CHECK(flag .and. value == MPI_WIN_FLAVOR_ALLOCATE)
  call MPI_Win_create_keyval(MPI_WIN_DUP_FN, MPI_WIN_NULL_DELETE_FN, key, 0_aint, e)
  call MPI_Win_set_attr(win, key, -5_aint, e)
  call MPI_Win_get_attr(win, key, value, flag, e)
  CHECK(flag .and. value == -5)

  call MPI_Win_create_errhandler(name_window, handler, e)
  call MPI_Win_set_errhandler(win, handler, e)
  call MPI_Win_flush(-7, win, e)
  FAILED_WITH(MPI_ERR_RANK)
  call MPI_Win_get_name(win, name, length, e)
  CHECK(name == 'wrong rank')
  call MPI_Win_free(win, e)
  CHECK(win == MPI_WIN_NULL)
  call finish()
end program

subroutine name_window(win, code)
  use checks
  implicit none
  HANDLE(MPI_Win) :: win
  integer :: code, ignored
  if (code == MPI_ERR_RANK) call MPI_Win_set_name(win, 'wrong rank', ignored)
end subroutine
