/* Sinks, for the planner. The goals of its course are the "starts", where the crates stand before
 * the plan, and the "packed set" is where they stand after it. A sink is a start well clear of the
 * packed set. A crate that can be moved to one is taken off the board, and uses that sink up.
 * With `sinks_anywhere`, every cell that is well clear is a sink, and none is ever used up. */
#ifndef SOLVER_FESS_SINKS_H
#define SOLVER_FESS_SINKS_H

#include "solver/board/macro.h"
#include "solver/fess/tactics.h"
#include "solver/search/search.h"

typedef struct {
    const Course *course;
    WorkCounter *counter;
    const PlannerParams *planning;
    Word *cells;
    int32_t *walk; /* for each cell, the steps from the packed set on an empty board */
    Word *reaches; /* for each cell, the starts that a crate there can reach */
} Sinks;

void sinks_init(Sinks *sinks, const SearchContext *context, const PlannerParams *planning,
                const Word *packed);

/* The best macro move that takes a crate off, or NULL. `starts` are those not yet used up. */
const MacroMove *sinks_choose(const Sinks *sinks, const SearchState *state, const Word *starts,
                              MacroList macros);

/* Much the same, but it lists the macro moves of one crate at a time, the easiest first. The result
 * is good until the generator is next used. */
const MacroMove *sinks_find(const Sinks *sinks, MacroGen *generator, const SearchState *state,
                            const Word *starts);

#endif
