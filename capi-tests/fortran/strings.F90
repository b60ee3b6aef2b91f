! Blanks are dropped on the way in and added on the way out, and no variable is overrun.
#include "check.inc"
program strings
  use checks
  implicit none
  HANDLE(MPI_Info) :: info
  character(len=MPI_MAX_ERROR_STRING) :: text
  character(len=4) :: short(2)
  integer :: length, code, class
  logical :: flag
  call start()

  call MPI_Info_create(info, e)
  call MPI_Info_set(info, '  colour  ', '  deep blue  ', e)
  text = repeat('x', len(text))
  call MPI_Info_get(info, 'colour', len(text), text, flag, e)
  CHECK(flag .and. text == 'deep blue')
  call MPI_Info_get(info, 'colour', 6, text, flag, e)
  CHECK(text == 'deep b')
  call MPI_Info_get(info, 'shape', len(text), text, flag, e)
  CHECK(.not. flag .and. text == 'deep b')
  call MPI_Info_get_valuelen(info, 'colour', length, flag, e)
  CHECK(length == 9)
  short = 'keep'
  call MPI_Info_get_nthkey(info, 0, short(1), e)
  CHECK(all(short == ['colo', 'keep']))

#ifndef MPI_3_ONLY
  length = 0
  call MPI_Info_get_string(info, 'colour', length, text, flag, e)
  CHECK(flag .and. length == 9 .and. text == 'deep b')
  length = 4
  call MPI_Info_get_string(info, 'colour', length, text, flag, e)
  CHECK(length == 9 .and. text == 'deep')
  call MPI_Info_get_string(info, 'shape', length, text, flag, e)
  CHECK(.not. flag .and. length == 9)
#endif

  call MPI_Info_set(info, repeat('k', MPI_MAX_INFO_KEY), repeat('v', MPI_MAX_INFO_VAL), e)
  call MPI_Info_get_valuelen(info, repeat('k', MPI_MAX_INFO_KEY), length, flag, e)
  CHECK(flag .and. length == MPI_MAX_INFO_VAL)
  call MPI_Info_free(info, e)

  call MPI_Comm_set_name(MPI_COMM_WORLD, '  all of us   ', e)
  call MPI_Comm_get_name(MPI_COMM_WORLD, text, length, e)
  CHECK(text == '  all of us' .and. length == 11)
  call MPI_Comm_set_name(MPI_COMM_WORLD, '', e)
  call MPI_Comm_get_name(MPI_COMM_WORLD, text, length, e)
  CHECK(text == '' .and. length == 0)
  call MPI_Type_get_name(MPI_REAL, text, length, e)
  CHECK(text == 'MPI_REAL')
  call MPI_Get_processor_name(text, length, e)
  CHECK(length > 0 .and. len_trim(text) == length)

  call MPI_Add_error_class(class, e)
  call MPI_Add_error_code(class, code, e)
  call MPI_Add_error_string(code, 'out of cheese  ', e)
  call MPI_Error_string(code, text, length, e)
  CHECK(text == 'out of cheese' .and. length == 13)
  call finish()
end program
