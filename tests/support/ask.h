/* One question to a fresh solver. */
#ifndef SUPPORT_ASK_H
#define SUPPORT_ASK_H

#include "solver/solver.h"

/* Release the answer with answer_free(). */
Answer ask_position(const Level *level, const Position *position, Budget budget);

/* About the level's start. The solution is not kept, so there is nothing to release. */
Answer ask_start(const Level *level, Budget budget);

/* The same, by a method with no limits. Fails the test unless the level is solvable. */
Answer ask_solved(const Level *level, Method method);

#endif
