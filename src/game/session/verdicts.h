/* Choosing the message for each of the solver's answers. */
#ifndef GAME_SESSION_VERDICTS_H
#define GAME_SESSION_VERDICTS_H

#include "game/session/analysis.h"
#include "game/session/guide.h"
#include "game/session/outcome.h"
#include "game/session/viewpoint.h"

/* Says nothing to the live indicator, nor where a hint or a solution is about to follow. */
void verdicts_say(const Finding *finding, const AnalysisSetup *setup, Viewpoint viewpoint,
                  Outcome *outcome);

void verdicts_say_hint(const Trip *trip, Viewpoint viewpoint, Outcome *outcome);

#endif
