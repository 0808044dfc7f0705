/* The bookkeeping of feature-space search (FESS, after Shoham and Schaeffer).
 *
 * Positions are sorted into feature cells by a few of their features. The feature cells take turns,
 * so that one kind of promising position cannot take all the time. A macro move that an advisor
 * chose costs nothing, and any other costs one. Within a feature cell the cheapest goes first, and
 * of those the best rated. */
#ifndef SOLVER_FESS_FESS_H
#define SOLVER_FESS_FESS_H

#include "solver/board/macro.h"
#include "solver/board/table.h"
#include "solver/fess/tactics.h"
#include "solver/search/novelty.h"
#include "solver/support/heap.h"

/* Two cells must fit in a heap item's detail. */
enum { FESS_CELL_BITS = 15, FESS_MAX_CELLS = (1 << FESS_CELL_BITS) - 1 };

enum { NO_FESS_NODE = -1 };

/* With this many crates, listing all macro moves is so dear that the obvious one is sought first.
 */
enum { MANY_CRATES = 36 };

/* A position in the search's tree. */
typedef struct {
    Rating rating;
    /* The best rating on its path. This chooses its feature cell, so a position that is worse than
     * an ancestor stays in that ancestor's cell. */
    Rating best;
    NodeId node;
    int32_t parent;
    int32_t feature_cell;
    int32_t offered; /* how many of its macro moves have been queued, best first */
    uint32_t cost;
    uint32_t descendants; /* for the caller */
    Cell from, to;        /* the macro move that led here */
} FessNode;

typedef struct {
    Rating features;
    Heap queue;
    Word *filled, *emptied; /* the cells that any of its positions has with a crate, and without */
} FeatureCell;

/* What to do next from a node: one macro move, or, if `from` is NO_CELL, list its macro moves
 * again. */
typedef struct {
    int32_t index;
    Cell from, to;
    Move direction;
    uint32_t cost;
    bool deferred; /* it has come up before: see fess_defer() */
    Rating rating;
} FessChoice;

typedef struct {
    Pool *pool;
    WorkCounter *counter;
    const Grid *grid;
    const FessParams *params;
    FessNode *nodes;
    FeatureCell *feature_cells;
    int32_t node_count, feature_cell_count;
    size_t node_capacity, feature_cell_capacity;
    int32_t best; /* the best rated so far */
    int32_t rotation;
    bool favour;      /* every other turn goes to the best node's feature cell */
    Novelty *novelty; /* NULL until it is needed */
    int32_t *ranking;
    size_t ranking_capacity;
} Fess;

/* The params must outlive the search. */
void fess_init(Fess *fess, Pool *pool, WorkCounter *counter, const Grid *grid,
               const FessParams *params);

/* Adds the position that a choice led to, or a root if `choice` is NULL. Returns its number. */
int32_t fess_add(Fess *fess, const FessChoice *choice, NodeId node, const SearchState *state,
                 Rating rating);

/* Queues one macro move at no cost. */
void fess_advise(Fess *fess, int32_t index, const MacroMove *macro);

/* Queues the next few of a node's macro moves by rating. Queueing all would fill memory with macro
 * moves that are never tried, so a reminder to list them again stands for the rest. */
void fess_offer(Fess *fess, int32_t index, MacroList macros);

/* Queues a reminder to list a node's macro moves, as if it were one that no advisor chose. */
void fess_remind(Fess *fess, int32_t index);

/* The work that is left in the best node, as FEATURE_LEFT has it. */
static inline int32_t fess_least_left(const Fess *fess)
{
    return fess->best == NO_FESS_NODE
               ? INT32_MAX
               : (int32_t)(fess->nodes[fess->best].rating >> (RATING_BITS - LEFT_BITS));
}

/* False when nothing is left to try. */
bool fess_next(Fess *fess, FessChoice *choice);

/* Puts a choice behind all others in its feature cell, and returns true, if it is not worth the
 * time yet: no advisor chose it, it makes no progress, and it brings no two crates together that
 * positions rated like it have not had. `crates` are those after its macro move. */
bool fess_defer(Fess *fess, const FessChoice *choice, const Word *crates);

/* Makes a choice's macro move, and leaves the state not yet settled. */
static inline void fess_apply(const FessChoice *choice, const Course *course, SearchState *state)
{
    state_move(state, state, course->grid, choice->from, choice->to,
               course_player(course, choice->to, choice->direction));
}

/* What the advisors are shown. Each advisor looks for one kind of macro move, and the best rated of
 * that kind costs nothing. None chooses a move that undoes part of the plan. */
typedef struct {
    int32_t index;
    const SearchState *state;
    MacroList macros; /* rated */
    Cell next_crate;  /* for ADVISOR_NEXT_CRATE, or NO_CELL */
    /* Whether a macro move is worth an advisor's one choice. */
    bool (*is_worth_trying)(void *user, const SearchState *state, const MacroMove *macro);
    void *user;
} Consultation;

/* Queues the choices of the advisors that the params name. */
void fess_consult(Fess *fess, const Consultation *consultation);

#endif
