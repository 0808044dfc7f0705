/* What stands to be said in each phase. */
#include "game/nests/nests_prompts.h"

#include "game/nests/lessons.h"
#include "game/nests/nests_messages.h"
#include "game/nests/nests_results.h"
#include "game/nests/watching.h"
#include "game/nests/way_out.h"

static void offer_stair(const NestsSession *nests, Stair stair, Outcome *outcome)
{
    const NestsFloor *floor = &nests->landing.rooms[stair].floor;
    const size_t first = outcome->said.count;
    outcome_say(outcome, SAY_STAIR_OFFERED(nests_say_stair_name(stair)));
    nests_say_stair(nests->run, floor, &outcome->said);
    for (size_t i = first + 1; i < outcome->said.count; i++)
        outcome->said.items[i].continues = true;
    messages_narrate_from(&outcome->said, first);
}

static void offer_pacts(const NestsSession *nests, Outcome *outcome)
{
    const PactOffer *offer = &nests->offer;
    outcome_say(outcome, offer->best_rank > 1 ? SAY_CHOOSE_PACT_OF_RANK(offer->rank)
                                              : message_of(SAY_CHOOSE_PACT));
    if (offer->best_rank == 1 && !lessons_begun(nests->base.session.context->store))
        outcome_say(outcome, message_continuing(SAY_LESSONS_OFFERED));
    const size_t first = outcome->said.count;
    for (int32_t i = 0; i < OFFERED_PACTS; i++) {
        const PactName name = pact_name(offer->floors[i].pact);
        outcome_say(outcome, SAY_PACT_OFFERED(i == 0 ? COMMAND_LEFT : COMMAND_RIGHT, name.text));
        nests_say_pact(offer->floors[i].pact, true, &outcome->said);
    }
    outcome_say(outcome, SAY_PACTS_EXPLAINED);
    messages_narrate_from(&outcome->said, first);
}

void nests_status(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    if (nests->offering) {
        const PactName pact = pact_name(nests->run->state.pact);
        outcome_say(outcome, SAY_PACT_SELECTED(pact.text));
        return;
    }
    nests_say_status(nests->run, nests->lesson, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        outcome_say(outcome,
                    SAY_STAIR_SHOWN(nests->landing.number, nests_say_stair_name(nests->selected)));
}

void nests_prompt(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (nests->watch.run) {
        outcome_say(outcome, watching_caption(&nests->watch));
    } else if (nests->offering) {
        offer_pacts(nests, outcome);
    } else if (nests->lesson > 0 && nests_run_over(run)) {
        outcome_say(outcome, run->phase == NESTS_LOST        ? SAY_LESSON_FAILED
                             : nests->lesson < NESTS_LESSONS ? SAY_LESSON_PASSED
                                                             : SAY_LESSONS_PASSED);
    } else if (run->phase == NESTS_CHOOSING) {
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
        const size_t back = way_out_turns_back(run);
        outcome_say(outcome,
                    SAY_CORNERED(back > 0 ? SAY_WAY_OUT(back) : message_of(SAY_UNDO_COSTS_OIL)));
    }
}

void nests_caution(const Session *session, Outcome *outcome)
{
    const NestsRun *run = nests_session_read(session)->run;
    if (run->phase != NESTS_PLAYING || nests_session_read(session)->offering)
        return;
    nests_say_forecast(run, outcome);
    outcome_say(outcome, message_continuing(SAY_OIL_NOW(run->state.supplies.oil)));
}
