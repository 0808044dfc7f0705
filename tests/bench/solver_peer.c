/* Runs Festival. It gives up at once if its own time limit is short, so it gets a long one and is
 * stopped from outside. */
#include "bench/solver_peer.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/model/board.h"

enum { START_UP_RUNS = 9 };

/* The kernel samples which mode a process is in, so shorter times cannot be told apart. */
static const double shortest_seconds = 0.004;

struct Peer {
    char *path;
    char folder[32];
    int home; /* the folder to return to */
    double start_up;
};

static void give_up(const char *what)
{
    perror(what);
    exit(2);
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6;
}

static void write_level(const Level *level)
{
    Position position;
    position_start(&position, level);
    Text rows = {0};
    board_format(&rows, level, &position);
    FILE *file = fopen("level.sok", "w");
    if (!file || fprintf(file, "Level\n\n%s\n", rows.bytes) < 0 || fclose(file) != 0)
        give_up("level.sok");
    text_free(&rows);
}

/* The timer counts user time, outlives exec, and ends the process when it runs out. */
static void become_peer(const Peer *peer, double limit)
{
    const long micros = (long)(limit * 1e6);
    const struct itimerval timer = {.it_value = {micros / 1000000, micros % 1000000}};
    const struct rlimit no_core = {0, 0};
    const int nowhere = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(nowhere, descriptor);
    setrlimit(RLIMIT_CORE, &no_core);
    setitimer(ITIMER_VIRTUAL, &timer, NULL);
    execl(peer->path, peer->path, "level.sok", "-cores", "1", "-time", "600", (char *)NULL);
    _exit(127);
}

static char *read_solution(void)
{
    FILE *file = fopen("solutions.sok", "r");
    char *line = NULL, *moves = NULL;
    size_t capacity = 0;
    for (bool next = false; file && !moves && getline(&line, &capacity, file) > 0;) {
        if (next)
            moves = memory_copy_string(line);
        next = strncmp(line, "Solution", strlen("Solution")) == 0;
    }
    free(line);
    if (file)
        fclose(file);
    return moves;
}

char *peer_solve(Peer *peer, const Level *level, double limit, double *seconds)
{
    if (chdir(peer->folder) != 0)
        give_up(peer->folder);
    write_level(level);
    const double before = children_seconds();
    const pid_t child = fork();
    if (child == 0)
        become_peer(peer, peer->start_up + limit);
    if (child < 0 || waitpid(child, NULL, 0) < 0)
        give_up(peer->path);
    *seconds = children_seconds() - before - peer->start_up;
    *seconds = *seconds > shortest_seconds ? *seconds : shortest_seconds;
    char *moves = read_solution();
    remove("level.sok");
    remove("solutions.sok");
    remove("times.txt");
    if (fchdir(peer->home) != 0)
        give_up(".");
    return moves;
}

Peer *peer_new(const char *path)
{
    Peer *peer = memory_new(1, sizeof *peer);
    *peer = (Peer){realpath(path, NULL), "/tmp/cratecrawl-peer-XXXXXX", open(".", O_RDONLY), 0};
    if (!peer->path || !mkdtemp(peer->folder) || peer->home < 0)
        give_up(path);
    Problem problem;
    Level *level = board_parse("#####\n#@$.#\n#####\n", &problem);
    double total = 0, seconds;
    for (int32_t run = 0; run < START_UP_RUNS; run++) {
        char *moves = peer_solve(peer, level, 10, &seconds);
        if (!moves) {
            fprintf(stderr, "%s did not solve a level of one push\n", path);
            exit(2);
        }
        free(moves);
        total += seconds;
    }
    level_free(level);
    peer->start_up = total / (double)START_UP_RUNS;
    printf("the peer's start-up, not counted: %.3f s in user mode\n", peer->start_up);
    return peer;
}

void peer_free(Peer *peer)
{
    if (!peer)
        return;
    rmdir(peer->folder);
    close(peer->home);
    free(peer->path);
    free(peer);
}
