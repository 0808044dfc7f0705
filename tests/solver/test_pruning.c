/* Every pruning rule, alone and together, and every strategy, against exhaustive search. */
#include "support/testing.h"

#include "base/memory.h"
#include "solver/search/assignment.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"
#include "solver/team/relay.h"
#include "support/ask.h"
#include "support/naive.h"
#include "support/rig.h"

enum { BOARDS = 1500, WIDE_BOARDS = 300, MAX_POSITIONS = 12000, SAMPLES = 12 };

static const uint32_t rule_sets[] = {0,
                                     RULE_FREEZE,
                                     RULE_MATCHING,
                                     RULE_CORRAL,
                                     RULE_PATTERNS,
                                     RULE_GOAL_SIDE,
                                     RULE_FREEZE | RULE_GOAL_SIDE,
                                     RULE_ALL};

/* How often each thing happened: a rule that never fires has not been tested. */
typedef struct {
    int32_t dead[COUNT_OF(rule_sets)], narrowed, cores, searches, solved, refuted;
} Tally;

/* Half of the samples can be solved, where the level allows it: only those can show a rule wrong.
 */
static int32_t sample(const Naive *naive, Random *random, bool living)
{
    int32_t index = 0;
    for (int32_t tries = 0; tries < 30; tries++) {
        index = random_pick(random, naive->count);
        if (!living || naive->positions[index].pushes != NAIVE_NEVER)
            break;
    }
    return index;
}

/* Whether pushing one of the movers leads one push nearer to the solution. */
static bool movers_suffice(const Rig *rig, const Naive *naive, const NaivePosition *root,
                           const SearchState *state, const Word *movers)
{
    for (int32_t i = 0; i < naive->count; i++) {
        const NaivePosition *here = &naive->positions[i];
        if (here->crates != root->crates ||
            !bits_has(state->reach, grid_cell(rig->grid, here->player)))
            continue;
        EACH_DIRECTION (move) {
            const NaivePosition *next =
                here->next[move] < 0 ? here : &naive->positions[here->next[move]];
            if (next->crates != here->crates && next->pushes == root->pushes - 1 &&
                bits_has(movers, grid_cell(rig->grid, next->player)))
                return true;
        }
    }
    return false;
}

static void check_rules(Rig *rig, const Naive *naive, Random random, size_t set, Tally *tally)
{
    const SearchContext context = {
        .course = rig->course,
        .pool = rig->pool,
        .counter = rig->counter,
        .deadlocks = deadlock_new(rig->pool, rig->counter, rig->course, rule_sets[set])};
    MacroGen *generator = macro_gen_new(rig->pool, rig->counter, rig->course);
    Assignment *assignment = assignment_new(rig->pool, rig->counter, rig->course);
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t index = sample(naive, &random, i >= SAMPLES / 2);
        const NaivePosition *truth = &naive->positions[index];
        Position position;
        SearchState state;
        Bits movers;
        naive_position(naive, index, &position);
        state_from_position(&state, rig->grid, &position);
        bool dead = deadlock_in_position(context.deadlocks, &state, NO_CELL);
        EACH_CELL (crate, state.crates, rig->grid->words)
            dead |= deadlock_after_push(context.deadlocks, &state, crate);
        tally->dead[set] += dead;
        if (!dead && prove_core_dead(&context, generator, &state, 500)) {
            dead = true;
            tally->cores++;
        }
        if (truth->pushes == NAIVE_NEVER)
            continue;
        assert_false(dead);
        assert_between(assignment_solve(assignment, state.crates), 0, truth->pushes);
        deadlock_movers(context.deadlocks, &state, movers);
        if (truth->pushes > 0 && !bits_equal(movers, state.crates, rig->grid->words)) {
            assert_true(movers_suffice(rig, naive, truth, &state, movers));
            tally->narrowed++;
        }
    }
}

static bool is_complete(const StrategySpec *spec)
{
    return spec->make == breadth_first_new || spec->make == best_first_new;
}

static void check_strategy(Rig *rig, const StrategySpec *spec, const Position *position,
                           bool solvable, Tally *tally)
{
    const bool complete = is_complete(spec);
    /* Two searches in three are cut short again and again, and must lose nothing by that. */
    const uint64_t slice = tally->searches++ % 3 == 0 ? 0 : 2 + (uint64_t)tally->searches % 17;
    const Verdict verdict = complete ? rig_run(rig, spec, position, slice, 100000)
                                     : rig_run(rig, spec, position, 100, 3);
    if (complete || verdict != VERDICT_UNKNOWN)
        assert_int_equal(verdict, solvable ? VERDICT_SOLVABLE : VERDICT_DEAD);
    tally->solved += verdict == VERDICT_SOLVABLE;
    tally->refuted += verdict == VERDICT_DEAD;
}

