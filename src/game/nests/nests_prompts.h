/* The words that stand for the Scene of nests. Each is as SessionOps has it. */
#ifndef GAME_NESTS_NESTS_PROMPTS_H
#define GAME_NESTS_NESTS_PROMPTS_H

#include "game/nests/nests_state.h"

void nests_status(const Session *session, Outcome *outcome);
void nests_prompt(const Session *session, Outcome *outcome);
void nests_caution(const Session *session, Outcome *outcome);

#endif
