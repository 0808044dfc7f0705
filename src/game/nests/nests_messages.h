/* The messages of a run of nests: what has happened, what will happen, what a stair offers,
 * and how it ended. */
#ifndef GAME_NESTS_NESTS_MESSAGES_H
#define GAME_NESTS_NESTS_MESSAGES_H

#include "game/nests/nests_run.h"
#include "game/run/run_session.h"

/* The lamp is called low when this many turns of oil are left. */
enum { NESTS_LOW_OIL = 10 };

/* What a tool does, in a few words. */
Message nests_say_tool_effect(ToolKind tool);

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

/* Asks for a second press of a move that would leave the game as `after` is. */
void nests_say_warn(const NestsRun *run, const NestsSnapshot *after, Outcome *outcome);

/* Says what the turn that has just been played brought about. */
void nests_say_tell(const NestsRun *run, Move move, NestsEffect effect, Outcome *outcome);

/* Says what is new on this floor, such as a kind of monster that the run has not met. */
void nests_say_lessons(const NestsRun *run, Messages *said);

/* Says the counters, and the tools that the player carries. */
void nests_say_status(const NestsRun *run, Outcome *outcome);

/* Says what lies down a stair, in short sentences. */
void nests_say_stair(const NestsRun *run, const NestsFloor *floor, Messages *said);

/* How a run that is over came to its end. */
Message nests_say_fate(const NestsRun *run);

/* Its counts, its score and its rank. */
void nests_say_summary(const RunSession *session, Messages *said);

/* Appends one line about the run that gives no floor away. */
void nests_say_share_line(const NestsRun *run, Text *line);

/* As RunPlay has them. */
Phrase nests_say_best_title(RunKey key);
Message nests_say_best_run(size_t place, const RunResult *result, Phrase mark);

#endif
