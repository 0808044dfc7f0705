/* The operations of a nests session that only describe it. */
#include "game/nests/describe.h"

#include "game/nests/nests_messages.h"
#include "game/nests/nests_state.h"

static void offer_stair(const NestsSession *nests, Stair stair, Outcome *outcome)
{
    const NestsFloor *floor = &nests->landing.rooms[stair].floor;
    const size_t first = outcome->said.count;
    outcome_say(outcome, SAY_STAIR_OFFERED(stair == STAIR_LOUD ? SAY_LOUD_STAIR : SAY_QUIET_STAIR));
    nests_say_stair(nests->run, floor, outcome);
    for (size_t i = first + 1; i < outcome->said.count; i++)
        outcome->said.items[i].continues = true;
    messages_narrate_from(&outcome->said, first);
}

void describe_status(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    nests_say_status(nests->run, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        outcome_say(outcome, SAY_STAIR_SHOWN(nests->landing.number, nests->selected == STAIR_LOUD
                                                                        ? SAY_LOUD_STAIR
                                                                        : SAY_QUIET_STAIR));
}

void describe_prompt(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (run->phase == NESTS_CHOOSING) {
        outcome_say(outcome, SAY_CHOOSE_STAIR);
        offer_stair(nests, STAIR_QUIET, outcome);
        offer_stair(nests, STAIR_LOUD, outcome);
        outcome_say(outcome, SAY_STAIRS_EXPLAINED);
    } else if (nests_run_over(run)) {
        const size_t first = outcome->said.count;
        outcome_say(outcome, nests_say_fate(run));
        nests_say_summary(&nests->base, &outcome->said);
        messages_narrate_from(&outcome->said, first);
        outcome_say(outcome, run->phase == NESTS_WON ? SAY_NESTS_WON : SAY_NESTS_LOST);
    } else if (nests_say_cornered(run)) {
        outcome_say(outcome, SAY_WOUND_WHATEVER);
    }
}

void describe_caution(const Session *session, Outcome *outcome)
{
    const NestsRun *run = nests_session_read(session)->run;
    if (run->phase != NESTS_PLAYING)
        return;
    nests_say_forecast(run, outcome);
    outcome_say(outcome, message_continuing(SAY_OIL_NOW(run->state.supplies.oil)));
}

Phrase describe_feature(const void *session, Square square)
{
    const NestsSession *nests = nests_session_read(session);
    const bool choosing = nests->run->phase == NESTS_CHOOSING;
    return nests_say_feature(
        choosing ? &nests->landing.rooms[nests->selected].state : &nests->run->state, square);
}
