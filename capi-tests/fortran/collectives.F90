! MPI_IN_PLACE, Fortran's datatypes, operators, and arrays of datatypes.
#include "check.inc"
program collectives
  use checks
  implicit none
#ifdef USE_MPI_F08
  procedure(MPI_User_function) :: append_digits
#else
  external append_digits
#endif
  call start()
  call in_place()
  call fortran_types()
  call user_operator()
  call arrays_of_types()
  call groups()
  call finish()
contains
  subroutine in_place()
    integer, volatile :: total, gathered(ranks)
    integer :: i
    HANDLE(MPI_Request) :: request
    total = rank + 1
    call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, e)
    CHECK(total == ranks*(ranks + 1)/2)
    gathered(rank + 1) = 3*rank
    call MPI_Iallgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, gathered, 1, MPI_INTEGER, MPI_COMM_WORLD, request, e)
    call MPI_Wait(request, MPI_STATUS_IGNORE, e)
    CHECK(all(gathered == [(3*i, i=0, ranks - 1)]))
    if (rank == 0) then
      call MPI_Scatter(gathered, 1, MPI_INTEGER, MPI_IN_PLACE, 1, MPI_INTEGER, 0, MPI_COMM_WORLD, e)
    else
      call MPI_Scatter(gathered, 1, MPI_INTEGER, total, 1, MPI_INTEGER, 0, MPI_COMM_WORLD, e)
      CHECK(total == 3*rank)
    end if
    CHECK(MPI_IN_PLACE == 0)
  end subroutine

  subroutine fortran_types()
    logical :: truths(2)
    complex(8) :: product
    double precision :: located(2)
    integer(8) :: wide
    HANDLE(MPI_Datatype) :: matched
    integer :: bytes
    truths = [rank == 0, .true.]
    call MPI_Allreduce(MPI_IN_PLACE, truths, 2, MPI_LOGICAL, MPI_LAND, MPI_COMM_WORLD, e)
    CHECK((truths(1) .eqv. ranks == 1) .and. truths(2))
    call MPI_Allreduce((0d0, 1d0), product, 1, MPI_DOUBLE_COMPLEX, MPI_PROD, MPI_COMM_WORLD, e)
    CHECK(product == (0d0, 1d0)**ranks)
    call MPI_Allreduce(dble([-rank, rank]), located, 1, MPI_2DOUBLE_PRECISION, MPI_MINLOC, MPI_COMM_WORLD, e)
    CHECK(all(located == [1 - ranks, ranks - 1]))
    call MPI_Allreduce(2_8**40, wide, 1, MPI_INTEGER8, MPI_SUM, MPI_COMM_WORLD, e)
    CHECK(wide == ranks*2_8**40)
    call MPI_Type_match_size(MPI_TYPECLASS_REAL, 8, matched, e)
    CHECK(matched == MPI_REAL8)
    call MPI_Type_create_f90_real(15, MPI_UNDEFINED, matched, e)
    call MPI_Type_size(matched, bytes, e)
    call MPI_Allreduce(0.5d0, located, 1, matched, MPI_SUM, MPI_COMM_WORLD, e)
    CHECK(bytes == 8 .and. located(1) == 0.5d0*ranks)
  end subroutine

  subroutine user_operator()
    HANDLE(MPI_Op) :: op
    integer :: digits(2), i, expected
    logical :: commutes
    call MPI_Op_create(append_digits, .false., op, e)
    call MPI_Op_commutative(op, commutes, e)
    call MPI_Allreduce([rank + 1, 10], digits, 1, MPI_2INTEGER, op, MPI_COMM_WORLD, e)
    expected = sum([(i*10**(ranks - i), i=1, ranks)])
    CHECK(.not. commutes .and. digits(1) == expected)
    call MPI_Op_free(op, e)
    CHECK(op == MPI_OP_NULL)
  end subroutine

  subroutine arrays_of_types()
    HANDLE(MPI_Datatype) :: types(ranks), pair, parts(3)
    HANDLE(MPI_Request) :: request
    integer, volatile :: sent(ranks), received(ranks), ones(ranks), offsets(ranks)
    integer :: i, integers(3)
    integer(aint) :: addresses(2)
    types = MPI_INTEGER
    ones = 1
    offsets = [(4*i, i=0, ranks - 1)]
    sent = [(10*rank + i, i=0, ranks - 1)]
    call MPI_Ialltoallw(sent, ones, offsets, types, received, ones, offsets, types, MPI_COMM_WORLD, request, e)
    call MPI_Wait(request, MPI_STATUS_IGNORE, e)
    CHECK(all(received == [(10*i + rank, i=0, ranks - 1)]))
    call MPI_Alltoallw(MPI_IN_PLACE, [0], [0], [MPI_DATATYPE_NULL], received, ones, offsets, types, MPI_COMM_WORLD, e)
    CHECK(all(received == sent))

    call MPI_Type_create_struct(2, [1, 1], [0_aint, 8_aint], [MPI_INTEGER, MPI_REAL8], pair, e)
    parts = MPI_BYTE
    call MPI_Type_get_contents(pair, 3, 2, 3, integers, addresses, parts, e)
    CHECK(all(parts == [MPI_INTEGER, MPI_REAL8, MPI_BYTE]) .and. all(addresses == [0, 8]))
    call MPI_Type_free(pair, e)
  end subroutine

  subroutine groups()
    HANDLE(MPI_Group) :: everyone, even
    integer :: count
    call MPI_Comm_group(MPI_COMM_WORLD, everyone, e)
    call MPI_Group_range_incl(everyone, 1, reshape([0, ranks - 1, 2], [3, 1]), even, e)
    call MPI_Group_size(even, count, e)
    CHECK(count == (ranks + 1)/2)
    call MPI_Group_free(even, e)
    call MPI_Group_free(everyone, e)
    CHECK(everyone == MPI_GROUP_NULL)
  end subroutine
end program

! Each element is a number and the power of ten above it.
subroutine append_digits(invec, inoutvec, length, datatype)
  use checks
#ifdef USE_MPI_F08
  use, intrinsic :: iso_c_binding
  implicit none
  type(c_ptr), value :: invec, inoutvec
  integer, pointer :: left(:), right(:)
#else
  implicit none
  integer :: invec(2), inoutvec(2)
#define left invec
#define right inoutvec
#endif
  integer :: length
  HANDLE(MPI_Datatype) :: datatype
#ifdef USE_MPI_F08
  call c_f_pointer(invec, left, [2])
  call c_f_pointer(inoutvec, right, [2])
#endif
  CHECK(length == 1 .and. datatype == MPI_2INTEGER)
  right = [left(1)*right(2) + right(1), left(2)*right(2)]
end subroutine
