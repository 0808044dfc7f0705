/* Choosing the message for each of the solver's answers. */
#ifndef GAME_SESSION_SOLVER_MESSAGES_H
#define GAME_SESSION_SOLVER_MESSAGES_H

#include "game/scene/viewpoint.h"
#include "game/session/known_solutions.h"
#include "game/session/outcome.h"
#include "game/session/solver_job.h"

/* Why a position is dead, and the crates that are to blame. */
Message solver_say_dead(const Answer *answer, Viewpoint viewpoint);

/* Why a search within the budget gave no answer. `again` is the command that asks again. */
Message solver_say_unknown(const Answer *answer, bool turned_away, Budget budget, Command again);

/* Says nothing to the live indicator, nor where a hint or a solution is about to follow. */
void solver_say_reply(const Reply *reply, const SolverJobSetup *setup, Viewpoint viewpoint,
                      Outcome *outcome);

void solver_say_hint(const Trip *trip, Viewpoint viewpoint, Outcome *outcome);

#endif
