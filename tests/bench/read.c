/* How opening a collection grows with its size, in each format, beside a bare pass over the bytes.
 *
 * Each reading runs in a process of its own, so that the CPU time and peak memory are its alone. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/model/limits.h"
#include "formats/write.h"
#include "rules/random.h"
#include "store/disk/disk.h"
#include "store/packs/source.h"

enum { SIDE = 10, RUNS = 3 };

typedef struct {
    double seconds, mib;
} Cost;

/* Returns how many things it found. */
typedef size_t Job(const char *path);

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "bench-read: %s\n", why);
    exit(1);
}

static void strew_board(Random *random, char rows[SIDE * (SIDE + 1) + 1])
{
    for (int row = 0; row < SIDE; row++) {
        char *line = rows + row * (SIDE + 1);
        for (int column = 0; column < SIDE; column++)
            line[column] = row % (SIDE - 1) && column % (SIDE - 1) ? ' ' : '#';
        line[SIDE] = '\n';
    }
    for (const char *piece = "@$$$$....######"; *piece;) {
        char *square = rows + random_pick(random, SIDE * (SIDE + 1));
        if (*square == ' ')
            *square = *piece++;
    }
}

static void write_file(const char *path, Format format, size_t count)
{
    FILE *file = fopen(path, "w");
    if (!file)
        give_up("cannot write the scratch file");
    Random random = {1};
    Text text = {0};
    write_start(&text, format, &(Heading){0});
    for (size_t i = 0; i < count; i++) {
        char rows[SIDE * (SIDE + 1) + 1] = "", title[32];
        strew_board(&random, rows);
        snprintf(title, sizeof title, "Level %zu", i + 1);
        write_level(&text, format, &(Entry){.title = title, .rows = rows});
        if (i + 1 == count)
            write_end(&text, format);
        fputs(text_string(&text), file);
        text_cut(&text, 0);
    }
    text_free(&text);
    if (fclose(file) != 0)
        give_up("cannot write the scratch file");
}

static size_t count_lines(const char *path)
{
    Text bytes = {0};
    size_t lines = 0;
    disk_read(path, INPUT_MAX_BYTES, &bytes);
    for (size_t i = 0; i < bytes.length; i++)
        lines += bytes.bytes[i] == '\n';
    text_free(&bytes);
    return lines;
}

static size_t count_levels(const char *path)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (!source_load(collection, path, NULL, &error))
        give_up(error.bytes);
    const size_t count = collection_count(collection);
    collection_free(collection);
    return count;
}

static Cost run_once(Job *job, const char *path, size_t least)
{
    int ends[2];
    Cost cost;
    if (pipe(ends) != 0)
        give_up("cannot make a pipe");
    if (fork() == 0) {
        const size_t found = job(path);
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        cost = (Cost){(double)clock() / CLOCKS_PER_SEC, (double)usage.ru_maxrss / 1024};
        _exit(found < least || write(ends[1], &cost, sizeof cost) < 0);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost)
        give_up("levels were lost");
    close(ends[0]);
    wait(NULL);
    return cost;
}

static Cost run_best(Job *job, const char *path, size_t least)
{
    Cost best = run_once(job, path, least);
    for (int run = 1; run < RUNS; run++) {
        const Cost cost = run_once(job, path, least);
        if (cost.seconds < best.seconds)
            best = cost;
    }
    return best;
}

int main(int argc, char **argv)
{
    static const char *const names[] = {"xsb", "sok", "slc", "rle"};
    static const size_t counts[] = {10000, 30000, 100000};
    if (argc != 2)
        give_up("usage: read SCRATCH-FILE");
    puts("format  levels  seconds  peak MiB  us/level  counting lines: seconds  peak MiB");
    for (Format format = FORMAT_XSB; format <= FORMAT_RLE; format++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            write_file(argv[1], format, counts[i]);
            fflush(stdout);
            const Cost open = run_best(count_levels, argv[1], counts[i]);
            const Cost bare = run_best(count_lines, argv[1], counts[i]);
            printf("%-6s %7zu %8.3f %9.1f %9.1f %24.3f %9.1f\n", names[format], counts[i],
                   open.seconds, open.mib, open.seconds * 1e6 / (double)counts[i], bare.seconds,
                   bare.mib);
        }
    }
    return remove(argv[1]) != 0;
}
