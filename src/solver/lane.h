/* A lane: one way of searching, which can be advanced a little at a time. */
#ifndef SOLVER_LANE_H
#define SOLVER_LANE_H

#include "solver/judge.h"
#include "solver/search.h"

/* What a thread's lanes of one heading share. */
typedef struct {
    Seeker seeker;
    Judge *judge;
} Kit;

/* The first member of each kind of lane. All of a lane's memory comes from its kit's pool. */
typedef struct Lane Lane;
struct Lane {
    /* Does a small amount of work; verdicts go to the search. False when it has no more to try. */
    bool (*advance)(Lane *lane);
};

/* `variant` chooses among the ways that a kind of lane can be set up. */
typedef Lane *LaneMaker(const Kit *kit, uint32_t variant);

#endif
