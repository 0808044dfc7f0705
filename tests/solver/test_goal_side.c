/* The goal-side test, against exhaustive search on levels whose targets touch. */
#include "support/testing.h"

#include "solver/deadlock/freeze.h"
#include "solver/deadlock/goal_side.h"
#include "support/ask.h"
#include "support/naive.h"
#include "support/rig.h"

enum { BOARDS = 250, MAX_POSITIONS = 15000 };

/* How often the test fired, in each direction, and how often no other rule did. */
typedef struct {
    int32_t fired[2], alone;
} Tally;

static bool fails(GoalSide *side, const Course *course, const SearchState *state)
{
    Bits frozen;
    freeze_find(course, state->crates, frozen);
    return bits_within(frozen, course->goals, course->grid->words) &&
           goal_side_fails(side, state, frozen);
}

static void state_of(SearchState *state, const Rig *rig, const Naive *naive, int32_t index)
{
    Position position;
    naive_position(naive, index, &position);
    state_from_position(state, rig->grid, &position);
}

static void check_forward(Rig *rig, const Naive *naive, Tally *tally)
{
    GoalSide *side = goal_side_new(rig->pool, rig->counter, rig->course);
    Deadlocks *others =
        deadlock_new(rig->pool, rig->counter, rig->course, RULE_FREEZE | RULE_MATCHING);
    for (int32_t i = 0; i < naive->count; i++) {
        SearchState state;
        state_of(&state, rig, naive, i);
        if (!fails(side, rig->course, &state))
            continue;
        assert_int_equal(naive->positions[i].pushes, NAIVE_NEVER);
        tally->fired[FORWARD]++;
        tally->alone += !deadlock_in_position(others, &state, NO_CELL);
    }
}

static void mark_reachable(const Naive *naive, int32_t from, bool *reachable)
{
    static int32_t pending[MAX_POSITIONS];
    pending[0] = from;
    reachable[from] = true;
    for (int32_t count = 1; count > 0;) {
        const NaivePosition *here = &naive->positions[pending[--count]];
        EACH_DIRECTION (move) {
            if (here->next[move] >= 0 && !reachable[here->next[move]]) {
                reachable[here->next[move]] = true;
                pending[count++] = here->next[move];
            }
        }
    }
}

/* Going backward, a position is dead if the root cannot lead to it. */
static void check_backward(Rig *rig, const Naive *naive, int32_t root, Tally *tally)
{
    bool reachable[MAX_POSITIONS] = {0};
    mark_reachable(naive, root, reachable);
    SearchState state;
    state_of(&state, rig, naive, root);
    SearchContext context = {.pool = rig->pool, .counter = rig->counter};
    search_aim_at(&context, rig->course, &state);
    GoalSide *side = goal_side_new(rig->pool, rig->counter, context.course);
    for (int32_t i = 0; i < naive->count; i++) {
        state_of(&state, rig, naive, i);
        if (fails(side, context.course, &state)) {
            assert_false(reachable[i]);
            tally->fired[BACKWARD]++;
        }
    }
}

TEST(it_never_fails_a_position_that_can_be_solved)
{
    Tally tally = {0};
    for (uint32_t seed = 0, boards = 0; boards < BOARDS; seed++) {
        Random random = {seed};
        Level *level = naive_goal_room_level(&random);
        Naive naive = naive_explore_up_to(level, MAX_POSITIONS);
        if (naive.count > 0) {
            Rig *rig = rig_new(level);
            check_forward(rig, &naive, &tally);
            check_backward(rig, &naive, random_pick(&random, (naive.count + 3) / 4), &tally);
            rig_free(rig);
            boards++;
        }
        naive_free(&naive);
        level_free(level);
    }
    assert_true(tally.fired[FORWARD] > BOARDS && tally.fired[BACKWARD] > BOARDS);
    assert_true(tally.alone > BOARDS);
}

/* Each of the two targets in the middle can be filled by a push from the other. Only the lower
 * target gives the player another place to push from, so it has to be filled last. */
TEST(the_crate_that_came_too_soon_is_blamed)
{
    Level *level = testing_level("  #########|  #   @   #|  #  $ $  #|  #       #|  # ## ## #|"
                                 "### #. .# #|#         #|#    *#####|#    ##|######");
    const Answer answer = ask_start(level, (Budget){0});
    assert_int_equal(answer.verdict, VERDICT_DEAD);
    assert_int_equal(answer.reason, REASON_FILLED_TOO_SOON);
    assert_int_equal(answer.culprit_count, 1);
    assert_int_equal(answer.culprits[0], level_square(level, 5, 7));
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_never_fails_a_position_that_can_be_solved),
        cmocka_unit_test(the_crate_that_came_too_soon_is_blamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
