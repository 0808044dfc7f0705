/* Proofs from a few of the crates. Which ones are tried is guesswork; the probes are sound. */
#include "solver/search/prover.h"

enum { FREE_STEPS = 6, MARGIN = 2, FIRST_BUDGET = 50, MAX_DOUBLINGS = 16, ROUNDS = 24 };
enum { WORK_AN_EXPANSION = 200 };

/* A crate that can be moved to a goal, or a long way, is unlikely to be part of the trouble. */
static void strip_to_core(const SearchContext *context, MacroGen *generator, SearchState *core)
{
    const Course *course = context->course;
    for (bool stripped = true; stripped && !context->counter->stopped;) {
        stripped = false;
        const MacroList macros = macro_list(generator, core, core->crates);
        for (int32_t i = 0; i < macros.count; i++) {
            const MacroMove *macro = &macros.items[i];
            if ((bits_has(course->goals, macro->to) || macro->steps >= FREE_STEPS) &&
                bits_has(core->crates, macro->from)) {
                state_remove(core, course->grid, macro->from);
                stripped = true;
            }
        }
    }
}

bool prove_core_dead(const SearchContext *context, MacroGen *generator, const SearchState *state,
                     int32_t budget)
{
    const Course *course = context->course;
    const Grid *grid = course->grid;
    SearchState core;
    state_set(&core, grid, state->crates, state->player);
    strip_to_core(context, generator, &core);
    if (course_done(course, &core))
        return false;
    Bits shut, near, zone;
    bits_minus(shut, grid->floor, core.reach, grid->words);
    grid_widen(grid, near, shut);
    bits_and(near, near, grid->floor, grid->words);
    grid_widen(grid, zone, near);
    return deadlock_in_subset(context->deadlocks, &core, core.crates, zone, budget);
}

typedef struct {
    Strategy strategy;
    SearchContext context;
    MacroGen *generator;
    Word *centres; /* the crates that this round has still to look around */
    int32_t round;
} Prover;

/* Grows a zone around a crate, by walking distance, until it holds `wanted` crates. */
static void zone_around(const Grid *grid, const Word *crates, Cell centre, int32_t wanted,
                        Word *zone)
{
    Bits wider;
    bits_clear(zone, grid->words);
    bits_add(zone, centre);
    while (bits_count_common(zone, crates, grid->words) < wanted) {
        grid_widen(grid, wider, zone);
        bits_and(wider, wider, grid->floor, grid->words);
        if (bits_equal(wider, zone, grid->words))
            return;
        bits_copy(zone, wider, grid->words);
    }
}

static int32_t round_budget(const Prover *prover)
{
    const uint32_t round = (uint32_t)prover->round;
    return FIRST_BUDGET << (round < MAX_DOUBLINGS ? round : MAX_DOUBLINGS);
}

static bool advance(Strategy *strategy)
{
    Prover *prover = (Prover *)strategy;
    const SearchContext *context = &prover->context;
    const SearchState *root = &context->search->root;
    const Grid *grid = context->course->grid;
    const int32_t budget = round_budget(prover);
    const Cell centre = bits_first(prover->centres, grid->words);
    bool dead = deadlock_known(context->deadlocks, root);
    if (!dead && centre == NO_CELL) {
        dead = prove_core_dead(context, prover->generator, root, 8 * budget);
        bits_minus(prover->centres, root->crates, grid->targets, grid->words);
        prover->round++;
    } else if (!dead) {
        Bits zone, crates;
        zone_around(grid, root->crates, centre, 2 + prover->round, zone);
        bits_and(crates, zone, root->crates, grid->words);
        grid_spread(grid, zone, MARGIN);
        work_spend(context->counter, 20 * grid->words);
        dead = deadlock_in_subset(context->deadlocks, root, crates, zone, budget);
        bits_remove(prover->centres, centre);
    }
    if (dead)
        search_prove_dead(context, REASON_PATTERN, deadlock_culprits(context->deadlocks));
    /* A probe cannot be paused, so a large one must wait until it is within the prover's share. */
    strategy->next_cost = (uint64_t)round_budget(prover) * WORK_AN_EXPANSION;
    return prover->round < ROUNDS;
}

Strategy *prover_new(const SearchContext *context, uint32_t variant)
{
    (void)variant;
    if (!context->course->distances)
        return NULL;
    Prover *prover = pool_new(context->pool, 1, sizeof *prover);
    *prover = (Prover){.strategy = {.advance = advance}, .context = *context};
    prover->generator = macro_gen_new(context->pool, context->counter, context->course);
    prover->centres = grid_new_bits(context->pool, context->course->grid);
    return &prover->strategy;
}
