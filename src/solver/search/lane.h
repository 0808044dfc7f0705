/* A lane: one way of searching, which can be advanced a little at a time. */
#ifndef SOLVER_SEARCH_LANE_H
#define SOLVER_SEARCH_LANE_H

#include "solver/deadlock/judge.h"
#include "solver/search/search.h"

enum { MAX_LANES = 24 };

/* What a thread's lanes of one way share. */
typedef struct Kit Kit;
struct Kit {
    Seeker seeker;
    Judge *judge;
    const Kit *other; /* for the opposite way, if the lane asked for it */
};

/* The first member of each kind of lane. All of a lane's memory comes from its kit's pool. */
typedef struct Lane Lane;
struct Lane {
    /* Does a small amount of work; verdicts go to the search. False when it has no more to try. */
    bool (*advance)(Lane *lane);
};

/* `variant` chooses among the ways that a kind of lane can be set up. Returns NULL if the board
 * is too large for it. */
typedef Lane *LaneMaker(const Kit *kit, uint32_t variant);

#endif
