/* Feature-space search over hauls, along a packing plan. It solves large levels, but gives up too
 * early to prove any dead. */
#ifndef SOLVER_FESS_PACKER_H
#define SOLVER_FESS_PACKER_H

#include "solver/fess/appraiser.h"
#include "solver/fess/fess.h"
#include "solver/search/lane.h"

typedef struct {
    Kit kit;
    Hauler *hauler;
    const Packing *packing;
    Appraiser *appraiser;
    Fess fess;
    Trail trail;
} Packer;

/* Its memory comes from the kit's pool. All but the kit must outlive it. */
void packer_init(Packer *packer, const Kit *kit, Hauler *hauler, const Plan *plan,
                 const Packing *packing, const Hotspots *hotspots);

/* Tries one more haul. False when there is nothing left to try. */
bool packer_advance(Packer *packer);

#endif
