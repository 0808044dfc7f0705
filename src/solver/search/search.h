/* One question's common ground: where it starts, every position that any lane has reached, and
 * the verdict. Lanes heading in opposite directions meet here. Safe to share between threads. */
#ifndef SOLVER_SEARCH_SEARCH_H
#define SOLVER_SEARCH_SEARCH_H

#include <pthread.h>

#include "solver/board/course.h"
#include "solver/board/table.h"
#include "solver/support/effort.h"

typedef struct {
    const Grid *grid;
    State root;
    Cell player;      /* where exactly the player stands in the root */
    uint32_t attempt; /* how many searches before it ran out of memory; it seeds the guesswork */
    bool shared;      /* by more than one thread, so that the lock is needed */
    pthread_mutex_t lock;

    /* A forward entry's parent is nearer the root, and a backward one's nearer a solved position.
     * The tag is the Way. */
    Pool pool;
    Table table;

    Verdict verdict;
    Node before, middle, after; /* if solvable: three positions in a row on the solution */
    Reason reason;              /* if dead */
    Bits culprits;
} Search;

/* One lane's record of the nodes that it has been to. A zeroed one is empty. */
typedef struct {
    Word *seen;
    size_t words;
} Trail;

/* Who is calling: a lane's direction, and its thread's memory and account. */
typedef struct {
    Search *search;
    const Course *course;
    Pool *pool;
    Effort *effort;
} Seeker;

void search_init(Search *search, const Pool *like, const Grid *grid, const Position *position);
void search_destroy(Search *search);

/* Records a settled state, reached from `parent` by moving one crate; NO_NODE for a lane's first.
 * If that completes a solution, ends the search. Returns whether the state is new to the trail. */
bool search_visit(const Seeker *seeker, Trail *trail, const State *state, Node parent, Node *node);

/* Whether a settled state is on the trail. */
bool search_seen(const Seeker *seeker, const Trail *trail, const State *state);

/* Sets a state from a node, and settles it. */
void search_load(const Seeker *seeker, Node node, State *state);

/* Ends the search with a proof. `culprits` may be NULL. */
void search_prove_dead(const Seeker *seeker, Reason reason, const Word *culprits);

/* Ends the search with a solution that ends in `node`. */
void search_solved_at(const Seeker *seeker, Node node);

/* Calls `visit` with each settled state that a course starts from: the root going forward; going
 * backward, every region around the filled targets that a solution could leave the player in. */
void search_each_start(const Seeker *seeker, void (*visit)(void *, State *), void *context);

#endif
