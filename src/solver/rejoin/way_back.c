/* The way back. It follows the game's own line from the end, as far as it can. */
#include "solver/rejoin/way_back.h"

#include "solver/rejoin/approach.h"

/* An approach may skip this many legs, so as to leave out what the player has undone by hand. */
enum { LONGEST_SKIP = 256 };

typedef struct {
    Strategy strategy;
    SearchContext context; /* with a pool for one approach */
    MacroGen *generator;
    StepLine undone; /* the game, backward */
    Trail trail;
    int32_t reached, effort;
} WayBack;

static bool advance(Strategy *strategy)
{
    WayBack *back = (WayBack *)strategy;
    Trail *trail = &back->trail;
    SearchState state;
    trail_load(trail, back->reached, &state);
    const int32_t furthest = back->reached + LONGEST_SKIP;
    const Approach approach = {&state, trail, back->reached + 1,
                               furthest < trail->last ? furthest : trail->last, back->effort};
    Arrival arrival;
    if (approach_trail(&back->context, back->generator, &approach, &arrival)) {
        GameProofs *proofs = &back->context.search->proofs;
        push_list_append(&proofs->way_back, back->context.search->pool, &arrival.steps, 0,
                         arrival.steps.count);
        proofs->steps_kept = back->undone.steps.count - trail_steps(trail, arrival.waypoint);
        back->reached = arrival.waypoint;
        back->effort = 0;
    } else if (!back->context.counter->stopped) {
        back->effort++;
    }
    pool_drain(back->context.pool);
    strategy->next_cost = back->effort > 0 ? approach_work(back->effort) : 0;
    return back->reached < trail->last;
}

Strategy *way_back_new(const SearchContext *context, uint32_t variant)
{
    (void)variant;
    const Grid *grid = context->course->grid;
    const StepLine *played = &context->search->game->played;
    const size_t steps_kept = context->search->proofs.steps_kept;
    if (steps_kept == 0)
        return NULL;
    WayBack *back = pool_new(context->pool, 1, sizeof *back);
    back->strategy.advance = advance;
    back->context = *context;
    back->context.pool = pool_nest(context->pool);
    back->generator = macro_gen_new(context->pool, context->counter, context->course);
    back->undone = line_reversed(context->pool, grid, played);
    back->trail = trail_new(context->pool, grid, &back->undone);
    while (played->steps.count - trail_steps(&back->trail, back->reached) > steps_kept)
        back->reached++;
    return &back->strategy;
}
