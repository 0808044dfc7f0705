/* Feature-space search over macro moves, along a packing plan. */
#include "solver/fess/packer.h"

#include "solver/fess/fess.h"
#include "solver/search/prover.h"

/* Whether a macro move leads somewhere new, and not plainly dead. */
static bool is_worth_trying(void *user, const SearchState *state, const MacroMove *macro)
{
    Packer *packer = user;
    const SearchContext *context = &packer->context;
    SearchState next;
    macro_apply(context->course, &next, state, macro);
    if (deadlock_after_push(packer->context.deadlocks, &next, macro->to))
        return false;
    state_settle_after(&next, state, context->course->grid, macro->from, macro->to);
    work_spend(context->counter, flood_work(context->course->grid));
    return !search_seen(context, &packer->visited, &next) &&
           !deadlock_in_position(packer->context.deadlocks, &next, macro->to);
}

static Rating rate(Packer *packer, const SearchState *state)
{
    return evaluator_rate(packer->evaluator, state, macro_connectivity(packer->generator, state));
}

/* The state must be the one last rated. */
static void expand(Packer *packer, int32_t index, const SearchState *state)
{
    Bits movers, ready;
    deadlock_movers(packer->context.deadlocks, state, movers);
    const MacroList macros = macro_list(packer->generator, state, movers);
    evaluator_rate_macros(packer->evaluator, state, macros);
    if (packer->fess.nodes[index].offered == 0) {
        course_ready(packer->context.course, state, ready);
        bits_and(ready, ready, movers, packer->context.course->grid->words);
        const Cell next_crate = evaluator_next_crate(packer->evaluator, ready);
        fess_consult(&packer->fess,
                     &(Consultation){index, state, macros, next_crate, is_worth_trying, packer});
    }
    fess_offer(&packer->fess, index, macros);
}

/* The best of a crate's macro moves that take the plan further and shut nothing off, or NULL. */
static const MacroMove *find_delivery(Packer *packer, int32_t index, const SearchState *state,
                                      Cell crate)
{
    const Rating left = scale_mask(&packer->packing->params.scale, FEATURE_LEFT);
    const Rating before = packer->fess.nodes[index].rating & left;
    const MacroList macros = macro_list_one(packer->generator, state, crate);
    evaluator_rate_macros(packer->evaluator, state, macros);
    const MacroMove *best = NULL;
    for (const MacroMove *macro = macros.items; macro < macros.items + macros.count; macro++)
        if ((macro->rating & left) < before && macro->regions <= 0 &&
            (!best || macro->rating < best->rating))
            best = macro;
    return best;
}

/* If one of the nearest crates can be delivered, queues that and leaves all other moves for later.
 * The state must be the one last rated. */
static bool deliver(Packer *packer, int32_t index, const SearchState *state)
{
    enum { TRIES = 4 };
    Bits ready;
    course_ready(packer->context.course, state, ready);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        const Cell crate = evaluator_next_crate(packer->evaluator, ready);
        if (crate == NO_CELL)
            break;
        const MacroMove *delivery = find_delivery(packer, index, state, crate);
        if (delivery && is_worth_trying(packer, state, delivery)) {
            fess_advise(&packer->fess, index, delivery);
            fess_remind(&packer->fess, index);
            return true;
        }
        bits_remove(ready, crate);
    }
    return false;
}

/* A position whose subtree grows and grows without leaving its feature cell may well be dead. It is
 * probed each time that the subtree doubles. */
static void suspect_ancestors(Packer *packer, int32_t index)
{
    enum { FIRST_SUSPICION = 32 };
    FessNode *nodes = packer->fess.nodes;
    for (int32_t at = nodes[index].parent; at != NO_FESS_NODE; at = nodes[at].parent) {
        const uint32_t count = ++nodes[at].descendants;
        if (count >= FIRST_SUSPICION && (count & (count - 1)) == 0) {
            SearchState state;
            search_load(&packer->context, nodes[at].node, &state);
            if (!deadlock_known(packer->context.deadlocks, &state))
                prove_core_dead(&packer->context, packer->generator, &state, (int32_t)count);
        }
        if (nodes[at].feature_cell != nodes[index].feature_cell)
            break;
    }
}

static void arrive(Packer *packer, const FessChoice *choice, const SearchState *state)
{
    const SearchContext *context = &packer->context;
    const NodeId parent = choice ? packer->fess.nodes[choice->index].node : NO_NODE;
    NodeId node;
    if (!search_visit(context, &packer->visited, state, parent, &node) ||
        deadlock_in_position(packer->context.deadlocks, state, choice ? choice->to : NO_CELL))
        return;
    const int32_t index = fess_add(&packer->fess, choice, node, state, rate(packer, state));
    if (context->course->goal_count < MANY_CRATES || !deliver(packer, index, state))
        expand(packer, index, state);
    if (packer->packing->suspicious)
        suspect_ancestors(packer, index);
}

static void start_from(void *packer, SearchState *state)
{
    arrive(packer, NULL, state);
}

void packer_init(Packer *packer, const SearchContext *context, MacroGen *generator,
                 const Plan *plan, const PackerParams *packing, const Hotspots *hotspots)
{
    *packer = (Packer){.context = *context, .generator = generator, .packing = packing};
    packer->evaluator = evaluator_new(context, plan, packing, hotspots);
    fess_init(&packer->fess, context->pool, context->counter, plan->grid, &packing->params);
    search_each_start(context, start_from, packer);
}

bool packer_advance(Packer *packer)
{
    const Course *course = packer->context.course;
    FessChoice choice;
    if (!fess_next(&packer->fess, &choice))
        return false;
    SearchState state;
    table_recall(&packer->context.search->table, packer->fess.nodes[choice.index].node, &state);
    work_spend(packer->context.counter, 5 + course->goal_count / 4);
    if (deadlock_known(packer->context.deadlocks, &state))
        return true;
    if (choice.from == NO_CELL) {
        state_settle(&state, course->grid);
        rate(packer, &state);
        expand(packer, choice.index, &state);
        return true;
    }
    fess_apply(&choice, course, &state);
    if (!deadlock_after_push(packer->context.deadlocks, &state, choice.to) &&
        !fess_defer(&packer->fess, &choice, state.crates)) {
        state_settle(&state, course->grid);
        work_spend(packer->context.counter, flood_work(course->grid));
        arrive(packer, &choice, &state);
    }
    return true;
}

NodeId packer_best(const Packer *packer)
{
    const Fess *fess = &packer->fess;
    return fess->best == NO_FESS_NODE ? NO_NODE : fess->nodes[fess->best].node;
}
