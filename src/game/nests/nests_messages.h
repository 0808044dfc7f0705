/* The messages of a run of nests: what has happened, what will happen, and what a stair or a
 * pact offers. */
#ifndef GAME_NESTS_NESTS_MESSAGES_H
#define GAME_NESTS_NESTS_MESSAGES_H

#include "game/nests/nests_run.h"
#include "game/run/run_session.h"

/* The lamp is called low when this many turns of oil are left. */
enum { NESTS_LOW_OIL = 10 };

/* What a tool does, in a few words. */
Message nests_say_tool_effect(ToolKind tool);

/* Says what each term of a pact does: in full, or in words that fit a line of the panel. */
void nests_say_pact(Pact pact, bool in_full, Messages *said);

/* The last nest whose monster wounded the player in the latest turn, or NULL. */
const Nest *nests_find_attacker(const NestsState *state);

/* The name of a nest, or of its monster if that is out. */
const char *nests_say_actor(const Nest *nest);

/* What that does on its next turn. */
Message nests_say_intent(const NestsState *state, const Position *position, const Nest *nest);

/* The moves that would cost a heart, with a bit for each Move up to MOVE_WAIT. */
uint32_t nests_say_wounding_moves(const NestsRun *run);

/* Whether no step or wait can be played without a wound. */
bool nests_say_cornered(const NestsRun *run);

/* Says what each open nest and each monster will do, and which moves would be wounded. */
void nests_say_forecast(const NestsRun *run, Outcome *outcome);

/* Says why a move cannot be made, if the pact is why. */
void nests_say_refusal(const NestsRun *run, Move move, Outcome *outcome);

/* Asks for a second press of a move that would leave the game as `after` is. */
void nests_say_warn(const NestsRun *run, const NestsSnapshot *after, Outcome *outcome);

/* Says what the turn that has just been played brought about. */
void nests_say_tell(const NestsRun *run, Move move, NestsEffect effect, Outcome *outcome);

/* Says what is new on this floor, such as a kind of monster that the run has not met. */
void nests_say_lessons(const NestsRun *run, Messages *said);

/* Says the counters, and the tools or the pact and the coins. `lesson` is its number, or 0. */
void nests_say_status(const NestsRun *run, int32_t lesson, Outcome *outcome);

static inline Phrase nests_say_stair_name(Stair stair)
{
    return stair == STAIR_LOUD ? SAY_LOUD_STAIR : SAY_QUIET_STAIR;
}

/* Says what lies down a stair, in short sentences. */
void nests_say_stair(const NestsRun *run, const NestsFloor *floor, Messages *said);

#endif
