! A datatype for a selected kind describes an array section with gaps like any other, and outlives the call.
! test-interfaces: use_mpi_f08
! test-builds: rmpifort
#include "check.inc"
program sections_of_kinds
  use checks
  implicit none
  real(selected_real_kind(15)) :: sent(6), received(6)
  type(MPI_Datatype) :: datatype
  integer :: i
  call start()
  call MPI_Type_create_f90_real(15, MPI_UNDEFINED, datatype, e)
  sent = [(10*rank + i, i=1, 6)]
  received = 0
  do i = 1, 2
    call MPI_Sendrecv(sent(i::2), 3, datatype, next, 0, received(i::2), 3, datatype, previous, 0, MPI_COMM_WORLD, &
                      MPI_STATUS_IGNORE, e)
  end do
  CHECK(all(received == [(10*previous + i, i=1, 6)]))
  call finish()
end program
