// The datatypes that a program asks for by their properties.
// test-ranks: 1, 3
#include "check.h"

static int size_of(MPI_Datatype type) {
    int bytes = -1;
    MPI_Type_size(type, &bytes);
    return bytes;
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Datatype type, again, outer;
    int integers[][2] = {{2, 1}, {3, 2}, {9, 4}, {10, 8}, {38, 16}};
    FOR_EACH (it, integers) MPI_Type_create_f90_integer((*it)[0], &type), EQUAL(size_of(type), (*it)[1]);
    int reals[][3] = {{6, 37, 4}, {7, MPI_UNDEFINED, 8}, {MPI_UNDEFINED, 38, 8}, {16, 1, 16}, {33, 4931, 16}};
    FOR_EACH (it, reals) {
        MPI_Type_create_f90_real((*it)[0], (*it)[1], &type), EQUAL(size_of(type), (*it)[2]);
        MPI_Type_create_f90_complex((*it)[0], (*it)[1], &type), EQUAL(size_of(type), 2 * (*it)[2]);
    }
    FAILS(MPI_ERR_ARG, MPI_Type_create_f90_integer(39, &type));
    FAILS(MPI_ERR_ARG, MPI_Type_create_f90_real(34, 1, &type));
    FAILS(MPI_ERR_ARG, MPI_Type_create_f90_real(MPI_UNDEFINED, MPI_UNDEFINED, &type));

    // A kind is predefined, but tells how it was asked for.
    double one = 1, sum;
    int given[2];
    MPI_Type_create_f90_real(15, MPI_UNDEFINED, &type);
    MPI_Type_create_f90_real(15, MPI_UNDEFINED, &again), CHECK(again == type);
    MPI_Allreduce(&one, &sum, 1, type, MPI_SUM, WORLD), EQUAL(sum, size);
    MPI_Type_get_contents(type, 2, 0, 0, given, NULL, NULL), CHECK(given[0] == 15 && given[1] == MPI_UNDEFINED);
    MPI_Type_contiguous(2, type, &outer);
    MPI_Type_get_contents(outer, 1, 0, 1, given, NULL, &again), CHECK(again == type);
    MPI_Type_free(&outer);
    FAILS(MPI_ERR_TYPE, MPI_Type_free(&again));

    MPI_Type_get_value_index(MPI_DOUBLE, MPI_INT, &type), CHECK(type == MPI_DOUBLE_INT);
    MPI_Type_get_value_index(MPI_INT, MPI_DOUBLE, &type), CHECK(type == MPI_DATATYPE_NULL);
    return finish();
}
