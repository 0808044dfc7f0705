/* Benchmark: how many levels of each set the solver settles within 0.1, 1 and 10 seconds.
 *
 * usage: solver FOLDER PEER THREADS [SET[:SECONDS]...]      PEER is a Festival binary, or ""
 *
 * A set is FOLDER/SET.xsb. If FOLDER/peers.tsv exists, with the columns set, level, truth and then
 * each peer's seconds, verdicts are held against its truth and its times are shown as "recorded".
 * The exit status is 1 if any answer was wrong. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/solver_peer.h"
#include "rules/move.h"
#include "solver/solver.h"
#include "store/packs/source.h"

enum { MARKS = 3 };
static const double marks[MARKS] = {0.1, 1, 10};

typedef struct {
    const char *folder;
    Peer *peer;
    uint32_t threads;
    int32_t wrong;
} Bench;

/* What peers.tsv says of a level. */
typedef struct {
    Verdict truth;
    double seconds[2]; /* negative if not settled */
} Recorded;

typedef struct {
    int32_t within[MARKS];
    double seconds;
} Tally;

typedef struct {
    const char *name;
    double limit;
    Tally ours, peer, recorded[2];
    int32_t dead, both;
    double log_ratio;
} Set;

static void tally(Tally *tally, double seconds)
{
    for (int32_t mark = 0; mark < MARKS; mark++)
        tally->within[mark] += seconds >= 0 && seconds <= marks[mark];
}

static Recorded *read_recorded(const char *folder, const char *set, size_t count)
{
    Recorded *recorded = memory_new(count, sizeof *recorded);
    for (size_t i = 0; i < count; i++)
        recorded[i] = (Recorded){VERDICT_UNKNOWN, {-1, -1}};
    Text path = {0};
    text_format(&path, "%s/peers.tsv", folder);
    FILE *file = fopen(path.bytes, "r");
    text_free(&path);
    char name[64], number[16], truth[16], times[2][16];
    while (file &&
           fscanf(file, "%63s %15s %15s %15s %15s", name, number, truth, times[0], times[1]) == 5) {
        const size_t index = strtoul(number, NULL, 10) - 1;
        if (strcmp(name, set) != 0 || index >= count)
            continue;
        recorded[index].truth = strcmp(truth, "dead") == 0       ? VERDICT_DEAD
                                : strcmp(truth, "solvable") == 0 ? VERDICT_SOLVABLE
                                                                 : VERDICT_UNKNOWN;
        for (int32_t peer = 0; peer < 2; peer++)
            recorded[index].seconds[peer] = times[peer][0] == '-' ? -1 : strtod(times[peer], NULL);
    }
    if (file)
        fclose(file);
    return recorded;
}

static bool solves(const Level *level, const char *moves)
{
    Position position;
    position_start(&position, level);
    move_replay(&position, level, moves);
    return position_solved(&position, level);
}

/* The time is all that passed, from making the solver to freeing it. */
static Answer run_ours(const Bench *bench, const Level *level, double limit)
{
    const Budget budget = {
        .seconds = limit, .memory_mib = SOLVER_DEFAULT_MIB, .threads = bench->threads};
    const double start = clock_seconds();
    Position position;
    position_start(&position, level);
    Solver *solver = solver_new(level);
    Answer answer = solver_ask(solver, &position, &budget);
    solver_free(solver);
    answer.seconds = clock_seconds() - start;
    return answer;
}

static void run_level(Bench *bench, Set *set, size_t index, const Level *level, Recorded recorded)
{
    Answer answer = run_ours(bench, level, set->limit);
    const bool settled = answer.verdict != VERDICT_UNKNOWN && answer.seconds <= set->limit;
    tally(&set->ours, settled ? answer.seconds : -1);
    set->ours.seconds += answer.seconds;
    set->dead += settled && answer.verdict == VERDICT_DEAD;
    for (int32_t peer = 0; peer < 2; peer++)
        tally(&set->recorded[peer], recorded.seconds[peer]);

    double seconds = 0;
    char *moves = bench->peer ? peer_solve(bench->peer, level, set->limit, &seconds) : NULL;
    set->peer.seconds += seconds;
    if (moves && solves(level, moves)) {
        recorded.truth = VERDICT_SOLVABLE;
        tally(&set->peer, seconds <= set->limit ? seconds : -1);
        if (settled && seconds <= set->limit) {
            set->both++;
            set->log_ratio += log(seconds / answer.seconds);
        }
    }
    if (answer.verdict == VERDICT_SOLVABLE
            ? recorded.truth == VERDICT_DEAD || !solves(level, answer.solution)
            : answer.verdict == VERDICT_DEAD && recorded.truth == VERDICT_SOLVABLE) {
        printf("WRONG: %s level %zu\n", set->name, index + 1);
        bench->wrong++;
    }
    free(moves);
    answer_free(&answer);
}

