! What only the modules offer: keywords, generic names, typed handles, and both modules in one program.
! test-interfaces: use_mpi_f08
! test-builds: rmpifort, gfortran
#include "check.inc"
subroutine with_integers(world, f08_status)
  use mpi
  use checks, only: check, e, rank
  use, intrinsic :: iso_c_binding
  implicit none
  type(MPI_Comm) :: world
  type(MPI_Status) :: f08_status
  integer :: status(MPI_STATUS_SIZE), mine, bytes
  integer(MPI_ADDRESS_KIND) :: address
  complex(8) :: grid(2, 2, 2)
  type(c_ptr) :: memory
  call MPI_Comm_rank(rank=mine, comm=world%MPI_VAL, ierror=e)
  CHECK(mine == rank .and. world == MPI_Comm(MPI_COMM_WORLD))
  call MPI_Status_f082f(f08_status, status, e)
  CHECK(status(MPI_TAG) == 9)
  status(MPI_TAG) = 10
  call MPI_Status_f2f08(status, f08_status, e)
  call MPI_Recv(mine, 1, MPI_INTEGER, MPI_PROC_NULL, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
  call MPI_Sizeof(grid, bytes, e)
  CHECK(bytes == 16 .and. MPI_STATUS_IGNORE(MPI_SOURCE) == 0)
  call MPI_Alloc_mem(64_MPI_ADDRESS_KIND, MPI_INFO_NULL, address, e)
  call PMPI_Alloc_mem(64_MPI_ADDRESS_KIND, MPI_INFO_NULL, memory, e)
  CHECK(address /= 0 .and. c_associated(memory))
  CHECK(MPI_Aint_diff(MPI_Aint_add(address, 4_MPI_ADDRESS_KIND), address) == 4)
end subroutine

program modules
  use checks
  use, intrinsic :: iso_c_binding
  implicit none
  type(MPI_Status) :: status
  type(MPI_Datatype) :: huge_type
  type(MPI_Op) :: op
  type(c_ptr) :: memory
  real, pointer :: reals(:)
  integer :: value, bytes
  integer(MPI_COUNT_KIND) :: count
  procedure(MPI_User_function_c) :: add
  call start()

  call MPI_Sendrecv(sendbuf=rank, sendcount=1, sendtype=MPI_INTEGER, dest=next, sendtag=9, recvbuf=value, &
                    recvcount=1, recvtype=MPI_INTEGER, source=previous, recvtag=9, comm=MPI_COMM_WORLD, status=status)
  call with_integers(MPI_COMM_WORLD, status)
  CHECK(value == previous .and. status%MPI_TAG == 10)
  CHECK(MPI_COMM_WORLD /= MPI_COMM_SELF .and. .not. (MPI_SUM .eq. MPI_MAX))

  call MPI_Type_contiguous(2_MPI_COUNT_KIND**33, MPI_BYTE, huge_type)
  call MPI_Type_size(huge_type, count)
  CHECK(count == 2_MPI_COUNT_KIND**33)
  call MPI_Op_create_c(add, .true., op)
  call PMPI_Allreduce(2, value, 1_MPI_COUNT_KIND, MPI_INTEGER, op, MPI_COMM_WORLD)
  CHECK(value == 2*ranks)

  call MPI_Sizeof(1_2, bytes)
  call MPI_Alloc_mem(40_aint, MPI_INFO_NULL, memory)
  call c_f_pointer(memory, reals, [10])
  reals = 1
  call MPI_F_sync_reg(reals)
  call MPI_Free_mem(reals, e)
  CHECK(bytes == 2)
  call finish()
end program

subroutine add(invec, inoutvec, length, datatype)
  use checks
  use, intrinsic :: iso_c_binding
  implicit none
  type(c_ptr), value :: invec, inoutvec
  integer(MPI_COUNT_KIND) :: length
  type(MPI_Datatype) :: datatype
  integer, pointer :: left, right
  call c_f_pointer(invec, left)
  call c_f_pointer(inoutvec, right)
  CHECK(length == 1 .and. datatype == MPI_INTEGER)
  right = left + right
end subroutine
