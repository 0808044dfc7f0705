/* Rates positions against a packing plan, and their macro moves without making them. */
#ifndef SOLVER_FESS_EVALUATOR_H
#define SOLVER_FESS_EVALUATOR_H

#include "solver/board/macro.h"
#include "solver/fess/hotspots.h"
#include "solver/fess/plan.h"
#include "solver/fess/tactics.h"
#include "solver/search/search.h"

typedef struct Evaluator Evaluator;

/* All that it is given must outlive it. */
Evaluator *evaluator_new(const SearchContext *context, const Plan *plan,
                         const PackerParams *packing, const Hotspots *hotspots);

/* Rates a position, and keeps its features for the calls below. */
Rating evaluator_rate(Evaluator *evaluator, const SearchState *state, Connectivity connectivity);

/* Sets the rating of each of that position's macro moves. */
void evaluator_rate_macros(Evaluator *evaluator, const SearchState *state, MacroList macros);

/* Of some of that position's crates, the nearest to where the plan wants one next; or NO_CELL. */
Cell evaluator_next_crate(const Evaluator *evaluator, const Word *crates);

#endif
