/* Proofs from a few of the crates. Which ones are tried is guesswork; the probes are sound. */
#include "solver/search/prover.h"

enum { FREE_STEPS = 6, MARGIN = 2, FIRST_BUDGET = 50, MAX_DOUBLINGS = 16, ROUNDS = 24 };

/* A crate that can be hauled to a goal, or a long way, is unlikely to be part of the trouble. */
static void strip_to_core(const Kit *kit, Hauler *hauler, State *core)
{
    const Course *course = kit->seeker.course;
    for (bool stripped = true; stripped && !kit->seeker.effort->stopped;) {
        stripped = false;
        const Hauls hauls = hauler_list(hauler, core, core->crates);
        for (int32_t i = 0; i < hauls.count; i++) {
            const Haul *haul = &hauls.items[i];
            if ((bits_has(course->goals, haul->to) || haul->steps >= FREE_STEPS) &&
                bits_has(core->crates, haul->from)) {
                state_remove(core, course->grid, haul->from);
                stripped = true;
            }
        }
    }
}

bool prove_core_dead(const Kit *kit, Hauler *hauler, const State *state, int32_t budget)
{
    const Course *course = kit->seeker.course;
    const Grid *grid = course->grid;
    State core;
    state_set(&core, grid, state->crates, state->player);
    strip_to_core(kit, hauler, &core);
    if (course_done(course, &core))
        return false;
    Bits shut, near, zone;
    bits_minus(shut, grid->floor, core.reach, grid->words);
    grid_widen(grid, near, shut);
    bits_and(near, near, grid->floor, grid->words);
    grid_widen(grid, zone, near);
    return judge_some(kit->judge, &core, core.crates, zone, budget);
}

typedef struct {
    Lane lane;
    Kit kit;
    Hauler *hauler;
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

static bool advance(Lane *lane)
{
    Prover *prover = (Prover *)lane;
    const Kit *kit = &prover->kit;
    const State *root = &kit->seeker.search->root;
    const Grid *grid = kit->seeker.course->grid;
    const int32_t budget = FIRST_BUDGET
                           << (prover->round < MAX_DOUBLINGS ? prover->round : MAX_DOUBLINGS);
    const Cell centre = bits_first(prover->centres, grid->words);
    bool dead = judge_recall(kit->judge, root);
    if (!dead && centre == NO_CELL) {
        dead = prove_core_dead(kit, prover->hauler, root, 8 * budget);
        bits_minus(prover->centres, root->crates, grid->targets, grid->words);
        prover->round++;
    } else if (!dead) {
        Bits zone, wider, crates;
        zone_around(grid, root->crates, centre, 2 + prover->round, zone);
        bits_and(crates, zone, root->crates, grid->words);
        for (int32_t i = 0; i < MARGIN; i++) {
            grid_widen(grid, wider, zone);
            bits_and(zone, wider, grid->floor, grid->words);
        }
        effort_spend(kit->seeker.effort, 20 * grid->words);
        dead = judge_some(kit->judge, root, crates, zone, budget);
        bits_remove(prover->centres, centre);
    }
    if (dead)
        search_prove_dead(&kit->seeker, REASON_PATTERN, judge_culprits(kit->judge));
    return prover->round < ROUNDS;
}

Lane *prover_new(const Kit *kit, uint32_t variant)
{
    (void)variant;
    const Seeker *seeker = &kit->seeker;
    if (!seeker->course->distances)
        return NULL;
    Prover *prover = pool_new(seeker->pool, 1, sizeof *prover);
    *prover = (Prover){.lane = {advance}, .kit = *kit};
    prover->hauler = hauler_new(seeker->pool, seeker->effort, seeker->course);
    prover->centres = grid_new_bits(seeker->pool, seeker->course->grid);
    return &prover->lane;
}