static void print_tally(const Tally *tally, double limit)
{
    for (int32_t mark = 0; mark < MARKS; mark++) {
        if (marks[mark] <= limit)
            printf("%5d", tally->within[mark]);
        else
            printf("%5s", "-");
    }
}

static void print_set(const Bench *bench, Set *set, size_t count)
{
    printf("%-14s%6zu |", set->name, count);
    print_tally(&set->ours, set->limit);
    printf("%5d%7.1f |", set->dead, set->ours.seconds);
    for (int32_t mark = 0; mark < MARKS; mark++)
        if (set->recorded[1].within[mark] > set->recorded[0].within[mark])
            set->recorded[0].within[mark] = set->recorded[1].within[mark];
    print_tally(&set->recorded[0], set->limit);
    if (bench->peer) {
        printf(" |");
        print_tally(&set->peer, set->limit);
        printf("%7.1f  %.1fx over %d", set->peer.seconds,
               set->both ? exp(set->log_ratio / set->both) : 0, set->both);
    }
    printf("\n");
    fflush(stdout);
}

/* `request` is SET or SET:SECONDS. */
static void run_set(Bench *bench, const char *request)
{
    const size_t length = strcspn(request, ":");
    char *name = memory_copy_bytes(request, length);
    Set set = {.name = name,
               .limit = request[length] ? strtod(request + length + 1, NULL) : marks[MARKS - 1]};
    Text path = {0}, error = {0};
    text_format(&path, "%s/%s.xsb", bench->folder, name);
    Collection *collection = collection_new();
    if (!source_load(collection, path.bytes, NULL, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        exit(2);
    }
    const size_t count = collection_count(collection);
    Recorded *recorded = read_recorded(bench->folder, name, count);
    for (size_t index = 0; index < count; index++) {
        const Entry entry = collection_entry(collection, index);
        Problem problem;
        Level *level = entry_level(&entry, &problem);
        if (level)
            run_level(bench, &set, index, level, recorded[index]);
        level_free(level);
    }
    print_set(bench, &set, count);
    free(recorded);
    collection_free(collection);
    text_free(&path);
    free(name);
}

static void run_folder(Bench *bench)
{
    Text pattern = {0};
    text_format(&pattern, "%s/*.xsb", bench->folder);
    glob_t files;
    if (glob(pattern.bytes, 0, NULL, &files) != 0) {
        fprintf(stderr, "no file matches %s\n", pattern.bytes);
        exit(2);
    }
    for (size_t i = 0; i < files.gl_pathc; i++) {
        *strrchr(files.gl_pathv[i], '.') = '\0';
        run_set(bench, strrchr(files.gl_pathv[i], '/') + 1);
    }
    globfree(&files);
    text_free(&pattern);
}

int main(int count, char **arguments)
{
    if (count < 4 || !*arguments[1]) {
        fputs("usage: make bench LEVELS=FOLDER [PEER=FESTIVAL] [THREADS=N] "
              "[SETS='SET[:SECONDS]...']\n",
              stderr);
        return 2;
    }
    Bench bench = {.folder = arguments[1], .threads = (uint32_t)strtoul(arguments[3], NULL, 10)};
    bench.peer = *arguments[2] ? peer_new(arguments[2]) : NULL;
    printf("%-20s | %-26s | %-14s%s\n", "", "cratecrawl", "recorded best",
           bench.peer ? " | peer" : "");
    printf("%-14s%6s | 0.1s   1s  10s dead  total | 0.1s   1s  10s%s\n", "set", "levels",
           bench.peer ? " | 0.1s   1s  10s  total  geometric mean" : "");
    for (int i = 4; i < count; i++)
        run_set(&bench, arguments[i]);
    if (count == 4)
        run_folder(&bench);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("wrong answers: %d; peak memory: %ld MiB\n", bench.wrong, usage.ru_maxrss / 1024);
    peer_free(bench.peer);
    return bench.wrong > 0;
}
