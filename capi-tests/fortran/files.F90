! Files: names, offsets, and the one kind of handle that is a pointer in every ABI.
#include "check.inc"
program files
  use checks
  implicit none
  integer, parameter :: offset = MPI_OFFSET_KIND
  HANDLE(MPI_File) :: file
  HANDLE(MPI_Datatype) :: etype, filetype
  HANDLE(MPI_Errhandler) :: handler
  STATUS :: status
#ifdef USE_MPI_F08
  procedure(MPI_File_errhandler_function) :: make_atomic
#else
  external make_atomic
#endif
  character(len=1000) :: path
  character(len=MPI_MAX_DATAREP_STRING) :: representation
  integer(offset) :: displacement
  integer, volatile :: values(2)
  integer :: count
  logical :: atomic
  call start()
  call get_command_argument(0, path)
  write (path(len_trim(path) + 1:), '(a, i0)') '.data', ranks

  call MPI_File_open(MPI_COMM_WORLD, path, MPI_MODE_CREATE + MPI_MODE_RDWR + MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &
                     file, e)
  inquire (file=path, exist=atomic)
  CHECK(atomic)
  call MPI_File_set_view(file, 2_offset**32, MPI_INTEGER, MPI_INTEGER, 'native  ', MPI_INFO_NULL, e)
  call MPI_File_get_view(file, displacement, etype, filetype, representation, e)
  CHECK(displacement == 2_offset**32 .and. etype == MPI_INTEGER .and. representation == 'native')
  call MPI_File_write_at_all(file, 2_offset*rank, [rank, -rank], 2, MPI_INTEGER, MPI_STATUS_IGNORE, e)
  call MPI_File_sync(file, e)
  call MPI_Barrier(MPI_COMM_WORLD, e)
  call MPI_File_sync(file, e)
  call MPI_File_read_at_all_begin(file, 2_offset*next, values, 2, MPI_INTEGER, e)
  call MPI_File_read_at_all_end(file, values, status, e)
  call MPI_Get_count(status, MPI_INTEGER, count, e)
  CHECK(count == 2 .and. all(values == [next, -next]))

  call MPI_File_create_errhandler(make_atomic, handler, e)
  call MPI_File_set_errhandler(file, handler, e)
  call MPI_File_call_errhandler(file, MPI_ERR_IO, e)
  call MPI_File_get_atomicity(file, atomic, e)
  CHECK(atomic)
  call MPI_File_close(file, e)
  CHECK(file == MPI_FILE_NULL)
  call finish()
end program

subroutine make_atomic(file, code)
  use checks
  implicit none
  HANDLE(MPI_File) :: file
  integer :: code, ignored
  call MPI_File_set_atomicity(file, code == MPI_ERR_IO, ignored)
end subroutine
