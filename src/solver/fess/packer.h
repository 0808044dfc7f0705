/* Feature-space search over macro moves, along a packing plan. It solves large levels, but gives up
 * too early to prove any dead. */
#ifndef SOLVER_FESS_PACKER_H
#define SOLVER_FESS_PACKER_H

#include "solver/fess/evaluator.h"
#include "solver/fess/fess.h"
#include "solver/search/search.h"

typedef struct {
    SearchContext context;
    MacroGen *generator;
    const PackerParams *packing;
    Evaluator *evaluator;
    Fess fess;
    VisitedSet visited;
} Packer;

/* Its memory comes from the context's pool. All but the context must outlive it. */
void packer_init(Packer *packer, const SearchContext *context, MacroGen *generator,
                 const Plan *plan, const PackerParams *packing, const Hotspots *hotspots);

/* Tries one more macro move. False when there is nothing left to try. */
bool packer_advance(Packer *packer);

/* The best rated position so far, or NO_NODE. */
NodeId packer_best(const Packer *packer);

#endif
