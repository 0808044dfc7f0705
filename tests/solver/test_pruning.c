/* Every pruning rule, alone and together, and every lane, against exhaustive search. */
#include "support/testing.h"

#include "base/memory.h"
#include "solver/search/assignment.h"
#include "solver/search/prover.h"
#include "solver/search/sweep.h"
#include "support/ask.h"
#include "support/naive.h"
#include "support/rig.h"

enum { BOARDS = 2000, SAMPLES = 12 };

static const uint32_t rule_sets[] = {0,           RULE_FREEZE,   RULE_MATCHING,
                                     RULE_CORRAL, RULE_PATTERNS, RULE_ALL};

/* How often each thing happened: a rule that never fires has not been tested. */
typedef struct {
    int32_t convicted[COUNT_OF(rule_sets)], narrowed, cores, solved, refuted;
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
                           const State *state, const Word *movers)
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
    const Kit kit = {{NULL, rig->course, rig->pool, rig->effort},
                     judge_new(rig->pool, rig->effort, rig->course, rule_sets[set]),
                     NULL};
    Hauler *hauler = hauler_new(rig->pool, rig->effort, rig->course);
    Assignment *assignment = assignment_new(rig->pool, rig->effort, rig->course);
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t index = sample(naive, &random, i >= SAMPLES / 2);
        const NaivePosition *truth = &naive->positions[index];
        Position position;
        State state;
        Bits movers;
        naive_position(naive, index, &position);
        state_from_position(&state, rig->grid, &position);
        bool dead = judge_position(kit.judge, &state, NO_CELL);
        EACH_CELL (crate, state.crates, rig->grid->words)
            dead |= judge_move(kit.judge, &state, crate);
        tally->convicted[set] += dead;
        if (!dead && prove_core_dead(&kit, hauler, &state, 500)) {
            dead = true;
            tally->cores++;
        }
        if (truth->pushes == NAIVE_NEVER)
            continue;
        assert_false(dead);
        assert_in_range(assignment_solve(assignment, state.crates), 0, truth->pushes);
        judge_movers(kit.judge, &state, movers);
        if (truth->pushes > 0 && !bits_equal(movers, state.crates, rig->grid->words)) {
            assert_true(movers_suffice(rig, naive, truth, &state, movers));
            tally->narrowed++;
        }
    }
}

static void check_lane(Rig *rig, const Entrant *entrant, const Position *position, bool solvable,
                       Tally *tally)
{
    const bool complete = entrant->make == sweep_new;
    const Verdict verdict = rig_run(rig, entrant, position, complete ? 0 : 300);
    if (complete || verdict != VERDICT_UNKNOWN)
        assert_int_equal(verdict, solvable ? VERDICT_SOLVABLE : VERDICT_DEAD);
    tally->solved += verdict == VERDICT_SOLVABLE;
    tally->refuted += verdict == VERDICT_DEAD;
}

/* A whole search with each set of rules, both ways; then each lane of the portfolio by itself. */
static void check_lanes(Rig *rig, const Naive *naive, int32_t index, Tally *tally)
{
    const NaivePosition *truth = &naive->positions[index];
    if (truth->pushes == 0)
        return;
    Position position;
    naive_position(naive, index, &position);
    const bool solvable = truth->pushes != NAIVE_NEVER;
    for (size_t set = 0; set < 2 * COUNT_OF(rule_sets); set++) {
        const Entrant entrant = {sweep_new, SWEEP_BREADTH, set % 2 ? FORWARD : BACKWARD,
                                 rule_sets[set / 2], .share = 1};
        check_lane(rig, &entrant, &position, solvable, tally);
    }
    const Portfolio portfolio = portfolio_for(METHOD_FASTEST);
    for (int32_t i = 0; i < portfolio.count; i++) {
        Entrant entrant = portfolio.entrants[i];
        entrant.quota = entrant.make == sweep_new ? 0 : 5000;
        check_lane(rig, &entrant, &position, solvable, tally);
    }
}

TEST(no_rule_and_no_lane_is_ever_wrong)
{
    Tally tally = {0};
    for (uint32_t seed = 0; seed < BOARDS; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        Rig *rig = rig_new(level);
        for (size_t set = 0; set < COUNT_OF(rule_sets); set++)
            check_rules(rig, &naive, random, set, &tally);
        check_lanes(rig, &naive, sample(&naive, &random, seed % 2), &tally);
        rig_free(rig);
        naive_free(&naive);
        level_free(level);
    }
    for (size_t set = 1; set < COUNT_OF(rule_sets); set++)
        if (rule_sets[set] != RULE_CORRAL)
            assert_true(tally.convicted[set] > tally.convicted[0] + 50);
    assert_true(tally.narrowed > 50 && tally.cores > 20);
    assert_true(tally.solved > BOARDS && tally.refuted > BOARDS);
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
        cmocka_unit_test(no_rule_and_no_lane_is_ever_wrong),
        cmocka_unit_test(pulled_positions_on_large_boards_are_never_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
