/* Benchmark: whether the optimizer keeps to its budget on solutions of 100,000 random moves.
 *
 * The baseline is the budget itself. The peak memory is the whole process's, so far. */
#include <stdio.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "solver/optimizer.h"
#include "support/scramble.h"

enum { MOVES = 100000, BUDGET_MIB = 16 };

static const struct {
    int32_t side, crates;
} boards[] = {{12, 6}, {24, 40}, {60, 400}, {200, 40}, {200, 4000}};

static const double budgets[] = {0.01, 0.1, 1};

static double peak_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

int main(void)
{
    printf("With %d MiB:\nside crates  budget    took   given  result  peak MiB\n", BUDGET_MIB);
    for (size_t board = 0; board < COUNT_OF(boards); board++) {
        Scramble scramble =
            scramble_new(&(Random){1}, boards[board].side, boards[board].crates, MOVES);
        Position start;
        position_start(&start, scramble.level);
        for (size_t i = 0; i < COUNT_OF(budgets); i++) {
            const OptimizerBudget budget = {.seconds = budgets[i], .memory_mib = BUDGET_MIB};
            Optimized result =
                optimizer_run(scramble.level, &start, scramble.solution, METRIC_MOVES, &budget);
            printf("%4d %6d %7.3f %7.3f %7u %7u %9.1f%s\n", boards[board].side,
                   boards[board].crates, budgets[i], result.seconds, result.from_moves,
                   result.moves, peak_mib(), result.optimal ? "  proved" : "");
            optimized_free(&result);
        }
        scramble_free(&scramble);
    }
    return 0;
}
