/* Benchmark: how near the optimizer brings loose solutions to published ones, beside YASO.
 *
 * usage: optimizer FILE SECONDS FIRST EVERY [YASS]
 *
 * Each level of FILE has a solution, and a note "Best published: MOVES/PUSHES". One level in EVERY
 * is run, from level FIRST on. Levels 1, 4, 7 and so on are the ones that the optimizer was tuned
 * on, and are summed apart. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/optimizer_peer.h"
#include "solver/optimizer.h"
#include "store/packs/source.h"

enum { TUNED_ONE_IN = 3 };

typedef struct {
    uint32_t published, given, ours, peer;
} MoveCounts;

/* Sums of the logarithms of ratios to the published moves. */
typedef struct {
    int32_t levels, ahead, behind;
    double given, ours, peer;
} RatioSums;

typedef struct {
    int32_t seconds;
    const char *peer; /* or NULL */
    double our_seconds, our_longest, peer_seconds;
    RatioSums tuned, others, all;
} Contest;

static void add(RatioSums *sums, MoveCounts moves)
{
    sums->levels++;
    sums->ahead += moves.ours < moves.peer;
    sums->behind += moves.ours > moves.peer;
    sums->given += log((double)moves.given / moves.published);
    sums->ours += log((double)moves.ours / moves.published);
    sums->peer += log((double)moves.peer / moves.published);
}

static void print_sums(const char *name, const RatioSums *sums, bool with_peer)
{
    if (sums->levels == 0)
        return;
    printf("%-7s %3d levels: given %.3f, ours %.3f", name, sums->levels,
           exp(sums->given / sums->levels), exp(sums->ours / sums->levels));
    if (with_peer)
        printf(", peer %.3f; ours is shorter on %d and longer on %d",
               exp(sums->peer / sums->levels), sums->ahead, sums->behind);
    putchar('\n');
}

/* A peer that writes nothing is credited with the given solution. `ours` is 0 on a bad one. */
static MoveCounts race(Contest *contest, const Level *level, const char *given)
{
    Position start;
    position_start(&start, level);
    const OptimizerBudget budget = {.seconds = contest->seconds, .memory_mib = SOLVER_DEFAULT_MIB};
    Optimized result = optimizer_run(level, &start, given, METRIC_MOVES, &budget);
    optimized_free(&result);
    contest->our_seconds += result.seconds;
    contest->our_longest = fmax(contest->our_longest, result.seconds);
    MoveCounts moves = {
        .given = result.from_moves, .ours = result.moves, .peer = result.from_moves};
    if (contest->peer) {
        const YasoResult peer = yaso_run(contest->peer, level, given, contest->seconds);
        contest->peer_seconds += peer.seconds;
        if (peer.moves > 0)
            moves.peer = peer.moves;
        else
            puts("The peer wrote no solution of the next level.");
    }
    return moves;
}

static bool run_level(Contest *contest, const Collection *collection, size_t index)
{
    static const char label[] = "Best published:";
    const Entry entry = collection_entry(collection, index);
    const char *note = strstr(entry.notes, label);
    Problem problem;
    Level *level = note && entry.solution_count > 0 ? entry_level(&entry, &problem) : NULL;
    if (!level)
        return false;
    MoveCounts moves = race(contest, level, collection_solution(collection, index, 0).moves);
    level_free(level);
    moves.published = (uint32_t)strtoul(note + strlen(label), NULL, 10);
    if (moves.ours == 0 || moves.published == 0)
        return false;
    printf("%-16s published %5u  given %5u  ours %5u", entry.title, moves.published, moves.given,
           moves.ours);
    if (contest->peer)
        printf("  peer %5u", moves.peer);
    putchar('\n');
    add(index % TUNED_ONE_IN == 0 ? &contest->tuned : &contest->others, moves);
    add(&contest->all, moves);
    return true;
}

static void print_summary(const Contest *contest)
{
    puts("Moves as a ratio to the published ones, by geometric mean:");
    print_sums("tuned", &contest->tuned, contest->peer != NULL);
    print_sums("others", &contest->others, contest->peer != NULL);
    print_sums("all", &contest->all, contest->peer != NULL);
    printf("Mean seconds a level: ours %.2f (at most %.3f)",
           contest->our_seconds / contest->all.levels, contest->our_longest);
    if (contest->peer)
        printf(", peer %.2f", contest->peer_seconds / contest->all.levels);
    putchar('\n');
}

int main(int count, char **arguments)
{
    const long seconds = count >= 5 ? strtol(arguments[2], NULL, 10) : 0;
    const long first = count >= 5 ? strtol(arguments[3], NULL, 10) : 0;
    const long every = count >= 5 ? strtol(arguments[4], NULL, 10) : 0;
    if (seconds < 1 || first < 1 || every < 1 || count > 6) {
        fputs("usage: optimizer FILE SECONDS FIRST EVERY [YASS]\n", stderr);
        return 2;
    }
    Collection *collection = collection_new();
    Text error = {0};
    if (!source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        return 2;
    }
    Contest contest = {.seconds = (int32_t)seconds, .peer = arguments[5]};
    const size_t levels = collection_count(collection);
    for (size_t index = (size_t)first - 1; index < levels; index += (size_t)every) {
        if (!run_level(&contest, collection, index)) {
            fprintf(stderr, "level %zu lacks a valid solution or published moves\n", index + 1);
            return 2;
        }
    }
    print_summary(&contest);
    collection_free(collection);
    return 0;
}
