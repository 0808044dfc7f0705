/* Benchmark: what a tenth of a second of optimizing does to the solver's solutions of small levels,
 * which is what hints rest on.
 *
 * usage: optimizer_small SOURCE
 *
 * The baseline is the solver's own search for the fewest moves, which shares no code with the
 * optimizer. The exit status is 1 if the two disagree about a proof. */
#include <math.h>
#include <stdio.h>

#include "solver/optimizer.h"
#include "store/packs/source.h"

static const double optimizer_seconds = 0.1, solver_seconds = 1;

typedef struct {
    int32_t solved, proved, compared, equal, disagreements;
    double seconds;
    double given, ours; /* sums of the logarithms of ratios to the fewest moves */
    double worst;
} SmallTotals;

static Answer solve(const Level *level, const Position *start, Method method)
{
    Solver *solver = solver_new(level);
    const Budget budget = {
        .method = method, .seconds = solver_seconds, .memory_mib = SOLVER_DEFAULT_MIB};
    const Answer answer = solver_ask(solver, start, &budget);
    solver_free(solver);
    return answer;
}

static void compare(SmallTotals *totals, const Optimized *result, uint32_t fewest)
{
    const double ratio = (double)result->moves / fewest;
    totals->compared++;
    totals->equal += result->moves == fewest;
    totals->disagreements += result->moves < fewest || (result->optimal && result->moves > fewest);
    totals->given += log((double)result->from_moves / fewest);
    totals->ours += log(ratio);
    totals->worst = fmax(totals->worst, ratio);
}

static void run_level(SmallTotals *totals, const Level *level)
{
    Position start;
    position_start(&start, level);
    Answer first = solve(level, &start, METHOD_FASTEST);
    if (first.verdict == VERDICT_SOLVABLE) {
        const OptimizerBudget budget = {.seconds = optimizer_seconds,
                                        .memory_mib = SOLVER_DEFAULT_MIB};
        Optimized result = optimizer_run(level, &start, first.solution, METRIC_MOVES, &budget);
        totals->solved++;
        totals->proved += result.optimal;
        totals->seconds += result.seconds;
        Answer fewest = solve(level, &start, METHOD_FEWEST_MOVES);
        if (fewest.verdict == VERDICT_SOLVABLE)
            compare(totals, &result, fewest.moves);
        answer_free(&fewest);
        optimized_free(&result);
    }
    answer_free(&first);
}

int main(int count, char **arguments)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (count != 2 || !source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "%s\n", count == 2 ? text_string(&error) : "usage: optimizer_small SOURCE");
        return 2;
    }
    SmallTotals totals = {0};
    for (size_t index = 0; index < collection_count(collection); index++) {
        const Entry entry = collection_entry(collection, index);
        Problem problem;
        Level *level = entry_level(&entry, &problem);
        if (level)
            run_level(&totals, level);
        level_free(level);
    }
    printf("%zu levels, %d solved, %d proved shortest, in a mean of %.3f s\n",
           collection_count(collection), totals.solved, totals.proved,
           totals.seconds / totals.solved);
    printf("The solver finds the fewest moves of %d. Ours equal them on %d; %d proofs disagree.\n",
           totals.compared, totals.equal, totals.disagreements);
    printf("As a ratio to them, by geometric mean: given %.4f, ours %.4f; our worst %.4f\n",
           exp(totals.given / totals.compared), exp(totals.ours / totals.compared), totals.worst);
    collection_free(collection);
    return totals.disagreements > 0;
}
