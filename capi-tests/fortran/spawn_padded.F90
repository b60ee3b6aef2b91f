! The blanks on both sides of a command to spawn are no part of it.
#include "check.inc"
program spawn_padded
  use checks
  implicit none
  HANDLE(MPI_Comm) :: others
  character(len=4096) :: command
  if (command_argument_count() == 0) then
    call MPI_Init(e)
    call MPI_Comm_get_parent(others, e)
    call MPI_Comm_disconnect(others, e)
    call MPI_Finalize(e)
    stop
  end if
  call start()
  command = ''
  call get_command_argument(0, command(3:))
  call MPI_Comm_spawn(command, MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, others, MPI_ERRCODES_IGNORE, e)
  CHECK(e == MPI_SUCCESS)
  call MPI_Comm_disconnect(others, e)
  call finish()
end program
