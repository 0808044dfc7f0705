/* What the strategies on one thread share: the position asked about, every position that any of
 * them has reached, and the verdict. A forward and a backward strategy have found a solution when
 * they reach the same position. */
#ifndef SOLVER_SEARCH_SEARCH_H
#define SOLVER_SEARCH_SEARCH_H

#include "rules/random.h"
#include "solver/board/course.h"
#include "solver/board/line.h"
#include "solver/board/table.h"
#include "solver/deadlock/deadlock.h"
#include "solver/support/work.h"

/* What is known of the game that a question comes from. All its lines go the way that it is played,
 * so in reverse play they start with the targets filled. */
typedef struct {
    StepLine played; /* it ends in the position asked about */
    StepLine *solutions;
    int32_t solution_count;
} GameLines;

/* What a search has proved about earlier positions of the game, whatever its verdict. */
typedef struct {
    PushList solution; /* like those of GameLines, and further along the game than they are */
    PushList way_back; /* from the position asked about to the one after `steps_kept` steps */
    size_t steps_kept;
} GameProofs;

/* The strategies that work in rounds each keep a lead: the end of a promising line, from which they
 * and the others go on. */
typedef enum { LEAD_RETARGET, LEAD_DIVE, LEAD_PACKING, LEAD_RELAY, LEADS } Lead;

typedef struct {
    Pool *pool; /* it lasts as long as the search, which a strategy's memory may not */
    const Grid *grid;
    SearchState root;
    Cell player;   /* where exactly the player stands in the root */
    uint32_t seed; /* for the strategies' random choices; 0 asks for the usual ones */

    /* A forward entry's parent is nearer the root, and a backward one's nearer a solved position.
     * The tag is the Way. */
    StateTable table;
    NodeId leads[2][LEADS]; /* by Way; NO_NODE where there is none yet */

    Verdict verdict;
    NodeId before, middle, after; /* if solvable: three positions in a row on the solution */
    PushList pushes;              /* or, if `middle` is NO_NODE, the solution itself */
    Reason reason;                /* if dead */
    Bits culprits;

    const GameLines *game; /* or NULL */
    GameProofs proofs;
} Search;

/* A strategy that draws a seed for each of its rounds keeps those of different searches this far
 * apart. */
enum { SEEDS_A_SEARCH = 1000 };

/* One strategy's record of the nodes that it has been to. A zeroed one is empty. */
typedef struct {
    Word *seen;
    size_t words;
} VisitedSet;

/* What a strategy works with, in one direction. */
typedef struct SearchContext SearchContext;
struct SearchContext {
    Search *search;
    const Course *course;
    Pool *pool;
    WorkCounter *counter;
    Deadlocks *deadlocks;
    const SearchContext *other; /* for the opposite direction, if the strategy asked for it */

    /* A search that has either of these is about another question, and so proves nothing. */
    const TableEntry *start; /* if not NULL, start here instead of where the course does */
    bool aims_elsewhere;     /* the course's goals are not the question's */
};

/* The search lasts until `pool` is drained. `player` is a cell of the root's region. */
Search *search_new(Pool *pool, Pool *table_pool, const Grid *grid, const Word *crates, Cell player);

/* Gives the search a new table, which holds only the lines that end in its leads. */
void search_keep_only_leads(Search *search, Pool *table_pool);

/* Draws a position from the line that ends in `end`, or gives NO_NODE for that. With no `bias` all
 * are as likely, and each more halves the usual distance from the end. */
NodeId search_draw(const Search *search, Random *random, NodeId end, int32_t bias);

/* Gives a context a new course, and deadlock tests for it, in the direction opposite to `course`.
 * Its goals are the crates of `state`. */
void search_aim_at(SearchContext *context, const Course *course, const SearchState *state);

/* Records a settled state, reached from `parent` by moving one crate; NO_NODE for a strategy's
 * first. If that completes a solution, ends the search. Returns whether the state is new to the
 * visited set. */
bool search_visit(const SearchContext *context, VisitedSet *visited, const SearchState *state,
                  NodeId parent, NodeId *node);

/* Whether a settled state is on the visited set. */
bool search_seen(const SearchContext *context, const VisitedSet *visited, const SearchState *state);

/* Sets a state from a node, and settles it. */
void search_load(const SearchContext *context, NodeId node, SearchState *state);

/* Ends the search with a proof. `culprits` may be NULL. */
void search_prove_dead(const SearchContext *context, Reason reason, const Word *culprits);

/* Ends the search with a solution that ends in `node`. */
void search_solved_at(const SearchContext *context, NodeId node);

/* Ends the search with these pushes from the root, which must last as long as it does. */
void search_solved_by(const SearchContext *context, PushList pushes);

/* Calls `visit` with each settled state that a search starts from: the context's start if it has
 * one. Otherwise it is the root going forward; and going backward, every region around the filled
 * targets that a solution could leave the player in. */
void search_each_start(const SearchContext *context, void (*visit)(void *, SearchState *),
                       void *user);

/* One way of searching, which can be advanced a little at a time. This is the first member of
 * each kind of strategy. All of a strategy's memory comes from its context's
 * pool. */
typedef struct Strategy Strategy;
struct Strategy {
    /* Does a small amount of work; verdicts go to the search. False when it has no more to try. */
    bool (*advance)(Strategy *strategy);
    uint64_t next_cost; /* if the next step may be long, the work that it has to save up first */
};

/* `variant` chooses among the ways that a kind of strategy can be set up. Returns NULL if the board
 * is too large for it. */
typedef Strategy *StrategyMaker(const SearchContext *context, uint32_t variant);

#endif
