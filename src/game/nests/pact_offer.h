/* Choosing the pact of a new run. */
#ifndef GAME_NESTS_PACT_OFFER_H
#define GAME_NESTS_PACT_OFFER_H

#include "game/nests/nests_state.h"

/* Offers two pacts of the highest rank that the player has earned. Nothing is saved until one is
 * taken. It is a RunPlay's `begin_new`. */
void pact_offer_open(RunSession *session, Outcome *outcome);

/* As SessionOps.act, while the offer is on show. */
bool pact_offer_act(NestsSession *nests, const Action *action, Outcome *outcome);

/* A rank is earned by a win in the table of the rank below. */
int32_t pact_offer_best_rank(Store *store);

#endif
