/* The operations of a nests session that only describe it. */
#include "game/nests/describe.h"

#include "game/nests/ending.h"
#include "game/nests/nests_state.h"
#include "game/nests/news.h"

static void offer_stair(const NestsSession *nests, Stair stair, Outcome *outcome)
{
    const NestsFloor *floor = &nests->landing.rooms[stair].floor;
    const size_t first = outcome->count;
    outcome_add(outcome,
                (Message){SAY_STAIR_OFFERED, .numbers = {floor->number},
                          .parts = {stair == STAIR_LOUD ? SAY_LOUD_STAIR : SAY_QUIET_STAIR}});
    news_stair(nests->run, floor, outcome);
    for (size_t i = first + 1; i < outcome->count; i++)
        outcome->messages[i].continues = true;
    outcome_narrate_from(outcome, first);
}

void describe_status(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    news_status(nests->run, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        outcome_add(outcome, (Message){SAY_STAIR_SHOWN, .numbers = {nests->landing.number},
                                       .parts = {nests->selected == STAIR_LOUD ? SAY_LOUD_STAIR
                                                                               : SAY_QUIET_STAIR}});
}

void describe_standing(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (run->phase == NESTS_CHOOSING) {
        outcome_say(outcome, SAY_CHOOSE_STAIR);
        offer_stair(nests, STAIR_QUIET, outcome);
        offer_stair(nests, STAIR_LOUD, outcome);
        outcome_say(outcome, SAY_STAIRS_EXPLAINED);
    } else if (nests_run_over(run)) {
        const size_t first = outcome->count;
        outcome_add(outcome, ending_fate(run));
        ending_summary(run, nests->place, outcome);
        outcome_narrate_from(outcome, first);
        outcome_say(outcome, run->phase == NESTS_WON ? SAY_NESTS_WON : SAY_NESTS_LOST);
    } else if (news_cornered(run)) {
        outcome_say(outcome, SAY_WOUND_WHATEVER);
    }
}

void describe_caution(const Session *session, Outcome *outcome)
{
    const NestsRun *run = nests_session_read(session)->run;
    if (run->phase != NESTS_PLAYING)
        return;
    news_forecast(run, outcome);
    outcome_add(outcome,
                (Message){SAY_OIL_NOW, .numbers = {run->state.supplies.oil}, .continues = true});
}

Phrase describe_feature(const void *session, Square square)
{
    const NestsSession *nests = nests_session_read(session);
    const bool choosing = nests->run->phase == NESTS_CHOOSING;
    return news_feature(
        choosing ? &nests->landing.rooms[nests->selected].state : &nests->run->state, square);
}
