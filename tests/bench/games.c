/* Benchmark: "still solvable?" in games that have left a known solution.
 *
 * usage: games SOURCE SECONDS SEED      levels with their solutions, such as cavepacker-data
 *
 * Only levels that the solver does not solve from the start within the limit are played. The
 * baseline is the same question with nothing known of the game. Every position is solvable, so the
 * exit status is 1 if one is called dead. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/sample.h"
#include "formats/model/solution.h"
#include "store/packs/source.h"
#include "support/departure.h"

/* A row for each kind of departure, and one for reverse play. */
enum { ROW_REVERSE = DEPARTURES, ROWS };

static const char *const names[ROWS] = {"harmless", "reorder", "elsewhere", "drift",
                                        "drift, in reverse"};

typedef struct {
    Sample seconds;
    int32_t unknown, unknown_at_baseline, ways_back;
} Row;

typedef struct {
    Budget budget;
    Row rows[ROWS];
    int32_t wrong;
} Bench;

static Answer ask(Bench *bench, const Level *level, const GameSoFar *game)
{
    Solver *solver = solver_new(level);
    Answer answer = solver_ask_in_game(solver, game, &bench->budget);
    solver_free(solver);
    answer_free(&answer);
    bench->wrong += answer.verdict == VERDICT_DEAD;
    return answer;
}

static void measure(Bench *bench, Row *row, const Level *level, GameSoFar game)
{
    const Answer answer = ask(bench, level, &game);
    sample_add(&row->seconds, answer.seconds);
    row->unknown += answer.verdict == VERDICT_UNKNOWN;
    game.solution_count = 0;
    const Answer baseline = ask(bench, level, &game);
    row->unknown_at_baseline += baseline.verdict == VERDICT_UNKNOWN;
    row->ways_back += baseline.has_way_back;
}

static void play(Bench *bench, const Level *level, const char *solution, Random *random)
{
    for (DepartureKind kind = 0; kind < DEPARTURES; kind++) {
        Departure left = departure_make(level, solution, kind, random);
        measure(bench, &bench->rows[kind], level,
                (GameSoFar){&left.position, false, text_string(&left.moves), &solution, 1});
        if (kind == DEPART_DRIFT)
            measure(bench, &bench->rows[ROW_REVERSE], level,
                    (GameSoFar){&left.position, true, text_string(&left.witness), &solution, 1});
        departure_free(&left);
    }
}

static bool is_hard(Bench *bench, const Level *level)
{
    Position start;
    position_start(&start, level);
    return ask(bench, level, &(GameSoFar){&start, .moves = ""}).verdict == VERDICT_UNKNOWN;
}

int main(int count, char **arguments)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (count != 4 || !source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "%s\n",
                count == 4 ? text_string(&error) : "usage: games SOURCE SECONDS SEED");
        return 2;
    }
    static Bench bench;
    bench.budget =
        (Budget){.seconds = strtod(arguments[2], NULL), .memory_mib = SOLVER_DEFAULT_MIB};
    Random random = {(uint32_t)strtoul(arguments[3], NULL, 10)};
    for (size_t index = 0; index < collection_count(collection); index++) {
        const Entry entry = collection_entry(collection, index);
        Problem problem;
        Par par;
        Level *level = entry_level(&entry, &problem);
        if (level && solution_par(collection, index, level, &par) > 0 && is_hard(&bench, level))
            play(&bench, level, par.moves, &random);
        level_free(level);
    }
    collection_free(collection);

    printf("%-20s%6s%9s%11s%10s | baseline: unknown, and of those with a way back\n", "", "games",
           "unknown", "median ms", "most ms");
    for (int32_t i = 0; i < ROWS && bench.rows[i].seconds.count > 0; i++) {
        const Row *row = &bench.rows[i];
        printf("%-20s%6zu%9d%11.1f%10.0f | %17d%6d\n", names[i], row->seconds.count, row->unknown,
               1000 * sample_median(&row->seconds), 1000 * sample_most(&row->seconds),
               row->unknown_at_baseline, row->ways_back);
    }
    printf("wrong answers: %d\n", bench.wrong);
    return bench.wrong > 0;
}
