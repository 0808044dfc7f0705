/* Runs YASO in a folder of its own, since it writes its results beside its input. */
#include "bench/optimizer_peer.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/model/board.h"
#include "formats/model/solution.h"
#include "store/packs/source.h"

static _Noreturn void fail(const char *what)
{
    perror(what);
    _exit(2);
}

static _Noreturn void become_yaso(const char *path, const char *folder, const Level *level,
                                  const char *solution, int32_t seconds)
{
    char *program = realpath(path, NULL);
    if (!program || chdir(folder) != 0)
        fail(path);
    Position start;
    position_start(&start, level);
    Text rows = {0}, limit = {0};
    board_format(&rows, level, &start);
    text_format(&limit, "%d", (int)seconds);
    FILE *input = fopen("level.sok", "w");
    if (!input || fprintf(input, "Level\n\n%s\nSolution\n%s\n", rows.bytes, solution) < 0 ||
        fclose(input) != 0)
        fail("level.sok");
    const int nowhere = open("/dev/null", O_RDWR);
    if (nowhere < 0 || dup2(nowhere, STDIN_FILENO) < 0 || dup2(nowhere, STDOUT_FILENO) < 0)
        fail("/dev/null");
    execl(program, program, "level.sok", "-search", "optimize", "-optimize", "moves", "-maxtime",
          limit.bytes, "-prompt", "no", (char *)NULL);
    fail(path);
}

static uint32_t fewest_moves_in(const char *path, const Level *level)
{
    Collection *collection = collection_new();
    Text error = {0};
    Par par = {0};
    const bool solved =
        source_load(collection, path, NULL, &error) && solution_par(collection, 0, level, &par) > 0;
    text_free(&error);
    collection_free(collection);
    return solved ? par.by_moves.moves : 0;
}

static double waited_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Reads the solutions in the folder, and removes it. */
static uint32_t collect(const char *folder, const Level *level)
{
    Text pattern = {0};
    text_format(&pattern, "%s/*", folder);
    glob_t files;
    if (glob(pattern.bytes, 0, NULL, &files) != 0)
        fail(folder);
    uint32_t moves = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        if (strstr(files.gl_pathv[i], "Solutions.sok"))
            moves = fewest_moves_in(files.gl_pathv[i], level);
        remove(files.gl_pathv[i]);
    }
    rmdir(folder);
    globfree(&files);
    text_free(&pattern);
    return moves;
}

YasoResult yaso_run(const char *path, const Level *level, const char *solution, int32_t seconds)
{
    char folder[] = "/tmp/cratecrawl-yaso-XXXXXX";
    if (fflush(stdout) != 0 || access(path, X_OK) != 0 || !mkdtemp(folder))
        fail(path);
    const double before = waited_seconds();
    const pid_t child = fork();
    if (child == 0)
        become_yaso(path, folder, level, solution, seconds);
    if (child < 0 || waitpid(child, NULL, 0) < 0)
        fail(path);
    return (YasoResult){collect(folder, level), waited_seconds() - before};
}
