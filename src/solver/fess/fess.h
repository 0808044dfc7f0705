/* The bookkeeping of feature-space search (FESS, after Shoham and Schaeffer).
 *
 * Positions are sorted into niches by a few of their features, and the niches take turns, so that
 * no one kind of promising position can hog the search. Within a niche, hauls that an advisor chose
 * are free and others cost one; the cheapest path goes first, and then the best rating. */
#ifndef SOLVER_FESS_FESS_H
#define SOLVER_FESS_FESS_H

#include "solver/board/hauls.h"
#include "solver/board/table.h"
#include "solver/fess/tactics.h"
#include "solver/support/heap.h"

/* Two cells must fit in a ticket's detail. */
enum { FESS_CELL_BITS = 15, FESS_MAX_CELLS = (1 << FESS_CELL_BITS) - 1 };

enum { NO_SPOT = -1 };

/* A position in the search's tree. */
typedef struct {
    Rating rating;
    Rating best; /* on its path, by which it is filed: a setback does not found a niche */
    Node node;
    int32_t parent;
    int32_t niche;
    int32_t offered; /* how many of its hauls have been queued, best first */
    uint32_t cost;
    uint32_t descendants; /* the user's */
    Cell from, to;        /* the haul that led here */
} Spot;

typedef struct {
    Rating features;
    Heap queue;
    Word *filled, *emptied; /* the cells that any of its positions has with a crate, and without */
} Niche;

/* What to do next from a spot: one haul, or, if `from` is NO_CELL, list its hauls again. */
typedef struct {
    int32_t spot;
    Cell from, to;
    Move direction;
    uint32_t cost;
    Rating rating;
} Choice;

typedef struct {
    Pool *pool;
    Effort *effort;
    const Grid *grid;
    const Manner *manner;
    Spot *spots;
    Niche *niches;
    int32_t spot_count, niche_count;
    size_t spot_capacity, niche_capacity;
    int32_t best_spot; /* the best rated so far */
    int32_t rotation;
    bool favour; /* every other turn goes to the best spot's niche */
    int32_t *ranking;
    size_t ranking_capacity;
} Fess;

/* The manner must outlive the search. */
void fess_init(Fess *fess, Pool *pool, Effort *effort, const Grid *grid, const Manner *manner);

/* Adds the position that a choice led to, or a root if `choice` is NULL. Returns its number. */
int32_t fess_add(Fess *fess, const Choice *choice, Node node, const State *state, Rating rating);

/* Queues one haul for free. */
void fess_advise(Fess *fess, int32_t spot, const Haul *haul);

/* Queues the next few of a spot's hauls by rating. Queueing all would fill memory with hauls that
 * are never tried, so a reminder to list them again stands for the rest. */
void fess_offer(Fess *fess, int32_t spot, Hauls hauls);

/* False when nothing is left to try. */
bool fess_next(Fess *fess, Choice *choice);

/* Makes a choice's haul, and leaves the state not yet settled. */
static inline void choice_apply(const Choice *choice, const Course *course, State *state)
{
    state_move(state, state, course->grid, choice->from, choice->to,
               course_player(course, choice->to, choice->direction));
}

#endif
