/* Feature-space search over hauls, along a packing plan. */
#include "solver/fess/packer.h"

#include "solver/fess/advisors.h"
#include "solver/search/prover.h"

/* Whether a haul leads somewhere new, and not plainly dead. */
static bool is_fruitful(void *context, const State *state, const Haul *haul)
{
    Packer *packer = context;
    const Seeker *seeker = &packer->kit.seeker;
    State next;
    haul_apply(seeker->course, &next, state, haul);
    if (judge_move(packer->kit.judge, &next, haul->to))
        return false;
    state_settle_after(&next, state, seeker->course->grid, haul->from, haul->to);
    effort_spend(seeker->effort, flood_work(seeker->course->grid));
    return !search_seen(seeker, &packer->trail, &next) &&
           !judge_position(packer->kit.judge, &next, haul->to);
}

static Rating rate(Packer *packer, const State *state)
{
    return appraiser_rate(packer->appraiser, state, hauler_survey(packer->hauler, state));
}

/* The state must be the one last rated. */
static void expand(Packer *packer, int32_t spot, const State *state)
{
    Bits movers;
    judge_movers(packer->kit.judge, state, movers);
    const Hauls hauls = hauler_list(packer->hauler, state, movers);
    appraiser_rate_hauls(packer->appraiser, state, hauls);
    if (packer->fess.spots[spot].offered == 0) {
        const Cell next_crate = appraiser_next_crate(packer->appraiser, hauls);
        advisors_consult(&packer->fess,
                         &(Brief){spot, state, hauls, next_crate, is_fruitful, packer});
    }
    fess_offer(&packer->fess, spot, hauls);
}

/* A position whose subtree grows and grows without leaving its niche may well be dead. It is
 * probed each time that the subtree doubles. */
static void suspect_ancestors(Packer *packer, int32_t spot)
{
    enum { FIRST_SUSPICION = 32 };
    Spot *spots = packer->fess.spots;
    for (int32_t at = spots[spot].parent; at != NO_SPOT; at = spots[at].parent) {
        const uint32_t count = ++spots[at].descendants;
        if (count >= FIRST_SUSPICION && (count & (count - 1)) == 0) {
            State state;
            search_load(&packer->kit.seeker, spots[at].node, &state);
            if (!judge_recall(packer->kit.judge, &state))
                prove_core_dead(&packer->kit, packer->hauler, &state, (int32_t)count);
        }
        if (spots[at].niche != spots[spot].niche)
            break;
    }
}

static void arrive(Packer *packer, const Choice *choice, const State *state)
{
    const Seeker *seeker = &packer->kit.seeker;
    const Node parent = choice ? packer->fess.spots[choice->spot].node : NO_NODE;
    Node node;
    if (!search_visit(seeker, &packer->trail, state, parent, &node) ||
        judge_position(packer->kit.judge, state, choice ? choice->to : NO_CELL))
        return;
    const int32_t spot = fess_add(&packer->fess, choice, node, state, rate(packer, state));
    expand(packer, spot, state);
    if (packer->packing->suspicious && seeker->course->way == FORWARD)
        suspect_ancestors(packer, spot);
}

static void start_from(void *packer, State *state)
{
    arrive(packer, NULL, state);
}

void packer_init(Packer *packer, const Kit *kit, Hauler *hauler, const Plan *plan,
                 const Packing *packing, const Hotspots *hotspots)
{
    const Seeker *seeker = &kit->seeker;
    *packer = (Packer){.kit = *kit, .hauler = hauler, .packing = packing};
    packer->appraiser = appraiser_new(seeker, plan, packing, hotspots);
    fess_init(&packer->fess, seeker->pool, seeker->effort, plan->grid, &packing->manner);
    search_each_start(seeker, start_from, packer);
}

bool packer_advance(Packer *packer)
{
    const Course *course = packer->kit.seeker.course;
    Choice choice;
    if (!fess_next(&packer->fess, &choice))
        return false;
    State state;
    search_load(&packer->kit.seeker, packer->fess.spots[choice.spot].node, &state);
    if (judge_recall(packer->kit.judge, &state))
        return true;
    if (choice.from == NO_CELL) {
        rate(packer, &state);
        expand(packer, choice.spot, &state);
        return true;
    }
    choice_apply(&choice, course, &state);
    if (!judge_move(packer->kit.judge, &state, choice.to)) {
        state_settle(&state, course->grid);
        arrive(packer, &choice, &state);
    }
    return true;
}
