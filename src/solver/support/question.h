/* The types that both the solver's callers and its searches use. solver.h includes this. */
#ifndef SOLVER_SUPPORT_QUESTION_H
#define SOLVER_SUPPORT_QUESTION_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rules/position.h"

typedef enum {
    VERDICT_UNKNOWN,  /* the budget ran out, or the question was cancelled */
    VERDICT_SOLVABLE, /* a solution has been replayed through the move function */
    VERDICT_DEAD,     /* proved by sound pruning and exhausted search */
} Verdict;

typedef enum {
    METHOD_FASTEST, /* breadth-first search, then the stronger searches */
    METHOD_BFS,     /* the breadth-first search alone */
    METHOD_FEWEST_MOVES,
    METHOD_FEWEST_PUSHES,
} Method;

/* Why a position is dead. A push "jams" a crate if it leaves it on a dead square, or frozen off
 * the targets. */
typedef enum {
    REASON_NONE,
    REASON_DEAD_SQUARE,     /* a crate can reach no target */
    REASON_FROZEN,          /* crates can never move again, and one is off target */
    REASON_MATCHING,        /* some crates can reach fewer targets than they number */
    REASON_WALLED_OFF,      /* the same, because crates frozen on targets are in the way */
    REASON_PLAYER_SHUT,     /* the player cannot leave a small region without jamming a crate */
    REASON_TARGET_SHUT,     /* an empty target cannot be got at without jamming a crate */
    REASON_REGION_SHUT,     /* nor can some other floor */
    REASON_ALL_PUSHES_JAM,  /* any push of any of a few crates jams one */
    REASON_PATTERN,         /* a few crates cannot all get home, even with the others gone */
    REASON_FILLED_TOO_SOON, /* crates frozen on targets leave no order in which to fill the rest */
    REASON_EXHAUSTED,       /* every line of play was tried */
} Reason;

/* What the squares at stake in a dead position are. */
typedef enum {
    STAKE_NONE,
    STAKE_TARGETS, /* targets that cannot all be filled */
    STAKE_REGION,  /* floor that the player is shut out of, or shut in with REASON_PLAYER_SHUT */
} Stake;

/* Which part of the budget ended a search that has no verdict. */
typedef enum { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY, LIMIT_POSITIONS, LIMIT_CANCELLED } Limit;

/* A game under way. In reverse play the question is whether the crates can be pulled back to the
 * level's start, and the answer has no `solution`, reason or way back. */
typedef struct {
    const Position *position; /* in reverse play, one that follows at least one pull */
    bool reverse;
    /* Legal LURD: from the level's start to the position or, in reverse play, from it to the win.
     */
    const char *moves;
    const char *const *solutions; /* from the level's start. Any that is wrong is passed over */
    size_t solution_count;
} GameSoFar;

/* Lets another thread follow a question and end it. Zero it before each question. */
typedef struct {
    atomic_bool cancel;
    atomic_size_t positions; /* looked at so far */
} Watch;

enum { SOLVER_STACK_BYTES = 2 << 20, SOLVER_MAX_THREADS = 64 };

#endif
