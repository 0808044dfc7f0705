/* Follows the hints through each level of a collection, as a player who does nothing else would,
 * and compares the moves with the fewest that a longer run of the optimizer can find or prove.
 *
 * usage: hints SOURCE */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "game/puzzle/puzzle_state.h"
#include "solver/optimizer.h"
#include "store/packs/source.h"
#include "support/sitting.h"

/* The game's own budget, and the baseline's. */
static const double game_seconds = 3, baseline_seconds = 1;

typedef struct {
    size_t won, proved;
    double log_ratios, worst_ratio, slowest_hint;
} HintTotals;

/* False if a hint could not be had. */
static bool follow_hints(Sitting *sitting, HintTotals *totals)
{
    const Session *session = sitting->application.session;
    sitting_say(sitting, "hint");
    while (!position_solved(session->position, session->level)) {
        const double start = clock_seconds();
        if (!strstr(sitting_say(sitting, "hint"), "Hint:"))
            return false;
        totals->slowest_hint = fmax(totals->slowest_hint, clock_seconds() - start);
        sitting_say(sitting, "confirm");
    }
    return true;
}

static void compare(const Puzzle *puzzle, HintTotals *totals)
{
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    Position start;
    position_start(&start, puzzle->level);
    Optimized best = optimizer_run(
        puzzle->level, &start, moves.bytes, METRIC_MOVES,
        &(OptimizerBudget){.seconds = baseline_seconds, .memory_mib = SOLVER_DEFAULT_MIB});
    const double ratio = (double)best.from_moves / best.moves;
    totals->won++;
    totals->proved += best.optimal;
    totals->log_ratios += log(ratio);
    totals->worst_ratio = fmax(totals->worst_ratio, ratio);
    optimized_free(&best);
    text_free(&moves);
}

int main(int count, char **arguments)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (count != 2 || !source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "usage: hints SOURCE\n%s\n", text_string(&error));
        return 2;
    }
    const size_t levels = collection_count(collection);
    Sitting *sitting = sitting_open(
        &(SittingSetup){.opening = {.collection = collection, .name = "benchmark", .level = 1},
                        .seconds = game_seconds});
    HintTotals totals = {0};
    for (size_t index = 0; index < levels; index++) {
        const Session *session = sitting->application.session;
        if (session->level && follow_hints(sitting, &totals))
            compare(&puzzle_session_read(session)->open.puzzle, &totals);
        sitting_say(sitting, "next");
    }
    printf("%zu of %zu levels won by hints; the baseline is proved shortest on %zu\n", totals.won,
           levels, totals.proved);
    printf("moves over the baseline's: %.4f by geometric mean, %.3f at worst\n",
           exp(totals.log_ratios / (double)totals.won), totals.worst_ratio);
    printf("the slowest hint took %.2f s\n", totals.slowest_hint);
    sitting_close(sitting);
    return 0;
}
