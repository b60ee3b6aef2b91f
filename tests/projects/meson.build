project('hello', 'c', 'cpp', 'fortran')
foreach language, source : {'c': 'hello.c', 'cpp': 'hello.cpp', 'fortran': 'hello.f90'}
  executable(language, source, dependencies: dependency('mpi', language: language))
endforeach