/* A whole search with each set of rules, both ways; then each strategy of the portfolio by itself.
 */
static void check_strategies(Rig *rig, const Naive *naive, int32_t index, Tally *tally)
{
    const NaivePosition *truth = &naive->positions[index];
    if (truth->pushes == 0)
        return;
    Position position;
    naive_position(naive, index, &position);
    const bool solvable = truth->pushes != NAIVE_NEVER;
    for (size_t set = 0; set < 2 * COUNT_OF(rule_sets); set++) {
        const StrategySpec spec = {breadth_first_new, 0, set % 2 ? FORWARD : BACKWARD,
                                   rule_sets[set / 2], .shares = {1, 1, 0}};
        check_strategy(rig, &spec, &position, solvable, tally);
    }
    SearchState root;
    state_from_position(&root, rig->grid, &position);
    const TaskKind kind = portfolio_task_kind(rig->course, root.crates);
    Portfolio portfolio = portfolio_for(METHOD_FASTEST, kind);
    relay_enlist(&portfolio, kind);
    for (int32_t i = 0; i < portfolio.count; i++) {
        StrategySpec spec = portfolio.specs[i];
        spec.quota = is_complete(&spec) ? 0 : 5000;
        check_strategy(rig, &spec, &position, solvable, tally);
    }
}

/* Frees both arguments. */
static void check_level(Level *level, Naive *naive, Random random, Tally *tally)
{
    Rig *rig = rig_new(level);
    for (size_t set = 0; set < COUNT_OF(rule_sets); set++)
        check_rules(rig, naive, random, set, tally);
    const bool living = random_pick(&random, 2) == 0;
    check_strategies(rig, naive, sample(naive, &random, living), tally);
    rig_free(rig);
    naive_free(naive);
    level_free(level);
}

static void assert_all_exercised(const Tally *tally, int32_t boards)
{
    for (size_t set = 1; set < COUNT_OF(rule_sets); set++) {
        /* Each set must find more than any that is a part of it. */
        for (size_t part = 0; part < set; part++)
            if (rule_sets[set] != RULE_CORRAL && (rule_sets[part] & ~rule_sets[set]) == 0)
                assert_true(tally->dead[set] > tally->dead[part] + (part == 0 ? boards / 40 : 0));
    }
    assert_true(tally->narrowed > boards / 40 && tally->cores > boards / 100);
    assert_true(tally->solved > boards && tally->refuted > boards);
}

TEST(no_rule_and_no_strategy_is_ever_wrong)
{
    Tally tally = {0};
    for (uint32_t seed = 0; seed < BOARDS; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        check_level(level, &naive, random, &tally);
    }
    assert_all_exercised(&tally, BOARDS);
}

TEST(nor_on_wide_boards_with_up_to_eight_crates)
{
    Tally tally = {0};
    int32_t boards = 0, crowded = 0;
    for (uint32_t seed = 0; boards < WIDE_BOARDS; seed++) {
        Random random = {seed};
        Level *level = naive_wide_level(&random);
        Naive naive = naive_explore_up_to(level, MAX_POSITIONS);
        if (naive.count == 0) {
            naive_free(&naive);
            level_free(level);
            continue;
        }
        boards++;
        crowded += level->crate_count == 8 && naive.count > 1000;
        check_level(level, &naive, random, &tally);
    }
    assert_all_exercised(&tally, WIDE_BOARDS);
    assert_true(crowded > 10);
}

/* Too large for exhaustive search, but solvable by the way that they were made. */
TEST(pulled_positions_on_large_boards_are_never_dead)
{
    int32_t solved = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        Random random = {seed};
        const int32_t width = seed % 12 == 0 ? 70 : 10 + random_pick(&random, 12);
        const int32_t height = 9 + random_pick(&random, 6);
        Level *level = naive_pulled_level(&random, width, height, 6 + random_pick(&random, 14));
        Position position;
        position_start(&position, level);
        Answer answer = ask_position(level, &position, (Budget){.positions = 20000});
        if (position.crates_home < level->crate_count)
            assert_int_not_equal(answer.verdict, VERDICT_DEAD);
        solved += answer.verdict == VERDICT_SOLVABLE;
        answer_free(&answer);
        level_free(level);
    }
    assert_true(solved > 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rule_and_no_strategy_is_ever_wrong),
        cmocka_unit_test(nor_on_wide_boards_with_up_to_eight_crates),
        cmocka_unit_test(pulled_positions_on_large_boards_are_never_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
