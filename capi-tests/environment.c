// Starting and ending, versions, threads, clocks, memory, and handles as Fortran integers.
#include "check.h"
#include <pthread.h>
#include <signal.h>

static void state_is(int initialized, int finalized) {
    int flag, version, subversion;
    MPI_Initialized(&flag), EQUAL(flag, initialized);
    MPI_Finalized(&flag), EQUAL(flag, finalized);
    MPI_Get_version(&version, &subversion), CHECK(version >= 3 && subversion >= 0);
}

static void *from_another_thread(void *sum) {
    int is_main;
    MPI_Is_thread_main(&is_main), CHECK(!is_main);
    MPI_Allreduce(&(int){1}, sum, 1, MPI_INT, MPI_SUM, WORLD);
    return NULL;
}

static void threads(int provided) {
    int found;
    pthread_t thread;
    CHECK(provided >= MPI_THREAD_SERIALIZED);
    MPI_Query_thread(&found), EQUAL(found, provided);
    MPI_Is_thread_main(&found), CHECK(found);
    pthread_create(&thread, NULL, from_another_thread, &found), pthread_join(thread, NULL);
    EQUAL(found, size);
}

static void host_and_clock(void) {
    char name[MPI_MAX_PROCESSOR_NAME], host[256];
    int length;
    MPI_Get_processor_name(name, &length), gethostname(host, sizeof host);
    CHECK(length == (int)strlen(name) && strcmp(name, host) == 0);
    double before = MPI_Wtime();
    usleep(2000);
    CHECK(MPI_Wtime() - before > 0.001 && MPI_Wtick() > 0 && MPI_Wtick() < 0.01);
}

static void memory(void) {
    char *data;
    MPI_Alloc_mem(100000, MPI_INFO_NULL, &data);
    MPI_Bcast(fill(data, 100000, rank), 100000, MPI_BYTE, 0, WORLD);
    CHECK(holds(data, 100000, 0));
    MPI_Free_mem(data);
}

static void fortran_handles(void) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    CHECK(MPI_Comm_f2c(MPI_Comm_c2f(comm)) == comm && MPI_Type_f2c(MPI_Type_c2f(MPI_INT)) == MPI_INT);
    CHECK(MPI_Op_f2c(MPI_Op_c2f(MPI_SUM)) == MPI_SUM);
    CHECK(MPI_Comm_fromint(MPI_Comm_toint(comm)) == comm && MPI_Type_fromint(MPI_Type_toint(MPI_INT)) == MPI_INT);
    MPI_Comm_free(&comm);
    MPI_Comm_get_parent(&comm), CHECK(comm == MPI_COMM_NULL);
}

static void status_fields(void) {
    MPI_Status status = {0};
    int cancelled;
    MPI_Status_set_elements(&status, MPI_INT, 7), MPI_Status_set_cancelled(&status, 1);
    MPI_Test_cancelled(&status, &cancelled), CHECK(cancelled && count_of(&status, MPI_INT) == 7);
}

static void ignore(int signal) { (void)signal; }

int main(int argc, char **argv) {
    static const int signals[] = {SIGINT, SIGTERM, SIGPIPE, SIGUSR1, SIGCHLD, SIGALRM};
    int provided;
    FOR_EACH (each, signals) signal(*each, ignore);
    state_is(0, 0);
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided);
    check_job(argc, argv);
    state_is(1, 0);
    threads(provided);
    host_and_clock();
    memory();
    fortran_handles();
    status_fields();
    FOR_EACH (each, signals) CHECK(signal(*each, SIG_DFL) == ignore);
    MPI_Finalize();
    state_is(1, 1);
    return passed();
}
