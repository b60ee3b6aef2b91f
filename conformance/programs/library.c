// Says which MPI library is in use.
#include <mpi.h>
#include <stdio.h>

int main(void) {
    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    int length;
    MPI_Get_library_version(library, &length);
    printf("library: %s\n", library);
    return 0;
}
