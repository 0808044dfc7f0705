/* The deadlock rules, applied from cheap to costly. Every one of them is sound: a position that
 * the judge calls dead has no solution. One that it lets pass may still have none. */
#ifndef SOLVER_DEADLOCK_JUDGE_H
#define SOLVER_DEADLOCK_JUDGE_H

#include "solver/board/course.h"
#include "solver/support/effort.h"

/* Dead squares always apply. The rest can be chosen, so that each can be tested alone. */
typedef enum {
    RULE_FREEZE = 1 << 0,
    RULE_MATCHING = 1 << 1,
    RULE_CORRAL = 1 << 2,
    RULE_PATTERNS = 1 << 3, /* probes, and what they learn */
    RULE_ALL = (1 << 4) - 1,
} Rule;

typedef struct Judge Judge;

Judge *judge_new(Pool *pool, Effort *effort, const Course *course, uint32_t rules);

/* The cheap rules, for a state (settled or not) in which a crate has just arrived on `moved`. */
bool judge_move(Judge *judge, const State *state, Cell moved);

/* Whether a settled state holds a pattern that has been learned. */
bool judge_recall(Judge *judge, const State *state);

/* All the rules, for a settled state. Corrals are probed around `moved`, or all of them if it is
 * NO_CELL. */
bool judge_position(Judge *judge, const State *state, Cell moved);

/* Sets `movers` to the crates that are worth moving: if there is a solution, one starts so. */
void judge_movers(Judge *judge, const State *state, Word *movers);

/* Probes the given crates of a state within a zone, and learns the pattern if they are dead. What
 * was asked before with as large a budget is not asked again. A budget of 0 leaves it to the judge.
 */
bool judge_some(Judge *judge, const State *state, const Word *crates, const Word *zone,
                int32_t budget);

/* After judge_recall(), judge_position() or judge_some() said dead: why, and who is to blame. */
Reason judge_reason(const Judge *judge);
const Word *judge_culprits(const Judge *judge);

#endif
