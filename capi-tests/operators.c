// Every predefined operator on every C type that it accepts. Integers wrap and compare as their C type, in the vector
// part of a kernel and in its tail alike.
#include "check.h"
#include <complex.h>
#include <stdbool.h>

enum { COUNT = 131 };

// `input` makes an element from the random word x, and `combine` joins a and b.
#define TEST(T, type, op, input, combine, same)                                                                        \
    do {                                                                                                               \
        DOING("%s on %s", #op, name);                                                                                  \
        static T out[COUNT], in[COUNT], local[COUNT];                                                                  \
        for (int i = 0; i < COUNT; i++) {                                                                              \
            uint64_t x = mix(rank, i);                                                                                 \
            out[i] = input, x = mix(size, i), local[i] = input;                                                        \
        }                                                                                                              \
        MPI_Allreduce(out, in, COUNT, type, op, WORLD);                                                                \
        MPI_Reduce_local(in, local, COUNT, type, op);                                                                  \
        for (int i = 0; i < COUNT; i++) {                                                                              \
            uint64_t x = mix(0, i);                                                                                    \
            T a = input, b;                                                                                            \
            for (int r = 1; r <= size; r++) {                                                                          \
                if (r == size) b = in[i], CHECK(same);                                                                 \
                x = mix(r, i), b = input, a = combine;                                                                 \
            }                                                                                                          \
            b = local[i], CHECK(same);                                                                                 \
        }                                                                                                              \
    } while (0)

#define ORDERED(T, type, input)                                                                                        \
    TEST(T, type, MPI_MAX, input, a > b ? a : b, a == b);                                                              \
    TEST(T, type, MPI_MIN, input, a < b ? a : b, a == b)
#define BITWISE(T, type)                                                                                               \
    TEST(T, type, MPI_BAND, (T)(x | x >> 7 | x << 9), a &b, a == b);                                                   \
    TEST(T, type, MPI_BOR, (T)(x & x >> 7 & x << 9), a | b, a == b);                                                   \
    TEST(T, type, MPI_BXOR, (T)x, a ^ b, a == b)
// True is any one bit, so that a kernel which looks at too few bits fails.
#define LOGICAL(T, type)                                                                                               \
    TEST(T, type, MPI_LAND, (T)((uint64_t)(x % 7 > 0) << (x >> 8) % (8 * sizeof(T))), a &&b, !a == !b);                \
    TEST(T, type, MPI_LOR, (T)((uint64_t)(x % 7 < 1) << (x >> 8) % (8 * sizeof(T))), a || b, !a == !b);                \
    TEST(T, type, MPI_LXOR, (T)((uint64_t)(x % 2) << (x >> 8) % (8 * sizeof(T))), !a != !b, !a == !b)
#define WRAPPING(T, type)                                                                                              \
    ORDERED(T, type, (T)x);                                                                                            \
    BITWISE(T, type);                                                                                                  \
    TEST(T, type, MPI_SUM, (T)x, (T)((uint64_t)a + (uint64_t)b), a == b);                                              \
    TEST(T, type, MPI_PROD, (T)(x | 1), (T)((uint64_t)a * (uint64_t)b), a == b)
// Small whole numbers, so that every order gives the same result.
#define EXACT(T, type, input)                                                                                          \
    TEST(T, type, MPI_SUM, input, a + b, a == b);                                                                      \
    TEST(T, type, MPI_PROD, input, a *b, a == b)

#define INTEGER(T, type)                                                                                               \
    WRAPPING(T, type);                                                                                                 \
    LOGICAL(T, type)
#define REAL(T, type)                                                                                                  \
    ORDERED(T, type, (T)(int64_t)x / 3);                                                                               \
    EXACT(T, type, (T)(x % 7) - 2.5)
#define COMPLEX(T, type) EXACT(T, type, (T)(1 + x % 2) + ((int)(x / 2 % 3) - 1) * I)
// Values often tie, and then the lower index wins.
#define LOCATED(V, type)                                                                                               \
    typedef struct {                                                                                                   \
        V value;                                                                                                       \
        int index;                                                                                                     \
    } Pair;                                                                                                            \
    TEST(Pair, type, MPI_MAXLOC, A_PAIR, BETTER(>), a.value == b.value && a.index == b.index);                         \
    TEST(Pair, type, MPI_MINLOC, A_PAIR, BETTER(<), a.value == b.value && a.index == b.index)
#define A_PAIR ((Pair){(int)(x % 3) - 1, (int)(x >> 32)})
#define BETTER(than) (a.value than b.value || (a.value == b.value && a.index < b.index) ? a : b)

// Types of one width and sign share the code that tests them.
#define DEFINE(function, FAMILY, T)                                                                                    \
    static void function(MPI_Datatype type, const char *name) { FAMILY(T, type); }
#define RUN(function, type) function(type, #type)

DEFINE(i8, INTEGER, int8_t)
DEFINE(u8, INTEGER, uint8_t)
DEFINE(byte, BITWISE, uint8_t)
DEFINE(i16, INTEGER, int16_t)
DEFINE(u16, INTEGER, uint16_t)
DEFINE(i32, INTEGER, int32_t)
DEFINE(u32, INTEGER, uint32_t)
DEFINE(i64, INTEGER, int64_t)
DEFINE(u64, INTEGER, uint64_t)
DEFINE(address, WRAPPING, int64_t)
DEFINE(truth, LOGICAL, bool)
DEFINE(real, REAL, float)
DEFINE(double_real, REAL, double)
DEFINE(long_real, REAL, long double)
DEFINE(float_complex, COMPLEX, float complex)
DEFINE(double_complex, COMPLEX, double complex)
DEFINE(long_complex, COMPLEX, long double complex)
DEFINE(short_at, LOCATED, short)
DEFINE(int_at, LOCATED, int)
DEFINE(long_at, LOCATED, long)
DEFINE(float_at, LOCATED, float)
DEFINE(double_at, LOCATED, double)
DEFINE(long_double_at, LOCATED, long double)

int main(int argc, char **argv) {
    start(argc, argv);
    RUN(i8, MPI_INT8_T), RUN(i8, MPI_SIGNED_CHAR), RUN(i16, MPI_INT16_T), RUN(i16, MPI_SHORT);
    RUN(i32, MPI_INT32_T), RUN(i32, MPI_INT), RUN(i64, MPI_INT64_T), RUN(i64, MPI_LONG), RUN(i64, MPI_LONG_LONG);
    RUN(address, MPI_AINT), RUN(address, MPI_OFFSET), RUN(address, MPI_COUNT);
    RUN(byte, MPI_BYTE), RUN(truth, MPI_C_BOOL), RUN(truth, MPI_CXX_BOOL);
    RUN(real, MPI_FLOAT), RUN(double_real, MPI_DOUBLE), RUN(long_real, MPI_LONG_DOUBLE);
    RUN(float_complex, MPI_C_FLOAT_COMPLEX), RUN(float_complex, MPI_CXX_FLOAT_COMPLEX);
    RUN(double_complex, MPI_C_DOUBLE_COMPLEX), RUN(double_complex, MPI_CXX_DOUBLE_COMPLEX);
    RUN(long_complex, MPI_C_LONG_DOUBLE_COMPLEX), RUN(long_complex, MPI_CXX_LONG_DOUBLE_COMPLEX);
    RUN(short_at, MPI_SHORT_INT), RUN(int_at, MPI_2INT), RUN(long_at, MPI_LONG_INT), RUN(float_at, MPI_FLOAT_INT);
    RUN(double_at, MPI_DOUBLE_INT), RUN(long_double_at, MPI_LONG_DOUBLE_INT);
    RUN(u8, MPI_UINT8_T), RUN(u8, MPI_UNSIGNED_CHAR), RUN(u16, MPI_UINT16_T), RUN(u16, MPI_UNSIGNED_SHORT);
    RUN(u32, MPI_UINT32_T), RUN(u32, MPI_UNSIGNED), RUN(u64, MPI_UINT64_T), RUN(u64, MPI_UNSIGNED_LONG);
    RUN(u64, MPI_UNSIGNED_LONG_LONG);
    return finish();
}
