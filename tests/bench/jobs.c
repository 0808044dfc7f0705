/* Times a command line with --jobs 1 and then --jobs 2.  Usage: jobs PROGRAM ARGUMENT... */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

enum { STATUS_TROUBLE = 2, ROUNDS = 3 };

/* Returns the seconds that it took by the clock on the wall. */
static double time_run(char **arguments)
{
    const double start = clock_seconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(arguments[0], arguments);
        _exit(STATUS_TROUBLE);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) == STATUS_TROUBLE) {
        fprintf(stderr, "%s failed\n", arguments[0]);
        exit(EXIT_FAILURE);
    }
    return clock_seconds() - start;
}

int main(int argc, char **argv)
{
    char option[] = "--jobs=N";
    char **arguments = memory_new((size_t)argc + 1, sizeof *arguments);
    for (int i = 1; i < argc; i++)
        arguments[i - 1] = argv[i];
    arguments[argc - 1] = option;

    printf("jobs  seconds (best of %d)  speed  peak MiB\n", ROUNDS);
    double alone = 0;
    for (int jobs = 1; jobs <= 2; jobs++) {
        option[strlen(option) - 1] = (char)('0' + jobs);
        double best = time_run(arguments);
        for (int round = 1; round < ROUNDS; round++) {
            const double seconds = time_run(arguments);
            best = seconds < best ? seconds : best;
        }
        alone = jobs == 1 ? best : alone;
        struct rusage usage; /* the largest child so far, in KiB; more jobs never take less */
        getrusage(RUSAGE_CHILDREN, &usage);
        printf("%4d  %19.2f  %5.2f  %8ld\n", jobs, best, alone / best, usage.ru_maxrss / 1024);
        fflush(stdout);
    }
    free(arguments);
    return 0;
}
