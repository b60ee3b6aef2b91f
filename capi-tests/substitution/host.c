// Loads plugin.c's library from the path in its argument, before MPI_Init or, given a second argument, after.
#include <dlfcn.h>
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc == 2) dlopen(argv[1], RTLD_NOW);
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    int (*world_size)(void) = (int (*)(void))dlsym(dlopen(argv[1], RTLD_NOW), "world_size");
    printf("the plugin saw %d ranks\n", world_size());
    return MPI_Finalize();
}
