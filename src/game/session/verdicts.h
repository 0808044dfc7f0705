/* Choosing the message for each of the solver's answers. */
#ifndef GAME_SESSION_VERDICTS_H
#define GAME_SESSION_VERDICTS_H

#include "game/session/analysis.h"
#include "game/session/guide.h"
#include "game/session/outcome.h"
#include "game/session/viewpoint.h"

/* Why a position is dead, and the crates that are to blame. */
Message verdicts_dead(const Answer *answer, Viewpoint viewpoint);

/* Why a search within the budget gave no answer. `again` is the command that asks again. */
Message verdicts_unknown(const Answer *answer, bool turned_away, Budget budget, Command again);

/* Says nothing to the live indicator, nor where a hint or a solution is about to follow. */
void verdicts_say(const Finding *finding, const AnalysisSetup *setup, Viewpoint viewpoint,
                  Outcome *outcome);

void verdicts_say_hint(const Trip *trip, Viewpoint viewpoint, Outcome *outcome);

#endif
