! Fixed form, implicit types, and the calls of MPI-1 that hold
! addresses and attributes in a plain INTEGER.
! test-interfaces: mpif_h
      program legacy
      include 'mpif.h'
      external negate
      integer types(2), displs(3), pair, comm, extent, value
      logical flag
      real data(4)
      call mpi_init(ierr)
      call mpi_comm_rank(mpi_comm_world, me, ierr)

      call mpi_address(data(1), displs(1), ierr)
      call mpi_address(data(4), displs(2), ierr)
      if (displs(2) - displs(1) .ne. 12) stop 1
      types = mpi_real
      displs = (/ -4, 12, 99 /)
      call mpi_type_struct(2, (/ 1, 1 /), displs, types, pair, ierr)
      displs = 99
      call mpi_type_lb(pair, displs(1), ierr)
      call mpi_type_ub(pair, displs(2), ierr)
      if (any(displs .ne. (/ -4, 16, 99 /))) stop 2
      call mpi_type_hvector(2, 1, 40, mpi_real, pair, ierr)
      call mpi_type_extent(pair, extent, ierr)
      if (extent .ne. 44) stop 3

      call mpi_keyval_create(negate, mpi_null_delete_fn, key, 5, ierr)
      call mpi_keyval_create(mpi_dup_fn, mpi_null_delete_fn, kept, 0,
     &                       ierr)
      call mpi_attr_put(mpi_comm_world, key, 7, ierr)
      call mpi_attr_put(mpi_comm_world, kept, -9, ierr)
      call mpi_comm_dup(mpi_comm_world, comm, ierr)
      call mpi_attr_get(comm, key, value, flag, ierr)
      if (.not. flag .or. value .ne. -12) stop 4
      call wide(comm, key, -12)
      call wide(comm, kept, -9)
      call mpi_attr_get(comm, mpi_tag_ub, value, flag, ierr)
      if (.not. flag .or. value .ne. huge(0)) stop 5

      call mpi_finalize(ierr)
      if (me .eq. 0) print '(a)', 'passed'
      end

      subroutine negate(icomm, key, istate, in, iout, flag, ierr)
      logical flag
      iout = -in - istate
      flag = icomm .ne. -1 .and. key .ne. -1
      ierr = 0
      end

      subroutine wide(icomm, key, iwant)
      include 'mpif.h'
      integer(mpi_address_kind) value
      logical flag
      call mpi_comm_get_attr(icomm, key, value, flag, ierr)
      if (.not. flag .or. value .ne. iwant) stop 6
      end
