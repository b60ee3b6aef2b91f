/* Uses each form of declaration in mpi.h, in the common subset of C89 and C++. */
#include <mpi.h>

#if MPI_VERSION < 3
#error "the preprocessor cannot read MPI_VERSION"
#endif

static MPI_Comm_errhandler_function ignore;
static MPI_Datatype types[] = {MPI_INT, MPI_DOUBLE_INT};

static void ignore(MPI_Comm *comm, int *code, ...) {
  (void)comm;
  (void)code;
}

int main(int argc, char **argv) {
  MPI_Comm_errhandler_function *function = ignore;
  MPI_Errhandler handler;
  MPI_File file = MPI_FILE_NULL;
  MPI_Offset offset = MPI_DISPLACEMENT_CURRENT;
  char name[MPI_MAX_OBJECT_NAME];
  int keyval;
  MPI_Init(&argc, &argv);
  MPI_Pcontrol(1, "more", 2);
  MPI_Comm_create_errhandler(function, &handler);
  MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &keyval, 0);
  PMPI_Recv(name, 1, types[1], MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return MPI_Finalize() + (name == MPI_IN_PLACE) + MPI_File_toint(file) + (offset > 0);
}
