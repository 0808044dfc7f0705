/* "Still solvable?": a position and a budget in, a verdict out.
 *
 * Other folders include only this header of solver/, and optimizer.h. A Solver belongs to one level
 * and keeps what it learns from one question to the next. It serves one question at a time, on
 * any thread with a stack of SOLVER_STACK_BYTES. It plays by the plain rules, which include barred
 * squares and the exit. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "rules/position.h"
#include "solver/support/question.h"

enum { SOLVER_DEFAULT_SECONDS = 10, SOLVER_DEFAULT_MIB = 256 };

/* A limit of 0 is no limit. With one thread and no limit on time, answers repeat exactly.
 *
 * METHOD_FASTEST goes on from its best lines when its memory is full, so long as a limit on
 * time or positions will end it. Only it uses more than one thread. Time that the process spends
 * suspended does not count. */
typedef struct {
    Method method;
    double seconds;
    uint32_t memory_mib;
    uint64_t positions;
    uint32_t threads;  /* 0 means 1 */
    bool low_priority; /* the threads after the first give way to other programs */
    Watch *watch;      /* may be NULL */
} Budget;

enum { MAX_CULPRITS = 16, MAX_STAKE_SQUARES = 128 };

typedef struct {
    Verdict verdict;
    char *solution; /* if solvable: LURD from the position asked about; "" if that is solved */
    uint32_t moves, pushes;
    Reason reason;         /* if dead */
    int32_t culprit_count; /* if dead, and a few crates are to blame */
    Square culprits[MAX_CULPRITS];
    Stake stake; /* if dead; STAKE_NONE if there is nothing to show, or too much */
    int32_t stake_count;
    Square stake_squares[MAX_STAKE_SQUARES];
    Limit limit; /* if unknown */

    /* These two are only for solver_ask_in_game(), and have been replayed. */
    char *whole_solution; /* from the level's start, and along the game as far as could be proved;
                             NULL if none was found */
    bool has_way_back;    /* if unknown: the crates can be put back as after `way_back_to` moves */
    uint32_t way_back_to;

    uint64_t positions;
    double seconds; /* all work on the question, preparation included */
} Answer;

typedef struct Solver Solver;

/* Costs next to nothing: the work is done by the first question. The level must outlive it. */
Solver *solver_new(const Level *level);
void solver_free(Solver *solver);

/* Asking again about the same position after VERDICT_UNKNOWN carries the search on.
 * Release the answer with answer_free(). */
Answer solver_ask(Solver *solver, const Position *position, const Budget *budget);

/* As solver_ask(), and makes use of the known solutions and of how the position came about. */
Answer solver_ask_in_game(Solver *solver, const GameSoFar *game, const Budget *budget);

/* Sets dead[square], for each of the level's squares, to whether it is floor from which no crate
 * can reach a target. */
void solver_dead_squares(const Level *level, bool *dead);

void answer_free(Answer *answer);

/* The reason in a player's words, as a clause without a full stop. */
const char *answer_reason(const Answer *answer);

#endif
