! The modules mpi and mpi_f08 of rmpi. Generated from capi/ and abi/mpich: do not edit.
! They hold only declarations, so a program needs their module files and no object file.

! Whether mpi_f08 passes buffers as C descriptors, whose layout each compiler chooses.
#ifndef RMPI_DESCRIPTORS
#if defined(__flang_major__) || (defined(__GFORTRAN__) && __GNUC__ >= 12)
#define RMPI_DESCRIPTORS 1
#else
#define RMPI_DESCRIPTORS 0
#endif
#endif

module rmpi_common
implicit none
      integer, parameter :: MPI_INTEGER_KIND = 4
      integer, parameter :: MPI_ADDRESS_KIND = 8
      integer, parameter :: MPI_OFFSET_KIND = 8
      integer, parameter :: MPI_COUNT_KIND = 8
      integer, parameter :: MPI_VERSION = 4
      integer, parameter :: MPI_SUBVERSION = 0
      integer, parameter :: MPI_KEYVAL_INVALID = 603979776
      integer, parameter :: MPI_TAG_UB = 1681915906
      integer, parameter :: MPI_HOST = 1681915908
      integer, parameter :: MPI_IO = 1681915910
      integer, parameter :: MPI_WTIME_IS_GLOBAL = 1681915912
      integer, parameter :: MPI_UNIVERSE_SIZE = 1681915914
      integer, parameter :: MPI_LASTUSEDCODE = 1681915916
      integer, parameter :: MPI_APPNUM = 1681915918
      integer, parameter :: MPI_WIN_BASE = 1711276034
      integer, parameter :: MPI_WIN_SIZE = 1711276036
      integer, parameter :: MPI_WIN_DISP_UNIT = 1711276038
      integer, parameter :: MPI_WIN_CREATE_FLAVOR = 1711276040
      integer, parameter :: MPI_WIN_MODEL = 1711276042
      integer, parameter :: MPI_STATUS_SIZE = 5
      integer, parameter :: MPI_SOURCE = 3
      integer, parameter :: MPI_TAG = 4
      integer, parameter :: MPI_ERROR = 5
      integer, parameter :: MPI_MAX_PROCESSOR_NAME = 127
      integer, parameter :: MPI_MAX_LIBRARY_VERSION_STRING = 8191
      integer, parameter :: MPI_MAX_ERROR_STRING = 511
      integer, parameter :: MPI_MAX_PORT_NAME = 255
      integer, parameter :: MPI_MAX_OBJECT_NAME = 127
      integer, parameter :: MPI_MAX_STRINGTAG_LEN = 255
      integer, parameter :: MPI_MAX_PSET_NAME_LEN = 255
      integer, parameter :: MPI_MAX_INFO_KEY = 254
      integer, parameter :: MPI_MAX_INFO_VAL = 1023
      integer, parameter :: MPI_MAX_DATAREP_STRING = 127
      integer, parameter :: MPI_WIN_FLAVOR_CREATE = 1
      integer, parameter :: MPI_WIN_FLAVOR_ALLOCATE = 2
      integer, parameter :: MPI_WIN_FLAVOR_DYNAMIC = 3
      integer, parameter :: MPI_WIN_FLAVOR_SHARED = 4
      integer, parameter :: MPI_WIN_SEPARATE = 1
      integer, parameter :: MPI_WIN_UNIFIED = 2
      integer, parameter :: MPI_BSEND_OVERHEAD = 96
      integer, parameter :: MPI_GRAPH = 1
      integer, parameter :: MPI_CART = 2
      integer, parameter :: MPI_DIST_GRAPH = 3
      integer, parameter :: MPI_PROC_NULL = -1
      integer, parameter :: MPI_ANY_SOURCE = -2
      integer, parameter :: MPI_ROOT = -3
      integer, parameter :: MPI_ANY_TAG = -1
      integer, parameter :: MPI_UNDEFINED = -32766
      integer, parameter :: MPI_IDENT = 0
      integer, parameter :: MPI_CONGRUENT = 1
      integer, parameter :: MPI_SIMILAR = 2
      integer, parameter :: MPI_UNEQUAL = 3
      integer, parameter :: MPI_TYPECLASS_REAL = 1
      integer, parameter :: MPI_TYPECLASS_INTEGER = 2
      integer, parameter :: MPI_TYPECLASS_COMPLEX = 3
      integer, parameter :: MPI_LOCK_EXCLUSIVE = 234
      integer, parameter :: MPI_LOCK_SHARED = 235
      integer, parameter :: MPI_COMBINER_NAMED = 1
      integer, parameter :: MPI_COMBINER_DUP = 2
      integer, parameter :: MPI_COMBINER_CONTIGUOUS = 3
      integer, parameter :: MPI_COMBINER_VECTOR = 4
      integer, parameter :: MPI_COMBINER_HVECTOR_INTEGER = 5
      integer, parameter :: MPI_COMBINER_HVECTOR = 6
      integer, parameter :: MPI_COMBINER_INDEXED = 7
      integer, parameter :: MPI_COMBINER_HINDEXED_INTEGER = 8
      integer, parameter :: MPI_COMBINER_HINDEXED = 9
      integer, parameter :: MPI_COMBINER_INDEXED_BLOCK = 10
      integer, parameter :: MPI_COMBINER_STRUCT_INTEGER = 11
      integer, parameter :: MPI_COMBINER_STRUCT = 12
      integer, parameter :: MPI_COMBINER_SUBARRAY = 13
      integer, parameter :: MPI_COMBINER_DARRAY = 14
      integer, parameter :: MPI_COMBINER_F90_REAL = 15
      integer, parameter :: MPI_COMBINER_F90_COMPLEX = 16
      integer, parameter :: MPI_COMBINER_F90_INTEGER = 17
      integer, parameter :: MPI_COMBINER_RESIZED = 18
      integer, parameter :: MPI_COMBINER_HINDEXED_BLOCK = 19
      integer, parameter :: MPI_COMBINER_VALUE_INDEX = 20
      integer, parameter :: MPI_ORDER_C = 56
      integer, parameter :: MPI_ORDER_FORTRAN = 57
      integer, parameter :: MPI_DISTRIBUTE_BLOCK = 121
      integer, parameter :: MPI_DISTRIBUTE_CYCLIC = 122
      integer, parameter :: MPI_DISTRIBUTE_NONE = 123
      integer, parameter :: MPI_DISTRIBUTE_DFLT_DARG = -49767
      integer, parameter :: MPI_MODE_NOCHECK = 1024
      integer, parameter :: MPI_MODE_NOSTORE = 2048
      integer, parameter :: MPI_MODE_NOPUT = 4096
      integer, parameter :: MPI_MODE_NOPRECEDE = 8192
      integer, parameter :: MPI_MODE_NOSUCCEED = 16384
      integer, parameter :: MPI_COMM_TYPE_SHARED = 1
      integer, parameter :: MPI_COMM_TYPE_HW_GUIDED = 2
      integer, parameter :: MPI_COMM_TYPE_HW_UNGUIDED = 3
      integer, parameter :: MPI_COMM_TYPE_RESOURCE_GUIDED = 4
      integer, parameter :: MPI_THREAD_SINGLE = 0
      integer, parameter :: MPI_THREAD_FUNNELED = 1
      integer, parameter :: MPI_THREAD_SERIALIZED = 2
      integer, parameter :: MPI_THREAD_MULTIPLE = 3
      integer, parameter :: MPI_MODE_RDONLY = 2
      integer, parameter :: MPI_MODE_RDWR = 8
      integer, parameter :: MPI_MODE_WRONLY = 4
      integer, parameter :: MPI_MODE_CREATE = 1
      integer, parameter :: MPI_MODE_EXCL = 64
      integer, parameter :: MPI_MODE_DELETE_ON_CLOSE = 16
      integer, parameter :: MPI_MODE_UNIQUE_OPEN = 32
      integer, parameter :: MPI_MODE_APPEND = 128
      integer, parameter :: MPI_MODE_SEQUENTIAL = 256
      integer, parameter :: MPI_SEEK_SET = 600
      integer, parameter :: MPI_SEEK_CUR = 602
      integer, parameter :: MPI_SEEK_END = 604
      integer, parameter :: MPI_SUCCESS = 0
      integer, parameter :: MPI_ERR_BUFFER = 1
      integer, parameter :: MPI_ERR_COUNT = 2
      integer, parameter :: MPI_ERR_TYPE = 3
      integer, parameter :: MPI_ERR_TAG = 4
      integer, parameter :: MPI_ERR_COMM = 5
      integer, parameter :: MPI_ERR_RANK = 6
      integer, parameter :: MPI_ERR_ROOT = 7
      integer, parameter :: MPI_ERR_TRUNCATE = 14
      integer, parameter :: MPI_ERR_GROUP = 8
      integer, parameter :: MPI_ERR_OP = 9
      integer, parameter :: MPI_ERR_REQUEST = 19
      integer, parameter :: MPI_ERR_TOPOLOGY = 10
      integer, parameter :: MPI_ERR_DIMS = 11
      integer, parameter :: MPI_ERR_ARG = 12
      integer, parameter :: MPI_ERR_OTHER = 15
      integer, parameter :: MPI_ERR_UNKNOWN = 13
      integer, parameter :: MPI_ERR_INTERN = 16
      integer, parameter :: MPI_ERR_IN_STATUS = 17
      integer, parameter :: MPI_ERR_PENDING = 18
      integer, parameter :: MPI_ERR_ACCESS = 20
      integer, parameter :: MPI_ERR_AMODE = 21
      integer, parameter :: MPI_ERR_BAD_FILE = 22
      integer, parameter :: MPI_ERR_CONVERSION = 23
      integer, parameter :: MPI_ERR_DUP_DATAREP = 24
      integer, parameter :: MPI_ERR_FILE_EXISTS = 25
      integer, parameter :: MPI_ERR_FILE_IN_USE = 26
      integer, parameter :: MPI_ERR_FILE = 27
      integer, parameter :: MPI_ERR_IO = 32
      integer, parameter :: MPI_ERR_NO_SPACE = 36
      integer, parameter :: MPI_ERR_NO_SUCH_FILE = 37
      integer, parameter :: MPI_ERR_READ_ONLY = 40
      integer, parameter :: MPI_ERR_UNSUPPORTED_DATAREP = 43
      integer, parameter :: MPI_ERR_INFO = 28
      integer, parameter :: MPI_ERR_INFO_KEY = 29
      integer, parameter :: MPI_ERR_INFO_VALUE = 30
      integer, parameter :: MPI_ERR_INFO_NOKEY = 31
      integer, parameter :: MPI_ERR_NAME = 33
      integer, parameter :: MPI_ERR_NO_MEM = 34
      integer, parameter :: MPI_ERR_NOT_SAME = 35
      integer, parameter :: MPI_ERR_PORT = 38
      integer, parameter :: MPI_ERR_QUOTA = 39
      integer, parameter :: MPI_ERR_SERVICE = 41
      integer, parameter :: MPI_ERR_SPAWN = 42
      integer, parameter :: MPI_ERR_UNSUPPORTED_OPERATION = 44
      integer, parameter :: MPI_ERR_WIN = 45
      integer, parameter :: MPI_ERR_BASE = 46
      integer, parameter :: MPI_ERR_LOCKTYPE = 47
      integer, parameter :: MPI_ERR_KEYVAL = 48
      integer, parameter :: MPI_ERR_RMA_CONFLICT = 49
      integer, parameter :: MPI_ERR_RMA_SYNC = 50
      integer, parameter :: MPI_ERR_SIZE = 51
      integer, parameter :: MPI_ERR_DISP = 52
      integer, parameter :: MPI_ERR_ASSERT = 53
      integer, parameter :: MPI_ERR_RMA_RANGE = 55
      integer, parameter :: MPI_ERR_RMA_ATTACH = 56
      integer, parameter :: MPI_ERR_RMA_SHARED = 57
      integer, parameter :: MPI_ERR_RMA_FLAVOR = 58
      integer, parameter :: MPI_ERR_SESSION = 75
      integer, parameter :: MPI_ERR_PROC_ABORTED = 76
      integer, parameter :: MPI_ERR_VALUE_TOO_LARGE = 77
      integer, parameter :: MPI_ERR_ERRHANDLER = 80
      integer, parameter :: MPI_ERR_ABI = 81
      integer, parameter :: MPI_ERR_LASTCODE = 1073741823
      integer(8), parameter :: MPI_DISPLACEMENT_CURRENT = -54278278
type, bind(C) :: MPI_Status
  integer :: rmpi_hidden(MPI_SOURCE - 1)
  integer :: MPI_SOURCE, MPI_TAG, MPI_ERROR
end type
type, bind(C) :: MPI_Comm
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Comm_eq(a, b)
    import
    type(MPI_Comm), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Comm_ne(a, b)
    import
    type(MPI_Comm), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Datatype
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Datatype_eq(a, b)
    import
    type(MPI_Datatype), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Datatype_ne(a, b)
    import
    type(MPI_Datatype), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Errhandler
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Errhandler_eq(a, b)
    import
    type(MPI_Errhandler), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Errhandler_ne(a, b)
    import
    type(MPI_Errhandler), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_File
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_File_eq(a, b)
    import
    type(MPI_File), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_File_ne(a, b)
    import
    type(MPI_File), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Group
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Group_eq(a, b)
    import
    type(MPI_Group), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Group_ne(a, b)
    import
    type(MPI_Group), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Info
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Info_eq(a, b)
    import
    type(MPI_Info), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Info_ne(a, b)
    import
    type(MPI_Info), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Message
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Message_eq(a, b)
    import
    type(MPI_Message), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Message_ne(a, b)
    import
    type(MPI_Message), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Op
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Op_eq(a, b)
    import
    type(MPI_Op), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Op_ne(a, b)
    import
    type(MPI_Op), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Request
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Request_eq(a, b)
    import
    type(MPI_Request), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Request_ne(a, b)
    import
    type(MPI_Request), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Session
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Session_eq(a, b)
    import
    type(MPI_Session), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Session_ne(a, b)
    import
    type(MPI_Session), intent(in) :: a, b
  end function
end interface
type, bind(C) :: MPI_Win
  integer :: MPI_VAL
end type
interface operator(==)
  elemental logical function rmpi_Win_eq(a, b)
    import
    type(MPI_Win), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function rmpi_Win_ne(a, b)
    import
    type(MPI_Win), intent(in) :: a, b
  end function
end interface
interface MPI_Sizeof
  subroutine MPI_Sizeof_character_scalar(x, size, ierror)
    character(len=*) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_logical_scalar(x, size, ierror)
    logical :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_int8_scalar(x, size, ierror)
    integer(1) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_int16_scalar(x, size, ierror)
    integer(2) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_int32_scalar(x, size, ierror)
    integer(4) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_int64_scalar(x, size, ierror)
    integer(8) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_real32_scalar(x, size, ierror)
    real(4) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_real64_scalar(x, size, ierror)
    real(8) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
#ifdef __GFC_REAL_16__
  subroutine MPI_Sizeof_real128_scalar(x, size, ierror)
    real(16) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
#endif
  subroutine MPI_Sizeof_complex32_scalar(x, size, ierror)
    complex(4) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Sizeof_complex64_scalar(x, size, ierror)
    complex(8) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
#ifdef __GFC_REAL_16__
  subroutine MPI_Sizeof_complex128_scalar(x, size, ierror)
    complex(16) :: x(..)
    integer, intent(out) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
#endif
end interface
interface
  subroutine MPI_Status_f2f08(f_status, f08_status, ierror)
    import
    integer, intent(in) :: f_status(MPI_STATUS_SIZE)
    type(MPI_Status), intent(out) :: f08_status
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_Status_f082f(f08_status, f_status, ierror)
    import
    type(MPI_Status), intent(in) :: f08_status
    integer, intent(out) :: f_status(MPI_STATUS_SIZE)
    integer, optional, intent(out) :: ierror
  end subroutine
  subroutine MPI_F_sync_reg(buf)
    type(*), asynchronous :: buf(..)
  end subroutine
end interface
procedure(MPI_Status_f2f08) :: PMPI_Status_f2f08
procedure(MPI_Status_f082f) :: PMPI_Status_f082f
end module

module mpi
use, intrinsic :: iso_c_binding, only: c_ptr
use rmpi_common
implicit none
private :: c_ptr
      integer, parameter :: MPI_COMM_NULL = 67108864
      integer, parameter :: MPI_COMM_WORLD = 1140850688
      integer, parameter :: MPI_COMM_SELF = 1140850689
      integer, parameter :: MPI_OP_NULL = 402653184
      integer, parameter :: MPI_MAX = 1476395009
      integer, parameter :: MPI_MIN = 1476395010
      integer, parameter :: MPI_SUM = 1476395011
      integer, parameter :: MPI_PROD = 1476395012
      integer, parameter :: MPI_LAND = 1476395013
      integer, parameter :: MPI_BAND = 1476395014
      integer, parameter :: MPI_LOR = 1476395015
      integer, parameter :: MPI_BOR = 1476395016
      integer, parameter :: MPI_LXOR = 1476395017
      integer, parameter :: MPI_BXOR = 1476395018
      integer, parameter :: MPI_MINLOC = 1476395019
      integer, parameter :: MPI_MAXLOC = 1476395020
      integer, parameter :: MPI_REPLACE = 1476395021
      integer, parameter :: MPI_NO_OP = 1476395022
      integer, parameter :: MPI_GROUP_NULL = 134217728
      integer, parameter :: MPI_GROUP_EMPTY = 1207959552
      integer, parameter :: MPI_DATATYPE_NULL = 201326592
      integer, parameter :: MPI_CHAR = 1275068673
      integer, parameter :: MPI_UNSIGNED_CHAR = 1275068674
      integer, parameter :: MPI_SHORT = 1275068931
      integer, parameter :: MPI_UNSIGNED_SHORT = 1275068932
      integer, parameter :: MPI_INT = 1275069445
      integer, parameter :: MPI_UNSIGNED = 1275069446
      integer, parameter :: MPI_LONG = 1275070471
      integer, parameter :: MPI_UNSIGNED_LONG = 1275070472
      integer, parameter :: MPI_LONG_LONG_INT = 1275070473
      integer, parameter :: MPI_FLOAT = 1275069450
      integer, parameter :: MPI_DOUBLE = 1275070475
      integer, parameter :: MPI_LONG_DOUBLE = 1275072524
      integer, parameter :: MPI_BYTE = 1275068685
      integer, parameter :: MPI_WCHAR = 1275069454
      integer, parameter :: MPI_PACKED = 1275068687
      integer, parameter :: MPI_LB = 1275068432
      integer, parameter :: MPI_UB = 1275068433
      integer, parameter :: MPI_FLOAT_INT = -1946157056
      integer, parameter :: MPI_DOUBLE_INT = -1946157055
      integer, parameter :: MPI_LONG_INT = -1946157054
      integer, parameter :: MPI_SHORT_INT = -1946157053
      integer, parameter :: MPI_2INT = 1275070486
      integer, parameter :: MPI_LONG_DOUBLE_INT = -1946157052
      integer, parameter :: MPI_SIGNED_CHAR = 1275068696
      integer, parameter :: MPI_UNSIGNED_LONG_LONG = 1275070489
      integer, parameter :: MPI_CHARACTER = 1275068698
      integer, parameter :: MPI_INTEGER = 1275069467
      integer, parameter :: MPI_REAL = 1275069468
      integer, parameter :: MPI_LOGICAL = 1275069469
      integer, parameter :: MPI_COMPLEX = 1275070494
      integer, parameter :: MPI_DOUBLE_PRECISION = 1275070495
      integer, parameter :: MPI_2INTEGER = 1275070496
      integer, parameter :: MPI_2REAL = 1275070497
      integer, parameter :: MPI_DOUBLE_COMPLEX = 1275072546
      integer, parameter :: MPI_2DOUBLE_PRECISION = 1275072547
      integer, parameter :: MPI_2COMPLEX = 1275072548
      integer, parameter :: MPI_2DOUBLE_COMPLEX = 1275076645
      integer, parameter :: MPI_REAL2 = 1275068966
      integer, parameter :: MPI_REAL4 = 1275069479
      integer, parameter :: MPI_COMPLEX8 = 1275070504
      integer, parameter :: MPI_REAL8 = 1275070505
      integer, parameter :: MPI_COMPLEX16 = 1275072554
      integer, parameter :: MPI_REAL16 = 1275072555
      integer, parameter :: MPI_COMPLEX32 = 1275076652
      integer, parameter :: MPI_INTEGER1 = 1275068717
      integer, parameter :: MPI_COMPLEX4 = 1275069486
      integer, parameter :: MPI_INTEGER2 = 1275068975
      integer, parameter :: MPI_INTEGER4 = 1275069488
      integer, parameter :: MPI_INTEGER8 = 1275070513
      integer, parameter :: MPI_INTEGER16 = 1275072562
      integer, parameter :: MPI_CXX_BOOL = 1275068723
      integer, parameter :: MPI_CXX_FLOAT_COMPLEX = 1275070516
      integer, parameter :: MPI_CXX_DOUBLE_COMPLEX = 1275072565
      integer, parameter :: MPI_CXX_LONG_DOUBLE_COMPLEX = 1275076662
      integer, parameter :: MPI_INT8_T = 1275068727
      integer, parameter :: MPI_INT16_T = 1275068984
      integer, parameter :: MPI_INT32_T = 1275069497
      integer, parameter :: MPI_INT64_T = 1275070522
      integer, parameter :: MPI_UINT8_T = 1275068731
      integer, parameter :: MPI_UINT16_T = 1275068988
      integer, parameter :: MPI_UINT32_T = 1275069501
      integer, parameter :: MPI_UINT64_T = 1275070526
      integer, parameter :: MPI_C_BOOL = 1275068735
      integer, parameter :: MPI_C_FLOAT_COMPLEX = 1275070528
      integer, parameter :: MPI_C_DOUBLE_COMPLEX = 1275072577
      integer, parameter :: MPI_C_LONG_DOUBLE_COMPLEX = 1275076674
      integer, parameter :: MPI_AINT = 1275070531
      integer, parameter :: MPI_OFFSET = 1275070532
      integer, parameter :: MPI_COUNT = 1275070533
      integer, parameter :: MPI_LOGICAL1 = 1275068743
      integer, parameter :: MPI_LOGICAL2 = 1275069000
      integer, parameter :: MPI_LOGICAL4 = 1275069513
      integer, parameter :: MPI_LOGICAL8 = 1275070538
      integer, parameter :: MPI_LOGICAL16 = 1275072587
      integer, parameter :: MPI_LONG_LONG = 1275070473
      integer, parameter :: MPI_C_COMPLEX = 1275070528
      integer, parameter :: MPI_REQUEST_NULL = 738197504
      integer, parameter :: MPI_ERRHANDLER_NULL = 335544320
      integer, parameter :: MPI_ERRORS_ARE_FATAL = 1409286144
      integer, parameter :: MPI_ERRORS_RETURN = 1409286145
      integer, parameter :: MPI_ERRORS_ABORT = 1409286147
      integer, parameter :: MPI_MESSAGE_NULL = 738197504
      integer, parameter :: MPI_MESSAGE_NO_PROC = 1811939328
      integer, parameter :: MPI_WIN_NULL = 536870912
      integer, parameter :: MPI_SESSION_NULL = 939524096
      integer, parameter :: MPI_INFO_NULL = 469762048
      integer, parameter :: MPI_INFO_ENV = 1543503873
      integer, parameter :: MPI_FILE_NULL = 0
      logical, parameter :: MPI_SUBARRAYS_SUPPORTED = .false.
      logical, parameter :: MPI_ASYNC_PROTECTS_NONBLOCKING = .false.
      external MPI_DUP_FN, MPI_NULL_COPY_FN, MPI_NULL_DELETE_FN
      external MPI_COMM_DUP_FN, MPI_COMM_NULL_COPY_FN
      external MPI_TYPE_DUP_FN, MPI_TYPE_NULL_COPY_FN
      external MPI_WIN_DUP_FN, MPI_WIN_NULL_COPY_FN
      external MPI_COMM_NULL_DELETE_FN, MPI_TYPE_NULL_DELETE_FN
      external MPI_WIN_NULL_DELETE_FN, MPI_CONVERSION_FN_NULL
      integer MPI_STATUS_IGNORE(MPI_STATUS_SIZE)
      integer MPI_STATUSES_IGNORE(MPI_STATUS_SIZE, 1)
      integer MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC
      integer MPI_ERRCODES_IGNORE(1)
      integer MPI_UNWEIGHTED(1), MPI_WEIGHTS_EMPTY(1)
      character MPI_ARGVS_NULL(1, 1), MPI_ARGV_NULL(1)
      common /mpipriv1/ MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE
      common /mpipriv2/ MPI_STATUSES_IGNORE, MPI_ERRCODES_IGNORE
      common /mpiprivc/ MPI_ARGVS_NULL, MPI_ARGV_NULL
      common /mpifcmb5/ MPI_UNWEIGHTED
      common /mpifcmb9/ MPI_WEIGHTS_EMPTY
      common /mpifcmba/ MPI_BUFFER_AUTOMATIC
      save /mpipriv1/, /mpipriv2/, /mpiprivc/
      save /mpifcmb5/, /mpifcmb9/, /mpifcmba/
interface
  subroutine MPI_Abi_get_fortran_booleans(logical_size, logical_true, logical_false, is_set, &
      ierror)
    import
    integer, intent(in) :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DIR$ IGNORE_TKR logical_true
    integer :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DIR$ IGNORE_TKR logical_false
    integer :: logical_false(*)
    logical, intent(inout) :: is_set
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_fortran_booleans) :: PMPI_Abi_get_fortran_booleans
interface
  subroutine MPI_Abi_get_fortran_info(info, ierror)
    import
    integer, intent(inout) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_fortran_info) :: PMPI_Abi_get_fortran_info
interface
  subroutine MPI_Abi_get_info(info, ierror)
    import
    integer, intent(inout) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_info) :: PMPI_Abi_get_info
interface
  subroutine MPI_Abi_get_version(abi_major, abi_minor, ierror)
    import
    integer, intent(inout) :: abi_major
    integer, intent(inout) :: abi_minor
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_version) :: PMPI_Abi_get_version
interface
  subroutine MPI_Abi_set_fortran_booleans(logical_size, logical_true, logical_false, ierror)
    import
    integer, intent(in) :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DIR$ IGNORE_TKR logical_true
    integer :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DIR$ IGNORE_TKR logical_false
    integer :: logical_false(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_set_fortran_booleans) :: PMPI_Abi_set_fortran_booleans
interface
  subroutine MPI_Abi_set_fortran_info(info, ierror)
    import
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_set_fortran_info) :: PMPI_Abi_set_fortran_info
interface
  subroutine MPI_Abort(comm, errorcode, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abort) :: PMPI_Abort
interface
  subroutine MPI_Accumulate(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: op
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Accumulate) :: PMPI_Accumulate
interface
  subroutine MPI_Add_error_class(errorclass, ierror)
    import
    integer, intent(inout) :: errorclass
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_class) :: PMPI_Add_error_class
interface
  subroutine MPI_Add_error_code(errorclass, errorcode, ierror)
    import
    integer, intent(in) :: errorclass
    integer, intent(inout) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_code) :: PMPI_Add_error_code
interface
  subroutine MPI_Add_error_string(errorcode, string, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(in) :: string
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_string) :: PMPI_Add_error_string
interface
  subroutine MPI_Address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DIR$ IGNORE_TKR location
    integer :: location(*)
    integer, intent(inout) :: address
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Address) :: PMPI_Address
interface
  function MPI_Aint_add(base, disp)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: base
    integer(MPI_ADDRESS_KIND), intent(in) :: disp
    integer(MPI_ADDRESS_KIND) :: MPI_Aint_add
  end function
end interface
procedure(MPI_Aint_add) :: PMPI_Aint_add
interface
  function MPI_Aint_diff(addr1, addr2)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: addr1
    integer(MPI_ADDRESS_KIND), intent(in) :: addr2
    integer(MPI_ADDRESS_KIND) :: MPI_Aint_diff
  end function
end interface
procedure(MPI_Aint_diff) :: PMPI_Aint_diff
interface
  subroutine MPI_Allgather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather) :: PMPI_Allgather
interface
  subroutine MPI_Allgather_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_init) :: PMPI_Allgather_init
interface
  subroutine MPI_Allgatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv) :: PMPI_Allgatherv
interface
  subroutine MPI_Allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_init) :: PMPI_Allgatherv_init
interface MPI_Alloc_mem
  subroutine MPI_Alloc_mem(size, info, baseptr, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: info
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
  subroutine MPI_Alloc_mem_cptr(size, info, baseptr, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: info
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
end interface
interface PMPI_Alloc_mem
  subroutine PMPI_Alloc_mem(size, info, baseptr, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: info
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
  subroutine PMPI_Alloc_mem_cptr(size, info, baseptr, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: info
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
end interface
interface
  subroutine MPI_Allreduce(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce) :: PMPI_Allreduce
interface
  subroutine MPI_Allreduce_init(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_init) :: PMPI_Allreduce_init
interface
  subroutine MPI_Alltoall(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall) :: PMPI_Alltoall
interface
  subroutine MPI_Alltoall_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_init) :: PMPI_Alltoall_init
interface
  subroutine MPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv) :: PMPI_Alltoallv
interface
  subroutine MPI_Alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_init) :: PMPI_Alltoallv_init
interface
  subroutine MPI_Alltoallw(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw) :: PMPI_Alltoallw
interface
  subroutine MPI_Alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_init) :: PMPI_Alltoallw_init
interface
  subroutine MPI_Attr_delete(comm, keyval, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Attr_delete) :: PMPI_Attr_delete
interface
  subroutine MPI_Attr_get(comm, keyval, attribute_val, flag, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: keyval
    integer, intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Attr_get) :: PMPI_Attr_get
interface
  subroutine MPI_Attr_put(comm, keyval, attribute_val, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: keyval
    integer, intent(in) :: attribute_val
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Attr_put) :: PMPI_Attr_put
interface
  subroutine MPI_Barrier(comm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Barrier) :: PMPI_Barrier
interface
  subroutine MPI_Barrier_init(comm, info, request, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Barrier_init) :: PMPI_Barrier_init
interface
  subroutine MPI_Bcast(buffer, count, datatype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast) :: PMPI_Bcast
interface
  subroutine MPI_Bcast_init(buffer, count, datatype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_init) :: PMPI_Bcast_init
interface
  subroutine MPI_Bsend(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend) :: PMPI_Bsend
interface
  subroutine MPI_Bsend_init(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_init) :: PMPI_Bsend_init
interface
  subroutine MPI_Buffer_attach(buffer, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_attach) :: PMPI_Buffer_attach
interface
  subroutine MPI_Buffer_detach(buffer_addr, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DIR$ IGNORE_TKR buffer_addr
    integer, intent(inout) :: buffer_addr(*)
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_detach) :: PMPI_Buffer_detach
interface
  subroutine MPI_Buffer_flush(ierror)
    import
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_flush) :: PMPI_Buffer_flush
interface
  subroutine MPI_Buffer_iflush(request, ierror)
    import
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_iflush) :: PMPI_Buffer_iflush
interface
  subroutine MPI_Cancel(request, ierror)
    import
    integer :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cancel) :: PMPI_Cancel
interface
  subroutine MPI_Cart_coords(comm, rank, maxdims, coords, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxdims
    integer, intent(inout) :: coords(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_coords) :: PMPI_Cart_coords
interface
  subroutine MPI_Cart_create(comm_old, ndims, dims, periods, &
      reorder, comm_cart, ierror)
    import
    integer, intent(in) :: comm_old
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    logical, intent(in) :: reorder
    integer, intent(inout) :: comm_cart
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_create) :: PMPI_Cart_create
interface
  subroutine MPI_Cart_get(comm, maxdims, dims, periods, &
      coords, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: maxdims
    integer, intent(inout) :: dims(*)
    logical, intent(inout) :: periods(*)
    integer, intent(inout) :: coords(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_get) :: PMPI_Cart_get
interface
  subroutine MPI_Cart_map(comm, ndims, dims, periods, &
      newrank, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    integer, intent(inout) :: newrank
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_map) :: PMPI_Cart_map
interface
  subroutine MPI_Cart_rank(comm, coords, rank, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: coords(*)
    integer, intent(inout) :: rank
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_rank) :: PMPI_Cart_rank
interface
  subroutine MPI_Cart_shift(comm, direction, disp, rank_source, &
      rank_dest, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: direction
    integer, intent(in) :: disp
    integer, intent(inout) :: rank_source
    integer, intent(inout) :: rank_dest
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_shift) :: PMPI_Cart_shift
interface
  subroutine MPI_Cart_sub(comm, remain_dims, newcomm, ierror)
    import
    integer, intent(in) :: comm
    logical, intent(in) :: remain_dims(*)
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_sub) :: PMPI_Cart_sub
interface
  subroutine MPI_Cartdim_get(comm, ndims, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: ndims
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cartdim_get) :: PMPI_Cartdim_get
interface
  subroutine MPI_Close_port(port_name, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Close_port) :: PMPI_Close_port
interface
  subroutine MPI_Comm_accept(port_name, info, root, comm, &
      newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, intent(in) :: info
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_accept) :: PMPI_Comm_accept
interface
  subroutine MPI_Comm_attach_buffer(comm, buffer, size, ierror)
    import
    integer, intent(in) :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_attach_buffer) :: PMPI_Comm_attach_buffer
interface
  subroutine MPI_Comm_call_errhandler(comm, errorcode, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_call_errhandler) :: PMPI_Comm_call_errhandler
interface
  subroutine MPI_Comm_compare(comm1, comm2, result, ierror)
    import
    integer, intent(in) :: comm1
    integer, intent(in) :: comm2
    integer, intent(inout) :: result
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_compare) :: PMPI_Comm_compare
interface
  subroutine MPI_Comm_connect(port_name, info, root, comm, &
      newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, intent(in) :: info
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_connect) :: PMPI_Comm_connect
interface
  subroutine MPI_Comm_create(comm, group, newcomm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: group
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create) :: PMPI_Comm_create
interface
  subroutine MPI_Comm_create_errhandler(comm_errhandler_fn, errhandler, ierror)
    import
    external :: comm_errhandler_fn
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_errhandler) :: PMPI_Comm_create_errhandler
interface
  subroutine MPI_Comm_create_from_group(group, stringtag, info, errhandler, &
      newcomm, ierror)
    import
    integer, intent(in) :: group
    character(len=*), intent(in) :: stringtag
    integer, intent(in) :: info
    integer, intent(in) :: errhandler
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_from_group) :: PMPI_Comm_create_from_group
interface
  subroutine MPI_Comm_create_group(comm, group, tag, newcomm, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: group
    integer, intent(in) :: tag
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_group) :: PMPI_Comm_create_group
interface
  subroutine MPI_Comm_create_keyval(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, &
      ierror)
    import
    external :: comm_copy_attr_fn
    external :: comm_delete_attr_fn
    integer, intent(inout) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_keyval) :: PMPI_Comm_create_keyval
interface
  subroutine MPI_Comm_delete_attr(comm, comm_keyval, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_delete_attr) :: PMPI_Comm_delete_attr
interface
  subroutine MPI_Comm_detach_buffer(comm, buffer_addr, size, ierror)
    import
    integer, intent(in) :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DIR$ IGNORE_TKR buffer_addr
    integer, intent(inout) :: buffer_addr(*)
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_detach_buffer) :: PMPI_Comm_detach_buffer
interface
  subroutine MPI_Comm_disconnect(comm, ierror)
    import
    integer :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_disconnect) :: PMPI_Comm_disconnect
interface
  subroutine MPI_Comm_dup(comm, newcomm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_dup) :: PMPI_Comm_dup
interface
  subroutine MPI_Comm_dup_with_info(comm, info, newcomm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_dup_with_info) :: PMPI_Comm_dup_with_info
interface
  subroutine MPI_Comm_flush_buffer(comm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_flush_buffer) :: PMPI_Comm_flush_buffer
interface
  subroutine MPI_Comm_free(comm, ierror)
    import
    integer :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_free) :: PMPI_Comm_free
interface
  subroutine MPI_Comm_free_keyval(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_free_keyval) :: PMPI_Comm_free_keyval
interface
  subroutine MPI_Comm_get_attr(comm, comm_keyval, attribute_val, flag, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_attr) :: PMPI_Comm_get_attr
interface
  subroutine MPI_Comm_get_errhandler(comm, errhandler, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_errhandler) :: PMPI_Comm_get_errhandler
interface
  subroutine MPI_Comm_get_info(comm, info_used, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: info_used
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_info) :: PMPI_Comm_get_info
interface
  subroutine MPI_Comm_get_name(comm, comm_name, resultlen, ierror)
    import
    integer, intent(in) :: comm
    character(len=*), intent(inout) :: comm_name
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_name) :: PMPI_Comm_get_name
interface
  subroutine MPI_Comm_get_parent(parent, ierror)
    import
    integer, intent(inout) :: parent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_parent) :: PMPI_Comm_get_parent
interface
  subroutine MPI_Comm_group(comm, group, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: group
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_group) :: PMPI_Comm_group
interface
  subroutine MPI_Comm_idup(comm, newcomm, request, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: newcomm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_idup) :: PMPI_Comm_idup
interface
  subroutine MPI_Comm_idup_with_info(comm, info, newcomm, request, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: newcomm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_idup_with_info) :: PMPI_Comm_idup_with_info
interface
  subroutine MPI_Comm_iflush_buffer(comm, request, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_iflush_buffer) :: PMPI_Comm_iflush_buffer
interface
  subroutine MPI_Comm_join(fd, intercomm, ierror)
    import
    integer, intent(in) :: fd
    integer, intent(inout) :: intercomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_join) :: PMPI_Comm_join
interface
  subroutine MPI_Comm_rank(comm, rank, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: rank
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_rank) :: PMPI_Comm_rank
interface
  subroutine MPI_Comm_remote_group(comm, group, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: group
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_remote_group) :: PMPI_Comm_remote_group
interface
  subroutine MPI_Comm_remote_size(comm, size, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_remote_size) :: PMPI_Comm_remote_size
interface
  subroutine MPI_Comm_set_attr(comm, comm_keyval, attribute_val, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_attr) :: PMPI_Comm_set_attr
interface
  subroutine MPI_Comm_set_errhandler(comm, errhandler, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_errhandler) :: PMPI_Comm_set_errhandler
interface
  subroutine MPI_Comm_set_info(comm, info, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_info) :: PMPI_Comm_set_info
interface
  subroutine MPI_Comm_set_name(comm, comm_name, ierror)
    import
    integer, intent(in) :: comm
    character(len=*), intent(in) :: comm_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_name) :: PMPI_Comm_set_name
interface
  subroutine MPI_Comm_size(comm, size, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_size) :: PMPI_Comm_size
interface
  subroutine MPI_Comm_spawn(command, argv, maxprocs, info, &
      root, comm, intercomm, array_of_errcodes, &
      ierror)
    import
    character(len=*), intent(in) :: command
    character(len=*), intent(in) :: argv(*)
    integer, intent(in) :: maxprocs
    integer, intent(in) :: info
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: intercomm
    integer, intent(inout) :: array_of_errcodes(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_spawn) :: PMPI_Comm_spawn
interface
  subroutine MPI_Comm_spawn_multiple(count, array_of_commands, array_of_argv, array_of_maxprocs, &
      array_of_info, root, comm, intercomm, &
      array_of_errcodes, ierror)
    import
    integer, intent(in) :: count
    character(len=*), intent(in) :: array_of_commands(*)
    character(len=*), intent(in) :: array_of_argv(count, *)
    integer, intent(in) :: array_of_maxprocs(*)
    integer, intent(in) :: array_of_info(*)
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: intercomm
    integer, intent(inout) :: array_of_errcodes(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_spawn_multiple) :: PMPI_Comm_spawn_multiple
interface
  subroutine MPI_Comm_split(comm, color, key, newcomm, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: color
    integer, intent(in) :: key
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_split) :: PMPI_Comm_split
interface
  subroutine MPI_Comm_split_type(comm, split_type, key, info, &
      newcomm, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: split_type
    integer, intent(in) :: key
    integer, intent(in) :: info
    integer, intent(inout) :: newcomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_split_type) :: PMPI_Comm_split_type
interface
  subroutine MPI_Comm_test_inter(comm, flag, ierror)
    import
    integer, intent(in) :: comm
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_test_inter) :: PMPI_Comm_test_inter
interface
  subroutine MPI_Compare_and_swap(origin_addr, compare_addr, result_addr, datatype, &
      target_rank, target_disp, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    !DIR$ IGNORE_TKR compare_addr
    integer, intent(in) :: compare_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer :: result_addr(*)
    integer, intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Compare_and_swap) :: PMPI_Compare_and_swap
interface
  subroutine MPI_Dims_create(nnodes, ndims, dims, ierror)
    import
    integer, intent(in) :: nnodes
    integer, intent(in) :: ndims
    integer :: dims(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dims_create) :: PMPI_Dims_create
interface
  subroutine MPI_Dist_graph_create(comm_old, n, sources, degrees, &
      destinations, weights, info, reorder, &
      comm_dist_graph, ierror)
    import
    integer, intent(in) :: comm_old
    integer, intent(in) :: n
    integer, intent(in) :: sources(*)
    integer, intent(in) :: degrees(*)
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: weights(*)
    integer, intent(in) :: info
    logical, intent(in) :: reorder
    integer, intent(inout) :: comm_dist_graph
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_create) :: PMPI_Dist_graph_create
interface
  subroutine MPI_Dist_graph_create_adjacent(comm_old, indegree, sources, sourceweights, &
      outdegree, destinations, destweights, info, &
      reorder, comm_dist_graph, ierror)
    import
    integer, intent(in) :: comm_old
    integer, intent(in) :: indegree
    integer, intent(in) :: sources(*)
    integer, intent(in) :: sourceweights(*)
    integer, intent(in) :: outdegree
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: destweights(*)
    integer, intent(in) :: info
    logical, intent(in) :: reorder
    integer, intent(inout) :: comm_dist_graph
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_create_adjacent) :: PMPI_Dist_graph_create_adjacent
interface
  subroutine MPI_Dist_graph_neighbors(comm, maxindegree, sources, sourceweights, &
      maxoutdegree, destinations, destweights, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: maxindegree
    integer, intent(inout) :: sources(*)
    integer :: sourceweights(*)
    integer, intent(in) :: maxoutdegree
    integer, intent(inout) :: destinations(*)
    integer :: destweights(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_neighbors) :: PMPI_Dist_graph_neighbors
interface
  subroutine MPI_Dist_graph_neighbors_count(comm, indegree, outdegree, weighted, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: indegree
    integer, intent(inout) :: outdegree
    logical, intent(inout) :: weighted
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_neighbors_count) :: PMPI_Dist_graph_neighbors_count
interface
  subroutine MPI_Errhandler_create(function, errhandler, ierror)
    import
    external :: function
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Errhandler_create) :: PMPI_Errhandler_create
interface
  subroutine MPI_Errhandler_free(errhandler, ierror)
    import
    integer :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Errhandler_free) :: PMPI_Errhandler_free
interface
  subroutine MPI_Errhandler_get(comm, errhandler, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Errhandler_get) :: PMPI_Errhandler_get
interface
  subroutine MPI_Errhandler_set(comm, errhandler, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Errhandler_set) :: PMPI_Errhandler_set
interface
  subroutine MPI_Error_class(errorcode, errorclass, ierror)
    import
    integer, intent(in) :: errorcode
    integer, intent(inout) :: errorclass
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Error_class) :: PMPI_Error_class
interface
  subroutine MPI_Error_string(errorcode, string, resultlen, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(inout) :: string
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Error_string) :: PMPI_Error_string
interface
  subroutine MPI_Exscan(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan) :: PMPI_Exscan
interface
  subroutine MPI_Exscan_init(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_init) :: PMPI_Exscan_init
interface
  subroutine MPI_Fetch_and_op(origin_addr, result_addr, datatype, target_rank, &
      target_disp, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer :: result_addr(*)
    integer, intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: op
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Fetch_and_op) :: PMPI_Fetch_and_op
interface
  subroutine MPI_File_call_errhandler(fh, errorcode, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_call_errhandler) :: PMPI_File_call_errhandler
interface
  subroutine MPI_File_close(fh, ierror)
    import
    integer :: fh
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_close) :: PMPI_File_close
interface
  subroutine MPI_File_create_errhandler(file_errhandler_fn, errhandler, ierror)
    import
    external :: file_errhandler_fn
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_create_errhandler) :: PMPI_File_create_errhandler
interface
  subroutine MPI_File_delete(filename, info, ierror)
    import
    character(len=*), intent(in) :: filename
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_delete) :: PMPI_File_delete
interface
  subroutine MPI_File_get_amode(fh, amode, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(inout) :: amode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_amode) :: PMPI_File_get_amode
interface
  subroutine MPI_File_get_atomicity(fh, flag, ierror)
    import
    integer, intent(in) :: fh
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_atomicity) :: PMPI_File_get_atomicity
interface
  subroutine MPI_File_get_byte_offset(fh, offset, disp, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer(MPI_OFFSET_KIND), intent(inout) :: disp
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_byte_offset) :: PMPI_File_get_byte_offset
interface
  subroutine MPI_File_get_errhandler(file, errhandler, ierror)
    import
    integer, intent(in) :: file
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_errhandler) :: PMPI_File_get_errhandler
interface
  subroutine MPI_File_get_group(fh, group, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(inout) :: group
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_group) :: PMPI_File_get_group
interface
  subroutine MPI_File_get_info(fh, info_used, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(inout) :: info_used
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_info) :: PMPI_File_get_info
interface
  subroutine MPI_File_get_position(fh, offset, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: offset
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_position) :: PMPI_File_get_position
interface
  subroutine MPI_File_get_position_shared(fh, offset, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: offset
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_position_shared) :: PMPI_File_get_position_shared
interface
  subroutine MPI_File_get_size(fh, size, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_size) :: PMPI_File_get_size
interface
  subroutine MPI_File_get_type_extent(fh, datatype, extent, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_type_extent) :: PMPI_File_get_type_extent
interface
  subroutine MPI_File_get_view(fh, disp, etype, filetype, &
      datarep, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: disp
    integer, intent(inout) :: etype
    integer, intent(inout) :: filetype
    character(len=*), intent(inout) :: datarep
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_view) :: PMPI_File_get_view
interface
  subroutine MPI_File_iread(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread) :: PMPI_File_iread
interface
  subroutine MPI_File_iread_all(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_all) :: PMPI_File_iread_all
interface
  subroutine MPI_File_iread_at(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at) :: PMPI_File_iread_at
interface
  subroutine MPI_File_iread_at_all(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_all) :: PMPI_File_iread_at_all
interface
  subroutine MPI_File_iread_shared(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_shared) :: PMPI_File_iread_shared
interface
  subroutine MPI_File_iwrite(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite) :: PMPI_File_iwrite
interface
  subroutine MPI_File_iwrite_all(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_all) :: PMPI_File_iwrite_all
interface
  subroutine MPI_File_iwrite_at(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at) :: PMPI_File_iwrite_at
interface
  subroutine MPI_File_iwrite_at_all(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_all) :: PMPI_File_iwrite_at_all
interface
  subroutine MPI_File_iwrite_shared(fh, buf, count, datatype, &
      request, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_shared) :: PMPI_File_iwrite_shared
interface
  subroutine MPI_File_open(comm, filename, amode, info, &
      fh, ierror)
    import
    integer, intent(in) :: comm
    character(len=*), intent(in) :: filename
    integer, intent(in) :: amode
    integer, intent(in) :: info
    integer, intent(inout) :: fh
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_open) :: PMPI_File_open
interface
  subroutine MPI_File_preallocate(fh, size, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_preallocate) :: PMPI_File_preallocate
interface
  subroutine MPI_File_read(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read) :: PMPI_File_read
interface
  subroutine MPI_File_read_all(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all) :: PMPI_File_read_all
interface
  subroutine MPI_File_read_all_begin(fh, buf, count, datatype, &
      ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_begin) :: PMPI_File_read_all_begin
interface
  subroutine MPI_File_read_all_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_end) :: PMPI_File_read_all_end
interface
  subroutine MPI_File_read_at(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at) :: PMPI_File_read_at
interface
  subroutine MPI_File_read_at_all(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all) :: PMPI_File_read_at_all
interface
  subroutine MPI_File_read_at_all_begin(fh, offset, buf, count, &
      datatype, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_begin) :: PMPI_File_read_at_all_begin
interface
  subroutine MPI_File_read_at_all_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_end) :: PMPI_File_read_at_all_end
interface
  subroutine MPI_File_read_ordered(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered) :: PMPI_File_read_ordered
interface
  subroutine MPI_File_read_ordered_begin(fh, buf, count, datatype, &
      ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_begin) :: PMPI_File_read_ordered_begin
interface
  subroutine MPI_File_read_ordered_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_end) :: PMPI_File_read_ordered_end
interface
  subroutine MPI_File_read_shared(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_shared) :: PMPI_File_read_shared
interface
  subroutine MPI_File_seek(fh, offset, whence, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer, intent(in) :: whence
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_seek) :: PMPI_File_seek
interface
  subroutine MPI_File_seek_shared(fh, offset, whence, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer, intent(in) :: whence
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_seek_shared) :: PMPI_File_seek_shared
interface
  subroutine MPI_File_set_atomicity(fh, flag, ierror)
    import
    integer, intent(in) :: fh
    logical, intent(in) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_atomicity) :: PMPI_File_set_atomicity
interface
  subroutine MPI_File_set_errhandler(file, errhandler, ierror)
    import
    integer, intent(in) :: file
    integer, intent(in) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_errhandler) :: PMPI_File_set_errhandler
interface
  subroutine MPI_File_set_info(fh, info, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_info) :: PMPI_File_set_info
interface
  subroutine MPI_File_set_size(fh, size, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_size) :: PMPI_File_set_size
interface
  subroutine MPI_File_set_view(fh, disp, etype, filetype, &
      datarep, info, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: disp
    integer, intent(in) :: etype
    integer, intent(in) :: filetype
    character(len=*), intent(in) :: datarep
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_view) :: PMPI_File_set_view
interface
  subroutine MPI_File_sync(fh, ierror)
    import
    integer, intent(in) :: fh
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_sync) :: PMPI_File_sync
interface
  subroutine MPI_File_write(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write) :: PMPI_File_write
interface
  subroutine MPI_File_write_all(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all) :: PMPI_File_write_all
interface
  subroutine MPI_File_write_all_begin(fh, buf, count, datatype, &
      ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_begin) :: PMPI_File_write_all_begin
interface
  subroutine MPI_File_write_all_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_end) :: PMPI_File_write_all_end
interface
  subroutine MPI_File_write_at(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at) :: PMPI_File_write_at
interface
  subroutine MPI_File_write_at_all(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all) :: PMPI_File_write_at_all
interface
  subroutine MPI_File_write_at_all_begin(fh, offset, buf, count, &
      datatype, ierror)
    import
    integer, intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_begin) :: PMPI_File_write_at_all_begin
interface
  subroutine MPI_File_write_at_all_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_end) :: PMPI_File_write_at_all_end
interface
  subroutine MPI_File_write_ordered(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered) :: PMPI_File_write_ordered
interface
  subroutine MPI_File_write_ordered_begin(fh, buf, count, datatype, &
      ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_begin) :: PMPI_File_write_ordered_begin
interface
  subroutine MPI_File_write_ordered_end(fh, buf, status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_end) :: PMPI_File_write_ordered_end
interface
  subroutine MPI_File_write_shared(fh, buf, count, datatype, &
      status, ierror)
    import
    integer, intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_shared) :: PMPI_File_write_shared
interface
  subroutine MPI_Finalize(ierror)
    import
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Finalize) :: PMPI_Finalize
interface
  subroutine MPI_Finalized(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Finalized) :: PMPI_Finalized
interface
  subroutine MPI_Free_mem(base, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer :: base(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Free_mem) :: PMPI_Free_mem
interface
  subroutine MPI_Gather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather) :: PMPI_Gather
interface
  subroutine MPI_Gather_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_init) :: PMPI_Gather_init
interface
  subroutine MPI_Gatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv) :: PMPI_Gatherv
interface
  subroutine MPI_Gatherv_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_init) :: PMPI_Gatherv_init
interface
  subroutine MPI_Get(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get) :: PMPI_Get
interface
  subroutine MPI_Get_accumulate(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer :: result_addr(*)
    integer, intent(in) :: result_count
    integer, intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: op
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_accumulate) :: PMPI_Get_accumulate
interface
  subroutine MPI_Get_address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DIR$ IGNORE_TKR location
    integer, intent(in) :: location(*)
    integer(MPI_ADDRESS_KIND), intent(inout) :: address
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_address) :: PMPI_Get_address
interface
  subroutine MPI_Get_count(status, datatype, count, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: datatype
    integer, intent(inout) :: count
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_count) :: PMPI_Get_count
interface
  subroutine MPI_Get_elements(status, datatype, count, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: datatype
    integer, intent(inout) :: count
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_elements) :: PMPI_Get_elements
interface
  subroutine MPI_Get_elements_x(status, datatype, count, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: count
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_elements_x) :: PMPI_Get_elements_x
interface
  subroutine MPI_Get_hw_resource_info(hw_info, ierror)
    import
    integer, intent(inout) :: hw_info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_hw_resource_info) :: PMPI_Get_hw_resource_info
interface
  subroutine MPI_Get_library_version(version, resultlen, ierror)
    import
    character(len=*), intent(inout) :: version
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_library_version) :: PMPI_Get_library_version
interface
  subroutine MPI_Get_processor_name(name, resultlen, ierror)
    import
    character(len=*), intent(inout) :: name
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_processor_name) :: PMPI_Get_processor_name
interface
  subroutine MPI_Get_version(version, subversion, ierror)
    import
    integer, intent(inout) :: version
    integer, intent(inout) :: subversion
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_version) :: PMPI_Get_version
interface
  subroutine MPI_Graph_create(comm_old, nnodes, index, edges, &
      reorder, comm_graph, ierror)
    import
    integer, intent(in) :: comm_old
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    logical, intent(in) :: reorder
    integer, intent(inout) :: comm_graph
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_create) :: PMPI_Graph_create
interface
  subroutine MPI_Graph_get(comm, maxindex, maxedges, index, &
      edges, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: maxindex
    integer, intent(in) :: maxedges
    integer, intent(inout) :: index(*)
    integer, intent(inout) :: edges(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_get) :: PMPI_Graph_get
interface
  subroutine MPI_Graph_map(comm, nnodes, index, edges, &
      newrank, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    integer, intent(inout) :: newrank
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_map) :: PMPI_Graph_map
interface
  subroutine MPI_Graph_neighbors(comm, rank, maxneighbors, neighbors, &
      ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxneighbors
    integer, intent(inout) :: neighbors(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_neighbors) :: PMPI_Graph_neighbors
interface
  subroutine MPI_Graph_neighbors_count(comm, rank, nneighbors, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(inout) :: nneighbors
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_neighbors_count) :: PMPI_Graph_neighbors_count
interface
  subroutine MPI_Graphdims_get(comm, nnodes, nedges, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: nnodes
    integer, intent(inout) :: nedges
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graphdims_get) :: PMPI_Graphdims_get
interface
  subroutine MPI_Grequest_complete(request, ierror)
    import
    integer, intent(in) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Grequest_complete) :: PMPI_Grequest_complete
interface
  subroutine MPI_Grequest_start(query_fn, free_fn, cancel_fn, extra_state, &
      request, ierror)
    import
    external :: query_fn
    external :: free_fn
    external :: cancel_fn
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Grequest_start) :: PMPI_Grequest_start
interface
  subroutine MPI_Group_compare(group1, group2, result, ierror)
    import
    integer, intent(in) :: group1
    integer, intent(in) :: group2
    integer, intent(inout) :: result
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_compare) :: PMPI_Group_compare
interface
  subroutine MPI_Group_difference(group1, group2, newgroup, ierror)
    import
    integer, intent(in) :: group1
    integer, intent(in) :: group2
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_difference) :: PMPI_Group_difference
interface
  subroutine MPI_Group_excl(group, n, ranks, newgroup, &
      ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_excl) :: PMPI_Group_excl
interface
  subroutine MPI_Group_free(group, ierror)
    import
    integer :: group
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_free) :: PMPI_Group_free
interface
  subroutine MPI_Group_from_session_pset(session, pset_name, newgroup, ierror)
    import
    integer, intent(in) :: session
    character(len=*), intent(in) :: pset_name
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_from_session_pset) :: PMPI_Group_from_session_pset
interface
  subroutine MPI_Group_incl(group, n, ranks, newgroup, &
      ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_incl) :: PMPI_Group_incl
interface
  subroutine MPI_Group_intersection(group1, group2, newgroup, ierror)
    import
    integer, intent(in) :: group1
    integer, intent(in) :: group2
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_intersection) :: PMPI_Group_intersection
interface
  subroutine MPI_Group_range_excl(group, n, ranges, newgroup, &
      ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3, *)
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_range_excl) :: PMPI_Group_range_excl
interface
  subroutine MPI_Group_range_incl(group, n, ranges, newgroup, &
      ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3, *)
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_range_incl) :: PMPI_Group_range_incl
interface
  subroutine MPI_Group_rank(group, rank, ierror)
    import
    integer, intent(in) :: group
    integer, intent(inout) :: rank
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_rank) :: PMPI_Group_rank
interface
  subroutine MPI_Group_size(group, size, ierror)
    import
    integer, intent(in) :: group
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_size) :: PMPI_Group_size
interface
  subroutine MPI_Group_translate_ranks(group1, n, ranks1, group2, &
      ranks2, ierror)
    import
    integer, intent(in) :: group1
    integer, intent(in) :: n
    integer, intent(in) :: ranks1(*)
    integer, intent(in) :: group2
    integer, intent(inout) :: ranks2(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_translate_ranks) :: PMPI_Group_translate_ranks
interface
  subroutine MPI_Group_union(group1, group2, newgroup, ierror)
    import
    integer, intent(in) :: group1
    integer, intent(in) :: group2
    integer, intent(inout) :: newgroup
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_union) :: PMPI_Group_union
interface
  subroutine MPI_Iallgather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgather) :: PMPI_Iallgather
interface
  subroutine MPI_Iallgatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgatherv) :: PMPI_Iallgatherv
interface
  subroutine MPI_Iallreduce(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallreduce) :: PMPI_Iallreduce
interface
  subroutine MPI_Ialltoall(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoall) :: PMPI_Ialltoall
interface
  subroutine MPI_Ialltoallv(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallv) :: PMPI_Ialltoallv
interface
  subroutine MPI_Ialltoallw(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallw) :: PMPI_Ialltoallw
interface
  subroutine MPI_Ibarrier(comm, request, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibarrier) :: PMPI_Ibarrier
interface
  subroutine MPI_Ibcast(buffer, count, datatype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibcast) :: PMPI_Ibcast
interface
  subroutine MPI_Ibsend(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibsend) :: PMPI_Ibsend
interface
  subroutine MPI_Iexscan(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iexscan) :: PMPI_Iexscan
interface
  subroutine MPI_Igather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igather) :: PMPI_Igather
interface
  subroutine MPI_Igatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igatherv) :: PMPI_Igatherv
interface
  subroutine MPI_Improbe(source, tag, comm, flag, &
      message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    logical, intent(inout) :: flag
    integer, intent(inout) :: message
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Improbe) :: PMPI_Improbe
interface
  subroutine MPI_Imrecv(buf, count, datatype, message, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: message
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Imrecv) :: PMPI_Imrecv
interface
  subroutine MPI_Ineighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgather) :: PMPI_Ineighbor_allgather
interface
  subroutine MPI_Ineighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv) :: PMPI_Ineighbor_allgatherv
interface
  subroutine MPI_Ineighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoall) :: PMPI_Ineighbor_alltoall
interface
  subroutine MPI_Ineighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv) :: PMPI_Ineighbor_alltoallv
interface
  subroutine MPI_Ineighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw) :: PMPI_Ineighbor_alltoallw
interface
  subroutine MPI_Info_create(info, ierror)
    import
    integer, intent(inout) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_create) :: PMPI_Info_create
interface
  subroutine MPI_Info_create_env(info, ierror)
    import
    integer, intent(inout) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_create_env) :: PMPI_Info_create_env
interface
  subroutine MPI_Info_delete(info, key, ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_delete) :: PMPI_Info_delete
interface
  subroutine MPI_Info_dup(info, newinfo, ierror)
    import
    integer, intent(in) :: info
    integer, intent(inout) :: newinfo
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_dup) :: PMPI_Info_dup
interface
  subroutine MPI_Info_free(info, ierror)
    import
    integer :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_free) :: PMPI_Info_free
interface
  subroutine MPI_Info_get(info, key, valuelen, value, &
      flag, ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(in) :: valuelen
    character(len=*), intent(inout) :: value
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get) :: PMPI_Info_get
interface
  subroutine MPI_Info_get_nkeys(info, nkeys, ierror)
    import
    integer, intent(in) :: info
    integer, intent(inout) :: nkeys
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_nkeys) :: PMPI_Info_get_nkeys
interface
  subroutine MPI_Info_get_nthkey(info, n, key, ierror)
    import
    integer, intent(in) :: info
    integer, intent(in) :: n
    character(len=*), intent(inout) :: key
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_nthkey) :: PMPI_Info_get_nthkey
interface
  subroutine MPI_Info_get_string(info, key, buflen, value, &
      flag, ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: buflen
    character(len=*), intent(inout) :: value
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_string) :: PMPI_Info_get_string
interface
  subroutine MPI_Info_get_valuelen(info, key, valuelen, flag, &
      ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(inout) :: valuelen
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_valuelen) :: PMPI_Info_get_valuelen
interface
  subroutine MPI_Info_set(info, key, value, ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(in) :: key
    character(len=*), intent(in) :: value
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_set) :: PMPI_Info_set
interface
  subroutine MPI_Init(ierror)
    import
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Init) :: PMPI_Init
interface
  subroutine MPI_Init_thread(required, provided, ierror)
    import
    integer, intent(in) :: required
    integer, intent(inout) :: provided
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Init_thread) :: PMPI_Init_thread
interface
  subroutine MPI_Initialized(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Initialized) :: PMPI_Initialized
interface
  subroutine MPI_Intercomm_create(local_comm, local_leader, peer_comm, remote_leader, &
      tag, newintercomm, ierror)
    import
    integer, intent(in) :: local_comm
    integer, intent(in) :: local_leader
    integer, intent(in) :: peer_comm
    integer, intent(in) :: remote_leader
    integer, intent(in) :: tag
    integer, intent(inout) :: newintercomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_create) :: PMPI_Intercomm_create
interface
  subroutine MPI_Intercomm_create_from_groups(local_group, local_leader, remote_group, remote_leader, &
      stringtag, info, errhandler, newintercomm, &
      ierror)
    import
    integer, intent(in) :: local_group
    integer, intent(in) :: local_leader
    integer, intent(in) :: remote_group
    integer, intent(in) :: remote_leader
    character(len=*), intent(in) :: stringtag
    integer, intent(in) :: info
    integer, intent(in) :: errhandler
    integer, intent(inout) :: newintercomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_create_from_groups) :: PMPI_Intercomm_create_from_groups
interface
  subroutine MPI_Intercomm_merge(intercomm, high, newintracomm, ierror)
    import
    integer, intent(in) :: intercomm
    logical, intent(in) :: high
    integer, intent(inout) :: newintracomm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_merge) :: PMPI_Intercomm_merge
interface
  subroutine MPI_Iprobe(source, tag, comm, flag, &
      status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    logical, intent(inout) :: flag
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iprobe) :: PMPI_Iprobe
interface
  subroutine MPI_Irecv(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irecv) :: PMPI_Irecv
interface
  subroutine MPI_Ireduce(sendbuf, recvbuf, count, datatype, &
      op, root, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce) :: PMPI_Ireduce
interface
  subroutine MPI_Ireduce_scatter(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter) :: PMPI_Ireduce_scatter
interface
  subroutine MPI_Ireduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_block) :: PMPI_Ireduce_scatter_block
interface
  subroutine MPI_Irsend(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irsend) :: PMPI_Irsend
interface
  subroutine MPI_Is_thread_main(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Is_thread_main) :: PMPI_Is_thread_main
interface
  subroutine MPI_Iscan(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscan) :: PMPI_Iscan
interface
  subroutine MPI_Iscatter(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatter) :: PMPI_Iscatter
interface
  subroutine MPI_Iscatterv(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatterv) :: PMPI_Iscatterv
interface
  subroutine MPI_Isend(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isend) :: PMPI_Isend
interface
  subroutine MPI_Isendrecv(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv) :: PMPI_Isendrecv
interface
  subroutine MPI_Isendrecv_replace(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_replace) :: PMPI_Isendrecv_replace
interface
  subroutine MPI_Issend(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Issend) :: PMPI_Issend
interface
  subroutine MPI_Keyval_create(copy_fn, delete_fn, keyval, extra_state, &
      ierror)
    import
    external :: copy_fn
    external :: delete_fn
    integer, intent(inout) :: keyval
    integer, intent(in) :: extra_state
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Keyval_create) :: PMPI_Keyval_create
interface
  subroutine MPI_Keyval_free(keyval, ierror)
    import
    integer :: keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Keyval_free) :: PMPI_Keyval_free
interface
  subroutine MPI_Lookup_name(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    integer, intent(in) :: info
    character(len=*), intent(inout) :: port_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Lookup_name) :: PMPI_Lookup_name
interface
  subroutine MPI_Mprobe(source, tag, comm, message, &
      status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: message
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mprobe) :: PMPI_Mprobe
interface
  subroutine MPI_Mrecv(buf, count, datatype, message, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer :: message
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mrecv) :: PMPI_Mrecv
interface
  subroutine MPI_Neighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather) :: PMPI_Neighbor_allgather
interface
  subroutine MPI_Neighbor_allgather_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_init) :: PMPI_Neighbor_allgather_init
interface
  subroutine MPI_Neighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv) :: PMPI_Neighbor_allgatherv
interface
  subroutine MPI_Neighbor_allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init) :: PMPI_Neighbor_allgatherv_init
interface
  subroutine MPI_Neighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall) :: PMPI_Neighbor_alltoall
interface
  subroutine MPI_Neighbor_alltoall_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init) :: PMPI_Neighbor_alltoall_init
interface
  subroutine MPI_Neighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv) :: PMPI_Neighbor_alltoallv
interface
  subroutine MPI_Neighbor_alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    integer, intent(in) :: recvtype
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init) :: PMPI_Neighbor_alltoallv_init
interface
  subroutine MPI_Neighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw) :: PMPI_Neighbor_alltoallw
interface
  subroutine MPI_Neighbor_alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    integer, intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    integer, intent(in) :: recvtypes(*)
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init) :: PMPI_Neighbor_alltoallw_init
interface
  subroutine MPI_Op_commutative(op, commute, ierror)
    import
    integer, intent(in) :: op
    logical, intent(inout) :: commute
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_commutative) :: PMPI_Op_commutative
interface
  subroutine MPI_Op_create(user_fn, commute, op, ierror)
    import
    external :: user_fn
    logical, intent(in) :: commute
    integer, intent(inout) :: op
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_create) :: PMPI_Op_create
interface
  subroutine MPI_Op_free(op, ierror)
    import
    integer :: op
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_free) :: PMPI_Op_free
interface
  subroutine MPI_Open_port(info, port_name, ierror)
    import
    integer, intent(in) :: info
    character(len=*), intent(inout) :: port_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Open_port) :: PMPI_Open_port
interface
  subroutine MPI_Pack(inbuf, incount, datatype, outbuf, &
      outsize, position, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: incount
    integer, intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outsize
    integer :: position
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack) :: PMPI_Pack
interface
  subroutine MPI_Pack_external(datarep, inbuf, incount, datatype, &
      outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: incount
    integer, intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: outsize
    integer(MPI_ADDRESS_KIND) :: position
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external) :: PMPI_Pack_external
interface
  subroutine MPI_Pack_external_size(datarep, incount, datatype, size, &
      ierror)
    import
    character(len=*), intent(in) :: datarep
    integer, intent(in) :: incount
    integer, intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_size) :: PMPI_Pack_external_size
interface
  subroutine MPI_Pack_size(incount, datatype, comm, size, &
      ierror)
    import
    integer, intent(in) :: incount
    integer, intent(in) :: datatype
    integer, intent(in) :: comm
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_size) :: PMPI_Pack_size
interface
  subroutine MPI_Parrived(request, partition, flag, ierror)
    import
    integer, intent(in) :: request
    integer, intent(in) :: partition
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Parrived) :: PMPI_Parrived
interface
  subroutine MPI_Pcontrol(level)
    import
    integer, intent(in) :: level
  end subroutine
end interface
procedure(MPI_Pcontrol) :: PMPI_Pcontrol
interface
  subroutine MPI_Pready(partition, request, ierror)
    import
    integer, intent(in) :: partition
    integer, intent(in) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready) :: PMPI_Pready
interface
  subroutine MPI_Pready_list(length, array_of_partitions, request, ierror)
    import
    integer, intent(in) :: length
    integer, intent(in) :: array_of_partitions(*)
    integer, intent(in) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready_list) :: PMPI_Pready_list
interface
  subroutine MPI_Pready_range(partition_low, partition_high, request, ierror)
    import
    integer, intent(in) :: partition_low
    integer, intent(in) :: partition_high
    integer, intent(in) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready_range) :: PMPI_Pready_range
interface
  subroutine MPI_Precv_init(buf, partitions, count, datatype, &
      source, tag, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Precv_init) :: PMPI_Precv_init
interface
  subroutine MPI_Probe(source, tag, comm, status, &
      ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Probe) :: PMPI_Probe
interface
  subroutine MPI_Psend_init(buf, partitions, count, datatype, &
      dest, tag, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Psend_init) :: PMPI_Psend_init
interface
  subroutine MPI_Publish_name(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    integer, intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Publish_name) :: PMPI_Publish_name
interface
  subroutine MPI_Put(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Put) :: PMPI_Put
interface
  subroutine MPI_Query_thread(provided, ierror)
    import
    integer, intent(inout) :: provided
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Query_thread) :: PMPI_Query_thread
interface
  subroutine MPI_Raccumulate(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: op
    integer, intent(in) :: win
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Raccumulate) :: PMPI_Raccumulate
interface
  subroutine MPI_Recv(buf, count, datatype, source, &
      tag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv) :: PMPI_Recv
interface
  subroutine MPI_Recv_init(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_init) :: PMPI_Recv_init
interface
  subroutine MPI_Reduce(sendbuf, recvbuf, count, datatype, &
      op, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce) :: PMPI_Reduce
interface
  subroutine MPI_Reduce_init(sendbuf, recvbuf, count, datatype, &
      op, root, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_init) :: PMPI_Reduce_init
interface
  subroutine MPI_Reduce_local(inbuf, inoutbuf, count, datatype, &
      op, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DIR$ IGNORE_TKR inoutbuf
    integer :: inoutbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_local) :: PMPI_Reduce_local
interface
  subroutine MPI_Reduce_scatter(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter) :: PMPI_Reduce_scatter
interface
  subroutine MPI_Reduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block) :: PMPI_Reduce_scatter_block
interface
  subroutine MPI_Reduce_scatter_block_init(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init) :: PMPI_Reduce_scatter_block_init
interface
  subroutine MPI_Reduce_scatter_init(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_init) :: PMPI_Reduce_scatter_init
interface
  subroutine MPI_Register_datarep(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, &
      extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    external :: read_conversion_fn
    external :: write_conversion_fn
    external :: dtype_file_extent_fn
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Register_datarep) :: PMPI_Register_datarep
interface
  subroutine MPI_Remove_error_class(errorclass, ierror)
    import
    integer, intent(in) :: errorclass
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_class) :: PMPI_Remove_error_class
interface
  subroutine MPI_Remove_error_code(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_code) :: PMPI_Remove_error_code
interface
  subroutine MPI_Remove_error_string(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_string) :: PMPI_Remove_error_string
interface
  subroutine MPI_Request_free(request, ierror)
    import
    integer :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_free) :: PMPI_Request_free
interface
  subroutine MPI_Request_get_status(request, flag, status, ierror)
    import
    integer, intent(in) :: request
    logical, intent(inout) :: flag
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status) :: PMPI_Request_get_status
interface
  subroutine MPI_Request_get_status_all(count, array_of_requests, flag, array_of_statuses, &
      ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_requests(*)
    logical, intent(inout) :: flag
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_all) :: PMPI_Request_get_status_all
interface
  subroutine MPI_Request_get_status_any(count, array_of_requests, index, flag, &
      status, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_requests(*)
    integer, intent(inout) :: index
    logical, intent(inout) :: flag
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_any) :: PMPI_Request_get_status_any
interface
  subroutine MPI_Request_get_status_some(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    integer, intent(in) :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_some) :: PMPI_Request_get_status_some
interface
  subroutine MPI_Rget(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: win
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget) :: PMPI_Rget
interface
  subroutine MPI_Rget_accumulate(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer :: result_addr(*)
    integer, intent(in) :: result_count
    integer, intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: op
    integer, intent(in) :: win
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_accumulate) :: PMPI_Rget_accumulate
interface
  subroutine MPI_Rput(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in) :: origin_addr(*)
    integer, intent(in) :: origin_count
    integer, intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    integer, intent(in) :: target_datatype
    integer, intent(in) :: win
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rput) :: PMPI_Rput
interface
  subroutine MPI_Rsend(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend) :: PMPI_Rsend
interface
  subroutine MPI_Rsend_init(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_init) :: PMPI_Rsend_init
interface
  subroutine MPI_Scan(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan) :: PMPI_Scan
interface
  subroutine MPI_Scan_init(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: op
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_init) :: PMPI_Scan_init
interface
  subroutine MPI_Scatter(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter) :: PMPI_Scatter
interface
  subroutine MPI_Scatter_init(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_init) :: PMPI_Scatter_init
interface
  subroutine MPI_Scatterv(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv) :: PMPI_Scatterv
interface
  subroutine MPI_Scatterv_init(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    integer, intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: root
    integer, intent(in) :: comm
    integer, intent(in) :: info
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_init) :: PMPI_Scatterv_init
interface
  subroutine MPI_Send(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send) :: PMPI_Send
interface
  subroutine MPI_Send_init(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_init) :: PMPI_Send_init
interface
  subroutine MPI_Sendrecv(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, status, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    integer, intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    integer, intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    integer, intent(in) :: comm
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv) :: PMPI_Sendrecv
interface
  subroutine MPI_Sendrecv_replace(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    integer, intent(in) :: comm
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_replace) :: PMPI_Sendrecv_replace
interface
  subroutine MPI_Session_attach_buffer(session, buffer, size, ierror)
    import
    integer, intent(in) :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_attach_buffer) :: PMPI_Session_attach_buffer
interface
  subroutine MPI_Session_call_errhandler(session, errorcode, ierror)
    import
    integer, intent(in) :: session
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_call_errhandler) :: PMPI_Session_call_errhandler
interface
  subroutine MPI_Session_create_errhandler(session_errhandler_fn, errhandler, ierror)
    import
    external :: session_errhandler_fn
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_create_errhandler) :: PMPI_Session_create_errhandler
interface
  subroutine MPI_Session_detach_buffer(session, buffer_addr, size, ierror)
    import
    integer, intent(in) :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    !DIR$ IGNORE_TKR buffer_addr
    integer, intent(inout) :: buffer_addr(*)
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_detach_buffer) :: PMPI_Session_detach_buffer
interface
  subroutine MPI_Session_finalize(session, ierror)
    import
    integer :: session
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_finalize) :: PMPI_Session_finalize
interface
  subroutine MPI_Session_flush_buffer(session, ierror)
    import
    integer, intent(in) :: session
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_flush_buffer) :: PMPI_Session_flush_buffer
interface
  subroutine MPI_Session_get_errhandler(session, errhandler, ierror)
    import
    integer, intent(in) :: session
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_errhandler) :: PMPI_Session_get_errhandler
interface
  subroutine MPI_Session_get_info(session, info_used, ierror)
    import
    integer, intent(in) :: session
    integer, intent(inout) :: info_used
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_info) :: PMPI_Session_get_info
interface
  subroutine MPI_Session_get_nth_pset(session, info, n, pset_len, &
      pset_name, ierror)
    import
    integer, intent(in) :: session
    integer, intent(in) :: info
    integer, intent(in) :: n
    integer :: pset_len
    character(len=*), intent(inout) :: pset_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_nth_pset) :: PMPI_Session_get_nth_pset
interface
  subroutine MPI_Session_get_num_psets(session, info, npset_names, ierror)
    import
    integer, intent(in) :: session
    integer, intent(in) :: info
    integer, intent(inout) :: npset_names
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_num_psets) :: PMPI_Session_get_num_psets
interface
  subroutine MPI_Session_get_pset_info(session, pset_name, info, ierror)
    import
    integer, intent(in) :: session
    character(len=*), intent(in) :: pset_name
    integer, intent(inout) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_pset_info) :: PMPI_Session_get_pset_info
interface
  subroutine MPI_Session_iflush_buffer(session, request, ierror)
    import
    integer, intent(in) :: session
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_iflush_buffer) :: PMPI_Session_iflush_buffer
interface
  subroutine MPI_Session_init(info, errhandler, session, ierror)
    import
    integer, intent(in) :: info
    integer, intent(in) :: errhandler
    integer, intent(inout) :: session
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_init) :: PMPI_Session_init
interface
  subroutine MPI_Session_set_errhandler(session, errhandler, ierror)
    import
    integer, intent(in) :: session
    integer, intent(in) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_set_errhandler) :: PMPI_Session_set_errhandler
interface
  subroutine MPI_Ssend(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend) :: PMPI_Ssend
interface
  subroutine MPI_Ssend_init(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    integer, intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    integer, intent(in) :: comm
    integer, intent(inout) :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_init) :: PMPI_Ssend_init
interface
  subroutine MPI_Start(request, ierror)
    import
    integer :: request
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Start) :: PMPI_Start
interface
  subroutine MPI_Startall(count, array_of_requests, ierror)
    import
    integer, intent(in) :: count
    integer :: array_of_requests(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Startall) :: PMPI_Startall
interface
  subroutine MPI_Status_get_error(status, error, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(inout) :: error
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_error) :: PMPI_Status_get_error
interface
  subroutine MPI_Status_get_source(status, source, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(inout) :: source
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_source) :: PMPI_Status_get_source
interface
  subroutine MPI_Status_get_tag(status, tag, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    integer, intent(inout) :: tag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_tag) :: PMPI_Status_get_tag
interface
  subroutine MPI_Status_set_cancelled(status, flag, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    logical, intent(in) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_cancelled) :: PMPI_Status_set_cancelled
interface
  subroutine MPI_Status_set_elements(status, datatype, count, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: datatype
    integer, intent(in) :: count
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_elements) :: PMPI_Status_set_elements
interface
  subroutine MPI_Status_set_elements_x(status, datatype, count, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_elements_x) :: PMPI_Status_set_elements_x
interface
  subroutine MPI_Status_set_error(status, error, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: error
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_error) :: PMPI_Status_set_error
interface
  subroutine MPI_Status_set_source(status, source, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: source
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_source) :: PMPI_Status_set_source
interface
  subroutine MPI_Status_set_tag(status, tag, ierror)
    import
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(in) :: tag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_tag) :: PMPI_Status_set_tag
interface
  subroutine MPI_Test(request, flag, status, ierror)
    import
    integer :: request
    logical, intent(inout) :: flag
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Test) :: PMPI_Test
interface
  subroutine MPI_Test_cancelled(status, flag, ierror)
    import
    integer, intent(in) :: status(MPI_STATUS_SIZE)
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Test_cancelled) :: PMPI_Test_cancelled
interface
  subroutine MPI_Testall(count, array_of_requests, flag, array_of_statuses, &
      ierror)
    import
    integer, intent(in) :: count
    integer :: array_of_requests(*)
    logical, intent(inout) :: flag
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testall) :: PMPI_Testall
interface
  subroutine MPI_Testany(count, array_of_requests, index, flag, &
      status, ierror)
    import
    integer, intent(in) :: count
    integer :: array_of_requests(*)
    integer, intent(inout) :: index
    logical, intent(inout) :: flag
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testany) :: PMPI_Testany
interface
  subroutine MPI_Testsome(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    integer :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testsome) :: PMPI_Testsome
interface
  subroutine MPI_Topo_test(comm, status, ierror)
    import
    integer, intent(in) :: comm
    integer, intent(inout) :: status
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Topo_test) :: PMPI_Topo_test
interface
  subroutine MPI_Type_commit(datatype, ierror)
    import
    integer :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_commit) :: PMPI_Type_commit
interface
  subroutine MPI_Type_contiguous(count, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_contiguous) :: PMPI_Type_contiguous
interface
  subroutine MPI_Type_create_darray(size, rank, ndims, array_of_gsizes, &
      array_of_distribs, array_of_dargs, array_of_psizes, order, &
      oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_darray) :: PMPI_Type_create_darray
interface
  subroutine MPI_Type_create_f90_complex(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_complex) :: PMPI_Type_create_f90_complex
interface
  subroutine MPI_Type_create_f90_integer(r, newtype, ierror)
    import
    integer, intent(in) :: r
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_integer) :: PMPI_Type_create_f90_integer
interface
  subroutine MPI_Type_create_f90_real(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_real) :: PMPI_Type_create_f90_real
interface
  subroutine MPI_Type_create_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed) :: PMPI_Type_create_hindexed
interface
  subroutine MPI_Type_create_hindexed_block(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed_block) :: PMPI_Type_create_hindexed_block
interface
  subroutine MPI_Type_create_hvector(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(MPI_ADDRESS_KIND), intent(in) :: stride
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hvector) :: PMPI_Type_create_hvector
interface
  subroutine MPI_Type_create_indexed_block(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: array_of_displacements(*)
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_indexed_block) :: PMPI_Type_create_indexed_block
interface
  subroutine MPI_Type_create_keyval(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, &
      ierror)
    import
    external :: type_copy_attr_fn
    external :: type_delete_attr_fn
    integer, intent(inout) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_keyval) :: PMPI_Type_create_keyval
interface
  subroutine MPI_Type_create_resized(oldtype, lb, extent, newtype, &
      ierror)
    import
    integer, intent(in) :: oldtype
    integer(MPI_ADDRESS_KIND), intent(in) :: lb
    integer(MPI_ADDRESS_KIND), intent(in) :: extent
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_resized) :: PMPI_Type_create_resized
interface
  subroutine MPI_Type_create_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    integer, intent(in) :: array_of_types(*)
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_struct) :: PMPI_Type_create_struct
interface
  subroutine MPI_Type_create_subarray(ndims, array_of_sizes, array_of_subsizes, array_of_starts, &
      order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_sizes(*)
    integer, intent(in) :: array_of_subsizes(*)
    integer, intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_subarray) :: PMPI_Type_create_subarray
interface
  subroutine MPI_Type_delete_attr(datatype, type_keyval, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_delete_attr) :: PMPI_Type_delete_attr
interface
  subroutine MPI_Type_dup(oldtype, newtype, ierror)
    import
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_dup) :: PMPI_Type_dup
interface
  subroutine MPI_Type_extent(datatype, extent, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(inout) :: extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_extent) :: PMPI_Type_extent
interface
  subroutine MPI_Type_free(datatype, ierror)
    import
    integer :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_free) :: PMPI_Type_free
interface
  subroutine MPI_Type_free_keyval(type_keyval, ierror)
    import
    integer :: type_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_free_keyval) :: PMPI_Type_free_keyval
interface
  subroutine MPI_Type_get_attr(datatype, type_keyval, attribute_val, flag, &
      ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_attr) :: PMPI_Type_get_attr
interface
  subroutine MPI_Type_get_contents(datatype, max_integers, max_addresses, max_datatypes, &
      array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(in) :: max_integers
    integer, intent(in) :: max_addresses
    integer, intent(in) :: max_datatypes
    integer, intent(inout) :: array_of_integers(*)
    integer(MPI_ADDRESS_KIND), intent(inout) :: array_of_addresses(*)
    integer, intent(inout) :: array_of_datatypes(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_contents) :: PMPI_Type_get_contents
interface
  subroutine MPI_Type_get_envelope(datatype, num_integers, num_addresses, num_datatypes, &
      combiner, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(inout) :: num_integers
    integer, intent(inout) :: num_addresses
    integer, intent(inout) :: num_datatypes
    integer, intent(inout) :: combiner
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_envelope) :: PMPI_Type_get_envelope
interface
  subroutine MPI_Type_get_extent(datatype, lb, extent, ierror)
    import
    integer, intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: lb
    integer(MPI_ADDRESS_KIND), intent(inout) :: extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_extent) :: PMPI_Type_get_extent
interface
  subroutine MPI_Type_get_extent_x(datatype, lb, extent, ierror)
    import
    integer, intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: lb
    integer(MPI_COUNT_KIND), intent(inout) :: extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_extent_x) :: PMPI_Type_get_extent_x
interface
  subroutine MPI_Type_get_name(datatype, type_name, resultlen, ierror)
    import
    integer, intent(in) :: datatype
    character(len=*), intent(inout) :: type_name
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_name) :: PMPI_Type_get_name
interface
  subroutine MPI_Type_get_true_extent(datatype, true_lb, true_extent, ierror)
    import
    integer, intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: true_lb
    integer(MPI_ADDRESS_KIND), intent(inout) :: true_extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_true_extent) :: PMPI_Type_get_true_extent
interface
  subroutine MPI_Type_get_true_extent_x(datatype, true_lb, true_extent, ierror)
    import
    integer, intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: true_lb
    integer(MPI_COUNT_KIND), intent(inout) :: true_extent
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_true_extent_x) :: PMPI_Type_get_true_extent_x
interface
  subroutine MPI_Type_get_value_index(value_type, index_type, pair_type, ierror)
    import
    integer, intent(in) :: value_type
    integer, intent(in) :: index_type
    integer, intent(inout) :: pair_type
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_value_index) :: PMPI_Type_get_value_index
interface
  subroutine MPI_Type_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_hindexed) :: PMPI_Type_hindexed
interface
  subroutine MPI_Type_hvector(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: stride
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_hvector) :: PMPI_Type_hvector
interface
  subroutine MPI_Type_indexed(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_indexed) :: PMPI_Type_indexed
interface
  subroutine MPI_Type_lb(datatype, displacement, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(inout) :: displacement
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_lb) :: PMPI_Type_lb
interface
  subroutine MPI_Type_match_size(typeclass, size, datatype, ierror)
    import
    integer, intent(in) :: typeclass
    integer, intent(in) :: size
    integer, intent(inout) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_match_size) :: PMPI_Type_match_size
interface
  subroutine MPI_Type_set_attr(datatype, type_keyval, attribute_val, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_set_attr) :: PMPI_Type_set_attr
interface
  subroutine MPI_Type_set_name(datatype, type_name, ierror)
    import
    integer, intent(in) :: datatype
    character(len=*), intent(in) :: type_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_set_name) :: PMPI_Type_set_name
interface
  subroutine MPI_Type_size(datatype, size, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_size) :: PMPI_Type_size
interface
  subroutine MPI_Type_size_x(datatype, size, ierror)
    import
    integer, intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_size_x) :: PMPI_Type_size_x
interface
  subroutine MPI_Type_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    integer, intent(in) :: array_of_types(*)
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_struct) :: PMPI_Type_struct
interface
  subroutine MPI_Type_ub(datatype, displacement, ierror)
    import
    integer, intent(in) :: datatype
    integer, intent(inout) :: displacement
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_ub) :: PMPI_Type_ub
interface
  subroutine MPI_Type_vector(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: stride
    integer, intent(in) :: oldtype
    integer, intent(inout) :: newtype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_vector) :: PMPI_Type_vector
interface
  subroutine MPI_Unpack(inbuf, insize, position, outbuf, &
      outcount, datatype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: insize
    integer :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outcount
    integer, intent(in) :: datatype
    integer, intent(in) :: comm
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack) :: PMPI_Unpack
interface
  subroutine MPI_Unpack_external(datarep, inbuf, insize, position, &
      outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: insize
    integer(MPI_ADDRESS_KIND) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outcount
    integer, intent(in) :: datatype
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_external) :: PMPI_Unpack_external
interface
  subroutine MPI_Unpublish_name(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    integer, intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpublish_name) :: PMPI_Unpublish_name
interface
  subroutine MPI_Wait(request, status, ierror)
    import
    integer :: request
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Wait) :: PMPI_Wait
interface
  subroutine MPI_Waitall(count, array_of_requests, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    integer :: array_of_requests(*)
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitall) :: PMPI_Waitall
interface
  subroutine MPI_Waitany(count, array_of_requests, index, status, &
      ierror)
    import
    integer, intent(in) :: count
    integer :: array_of_requests(*)
    integer, intent(inout) :: index
    integer :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitany) :: PMPI_Waitany
interface
  subroutine MPI_Waitsome(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    integer :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    integer :: array_of_statuses(MPI_STATUS_SIZE, *)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitsome) :: PMPI_Waitsome
interface MPI_Win_allocate
  subroutine MPI_Win_allocate(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
  subroutine MPI_Win_allocate_cptr(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate
  subroutine PMPI_Win_allocate(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_cptr(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
interface MPI_Win_allocate_shared
  subroutine MPI_Win_allocate_shared(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
  subroutine MPI_Win_allocate_shared_cptr(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate_shared
  subroutine PMPI_Win_allocate_shared(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_shared_cptr(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
interface
  subroutine MPI_Win_attach(win, base, size, ierror)
    import
    integer, intent(in) :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer :: base(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_attach) :: PMPI_Win_attach
interface
  subroutine MPI_Win_call_errhandler(win, errorcode, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: errorcode
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_call_errhandler) :: PMPI_Win_call_errhandler
interface
  subroutine MPI_Win_complete(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_complete) :: PMPI_Win_complete
interface
  subroutine MPI_Win_create(base, size, disp_unit, info, &
      comm, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer :: base(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create) :: PMPI_Win_create
interface
  subroutine MPI_Win_create_dynamic(info, comm, win, ierror)
    import
    integer, intent(in) :: info
    integer, intent(in) :: comm
    integer, intent(inout) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_dynamic) :: PMPI_Win_create_dynamic
interface
  subroutine MPI_Win_create_errhandler(win_errhandler_fn, errhandler, ierror)
    import
    external :: win_errhandler_fn
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_errhandler) :: PMPI_Win_create_errhandler
interface
  subroutine MPI_Win_create_keyval(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, &
      ierror)
    import
    external :: win_copy_attr_fn
    external :: win_delete_attr_fn
    integer, intent(inout) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_keyval) :: PMPI_Win_create_keyval
interface
  subroutine MPI_Win_delete_attr(win, win_keyval, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: win_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_delete_attr) :: PMPI_Win_delete_attr
interface
  subroutine MPI_Win_detach(win, base, ierror)
    import
    integer, intent(in) :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, intent(in) :: base(*)
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_detach) :: PMPI_Win_detach
interface
  subroutine MPI_Win_fence(assert, win, ierror)
    import
    integer, intent(in) :: assert
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_fence) :: PMPI_Win_fence
interface
  subroutine MPI_Win_flush(rank, win, ierror)
    import
    integer, intent(in) :: rank
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush) :: PMPI_Win_flush
interface
  subroutine MPI_Win_flush_all(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_all) :: PMPI_Win_flush_all
interface
  subroutine MPI_Win_flush_local(rank, win, ierror)
    import
    integer, intent(in) :: rank
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_local) :: PMPI_Win_flush_local
interface
  subroutine MPI_Win_flush_local_all(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_local_all) :: PMPI_Win_flush_local_all
interface
  subroutine MPI_Win_free(win, ierror)
    import
    integer :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_free) :: PMPI_Win_free
interface
  subroutine MPI_Win_free_keyval(win_keyval, ierror)
    import
    integer :: win_keyval
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_free_keyval) :: PMPI_Win_free_keyval
interface
  subroutine MPI_Win_get_attr(win, win_keyval, attribute_val, flag, &
      ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_attr) :: PMPI_Win_get_attr
interface
  subroutine MPI_Win_get_errhandler(win, errhandler, ierror)
    import
    integer, intent(in) :: win
    integer, intent(inout) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_errhandler) :: PMPI_Win_get_errhandler
interface
  subroutine MPI_Win_get_group(win, group, ierror)
    import
    integer, intent(in) :: win
    integer, intent(inout) :: group
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_group) :: PMPI_Win_get_group
interface
  subroutine MPI_Win_get_info(win, info_used, ierror)
    import
    integer, intent(in) :: win
    integer, intent(inout) :: info_used
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_info) :: PMPI_Win_get_info
interface
  subroutine MPI_Win_get_name(win, win_name, resultlen, ierror)
    import
    integer, intent(in) :: win
    character(len=*), intent(inout) :: win_name
    integer, intent(inout) :: resultlen
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_name) :: PMPI_Win_get_name
interface
  subroutine MPI_Win_lock(lock_type, rank, assert, win, &
      ierror)
    import
    integer, intent(in) :: lock_type
    integer, intent(in) :: rank
    integer, intent(in) :: assert
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_lock) :: PMPI_Win_lock
interface
  subroutine MPI_Win_lock_all(assert, win, ierror)
    import
    integer, intent(in) :: assert
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_lock_all) :: PMPI_Win_lock_all
interface
  subroutine MPI_Win_post(group, assert, win, ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: assert
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_post) :: PMPI_Win_post
interface
  subroutine MPI_Win_set_attr(win, win_keyval, attribute_val, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_attr) :: PMPI_Win_set_attr
interface
  subroutine MPI_Win_set_errhandler(win, errhandler, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: errhandler
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_errhandler) :: PMPI_Win_set_errhandler
interface
  subroutine MPI_Win_set_info(win, info, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: info
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_info) :: PMPI_Win_set_info
interface
  subroutine MPI_Win_set_name(win, win_name, ierror)
    import
    integer, intent(in) :: win
    character(len=*), intent(in) :: win_name
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_name) :: PMPI_Win_set_name
interface MPI_Win_shared_query
  subroutine MPI_Win_shared_query(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(inout) :: disp_unit
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
  subroutine MPI_Win_shared_query_cptr(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(inout) :: disp_unit
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
end interface
interface PMPI_Win_shared_query
  subroutine PMPI_Win_shared_query(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(inout) :: disp_unit
    integer(MPI_ADDRESS_KIND), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
  subroutine PMPI_Win_shared_query_cptr(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    integer, intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(inout) :: disp_unit
    type(c_ptr), intent(inout) :: baseptr
    integer, intent(out) :: ierror
  end subroutine
end interface
interface
  subroutine MPI_Win_start(group, assert, win, ierror)
    import
    integer, intent(in) :: group
    integer, intent(in) :: assert
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_start) :: PMPI_Win_start
interface
  subroutine MPI_Win_sync(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_sync) :: PMPI_Win_sync
interface
  subroutine MPI_Win_test(win, flag, ierror)
    import
    integer, intent(in) :: win
    logical, intent(inout) :: flag
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_test) :: PMPI_Win_test
interface
  subroutine MPI_Win_unlock(rank, win, ierror)
    import
    integer, intent(in) :: rank
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_unlock) :: PMPI_Win_unlock
interface
  subroutine MPI_Win_unlock_all(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_unlock_all) :: PMPI_Win_unlock_all
interface
  subroutine MPI_Win_wait(win, ierror)
    import
    integer, intent(in) :: win
    integer, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_wait) :: PMPI_Win_wait
interface
  function MPI_Wtick()
    import
    double precision :: MPI_Wtick
  end function
end interface
procedure(MPI_Wtick) :: PMPI_Wtick
interface
  function MPI_Wtime()
    import
    double precision :: MPI_Wtime
  end function
end interface
procedure(MPI_Wtime) :: PMPI_Wtime
end module

module mpi_f08
use, intrinsic :: iso_c_binding, only: c_ptr
use rmpi_common
implicit none
private :: c_ptr
logical, parameter :: MPI_SUBARRAYS_SUPPORTED = RMPI_DESCRIPTORS == 1
logical, parameter :: MPI_ASYNC_PROTECTS_NONBLOCKING = RMPI_DESCRIPTORS == 1
      type(MPI_Comm), parameter :: MPI_COMM_NULL = MPI_Comm(67108864)
      type(MPI_Comm), parameter :: MPI_COMM_WORLD = MPI_Comm(1140850688)
      type(MPI_Comm), parameter :: MPI_COMM_SELF = MPI_Comm(1140850689)
      type(MPI_Op), parameter :: MPI_OP_NULL = MPI_Op(402653184)
      type(MPI_Op), parameter :: MPI_MAX = MPI_Op(1476395009)
      type(MPI_Op), parameter :: MPI_MIN = MPI_Op(1476395010)
      type(MPI_Op), parameter :: MPI_SUM = MPI_Op(1476395011)
      type(MPI_Op), parameter :: MPI_PROD = MPI_Op(1476395012)
      type(MPI_Op), parameter :: MPI_LAND = MPI_Op(1476395013)
      type(MPI_Op), parameter :: MPI_BAND = MPI_Op(1476395014)
      type(MPI_Op), parameter :: MPI_LOR = MPI_Op(1476395015)
      type(MPI_Op), parameter :: MPI_BOR = MPI_Op(1476395016)
      type(MPI_Op), parameter :: MPI_LXOR = MPI_Op(1476395017)
      type(MPI_Op), parameter :: MPI_BXOR = MPI_Op(1476395018)
      type(MPI_Op), parameter :: MPI_MINLOC = MPI_Op(1476395019)
      type(MPI_Op), parameter :: MPI_MAXLOC = MPI_Op(1476395020)
      type(MPI_Op), parameter :: MPI_REPLACE = MPI_Op(1476395021)
      type(MPI_Op), parameter :: MPI_NO_OP = MPI_Op(1476395022)
      type(MPI_Group), parameter :: MPI_GROUP_NULL = MPI_Group(134217728)
      type(MPI_Group), parameter :: MPI_GROUP_EMPTY = MPI_Group(1207959552)
      type(MPI_Datatype), parameter :: MPI_DATATYPE_NULL = MPI_Datatype(201326592)
      type(MPI_Datatype), parameter :: MPI_CHAR = MPI_Datatype(1275068673)
      type(MPI_Datatype), parameter :: MPI_UNSIGNED_CHAR = MPI_Datatype(1275068674)
      type(MPI_Datatype), parameter :: MPI_SHORT = MPI_Datatype(1275068931)
      type(MPI_Datatype), parameter :: MPI_UNSIGNED_SHORT = MPI_Datatype(1275068932)
      type(MPI_Datatype), parameter :: MPI_INT = MPI_Datatype(1275069445)
      type(MPI_Datatype), parameter :: MPI_UNSIGNED = MPI_Datatype(1275069446)
      type(MPI_Datatype), parameter :: MPI_LONG = MPI_Datatype(1275070471)
      type(MPI_Datatype), parameter :: MPI_UNSIGNED_LONG = MPI_Datatype(1275070472)
      type(MPI_Datatype), parameter :: MPI_LONG_LONG_INT = MPI_Datatype(1275070473)
      type(MPI_Datatype), parameter :: MPI_FLOAT = MPI_Datatype(1275069450)
      type(MPI_Datatype), parameter :: MPI_DOUBLE = MPI_Datatype(1275070475)
      type(MPI_Datatype), parameter :: MPI_LONG_DOUBLE = MPI_Datatype(1275072524)
      type(MPI_Datatype), parameter :: MPI_BYTE = MPI_Datatype(1275068685)
      type(MPI_Datatype), parameter :: MPI_WCHAR = MPI_Datatype(1275069454)
      type(MPI_Datatype), parameter :: MPI_PACKED = MPI_Datatype(1275068687)
      type(MPI_Datatype), parameter :: MPI_LB = MPI_Datatype(1275068432)
      type(MPI_Datatype), parameter :: MPI_UB = MPI_Datatype(1275068433)
      type(MPI_Datatype), parameter :: MPI_FLOAT_INT = MPI_Datatype(-1946157056)
      type(MPI_Datatype), parameter :: MPI_DOUBLE_INT = MPI_Datatype(-1946157055)
      type(MPI_Datatype), parameter :: MPI_LONG_INT = MPI_Datatype(-1946157054)
      type(MPI_Datatype), parameter :: MPI_SHORT_INT = MPI_Datatype(-1946157053)
      type(MPI_Datatype), parameter :: MPI_2INT = MPI_Datatype(1275070486)
      type(MPI_Datatype), parameter :: MPI_LONG_DOUBLE_INT = MPI_Datatype(-1946157052)
      type(MPI_Datatype), parameter :: MPI_SIGNED_CHAR = MPI_Datatype(1275068696)
      type(MPI_Datatype), parameter :: MPI_UNSIGNED_LONG_LONG = MPI_Datatype(1275070489)
      type(MPI_Datatype), parameter :: MPI_CHARACTER = MPI_Datatype(1275068698)
      type(MPI_Datatype), parameter :: MPI_INTEGER = MPI_Datatype(1275069467)
      type(MPI_Datatype), parameter :: MPI_REAL = MPI_Datatype(1275069468)
      type(MPI_Datatype), parameter :: MPI_LOGICAL = MPI_Datatype(1275069469)
      type(MPI_Datatype), parameter :: MPI_COMPLEX = MPI_Datatype(1275070494)
      type(MPI_Datatype), parameter :: MPI_DOUBLE_PRECISION = MPI_Datatype(1275070495)
      type(MPI_Datatype), parameter :: MPI_2INTEGER = MPI_Datatype(1275070496)
      type(MPI_Datatype), parameter :: MPI_2REAL = MPI_Datatype(1275070497)
      type(MPI_Datatype), parameter :: MPI_DOUBLE_COMPLEX = MPI_Datatype(1275072546)
      type(MPI_Datatype), parameter :: MPI_2DOUBLE_PRECISION = MPI_Datatype(1275072547)
      type(MPI_Datatype), parameter :: MPI_2COMPLEX = MPI_Datatype(1275072548)
      type(MPI_Datatype), parameter :: MPI_2DOUBLE_COMPLEX = MPI_Datatype(1275076645)
      type(MPI_Datatype), parameter :: MPI_REAL2 = MPI_Datatype(1275068966)
      type(MPI_Datatype), parameter :: MPI_REAL4 = MPI_Datatype(1275069479)
      type(MPI_Datatype), parameter :: MPI_COMPLEX8 = MPI_Datatype(1275070504)
      type(MPI_Datatype), parameter :: MPI_REAL8 = MPI_Datatype(1275070505)
      type(MPI_Datatype), parameter :: MPI_COMPLEX16 = MPI_Datatype(1275072554)
      type(MPI_Datatype), parameter :: MPI_REAL16 = MPI_Datatype(1275072555)
      type(MPI_Datatype), parameter :: MPI_COMPLEX32 = MPI_Datatype(1275076652)
      type(MPI_Datatype), parameter :: MPI_INTEGER1 = MPI_Datatype(1275068717)
      type(MPI_Datatype), parameter :: MPI_COMPLEX4 = MPI_Datatype(1275069486)
      type(MPI_Datatype), parameter :: MPI_INTEGER2 = MPI_Datatype(1275068975)
      type(MPI_Datatype), parameter :: MPI_INTEGER4 = MPI_Datatype(1275069488)
      type(MPI_Datatype), parameter :: MPI_INTEGER8 = MPI_Datatype(1275070513)
      type(MPI_Datatype), parameter :: MPI_INTEGER16 = MPI_Datatype(1275072562)
      type(MPI_Datatype), parameter :: MPI_CXX_BOOL = MPI_Datatype(1275068723)
      type(MPI_Datatype), parameter :: MPI_CXX_FLOAT_COMPLEX = MPI_Datatype(1275070516)
      type(MPI_Datatype), parameter :: MPI_CXX_DOUBLE_COMPLEX = MPI_Datatype(1275072565)
      type(MPI_Datatype), parameter :: MPI_CXX_LONG_DOUBLE_COMPLEX = MPI_Datatype(1275076662)
      type(MPI_Datatype), parameter :: MPI_INT8_T = MPI_Datatype(1275068727)
      type(MPI_Datatype), parameter :: MPI_INT16_T = MPI_Datatype(1275068984)
      type(MPI_Datatype), parameter :: MPI_INT32_T = MPI_Datatype(1275069497)
      type(MPI_Datatype), parameter :: MPI_INT64_T = MPI_Datatype(1275070522)
      type(MPI_Datatype), parameter :: MPI_UINT8_T = MPI_Datatype(1275068731)
      type(MPI_Datatype), parameter :: MPI_UINT16_T = MPI_Datatype(1275068988)
      type(MPI_Datatype), parameter :: MPI_UINT32_T = MPI_Datatype(1275069501)
      type(MPI_Datatype), parameter :: MPI_UINT64_T = MPI_Datatype(1275070526)
      type(MPI_Datatype), parameter :: MPI_C_BOOL = MPI_Datatype(1275068735)
      type(MPI_Datatype), parameter :: MPI_C_FLOAT_COMPLEX = MPI_Datatype(1275070528)
      type(MPI_Datatype), parameter :: MPI_C_DOUBLE_COMPLEX = MPI_Datatype(1275072577)
      type(MPI_Datatype), parameter :: MPI_C_LONG_DOUBLE_COMPLEX = MPI_Datatype(1275076674)
      type(MPI_Datatype), parameter :: MPI_AINT = MPI_Datatype(1275070531)
      type(MPI_Datatype), parameter :: MPI_OFFSET = MPI_Datatype(1275070532)
      type(MPI_Datatype), parameter :: MPI_COUNT = MPI_Datatype(1275070533)
      type(MPI_Datatype), parameter :: MPI_LOGICAL1 = MPI_Datatype(1275068743)
      type(MPI_Datatype), parameter :: MPI_LOGICAL2 = MPI_Datatype(1275069000)
      type(MPI_Datatype), parameter :: MPI_LOGICAL4 = MPI_Datatype(1275069513)
      type(MPI_Datatype), parameter :: MPI_LOGICAL8 = MPI_Datatype(1275070538)
      type(MPI_Datatype), parameter :: MPI_LOGICAL16 = MPI_Datatype(1275072587)
      type(MPI_Datatype), parameter :: MPI_LONG_LONG = MPI_Datatype(1275070473)
      type(MPI_Datatype), parameter :: MPI_C_COMPLEX = MPI_Datatype(1275070528)
      type(MPI_Request), parameter :: MPI_REQUEST_NULL = MPI_Request(738197504)
      type(MPI_Errhandler), parameter :: MPI_ERRHANDLER_NULL = MPI_Errhandler(335544320)
      type(MPI_Errhandler), parameter :: MPI_ERRORS_ARE_FATAL = MPI_Errhandler(1409286144)
      type(MPI_Errhandler), parameter :: MPI_ERRORS_RETURN = MPI_Errhandler(1409286145)
      type(MPI_Errhandler), parameter :: MPI_ERRORS_ABORT = MPI_Errhandler(1409286147)
      type(MPI_Message), parameter :: MPI_MESSAGE_NULL = MPI_Message(738197504)
      type(MPI_Message), parameter :: MPI_MESSAGE_NO_PROC = MPI_Message(1811939328)
      type(MPI_Win), parameter :: MPI_WIN_NULL = MPI_Win(536870912)
      type(MPI_Session), parameter :: MPI_SESSION_NULL = MPI_Session(939524096)
      type(MPI_Info), parameter :: MPI_INFO_NULL = MPI_Info(469762048)
      type(MPI_Info), parameter :: MPI_INFO_ENV = MPI_Info(1543503873)
      type(MPI_File), parameter :: MPI_FILE_NULL = MPI_File(0)
type(MPI_Status) :: MPI_STATUS_IGNORE, MPI_STATUSES_IGNORE(1)
      integer MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC
      integer MPI_ERRCODES_IGNORE(1)
      integer MPI_UNWEIGHTED(1), MPI_WEIGHTS_EMPTY(1)
      character MPI_ARGVS_NULL(1, 1), MPI_ARGV_NULL(1)
      common /mpipriv1/ MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE
      common /mpipriv2/ MPI_STATUSES_IGNORE, MPI_ERRCODES_IGNORE
      common /mpiprivc/ MPI_ARGVS_NULL, MPI_ARGV_NULL
      common /mpifcmb5/ MPI_UNWEIGHTED
      common /mpifcmb9/ MPI_WEIGHTS_EMPTY
      common /mpifcmba/ MPI_BUFFER_AUTOMATIC
      save /mpipriv1/, /mpipriv2/, /mpiprivc/
      save /mpifcmb5/, /mpifcmb9/, /mpifcmba/
abstract interface
  subroutine MPI_User_function( &
      invec, inoutvec, len, datatype)
    import
    type(c_ptr), value :: invec
    type(c_ptr), value :: inoutvec
    integer :: len
    type(MPI_Datatype) :: datatype
  end subroutine
  subroutine MPI_Datarep_conversion_function( &
      userbuf, datatype, count, filebuf, position, extra_state, ierror)
    import
    type(c_ptr), value :: userbuf
    type(MPI_Datatype) :: datatype
    integer :: count
    type(c_ptr), value :: filebuf
    integer(MPI_OFFSET_KIND) :: position
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_User_function_c( &
      invec, inoutvec, len, datatype)
    import
    type(c_ptr), value :: invec
    type(c_ptr), value :: inoutvec
    integer(MPI_COUNT_KIND) :: len
    type(MPI_Datatype) :: datatype
  end subroutine
  subroutine MPI_Datarep_conversion_function_c( &
      userbuf, datatype, count, filebuf, position, extra_state, ierror)
    import
    type(c_ptr), value :: userbuf
    type(MPI_Datatype) :: datatype
    integer(MPI_COUNT_KIND) :: count
    type(c_ptr), value :: filebuf
    integer(MPI_OFFSET_KIND) :: position
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_copy_attr_function( &
      object, keyval, extra_state, attribute_val_in, attribute_val_out, flag, ierror)
    import
    type(MPI_Comm) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer(MPI_ADDRESS_KIND) :: attribute_val_in
    integer(MPI_ADDRESS_KIND) :: attribute_val_out
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_delete_attr_function( &
      object, keyval, attribute_val, extra_state, ierror)
    import
    type(MPI_Comm) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: attribute_val
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Type_copy_attr_function( &
      object, keyval, extra_state, attribute_val_in, attribute_val_out, flag, ierror)
    import
    type(MPI_Datatype) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer(MPI_ADDRESS_KIND) :: attribute_val_in
    integer(MPI_ADDRESS_KIND) :: attribute_val_out
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Type_delete_attr_function( &
      object, keyval, attribute_val, extra_state, ierror)
    import
    type(MPI_Datatype) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: attribute_val
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Win_copy_attr_function( &
      object, keyval, extra_state, attribute_val_in, attribute_val_out, flag, ierror)
    import
    type(MPI_Win) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer(MPI_ADDRESS_KIND) :: attribute_val_in
    integer(MPI_ADDRESS_KIND) :: attribute_val_out
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Win_delete_attr_function( &
      object, keyval, attribute_val, extra_state, ierror)
    import
    type(MPI_Win) :: object
    integer :: keyval
    integer(MPI_ADDRESS_KIND) :: attribute_val
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_errhandler_function( &
      object, error_code)
    import
    type(MPI_Comm) :: object
    integer :: error_code
  end subroutine
  subroutine MPI_File_errhandler_function( &
      object, error_code)
    import
    type(MPI_File) :: object
    integer :: error_code
  end subroutine
  subroutine MPI_Session_errhandler_function( &
      object, error_code)
    import
    type(MPI_Session) :: object
    integer :: error_code
  end subroutine
  subroutine MPI_Win_errhandler_function( &
      object, error_code)
    import
    type(MPI_Win) :: object
    integer :: error_code
  end subroutine
  subroutine MPI_Grequest_query_function( &
      extra_state, status, ierror)
    import
    integer(MPI_ADDRESS_KIND) :: extra_state
    type(MPI_Status) :: status
    integer :: ierror
  end subroutine
  subroutine MPI_Grequest_free_function( &
      extra_state, ierror)
    import
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Grequest_cancel_function( &
      extra_state, complete, ierror)
    import
    integer(MPI_ADDRESS_KIND) :: extra_state
    logical :: complete
    integer :: ierror
  end subroutine
  subroutine MPI_Datarep_extent_function( &
      datatype, extent, extra_state, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer(MPI_ADDRESS_KIND) :: extent
    integer(MPI_ADDRESS_KIND) :: extra_state
    integer :: ierror
  end subroutine
end interface
procedure(MPI_Comm_copy_attr_function) :: MPI_COMM_DUP_FN, MPI_COMM_NULL_COPY_FN
procedure(MPI_Comm_delete_attr_function) :: MPI_COMM_NULL_DELETE_FN
procedure(MPI_Type_copy_attr_function) :: MPI_TYPE_DUP_FN, MPI_TYPE_NULL_COPY_FN
procedure(MPI_Type_delete_attr_function) :: MPI_TYPE_NULL_DELETE_FN
procedure(MPI_Win_copy_attr_function) :: MPI_WIN_DUP_FN, MPI_WIN_NULL_COPY_FN
procedure(MPI_Win_delete_attr_function) :: MPI_WIN_NULL_DELETE_FN
procedure(MPI_Datarep_conversion_function) :: MPI_CONVERSION_FN_NULL
procedure(MPI_Datarep_conversion_function_c) :: MPI_CONVERSION_FN_NULL_C
#if RMPI_DESCRIPTORS
interface MPI_Abi_get_fortran_booleans
  subroutine MPI_Abi_get_fortran_booleans_f08ts(logical_size, logical_true, logical_false, is_set, &
      ierror) &
      bind(C, name="MPI_Abi_get_fortran_booleans_f08ts")
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    logical, intent(inout) :: is_set
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_fortran_booleans_f08ts), bind(C, name="PMPI_Abi_get_fortran_booleans_f08ts") &
  :: PMPI_Abi_get_fortran_booleans_f08ts
interface PMPI_Abi_get_fortran_booleans
  procedure PMPI_Abi_get_fortran_booleans_f08ts
end interface
#else
interface MPI_Abi_get_fortran_booleans
  subroutine MPI_Abi_get_fortran_booleans_f08(logical_size, logical_true, logical_false, is_set, &
      ierror)
    import
    integer, intent(in) :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DIR$ IGNORE_TKR logical_true
    integer :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DIR$ IGNORE_TKR logical_false
    integer :: logical_false(*)
    logical, intent(inout) :: is_set
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_fortran_booleans_f08) :: PMPI_Abi_get_fortran_booleans_f08
interface PMPI_Abi_get_fortran_booleans
  procedure PMPI_Abi_get_fortran_booleans_f08
end interface
#endif
interface MPI_Abi_get_fortran_info
  subroutine MPI_Abi_get_fortran_info_f08(info, ierror)
    import
    type(MPI_Info), intent(inout) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_fortran_info_f08) :: PMPI_Abi_get_fortran_info_f08
interface PMPI_Abi_get_fortran_info
  procedure PMPI_Abi_get_fortran_info_f08
end interface
interface MPI_Abi_get_info
  subroutine MPI_Abi_get_info_f08(info, ierror)
    import
    type(MPI_Info), intent(inout) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_info_f08) :: PMPI_Abi_get_info_f08
interface PMPI_Abi_get_info
  procedure PMPI_Abi_get_info_f08
end interface
interface MPI_Abi_get_version
  subroutine MPI_Abi_get_version_f08(abi_major, abi_minor, ierror)
    import
    integer, intent(inout) :: abi_major
    integer, intent(inout) :: abi_minor
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_get_version_f08) :: PMPI_Abi_get_version_f08
interface PMPI_Abi_get_version
  procedure PMPI_Abi_get_version_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Abi_set_fortran_booleans
  subroutine MPI_Abi_set_fortran_booleans_f08ts(logical_size, logical_true, logical_false, ierror) &
      bind(C, name="MPI_Abi_set_fortran_booleans_f08ts")
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_set_fortran_booleans_f08ts), bind(C, name="PMPI_Abi_set_fortran_booleans_f08ts") &
  :: PMPI_Abi_set_fortran_booleans_f08ts
interface PMPI_Abi_set_fortran_booleans
  procedure PMPI_Abi_set_fortran_booleans_f08ts
end interface
#else
interface MPI_Abi_set_fortran_booleans
  subroutine MPI_Abi_set_fortran_booleans_f08(logical_size, logical_true, logical_false, ierror)
    import
    integer, intent(in) :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    !DIR$ IGNORE_TKR logical_true
    integer :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    !DIR$ IGNORE_TKR logical_false
    integer :: logical_false(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_set_fortran_booleans_f08) :: PMPI_Abi_set_fortran_booleans_f08
interface PMPI_Abi_set_fortran_booleans
  procedure PMPI_Abi_set_fortran_booleans_f08
end interface
#endif
interface MPI_Abi_set_fortran_info
  subroutine MPI_Abi_set_fortran_info_f08(info, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abi_set_fortran_info_f08) :: PMPI_Abi_set_fortran_info_f08
interface PMPI_Abi_set_fortran_info
  procedure PMPI_Abi_set_fortran_info_f08
end interface
interface MPI_Abort
  subroutine MPI_Abort_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Abort_f08) :: PMPI_Abort_f08
interface PMPI_Abort
  procedure PMPI_Abort_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Accumulate
  subroutine MPI_Accumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, ierror) &
      bind(C, name="MPI_Accumulate_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Accumulate_f08ts), bind(C, name="PMPI_Accumulate_f08ts") &
  :: PMPI_Accumulate_f08ts
interface PMPI_Accumulate
  procedure PMPI_Accumulate_f08ts
end interface
#else
interface MPI_Accumulate
  subroutine MPI_Accumulate_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Accumulate_f08) :: PMPI_Accumulate_f08
interface PMPI_Accumulate
  procedure PMPI_Accumulate_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Accumulate
  subroutine MPI_Accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, ierror) &
      bind(C, name="MPI_Accumulate_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Accumulate_c_f08ts), bind(C, name="PMPI_Accumulate_c_f08ts") &
  :: PMPI_Accumulate_c_f08ts
interface PMPI_Accumulate
  procedure PMPI_Accumulate_c_f08ts
end interface
#else
interface MPI_Accumulate
  subroutine MPI_Accumulate_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Accumulate_c_f08) :: PMPI_Accumulate_c_f08
interface PMPI_Accumulate
  procedure PMPI_Accumulate_c_f08
end interface
#endif
interface MPI_Add_error_class
  subroutine MPI_Add_error_class_f08(errorclass, ierror)
    import
    integer, intent(inout) :: errorclass
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_class_f08) :: PMPI_Add_error_class_f08
interface PMPI_Add_error_class
  procedure PMPI_Add_error_class_f08
end interface
interface MPI_Add_error_code
  subroutine MPI_Add_error_code_f08(errorclass, errorcode, ierror)
    import
    integer, intent(in) :: errorclass
    integer, intent(inout) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_code_f08) :: PMPI_Add_error_code_f08
interface PMPI_Add_error_code
  procedure PMPI_Add_error_code_f08
end interface
interface MPI_Add_error_string
  subroutine MPI_Add_error_string_f08(errorcode, string, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(in) :: string
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Add_error_string_f08) :: PMPI_Add_error_string_f08
interface PMPI_Add_error_string
  procedure PMPI_Add_error_string_f08
end interface
interface MPI_Aint_add
  function MPI_Aint_add_f08(base, disp)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: base
    integer(MPI_ADDRESS_KIND), intent(in) :: disp
    integer(MPI_ADDRESS_KIND) :: MPI_Aint_add_f08
  end function
end interface
procedure(MPI_Aint_add_f08) :: PMPI_Aint_add_f08
interface PMPI_Aint_add
  procedure PMPI_Aint_add_f08
end interface
interface MPI_Aint_diff
  function MPI_Aint_diff_f08(addr1, addr2)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: addr1
    integer(MPI_ADDRESS_KIND), intent(in) :: addr2
    integer(MPI_ADDRESS_KIND) :: MPI_Aint_diff_f08
  end function
end interface
procedure(MPI_Aint_diff_f08) :: PMPI_Aint_diff_f08
interface PMPI_Aint_diff
  procedure PMPI_Aint_diff_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Allgather
  subroutine MPI_Allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Allgather_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_f08ts), bind(C, name="PMPI_Allgather_f08ts") &
  :: PMPI_Allgather_f08ts
interface PMPI_Allgather
  procedure PMPI_Allgather_f08ts
end interface
#else
interface MPI_Allgather
  subroutine MPI_Allgather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_f08) :: PMPI_Allgather_f08
interface PMPI_Allgather
  procedure PMPI_Allgather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgather
  subroutine MPI_Allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Allgather_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_c_f08ts), bind(C, name="PMPI_Allgather_c_f08ts") &
  :: PMPI_Allgather_c_f08ts
interface PMPI_Allgather
  procedure PMPI_Allgather_c_f08ts
end interface
#else
interface MPI_Allgather
  subroutine MPI_Allgather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_c_f08) :: PMPI_Allgather_c_f08
interface PMPI_Allgather
  procedure PMPI_Allgather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgather_init
  subroutine MPI_Allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Allgather_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_init_f08ts), bind(C, name="PMPI_Allgather_init_f08ts") &
  :: PMPI_Allgather_init_f08ts
interface PMPI_Allgather_init
  procedure PMPI_Allgather_init_f08ts
end interface
#else
interface MPI_Allgather_init
  subroutine MPI_Allgather_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_init_f08) :: PMPI_Allgather_init_f08
interface PMPI_Allgather_init
  procedure PMPI_Allgather_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgather_init
  subroutine MPI_Allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Allgather_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_init_c_f08ts), bind(C, name="PMPI_Allgather_init_c_f08ts") &
  :: PMPI_Allgather_init_c_f08ts
interface PMPI_Allgather_init
  procedure PMPI_Allgather_init_c_f08ts
end interface
#else
interface MPI_Allgather_init
  subroutine MPI_Allgather_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgather_init_c_f08) :: PMPI_Allgather_init_c_f08
interface PMPI_Allgather_init
  procedure PMPI_Allgather_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgatherv
  subroutine MPI_Allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror) &
      bind(C, name="MPI_Allgatherv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_f08ts), bind(C, name="PMPI_Allgatherv_f08ts") &
  :: PMPI_Allgatherv_f08ts
interface PMPI_Allgatherv
  procedure PMPI_Allgatherv_f08ts
end interface
#else
interface MPI_Allgatherv
  subroutine MPI_Allgatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_f08) :: PMPI_Allgatherv_f08
interface PMPI_Allgatherv
  procedure PMPI_Allgatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgatherv
  subroutine MPI_Allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror) &
      bind(C, name="MPI_Allgatherv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_c_f08ts), bind(C, name="PMPI_Allgatherv_c_f08ts") &
  :: PMPI_Allgatherv_c_f08ts
interface PMPI_Allgatherv
  procedure PMPI_Allgatherv_c_f08ts
end interface
#else
interface MPI_Allgatherv
  subroutine MPI_Allgatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_c_f08) :: PMPI_Allgatherv_c_f08
interface PMPI_Allgatherv
  procedure PMPI_Allgatherv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgatherv_init
  subroutine MPI_Allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Allgatherv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_init_f08ts), bind(C, name="PMPI_Allgatherv_init_f08ts") &
  :: PMPI_Allgatherv_init_f08ts
interface PMPI_Allgatherv_init
  procedure PMPI_Allgatherv_init_f08ts
end interface
#else
interface MPI_Allgatherv_init
  subroutine MPI_Allgatherv_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_init_f08) :: PMPI_Allgatherv_init_f08
interface PMPI_Allgatherv_init
  procedure PMPI_Allgatherv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allgatherv_init
  subroutine MPI_Allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Allgatherv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_init_c_f08ts), bind(C, name="PMPI_Allgatherv_init_c_f08ts") &
  :: PMPI_Allgatherv_init_c_f08ts
interface PMPI_Allgatherv_init
  procedure PMPI_Allgatherv_init_c_f08ts
end interface
#else
interface MPI_Allgatherv_init
  subroutine MPI_Allgatherv_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allgatherv_init_c_f08) :: PMPI_Allgatherv_init_c_f08
interface PMPI_Allgatherv_init
  procedure PMPI_Allgatherv_init_c_f08
end interface
#endif
interface MPI_Alloc_mem
  subroutine MPI_Alloc_mem_f08(size, info, baseptr, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    type(MPI_Info), intent(in) :: info
    type(c_ptr), intent(inout) :: baseptr
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alloc_mem_f08) :: PMPI_Alloc_mem_f08
interface PMPI_Alloc_mem
  procedure PMPI_Alloc_mem_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Allreduce
  subroutine MPI_Allreduce_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Allreduce_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_f08ts), bind(C, name="PMPI_Allreduce_f08ts") &
  :: PMPI_Allreduce_f08ts
interface PMPI_Allreduce
  procedure PMPI_Allreduce_f08ts
end interface
#else
interface MPI_Allreduce
  subroutine MPI_Allreduce_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_f08) :: PMPI_Allreduce_f08
interface PMPI_Allreduce
  procedure PMPI_Allreduce_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allreduce
  subroutine MPI_Allreduce_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Allreduce_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_c_f08ts), bind(C, name="PMPI_Allreduce_c_f08ts") &
  :: PMPI_Allreduce_c_f08ts
interface PMPI_Allreduce
  procedure PMPI_Allreduce_c_f08ts
end interface
#else
interface MPI_Allreduce
  subroutine MPI_Allreduce_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_c_f08) :: PMPI_Allreduce_c_f08
interface PMPI_Allreduce
  procedure PMPI_Allreduce_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allreduce_init
  subroutine MPI_Allreduce_init_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Allreduce_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_init_f08ts), bind(C, name="PMPI_Allreduce_init_f08ts") &
  :: PMPI_Allreduce_init_f08ts
interface PMPI_Allreduce_init
  procedure PMPI_Allreduce_init_f08ts
end interface
#else
interface MPI_Allreduce_init
  subroutine MPI_Allreduce_init_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_init_f08) :: PMPI_Allreduce_init_f08
interface PMPI_Allreduce_init
  procedure PMPI_Allreduce_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Allreduce_init
  subroutine MPI_Allreduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Allreduce_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_init_c_f08ts), bind(C, name="PMPI_Allreduce_init_c_f08ts") &
  :: PMPI_Allreduce_init_c_f08ts
interface PMPI_Allreduce_init
  procedure PMPI_Allreduce_init_c_f08ts
end interface
#else
interface MPI_Allreduce_init
  subroutine MPI_Allreduce_init_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Allreduce_init_c_f08) :: PMPI_Allreduce_init_c_f08
interface PMPI_Allreduce_init
  procedure PMPI_Allreduce_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoall
  subroutine MPI_Alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Alltoall_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_f08ts), bind(C, name="PMPI_Alltoall_f08ts") &
  :: PMPI_Alltoall_f08ts
interface PMPI_Alltoall
  procedure PMPI_Alltoall_f08ts
end interface
#else
interface MPI_Alltoall
  subroutine MPI_Alltoall_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_f08) :: PMPI_Alltoall_f08
interface PMPI_Alltoall
  procedure PMPI_Alltoall_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoall
  subroutine MPI_Alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Alltoall_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_c_f08ts), bind(C, name="PMPI_Alltoall_c_f08ts") &
  :: PMPI_Alltoall_c_f08ts
interface PMPI_Alltoall
  procedure PMPI_Alltoall_c_f08ts
end interface
#else
interface MPI_Alltoall
  subroutine MPI_Alltoall_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_c_f08) :: PMPI_Alltoall_c_f08
interface PMPI_Alltoall
  procedure PMPI_Alltoall_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoall_init
  subroutine MPI_Alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Alltoall_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_init_f08ts), bind(C, name="PMPI_Alltoall_init_f08ts") &
  :: PMPI_Alltoall_init_f08ts
interface PMPI_Alltoall_init
  procedure PMPI_Alltoall_init_f08ts
end interface
#else
interface MPI_Alltoall_init
  subroutine MPI_Alltoall_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_init_f08) :: PMPI_Alltoall_init_f08
interface PMPI_Alltoall_init
  procedure PMPI_Alltoall_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoall_init
  subroutine MPI_Alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Alltoall_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_init_c_f08ts), bind(C, name="PMPI_Alltoall_init_c_f08ts") &
  :: PMPI_Alltoall_init_c_f08ts
interface PMPI_Alltoall_init
  procedure PMPI_Alltoall_init_c_f08ts
end interface
#else
interface MPI_Alltoall_init
  subroutine MPI_Alltoall_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoall_init_c_f08) :: PMPI_Alltoall_init_c_f08
interface PMPI_Alltoall_init
  procedure PMPI_Alltoall_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallv
  subroutine MPI_Alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror) &
      bind(C, name="MPI_Alltoallv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_f08ts), bind(C, name="PMPI_Alltoallv_f08ts") &
  :: PMPI_Alltoallv_f08ts
interface PMPI_Alltoallv
  procedure PMPI_Alltoallv_f08ts
end interface
#else
interface MPI_Alltoallv
  subroutine MPI_Alltoallv_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_f08) :: PMPI_Alltoallv_f08
interface PMPI_Alltoallv
  procedure PMPI_Alltoallv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallv
  subroutine MPI_Alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror) &
      bind(C, name="MPI_Alltoallv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_c_f08ts), bind(C, name="PMPI_Alltoallv_c_f08ts") &
  :: PMPI_Alltoallv_c_f08ts
interface PMPI_Alltoallv
  procedure PMPI_Alltoallv_c_f08ts
end interface
#else
interface MPI_Alltoallv
  subroutine MPI_Alltoallv_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_c_f08) :: PMPI_Alltoallv_c_f08
interface PMPI_Alltoallv
  procedure PMPI_Alltoallv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallv_init
  subroutine MPI_Alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Alltoallv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_init_f08ts), bind(C, name="PMPI_Alltoallv_init_f08ts") &
  :: PMPI_Alltoallv_init_f08ts
interface PMPI_Alltoallv_init
  procedure PMPI_Alltoallv_init_f08ts
end interface
#else
interface MPI_Alltoallv_init
  subroutine MPI_Alltoallv_init_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_init_f08) :: PMPI_Alltoallv_init_f08
interface PMPI_Alltoallv_init
  procedure PMPI_Alltoallv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallv_init
  subroutine MPI_Alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Alltoallv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_init_c_f08ts), bind(C, name="PMPI_Alltoallv_init_c_f08ts") &
  :: PMPI_Alltoallv_init_c_f08ts
interface PMPI_Alltoallv_init
  procedure PMPI_Alltoallv_init_c_f08ts
end interface
#else
interface MPI_Alltoallv_init
  subroutine MPI_Alltoallv_init_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallv_init_c_f08) :: PMPI_Alltoallv_init_c_f08
interface PMPI_Alltoallv_init
  procedure PMPI_Alltoallv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallw
  subroutine MPI_Alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror) &
      bind(C, name="MPI_Alltoallw_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_f08ts), bind(C, name="PMPI_Alltoallw_f08ts") &
  :: PMPI_Alltoallw_f08ts
interface PMPI_Alltoallw
  procedure PMPI_Alltoallw_f08ts
end interface
#else
interface MPI_Alltoallw
  subroutine MPI_Alltoallw_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_f08) :: PMPI_Alltoallw_f08
interface PMPI_Alltoallw
  procedure PMPI_Alltoallw_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallw
  subroutine MPI_Alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror) &
      bind(C, name="MPI_Alltoallw_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_c_f08ts), bind(C, name="PMPI_Alltoallw_c_f08ts") &
  :: PMPI_Alltoallw_c_f08ts
interface PMPI_Alltoallw
  procedure PMPI_Alltoallw_c_f08ts
end interface
#else
interface MPI_Alltoallw
  subroutine MPI_Alltoallw_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_c_f08) :: PMPI_Alltoallw_c_f08
interface PMPI_Alltoallw
  procedure PMPI_Alltoallw_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallw_init
  subroutine MPI_Alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Alltoallw_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_init_f08ts), bind(C, name="PMPI_Alltoallw_init_f08ts") &
  :: PMPI_Alltoallw_init_f08ts
interface PMPI_Alltoallw_init
  procedure PMPI_Alltoallw_init_f08ts
end interface
#else
interface MPI_Alltoallw_init
  subroutine MPI_Alltoallw_init_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_init_f08) :: PMPI_Alltoallw_init_f08
interface PMPI_Alltoallw_init
  procedure PMPI_Alltoallw_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Alltoallw_init
  subroutine MPI_Alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Alltoallw_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_init_c_f08ts), bind(C, name="PMPI_Alltoallw_init_c_f08ts") &
  :: PMPI_Alltoallw_init_c_f08ts
interface PMPI_Alltoallw_init
  procedure PMPI_Alltoallw_init_c_f08ts
end interface
#else
interface MPI_Alltoallw_init
  subroutine MPI_Alltoallw_init_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Alltoallw_init_c_f08) :: PMPI_Alltoallw_init_c_f08
interface PMPI_Alltoallw_init
  procedure PMPI_Alltoallw_init_c_f08
end interface
#endif
interface MPI_Barrier
  subroutine MPI_Barrier_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Barrier_f08) :: PMPI_Barrier_f08
interface PMPI_Barrier
  procedure PMPI_Barrier_f08
end interface
interface MPI_Barrier_init
  subroutine MPI_Barrier_init_f08(comm, info, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Barrier_init_f08) :: PMPI_Barrier_init_f08
interface PMPI_Barrier_init
  procedure PMPI_Barrier_init_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Bcast
  subroutine MPI_Bcast_f08ts(buffer, count, datatype, root, &
      comm, ierror) &
      bind(C, name="MPI_Bcast_f08ts")
    import
    type(*) :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_f08ts), bind(C, name="PMPI_Bcast_f08ts") &
  :: PMPI_Bcast_f08ts
interface PMPI_Bcast
  procedure PMPI_Bcast_f08ts
end interface
#else
interface MPI_Bcast
  subroutine MPI_Bcast_f08(buffer, count, datatype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_f08) :: PMPI_Bcast_f08
interface PMPI_Bcast
  procedure PMPI_Bcast_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bcast
  subroutine MPI_Bcast_c_f08ts(buffer, count, datatype, root, &
      comm, ierror) &
      bind(C, name="MPI_Bcast_c_f08ts")
    import
    type(*) :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_c_f08ts), bind(C, name="PMPI_Bcast_c_f08ts") &
  :: PMPI_Bcast_c_f08ts
interface PMPI_Bcast
  procedure PMPI_Bcast_c_f08ts
end interface
#else
interface MPI_Bcast
  subroutine MPI_Bcast_c_f08(buffer, count, datatype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_c_f08) :: PMPI_Bcast_c_f08
interface PMPI_Bcast
  procedure PMPI_Bcast_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bcast_init
  subroutine MPI_Bcast_init_f08ts(buffer, count, datatype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Bcast_init_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_init_f08ts), bind(C, name="PMPI_Bcast_init_f08ts") &
  :: PMPI_Bcast_init_f08ts
interface PMPI_Bcast_init
  procedure PMPI_Bcast_init_f08ts
end interface
#else
interface MPI_Bcast_init
  subroutine MPI_Bcast_init_f08(buffer, count, datatype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_init_f08) :: PMPI_Bcast_init_f08
interface PMPI_Bcast_init
  procedure PMPI_Bcast_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bcast_init
  subroutine MPI_Bcast_init_c_f08ts(buffer, count, datatype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Bcast_init_c_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_init_c_f08ts), bind(C, name="PMPI_Bcast_init_c_f08ts") &
  :: PMPI_Bcast_init_c_f08ts
interface PMPI_Bcast_init
  procedure PMPI_Bcast_init_c_f08ts
end interface
#else
interface MPI_Bcast_init
  subroutine MPI_Bcast_init_c_f08(buffer, count, datatype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bcast_init_c_f08) :: PMPI_Bcast_init_c_f08
interface PMPI_Bcast_init
  procedure PMPI_Bcast_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bsend
  subroutine MPI_Bsend_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Bsend_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_f08ts), bind(C, name="PMPI_Bsend_f08ts") &
  :: PMPI_Bsend_f08ts
interface PMPI_Bsend
  procedure PMPI_Bsend_f08ts
end interface
#else
interface MPI_Bsend
  subroutine MPI_Bsend_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_f08) :: PMPI_Bsend_f08
interface PMPI_Bsend
  procedure PMPI_Bsend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bsend
  subroutine MPI_Bsend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Bsend_c_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_c_f08ts), bind(C, name="PMPI_Bsend_c_f08ts") &
  :: PMPI_Bsend_c_f08ts
interface PMPI_Bsend
  procedure PMPI_Bsend_c_f08ts
end interface
#else
interface MPI_Bsend
  subroutine MPI_Bsend_c_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_c_f08) :: PMPI_Bsend_c_f08
interface PMPI_Bsend
  procedure PMPI_Bsend_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bsend_init
  subroutine MPI_Bsend_init_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Bsend_init_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_init_f08ts), bind(C, name="PMPI_Bsend_init_f08ts") &
  :: PMPI_Bsend_init_f08ts
interface PMPI_Bsend_init
  procedure PMPI_Bsend_init_f08ts
end interface
#else
interface MPI_Bsend_init
  subroutine MPI_Bsend_init_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_init_f08) :: PMPI_Bsend_init_f08
interface PMPI_Bsend_init
  procedure PMPI_Bsend_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Bsend_init
  subroutine MPI_Bsend_init_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Bsend_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_init_c_f08ts), bind(C, name="PMPI_Bsend_init_c_f08ts") &
  :: PMPI_Bsend_init_c_f08ts
interface PMPI_Bsend_init
  procedure PMPI_Bsend_init_c_f08ts
end interface
#else
interface MPI_Bsend_init
  subroutine MPI_Bsend_init_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Bsend_init_c_f08) :: PMPI_Bsend_init_c_f08
interface PMPI_Bsend_init
  procedure PMPI_Bsend_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Buffer_attach
  subroutine MPI_Buffer_attach_f08ts(buffer, size, ierror) &
      bind(C, name="MPI_Buffer_attach_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_attach_f08ts), bind(C, name="PMPI_Buffer_attach_f08ts") &
  :: PMPI_Buffer_attach_f08ts
interface PMPI_Buffer_attach
  procedure PMPI_Buffer_attach_f08ts
end interface
#else
interface MPI_Buffer_attach
  subroutine MPI_Buffer_attach_f08(buffer, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_attach_f08) :: PMPI_Buffer_attach_f08
interface PMPI_Buffer_attach
  procedure PMPI_Buffer_attach_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Buffer_attach
  subroutine MPI_Buffer_attach_c_f08ts(buffer, size, ierror) &
      bind(C, name="MPI_Buffer_attach_c_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_attach_c_f08ts), bind(C, name="PMPI_Buffer_attach_c_f08ts") &
  :: PMPI_Buffer_attach_c_f08ts
interface PMPI_Buffer_attach
  procedure PMPI_Buffer_attach_c_f08ts
end interface
#else
interface MPI_Buffer_attach
  subroutine MPI_Buffer_attach_c_f08(buffer, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_attach_c_f08) :: PMPI_Buffer_attach_c_f08
interface PMPI_Buffer_attach
  procedure PMPI_Buffer_attach_c_f08
end interface
#endif
interface MPI_Buffer_detach
  subroutine MPI_Buffer_detach_f08(buffer_addr, size, ierror)
    import
    type(c_ptr), intent(inout) :: buffer_addr
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_detach_f08) :: PMPI_Buffer_detach_f08
interface PMPI_Buffer_detach
  procedure PMPI_Buffer_detach_f08
end interface
interface MPI_Buffer_detach
  subroutine MPI_Buffer_detach_c_f08(buffer_addr, size, ierror)
    import
    type(c_ptr), intent(inout) :: buffer_addr
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_detach_c_f08) :: PMPI_Buffer_detach_c_f08
interface PMPI_Buffer_detach
  procedure PMPI_Buffer_detach_c_f08
end interface
interface MPI_Buffer_flush
  subroutine MPI_Buffer_flush_f08(ierror)
    import
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_flush_f08) :: PMPI_Buffer_flush_f08
interface PMPI_Buffer_flush
  procedure PMPI_Buffer_flush_f08
end interface
interface MPI_Buffer_iflush
  subroutine MPI_Buffer_iflush_f08(request, ierror)
    import
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Buffer_iflush_f08) :: PMPI_Buffer_iflush_f08
interface PMPI_Buffer_iflush
  procedure PMPI_Buffer_iflush_f08
end interface
interface MPI_Cancel
  subroutine MPI_Cancel_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cancel_f08) :: PMPI_Cancel_f08
interface PMPI_Cancel
  procedure PMPI_Cancel_f08
end interface
interface MPI_Cart_coords
  subroutine MPI_Cart_coords_f08(comm, rank, maxdims, coords, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxdims
    integer, intent(inout) :: coords(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_coords_f08) :: PMPI_Cart_coords_f08
interface PMPI_Cart_coords
  procedure PMPI_Cart_coords_f08
end interface
interface MPI_Cart_create
  subroutine MPI_Cart_create_f08(comm_old, ndims, dims, periods, &
      reorder, comm_cart, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    logical, intent(in) :: reorder
    type(MPI_Comm), intent(inout) :: comm_cart
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_create_f08) :: PMPI_Cart_create_f08
interface PMPI_Cart_create
  procedure PMPI_Cart_create_f08
end interface
interface MPI_Cart_get
  subroutine MPI_Cart_get_f08(comm, maxdims, dims, periods, &
      coords, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxdims
    integer, intent(inout) :: dims(*)
    logical, intent(inout) :: periods(*)
    integer, intent(inout) :: coords(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_get_f08) :: PMPI_Cart_get_f08
interface PMPI_Cart_get
  procedure PMPI_Cart_get_f08
end interface
interface MPI_Cart_map
  subroutine MPI_Cart_map_f08(comm, ndims, dims, periods, &
      newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    integer, intent(inout) :: newrank
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_map_f08) :: PMPI_Cart_map_f08
interface PMPI_Cart_map
  procedure PMPI_Cart_map_f08
end interface
interface MPI_Cart_rank
  subroutine MPI_Cart_rank_f08(comm, coords, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: coords(*)
    integer, intent(inout) :: rank
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_rank_f08) :: PMPI_Cart_rank_f08
interface PMPI_Cart_rank
  procedure PMPI_Cart_rank_f08
end interface
interface MPI_Cart_shift
  subroutine MPI_Cart_shift_f08(comm, direction, disp, rank_source, &
      rank_dest, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: direction
    integer, intent(in) :: disp
    integer, intent(inout) :: rank_source
    integer, intent(inout) :: rank_dest
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_shift_f08) :: PMPI_Cart_shift_f08
interface PMPI_Cart_shift
  procedure PMPI_Cart_shift_f08
end interface
interface MPI_Cart_sub
  subroutine MPI_Cart_sub_f08(comm, remain_dims, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical, intent(in) :: remain_dims(*)
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cart_sub_f08) :: PMPI_Cart_sub_f08
interface PMPI_Cart_sub
  procedure PMPI_Cart_sub_f08
end interface
interface MPI_Cartdim_get
  subroutine MPI_Cartdim_get_f08(comm, ndims, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: ndims
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Cartdim_get_f08) :: PMPI_Cartdim_get_f08
interface PMPI_Cartdim_get
  procedure PMPI_Cartdim_get_f08
end interface
interface MPI_Close_port
  subroutine MPI_Close_port_f08(port_name, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Close_port_f08) :: PMPI_Close_port_f08
interface PMPI_Close_port
  procedure PMPI_Close_port_f08
end interface
interface MPI_Comm_accept
  subroutine MPI_Comm_accept_f08(port_name, info, root, comm, &
      newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_accept_f08) :: PMPI_Comm_accept_f08
interface PMPI_Comm_accept
  procedure PMPI_Comm_accept_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Comm_attach_buffer
  subroutine MPI_Comm_attach_buffer_f08ts(comm, buffer, size, ierror) &
      bind(C, name="MPI_Comm_attach_buffer_f08ts")
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_attach_buffer_f08ts), bind(C, name="PMPI_Comm_attach_buffer_f08ts") &
  :: PMPI_Comm_attach_buffer_f08ts
interface PMPI_Comm_attach_buffer
  procedure PMPI_Comm_attach_buffer_f08ts
end interface
#else
interface MPI_Comm_attach_buffer
  subroutine MPI_Comm_attach_buffer_f08(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_attach_buffer_f08) :: PMPI_Comm_attach_buffer_f08
interface PMPI_Comm_attach_buffer
  procedure PMPI_Comm_attach_buffer_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Comm_attach_buffer
  subroutine MPI_Comm_attach_buffer_c_f08ts(comm, buffer, size, ierror) &
      bind(C, name="MPI_Comm_attach_buffer_c_f08ts")
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_attach_buffer_c_f08ts), bind(C, name="PMPI_Comm_attach_buffer_c_f08ts") &
  :: PMPI_Comm_attach_buffer_c_f08ts
interface PMPI_Comm_attach_buffer
  procedure PMPI_Comm_attach_buffer_c_f08ts
end interface
#else
interface MPI_Comm_attach_buffer
  subroutine MPI_Comm_attach_buffer_c_f08(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_attach_buffer_c_f08) :: PMPI_Comm_attach_buffer_c_f08
interface PMPI_Comm_attach_buffer
  procedure PMPI_Comm_attach_buffer_c_f08
end interface
#endif
interface MPI_Comm_call_errhandler
  subroutine MPI_Comm_call_errhandler_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_call_errhandler_f08) :: PMPI_Comm_call_errhandler_f08
interface PMPI_Comm_call_errhandler
  procedure PMPI_Comm_call_errhandler_f08
end interface
interface MPI_Comm_compare
  subroutine MPI_Comm_compare_f08(comm1, comm2, result, ierror)
    import
    type(MPI_Comm), intent(in) :: comm1
    type(MPI_Comm), intent(in) :: comm2
    integer, intent(inout) :: result
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_compare_f08) :: PMPI_Comm_compare_f08
interface PMPI_Comm_compare
  procedure PMPI_Comm_compare_f08
end interface
interface MPI_Comm_connect
  subroutine MPI_Comm_connect_f08(port_name, info, root, comm, &
      newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_connect_f08) :: PMPI_Comm_connect_f08
interface PMPI_Comm_connect
  procedure PMPI_Comm_connect_f08
end interface
interface MPI_Comm_create
  subroutine MPI_Comm_create_f08(comm, group, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_f08) :: PMPI_Comm_create_f08
interface PMPI_Comm_create
  procedure PMPI_Comm_create_f08
end interface
interface MPI_Comm_create_errhandler
  subroutine MPI_Comm_create_errhandler_f08(comm_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Comm_errhandler_function) :: comm_errhandler_fn
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_errhandler_f08) :: PMPI_Comm_create_errhandler_f08
interface PMPI_Comm_create_errhandler
  procedure PMPI_Comm_create_errhandler_f08
end interface
interface MPI_Comm_create_from_group
  subroutine MPI_Comm_create_from_group_f08(group, stringtag, info, errhandler, &
      newcomm, ierror)
    import
    type(MPI_Group), intent(in) :: group
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_from_group_f08) :: PMPI_Comm_create_from_group_f08
interface PMPI_Comm_create_from_group
  procedure PMPI_Comm_create_from_group_f08
end interface
interface MPI_Comm_create_group
  subroutine MPI_Comm_create_group_f08(comm, group, tag, newcomm, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: tag
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_group_f08) :: PMPI_Comm_create_group_f08
interface PMPI_Comm_create_group
  procedure PMPI_Comm_create_group_f08
end interface
interface MPI_Comm_create_keyval
  subroutine MPI_Comm_create_keyval_f08(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, &
      ierror)
    import
    procedure(MPI_Comm_copy_attr_function) :: comm_copy_attr_fn
    procedure(MPI_Comm_delete_attr_function) :: comm_delete_attr_fn
    integer, intent(inout) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_create_keyval_f08) :: PMPI_Comm_create_keyval_f08
interface PMPI_Comm_create_keyval
  procedure PMPI_Comm_create_keyval_f08
end interface
interface MPI_Comm_delete_attr
  subroutine MPI_Comm_delete_attr_f08(comm, comm_keyval, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_delete_attr_f08) :: PMPI_Comm_delete_attr_f08
interface PMPI_Comm_delete_attr
  procedure PMPI_Comm_delete_attr_f08
end interface
interface MPI_Comm_detach_buffer
  subroutine MPI_Comm_detach_buffer_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: buffer_addr
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_detach_buffer_f08) :: PMPI_Comm_detach_buffer_f08
interface PMPI_Comm_detach_buffer
  procedure PMPI_Comm_detach_buffer_f08
end interface
interface MPI_Comm_detach_buffer
  subroutine MPI_Comm_detach_buffer_c_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: buffer_addr
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_detach_buffer_c_f08) :: PMPI_Comm_detach_buffer_c_f08
interface PMPI_Comm_detach_buffer
  procedure PMPI_Comm_detach_buffer_c_f08
end interface
interface MPI_Comm_disconnect
  subroutine MPI_Comm_disconnect_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_disconnect_f08) :: PMPI_Comm_disconnect_f08
interface PMPI_Comm_disconnect
  procedure PMPI_Comm_disconnect_f08
end interface
interface MPI_Comm_dup
  subroutine MPI_Comm_dup_f08(comm, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_dup_f08) :: PMPI_Comm_dup_f08
interface PMPI_Comm_dup
  procedure PMPI_Comm_dup_f08
end interface
interface MPI_Comm_dup_with_info
  subroutine MPI_Comm_dup_with_info_f08(comm, info, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_dup_with_info_f08) :: PMPI_Comm_dup_with_info_f08
interface PMPI_Comm_dup_with_info
  procedure PMPI_Comm_dup_with_info_f08
end interface
interface MPI_Comm_flush_buffer
  subroutine MPI_Comm_flush_buffer_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_flush_buffer_f08) :: PMPI_Comm_flush_buffer_f08
interface PMPI_Comm_flush_buffer
  procedure PMPI_Comm_flush_buffer_f08
end interface
interface MPI_Comm_free
  subroutine MPI_Comm_free_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_free_f08) :: PMPI_Comm_free_f08
interface PMPI_Comm_free
  procedure PMPI_Comm_free_f08
end interface
interface MPI_Comm_free_keyval
  subroutine MPI_Comm_free_keyval_f08(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_free_keyval_f08) :: PMPI_Comm_free_keyval_f08
interface PMPI_Comm_free_keyval
  procedure PMPI_Comm_free_keyval_f08
end interface
interface MPI_Comm_get_attr
  subroutine MPI_Comm_get_attr_f08(comm, comm_keyval, attribute_val, flag, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_attr_f08) :: PMPI_Comm_get_attr_f08
interface PMPI_Comm_get_attr
  procedure PMPI_Comm_get_attr_f08
end interface
interface MPI_Comm_get_errhandler
  subroutine MPI_Comm_get_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_errhandler_f08) :: PMPI_Comm_get_errhandler_f08
interface PMPI_Comm_get_errhandler
  procedure PMPI_Comm_get_errhandler_f08
end interface
interface MPI_Comm_get_info
  subroutine MPI_Comm_get_info_f08(comm, info_used, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(inout) :: info_used
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_info_f08) :: PMPI_Comm_get_info_f08
interface PMPI_Comm_get_info
  procedure PMPI_Comm_get_info_f08
end interface
interface MPI_Comm_get_name
  subroutine MPI_Comm_get_name_f08(comm, comm_name, resultlen, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(inout) :: comm_name
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_name_f08) :: PMPI_Comm_get_name_f08
interface PMPI_Comm_get_name
  procedure PMPI_Comm_get_name_f08
end interface
interface MPI_Comm_get_parent
  subroutine MPI_Comm_get_parent_f08(parent, ierror)
    import
    type(MPI_Comm), intent(inout) :: parent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_get_parent_f08) :: PMPI_Comm_get_parent_f08
interface PMPI_Comm_get_parent
  procedure PMPI_Comm_get_parent_f08
end interface
interface MPI_Comm_group
  subroutine MPI_Comm_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(inout) :: group
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_group_f08) :: PMPI_Comm_group_f08
interface PMPI_Comm_group
  procedure PMPI_Comm_group_f08
end interface
interface MPI_Comm_idup
  subroutine MPI_Comm_idup_f08(comm, newcomm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: newcomm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_idup_f08) :: PMPI_Comm_idup_f08
interface PMPI_Comm_idup
  procedure PMPI_Comm_idup_f08
end interface
interface MPI_Comm_idup_with_info
  subroutine MPI_Comm_idup_with_info_f08(comm, info, newcomm, request, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(inout) :: newcomm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_idup_with_info_f08) :: PMPI_Comm_idup_with_info_f08
interface PMPI_Comm_idup_with_info
  procedure PMPI_Comm_idup_with_info_f08
end interface
interface MPI_Comm_iflush_buffer
  subroutine MPI_Comm_iflush_buffer_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_iflush_buffer_f08) :: PMPI_Comm_iflush_buffer_f08
interface PMPI_Comm_iflush_buffer
  procedure PMPI_Comm_iflush_buffer_f08
end interface
interface MPI_Comm_join
  subroutine MPI_Comm_join_f08(fd, intercomm, ierror)
    import
    integer, intent(in) :: fd
    type(MPI_Comm), intent(inout) :: intercomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_join_f08) :: PMPI_Comm_join_f08
interface PMPI_Comm_join
  procedure PMPI_Comm_join_f08
end interface
interface MPI_Comm_rank
  subroutine MPI_Comm_rank_f08(comm, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: rank
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_rank_f08) :: PMPI_Comm_rank_f08
interface PMPI_Comm_rank
  procedure PMPI_Comm_rank_f08
end interface
interface MPI_Comm_remote_group
  subroutine MPI_Comm_remote_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(inout) :: group
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_remote_group_f08) :: PMPI_Comm_remote_group_f08
interface PMPI_Comm_remote_group
  procedure PMPI_Comm_remote_group_f08
end interface
interface MPI_Comm_remote_size
  subroutine MPI_Comm_remote_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_remote_size_f08) :: PMPI_Comm_remote_size_f08
interface PMPI_Comm_remote_size
  procedure PMPI_Comm_remote_size_f08
end interface
interface MPI_Comm_set_attr
  subroutine MPI_Comm_set_attr_f08(comm, comm_keyval, attribute_val, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_attr_f08) :: PMPI_Comm_set_attr_f08
interface PMPI_Comm_set_attr
  procedure PMPI_Comm_set_attr_f08
end interface
interface MPI_Comm_set_errhandler
  subroutine MPI_Comm_set_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_errhandler_f08) :: PMPI_Comm_set_errhandler_f08
interface PMPI_Comm_set_errhandler
  procedure PMPI_Comm_set_errhandler_f08
end interface
interface MPI_Comm_set_info
  subroutine MPI_Comm_set_info_f08(comm, info, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_info_f08) :: PMPI_Comm_set_info_f08
interface PMPI_Comm_set_info
  procedure PMPI_Comm_set_info_f08
end interface
interface MPI_Comm_set_name
  subroutine MPI_Comm_set_name_f08(comm, comm_name, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: comm_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_set_name_f08) :: PMPI_Comm_set_name_f08
interface PMPI_Comm_set_name
  procedure PMPI_Comm_set_name_f08
end interface
interface MPI_Comm_size
  subroutine MPI_Comm_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_size_f08) :: PMPI_Comm_size_f08
interface PMPI_Comm_size
  procedure PMPI_Comm_size_f08
end interface
interface MPI_Comm_spawn
  subroutine MPI_Comm_spawn_f08(command, argv, maxprocs, info, &
      root, comm, intercomm, array_of_errcodes, &
      ierror)
    import
    character(len=*), intent(in) :: command
    character(len=*), intent(in) :: argv(*)
    integer, intent(in) :: maxprocs
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: intercomm
    integer, intent(inout) :: array_of_errcodes(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_spawn_f08) :: PMPI_Comm_spawn_f08
interface PMPI_Comm_spawn
  procedure PMPI_Comm_spawn_f08
end interface
interface MPI_Comm_spawn_multiple
  subroutine MPI_Comm_spawn_multiple_f08(count, array_of_commands, array_of_argv, array_of_maxprocs, &
      array_of_info, root, comm, intercomm, &
      array_of_errcodes, ierror)
    import
    integer, intent(in) :: count
    character(len=*), intent(in) :: array_of_commands(*)
    character(len=*), intent(in) :: array_of_argv(count, *)
    integer, intent(in) :: array_of_maxprocs(*)
    type(MPI_Info), intent(in) :: array_of_info(*)
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm), intent(inout) :: intercomm
    integer, intent(inout) :: array_of_errcodes(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_spawn_multiple_f08) :: PMPI_Comm_spawn_multiple_f08
interface PMPI_Comm_spawn_multiple
  procedure PMPI_Comm_spawn_multiple_f08
end interface
interface MPI_Comm_split
  subroutine MPI_Comm_split_f08(comm, color, key, newcomm, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: color
    integer, intent(in) :: key
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_split_f08) :: PMPI_Comm_split_f08
interface PMPI_Comm_split
  procedure PMPI_Comm_split_f08
end interface
interface MPI_Comm_split_type
  subroutine MPI_Comm_split_type_f08(comm, split_type, key, info, &
      newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: split_type
    integer, intent(in) :: key
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(inout) :: newcomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_split_type_f08) :: PMPI_Comm_split_type_f08
interface PMPI_Comm_split_type
  procedure PMPI_Comm_split_type_f08
end interface
interface MPI_Comm_test_inter
  subroutine MPI_Comm_test_inter_f08(comm, flag, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Comm_test_inter_f08) :: PMPI_Comm_test_inter_f08
interface PMPI_Comm_test_inter
  procedure PMPI_Comm_test_inter_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Compare_and_swap
  subroutine MPI_Compare_and_swap_f08ts(origin_addr, compare_addr, result_addr, datatype, &
      target_rank, target_disp, win, ierror) &
      bind(C, name="MPI_Compare_and_swap_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    type(*), intent(in), asynchronous :: compare_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Compare_and_swap_f08ts), bind(C, name="PMPI_Compare_and_swap_f08ts") &
  :: PMPI_Compare_and_swap_f08ts
interface PMPI_Compare_and_swap
  procedure PMPI_Compare_and_swap_f08ts
end interface
#else
interface MPI_Compare_and_swap
  subroutine MPI_Compare_and_swap_f08(origin_addr, compare_addr, result_addr, datatype, &
      target_rank, target_disp, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    !DIR$ IGNORE_TKR compare_addr
    integer, intent(in), asynchronous :: compare_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Compare_and_swap_f08) :: PMPI_Compare_and_swap_f08
interface PMPI_Compare_and_swap
  procedure PMPI_Compare_and_swap_f08
end interface
#endif
interface MPI_Dims_create
  subroutine MPI_Dims_create_f08(nnodes, ndims, dims, ierror)
    import
    integer, intent(in) :: nnodes
    integer, intent(in) :: ndims
    integer :: dims(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dims_create_f08) :: PMPI_Dims_create_f08
interface PMPI_Dims_create
  procedure PMPI_Dims_create_f08
end interface
interface MPI_Dist_graph_create
  subroutine MPI_Dist_graph_create_f08(comm_old, n, sources, degrees, &
      destinations, weights, info, reorder, &
      comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: n
    integer, intent(in) :: sources(*)
    integer, intent(in) :: degrees(*)
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: weights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm), intent(inout) :: comm_dist_graph
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_create_f08) :: PMPI_Dist_graph_create_f08
interface PMPI_Dist_graph_create
  procedure PMPI_Dist_graph_create_f08
end interface
interface MPI_Dist_graph_create_adjacent
  subroutine MPI_Dist_graph_create_adjacent_f08(comm_old, indegree, sources, sourceweights, &
      outdegree, destinations, destweights, info, &
      reorder, comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: indegree
    integer, intent(in) :: sources(*)
    integer, intent(in) :: sourceweights(*)
    integer, intent(in) :: outdegree
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: destweights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm), intent(inout) :: comm_dist_graph
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_create_adjacent_f08) :: PMPI_Dist_graph_create_adjacent_f08
interface PMPI_Dist_graph_create_adjacent
  procedure PMPI_Dist_graph_create_adjacent_f08
end interface
interface MPI_Dist_graph_neighbors
  subroutine MPI_Dist_graph_neighbors_f08(comm, maxindegree, sources, sourceweights, &
      maxoutdegree, destinations, destweights, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindegree
    integer, intent(inout) :: sources(*)
    integer :: sourceweights(*)
    integer, intent(in) :: maxoutdegree
    integer, intent(inout) :: destinations(*)
    integer :: destweights(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_neighbors_f08) :: PMPI_Dist_graph_neighbors_f08
interface PMPI_Dist_graph_neighbors
  procedure PMPI_Dist_graph_neighbors_f08
end interface
interface MPI_Dist_graph_neighbors_count
  subroutine MPI_Dist_graph_neighbors_count_f08(comm, indegree, outdegree, weighted, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: indegree
    integer, intent(inout) :: outdegree
    logical, intent(inout) :: weighted
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Dist_graph_neighbors_count_f08) :: PMPI_Dist_graph_neighbors_count_f08
interface PMPI_Dist_graph_neighbors_count
  procedure PMPI_Dist_graph_neighbors_count_f08
end interface
interface MPI_Errhandler_free
  subroutine MPI_Errhandler_free_f08(errhandler, ierror)
    import
    type(MPI_Errhandler) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Errhandler_free_f08) :: PMPI_Errhandler_free_f08
interface PMPI_Errhandler_free
  procedure PMPI_Errhandler_free_f08
end interface
interface MPI_Error_class
  subroutine MPI_Error_class_f08(errorcode, errorclass, ierror)
    import
    integer, intent(in) :: errorcode
    integer, intent(inout) :: errorclass
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Error_class_f08) :: PMPI_Error_class_f08
interface PMPI_Error_class
  procedure PMPI_Error_class_f08
end interface
interface MPI_Error_string
  subroutine MPI_Error_string_f08(errorcode, string, resultlen, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(inout) :: string
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Error_string_f08) :: PMPI_Error_string_f08
interface PMPI_Error_string
  procedure PMPI_Error_string_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Exscan
  subroutine MPI_Exscan_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Exscan_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_f08ts), bind(C, name="PMPI_Exscan_f08ts") &
  :: PMPI_Exscan_f08ts
interface PMPI_Exscan
  procedure PMPI_Exscan_f08ts
end interface
#else
interface MPI_Exscan
  subroutine MPI_Exscan_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_f08) :: PMPI_Exscan_f08
interface PMPI_Exscan
  procedure PMPI_Exscan_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Exscan
  subroutine MPI_Exscan_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Exscan_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_c_f08ts), bind(C, name="PMPI_Exscan_c_f08ts") &
  :: PMPI_Exscan_c_f08ts
interface PMPI_Exscan
  procedure PMPI_Exscan_c_f08ts
end interface
#else
interface MPI_Exscan
  subroutine MPI_Exscan_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_c_f08) :: PMPI_Exscan_c_f08
interface PMPI_Exscan
  procedure PMPI_Exscan_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Exscan_init
  subroutine MPI_Exscan_init_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Exscan_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_init_f08ts), bind(C, name="PMPI_Exscan_init_f08ts") &
  :: PMPI_Exscan_init_f08ts
interface PMPI_Exscan_init
  procedure PMPI_Exscan_init_f08ts
end interface
#else
interface MPI_Exscan_init
  subroutine MPI_Exscan_init_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_init_f08) :: PMPI_Exscan_init_f08
interface PMPI_Exscan_init
  procedure PMPI_Exscan_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Exscan_init
  subroutine MPI_Exscan_init_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Exscan_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_init_c_f08ts), bind(C, name="PMPI_Exscan_init_c_f08ts") &
  :: PMPI_Exscan_init_c_f08ts
interface PMPI_Exscan_init
  procedure PMPI_Exscan_init_c_f08ts
end interface
#else
interface MPI_Exscan_init
  subroutine MPI_Exscan_init_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Exscan_init_c_f08) :: PMPI_Exscan_init_c_f08
interface PMPI_Exscan_init
  procedure PMPI_Exscan_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Fetch_and_op
  subroutine MPI_Fetch_and_op_f08ts(origin_addr, result_addr, datatype, target_rank, &
      target_disp, op, win, ierror) &
      bind(C, name="MPI_Fetch_and_op_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Fetch_and_op_f08ts), bind(C, name="PMPI_Fetch_and_op_f08ts") &
  :: PMPI_Fetch_and_op_f08ts
interface PMPI_Fetch_and_op
  procedure PMPI_Fetch_and_op_f08ts
end interface
#else
interface MPI_Fetch_and_op
  subroutine MPI_Fetch_and_op_f08(origin_addr, result_addr, datatype, target_rank, &
      target_disp, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Fetch_and_op_f08) :: PMPI_Fetch_and_op_f08
interface PMPI_Fetch_and_op
  procedure PMPI_Fetch_and_op_f08
end interface
#endif
interface MPI_File_call_errhandler
  subroutine MPI_File_call_errhandler_f08(fh, errorcode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_call_errhandler_f08) :: PMPI_File_call_errhandler_f08
interface PMPI_File_call_errhandler
  procedure PMPI_File_call_errhandler_f08
end interface
interface MPI_File_close
  subroutine MPI_File_close_f08(fh, ierror)
    import
    type(MPI_File) :: fh
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_close_f08) :: PMPI_File_close_f08
interface PMPI_File_close
  procedure PMPI_File_close_f08
end interface
interface MPI_File_create_errhandler
  subroutine MPI_File_create_errhandler_f08(file_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_File_errhandler_function) :: file_errhandler_fn
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_create_errhandler_f08) :: PMPI_File_create_errhandler_f08
interface PMPI_File_create_errhandler
  procedure PMPI_File_create_errhandler_f08
end interface
interface MPI_File_delete
  subroutine MPI_File_delete_f08(filename, info, ierror)
    import
    character(len=*), intent(in) :: filename
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_delete_f08) :: PMPI_File_delete_f08
interface PMPI_File_delete
  procedure PMPI_File_delete_f08
end interface
interface MPI_File_get_amode
  subroutine MPI_File_get_amode_f08(fh, amode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, intent(inout) :: amode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_amode_f08) :: PMPI_File_get_amode_f08
interface PMPI_File_get_amode
  procedure PMPI_File_get_amode_f08
end interface
interface MPI_File_get_atomicity
  subroutine MPI_File_get_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_atomicity_f08) :: PMPI_File_get_atomicity_f08
interface PMPI_File_get_atomicity
  procedure PMPI_File_get_atomicity_f08
end interface
interface MPI_File_get_byte_offset
  subroutine MPI_File_get_byte_offset_f08(fh, offset, disp, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer(MPI_OFFSET_KIND), intent(inout) :: disp
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_byte_offset_f08) :: PMPI_File_get_byte_offset_f08
interface PMPI_File_get_byte_offset
  procedure PMPI_File_get_byte_offset_f08
end interface
interface MPI_File_get_errhandler
  subroutine MPI_File_get_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_errhandler_f08) :: PMPI_File_get_errhandler_f08
interface PMPI_File_get_errhandler
  procedure PMPI_File_get_errhandler_f08
end interface
interface MPI_File_get_group
  subroutine MPI_File_get_group_f08(fh, group, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Group), intent(inout) :: group
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_group_f08) :: PMPI_File_get_group_f08
interface PMPI_File_get_group
  procedure PMPI_File_get_group_f08
end interface
interface MPI_File_get_info
  subroutine MPI_File_get_info_f08(fh, info_used, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info), intent(inout) :: info_used
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_info_f08) :: PMPI_File_get_info_f08
interface PMPI_File_get_info
  procedure PMPI_File_get_info_f08
end interface
interface MPI_File_get_position
  subroutine MPI_File_get_position_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: offset
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_position_f08) :: PMPI_File_get_position_f08
interface PMPI_File_get_position
  procedure PMPI_File_get_position_f08
end interface
interface MPI_File_get_position_shared
  subroutine MPI_File_get_position_shared_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: offset
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_position_shared_f08) :: PMPI_File_get_position_shared_f08
interface PMPI_File_get_position_shared
  procedure PMPI_File_get_position_shared_f08
end interface
interface MPI_File_get_size
  subroutine MPI_File_get_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_size_f08) :: PMPI_File_get_size_f08
interface PMPI_File_get_size
  procedure PMPI_File_get_size_f08
end interface
interface MPI_File_get_type_extent
  subroutine MPI_File_get_type_extent_f08(fh, datatype, extent, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: extent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_type_extent_f08) :: PMPI_File_get_type_extent_f08
interface PMPI_File_get_type_extent
  procedure PMPI_File_get_type_extent_f08
end interface
interface MPI_File_get_view
  subroutine MPI_File_get_view_f08(fh, disp, etype, filetype, &
      datarep, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(inout) :: disp
    type(MPI_Datatype), intent(inout) :: etype
    type(MPI_Datatype), intent(inout) :: filetype
    character(len=*), intent(inout) :: datarep
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_get_view_f08) :: PMPI_File_get_view_f08
interface PMPI_File_get_view
  procedure PMPI_File_get_view_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_File_iread
  subroutine MPI_File_iread_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_f08ts), bind(C, name="PMPI_File_iread_f08ts") &
  :: PMPI_File_iread_f08ts
interface PMPI_File_iread
  procedure PMPI_File_iread_f08ts
end interface
#else
interface MPI_File_iread
  subroutine MPI_File_iread_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_f08) :: PMPI_File_iread_f08
interface PMPI_File_iread
  procedure PMPI_File_iread_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_all
  subroutine MPI_File_iread_all_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_all_f08ts), bind(C, name="PMPI_File_iread_all_f08ts") &
  :: PMPI_File_iread_all_f08ts
interface PMPI_File_iread_all
  procedure PMPI_File_iread_all_f08ts
end interface
#else
interface MPI_File_iread_all
  subroutine MPI_File_iread_all_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_all_f08) :: PMPI_File_iread_all_f08
interface PMPI_File_iread_all
  procedure PMPI_File_iread_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_all
  subroutine MPI_File_iread_all_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_all_c_f08ts), bind(C, name="PMPI_File_iread_all_c_f08ts") &
  :: PMPI_File_iread_all_c_f08ts
interface PMPI_File_iread_all
  procedure PMPI_File_iread_all_c_f08ts
end interface
#else
interface MPI_File_iread_all
  subroutine MPI_File_iread_all_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_all_c_f08) :: PMPI_File_iread_all_c_f08
interface PMPI_File_iread_all
  procedure PMPI_File_iread_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_at
  subroutine MPI_File_iread_at_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iread_at_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_f08ts), bind(C, name="PMPI_File_iread_at_f08ts") &
  :: PMPI_File_iread_at_f08ts
interface PMPI_File_iread_at
  procedure PMPI_File_iread_at_f08ts
end interface
#else
interface MPI_File_iread_at
  subroutine MPI_File_iread_at_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_f08) :: PMPI_File_iread_at_f08
interface PMPI_File_iread_at
  procedure PMPI_File_iread_at_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_at_all
  subroutine MPI_File_iread_at_all_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iread_at_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_all_f08ts), bind(C, name="PMPI_File_iread_at_all_f08ts") &
  :: PMPI_File_iread_at_all_f08ts
interface PMPI_File_iread_at_all
  procedure PMPI_File_iread_at_all_f08ts
end interface
#else
interface MPI_File_iread_at_all
  subroutine MPI_File_iread_at_all_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_all_f08) :: PMPI_File_iread_at_all_f08
interface PMPI_File_iread_at_all
  procedure PMPI_File_iread_at_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_at_all
  subroutine MPI_File_iread_at_all_c_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iread_at_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_all_c_f08ts), bind(C, name="PMPI_File_iread_at_all_c_f08ts") &
  :: PMPI_File_iread_at_all_c_f08ts
interface PMPI_File_iread_at_all
  procedure PMPI_File_iread_at_all_c_f08ts
end interface
#else
interface MPI_File_iread_at_all
  subroutine MPI_File_iread_at_all_c_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_all_c_f08) :: PMPI_File_iread_at_all_c_f08
interface PMPI_File_iread_at_all
  procedure PMPI_File_iread_at_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_at
  subroutine MPI_File_iread_at_c_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iread_at_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_c_f08ts), bind(C, name="PMPI_File_iread_at_c_f08ts") &
  :: PMPI_File_iread_at_c_f08ts
interface PMPI_File_iread_at
  procedure PMPI_File_iread_at_c_f08ts
end interface
#else
interface MPI_File_iread_at
  subroutine MPI_File_iread_at_c_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_at_c_f08) :: PMPI_File_iread_at_c_f08
interface PMPI_File_iread_at
  procedure PMPI_File_iread_at_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread
  subroutine MPI_File_iread_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_c_f08ts), bind(C, name="PMPI_File_iread_c_f08ts") &
  :: PMPI_File_iread_c_f08ts
interface PMPI_File_iread
  procedure PMPI_File_iread_c_f08ts
end interface
#else
interface MPI_File_iread
  subroutine MPI_File_iread_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_c_f08) :: PMPI_File_iread_c_f08
interface PMPI_File_iread
  procedure PMPI_File_iread_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_shared
  subroutine MPI_File_iread_shared_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_shared_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_shared_f08ts), bind(C, name="PMPI_File_iread_shared_f08ts") &
  :: PMPI_File_iread_shared_f08ts
interface PMPI_File_iread_shared
  procedure PMPI_File_iread_shared_f08ts
end interface
#else
interface MPI_File_iread_shared
  subroutine MPI_File_iread_shared_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_shared_f08) :: PMPI_File_iread_shared_f08
interface PMPI_File_iread_shared
  procedure PMPI_File_iread_shared_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iread_shared
  subroutine MPI_File_iread_shared_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iread_shared_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_shared_c_f08ts), bind(C, name="PMPI_File_iread_shared_c_f08ts") &
  :: PMPI_File_iread_shared_c_f08ts
interface PMPI_File_iread_shared
  procedure PMPI_File_iread_shared_c_f08ts
end interface
#else
interface MPI_File_iread_shared
  subroutine MPI_File_iread_shared_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iread_shared_c_f08) :: PMPI_File_iread_shared_c_f08
interface PMPI_File_iread_shared
  procedure PMPI_File_iread_shared_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite
  subroutine MPI_File_iwrite_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_f08ts), bind(C, name="PMPI_File_iwrite_f08ts") &
  :: PMPI_File_iwrite_f08ts
interface PMPI_File_iwrite
  procedure PMPI_File_iwrite_f08ts
end interface
#else
interface MPI_File_iwrite
  subroutine MPI_File_iwrite_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_f08) :: PMPI_File_iwrite_f08
interface PMPI_File_iwrite
  procedure PMPI_File_iwrite_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_all
  subroutine MPI_File_iwrite_all_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_all_f08ts), bind(C, name="PMPI_File_iwrite_all_f08ts") &
  :: PMPI_File_iwrite_all_f08ts
interface PMPI_File_iwrite_all
  procedure PMPI_File_iwrite_all_f08ts
end interface
#else
interface MPI_File_iwrite_all
  subroutine MPI_File_iwrite_all_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_all_f08) :: PMPI_File_iwrite_all_f08
interface PMPI_File_iwrite_all
  procedure PMPI_File_iwrite_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_all
  subroutine MPI_File_iwrite_all_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_all_c_f08ts), bind(C, name="PMPI_File_iwrite_all_c_f08ts") &
  :: PMPI_File_iwrite_all_c_f08ts
interface PMPI_File_iwrite_all
  procedure PMPI_File_iwrite_all_c_f08ts
end interface
#else
interface MPI_File_iwrite_all
  subroutine MPI_File_iwrite_all_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_all_c_f08) :: PMPI_File_iwrite_all_c_f08
interface PMPI_File_iwrite_all
  procedure PMPI_File_iwrite_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_at
  subroutine MPI_File_iwrite_at_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iwrite_at_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_f08ts), bind(C, name="PMPI_File_iwrite_at_f08ts") &
  :: PMPI_File_iwrite_at_f08ts
interface PMPI_File_iwrite_at
  procedure PMPI_File_iwrite_at_f08ts
end interface
#else
interface MPI_File_iwrite_at
  subroutine MPI_File_iwrite_at_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_f08) :: PMPI_File_iwrite_at_f08
interface PMPI_File_iwrite_at
  procedure PMPI_File_iwrite_at_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_at_all
  subroutine MPI_File_iwrite_at_all_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iwrite_at_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_all_f08ts), bind(C, name="PMPI_File_iwrite_at_all_f08ts") &
  :: PMPI_File_iwrite_at_all_f08ts
interface PMPI_File_iwrite_at_all
  procedure PMPI_File_iwrite_at_all_f08ts
end interface
#else
interface MPI_File_iwrite_at_all
  subroutine MPI_File_iwrite_at_all_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_all_f08) :: PMPI_File_iwrite_at_all_f08
interface PMPI_File_iwrite_at_all
  procedure PMPI_File_iwrite_at_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_at_all
  subroutine MPI_File_iwrite_at_all_c_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iwrite_at_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_all_c_f08ts), bind(C, name="PMPI_File_iwrite_at_all_c_f08ts") &
  :: PMPI_File_iwrite_at_all_c_f08ts
interface PMPI_File_iwrite_at_all
  procedure PMPI_File_iwrite_at_all_c_f08ts
end interface
#else
interface MPI_File_iwrite_at_all
  subroutine MPI_File_iwrite_at_all_c_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_all_c_f08) :: PMPI_File_iwrite_at_all_c_f08
interface PMPI_File_iwrite_at_all
  procedure PMPI_File_iwrite_at_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_at
  subroutine MPI_File_iwrite_at_c_f08ts(fh, offset, buf, count, &
      datatype, request, ierror) &
      bind(C, name="MPI_File_iwrite_at_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_c_f08ts), bind(C, name="PMPI_File_iwrite_at_c_f08ts") &
  :: PMPI_File_iwrite_at_c_f08ts
interface PMPI_File_iwrite_at
  procedure PMPI_File_iwrite_at_c_f08ts
end interface
#else
interface MPI_File_iwrite_at
  subroutine MPI_File_iwrite_at_c_f08(fh, offset, buf, count, &
      datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_at_c_f08) :: PMPI_File_iwrite_at_c_f08
interface PMPI_File_iwrite_at
  procedure PMPI_File_iwrite_at_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite
  subroutine MPI_File_iwrite_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_c_f08ts), bind(C, name="PMPI_File_iwrite_c_f08ts") &
  :: PMPI_File_iwrite_c_f08ts
interface PMPI_File_iwrite
  procedure PMPI_File_iwrite_c_f08ts
end interface
#else
interface MPI_File_iwrite
  subroutine MPI_File_iwrite_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_c_f08) :: PMPI_File_iwrite_c_f08
interface PMPI_File_iwrite
  procedure PMPI_File_iwrite_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_shared
  subroutine MPI_File_iwrite_shared_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_shared_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_shared_f08ts), bind(C, name="PMPI_File_iwrite_shared_f08ts") &
  :: PMPI_File_iwrite_shared_f08ts
interface PMPI_File_iwrite_shared
  procedure PMPI_File_iwrite_shared_f08ts
end interface
#else
interface MPI_File_iwrite_shared
  subroutine MPI_File_iwrite_shared_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_shared_f08) :: PMPI_File_iwrite_shared_f08
interface PMPI_File_iwrite_shared
  procedure PMPI_File_iwrite_shared_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_iwrite_shared
  subroutine MPI_File_iwrite_shared_c_f08ts(fh, buf, count, datatype, &
      request, ierror) &
      bind(C, name="MPI_File_iwrite_shared_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_shared_c_f08ts), bind(C, name="PMPI_File_iwrite_shared_c_f08ts") &
  :: PMPI_File_iwrite_shared_c_f08ts
interface PMPI_File_iwrite_shared
  procedure PMPI_File_iwrite_shared_c_f08ts
end interface
#else
interface MPI_File_iwrite_shared
  subroutine MPI_File_iwrite_shared_c_f08(fh, buf, count, datatype, &
      request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_iwrite_shared_c_f08) :: PMPI_File_iwrite_shared_c_f08
interface PMPI_File_iwrite_shared
  procedure PMPI_File_iwrite_shared_c_f08
end interface
#endif
interface MPI_File_open
  subroutine MPI_File_open_f08(comm, filename, amode, info, &
      fh, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: filename
    integer, intent(in) :: amode
    type(MPI_Info), intent(in) :: info
    type(MPI_File), intent(inout) :: fh
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_open_f08) :: PMPI_File_open_f08
interface PMPI_File_open
  procedure PMPI_File_open_f08
end interface
interface MPI_File_preallocate
  subroutine MPI_File_preallocate_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_preallocate_f08) :: PMPI_File_preallocate_f08
interface PMPI_File_preallocate
  procedure PMPI_File_preallocate_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_File_read
  subroutine MPI_File_read_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_f08ts), bind(C, name="PMPI_File_read_f08ts") &
  :: PMPI_File_read_f08ts
interface PMPI_File_read
  procedure PMPI_File_read_f08ts
end interface
#else
interface MPI_File_read
  subroutine MPI_File_read_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_f08) :: PMPI_File_read_f08
interface PMPI_File_read
  procedure PMPI_File_read_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_all
  subroutine MPI_File_read_all_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_f08ts), bind(C, name="PMPI_File_read_all_f08ts") &
  :: PMPI_File_read_all_f08ts
interface PMPI_File_read_all
  procedure PMPI_File_read_all_f08ts
end interface
#else
interface MPI_File_read_all
  subroutine MPI_File_read_all_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_f08) :: PMPI_File_read_all_f08
interface PMPI_File_read_all
  procedure PMPI_File_read_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_all_begin
  subroutine MPI_File_read_all_begin_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_read_all_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_begin_f08ts), bind(C, name="PMPI_File_read_all_begin_f08ts") &
  :: PMPI_File_read_all_begin_f08ts
interface PMPI_File_read_all_begin
  procedure PMPI_File_read_all_begin_f08ts
end interface
#else
interface MPI_File_read_all_begin
  subroutine MPI_File_read_all_begin_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_begin_f08) :: PMPI_File_read_all_begin_f08
interface PMPI_File_read_all_begin
  procedure PMPI_File_read_all_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_all_begin
  subroutine MPI_File_read_all_begin_c_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_read_all_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_begin_c_f08ts), bind(C, name="PMPI_File_read_all_begin_c_f08ts") &
  :: PMPI_File_read_all_begin_c_f08ts
interface PMPI_File_read_all_begin
  procedure PMPI_File_read_all_begin_c_f08ts
end interface
#else
interface MPI_File_read_all_begin
  subroutine MPI_File_read_all_begin_c_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_begin_c_f08) :: PMPI_File_read_all_begin_c_f08
interface PMPI_File_read_all_begin
  procedure PMPI_File_read_all_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_all
  subroutine MPI_File_read_all_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_c_f08ts), bind(C, name="PMPI_File_read_all_c_f08ts") &
  :: PMPI_File_read_all_c_f08ts
interface PMPI_File_read_all
  procedure PMPI_File_read_all_c_f08ts
end interface
#else
interface MPI_File_read_all
  subroutine MPI_File_read_all_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_c_f08) :: PMPI_File_read_all_c_f08
interface PMPI_File_read_all
  procedure PMPI_File_read_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_all_end
  subroutine MPI_File_read_all_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_read_all_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_end_f08ts), bind(C, name="PMPI_File_read_all_end_f08ts") &
  :: PMPI_File_read_all_end_f08ts
interface PMPI_File_read_all_end
  procedure PMPI_File_read_all_end_f08ts
end interface
#else
interface MPI_File_read_all_end
  subroutine MPI_File_read_all_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_all_end_f08) :: PMPI_File_read_all_end_f08
interface PMPI_File_read_all_end
  procedure PMPI_File_read_all_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at
  subroutine MPI_File_read_at_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_read_at_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_f08ts), bind(C, name="PMPI_File_read_at_f08ts") &
  :: PMPI_File_read_at_f08ts
interface PMPI_File_read_at
  procedure PMPI_File_read_at_f08ts
end interface
#else
interface MPI_File_read_at
  subroutine MPI_File_read_at_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_f08) :: PMPI_File_read_at_f08
interface PMPI_File_read_at
  procedure PMPI_File_read_at_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at_all
  subroutine MPI_File_read_at_all_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_read_at_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_f08ts), bind(C, name="PMPI_File_read_at_all_f08ts") &
  :: PMPI_File_read_at_all_f08ts
interface PMPI_File_read_at_all
  procedure PMPI_File_read_at_all_f08ts
end interface
#else
interface MPI_File_read_at_all
  subroutine MPI_File_read_at_all_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_f08) :: PMPI_File_read_at_all_f08
interface PMPI_File_read_at_all
  procedure PMPI_File_read_at_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at_all_begin
  subroutine MPI_File_read_at_all_begin_f08ts(fh, offset, buf, count, &
      datatype, ierror) &
      bind(C, name="MPI_File_read_at_all_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_begin_f08ts), bind(C, name="PMPI_File_read_at_all_begin_f08ts") &
  :: PMPI_File_read_at_all_begin_f08ts
interface PMPI_File_read_at_all_begin
  procedure PMPI_File_read_at_all_begin_f08ts
end interface
#else
interface MPI_File_read_at_all_begin
  subroutine MPI_File_read_at_all_begin_f08(fh, offset, buf, count, &
      datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_begin_f08) :: PMPI_File_read_at_all_begin_f08
interface PMPI_File_read_at_all_begin
  procedure PMPI_File_read_at_all_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at_all_begin
  subroutine MPI_File_read_at_all_begin_c_f08ts(fh, offset, buf, count, &
      datatype, ierror) &
      bind(C, name="MPI_File_read_at_all_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_begin_c_f08ts), bind(C, name="PMPI_File_read_at_all_begin_c_f08ts") &
  :: PMPI_File_read_at_all_begin_c_f08ts
interface PMPI_File_read_at_all_begin
  procedure PMPI_File_read_at_all_begin_c_f08ts
end interface
#else
interface MPI_File_read_at_all_begin
  subroutine MPI_File_read_at_all_begin_c_f08(fh, offset, buf, count, &
      datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_begin_c_f08) :: PMPI_File_read_at_all_begin_c_f08
interface PMPI_File_read_at_all_begin
  procedure PMPI_File_read_at_all_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at_all
  subroutine MPI_File_read_at_all_c_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_read_at_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_c_f08ts), bind(C, name="PMPI_File_read_at_all_c_f08ts") &
  :: PMPI_File_read_at_all_c_f08ts
interface PMPI_File_read_at_all
  procedure PMPI_File_read_at_all_c_f08ts
end interface
#else
interface MPI_File_read_at_all
  subroutine MPI_File_read_at_all_c_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_c_f08) :: PMPI_File_read_at_all_c_f08
interface PMPI_File_read_at_all
  procedure PMPI_File_read_at_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at_all_end
  subroutine MPI_File_read_at_all_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_read_at_all_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_end_f08ts), bind(C, name="PMPI_File_read_at_all_end_f08ts") &
  :: PMPI_File_read_at_all_end_f08ts
interface PMPI_File_read_at_all_end
  procedure PMPI_File_read_at_all_end_f08ts
end interface
#else
interface MPI_File_read_at_all_end
  subroutine MPI_File_read_at_all_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_all_end_f08) :: PMPI_File_read_at_all_end_f08
interface PMPI_File_read_at_all_end
  procedure PMPI_File_read_at_all_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_at
  subroutine MPI_File_read_at_c_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_read_at_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_c_f08ts), bind(C, name="PMPI_File_read_at_c_f08ts") &
  :: PMPI_File_read_at_c_f08ts
interface PMPI_File_read_at
  procedure PMPI_File_read_at_c_f08ts
end interface
#else
interface MPI_File_read_at
  subroutine MPI_File_read_at_c_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_at_c_f08) :: PMPI_File_read_at_c_f08
interface PMPI_File_read_at
  procedure PMPI_File_read_at_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read
  subroutine MPI_File_read_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_c_f08ts), bind(C, name="PMPI_File_read_c_f08ts") &
  :: PMPI_File_read_c_f08ts
interface PMPI_File_read
  procedure PMPI_File_read_c_f08ts
end interface
#else
interface MPI_File_read
  subroutine MPI_File_read_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_c_f08) :: PMPI_File_read_c_f08
interface PMPI_File_read
  procedure PMPI_File_read_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_ordered
  subroutine MPI_File_read_ordered_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_ordered_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_f08ts), bind(C, name="PMPI_File_read_ordered_f08ts") &
  :: PMPI_File_read_ordered_f08ts
interface PMPI_File_read_ordered
  procedure PMPI_File_read_ordered_f08ts
end interface
#else
interface MPI_File_read_ordered
  subroutine MPI_File_read_ordered_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_f08) :: PMPI_File_read_ordered_f08
interface PMPI_File_read_ordered
  procedure PMPI_File_read_ordered_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_ordered_begin
  subroutine MPI_File_read_ordered_begin_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_read_ordered_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_begin_f08ts), bind(C, name="PMPI_File_read_ordered_begin_f08ts") &
  :: PMPI_File_read_ordered_begin_f08ts
interface PMPI_File_read_ordered_begin
  procedure PMPI_File_read_ordered_begin_f08ts
end interface
#else
interface MPI_File_read_ordered_begin
  subroutine MPI_File_read_ordered_begin_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_begin_f08) :: PMPI_File_read_ordered_begin_f08
interface PMPI_File_read_ordered_begin
  procedure PMPI_File_read_ordered_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_ordered_begin
  subroutine MPI_File_read_ordered_begin_c_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_read_ordered_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_begin_c_f08ts), bind(C, name="PMPI_File_read_ordered_begin_c_f08ts") &
  :: PMPI_File_read_ordered_begin_c_f08ts
interface PMPI_File_read_ordered_begin
  procedure PMPI_File_read_ordered_begin_c_f08ts
end interface
#else
interface MPI_File_read_ordered_begin
  subroutine MPI_File_read_ordered_begin_c_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_begin_c_f08) :: PMPI_File_read_ordered_begin_c_f08
interface PMPI_File_read_ordered_begin
  procedure PMPI_File_read_ordered_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_ordered
  subroutine MPI_File_read_ordered_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_ordered_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_c_f08ts), bind(C, name="PMPI_File_read_ordered_c_f08ts") &
  :: PMPI_File_read_ordered_c_f08ts
interface PMPI_File_read_ordered
  procedure PMPI_File_read_ordered_c_f08ts
end interface
#else
interface MPI_File_read_ordered
  subroutine MPI_File_read_ordered_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_c_f08) :: PMPI_File_read_ordered_c_f08
interface PMPI_File_read_ordered
  procedure PMPI_File_read_ordered_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_ordered_end
  subroutine MPI_File_read_ordered_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_read_ordered_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_end_f08ts), bind(C, name="PMPI_File_read_ordered_end_f08ts") &
  :: PMPI_File_read_ordered_end_f08ts
interface PMPI_File_read_ordered_end
  procedure PMPI_File_read_ordered_end_f08ts
end interface
#else
interface MPI_File_read_ordered_end
  subroutine MPI_File_read_ordered_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_ordered_end_f08) :: PMPI_File_read_ordered_end_f08
interface PMPI_File_read_ordered_end
  procedure PMPI_File_read_ordered_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_shared
  subroutine MPI_File_read_shared_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_shared_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_shared_f08ts), bind(C, name="PMPI_File_read_shared_f08ts") &
  :: PMPI_File_read_shared_f08ts
interface PMPI_File_read_shared
  procedure PMPI_File_read_shared_f08ts
end interface
#else
interface MPI_File_read_shared
  subroutine MPI_File_read_shared_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_shared_f08) :: PMPI_File_read_shared_f08
interface PMPI_File_read_shared
  procedure PMPI_File_read_shared_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_read_shared
  subroutine MPI_File_read_shared_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_read_shared_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_shared_c_f08ts), bind(C, name="PMPI_File_read_shared_c_f08ts") &
  :: PMPI_File_read_shared_c_f08ts
interface PMPI_File_read_shared
  procedure PMPI_File_read_shared_c_f08ts
end interface
#else
interface MPI_File_read_shared
  subroutine MPI_File_read_shared_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_read_shared_c_f08) :: PMPI_File_read_shared_c_f08
interface PMPI_File_read_shared
  procedure PMPI_File_read_shared_c_f08
end interface
#endif
interface MPI_File_seek
  subroutine MPI_File_seek_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_seek_f08) :: PMPI_File_seek_f08
interface PMPI_File_seek
  procedure PMPI_File_seek_f08
end interface
interface MPI_File_seek_shared
  subroutine MPI_File_seek_shared_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_seek_shared_f08) :: PMPI_File_seek_shared_f08
interface PMPI_File_seek_shared
  procedure PMPI_File_seek_shared_f08
end interface
interface MPI_File_set_atomicity
  subroutine MPI_File_set_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical, intent(in) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_atomicity_f08) :: PMPI_File_set_atomicity_f08
interface PMPI_File_set_atomicity
  procedure PMPI_File_set_atomicity_f08
end interface
interface MPI_File_set_errhandler
  subroutine MPI_File_set_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_errhandler_f08) :: PMPI_File_set_errhandler_f08
interface PMPI_File_set_errhandler
  procedure PMPI_File_set_errhandler_f08
end interface
interface MPI_File_set_info
  subroutine MPI_File_set_info_f08(fh, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_info_f08) :: PMPI_File_set_info_f08
interface PMPI_File_set_info
  procedure PMPI_File_set_info_f08
end interface
interface MPI_File_set_size
  subroutine MPI_File_set_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_size_f08) :: PMPI_File_set_size_f08
interface PMPI_File_set_size
  procedure PMPI_File_set_size_f08
end interface
interface MPI_File_set_view
  subroutine MPI_File_set_view_f08(fh, disp, etype, filetype, &
      datarep, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: disp
    type(MPI_Datatype), intent(in) :: etype
    type(MPI_Datatype), intent(in) :: filetype
    character(len=*), intent(in) :: datarep
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_set_view_f08) :: PMPI_File_set_view_f08
interface PMPI_File_set_view
  procedure PMPI_File_set_view_f08
end interface
interface MPI_File_sync
  subroutine MPI_File_sync_f08(fh, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_sync_f08) :: PMPI_File_sync_f08
interface PMPI_File_sync
  procedure PMPI_File_sync_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_File_write
  subroutine MPI_File_write_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_f08ts), bind(C, name="PMPI_File_write_f08ts") &
  :: PMPI_File_write_f08ts
interface PMPI_File_write
  procedure PMPI_File_write_f08ts
end interface
#else
interface MPI_File_write
  subroutine MPI_File_write_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_f08) :: PMPI_File_write_f08
interface PMPI_File_write
  procedure PMPI_File_write_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_all
  subroutine MPI_File_write_all_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_f08ts), bind(C, name="PMPI_File_write_all_f08ts") &
  :: PMPI_File_write_all_f08ts
interface PMPI_File_write_all
  procedure PMPI_File_write_all_f08ts
end interface
#else
interface MPI_File_write_all
  subroutine MPI_File_write_all_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_f08) :: PMPI_File_write_all_f08
interface PMPI_File_write_all
  procedure PMPI_File_write_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_all_begin
  subroutine MPI_File_write_all_begin_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_write_all_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_begin_f08ts), bind(C, name="PMPI_File_write_all_begin_f08ts") &
  :: PMPI_File_write_all_begin_f08ts
interface PMPI_File_write_all_begin
  procedure PMPI_File_write_all_begin_f08ts
end interface
#else
interface MPI_File_write_all_begin
  subroutine MPI_File_write_all_begin_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_begin_f08) :: PMPI_File_write_all_begin_f08
interface PMPI_File_write_all_begin
  procedure PMPI_File_write_all_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_all_begin
  subroutine MPI_File_write_all_begin_c_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_write_all_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_begin_c_f08ts), bind(C, name="PMPI_File_write_all_begin_c_f08ts") &
  :: PMPI_File_write_all_begin_c_f08ts
interface PMPI_File_write_all_begin
  procedure PMPI_File_write_all_begin_c_f08ts
end interface
#else
interface MPI_File_write_all_begin
  subroutine MPI_File_write_all_begin_c_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_begin_c_f08) :: PMPI_File_write_all_begin_c_f08
interface PMPI_File_write_all_begin
  procedure PMPI_File_write_all_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_all
  subroutine MPI_File_write_all_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_c_f08ts), bind(C, name="PMPI_File_write_all_c_f08ts") &
  :: PMPI_File_write_all_c_f08ts
interface PMPI_File_write_all
  procedure PMPI_File_write_all_c_f08ts
end interface
#else
interface MPI_File_write_all
  subroutine MPI_File_write_all_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_c_f08) :: PMPI_File_write_all_c_f08
interface PMPI_File_write_all
  procedure PMPI_File_write_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_all_end
  subroutine MPI_File_write_all_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_write_all_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_end_f08ts), bind(C, name="PMPI_File_write_all_end_f08ts") &
  :: PMPI_File_write_all_end_f08ts
interface PMPI_File_write_all_end
  procedure PMPI_File_write_all_end_f08ts
end interface
#else
interface MPI_File_write_all_end
  subroutine MPI_File_write_all_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_all_end_f08) :: PMPI_File_write_all_end_f08
interface PMPI_File_write_all_end
  procedure PMPI_File_write_all_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at
  subroutine MPI_File_write_at_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_write_at_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_f08ts), bind(C, name="PMPI_File_write_at_f08ts") &
  :: PMPI_File_write_at_f08ts
interface PMPI_File_write_at
  procedure PMPI_File_write_at_f08ts
end interface
#else
interface MPI_File_write_at
  subroutine MPI_File_write_at_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_f08) :: PMPI_File_write_at_f08
interface PMPI_File_write_at
  procedure PMPI_File_write_at_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at_all
  subroutine MPI_File_write_at_all_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_write_at_all_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_f08ts), bind(C, name="PMPI_File_write_at_all_f08ts") &
  :: PMPI_File_write_at_all_f08ts
interface PMPI_File_write_at_all
  procedure PMPI_File_write_at_all_f08ts
end interface
#else
interface MPI_File_write_at_all
  subroutine MPI_File_write_at_all_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_f08) :: PMPI_File_write_at_all_f08
interface PMPI_File_write_at_all
  procedure PMPI_File_write_at_all_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at_all_begin
  subroutine MPI_File_write_at_all_begin_f08ts(fh, offset, buf, count, &
      datatype, ierror) &
      bind(C, name="MPI_File_write_at_all_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_begin_f08ts), bind(C, name="PMPI_File_write_at_all_begin_f08ts") &
  :: PMPI_File_write_at_all_begin_f08ts
interface PMPI_File_write_at_all_begin
  procedure PMPI_File_write_at_all_begin_f08ts
end interface
#else
interface MPI_File_write_at_all_begin
  subroutine MPI_File_write_at_all_begin_f08(fh, offset, buf, count, &
      datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_begin_f08) :: PMPI_File_write_at_all_begin_f08
interface PMPI_File_write_at_all_begin
  procedure PMPI_File_write_at_all_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at_all_begin
  subroutine MPI_File_write_at_all_begin_c_f08ts(fh, offset, buf, count, &
      datatype, ierror) &
      bind(C, name="MPI_File_write_at_all_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_begin_c_f08ts), bind(C, name="PMPI_File_write_at_all_begin_c_f08ts") &
  :: PMPI_File_write_at_all_begin_c_f08ts
interface PMPI_File_write_at_all_begin
  procedure PMPI_File_write_at_all_begin_c_f08ts
end interface
#else
interface MPI_File_write_at_all_begin
  subroutine MPI_File_write_at_all_begin_c_f08(fh, offset, buf, count, &
      datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_begin_c_f08) :: PMPI_File_write_at_all_begin_c_f08
interface PMPI_File_write_at_all_begin
  procedure PMPI_File_write_at_all_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at_all
  subroutine MPI_File_write_at_all_c_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_write_at_all_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_c_f08ts), bind(C, name="PMPI_File_write_at_all_c_f08ts") &
  :: PMPI_File_write_at_all_c_f08ts
interface PMPI_File_write_at_all
  procedure PMPI_File_write_at_all_c_f08ts
end interface
#else
interface MPI_File_write_at_all
  subroutine MPI_File_write_at_all_c_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_c_f08) :: PMPI_File_write_at_all_c_f08
interface PMPI_File_write_at_all
  procedure PMPI_File_write_at_all_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at_all_end
  subroutine MPI_File_write_at_all_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_write_at_all_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_end_f08ts), bind(C, name="PMPI_File_write_at_all_end_f08ts") &
  :: PMPI_File_write_at_all_end_f08ts
interface PMPI_File_write_at_all_end
  procedure PMPI_File_write_at_all_end_f08ts
end interface
#else
interface MPI_File_write_at_all_end
  subroutine MPI_File_write_at_all_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_all_end_f08) :: PMPI_File_write_at_all_end_f08
interface PMPI_File_write_at_all_end
  procedure PMPI_File_write_at_all_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_at
  subroutine MPI_File_write_at_c_f08ts(fh, offset, buf, count, &
      datatype, status, ierror) &
      bind(C, name="MPI_File_write_at_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_c_f08ts), bind(C, name="PMPI_File_write_at_c_f08ts") &
  :: PMPI_File_write_at_c_f08ts
interface PMPI_File_write_at
  procedure PMPI_File_write_at_c_f08ts
end interface
#else
interface MPI_File_write_at
  subroutine MPI_File_write_at_c_f08(fh, offset, buf, count, &
      datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(MPI_OFFSET_KIND), intent(in) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_at_c_f08) :: PMPI_File_write_at_c_f08
interface PMPI_File_write_at
  procedure PMPI_File_write_at_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write
  subroutine MPI_File_write_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_c_f08ts), bind(C, name="PMPI_File_write_c_f08ts") &
  :: PMPI_File_write_c_f08ts
interface PMPI_File_write
  procedure PMPI_File_write_c_f08ts
end interface
#else
interface MPI_File_write
  subroutine MPI_File_write_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_c_f08) :: PMPI_File_write_c_f08
interface PMPI_File_write
  procedure PMPI_File_write_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_ordered
  subroutine MPI_File_write_ordered_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_ordered_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_f08ts), bind(C, name="PMPI_File_write_ordered_f08ts") &
  :: PMPI_File_write_ordered_f08ts
interface PMPI_File_write_ordered
  procedure PMPI_File_write_ordered_f08ts
end interface
#else
interface MPI_File_write_ordered
  subroutine MPI_File_write_ordered_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_f08) :: PMPI_File_write_ordered_f08
interface PMPI_File_write_ordered
  procedure PMPI_File_write_ordered_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_ordered_begin
  subroutine MPI_File_write_ordered_begin_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_write_ordered_begin_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_begin_f08ts), bind(C, name="PMPI_File_write_ordered_begin_f08ts") &
  :: PMPI_File_write_ordered_begin_f08ts
interface PMPI_File_write_ordered_begin
  procedure PMPI_File_write_ordered_begin_f08ts
end interface
#else
interface MPI_File_write_ordered_begin
  subroutine MPI_File_write_ordered_begin_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_begin_f08) :: PMPI_File_write_ordered_begin_f08
interface PMPI_File_write_ordered_begin
  procedure PMPI_File_write_ordered_begin_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_ordered_begin
  subroutine MPI_File_write_ordered_begin_c_f08ts(fh, buf, count, datatype, &
      ierror) &
      bind(C, name="MPI_File_write_ordered_begin_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_begin_c_f08ts), bind(C, name="PMPI_File_write_ordered_begin_c_f08ts") &
  :: PMPI_File_write_ordered_begin_c_f08ts
interface PMPI_File_write_ordered_begin
  procedure PMPI_File_write_ordered_begin_c_f08ts
end interface
#else
interface MPI_File_write_ordered_begin
  subroutine MPI_File_write_ordered_begin_c_f08(fh, buf, count, datatype, &
      ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_begin_c_f08) :: PMPI_File_write_ordered_begin_c_f08
interface PMPI_File_write_ordered_begin
  procedure PMPI_File_write_ordered_begin_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_ordered
  subroutine MPI_File_write_ordered_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_ordered_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_c_f08ts), bind(C, name="PMPI_File_write_ordered_c_f08ts") &
  :: PMPI_File_write_ordered_c_f08ts
interface PMPI_File_write_ordered
  procedure PMPI_File_write_ordered_c_f08ts
end interface
#else
interface MPI_File_write_ordered
  subroutine MPI_File_write_ordered_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_c_f08) :: PMPI_File_write_ordered_c_f08
interface PMPI_File_write_ordered
  procedure PMPI_File_write_ordered_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_ordered_end
  subroutine MPI_File_write_ordered_end_f08ts(fh, buf, status, ierror) &
      bind(C, name="MPI_File_write_ordered_end_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in), asynchronous :: buf(..)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_end_f08ts), bind(C, name="PMPI_File_write_ordered_end_f08ts") &
  :: PMPI_File_write_ordered_end_f08ts
interface PMPI_File_write_ordered_end
  procedure PMPI_File_write_ordered_end_f08ts
end interface
#else
interface MPI_File_write_ordered_end
  subroutine MPI_File_write_ordered_end_f08(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_ordered_end_f08) :: PMPI_File_write_ordered_end_f08
interface PMPI_File_write_ordered_end
  procedure PMPI_File_write_ordered_end_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_shared
  subroutine MPI_File_write_shared_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_shared_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_shared_f08ts), bind(C, name="PMPI_File_write_shared_f08ts") &
  :: PMPI_File_write_shared_f08ts
interface PMPI_File_write_shared
  procedure PMPI_File_write_shared_f08ts
end interface
#else
interface MPI_File_write_shared
  subroutine MPI_File_write_shared_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_shared_f08) :: PMPI_File_write_shared_f08
interface PMPI_File_write_shared
  procedure PMPI_File_write_shared_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_File_write_shared
  subroutine MPI_File_write_shared_c_f08ts(fh, buf, count, datatype, &
      status, ierror) &
      bind(C, name="MPI_File_write_shared_c_f08ts")
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_shared_c_f08ts), bind(C, name="PMPI_File_write_shared_c_f08ts") &
  :: PMPI_File_write_shared_c_f08ts
interface PMPI_File_write_shared
  procedure PMPI_File_write_shared_c_f08ts
end interface
#else
interface MPI_File_write_shared
  subroutine MPI_File_write_shared_c_f08(fh, buf, count, datatype, &
      status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_File_write_shared_c_f08) :: PMPI_File_write_shared_c_f08
interface PMPI_File_write_shared
  procedure PMPI_File_write_shared_c_f08
end interface
#endif
interface MPI_Finalize
  subroutine MPI_Finalize_f08(ierror)
    import
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Finalize_f08) :: PMPI_Finalize_f08
interface PMPI_Finalize
  procedure PMPI_Finalize_f08
end interface
interface MPI_Finalized
  subroutine MPI_Finalized_f08(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Finalized_f08) :: PMPI_Finalized_f08
interface PMPI_Finalized
  procedure PMPI_Finalized_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Free_mem
  subroutine MPI_Free_mem_f08ts(base, ierror) &
      bind(C, name="MPI_Free_mem_f08ts")
    import
    type(*), asynchronous :: base(..)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Free_mem_f08ts), bind(C, name="PMPI_Free_mem_f08ts") &
  :: PMPI_Free_mem_f08ts
interface PMPI_Free_mem
  procedure PMPI_Free_mem_f08ts
end interface
#else
interface MPI_Free_mem
  subroutine MPI_Free_mem_f08(base, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, asynchronous :: base(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Free_mem_f08) :: PMPI_Free_mem_f08
interface PMPI_Free_mem
  procedure PMPI_Free_mem_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gather
  subroutine MPI_Gather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror) &
      bind(C, name="MPI_Gather_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_f08ts), bind(C, name="PMPI_Gather_f08ts") &
  :: PMPI_Gather_f08ts
interface PMPI_Gather
  procedure PMPI_Gather_f08ts
end interface
#else
interface MPI_Gather
  subroutine MPI_Gather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_f08) :: PMPI_Gather_f08
interface PMPI_Gather
  procedure PMPI_Gather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gather
  subroutine MPI_Gather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror) &
      bind(C, name="MPI_Gather_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_c_f08ts), bind(C, name="PMPI_Gather_c_f08ts") &
  :: PMPI_Gather_c_f08ts
interface PMPI_Gather
  procedure PMPI_Gather_c_f08ts
end interface
#else
interface MPI_Gather
  subroutine MPI_Gather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_c_f08) :: PMPI_Gather_c_f08
interface PMPI_Gather
  procedure PMPI_Gather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gather_init
  subroutine MPI_Gather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Gather_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_init_f08ts), bind(C, name="PMPI_Gather_init_f08ts") &
  :: PMPI_Gather_init_f08ts
interface PMPI_Gather_init
  procedure PMPI_Gather_init_f08ts
end interface
#else
interface MPI_Gather_init
  subroutine MPI_Gather_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_init_f08) :: PMPI_Gather_init_f08
interface PMPI_Gather_init
  procedure PMPI_Gather_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gather_init
  subroutine MPI_Gather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Gather_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_init_c_f08ts), bind(C, name="PMPI_Gather_init_c_f08ts") &
  :: PMPI_Gather_init_c_f08ts
interface PMPI_Gather_init
  procedure PMPI_Gather_init_c_f08ts
end interface
#else
interface MPI_Gather_init
  subroutine MPI_Gather_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gather_init_c_f08) :: PMPI_Gather_init_c_f08
interface PMPI_Gather_init
  procedure PMPI_Gather_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gatherv
  subroutine MPI_Gatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, ierror) &
      bind(C, name="MPI_Gatherv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_f08ts), bind(C, name="PMPI_Gatherv_f08ts") &
  :: PMPI_Gatherv_f08ts
interface PMPI_Gatherv
  procedure PMPI_Gatherv_f08ts
end interface
#else
interface MPI_Gatherv
  subroutine MPI_Gatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_f08) :: PMPI_Gatherv_f08
interface PMPI_Gatherv
  procedure PMPI_Gatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gatherv
  subroutine MPI_Gatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, ierror) &
      bind(C, name="MPI_Gatherv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_c_f08ts), bind(C, name="PMPI_Gatherv_c_f08ts") &
  :: PMPI_Gatherv_c_f08ts
interface PMPI_Gatherv
  procedure PMPI_Gatherv_c_f08ts
end interface
#else
interface MPI_Gatherv
  subroutine MPI_Gatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_c_f08) :: PMPI_Gatherv_c_f08
interface PMPI_Gatherv
  procedure PMPI_Gatherv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gatherv_init
  subroutine MPI_Gatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Gatherv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_init_f08ts), bind(C, name="PMPI_Gatherv_init_f08ts") &
  :: PMPI_Gatherv_init_f08ts
interface PMPI_Gatherv_init
  procedure PMPI_Gatherv_init_f08ts
end interface
#else
interface MPI_Gatherv_init
  subroutine MPI_Gatherv_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_init_f08) :: PMPI_Gatherv_init_f08
interface PMPI_Gatherv_init
  procedure PMPI_Gatherv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Gatherv_init
  subroutine MPI_Gatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Gatherv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_init_c_f08ts), bind(C, name="PMPI_Gatherv_init_c_f08ts") &
  :: PMPI_Gatherv_init_c_f08ts
interface PMPI_Gatherv_init
  procedure PMPI_Gatherv_init_c_f08ts
end interface
#else
interface MPI_Gatherv_init
  subroutine MPI_Gatherv_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Gatherv_init_c_f08) :: PMPI_Gatherv_init_c_f08
interface PMPI_Gatherv_init
  procedure PMPI_Gatherv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Get
  subroutine MPI_Get_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror) &
      bind(C, name="MPI_Get_f08ts")
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_f08ts), bind(C, name="PMPI_Get_f08ts") &
  :: PMPI_Get_f08ts
interface PMPI_Get
  procedure PMPI_Get_f08ts
end interface
#else
interface MPI_Get
  subroutine MPI_Get_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_f08) :: PMPI_Get_f08
interface PMPI_Get
  procedure PMPI_Get_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Get_accumulate
  subroutine MPI_Get_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      ierror) &
      bind(C, name="MPI_Get_accumulate_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_accumulate_f08ts), bind(C, name="PMPI_Get_accumulate_f08ts") &
  :: PMPI_Get_accumulate_f08ts
interface PMPI_Get_accumulate
  procedure PMPI_Get_accumulate_f08ts
end interface
#else
interface MPI_Get_accumulate
  subroutine MPI_Get_accumulate_f08(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_accumulate_f08) :: PMPI_Get_accumulate_f08
interface PMPI_Get_accumulate
  procedure PMPI_Get_accumulate_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Get_accumulate
  subroutine MPI_Get_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      ierror) &
      bind(C, name="MPI_Get_accumulate_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_accumulate_c_f08ts), bind(C, name="PMPI_Get_accumulate_c_f08ts") &
  :: PMPI_Get_accumulate_c_f08ts
interface PMPI_Get_accumulate
  procedure PMPI_Get_accumulate_c_f08ts
end interface
#else
interface MPI_Get_accumulate
  subroutine MPI_Get_accumulate_c_f08(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_accumulate_c_f08) :: PMPI_Get_accumulate_c_f08
interface PMPI_Get_accumulate
  procedure PMPI_Get_accumulate_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Get_address
  subroutine MPI_Get_address_f08ts(location, address, ierror) &
      bind(C, name="MPI_Get_address_f08ts")
    import
    type(*), intent(in), asynchronous :: location(..)
    integer(MPI_ADDRESS_KIND), intent(inout) :: address
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_address_f08ts), bind(C, name="PMPI_Get_address_f08ts") &
  :: PMPI_Get_address_f08ts
interface PMPI_Get_address
  procedure PMPI_Get_address_f08ts
end interface
#else
interface MPI_Get_address
  subroutine MPI_Get_address_f08(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: location
    !DIR$ IGNORE_TKR location
    integer, intent(in), asynchronous :: location(*)
    integer(MPI_ADDRESS_KIND), intent(inout) :: address
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_address_f08) :: PMPI_Get_address_f08
interface PMPI_Get_address
  procedure PMPI_Get_address_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Get
  subroutine MPI_Get_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror) &
      bind(C, name="MPI_Get_c_f08ts")
    import
    type(*), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_c_f08ts), bind(C, name="PMPI_Get_c_f08ts") &
  :: PMPI_Get_c_f08ts
interface PMPI_Get
  procedure PMPI_Get_c_f08ts
end interface
#else
interface MPI_Get
  subroutine MPI_Get_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_c_f08) :: PMPI_Get_c_f08
interface PMPI_Get
  procedure PMPI_Get_c_f08
end interface
#endif
interface MPI_Get_count
  subroutine MPI_Get_count_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(inout) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_count_f08) :: PMPI_Get_count_f08
interface PMPI_Get_count
  procedure PMPI_Get_count_f08
end interface
interface MPI_Get_count
  subroutine MPI_Get_count_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_count_c_f08) :: PMPI_Get_count_c_f08
interface PMPI_Get_count
  procedure PMPI_Get_count_c_f08
end interface
interface MPI_Get_elements
  subroutine MPI_Get_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(inout) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_elements_f08) :: PMPI_Get_elements_f08
interface PMPI_Get_elements
  procedure PMPI_Get_elements_f08
end interface
interface MPI_Get_elements
  subroutine MPI_Get_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_elements_c_f08) :: PMPI_Get_elements_c_f08
interface PMPI_Get_elements
  procedure PMPI_Get_elements_c_f08
end interface
interface MPI_Get_elements_x
  subroutine MPI_Get_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_elements_x_f08) :: PMPI_Get_elements_x_f08
interface PMPI_Get_elements_x
  procedure PMPI_Get_elements_x_f08
end interface
interface MPI_Get_hw_resource_info
  subroutine MPI_Get_hw_resource_info_f08(hw_info, ierror)
    import
    type(MPI_Info), intent(inout) :: hw_info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_hw_resource_info_f08) :: PMPI_Get_hw_resource_info_f08
interface PMPI_Get_hw_resource_info
  procedure PMPI_Get_hw_resource_info_f08
end interface
interface MPI_Get_library_version
  subroutine MPI_Get_library_version_f08(version, resultlen, ierror)
    import
    character(len=*), intent(inout) :: version
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_library_version_f08) :: PMPI_Get_library_version_f08
interface PMPI_Get_library_version
  procedure PMPI_Get_library_version_f08
end interface
interface MPI_Get_processor_name
  subroutine MPI_Get_processor_name_f08(name, resultlen, ierror)
    import
    character(len=*), intent(inout) :: name
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_processor_name_f08) :: PMPI_Get_processor_name_f08
interface PMPI_Get_processor_name
  procedure PMPI_Get_processor_name_f08
end interface
interface MPI_Get_version
  subroutine MPI_Get_version_f08(version, subversion, ierror)
    import
    integer, intent(inout) :: version
    integer, intent(inout) :: subversion
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Get_version_f08) :: PMPI_Get_version_f08
interface PMPI_Get_version
  procedure PMPI_Get_version_f08
end interface
interface MPI_Graph_create
  subroutine MPI_Graph_create_f08(comm_old, nnodes, index, edges, &
      reorder, comm_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    logical, intent(in) :: reorder
    type(MPI_Comm), intent(inout) :: comm_graph
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_create_f08) :: PMPI_Graph_create_f08
interface PMPI_Graph_create
  procedure PMPI_Graph_create_f08
end interface
interface MPI_Graph_get
  subroutine MPI_Graph_get_f08(comm, maxindex, maxedges, index, &
      edges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindex
    integer, intent(in) :: maxedges
    integer, intent(inout) :: index(*)
    integer, intent(inout) :: edges(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_get_f08) :: PMPI_Graph_get_f08
interface PMPI_Graph_get
  procedure PMPI_Graph_get_f08
end interface
interface MPI_Graph_map
  subroutine MPI_Graph_map_f08(comm, nnodes, index, edges, &
      newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    integer, intent(inout) :: newrank
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_map_f08) :: PMPI_Graph_map_f08
interface PMPI_Graph_map
  procedure PMPI_Graph_map_f08
end interface
interface MPI_Graph_neighbors
  subroutine MPI_Graph_neighbors_f08(comm, rank, maxneighbors, neighbors, &
      ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxneighbors
    integer, intent(inout) :: neighbors(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_neighbors_f08) :: PMPI_Graph_neighbors_f08
interface PMPI_Graph_neighbors
  procedure PMPI_Graph_neighbors_f08
end interface
interface MPI_Graph_neighbors_count
  subroutine MPI_Graph_neighbors_count_f08(comm, rank, nneighbors, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(inout) :: nneighbors
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graph_neighbors_count_f08) :: PMPI_Graph_neighbors_count_f08
interface PMPI_Graph_neighbors_count
  procedure PMPI_Graph_neighbors_count_f08
end interface
interface MPI_Graphdims_get
  subroutine MPI_Graphdims_get_f08(comm, nnodes, nedges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: nnodes
    integer, intent(inout) :: nedges
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Graphdims_get_f08) :: PMPI_Graphdims_get_f08
interface PMPI_Graphdims_get
  procedure PMPI_Graphdims_get_f08
end interface
interface MPI_Grequest_complete
  subroutine MPI_Grequest_complete_f08(request, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Grequest_complete_f08) :: PMPI_Grequest_complete_f08
interface PMPI_Grequest_complete
  procedure PMPI_Grequest_complete_f08
end interface
interface MPI_Grequest_start
  subroutine MPI_Grequest_start_f08(query_fn, free_fn, cancel_fn, extra_state, &
      request, ierror)
    import
    procedure(MPI_Grequest_query_function) :: query_fn
    procedure(MPI_Grequest_free_function) :: free_fn
    procedure(MPI_Grequest_cancel_function) :: cancel_fn
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Grequest_start_f08) :: PMPI_Grequest_start_f08
interface PMPI_Grequest_start
  procedure PMPI_Grequest_start_f08
end interface
interface MPI_Group_compare
  subroutine MPI_Group_compare_f08(group1, group2, result, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    integer, intent(inout) :: result
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_compare_f08) :: PMPI_Group_compare_f08
interface PMPI_Group_compare
  procedure PMPI_Group_compare_f08
end interface
interface MPI_Group_difference
  subroutine MPI_Group_difference_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_difference_f08) :: PMPI_Group_difference_f08
interface PMPI_Group_difference
  procedure PMPI_Group_difference_f08
end interface
interface MPI_Group_excl
  subroutine MPI_Group_excl_f08(group, n, ranks, newgroup, &
      ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_excl_f08) :: PMPI_Group_excl_f08
interface PMPI_Group_excl
  procedure PMPI_Group_excl_f08
end interface
interface MPI_Group_free
  subroutine MPI_Group_free_f08(group, ierror)
    import
    type(MPI_Group) :: group
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_free_f08) :: PMPI_Group_free_f08
interface PMPI_Group_free
  procedure PMPI_Group_free_f08
end interface
interface MPI_Group_from_session_pset
  subroutine MPI_Group_from_session_pset_f08(session, pset_name, newgroup, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_from_session_pset_f08) :: PMPI_Group_from_session_pset_f08
interface PMPI_Group_from_session_pset
  procedure PMPI_Group_from_session_pset_f08
end interface
interface MPI_Group_incl
  subroutine MPI_Group_incl_f08(group, n, ranks, newgroup, &
      ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_incl_f08) :: PMPI_Group_incl_f08
interface PMPI_Group_incl
  procedure PMPI_Group_incl_f08
end interface
interface MPI_Group_intersection
  subroutine MPI_Group_intersection_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_intersection_f08) :: PMPI_Group_intersection_f08
interface PMPI_Group_intersection
  procedure PMPI_Group_intersection_f08
end interface
interface MPI_Group_range_excl
  subroutine MPI_Group_range_excl_f08(group, n, ranges, newgroup, &
      ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3, *)
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_range_excl_f08) :: PMPI_Group_range_excl_f08
interface PMPI_Group_range_excl
  procedure PMPI_Group_range_excl_f08
end interface
interface MPI_Group_range_incl
  subroutine MPI_Group_range_incl_f08(group, n, ranges, newgroup, &
      ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3, *)
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_range_incl_f08) :: PMPI_Group_range_incl_f08
interface PMPI_Group_range_incl
  procedure PMPI_Group_range_incl_f08
end interface
interface MPI_Group_rank
  subroutine MPI_Group_rank_f08(group, rank, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(inout) :: rank
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_rank_f08) :: PMPI_Group_rank_f08
interface PMPI_Group_rank
  procedure PMPI_Group_rank_f08
end interface
interface MPI_Group_size
  subroutine MPI_Group_size_f08(group, size, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_size_f08) :: PMPI_Group_size_f08
interface PMPI_Group_size
  procedure PMPI_Group_size_f08
end interface
interface MPI_Group_translate_ranks
  subroutine MPI_Group_translate_ranks_f08(group1, n, ranks1, group2, &
      ranks2, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    integer, intent(in) :: n
    integer, intent(in) :: ranks1(*)
    type(MPI_Group), intent(in) :: group2
    integer, intent(inout) :: ranks2(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_translate_ranks_f08) :: PMPI_Group_translate_ranks_f08
interface PMPI_Group_translate_ranks
  procedure PMPI_Group_translate_ranks_f08
end interface
interface MPI_Group_union
  subroutine MPI_Group_union_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group), intent(inout) :: newgroup
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Group_union_f08) :: PMPI_Group_union_f08
interface PMPI_Group_union
  procedure PMPI_Group_union_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Iallgather
  subroutine MPI_Iallgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Iallgather_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgather_f08ts), bind(C, name="PMPI_Iallgather_f08ts") &
  :: PMPI_Iallgather_f08ts
interface PMPI_Iallgather
  procedure PMPI_Iallgather_f08ts
end interface
#else
interface MPI_Iallgather
  subroutine MPI_Iallgather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgather_f08) :: PMPI_Iallgather_f08
interface PMPI_Iallgather
  procedure PMPI_Iallgather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iallgather
  subroutine MPI_Iallgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Iallgather_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgather_c_f08ts), bind(C, name="PMPI_Iallgather_c_f08ts") &
  :: PMPI_Iallgather_c_f08ts
interface PMPI_Iallgather
  procedure PMPI_Iallgather_c_f08ts
end interface
#else
interface MPI_Iallgather
  subroutine MPI_Iallgather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgather_c_f08) :: PMPI_Iallgather_c_f08
interface PMPI_Iallgather
  procedure PMPI_Iallgather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iallgatherv
  subroutine MPI_Iallgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror) &
      bind(C, name="MPI_Iallgatherv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgatherv_f08ts), bind(C, name="PMPI_Iallgatherv_f08ts") &
  :: PMPI_Iallgatherv_f08ts
interface PMPI_Iallgatherv
  procedure PMPI_Iallgatherv_f08ts
end interface
#else
interface MPI_Iallgatherv
  subroutine MPI_Iallgatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgatherv_f08) :: PMPI_Iallgatherv_f08
interface PMPI_Iallgatherv
  procedure PMPI_Iallgatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iallgatherv
  subroutine MPI_Iallgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror) &
      bind(C, name="MPI_Iallgatherv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgatherv_c_f08ts), bind(C, name="PMPI_Iallgatherv_c_f08ts") &
  :: PMPI_Iallgatherv_c_f08ts
interface PMPI_Iallgatherv
  procedure PMPI_Iallgatherv_c_f08ts
end interface
#else
interface MPI_Iallgatherv
  subroutine MPI_Iallgatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallgatherv_c_f08) :: PMPI_Iallgatherv_c_f08
interface PMPI_Iallgatherv
  procedure PMPI_Iallgatherv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iallreduce
  subroutine MPI_Iallreduce_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iallreduce_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallreduce_f08ts), bind(C, name="PMPI_Iallreduce_f08ts") &
  :: PMPI_Iallreduce_f08ts
interface PMPI_Iallreduce
  procedure PMPI_Iallreduce_f08ts
end interface
#else
interface MPI_Iallreduce
  subroutine MPI_Iallreduce_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallreduce_f08) :: PMPI_Iallreduce_f08
interface PMPI_Iallreduce
  procedure PMPI_Iallreduce_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iallreduce
  subroutine MPI_Iallreduce_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iallreduce_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallreduce_c_f08ts), bind(C, name="PMPI_Iallreduce_c_f08ts") &
  :: PMPI_Iallreduce_c_f08ts
interface PMPI_Iallreduce
  procedure PMPI_Iallreduce_c_f08ts
end interface
#else
interface MPI_Iallreduce
  subroutine MPI_Iallreduce_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iallreduce_c_f08) :: PMPI_Iallreduce_c_f08
interface PMPI_Iallreduce
  procedure PMPI_Iallreduce_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoall
  subroutine MPI_Ialltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ialltoall_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoall_f08ts), bind(C, name="PMPI_Ialltoall_f08ts") &
  :: PMPI_Ialltoall_f08ts
interface PMPI_Ialltoall
  procedure PMPI_Ialltoall_f08ts
end interface
#else
interface MPI_Ialltoall
  subroutine MPI_Ialltoall_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoall_f08) :: PMPI_Ialltoall_f08
interface PMPI_Ialltoall
  procedure PMPI_Ialltoall_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoall
  subroutine MPI_Ialltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ialltoall_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoall_c_f08ts), bind(C, name="PMPI_Ialltoall_c_f08ts") &
  :: PMPI_Ialltoall_c_f08ts
interface PMPI_Ialltoall
  procedure PMPI_Ialltoall_c_f08ts
end interface
#else
interface MPI_Ialltoall
  subroutine MPI_Ialltoall_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoall_c_f08) :: PMPI_Ialltoall_c_f08
interface PMPI_Ialltoall
  procedure PMPI_Ialltoall_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoallv
  subroutine MPI_Ialltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror) &
      bind(C, name="MPI_Ialltoallv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallv_f08ts), bind(C, name="PMPI_Ialltoallv_f08ts") &
  :: PMPI_Ialltoallv_f08ts
interface PMPI_Ialltoallv
  procedure PMPI_Ialltoallv_f08ts
end interface
#else
interface MPI_Ialltoallv
  subroutine MPI_Ialltoallv_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallv_f08) :: PMPI_Ialltoallv_f08
interface PMPI_Ialltoallv
  procedure PMPI_Ialltoallv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoallv
  subroutine MPI_Ialltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror) &
      bind(C, name="MPI_Ialltoallv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallv_c_f08ts), bind(C, name="PMPI_Ialltoallv_c_f08ts") &
  :: PMPI_Ialltoallv_c_f08ts
interface PMPI_Ialltoallv
  procedure PMPI_Ialltoallv_c_f08ts
end interface
#else
interface MPI_Ialltoallv
  subroutine MPI_Ialltoallv_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallv_c_f08) :: PMPI_Ialltoallv_c_f08
interface PMPI_Ialltoallv
  procedure PMPI_Ialltoallv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoallw
  subroutine MPI_Ialltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror) &
      bind(C, name="MPI_Ialltoallw_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallw_f08ts), bind(C, name="PMPI_Ialltoallw_f08ts") &
  :: PMPI_Ialltoallw_f08ts
interface PMPI_Ialltoallw
  procedure PMPI_Ialltoallw_f08ts
end interface
#else
interface MPI_Ialltoallw
  subroutine MPI_Ialltoallw_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallw_f08) :: PMPI_Ialltoallw_f08
interface PMPI_Ialltoallw
  procedure PMPI_Ialltoallw_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ialltoallw
  subroutine MPI_Ialltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror) &
      bind(C, name="MPI_Ialltoallw_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallw_c_f08ts), bind(C, name="PMPI_Ialltoallw_c_f08ts") &
  :: PMPI_Ialltoallw_c_f08ts
interface PMPI_Ialltoallw
  procedure PMPI_Ialltoallw_c_f08ts
end interface
#else
interface MPI_Ialltoallw
  subroutine MPI_Ialltoallw_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ialltoallw_c_f08) :: PMPI_Ialltoallw_c_f08
interface PMPI_Ialltoallw
  procedure PMPI_Ialltoallw_c_f08
end interface
#endif
interface MPI_Ibarrier
  subroutine MPI_Ibarrier_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibarrier_f08) :: PMPI_Ibarrier_f08
interface PMPI_Ibarrier
  procedure PMPI_Ibarrier_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Ibcast
  subroutine MPI_Ibcast_f08ts(buffer, count, datatype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Ibcast_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibcast_f08ts), bind(C, name="PMPI_Ibcast_f08ts") &
  :: PMPI_Ibcast_f08ts
interface PMPI_Ibcast
  procedure PMPI_Ibcast_f08ts
end interface
#else
interface MPI_Ibcast
  subroutine MPI_Ibcast_f08(buffer, count, datatype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibcast_f08) :: PMPI_Ibcast_f08
interface PMPI_Ibcast
  procedure PMPI_Ibcast_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ibcast
  subroutine MPI_Ibcast_c_f08ts(buffer, count, datatype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Ibcast_c_f08ts")
    import
    type(*), asynchronous :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibcast_c_f08ts), bind(C, name="PMPI_Ibcast_c_f08ts") &
  :: PMPI_Ibcast_c_f08ts
interface PMPI_Ibcast
  procedure PMPI_Ibcast_c_f08ts
end interface
#else
interface MPI_Ibcast
  subroutine MPI_Ibcast_c_f08(buffer, count, datatype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibcast_c_f08) :: PMPI_Ibcast_c_f08
interface PMPI_Ibcast
  procedure PMPI_Ibcast_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ibsend
  subroutine MPI_Ibsend_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Ibsend_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibsend_f08ts), bind(C, name="PMPI_Ibsend_f08ts") &
  :: PMPI_Ibsend_f08ts
interface PMPI_Ibsend
  procedure PMPI_Ibsend_f08ts
end interface
#else
interface MPI_Ibsend
  subroutine MPI_Ibsend_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibsend_f08) :: PMPI_Ibsend_f08
interface PMPI_Ibsend
  procedure PMPI_Ibsend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ibsend
  subroutine MPI_Ibsend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Ibsend_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibsend_c_f08ts), bind(C, name="PMPI_Ibsend_c_f08ts") &
  :: PMPI_Ibsend_c_f08ts
interface PMPI_Ibsend
  procedure PMPI_Ibsend_c_f08ts
end interface
#else
interface MPI_Ibsend
  subroutine MPI_Ibsend_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ibsend_c_f08) :: PMPI_Ibsend_c_f08
interface PMPI_Ibsend
  procedure PMPI_Ibsend_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iexscan
  subroutine MPI_Iexscan_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iexscan_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iexscan_f08ts), bind(C, name="PMPI_Iexscan_f08ts") &
  :: PMPI_Iexscan_f08ts
interface PMPI_Iexscan
  procedure PMPI_Iexscan_f08ts
end interface
#else
interface MPI_Iexscan
  subroutine MPI_Iexscan_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iexscan_f08) :: PMPI_Iexscan_f08
interface PMPI_Iexscan
  procedure PMPI_Iexscan_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iexscan
  subroutine MPI_Iexscan_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iexscan_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iexscan_c_f08ts), bind(C, name="PMPI_Iexscan_c_f08ts") &
  :: PMPI_Iexscan_c_f08ts
interface PMPI_Iexscan
  procedure PMPI_Iexscan_c_f08ts
end interface
#else
interface MPI_Iexscan
  subroutine MPI_Iexscan_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iexscan_c_f08) :: PMPI_Iexscan_c_f08
interface PMPI_Iexscan
  procedure PMPI_Iexscan_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Igather
  subroutine MPI_Igather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror) &
      bind(C, name="MPI_Igather_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igather_f08ts), bind(C, name="PMPI_Igather_f08ts") &
  :: PMPI_Igather_f08ts
interface PMPI_Igather
  procedure PMPI_Igather_f08ts
end interface
#else
interface MPI_Igather
  subroutine MPI_Igather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igather_f08) :: PMPI_Igather_f08
interface PMPI_Igather
  procedure PMPI_Igather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Igather
  subroutine MPI_Igather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror) &
      bind(C, name="MPI_Igather_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igather_c_f08ts), bind(C, name="PMPI_Igather_c_f08ts") &
  :: PMPI_Igather_c_f08ts
interface PMPI_Igather
  procedure PMPI_Igather_c_f08ts
end interface
#else
interface MPI_Igather
  subroutine MPI_Igather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igather_c_f08) :: PMPI_Igather_c_f08
interface PMPI_Igather
  procedure PMPI_Igather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Igatherv
  subroutine MPI_Igatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Igatherv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igatherv_f08ts), bind(C, name="PMPI_Igatherv_f08ts") &
  :: PMPI_Igatherv_f08ts
interface PMPI_Igatherv
  procedure PMPI_Igatherv_f08ts
end interface
#else
interface MPI_Igatherv
  subroutine MPI_Igatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igatherv_f08) :: PMPI_Igatherv_f08
interface PMPI_Igatherv
  procedure PMPI_Igatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Igatherv
  subroutine MPI_Igatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Igatherv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igatherv_c_f08ts), bind(C, name="PMPI_Igatherv_c_f08ts") &
  :: PMPI_Igatherv_c_f08ts
interface PMPI_Igatherv
  procedure PMPI_Igatherv_c_f08ts
end interface
#else
interface MPI_Igatherv
  subroutine MPI_Igatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Igatherv_c_f08) :: PMPI_Igatherv_c_f08
interface PMPI_Igatherv
  procedure PMPI_Igatherv_c_f08
end interface
#endif
interface MPI_Improbe
  subroutine MPI_Improbe_f08(source, tag, comm, flag, &
      message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical, intent(inout) :: flag
    type(MPI_Message), intent(inout) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Improbe_f08) :: PMPI_Improbe_f08
interface PMPI_Improbe
  procedure PMPI_Improbe_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Imrecv
  subroutine MPI_Imrecv_f08ts(buf, count, datatype, message, &
      request, ierror) &
      bind(C, name="MPI_Imrecv_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Imrecv_f08ts), bind(C, name="PMPI_Imrecv_f08ts") &
  :: PMPI_Imrecv_f08ts
interface PMPI_Imrecv
  procedure PMPI_Imrecv_f08ts
end interface
#else
interface MPI_Imrecv
  subroutine MPI_Imrecv_f08(buf, count, datatype, message, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Imrecv_f08) :: PMPI_Imrecv_f08
interface PMPI_Imrecv
  procedure PMPI_Imrecv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Imrecv
  subroutine MPI_Imrecv_c_f08ts(buf, count, datatype, message, &
      request, ierror) &
      bind(C, name="MPI_Imrecv_c_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Imrecv_c_f08ts), bind(C, name="PMPI_Imrecv_c_f08ts") &
  :: PMPI_Imrecv_c_f08ts
interface PMPI_Imrecv
  procedure PMPI_Imrecv_c_f08ts
end interface
#else
interface MPI_Imrecv
  subroutine MPI_Imrecv_c_f08(buf, count, datatype, message, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Imrecv_c_f08) :: PMPI_Imrecv_c_f08
interface PMPI_Imrecv
  procedure PMPI_Imrecv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_allgather
  subroutine MPI_Ineighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ineighbor_allgather_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgather_f08ts), bind(C, name="PMPI_Ineighbor_allgather_f08ts") &
  :: PMPI_Ineighbor_allgather_f08ts
interface PMPI_Ineighbor_allgather
  procedure PMPI_Ineighbor_allgather_f08ts
end interface
#else
interface MPI_Ineighbor_allgather
  subroutine MPI_Ineighbor_allgather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgather_f08) :: PMPI_Ineighbor_allgather_f08
interface PMPI_Ineighbor_allgather
  procedure PMPI_Ineighbor_allgather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_allgather
  subroutine MPI_Ineighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ineighbor_allgather_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgather_c_f08ts), bind(C, name="PMPI_Ineighbor_allgather_c_f08ts") &
  :: PMPI_Ineighbor_allgather_c_f08ts
interface PMPI_Ineighbor_allgather
  procedure PMPI_Ineighbor_allgather_c_f08ts
end interface
#else
interface MPI_Ineighbor_allgather
  subroutine MPI_Ineighbor_allgather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgather_c_f08) :: PMPI_Ineighbor_allgather_c_f08
interface PMPI_Ineighbor_allgather
  procedure PMPI_Ineighbor_allgather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_allgatherv
  subroutine MPI_Ineighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror) &
      bind(C, name="MPI_Ineighbor_allgatherv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv_f08ts), bind(C, name="PMPI_Ineighbor_allgatherv_f08ts") &
  :: PMPI_Ineighbor_allgatherv_f08ts
interface PMPI_Ineighbor_allgatherv
  procedure PMPI_Ineighbor_allgatherv_f08ts
end interface
#else
interface MPI_Ineighbor_allgatherv
  subroutine MPI_Ineighbor_allgatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv_f08) :: PMPI_Ineighbor_allgatherv_f08
interface PMPI_Ineighbor_allgatherv
  procedure PMPI_Ineighbor_allgatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_allgatherv
  subroutine MPI_Ineighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror) &
      bind(C, name="MPI_Ineighbor_allgatherv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv_c_f08ts), bind(C, name="PMPI_Ineighbor_allgatherv_c_f08ts") &
  :: PMPI_Ineighbor_allgatherv_c_f08ts
interface PMPI_Ineighbor_allgatherv
  procedure PMPI_Ineighbor_allgatherv_c_f08ts
end interface
#else
interface MPI_Ineighbor_allgatherv
  subroutine MPI_Ineighbor_allgatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv_c_f08) :: PMPI_Ineighbor_allgatherv_c_f08
interface PMPI_Ineighbor_allgatherv
  procedure PMPI_Ineighbor_allgatherv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoall
  subroutine MPI_Ineighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ineighbor_alltoall_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoall_f08ts), bind(C, name="PMPI_Ineighbor_alltoall_f08ts") &
  :: PMPI_Ineighbor_alltoall_f08ts
interface PMPI_Ineighbor_alltoall
  procedure PMPI_Ineighbor_alltoall_f08ts
end interface
#else
interface MPI_Ineighbor_alltoall
  subroutine MPI_Ineighbor_alltoall_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoall_f08) :: PMPI_Ineighbor_alltoall_f08
interface PMPI_Ineighbor_alltoall
  procedure PMPI_Ineighbor_alltoall_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoall
  subroutine MPI_Ineighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror) &
      bind(C, name="MPI_Ineighbor_alltoall_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoall_c_f08ts), bind(C, name="PMPI_Ineighbor_alltoall_c_f08ts") &
  :: PMPI_Ineighbor_alltoall_c_f08ts
interface PMPI_Ineighbor_alltoall
  procedure PMPI_Ineighbor_alltoall_c_f08ts
end interface
#else
interface MPI_Ineighbor_alltoall
  subroutine MPI_Ineighbor_alltoall_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoall_c_f08) :: PMPI_Ineighbor_alltoall_c_f08
interface PMPI_Ineighbor_alltoall
  procedure PMPI_Ineighbor_alltoall_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoallv
  subroutine MPI_Ineighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror) &
      bind(C, name="MPI_Ineighbor_alltoallv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv_f08ts), bind(C, name="PMPI_Ineighbor_alltoallv_f08ts") &
  :: PMPI_Ineighbor_alltoallv_f08ts
interface PMPI_Ineighbor_alltoallv
  procedure PMPI_Ineighbor_alltoallv_f08ts
end interface
#else
interface MPI_Ineighbor_alltoallv
  subroutine MPI_Ineighbor_alltoallv_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv_f08) :: PMPI_Ineighbor_alltoallv_f08
interface PMPI_Ineighbor_alltoallv
  procedure PMPI_Ineighbor_alltoallv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoallv
  subroutine MPI_Ineighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror) &
      bind(C, name="MPI_Ineighbor_alltoallv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv_c_f08ts), bind(C, name="PMPI_Ineighbor_alltoallv_c_f08ts") &
  :: PMPI_Ineighbor_alltoallv_c_f08ts
interface PMPI_Ineighbor_alltoallv
  procedure PMPI_Ineighbor_alltoallv_c_f08ts
end interface
#else
interface MPI_Ineighbor_alltoallv
  subroutine MPI_Ineighbor_alltoallv_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv_c_f08) :: PMPI_Ineighbor_alltoallv_c_f08
interface PMPI_Ineighbor_alltoallv
  procedure PMPI_Ineighbor_alltoallv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoallw
  subroutine MPI_Ineighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror) &
      bind(C, name="MPI_Ineighbor_alltoallw_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw_f08ts), bind(C, name="PMPI_Ineighbor_alltoallw_f08ts") &
  :: PMPI_Ineighbor_alltoallw_f08ts
interface PMPI_Ineighbor_alltoallw
  procedure PMPI_Ineighbor_alltoallw_f08ts
end interface
#else
interface MPI_Ineighbor_alltoallw
  subroutine MPI_Ineighbor_alltoallw_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw_f08) :: PMPI_Ineighbor_alltoallw_f08
interface PMPI_Ineighbor_alltoallw
  procedure PMPI_Ineighbor_alltoallw_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ineighbor_alltoallw
  subroutine MPI_Ineighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror) &
      bind(C, name="MPI_Ineighbor_alltoallw_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw_c_f08ts), bind(C, name="PMPI_Ineighbor_alltoallw_c_f08ts") &
  :: PMPI_Ineighbor_alltoallw_c_f08ts
interface PMPI_Ineighbor_alltoallw
  procedure PMPI_Ineighbor_alltoallw_c_f08ts
end interface
#else
interface MPI_Ineighbor_alltoallw
  subroutine MPI_Ineighbor_alltoallw_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw_c_f08) :: PMPI_Ineighbor_alltoallw_c_f08
interface PMPI_Ineighbor_alltoallw
  procedure PMPI_Ineighbor_alltoallw_c_f08
end interface
#endif
interface MPI_Info_create
  subroutine MPI_Info_create_f08(info, ierror)
    import
    type(MPI_Info), intent(inout) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_create_f08) :: PMPI_Info_create_f08
interface PMPI_Info_create
  procedure PMPI_Info_create_f08
end interface
interface MPI_Info_create_env
  subroutine MPI_Info_create_env_f08(info, ierror)
    import
    type(MPI_Info), intent(inout) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_create_env_f08) :: PMPI_Info_create_env_f08
interface PMPI_Info_create_env
  procedure PMPI_Info_create_env_f08
end interface
interface MPI_Info_delete
  subroutine MPI_Info_delete_f08(info, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_delete_f08) :: PMPI_Info_delete_f08
interface PMPI_Info_delete
  procedure PMPI_Info_delete_f08
end interface
interface MPI_Info_dup
  subroutine MPI_Info_dup_f08(info, newinfo, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Info), intent(inout) :: newinfo
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_dup_f08) :: PMPI_Info_dup_f08
interface PMPI_Info_dup
  procedure PMPI_Info_dup_f08
end interface
interface MPI_Info_free
  subroutine MPI_Info_free_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_free_f08) :: PMPI_Info_free_f08
interface PMPI_Info_free
  procedure PMPI_Info_free_f08
end interface
interface MPI_Info_get
  subroutine MPI_Info_get_f08(info, key, valuelen, value, &
      flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(in) :: valuelen
    character(len=*), intent(inout) :: value
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_f08) :: PMPI_Info_get_f08
interface PMPI_Info_get
  procedure PMPI_Info_get_f08
end interface
interface MPI_Info_get_nkeys
  subroutine MPI_Info_get_nkeys_f08(info, nkeys, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, intent(inout) :: nkeys
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_nkeys_f08) :: PMPI_Info_get_nkeys_f08
interface PMPI_Info_get_nkeys
  procedure PMPI_Info_get_nkeys_f08
end interface
interface MPI_Info_get_nthkey
  subroutine MPI_Info_get_nthkey_f08(info, n, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    character(len=*), intent(inout) :: key
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_nthkey_f08) :: PMPI_Info_get_nthkey_f08
interface PMPI_Info_get_nthkey
  procedure PMPI_Info_get_nthkey_f08
end interface
interface MPI_Info_get_string
  subroutine MPI_Info_get_string_f08(info, key, buflen, value, &
      flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: buflen
    character(len=*), intent(inout) :: value
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_string_f08) :: PMPI_Info_get_string_f08
interface PMPI_Info_get_string
  procedure PMPI_Info_get_string_f08
end interface
interface MPI_Info_get_valuelen
  subroutine MPI_Info_get_valuelen_f08(info, key, valuelen, flag, &
      ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(inout) :: valuelen
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_get_valuelen_f08) :: PMPI_Info_get_valuelen_f08
interface PMPI_Info_get_valuelen
  procedure PMPI_Info_get_valuelen_f08
end interface
interface MPI_Info_set
  subroutine MPI_Info_set_f08(info, key, value, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    character(len=*), intent(in) :: value
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Info_set_f08) :: PMPI_Info_set_f08
interface PMPI_Info_set
  procedure PMPI_Info_set_f08
end interface
interface MPI_Init
  subroutine MPI_Init_f08(ierror) &
      bind(C, name="MPI_Init_f08")
    import
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Init_f08), bind(C, name="PMPI_Init_f08") &
  :: PMPI_Init_f08
interface PMPI_Init
  procedure PMPI_Init_f08
end interface
interface MPI_Init_thread
  subroutine MPI_Init_thread_f08(required, provided, ierror) &
      bind(C, name="MPI_Init_thread_f08")
    import
    integer, intent(in) :: required
    integer, intent(inout) :: provided
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Init_thread_f08), bind(C, name="PMPI_Init_thread_f08") &
  :: PMPI_Init_thread_f08
interface PMPI_Init_thread
  procedure PMPI_Init_thread_f08
end interface
interface MPI_Initialized
  subroutine MPI_Initialized_f08(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Initialized_f08) :: PMPI_Initialized_f08
interface PMPI_Initialized
  procedure PMPI_Initialized_f08
end interface
interface MPI_Intercomm_create
  subroutine MPI_Intercomm_create_f08(local_comm, local_leader, peer_comm, remote_leader, &
      tag, newintercomm, ierror)
    import
    type(MPI_Comm), intent(in) :: local_comm
    integer, intent(in) :: local_leader
    type(MPI_Comm), intent(in) :: peer_comm
    integer, intent(in) :: remote_leader
    integer, intent(in) :: tag
    type(MPI_Comm), intent(inout) :: newintercomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_create_f08) :: PMPI_Intercomm_create_f08
interface PMPI_Intercomm_create
  procedure PMPI_Intercomm_create_f08
end interface
interface MPI_Intercomm_create_from_groups
  subroutine MPI_Intercomm_create_from_groups_f08(local_group, local_leader, remote_group, remote_leader, &
      stringtag, info, errhandler, newintercomm, &
      ierror)
    import
    type(MPI_Group), intent(in) :: local_group
    integer, intent(in) :: local_leader
    type(MPI_Group), intent(in) :: remote_group
    integer, intent(in) :: remote_leader
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm), intent(inout) :: newintercomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_create_from_groups_f08) :: PMPI_Intercomm_create_from_groups_f08
interface PMPI_Intercomm_create_from_groups
  procedure PMPI_Intercomm_create_from_groups_f08
end interface
interface MPI_Intercomm_merge
  subroutine MPI_Intercomm_merge_f08(intercomm, high, newintracomm, ierror)
    import
    type(MPI_Comm), intent(in) :: intercomm
    logical, intent(in) :: high
    type(MPI_Comm), intent(inout) :: newintracomm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Intercomm_merge_f08) :: PMPI_Intercomm_merge_f08
interface PMPI_Intercomm_merge
  procedure PMPI_Intercomm_merge_f08
end interface
interface MPI_Iprobe
  subroutine MPI_Iprobe_f08(source, tag, comm, flag, &
      status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical, intent(inout) :: flag
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iprobe_f08) :: PMPI_Iprobe_f08
interface PMPI_Iprobe
  procedure PMPI_Iprobe_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Irecv
  subroutine MPI_Irecv_f08ts(buf, count, datatype, source, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Irecv_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irecv_f08ts), bind(C, name="PMPI_Irecv_f08ts") &
  :: PMPI_Irecv_f08ts
interface PMPI_Irecv
  procedure PMPI_Irecv_f08ts
end interface
#else
interface MPI_Irecv
  subroutine MPI_Irecv_f08(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irecv_f08) :: PMPI_Irecv_f08
interface PMPI_Irecv
  procedure PMPI_Irecv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Irecv
  subroutine MPI_Irecv_c_f08ts(buf, count, datatype, source, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Irecv_c_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irecv_c_f08ts), bind(C, name="PMPI_Irecv_c_f08ts") &
  :: PMPI_Irecv_c_f08ts
interface PMPI_Irecv
  procedure PMPI_Irecv_c_f08ts
end interface
#else
interface MPI_Irecv
  subroutine MPI_Irecv_c_f08(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irecv_c_f08) :: PMPI_Irecv_c_f08
interface PMPI_Irecv
  procedure PMPI_Irecv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce
  subroutine MPI_Ireduce_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, request, &
      ierror) &
      bind(C, name="MPI_Ireduce_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_f08ts), bind(C, name="PMPI_Ireduce_f08ts") &
  :: PMPI_Ireduce_f08ts
interface PMPI_Ireduce
  procedure PMPI_Ireduce_f08ts
end interface
#else
interface MPI_Ireduce
  subroutine MPI_Ireduce_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_f08) :: PMPI_Ireduce_f08
interface PMPI_Ireduce
  procedure PMPI_Ireduce_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce
  subroutine MPI_Ireduce_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, request, &
      ierror) &
      bind(C, name="MPI_Ireduce_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_c_f08ts), bind(C, name="PMPI_Ireduce_c_f08ts") &
  :: PMPI_Ireduce_c_f08ts
interface PMPI_Ireduce
  procedure PMPI_Ireduce_c_f08ts
end interface
#else
interface MPI_Ireduce
  subroutine MPI_Ireduce_c_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_c_f08) :: PMPI_Ireduce_c_f08
interface PMPI_Ireduce
  procedure PMPI_Ireduce_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce_scatter
  subroutine MPI_Ireduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Ireduce_scatter_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_f08ts), bind(C, name="PMPI_Ireduce_scatter_f08ts") &
  :: PMPI_Ireduce_scatter_f08ts
interface PMPI_Ireduce_scatter
  procedure PMPI_Ireduce_scatter_f08ts
end interface
#else
interface MPI_Ireduce_scatter
  subroutine MPI_Ireduce_scatter_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_f08) :: PMPI_Ireduce_scatter_f08
interface PMPI_Ireduce_scatter
  procedure PMPI_Ireduce_scatter_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce_scatter_block
  subroutine MPI_Ireduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Ireduce_scatter_block_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_block_f08ts), bind(C, name="PMPI_Ireduce_scatter_block_f08ts") &
  :: PMPI_Ireduce_scatter_block_f08ts
interface PMPI_Ireduce_scatter_block
  procedure PMPI_Ireduce_scatter_block_f08ts
end interface
#else
interface MPI_Ireduce_scatter_block
  subroutine MPI_Ireduce_scatter_block_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_block_f08) :: PMPI_Ireduce_scatter_block_f08
interface PMPI_Ireduce_scatter_block
  procedure PMPI_Ireduce_scatter_block_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce_scatter_block
  subroutine MPI_Ireduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Ireduce_scatter_block_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_block_c_f08ts), bind(C, name="PMPI_Ireduce_scatter_block_c_f08ts") &
  :: PMPI_Ireduce_scatter_block_c_f08ts
interface PMPI_Ireduce_scatter_block
  procedure PMPI_Ireduce_scatter_block_c_f08ts
end interface
#else
interface MPI_Ireduce_scatter_block
  subroutine MPI_Ireduce_scatter_block_c_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_block_c_f08) :: PMPI_Ireduce_scatter_block_c_f08
interface PMPI_Ireduce_scatter_block
  procedure PMPI_Ireduce_scatter_block_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ireduce_scatter
  subroutine MPI_Ireduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Ireduce_scatter_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_c_f08ts), bind(C, name="PMPI_Ireduce_scatter_c_f08ts") &
  :: PMPI_Ireduce_scatter_c_f08ts
interface PMPI_Ireduce_scatter
  procedure PMPI_Ireduce_scatter_c_f08ts
end interface
#else
interface MPI_Ireduce_scatter
  subroutine MPI_Ireduce_scatter_c_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ireduce_scatter_c_f08) :: PMPI_Ireduce_scatter_c_f08
interface PMPI_Ireduce_scatter
  procedure PMPI_Ireduce_scatter_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Irsend
  subroutine MPI_Irsend_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Irsend_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irsend_f08ts), bind(C, name="PMPI_Irsend_f08ts") &
  :: PMPI_Irsend_f08ts
interface PMPI_Irsend
  procedure PMPI_Irsend_f08ts
end interface
#else
interface MPI_Irsend
  subroutine MPI_Irsend_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irsend_f08) :: PMPI_Irsend_f08
interface PMPI_Irsend
  procedure PMPI_Irsend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Irsend
  subroutine MPI_Irsend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Irsend_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irsend_c_f08ts), bind(C, name="PMPI_Irsend_c_f08ts") &
  :: PMPI_Irsend_c_f08ts
interface PMPI_Irsend
  procedure PMPI_Irsend_c_f08ts
end interface
#else
interface MPI_Irsend
  subroutine MPI_Irsend_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Irsend_c_f08) :: PMPI_Irsend_c_f08
interface PMPI_Irsend
  procedure PMPI_Irsend_c_f08
end interface
#endif
interface MPI_Is_thread_main
  subroutine MPI_Is_thread_main_f08(flag, ierror)
    import
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Is_thread_main_f08) :: PMPI_Is_thread_main_f08
interface PMPI_Is_thread_main
  procedure PMPI_Is_thread_main_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Iscan
  subroutine MPI_Iscan_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iscan_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscan_f08ts), bind(C, name="PMPI_Iscan_f08ts") &
  :: PMPI_Iscan_f08ts
interface PMPI_Iscan
  procedure PMPI_Iscan_f08ts
end interface
#else
interface MPI_Iscan
  subroutine MPI_Iscan_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscan_f08) :: PMPI_Iscan_f08
interface PMPI_Iscan
  procedure PMPI_Iscan_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iscan
  subroutine MPI_Iscan_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror) &
      bind(C, name="MPI_Iscan_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscan_c_f08ts), bind(C, name="PMPI_Iscan_c_f08ts") &
  :: PMPI_Iscan_c_f08ts
interface PMPI_Iscan
  procedure PMPI_Iscan_c_f08ts
end interface
#else
interface MPI_Iscan
  subroutine MPI_Iscan_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscan_c_f08) :: PMPI_Iscan_c_f08
interface PMPI_Iscan
  procedure PMPI_Iscan_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iscatter
  subroutine MPI_Iscatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror) &
      bind(C, name="MPI_Iscatter_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatter_f08ts), bind(C, name="PMPI_Iscatter_f08ts") &
  :: PMPI_Iscatter_f08ts
interface PMPI_Iscatter
  procedure PMPI_Iscatter_f08ts
end interface
#else
interface MPI_Iscatter
  subroutine MPI_Iscatter_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatter_f08) :: PMPI_Iscatter_f08
interface PMPI_Iscatter
  procedure PMPI_Iscatter_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iscatter
  subroutine MPI_Iscatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror) &
      bind(C, name="MPI_Iscatter_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatter_c_f08ts), bind(C, name="PMPI_Iscatter_c_f08ts") &
  :: PMPI_Iscatter_c_f08ts
interface PMPI_Iscatter
  procedure PMPI_Iscatter_c_f08ts
end interface
#else
interface MPI_Iscatter
  subroutine MPI_Iscatter_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatter_c_f08) :: PMPI_Iscatter_c_f08
interface PMPI_Iscatter
  procedure PMPI_Iscatter_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iscatterv
  subroutine MPI_Iscatterv_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Iscatterv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatterv_f08ts), bind(C, name="PMPI_Iscatterv_f08ts") &
  :: PMPI_Iscatterv_f08ts
interface PMPI_Iscatterv
  procedure PMPI_Iscatterv_f08ts
end interface
#else
interface MPI_Iscatterv
  subroutine MPI_Iscatterv_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatterv_f08) :: PMPI_Iscatterv_f08
interface PMPI_Iscatterv
  procedure PMPI_Iscatterv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Iscatterv
  subroutine MPI_Iscatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, request, ierror) &
      bind(C, name="MPI_Iscatterv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatterv_c_f08ts), bind(C, name="PMPI_Iscatterv_c_f08ts") &
  :: PMPI_Iscatterv_c_f08ts
interface PMPI_Iscatterv
  procedure PMPI_Iscatterv_c_f08ts
end interface
#else
interface MPI_Iscatterv
  subroutine MPI_Iscatterv_c_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Iscatterv_c_f08) :: PMPI_Iscatterv_c_f08
interface PMPI_Iscatterv
  procedure PMPI_Iscatterv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isend
  subroutine MPI_Isend_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Isend_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isend_f08ts), bind(C, name="PMPI_Isend_f08ts") &
  :: PMPI_Isend_f08ts
interface PMPI_Isend
  procedure PMPI_Isend_f08ts
end interface
#else
interface MPI_Isend
  subroutine MPI_Isend_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isend_f08) :: PMPI_Isend_f08
interface PMPI_Isend
  procedure PMPI_Isend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isend
  subroutine MPI_Isend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Isend_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isend_c_f08ts), bind(C, name="PMPI_Isend_c_f08ts") &
  :: PMPI_Isend_c_f08ts
interface PMPI_Isend
  procedure PMPI_Isend_c_f08ts
end interface
#else
interface MPI_Isend
  subroutine MPI_Isend_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isend_c_f08) :: PMPI_Isend_c_f08
interface PMPI_Isend
  procedure PMPI_Isend_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isendrecv
  subroutine MPI_Isendrecv_f08ts(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, request, &
      ierror) &
      bind(C, name="MPI_Isendrecv_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_f08ts), bind(C, name="PMPI_Isendrecv_f08ts") &
  :: PMPI_Isendrecv_f08ts
interface PMPI_Isendrecv
  procedure PMPI_Isendrecv_f08ts
end interface
#else
interface MPI_Isendrecv
  subroutine MPI_Isendrecv_f08(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_f08) :: PMPI_Isendrecv_f08
interface PMPI_Isendrecv
  procedure PMPI_Isendrecv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isendrecv
  subroutine MPI_Isendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, request, &
      ierror) &
      bind(C, name="MPI_Isendrecv_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_c_f08ts), bind(C, name="PMPI_Isendrecv_c_f08ts") &
  :: PMPI_Isendrecv_c_f08ts
interface PMPI_Isendrecv
  procedure PMPI_Isendrecv_c_f08ts
end interface
#else
interface MPI_Isendrecv
  subroutine MPI_Isendrecv_c_f08(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_c_f08) :: PMPI_Isendrecv_c_f08
interface PMPI_Isendrecv
  procedure PMPI_Isendrecv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isendrecv_replace
  subroutine MPI_Isendrecv_replace_f08ts(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      request, ierror) &
      bind(C, name="MPI_Isendrecv_replace_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_replace_f08ts), bind(C, name="PMPI_Isendrecv_replace_f08ts") &
  :: PMPI_Isendrecv_replace_f08ts
interface PMPI_Isendrecv_replace
  procedure PMPI_Isendrecv_replace_f08ts
end interface
#else
interface MPI_Isendrecv_replace
  subroutine MPI_Isendrecv_replace_f08(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_replace_f08) :: PMPI_Isendrecv_replace_f08
interface PMPI_Isendrecv_replace
  procedure PMPI_Isendrecv_replace_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Isendrecv_replace
  subroutine MPI_Isendrecv_replace_c_f08ts(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      request, ierror) &
      bind(C, name="MPI_Isendrecv_replace_c_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_replace_c_f08ts), bind(C, name="PMPI_Isendrecv_replace_c_f08ts") &
  :: PMPI_Isendrecv_replace_c_f08ts
interface PMPI_Isendrecv_replace
  procedure PMPI_Isendrecv_replace_c_f08ts
end interface
#else
interface MPI_Isendrecv_replace
  subroutine MPI_Isendrecv_replace_c_f08(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Isendrecv_replace_c_f08) :: PMPI_Isendrecv_replace_c_f08
interface PMPI_Isendrecv_replace
  procedure PMPI_Isendrecv_replace_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Issend
  subroutine MPI_Issend_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Issend_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Issend_f08ts), bind(C, name="PMPI_Issend_f08ts") &
  :: PMPI_Issend_f08ts
interface PMPI_Issend
  procedure PMPI_Issend_f08ts
end interface
#else
interface MPI_Issend
  subroutine MPI_Issend_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Issend_f08) :: PMPI_Issend_f08
interface PMPI_Issend
  procedure PMPI_Issend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Issend
  subroutine MPI_Issend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Issend_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Issend_c_f08ts), bind(C, name="PMPI_Issend_c_f08ts") &
  :: PMPI_Issend_c_f08ts
interface PMPI_Issend
  procedure PMPI_Issend_c_f08ts
end interface
#else
interface MPI_Issend
  subroutine MPI_Issend_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Issend_c_f08) :: PMPI_Issend_c_f08
interface PMPI_Issend
  procedure PMPI_Issend_c_f08
end interface
#endif
interface MPI_Lookup_name
  subroutine MPI_Lookup_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(inout) :: port_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Lookup_name_f08) :: PMPI_Lookup_name_f08
interface PMPI_Lookup_name
  procedure PMPI_Lookup_name_f08
end interface
interface MPI_Mprobe
  subroutine MPI_Mprobe_f08(source, tag, comm, message, &
      status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Message), intent(inout) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mprobe_f08) :: PMPI_Mprobe_f08
interface PMPI_Mprobe
  procedure PMPI_Mprobe_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Mrecv
  subroutine MPI_Mrecv_f08ts(buf, count, datatype, message, &
      status, ierror) &
      bind(C, name="MPI_Mrecv_f08ts")
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mrecv_f08ts), bind(C, name="PMPI_Mrecv_f08ts") &
  :: PMPI_Mrecv_f08ts
interface PMPI_Mrecv
  procedure PMPI_Mrecv_f08ts
end interface
#else
interface MPI_Mrecv
  subroutine MPI_Mrecv_f08(buf, count, datatype, message, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mrecv_f08) :: PMPI_Mrecv_f08
interface PMPI_Mrecv
  procedure PMPI_Mrecv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Mrecv
  subroutine MPI_Mrecv_c_f08ts(buf, count, datatype, message, &
      status, ierror) &
      bind(C, name="MPI_Mrecv_c_f08ts")
    import
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mrecv_c_f08ts), bind(C, name="PMPI_Mrecv_c_f08ts") &
  :: PMPI_Mrecv_c_f08ts
interface PMPI_Mrecv
  procedure PMPI_Mrecv_c_f08ts
end interface
#else
interface MPI_Mrecv
  subroutine MPI_Mrecv_c_f08(buf, count, datatype, message, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Mrecv_c_f08) :: PMPI_Mrecv_c_f08
interface PMPI_Mrecv
  procedure PMPI_Mrecv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgather
  subroutine MPI_Neighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Neighbor_allgather_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_f08ts), bind(C, name="PMPI_Neighbor_allgather_f08ts") &
  :: PMPI_Neighbor_allgather_f08ts
interface PMPI_Neighbor_allgather
  procedure PMPI_Neighbor_allgather_f08ts
end interface
#else
interface MPI_Neighbor_allgather
  subroutine MPI_Neighbor_allgather_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_f08) :: PMPI_Neighbor_allgather_f08
interface PMPI_Neighbor_allgather
  procedure PMPI_Neighbor_allgather_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgather
  subroutine MPI_Neighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Neighbor_allgather_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_c_f08ts), bind(C, name="PMPI_Neighbor_allgather_c_f08ts") &
  :: PMPI_Neighbor_allgather_c_f08ts
interface PMPI_Neighbor_allgather
  procedure PMPI_Neighbor_allgather_c_f08ts
end interface
#else
interface MPI_Neighbor_allgather
  subroutine MPI_Neighbor_allgather_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_c_f08) :: PMPI_Neighbor_allgather_c_f08
interface PMPI_Neighbor_allgather
  procedure PMPI_Neighbor_allgather_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgather_init
  subroutine MPI_Neighbor_allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Neighbor_allgather_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_init_f08ts), bind(C, name="PMPI_Neighbor_allgather_init_f08ts") &
  :: PMPI_Neighbor_allgather_init_f08ts
interface PMPI_Neighbor_allgather_init
  procedure PMPI_Neighbor_allgather_init_f08ts
end interface
#else
interface MPI_Neighbor_allgather_init
  subroutine MPI_Neighbor_allgather_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_init_f08) :: PMPI_Neighbor_allgather_init_f08
interface PMPI_Neighbor_allgather_init
  procedure PMPI_Neighbor_allgather_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgather_init
  subroutine MPI_Neighbor_allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Neighbor_allgather_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_init_c_f08ts), bind(C, name="PMPI_Neighbor_allgather_init_c_f08ts") &
  :: PMPI_Neighbor_allgather_init_c_f08ts
interface PMPI_Neighbor_allgather_init
  procedure PMPI_Neighbor_allgather_init_c_f08ts
end interface
#else
interface MPI_Neighbor_allgather_init
  subroutine MPI_Neighbor_allgather_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgather_init_c_f08) :: PMPI_Neighbor_allgather_init_c_f08
interface PMPI_Neighbor_allgather_init
  procedure PMPI_Neighbor_allgather_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgatherv
  subroutine MPI_Neighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror) &
      bind(C, name="MPI_Neighbor_allgatherv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_f08ts), bind(C, name="PMPI_Neighbor_allgatherv_f08ts") &
  :: PMPI_Neighbor_allgatherv_f08ts
interface PMPI_Neighbor_allgatherv
  procedure PMPI_Neighbor_allgatherv_f08ts
end interface
#else
interface MPI_Neighbor_allgatherv
  subroutine MPI_Neighbor_allgatherv_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_f08) :: PMPI_Neighbor_allgatherv_f08
interface PMPI_Neighbor_allgatherv
  procedure PMPI_Neighbor_allgatherv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgatherv
  subroutine MPI_Neighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror) &
      bind(C, name="MPI_Neighbor_allgatherv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_c_f08ts), bind(C, name="PMPI_Neighbor_allgatherv_c_f08ts") &
  :: PMPI_Neighbor_allgatherv_c_f08ts
interface PMPI_Neighbor_allgatherv
  procedure PMPI_Neighbor_allgatherv_c_f08ts
end interface
#else
interface MPI_Neighbor_allgatherv
  subroutine MPI_Neighbor_allgatherv_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_c_f08) :: PMPI_Neighbor_allgatherv_c_f08
interface PMPI_Neighbor_allgatherv
  procedure PMPI_Neighbor_allgatherv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgatherv_init
  subroutine MPI_Neighbor_allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Neighbor_allgatherv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init_f08ts), bind(C, name="PMPI_Neighbor_allgatherv_init_f08ts") &
  :: PMPI_Neighbor_allgatherv_init_f08ts
interface PMPI_Neighbor_allgatherv_init
  procedure PMPI_Neighbor_allgatherv_init_f08ts
end interface
#else
interface MPI_Neighbor_allgatherv_init
  subroutine MPI_Neighbor_allgatherv_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init_f08) :: PMPI_Neighbor_allgatherv_init_f08
interface PMPI_Neighbor_allgatherv_init
  procedure PMPI_Neighbor_allgatherv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_allgatherv_init
  subroutine MPI_Neighbor_allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Neighbor_allgatherv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init_c_f08ts), bind(C, name="PMPI_Neighbor_allgatherv_init_c_f08ts") &
  :: PMPI_Neighbor_allgatherv_init_c_f08ts
interface PMPI_Neighbor_allgatherv_init
  procedure PMPI_Neighbor_allgatherv_init_c_f08ts
end interface
#else
interface MPI_Neighbor_allgatherv_init
  subroutine MPI_Neighbor_allgatherv_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcounts, displs, recvtype, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init_c_f08) :: PMPI_Neighbor_allgatherv_init_c_f08
interface PMPI_Neighbor_allgatherv_init
  procedure PMPI_Neighbor_allgatherv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoall
  subroutine MPI_Neighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoall_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_f08ts), bind(C, name="PMPI_Neighbor_alltoall_f08ts") &
  :: PMPI_Neighbor_alltoall_f08ts
interface PMPI_Neighbor_alltoall
  procedure PMPI_Neighbor_alltoall_f08ts
end interface
#else
interface MPI_Neighbor_alltoall
  subroutine MPI_Neighbor_alltoall_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_f08) :: PMPI_Neighbor_alltoall_f08
interface PMPI_Neighbor_alltoall
  procedure PMPI_Neighbor_alltoall_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoall
  subroutine MPI_Neighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoall_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_c_f08ts), bind(C, name="PMPI_Neighbor_alltoall_c_f08ts") &
  :: PMPI_Neighbor_alltoall_c_f08ts
interface PMPI_Neighbor_alltoall
  procedure PMPI_Neighbor_alltoall_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoall
  subroutine MPI_Neighbor_alltoall_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_c_f08) :: PMPI_Neighbor_alltoall_c_f08
interface PMPI_Neighbor_alltoall
  procedure PMPI_Neighbor_alltoall_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoall_init
  subroutine MPI_Neighbor_alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Neighbor_alltoall_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init_f08ts), bind(C, name="PMPI_Neighbor_alltoall_init_f08ts") &
  :: PMPI_Neighbor_alltoall_init_f08ts
interface PMPI_Neighbor_alltoall_init
  procedure PMPI_Neighbor_alltoall_init_f08ts
end interface
#else
interface MPI_Neighbor_alltoall_init
  subroutine MPI_Neighbor_alltoall_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init_f08) :: PMPI_Neighbor_alltoall_init_f08
interface PMPI_Neighbor_alltoall_init
  procedure PMPI_Neighbor_alltoall_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoall_init
  subroutine MPI_Neighbor_alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Neighbor_alltoall_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init_c_f08ts), bind(C, name="PMPI_Neighbor_alltoall_init_c_f08ts") &
  :: PMPI_Neighbor_alltoall_init_c_f08ts
interface PMPI_Neighbor_alltoall_init
  procedure PMPI_Neighbor_alltoall_init_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoall_init
  subroutine MPI_Neighbor_alltoall_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init_c_f08) :: PMPI_Neighbor_alltoall_init_c_f08
interface PMPI_Neighbor_alltoall_init
  procedure PMPI_Neighbor_alltoall_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallv
  subroutine MPI_Neighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoallv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_f08ts), bind(C, name="PMPI_Neighbor_alltoallv_f08ts") &
  :: PMPI_Neighbor_alltoallv_f08ts
interface PMPI_Neighbor_alltoallv
  procedure PMPI_Neighbor_alltoallv_f08ts
end interface
#else
interface MPI_Neighbor_alltoallv
  subroutine MPI_Neighbor_alltoallv_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_f08) :: PMPI_Neighbor_alltoallv_f08
interface PMPI_Neighbor_alltoallv
  procedure PMPI_Neighbor_alltoallv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallv
  subroutine MPI_Neighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoallv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_c_f08ts), bind(C, name="PMPI_Neighbor_alltoallv_c_f08ts") &
  :: PMPI_Neighbor_alltoallv_c_f08ts
interface PMPI_Neighbor_alltoallv
  procedure PMPI_Neighbor_alltoallv_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoallv
  subroutine MPI_Neighbor_alltoallv_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_c_f08) :: PMPI_Neighbor_alltoallv_c_f08
interface PMPI_Neighbor_alltoallv
  procedure PMPI_Neighbor_alltoallv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallv_init
  subroutine MPI_Neighbor_alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Neighbor_alltoallv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init_f08ts), bind(C, name="PMPI_Neighbor_alltoallv_init_f08ts") &
  :: PMPI_Neighbor_alltoallv_init_f08ts
interface PMPI_Neighbor_alltoallv_init
  procedure PMPI_Neighbor_alltoallv_init_f08ts
end interface
#else
interface MPI_Neighbor_alltoallv_init
  subroutine MPI_Neighbor_alltoallv_init_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init_f08) :: PMPI_Neighbor_alltoallv_init_f08
interface PMPI_Neighbor_alltoallv_init
  procedure PMPI_Neighbor_alltoallv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallv_init
  subroutine MPI_Neighbor_alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Neighbor_alltoallv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init_c_f08ts), bind(C, name="PMPI_Neighbor_alltoallv_init_c_f08ts") &
  :: PMPI_Neighbor_alltoallv_init_c_f08ts
interface PMPI_Neighbor_alltoallv_init
  procedure PMPI_Neighbor_alltoallv_init_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoallv_init
  subroutine MPI_Neighbor_alltoallv_init_c_f08(sendbuf, sendcounts, sdispls, sendtype, &
      recvbuf, recvcounts, rdispls, recvtype, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init_c_f08) :: PMPI_Neighbor_alltoallv_init_c_f08
interface PMPI_Neighbor_alltoallv_init
  procedure PMPI_Neighbor_alltoallv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallw
  subroutine MPI_Neighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoallw_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_f08ts), bind(C, name="PMPI_Neighbor_alltoallw_f08ts") &
  :: PMPI_Neighbor_alltoallw_f08ts
interface PMPI_Neighbor_alltoallw
  procedure PMPI_Neighbor_alltoallw_f08ts
end interface
#else
interface MPI_Neighbor_alltoallw
  subroutine MPI_Neighbor_alltoallw_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_f08) :: PMPI_Neighbor_alltoallw_f08
interface PMPI_Neighbor_alltoallw
  procedure PMPI_Neighbor_alltoallw_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallw
  subroutine MPI_Neighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror) &
      bind(C, name="MPI_Neighbor_alltoallw_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_c_f08ts), bind(C, name="PMPI_Neighbor_alltoallw_c_f08ts") &
  :: PMPI_Neighbor_alltoallw_c_f08ts
interface PMPI_Neighbor_alltoallw
  procedure PMPI_Neighbor_alltoallw_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoallw
  subroutine MPI_Neighbor_alltoallw_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_c_f08) :: PMPI_Neighbor_alltoallw_c_f08
interface PMPI_Neighbor_alltoallw
  procedure PMPI_Neighbor_alltoallw_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallw_init
  subroutine MPI_Neighbor_alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Neighbor_alltoallw_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init_f08ts), bind(C, name="PMPI_Neighbor_alltoallw_init_f08ts") &
  :: PMPI_Neighbor_alltoallw_init_f08ts
interface PMPI_Neighbor_alltoallw_init
  procedure PMPI_Neighbor_alltoallw_init_f08ts
end interface
#else
interface MPI_Neighbor_alltoallw_init
  subroutine MPI_Neighbor_alltoallw_init_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init_f08) :: PMPI_Neighbor_alltoallw_init_f08
interface PMPI_Neighbor_alltoallw_init
  procedure PMPI_Neighbor_alltoallw_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Neighbor_alltoallw_init
  subroutine MPI_Neighbor_alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Neighbor_alltoallw_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init_c_f08ts), bind(C, name="PMPI_Neighbor_alltoallw_init_c_f08ts") &
  :: PMPI_Neighbor_alltoallw_init_c_f08ts
interface PMPI_Neighbor_alltoallw_init
  procedure PMPI_Neighbor_alltoallw_init_c_f08ts
end interface
#else
interface MPI_Neighbor_alltoallw_init
  subroutine MPI_Neighbor_alltoallw_init_c_f08(sendbuf, sendcounts, sdispls, sendtypes, &
      recvbuf, recvcounts, rdispls, recvtypes, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init_c_f08) :: PMPI_Neighbor_alltoallw_init_c_f08
interface PMPI_Neighbor_alltoallw_init
  procedure PMPI_Neighbor_alltoallw_init_c_f08
end interface
#endif
interface MPI_Op_commutative
  subroutine MPI_Op_commutative_f08(op, commute, ierror)
    import
    type(MPI_Op), intent(in) :: op
    logical, intent(inout) :: commute
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_commutative_f08) :: PMPI_Op_commutative_f08
interface PMPI_Op_commutative
  procedure PMPI_Op_commutative_f08
end interface
interface MPI_Op_create
  subroutine MPI_Op_create_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op), intent(inout) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_create_f08) :: PMPI_Op_create_f08
interface PMPI_Op_create
  procedure PMPI_Op_create_f08
end interface
interface MPI_Op_create_c
  subroutine MPI_Op_create_c_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function_c) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op), intent(inout) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_create_c_f08) :: PMPI_Op_create_c_f08
interface PMPI_Op_create_c
  procedure PMPI_Op_create_c_f08
end interface
interface MPI_Op_free
  subroutine MPI_Op_free_f08(op, ierror)
    import
    type(MPI_Op) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Op_free_f08) :: PMPI_Op_free_f08
interface PMPI_Op_free
  procedure PMPI_Op_free_f08
end interface
interface MPI_Open_port
  subroutine MPI_Open_port_f08(info, port_name, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(inout) :: port_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Open_port_f08) :: PMPI_Open_port_f08
interface PMPI_Open_port
  procedure PMPI_Open_port_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Pack
  subroutine MPI_Pack_f08ts(inbuf, incount, datatype, outbuf, &
      outsize, position, comm, ierror) &
      bind(C, name="MPI_Pack_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer, intent(in) :: outsize
    integer :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_f08ts), bind(C, name="PMPI_Pack_f08ts") &
  :: PMPI_Pack_f08ts
interface PMPI_Pack
  procedure PMPI_Pack_f08ts
end interface
#else
interface MPI_Pack
  subroutine MPI_Pack_f08(inbuf, incount, datatype, outbuf, &
      outsize, position, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outsize
    integer :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_f08) :: PMPI_Pack_f08
interface PMPI_Pack
  procedure PMPI_Pack_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Pack
  subroutine MPI_Pack_c_f08ts(inbuf, incount, datatype, outbuf, &
      outsize, position, comm, ierror) &
      bind(C, name="MPI_Pack_c_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: outsize
    integer(MPI_COUNT_KIND) :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_c_f08ts), bind(C, name="PMPI_Pack_c_f08ts") &
  :: PMPI_Pack_c_f08ts
interface PMPI_Pack
  procedure PMPI_Pack_c_f08ts
end interface
#else
interface MPI_Pack
  subroutine MPI_Pack_c_f08(inbuf, incount, datatype, outbuf, &
      outsize, position, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: outsize
    integer(MPI_COUNT_KIND) :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_c_f08) :: PMPI_Pack_c_f08
interface PMPI_Pack
  procedure PMPI_Pack_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Pack_external
  subroutine MPI_Pack_external_f08ts(datarep, inbuf, incount, datatype, &
      outbuf, outsize, position, ierror) &
      bind(C, name="MPI_Pack_external_f08ts")
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(MPI_ADDRESS_KIND), intent(in) :: outsize
    integer(MPI_ADDRESS_KIND) :: position
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_f08ts), bind(C, name="PMPI_Pack_external_f08ts") &
  :: PMPI_Pack_external_f08ts
interface PMPI_Pack_external
  procedure PMPI_Pack_external_f08ts
end interface
#else
interface MPI_Pack_external
  subroutine MPI_Pack_external_f08(datarep, inbuf, incount, datatype, &
      outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: outsize
    integer(MPI_ADDRESS_KIND) :: position
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_f08) :: PMPI_Pack_external_f08
interface PMPI_Pack_external
  procedure PMPI_Pack_external_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Pack_external
  subroutine MPI_Pack_external_c_f08ts(datarep, inbuf, incount, datatype, &
      outbuf, outsize, position, ierror) &
      bind(C, name="MPI_Pack_external_c_f08ts")
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: outsize
    integer(MPI_COUNT_KIND) :: position
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_c_f08ts), bind(C, name="PMPI_Pack_external_c_f08ts") &
  :: PMPI_Pack_external_c_f08ts
interface PMPI_Pack_external
  procedure PMPI_Pack_external_c_f08ts
end interface
#else
interface MPI_Pack_external
  subroutine MPI_Pack_external_c_f08(datarep, inbuf, incount, datatype, &
      outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: outsize
    integer(MPI_COUNT_KIND) :: position
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_c_f08) :: PMPI_Pack_external_c_f08
interface PMPI_Pack_external
  procedure PMPI_Pack_external_c_f08
end interface
#endif
interface MPI_Pack_external_size
  subroutine MPI_Pack_external_size_f08(datarep, incount, datatype, size, &
      ierror)
    import
    character(len=*), intent(in) :: datarep
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_size_f08) :: PMPI_Pack_external_size_f08
interface PMPI_Pack_external_size
  procedure PMPI_Pack_external_size_f08
end interface
interface MPI_Pack_external_size
  subroutine MPI_Pack_external_size_c_f08(datarep, incount, datatype, size, &
      ierror)
    import
    character(len=*), intent(in) :: datarep
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_external_size_c_f08) :: PMPI_Pack_external_size_c_f08
interface PMPI_Pack_external_size
  procedure PMPI_Pack_external_size_c_f08
end interface
interface MPI_Pack_size
  subroutine MPI_Pack_size_f08(incount, datatype, comm, size, &
      ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_size_f08) :: PMPI_Pack_size_f08
interface PMPI_Pack_size
  procedure PMPI_Pack_size_f08
end interface
interface MPI_Pack_size
  subroutine MPI_Pack_size_c_f08(incount, datatype, comm, size, &
      ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pack_size_c_f08) :: PMPI_Pack_size_c_f08
interface PMPI_Pack_size
  procedure PMPI_Pack_size_c_f08
end interface
interface MPI_Parrived
  subroutine MPI_Parrived_f08(request, partition, flag, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, intent(in) :: partition
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Parrived_f08) :: PMPI_Parrived_f08
interface PMPI_Parrived
  procedure PMPI_Parrived_f08
end interface
interface MPI_Pcontrol
  subroutine MPI_Pcontrol_f08(level)
    import
    integer, intent(in) :: level
  end subroutine
end interface
procedure(MPI_Pcontrol_f08) :: PMPI_Pcontrol_f08
interface PMPI_Pcontrol
  procedure PMPI_Pcontrol_f08
end interface
interface MPI_Pready
  subroutine MPI_Pready_f08(partition, request, ierror)
    import
    integer, intent(in) :: partition
    type(MPI_Request), intent(in) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready_f08) :: PMPI_Pready_f08
interface PMPI_Pready
  procedure PMPI_Pready_f08
end interface
interface MPI_Pready_list
  subroutine MPI_Pready_list_f08(length, array_of_partitions, request, ierror)
    import
    integer, intent(in) :: length
    integer, intent(in) :: array_of_partitions(*)
    type(MPI_Request), intent(in) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready_list_f08) :: PMPI_Pready_list_f08
interface PMPI_Pready_list
  procedure PMPI_Pready_list_f08
end interface
interface MPI_Pready_range
  subroutine MPI_Pready_range_f08(partition_low, partition_high, request, ierror)
    import
    integer, intent(in) :: partition_low
    integer, intent(in) :: partition_high
    type(MPI_Request), intent(in) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Pready_range_f08) :: PMPI_Pready_range_f08
interface PMPI_Pready_range
  procedure PMPI_Pready_range_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Precv_init
  subroutine MPI_Precv_init_f08ts(buf, partitions, count, datatype, &
      source, tag, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Precv_init_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Precv_init_f08ts), bind(C, name="PMPI_Precv_init_f08ts") &
  :: PMPI_Precv_init_f08ts
interface PMPI_Precv_init
  procedure PMPI_Precv_init_f08ts
end interface
#else
interface MPI_Precv_init
  subroutine MPI_Precv_init_f08(buf, partitions, count, datatype, &
      source, tag, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Precv_init_f08) :: PMPI_Precv_init_f08
interface PMPI_Precv_init
  procedure PMPI_Precv_init_f08
end interface
#endif
interface MPI_Probe
  subroutine MPI_Probe_f08(source, tag, comm, status, &
      ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Probe_f08) :: PMPI_Probe_f08
interface PMPI_Probe
  procedure PMPI_Probe_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Psend_init
  subroutine MPI_Psend_init_f08ts(buf, partitions, count, datatype, &
      dest, tag, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Psend_init_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Psend_init_f08ts), bind(C, name="PMPI_Psend_init_f08ts") &
  :: PMPI_Psend_init_f08ts
interface PMPI_Psend_init
  procedure PMPI_Psend_init_f08ts
end interface
#else
interface MPI_Psend_init
  subroutine MPI_Psend_init_f08(buf, partitions, count, datatype, &
      dest, tag, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: partitions
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Psend_init_f08) :: PMPI_Psend_init_f08
interface PMPI_Psend_init
  procedure PMPI_Psend_init_f08
end interface
#endif
interface MPI_Publish_name
  subroutine MPI_Publish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Publish_name_f08) :: PMPI_Publish_name_f08
interface PMPI_Publish_name
  procedure PMPI_Publish_name_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Put
  subroutine MPI_Put_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror) &
      bind(C, name="MPI_Put_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Put_f08ts), bind(C, name="PMPI_Put_f08ts") &
  :: PMPI_Put_f08ts
interface PMPI_Put
  procedure PMPI_Put_f08ts
end interface
#else
interface MPI_Put
  subroutine MPI_Put_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Put_f08) :: PMPI_Put_f08
interface PMPI_Put
  procedure PMPI_Put_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Put
  subroutine MPI_Put_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror) &
      bind(C, name="MPI_Put_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Put_c_f08ts), bind(C, name="PMPI_Put_c_f08ts") &
  :: PMPI_Put_c_f08ts
interface PMPI_Put
  procedure PMPI_Put_c_f08ts
end interface
#else
interface MPI_Put
  subroutine MPI_Put_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Put_c_f08) :: PMPI_Put_c_f08
interface PMPI_Put
  procedure PMPI_Put_c_f08
end interface
#endif
interface MPI_Query_thread
  subroutine MPI_Query_thread_f08(provided, ierror)
    import
    integer, intent(inout) :: provided
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Query_thread_f08) :: PMPI_Query_thread_f08
interface PMPI_Query_thread
  procedure PMPI_Query_thread_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Raccumulate
  subroutine MPI_Raccumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, request, ierror) &
      bind(C, name="MPI_Raccumulate_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Raccumulate_f08ts), bind(C, name="PMPI_Raccumulate_f08ts") &
  :: PMPI_Raccumulate_f08ts
interface PMPI_Raccumulate
  procedure PMPI_Raccumulate_f08ts
end interface
#else
interface MPI_Raccumulate
  subroutine MPI_Raccumulate_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Raccumulate_f08) :: PMPI_Raccumulate_f08
interface PMPI_Raccumulate
  procedure PMPI_Raccumulate_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Raccumulate
  subroutine MPI_Raccumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, request, ierror) &
      bind(C, name="MPI_Raccumulate_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Raccumulate_c_f08ts), bind(C, name="PMPI_Raccumulate_c_f08ts") &
  :: PMPI_Raccumulate_c_f08ts
interface PMPI_Raccumulate
  procedure PMPI_Raccumulate_c_f08ts
end interface
#else
interface MPI_Raccumulate
  subroutine MPI_Raccumulate_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, op, &
      win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Raccumulate_c_f08) :: PMPI_Raccumulate_c_f08
interface PMPI_Raccumulate
  procedure PMPI_Raccumulate_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Recv
  subroutine MPI_Recv_f08ts(buf, count, datatype, source, &
      tag, comm, status, ierror) &
      bind(C, name="MPI_Recv_f08ts")
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_f08ts), bind(C, name="PMPI_Recv_f08ts") &
  :: PMPI_Recv_f08ts
interface PMPI_Recv
  procedure PMPI_Recv_f08ts
end interface
#else
interface MPI_Recv
  subroutine MPI_Recv_f08(buf, count, datatype, source, &
      tag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_f08) :: PMPI_Recv_f08
interface PMPI_Recv
  procedure PMPI_Recv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Recv
  subroutine MPI_Recv_c_f08ts(buf, count, datatype, source, &
      tag, comm, status, ierror) &
      bind(C, name="MPI_Recv_c_f08ts")
    import
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_c_f08ts), bind(C, name="PMPI_Recv_c_f08ts") &
  :: PMPI_Recv_c_f08ts
interface PMPI_Recv
  procedure PMPI_Recv_c_f08ts
end interface
#else
interface MPI_Recv
  subroutine MPI_Recv_c_f08(buf, count, datatype, source, &
      tag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_c_f08) :: PMPI_Recv_c_f08
interface PMPI_Recv
  procedure PMPI_Recv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Recv_init
  subroutine MPI_Recv_init_f08ts(buf, count, datatype, source, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Recv_init_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_init_f08ts), bind(C, name="PMPI_Recv_init_f08ts") &
  :: PMPI_Recv_init_f08ts
interface PMPI_Recv_init
  procedure PMPI_Recv_init_f08ts
end interface
#else
interface MPI_Recv_init
  subroutine MPI_Recv_init_f08(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_init_f08) :: PMPI_Recv_init_f08
interface PMPI_Recv_init
  procedure PMPI_Recv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Recv_init
  subroutine MPI_Recv_init_c_f08ts(buf, count, datatype, source, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Recv_init_c_f08ts")
    import
    type(*), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_init_c_f08ts), bind(C, name="PMPI_Recv_init_c_f08ts") &
  :: PMPI_Recv_init_c_f08ts
interface PMPI_Recv_init
  procedure PMPI_Recv_init_c_f08ts
end interface
#else
interface MPI_Recv_init
  subroutine MPI_Recv_init_c_f08(buf, count, datatype, source, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Recv_init_c_f08) :: PMPI_Recv_init_c_f08
interface PMPI_Recv_init
  procedure PMPI_Recv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce
  subroutine MPI_Reduce_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, ierror) &
      bind(C, name="MPI_Reduce_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_f08ts), bind(C, name="PMPI_Reduce_f08ts") &
  :: PMPI_Reduce_f08ts
interface PMPI_Reduce
  procedure PMPI_Reduce_f08ts
end interface
#else
interface MPI_Reduce
  subroutine MPI_Reduce_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_f08) :: PMPI_Reduce_f08
interface PMPI_Reduce
  procedure PMPI_Reduce_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce
  subroutine MPI_Reduce_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, ierror) &
      bind(C, name="MPI_Reduce_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_c_f08ts), bind(C, name="PMPI_Reduce_c_f08ts") &
  :: PMPI_Reduce_c_f08ts
interface PMPI_Reduce
  procedure PMPI_Reduce_c_f08ts
end interface
#else
interface MPI_Reduce
  subroutine MPI_Reduce_c_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_c_f08) :: PMPI_Reduce_c_f08
interface PMPI_Reduce
  procedure PMPI_Reduce_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_init
  subroutine MPI_Reduce_init_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Reduce_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_init_f08ts), bind(C, name="PMPI_Reduce_init_f08ts") &
  :: PMPI_Reduce_init_f08ts
interface PMPI_Reduce_init
  procedure PMPI_Reduce_init_f08ts
end interface
#else
interface MPI_Reduce_init
  subroutine MPI_Reduce_init_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_init_f08) :: PMPI_Reduce_init_f08
interface PMPI_Reduce_init
  procedure PMPI_Reduce_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_init
  subroutine MPI_Reduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, root, comm, info, &
      request, ierror) &
      bind(C, name="MPI_Reduce_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_init_c_f08ts), bind(C, name="PMPI_Reduce_init_c_f08ts") &
  :: PMPI_Reduce_init_c_f08ts
interface PMPI_Reduce_init
  procedure PMPI_Reduce_init_c_f08ts
end interface
#else
interface MPI_Reduce_init
  subroutine MPI_Reduce_init_c_f08(sendbuf, recvbuf, count, datatype, &
      op, root, comm, info, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_init_c_f08) :: PMPI_Reduce_init_c_f08
interface PMPI_Reduce_init
  procedure PMPI_Reduce_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_local
  subroutine MPI_Reduce_local_f08ts(inbuf, inoutbuf, count, datatype, &
      op, ierror) &
      bind(C, name="MPI_Reduce_local_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_local_f08ts), bind(C, name="PMPI_Reduce_local_f08ts") &
  :: PMPI_Reduce_local_f08ts
interface PMPI_Reduce_local
  procedure PMPI_Reduce_local_f08ts
end interface
#else
interface MPI_Reduce_local
  subroutine MPI_Reduce_local_f08(inbuf, inoutbuf, count, datatype, &
      op, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DIR$ IGNORE_TKR inoutbuf
    integer :: inoutbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_local_f08) :: PMPI_Reduce_local_f08
interface PMPI_Reduce_local
  procedure PMPI_Reduce_local_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_local
  subroutine MPI_Reduce_local_c_f08ts(inbuf, inoutbuf, count, datatype, &
      op, ierror) &
      bind(C, name="MPI_Reduce_local_c_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_local_c_f08ts), bind(C, name="PMPI_Reduce_local_c_f08ts") &
  :: PMPI_Reduce_local_c_f08ts
interface PMPI_Reduce_local
  procedure PMPI_Reduce_local_c_f08ts
end interface
#else
interface MPI_Reduce_local
  subroutine MPI_Reduce_local_c_f08(inbuf, inoutbuf, count, datatype, &
      op, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    !DIR$ IGNORE_TKR inoutbuf
    integer :: inoutbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_local_c_f08) :: PMPI_Reduce_local_c_f08
interface PMPI_Reduce_local
  procedure PMPI_Reduce_local_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter
  subroutine MPI_Reduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Reduce_scatter_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_f08ts), bind(C, name="PMPI_Reduce_scatter_f08ts") &
  :: PMPI_Reduce_scatter_f08ts
interface PMPI_Reduce_scatter
  procedure PMPI_Reduce_scatter_f08ts
end interface
#else
interface MPI_Reduce_scatter
  subroutine MPI_Reduce_scatter_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_f08) :: PMPI_Reduce_scatter_f08
interface PMPI_Reduce_scatter
  procedure PMPI_Reduce_scatter_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_block
  subroutine MPI_Reduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Reduce_scatter_block_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_f08ts), bind(C, name="PMPI_Reduce_scatter_block_f08ts") &
  :: PMPI_Reduce_scatter_block_f08ts
interface PMPI_Reduce_scatter_block
  procedure PMPI_Reduce_scatter_block_f08ts
end interface
#else
interface MPI_Reduce_scatter_block
  subroutine MPI_Reduce_scatter_block_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_f08) :: PMPI_Reduce_scatter_block_f08
interface PMPI_Reduce_scatter_block
  procedure PMPI_Reduce_scatter_block_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_block
  subroutine MPI_Reduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Reduce_scatter_block_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_c_f08ts), bind(C, name="PMPI_Reduce_scatter_block_c_f08ts") &
  :: PMPI_Reduce_scatter_block_c_f08ts
interface PMPI_Reduce_scatter_block
  procedure PMPI_Reduce_scatter_block_c_f08ts
end interface
#else
interface MPI_Reduce_scatter_block
  subroutine MPI_Reduce_scatter_block_c_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_c_f08) :: PMPI_Reduce_scatter_block_c_f08
interface PMPI_Reduce_scatter_block
  procedure PMPI_Reduce_scatter_block_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_block_init
  subroutine MPI_Reduce_scatter_block_init_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Reduce_scatter_block_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init_f08ts), bind(C, name="PMPI_Reduce_scatter_block_init_f08ts") &
  :: PMPI_Reduce_scatter_block_init_f08ts
interface PMPI_Reduce_scatter_block_init
  procedure PMPI_Reduce_scatter_block_init_f08ts
end interface
#else
interface MPI_Reduce_scatter_block_init
  subroutine MPI_Reduce_scatter_block_init_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init_f08) :: PMPI_Reduce_scatter_block_init_f08
interface PMPI_Reduce_scatter_block_init
  procedure PMPI_Reduce_scatter_block_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_block_init
  subroutine MPI_Reduce_scatter_block_init_c_f08ts(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Reduce_scatter_block_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init_c_f08ts), bind(C, name="PMPI_Reduce_scatter_block_init_c_f08ts") &
  :: PMPI_Reduce_scatter_block_init_c_f08ts
interface PMPI_Reduce_scatter_block_init
  procedure PMPI_Reduce_scatter_block_init_c_f08ts
end interface
#else
interface MPI_Reduce_scatter_block_init
  subroutine MPI_Reduce_scatter_block_init_c_f08(sendbuf, recvbuf, recvcount, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init_c_f08) :: PMPI_Reduce_scatter_block_init_c_f08
interface PMPI_Reduce_scatter_block_init
  procedure PMPI_Reduce_scatter_block_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter
  subroutine MPI_Reduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Reduce_scatter_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_c_f08ts), bind(C, name="PMPI_Reduce_scatter_c_f08ts") &
  :: PMPI_Reduce_scatter_c_f08ts
interface PMPI_Reduce_scatter
  procedure PMPI_Reduce_scatter_c_f08ts
end interface
#else
interface MPI_Reduce_scatter
  subroutine MPI_Reduce_scatter_c_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_c_f08) :: PMPI_Reduce_scatter_c_f08
interface PMPI_Reduce_scatter
  procedure PMPI_Reduce_scatter_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_init
  subroutine MPI_Reduce_scatter_init_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Reduce_scatter_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_init_f08ts), bind(C, name="PMPI_Reduce_scatter_init_f08ts") &
  :: PMPI_Reduce_scatter_init_f08ts
interface PMPI_Reduce_scatter_init
  procedure PMPI_Reduce_scatter_init_f08ts
end interface
#else
interface MPI_Reduce_scatter_init
  subroutine MPI_Reduce_scatter_init_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_init_f08) :: PMPI_Reduce_scatter_init_f08
interface PMPI_Reduce_scatter_init
  procedure PMPI_Reduce_scatter_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Reduce_scatter_init
  subroutine MPI_Reduce_scatter_init_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Reduce_scatter_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_init_c_f08ts), bind(C, name="PMPI_Reduce_scatter_init_c_f08ts") &
  :: PMPI_Reduce_scatter_init_c_f08ts
interface PMPI_Reduce_scatter_init
  procedure PMPI_Reduce_scatter_init_c_f08ts
end interface
#else
interface MPI_Reduce_scatter_init
  subroutine MPI_Reduce_scatter_init_c_f08(sendbuf, recvbuf, recvcounts, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Reduce_scatter_init_c_f08) :: PMPI_Reduce_scatter_init_c_f08
interface PMPI_Reduce_scatter_init
  procedure PMPI_Reduce_scatter_init_c_f08
end interface
#endif
interface MPI_Register_datarep
  subroutine MPI_Register_datarep_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, &
      extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Register_datarep_f08) :: PMPI_Register_datarep_f08
interface PMPI_Register_datarep
  procedure PMPI_Register_datarep_f08
end interface
interface MPI_Register_datarep_c
  subroutine MPI_Register_datarep_c_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, &
      extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function_c) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function_c) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Register_datarep_c_f08) :: PMPI_Register_datarep_c_f08
interface PMPI_Register_datarep_c
  procedure PMPI_Register_datarep_c_f08
end interface
interface MPI_Remove_error_class
  subroutine MPI_Remove_error_class_f08(errorclass, ierror)
    import
    integer, intent(in) :: errorclass
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_class_f08) :: PMPI_Remove_error_class_f08
interface PMPI_Remove_error_class
  procedure PMPI_Remove_error_class_f08
end interface
interface MPI_Remove_error_code
  subroutine MPI_Remove_error_code_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_code_f08) :: PMPI_Remove_error_code_f08
interface PMPI_Remove_error_code
  procedure PMPI_Remove_error_code_f08
end interface
interface MPI_Remove_error_string
  subroutine MPI_Remove_error_string_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Remove_error_string_f08) :: PMPI_Remove_error_string_f08
interface PMPI_Remove_error_string
  procedure PMPI_Remove_error_string_f08
end interface
interface MPI_Request_free
  subroutine MPI_Request_free_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_free_f08) :: PMPI_Request_free_f08
interface PMPI_Request_free
  procedure PMPI_Request_free_f08
end interface
interface MPI_Request_get_status
  subroutine MPI_Request_get_status_f08(request, flag, status, ierror)
    import
    type(MPI_Request), intent(in) :: request
    logical, intent(inout) :: flag
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_f08) :: PMPI_Request_get_status_f08
interface PMPI_Request_get_status
  procedure PMPI_Request_get_status_f08
end interface
interface MPI_Request_get_status_all
  subroutine MPI_Request_get_status_all_f08(count, array_of_requests, flag, array_of_statuses, &
      ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    logical, intent(inout) :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_all_f08) :: PMPI_Request_get_status_all_f08
interface PMPI_Request_get_status_all
  procedure PMPI_Request_get_status_all_f08
end interface
interface MPI_Request_get_status_any
  subroutine MPI_Request_get_status_any_f08(count, array_of_requests, index, flag, &
      status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer, intent(inout) :: index
    logical, intent(inout) :: flag
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_any_f08) :: PMPI_Request_get_status_any_f08
interface PMPI_Request_get_status_any
  procedure PMPI_Request_get_status_any_f08
end interface
interface MPI_Request_get_status_some
  subroutine MPI_Request_get_status_some_f08(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Request_get_status_some_f08) :: PMPI_Request_get_status_some_f08
interface PMPI_Request_get_status_some
  procedure PMPI_Request_get_status_some_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Rget
  subroutine MPI_Rget_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror) &
      bind(C, name="MPI_Rget_f08ts")
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_f08ts), bind(C, name="PMPI_Rget_f08ts") &
  :: PMPI_Rget_f08ts
interface PMPI_Rget
  procedure PMPI_Rget_f08ts
end interface
#else
interface MPI_Rget
  subroutine MPI_Rget_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_f08) :: PMPI_Rget_f08
interface PMPI_Rget
  procedure PMPI_Rget_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rget_accumulate
  subroutine MPI_Rget_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      request, ierror) &
      bind(C, name="MPI_Rget_accumulate_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_accumulate_f08ts), bind(C, name="PMPI_Rget_accumulate_f08ts") &
  :: PMPI_Rget_accumulate_f08ts
interface PMPI_Rget_accumulate
  procedure PMPI_Rget_accumulate_f08ts
end interface
#else
interface MPI_Rget_accumulate
  subroutine MPI_Rget_accumulate_f08(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_accumulate_f08) :: PMPI_Rget_accumulate_f08
interface PMPI_Rget_accumulate
  procedure PMPI_Rget_accumulate_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rget_accumulate
  subroutine MPI_Rget_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      request, ierror) &
      bind(C, name="MPI_Rget_accumulate_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_accumulate_c_f08ts), bind(C, name="PMPI_Rget_accumulate_c_f08ts") &
  :: PMPI_Rget_accumulate_c_f08ts
interface PMPI_Rget_accumulate
  procedure PMPI_Rget_accumulate_c_f08ts
end interface
#else
interface MPI_Rget_accumulate
  subroutine MPI_Rget_accumulate_c_f08(origin_addr, origin_count, origin_datatype, result_addr, &
      result_count, result_datatype, target_rank, target_disp, &
      target_count, target_datatype, op, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    !DIR$ IGNORE_TKR result_addr
    integer, asynchronous :: result_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_accumulate_c_f08) :: PMPI_Rget_accumulate_c_f08
interface PMPI_Rget_accumulate
  procedure PMPI_Rget_accumulate_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rget
  subroutine MPI_Rget_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror) &
      bind(C, name="MPI_Rget_c_f08ts")
    import
    type(*), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_c_f08ts), bind(C, name="PMPI_Rget_c_f08ts") &
  :: PMPI_Rget_c_f08ts
interface PMPI_Rget
  procedure PMPI_Rget_c_f08ts
end interface
#else
interface MPI_Rget
  subroutine MPI_Rget_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rget_c_f08) :: PMPI_Rget_c_f08
interface PMPI_Rget
  procedure PMPI_Rget_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rput
  subroutine MPI_Rput_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror) &
      bind(C, name="MPI_Rput_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rput_f08ts), bind(C, name="PMPI_Rput_f08ts") &
  :: PMPI_Rput_f08ts
interface PMPI_Rput
  procedure PMPI_Rput_f08ts
end interface
#else
interface MPI_Rput
  subroutine MPI_Rput_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rput_f08) :: PMPI_Rput_f08
interface PMPI_Rput
  procedure PMPI_Rput_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rput
  subroutine MPI_Rput_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror) &
      bind(C, name="MPI_Rput_c_f08ts")
    import
    type(*), intent(in), asynchronous :: origin_addr(..)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rput_c_f08ts), bind(C, name="PMPI_Rput_c_f08ts") &
  :: PMPI_Rput_c_f08ts
interface PMPI_Rput
  procedure PMPI_Rput_c_f08ts
end interface
#else
interface MPI_Rput
  subroutine MPI_Rput_c_f08(origin_addr, origin_count, origin_datatype, target_rank, &
      target_disp, target_count, target_datatype, win, &
      request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    !DIR$ IGNORE_TKR origin_addr
    integer, intent(in), asynchronous :: origin_addr(*)
    integer(MPI_COUNT_KIND), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(MPI_ADDRESS_KIND), intent(in) :: target_disp
    integer(MPI_COUNT_KIND), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rput_c_f08) :: PMPI_Rput_c_f08
interface PMPI_Rput
  procedure PMPI_Rput_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rsend
  subroutine MPI_Rsend_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Rsend_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_f08ts), bind(C, name="PMPI_Rsend_f08ts") &
  :: PMPI_Rsend_f08ts
interface PMPI_Rsend
  procedure PMPI_Rsend_f08ts
end interface
#else
interface MPI_Rsend
  subroutine MPI_Rsend_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_f08) :: PMPI_Rsend_f08
interface PMPI_Rsend
  procedure PMPI_Rsend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rsend
  subroutine MPI_Rsend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Rsend_c_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_c_f08ts), bind(C, name="PMPI_Rsend_c_f08ts") &
  :: PMPI_Rsend_c_f08ts
interface PMPI_Rsend
  procedure PMPI_Rsend_c_f08ts
end interface
#else
interface MPI_Rsend
  subroutine MPI_Rsend_c_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_c_f08) :: PMPI_Rsend_c_f08
interface PMPI_Rsend
  procedure PMPI_Rsend_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rsend_init
  subroutine MPI_Rsend_init_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Rsend_init_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_init_f08ts), bind(C, name="PMPI_Rsend_init_f08ts") &
  :: PMPI_Rsend_init_f08ts
interface PMPI_Rsend_init
  procedure PMPI_Rsend_init_f08ts
end interface
#else
interface MPI_Rsend_init
  subroutine MPI_Rsend_init_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_init_f08) :: PMPI_Rsend_init_f08
interface PMPI_Rsend_init
  procedure PMPI_Rsend_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Rsend_init
  subroutine MPI_Rsend_init_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Rsend_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_init_c_f08ts), bind(C, name="PMPI_Rsend_init_c_f08ts") &
  :: PMPI_Rsend_init_c_f08ts
interface PMPI_Rsend_init
  procedure PMPI_Rsend_init_c_f08ts
end interface
#else
interface MPI_Rsend_init
  subroutine MPI_Rsend_init_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Rsend_init_c_f08) :: PMPI_Rsend_init_c_f08
interface PMPI_Rsend_init
  procedure PMPI_Rsend_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scan
  subroutine MPI_Scan_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Scan_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_f08ts), bind(C, name="PMPI_Scan_f08ts") &
  :: PMPI_Scan_f08ts
interface PMPI_Scan
  procedure PMPI_Scan_f08ts
end interface
#else
interface MPI_Scan
  subroutine MPI_Scan_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_f08) :: PMPI_Scan_f08
interface PMPI_Scan
  procedure PMPI_Scan_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scan
  subroutine MPI_Scan_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror) &
      bind(C, name="MPI_Scan_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_c_f08ts), bind(C, name="PMPI_Scan_c_f08ts") &
  :: PMPI_Scan_c_f08ts
interface PMPI_Scan
  procedure PMPI_Scan_c_f08ts
end interface
#else
interface MPI_Scan
  subroutine MPI_Scan_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_c_f08) :: PMPI_Scan_c_f08
interface PMPI_Scan
  procedure PMPI_Scan_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scan_init
  subroutine MPI_Scan_init_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Scan_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_init_f08ts), bind(C, name="PMPI_Scan_init_f08ts") &
  :: PMPI_Scan_init_f08ts
interface PMPI_Scan_init
  procedure PMPI_Scan_init_f08ts
end interface
#else
interface MPI_Scan_init
  subroutine MPI_Scan_init_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_init_f08) :: PMPI_Scan_init_f08
interface PMPI_Scan_init
  procedure PMPI_Scan_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scan_init
  subroutine MPI_Scan_init_c_f08ts(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror) &
      bind(C, name="MPI_Scan_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_init_c_f08ts), bind(C, name="PMPI_Scan_init_c_f08ts") &
  :: PMPI_Scan_init_c_f08ts
interface PMPI_Scan_init
  procedure PMPI_Scan_init_c_f08ts
end interface
#else
interface MPI_Scan_init
  subroutine MPI_Scan_init_c_f08(sendbuf, recvbuf, count, datatype, &
      op, comm, info, request, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scan_init_c_f08) :: PMPI_Scan_init_c_f08
interface PMPI_Scan_init
  procedure PMPI_Scan_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatter
  subroutine MPI_Scatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror) &
      bind(C, name="MPI_Scatter_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_f08ts), bind(C, name="PMPI_Scatter_f08ts") &
  :: PMPI_Scatter_f08ts
interface PMPI_Scatter
  procedure PMPI_Scatter_f08ts
end interface
#else
interface MPI_Scatter
  subroutine MPI_Scatter_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_f08) :: PMPI_Scatter_f08
interface PMPI_Scatter
  procedure PMPI_Scatter_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatter
  subroutine MPI_Scatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror) &
      bind(C, name="MPI_Scatter_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_c_f08ts), bind(C, name="PMPI_Scatter_c_f08ts") &
  :: PMPI_Scatter_c_f08ts
interface PMPI_Scatter
  procedure PMPI_Scatter_c_f08ts
end interface
#else
interface MPI_Scatter
  subroutine MPI_Scatter_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_c_f08) :: PMPI_Scatter_c_f08
interface PMPI_Scatter
  procedure PMPI_Scatter_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatter_init
  subroutine MPI_Scatter_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Scatter_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_init_f08ts), bind(C, name="PMPI_Scatter_init_f08ts") &
  :: PMPI_Scatter_init_f08ts
interface PMPI_Scatter_init
  procedure PMPI_Scatter_init_f08ts
end interface
#else
interface MPI_Scatter_init
  subroutine MPI_Scatter_init_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_init_f08) :: PMPI_Scatter_init_f08
interface PMPI_Scatter_init
  procedure PMPI_Scatter_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatter_init
  subroutine MPI_Scatter_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror) &
      bind(C, name="MPI_Scatter_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_init_c_f08ts), bind(C, name="PMPI_Scatter_init_c_f08ts") &
  :: PMPI_Scatter_init_c_f08ts
interface PMPI_Scatter_init
  procedure PMPI_Scatter_init_c_f08ts
end interface
#else
interface MPI_Scatter_init
  subroutine MPI_Scatter_init_c_f08(sendbuf, sendcount, sendtype, recvbuf, &
      recvcount, recvtype, root, comm, &
      info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatter_init_c_f08) :: PMPI_Scatter_init_c_f08
interface PMPI_Scatter_init
  procedure PMPI_Scatter_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatterv
  subroutine MPI_Scatterv_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, ierror) &
      bind(C, name="MPI_Scatterv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_f08ts), bind(C, name="PMPI_Scatterv_f08ts") &
  :: PMPI_Scatterv_f08ts
interface PMPI_Scatterv
  procedure PMPI_Scatterv_f08ts
end interface
#else
interface MPI_Scatterv
  subroutine MPI_Scatterv_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_f08) :: PMPI_Scatterv_f08
interface PMPI_Scatterv
  procedure PMPI_Scatterv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatterv
  subroutine MPI_Scatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, ierror) &
      bind(C, name="MPI_Scatterv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_c_f08ts), bind(C, name="PMPI_Scatterv_c_f08ts") &
  :: PMPI_Scatterv_c_f08ts
interface PMPI_Scatterv
  procedure PMPI_Scatterv_c_f08ts
end interface
#else
interface MPI_Scatterv
  subroutine MPI_Scatterv_c_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_c_f08) :: PMPI_Scatterv_c_f08
interface PMPI_Scatterv
  procedure PMPI_Scatterv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatterv_init
  subroutine MPI_Scatterv_init_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Scatterv_init_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_init_f08ts), bind(C, name="PMPI_Scatterv_init_f08ts") &
  :: PMPI_Scatterv_init_f08ts
interface PMPI_Scatterv_init
  procedure PMPI_Scatterv_init_f08ts
end interface
#else
interface MPI_Scatterv_init
  subroutine MPI_Scatterv_init_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_init_f08) :: PMPI_Scatterv_init_f08
interface PMPI_Scatterv_init
  procedure PMPI_Scatterv_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Scatterv_init
  subroutine MPI_Scatterv_init_c_f08ts(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, info, request, ierror) &
      bind(C, name="MPI_Scatterv_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_init_c_f08ts), bind(C, name="PMPI_Scatterv_init_c_f08ts") &
  :: PMPI_Scatterv_init_c_f08ts
interface PMPI_Scatterv_init
  procedure PMPI_Scatterv_init_c_f08ts
end interface
#else
interface MPI_Scatterv_init
  subroutine MPI_Scatterv_init_c_f08(sendbuf, sendcounts, displs, sendtype, &
      recvbuf, recvcount, recvtype, root, &
      comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in), asynchronous :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcounts(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer, asynchronous :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Scatterv_init_c_f08) :: PMPI_Scatterv_init_c_f08
interface PMPI_Scatterv_init
  procedure PMPI_Scatterv_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Send
  subroutine MPI_Send_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Send_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_f08ts), bind(C, name="PMPI_Send_f08ts") &
  :: PMPI_Send_f08ts
interface PMPI_Send
  procedure PMPI_Send_f08ts
end interface
#else
interface MPI_Send
  subroutine MPI_Send_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_f08) :: PMPI_Send_f08
interface PMPI_Send
  procedure PMPI_Send_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Send
  subroutine MPI_Send_c_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Send_c_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_c_f08ts), bind(C, name="PMPI_Send_c_f08ts") &
  :: PMPI_Send_c_f08ts
interface PMPI_Send
  procedure PMPI_Send_c_f08ts
end interface
#else
interface MPI_Send
  subroutine MPI_Send_c_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_c_f08) :: PMPI_Send_c_f08
interface PMPI_Send
  procedure PMPI_Send_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Send_init
  subroutine MPI_Send_init_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Send_init_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_init_f08ts), bind(C, name="PMPI_Send_init_f08ts") &
  :: PMPI_Send_init_f08ts
interface PMPI_Send_init
  procedure PMPI_Send_init_f08ts
end interface
#else
interface MPI_Send_init
  subroutine MPI_Send_init_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_init_f08) :: PMPI_Send_init_f08
interface PMPI_Send_init
  procedure PMPI_Send_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Send_init
  subroutine MPI_Send_init_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Send_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_init_c_f08ts), bind(C, name="PMPI_Send_init_c_f08ts") &
  :: PMPI_Send_init_c_f08ts
interface PMPI_Send_init
  procedure PMPI_Send_init_c_f08ts
end interface
#else
interface MPI_Send_init
  subroutine MPI_Send_init_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Send_init_c_f08) :: PMPI_Send_init_c_f08
interface PMPI_Send_init
  procedure PMPI_Send_init_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Sendrecv
  subroutine MPI_Sendrecv_f08ts(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, status, &
      ierror) &
      bind(C, name="MPI_Sendrecv_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_f08ts), bind(C, name="PMPI_Sendrecv_f08ts") &
  :: PMPI_Sendrecv_f08ts
interface PMPI_Sendrecv
  procedure PMPI_Sendrecv_f08ts
end interface
#else
interface MPI_Sendrecv
  subroutine MPI_Sendrecv_f08(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, status, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_f08) :: PMPI_Sendrecv_f08
interface PMPI_Sendrecv
  procedure PMPI_Sendrecv_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Sendrecv
  subroutine MPI_Sendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, status, &
      ierror) &
      bind(C, name="MPI_Sendrecv_c_f08ts")
    import
    type(*), intent(in) :: sendbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_c_f08ts), bind(C, name="PMPI_Sendrecv_c_f08ts") &
  :: PMPI_Sendrecv_c_f08ts
interface PMPI_Sendrecv
  procedure PMPI_Sendrecv_c_f08ts
end interface
#else
interface MPI_Sendrecv
  subroutine MPI_Sendrecv_c_f08(sendbuf, sendcount, sendtype, dest, &
      sendtag, recvbuf, recvcount, recvtype, &
      source, recvtag, comm, status, &
      ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    !DIR$ IGNORE_TKR sendbuf
    integer, intent(in) :: sendbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    !DIR$ IGNORE_TKR recvbuf
    integer :: recvbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_c_f08) :: PMPI_Sendrecv_c_f08
interface PMPI_Sendrecv
  procedure PMPI_Sendrecv_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Sendrecv_replace
  subroutine MPI_Sendrecv_replace_f08ts(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      status, ierror) &
      bind(C, name="MPI_Sendrecv_replace_f08ts")
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_replace_f08ts), bind(C, name="PMPI_Sendrecv_replace_f08ts") &
  :: PMPI_Sendrecv_replace_f08ts
interface PMPI_Sendrecv_replace
  procedure PMPI_Sendrecv_replace_f08ts
end interface
#else
interface MPI_Sendrecv_replace
  subroutine MPI_Sendrecv_replace_f08(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_replace_f08) :: PMPI_Sendrecv_replace_f08
interface PMPI_Sendrecv_replace
  procedure PMPI_Sendrecv_replace_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Sendrecv_replace
  subroutine MPI_Sendrecv_replace_c_f08ts(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      status, ierror) &
      bind(C, name="MPI_Sendrecv_replace_c_f08ts")
    import
    type(*) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_replace_c_f08ts), bind(C, name="PMPI_Sendrecv_replace_c_f08ts") &
  :: PMPI_Sendrecv_replace_c_f08ts
interface PMPI_Sendrecv_replace
  procedure PMPI_Sendrecv_replace_c_f08ts
end interface
#else
interface MPI_Sendrecv_replace
  subroutine MPI_Sendrecv_replace_c_f08(buf, count, datatype, dest, &
      sendtag, source, recvtag, comm, &
      status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Sendrecv_replace_c_f08) :: PMPI_Sendrecv_replace_c_f08
interface PMPI_Sendrecv_replace
  procedure PMPI_Sendrecv_replace_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Session_attach_buffer
  subroutine MPI_Session_attach_buffer_f08ts(session, buffer, size, ierror) &
      bind(C, name="MPI_Session_attach_buffer_f08ts")
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_attach_buffer_f08ts), bind(C, name="PMPI_Session_attach_buffer_f08ts") &
  :: PMPI_Session_attach_buffer_f08ts
interface PMPI_Session_attach_buffer
  procedure PMPI_Session_attach_buffer_f08ts
end interface
#else
interface MPI_Session_attach_buffer
  subroutine MPI_Session_attach_buffer_f08(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer, intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_attach_buffer_f08) :: PMPI_Session_attach_buffer_f08
interface PMPI_Session_attach_buffer
  procedure PMPI_Session_attach_buffer_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Session_attach_buffer
  subroutine MPI_Session_attach_buffer_c_f08ts(session, buffer, size, ierror) &
      bind(C, name="MPI_Session_attach_buffer_c_f08ts")
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_attach_buffer_c_f08ts), bind(C, name="PMPI_Session_attach_buffer_c_f08ts") &
  :: PMPI_Session_attach_buffer_c_f08ts
interface PMPI_Session_attach_buffer
  procedure PMPI_Session_attach_buffer_c_f08ts
end interface
#else
interface MPI_Session_attach_buffer
  subroutine MPI_Session_attach_buffer_c_f08(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    !DIR$ IGNORE_TKR buffer
    integer, asynchronous :: buffer(*)
    integer(MPI_COUNT_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_attach_buffer_c_f08) :: PMPI_Session_attach_buffer_c_f08
interface PMPI_Session_attach_buffer
  procedure PMPI_Session_attach_buffer_c_f08
end interface
#endif
interface MPI_Session_call_errhandler
  subroutine MPI_Session_call_errhandler_f08(session, errorcode, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_call_errhandler_f08) :: PMPI_Session_call_errhandler_f08
interface PMPI_Session_call_errhandler
  procedure PMPI_Session_call_errhandler_f08
end interface
interface MPI_Session_create_errhandler
  subroutine MPI_Session_create_errhandler_f08(session_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Session_errhandler_function) :: session_errhandler_fn
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_create_errhandler_f08) :: PMPI_Session_create_errhandler_f08
interface PMPI_Session_create_errhandler
  procedure PMPI_Session_create_errhandler_f08
end interface
interface MPI_Session_detach_buffer
  subroutine MPI_Session_detach_buffer_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr), intent(inout) :: buffer_addr
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_detach_buffer_f08) :: PMPI_Session_detach_buffer_f08
interface PMPI_Session_detach_buffer
  procedure PMPI_Session_detach_buffer_f08
end interface
interface MPI_Session_detach_buffer
  subroutine MPI_Session_detach_buffer_c_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr), intent(inout) :: buffer_addr
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_detach_buffer_c_f08) :: PMPI_Session_detach_buffer_c_f08
interface PMPI_Session_detach_buffer
  procedure PMPI_Session_detach_buffer_c_f08
end interface
interface MPI_Session_finalize
  subroutine MPI_Session_finalize_f08(session, ierror)
    import
    type(MPI_Session) :: session
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_finalize_f08) :: PMPI_Session_finalize_f08
interface PMPI_Session_finalize
  procedure PMPI_Session_finalize_f08
end interface
interface MPI_Session_flush_buffer
  subroutine MPI_Session_flush_buffer_f08(session, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_flush_buffer_f08) :: PMPI_Session_flush_buffer_f08
interface PMPI_Session_flush_buffer
  procedure PMPI_Session_flush_buffer_f08
end interface
interface MPI_Session_get_errhandler
  subroutine MPI_Session_get_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_errhandler_f08) :: PMPI_Session_get_errhandler_f08
interface PMPI_Session_get_errhandler
  procedure PMPI_Session_get_errhandler_f08
end interface
interface MPI_Session_get_info
  subroutine MPI_Session_get_info_f08(session, info_used, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(inout) :: info_used
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_info_f08) :: PMPI_Session_get_info_f08
interface PMPI_Session_get_info
  procedure PMPI_Session_get_info_f08
end interface
interface MPI_Session_get_nth_pset
  subroutine MPI_Session_get_nth_pset_f08(session, info, n, pset_len, &
      pset_name, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    integer :: pset_len
    character(len=*), intent(inout) :: pset_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_nth_pset_f08) :: PMPI_Session_get_nth_pset_f08
interface PMPI_Session_get_nth_pset
  procedure PMPI_Session_get_nth_pset_f08
end interface
interface MPI_Session_get_num_psets
  subroutine MPI_Session_get_num_psets_f08(session, info, npset_names, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer, intent(inout) :: npset_names
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_num_psets_f08) :: PMPI_Session_get_num_psets_f08
interface PMPI_Session_get_num_psets
  procedure PMPI_Session_get_num_psets_f08
end interface
interface MPI_Session_get_pset_info
  subroutine MPI_Session_get_pset_info_f08(session, pset_name, info, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Info), intent(inout) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_get_pset_info_f08) :: PMPI_Session_get_pset_info_f08
interface PMPI_Session_get_pset_info
  procedure PMPI_Session_get_pset_info_f08
end interface
interface MPI_Session_iflush_buffer
  subroutine MPI_Session_iflush_buffer_f08(session, request, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_iflush_buffer_f08) :: PMPI_Session_iflush_buffer_f08
interface PMPI_Session_iflush_buffer
  procedure PMPI_Session_iflush_buffer_f08
end interface
interface MPI_Session_init
  subroutine MPI_Session_init_f08(info, errhandler, session, ierror) &
      bind(C, name="MPI_Session_init_f08")
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Session), intent(inout) :: session
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_init_f08), bind(C, name="PMPI_Session_init_f08") &
  :: PMPI_Session_init_f08
interface PMPI_Session_init
  procedure PMPI_Session_init_f08
end interface
interface MPI_Session_set_errhandler
  subroutine MPI_Session_set_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Session_set_errhandler_f08) :: PMPI_Session_set_errhandler_f08
interface PMPI_Session_set_errhandler
  procedure PMPI_Session_set_errhandler_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Ssend
  subroutine MPI_Ssend_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Ssend_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_f08ts), bind(C, name="PMPI_Ssend_f08ts") &
  :: PMPI_Ssend_f08ts
interface PMPI_Ssend
  procedure PMPI_Ssend_f08ts
end interface
#else
interface MPI_Ssend
  subroutine MPI_Ssend_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_f08) :: PMPI_Ssend_f08
interface PMPI_Ssend
  procedure PMPI_Ssend_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ssend
  subroutine MPI_Ssend_c_f08ts(buf, count, datatype, dest, &
      tag, comm, ierror) &
      bind(C, name="MPI_Ssend_c_f08ts")
    import
    type(*), intent(in) :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_c_f08ts), bind(C, name="PMPI_Ssend_c_f08ts") &
  :: PMPI_Ssend_c_f08ts
interface PMPI_Ssend
  procedure PMPI_Ssend_c_f08ts
end interface
#else
interface MPI_Ssend
  subroutine MPI_Ssend_c_f08(buf, count, datatype, dest, &
      tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in) :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_c_f08) :: PMPI_Ssend_c_f08
interface PMPI_Ssend
  procedure PMPI_Ssend_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ssend_init
  subroutine MPI_Ssend_init_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Ssend_init_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_init_f08ts), bind(C, name="PMPI_Ssend_init_f08ts") &
  :: PMPI_Ssend_init_f08ts
interface PMPI_Ssend_init
  procedure PMPI_Ssend_init_f08ts
end interface
#else
interface MPI_Ssend_init
  subroutine MPI_Ssend_init_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_init_f08) :: PMPI_Ssend_init_f08
interface PMPI_Ssend_init
  procedure PMPI_Ssend_init_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Ssend_init
  subroutine MPI_Ssend_init_c_f08ts(buf, count, datatype, dest, &
      tag, comm, request, ierror) &
      bind(C, name="MPI_Ssend_init_c_f08ts")
    import
    type(*), intent(in), asynchronous :: buf(..)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_init_c_f08ts), bind(C, name="PMPI_Ssend_init_c_f08ts") &
  :: PMPI_Ssend_init_c_f08ts
interface PMPI_Ssend_init
  procedure PMPI_Ssend_init_c_f08ts
end interface
#else
interface MPI_Ssend_init
  subroutine MPI_Ssend_init_c_f08(buf, count, datatype, dest, &
      tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: buf
    !DIR$ IGNORE_TKR buf
    integer, intent(in), asynchronous :: buf(*)
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request), intent(inout) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Ssend_init_c_f08) :: PMPI_Ssend_init_c_f08
interface PMPI_Ssend_init
  procedure PMPI_Ssend_init_c_f08
end interface
#endif
interface MPI_Start
  subroutine MPI_Start_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Start_f08) :: PMPI_Start_f08
interface PMPI_Start
  procedure PMPI_Start_f08
end interface
interface MPI_Startall
  subroutine MPI_Startall_f08(count, array_of_requests, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Startall_f08) :: PMPI_Startall_f08
interface PMPI_Startall
  procedure PMPI_Startall_f08
end interface
interface MPI_Status_get_error
  subroutine MPI_Status_get_error_f08(status, error, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer, intent(inout) :: error
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_error_f08) :: PMPI_Status_get_error_f08
interface PMPI_Status_get_error
  procedure PMPI_Status_get_error_f08
end interface
interface MPI_Status_get_source
  subroutine MPI_Status_get_source_f08(status, source, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer, intent(inout) :: source
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_source_f08) :: PMPI_Status_get_source_f08
interface PMPI_Status_get_source
  procedure PMPI_Status_get_source_f08
end interface
interface MPI_Status_get_tag
  subroutine MPI_Status_get_tag_f08(status, tag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer, intent(inout) :: tag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_get_tag_f08) :: PMPI_Status_get_tag_f08
interface PMPI_Status_get_tag
  procedure PMPI_Status_get_tag_f08
end interface
interface MPI_Status_set_cancelled
  subroutine MPI_Status_set_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status) :: status
    logical, intent(in) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_cancelled_f08) :: PMPI_Status_set_cancelled_f08
interface PMPI_Status_set_cancelled
  procedure PMPI_Status_set_cancelled_f08
end interface
interface MPI_Status_set_elements
  subroutine MPI_Status_set_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_elements_f08) :: PMPI_Status_set_elements_f08
interface PMPI_Status_set_elements
  procedure PMPI_Status_set_elements_f08
end interface
interface MPI_Status_set_elements
  subroutine MPI_Status_set_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_elements_c_f08) :: PMPI_Status_set_elements_c_f08
interface PMPI_Status_set_elements
  procedure PMPI_Status_set_elements_c_f08
end interface
interface MPI_Status_set_elements_x
  subroutine MPI_Status_set_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_elements_x_f08) :: PMPI_Status_set_elements_x_f08
interface PMPI_Status_set_elements_x
  procedure PMPI_Status_set_elements_x_f08
end interface
interface MPI_Status_set_error
  subroutine MPI_Status_set_error_f08(status, error, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: error
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_error_f08) :: PMPI_Status_set_error_f08
interface PMPI_Status_set_error
  procedure PMPI_Status_set_error_f08
end interface
interface MPI_Status_set_source
  subroutine MPI_Status_set_source_f08(status, source, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: source
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_source_f08) :: PMPI_Status_set_source_f08
interface PMPI_Status_set_source
  procedure PMPI_Status_set_source_f08
end interface
interface MPI_Status_set_tag
  subroutine MPI_Status_set_tag_f08(status, tag, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: tag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Status_set_tag_f08) :: PMPI_Status_set_tag_f08
interface PMPI_Status_set_tag
  procedure PMPI_Status_set_tag_f08
end interface
interface MPI_Test
  subroutine MPI_Test_f08(request, flag, status, ierror)
    import
    type(MPI_Request) :: request
    logical, intent(inout) :: flag
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Test_f08) :: PMPI_Test_f08
interface PMPI_Test
  procedure PMPI_Test_f08
end interface
interface MPI_Test_cancelled
  subroutine MPI_Test_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Test_cancelled_f08) :: PMPI_Test_cancelled_f08
interface PMPI_Test_cancelled
  procedure PMPI_Test_cancelled_f08
end interface
interface MPI_Testall
  subroutine MPI_Testall_f08(count, array_of_requests, flag, array_of_statuses, &
      ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    logical, intent(inout) :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testall_f08) :: PMPI_Testall_f08
interface PMPI_Testall
  procedure PMPI_Testall_f08
end interface
interface MPI_Testany
  subroutine MPI_Testany_f08(count, array_of_requests, index, flag, &
      status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer, intent(inout) :: index
    logical, intent(inout) :: flag
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testany_f08) :: PMPI_Testany_f08
interface PMPI_Testany
  procedure PMPI_Testany_f08
end interface
interface MPI_Testsome
  subroutine MPI_Testsome_f08(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Testsome_f08) :: PMPI_Testsome_f08
interface PMPI_Testsome
  procedure PMPI_Testsome_f08
end interface
interface MPI_Topo_test
  subroutine MPI_Topo_test_f08(comm, status, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(inout) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Topo_test_f08) :: PMPI_Topo_test_f08
interface PMPI_Topo_test
  procedure PMPI_Topo_test_f08
end interface
interface MPI_Type_commit
  subroutine MPI_Type_commit_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_commit_f08) :: PMPI_Type_commit_f08
interface PMPI_Type_commit
  procedure PMPI_Type_commit_f08
end interface
interface MPI_Type_contiguous
  subroutine MPI_Type_contiguous_f08(count, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_contiguous_f08) :: PMPI_Type_contiguous_f08
interface PMPI_Type_contiguous
  procedure PMPI_Type_contiguous_f08
end interface
interface MPI_Type_contiguous
  subroutine MPI_Type_contiguous_c_f08(count, oldtype, newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_contiguous_c_f08) :: PMPI_Type_contiguous_c_f08
interface PMPI_Type_contiguous
  procedure PMPI_Type_contiguous_c_f08
end interface
interface MPI_Type_create_darray
  subroutine MPI_Type_create_darray_f08(size, rank, ndims, array_of_gsizes, &
      array_of_distribs, array_of_dargs, array_of_psizes, order, &
      oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_darray_f08) :: PMPI_Type_create_darray_f08
interface PMPI_Type_create_darray
  procedure PMPI_Type_create_darray_f08
end interface
interface MPI_Type_create_darray
  subroutine MPI_Type_create_darray_c_f08(size, rank, ndims, array_of_gsizes, &
      array_of_distribs, array_of_dargs, array_of_psizes, order, &
      oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer(MPI_COUNT_KIND), intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_darray_c_f08) :: PMPI_Type_create_darray_c_f08
interface PMPI_Type_create_darray
  procedure PMPI_Type_create_darray_c_f08
end interface
interface MPI_Type_create_f90_complex
  subroutine MPI_Type_create_f90_complex_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_complex_f08) :: PMPI_Type_create_f90_complex_f08
interface PMPI_Type_create_f90_complex
  procedure PMPI_Type_create_f90_complex_f08
end interface
interface MPI_Type_create_f90_integer
  subroutine MPI_Type_create_f90_integer_f08(r, newtype, ierror)
    import
    integer, intent(in) :: r
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_integer_f08) :: PMPI_Type_create_f90_integer_f08
interface PMPI_Type_create_f90_integer
  procedure PMPI_Type_create_f90_integer_f08
end interface
interface MPI_Type_create_f90_real
  subroutine MPI_Type_create_f90_real_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_f90_real_f08) :: PMPI_Type_create_f90_real_f08
interface PMPI_Type_create_f90_real
  procedure PMPI_Type_create_f90_real_f08
end interface
interface MPI_Type_create_hindexed
  subroutine MPI_Type_create_hindexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed_f08) :: PMPI_Type_create_hindexed_f08
interface PMPI_Type_create_hindexed
  procedure PMPI_Type_create_hindexed_f08
end interface
interface MPI_Type_create_hindexed_block
  subroutine MPI_Type_create_hindexed_block_f08(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed_block_f08) :: PMPI_Type_create_hindexed_block_f08
interface PMPI_Type_create_hindexed_block
  procedure PMPI_Type_create_hindexed_block_f08
end interface
interface MPI_Type_create_hindexed_block
  subroutine MPI_Type_create_hindexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: blocklength
    integer(MPI_COUNT_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed_block_c_f08) :: PMPI_Type_create_hindexed_block_c_f08
interface PMPI_Type_create_hindexed_block
  procedure PMPI_Type_create_hindexed_block_c_f08
end interface
interface MPI_Type_create_hindexed
  subroutine MPI_Type_create_hindexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: array_of_blocklengths(*)
    integer(MPI_COUNT_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hindexed_c_f08) :: PMPI_Type_create_hindexed_c_f08
interface PMPI_Type_create_hindexed
  procedure PMPI_Type_create_hindexed_c_f08
end interface
interface MPI_Type_create_hvector
  subroutine MPI_Type_create_hvector_f08(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(MPI_ADDRESS_KIND), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hvector_f08) :: PMPI_Type_create_hvector_f08
interface PMPI_Type_create_hvector
  procedure PMPI_Type_create_hvector_f08
end interface
interface MPI_Type_create_hvector
  subroutine MPI_Type_create_hvector_c_f08(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: blocklength
    integer(MPI_COUNT_KIND), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_hvector_c_f08) :: PMPI_Type_create_hvector_c_f08
interface PMPI_Type_create_hvector
  procedure PMPI_Type_create_hvector_c_f08
end interface
interface MPI_Type_create_indexed_block
  subroutine MPI_Type_create_indexed_block_f08(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_indexed_block_f08) :: PMPI_Type_create_indexed_block_f08
interface PMPI_Type_create_indexed_block
  procedure PMPI_Type_create_indexed_block_f08
end interface
interface MPI_Type_create_indexed_block
  subroutine MPI_Type_create_indexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: blocklength
    integer(MPI_COUNT_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_indexed_block_c_f08) :: PMPI_Type_create_indexed_block_c_f08
interface PMPI_Type_create_indexed_block
  procedure PMPI_Type_create_indexed_block_c_f08
end interface
interface MPI_Type_create_keyval
  subroutine MPI_Type_create_keyval_f08(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, &
      ierror)
    import
    procedure(MPI_Type_copy_attr_function) :: type_copy_attr_fn
    procedure(MPI_Type_delete_attr_function) :: type_delete_attr_fn
    integer, intent(inout) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_keyval_f08) :: PMPI_Type_create_keyval_f08
interface PMPI_Type_create_keyval
  procedure PMPI_Type_create_keyval_f08
end interface
interface MPI_Type_create_resized
  subroutine MPI_Type_create_resized_f08(oldtype, lb, extent, newtype, &
      ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    integer(MPI_ADDRESS_KIND), intent(in) :: lb
    integer(MPI_ADDRESS_KIND), intent(in) :: extent
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_resized_f08) :: PMPI_Type_create_resized_f08
interface PMPI_Type_create_resized
  procedure PMPI_Type_create_resized_f08
end interface
interface MPI_Type_create_struct
  subroutine MPI_Type_create_struct_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_struct_f08) :: PMPI_Type_create_struct_f08
interface PMPI_Type_create_struct
  procedure PMPI_Type_create_struct_f08
end interface
interface MPI_Type_create_struct
  subroutine MPI_Type_create_struct_c_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: array_of_blocklengths(*)
    integer(MPI_COUNT_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_struct_c_f08) :: PMPI_Type_create_struct_c_f08
interface PMPI_Type_create_struct
  procedure PMPI_Type_create_struct_c_f08
end interface
interface MPI_Type_create_subarray
  subroutine MPI_Type_create_subarray_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, &
      order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_sizes(*)
    integer, intent(in) :: array_of_subsizes(*)
    integer, intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_subarray_f08) :: PMPI_Type_create_subarray_f08
interface PMPI_Type_create_subarray
  procedure PMPI_Type_create_subarray_f08
end interface
interface MPI_Type_create_subarray
  subroutine MPI_Type_create_subarray_c_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, &
      order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer(MPI_COUNT_KIND), intent(in) :: array_of_sizes(*)
    integer(MPI_COUNT_KIND), intent(in) :: array_of_subsizes(*)
    integer(MPI_COUNT_KIND), intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_create_subarray_c_f08) :: PMPI_Type_create_subarray_c_f08
interface PMPI_Type_create_subarray
  procedure PMPI_Type_create_subarray_c_f08
end interface
interface MPI_Type_delete_attr
  subroutine MPI_Type_delete_attr_f08(datatype, type_keyval, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_delete_attr_f08) :: PMPI_Type_delete_attr_f08
interface PMPI_Type_delete_attr
  procedure PMPI_Type_delete_attr_f08
end interface
interface MPI_Type_dup
  subroutine MPI_Type_dup_f08(oldtype, newtype, ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_dup_f08) :: PMPI_Type_dup_f08
interface PMPI_Type_dup
  procedure PMPI_Type_dup_f08
end interface
interface MPI_Type_free
  subroutine MPI_Type_free_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_free_f08) :: PMPI_Type_free_f08
interface PMPI_Type_free
  procedure PMPI_Type_free_f08
end interface
interface MPI_Type_free_keyval
  subroutine MPI_Type_free_keyval_f08(type_keyval, ierror)
    import
    integer :: type_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_free_keyval_f08) :: PMPI_Type_free_keyval_f08
interface PMPI_Type_free_keyval
  procedure PMPI_Type_free_keyval_f08
end interface
interface MPI_Type_get_attr
  subroutine MPI_Type_get_attr_f08(datatype, type_keyval, attribute_val, flag, &
      ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_attr_f08) :: PMPI_Type_get_attr_f08
interface PMPI_Type_get_attr
  procedure PMPI_Type_get_attr_f08
end interface
interface MPI_Type_get_contents
  subroutine MPI_Type_get_contents_f08(datatype, max_integers, max_addresses, max_datatypes, &
      array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: max_integers
    integer, intent(in) :: max_addresses
    integer, intent(in) :: max_datatypes
    integer, intent(inout) :: array_of_integers(*)
    integer(MPI_ADDRESS_KIND), intent(inout) :: array_of_addresses(*)
    type(MPI_Datatype), intent(inout) :: array_of_datatypes(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_contents_f08) :: PMPI_Type_get_contents_f08
interface PMPI_Type_get_contents
  procedure PMPI_Type_get_contents_f08
end interface
interface MPI_Type_get_contents
  subroutine MPI_Type_get_contents_c_f08(datatype, max_integers, max_addresses, max_large_counts, &
      max_datatypes, array_of_integers, array_of_addresses, array_of_large_counts, &
      array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(in) :: max_integers
    integer(MPI_COUNT_KIND), intent(in) :: max_addresses
    integer(MPI_COUNT_KIND), intent(in) :: max_large_counts
    integer(MPI_COUNT_KIND), intent(in) :: max_datatypes
    integer, intent(inout) :: array_of_integers(*)
    integer(MPI_ADDRESS_KIND), intent(inout) :: array_of_addresses(*)
    integer(MPI_COUNT_KIND), intent(inout) :: array_of_large_counts(*)
    type(MPI_Datatype), intent(inout) :: array_of_datatypes(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_contents_c_f08) :: PMPI_Type_get_contents_c_f08
interface PMPI_Type_get_contents
  procedure PMPI_Type_get_contents_c_f08
end interface
interface MPI_Type_get_envelope
  subroutine MPI_Type_get_envelope_f08(datatype, num_integers, num_addresses, num_datatypes, &
      combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(inout) :: num_integers
    integer, intent(inout) :: num_addresses
    integer, intent(inout) :: num_datatypes
    integer, intent(inout) :: combiner
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_envelope_f08) :: PMPI_Type_get_envelope_f08
interface PMPI_Type_get_envelope
  procedure PMPI_Type_get_envelope_f08
end interface
interface MPI_Type_get_envelope
  subroutine MPI_Type_get_envelope_c_f08(datatype, num_integers, num_addresses, num_large_counts, &
      num_datatypes, combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: num_integers
    integer(MPI_COUNT_KIND), intent(inout) :: num_addresses
    integer(MPI_COUNT_KIND), intent(inout) :: num_large_counts
    integer(MPI_COUNT_KIND), intent(inout) :: num_datatypes
    integer, intent(inout) :: combiner
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_envelope_c_f08) :: PMPI_Type_get_envelope_c_f08
interface PMPI_Type_get_envelope
  procedure PMPI_Type_get_envelope_c_f08
end interface
interface MPI_Type_get_extent
  subroutine MPI_Type_get_extent_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: lb
    integer(MPI_ADDRESS_KIND), intent(inout) :: extent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_extent_f08) :: PMPI_Type_get_extent_f08
interface PMPI_Type_get_extent
  procedure PMPI_Type_get_extent_f08
end interface
interface MPI_Type_get_extent_x
  subroutine MPI_Type_get_extent_x_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: lb
    integer(MPI_COUNT_KIND), intent(inout) :: extent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_extent_x_f08) :: PMPI_Type_get_extent_x_f08
interface PMPI_Type_get_extent_x
  procedure PMPI_Type_get_extent_x_f08
end interface
interface MPI_Type_get_name
  subroutine MPI_Type_get_name_f08(datatype, type_name, resultlen, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*), intent(inout) :: type_name
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_name_f08) :: PMPI_Type_get_name_f08
interface PMPI_Type_get_name
  procedure PMPI_Type_get_name_f08
end interface
interface MPI_Type_get_true_extent
  subroutine MPI_Type_get_true_extent_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_ADDRESS_KIND), intent(inout) :: true_lb
    integer(MPI_ADDRESS_KIND), intent(inout) :: true_extent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_true_extent_f08) :: PMPI_Type_get_true_extent_f08
interface PMPI_Type_get_true_extent
  procedure PMPI_Type_get_true_extent_f08
end interface
interface MPI_Type_get_true_extent_x
  subroutine MPI_Type_get_true_extent_x_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: true_lb
    integer(MPI_COUNT_KIND), intent(inout) :: true_extent
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_true_extent_x_f08) :: PMPI_Type_get_true_extent_x_f08
interface PMPI_Type_get_true_extent_x
  procedure PMPI_Type_get_true_extent_x_f08
end interface
interface MPI_Type_get_value_index
  subroutine MPI_Type_get_value_index_f08(value_type, index_type, pair_type, ierror)
    import
    type(MPI_Datatype), intent(in) :: value_type
    type(MPI_Datatype), intent(in) :: index_type
    type(MPI_Datatype), intent(inout) :: pair_type
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_get_value_index_f08) :: PMPI_Type_get_value_index_f08
interface PMPI_Type_get_value_index
  procedure PMPI_Type_get_value_index_f08
end interface
interface MPI_Type_indexed
  subroutine MPI_Type_indexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_indexed_f08) :: PMPI_Type_indexed_f08
interface PMPI_Type_indexed
  procedure PMPI_Type_indexed_f08
end interface
interface MPI_Type_indexed
  subroutine MPI_Type_indexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: array_of_blocklengths(*)
    integer(MPI_COUNT_KIND), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_indexed_c_f08) :: PMPI_Type_indexed_c_f08
interface PMPI_Type_indexed
  procedure PMPI_Type_indexed_c_f08
end interface
interface MPI_Type_match_size
  subroutine MPI_Type_match_size_f08(typeclass, size, datatype, ierror)
    import
    integer, intent(in) :: typeclass
    integer, intent(in) :: size
    type(MPI_Datatype), intent(inout) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_match_size_f08) :: PMPI_Type_match_size_f08
interface PMPI_Type_match_size
  procedure PMPI_Type_match_size_f08
end interface
interface MPI_Type_set_attr
  subroutine MPI_Type_set_attr_f08(datatype, type_keyval, attribute_val, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_set_attr_f08) :: PMPI_Type_set_attr_f08
interface PMPI_Type_set_attr
  procedure PMPI_Type_set_attr_f08
end interface
interface MPI_Type_set_name
  subroutine MPI_Type_set_name_f08(datatype, type_name, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*), intent(in) :: type_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_set_name_f08) :: PMPI_Type_set_name_f08
interface PMPI_Type_set_name
  procedure PMPI_Type_set_name_f08
end interface
interface MPI_Type_size
  subroutine MPI_Type_size_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_size_f08) :: PMPI_Type_size_f08
interface PMPI_Type_size
  procedure PMPI_Type_size_f08
end interface
interface MPI_Type_size
  subroutine MPI_Type_size_c_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_size_c_f08) :: PMPI_Type_size_c_f08
interface PMPI_Type_size
  procedure PMPI_Type_size_c_f08
end interface
interface MPI_Type_size_x
  subroutine MPI_Type_size_x_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(MPI_COUNT_KIND), intent(inout) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_size_x_f08) :: PMPI_Type_size_x_f08
interface PMPI_Type_size_x
  procedure PMPI_Type_size_x_f08
end interface
interface MPI_Type_vector
  subroutine MPI_Type_vector_f08(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_vector_f08) :: PMPI_Type_vector_f08
interface PMPI_Type_vector
  procedure PMPI_Type_vector_f08
end interface
interface MPI_Type_vector
  subroutine MPI_Type_vector_c_f08(count, blocklength, stride, oldtype, &
      newtype, ierror)
    import
    integer(MPI_COUNT_KIND), intent(in) :: count
    integer(MPI_COUNT_KIND), intent(in) :: blocklength
    integer(MPI_COUNT_KIND), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype), intent(inout) :: newtype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Type_vector_c_f08) :: PMPI_Type_vector_c_f08
interface PMPI_Type_vector
  procedure PMPI_Type_vector_c_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Unpack
  subroutine MPI_Unpack_f08ts(inbuf, insize, position, outbuf, &
      outcount, datatype, comm, ierror) &
      bind(C, name="MPI_Unpack_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: insize
    integer :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_f08ts), bind(C, name="PMPI_Unpack_f08ts") &
  :: PMPI_Unpack_f08ts
interface PMPI_Unpack
  procedure PMPI_Unpack_f08ts
end interface
#else
interface MPI_Unpack
  subroutine MPI_Unpack_f08(inbuf, insize, position, outbuf, &
      outcount, datatype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer, intent(in) :: insize
    integer :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_f08) :: PMPI_Unpack_f08
interface PMPI_Unpack
  procedure PMPI_Unpack_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Unpack
  subroutine MPI_Unpack_c_f08ts(inbuf, insize, position, outbuf, &
      outcount, datatype, comm, ierror) &
      bind(C, name="MPI_Unpack_c_f08ts")
    import
    type(*), intent(in) :: inbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: insize
    integer(MPI_COUNT_KIND) :: position
    type(*) :: outbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_c_f08ts), bind(C, name="PMPI_Unpack_c_f08ts") &
  :: PMPI_Unpack_c_f08ts
interface PMPI_Unpack
  procedure PMPI_Unpack_c_f08ts
end interface
#else
interface MPI_Unpack
  subroutine MPI_Unpack_c_f08(inbuf, insize, position, outbuf, &
      outcount, datatype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: insize
    integer(MPI_COUNT_KIND) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_c_f08) :: PMPI_Unpack_c_f08
interface PMPI_Unpack
  procedure PMPI_Unpack_c_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Unpack_external
  subroutine MPI_Unpack_external_f08ts(datarep, inbuf, insize, position, &
      outbuf, outcount, datatype, ierror) &
      bind(C, name="MPI_Unpack_external_f08ts")
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(MPI_ADDRESS_KIND), intent(in) :: insize
    integer(MPI_ADDRESS_KIND) :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_external_f08ts), bind(C, name="PMPI_Unpack_external_f08ts") &
  :: PMPI_Unpack_external_f08ts
interface PMPI_Unpack_external
  procedure PMPI_Unpack_external_f08ts
end interface
#else
interface MPI_Unpack_external
  subroutine MPI_Unpack_external_f08(datarep, inbuf, insize, position, &
      outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: insize
    integer(MPI_ADDRESS_KIND) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_external_f08) :: PMPI_Unpack_external_f08
interface PMPI_Unpack_external
  procedure PMPI_Unpack_external_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Unpack_external
  subroutine MPI_Unpack_external_c_f08ts(datarep, inbuf, insize, position, &
      outbuf, outcount, datatype, ierror) &
      bind(C, name="MPI_Unpack_external_c_f08ts")
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: insize
    integer(MPI_COUNT_KIND) :: position
    type(*) :: outbuf(..)
    integer(MPI_COUNT_KIND), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_external_c_f08ts), bind(C, name="PMPI_Unpack_external_c_f08ts") &
  :: PMPI_Unpack_external_c_f08ts
interface PMPI_Unpack_external
  procedure PMPI_Unpack_external_c_f08ts
end interface
#else
interface MPI_Unpack_external
  subroutine MPI_Unpack_external_c_f08(datarep, inbuf, insize, position, &
      outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    !DIR$ IGNORE_TKR inbuf
    integer, intent(in) :: inbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: insize
    integer(MPI_COUNT_KIND) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    !DIR$ IGNORE_TKR outbuf
    integer :: outbuf(*)
    integer(MPI_COUNT_KIND), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpack_external_c_f08) :: PMPI_Unpack_external_c_f08
interface PMPI_Unpack_external
  procedure PMPI_Unpack_external_c_f08
end interface
#endif
interface MPI_Unpublish_name
  subroutine MPI_Unpublish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Unpublish_name_f08) :: PMPI_Unpublish_name_f08
interface PMPI_Unpublish_name
  procedure PMPI_Unpublish_name_f08
end interface
interface MPI_Wait
  subroutine MPI_Wait_f08(request, status, ierror)
    import
    type(MPI_Request) :: request
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Wait_f08) :: PMPI_Wait_f08
interface PMPI_Wait
  procedure PMPI_Wait_f08
end interface
interface MPI_Waitall
  subroutine MPI_Waitall_f08(count, array_of_requests, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitall_f08) :: PMPI_Waitall_f08
interface PMPI_Waitall
  procedure PMPI_Waitall_f08
end interface
interface MPI_Waitany
  subroutine MPI_Waitany_f08(count, array_of_requests, index, status, &
      ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer, intent(inout) :: index
    type(MPI_Status) :: status
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitany_f08) :: PMPI_Waitany_f08
interface PMPI_Waitany
  procedure PMPI_Waitany_f08
end interface
interface MPI_Waitsome
  subroutine MPI_Waitsome_f08(incount, array_of_requests, outcount, array_of_indices, &
      array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer, intent(inout) :: outcount
    integer, intent(inout) :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Waitsome_f08) :: PMPI_Waitsome_f08
interface PMPI_Waitsome
  procedure PMPI_Waitsome_f08
end interface
interface MPI_Win_allocate
  subroutine MPI_Win_allocate_f08(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_allocate_f08) :: PMPI_Win_allocate_f08
interface PMPI_Win_allocate
  procedure PMPI_Win_allocate_f08
end interface
interface MPI_Win_allocate
  subroutine MPI_Win_allocate_c_f08(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer(MPI_ADDRESS_KIND), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_allocate_c_f08) :: PMPI_Win_allocate_c_f08
interface PMPI_Win_allocate
  procedure PMPI_Win_allocate_c_f08
end interface
interface MPI_Win_allocate_shared
  subroutine MPI_Win_allocate_shared_f08(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_allocate_shared_f08) :: PMPI_Win_allocate_shared_f08
interface PMPI_Win_allocate_shared
  procedure PMPI_Win_allocate_shared_f08
end interface
interface MPI_Win_allocate_shared
  subroutine MPI_Win_allocate_shared_c_f08(size, disp_unit, info, comm, &
      baseptr, win, ierror)
    import
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer(MPI_ADDRESS_KIND), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr), intent(inout) :: baseptr
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_allocate_shared_c_f08) :: PMPI_Win_allocate_shared_c_f08
interface PMPI_Win_allocate_shared
  procedure PMPI_Win_allocate_shared_c_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Win_attach
  subroutine MPI_Win_attach_f08ts(win, base, size, ierror) &
      bind(C, name="MPI_Win_attach_f08ts")
    import
    type(MPI_Win), intent(in) :: win
    type(*), asynchronous :: base(..)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_attach_f08ts), bind(C, name="PMPI_Win_attach_f08ts") &
  :: PMPI_Win_attach_f08ts
interface PMPI_Win_attach
  procedure PMPI_Win_attach_f08ts
end interface
#else
interface MPI_Win_attach
  subroutine MPI_Win_attach_f08(win, base, size, ierror)
    import
    type(MPI_Win), intent(in) :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, asynchronous :: base(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_attach_f08) :: PMPI_Win_attach_f08
interface PMPI_Win_attach
  procedure PMPI_Win_attach_f08
end interface
#endif
interface MPI_Win_call_errhandler
  subroutine MPI_Win_call_errhandler_f08(win, errorcode, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: errorcode
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_call_errhandler_f08) :: PMPI_Win_call_errhandler_f08
interface PMPI_Win_call_errhandler
  procedure PMPI_Win_call_errhandler_f08
end interface
interface MPI_Win_complete
  subroutine MPI_Win_complete_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_complete_f08) :: PMPI_Win_complete_f08
interface PMPI_Win_complete
  procedure PMPI_Win_complete_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Win_create
  subroutine MPI_Win_create_f08ts(base, size, disp_unit, info, &
      comm, win, ierror) &
      bind(C, name="MPI_Win_create_f08ts")
    import
    type(*), asynchronous :: base(..)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_f08ts), bind(C, name="PMPI_Win_create_f08ts") &
  :: PMPI_Win_create_f08ts
interface PMPI_Win_create
  procedure PMPI_Win_create_f08ts
end interface
#else
interface MPI_Win_create
  subroutine MPI_Win_create_f08(base, size, disp_unit, info, &
      comm, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, asynchronous :: base(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_f08) :: PMPI_Win_create_f08
interface PMPI_Win_create
  procedure PMPI_Win_create_f08
end interface
#endif
#if RMPI_DESCRIPTORS
interface MPI_Win_create
  subroutine MPI_Win_create_c_f08ts(base, size, disp_unit, info, &
      comm, win, ierror) &
      bind(C, name="MPI_Win_create_c_f08ts")
    import
    type(*), asynchronous :: base(..)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer(MPI_ADDRESS_KIND), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_c_f08ts), bind(C, name="PMPI_Win_create_c_f08ts") &
  :: PMPI_Win_create_c_f08ts
interface PMPI_Win_create
  procedure PMPI_Win_create_c_f08ts
end interface
#else
interface MPI_Win_create
  subroutine MPI_Win_create_c_f08(base, size, disp_unit, info, &
      comm, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, asynchronous :: base(*)
    integer(MPI_ADDRESS_KIND), intent(in) :: size
    integer(MPI_ADDRESS_KIND), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_c_f08) :: PMPI_Win_create_c_f08
interface PMPI_Win_create
  procedure PMPI_Win_create_c_f08
end interface
#endif
interface MPI_Win_create_dynamic
  subroutine MPI_Win_create_dynamic_f08(info, comm, win, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win), intent(inout) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_dynamic_f08) :: PMPI_Win_create_dynamic_f08
interface PMPI_Win_create_dynamic
  procedure PMPI_Win_create_dynamic_f08
end interface
interface MPI_Win_create_errhandler
  subroutine MPI_Win_create_errhandler_f08(win_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Win_errhandler_function) :: win_errhandler_fn
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_errhandler_f08) :: PMPI_Win_create_errhandler_f08
interface PMPI_Win_create_errhandler
  procedure PMPI_Win_create_errhandler_f08
end interface
interface MPI_Win_create_keyval
  subroutine MPI_Win_create_keyval_f08(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, &
      ierror)
    import
    procedure(MPI_Win_copy_attr_function) :: win_copy_attr_fn
    procedure(MPI_Win_delete_attr_function) :: win_delete_attr_fn
    integer, intent(inout) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: extra_state
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_create_keyval_f08) :: PMPI_Win_create_keyval_f08
interface PMPI_Win_create_keyval
  procedure PMPI_Win_create_keyval_f08
end interface
interface MPI_Win_delete_attr
  subroutine MPI_Win_delete_attr_f08(win, win_keyval, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_delete_attr_f08) :: PMPI_Win_delete_attr_f08
interface PMPI_Win_delete_attr
  procedure PMPI_Win_delete_attr_f08
end interface
#if RMPI_DESCRIPTORS
interface MPI_Win_detach
  subroutine MPI_Win_detach_f08ts(win, base, ierror) &
      bind(C, name="MPI_Win_detach_f08ts")
    import
    type(MPI_Win), intent(in) :: win
    type(*), intent(in), asynchronous :: base(..)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_detach_f08ts), bind(C, name="PMPI_Win_detach_f08ts") &
  :: PMPI_Win_detach_f08ts
interface PMPI_Win_detach
  procedure PMPI_Win_detach_f08ts
end interface
#else
interface MPI_Win_detach
  subroutine MPI_Win_detach_f08(win, base, ierror)
    import
    type(MPI_Win), intent(in) :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: base
    !DIR$ IGNORE_TKR base
    integer, intent(in), asynchronous :: base(*)
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_detach_f08) :: PMPI_Win_detach_f08
interface PMPI_Win_detach
  procedure PMPI_Win_detach_f08
end interface
#endif
interface MPI_Win_fence
  subroutine MPI_Win_fence_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_fence_f08) :: PMPI_Win_fence_f08
interface PMPI_Win_fence
  procedure PMPI_Win_fence_f08
end interface
interface MPI_Win_flush
  subroutine MPI_Win_flush_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_f08) :: PMPI_Win_flush_f08
interface PMPI_Win_flush
  procedure PMPI_Win_flush_f08
end interface
interface MPI_Win_flush_all
  subroutine MPI_Win_flush_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_all_f08) :: PMPI_Win_flush_all_f08
interface PMPI_Win_flush_all
  procedure PMPI_Win_flush_all_f08
end interface
interface MPI_Win_flush_local
  subroutine MPI_Win_flush_local_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_local_f08) :: PMPI_Win_flush_local_f08
interface PMPI_Win_flush_local
  procedure PMPI_Win_flush_local_f08
end interface
interface MPI_Win_flush_local_all
  subroutine MPI_Win_flush_local_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_flush_local_all_f08) :: PMPI_Win_flush_local_all_f08
interface PMPI_Win_flush_local_all
  procedure PMPI_Win_flush_local_all_f08
end interface
interface MPI_Win_free
  subroutine MPI_Win_free_f08(win, ierror)
    import
    type(MPI_Win) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_free_f08) :: PMPI_Win_free_f08
interface PMPI_Win_free
  procedure PMPI_Win_free_f08
end interface
interface MPI_Win_free_keyval
  subroutine MPI_Win_free_keyval_f08(win_keyval, ierror)
    import
    integer :: win_keyval
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_free_keyval_f08) :: PMPI_Win_free_keyval_f08
interface PMPI_Win_free_keyval
  procedure PMPI_Win_free_keyval_f08
end interface
interface MPI_Win_get_attr
  subroutine MPI_Win_get_attr_f08(win, win_keyval, attribute_val, flag, &
      ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(inout) :: attribute_val
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_attr_f08) :: PMPI_Win_get_attr_f08
interface PMPI_Win_get_attr
  procedure PMPI_Win_get_attr_f08
end interface
interface MPI_Win_get_errhandler
  subroutine MPI_Win_get_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler), intent(inout) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_errhandler_f08) :: PMPI_Win_get_errhandler_f08
interface PMPI_Win_get_errhandler
  procedure PMPI_Win_get_errhandler_f08
end interface
interface MPI_Win_get_group
  subroutine MPI_Win_get_group_f08(win, group, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Group), intent(inout) :: group
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_group_f08) :: PMPI_Win_get_group_f08
interface PMPI_Win_get_group
  procedure PMPI_Win_get_group_f08
end interface
interface MPI_Win_get_info
  subroutine MPI_Win_get_info_f08(win, info_used, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info), intent(inout) :: info_used
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_info_f08) :: PMPI_Win_get_info_f08
interface PMPI_Win_get_info
  procedure PMPI_Win_get_info_f08
end interface
interface MPI_Win_get_name
  subroutine MPI_Win_get_name_f08(win, win_name, resultlen, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*), intent(inout) :: win_name
    integer, intent(inout) :: resultlen
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_get_name_f08) :: PMPI_Win_get_name_f08
interface PMPI_Win_get_name
  procedure PMPI_Win_get_name_f08
end interface
interface MPI_Win_lock
  subroutine MPI_Win_lock_f08(lock_type, rank, assert, win, &
      ierror)
    import
    integer, intent(in) :: lock_type
    integer, intent(in) :: rank
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_lock_f08) :: PMPI_Win_lock_f08
interface PMPI_Win_lock
  procedure PMPI_Win_lock_f08
end interface
interface MPI_Win_lock_all
  subroutine MPI_Win_lock_all_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_lock_all_f08) :: PMPI_Win_lock_all_f08
interface PMPI_Win_lock_all
  procedure PMPI_Win_lock_all_f08
end interface
interface MPI_Win_post
  subroutine MPI_Win_post_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_post_f08) :: PMPI_Win_post_f08
interface PMPI_Win_post
  procedure PMPI_Win_post_f08
end interface
interface MPI_Win_set_attr
  subroutine MPI_Win_set_attr_f08(win, win_keyval, attribute_val, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(MPI_ADDRESS_KIND), intent(in) :: attribute_val
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_attr_f08) :: PMPI_Win_set_attr_f08
interface PMPI_Win_set_attr
  procedure PMPI_Win_set_attr_f08
end interface
interface MPI_Win_set_errhandler
  subroutine MPI_Win_set_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_errhandler_f08) :: PMPI_Win_set_errhandler_f08
interface PMPI_Win_set_errhandler
  procedure PMPI_Win_set_errhandler_f08
end interface
interface MPI_Win_set_info
  subroutine MPI_Win_set_info_f08(win, info, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info), intent(in) :: info
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_info_f08) :: PMPI_Win_set_info_f08
interface PMPI_Win_set_info
  procedure PMPI_Win_set_info_f08
end interface
interface MPI_Win_set_name
  subroutine MPI_Win_set_name_f08(win, win_name, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*), intent(in) :: win_name
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_set_name_f08) :: PMPI_Win_set_name_f08
interface PMPI_Win_set_name
  procedure PMPI_Win_set_name_f08
end interface
interface MPI_Win_shared_query
  subroutine MPI_Win_shared_query_f08(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer, intent(inout) :: disp_unit
    type(c_ptr), intent(inout) :: baseptr
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_shared_query_f08) :: PMPI_Win_shared_query_f08
interface PMPI_Win_shared_query
  procedure PMPI_Win_shared_query_f08
end interface
interface MPI_Win_shared_query
  subroutine MPI_Win_shared_query_c_f08(win, rank, size, disp_unit, &
      baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(MPI_ADDRESS_KIND), intent(inout) :: size
    integer(MPI_ADDRESS_KIND), intent(inout) :: disp_unit
    type(c_ptr), intent(inout) :: baseptr
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_shared_query_c_f08) :: PMPI_Win_shared_query_c_f08
interface PMPI_Win_shared_query
  procedure PMPI_Win_shared_query_c_f08
end interface
interface MPI_Win_start
  subroutine MPI_Win_start_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_start_f08) :: PMPI_Win_start_f08
interface PMPI_Win_start
  procedure PMPI_Win_start_f08
end interface
interface MPI_Win_sync
  subroutine MPI_Win_sync_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_sync_f08) :: PMPI_Win_sync_f08
interface PMPI_Win_sync
  procedure PMPI_Win_sync_f08
end interface
interface MPI_Win_test
  subroutine MPI_Win_test_f08(win, flag, ierror)
    import
    type(MPI_Win), intent(in) :: win
    logical, intent(inout) :: flag
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_test_f08) :: PMPI_Win_test_f08
interface PMPI_Win_test
  procedure PMPI_Win_test_f08
end interface
interface MPI_Win_unlock
  subroutine MPI_Win_unlock_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_unlock_f08) :: PMPI_Win_unlock_f08
interface PMPI_Win_unlock
  procedure PMPI_Win_unlock_f08
end interface
interface MPI_Win_unlock_all
  subroutine MPI_Win_unlock_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_unlock_all_f08) :: PMPI_Win_unlock_all_f08
interface PMPI_Win_unlock_all
  procedure PMPI_Win_unlock_all_f08
end interface
interface MPI_Win_wait
  subroutine MPI_Win_wait_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional, intent(out) :: ierror
  end subroutine
end interface
procedure(MPI_Win_wait_f08) :: PMPI_Win_wait_f08
interface PMPI_Win_wait
  procedure PMPI_Win_wait_f08
end interface
interface MPI_Wtick
  function MPI_Wtick_f08()
    import
    double precision :: MPI_Wtick_f08
  end function
end interface
procedure(MPI_Wtick_f08) :: PMPI_Wtick_f08
interface PMPI_Wtick
  procedure PMPI_Wtick_f08
end interface
interface MPI_Wtime
  function MPI_Wtime_f08()
    import
    double precision :: MPI_Wtime_f08
  end function
end interface
procedure(MPI_Wtime_f08) :: PMPI_Wtime_f08
interface PMPI_Wtime
  procedure PMPI_Wtime_f08
end interface
end module
