// Under a CPU quota, a wait must not spend the time that other ranks need on yielding.
#include "../workout.h"
#include "meter.h"

int main(int argc, char **argv) {
    start(argc, argv);
    workout();
    // With no quota, each of these waits would yield for a millisecond.
    long yields = 0;
    for (int i = 0; i < 5; i++) yields += ticks_while_waiting("yields");
    DOING("after %ld yields", yields);
    if (getenv("SHOW")) puts(doing);
    CHECK(yields < 5 * 12);
    return finish();
}
