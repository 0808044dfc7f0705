/* The operations of a nests session that only describe it. SessionOps has their contracts. */
#ifndef GAME_NESTS_DESCRIBE_H
#define GAME_NESTS_DESCRIBE_H

#include "game/session/session.h"

/* The counters and tools, and between floors which stair's room is on show. */
void describe_status(const Session *session, Outcome *outcome);

/* The choice of stairs, the end of the run, or that the player is cornered. */
void describe_prompt(const Session *session, Outcome *outcome);

/* What each nest will do, the moves that would be wounded, and the oil. */
void describe_caution(const Session *session, Outcome *outcome);

Phrase describe_feature(const void *session, Square square);

#endif
