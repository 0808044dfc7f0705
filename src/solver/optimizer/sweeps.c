/* Chooses how each sweep searches, runs it over the slices, and joins what it finds. */
#include "solver/optimizer/sweeps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solver/optimizer/vicinity/vicinity.h"

enum { FIRST_WIDTH = 8, MAX_WIDTH = 1 << 13 };

/* How many sweeps at the greatest width may gain nothing before there is nothing left to try. */
enum { LAST_TRIES = 8 };

/* With more pushes, a slice would take too long to turn into steps when its search is stopped. */
enum { SLICE_PUSHES = 2048 };

/* A slice may have SLICE_MAX_PLACES, or a half, a quarter or an eighth of that. */
enum { SLICE_SIZES = 4 };

/* The metric outweighs a whole slice's tie-break, which outweighs a whole slice's noise. */
static const uint64_t metric_cost = (uint64_t)1 << 40, tie_break_cost = 1 << 16;
enum { COST_NOISE = 15 };

struct Sweeper {
    const Level *level;
    const Position *start;
    bool by_pushes;
    Quota *quota;

    Random random;
    size_t sweeps_done;
    size_t width, max_width;
    size_t failures_at_max_width;

    Slice *slice;
    Reach reach;
    Steps shorter; /* for one slice */
    Position position;
};

Sweeper *sweeper_new(const Level *level, const Position *start, bool by_pushes, Quota *quota)
{
    Sweeper *sweeper = memory_new(1, sizeof *sweeper);
    sweeper->level = level;
    sweeper->start = start;
    sweeper->by_pushes = by_pushes;
    sweeper->quota = quota;
    sweeper->width = FIRST_WIDTH;
    sweeper->max_width = MAX_WIDTH;
    sweeper->slice = slice_new(level);
    return sweeper;
}

void sweeper_free(Sweeper *sweeper)
{
    slice_free(sweeper->slice);
    steps_free(&sweeper->shorter);
    free(sweeper);
}

static int32_t pick_between(Random *random, int32_t least, int32_t most)
{
    return least + random_pick(random, most - least + 1);
}

/* No one setting suits every part of a solution, so each sweep draws its own. The ranges are the
 * ones that did best in the benchmark. */
static VicinityParams choose_params(Sweeper *sweeper)
{
    Random *random = &sweeper->random;
    VicinityParams params = {
        .beam.width = sweeper->width,
        .beam.step_cost = sweeper->by_pushes ? tie_break_cost : metric_cost,
        .push_cost = sweeper->by_pushes ? metric_cost : tie_break_cost,
        .backward = sweeper->sweeps_done % 2 == 1,
        .cost_noise = COST_NOISE,
    };
    params.beam.displaced = (size_t)pick_between(random, 1, BEAM_MAX_DISPLACED);
    params.beam.approach_rank = pick_between(random, 0, 2 * RANK_PER_STEP);
    params.beam.idle_rank = pick_between(random, 0, 3 * RANK_PER_STEP / 2);
    params.rank_noise = pick_between(random, 0, 8 * RANK_PER_STEP);

    /* A push still to come costs about three and a half steps, with its share of walking. */
    params.potential_rank = pick_between(random, 5 * RANK_PER_STEP / 2, 9 * RANK_PER_STEP / 2);
    if (sweeper->by_pushes) {
        params.push_rank = pick_between(random, 4 * RANK_PER_STEP, 32 * RANK_PER_STEP);
        params.potential_rank += params.push_rank;
    }
    return params;
}

/* Appends the slice's steps, which run from `first` to `end`, or others that are no longer.
 * Returns false if the search ran out of memory. */
static bool improve_slice(Sweeper *sweeper, const VicinityParams *params, const Steps *best,
                          size_t first, size_t end, Steps *out)
{
    const size_t count_before = out->count, pushes_before = out->pushes;
    steps_append(out, best, first, end);
    const SolutionLength length =
        solution_length(end - first, out->pushes - pushes_before, sweeper->by_pushes);
    const bool fitted = vicinity_search(sweeper->slice, params, &sweeper->random, sweeper->quota);

    Steps *shorter = &sweeper->shorter;
    shorter->count = shorter->pushes = 0;
    if (reach_add_steps(&sweeper->reach, sweeper->slice, &sweeper->slice->lines, shorter) &&
        steps_length(shorter, sweeper->by_pushes) <= length) {
        out->count = count_before;
        out->pushes = pushes_before;
        steps_append(out, shorter, 0, shorter->count);
    }
    return fitted;
}

/* A level whose crates start at home is solved only after a push, so that push must stay. */
static size_t steps_to_keep(const Sweeper *sweeper, const Steps *best)
{
    if (sweeper->start->pushes > 0 || sweeper->start->crates_home < sweeper->level->crate_count)
        return 0;
    size_t walk = 0;
    while (!step_pushes(best->items[walk]))
        walk++;
    return walk + 1;
}

/* Sizes vary, so that one sweep's slices overlap the seams between another's. */
static SliceSize choose_size(Sweeper *sweeper)
{
    const int32_t pushes = pick_between(&sweeper->random, SLICE_PUSHES / 2, SLICE_PUSHES);
    const int32_t places = SLICE_MAX_PLACES >> random_pick(&sweeper->random, SLICE_SIZES);
    return (SliceSize){(size_t)pushes, (size_t)places};
}

/* Returns false if some slice's search ran out of memory. */
static bool sweep(Sweeper *sweeper, const VicinityParams *params, Steps *best)
{
    Position *position = &sweeper->position;
    position_copy(position, sweeper->start, sweeper->level);
    size_t done = steps_to_keep(sweeper, best);
    Steps out = {0};
    steps_append(&out, best, 0, done);
    steps_play(best, 0, done, position, sweeper->level);
    bool fitted = true;
    while (done < best->count && quota_check(sweeper->quota)) {
        const size_t end = slice_cut(sweeper->slice, best, done, position, choose_size(sweeper));
        fitted &= improve_slice(sweeper, params, best, done, end, &out);
        steps_play(best, done, end, position, sweeper->level);
        done = end;
    }
    steps_append(&out, best, done, best->count);
    steps_take(best, &out);
    return fitted;
}

SweepsState sweeper_run(Sweeper *sweeper, Steps *best)
{
    const SolutionLength before = steps_length(best, sweeper->by_pushes);
    const VicinityParams params = choose_params(sweeper);
    const bool fitted = sweep(sweeper, &params, best);
    sweeper->sweeps_done++;
    if (!fitted) {
        sweeper->width = sweeper->max_width = sweeper->width / 2;
        return sweeper->width > 0 ? SWEEPS_GO_ON : SWEEPS_OUT_OF_MEMORY;
    }
    if (steps_length(best, sweeper->by_pushes) < before) {
        sweeper->failures_at_max_width = 0;
    } else if (sweeper->width < sweeper->max_width) {
        const size_t wider = sweeper->width + (sweeper->width + 1) / 2;
        sweeper->width = wider < sweeper->max_width ? wider : sweeper->max_width;
    } else if (++sweeper->failures_at_max_width == LAST_TRIES) {
        return sweeper->max_width == MAX_WIDTH ? SWEEPS_EXHAUSTED : SWEEPS_OUT_OF_MEMORY;
    }
    return SWEEPS_GO_ON;
}
