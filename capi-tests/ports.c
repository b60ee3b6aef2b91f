// Ports, published names, and joining over the program's own socket.
// test-ranks: 2, 3
// test-hosts: 1
#include "check.h"
#include <sys/socket.h>
#include <sys/un.h>

static void greet_and_part(MPI_Comm across, int expected) {
    int sum;
    MPI_Allreduce(&(int){1}, &sum, 1, MPI_INT, MPI_SUM, across), EQUAL(sum, expected);
    MPI_Comm_disconnect(&across), CHECK(across == MPI_COMM_NULL);
}

static void join(int id) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "rmpi-test-%d", id);
    int end = socket(AF_UNIX, SOCK_STREAM, 0);
    if (rank == 0) CHECK(!bind(end, (struct sockaddr *)&address, sizeof address) && !listen(end, 1));
    MPI_Barrier(WORLD);
    if (rank > 1) return;
    if (rank == 0) end = accept(end, NULL, NULL);
    if (rank == 1) CHECK(!connect(end, (struct sockaddr *)&address, sizeof address));
    MPI_Comm across;
    char byte = 'a' + rank;
    MPI_Comm_join(end, &across);
    greet_and_part(across, 1);
    CHECK(write(end, &byte, 1) == 1 && read(end, &byte, 1) == 1 && byte == 'b' - rank);
}

int main(int argc, char **argv) {
    start(argc, argv);
    char port[MPI_MAX_PORT_NAME] = "", found[MPI_MAX_PORT_NAME], service[64];
    int id = getpid();
    MPI_Comm side, across;
    MPI_Bcast(&id, 1, MPI_INT, 0, WORLD);
    snprintf(service, sizeof service, "../test service %d", id);
    MPI_Comm_split(WORLD, rank > 0, 0, &side);
    if (rank == 0) MPI_Open_port(MPI_INFO_NULL, port), MPI_Publish_name(service, MPI_INFO_NULL, port);
    MPI_Barrier(WORLD);
    MPI_Lookup_name(service, MPI_INFO_NULL, found);
    for (int round = 0; round < 2; round++) {
        if (rank == 0) MPI_Comm_accept(port, MPI_INFO_NULL, 0, side, &across);
        if (rank > 0) MPI_Comm_connect(found, MPI_INFO_NULL, 0, side, &across);
        greet_and_part(across, rank ? 1 : size - 1);
    }
    if (rank == 0) MPI_Unpublish_name(service, MPI_INFO_NULL, port), MPI_Close_port(port);
    MPI_Barrier(WORLD);

    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_PORT, MPI_Comm_connect(found, MPI_INFO_NULL, 0, WORLD, &across));
    FAILS(MPI_ERR_PORT, MPI_Comm_connect("nonsense", MPI_INFO_NULL, 0, WORLD, &across));
    FAILS(MPI_ERR_PORT, MPI_Comm_accept(found, MPI_INFO_NULL, 0, WORLD, &across));
    FAILS(MPI_ERR_SERVICE, MPI_Unpublish_name(service, MPI_INFO_NULL, found));
    FAILS(MPI_ERR_NAME, MPI_Lookup_name(service, MPI_INFO_NULL, found));

    // A port at which nobody accepts.
    MPI_Info impatient;
    MPI_Info_create(&impatient), MPI_Info_set(impatient, "timeout", "1");
    if (rank == 0) MPI_Open_port(MPI_INFO_NULL, port);
    FAILS(MPI_ERR_PORT, MPI_Comm_connect(port, impatient, 0, WORLD, &across));
    if (rank == 0) MPI_Close_port(port);
    MPI_Info_free(&impatient);
    join(id);
    return finish();
}
