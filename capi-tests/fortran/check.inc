! What the Fortran tests share. One source serves every interface: -DMPIF_H, -DUSE_MPI or -DUSE_MPI_F08 picks one.
! A test passes if rank 0 prints "passed" and nothing else appears.

#ifdef USE_MPI_F08
#define HANDLE(kind) type(kind)
#define INTEGER_OF(handle) handle%MPI_VAL
#define STATUS type(MPI_Status)
#define STATUSES(name, count) type(MPI_Status) :: name(count)
#define FIELD(status, field) status%field
#define FIELD_AT(statuses, at, field) statuses(at)%field
#else
#define HANDLE(kind) integer
#define INTEGER_OF(handle) handle
#define STATUS integer, dimension(MPI_STATUS_SIZE)
#define STATUSES(name, count) integer :: name(MPI_STATUS_SIZE, count)
#define FIELD(status, field) status(field)
#define FIELD_AT(statuses, at, field) statuses(field, at)
#endif
#define CHECK(condition) call check(condition, __LINE__)

module checks
#if defined(USE_MPI_F08)
  use mpi_f08
#elif defined(USE_MPI)
  use mpi
#endif
  implicit none
#ifdef MPIF_H
  include 'mpif.h'
#endif
  integer, parameter :: aint = MPI_ADDRESS_KIND
  ! Every call leaves its code in `e`, and every check looks at it.
  integer :: e = -1, rank, ranks, next, previous
contains
  subroutine start()
    character(len=8) :: expected
    integer :: launched
    call MPI_Init(e)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
    next = modulo(rank + 1, ranks)
    previous = modulo(rank - 1, ranks)
    call get_command_argument(1, expected)
    read (expected, *) launched
    CHECK(ranks == launched .and. runs_on_rmpi())
  end subroutine

  logical function runs_on_rmpi()
    character(len=MPI_MAX_LIBRARY_VERSION_STRING) :: version
    integer :: length, code
    call MPI_Get_library_version(version, length, code)
    runs_on_rmpi = index(version(:length), 'rmpi') > 0
  end function

  subroutine check(condition, line)
    logical, intent(in) :: condition
    integer, intent(in) :: line
    if (condition .and. e == MPI_SUCCESS) return
    write (0, '(3(a, i0))') 'rank ', rank, ' failed the check on line ', line, ' with code ', e
    call MPI_Abort(MPI_COMM_WORLD, 1, e)
  end subroutine

  ! Whether the last call failed with this class. It also clears the code.
  subroutine check_failure(expected, line)
    integer, intent(in) :: expected, line
    integer :: code, class
    code = e
    call MPI_Error_class(code, class, e)
    call check(class == expected, line)
  end subroutine

  subroutine finish()
    call MPI_Barrier(MPI_COMM_WORLD, e)
    call MPI_Finalize(e)
    if (rank == 0 .and. e == MPI_SUCCESS) print '(a)', 'passed'
  end subroutine
end module
#define FAILED_WITH(class) call check_failure(class, __LINE__)
