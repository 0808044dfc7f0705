/* The offer of two pacts. */
#include "game/nests/pact_offer.h"

#include "game/run/run_saving.h"
#include "generate/nests/floors.h"

int32_t pact_offer_best_rank(Store *store)
{
    int32_t rank = PACT_RANKS;
    for (; rank > 1; rank--) {
        const RunKey below = nests_run_key((NestsRecipe){.pact = pact_at(rank - 1, 0)});
        const BestRuns best = run_best_load(store, &nests_files, below);
        if (best.count > 0 && best.runs[0].won)
            break;
    }
    return rank;
}

static NestsKey key_of(const PactOffer *offer)
{
    return (NestsKey){offer->seed, 1, .pact = offer->floors[offer->selected].pact};
}

static void select_pact(NestsSession *nests, int32_t selected, Outcome *outcome)
{
    PactOffer *offer = &nests->offer;
    offer->selected = selected;
    run_session_visit(&nests->base, nests_run_start(key_of(offer), &offer->floors[selected]),
                      outcome);
    nests->offering = true;
}

static void offer_rank(NestsSession *nests, int32_t rank, Outcome *outcome)
{
    PactOffer *offer = &nests->offer;
    offer->rank = rank;
    for (int32_t i = 0; i < OFFERED_PACTS; i++) {
        const NestsRecipe recipe = {offer->seed, outline_offer(offer->seed, rank, i), false};
        offer->floors[i] = nests_floor_generate(recipe, 1, STAIR_QUIET);
    }
    select_pact(nests, offer->selected, outcome);
}

void pact_offer_open(RunSession *session, Outcome *outcome)
{
    NestsSession *nests = (NestsSession *)session;
    nests->offer = (PactOffer){.seed = run_next_key(session->run.kind, NULL).seed,
                               .best_rank = pact_offer_best_rank(session->session.context->store)};
    offer_rank(nests, nests->offer.best_rank, outcome);
}

bool pact_offer_act(NestsSession *nests, const Action *action, Outcome *outcome)
{
    const PactOffer *offer = &nests->offer;
    const Move way = nests_way_of(action);
    const int32_t rank = offer->rank + (way == MOVE_UP) - (way == MOVE_DOWN);
    if (way == MOVE_LEFT || way == MOVE_RIGHT)
        select_pact(nests, way == MOVE_RIGHT, outcome);
    else if (rank > offer->best_rank && rank <= PACT_RANKS)
        outcome_say(outcome, SAY_RANK_NOT_EARNED(rank, offer->best_rank));
    else if (rank != offer->rank && rank >= 1 && rank <= PACT_RANKS)
        offer_rank(nests, rank, outcome);
    else if (action->command == COMMAND_CONFIRM)
        run_session_begin(&nests->base, nests_run_key(nests_recipe(key_of(offer))), outcome);
    else /* the prompt says what there is to do */
        return !action_only_looks(action) && action->command != COMMAND_BROWSE &&
               action->command != COMMAND_BEST_RUNS;
    return true;
}
