! Spawning: lists of arguments that end with a blank one, the sentinels for none, and the error codes.
#include "check.inc"
program spawn
  use checks
  implicit none
  HANDLE(MPI_Comm) :: parent, children
  HANDLE(MPI_Info) :: infos(2)
  character(len=4096) :: commands(2)
  character(len=12) :: lists(2, 3)
  integer :: codes(3)
  call get_command_argument(0, commands(1))
  commands(2) = commands(1)
  ! Only the first job's argument is a number.
  call get_command_argument(1, lists(1, 1))
  if (scan(lists(1, 1), '0123456789') == 0) call be_child()
  call start()

  call MPI_Comm_spawn(commands(1), [character(len=12) :: '  two words', ':', ' '], 2, MPI_INFO_NULL, 0, &
                      MPI_COMM_WORLD, children, MPI_ERRCODES_IGNORE, e)
  call expect([character(len=20) :: '[two words][:]', '[two words][:]'])

  codes = -1
  call MPI_Comm_spawn(commands(1), MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, children, codes, e)
  CHECK(all(codes == [MPI_SUCCESS, -1, -1]))
  call expect([character(len=20) :: ''])

  infos = MPI_INFO_NULL
  lists(1, :) = [character(len=12) :: 'a', 'b', ' ']
  lists(2, :) = [character(len=12) :: 'c', ' ', 'unread']
  call MPI_Comm_spawn_multiple(2, commands, lists, [1, 2], infos, ranks - 1, MPI_COMM_WORLD, children, codes, e)
  CHECK(all(codes == MPI_SUCCESS))
  call expect([character(len=20) :: '[a][b]', '[c]', '[c]'])

  call MPI_Comm_spawn_multiple(2, commands, MPI_ARGVS_NULL, [1, 1], infos, 0, MPI_COMM_WORLD, children, &
                               MPI_ERRCODES_IGNORE, e)
  call expect([character(len=20) :: '', ''])
  call finish()
contains
  ! Tells every parent its arguments.
  subroutine be_child()
    character(len=20) :: argument, seen, nothing(1)
    integer :: at
    call MPI_Init(e)
    call MPI_Comm_get_parent(parent, e)
    seen = ''
    do at = 1, command_argument_count()
      call get_command_argument(at, argument)
      seen = trim(seen)//'['//trim(argument)//']'
    end do
    call MPI_Allgather(seen, len(seen), MPI_CHARACTER, nothing, 0, MPI_CHARACTER, parent, e)
    call MPI_Comm_disconnect(parent, e)
    call MPI_Finalize(e)
    stop
  end subroutine

  subroutine expect(arguments)
    character(len=20), intent(in) :: arguments(:)
    character(len=20) :: seen(3)
    integer :: spawned
    call MPI_Comm_remote_size(children, spawned, e)
    CHECK(spawned == size(arguments))
    call MPI_Allgather(commands(1), 0, MPI_CHARACTER, seen, len(seen), MPI_CHARACTER, children, e)
    CHECK(all(seen(:spawned) == arguments))
    call MPI_Comm_disconnect(children, e)
  end subroutine
end program
